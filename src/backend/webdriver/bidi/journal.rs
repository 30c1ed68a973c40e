//! What one task's pages logged, requested and downloaded. No I/O.

use std::collections::{BTreeSet, VecDeque};

use serde_json::{Value, json};

use super::value;
use crate::{
    action::Data,
    backend::console::{self, Console, clip},
};

const MAX_ENTRIES: usize = 200;

#[derive(Default)]
pub struct Journal {
    console: Console,
    /// The latest lines, each with its time. A page that comes back from the cache has its lines reported again.
    lines: VecDeque<(Value, Value)>,
    /// The times of the newest line: so far, when a document last came, and when the lines were last cleared.
    newest: f64,
    replays_until: f64,
    cleared_until: f64,
    has_dropped_requests: bool,
    requests: VecDeque<(Value, Value)>,
    /// Requests of the current action that the page may be waiting for, with their contexts.
    pub awaited: Vec<(Value, String)>,
    /// How many of those there have been.
    pub started: u64,
    /// By navigation.
    statuses: VecDeque<(Value, Value)>,
    pub downloads: Vec<Transfer>,
    /// Of the documents that the task has had.
    pub origins: BTreeSet<String>,
    /// The last `input.fileDialogOpened`.
    pub chooser: Option<Value>,
}

pub struct Transfer {
    navigation: Value,
    url: Value,
    pub name: String,
    /// `browsingContext.downloadEnd`.
    pub end: Option<Value>,
}

/// Returns whether the oldest entry had to go.
fn push(entries: &mut VecDeque<(Value, Value)>, key: &Value, entry: Value) -> bool {
    console::push(entries, (key.clone(), entry), MAX_ENTRIES)
}

impl Journal {
    pub fn hear(&mut self, method: &str, context: &str, event: &Value) {
        match method {
            "log.entryAdded" => self.hear_line(event),
            "input.fileDialogOpened" => self.chooser = Some(event.clone()),
            "script.realmCreated" => {
                self.replays_until = self.newest;
                let origin = event["origin"].as_str().filter(|origin| origin.starts_with("http"));
                self.origins.extend(origin.filter(|_| event["type"] == "window").map(str::to_owned));
            }
            "browsingContext.downloadWillBegin" => self.downloads.push(Transfer {
                navigation: event["navigation"].clone(),
                url: event["url"].clone(),
                name: event["suggestedFilename"].as_str().unwrap_or_default().into(),
                end: None,
            }),
            "browsingContext.downloadEnd" => {
                let mut running = self.downloads.iter_mut().filter(|transfer| transfer.end.is_none());
                if let Some(ended) =
                    running.find(|one| one.navigation == event["navigation"] && one.url == event["url"])
                {
                    ended.end = Some(event.clone());
                }
            }
            "browsingContext.navigationCommitted" | "browsingContext.contextDestroyed" => {
                self.awaited.retain(|(_, from)| from != context);
            }
            _ if method.starts_with("network.") => self.hear_request(method, context, event),
            _ => {}
        }
    }

    fn hear_line(&mut self, event: &Value) {
        let text = match event["args"].as_array() {
            Some(arguments) => arguments.iter().map(value::logged).collect::<Vec<_>>().join(" "),
            None => event["text"].as_str().unwrap_or_default().into(),
        };
        let level = match event["level"].as_str() {
            _ if event["method"] == "log" => "log",
            Some("warn") => "warning",
            level => level.unwrap_or("log"),
        };
        let line = Value::from(clip(&text));
        let (key, time) = (&event["timestamp"], event["timestamp"].as_f64().unwrap_or(f64::MAX));
        let is_known =
            || time <= self.cleared_until || self.lines.iter().any(|(at, known)| at == key && *known == line);
        if time > self.replays_until || !is_known() {
            self.newest = self.newest.max(time);
            push(&mut self.lines, key, line);
            if event["type"] == "console" { self.console.message(level, &text) } else { self.console.error(&text) }
        }
    }

    fn hear_request(&mut self, method: &str, context: &str, event: &Value) {
        let request = &event["request"];
        let (id, url) = (&request["request"], request["url"].as_str().unwrap_or_default());
        let key = json!([id, event["redirectCount"]]);
        let kind = [&request["destination"], &request["initiatorType"]].map(|kind| kind.as_str().unwrap_or_default());
        let kind = kind.into_iter().find(|kind| !kind.is_empty()).unwrap_or("other");
        // Chromium may report a response ahead of its request.
        if self.requests.iter().all(|(known, _)| *known != key) {
            self.has_dropped_requests |=
                push(&mut self.requests, &key, json!({"method": request["method"], "url": clip(url), "type": kind}));
            let holds_up = matches!(kind, "fetch" | "xmlhttprequest" | "script" | "style" | "json" | "other");
            if holds_up
                && method == "network.beforeRequestSent"
                && url.starts_with("http")
                && event["navigation"].is_null()
            {
                self.awaited.push((key.clone(), context.into()));
                self.started += 1;
            }
        }
        let response = &event["response"];
        if let Some((_, row)) = self.requests.iter_mut().rfind(|(known, _)| *known == key) {
            for (name, value) in [("status", &response["status"]), ("error", &event["errorText"])] {
                if !value.is_null() {
                    row[name] = value.clone();
                }
            }
        }
        if !event["navigation"].is_null() && !response.is_null() {
            push(&mut self.statuses, &event["navigation"], response["status"].clone());
        }
        let is_stream = response["mimeType"].as_str().is_some_and(|mime| mime.starts_with("text/event-stream"));
        if is_stream
            || response["status"] == 101
            || matches!(method, "network.responseCompleted" | "network.fetchError")
        {
            self.awaited.retain(|(awaited, _)| *awaited != key);
        }
    }

    pub fn status_of(&self, navigation: &Value) -> Option<Value> {
        self.statuses.iter().rfind(|(known, _)| known == navigation).map(|(_, status)| status.clone())
    }

    pub fn logs(&mut self, clear: bool) -> Data {
        if clear {
            (self.lines, self.cleared_until) = (VecDeque::new(), self.newest);
        }
        self.console.read(clear)
    }

    pub fn requests(&mut self, clear: bool) -> Data {
        let mut data =
            Data::from_iter([("requests".into(), self.requests.iter().map(|(_, row)| row.clone()).collect())]);
        data.extend(self.has_dropped_requests.then(|| ("truncated".into(), true.into())));
        if clear {
            (self.requests, self.has_dropped_requests) = Default::default();
        }
        data
    }
}
