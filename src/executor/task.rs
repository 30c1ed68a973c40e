//! One task: its actions in order, on its own session.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use serde_json::Value;
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, timeout_at},
};
use tokio_util::sync::CancellationToken;
use tracing::{Instrument, debug, debug_span};

use super::{Parts, Tasks, attend::Visit, consequences::Consequences, diff, present, shutting_down};
use crate::{
    actions::{Action, Observe, Request, finish_test::Finished, helper, vision::Vision},
    contract::{Code, Data, Failure, Fields, Merge, Outcome, Page, TaskId, data::StorageErrors},
    desk::{Answers, Seat},
    evidence::Entry,
    policy::{Policy, denied},
    secrets::{REDACTED, Secrets},
    session::{Capability, Closing, Operation, RefCounter, Report, Session, Step, Touched, idle},
    storage,
    vault::Loan,
};

/// A session keeps its own deadline, and knows best why it ran out. This much later it is cut off.
const OVERRUN: Duration = Duration::from_millis(1500);
const EVIDENCE_SCREENSHOT_TIMEOUT: Duration = Duration::from_secs(2);
const EVIDENCE_SCREENSHOT_PIXELS: u32 = 1280;

pub struct Job {
    pub request: Request,
    pub reply: oneshot::Sender<Outcome>,
    pub cancel: CancellationToken,
}

impl Job {
    pub fn refuse(self, failure: Failure) {
        let _ = self.reply.send(Outcome::from(failure).answering(&self.request));
    }
}

pub struct Task {
    pub id: TaskId,
    pub policy: Arc<Policy>,
    pub parts: Arc<Parts>,
    pub secrets: Secrets,
    refs: RefCounter,
    pub session: Option<Box<dyn Session>>,
    pub seat: Seat,
    answers: Answers,
    pub visit: Visit,
    /// Where the task was after its last action.
    pub here: Page,
    /// The last report held a snapshot, if only of a page that shows nothing.
    pub has_read_page: bool,
    pub shown: diff::Shown,
    /// The kinds of the batches and helpers that enclose the running action.
    pub within: Vec<&'static str>,
    /// Of the steps so far of the innermost batch or helper.
    consequences: Consequences,
    /// Whether the session's current action has sent input.
    touched: Touched,
    /// How many actions have; a batch or helper acted if this grew.
    pub acts: u64,
}

/// What the executor wants of an operation's report.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Page,
    /// Of the page, only its address and title.
    Address,
    /// Only its file or login state.
    Internal,
}

/// What an action leaves for the evidence log alone.
#[derive(Default)]
struct Trace {
    input_is_plain: bool,
    lasting_targets: Vec<Value>,
}

impl Task {
    pub fn new(id: TaskId, policy: Arc<Policy>, parts: Arc<Parts>, refs: RefCounter, seat: Seat) -> Self {
        let (here, shown, within, consequences, touched) = Default::default();
        let secrets = parts.secrets.of_task(&id);
        Self {
            id,
            policy,
            parts,
            secrets,
            refs,
            session: None,
            answers: seat.answers(),
            seat,
            visit: Visit::default(),
            here,
            shown,
            within,
            consequences,
            touched,
            acts: 0,
            has_read_page: false,
        }
    }

    pub async fn serve(mut self, mut jobs: mpsc::UnboundedReceiver<Job>, tasks: Tasks, ending: CancellationToken) {
        loop {
            let has_session = self.session.is_some();
            tokio::select! {
                biased;
                () = ending.cancelled() => break,
                Some(job) = jobs.recv() => self.answer(job, &ending).await,
                () = idle(&mut self.session) => drop(self.close(Closing::Ending).await),
                cue = self.seat.next_cue(), if has_session => self.attend(cue).await,
            }
            // Under the lock, so that no job can be queued for a worker that is leaving.
            let mut table = tasks.lock();
            if self.session.is_none() && jobs.is_empty() {
                return table.retire(&self.id, &self.refs);
            }
        }
        while let Ok(job) = jobs.try_recv() {
            job.refuse(shutting_down());
        }
        let _ = self.close(Closing::Ending).await;
    }

