//! `--record`: a wire that writes down what passes.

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
    action::{Failure, TaskId},
    backend::wire::{Command, Heard, Wanted, Wire, event::Event},
    page::step::{Report, Step},
    secret::Secrets,
    storage,
};

/// Clones share one file.
#[derive(Clone)]
pub struct Recorder(Arc<Tape>);

struct Tape {
    path: PathBuf,
    /// Opened by the first session, so that a command that drives no browser leaves an old recording alone.
    file: Mutex<Option<File>>,
    censor: Censor,
}

impl Recorder {
    pub fn new(path: &Path, secrets: Secrets) -> Self {
        Self(Arc::new(Tape { path: path.to_owned(), file: Mutex::default(), censor: Censor::new(secrets) }))
    }

    pub fn tap(&self, task: &TaskId, inner: Box<dyn Wire>) -> Result<Box<dyn Wire>, Failure> {
        self.0.append("").map_err(|why| Failure::unavailable(self.0.complaint(&why)))?;
        let (held, is_concealed, whole_lists, own_targets, has_left) = Default::default();
        Ok(Box::new(Tapped {
            inner,
            tape: self.0.clone(),
            task: task.0.clone(),
            held,
            is_concealed,
            whole_lists,
            own_targets,
            has_left,
        }))
    }
}

impl Tape {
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

struct Tapped {
    inner: Box<dyn Wire>,
    tape: Arc<Tape>,
    task: String,
    /// An action's lines are written at its end, when its secrets are known.
    held: Vec<Line>,
    is_concealed: bool,
    /// Commands whose reply lists all the operator's cookies or tabs.
    whole_lists: Vec<u64>,
    own_targets: HashSet<String>,
    has_left: bool,
}

impl Tapped {
    fn note(&mut self, entry: Entry) {
        if !self.has_left {
            self.held.push(Line { task: self.task.clone(), ms: self.inner.now().as_millis() as u64, entry });
        }
    }

    fn write(&mut self) -> io::Result<()> {
        let mut lines = String::new();
        for line in self.held.drain(..) {
            let mut line = json!(line);
            let entry = line.as_object_mut().into_iter().flatten().filter(|(name, _)| *name != "task");
            entry.for_each(|(_, entry)| self.tape.censor.clean(entry));
            lines += &format!("{line}\n");
        }
        self.tape.append(&lines)
    }
}

#[async_trait]
impl Wire for Tapped {
    fn now(&self) -> Duration {
        self.inner.now()
    }

    async fn dial(&mut self) -> Result<(), Failure> {
        let dialed = self.inner.dial().await;
        self.note(Entry::Dial { failure: dialed.clone().err() });
        dialed
    }

    fn send(&mut self, command: Command) {
        if matches!(command.method.as_str(), "Storage.getCookies" | "Network.getAllCookies" | "Target.getTargets") {
            self.whole_lists.push(command.id);
        }
        if command.id != 0 {
            self.note(Entry::Sent(self.tape.censor.command(&command, self.is_concealed)));
        }
        self.inner.send(command);
    }

    async fn next(&mut self, until: Option<Duration>, wanted: Wanted<'_>) -> Heard {
        let censor = &self.tape.censor;
        let watching = |event: &Event| {
            censor.learn_cookies(event);
            wanted(event)
        };
        let heard = self.inner.next(until, &watching).await;
        let mut kept = heard.clone();
        match &mut kept {
            Heard::Event { event: Event::Attached { target_info, .. }, .. } => {
                self.own_targets.insert(target_info.target_id.clone());
            }
            Heard::Reply { id, result: Value::Object(lists) } if self.whole_lists.contains(id) => {
                let is_own = |item: &Value| item["targetId"].as_str().is_some_and(|id| self.own_targets.contains(id));
                lists.values_mut().filter_map(Value::as_array_mut).for_each(|list| list.retain(is_own));
            }
            _ => {}
        }
        self.note(Entry::Heard(kept));
        if !matches!(self.held.first(), Some(Line { entry: Entry::Action { .. }, .. })) {
            // The next action reports a file that cannot be written.
            let _ = self.write();
        }
        heard
    }

    fn begin(&mut self, step: &Step<'_>) -> Result<Duration, Failure> {
        self.write().map_err(|why| Failure::unavailable(self.tape.complaint(&why)))?;
        let timeout = self.inner.begin(step)?;
        let request = self.tape.censor.request(step.wire, false);
        self.note(Entry::Action {
            request,
            timeout_ms: timeout.as_millis() as u64,
            observe: step.observe,
            describe: step.describe,
        });
        self.is_concealed = false;
        Ok(timeout)
    }

    fn end(&mut self, step: &Step<'_>, result: &mut Result<Report, Failure>) {
        let answer = Answer::of(result, step.touched.get());
        if let Some(Line { entry: Entry::Action { request, .. }, .. }) = self.held.first_mut() {
            *request = self.tape.censor.request(step.wire, answer.input_is_plain);
        }
        if let Ok(report) = &result {
            self.tape.censor.cookies.learn_from_result(step.wire, &report.data);
        }
        if let Some(base64) = answer.attached_base64() {
            replace_file(&mut self.held, base64, IN_THE_ANSWER);
        }
        self.note(Entry::Answer(Box::new(answer)));
        self.is_concealed = false;
        if let (Err(why), Ok(report)) = (self.write(), result) {
            report.data.insert("transcript_error".into(), self.tape.complaint(&why).into());
        }
    }

    fn conceal(&mut self) {
        self.is_concealed = true;
    }

    fn leave(&mut self) {
        self.note(Entry::Close {});
        self.has_left = true;
    }
}

impl Drop for Tapped {
    fn drop(&mut self) {
        // No action is left to report a failure to.
        let _ = self.write();
    }
}
