//! The engine's primitives on Camofox's routes.

use std::time::Duration;

use async_trait::async_trait;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

use super::{Camofox, Queued, unsupported};
use crate::{
    contract::{Code, Failure, TabId},
    session::{
        ActionResult, CallId, Capability, Capture, DocId, History, Input, Interrupt, Model, Navigation, PageCall,
        Patience, Protocol, Report, ScanDocument, Scanned, Step, Touched,
        model::{Effect, Event},
    },
};

const CLOSE_TIMEOUT: Duration = Duration::from_secs(5);
/// What is still queued when an action has used up its time gets this long.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(1);

#[async_trait]
impl Protocol for Camofox {
    fn require(&self, capability: &Capability) -> Result<(), Failure> {
        Err(unsupported(match capability {
            Capability::Key(_) => return Ok(()),
            Capability::PreciseClicks => "click but once in an element's middle, with the left button and no modifiers",
            Capability::PointerMoves | Capability::HtmlDragAndDrop => "move the pointer without clicking",
            Capability::Uploads => "read this machine's files",
            Capability::Dialogs => "answer a dialog: it dismisses each one at once",
            Capability::Logs => "list console messages or requests",
            Capability::Routes => "route requests",
            Capability::Emulation | Capability::ColorScheme => "emulate a device or a place",
            Capability::Redrawing => "scale or annotate a screenshot",
            Capability::Printing => "print to PDF",
            Capability::RawCommands => "take CDP commands",
            Capability::LoginState => "save or load login state",
            Capability::NamedSecrets => "keep a secret from a page of another origin",
            Capability::LocalSchemes => "open anything but http(s) URLs",
        }))
    }

    async fn begin(&mut self, model: &mut Model, step: &Step<'_>) -> Result<Duration, Failure> {
        (self.server.deadline, self.note) = (Instant::now() + step.timeout, None);
        self.replies.clear();
        self.doubt_documents();
        model.advance_to(self.epoch.elapsed());
        Ok(step.timeout)
    }

    async fn prepare(&mut self, model: &mut Model, step: &Step<'_>) -> ActionResult<()> {
        // The engine begins an action in the document that the model has.
        if step.operation.demands().needs_page && model.check_tab().is_ok() {
            self.identify(model).await?;
        }
        Ok(())
    }

    async fn end(&mut self, _model: &mut Model, _step: &Step<'_>, result: &mut Result<Report, Failure>) {
        if let (Ok(report), Some(note)) = (result, self.note) {
            report.message =
                if report.message.is_empty() { note.into() } else { format!("{note}; {}", report.message) };
        }
    }

    async fn pump(&mut self, model: &mut Model, until: Option<Duration>) {
        match until {
            None => std::future::pending().await,
            Some(until) if self.queue.is_empty() => sleep_until(self.epoch + until).await,
            Some(_) => self.send_queued(model).await,
        }
        model.advance_to(self.epoch.elapsed());
    }

    async fn poll_events(&mut self, model: &mut Model, until: Duration) -> ActionResult<bool> {
        if !std::mem::take(&mut self.has_sent_input) {
            return Ok(true);
        }
        let timeout = until.saturating_sub(model.now()).as_millis().max(1) as u64;
        let fields = json!({"timeout": timeout, "waitForNetwork": true, "dismissConsent": false});
        let waited = self.post(model, "wait", fields, Code::ProviderFailed).await;
        self.doubt_documents();
        self.list_tabs(model).await?;
        // A popup that the input closed has left the task on its opener.
        let is_ready = waited.map(|waited| waited["ready"] != false);
        Ok(is_ready.or_else(|refusal| if refusal.failure.code == Code::TabClosed { Ok(true) } else { Err(refusal) })?)
    }

    async fn flush(&mut self, model: &mut Model) {
        self.server.deadline = self.server.deadline.max(Instant::now() + FLUSH_TIMEOUT);
        self.send_queued(model).await;
        self.collect_downloads(model).await;
    }

    fn apply(&mut self, model: &mut Model, effect: Effect) {
        match effect {
            Effect::AttachTab(tab) => model.apply(Event::TabAttached(tab)),
            Effect::CloseTab(tab) => self.queue.push_back(Queued::Close(tab)),
            // Every route names its tab, and a download is heard of only when it has ended.
            Effect::ActivateTab(_)
            | Effect::CancelDownload(_)
            | Effect::ReadBody(_)
            | Effect::ReleaseRequest { .. } => {}
        }
    }

