//! All that the CDP adapter sends, receives, and knows of time. A socket provides it, or a transcript.

mod socket;

use std::time::Duration;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use socket::SocketTransport;

use super::event::Event;
use crate::{
    contract::Failure,
    session::{Report, Step},
};

/// From this id on, commands serve settings that a replay does without, such as `--har`. They are not recorded.
pub const FIRST_ASIDE: u64 = 1 << 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outgoing {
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
pub enum Incoming {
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
    /// The time given to [`Transport::next`] came first.
    Silence,
    Lost,
}

/// Picks the events that are this task's business. The rest, such as the operator's tabs, go no further.
pub type Wanted<'a> = &'a (dyn Fn(&Event) -> bool + Sync);

#[async_trait]
pub trait Transport: Send {
    /// It moves only when something comes in or an action begins, so a replay takes the same turns.
    fn now(&self) -> Duration;

    /// Connects, in place of any earlier connection.
    async fn dial(&mut self) -> Result<(), Failure>;

    /// Queues a command; `next` sends it.
    fn send(&mut self, command: Outgoing);

    /// Safe to drop.
    async fn next(&mut self, until: Option<Duration>, wanted: Wanted<'_>) -> Incoming;

    /// Returns the time that the action has.
    async fn begin(&mut self, step: &Step<'_>) -> Result<Duration, Failure>;

    async fn end(&mut self, _step: &Step<'_>, _result: &mut Result<Report, Failure>) {}

    /// What is sent from here to the end of the action holds a secret.
    fn conceal(&mut self) {}

    /// The session is closing; what follows is no part of a transcript.
    fn leave(&mut self) {}
}
