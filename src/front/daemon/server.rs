//! The daemon: one executor, serving calls until it is stopped, replaced or idle.

use std::{io, pin::pin, sync::Arc, time::Duration};

use tokio::{
    task::JoinSet,
    time::{Instant, interval, sleep, sleep_until, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{
    detach,
    post::{Card, Post},
    wire::{Address, Line, Listener, Order},
};
use crate::{
    actions::{Request, decode},
    assemble,
    executor::Executor,
    front,
    settings::Settings,
};

/// For a caller to say or take what it has to. One that is suspended must not keep the daemon alive.
const CALLER_TIMEOUT: Duration = Duration::from_secs(30);
/// For the last results to leave, once every action has ended.
const PARTING: Duration = Duration::from_secs(2);
const CARD_CHECK: Duration = Duration::from_secs(2);
const AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(50);

struct Daemon {
    card: Card,
    executor: Executor,
    retire: CancellationToken,
    stop: CancellationToken,
}

pub async fn serve(post: &Post, fingerprint: Vec<String>, settings: &Settings) -> Result<(), String> {
    detach::leave_session();
    let mut signal = pin!(front::termination());
    let Some(_lock) = post.hold().map_err(|why| why.to_string())? else { return Ok(()) };
    let (listener, address) = Listener::bind(&post.socket()).await.map_err(|why| why.to_string())?;
    let (card, executor) = (Card::new(address, fingerprint), assemble::executor(settings));
    let daemon = Arc::new(Daemon { card, executor, retire: CancellationToken::new(), stop: CancellationToken::new() });
    post.publish(&daemon.card).map_err(|why| why.to_string())?;
    // The call that started us may have gone; others can still come.
    let _ = front::print("listening");

    let idle = Duration::from_millis(settings.daemon.daemon_idle_ms.into());
    let mut calls = JoinSet::new();
    tokio::select! {
        () = daemon.listen(listener, post, idle, &mut calls) => {}
        () = daemon.stop.cancelled() => {}
        () = &mut signal => {}
    }
    daemon.executor.shutdown().await;
    let _ = timeout(PARTING, calls.join_all()).await;
    // If the folder was deleted, what is there now belongs to a successor.
    if daemon.is_published(post) {
        post.clear();
    }
    Ok(())
}

impl Daemon {
    /// Returns when no action is running and no more should start.
    async fn listen(self: &Arc<Self>, listener: Listener, post: &Post, idle: Duration, calls: &mut JoinSet<bool>) {
        let mut last_call = Instant::now();
        let mut card_check = interval(CARD_CHECK);
        while !(self.retire.is_cancelled() && calls.is_empty()) {
            tokio::select! {
                line = listener.accept() => match line {
                    Ok(line) => drop(calls.spawn(self.clone().attend(line))),
                    Err(_) => sleep(AFTER_FAILED_ACCEPT).await,
                },
                Some(ended) = calls.join_next() => {
                    if ended.unwrap_or(true) {
                        last_call = Instant::now();
                    }
                }
                () = sleep_until(last_call + idle), if calls.is_empty() => return,
                // Without its card or socket, no call can reach this daemon again.
                _ = card_check.tick() => {
                    let has_lost_socket = matches!(&self.card.address, Address::Socket(path) if !path.exists());
                    if has_lost_socket || !self.is_published(post) {
                        self.retire.cancel();
                    }
                }
            }
        }
    }

    fn is_published(&self, post: &Post) -> bool {
        post.card().ok().flatten().is_some_and(|card| card.greeting == self.card.greeting)
    }

    /// Whether the call was for an action.
    async fn attend(self: Arc<Self>, mut line: Line) -> bool {
        let Ok(Ok(Some(request))) = timeout(CALLER_TIMEOUT, self.take_order(&mut line)).await else { return false };
        let outcome = tokio::select! {
            outcome = self.executor.submit(request) => outcome,
            () = line.closed() => return true,
        };
        // The cause may be mended, such as a missing folder, so the next call starts afresh.
        if self.executor.unavailable().is_some() {
            self.retire.cancel();
        }
        let answer = [&[outcome.exit_code()], outcome.to_json().as_bytes()].concat();
        let _ = timeout(CALLER_TIMEOUT, line.send(&answer)).await;
        true
    }

    async fn take_order(&self, line: &mut Line) -> io::Result<Option<Request>> {
        line.expect(&self.card.greeting).await?;
        line.send(self.card.reply.as_bytes()).await?;
        match serde_json::from_slice(&line.receive().await?)? {
            Order::Retire => self.retire.cancel(),
            Order::Stop => self.stop.cancel(),
            Order::Act { timeout_ms } => {
                // The caller is this same program, and has decoded it already.
                let request = decode::request(&line.receive().await?).map_err(|_| io::ErrorKind::InvalidData)?;
                return Ok(Some(Request { timeout: Some(Duration::from_millis(timeout_ms)), ..request }));
            }
        }
        Ok(None)
    }
}
