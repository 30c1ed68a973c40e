//! Where a browser runs. A backend opens one session per task; policy, budgets and evidence stay above it.

pub mod camofox;
pub mod cdp;
pub mod choose;
pub mod cloud;
pub mod endpoint;
pub mod local;
pub mod transcript;
pub mod webdriver;

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use async_trait::async_trait;
use serde_json::Value;

use crate::{
    action::{BrowserAction, Data, Failure, LoginState, Page, TaskId},
    policy::Fence,
    secret::Secrets,
    storage::Home,
};

#[async_trait]
pub trait Backend: Send + Sync {
    /// Starts a task's session. The future is dropped at the action's deadline, and must leak nothing then.
    async fn open(&self, task: &TaskId) -> Result<Box<dyn Session>, Failure>;

    /// Runs last, once every session is closed.
    async fn shutdown(&self) {}
}

#[async_trait]
pub trait Session: Send {
    /// Carries out one action within `step.timeout`. The future is dropped if the caller cancels or the
    /// session overruns; the session must stay usable.
    async fn perform(&mut self, step: Step<'_>) -> Result<Report, Failure>;

    /// Serves the browser between actions, and is dropped when the next one comes. If it returns, the session
    /// is over: the executor closes it, and the task's next action opens another.
    async fn idle(&mut self) {
        std::future::pending().await
    }

    /// Gives back everything that the session holds, in bounded time.
    async fn close(&mut self, why: Closing) -> Result<Data, Failure>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    /// The task sent `close`.
    Asked,
    /// The process is ending or the session went idle; `--keep-tabs` applies.
    Ending,
}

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

/// The host's settings that every backend keeps to.
#[derive(Clone)]
pub struct Config {
    pub home: Home,
    pub fence: Fence,
    pub isolate: bool,
    pub keep_tabs: bool,
    pub max_tabs: usize,
    pub max_download_bytes: u64,
    /// Backends add each key, token and password as they meet it.
    pub secrets: Secrets,
    pub recorder: Option<transcript::Recorder>,
}
