//! The transport to a real browser.

use std::{
    collections::VecDeque,
    future::poll_fn,
    sync::Arc,
    task::{Context, Poll, Waker, ready},
    time::Duration,
};

use async_trait::async_trait;
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::{self, Message};

use super::{Incoming, Outgoing, Transport, Wanted};
use crate::{
    contract::Failure,
    json::without_lone_surrogates,
    net::endpoint::{Dial, Socket},
    session::Step,
};

pub struct SocketTransport {
    browser: Arc<dyn Dial>,
    socket: Option<Socket>,
    outbox: VecDeque<String>,
    epoch: Instant,
    now: Duration,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    id: Option<u64>,
    #[serde(default, rename = "sessionId")]
    session: String,
    #[serde(borrow)]
    result: Option<&'a RawValue>,
    #[serde(default)]
    error: Value,
}

impl SocketTransport {
    pub fn new(browser: Arc<dyn Dial>) -> Self {
        Self { browser, socket: None, outbox: VecDeque::new(), epoch: Instant::now(), now: Duration::ZERO }
    }

    fn tick(&mut self) {
        self.now = Duration::from_millis(self.epoch.elapsed().as_millis() as u64);
    }

    /// Reads while it writes, so that neither side can be stuck behind the other's full buffer.
    fn poll_incoming(&mut self, context: &mut Context<'_>, wanted: Wanted<'_>) -> Poll<Incoming> {
        let Some(socket) = &mut self.socket else { return Poll::Ready(Incoming::Lost) };
        if !matches!(poll_write(socket, &mut self.outbox, context), Poll::Ready(Err(_))) {
            while let Some(Ok(message)) = ready!(socket.poll_next_unpin(context)) {
                if let Some(incoming) = message.to_text().ok().and_then(|text| understand(text, wanted)) {
                    return Poll::Ready(incoming);
                }
            }
        }
        self.socket = None;
        Poll::Ready(Incoming::Lost)
    }
}

#[async_trait]
impl Transport for SocketTransport {
    fn now(&self) -> Duration {
        self.now
    }

    async fn dial(&mut self) -> Result<(), Failure> {
        self.socket = None;
        self.outbox.clear();
        self.socket = Some(self.browser.dial().await?);
        self.tick();
        Ok(())
    }

    fn send(&mut self, command: Outgoing) {
        self.outbox.push_back(json!(command).to_string());
        // A popup's dialog is heard of only if this comes first, so it does not wait while the scripts are encoded.
        if let Some(socket) = self.socket.as_mut().filter(|_| command.method == "Page.enable") {
            // The next poll meets any error again.
            let _ = poll_write(socket, &mut self.outbox, &mut Context::from_waker(Waker::noop()));
        }
    }

    async fn next(&mut self, until: Option<Duration>, wanted: Wanted<'_>) -> Incoming {
        let alarm = sleep_until(self.epoch + until.unwrap_or_default());
        let incoming = tokio::select! {
            biased;
            incoming = poll_fn(|context| self.poll_incoming(context, wanted)) => incoming,
            () = alarm, if until.is_some() => Incoming::Silence,
        };
        self.tick();
        incoming
    }

    async fn begin(&mut self, step: &Step<'_>) -> Result<Duration, Failure> {
        self.tick();
        Ok(Duration::from_millis(step.timeout.as_millis() as u64))
    }
}

fn poll_write(
    socket: &mut Socket,
    outbox: &mut VecDeque<String>,
    context: &mut Context<'_>,
) -> Poll<tungstenite::Result<()>> {
    while !outbox.is_empty() {
        ready!(socket.poll_ready_unpin(context))?;
        socket.start_send_unpin(Message::text(outbox.pop_front().unwrap_or_default()))?;
    }
    socket.poll_flush_unpin(context)
}

fn understand(text: &str, wanted: Wanted<'_>) -> Option<Incoming> {
    let text = without_lone_surrogates(text);
    let Envelope { id, session, result, error } = serde_json::from_str(&text).ok()?;
    match (id, result) {
        (None, _) => serde_json::from_str(&text).ok().filter(wanted).map(|event| Incoming::Event { session, event }),
        (Some(0), _) => None,
        (Some(id), Some(result)) => Some(match serde_json::from_str(result.get()) {
            Ok(result) => Incoming::Reply { id, result },
            Err(why) => Incoming::Error { id, message: format!("the reply cannot be read: {why}") },
        }),
        (Some(id), None) => {
            let parts: Vec<_> = ["message", "data"].iter().filter_map(|part| error[part].as_str()).collect();
            Some(Incoming::Error { id, message: parts.join(": ") })
        }
    }
}