    async fn answer(&mut self, Job { request, mut reply, cancel }: Job, ending: &CancellationToken) {
        let (started, acts, before) = (SystemTime::now(), self.acts, self.here.clone());
        let deadline = Instant::now() + request.timeout.unwrap_or(self.parts.default_timeout);
        self.touched.set(false);
        let finished = tokio::select! {
            biased;
            _ = cancel.run_until_cancelled(reply.closed()) => Err(Failure::unavailable("the caller cancelled the action")),
            () = ending.cancelled() => Err(shutting_down()),
            outcome = self.run(&request, deadline) => Ok(outcome),
        };
        let outcome = match finished {
            Ok(outcome) => outcome,
            Err(failure) => {
                self.within.clear();
                self.announce_cancel();
                self.abort().await;
                let acted = self.touched.get() || self.acts > acts;
                let outcome = Outcome::from(if acted { failure.may_have_acted() } else { failure }).answering(&request);
                self.log(&request, before, &outcome, started, Trace::default(), None).await;
                outcome
            }
        };
        if let Some(counts) = &self.parts.ref_counts
            && let Err(why) = counts.keep(&self.id, self.refs.issued()).await
        {
            debug!(%why, "the count of refs was not stored");
        }
        let _ = reply.send(outcome);
    }

    /// Has the session clean up after an action whose future was dropped.
    pub async fn abort(&mut self) {
        if let Some(session) = &mut self.session {
            session.abort().await;
        }
    }

    /// Runs one action, a batch's or helper's too, and logs it.
    pub async fn run(&mut self, request: &Request, deadline: Instant) -> Outcome {
        let (started, before) = (SystemTime::now(), self.here.clone());
        let deadline = request.timeout.map_or(deadline, |own| deadline.min(Instant::now() + own));
        let mut trace = Trace::default();
        let span = debug_span!("action", task = %storage::slug(&self.id.0), kind = %request.kind.name);
        let line = self.announce(request);
        let has_steps = matches!(request.action, Ok(Action::Batch(_) | Action::Helper { .. }));
        let enclosing = has_steps.then(|| std::mem::take(&mut self.consequences));
        let dispatched = self.dispatch(request, deadline, &mut trace).instrument(span.clone()).await;
        let mut outcome = dispatched.unwrap_or_else(|failure| {
            let mut outcome = Outcome::from(failure);
            present::scrub(&mut outcome, &self.secrets);
            outcome
        });
        if let Some(enclosing) = enclosing {
            std::mem::replace(&mut self.consequences, enclosing).tell(&mut outcome);
        }
        if !self.within.is_empty() {
            self.consequences.add(&outcome);
        }
        let has_read_page = std::mem::take(&mut self.has_read_page);
        let elapsed_ms = started.elapsed().unwrap_or_default().as_millis() as u64;
        debug!(parent: &span, code = ?outcome.code, elapsed_ms, "answered");
        line.into_iter().for_each(|line| self.announce_end(line, request, &outcome, trace.input_is_plain, elapsed_ms));
        outcome = outcome.answering(request);
        if self.parts.evidence.is_some() {
            // A failed step has its screenshot, so its batch needs no second one.
            let wanted = request.evidence_screenshot || (!outcome.is_accepted() && request.kind.name != "batch");
            let screenshot = if wanted { self.screenshot().await } else { None };
            let evidence_error = self.log(request, before, &outcome, started, trace, screenshot).await;
            if evidence_error.is_some() && request.kind.name == "finish_test" {
                outcome.data.entry("recorded").and_modify(|recorded| *recorded = false.into());
            }
            outcome.data.merge(StorageErrors { evidence_error, ..StorageErrors::default() });
        }
        self.narrow(request, has_read_page, &mut outcome);
        outcome
    }

