//! `save_state` and `load_state`: between the browser and the file.

use tokio::time::{Instant, timeout_at};

use super::{
    present,
    task::{Purpose, Task},
};
use crate::{
    actions::{
        load_state::ImportState,
        save_state::{ExportState, StateSummary},
    },
    contract::{Code, Data, Failure, Fields, Merge, Outcome},
    storage,
    vault::states,
};

impl Task {
    pub async fn save_state(&mut self, name: &str, fields: &Fields, deadline: Instant) -> Result<Outcome, Failure> {
        let report = self.perform(&ExportState, fields, Purpose::Internal, deadline).await?;
        let state =
            report.state.ok_or_else(|| Failure::new(Code::Unsupported, "this backend cannot save login state"))?;
        let (path, keys) = (states::path(&self.parts.home, name), self.parts.keys.clone());
        let data = Data::of(StateSummary::new(name, &state, Some(path.to_string_lossy().into())));
        let write = move || {
            states::write(&path, &state, &keys)
                .map_err(|why| Failure::unavailable(format!("cannot write {}: {why}", path.display())))
        };
        timeout_at(deadline, storage::unblock(write)).await.map_err(|_| Failure::timeout())??;
        let mut outcome = Outcome { data, message: report.message, ..Outcome::accepted() };
        present::scrub(&mut outcome, &self.secrets);
        Ok(outcome)
    }

    pub async fn load_state(&mut self, name: &str, fields: &Fields, deadline: Instant) -> Result<Outcome, Failure> {
        let (path, keys) = (states::path(&self.parts.home, name), self.parts.keys.clone());
        let read = timeout_at(deadline, storage::unblock(move || states::read(&path, &keys))).await;
        let state = read.map_err(|_| Failure::timeout())?.map_err(|why| {
            Failure::invalid(format!("cannot load state {name:?}: {why}; sign in and use save_state"))
        })?;
        let mut data = Data::of(StateSummary::new(name, &state, None));
        let report = self.perform(&ImportState(state), fields, Purpose::Internal, deadline).await?;
        data.extend(report.data);
        let mut outcome = Outcome { data, message: report.message, ..Outcome::accepted() };
        present::scrub(&mut outcome, &self.secrets);
        Ok(outcome)
    }
}
