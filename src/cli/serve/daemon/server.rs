//! The daemon: one executor, serving calls until it is stopped, replaced or idle.

use std::{io, pin::pin, sync::Arc, time::Duration};

use tokio::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{
    detach,
    files::{DaemonFiles, DaemonInfo},
    framing::{Address, Connection, DaemonRequest, Listener},
};
use crate::{
    actions::{Request, decode},
    assemble,
    cli::{print, serve::desk, termination},
    config::Config,
    executor::Executor,
    storage,
};

/// For a caller to say or take what it has to. One that is suspended must not keep the daemon alive.
const CALLER_TIMEOUT: Duration = Duration::from_secs(30);
/// For the last results to leave, once every action has ended.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(2);
const FILE_CHECK_INTERVAL: Duration = Duration::from_secs(2);
const AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(50);

struct Daemon {
    info: DaemonInfo,
    executor: Executor,
    retire: CancellationToken,
    stop: CancellationToken,
}

pub async fn serve(files: &DaemonFiles, fingerprint: Vec<String>, config: &Config) -> Result<(), String> {
    detach::leave_session();
    let mut signal = pin!(termination());
    let Some(_lock) = files.try_daemon_lock().map_err(|why| why.to_string())? else { return Ok(()) };
    let (listener, address) = Listener::bind(&files.socket()).await.map_err(|why| why.to_string())?;
    let (info, executor) =
        (DaemonInfo::new(address, fingerprint), assemble::lasting_executor(config, files.ref_counts()));
    let _desk = desk::open(&executor, config).await;
    let daemon = Arc::new(Daemon { info, executor, retire: CancellationToken::new(), stop: CancellationToken::new() });
    files.publish(&daemon.info).map_err(|why| why.to_string())?;
    // The call that started us may have gone; others can still come.
    let _ = print("listening");

    let idle = config.daemon.idle;
    let file_check = tokio::spawn(daemon.clone().retire_when_unreachable(files.clone()));
    let mut calls = JoinSet::new();
    tokio::select! {
        () = daemon.listen(listener, idle, &mut calls) => {}
        () = daemon.stop.cancelled() => {}
        () = &mut signal => {}
    }
    file_check.abort();
    daemon.executor.shutdown().await;
    let _ = timeout(DRAIN_TIMEOUT, calls.join_all()).await;
    // If the folder was deleted, what is there now belongs to a successor.
    if daemon.is_published(files) {
        files.clear();
    }
    Ok(())
}

impl Daemon {
    /// Returns when no action is running and no more should start.
    async fn listen(self: &Arc<Self>, listener: Listener, idle: Duration, calls: &mut JoinSet<bool>) {
        let mut last_call = Instant::now();
        while !(self.retire.is_cancelled() && calls.is_empty()) {
            tokio::select! {
                connection = listener.accept() => match connection {
                    Ok(connection) => drop(calls.spawn(self.clone().handle(connection))),
                    Err(_) => sleep(AFTER_FAILED_ACCEPT).await,
                },
                Some(ended) = calls.join_next() => {
                    if ended.unwrap_or(true) {
                        last_call = Instant::now();
                    }
                }
                () = sleep_until(last_call + idle), if calls.is_empty() => {
                    if !self.executor.desk().is_with_person() {
                        return;
                    }
                    last_call = Instant::now();
                }
                () = self.retire.cancelled(), if calls.is_empty() => return,
            }
        }
    }

    /// Without its info file or socket, no call can reach this daemon again.
    async fn retire_when_unreachable(self: Arc<Self>, files: DaemonFiles) {
        loop {
            sleep(FILE_CHECK_INTERVAL).await;
            let (daemon, files) = (self.clone(), files.clone());
            let is_reachable = move || {
                let has_lost_socket = matches!(&daemon.info.address, Address::Socket(path) if !path.exists());
                !has_lost_socket && daemon.is_published(&files)
            };
            if !storage::unblock(is_reachable).await {
                return self.retire.cancel();
            }
        }
    }

    fn is_published(&self, files: &DaemonFiles) -> bool {
        files.info().ok().flatten().is_some_and(|info| info.client_token == self.info.client_token)
    }

    /// Whether the call was for an action.
    async fn handle(self: Arc<Self>, mut connection: Connection) -> bool {
        let Ok(Ok(Some(request))) = timeout(CALLER_TIMEOUT, self.read_request(&mut connection)).await else {
            return false;
        };
        let outcome = tokio::select! {
            outcome = self.executor.submit(request) => outcome,
            () = connection.closed() => return true,
        };
        // The cause may be mended, such as a missing folder, so the next call starts afresh.
        if self.executor.unavailable().is_some() {
            self.retire.cancel();
        }
        let answer = [&[outcome.exit_code()], outcome.to_json().as_bytes()].concat();
        let _ = timeout(CALLER_TIMEOUT, connection.send(&answer)).await;
        true
    }

    async fn read_request(&self, connection: &mut Connection) -> io::Result<Option<Request>> {
        connection.expect(&self.info.client_token).await?;
        connection.send(self.info.server_token.as_bytes()).await?;
        match serde_json::from_slice(&connection.receive().await?)? {
            DaemonRequest::Retire => self.retire.cancel(),
            DaemonRequest::Stop => self.stop.cancel(),
            DaemonRequest::Act { timeout_ms } => {
                // The caller is this same program, and has decoded it already.
                let request = decode::request(&connection.receive().await?).map_err(|_| io::ErrorKind::InvalidData)?;
                return Ok(Some(Request { timeout: Some(Duration::from_millis(timeout_ms)), ..request }));
            }
        }
        Ok(None)
    }
}
