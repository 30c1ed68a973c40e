//! Runs a helper in an engine process, carries its actions to the executor, and ends it at its limits.
//!
//! A thread would not do: QuickJS cannot be interrupted inside many of its built-in functions, and only a
//! process can be killed.

use std::time::Duration;

use futures_util::StreamExt;
use serde_json::Value;
use tokio::{
    io::AsyncWriteExt,
    process::{Child, ChildStdin, ChildStdout},
    time::{Instant, timeout_at},
};
use tokio_util::codec::{FramedRead, LinesCodec};

use super::{
    Host, WorkspacePath,
    engine::{self, Declaration, Job, MAX_COMPUTE, Message},
};
use crate::{
    actions::{self, decode},
    child,
    contract::{Code, Data, Failure, Outcome},
};

const MAX_ACTIONS: usize = 500;
/// For a top level, which only declares.
const MAX_LOAD: Duration = Duration::from_secs(1);
/// The engine stops itself where it can, and then knows the line. This much later it is killed.
const GRACE: Duration = Duration::from_secs(3);

/// Runs the file's top level, which cannot reach the page.
pub async fn load(place: &WorkspacePath, source: &str) -> Result<Declaration, Failure> {
    let mut engine = Engine::start(place, source, None, MAX_LOAD, Instant::now() + MAX_LOAD + 2 * GRACE).await?;
    match engine.receive().await? {
        Message::Declared(declaration) => Ok(declaration),
        _ => Err(engine.crashed()),
    }
}

/// Returns `value` and `logs`. Dropping the future kills the engine.
pub async fn run(
    place: &WorkspacePath,
    source: &str,
    args: &Value,
    timeout: Duration,
    host: &mut dyn Host,
) -> Result<Data, Failure> {
    let args = if args.is_null() { Data::new().into() } else { args.clone() };
    let mut engine = Engine::start(place, source, Some(args), MAX_COMPUTE, Instant::now() + timeout).await?;
    let value = engine.converse(host).await;
    let logs = (!engine.logs.is_empty()).then(|| ("logs".to_owned(), engine.logs.into()));
    match value {
        Ok(value) => Ok([("value".to_owned(), value)].into_iter().chain(logs).collect()),
        Err(mut failure) => {
            failure.data.extend(logs);
            Err(failure)
        }
    }
}

struct Engine {
    _process: Child,
    input: ChildStdin,
    output: FramedRead<ChildStdout, LinesCodec>,
    file: String,
    deadline: Instant,
    /// How much longer the engine may keep us waiting, over all its turns.
    compute_left: Duration,
    logs: Vec<String>,
}

impl Engine {
    async fn start(
        place: &WorkspacePath,
        source: &str,
        args: Option<Value>,
        compute: Duration,
        deadline: Instant,
    ) -> Result<Self, Failure> {
        let mut process = child::spawn(&["workspace", "engine"])
            .map_err(|why| Failure::new(Code::HelperFailed, format!("cannot start the helper engine: {why}")))?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let output = FramedRead::new(output, LinesCodec::new_with_max_length(engine::MAX_MESSAGE_BYTES));
        let (file, compute_left) = (place.to_string(), compute + GRACE);
        let kinds = actions::kinds().iter().map(|kind| kind.name.to_owned()).collect();
        let job = Job { file: file.clone(), source: source.to_owned(), kinds, args, compute };
        let mut engine = Self { _process: process, input, output, file, deadline, compute_left, logs: Vec::new() };
        engine.send(serde_json::json!(job).to_string()).await?;
        Ok(engine)
    }

    async fn converse(&mut self, host: &mut dyn Host) -> Result<Value, Failure> {
        let mut actions = 0;
        loop {
            let (request, line) = match self.receive().await? {
                Message::Act { request, line } => (request, line),
                Message::Returned(json) => {
                    let unusable =
                        |why| self.failure(Code::HelperFailed, None, &format!("its value is unusable: {why}"));
                    return serde_json::from_str(&json).map_err(unusable);
                }
                _ => return Err(self.crashed()),
            };
            actions += 1;
            if actions > MAX_ACTIONS {
                let message =
                    format!("stopped after {MAX_ACTIONS} actions; split the work, or use wait in place of polling");
                return Err(self.failure(Code::HelperFailed, line, &message));
            }
            let outcome = match decode::request(request.as_bytes()) {
                Ok(request) => host.act(request).await,
                Err(outcome) => *outcome,
            };
            self.answer(&outcome, line).await?;
        }
    }

    async fn answer(&mut self, outcome: &Outcome, line: Option<u32>) -> Result<(), Failure> {
        match outcome.code {
            // Not the helper's to catch: its retries would reconnect, or start paid browsers, in a loop.
            Some(code @ (Code::BackendUnavailable | Code::ProviderFailed)) => {
                Err(self.failure(code, line, &outcome.message))
            }
            _ if Instant::now() >= self.deadline => Err(self.timed_out(line)),
            _ => self.send(outcome.to_json()).await,
        }
    }

    async fn send(&mut self, json: String) -> Result<(), Failure> {
        match timeout_at(self.deadline, self.input.write_all((json + "\n").as_bytes())).await {
            Ok(written) => written.map_err(|_| self.crashed()),
            Err(_) => Err(self.timed_out(None)),
        }
    }

    async fn receive(&mut self) -> Result<Message, Failure> {
        loop {
            let began = Instant::now();
            let next = timeout_at(self.deadline.min(began + self.compute_left), self.output.next()).await;
            self.compute_left = self.compute_left.saturating_sub(began.elapsed());
            let line = match next {
                Ok(line) => line.and_then(Result::ok).unwrap_or_default(),
                Err(_) if self.compute_left.is_zero() => {
                    return Err(self.failure(Code::HelperFailed, None, engine::BUSY));
                }
                Err(_) => return Err(self.timed_out(None)),
            };
            match serde_json::from_str(&line).map_err(|_| self.crashed())? {
                Message::Log(text) => self.logs.push(text),
                Message::Failed(fault) => {
                    let mut failure = self.failure(fault.code, fault.line, &fault.message);
                    failure.data.extend(fault.cause.map(|cause| ("cause".to_owned(), serde_json::json!(cause))));
                    return Err(failure);
                }
                message => return Ok(message),
            }
        }
    }

    fn failure(&self, code: Code, line: Option<u32>, message: &str) -> Failure {
        let at = line.map(|line| format!(":{line}")).unwrap_or_default();
        self.locate(Failure::new(code, format!("{}{at}: {message}", self.file)), line)
    }

    fn timed_out(&self, line: Option<u32>) -> Failure {
        self.locate(Failure::timeout(), line)
    }

    fn crashed(&self) -> Failure {
        self.failure(Code::HelperFailed, None, "the engine ended without an answer; use less memory and recursion")
    }

    fn locate(&self, failure: Failure, line: Option<u32>) -> Failure {
        line.into_iter().fold(failure.with("file", &*self.file), |failure, line| failure.with("line", line))
    }
}
