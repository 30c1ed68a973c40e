//! Tabs, loading and history.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::Instant;
use url::Url;

use super::{BidiSession, client::Client};
use crate::{
    action::{Code, Failure, TabAction},
    backend::{Report, Step},
    page::{Flow, Halt, Surface, unless_gone},
};

/// How long a navigation gets to show itself, once something that should start one has happened.
const START_PATIENCE: Duration = Duration::from_secs(2);
/// A navigation that turns into a download fails first.
const DOWNLOAD_LAG: Duration = Duration::from_millis(500);

impl BidiSession {
    pub(super) async fn navigate(&mut self, url: &Url, new_tab: bool, step: Step<'_>, report: &mut Report) -> Flow<()> {
        // Firefox opens a tab only once the one in front has heard that it is hidden.
        let is_stuck = self.client.tabs.active().is_some_and(|tab| tab.is_suspect || tab.dialog.is_some());
        let is_new = new_tab || !self.has_usable_tab().await?;
        if is_new {
            self.open_tab(is_stuck).await?;
        }
        self.enter_tab().await?;
        let loaded = self.load("browsingContext.navigate", json!({"url": url.as_str()}), step, report).await;
        let tab = self.client.tab.clone();
        match loaded {
            Err(Halt::Failed(_)) if is_new => self.close_tab(&tab),
            Ok(()) if is_new => {
                let top = self.client.number_documents().await?;
                let entry = self.client.value(top, "historyEntry", Value::Null).await?;
                self.client.tabs.get(&tab).ok_or(Halt::Gone)?.first_entry = entry;
            }
            _ => {}
        }
        loaded
    }

    /// A frozen tab is closed, since it would not navigate.
    async fn has_usable_tab(&mut self) -> Flow<bool> {
        let tabs = &mut self.client.tabs;
        let Some(tab) = tabs.open.last_mut().filter(|_| !tabs.has_lost_tab) else { return Ok(false) };
        if !std::mem::take(&mut tab.is_suspect) || tab.dialog.is_some() {
            return Ok(true);
        }
        let tab = tab.id.clone();
        let ping = json!({"expression": "0", "target": {"context": tab}, "awaitPromise": false});
        let ping = self.client.send("script.evaluate", ping);
        let answers = unless_gone(self.client.reply(ping, Instant::now() + START_PATIENCE).await)?.is_some();
        if !answers {
            self.close_tab(&tab);
        }
        Ok(answers)
    }

    async fn open_tab(&mut self, in_new_window: bool) -> Flow<()> {
        let previous = self.client.tabs.active().map(|tab| tab.id.clone());
        let id = self.create_context(in_new_window).await?;
        self.client.tabs.add(&id, previous, false);
        self.client.tabs.in_front.clone_from(&id);
        self.client.tab = id;
        self.fit_viewport().await
    }

    /// Tasks that share a browser keep to windows of their own, so that each has a tab in front.
    pub(super) async fn create_context(&mut self, in_new_window: bool) -> Flow<String> {
        self.client.tab.clear();
        let mut params = match (self.client.tabs.active(), in_new_window) {
            (Some(tab), false) => json!({"type": "tab", "referenceContext": tab.id}),
            (None, false) if self.client.remote.link.open_ports() == 1 => json!({"type": "tab"}),
            _ => json!({"type": "window"}),
        };
        params["userContext"] = self.user_context().await?.into();
        let created = self.client.command("browsingContext.create", params, Code::NavigationFailed).await?;
        self.client.tabs.in_front.clear();
        crate::page::parse(created["context"].clone())
    }

    pub(super) async fn user_context(&mut self) -> Flow<String> {
        if self.config.isolate && self.user_context.is_none() {
            let created = self.client.command("browser.createUserContext", json!({}), Code::Unsupported).await?;
            self.user_context = Some(crate::page::parse(created["userContext"].clone())?);
            self.client.remote.direct_downloads(self.user_context.as_deref());
        }
        Ok(self.user_context.clone().unwrap_or_else(|| "default".into()))
    }

    pub(super) fn close_tab(&mut self, id: &str) {
        self.client.post("browsingContext.close", json!({"context": id}));
        self.client.tabs.remove(id);
        self.client.tabs.in_front.clear();
    }

    /// Closes the least recently used tabs.
    pub(super) fn make_room(&mut self, most: usize) {
        while self.client.tabs.open.len() > most {
            self.close_tab(&self.client.tabs.open[0].id.clone());
        }
    }

    /// Navigates or reloads the action's tab.
    pub(super) async fn load(
        &mut self,
        method: &str,
        mut params: Value,
        step: Step<'_>,
        report: &mut Report,
    ) -> Flow<()> {
        (params["context"], params["wait"]) = (self.client.tab.as_str().into(), "interactive".into());
        let (downloads, moves) = (self.client.journal.downloads.len(), self.client.moves());
        step.touched.set(true);
        let id = self.client.send(method, params);
        let reply = self.client.reply(id, self.client.deadline).await?;
        if let Some(why) = reply["message"].as_str() {
            let was_cut_short = why.contains("ABORTED") || why.contains("canceled") || why.contains("aborted");
            let goes_on = |client: &Client| client.journal.downloads.len() > downloads || client.moves() > moves + 1;
            // A page that sends the browser on while it loads cuts its own navigation short.
            if !was_cut_short || !self.client.within(DOWNLOAD_LAG, goes_on).await? {
                let why = why.trim_start_matches("Error: ").chars().take(200).collect::<String>();
                let message = format!("the page did not load: {why}; check the address");
                return Err(Failure::new(Code::NavigationFailed, message).into());
            }
        }
        self.client.rest(None, true).await?;
        let status = self.client.journal.status_of(&reply["result"]["navigation"]);
        // Firefox follows such a redirect, where Chromium refuses to.
        if status.is_some() && reply["result"]["url"].as_str().is_some_and(|url| url.starts_with("about:")) {
            let message = "the page did not load: it redirects to no web address; check the address";
            return Err(Failure::new(Code::NavigationFailed, message).into());
        }
        report.data.extend(status.map(|status| ("status".into(), status)));
        Ok(())
    }

