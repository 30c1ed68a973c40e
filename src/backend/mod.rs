//! Where a browser runs. A backend opens one session per task; policy, budgets and evidence stay above it.

pub mod camofox;
pub mod cdp;
pub mod choose;
pub mod cloud;
mod console;
pub mod endpoint;
pub mod legacy;
pub mod local;
mod rest;
pub mod transcript;
pub mod webdriver;
pub mod wire;

use async_trait::async_trait;

pub use crate::page::step::*;
use crate::{
    action::{Data, Failure, TaskId},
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

/// [`Session::idle`], or for ever if there is no session.
pub async fn idle(session: &mut Option<Box<dyn Session>>) {
    match session {
        Some(session) => session.idle().await,
        None => std::future::pending().await,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    /// The task sent `close`.
    Asked,
    /// The process is ending or the session went idle; `--keep-tabs` applies.
    Ending,
}

/// The host's settings that every backend keeps to.
#[derive(Clone)]
pub struct Config {
    pub home: Home,
    pub fence: Fence,
    pub restricted: bool,
    pub isolate: bool,
    pub keep_tabs: bool,
    pub max_tabs: usize,
    pub max_download_bytes: u64,
    /// Backends add each key, token and password as they meet it.
    pub secrets: Secrets,
    pub recorder: Option<transcript::Recorder>,
}
