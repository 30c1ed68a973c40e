//! The engine's primitives in CDP. What takes more than a command or two is in the file of its subject.

use std::{path::PathBuf, time::Duration};

use async_trait::async_trait;
use serde_json::{Value, json};

use super::{Cdp, commands::*, connection::ROOT, emulation::metrics, files::MAX_SENT_BYTES};
use crate::{
    contract::{Code, Data, Failure, TabId, emulation::Emulation},
    protocol::rendered,
    session::{
        ActionResult, CallId, Capability, Capture, DocId, DragEvent, FileInput, Files, History, Input, Location, Model,
        Navigation, Patience, Point, Protocol, RawCommand, Report, ScanDocument, Scanned, Step, Touched,
        model::{Effect, Event, FrameId},
        waiting,
    },
};

#[async_trait]
impl Protocol for Cdp {
    fn require(&self, _capability: &Capability) -> Result<(), Failure> {
        Ok(())
    }

    async fn begin(&mut self, model: &mut Model, step: &Step<'_>) -> Result<Duration, Failure> {
        self.connection.awaited.clear();
        let timeout = self.transport.begin(step).await;
        model.advance_to(self.transport.now());
        timeout
    }

    async fn prepare(&mut self, model: &mut Model, step: &Step<'_>) -> ActionResult<()> {
        self.connect(model, step.operation.destination().is_some()).await?;
        if step.operation.demands().acts {
            self.follow_logins(model, step);
            self.route_downloads().await;
        }
        Ok(())
    }

    async fn end(&mut self, model: &mut Model, step: &Step<'_>, result: &mut Result<Report, Failure>) {
        if result.as_ref().is_err_and(|failure| failure.code == Code::Timeout) && !model.is_disconnected() {
            self.ping();
        }
        if !step.is_internal {
            self.last_action = tokio::time::Instant::now();
        }
        self.transport.end(step, result).await;
    }

    async fn pump(&mut self, model: &mut Model, until: Option<Duration>) {
        self.receive(model, until).await;
    }

    fn apply(&mut self, model: &mut Model, effect: Effect) {
        match effect {
            Effect::AttachTab(tab) => self.attach(tab),
            Effect::ActivateTab(TabId(target_id)) => drop(self.post(ROOT, ActivateTarget { target_id })),
            Effect::CloseTab(tab) => {
                self.post(ROOT, CloseTarget { target_id: tab.0 });
                self.forget_closed_tabs(model);
            }
            Effect::ReadBody(query) => self.ask_for_body(query),
            Effect::ReleaseRequest { handle, is_approved, is_navigation } => {
                self.release_request(handle, is_approved, is_navigation)
            }
            Effect::CancelDownload(guid) => {
                self.post(ROOT, CancelDownload { guid, browser_context_id: self.connection.context.clone() });
            }
        }
    }

    fn conceal(&mut self) {
        self.transport.conceal();
    }

    async fn idle(&mut self, model: &mut Model) {
        self.serve_idle(model).await;
    }

    async fn close(&mut self, model: &mut Model, keeps_tabs: bool) -> Result<(), Failure> {
        self.leave(model, keeps_tabs).await;
        Ok(())
    }

    async fn open_tab(&mut self, model: &mut Model) -> ActionResult<TabId> {
        self.create_tab(model).await
    }

    async fn await_set_up(&mut self, model: &mut Model) -> ActionResult<()> {
        self.await_renderer(model).await
    }

    async fn is_responsive(&mut self, model: &mut Model, until: Duration) -> ActionResult<bool> {
        let session = self.session(model)?;
        if model.is_leaving() {
            self.post(&session, StopLoading {});
        }
        let asked = self.send(&session, GetIsolateId {}).0;
        waiting::until(self, model, until, |cdp, model| cdp.has_reply(asked) || model.tabs().usable().is_err()).await?;
        Ok(self.has_reply(asked))
    }

