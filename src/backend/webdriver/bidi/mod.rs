//! A task's pages over WebDriver BiDi. The page driver does what scripts and input can; the rest is here.

mod capture;
mod client;
mod input;
mod journal;
mod link;
mod login;
mod navigate;
mod remote;
mod surface;
mod tabs;
mod upload;
mod value;

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use serde_json::{Value, json};

use self::client::Client;
pub use self::remote::Remote;
use super::unsupported;
use crate::{
    action::{BrowserAction, Code, Data, Failure, TabAction, Target},
    backend::{Closing, Config, Download, Report, Session, Step, unfollowed_tab},
    page::{Driver, Flow, Halt, Surface, unless_gone},
};

const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);
/// A download that takes longer is reported with a later action.
const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(10);
/// As deep as a reply can be nested and still be parsed.
const MAX_VALUE_DEPTH: u8 = 32;

pub struct BidiSession {
    client: Client,
    config: Config,
    /// The task's own cookie jar, with `--isolate`.
    user_context: Option<String>,
    viewport: Option<Value>,
}

impl BidiSession {
    pub fn new(remote: Arc<Remote>, config: Config) -> Self {
        let client = Client::new(remote, config.secrets.clone());
        Self { client, config, user_context: None, viewport: None }
    }

    fn driver<'a>(&'a mut self, step: Step<'a>, report: &'a mut Report) -> Driver<'a> {
        Driver { surface: &mut self.client, step, report }
    }

    /// Carries out the action. `Ok(true)` asks for the page as it then stands.
    async fn act(&mut self, step: Step<'_>, report: &mut Report) -> Flow<bool> {
        match step.action {
            BrowserAction::Cdp { .. } => {
                return Err(unsupported("take CDP commands; use the built-in kinds, or a CDP browser").into());
            }
            BrowserAction::Logs { clear } => report.data = self.client.journal.logs(*clear),
            BrowserAction::Requests { clear } => report.data = self.client.journal.requests(*clear),
            BrowserAction::ExportState => report.state = Some(self.export_state().await?),
            BrowserAction::ImportState(state) => self.import_state(state, step).await?,
            BrowserAction::Tabs(action) => {
                self.manage_tabs(action, report).await?;
                return Ok(!matches!(action, TabAction::List) && self.client.tabs.active().is_some());
            }
            BrowserAction::Navigate { url, new_tab } => {
                return self.navigate(url, *new_tab, step, report).await.map(|()| true);
            }
            BrowserAction::Dialog { accept, prompt_text, id } => {
                return self.answer_dialog(*accept, prompt_text.as_deref(), id.as_deref(), step).await.map(|()| true);
            }
            _ => return self.act_in_page(step, report).await,
        }
        Ok(false)
    }

    async fn act_in_page(&mut self, step: Step<'_>, report: &mut Report) -> Flow<bool> {
        self.enter_tab().await?;
        let scrolls = matches!(step.action, BrowserAction::Scroll { .. } | BrowserAction::Find { .. });
        for doc in self.client.documents().await? {
            self.client.start(doc, "begin", &json!({"scrolls": scrolls}), &[]);
        }
        match step.action {
            BrowserAction::Back => self.travel(-1, step).await?,
            BrowserAction::Forward => self.travel(1, step).await?,
            BrowserAction::Reload => self.load("browsingContext.reload", json!({}), step, report).await?,
            BrowserAction::Viewport { width, height } => {
                self.viewport = Some(json!({"width": width, "height": height}));
                step.touched.set(true);
                self.fit_viewport().await?;
                self.client.settle(None).await?;
            }
            BrowserAction::Evaluate { expression } => {
                return self.evaluate(expression, step, report).await.map(|()| false);
            }
            BrowserAction::Vision { question, full, annotate, max_dim } => {
                report.message.clone_from(question);
                return self.screenshot(*full, *annotate, *max_dim, step, report).await.map(|()| false);
            }
            BrowserAction::Pdf => return self.print(step, report).await.map(|()| false),
            BrowserAction::Upload { target, files } => self.upload(target, files, step, report).await?,
            action => {
                match action {
                    BrowserAction::Drag { target, .. } => self.admit_drag(target, step).await?,
                    BrowserAction::Press { key } => drop(input::key_value(key)?),
                    _ => {}
                }
                return self.driver(step, report).act().await;
            }
        }
        Ok(true)
    }

    /// Makes the task's active tab the action's.
    async fn enter_tab(&mut self) -> Flow<()> {
        let tab = self.client.tabs.usable()?;
        self.client.tab.clone_from(&tab.id);
        if tab.dialog.is_some() {
            return Err(Halt::Dialog);
        }
        // A tab in the background draws no frames, and its timers crawl.
        if self.client.tabs.in_front != self.client.tab {
            self.client.tabs.in_front.clone_from(&self.client.tab);
            self.client
                .command("browsingContext.activate", json!({"context": self.client.tab}), Code::CdpError)
                .await?;
            self.fit_viewport().await?;
        }
        Ok(())
    }

    async fn fit_viewport(&mut self) -> Flow<()> {
        let Some(viewport) = &self.viewport else { return Ok(()) };
        let params = json!({"context": self.client.tab, "viewport": viewport});
        self.client.command("browsingContext.setViewport", params, Code::InvalidRequest).await.map(drop)
    }

    /// Firefox starts an HTML drag for WebDriver's pointer, but never drops it.
    async fn admit_drag(&mut self, target: &Target, step: Step<'_>) -> Flow<()> {
        if !self.client.remote.is_firefox {
            return Ok(());
        }
        let mut unused = Report::default();
        let mut driver = self.driver(step, &mut unused);
        let source = driver.resolve(target, false).await?;
        if driver.call_on(&source, "isDraggable", json!({})).await? {
            return Err(unsupported("finish an HTML drag and drop in Firefox; use the keyboard, or Chromium").into());
        }
        Ok(())
    }

    async fn evaluate(&mut self, expression: &str, step: Step<'_>, report: &mut Report) -> Flow<()> {
        let params = json!({
            "expression": expression, "target": {"context": self.client.tab}, "awaitPromise": true,
            "userActivation": true, "serializationOptions": {"maxObjectDepth": MAX_VALUE_DEPTH},
        });
        let failed = |why: &str| Failure::new(Code::ScriptError, why.chars().take(1_000).collect::<String>());
        step.touched.set(true);
        let reply = unless_gone(self.client.command("script.evaluate", params, Code::ScriptError).await)?;
        let reply = reply.ok_or_else(|| failed("the page went away before the expression had a value"))?;
        if let Some(error) = reply["exceptionDetails"]["text"].as_str() {
            return Err(failed(error).into());
        }
        let result = value::remote_object(&reply["result"]);
        let result = result.ok_or_else(|| failed("the value is circular or too deep; return a part of it"))?;
        report.data.insert("result".into(), json!({"result": result}).to_string().into());
        self.client.settle(None).await?;
        self.observe(Step { observe: false, ..step }, report).await
    }

    async fn answer_dialog(&mut self, accept: bool, text: Option<&str>, id: Option<&str>, step: Step<'_>) -> Flow<()> {
        let tab = self.client.tabs.open.last_mut().ok_or_else(Failure::no_page)?;
        let dialog = tab.dialog.take_if(|dialog| id.is_none_or(|id| dialog.shown["id"] == id));
        let none = || Failure::new(Code::NoDialog, "no such dialog is open; take a snapshot to see the page");
        let dialog = dialog.ok_or_else(none)?;
        self.client.tab.clone_from(&tab.id);
        let mut params = json!({"context": dialog.context, "accept": accept});
        if dialog.shown["type"] == "prompt" && accept {
            params["userText"] = text.map_or(dialog.shown["default_prompt"].clone(), Value::from);
        }
        step.touched.set(true);
        self.client.command("browsingContext.handleUserPrompt", params, Code::NoDialog).await?;
        self.client.settle(None).await
    }

    /// Reads the active tab, which may be a popup that the action opened or the opener of one that it closed.
    async fn observe(&mut self, step: Step<'_>, report: &mut Report) -> Flow<()> {
        loop {
            if self.client.tabs.active().is_none() || self.client.tabs.has_lost_tab {
                report.message = "the tab closed; navigate to open another".into();
                return Ok(());
            }
            if unless_gone(self.follow().await)?.is_some()
                && unless_gone(self.driver(step, report).observe().await)?.is_some()
                && self.client.tabs.active().is_some_and(|tab| tab.id == self.client.tab)
            {
                return Ok(());
            }
            self.check_deadline()?;
        }
    }

    fn check_deadline(&self) -> Result<(), Failure> {
        if self.client.remaining().is_zero() { Err(Failure::timeout()) } else { Ok(()) }
    }

    async fn carry_out(&mut self, step: Step<'_>, report: &mut Report) -> Flow<()> {
        let wants_page = loop {
            match self.act(step, report).await {
                Err(Halt::Gone) if !step.touched.get() => self.check_deadline()?,
                Err(Halt::Gone) => break true,
                acted => break acted?,
            }
        };
        if wants_page { self.observe(step, report).await } else { Ok(()) }
    }

    /// Adds what the action caused besides the page.
    async fn add_news(&mut self, step: Step<'_>, report: &mut Report) {
        self.client.tab.clear();
        let patience = if step.touched.get() { DOWNLOAD_PATIENCE.min(self.client.remaining()) } else { Duration::ZERO };
        let has_ended = |client: &Client| client.journal.downloads.iter().all(|transfer| transfer.end.is_some());
        if !self.client.within(patience, has_ended).await.unwrap_or_default() || !self.client.is_settled {
            report.data.insert("settled".into(), false.into());
        }
        let Client { journal, remote, tabs, .. } = &mut self.client;
        for transfer in journal.downloads.extract_if(.., |transfer| transfer.end.is_some()) {
            let Some(end) = transfer.end.filter(|end| end["status"] == "complete") else {
                report.message = format!("the download of {:?} did not finish", transfer.name);
                continue;
            };
            let file = remote.downloaded(&end["filepath"]);
            let bytes = file.as_ref().and_then(|file| file.metadata().ok()).map_or(0, |file| file.len());
            report.downloads.push(Download { name: transfer.name, file, bytes });
        }
        if let Some(tab) = tabs.open.last_mut() {
            if !report.page.url.is_empty() {
                (tab.url, tab.title) = (report.page.url.clone(), report.page.title.clone());
            }
            report.data.extend(tab.dialog.as_ref().map(|dialog| ("dialog".into(), dialog.shown.clone())));
        }
        let unfollowed = std::mem::take(&mut tabs.unfollowed).into_iter();
        let mut notes: Vec<_> = unfollowed.filter_map(|id| Some(unfollowed_tab(&id, &tabs.get(&id)?.url))).collect();
        notes.extend(Some(std::mem::take(&mut report.message)).filter(|message| !message.is_empty()));
        report.message = notes.join("; ");
        let opened = std::mem::take(&mut tabs.opened).into_iter();
        let opened: Vec<_> = opened.filter_map(|id| Some(json!({"id": id, "url": tabs.get(&id)?.url}))).collect();
        if !opened.is_empty() {
            report.data.insert("opened_tabs".into(), opened.into());
        }
    }
}

