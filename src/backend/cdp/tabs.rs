//! A task's tabs: opening, listing, switching and closing them.

use std::{collections::VecDeque, time::Duration};

use serde_json::{Value, json};

use super::{
    browser::{Browser, ROOT},
    dialog::Dialog,
};
use crate::{
    action::{Code, Failure},
    backend::wire::BLANK,
    page::{Flow, Halt},
};

/// Closed tabs whose address `back` can still return to.
const MAX_DEPARTED: usize = 100;
/// A new tab that is silent for longer may have crashed.
const START_PATIENCE: Duration = Duration::from_secs(1);
/// The browser gives a frozen page about a second to unload.
const CLOSE_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Tabs {
    pub open: Vec<Tab>,
    pub active: Option<String>,
    departed: VecDeque<Tab>,
    /// Why there is no active tab, if there once was one.
    pub absence: Option<Failure>,
    uses: u64,
    pub dialogs_seen: u64,
}

#[derive(Default)]
pub struct Tab {
    pub id: String,
    /// Empty until it is attached.
    pub session: String,
    pub url: String,
    pub title: String,
    pub opener: Option<String>,
    /// Where `back` and `forward` lead from the ends of this tab's own history.
    pub previous: Option<String>,
    pub next: Option<String>,
    /// The HTTP status of its document.
    pub status: Option<u16>,
    /// The address that failed, while the tab shows the browser's error page.
    pub unreachable: Option<String>,
    /// Navigations that have ended, within a document too.
    pub arrivals: u64,
    pub has_crashed: bool,
    /// Its requests are answered with an empty page, and never leave.
    pub is_scratch: bool,
    /// The page opened it, and no result has said so yet.
    pub is_news: bool,
    pub dialog: Option<Dialog>,
    last_use: u64,
}

impl Tabs {
    pub fn absent(why: Failure) -> Self {
        Self { absence: Some(why), ..Self::default() }
    }