    pub(super) async fn travel(&mut self, delta: i8, step: Step<'_>) -> Flow<()> {
        let top = self.client.number_documents().await?;
        let entry = self.client.value(top, "historyEntry", Value::Null).await?;
        let tab = self.client.tabs.get(&self.client.tab).ok_or(Halt::Gone)?;
        let (previous, was_blank) = (tab.previous.clone().filter(|_| delta < 0), tab.url == "about:blank");
        let is_at_start = delta < 0 && !entry.is_null() && entry == tab.first_entry;
        if !is_at_start && self.traverse(delta, step).await? {
            let top = self.client.number_documents().await?;
            if delta > 0 || was_blank || self.client.value(top, "where", Value::Null).await?["url"] != "about:blank" {
                return Ok(());
            }
            // The blank page that the tab began with is none that the task saw.
            self.traverse(1, step).await?;
        }
        let way = if delta < 0 { "back" } else { "forward" };
        let none = || Failure::new(Code::NoHistory, format!("there is no page to go {way} to; use navigate"));
        Ok(previous.and_then(|id| self.client.tabs.switch_to(&id)).ok_or_else(none)?)
    }

    /// Whether there was such an entry.
    async fn traverse(&mut self, delta: i8, step: Step<'_>) -> Flow<bool> {
        let (before, was_touched) = (self.client.moves(), step.touched.get());
        let method = "browsingContext.traverseHistory";
        step.touched.set(true);
        let id = self.client.send(method, json!({"context": self.client.tab, "delta": delta}));
        let reply = self.client.reply(id, self.client.deadline).await?;
        match reply["error"].as_str() {
            Some("no such history entry") => {
                step.touched.set(was_touched);
                return Ok(false);
            }
            Some(_) => return Err(super::client::refusal(method, &reply, Code::NavigationFailed).into()),
            None => self.client.within(START_PATIENCE, |client| client.moves() != before).await?,
        };
        self.client.rest(None, true).await.map(|()| true)
    }

    /// Enters the active tab, and lets it come to rest if the action began in another.
    pub(super) async fn follow(&mut self) -> Flow<()> {
        let before = self.client.tab.clone();
        self.enter_tab().await?;
        if before == self.client.tab {
            return Ok(());
        }
        let is_new = self.client.tabs.opened.contains(&self.client.tab);
        if is_new {
            let has_set_out = |client: &Client| client.moves() > 0;
            self.client.within(START_PATIENCE.min(self.client.remaining() / 2), has_set_out).await?;
        }
        self.client.rest(None, is_new).await
    }

    pub(super) async fn manage_tabs(&mut self, action: &TabAction, report: &mut Report) -> Flow<()> {
        let unknown = || Failure::invalid("this task has no such tab; list its tabs");
        match action {
            TabAction::List => {}
            TabAction::Switch(id) => self.client.tabs.switch_to(id).ok_or_else(unknown)?,
            TabAction::Close(None) => self.close_tab(&self.client.tabs.usable()?.id.clone()),
            TabAction::Close(Some(id)) => {
                let tab = self.client.tabs.open.iter().find(|tab| tab.id == *id);
                self.close_tab(&tab.ok_or_else(unknown)?.id.clone());
            }
        }
        self.read_titles().await?;
        let active = self.client.tabs.usable().ok().map(|tab| &tab.id);
        let rows =
            self.client.tabs.open.iter().map(
                |tab| json!({"id": tab.id, "url": tab.url, "title": tab.title, "active": active == Some(&tab.id)}),
            );
        report.data.insert("tabs".into(), rows.collect());
        Ok(())
    }

    /// No event tells of a title. A tab that does not answer keeps its last.
    async fn read_titles(&mut self) -> Flow<()> {
        let limit = Instant::now() + super::client::FRAME_PATIENCE;
        let free = self.client.tabs.open.iter().filter(|tab| tab.dialog.is_none());
        for tab in free.map(|tab| tab.id.clone()).collect::<Vec<_>>().into_iter().rev() {
            let target = json!({"context": tab, "sandbox": super::remote::SANDBOX});
            let params = json!({"expression": "document.title.slice(0, 300)", "target": target, "awaitPromise": false});
            let id = self.client.send("script.evaluate", params);
            let reply = unless_gone(self.client.reply(id, limit).await)?.unwrap_or_default();
            if let (Some(tab), Some(title)) = (self.client.tabs.get(&tab), reply["result"]["result"]["value"].as_str())
            {
                tab.title = title.into();
            }
        }
        Ok(())
    }
}