    /// A popup can commit its first page before it is asked to report that.
    async fn popup_location(&mut self, model: &mut Model, tab: &TabId, until: Duration) -> ActionResult<Location> {
        let Some(session) = self.session_of(&tab.0) else { return Ok(Location::default()) };
        let sent = self.send(&session, GetFrameTree {});
        let asked = sent.0;
        let is_over =
            |cdp: &Self, model: &Model| model.has_no_page_to_come(tab) || model.is_held_up(tab) || cdp.has_reply(asked);
        waiting::until(self, model, until, is_over).await?;
        if !self.has_reply(asked) {
            return Ok(Location::default());
        }
        let frame = self.answer(model, sent, Patience::Deadline).await?.unwrap_or_default().frame_tree.frame;
        Ok(Location { url: frame.url, unreachable: frame.unreachable_url })
    }

    async fn refresh_tabs(&mut self, model: &mut Model) -> ActionResult<()> {
        let ask = |id: &TabId| (self.send(ROOT, GetTargetInfo { target_id: id.0.clone() }), id.clone());
        for (sent, tab) in model.tabs().all().map(|tab| &tab.id).map(ask).collect::<Vec<_>>() {
            if let Ok(about) = self.answer(model, sent, Patience::Deadline).await? {
                model.apply(Event::TitleChanged { tab, title: about.target_info.title });
            }
        }
        Ok(())
    }

    async fn set_viewport(&mut self, model: &mut Model, size: (u32, u32)) -> ActionResult<()> {
        model.set_viewport(size);
        self.tell_targets(model, |_, model, kind| (kind == "page").then(|| metrics(model)).into_iter().collect()).await
    }

    async fn answer_dialog(
        &mut self,
        model: &mut Model,
        tab: &TabId,
        accept: bool,
        text: Option<&str>,
    ) -> ActionResult<bool> {
        let Some(session) = self.session_of(&tab.0) else { return Ok(false) };
        let sent = self.send(&session, HandleDialog { accept, prompt_text: text.map(str::to_owned) });
        let asked = sent.0;
        // The usual wait would stop at the very dialog that is being answered.
        let is_over = |cdp: &Self, _: &Model| cdp.has_reply(asked) || !cdp.connection.targets.contains_key(&session);
        waiting::until_in_browser(self, model, model.deadline(), is_over).await?;
        Ok(!self.has_reply(asked) || self.answer(model, sent, Patience::Deadline).await?.is_ok())
    }

    async fn navigate(&mut self, model: &mut Model, url: &str) -> ActionResult<Navigation> {
        self.load(model, url).await
    }

    async fn reload(&mut self, model: &mut Model) -> ActionResult<()> {
        self.run_until_arrival(model, Reload {}).await
    }

    async fn traverse(&mut self, model: &mut Model, way: History, touched: &Touched) -> ActionResult<bool> {
        let Some(entry_id) = self.neighbouring_entry(model, way).await? else { return Ok(false) };
        touched.set(true);
        self.run_until_arrival(model, GoToEntry { entry_id }).await.map(|()| true)
    }

    async fn find_documents(&mut self, model: &mut Model) -> ActionResult<()> {
        self.find_top_document(model).await
    }

    async fn find_frame(&mut self, model: &mut Model, parent: DocId, frame: &FrameId) -> ActionResult<()> {
        let of_parent = || Some(self.worlds.get(parent)?.place.session.clone());
        let Some(session) = self.session_of(&frame.0).or_else(of_parent) else { return Ok(()) };
        self.create_world(model, &session, frame).await
    }

    fn call(&mut self, _model: &Model, doc: DocId, function: &'static str, argument: Value) -> CallId {
        self.call_page(doc, function, argument)
    }

    async fn reply(&mut self, model: &mut Model, call: CallId, patience: Patience) -> ActionResult<Value> {
        self.page_reply(model, call, patience).await
    }

    async fn scan(
        &mut self,
        model: &mut Model,
        requests: &[(DocId, ScanDocument, Patience)],
    ) -> ActionResult<Vec<ActionResult<Scanned>>> {
        self.scan_documents(model, requests).await
    }

    async fn hears_typing(&mut self, model: &mut Model, doc: DocId) -> ActionResult<bool> {
        self.find_typing_listener(model, doc).await
    }

    async fn evaluate(&mut self, model: &mut Model, expression: &str) -> ActionResult<Result<Value, String>> {
        self.evaluate_in_page(model, expression).await
    }

