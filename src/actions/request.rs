//! A request, once parsed. Nothing below the edge looks at its fields again, except to redact them.

use std::{sync::Arc, time::Duration};

use serde::Deserialize;
use serde_json::Value;

use super::{Kind, finish_test::Verdict, workspace::WorkspaceAction};
use crate::{
    contract::{Failure, Fields, Merge, Outcome, TaskId, data::Ignored},
    policy::Policy,
    session::Operation,
};

#[derive(Clone, Debug)]
pub struct Request {
    pub id: Option<Value>,
    /// Trimmed; empty when the caller gave none.
    pub task_id: String,
    /// Go's recorded answers echo it only where its key is spelled as Go spells it.
    pub echoes_task: bool,
    /// The keys that the kind does not take.
    pub ignored: Vec<String>,
    pub kind: &'static Kind,
    pub timeout: Option<Duration>,
    /// `evidence_screenshot`: keep a screenshot in the evidence log even on success.
    pub evidence_screenshot: bool,
    /// `observe`: how much of the page the result carries.
    pub observe: Observe,
    /// An error here is one that Go finds only once it has a browser, so a missing backend outranks it.
    pub action: Result<Action, Failure>,
    /// What logs and transcripts record.
    pub fields: Fields,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Observe {
    #[default]
    Page,
    /// Only what changed since the task's last result (`snapshot` also takes `diff: true`).
    Diff,
    /// The address and title alone.
    None,
}

/// The engine carries out an [`Operation`], and the executor the few others.
#[derive(Clone, Debug)]
pub enum Action {
    Browser(Arc<dyn Operation>),
    Batch(Vec<Request>),
    Helper {
        name: String,
        args: Value,
    },
    Workspace(WorkspaceAction),
    /// `name` names a file in the state folder; it is never a path.
    SaveState {
        name: String,
    },
    LoadState {
        name: String,
    },
    Handoff {
        reason: String,
    },
    FinishTest {
        status: Verdict,
        reason: String,
    },
    Close,
}

impl Action {
    pub fn browser(operation: impl Operation) -> Result<Self, Failure> {
        Ok(Self::Browser(Arc::new(operation)))
    }

    #[cfg(test)]
    pub fn operation<T: Operation>(&self) -> Option<&T> {
        let Self::Browser(operation) = self else { return None };
        operation.downcast()
    }
}

impl Request {
    pub fn task(&self) -> TaskId {
        TaskId::of(&self.task_id)
    }

    /// The action, unless the host has not allowed it. Nothing has run by then.
    pub async fn admit(&self, policy: &Policy) -> Result<&Action, Failure> {
        let action = self.action.as_ref().map_err(Failure::clone)?;
        self.kind.admit(policy, &self.fields)?;
        if let Action::Browser(operation) = action {
            operation.admit(policy).await?;
        }
        // A helper or an earlier step cannot create a file, so a whole batch can be judged before it starts.
        if let Action::Batch(steps) = action {
            for step in steps {
                Box::pin(step.admit(policy)).await?;
            }
        }
        Ok(action)
    }
}

impl Outcome {
    /// Echoes the request's `id`, `kind` and `task_id`, and names the keys that were ignored.
    pub(crate) fn answering(mut self, request: &Request) -> Self {
        if !request.ignored.is_empty() {
            self.data.merge(Ignored { ignored: request.ignored.clone() });
        }
        let task_id = if request.echoes_task { request.task_id.clone() } else { String::new() };
        Self { id: request.id.clone(), kind: request.kind.name.into(), task_id, ..self }
    }
}
