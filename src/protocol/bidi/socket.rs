//! The BiDi socket. One task owns it, and every subscriber hears all that comes in, in order.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio_tungstenite::tungstenite::Message;

use super::commands::Command;
use crate::{call, json::without_lone_surrogates, net::endpoint::Socket};

/// Ends when the socket does.
pub type Subscription = UnboundedReceiver<Arc<Value>>;

/// `None` once the socket has closed.
type Subscribers = Mutex<Option<Vec<UnboundedSender<Arc<Value>>>>>;

pub struct SharedSocket {
    outgoing: UnboundedSender<String>,
    subscribers: Arc<Subscribers>,
    last_id: AtomicU64,
}

impl SharedSocket {
    pub fn new(socket: Socket) -> Self {
        let (outgoing, commands) = mpsc::unbounded_channel();
        let subscribers = Arc::new(Mutex::new(Some(Vec::new())));
        tokio::spawn(serve(socket, commands, subscribers.clone()));
        Self { outgoing, subscribers, last_id: AtomicU64::new(0) }
    }

    pub fn subscribe(&self) -> Subscription {
        let (sender, subscription) = mpsc::unbounded_channel();
        if let Some(subscribers) = &mut *lock(&self.subscribers) {
            subscribers.push(sender);
        }
        subscription
    }

    pub fn subscribers(&self) -> usize {
        lock(&self.subscribers).iter().flatten().filter(|subscription| !subscription.is_closed()).count()
    }

    /// Ends every subscription, unless some message comes within `patience`.
    pub fn close_unless_heard_in(&self, patience: Duration) {
        let (mut messages, subscribers) = (self.subscribe(), self.subscribers.clone());
        tokio::spawn(async move {
            if tokio::time::timeout(patience, messages.recv()).await.is_err() {
                *lock(&subscribers) = None;
            }
        });
    }

    pub fn is_closed(&self) -> bool {
        lock(&self.subscribers).is_none()
    }

    /// Returns the id that the reply will carry.
    pub fn send<C: Command>(&self, command: &C) -> u64 {
        self.send_untyped(C::NAME, call::params(command))
    }

    pub fn send_untyped(&self, method: &str, params: Value) -> u64 {
        let id = self.last_id.fetch_add(1, Ordering::Relaxed) + 1;
        let _ = self.outgoing.send(json!({"id": id, "method": method, "params": params}).to_string());
        id
    }
}

fn lock(subscribers: &Subscribers) -> MutexGuard<'_, Option<Vec<UnboundedSender<Arc<Value>>>>> {
    subscribers.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn serve(socket: Socket, mut commands: UnboundedReceiver<String>, subscribers: Arc<Subscribers>) {
    let (mut sink, mut stream) = socket.split();
    let write = async {
        while let Some(command) = commands.recv().await
            && sink.send(command.into()).await.is_ok()
        {}
    };
    let read = async {
        while let Some(Ok(message)) = stream.next().await {
            match message {
                Message::Text(text) => {
                    let message = Arc::new(parse(&text));
                    lock(&subscribers).iter_mut().for_each(|subscribers| {
                        subscribers.retain(|subscription| subscription.send(message.clone()).is_ok())
                    });
                }
                Message::Close(_) => break,
                _ => {}
            }
        }
    };
    tokio::select! {
        () = write => {}
        () = read => {}
    }
    *lock(&subscribers) = None;
}

pub fn parse(text: &str) -> Value {
    without_lone_surrogates(text).parse().unwrap_or_default()
}
