//! What a session is asked to do, and what it reports.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, AtomicU64, Ordering},
    time::Duration,
};

use serde_json::Value;

use crate::action::{BrowserAction, Data, LoginState, Page, Ref};

#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub action: &'a BrowserAction,
    /// The request's fields, for transcripts. They may hold a password.
    pub wire: &'a Data,
    pub timeout: Duration,
    /// False where only the address and title are wanted, as inside a batch.
    pub observe: bool,
    /// Whether to fill in [`Report::lasting_targets`].
    pub describe: bool,
    pub touched: &'a Touched,
    pub refs: &'a RefCounter,
}

/// What a kind needs from the page, and does to it.
pub struct Demands {
    /// A tab that no dialog blocks.
    pub needs_page: bool,
    /// It may start timers, requests and downloads.
    pub acts: bool,
}

impl Step<'_> {
    pub fn demands(&self) -> Demands {
        use BrowserAction::*;
        let (needs_page, acts) = match self.action {
            Tabs(_) | ImportState(_) | Logs { .. } | Requests { .. } => (false, false),
            Navigate { .. } | Dialog { .. } | Cdp { .. } => (false, true),
            Snapshot { .. } | Read { .. } | GetImages | Vision { .. } | Pdf | ExportState => (true, false),
            _ => (true, true),
        };
        Demands { needs_page, acts }
    }

    /// Whether the executor passes on no more of the report than its file or login state, so that news must wait.
    pub fn is_internal(&self) -> bool {
        match self.action {
            // The evidence log's screenshot, which no request stands behind.
            BrowserAction::Vision { .. } => self.wire.is_empty(),
            action => matches!(action, BrowserAction::ExportState | BrowserAction::ImportState(_)),
        }
    }
}

/// Numbers a task's refs. It outlives the task's sessions, so that no number is ever given twice.
#[derive(Debug, Default)]
pub struct RefCounter(AtomicU64);

impl RefCounter {
    pub fn next(&self) -> Ref {
        Ref(self.0.fetch_add(1, Ordering::Relaxed) + 1)
    }

    pub fn has_issued(&self, reference: Ref) -> bool {
        (1..=self.0.load(Ordering::Relaxed)).contains(&reference.0)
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
    pub message: String,
    pub data: Data,
    /// Becomes the result's `artifact`.
    pub attachment: Option<Attachment>,
    pub downloads: Vec<Download>,
    /// The answer to `ExportState`.
    pub state: Option<LoginState>,
    /// True once the backend knows that the typed text or key did not go into a password field.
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
pub struct Download {
    /// As the site suggested it: untrusted.
    pub name: String,
    /// Where the browser put it. Absent if that is another machine.
    pub file: Option<PathBuf>,
    pub bytes: u64,
}

/// What a report's message says of a tab that no action opened.
pub fn unfollowed_tab(id: &str, url: &str) -> String {
    format!("the page has opened tab {id} at {url}; switch to it with tabs")
}
