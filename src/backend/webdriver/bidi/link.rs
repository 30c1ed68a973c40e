//! The BiDi socket. One task owns it, and every port hears all that comes in, in order.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU64, Ordering},
};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio_tungstenite::tungstenite::Message;

use crate::{backend::endpoint::Socket, json::without_lone_surrogates};

/// Ends when the socket does.
pub type Port = UnboundedReceiver<Arc<Value>>;

/// `None` once the socket has closed.
type Ports = Mutex<Option<Vec<UnboundedSender<Arc<Value>>>>>;

pub struct Link {
    outgoing: UnboundedSender<String>,
    ports: Arc<Ports>,
    last_id: AtomicU64,
}

impl Link {
    pub fn new(socket: Socket) -> Self {
        let (outgoing, commands) = mpsc::unbounded_channel();
        let ports = Arc::new(Mutex::new(Some(Vec::new())));
        tokio::spawn(serve(socket, commands, ports.clone()));
        Self { outgoing, ports, last_id: AtomicU64::new(0) }
    }

    pub fn port(&self) -> Port {
        let (sender, port) = mpsc::unbounded_channel();
        if let Some(ports) = &mut *lock(&self.ports) {
            ports.push(sender);
        }
        port
    }

    pub fn open_ports(&self) -> usize {
        lock(&self.ports).iter().flatten().filter(|port| !port.is_closed()).count()
    }

    pub fn is_closed(&self) -> bool {
        lock(&self.ports).is_none()
    }

    /// Returns the id that the reply will carry.
    pub fn send(&self, method: &str, params: Value) -> u64 {
        let id = self.last_id.fetch_add(1, Ordering::Relaxed) + 1;
        let _ = self.outgoing.send(json!({"id": id, "method": method, "params": params}).to_string());
        id
    }
}

fn lock(ports: &Ports) -> MutexGuard<'_, Option<Vec<UnboundedSender<Arc<Value>>>>> {
    ports.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn serve(socket: Socket, mut commands: UnboundedReceiver<String>, ports: Arc<Ports>) {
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
                    lock(&ports).iter_mut().for_each(|ports| ports.retain(|port| port.send(message.clone()).is_ok()));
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
    *lock(&ports) = None;
}

pub fn parse(text: &str) -> Value {
    without_lone_surrogates(text).parse().unwrap_or_default()
}
