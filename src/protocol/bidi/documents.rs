//! Documents and our scripts in them. A command goes to a browsing context, whose document may have been replaced by
//! the time that it arrives, so each document is given a number and every call names it.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Bidi,
    browser::{SANDBOX, installer},
    commands::{CallFunction, Evaluated, string},
    connection::{FollowUp, Scope, Sent},
    event::PageReport,
    navigate::{FirstWorld, PendingNavigation},
    socket,
};
use crate::{
    contract::TabId,
    protocol::script_error,
    session::{
        ActionResult, CallId, DocId, FRAME_PATIENCE, Interrupt, Model, PageCall, Patience, ScanDocument, Scanned,
        model::{Event, FrameId},
        parse, waiting,
    },
};

/// Between two tries at a context that is between documents.
const RETRY: Duration = Duration::from_millis(25);

const NUMBER: &str = "doc => Boolean(globalThis.gormesBridge && (globalThis.gormesDocument = doc))";
const CALL: &str = "(doc, ...rest) => globalThis.gormesDocument === doc ? globalThis.gormesBridge(...rest) : null";

#[derive(Default)]
pub struct Frame {
    pub tab: TabId,
    document: Presence,
    /// It has left a call unanswered, and is not waited for until it answers this ping.
    stuck_since: Option<u64>,
    pub has_dialog: bool,
    /// The navigation that has started and brought no document yet.
    pub navigation: Option<PendingNavigation>,
    /// The one that brought its document; none while it has its initial empty one.
    pub loader: Option<String>,
    /// That document's address, as the browser last gave it.
    pub url: String,
    pub first_world: FirstWorld,
    /// Names the history entry of a tab's first page.
    pub first_entry: Option<Value>,
}

#[derive(Default)]
enum Presence {
    #[default]
    Unknown,
    /// `command` is giving the document its number.
    Asked {
        doc: DocId,
        command: u64,
        since: Duration,
        installs: bool,
    },
    Known {
        doc: DocId,
        realm: String,
    },
}

impl Frame {
    pub fn new(tab: &TabId) -> Self {
        Self { tab: tab.clone(), ..Self::default() }
    }
}

/// What the bridge resolves to, beside a page function's own reply.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Extras {
    /// For a scan: the numbers of the iframes whose windows follow, and whether the listeners have changed.
    frames: Vec<u64>,
    again: bool,
}

/// A page function's reply, and the windows and nodes that came with it.
pub struct Bridged {
    pub reply: Value,
    extras: Extras,
    pub nodes: Vec<Value>,
}

