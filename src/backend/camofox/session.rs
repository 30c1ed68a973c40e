//! One task's tabs on Camofox, and the kinds that are not the page driver's.

use std::time::Duration;

use async_trait::async_trait;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::Instant;
use url::Url;

use super::{
    server::{Refusal, Server, bad_reply},
    surface::{Documents, TabSurface},
    unique, unsupported,
};
use crate::{
    action::{BrowserAction, Button, Code, Data, Failure, TabAction, Target},
    backend::{Attachment, Closing, Config, Report, Session, Step},
    page::{self, Driver, Flow, Halt},
};

const CLOSE_TIMEOUT: Duration = Duration::from_secs(5);

/// Camofox's default. Past it, Camofox closes a tab of its own choosing.
const MAX_TABS: usize = 10;

const BLIND_SPOTS: &str =
    "Camofox dismisses dialogs unseen (confirm gets Cancel), and frames and downloads are out of reach";

pub struct CamofoxSession {
    server: Server,
    config: Config,
    /// In order of use, so the active one is last.
    tabs: Vec<Tab>,
    /// The active tab went, and the next action was not meant for any of the others.
    has_lost_tab: bool,
    documents: Documents,
    /// Whether Camofox may hold anything of ours.
    has_begun: bool,
}

#[derive(Clone)]
struct Tab {
    id: String,
    /// Camofox puts a popup in its opener's group.
    group: String,
    /// The tab that the task came from, where `back` goes on.
    previous: Option<String>,
    is_popup: bool,
}

impl CamofoxSession {
    pub fn new(server: Server, config: Config) -> Self {
        Self {
            server,
            config,
            tabs: Vec::new(),
            has_lost_tab: false,
            documents: Documents::default(),
            has_begun: false,
        }
    }

    fn active(&self) -> Result<&str, Failure> {
        let tab = self.tabs.last().ok_or_else(Failure::no_page)?;
        let lost = || Failure::new(Code::TabClosed, "this task's tab was closed; navigate to open another");
        if self.has_lost_tab { Err(lost()) } else { Ok(&tab.id) }
    }

    /// For a tab that Camofox no longer has.
    fn lose_tab(&mut self, index: usize) {
        let tab = self.tabs.remove(index);
        self.has_lost_tab |= index == self.tabs.len() && !tab.is_popup;
        self.documents.forget(&tab.id);
    }

    /// Carries out the action. `Ok(true)` asks for the page as it then stands.
    async fn act(&mut self, step: Step<'_>, report: &mut Report) -> Result<bool, Failure> {
        match step.action {
            BrowserAction::Navigate { url, new_tab } => self.navigate(url, *new_tab, step, report).await?,
            BrowserAction::Back => self.travel("back", "forward", step).await?,
            BrowserAction::Forward => self.travel("forward", "back", step).await?,
            BrowserAction::Reload => drop(self.post("refresh", json!({}), Code::NavigationFailed, step).await?),
            BrowserAction::Viewport { width, height } => {
                self.post("viewport", json!({"width": width, "height": height}), Code::InvalidRequest, step).await?;
            }
            BrowserAction::Evaluate { expression } => {
                let reply = self.post("evaluate", json!({"expression": expression}), Code::ScriptError, step).await?;
                report
                    .data
                    .insert("result".into(), json!({"result": remote_object(reply.get("result"))}).to_string().into());
            }
            BrowserAction::Vision { question, full, max_dim, .. } => {
                report.message.clone_from(question);
                self.screenshot(*full, *max_dim, report).await?;
                return self.observe(Step { observe: false, ..step }, report).await.map(|()| false);
            }
            BrowserAction::Tabs(action) => {
                self.manage_tabs(action, report).await?;
                return Ok(self.active().is_ok() && !matches!(action, TabAction::List));
            }
            _ => return self.drive(step, report).await,
        }
        Ok(true)
    }

