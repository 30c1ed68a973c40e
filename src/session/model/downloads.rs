//! Files that a task's pages download, within the host's limits.

use std::{collections::BTreeMap, mem::take, path::PathBuf, time::Duration};

use super::{FrameId, clip};
use crate::session::DownloadedFile;

/// How long a download that the page has asked for gets to begin.
const GRACE: Duration = Duration::from_secs(5);
/// Between two results.
const MAX_AT_ONCE: usize = 20;

#[derive(Default)]
pub struct Downloads {
    max_bytes: u64,
    /// By the browser's id: the name that the site suggests, and the bytes so far.
    running: BTreeMap<String, (String, u64)>,
    expected_until: Duration,
    /// The frames that have begun one in this action.
    sources: Vec<FrameId>,
    finished: Vec<DownloadedFile>,
    /// Of those that failed or were stopped: what to say, and what to delete.
    failures: Vec<String>,
    refused_files: Vec<PathBuf>,
}

impl Downloads {
    pub fn new(max_bytes: u64) -> Self {
        Self { max_bytes, ..Self::default() }
    }

    pub fn begin_action(&mut self) {
        (self.expected_until, self.sources) = Default::default();
    }

    pub fn is_running(&self, id: &str) -> bool {
        self.running.contains_key(id)
    }

    pub fn are_running(&self) -> bool {
        !self.running.is_empty()
    }

    /// In this action.
    pub fn has_begun(&self) -> bool {
        !self.sources.is_empty()
    }

    pub fn has_begun_in(&self, frame: &FrameId) -> bool {
        self.sources.contains(frame)
    }

    pub fn expect(&mut self, now: Duration) {
        self.expected_until = now + GRACE;
    }

    /// Until when one that has been asked for may still begin.
    pub fn expected_until(&self) -> Duration {
        self.expected_until
    }

    pub fn begin(&mut self, id: String, frame: FrameId, name: &str) {
        self.sources.truncate(MAX_AT_ONCE);
        self.sources.push(frame);
        self.running.insert(id, (clip(name), 0));
    }

    pub fn set_progress(&mut self, id: &str, bytes: u64) {
        self.running.get_mut(id).into_iter().for_each(|(_, received)| *received = bytes);
    }

    pub fn are_too_much(&self) -> bool {
        let sizes = self.running.values().map(|(_, bytes)| bytes).chain(self.finished.iter().map(|done| &done.bytes));
        sizes.sum::<u64>() > self.max_bytes || self.running.len() + self.finished.len() > MAX_AT_ONCE
    }

    pub fn end(&mut self, id: &str, is_complete: bool, file: Option<PathBuf>) {
        let is_too_much = self.are_too_much();
        let Some((name, bytes)) = self.running.remove(id) else { return };
        if is_complete && !is_too_much {
            return self.finished.push(DownloadedFile { name, file, bytes });
        }
        self.refused_files.extend(file);
        if is_too_much {
            self.note_too_large(&name);
        } else {
            self.note_failure(&name, "failed, or passed the host's limit");
        }
    }

    pub fn note_too_large(&mut self, name: &str) {
        self.note_failure(name, "was stopped at the host's limit");
    }

    fn note_failure(&mut self, name: &str, why: &str) {
        self.failures.truncate(MAX_AT_ONCE);
        self.failures.push(format!("the download of {name:?} {why}"));
    }

    pub fn forget_running(&mut self) {
        self.running.clear();
    }

    pub fn take_finished(&mut self) -> Vec<DownloadedFile> {
        take(&mut self.finished)
    }

    pub fn take_failures(&mut self) -> Vec<String> {
        take(&mut self.failures)
    }

    pub fn take_refused_files(&mut self) -> Vec<PathBuf> {
        take(&mut self.refused_files)
    }
}
