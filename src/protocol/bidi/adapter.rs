//! The engine's primitives in BiDi. What takes more than a command or two is in the file of its subject.

use std::time::Duration;

use async_trait::async_trait;
use serde_json::{Value, json};

use super::{
    Bidi,
    browser::SANDBOX,
    commands::*,
    connection::{FollowUp, Scope},
    context::intercept,
    event::NavigationInfo,
    input::key_value,
    unsupported, value,
};
use crate::{
    contract::{Button, Code, Data, Failure, TabId, emulation::Emulation},
    protocol::rendered,
    session::{
        ActionResult, CallId, Capability, Capture, DocId, FileInput, Files, History, Input, Interrupt, Location, Model,
        Navigation, Patience, Point, Protocol, Report, ScanDocument, Scanned, Step, Touched,
        model::{Effect, Event, FrameId, clip},
        unless_gone, waiting,
    },
};

/// BiDi's own command takes paths on the browser's machine, so a file's content is sent instead.
const MAX_UPLOAD_BYTES: u64 = 32 << 20;
/// As deep as a reply can be nested and still be parsed.
const MAX_VALUE_DEPTH: u8 = 32;
/// The device pixels of a GPU texture's side. Browsers fail past it, or return a blank.
const MAX_SIDE: f64 = 16_384.0;

#[async_trait]
impl Protocol for Bidi {
    fn require(&self, capability: &Capability) -> Result<(), Failure> {
        match capability {
            Capability::RawCommands => Err(unsupported("take CDP commands; use the built-in kinds, or a CDP browser")),
            // Firefox starts such a drag for WebDriver's pointer, but never drops it.
            Capability::HtmlDragAndDrop if self.is_firefox() => {
                Err(unsupported("finish an HTML drag and drop in Firefox; use the keyboard, or Chromium"))
            }
            Capability::ColorScheme if self.is_firefox() => {
                Err(unsupported("emulate color_scheme in Firefox; leave it out, or use Chromium"))
            }
            Capability::Key(chord) => key_value(chord).map(drop),
            Capability::HtmlDragAndDrop
            | Capability::PreciseClicks
            | Capability::PointerMoves
            | Capability::Uploads
            | Capability::Dialogs
            | Capability::Logs
            | Capability::Routes
            | Capability::Emulation
            | Capability::ColorScheme
            | Capability::Redrawing
            | Capability::Printing
            | Capability::LoginState
            | Capability::NamedSecrets
            | Capability::LocalSchemes => Ok(()),
        }
    }

    async fn begin(&mut self, model: &mut Model, step: &Step<'_>) -> Result<Duration, Failure> {
        self.awaited.clear();
        (self.has_sent_input, self.unseen_writes) = (false, 0);
        model.advance_to(self.epoch.elapsed());
        Ok(step.timeout)
    }

    async fn prepare(&mut self, model: &mut Model, step: &Step<'_>) -> ActionResult<()> {
        model.check_connection()?;
        self.set_up(model).await?;
        // The engine begins an action in the documents that the model has.
        if step.operation.demands().needs_page && model.check_tab().is_ok() && !model.is_leaving() {
            unless_gone(self.find_documents(model).await)?;
        }
        Ok(())
    }

    async fn end(&mut self, _model: &mut Model, _step: &Step<'_>, result: &mut Result<Report, Failure>) {
        self.has_sent_input = false;
        self.is_front_frozen = result.as_ref().is_err_and(|failure| failure.code == Code::Timeout);
        if self.is_front_frozen {
            self.browser.ping();
        }
    }

    async fn pump(&mut self, model: &mut Model, until: Option<Duration>) {
        self.receive(model, until).await;
    }

    fn apply(&mut self, model: &mut Model, effect: Effect) {
        match effect {
            Effect::AttachTab(tab) => {
                model.apply(Event::TabAttached(tab.clone()));
                self.attach(model, tab);
            }
            Effect::ReadBody(query) => self.ask_for_body(query),
            Effect::CloseTab(tab) => drop(self.post_then(Close { context: tab.clone() }, FollowUp::Close(tab))),
            // The tab is brought to the front when its documents are next needed, which can wait for that. No command
            // stops a download, so one that is too large is deleted when it ends.
            Effect::ActivateTab(_) | Effect::CancelDownload(_) => {}
            Effect::ReleaseRequest { .. } => {}
        }
    }

    async fn close(&mut self, model: &mut Model, _keeps_tabs: bool) -> Result<(), Failure> {
        self.leave(model).await;
        Ok(())
    }

    async fn open_tab(&mut self, model: &mut Model) -> ActionResult<TabId> {
        self.create_tab(model).await
    }

    async fn await_set_up(&mut self, model: &mut Model) -> ActionResult<()> {
        self.await_tab_set_up(model).await
    }

