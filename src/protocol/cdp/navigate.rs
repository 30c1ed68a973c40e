//! Loading a page in the active tab, and its own history.

use super::{Cdp, commands::*};
use crate::{
    contract::Code,
    session::{ActionResult, History, Model, Navigation, Patience, model::BLANK, waiting},
};

impl Cdp {
    pub(super) async fn load(&mut self, model: &mut Model, url: &str) -> ActionResult<Navigation> {
        let session = self.session(model)?;
        let started = self.send(&session, Navigate { url: url.into() });
        let reply = self.answer(model, started, Patience::Deadline).await.inspect_err(|interrupt| {
            if interrupt.code() == Some(Code::Timeout) {
                self.post(&session, StopLoading {});
            }
        })?;
        Ok(match reply {
            Ok(Navigated { is_download: true, .. }) => Navigation::Download,
            // An HTTP error without a body is still the server's answer.
            Ok(reply) if matches!(reply.error_text.as_str(), "" | "net::ERR_HTTP_RESPONSE_CODE_FAILURE") => {
                Navigation::Committed
            }
            Ok(Navigated { error_text: why, .. }) | Err(why) => Navigation::Failed(why),
        })
    }

    pub(super) async fn neighbouring_entry(&mut self, model: &mut Model, way: History) -> ActionResult<Option<u64>> {
        let history = self.run(model, &self.session(model)?, GetHistory {}).await?;
        let index = history.current_index.checked_add_signed(if way == History::Back { -1 } else { 1 });
        let entry = index.and_then(|index| history.entries.get(index));
        Ok(entry.filter(|entry| !entry.url.is_empty() && !entry.url.starts_with(BLANK)).map(|entry| entry.id))
    }

    /// For the commands that answer before their navigation has begun.
    pub(super) async fn run_until_arrival(&mut self, model: &mut Model, command: impl Command) -> ActionResult<()> {
        let tab = model.tabs().usable()?;
        let (id, arrivals) = (tab.id.clone(), tab.arrivals);
        self.run(model, &self.session(model)?, command).await?;
        let has_arrived = |_: &Self, model: &Model| model.tabs().get(&id).is_some_and(|tab| tab.arrivals > arrivals);
        waiting::until(self, model, model.deadline(), has_arrived).await.map(drop)
    }
}