impl Bidi {
    /// Gives a number to each document of the active tab that lacks one.
    pub(super) async fn number_documents(&mut self, model: &mut Model) -> ActionResult<()> {
        let tab = model.tabs().usable()?.id.clone();
        let unknown =
            self.frames.iter().filter(|(_, frame)| frame.tab == tab && matches!(frame.document, Presence::Unknown));
        for id in unknown.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
            self.ask_number(&id, false);
        }
        // A frame that is still loading may be held back for as long as its server likes.
        let is_due = |bidi: &Self, model: &Model, is_top: bool| {
            bidi.frames.iter().filter(|(id, frame)| frame.tab == tab && id.is_top_of(&tab) == is_top).any(
                |(_, frame)| {
                    matches!(frame.document, Presence::Asked { since, .. }
                    if is_top || (frame.navigation.is_none() && model.now() < since + FRAME_PATIENCE))
                },
            )
        };
        waiting::until(self, model, model.deadline(), |bidi, model| !is_due(bidi, model, true)).await?;
        waiting::until(self, model, model.now() + FRAME_PATIENCE, |bidi, model| !is_due(bidi, model, false)).await?;
        waiting::until(self, model, model.now() + RETRY, |_, model| model.top_document().is_some()).await.map(drop)
    }

    /// A document that the preload script missed needs `installs`.
    fn ask_number(&mut self, id: &FrameId, installs: bool) {
        self.last_doc += 1;
        let doc = DocId(self.last_doc);
        let source = if installs { format!("doc => (({})(), ({NUMBER})(doc))", installer()) } else { NUMBER.into() };
        let call = in_sandbox(id, source, vec![number(doc)]);
        let (command, since) = (self.post_then(call, FollowUp::Numbering(id.clone())), self.epoch.elapsed());
        self.frames
            .get_mut(id)
            .into_iter()
            .for_each(|frame| frame.document = Presence::Asked { doc, command, since, installs });
    }

    pub(super) fn on_numbered(&mut self, model: &mut Model, id: &FrameId, answered: u64, reply: Value) {
        let Some(frame) = self.frames.get_mut(id) else { return };
        frame.stuck_since.take_if(|ping| *ping == answered);
        let Presence::Asked { doc, command, installs, .. } = frame.document else { return };
        let Evaluated { result, realm, .. } = parse(reply).unwrap_or_default();
        match result["value"].as_bool() {
            _ if command != answered => {}
            Some(true) => {
                frame.document = Presence::Known { doc, realm };
                model.apply(Event::DocumentCreated {
                    doc,
                    tab: frame.tab.clone(),
                    frame: id.clone(),
                    is_outermost: true,
                });
                self.poll_reports(id, doc);
            }
            Some(false) if !installs => self.ask_number(id, true),
            _ => frame.document = Presence::Unknown,
        }
    }

    pub(super) fn forget_documents(&mut self, model: &mut Model, is_gone: impl Fn(DocId, &str) -> bool) {
        for frame in self.frames.values_mut() {
            if let Presence::Known { doc, realm } = &frame.document
                && is_gone(*doc, realm)
            {
                model.apply(Event::DocumentGone(*doc));
                (frame.document, frame.stuck_since) = (Presence::Unknown, None);
            }
        }
    }

    /// Starts a function of the bridge or the page scripts. `nodes` are BiDi's references.
    pub(super) fn start(
        &mut self,
        model: &Model,
        doc: DocId,
        function: &str,
        argument: &Value,
        nodes: &[Value],
    ) -> CallId {
        let Some(document) = model.documents().get(doc) else { return CallId::NONE };
        let call = self.send(Scope::Document(doc), bridge(&document.frame, doc, function, argument, nodes)).0;
        self.follow_ups.insert(call.0, FollowUp::Reports { frame: document.frame.clone(), doc, is_poll: false });
        call
    }

    /// Each document always has one such call open, which resolves when its page has something to report. Other
    /// replies carry reports too, so that none overtakes them. A BiDi channel would do, but through chromedriver
    /// no message of a sandbox's arrives.
    fn poll_reports(&mut self, frame: &FrameId, doc: DocId) {
        let follow_up = FollowUp::Reports { frame: frame.clone(), doc, is_poll: true };
        self.post_then(bridge(frame, doc, "awaitReports", &Value::Null, &[]), follow_up);
    }

    pub(super) fn on_reports(&mut self, model: &mut Model, frame: &FrameId, doc: DocId, is_poll: bool, reply: &Value) {
        let Some(extras) = reply["result"]["value"][1]["value"].as_str() else { return };
        let reports: Vec<PageReport> = parse(socket::parse(extras)["reports"].take()).unwrap_or_default();
        if model.documents().get(doc).is_some() {
            reports.into_iter().for_each(|report| self.on_report(model, frame, report));
            if is_poll {
                self.poll_reports(frame, doc);
            }
        }
    }

    pub(super) async fn finish(
        &mut self,
        model: &mut Model,
        call: CallId,
        patience: Patience,
    ) -> ActionResult<Bridged> {
        let Some(Scope::Document(doc)) = self.awaited.get(&call.0).map(|awaited| awaited.scope) else {
            return Err(Interrupt::Gone);
        };
        let id = model.documents().get(doc).map(|document| document.frame.clone());
        let is_stuck = id.as_ref().and_then(|id| self.frames.get(id)?.stuck_since).is_some();
        let patience =
            if is_stuck && patience != Patience::Deadline { Patience::Frame(Duration::ZERO) } else { patience };
        let reply = match self.answer(model, Sent::<CallFunction>::from(call), patience).await {
            Err(Interrupt::Gone) if !is_stuck && model.documents().get(doc).is_some() => {
                id.into_iter().for_each(|id| self.note_stuck(&id));
                return Err(Interrupt::Gone);
            }
            reply => reply?.unwrap_or_default(),
        };
        if let Some(thrown) = reply.exception_details {
            return Err(script_error(&thrown.text).into());
        }
        let mut result = reply.result;
        if result["type"] == "null" {
            self.forget_documents(model, |known, _| known == doc);
        }
        let Some(Value::Array(values)) = result.get_mut("value").map(Value::take) else {
            // Each browser has its own words for a document that went away, and the event is close behind.
            waiting::until(self, model, model.now() + RETRY, |_, model| model.documents().get(doc).is_none()).await?;
            return Err(Interrupt::Gone);
        };
        let mut values = values.into_iter();
        let mut json = || socket::parse(values.next().unwrap_or_default()["value"].as_str().unwrap_or_default());
        let (reply, extras) = (json(), parse(json()).unwrap_or_default());
        Ok(Bridged { reply, extras, nodes: values.collect() })
    }

    fn note_stuck(&mut self, id: &FrameId) {
        let ping = self.post_then(in_sandbox(id, "() => 0".into(), Vec::new()), FollowUp::Numbering(id.clone()));
        self.frames.get_mut(id).into_iter().for_each(|frame| frame.stuck_since = Some(ping));
    }

    /// The value of a function that does not refuse.
    pub(super) async fn value<C: PageCall>(
        &mut self,
        model: &mut Model,
        doc: DocId,
        call: C,
    ) -> ActionResult<C::Reply> {
        let call = self.start(model, doc, C::NAME, &json!(call), &[]);
        let mut reply = self.finish(model, call, Patience::Deadline).await?.reply;
        parse(reply.get_mut("value").ok_or(Interrupt::Gone)?.take())
    }

    pub(super) async fn take_scan(
        &mut self,
        model: &mut Model,
        doc: DocId,
        call: CallId,
        patience: Patience,
    ) -> ActionResult<Scanned> {
        let Bridged { reply, extras, nodes } = self.finish(model, call, patience).await?;
        let tab = model.documents().get(doc).ok_or(Interrupt::Gone)?.tab.clone();
        for (number, window) in extras.frames.into_iter().zip(&nodes) {
            let Some(frame) = window["value"]["context"].as_str().map(|id| FrameId(id.into())) else { continue };
            // No event announces the frames of a page that comes back from the cache.
            self.frames.entry(frame.clone()).or_insert_with(|| Frame::new(&tab));
            model.apply(Event::FrameFound { doc, number, frame });
        }
        let roots =
            nodes.iter().map(|host| &host["value"]["shadowRoot"]).filter(|root| root["value"]["mode"] == "closed");
        let roots: Vec<_> = roots.map(|root| json!({"sharedId": root["sharedId"]})).collect();
        let mut is_outdated = extras.again;
        if !roots.is_empty() {
            let adopted = self.start(model, doc, "adoptRoots", &Value::Null, &roots);
            is_outdated |= self.finish(model, adopted, patience).await?.reply["value"] != 0;
        }
        Ok(Scanned { reply, is_outdated })
    }

    pub(super) fn start_scan(&mut self, model: &Model, doc: DocId, request: &ScanDocument) -> CallId {
        self.start(model, doc, ScanDocument::NAME, &json!(request), &[])
    }
}

fn bridge(frame: &FrameId, doc: DocId, function: &str, argument: &Value, nodes: &[Value]) -> CallFunction {
    let arguments = [number(doc), string(function), string(&argument.to_string())];
    in_sandbox(frame, CALL.into(), arguments.into_iter().chain(nodes.iter().cloned()).collect())
}

pub fn in_sandbox(context: &FrameId, function_declaration: String, arguments: Vec<Value>) -> CallFunction {
    CallFunction {
        function_declaration,
        arguments,
        await_promise: true,
        target: json!({"context": context, "sandbox": SANDBOX}),
    }
}

fn number(doc: DocId) -> Value {
    json!({"type": "number", "value": doc.0})
}
