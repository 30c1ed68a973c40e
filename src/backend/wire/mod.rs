//! All that the CDP backend sends, hears, and knows of time. A socket provides it, or a transcript.

pub mod event;
mod socket;

use std::time::Duration;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use socket::SocketWire;

use self::event::Event;
use crate::{
    action::Failure,
    page::step::{Report, Step},
};

/// A new tab starts at this address, followed by its session's name, so that a lost one can be found again.
pub const BLANK: &str = "about:blank#gormes-";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// 0 for housekeeping between processes, which is neither answered nor recorded.
    pub id: u64,
    pub method: String,
    pub params: Value,
    /// Empty for the browser itself.
    #[serde(default, rename = "sessionId", skip_serializing_if = "String::is_empty")]
    pub session: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heard {
    Reply {
        id: u64,
        result: Value,
    },
    Error {
        id: u64,
        message: String,
    },
    Event {
        session: String,
        event: Event,
    },
    /// The time given to [`Wire::next`] came first.
    Silence,
    Lost,
}

/// Picks the events that are this task's business. The rest, such as the operator's tabs, go no further.
pub type Wanted<'a> = &'a (dyn Fn(&Event) -> bool + Sync);

#[async_trait]
pub trait Wire: Send {
    /// It moves only when something is heard or an action begins, so a replay takes the same turns.
    fn now(&self) -> Duration;

    /// Connects, in place of any earlier connection.
    async fn dial(&mut self) -> Result<(), Failure>;

    /// Queues a command; `next` sends it.
    fn send(&mut self, command: Command);

    /// Safe to drop.
    async fn next(&mut self, until: Option<Duration>, wanted: Wanted<'_>) -> Heard;

    /// Returns the time that the action has.
    fn begin(&mut self, step: &Step<'_>) -> Result<Duration, Failure>;

    fn end(&mut self, _step: &Step<'_>, _result: &mut Result<Report, Failure>) {}

    /// What is sent from here to the end of the action holds a secret.
    fn conceal(&mut self) {}

    /// The session is closing; what follows is no part of a transcript.
    fn leave(&mut self) {}
}
