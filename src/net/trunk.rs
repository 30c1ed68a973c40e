//! One DevTools connection that many tasks share, for a browser that has only one to give: a pipe, or a socket that
//! its user has to allow.
//!
//! Each task gets a session on the browser's own target, which behaves as a connection of its own would: it has its own
//! events, and what it set up ends with it. Replies name their session, so commands keep their ids.

use std::{
    collections::HashMap,
    io,
    pin::Pin,
    task::{Context, Poll},
};

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio_tungstenite::tungstenite::{self, Message};

use super::endpoint::Socket;
use crate::{contract::Failure, json::without_lone_surrogates};

/// Clones share the connection, which closes when the last of them and of their branches is dropped.
#[derive(Clone)]
pub struct Trunk(mpsc::UnboundedSender<Errand>);

type Reply = oneshot::Sender<Result<Value, String>>;

enum Errand {
    Call { method: &'static str, params: Value, reply: Reply },
    Branch(oneshot::Sender<Result<Branch, String>>, Trunk),
    Send { root: String, command: String },
    Leave { root: String },
}

impl Trunk {
    pub fn new(socket: Socket) -> Self {
        let (errands, queue) = mpsc::unbounded_channel();
        tokio::spawn(serve(socket, queue));
        Self(errands)
    }

    pub fn is_closed(&self) -> bool {
        self.0.is_closed()
    }

    /// A command of the connection's own, whose effect outlasts every task. The caller bounds the wait.
    pub async fn call(&self, method: &'static str, params: Value) -> Result<Value, String> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send(Errand::Call { method, params, reply });
        answer.await.unwrap_or_else(|_| Err(CLOSED.into()))
    }

    /// The caller bounds the wait.
    pub async fn branch(&self) -> Result<Socket, Failure> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send(Errand::Branch(reply, self.clone()));
        let branch = answer.await.unwrap_or_else(|_| Err(CLOSED.into()));
        let branch =
            branch.map_err(|why| Failure::unavailable(format!("cannot reach the browser: {why}; try again")))?;
        Ok(Box::new(branch))
    }
}

const CLOSED: &str = "it closed the connection";

async fn serve(socket: Socket, mut errands: mpsc::UnboundedReceiver<Errand>) {
    let (mut sink, mut stream) = socket.split();
    let (outbox, mut commands) = mpsc::unbounded_channel::<String>();
    let mut exchange = Exchange { outbox, last_id: 0, calls: HashMap::new(), sessions: HashMap::new() };
    let write = async {
        let mut batch = Vec::new();
        while commands.recv_many(&mut batch, usize::MAX).await > 0 {
            for command in batch.drain(..) {
                sink.feed(command.into()).await?;
            }
            sink.flush().await?;
        }
        Ok::<(), tungstenite::Error>(())
    };
    let route = async {
        loop {
            tokio::select! {
                biased;
                errand = errands.recv() => exchange.run(errand?),
                message = stream.next() => exchange.deliver(message?.ok()?),
            }
        }
    };
    tokio::select! {
        _ = write => {}
        None::<()> = route => {}
    }
}

struct Exchange {
    outbox: mpsc::UnboundedSender<String>,
    last_id: u64,
    calls: HashMap<u64, Awaited>,
    /// Every session that a branch has, its own too, with that one's id and its queue.
    sessions: HashMap<String, (String, mpsc::UnboundedSender<Message>)>,
}

enum Awaited {
    Reply(Reply),
    Branch(oneshot::Sender<Result<Branch, String>>, Trunk),
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Head {
    id: u64,
    method: String,
    session_id: String,
}

impl Exchange {
    fn call(&mut self, method: &str, params: Value, awaited: Option<Awaited>) {
        self.last_id += 1;
        self.calls.extend(awaited.map(|awaited| (self.last_id, awaited)));
        let _ = self.outbox.send(json!({"id": self.last_id, "method": method, "params": params}).to_string());
    }