    async fn post(&self, route: &str, fields: Value, blame: Code, step: Step<'_>) -> Result<Value, Refusal> {
        let tab = self.active()?;
        step.touched.set(true);
        self.server.post(tab, route, fields, blame).await
    }

    fn surface<'a>(&'a mut self, step: Step<'a>) -> Result<TabSurface<'a>, Failure> {
        self.active()?;
        let tab = &self.tabs[self.tabs.len() - 1];
        Ok(TabSurface::new(&self.server, &tab.id, &mut self.documents, &self.config.secrets, step.touched))
    }

    async fn drive(&mut self, step: Step<'_>, report: &mut Report) -> Result<bool, Failure> {
        let mut surface = self.surface(step)?;
        let acted = loop {
            let mut driver = Driver { surface: &mut surface, step, report };
            match begin_and_act(&mut driver).await {
                Err(Halt::Gone) if !step.touched.get() => {}
                Err(Halt::Failed(failure)) => break Err(failure),
                Err(Halt::Gone | Halt::Dialog) => break Err(page::replaced_before("the action")),
                Ok(wants_page) => break Ok(wants_page),
            }
        };
        if acted.is_err() {
            surface.disarm().await;
        }
        if !surface.is_settled {
            report.data.insert("settled".into(), false.into());
        }
        if surface.has_sent_input && acted.is_ok() {
            self.list_tabs(true, report).await?;
        }
        acted
    }

    async fn observe(&mut self, step: Step<'_>, report: &mut Report) -> Result<(), Failure> {
        let mut surface = self.surface(step)?;
        loop {
            match (Driver { surface: &mut surface, step, report }).observe().await {
                Ok(()) => return Ok(()),
                Err(Halt::Failed(failure)) => return Err(failure),
                Err(Halt::Gone | Halt::Dialog) => {}
            }
        }
    }

    async fn navigate(&mut self, url: &Url, new_tab: bool, step: Step<'_>, report: &mut Report) -> Result<(), Failure> {
        if !matches!(url.scheme(), "http" | "https") {
            return Err(unsupported("open anything but http(s) URLs"));
        }
        if !self.tabs.is_empty() {
            // Camofox closes tabs that go unused for five minutes.
            self.list_tabs(false, &mut Report::default()).await?;
        }
        let is_new = new_tab || self.active().is_err();
        if is_new {
            self.open_tab(report).await?;
        }
        match self.post("navigate", json!({"url": url.as_str()}), Code::NavigationFailed, step).await {
            Ok(reply) => {
                report.data.extend(reply["httpStatus"].as_u64().map(|status| ("status".into(), status.into())))
            }
            // The site's 5xx page has loaded. In production Camofox does not say which status it was.
            Err(Refusal { name, failure }) if name == "destination_unavailable" => {
                let status =
                    failure.message.split_once("HTTP ").and_then(|(_, rest)| rest.get(..3)?.parse::<u16>().ok());
                report.data.extend(status.map(|status| ("status".into(), status.into())));
                report.message = "the site answered with a server error".into();
            }
            Err(Refusal { failure, .. }) => {
                if is_new && failure.code == Code::NavigationFailed {
                    self.close_tab(self.tabs.len() - 1).await?;
                }
                return Err(failure);
            }
        }
        Ok(())
    }

    async fn open_tab(&mut self, report: &mut Report) -> Result<(), Failure> {
        while self.tabs.len() >= self.config.max_tabs.min(MAX_TABS) {
            self.close_tab(0).await?;
        }
        self.has_begun = true;
        let group = unique();
        let reply =
            self.server.json(Method::POST, &["tabs"], json!({"sessionKey": group}), Code::ProviderFailed).await?;
        let id = reply["tabId"].as_str().ok_or_else(bad_reply)?.to_owned();
        let previous = self.active().ok().map(str::to_owned);
        if previous.is_none() {
            report.message = BLIND_SPOTS.into();
        }
        self.tabs.push(Tab { id, group, previous, is_popup: false });
        self.has_lost_tab = false;
        Ok(())
    }

