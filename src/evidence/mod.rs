//! The evidence log: every action, failed ones too.

use std::{
    io,
    path::Path,
    time::{Duration, SystemTime},
};

use serde_json::Value;

use crate::action::{Data, Outcome, Page, TaskId};

/// One action. Steps of a batch or helper are entries of their own, appended before their parent's.
pub struct Entry<'a> {
    pub task: &'a TaskId,
    /// With secrets already redacted. A batch's `actions` are left out.
    pub request: Data,
    /// The kinds of the enclosing actions, outermost first: `["helper", "batch"]`.
    pub within: &'a [&'static str],
    /// The task's last observation before this action.
    pub before: &'a Page,
    /// Already scrubbed. A helper's has `data.helper.sha256`; a `finish_test`'s, `data.status` and `data.reason`.
    pub outcome: &'a Outcome,
    pub started: SystemTime,
    pub elapsed: Duration,
    /// Lasting stand-ins for the request's `ref` and then its `to`.
    pub lasting_targets: &'a [Value],
    /// PNG.
    pub screenshot: Option<&'a [u8]>,
}

pub struct Log;

impl Log {
    pub fn open(_folder: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn append(&self, _entry: Entry<'_>) -> io::Result<()> {
        Ok(())
    }
}