    fn run(&mut self, errand: Errand) {
        match errand {
            Errand::Call { method, params, reply } => self.call(method, params, Some(Awaited::Reply(reply))),
            Errand::Branch(reply, trunk) => {
                self.call("Target.attachToBrowserTarget", json!({}), Some(Awaited::Branch(reply, trunk)));
            }
            Errand::Send { root, command } => self.forward(&root, command),
            Errand::Leave { root } => {
                self.sessions.retain(|_, (owner, _)| *owner != root);
                self.call("Target.detachFromTarget", json!({"sessionId": root}), None);
            }
        }
    }

    fn forward(&mut self, root: &str, mut command: String) {
        let Head { id, session_id, .. } = serde_json::from_str(&command).unwrap_or_default();
        if session_id.is_empty() {
            command.insert_str(1, &format!("\"sessionId\":{},", json!(root)));
        } else if self.sessions.get(&session_id).is_none_or(|(owner, _)| owner != root) {
            // The browser's own refusal would name no session, and so no branch.
            let refusal = json!({"id": id, "error": {"message": "Session with given id not found."}}).to_string();
            return self
                .sessions
                .get(root)
                .into_iter()
                .for_each(|(_, queue)| drop(queue.send(refusal.as_str().into())));
        }
        let _ = self.outbox.send(command);
    }

    fn deliver(&mut self, message: Message) {
        let text = without_lone_surrogates(message.to_text().unwrap_or_default());
        let Head { id, method, session_id } = serde_json::from_str(&text).unwrap_or_default();
        let whole = || text.parse::<Value>().unwrap_or_default();
        if session_id.is_empty() {
            return self.calls.remove(&id).into_iter().for_each(|awaited| self.answer(awaited, whole()));
        }
        let Some((root, queue)) = self.sessions.get(&session_id).cloned() else { return };
        let inner = || whole()["params"]["sessionId"].as_str().unwrap_or_default().to_owned();
        match method.as_str() {
            "Target.attachedToTarget" => drop(self.sessions.insert(inner(), (root.clone(), queue.clone()))),
            "Target.detachedFromTarget" => drop(self.sessions.remove(&inner())),
            _ => {}
        }
        let without_session = (session_id == root).then(|| {
            let mut whole = whole();
            whole.as_object_mut().map(|fields| fields.remove("sessionId"));
            whole.to_string().into()
        });
        drop(text);
        let _ = queue.send(without_session.unwrap_or(message));
    }

    fn answer(&mut self, awaited: Awaited, mut reply: Value) {
        let result = match reply["error"]["message"].as_str() {
            Some(why) => Err(why.to_owned()),
            None => Ok(reply["result"].take()),
        };
        match awaited {
            Awaited::Reply(reply) => drop(reply.send(result)),
            // One that nobody waits for any more leaves as it is dropped.
            Awaited::Branch(reply, trunk) => drop(reply.send(result.map(|attached| {
                let root = attached["sessionId"].as_str().unwrap_or_default().to_owned();
                let (queue, incoming) = mpsc::unbounded_channel();
                self.sessions.insert(root.clone(), (root.clone(), queue));
                Branch { root, trunk, incoming }
            }))),
        }
    }
}

struct Branch {
    root: String,
    trunk: Trunk,
    incoming: mpsc::UnboundedReceiver<Message>,
}

impl Drop for Branch {
    fn drop(&mut self) {
        let _ = self.trunk.0.send(Errand::Leave { root: std::mem::take(&mut self.root) });
    }
}

impl Stream for Branch {
    type Item = tungstenite::Result<Message>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        self.incoming.poll_recv(context).map(|message| message.map(Ok))
    }
}

impl Sink<Message> for Branch {
    type Error = tungstenite::Error;

    fn poll_ready(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<tungstenite::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn start_send(self: Pin<&mut Self>, message: Message) -> tungstenite::Result<()> {
        let errand = Errand::Send { root: self.root.clone(), command: message.to_text()?.into() };
        self.trunk.0.send(errand).map_err(|_| io::Error::from(io::ErrorKind::BrokenPipe).into())
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<tungstenite::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_close(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<tungstenite::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