    async fn close_tab(&mut self, index: usize) -> Result<(), Failure> {
        self.server.delete(&["tabs", &self.tabs[index].id]).await?;
        self.documents.forget(&self.tabs.remove(index).id);
        Ok(())
    }

    fn switch_to(&mut self, id: &str) -> Option<()> {
        let tab = self.tabs.remove(self.tabs.iter().position(|tab| tab.id == id)?);
        self.tabs.push(tab);
        self.has_lost_tab = false;
        Some(())
    }

    /// Camofox answers `ok` with or without history, so the page is compared before and after.
    async fn travel(&mut self, route: &str, opposite: &str, step: Step<'_>) -> Result<(), Failure> {
        let before = self.place(step).await?;
        self.post(route, json!({}), Code::NavigationFailed, step).await?;
        let after = self.place(step).await?;
        if after.0 == "about:blank" && before.0 != after.0 {
            // The blank page that the tab began with is none that the task saw.
            self.post(opposite, json!({}), Code::NavigationFailed, step).await?;
        } else if after != before {
            return Ok(());
        } else {
            step.touched.set(false);
        }
        let previous = self.tabs.last().and_then(|tab| tab.previous.clone()).filter(|_| route == "back");
        let none = || Failure::new(Code::NoHistory, format!("there is no page to go {route} to; use navigate"));
        previous.and_then(|id| self.switch_to(&id)).ok_or_else(none)
    }

    /// The address, and which document shows it.
    async fn place(&mut self, step: Step<'_>) -> Result<(String, Option<u64>), Failure> {
        let mut report = Report::default();
        self.observe(Step { observe: false, ..step }, &mut report).await?;
        Ok((report.page.url, self.surface(step)?.top().await.ok().map(|doc| doc.0)))
    }

    /// Brings `tabs` up to date, and gives Camofox's row for each. Only input may make a popup the active tab.
    async fn list_tabs(&mut self, follows_popups: bool, report: &mut Report) -> Result<Vec<Value>, Failure> {
        let reply = self.server.json(Method::GET, &["tabs"], json!({}), Code::ProviderFailed).await?;
        let mut rows = reply["tabs"].as_array().ok_or_else(bad_reply)?.clone();
        let mut opened = Vec::new();
        for row in &rows {
            let Some(id) = row["tabId"].as_str().filter(|id| self.tabs.iter().all(|tab| tab.id != *id)) else {
                continue;
            };
            if let Some(opener) = self.tabs.iter().rfind(|tab| row["listItemId"] == tab.group).cloned() {
                let popup = Tab { id: id.to_owned(), group: opener.group, previous: Some(opener.id), is_popup: true };
                self.tabs.insert(self.tabs.len() - usize::from(!follows_popups), popup);
                opened.push(json!({"id": id, "url": row["url"]}));
            }
        }
        while let Some(gone) = self.tabs.iter().rposition(|tab| rows.iter().all(|row| row["tabId"] != tab.id)) {
            self.lose_tab(gone);
        }
        if !opened.is_empty() {
            report.data.insert("opened_tabs".into(), opened.into());
        }
        rows.retain(|row| self.tabs.iter().any(|tab| row["tabId"] == tab.id));
        Ok(rows)
    }

    async fn manage_tabs(&mut self, action: &TabAction, report: &mut Report) -> Result<(), Failure> {
        let unknown = || Failure::invalid("this task has no such tab; list its tabs");
        match action {
            TabAction::List => {}
            TabAction::Switch(id) => self.switch_to(id).ok_or_else(unknown)?,
            TabAction::Close(id) => {
                let id = id.as_deref().map_or_else(|| self.active(), Ok)?;
                let index = self.tabs.iter().position(|tab| tab.id == id);
                self.close_tab(index.ok_or_else(unknown)?).await?;
            }
        }
        let rows = self.list_tabs(false, report).await?;
        let active = self.active().unwrap_or_default();
        let row = |row: &Value| json!({"id": row["tabId"], "url": row["url"], "title": row["title"], "active": row["tabId"] == active});
        report.data.insert("tabs".into(), rows.iter().map(row).collect());
        Ok(())
    }

