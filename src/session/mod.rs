//! The one engine: act, settle, observe, abort, report. It knows a browser only through a [`Protocol`], which gives
//! primitives and tells the [`Model`] what happens.

mod abort;
mod conclude;
mod custody;
mod driver;
mod emulate;
mod engine;
mod interrupt;
mod launch;
mod login;
pub mod model;
mod navigate;
mod operation;
mod page;
mod passwords;
mod person;
mod protocol;
pub mod remote_files;
mod settle;
mod step;
mod traffic;
pub mod waiting;

use async_trait::async_trait;
pub use driver::Driver;
pub use engine::Engine;
pub use interrupt::{ActionResult, Interrupt, parse, unless_gone};
pub use launch::{LaunchOptions, Permission, Proxy};
pub use model::{DocId, Model};
pub use navigate::CLOSE_PATIENCE;
pub use operation::{Demands, Operation, Then, View};
pub use page::*;
pub use person::Draft;
pub use protocol::*;
pub use step::*;
pub use traffic::{Har, RequestDetails};

use crate::{
    contract::{Data, Failure},
    policy::Policy,
    secrets::Secrets,
    storage::Home,
};

/// One task's browser, as the executor sees it: an [`Engine`], or something that keeps one.
#[async_trait]
pub trait Session: Send {
    /// Carries out one action within `step.timeout`. The future is dropped if the caller cancels or the session
    /// overruns, and [`Session::abort`] is called next.
    async fn perform(&mut self, step: Step<'_>) -> Result<Report, Failure>;

    /// Releases held input and disarms guards after an action that was cut off, in bounded time.
    async fn abort(&mut self);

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

/// The host's settings that every session keeps to.
#[derive(Clone)]
pub struct SessionConfig {
    pub home: Home,
    pub policy: Policy,
    pub isolate: bool,
    pub keep_tabs: bool,
    pub max_tabs: usize,
    pub max_download_bytes: u64,
    /// For a browser on another machine.
    pub remote_files: Option<std::sync::Arc<remote_files::RemoteFiles>>,
    /// Each key and token of the host's is added as it is met. A task's passwords are in [`Step::secrets`].
    pub secrets: Secrets,
    pub har: Option<Har>,
    pub launch: LaunchOptions,
}

impl SessionConfig {
    /// Whether a task needs a browser context of its own: for its cookies, or for the allowlist's proxy.
    pub fn needs_own_context(&self) -> bool {
        self.isolate || !(self.policy.urls.origins.is_empty() || self.launch.needs_default_context())
    }
}
