//! One task's side of the socket: commands, and waits that keep hearing events.

use std::{collections::HashMap, sync::Arc, time::Duration};

use serde_json::{Value, json};
use tokio::time::{Instant, timeout_at};

use super::{
    journal::Journal,
    link::{self, Port},
    remote::{INSTALL, Remote, SANDBOX, lost},
    tabs::{Presence, Tabs},
};
use crate::{
    action::{Code, Failure},
    page::{DocId, Flow, Halt},
    secret::Secrets,
};

/// How long a frame gets to answer before the page goes on without it.
pub const FRAME_PATIENCE: Duration = Duration::from_millis(1500);
/// Between two tries at a context that is between documents.
const RETRY: Duration = Duration::from_millis(25);

const NUMBER: &str = "doc => Boolean(globalThis.gormesBridge && (globalThis.gormesDocument = doc))";
/// A command goes to a context, whose document may have been replaced by the time that it arrives.
const CALL: &str = "(doc, ...rest) => globalThis.gormesDocument === doc ? globalThis.gormesBridge(...rest) : null";

pub struct Client {
    pub remote: Arc<Remote>,
    pub secrets: Secrets,
    pub tabs: Tabs,
    pub journal: Journal,
    /// The tab that the current action is in.
    pub tab: String,
    pub started: Instant,
    pub deadline: Instant,
    pub is_settled: bool,
    pub has_sent_input: bool,
    /// A context whose requests get an empty page, and never leave the browser.
    pub muted: Option<String>,
    port: Port,
    /// The current action's commands, and the documents that they went to.
    replies: HashMap<u64, (Option<DocId>, Option<Value>)>,
    last_doc: u64,
    /// Commands that ask for a context's CDP session, in order to have its worlds announced again.
    reminders: Vec<u64>,
}

impl Client {
    pub fn new(remote: Arc<Remote>, secrets: Secrets) -> Self {
        Self {
            port: remote.link.port(),
            remote,
            secrets,
            tabs: Tabs::default(),
            journal: Journal::default(),
            tab: String::new(),
            started: Instant::now(),
            deadline: Instant::now(),
            is_settled: true,
            has_sent_input: false,
            muted: None,
            replies: HashMap::new(),
            last_doc: 0,
            reminders: Vec::new(),
        }
    }

    pub fn begin(&mut self, timeout: Duration) {
        (self.has_sent_input, self.tabs.follows_popups) = (false, false);
        while let Ok(message) = self.port.try_recv() {
            self.hear(message);
        }
        (self.started, self.deadline, self.is_settled) = (Instant::now(), Instant::now() + timeout, true);
        self.replies.clear();
        self.journal.awaited.clear();
        self.journal.chooser = None;
        self.tab.clear();
    }

    /// Returns when the socket has closed.
    pub async fn listen(&mut self) {
        (self.has_sent_input, self.tabs.follows_popups) = (false, false);
        while let Some(message) = self.port.recv().await {
            self.hear(message);
        }
    }

    fn hear(&mut self, message: Arc<Value>) {
        if let Some(id) = message["id"].as_u64() {
            match self.replies.get_mut(&id) {
                Some((_, reply)) => *reply = Some(Arc::unwrap_or_clone(message)),
                None if self.reminders.contains(&id) => {
                    self.reminders.retain(|reminder| *reminder != id);
                    for method in ["Runtime.disable", "Runtime.enable"] {
                        self.post(
                            "goog:cdp.sendCommand",
                            json!({"method": method, "session": message["result"]["session"]}),
                        );
                    }
                }
                None => self.hear_number(id, &message),
            }
            return;
        }
        let (method, event) = (message["method"].as_str().unwrap_or_default(), &message["params"]);
        let context = event["context"].as_str().or(event["source"]["context"].as_str()).unwrap_or_default();
        if self.muted.as_deref() == Some(context) {
            if event["isBlocked"] == true {
                let headers = json!([{"name": "Content-Type", "value": string("text/html")}]);
                let request = &event["request"]["request"];
                let page = json!({"request": request, "statusCode": 200, "headers": headers, "body": string("<p>")});
                self.post("network.provideResponse", page);
            }
        } else if self.tabs.frames.contains_key(context) {
            self.journal.hear(method, context, event);
        }
        if !self.remote.is_firefox
            && self.tabs.frames.get_mut(context).is_some_and(|frame| frame.lacks_world(method, event))
        {
            self.reminders.push(self.remote.link.send("goog:cdp.getSession", json!({"context": context})));
        }
        self.tabs.hear(method, event, self.has_sent_input && self.remote.link.open_ports() == 1);
    }

