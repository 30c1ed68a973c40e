//! `--record`: a transport that writes down what passes.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use async_trait::async_trait;
use serde_json::{Value, json};

use super::{Answer, Entry, FORMAT, Header, IN_THE_ANSWER, Line, TRAFFIC, VERSION, censor::Censor, replace_file};
use crate::{
    contract::{Failure, Merge, TaskId, data::StorageErrors},
    protocol::cdp::{
        event::Event,
        transport::{FIRST_ASIDE, Incoming, Outgoing, Transport, Wanted},
    },
    secrets::Secrets,
    session::{Report, Step},
    storage,
};

/// Clones share one file.
#[derive(Clone)]
pub struct Recorder(Arc<Recording>);

struct Recording {
    path: PathBuf,
    /// Opened by the first session, so that a command that drives no browser leaves an old recording alone.
    file: Mutex<Option<File>>,
    censor: Censor,
}

impl Recorder {
    pub fn new(path: &Path, secrets: Secrets) -> Self {
        Self(Arc::new(Recording { path: path.to_owned(), file: Mutex::default(), censor: Censor::new(secrets) }))
    }

    pub async fn record(
        &self,
        task: &TaskId,
        inner: Box<dyn Transport>,
        blocks_private: bool,
    ) -> Result<Box<dyn Transport>, Failure> {
        let recording = self.0.clone();
        storage::in_order(move || recording.append(""))
            .await
            .map_err(|why| Failure::unavailable(self.0.complaint(&why)))?;
        let (held, is_concealed, is_raw, whole_lists, bodies, own_targets, holds_first_pages, has_left) =
            Default::default();
        Ok(Box::new(RecordingTransport {
            inner,
            recording: self.0.clone(),
            censor: self.0.censor.clone(),
            task: task.0.clone(),
            blocks_private,
            held,
            is_concealed,
            is_raw,
            whole_lists,
            bodies,
            own_targets,
            holds_first_pages,
            has_left,
        }))
    }
}

impl Recording {
    fn append(&self, lines: &str) -> io::Result<()> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        match &mut *file {
            Some(file) => file,
            None => file.insert(self.create()?),
        }
        .write_all(lines.as_bytes())
    }

    fn create(&self) -> io::Result<File> {
        let mut start = Vec::new();
        if self.path.is_file() {
            File::open(&self.path)?.take(100).read_to_end(&mut start)?;
        }
        if !start.is_empty() && !String::from_utf8_lossy(&start).contains(FORMAT) {
            return Err(io::Error::other("it holds something else; name a new file"));
        }
        self.path.parent().map(std::fs::create_dir_all).transpose()?;
        let mut file = storage::private_file().write(true).create(true).truncate(true).open(&self.path)?;
        writeln!(file, "{}", json!(Header { format: FORMAT.into(), version: VERSION, traffic: TRAFFIC }))?;
        Ok(file)
    }

    fn complaint(&self, why: &io::Error) -> String {
        format!("cannot write the transcript {}: {why}", self.path.display())
    }
}

struct RecordingTransport {
    inner: Box<dyn Transport>,
    recording: Arc<Recording>,
    censor: Censor,
    task: String,
    blocks_private: bool,
    /// An action's lines are written at its end, when its secrets are known.
    held: Vec<Line>,
    is_concealed: bool,
    /// The action is the caller's own command, whose reply is its result.
    is_raw: bool,
    /// Commands whose reply lists all the operator's cookies or tabs.
    whole_lists: Vec<u64>,
    /// Commands whose reply is a body. The action's answer has what may be kept of it.
    bodies: HashSet<u64>,
    own_targets: HashSet<String>,
    /// The browser holds the pages that a route matches, the operator's too.
    holds_first_pages: bool,
    has_left: bool,
}

impl RecordingTransport {
    fn note(&mut self, mut entry: Entry) {
        // By the action's end, the page that a weak password was typed into may be gone.
        if self.censor.secrets.has_weak_in_view() {
            entry = serde_json::from_value(self.cleaned(&entry)).unwrap_or(entry);
        }
        if !self.has_left {
            self.held.push(Line { task: self.task.clone(), ms: self.inner.now().as_millis() as u64, entry });
        }
    }

    /// A line or an entry, as it may be written. The strings at its top are the task and the format's own words.
    fn cleaned(&self, line: &impl serde::Serialize) -> Value {
        let mut line = json!(line);
        let parts = line.as_object_mut().into_iter().flat_map(|parts| parts.values_mut());
        parts.filter(|part| !part.is_string()).for_each(|part| self.censor.clean(part));
        line
    }

    /// Queues the write at once; the future tells how it went.
    fn write(&mut self) -> impl Future<Output = io::Result<()>> + Send + use<> {
        let held = std::mem::take(&mut self.held);
        let lines = held.iter().fold(String::new(), |lines, line| lines + &self.cleaned(line).to_string() + "\n");
        let recording = self.recording.clone();
        storage::in_order(move || recording.append(&lines))
    }
}

