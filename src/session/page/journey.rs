//! Long ways through virtual and endless lists. The page script goes a leg at a time, and never on by itself.

use std::time::Duration;

use serde::Deserialize;

use super::page_calls;
use crate::{
    contract::Code,
    session::{ActionResult, DocId, Driver},
};

/// A cancelled action scrolls on for at most this long.
const LEG: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    /// At the end of a journey: time ran out.
    Moving,
    /// The list has to draw or load.
    Waiting,
    Found,
    Ended,
}

page_calls! {
    Travel = "travel" { ms: u64, fetching: bool } -> Progress;
}

impl Driver<'_> {
    /// Follows the journey that was started in `doc` to its end, or until only `reserve` is left of the action's time.
    pub async fn travel(&mut self, doc: DocId, reserve: Duration) -> ActionResult<Progress> {
        let began = self.now();
        let stop = self.model().deadline() - reserve.min(self.model().remaining() / 3);
        while self.now() < stop {
            let ms = LEG.min(stop - self.now()).as_millis() as u64;
            let fetching = self.model().is_fetching_since(began);
            match self.call(doc, "the page", Travel { ms, fetching }).await? {
                Progress::Moving => {}
                Progress::Waiting => self.settle_until(doc, stop).await?,
                end => return Ok(end),
            }
        }
        Ok(Progress::Moving)
    }

    /// Settles as if the action's deadline were `stop`.
    async fn settle_until(&mut self, doc: DocId, stop: Duration) -> ActionResult<()> {
        let deadline = std::mem::replace(&mut self.model_mut().action.deadline, stop);
        let settled = self.settle_and_draw(doc).await;
        self.model_mut().action.deadline = deadline;
        settled.or_else(|why| if why.code() == Some(Code::Timeout) { Ok(()) } else { Err(why) })
    }
}
