//! Where a browser comes from. A source opens one session per task, on whichever protocol its browser speaks.

pub mod camofox;
pub mod choose;
pub mod cloud;
pub mod devtools;
pub mod legacy;
pub mod local;
pub mod webdriver;

use async_trait::async_trait;

use crate::{
    contract::{Failure, TaskId},
    protocol::cdp::transcript::Recorder,
    session::{Session, SessionConfig},
};

#[async_trait]
pub trait Source: Send + Sync {
    /// Starts a task's session. The future is dropped at the action's deadline, and must leak nothing then.
    async fn open(&self, task: &TaskId) -> Result<Box<dyn Session>, Failure>;

    /// Runs last, once every session is closed.
    async fn shutdown(&self) {}
}

/// What every source is built from.
#[derive(Clone)]
pub struct SourceConfig {
    pub session: SessionConfig,
    pub recorder: Option<Recorder>,
}
