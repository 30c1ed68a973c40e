//! A call's side: find or start the daemon, and send the request once.

use std::{io, time::Duration};

use tokio::time::{Instant, sleep, timeout};

use super::{
    detach,
    given::Given,
    post::{Card, Post},
    wire::{Line, Order},
};
use crate::{
    actions::{Action, Request, decode},
    assemble,
    contract::{Code, Failure, Outcome},
    settings::Settings,
    source,
};

/// The executor answers a little after an action's deadline, when it has taken its evidence.
const GRACE: Duration = Duration::from_secs(5);
/// Giving back a cloud browser is not cut short at the deadline.
const CLOSING_GRACE: Duration = Duration::from_secs(20);
/// An action's deadline may be shorter than it takes to start a daemon.
const SHORTEST_REACH: Duration = Duration::from_secs(5);
const GREETING_TIMEOUT: Duration = Duration::from_secs(3);
const STOP_TIMEOUT: Duration = Duration::from_secs(60);

/// Which running daemon will do. Any other is replaced.
#[derive(Clone, Copy)]
pub enum Sharing {
    SameSettings,
    /// Also one that was given further settings, so that a person need not repeat them with every command.
    FurtherSettings,
}

/// A result as the daemon wrote it.
pub struct Answer {
    pub line: String,
    pub exit_code: u8,
}

impl Answer {
    pub fn outcome(&self) -> Outcome {
        serde_json::from_str(&self.line).unwrap_or_else(|why| {
            Failure::new(Code::TooLarge, format!("the result cannot be read: {why}")).may_have_acted().into()
        })
    }
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        Self { line: outcome.to_json(), exit_code: outcome.exit_code() }
    }
}

/// Exactly one result, in bounded time.
pub async fn exchange(json: &[u8], settings: &Settings, sharing: Sharing) -> Answer {
    let request = match decode::request(json) {
        Ok(request) => request,
        Err(refusal) => return (*refusal).into(),
    };
    let answer = match reach(&request, settings, sharing).await {
        Ok(Some((line, allowed))) => act(line, json, &request, allowed).await,
        Ok(None) => return without_browser(request, settings).await.into(),
        Err(failure) => Err(failure),
    };
    answer.unwrap_or_else(|failure| Outcome::from(failure).answering(&request).into())
}

/// A daemon that waits for its order, and the time left for the action. `None` if no backend is configured.
async fn reach(request: &Request, settings: &Settings, sharing: Sharing) -> Result<Option<(Line, Duration)>, Failure> {
    let started = Instant::now();
    let allowed = request.timeout.unwrap_or(Duration::from_millis(settings.timeout_ms));
    let Ok(home) = assemble::home(settings) else { return Ok(None) };
    let post = Post::new(&home, settings.daemon.name());
    let remembered = settings.local.named(&home).ok().flatten().filter(|_| settings.local.named_by_setting().is_none());
    let given = Given::read(remembered.as_ref().map(|named| &named.url)).map_err(Failure::unavailable)?;
    let found = timeout(allowed.max(SHORTEST_REACH), find_or_start(&post, &given, settings, sharing)).await;
    let line = found.map_err(|_| Failure::unavailable(is_silent(&post)))?;
    let line = line.map_err(|why| Failure::unavailable(post.explain(why)))?;
    // A short wait is not held against the action. After a long one, the call still ends near its deadline.
    let left = allowed.saturating_sub(started.elapsed().saturating_sub(SHORTEST_REACH));
    Ok(line.map(|line| (line, left)))
}

