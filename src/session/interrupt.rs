//! Why a part of an action stopped early.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::contract::{Code, Failure};

#[derive(Debug)]
pub enum Interrupt {
    Failed(Failure),
    /// The document was replaced or closed before it answered.
    Gone,
    /// A dialog is open, and nothing answers until it is closed.
    Dialog,
}

pub type ActionResult<T> = Result<T, Interrupt>;

impl From<Failure> for Interrupt {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl Interrupt {
    pub fn code(&self) -> Option<Code> {
        if let Self::Failed(failure) = self { Some(failure.code) } else { None }
    }

    /// Whether waiting could end it.
    pub fn may_pass(&self) -> bool {
        use Code::{TargetDisabled, TargetHidden, TargetInert, TargetNotFound, TargetOccluded};
        matches!(self, Self::Gone)
            || matches!(
                self.code(),
                Some(TargetNotFound | TargetHidden | TargetDisabled | TargetInert | TargetOccluded)
            )
    }

    /// For the middle of `what`, where a dialog or a new page is no consequence of it but cuts it short.
    pub fn during(self, what: &str) -> Failure {
        match self {
            Self::Dialog => Failure::new(
                Code::DialogPending,
                format!("a dialog opened before {what} was complete; answer it, and look before trying again"),
            ),
            Self::Gone => Failure::new(
                Code::RefStale,
                format!("the page was replaced before {what} was complete; take a snapshot to see where it stands"),
            ),
            Self::Failed(failure) => failure,
        }
    }
}

/// For after the input, when a document that is gone is the action's own doing.
pub fn unless_gone<T>(result: ActionResult<T>) -> ActionResult<Option<T>> {
    match result {
        Err(Interrupt::Gone) => Ok(None),
        result => result.map(Some),
    }
}

pub fn parse<T: DeserializeOwned>(reply: Value) -> ActionResult<T> {
    let unexpected =
        |why| Failure::new(Code::CdpError, format!("the browser's reply was not as expected: {why}; try again"));
    serde_json::from_value(reply).map_err(|why| unexpected(why).into())
}