    async fn is_responsive(&mut self, model: &mut Model, until: Duration) -> ActionResult<bool> {
        let tab = model.tabs().usable()?.id.clone();
        if model.is_leaving() {
            self.stop_loading(model, &tab);
        }
        let ping = self.send(Scope::Tab, read(&tab, "0"));
        let patience = Patience::Frame(until.saturating_sub(model.now()));
        self.is_front_frozen = !matches!(unless_gone(self.answer(model, ping, patience).await)?, Some(Ok(_)));
        Ok(!self.is_front_frozen)
    }

    /// chromedriver says nothing of a page that a popup has committed before it was attached to.
    async fn popup_location(&mut self, model: &mut Model, tab: &TabId, until: Duration) -> ActionResult<Location> {
        let top = FrameId::from(tab);
        if self.frames.get(&top).is_some_and(|top| top.loader.is_none() && top.navigation.is_none()) {
            let sent = self.send(Scope::Browser, read(tab, "location.href"));
            let asked = sent.0;
            let is_told =
                |bidi: &Self| bidi.frames.get(&top).is_none_or(|top| top.loader.is_some() || top.navigation.is_some());
            waiting::until(self, model, until, |bidi, _| bidi.has_reply(asked) || is_told(bidi)).await?;
            if !is_told(self) && self.has_reply(asked) {
                let url =
                    self.answer(model, sent, Patience::Deadline).await?.unwrap_or_default().result["value"].take();
                self.on_commit(
                    model,
                    &top,
                    NavigationInfo { navigation: None, url: url.as_str().unwrap_or_default().into() },
                );
            }
        }
        Ok(Location { url: model.tabs().get(tab).map(|tab| tab.url.clone()).unwrap_or_default(), unreachable: None })
    }

    /// A tab that does not answer keeps its last title.
    async fn refresh_tabs(&mut self, model: &mut Model) -> ActionResult<()> {
        let free = model.tabs().all().filter(|tab| tab.dialog.is_none()).map(|tab| tab.id.clone());
        let asked: Vec<_> = free.map(|tab| (self.send(Scope::Browser, read(&tab, "document.title")), tab)).collect();
        for (sent, tab) in asked {
            let reply = unless_gone(self.answer(model, sent, Patience::FRAME).await)?.and_then(Result::ok);
            if let Some(title) = reply.and_then(|reply| reply.result["value"].as_str().map(str::to_owned)) {
                model.apply(Event::TitleChanged { tab, title });
            }
        }
        Ok(())
    }

    async fn set_viewport(&mut self, model: &mut Model, size: (u32, u32)) -> ActionResult<()> {
        model.set_viewport(size);
        let unchanged = model.emulation().clone();
        self.follow_emulation(model, &unchanged, true).await
    }

    async fn answer_dialog(
        &mut self,
        model: &mut Model,
        tab: &TabId,
        accept: bool,
        text: Option<&str>,
    ) -> ActionResult<bool> {
        let asking = self.frames.iter().find(|(_, frame)| frame.tab == *tab && frame.has_dialog);
        let context = asking.map_or_else(|| FrameId::from(tab), |(id, _)| id.clone());
        let sent = self.send(Scope::Browser, HandlePrompt { context, accept, user_text: text.map(str::to_owned) });
        Ok(self.answer(model, sent, Patience::Deadline).await?.is_ok())
    }

    async fn navigate(&mut self, model: &mut Model, url: &str) -> ActionResult<Navigation> {
        self.bring_to_front(model).await?;
        self.open(model, url).await
    }

    /// A page that fails to load again is the browser's error page, as after a link.
    async fn reload(&mut self, model: &mut Model) -> ActionResult<()> {
        let context = model.tabs().usable()?.id.clone();
        self.load(model, Reload { context, wait: "interactive" }).await.map(drop)
    }

    async fn traverse(&mut self, model: &mut Model, way: History, touched: &Touched) -> ActionResult<bool> {
        self.go(model, way, touched).await
    }

    async fn find_documents(&mut self, model: &mut Model) -> ActionResult<()> {
        self.bring_to_front(model).await?;
        self.number_documents(model).await
    }

    async fn find_frame(&mut self, model: &mut Model, _parent: DocId, _frame: &FrameId) -> ActionResult<()> {
        self.number_documents(model).await
    }

    fn call(&mut self, model: &Model, doc: DocId, function: &'static str, argument: Value) -> CallId {
        self.start(model, doc, function, &argument, &[])
    }

    async fn reply(&mut self, model: &mut Model, call: CallId, patience: Patience) -> ActionResult<Value> {
        Ok(self.finish(model, call, patience).await?.reply)
    }

    async fn scan(
        &mut self,
        model: &mut Model,
        requests: &[(DocId, ScanDocument, Patience)],
    ) -> ActionResult<Vec<ActionResult<Scanned>>> {
        let calls: Vec<_> = requests.iter().map(|(doc, request, _)| self.start_scan(model, *doc, request)).collect();
        let mut outcomes = Vec::new();
        for (call, (doc, _, patience)) in calls.into_iter().zip(requests) {
            outcomes.push(self.take_scan(model, *doc, call, *patience).await);
        }
        Ok(outcomes)
    }