async fn find_or_start(post: &Post, given: &Given, settings: &Settings, sharing: Sharing) -> io::Result<Option<Line>> {
    let will_do = |card: &Card| match sharing {
        Sharing::SameSettings => card.fingerprint == given.fingerprint,
        Sharing::FurtherSettings => given.fingerprint.iter().all(|setting| card.fingerprint.contains(setting)),
    };
    let mut backoff = Backoff::default();
    loop {
        let running = match greet(post).await {
            Ok(Some((line, card))) if will_do(&card) => return Ok(Some(line)),
            running => running,
        };
        if !is_configured(settings) {
            return Ok(None);
        }
        if let Some((mut line, _)) = running? {
            let _ = line.order(&Order::Retire).await;
        } else if let Some(_turn) = post.take_turn()?
            && !post.is_held()
        {
            detach::start(post, given, settings).await?;
            continue;
        }
        backoff.wait().await;
    }
}

async fn greet(post: &Post) -> io::Result<Option<(Line, Card)>> {
    let Some(card) = post.card()? else { return Ok(None) };
    let greeting = async {
        let mut line = Line::connect(&card.address).await?;
        line.send(card.greeting.as_bytes()).await?;
        line.expect(&card.reply).await.map(|()| line)
    };
    let line = timeout(GREETING_TIMEOUT, greeting).await.ok().and_then(Result::ok);
    Ok(line.map(|line| (line, card)))
}

fn is_configured(settings: &Settings) -> bool {
    let backend = |config| source::choose::source(&settings.backend, &settings.local, config);
    settings.replay.is_some() || assemble::config(settings).and_then(backend).is_ok()
}

/// There is nothing to keep, so this process answers: with the reason, or for a kind that needs no browser.
async fn without_browser(request: Request, settings: &Settings) -> Outcome {
    let executor = assemble::executor(&Settings { record: None, ..settings.clone() });
    let outcome = executor.submit(request).await;
    executor.shutdown().await;
    outcome
}

async fn act(mut line: Line, json: &[u8], request: &Request, allowed: Duration) -> Result<Answer, Failure> {
    let grace = if matches!(request.action, Ok(Action::Close)) { CLOSING_GRACE } else { GRACE };
    let answer = async {
        line.order(&Order::Act { timeout_ms: allowed.as_millis().try_into().unwrap_or(u64::MAX) }).await?;
        line.send(json).await?;
        line.receive().await
    };
    let answer = timeout(allowed + grace, answer).await.map_err(|_| Failure::timeout().may_have_acted())?;
    match answer.as_deref() {
        Ok([exit_code, line @ ..]) => Ok(Answer { line: String::from_utf8_lossy(line).into(), exit_code: *exit_code }),
        _ => Err(Failure::unavailable(
            "the daemon ended during this action; navigate again, and check whether it took effect before repeating it",
        )
        .may_have_acted()),
    }
}

/// Whether a daemon was running. A dead one's files are cleared.
pub async fn stop(post: &Post) -> Result<bool, String> {
    let was_running = post.is_held();
    let stopping = async {
        let mut backoff = Backoff::default();
        // Until one has been told; a successor that a call starts after that is left alone.
        let mut told = None;
        while post.is_held() && (told.is_none() || post.pid().is_none_or(|pid| Some(pid) == told)) {
            if told.is_none()
                && let Some((mut line, card)) = greet(post).await?
            {
                told = line.order(&Order::Stop).await.ok().map(|()| card.pid);
            }
            backoff.wait().await;
        }
        if post.card()?.is_some()
            && let Some(_turn) = post.take_turn()?
            && !post.is_held()
        {
            post.clear();
        }
        io::Result::Ok(was_running)
    };
    timeout(STOP_TIMEOUT, stopping).await.map_err(|_| is_silent(post))?.map_err(|why| post.explain(why))
}

fn is_silent(post: &Post) -> String {
    let process = post.pid().map(|pid| format!(" (process {pid})")).unwrap_or_default();
    format!("the daemon{process} is not taking calls; try again, and end that process if it stays so")
}

/// A lock cannot be awaited, so it is polled.
#[derive(Default)]
struct Backoff(Duration);

impl Backoff {
    async fn wait(&mut self) {
        self.0 = (self.0 * 2).clamp(Duration::from_millis(1), Duration::from_millis(50));
        sleep(self.0).await;
    }
}
