//! All that the CDP backend sends, hears, and knows of time. A socket provides it, or a transcript.

pub mod event;
mod socket;

use std::{borrow::Cow, time::Duration};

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

/// A page's strings may hold half a surrogate pair, which JSON can spell and a Rust string cannot.
pub fn without_lone_surrogates(json: &str) -> Cow<'_, str> {
    let unit = |at: usize| u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let (mut mended, mut next) = (Cow::Borrowed(json), 0);
    for (at, _) in json.match_indices('\\') {
        if at >= next {
            next = at + 2;
            match (unit(at), unit(at + 6)) {
                (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => next = at + 12,
                (Some(0xD800..0xE000), _) => mended.to_mut().replace_range(at..at + 6, "\\ufffd"),
                _ => {}
            }
        }
    }
    mended
}

#[cfg(test)]
mod tests {
    #[test]
    fn half_a_surrogate_pair_is_replaced_and_nothing_else() {
        let json = super::without_lone_surrogates(r#""\ud83d\ude00 \ud83d \\ud83d \ude00\ud83d""#);
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), "😀 \u{fffd} \\ud83d \u{fffd}\u{fffd}");
    }
}
