//! Scripts and input in one Camofox tab, for the page driver. Only the top document can be reached.

use std::{collections::HashMap, time::Duration};

use async_trait::async_trait;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{
    server::{Refusal, Server, bad_reply},
    unique,
};
use crate::{
    action::{Code, Failure, KeyChord},
    backend::Touched,
    page::{self, DocId, Flow, Halt, Input, Patience, Point, Refs, Scan, ScanOptions, Surface, Ticket, script},
    secret::Secrets,
};

const BRIDGE: &str = include_str!("bridge.js");
const SETTLE_LIMIT: Duration = Duration::from_secs(3);

/// Camofox presses each key in turn, within one request's time and size limits.
const CHARACTERS_PER_REQUEST: usize = 500;

/// What lasts between a session's actions.
#[derive(Default)]
pub struct Documents {
    /// By tab: the name that the document answers to, and our number for it.
    current: HashMap<String, (String, DocId)>,
    count: u64,
    refs: Refs,
}

impl Documents {
    pub fn forget(&mut self, tab: &str) {
        if let Some((_, doc)) = self.current.remove(tab) {
            self.refs.forget_document(doc);
        }
    }
}

pub struct TabSurface<'a> {
    server: &'a Server,
    tab: String,
    documents: &'a mut Documents,
    secrets: &'a Secrets,
    touched: &'a Touched,
    started: Instant,
    /// The top document, unless it may have been replaced since it was last asked.
    top: Option<DocId>,
    answers: Vec<Option<Flow<Value>>>,
    pub has_sent_input: bool,
    pub is_settled: bool,
}

impl<'a> TabSurface<'a> {
    pub fn new(
        server: &'a Server,
        tab: &str,
        documents: &'a mut Documents,
        secrets: &'a Secrets,
        touched: &'a Touched,
    ) -> Self {
        let (tab, started, answers) = (tab.to_owned(), Instant::now(), Vec::new());
        Self {
            server,
            tab,
            documents,
            secrets,
            touched,
            started,
            top: None,
            answers,
            has_sent_input: false,
            is_settled: true,
        }
    }

    /// Runs `prelude`, then the bridge. The request goes in as one JSON string, so it stays data.
    async fn bridge(&mut self, prelude: &str, document: &str, name: &str, argument: Value) -> Flow<Value> {
        let request = Value::from(json!({"document": document, "name": name, "argument": argument}).to_string());
        let source = BRIDGE.replacen("\nexport ", "\n", 1);
        let expression = format!("(() => {{{prelude}\n{source}\nreturn bridge(JSON.parse({request}));}})()");
        let reply = self.server.post(&self.tab, "evaluate", json!({"expression": expression}), Code::ScriptError).await;
        let answer = match reply {
            Err(Refusal { name, .. }) if name == "navigation_race" => json!({"gone": true}),
            Err(refusal) => return Err(refusal.failure.into()),
            Ok(reply) => {
                reply["result"].as_str().and_then(|text| serde_json::from_str(text).ok()).ok_or_else(bad_reply)?
            }
        };
        if answer["gone"] == true {
            self.top = None;
            return Err(Halt::Gone);
        }
        Ok(answer)
    }

    async fn call(&mut self, doc: DocId, function: &str, argument: Value) -> Flow<Value> {
        let current = self.documents.current.get(&self.tab).filter(|(_, current)| *current == doc);
        let (name, _) = current.cloned().ok_or(Halt::Gone)?;
        self.bridge("", &name, function, argument).await
    }

    /// Names the top document, and gives it the page scripts if it is new.
    pub async fn top(&mut self) -> Flow<DocId> {
        let mut prelude = "";
        loop {
            if let Some(doc) = self.top {
                return Ok(doc);
            }
            let Some(Value::String(name)) =
                page::unless_gone(self.bridge(prelude, &unique(), "identify", Value::Null).await)?
            else {
                prelude = &script::PAGE;
                continue;
            };
            let documents = &mut *self.documents;
            if documents.current.get(&self.tab).is_none_or(|(known, _)| *known != name) {
                documents.forget(&self.tab);
                documents.count += 1;
                documents.current.insert(self.tab.clone(), (name, DocId(documents.count)));
            }
            self.top = documents.current.get(&self.tab).map(|(_, doc)| *doc);
        }
    }

    /// After a refusal. Until its time ran out, an armed guard would stop a person's own input.
    pub async fn disarm(&mut self) {
        if let Some(doc) = self.top {
            let _ = self.call(doc, "disarm", Value::Null).await;
        }
    }

    async fn send(&mut self, route: &str, fields: Value) -> Flow<()> {
        self.has_sent_input = true;
        Ok(self.server.post(&self.tab, route, fields, Code::ProviderFailed).await.map(drop).map_err(Failure::from)?)
    }