    async fn close(&mut self, _model: &mut Model, keeps_tabs: bool) -> Result<(), Failure> {
        if self.has_begun && !keeps_tabs {
            self.server.deadline = Instant::now() + CLOSE_TIMEOUT;
            self.server.delete(&["sessions", &self.server.user]).await?;
            // That has written the task's cookies to its disk, unless it has no such plugin and so no such route.
            let _ = self.server.delete(&["sessions", &self.server.user, "storage_state"]).await;
        }
        Ok(())
    }

    async fn open_tab(&mut self, model: &mut Model) -> ActionResult<TabId> {
        self.create_tab(model).await
    }

    async fn is_responsive(&mut self, model: &mut Model, _until: Duration) -> ActionResult<bool> {
        self.list_tabs(model).await?;
        Ok(model.tabs().usable().is_ok())
    }

    async fn refresh_tabs(&mut self, model: &mut Model) -> ActionResult<()> {
        self.list_tabs(model).await
    }

    async fn set_viewport(&mut self, model: &mut Model, (width, height): (u32, u32)) -> ActionResult<()> {
        Ok(self
            .post(model, "viewport", json!({"width": width, "height": height}), Code::InvalidRequest)
            .await
            .map(drop)?)
    }

    async fn navigate(&mut self, model: &mut Model, url: &str) -> ActionResult<Navigation> {
        self.load(model, url).await
    }

    async fn reload(&mut self, model: &mut Model) -> ActionResult<()> {
        self.post(model, "refresh", json!({}), Code::NavigationFailed).await?;
        self.doubt_documents();
        Ok(())
    }

    async fn traverse(&mut self, model: &mut Model, way: History, touched: &Touched) -> ActionResult<bool> {
        self.go(model, way, touched).await
    }

    async fn find_documents(&mut self, model: &mut Model) -> ActionResult<()> {
        self.identify(model).await.map(drop)
    }

    fn call(&mut self, _model: &Model, doc: DocId, function: &'static str, argument: Value) -> CallId {
        self.last_call += 1;
        self.queue.push_back(Queued::Call { id: self.last_call, doc, function, argument });
        CallId(self.last_call)
    }

    async fn reply(&mut self, model: &mut Model, CallId(id): CallId, _patience: Patience) -> ActionResult<Value> {
        self.send_queued(model).await;
        self.replies.remove(&id).unwrap_or(Err(Interrupt::Gone))
    }

    async fn scan(
        &mut self,
        model: &mut Model,
        requests: &[(DocId, ScanDocument, Patience)],
    ) -> ActionResult<Vec<ActionResult<Scanned>>> {
        self.send_queued(model).await;
        let mut outcomes = Vec::new();
        for (doc, request, _) in requests {
            let reply = self.call_now(model, *doc, ScanDocument::NAME, json!(request)).await;
            outcomes.push(reply.map(|reply| Scanned { reply, is_outdated: false }));
        }
        Ok(outcomes)
    }

    async fn evaluate(&mut self, model: &mut Model, expression: &str) -> ActionResult<Result<Value, String>> {
        let reply = self.post(model, "evaluate", json!({"expression": expression}), Code::ScriptError).await?;
        self.doubt_documents();
        Ok(Ok(json!({"result": remote_object(reply.get("result"))})))
    }

    async fn input(&mut self, model: &mut Model, events: &[Input], touched: &Touched) -> ActionResult<()> {
        self.dispatch(model, events, touched).await
    }

    async fn screenshot(&mut self, model: &mut Model, capture: &Capture) -> ActionResult<(Vec<u8>, f64)> {
        let path = ["tabs", &model.tabs().usable()?.id.0, "screenshot"];
        let reply =
            self.server.send(Method::GET, &path, json!({"fullPage": capture.is_full}), Code::ScreenshotFailed).await?;
        Ok((reply.body, capture.pixel_ratio))
    }
}

/// A value as CDP's `Runtime.evaluate` would describe it.
fn remote_object(value: Option<&Value>) -> Value {
    let kind = match value {
        None => return json!({"type": "undefined"}),
        Some(Value::String(_)) => "string",
        Some(Value::Number(_)) => "number",
        Some(Value::Bool(_)) => "boolean",
        Some(_) => "object",
    };
    json!({"type": kind, "value": value})
}
