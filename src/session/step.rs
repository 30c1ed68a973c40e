//! What a session is asked to do, and what it reports.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, AtomicU64, Ordering},
    time::Duration,
};

use serde_json::Value;

use super::Operation;
use crate::{
    contract::{Data, Fields, LoginState, Page, Ref},
    desk::Answers,
    secrets::Secrets,
    vault::Loan,
};

#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub operation: &'a dyn Operation,
    /// The request's fields, for transcripts.
    pub fields: &'a Fields,
    pub timeout: Duration,
    /// False where only the address and title are wanted, as inside a batch.
    pub observe: bool,
    /// Whether to fill in [`Report::lasting_targets`].
    pub describe: bool,
    /// The executor passes on no more of the report than its file or login state, so downloads and new tabs wait for
    /// a later one.
    pub is_internal: bool,
    pub touched: &'a Touched,
    pub refs: &'a RefCounter,
    /// The task's own, and the host's.
    pub secrets: &'a Secrets,
    /// The host's secrets by name, for an action that acts or asks for them.
    pub loan: &'a Loan,
    pub answers: &'a Answers,
}

/// Numbers a task's refs. It outlives the task's sessions, so that no number is ever given twice.
#[derive(Debug, Default)]
pub struct RefCounter(AtomicU64);

impl RefCounter {
    pub fn starting_after(issued: u64) -> Self {
        Self(issued.into())
    }

    pub fn issued(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    pub fn skip_to(&self, issued: u64) {
        self.0.fetch_max(issued, Ordering::Relaxed);
    }

    pub fn next(&self) -> Ref {
        Ref(self.0.fetch_add(1, Ordering::Relaxed) + 1)
    }

    pub fn has_issued(&self, reference: Ref) -> bool {
        (1..=self.issued()).contains(&reference.0)
    }
}

/// Set just before input leaves for the page, so that any later failure says `may_have_acted`.
#[derive(Debug, Default)]
pub struct Touched(AtomicBool);

impl Touched {
    pub fn set(&self, touched: bool) {
        self.0.store(touched, Ordering::Relaxed);
    }

    pub fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What an accepted action came to.
#[derive(Debug, Default)]
pub struct Report {
    pub page: Page,
    /// `page` is a snapshot, even if it has no text and no controls.
    pub has_read_page: bool,
    pub message: String,
    pub data: Data,
    /// Becomes the result's `artifact`.
    pub attachment: Option<Attachment>,
    pub downloads: Vec<DownloadedFile>,
    /// What `save_state` read.
    pub state: Option<LoginState>,
    /// True once the page has shown that the typed text or key did not go into a password field.
    pub input_is_plain: bool,
    /// For each element acted on, in order, a `target` that finds it again in another run.
    pub lasting_targets: Vec<Value>,
}

#[derive(Debug)]
pub struct Attachment {
    /// `png`, `pdf`, `txt`.
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

#[derive(Debug)]
pub struct DownloadedFile {
    /// As the site suggested it: untrusted.
    pub name: String,
    /// Where the browser put it. Absent if that is another machine.
    pub file: Option<PathBuf>,
    pub bytes: u64,
}