    pub fn get(&self, id: &str) -> Option<&Tab> {
        self.open.iter().find(|tab| tab.id == id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Tab> {
        self.open.iter_mut().find(|tab| tab.id == id)
    }

    pub fn departed(&self, id: &str) -> Option<&Tab> {
        self.departed.iter().find(|tab| tab.id == id)
    }

    pub fn current(&self) -> Option<&Tab> {
        self.get(self.active.as_ref()?)
    }

    pub fn usable(&self) -> Result<&Tab, Failure> {
        match self.current() {
            Some(tab) if tab.has_crashed => {
                Err(Failure::new(Code::TabCrashed, "this task's tab crashed; navigate to open a new one"))
            }
            Some(tab) => Ok(tab),
            None => Err(self.absence.clone().unwrap_or_else(Failure::no_page)),
        }
    }

    /// The dialog that blocks the active tab. A popup may share its process with its opener, and so its dialogs.
    pub fn dialog(&self) -> Option<(&Tab, &Dialog)> {
        let active = self.current()?;
        let is_related =
            |tab: &&Tab| tab.opener.as_ref() == Some(&active.id) || active.opener.as_ref() == Some(&tab.id);
        [active]
            .into_iter()
            .chain(self.open.iter().filter(is_related))
            .find_map(|tab| Some((tab, tab.dialog.as_ref()?)))
    }

    fn use_tab(&mut self, id: &str) {
        self.uses += 1;
        let uses = self.uses;
        self.get_mut(id).into_iter().for_each(|tab| tab.last_use = uses);
    }

    pub fn list(&self) -> Value {
        let row = |tab: &Tab| json!({"id": tab.id, "url": tab.shown_url(), "title": tab.title, "active": self.active.as_ref() == Some(&tab.id)});
        self.open.iter().map(row).collect()
    }
}

impl Tab {
    pub fn shown_url(&self) -> &str {
        if is_blank(&self.url) { "about:blank" } else { &self.url }
    }
}

pub fn is_blank(url: &str) -> bool {
    matches!(url, "" | ":" | "about:blank") || url.starts_with(BLANK)
}

impl Browser {
    /// Takes a tab for the task's own, and attaches to it.
    pub fn adopt(&mut self, id: &str, opener: Option<String>) {
        self.link.ledger.iter_mut().for_each(|ledger| ledger.add(id));
        let previous = opener.clone().or_else(|| self.tabs.active.clone());
        self.tabs.open.push(Tab { id: id.into(), is_news: opener.is_some(), opener, previous, ..Tab::default() });
        self.tabs.use_tab(id);
        self.post(ROOT, "Target.attachToTarget", json!({"targetId": id, "flatten": true}));
    }

    /// Closes the least recently used tabs, down to the host's limit.
    pub fn keep_tab_limit(&mut self) {
        while self.tabs.open.len() > self.config.max_tabs {
            let active = self.tabs.current();
            let is_spare =
                |tab: &&Tab| active.is_none_or(|active| active.id != tab.id && active.opener.as_ref() != Some(&tab.id));
            let Some(oldest) = self.tabs.open.iter().filter(is_spare).min_by_key(|tab| tab.last_use) else { return };
            self.close_tab(&oldest.id.clone());
        }
    }

    /// Opens a blank tab and makes it the active one.
    pub async fn open_tab(&mut self) -> Flow<String> {
        match self.open_tab_once().await {
            // It was given a process that was dying, as when memory ran out.
            Err(Halt::Failed(failure)) if failure.code == Code::TabCrashed => self.open_tab_once().await,
            opened => opened,
        }
    }

    async fn open_tab_once(&mut self) -> Flow<String> {
        let url = format!("{BLANK}{}", self.link.ledger.as_ref().map_or("", |ledger| ledger.name()));
        let had_stray_tab = std::mem::replace(&mut self.link.has_stray_tab, true);
        let created = self.command(ROOT, "Target.createTarget", self.in_context(json!({"url": url}))).await?;
        self.link.has_stray_tab = had_stray_tab;
        let id = created["targetId"].as_str().unwrap_or_default().to_owned();
        self.adopt(&id, None);
        self.enter_new_tab(&id).await.inspect_err(|_| self.close_tab(&id))?;
        Ok(id)
    }

    /// A navigation that overtook the tab's set-up would load its page unwatched.
    async fn enter_new_tab(&mut self, id: &str) -> Flow<()> {
        self.switch_tab(id).await?;
        let session = self.session()?;
        let ready = self.request(&session, "Runtime.getIsolateId", json!({}));
        if !self.wait_for(self.now() + START_PATIENCE, |browser| browser.has_reply(ready)).await? {
            // Has a crash announced that came before we attached.
            self.post(&session, "Inspector.enable", json!({}));
        }
        self.reply(ready).await.map(drop)
    }

    pub async fn await_attachment(&mut self, id: &str) -> Flow<()> {
        while self.tabs.get(id).is_some_and(|tab| tab.session.is_empty()) {
            self.hear(self.action.deadline).await?;
        }
        if self.link.is_lost { Err(super::browser::lost().into()) } else { Ok(()) }
    }

    pub fn activate(&mut self, id: &str) {
        self.tabs.active = Some(id.into());
        self.tabs.use_tab(id);
        self.post(ROOT, "Target.activateTarget", json!({"targetId": id}));
    }

    /// The id, if it names one of the task's tabs.
    pub fn own_tab(&self, id: Option<&String>) -> Result<String, Failure> {
        let Some(id) = id.or(self.tabs.active.as_ref()) else { return self.tabs.usable().map(|tab| tab.id.clone()) };
        let foreign =
            || Failure::new(Code::PolicyDenied, format!("{id:?} is not one of this task's tabs; list them with tabs"));
        self.tabs.get(id).map(|tab| tab.id.clone()).ok_or_else(foreign)
    }

    pub async fn switch_tab(&mut self, id: &str) -> Flow<()> {
        self.await_attachment(id).await?;
        self.activate(id);
        Ok(())
    }

    /// If it was the active tab, the task goes back to the one that it came from, or else the last used.
    pub fn close_tab(&mut self, id: &str) {
        self.tell_to_close(id);
        let previous = self.tabs.get(id).and_then(|tab| self.tabs.get(tab.previous.as_ref()?));
        let last_used = self.tabs.open.iter().filter(|tab| tab.id != id).max_by_key(|tab| tab.last_use);
        let successor = previous.or(last_used).map(|tab| tab.id.clone());
        self.forget_tab(id, successor, None);
    }

    pub fn tell_to_close(&mut self, id: &str) {
        self.post(ROOT, "Target.closeTarget", json!({"targetId": id}));
        self.link.closing.extend(self.tabs.get(id).map(|tab| tab.id.clone()));
    }

    /// Returns whether every tab that was told to close has gone.
    pub async fn await_closing(&mut self) -> Flow<bool> {
        let until = self.now() + CLOSE_PATIENCE;
        while !self.link.closing.is_empty() && self.now() < until {
            self.hear(until).await?;
        }
        if self.link.is_lost { Err(super::browser::lost().into()) } else { Ok(self.link.closing.is_empty()) }
    }

    /// For a tab that the page or the operator closed. Only a popup has a tab to fall back to: anywhere else the
    /// next action would land on a page that it was not meant for.
    pub fn notice_closed(&mut self, id: &str) {
        let opener = self.tabs.get(id).and_then(|tab| self.tabs.get(tab.opener.as_ref()?)).map(|tab| tab.id.clone());
        self.forget_tab(
            id,
            opener,
            Some(Failure::new(Code::TabClosed, "this task's tab was closed; navigate to open a new one")),
        );
    }

    fn forget_tab(&mut self, id: &str, successor: Option<String>, absence: Option<Failure>) {
        let Some(index) = self.tabs.open.iter().position(|tab| tab.id == id) else { return };
        let tab = self.tabs.open.remove(index);
        self.tabs.departed.truncate(MAX_DEPARTED);
        self.tabs.departed.push_front(tab);
        self.link.targets.retain(|_, attached| attached.tab != id);
        self.documents.forget(|place| place.tab == id);
        self.network.forget(|request| request.tab == id);
        self.action.activity += 1;
        if self.tabs.active.take_if(|active| active == id).is_some() {
            self.tabs.absence = absence;
            successor.inspect(|successor| self.activate(successor));
        }
    }
}
