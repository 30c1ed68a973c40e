//! `--replay`: a transport that plays a transcript, and says where the engine departs from it.

use std::{
    collections::{HashMap, VecDeque},
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use async_trait::async_trait;
use serde_json::{Value, json};

use super::{Entry, FORMAT, Header, IN_THE_ANSWER, Line, TRAFFIC, VERSION, censor::Censor, replace_file};
use crate::{
    contract::{Data, Failure, TaskId},
    protocol::cdp::transport::{FIRST_ASIDE, Incoming, Outgoing, Transport, Wanted},
    secrets::{REDACTED, Secrets, redact_credentials, redact_typed_url},
    session::{Report, Step},
};

const MAX_BYTES: u64 = 512 << 20;
const QUOTED_CHARACTERS: usize = 400;

/// Clones share what is left to play.
#[derive(Clone)]
pub struct Transcript {
    tasks: Arc<Mutex<HashMap<String, VecDeque<Line>>>>,
    /// False for another release's traffic, of which only requests and answers are used.
    has_our_traffic: bool,
    secrets: Secrets,
}

impl Transcript {
    pub fn read(path: &Path, secrets: Secrets) -> Result<Self, Failure> {
        let refuse =
            |why: String| Failure::unavailable(format!("cannot replay the transcript {}: {why}", path.display()));
        if path.metadata().is_ok_and(|file| file.len() > MAX_BYTES) {
            return Err(refuse(format!("it is larger than {} MB", MAX_BYTES >> 20)));
        }
        let text = std::fs::read_to_string(path).map_err(|why| refuse(why.to_string()))?;
        let mut lines =
            (1..).zip(text.trim_start_matches('\u{feff}').lines()).filter(|(_, line)| !line.trim().is_empty());
        let header = lines.next().and_then(|(_, line)| serde_json::from_str::<Header>(line).ok());
        let header = header.filter(|header| header.format == FORMAT);
        let header = header.ok_or_else(|| refuse("it does not start as one; write it with --record".into()))?;
        if header.version > VERSION {
            return Err(refuse(format!("a newer release wrote it, in format {}; upgrade", header.version)));
        }
        let has_our_traffic = header.traffic == TRAFFIC;
        let mut tasks = HashMap::<_, VecDeque<_>>::new();
        for (number, line) in lines {
            let damaged = |why| refuse(format!("line {number} is damaged ({why}); record it again"));
            let line: Value = serde_json::from_str(line).map_err(damaged)?;
            if has_our_traffic || ["sent", "heard"].iter().all(|traffic| line.get(traffic).is_none()) {
                let line: Line = serde_json::from_value(line).map_err(damaged)?;
                let earlier = tasks.entry(line.task.clone()).or_default();
                if let Entry::Answer(answer) = &line.entry
                    && let Some(base64) = answer.attached_base64()
                {
                    replace_file(earlier.make_contiguous(), IN_THE_ANSWER, base64);
                }
                earlier.push_back(line);
            }
        }
        Ok(Self { tasks: Arc::new(Mutex::new(tasks)), has_our_traffic, secrets })
    }

    /// Whether the task's next session was recorded on a cloud browser that was kept from private addresses.
    pub fn blocks_private(&self, task: &TaskId) -> bool {
        let tasks = self.tasks();
        let next = tasks.get(&task.0).and_then(VecDeque::front);
        matches!(next, Some(Line { entry: Entry::Dial { blocks_private: true, .. }, .. }))
    }

    pub fn play(&self, task: &TaskId) -> Box<dyn Transport> {
        let lines = self.tasks().remove(&task.0).unwrap_or_default();
        let (now, state, divergence) = Default::default();
        let censor = Censor::new(self.secrets.clone());
        Box::new(ReplayTransport {
            transcript: self.clone(),
            task: task.0.clone(),
            lines,
            censor,
            now,
            state,
            divergence,
        })
    }

    fn tasks(&self) -> MutexGuard<'_, HashMap<String, VecDeque<Line>>> {
        self.tasks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct ReplayTransport {
    transcript: Transcript,
    task: String,
    lines: VecDeque<Line>,
    censor: Censor,
    now: Duration,
    state: State,
    /// Once the traffic has differed, nothing after it can be trusted.
    divergence: Option<Failure>,
}

#[derive(Default, PartialEq)]
enum State {
    #[default]
    Idle,
    Acting,
    Left,
}

impl ReplayTransport {
    fn peek(&self) -> Option<&Entry> {
        self.lines.front().map(|line| &line.entry)
    }

    fn take(&mut self) -> Option<Entry> {
        let line = self.lines.pop_front()?;
        // Bounded, so that a damaged clock cannot overflow a deadline.
        self.now = self.now.max(Duration::from_millis(line.ms.min(u32::MAX.into())));
        Some(line.entry)
    }

    fn mismatch(&self, came: &str) -> Failure {
        let expected = match self.peek() {
            None => format!("nothing more for task {:?}", self.task),
            Some(Entry::Action { request, observe, describe, .. }) => describe_action(request, *observe, *describe),
            Some(Entry::Sent(command)) => describe_command(command),
            Some(Entry::Received(_)) => "a message from the browser".into(),
            Some(Entry::Answer(_)) => "the end of the action".into(),
            Some(Entry::Dial { .. }) => "a new connection".into(),
            Some(Entry::Close {}) => "the end of the task".into(),
        };
        let message = format!(
            "the replay left the transcript: expected {expected}, but got {came}; send the recorded actions with the recorded settings, or record it again"
        );
        Failure::unavailable(message).with("expected", expected).with("got", came)
    }

    fn diverge(&mut self, came: &str) {
        if self.divergence.is_none() && self.state != State::Left {
            self.divergence = Some(self.mismatch(came));
        }
    }
}

#[async_trait]
impl Transport for ReplayTransport {
    fn now(&self) -> Duration {
        self.now
    }

    async fn dial(&mut self) -> Result<(), Failure> {
        if !matches!(self.peek(), Some(Entry::Dial { .. })) || self.state == State::Left {
            return Err(self.mismatch("a new connection"));
        }
        match self.take() {
            Some(Entry::Dial { failure: Some(failure), .. }) => Err(failure),
            _ => Ok(()),
        }
    }

    fn send(&mut self, command: Outgoing) {
        if !(1..FIRST_ASIDE).contains(&command.id) || !self.transcript.has_our_traffic || self.divergence.is_some() {
            return;
        }
        let is_concealed = matches!(self.peek(), Some(Entry::Sent(recorded)) if recorded.params == REDACTED);
        let command = self.censor.command(&command, is_concealed);
        match self.peek() {
            Some(Entry::Sent(recorded)) if agrees(&json!(recorded), &json!(command)) => drop(self.take()),
            _ => self.diverge(&describe_command(&command)),
        }
    }

    async fn next(&mut self, _until: Option<Duration>, _wanted: Wanted<'_>) -> Incoming {
        let is_playing = self.divergence.is_none() && self.state != State::Left;
        if is_playing
            && matches!(self.peek(), Some(Entry::Received(_)))
            && let Some(Entry::Received(incoming)) = self.take()
        {
            return incoming;
        }
        if self.state == State::Idle {
            return std::future::pending().await;
        }
        self.diverge("a wait for the browser");
        Incoming::Lost
    }

    async fn begin(&mut self, step: &Step<'_>) -> Result<Duration, Failure> {
        self.divergence.clone().map_or(Ok(()), Err)?;
        self.censor.secrets = step.secrets.clone();
        let came = self.censor.request(step.fields, true);
        let timeout = match self.peek() {
            Some(Entry::Action { request, timeout_ms, observe, describe, refs, stand_ins })
                if (*observe, *describe) == (step.observe, step.describe)
                    && agrees(&without_default(as_kept_today(request)), &without_default(json!(came))) =>
            {
                step.loan.replace(stand_ins.clone());
                step.refs.skip_to((*refs).min(u32::MAX.into()));
                Duration::from_millis((*timeout_ms).min(u32::MAX.into()))
            }
            _ => {
                return Err(self.mismatch(&describe_action(
                    &self.censor.request(step.fields, false),
                    step.observe,
                    step.describe,
                )));
            }
        };
        self.take();
        self.state = State::Acting;
        if self.transcript.has_our_traffic { Ok(timeout) } else { Err(Failure::unavailable("the answer is on record")) }
    }

    async fn end(&mut self, step: &Step<'_>, result: &mut Result<Report, Failure>) {
        if std::mem::take(&mut self.state) != State::Acting {
            return;
        }
        while !self.transcript.has_our_traffic && matches!(self.peek(), Some(Entry::Dial { .. })) {
            self.take();
        }
        if !matches!(self.peek(), Some(Entry::Answer(_))) {
            self.diverge("the end of the action");
        }
        if let Some(divergence) = &self.divergence {
            *result = Err(divergence.clone());
        } else if let Some(Entry::Answer(answer)) = self.take() {
            if !self.transcript.has_our_traffic {
                let touched;
                (*result, touched) = answer.into_result().await;
                step.touched.set(touched);
                // No page has been asked whether it was a password.
                if let (Some(text), Ok(Report { input_is_plain: false, .. })) = (step.fields.typed_text(), result) {
                    step.secrets.add_untyped(text);
                }
            } else if let Ok(report) = result {
                report.downloads = answer.downloads().await;
                report.data.extend(answer.request_details());
            }
        }
    }

    fn leave(&mut self) {
        if std::mem::replace(&mut self.state, State::Left) != State::Left {
            while self.take().is_some_and(|entry| !matches!(entry, Entry::Close {})) {}
        }
    }
}

impl Drop for ReplayTransport {
    fn drop(&mut self) {
        self.transcript.tasks().insert(self.task.clone(), std::mem::take(&mut self.lines));
    }
}

/// The first release left the token in an address that has no scheme, or stands inside a text.
fn as_kept_today(recorded: &Data) -> Value {
    let mut request = json!(recorded);
    if let Some(Value::String(url)) = request.get_mut("url") {
        redact_typed_url(url);
    }
    redact_credentials(&mut request);
    request
}

/// An MCP client has to spell out the `observe` that a recorded request had by default.
fn without_default(mut request: Value) -> Value {
    if let Some(fields) = request.as_object_mut() {
        fields.retain(|name, value| name != "observe" || value != "page");
    }
    request
}

/// A string that had a secret taken out stands for any.
fn agrees(recorded: &Value, came: &Value) -> bool {
    match (recorded, came) {
        (Value::String(text), _) if text.contains(REDACTED) => true,
        (Value::Array(recorded), Value::Array(came)) => {
            recorded.len() == came.len() && recorded.iter().zip(came).all(|(recorded, came)| agrees(recorded, came))
        }
        (Value::Object(recorded), Value::Object(came)) => {
            recorded.len() == came.len()
                && recorded.iter().all(|(name, field)| came.get(name).is_some_and(|came| agrees(field, came)))
        }
        // Reading a fraction back can change its last digit.
        (Value::Number(recorded), Value::Number(came)) => {
            recorded.as_f64().zip(came.as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-6)
        }
        _ => recorded == came,
    }
}

fn describe_action(request: &Data, observe: bool, describe: bool) -> String {
    let (observed, logged) =
        (if observe { "" } else { " without a snapshot" }, if describe { " with --evidence" } else { "" });
    format!("the action {}{observed}{logged}", quote(&json!(request)))
}

fn describe_command(command: &Outgoing) -> String {
    format!("the command {} {}", command.method, quote(&command.params))
}

fn quote(value: &Value) -> String {
    value.to_string().chars().take(QUOTED_CHARACTERS).collect()
}