    async fn dispatch(&mut self, request: &Request, deadline: Instant, trace: &mut Trace) -> Result<Outcome, Failure> {
        let needs_browser = !matches!(request.action, Ok(Action::Workspace(_) | Action::FinishTest { .. }));
        if let (true, Err(failure)) = (needs_browser, &self.parts.source) {
            return Err(failure.clone());
        }
        let action = request.admit(&self.policy).await?;
        if needs_browser && !matches!(action, Action::Handoff { .. }) {
            self.claim_page(request).await?;
        }
        let data = match action {
            Action::Browser(operation)
                if operation.destination().is_some_and(|url| self.seat.desk().is_view(url.as_str())) =>
            {
                return Err(denied("that is the live view, which is a person's; no task may open it"));
            }
            Action::Browser(operation) => {
                let purpose = if request.observe == Observe::None { Purpose::Address } else { Purpose::Page };
                let mut report = self.perform(&**operation, &request.fields, purpose, deadline).await?;
                *trace = Trace {
                    input_is_plain: report.input_is_plain,
                    lasting_targets: std::mem::take(&mut report.lasting_targets),
                };
                self.has_read_page = report.has_read_page;
                trace.lasting_targets.iter_mut().for_each(|target| self.secrets.scrub_json(target));
                return self.present(&**operation, report).await;
            }
            Action::Batch(steps) => return Ok(self.batch(steps, request.observe, deadline).await),
            Action::Helper { name, args } => return self.helper(name, args, request.observe, deadline).await,
            Action::Workspace(action) => {
                timeout_at(deadline, self.workspace()?.serve(action)).await.map_err(|_| Failure::timeout())??
            }
            Action::SaveState { name } => return self.save_state(name, &request.fields, deadline).await,
            Action::LoadState { name } => return self.load_state(name, &request.fields, deadline).await,
            Action::Handoff { reason } => return self.handoff(reason, request.observe, deadline).await,
            Action::FinishTest { .. } if self.within.contains(&"batch") => {
                return Err(Failure::invalid("finish_test is refused inside a batch; send it on its own"));
            }
            Action::FinishTest { status, reason } => {
                Data::of(Finished { status: *status, reason: reason.clone(), recorded: self.parts.evidence.is_some() })
            }
            Action::Close => self.close(Closing::Asked).await?,
        };
        let mut outcome = Outcome { data, ..Outcome::accepted() };
        present::scrub(&mut outcome, &self.secrets);
        Ok(outcome)
    }

    /// Hands one operation to the session, opening that first if need be.
    pub async fn perform(
        &mut self,
        operation: &dyn Operation,
        fields: &Fields,
        purpose: Purpose,
        deadline: Instant,
    ) -> Result<Report, Failure> {
        let session = match &mut self.session {
            Some(session) => session,
            None => {
                let source = self.parts.source.clone()?;
                let opened = timeout_at(deadline, source.open(&self.id)).await;
                self.session.insert(opened.unwrap_or_else(|_| Err(Failure::timeout()))?)
            }
        };
        let demands = operation.demands();
        let names_secrets = demands.capability == Some(Capability::NamedSecrets);
        let loan = match self.parts.vault.as_ref().filter(|_| demands.acts || names_secrets) {
            Some(vault) => {
                Loan::new(timeout_at(deadline, vault.current(names_secrets)).await.map_err(|_| Failure::timeout())?)
            }
            None => Loan::default(),
        };
        let timeout = deadline.checked_duration_since(Instant::now()).ok_or_else(Failure::timeout)?;
        self.touched.set(false);
        let step = Step {
            operation,
            fields,
            timeout,
            observe: purpose == Purpose::Page,
            describe: self.parts.evidence.is_some(),
            is_internal: purpose == Purpose::Internal,
            touched: &self.touched,
            refs: &self.refs,
            secrets: &self.secrets,
            loan: &loan,
            answers: &self.answers,
        };
        let report = match timeout_at(deadline + OVERRUN, session.perform(step)).await {
            Ok(report) => report,
            Err(_) => {
                session.abort().await;
                Err(Failure::timeout())
            }
        };
        let touched = self.touched.get();
        self.acts += u64::from(touched);
        report.map_err(|failure| if touched { failure.may_have_acted() } else { failure })
    }