#[async_trait]
impl Session for BidiSession {
    async fn perform(&mut self, step: Step<'_>) -> Result<Report, Failure> {
        self.client.begin(step.timeout);
        self.client.tabs.follows_popups = step.demands().acts && !matches!(step.action, BrowserAction::Navigate { .. });
        let mut report = Report::default();
        let done = self.carry_out(step, &mut report).await;
        let only_looks = matches!(step.action, BrowserAction::Snapshot { .. } | BrowserAction::Tabs(_));
        match (done, self.client.tabs.get(&self.client.tab)) {
            (Err(Halt::Dialog), Some(tab)) if step.touched.get() || only_looks => {
                (report.page.url, report.page.title) = (tab.url.clone(), tab.title.clone());
            }
            (Err(Halt::Dialog), tab) => {
                let shown = tab.and_then(|tab| tab.dialog.as_ref()).map(|dialog| dialog.shown.clone());
                let failure = Failure::new(Code::DialogPending, "a dialog blocks the page; answer it with dialog");
                return Err(failure.with("dialog", shown));
            }
            (Err(Halt::Failed(mut failure)), tab) => {
                if let Some(tab) = tab {
                    tab.is_suspect |= failure.code == Code::Timeout;
                    failure.data.extend(tab.dialog.as_ref().map(|dialog| ("dialog".into(), dialog.shown.clone())));
                }
                return Err(failure);
            }
            (Ok(()), Some(tab)) => tab.is_suspect = false,
            (Ok(()) | Err(Halt::Gone), _) => {}
        }
        if !step.is_internal() {
            self.add_news(step, &mut report).await;
        }
        self.make_room(self.config.max_tabs);
        Ok(report)
    }

    async fn idle(&mut self) {
        self.client.listen().await;
    }

    /// The browser may outlive the task: others share it, or the driver only attached to it.
    async fn close(&mut self, _why: Closing) -> Result<Data, Failure> {
        self.client.begin(CLOSE_TIMEOUT);
        let tabs = std::mem::take(&mut self.client.tabs.open).into_iter();
        let tabs = tabs.map(|tab| ("browsingContext.close", json!({"context": tab.id})));
        let jar = self.user_context.take().map(|jar| ("browser.removeUserContext", json!({"userContext": jar})));
        let commands: Vec<_> = tabs.chain(jar).map(|(method, params)| self.client.send(method, params)).collect();
        for id in commands {
            let _ = self.client.reply(id, self.client.deadline).await;
        }
        Ok(Data::new())
    }
}