    async fn screenshot(&self, full: bool, max_dim: Option<u32>, report: &mut Report) -> Result<(), Failure> {
        let path = ["tabs", self.active()?, "screenshot"];
        let bytes = self.server.send(Method::GET, &path, json!({"fullPage": full}), Code::ScreenshotFailed).await?.body;
        // A PNG's header holds its width and height at these offsets.
        let side = |offset: usize| Some(u32::from_be_bytes(*bytes.get(offset..)?.first_chunk()?));
        let size = side(16).zip(side(20)).filter(|_| bytes.starts_with(b"\x89PNG"));
        let (width, height) =
            size.ok_or_else(|| Failure::new(Code::ScreenshotFailed, "Camofox sent no PNG; see its log"))?;
        if max_dim.is_some_and(|most| width.max(height) > most) {
            report.data.insert("max_dim_ignored".into(), "Camofox cannot scale a screenshot".into());
        }
        report.data.extend([("width".into(), width.into()), ("height".into(), height.into())]);
        report.attachment = Some(Attachment { extension: "png", bytes });
        Ok(())
    }
}

#[async_trait]
impl Session for CamofoxSession {
    async fn perform(&mut self, step: Step<'_>) -> Result<Report, Failure> {
        if let Some(what) = beyond_camofox(step.action) {
            return Err(unsupported(what));
        }
        self.server.deadline = Instant::now() + step.timeout;
        let mut report = Report::default();
        let mut done = self.act(step, &mut report).await;
        if done == Ok(true) {
            done = self.observe(step, &mut report).await.map(|()| false);
        }
        if let Err(Failure { code: Code::TabClosed | Code::TabCrashed, .. }) = done
            && self.active().is_ok()
        {
            self.lose_tab(self.tabs.len() - 1);
        }
        done.map(|_| report)
    }

    async fn close(&mut self, why: Closing) -> Result<Data, Failure> {
        if self.has_begun && !(why == Closing::Ending && self.config.keep_tabs) {
            self.server.deadline = Instant::now() + CLOSE_TIMEOUT;
            self.server.delete(&["sessions", &self.server.user]).await?;
        }
        Ok(Data::new())
    }
}

async fn begin_and_act(driver: &mut Driver<'_>) -> Flow<bool> {
    let top = driver.top().await?;
    let scrolls = matches!(driver.step.action, BrowserAction::Scroll { .. } | BrowserAction::Find { .. });
    driver.call::<Value>(top, "the page", "begin", json!({"scrolls": scrolls})).await?;
    driver.act().await
}

/// What the API has no route for.
fn beyond_camofox(action: &BrowserAction) -> Option<&'static str> {
    use BrowserAction as Action;
    Some(match action {
        Action::Click { target: Target::Point { .. }, .. } | Action::Click { at: Some(_), .. } => {
            "click a chosen point"
        }
        Action::Click { button, count, modifiers, .. } if (*button, *count, modifiers.0) != (Button::Left, 1, 0) => {
            "click but once, with the left button and no modifiers"
        }
        Action::Hover { .. } | Action::Drag { .. } => "move the pointer without clicking",
        Action::Upload { .. } => "read this machine's files",
        Action::Dialog { .. } => "answer a dialog: it dismisses each one at once",
        Action::Logs { .. } | Action::Requests { .. } => "list console messages or requests",
        Action::Vision { annotate: true, .. } => "annotate a screenshot",
        Action::Pdf => "print to PDF",
        Action::Cdp { .. } => "take CDP commands",
        Action::ExportState | Action::ImportState(_) => "save or load login state",
        _ => return None,
    })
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