    async fn evaluate(&mut self, model: &mut Model, expression: &str) -> ActionResult<Result<Value, String>> {
        let evaluate = Evaluate {
            expression: expression.into(),
            target: json!({"context": model.tabs().usable()?.id}),
            await_promise: true,
            user_activation: true,
            serialization_options: Some(json!({"maxObjectDepth": MAX_VALUE_DEPTH})),
        };
        let sent = self.send(Scope::Tab, evaluate);
        Ok(match self.answer(model, sent, Patience::Deadline).await? {
            Err(refusal) => Err(format!("{}; return a plain value, before any navigation", refusal.words())),
            Ok(Evaluated { exception_details: Some(thrown), .. }) => Err(clip(&thrown.text)),
            Ok(Evaluated { result, .. }) => value::remote_object(&result)
                .map(|result| json!({"result": result}))
                .ok_or_else(|| "its value is circular or too deep; return a part of it".into()),
        })
    }

    async fn input(&mut self, model: &mut Model, events: &[Input], _touched: &Touched) -> ActionResult<()> {
        self.dispatch(model, events).await
    }

    async fn release(&mut self, model: &mut Model, button: Button, _at: Point) -> ActionResult<()> {
        self.release_where_pressed(model, button).await
    }

    /// The browser cannot scale it.
    async fn screenshot(&mut self, model: &mut Model, capture: &Capture) -> ActionResult<(Vec<u8>, f64)> {
        let [_, _, width, height] = capture.area.map(|side| side.min((MAX_SIDE / capture.pixel_ratio).floor()));
        let clip = capture.is_full.then(|| json!({"type": "box", "x": 0, "y": 0, "width": width, "height": height}));
        let origin = if capture.is_full { "document" } else { "viewport" };
        let sent =
            self.send(Scope::Tab, CaptureScreenshot { context: model.tabs().usable()?.id.clone(), origin, clip });
        let png = self.answer(model, sent, Patience::Deadline).await?.map(|png| png.data).map_err(|why| why.words());
        Ok((rendered(png, Code::ScreenshotFailed)?, capture.pixel_ratio))
    }

    async fn print(&mut self, model: &mut Model) -> ActionResult<Vec<u8>> {
        let sent = self.send(Scope::Tab, Print { context: model.tabs().usable()?.id.clone(), background: true });
        let pdf = self.answer(model, sent, Patience::Deadline).await?.map(|pdf| pdf.data).map_err(|why| why.words());
        Ok(rendered(pdf, Code::Unsupported)?)
    }

    fn max_upload_bytes(&self) -> u64 {
        MAX_UPLOAD_BYTES
    }

    async fn set_files(
        &mut self,
        model: &mut Model,
        doc: DocId,
        input: &FileInput,
        files: &Files<'_>,
    ) -> ActionResult<()> {
        let Files::Contents(files) = files else { return Err(unsupported("read this machine's files").into()) };
        let (node, handles) = match input {
            FileInput::Node(node) => (Some(*node), Vec::new()),
            FileInput::Handle(id) => (None, vec![json!({"sharedId": id})]),
        };
        let given = self.start(model, doc, "giveFiles", &json!({"node": node, "files": files}), &handles);
        self.finish(model, given, Patience::Deadline).await?.reply.get("value").map(drop).ok_or(Interrupt::Gone)
    }

    async fn cookies(&mut self, model: &mut Model, urls: Vec<String>) -> ActionResult<Vec<Data>> {
        self.cookies_of_sites(model, &urls).await
    }

    async fn set_cookies(&mut self, model: &mut Model, cookies: Vec<Data>) -> ActionResult<()> {
        let refused = self.store_cookies(model, &cookies).await?;
        // The browser's own words would quote the value.
        refused.map_or(Ok(()), |name| {
            Err(Failure::invalid(format!("the browser refused the cookie {name}; sign in again")).into())
        })
    }

    async fn hold_requests(&mut self, model: &mut Model) -> ActionResult<()> {
        self.follow_routes(model).await
    }

    async fn emulate(&mut self, model: &mut Model, before: &Emulation, is_resized: bool) -> ActionResult<()> {
        self.follow_emulation(model, before, is_resized).await
    }

    async fn stub_requests(&mut self, model: &mut Model) -> ActionResult<()> {
        let tab = model.tabs().usable()?.id.clone();
        let added = self.run(model, Scope::Tab, intercept(&tab), Code::CdpError).await?;
        self.context.intercepts.insert(added.intercept, (tab, true));
        Ok(())
    }
}

/// Evaluates an expression of ours in a tab's sandbox.
fn read(tab: &TabId, expression: &str) -> Evaluate {
    let target = json!({"context": tab, "sandbox": SANDBOX});
    Evaluate {
        expression: expression.into(),
        target,
        await_promise: false,
        user_activation: false,
        serialization_options: None,
    }
}
