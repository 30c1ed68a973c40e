//! A call's side: find or start the daemon, and send the request once.

use std::{io, time::Duration};

use tokio::time::{Instant, sleep, timeout};

use super::{
    detach,
    files::{DaemonFiles, DaemonInfo},
    fingerprint::DaemonSettings,
    framing::{Connection, DaemonRequest},
    guards::Guards,
};
use crate::{
    actions::{Action, Request, decode},
    assemble,
    cli::flags::Parsed,
    config::Config,
    contract::{Code, Failure, Outcome},
    source,
};

/// The executor answers a little after an action's deadline, when it has taken its evidence.
const GRACE: Duration = Duration::from_secs(5);
/// Giving back a cloud browser is not cut short at the deadline.
const CLOSING_GRACE: Duration = Duration::from_secs(20);
/// An action's deadline may be shorter than it takes to start a daemon.
const MIN_CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(3);
const STOP_TIMEOUT: Duration = Duration::from_secs(60);

/// Which running daemon will do. Any other is replaced.
#[derive(Clone, Copy)]
pub enum Sharing<'a> {
    SameSettings(&'a Parsed),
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
pub async fn exchange(json: &[u8], config: &Config, sharing: Sharing<'_>) -> Answer {
    let request = match decode::request(json) {
        Ok(request) => request,
        Err(refusal) => return (*refusal).into(),
    };
    let answer = match connect(&request, config, sharing).await {
        Ok(Some((connection, allowed))) => act(connection, json, &request, allowed).await,
        Ok(None) => return without_browser(request, config).await.into(),
        Err(failure) => Err(failure),
    };
    answer.unwrap_or_else(|failure| Outcome::from(failure).answering(&request).into())
}

/// A daemon that waits for its request, and the time left for the action. `None` if no backend is configured.
async fn connect(
    request: &Request,
    config: &Config,
    sharing: Sharing<'_>,
) -> Result<Option<(Connection, Duration)>, Failure> {
    let started = Instant::now();
    let allowed = request.timeout.unwrap_or(config.limits.timeout);
    let Ok(home) = assemble::home(config) else { return Ok(None) };
    let files = DaemonFiles::new(&home, config.daemon.name_or_default());
    let local = &config.browser.local;
    let remembered = source::local::cdp_url(local, &home).ok().flatten().filter(|_| local.cdp_url.is_none());
    let remembered = remembered.as_ref().map(|named| &named.url);
    let (guards, parsed) = match sharing {
        Sharing::SameSettings(parsed) => (Guards::default(), parsed),
        Sharing::FurtherSettings => (
            Guards::read(&files).map_err(|why| Failure::unavailable(files.explain(why)))?,
            &Parsed::without_command().map_err(|why| Failure::unavailable(why.kind().to_string()))?,
        ),
    };
    let wanted = DaemonSettings::of(parsed, remembered, &guards.settings);
    guards.admit(&wanted.given, &config.limits)?;
    let found = timeout(allowed.max(MIN_CONNECT_TIMEOUT), find_or_start(&files, &wanted, config, sharing)).await;
    let connection = found.map_err(|_| Failure::unavailable(is_silent(&files)))?;
    let connection = connection.map_err(|why| Failure::unavailable(files.explain(why)))?;
    // A short wait is not held against the action. After a long one, the call still ends near its deadline.
    let left = allowed.saturating_sub(started.elapsed().saturating_sub(MIN_CONNECT_TIMEOUT));
    Ok(connection.map(|connection| (connection, left)))
}

async fn find_or_start(
    files: &DaemonFiles,
    wanted: &DaemonSettings,
    config: &Config,
    sharing: Sharing<'_>,
) -> io::Result<Option<Connection>> {
    let will_do = |info: &DaemonInfo| match sharing {
        Sharing::SameSettings(_) => info.fingerprint == wanted.fingerprint,
        Sharing::FurtherSettings => wanted.fingerprint.iter().all(|setting| info.fingerprint.contains(setting)),
    };
    let mut backoff = Backoff::default();
    loop {
        let running = match handshake(files).await {
            Ok(Some((connection, info))) if will_do(&info) => return Ok(Some(connection)),
            running => running,
        };
        if !is_configured(config) {
            return Ok(None);
        }
        if let Some((mut connection, _)) = running? {
            let _ = connection.send_request(&DaemonRequest::Retire).await;
        } else if let Some(_start_lock) = files.try_start_lock()?
            && !files.is_locked()
        {
            Guards::keep(files, &wanted.given, &config.limits)?;
            detach::start(files, wanted, config).await?;
            continue;
        }
        backoff.wait().await;
    }
}

async fn handshake(files: &DaemonFiles) -> io::Result<Option<(Connection, DaemonInfo)>> {
    let Some(info) = files.info()? else { return Ok(None) };
    let tokens = async {
        let mut connection = Connection::connect(&info.address).await?;
        connection.send(info.client_token.as_bytes()).await?;
        connection.expect(&info.server_token).await.map(|()| connection)
    };
    let connection = timeout(HANDSHAKE_TIMEOUT, tokens).await.ok().and_then(Result::ok);
    Ok(connection.map(|connection| (connection, info)))
}

fn is_configured(config: &Config) -> bool {
    let backend = |shared| source::choose::source(&config.browser, shared);
    config.replay.is_some() || assemble::source_config(config).and_then(backend).is_ok()
}

/// There is nothing to keep, so this process answers: with the reason, or for a kind that needs no browser.
async fn without_browser(request: Request, config: &Config) -> Outcome {
    let executor = assemble::executor(&Config { record: None, ..config.clone() });
    let outcome = executor.submit(request).await;
    executor.shutdown().await;
    outcome
}

async fn act(mut connection: Connection, json: &[u8], request: &Request, allowed: Duration) -> Result<Answer, Failure> {
    let grace = if matches!(request.action, Ok(Action::Close)) { CLOSING_GRACE } else { GRACE };
    let answer = async {
        connection
            .send_request(&DaemonRequest::Act { timeout_ms: allowed.as_millis().try_into().unwrap_or(u64::MAX) })
            .await?;
        connection.send(json).await?;
        connection.receive().await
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
pub async fn stop(files: &DaemonFiles) -> Result<bool, String> {
    let was_running = files.is_locked();
    let stopping = async {
        let mut backoff = Backoff::default();
        // Until one has been told; a successor that a call starts after that is left alone.
        let mut told = None;
        while files.is_locked() && (told.is_none() || files.pid().is_none_or(|pid| Some(pid) == told)) {
            if told.is_none()
                && let Some((mut connection, info)) = handshake(files).await?
            {
                told = connection.send_request(&DaemonRequest::Stop).await.ok().map(|()| info.pid);
            }
            backoff.wait().await;
        }
        if files.info()?.is_some()
            && let Some(_start_lock) = files.try_start_lock()?
            && !files.is_locked()
        {
            files.clear();
        }
        io::Result::Ok(was_running)
    };
    timeout(STOP_TIMEOUT, stopping).await.map_err(|_| is_silent(files))?.map_err(|why| files.explain(why))
}

fn is_silent(files: &DaemonFiles) -> String {
    let process = files.pid().map(|pid| format!(" (process {pid})")).unwrap_or_default();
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
