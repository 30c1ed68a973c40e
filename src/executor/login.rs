//! Login state on disk: a private file that no result ever quotes.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::{
    present,
    task::{Purpose, Task},
};
use crate::{
    actions::{
        load_state::ImportState,
        save_state::{ExportState, StateSummary},
    },
    contract::{Code, Data, Failure, Fields, LoginState, Merge, Outcome},
    storage,
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StateFile {
    version: u32,
    #[serde(flatten)]
    state: LoginState,
}

impl Task {
    pub async fn save_state(&mut self, name: &str, fields: &Fields, deadline: Instant) -> Result<Outcome, Failure> {
        let report = self.perform(&ExportState, fields, Purpose::Internal, deadline).await?;
        let state =
            report.state.ok_or_else(|| Failure::new(Code::Unsupported, "this backend cannot save login state"))?;
        let path = self.state_path(name);
        let data = Data::of(StateSummary::new(name, &state, Some(path.to_string_lossy().into())));
        let content = serde_json::json!(StateFile { version: VERSION, state }).to_string();
        let write = move || {
            storage::write_atomically(&path, content.as_bytes())
                .map_err(|why| Failure::unavailable(format!("cannot write {}: {why}", path.display())))
        };
        storage::unblock(write).await?;
        let mut outcome = Outcome { data, message: report.message, ..Outcome::accepted() };
        present::scrub(&mut outcome, &self.secrets);
        Ok(outcome)
    }

    pub async fn load_state(&mut self, name: &str, fields: &Fields, deadline: Instant) -> Result<Data, Failure> {
        let refuse =
            |why: String| Failure::invalid(format!("cannot load state {name:?}: {why}; sign in and use save_state"));
        let content = tokio::fs::read_to_string(self.state_path(name)).await.map_err(|why| refuse(why.to_string()))?;
        // The parser's own message could quote a cookie.
        let file: StateFile = serde_json::from_str(content.trim_start_matches('\u{feff}'))
            .map_err(|why| refuse(format!("the file is damaged at line {}, column {}", why.line(), why.column())))?;
        if file.version > VERSION {
            return Err(refuse(format!("a newer release wrote it, in format {}", file.version)));
        }
        let data = Data::of(StateSummary::new(name, &file.state, None));
        let report = self.perform(&ImportState(file.state), fields, Purpose::Internal, deadline).await?;
        Ok(data.into_iter().chain(report.data).collect())
    }

    fn state_path(&self, name: &str) -> PathBuf {
        self.parts.home.states().join(format!("{}.json", storage::slug(name)))
    }
}