    pub async fn present(&mut self, operation: &dyn Operation, report: Report) -> Result<Outcome, Failure> {
        let mut outcome = present::outcome(report, &self.id, &self.parts).await.map_err(|why| {
            let code = if operation.downcast::<Vision>().is_some() { Code::ScreenshotFailed } else { Code::TooLarge };
            let failure =
                Failure::new(code, format!("cannot store the artifact: {why}; free space under GORMES_BROWSER_HOME"));
            if self.touched.get() { failure.may_have_acted() } else { failure }
        })?;
        if !outcome.page.url.is_empty() {
            self.here = Page { url: outcome.page.url.clone(), title: outcome.page.title.clone(), ..Page::default() };
        }
        let offers_skills = operation.destination().is_some() && helper::KIND.is_offered(&self.policy);
        if let Some(workspace) = self.parts.workspace.clone().filter(|_| offers_skills) {
            let url = self.here.url.clone();
            let skills = storage::unblock(move || workspace.skills_for(&url)).await;
            outcome.data.extend(skills.map(|skills| ("skills".into(), skills)));
        }
        Ok(outcome)
    }

    pub fn has_session(&self) -> bool {
        self.session.is_some()
    }

    /// Remembers an observation, and cuts it down to its changes on request.
    fn narrow(&mut self, request: &Request, has_read_page: bool, outcome: &mut Outcome) {
        let is_observed = has_read_page || !outcome.page.text.is_empty() || !outcome.page.interactive.is_empty();
        if !is_observed || !self.within.is_empty() {
            return;
        }
        let Some(before) = self.shown.replace(request, &outcome.page) else { return };
        if request.observe == Observe::Diff {
            diff::keep_changes(&before, outcome);
        }
    }

    async fn screenshot(&mut self) -> Option<Vec<u8>> {
        // A person's page is not the agent's to keep.
        self.session.as_ref().filter(|_| !self.seat.control().is_person())?;
        let vision = Vision { max_dim: Some(EVIDENCE_SCREENSHOT_PIXELS), ..Vision::default() };
        let deadline = Instant::now() + EVIDENCE_SCREENSHOT_TIMEOUT;
        let report = self.perform(&vision, &Fields::default(), Purpose::Internal, deadline).await;
        Some(report.ok()?.attachment?.bytes)
    }

    /// Returns why the entry could not be written.
    async fn log(
        &mut self,
        request: &Request,
        before: Page,
        outcome: &Outcome,
        started: SystemTime,
        trace: Trace,
        screenshot: Option<Vec<u8>>,
    ) -> Option<String> {
        self.parts.evidence.as_ref()?;
        let mut fields = self.secrets.redact_request(&request.fields, trace.input_is_plain);
        if request.kind.name == "helper" && !outcome.is_accepted() {
            // It may have failed before it typed them, and so before any was known for a password.
            fields.entry("args").and_modify(|args| *args = REDACTED.into());
        }
        let entry = Entry {
            task: self.id.clone(),
            request: fields,
            within: self.within.clone(),
            before,
            outcome: outcome.clone(),
            started,
            elapsed: started.elapsed().unwrap_or_default(),
            lasting_targets: trace.lasting_targets,
            screenshot,
        };
        let parts = self.parts.clone();
        let failure = storage::in_order(move || parts.evidence.as_ref()?.append(entry).err()).await;
        failure.map(|why| format!("the evidence log was not written: {why}"))
    }

    async fn close(&mut self, why: Closing) -> Result<Data, Failure> {
        (self.here, self.shown) = Default::default();
        self.secrets.set_in_view(|_| false);
        // The session stays in place meanwhile, so that a cancelled `close` is finished later.
        let Some(session) = &mut self.session else { return Ok(Data::new()) };
        let closed = session.close(why).await;
        self.session = None;
        closed
    }
}