    /// Sends a command whose reply does not matter.
    pub fn post(&self, method: &str, params: Value) {
        self.remote.link.send(method, params);
    }

    pub fn send(&mut self, method: &str, params: Value) -> u64 {
        let id = self.remote.link.send(method, params);
        self.replies.insert(id, (None, None));
        id
    }

    /// Hears events until `probe` gives something, or until `limit`. Halts at the deadline, and when the action's
    /// tab closes or shows a dialog.
    pub async fn until<T>(&mut self, limit: Instant, mut probe: impl FnMut(&mut Self) -> Option<T>) -> Flow<Option<T>> {
        loop {
            if let Some(found) = probe(self) {
                return Ok(Some(found));
            }
            match self.tabs.get(&self.tab) {
                Some(tab) if tab.dialog.is_some() => return Err(Halt::Dialog),
                None if !self.tab.is_empty() => return Err(Halt::Gone),
                _ => {}
            }
            let end = limit.min(self.deadline);
            // Checked first, since a busy page always has another event ready.
            if Instant::now() >= end {
                return if limit < self.deadline { Ok(None) } else { Err(Failure::timeout().into()) };
            }
            if let Ok(message) = timeout_at(end, self.port.recv()).await {
                self.hear(message.ok_or_else(lost)?);
            }
        }
    }

    /// Whether `holds` came true within `patience`.
    pub async fn within(&mut self, patience: Duration, holds: impl Fn(&Self) -> bool) -> Flow<bool> {
        Ok(self.until(Instant::now() + patience, |client| holds(client).then_some(())).await?.is_some())
    }

    /// A command's whole reply. It is `Gone` past `limit`, or once the document that it went to is.
    pub async fn reply(&mut self, id: u64, limit: Instant) -> Flow<Value> {
        let probe = |client: &mut Self| match client.replies.get_mut(&id) {
            Some((doc, None)) if doc.is_none_or(|doc| client.tabs.frame_of(doc).is_some()) => None,
            entry => Some(entry.and_then(|(_, reply)| reply.take())),
        };
        self.until(limit, probe).await?.flatten().ok_or(Halt::Gone)
    }

    /// A command's result. If the browser refuses, that is a failure with the code `blame`.
    pub async fn command(&mut self, method: &str, params: Value, blame: Code) -> Flow<Value> {
        let id = self.send(method, params);
        let mut reply = self.reply(id, self.deadline).await?;
        match reply["error"].as_str() {
            None => Ok(reply["result"].take()),
            Some("no such frame") => Err(Halt::Gone),
            Some(_) => Err(refusal(method, &reply, blame).into()),
        }
    }

    /// Starts a function of the bridge or the page scripts. `nodes` are BiDi's references.
    pub fn start(&mut self, doc: DocId, function: &str, argument: &Value, nodes: &[Value]) -> u64 {
        // No command has the id 0, so its reply is `Gone`.
        let Some((context, _)) = self.tabs.frame_of(doc) else { return 0 };
        let mut arguments = vec![number(doc), string(function), string(&argument.to_string())];
        arguments.extend_from_slice(nodes);
        let id = self.call_function(context, CALL, arguments);
        self.replies.insert(id, (Some(doc), None));
        id
    }

    /// That function's reply, and the windows and nodes that came with it.
    pub async fn finish(&mut self, id: u64, limit: Instant) -> Flow<(Value, Vec<Value>)> {
        let doc = self.replies.get(&id).and_then(|(doc, _)| *doc).ok_or(Halt::Gone)?;
        let mut reply = self.reply(id, limit).await?;
        if let Some(error) = reply["result"]["exceptionDetails"]["text"].as_str() {
            let message = format!("the page could not be read: {error}; try again, or reload it");
            return Err(Failure::new(Code::ScriptError, message).into());
        }
        if reply["result"]["result"]["type"] == "null" {
            self.tabs.forget_document(doc);
        }
        let Some(Value::Array(mut values)) = reply.pointer_mut("/result/result/value").map(Value::take) else {
            // Each browser has its own words for a document that went away, and the event is close behind.
            self.within(RETRY, |client| client.tabs.frame_of(doc).is_none()).await?;
            return Err(Halt::Gone);
        };
        let rest = values.split_off(values.len().min(1));
        Ok((link::parse(values.first().and_then(|json| json["value"].as_str()).unwrap_or_default()), rest))
    }

