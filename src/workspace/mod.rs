//! Helpers and site skills, which agents write around the core.

use std::time::Duration;

use async_trait::async_trait;
use serde_json::Value;

use crate::action::{Data, Failure, Outcome, Request, WorkspaceAction};

#[derive(clap::Args, Clone, Debug)]
pub struct WorkspaceOptions {}

/// A helper's only way to the page: the executor, with its policy and evidence.
#[async_trait]
pub trait Host: Send {
    /// Runs in the calling task, whatever `task_id` the request names, and within the helper's deadline.
    async fn act(&mut self, request: Request) -> Outcome;
}

pub struct Workspace;

impl Workspace {
    /// `None` without `--workspace`.
    pub fn open(_options: &WorkspaceOptions) -> Result<Option<Self>, Failure> {
        Ok(None)
    }

    /// Returns the result's `data`: `value`, and `helper: {name, sha256}`, which a failure carries too.
    /// `url` is the task's page, for site helpers. The executor adds `may_have_acted`.
    pub async fn run(
        &self,
        _name: &str,
        _args: &Value,
        _url: &str,
        _timeout: Duration,
        _host: &mut dyn Host,
    ) -> Result<Data, Failure> {
        Err(Failure::invalid("not built yet"))
    }

    /// The `workspace` kind. Returns the result's `data`.
    pub fn manage(&self, _action: &WorkspaceAction) -> Result<Data, Failure> {
        Err(Failure::invalid("not built yet"))
    }

    /// `data.skills` of a `navigate` result.
    pub fn skills_for(&self, _url: &str) -> Option<Value> {
        None
    }
}