    async fn click(&mut self, point: Point) -> Flow<()> {
        let (doc, mark) = (self.top().await?, unique());
        let marked = page::unless_gone(self.call(doc, "markForClick", json!({"point": point, "mark": mark})).await)?;
        let failure = match marked.map(|marked| marked == true) {
            Some(true) => return self.send("click", json!({"selector": format!("[gormes-aim={mark}]")})).await,
            Some(false) => Failure::new(
                Code::Unsupported,
                "Camofox clicks only an element's middle, and something else lies there; uncover it, or use the keyboard",
            ),
            None => Failure::new(Code::RefStale, "the page was replaced before the click; take a fresh snapshot"),
        };
        self.touched.set(false);
        Err(failure.into())
    }

    async fn type_text(&mut self, text: &str) -> Flow<()> {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                let doc = self.top().await?;
                self.call(doc, "breakLine", Value::Null).await?;
            }
            for part in line.chars().collect::<Vec<_>>().chunks(CHARACTERS_PER_REQUEST) {
                self.send("type", json!({"mode": "keyboard", "delay": 0, "text": String::from_iter(part)})).await?;
            }
        }
        Ok(())
    }
}

fn key_name(chord: &KeyChord) -> String {
    let held = chord.modifiers.keys().map(|(_, modifier)| modifier.key + "+");
    // Camofox trims the name.
    held.chain([chord.key.replace(' ', "Space")]).collect()
}

#[async_trait]
impl Surface for TabSurface<'_> {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn remaining(&self) -> Duration {
        self.server.deadline.saturating_duration_since(Instant::now())
    }

    async fn documents(&mut self) -> Flow<Vec<DocId>> {
        Ok(vec![self.top().await?])
    }

    fn owner(&self, _doc: DocId) -> Option<(DocId, u64)> {
        None
    }

    fn content(&self, _doc: DocId, _frame: u64) -> Option<DocId> {
        None
    }

    fn is_shown(&self, _doc: DocId) -> bool {
        true
    }

    fn refs(&mut self) -> &mut Refs {
        &mut self.documents.refs
    }

    async fn ask(&mut self, doc: DocId, function: &str, argument: Value) -> Ticket {
        let answer = self.call(doc, function, argument).await;
        self.answers.push(Some(answer));
        Ticket(self.answers.len() as u64 - 1)
    }

    async fn answer(&mut self, ticket: Ticket, _patience: Patience) -> Flow<Value> {
        self.answers.get_mut(ticket.0 as usize).and_then(Option::take).unwrap_or(Err(Halt::Gone))
    }

    /// The session lets through only a plain click, so its release stands for all of it.
    async fn input(&mut self, events: &[Input]) -> Flow<()> {
        let mut text = String::new();
        for event in events {
            match event {
                Input::Move { .. } | Input::Down { .. } => {}
                Input::Up { at, .. } => self.click(*at).await?,
                Input::Wheel { by: [x, y], .. } => {
                    let direction = if *x == 0.0 { "down" } else { "right" };
                    self.send("scroll", json!({"direction": direction, "amount": x + y})).await?;
                }
                Input::Text(run) => text += run,
                Input::Key(chord) if chord.modifiers.0 == 0 && chord.key.chars().count() == 1 => text += &chord.key,
                Input::Key(chord) => {
                    self.type_text(&std::mem::take(&mut text)).await?;
                    self.send("press", json!({"key": key_name(chord)})).await?;
                }
            }
        }
        self.type_text(&text).await
    }

    async fn settle(&mut self, _acted: Option<DocId>) -> Flow<()> {
        let ms = SETTLE_LIMIT.min(self.remaining() / 2).as_millis() as u64;
        if self.has_sent_input {
            let fields = json!({"timeout": ms, "waitForNetwork": true, "dismissConsent": false});
            let waited =
                self.server.post(&self.tab, "wait", fields, Code::ProviderFailed).await.map_err(Failure::from)?;
            self.is_settled &= waited["ready"] != false;
            self.top = None;
        }
        let doc = self.top().await?;
        let rested = page::unless_gone(self.call(doc, "settle", json!({"ms": ms, "draw": true})).await)?;
        self.is_settled &= rested.is_some_and(|rested| rested["value"] != false);
        Ok(())
    }

    async fn scan(&mut self, options: &ScanOptions, within: Option<(DocId, u64)>) -> Flow<HashMap<DocId, Scan>> {
        // A survey looks for frames and closed roots, which are out of reach here.
        if options.survey {
            return Ok(HashMap::new());
        }
        let doc = match within {
            Some((doc, _)) => doc,
            None => self.top().await?,
        };
        let mut request = json!(options);
        request["node"] = within.map(|(_, node)| node).into();
        let scan: Scan = page::parse(self.call(doc, "scan", request).await?["value"].take())?;
        scan.gone.iter().for_each(|node| self.documents.refs.forget_node(doc, *node));
        Ok([(doc, scan)].into())
    }

    fn conceal(&mut self, secret: &str) {
        self.secrets.add(secret);
    }
}