    /// The value of a function that does not refuse.
    pub async fn value(&mut self, doc: DocId, function: &str, argument: Value) -> Flow<Value> {
        let id = self.start(doc, function, &argument, &[]);
        Ok(self.finish(id, self.deadline).await?.0["value"].take())
    }

    /// As `value`, for Firefox, where scripts run behind a dialog.
    pub async fn value_behind_dialog(&mut self, doc: DocId, function: &str, argument: Value) -> Flow<Value> {
        let tab = std::mem::take(&mut self.tab);
        let id = self.start(doc, function, &argument, &[]);
        let reply = self.finish(id, Instant::now() + FRAME_PATIENCE).await;
        self.tab = tab;
        Ok(reply?.0["value"].take())
    }

    fn call_function(&self, context: &str, source: &str, arguments: Vec<Value>) -> u64 {
        let params = json!({
            "functionDeclaration": source, "arguments": arguments, "awaitPromise": true,
            "target": {"context": context, "sandbox": SANDBOX},
        });
        self.remote.link.send("script.callFunction", params)
    }

    /// Asks a context's document to take a new number. One that the preload script missed needs `installs`.
    fn ask_number(&mut self, context: &str, installs: bool) {
        self.last_doc += 1;
        let doc = DocId(self.last_doc);
        let source = if installs { format!("doc => (({})(), ({NUMBER})(doc))", *INSTALL) } else { NUMBER.into() };
        let command = self.call_function(context, &source, vec![number(doc)]);
        if let Some(frame) = self.tabs.frames.get_mut(context) {
            frame.document = Presence::Asked { doc, command, since: Instant::now(), installs };
        }
    }

    fn hear_number(&mut self, id: u64, reply: &Value) {
        let asked = self.tabs.frames.iter_mut().find_map(|(context, frame)| match frame.document {
            Presence::Asked { doc, command, installs, .. } if command == id => Some((context, frame, doc, installs)),
            _ => None,
        });
        let Some((context, frame, doc, installs)) = asked else { return };
        match reply["result"]["result"]["value"].as_bool() {
            Some(true) => frame.document = Presence::Known { doc, realm: reply["result"]["realm"].clone() },
            Some(false) if !installs => {
                let context = context.clone();
                self.ask_number(&context, true);
            }
            _ => frame.document = Presence::Unknown,
        }
    }

    /// Gives a number to each document of the action's tab that lacks one, and returns the top one's.
    pub async fn number_documents(&mut self) -> Flow<DocId> {
        loop {
            let frames = self.tabs.frames.iter().filter(|(_, frame)| frame.tab == self.tab);
            let unknown = frames.filter(|(_, frame)| matches!(frame.document, Presence::Unknown));
            for context in unknown.map(|(context, _)| context.clone()).collect::<Vec<_>>() {
                self.ask_number(&context, false);
            }
            let is_asked = |client: &Self, patience: Duration, is_top: bool| {
                client.tabs.frames.iter().any(|(context, frame)| {
                    let is_due = matches!(frame.document, Presence::Asked { since, .. } if since.elapsed() < patience);
                    is_due && frame.tab == client.tab && (*context == client.tab) == is_top
                })
            };
            self.until(self.deadline, |client| (!is_asked(client, Duration::MAX, true)).then_some(())).await?;
            self.within(FRAME_PATIENCE, |client| !is_asked(client, FRAME_PATIENCE, false)).await?;
            match self.tabs.frames.get(&self.tab).ok_or(Halt::Gone)?.doc() {
                Some(top) => return Ok(top),
                None => drop(self.within(RETRY, |_| false).await?),
            }
        }
    }
}

pub fn refusal(method: &str, reply: &Value, blame: Code) -> Failure {
    let words: String = reply["message"].as_str().unwrap_or_default().chars().take(300).collect();
    match reply["error"].as_str() {
        Some("unknown command" | "unsupported operation") => {
            Failure::new(Code::Unsupported, format!("this browser lacks {method}: {words}; update it"))
        }
        Some("invalid session id") => lost(),
        _ => Failure::new(blame, format!("the browser refused {method}: {words}; take a snapshot and try again")),
    }
}

pub fn string(text: &str) -> Value {
    json!({"type": "string", "value": text})
}

fn number(doc: DocId) -> Value {
    json!({"type": "number", "value": doc.0})
}
