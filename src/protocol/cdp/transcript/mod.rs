//! Transcripts of CDP traffic: JSON lines, a header and then each task's entries in order.

mod answer;
mod censor;
mod record;
mod replay;

pub use record::Recorder;
pub use replay::Transcript;
use serde::{Deserialize, Serialize};

use self::answer::Answer;
use super::transport::{Incoming, Outgoing};
use crate::contract::{Data, Failure};
use crate::vault::NamedSecret;

const FORMAT: &str = "gormes.browser.transcript";
const VERSION: u64 = 1;
/// Raise it with any change to what the CDP adapter sends or how it reads the replies. A transcript of other
/// traffic is then replayed from the answers that it holds, so users' recordings keep working.
/// `tests/stored_formats.rs` fails if the traffic changes and this does not.
const TRAFFIC: u64 = 3;
/// Stands in a reply for a screenshot or PDF that the action's answer holds too.
const IN_THE_ANSWER: &str = "[attachment]";

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
    traffic: u64,
}

#[derive(Serialize, Deserialize)]
struct Line {
    task: String,
    /// The session's clock.
    ms: u64,
    #[serde(flatten)]
    entry: Entry,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Dial {
        failure: Option<Failure>,
        /// The browser was a cloud's, which is kept from private addresses. A replay has to send the same for that.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        blocks_private: bool,
    },
    Action {
        request: Data,
        timeout_ms: u64,
        observe: bool,
        describe: bool,
        /// How many refs the task had been given. A daemon goes on from its predecessor's count.
        #[serde(default)]
        refs: u64,
        /// For the host's secrets that the action looked at.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        stand_ins: Vec<NamedSecret>,
    },
    Sent(Outgoing),
    #[serde(rename = "heard")]
    Received(Incoming),
    Answer(Box<Answer>),
    Close {},
}

/// In the last action of `lines`, replaces the file that a reply carries.
fn replace_file(lines: &mut [Line], from: &str, to: &str) {
    for line in lines.iter_mut().rev().take_while(|line| !matches!(line.entry, Entry::Action { .. })) {
        if let Entry::Received(Incoming::Reply { result, .. }) = &mut line.entry
            && result["data"] == from
        {
            result["data"] = to.into();
        }
    }
}
