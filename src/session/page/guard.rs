//! The guard in each document, which stops trusted input that would reach anything but its element.

use serde::{Deserialize, Serialize};
use tracing::debug;

use super::{Located, calls::Pending, page_calls};
use crate::{
    call::Nothing,
    contract::Code,
    session::{ActionResult, DocId, Driver, Interrupt, Patience, unless_gone},
};

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum GuardedInput {
    Pointer,
    /// Only the click that a release would make.
    Click,
    Keys,
}

#[derive(Deserialize)]
pub struct Verdict {
    pub outcome: Landing,
    #[serde(default)]
    detail: String,
}

#[derive(Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Landing {
    Landed,
    /// The input was stopped whole, so it can be sent again.
    Missed,
    /// A part of it landed.
    Broken,
    Unseen,
}

page_calls! {
    /// Disarms the guard, and marks whatever is under way as none of the coming action's doing.
    Begin = "begin" { scrolls: bool, resumes: bool } -> Nothing;
    /// Stops all such input for `ms`, unless it is disarmed first.
    RefuseInput = "refuseInput" { input: GuardedInput, ms: u64 } -> Nothing;
    Disarm = "disarm" {} -> Nothing;
    /// Asking also disarms the guard.
    PointerVerdict = "pointerVerdict" {} -> Verdict;
}

impl Driver<'_> {
    /// How long a guard stays armed if the connection is lost before it is disarmed.
    pub(super) fn guard_ms(&self) -> u64 {
        self.model().remaining().as_millis() as u64
    }

    /// Makes every other frame refuse input, in case one slides in front or takes the focus.
    pub(super) async fn guard_others(&mut self, doc: DocId, input: GuardedInput) -> ActionResult<Vec<DocId>> {
        let mut others = self.documents().await?;
        others.retain(|other| *other != doc);
        for other in &others {
            self.start(*other, &RefuseInput { input, ms: self.guard_ms() });
        }
        Ok(others)
    }

    /// Says in an accepted result what is in doubt. `detail` goes on from the element's name.
    pub fn remark(&mut self, element: &Located, detail: Option<impl AsRef<str>>) {
        if let Some(detail) = detail {
            self.report.message = format!("{} {}", element.label, detail.as_ref());
        }
    }

    pub(super) fn disarm(&mut self, docs: &[DocId]) {
        for doc in docs {
            self.start(*doc, &Disarm {});
        }
    }

    pub(super) fn ask_verdicts(&mut self, doc: DocId, others: &[DocId]) -> Vec<Pending<PointerVerdict>> {
        [doc].iter().chain(others).map(|doc| self.start(*doc, &PointerVerdict {})).collect()
    }

    /// Returns the refusal for input that was stopped whole.
    pub(super) async fn judge(
        &mut self,
        element: &Located,
        verdicts: Vec<Pending<PointerVerdict>>,
    ) -> ActionResult<Option<Interrupt>> {
        let occluded = |detail: &str| element.refusal(Code::TargetOccluded, detail);
        for call in verdicts {
            let is_own = call.doc == element.doc;
            let patience = if is_own { Patience::Deadline } else { Patience::FRAME };
            let verdict = unless_gone(self.finish_within(call, &element.label, patience).await)?;
            debug!(is_own, outcome = ?verdict.as_ref().map(|verdict| &verdict.outcome), "asked the guard what landed");
            match verdict {
                None if is_own => return Ok(None),
                Some(Verdict { outcome: Landing::Landed, detail }) if is_own => {
                    self.remark(element, Some(detail).filter(|detail| !detail.is_empty()));
                    return Ok(None);
                }
                Some(Verdict { outcome: Landing::Missed, detail }) => return Ok(Some(occluded(&detail))),
                Some(Verdict { outcome: Landing::Broken, detail }) => return Err(occluded(&detail)),
                _ => {}
            }
        }
        Err(occluded("did not get the input, which something else took; take a snapshot to see what happened"))
    }
}