#[async_trait]
impl Transport for RecordingTransport {
    fn now(&self) -> Duration {
        self.inner.now()
    }

    async fn dial(&mut self) -> Result<(), Failure> {
        let dialed = self.inner.dial().await;
        self.note(Entry::Dial { failure: dialed.clone().err(), blocks_private: self.blocks_private });
        dialed
    }

    fn send(&mut self, command: Outgoing) {
        if matches!(command.method.as_str(), "Storage.getCookies" | "Network.getAllCookies" | "Target.getTargets") {
            self.whole_lists.push(command.id);
        }
        self.holds_first_pages |=
            command.session.is_empty() && command.params.get("patterns").is_some() && command.method == "Fetch.enable";
        if (1..FIRST_ASIDE).contains(&command.id) {
            if matches!(command.method.as_str(), "Network.getRequestPostData" | "Network.getResponseBody")
                && !self.is_raw
            {
                self.bodies.insert(command.id);
            }
            self.note(Entry::Sent(self.censor.command(&command, self.is_concealed)));
        }
        self.inner.send(command);
    }

    async fn next(&mut self, until: Option<Duration>, wanted: Wanted<'_>) -> Incoming {
        let censor = &self.censor;
        let watching = |event: &Event| {
            censor.learn_cookies(event);
            wanted(event)
        };
        let incoming = self.inner.next(until, &watching).await;
        let mut kept = incoming.clone();
        match &mut kept {
            Incoming::Event {
                event: Event::Attached { target_info, .. } | Event::TargetCreated { target_info },
                ..
            } => {
                self.own_targets.insert(target_info.target_id.clone());
            }
            Incoming::Reply { id, result: Value::Object(lists) } if self.whole_lists.contains(id) => {
                let is_own = |item: &Value| item["targetId"].as_str().is_some_and(|id| self.own_targets.contains(id));
                lists.values_mut().filter_map(Value::as_array_mut).for_each(|list| list.retain(is_own));
            }
            Incoming::Event { session, event: Event::RequestPaused(paused) }
                if self.holds_first_pages && session.is_empty() && !self.own_targets.contains(&paused.frame_id.0) =>
            {
                paused.request.url.clear();
            }
            // A replay takes the same turn, with nothing in it.
            Incoming::Event {
                event:
                    Event::CookiesSent { .. }
                    | Event::HeadersReceived { .. }
                    | Event::Challenged { .. }
                    | Event::CertificateError { .. },
                ..
            }
            | Incoming::Reply { id: FIRST_ASIDE.., .. }
            | Incoming::Error { id: FIRST_ASIDE.., .. } => kept = Incoming::Silence,
            Incoming::Reply { id, result } if self.bodies.contains(id) => *result = json!({}),
            _ => {}
        }
        self.note(Entry::Received(kept));
        if !matches!(self.held.first(), Some(Line { entry: Entry::Action { .. }, .. })) {
            // The next action reports a file that cannot be written.
            drop(self.write());
        }
        incoming
    }

    async fn begin(&mut self, step: &Step<'_>) -> Result<Duration, Failure> {
        self.censor.secrets = step.secrets.clone();
        self.write().await.map_err(|why| Failure::unavailable(self.recording.complaint(&why)))?;
        let timeout = self.inner.begin(step).await?;
        let request = self.censor.request(step.fields, false);
        self.note(Entry::Action {
            request,
            timeout_ms: timeout.as_millis() as u64,
            observe: step.observe,
            describe: step.describe,
            refs: step.refs.issued(),
            stand_ins: Vec::new(),
        });
        (self.is_concealed, self.is_raw) = (false, step.fields.kind() == "cdp");
        self.bodies.clear();
        Ok(timeout)
    }

    async fn end(&mut self, step: &Step<'_>, result: &mut Result<Report, Failure>) {
        let answer = Answer::of(result, step.touched.get()).await;
        if let Some(Line { entry: Entry::Action { request, stand_ins, .. }, .. }) = self.held.first_mut() {
            *stand_ins = step.loan.stand_ins();
            *request = self.censor.request(step.fields, answer.input_is_plain);
        }
        if let Ok(report) = &result {
            self.censor.cookies.learn_from_result(&step.fields.values, &report.data);
        }
        if let Some(base64) = answer.attached_base64() {
            replace_file(&mut self.held, base64, IN_THE_ANSWER);
        }
        self.note(Entry::Answer(Box::new(answer)));
        self.is_concealed = false;
        if let (Err(why), Ok(report)) = (self.write().await, result) {
            let transcript_error = Some(self.recording.complaint(&why));
            report.data.merge(StorageErrors { transcript_error, ..StorageErrors::default() });
        }
    }

    fn conceal(&mut self) {
        self.is_concealed = true;
    }

    fn leave(&mut self) {
        self.note(Entry::Close {});
        self.has_left = true;
        drop(self.write());
    }
}

impl Drop for RecordingTransport {
    fn drop(&mut self) {
        // No action is left to report a failure to.
        drop(self.write());
    }
}
