//! Tasks, deadlines, budgets and evidence: the one path that every front takes.

use crate::{
    action::{Failure, Outcome, Request},
    policy::Policy,
};

/// A cheap handle; clones share the tasks.
#[derive(Clone)]
pub struct Executor(pub Policy, pub Option<Failure>);

impl Executor {
    /// Queues the request behind its task's earlier ones at once, and resolves with its one result. Different
    /// tasks run at the same time. Dropping the future cancels the action.
    pub fn submit(&self, request: Request) -> impl Future<Output = Outcome> + Send + use<> {
        let failure = self.1.clone().unwrap_or(Failure::unavailable("not built yet"));
        async move { Outcome::from(failure).answering(&request) }
    }

    pub fn policy(&self) -> &Policy {
        &self.0
    }

    pub fn has_workspace(&self) -> bool {
        false
    }

    /// Cancels what is running and closes every session. Every front calls it on its way out.
    pub async fn shutdown(&self) {}
}