    async fn input(&mut self, model: &mut Model, events: &[Input], _touched: &Touched) -> ActionResult<()> {
        self.dispatch(model, events).await
    }

    async fn screenshot(&mut self, model: &mut Model, capture: &Capture) -> ActionResult<(Vec<u8>, f64)> {
        let &Capture { area: [x, y, width, height], is_full, zoom, pixel_ratio } = capture;
        let clip = (is_full || zoom < pixel_ratio).then_some(Clip { x, y, width, height, scale: zoom / pixel_ratio });
        let command =
            CaptureScreenshot { format: "png", optimize_for_speed: true, capture_beyond_viewport: is_full, clip };
        let sent = self.send(&self.session(model)?, command);
        let reply = self.answer(model, sent, Patience::Deadline).await?;
        Ok((rendered(reply.map(|png| png.data), Code::ScreenshotFailed)?, zoom))
    }

    async fn print(&mut self, model: &mut Model) -> ActionResult<Vec<u8>> {
        let sent = self.send(&self.session(model)?, PrintToPdf { print_background: true, prefer_css_page_size: true });
        Ok(rendered(self.answer(model, sent, Patience::Deadline).await?.map(|pdf| pdf.data), Code::Unsupported)?)
    }

    async fn sees_files(
        &mut self,
        model: &mut Model,
        doc: DocId,
        paths: &[PathBuf],
        sizes: &[u64],
    ) -> ActionResult<bool> {
        Ok(self.sizes_seen(model, doc, paths).await? == json!(sizes))
    }

    fn max_upload_bytes(&self) -> u64 {
        MAX_SENT_BYTES
    }

    async fn set_files(
        &mut self,
        model: &mut Model,
        doc: DocId,
        input: &FileInput,
        files: &Files<'_>,
    ) -> ActionResult<()> {
        let handle = self.handle_of(model, doc, input).await?;
        self.give_files(model, doc, handle, files).await
    }

    async fn drag_files(
        &mut self,
        model: &mut Model,
        event: DragEvent,
        [x, y]: Point,
        paths: &[PathBuf],
    ) -> ActionResult<()> {
        let r#type = match event {
            DragEvent::Enter => "dragEnter",
            DragEvent::Over => "dragOver",
            DragEvent::Drop => "drop",
            DragEvent::Cancel => "dragCancel",
        };
        let data = json!({"items": [], "files": spell(paths), "dragOperationsMask": 1});
        self.run(model, &self.session(model)?, DispatchDrag { r#type, x, y, data }).await.map(drop)
    }

    async fn cookies(&mut self, model: &mut Model, urls: Vec<String>) -> ActionResult<Vec<Data>> {
        Ok(self.run(model, &self.session(model)?, GetCookies { urls }).await?.cookies)
    }

    async fn set_cookies(&mut self, model: &mut Model, mut cookies: Vec<Data>) -> ActionResult<()> {
        // `http://localhost` may set a secure cookie, but Chromium takes none back that says it came over http.
        for cookie in cookies.iter_mut().filter(|cookie| cookie.get("secure") == Some(&Value::Bool(true))) {
            cookie.retain(|name, value| name != "sourceScheme" || value != "NonSecure");
        }
        let browser_context_id = self.connection.context.clone();
        self.run(model, ROOT, SetCookies { cookies, browser_context_id }).await.map(drop)
    }

    async fn stub_requests(&mut self, model: &mut Model) -> ActionResult<()> {
        let session = self.session(model)?;
        self.connection.stubbed.insert(session.clone());
        let bypass = self.send(&session, BypassServiceWorker { bypass: true });
        self.run(model, &session, EnableFetch {}).await?;
        self.expect(model, bypass).await.map(drop)
    }

    async fn hold_requests(&mut self, model: &mut Model) -> ActionResult<()> {
        self.follow_routes(model).await
    }

    async fn emulate(&mut self, model: &mut Model, before: &Emulation, is_resized: bool) -> ActionResult<()> {
        self.follow_emulation(model, before, is_resized).await
    }

    async fn send_raw(&mut self, model: &mut Model, command: &RawCommand, touched: &Touched) -> ActionResult<Value> {
        self.raw_command(model, command, touched).await
    }
}
