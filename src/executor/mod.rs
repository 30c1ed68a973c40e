//! Tasks, deadlines, budgets and evidence: the one path that every front takes.

mod artifacts;
mod attend;
mod compound;
mod consequences;
mod diff;
mod login;
mod present;
mod ref_counts;
mod task;

use std::{
    collections::HashMap,
    hash::BuildHasher,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

pub use artifacts::Artifacts;
pub use ref_counts::RefCounts;
use tokio::{
    sync::{mpsc, oneshot},
    task::JoinHandle,
};
use tokio_util::sync::CancellationToken;

use self::task::{Job, Task};
use crate::{
    actions::Request,
    contract::{Code, Failure, Outcome, TaskId},
    desk::Desk,
    evidence::Log,
    policy::Policy,
    secrets::Secrets,
    session::RefCounter,
    source::Source,
    storage::{self, Home},
    vault::{Keys, Vault},
    workspace::Workspace,
};

/// Tasks that may hold a session at once.
const MAX_TASKS: usize = 256;

/// What an executor is built from, besides its policy.
pub struct Parts {
    /// An error is the answer to every action that needs a browser.
    pub source: Result<Arc<dyn Source>, Failure>,
    pub home: Home,
    pub artifacts: Artifacts,
    pub evidence: Option<Log>,
    pub workspace: Option<Workspace>,
    pub secrets: Secrets,
    pub keys: Keys,
    /// A replay has none, and takes stand-ins from its transcript.
    pub vault: Option<Vault>,
    pub has_transcript: bool,
    pub default_timeout: Duration,
    /// Set where callers outlast the process, and may hold refs from an earlier one.
    pub ref_counts: Option<RefCounts>,
}

/// A cheap handle; clones share the tasks.
#[derive(Clone)]
pub struct Executor {
    policy: Arc<Policy>,
    parts: Result<Arc<Parts>, Failure>,
    tasks: Tasks,
    desk: Desk,
    ending: CancellationToken,
}

#[derive(Clone, Default)]
struct Tasks(Arc<Mutex<TaskTable>>);

#[derive(Default)]
struct TaskTable {
    running: HashMap<TaskId, (mpsc::UnboundedSender<Job>, JoinHandle<()>)>,
    /// All that is kept of a task that has closed: how many refs it was given, by the hash of its id. If the id is
    /// used again, no old ref may name a new element.
    refs_issued: HashMap<u64, u64>,
}

impl TaskTable {
    fn key(&self, id: &TaskId) -> u64 {
        self.running.hasher().hash_one(id)
    }

    fn retire(&mut self, id: &TaskId, refs: &RefCounter) {
        self.running.remove(id);
        if refs.issued() > 0 {
            let issued = self.refs_issued.entry(self.key(id)).or_default();
            *issued = refs.issued().max(*issued);
        }
    }
}

impl Tasks {
    fn lock(&self) -> MutexGuard<'_, TaskTable> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Executor {
    /// With unusable settings (`parts` is an error), every action is answered with the reason.
    pub fn new(policy: Policy, parts: Result<Parts, Failure>) -> Self {
        Self {
            policy: Arc::new(policy),
            parts: parts.map(Arc::new),
            tasks: Tasks::default(),
            desk: Desk::default(),
            ending: CancellationToken::new(),
        }
    }

    /// Queues the request behind its task's earlier ones at once, and resolves with its one result. Different
    /// tasks run at the same time. Dropping the future cancels the action.
    pub fn submit(&self, request: Request) -> impl Future<Output = Outcome> + Send + use<> {
        self.submit_until(request, CancellationToken::new())
    }

    /// The same, for a caller that wants the result of an action that it cancels.
    pub fn submit_until(
        &self,
        request: Request,
        cancel: CancellationToken,
    ) -> impl Future<Output = Outcome> + Send + use<> {
        let lost = Failure::unavailable("the executor failed during this action; navigate to start again");
        let lost = Outcome::from(lost.may_have_acted()).answering(&request);
        let (reply, outcome) = oneshot::channel();
        let job = Job { request, reply, cancel };
        let mut table = self.tasks.lock();
        match self.queue(&mut table, job.request.task()) {
            Ok(queue) => drop(queue.send(job)),
            Err(failure) => job.refuse(failure),
        }
        async move { outcome.await.unwrap_or(lost) }
    }

    fn queue(&self, table: &mut TaskTable, id: TaskId) -> Result<mpsc::UnboundedSender<Job>, Failure> {
        let parts = self.parts.clone()?;
        if self.ending.is_cancelled() {
            return Err(shutting_down());
        }
        // Only a worker that panicked leaves a closed queue.
        table.running.retain(|_, (queue, _)| !queue.is_closed());
        if let Some((queue, _)) = table.running.get(&id) {
            return Ok(queue.clone());
        }
        if table.running.len() >= MAX_TASKS {
            return Err(Failure::new(Code::TooLarge, format!("{MAX_TASKS} tasks are open; send close for one first")));
        }
        let (queue, jobs) = mpsc::unbounded_channel();
        let refs = RefCounter::starting_after(table.refs_issued.get(&table.key(&id)).copied().unwrap_or_default());
        parts.ref_counts.iter().for_each(|counts| refs.skip_to(counts.issued(&id)));
        let task = Task::new(id.clone(), self.policy.clone(), parts, refs, self.desk.seat(&id));
        let worker = tokio::spawn(task.serve(jobs, self.tasks.clone(), self.ending.clone()));
        table.running.insert(id, (queue.clone(), worker));
        Ok(queue)
    }

    pub fn policy(&self) -> &Policy {
        &self.policy
    }

    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    /// Why no action can reach a browser, if the settings alone say so.
    pub fn unavailable(&self) -> Option<&Failure> {
        self.parts.as_ref().and_then(|parts| parts.source.as_ref()).err()
    }

    /// For a front that repeats a part of the request.
    pub fn scrubbed(&self, task: &TaskId, text: &str) -> String {
        let mut text = text.to_owned();
        self.parts.iter().for_each(|parts| parts.secrets.of_task(task).scrub(&mut text));
        text
    }

    pub fn has_workspace(&self) -> bool {
        self.parts.as_ref().is_ok_and(|parts| parts.workspace.is_some())
    }

    /// Cancels what is running and closes every session. Every front calls it on its way out.
    pub async fn shutdown(&self) {
        self.ending.cancel();
        let running = std::mem::take(&mut self.tasks.lock().running);
        for (_queue, worker) in running.into_values() {
            // A worker that panicked has already answered its caller, by dropping the reply.
            let _ = worker.await;
        }
        if let Ok(Ok(source)) = self.parts.as_ref().map(|parts| &parts.source) {
            source.shutdown().await;
        }
        storage::in_order(|| ()).await;
    }
}

fn shutting_down() -> Failure {
    Failure::unavailable("the executor is shutting down; start it again and navigate")
}
