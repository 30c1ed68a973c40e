//! A task's tabs, and which of them its actions go to.

use std::collections::{BTreeSet, VecDeque};

use indexmap::IndexSet;

use super::FrameId;
use crate::contract::{Code, Failure, Page, TabId, data::Dialog};

/// A new tab may start at this address, followed by its session's name, so that a lost one can be found again.
pub const BLANK: &str = "about:blank#gormes-";
/// Closed tabs whose address `back` can still return to.
const MAX_CLOSED: usize = 100;
/// The latest origins whose local storage `save_state` goes back for. Each costs it a page load.
const MAX_ORIGINS: usize = 20;

#[derive(Default)]
pub struct Tabs {
    open: Vec<Tab>,
    active: Option<TabId>,
    closed: VecDeque<Tab>,
    /// Those that were told to close, and are not gone yet.
    closing: BTreeSet<TabId>,
    /// Why there is no active tab, if there once was one.
    absence: Option<Failure>,
    /// A frame's origin is not among them, since a page chooses its frames.
    origins: IndexSet<String>,
    uses: u64,
    dialogs_seen: u64,
}

#[derive(Default)]
pub struct Tab {
    pub id: TabId,
    pub is_attached: bool,
    pub url: String,
    pub title: String,
    pub opener: Option<TabId>,
    /// Where `back` and `forward` lead from the ends of this tab's own history.
    pub previous: Option<TabId>,
    pub next: Option<TabId>,
    /// The navigation that brought its document, and that one's HTTP status.
    pub loader: String,
    pub status: Option<u16>,
    /// That navigation was a POST.
    pub is_form_answer: bool,
    /// The address that failed, while the tab shows the browser's error page.
    pub unreachable: Option<String>,
    /// Navigations that have ended, within a document too.
    pub arrivals: u64,
    pub has_crashed: bool,
    pub set_up_failure: Option<Failure>,
    /// It is open only to reach an origin's storage.
    pub is_scratch: bool,
    /// The page opened it, and no result has said so yet.
    pub is_unreported: bool,
    pub dialog: Option<Dialog>,
    last_use: u64,
}

impl Tab {
    pub fn shown_url(&self) -> &str {
        if is_blank(&self.url) { "about:blank" } else { &self.url }
    }
}

pub fn is_blank(url: &str) -> bool {
    matches!(url, "" | ":" | "about:blank") || url.starts_with(BLANK)
}

impl Tabs {
    pub fn all(&self) -> impl Iterator<Item = &Tab> {
        self.open.iter()
    }

    pub fn get(&self, id: &TabId) -> Option<&Tab> {
        self.all().find(|tab| tab.id == *id)
    }

    pub fn with_top_frame(&self, frame: &FrameId) -> Option<&Tab> {
        self.all().find(|tab| frame.is_top_of(&tab.id))
    }

    pub fn closed(&self, id: &TabId) -> Option<&Tab> {
        self.closed.iter().find(|tab| tab.id == *id)
    }

    pub fn is_closing(&self, id: &TabId) -> bool {
        self.closing.contains(id)
    }

    pub fn are_closing(&self) -> bool {
        !self.closing.is_empty()
    }

    pub fn active_id(&self) -> Option<&TabId> {
        self.active.as_ref()
    }

    pub fn active(&self) -> Option<&Tab> {
        self.get(self.active.as_ref()?)
    }

    /// The active tab, or why actions have none to go to.
    pub fn usable(&self) -> Result<&Tab, Failure> {
        match self.active() {
            Some(tab) if tab.has_crashed => {
                Err(Failure::new(Code::TabCrashed, "this task's tab crashed; navigate to open a new one"))
            }
            Some(tab) => tab.set_up_failure.clone().map_or(Ok(tab), Err),
            None => Err(self.absence.clone().unwrap_or_else(Failure::no_page)),
        }
    }

    /// The dialog that blocks the active tab. A popup may share its process with its opener, and so its dialogs.
    pub fn dialog(&self) -> Option<(&Tab, &Dialog)> {
        let active = self.active()?;
        let is_related =
            |tab: &&Tab| tab.opener.as_ref() == Some(&active.id) || active.opener.as_ref() == Some(&tab.id);
        [active].into_iter().chain(self.all().filter(is_related)).find_map(|tab| Some((tab, tab.dialog.as_ref()?)))
    }

    /// For when the page cannot be asked.
    pub fn last_known_page(&self) -> Page {
        let page = |tab: &Tab| Page { url: tab.shown_url().into(), title: tab.title.clone(), ..Page::default() };
        self.active().map(page).unwrap_or_default()
    }

    pub fn shown_origins(&self) -> impl Iterator<Item = &str> {
        self.origins.iter().map(String::as_str)
    }

    pub(in crate::session) fn get_mut(&mut self, id: &TabId) -> Option<&mut Tab> {
        self.all_mut().find(|tab| tab.id == *id)
    }

    pub(in crate::session) fn active_mut(&mut self) -> Option<&mut Tab> {
        self.get_mut(&self.active.clone()?)
    }

    pub(in crate::session) fn leave_none_active(&mut self, why: Option<Failure>) {
        (self.active, self.absence) = (None, why);
    }

    pub(super) fn absent(why: Failure) -> Self {
        Self { absence: Some(why), ..Self::default() }
    }

    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut Tab> {
        self.open.iter_mut()
    }

    pub(super) fn add(&mut self, id: &TabId, opener: Option<TabId>) {
        let (previous, is_unreported) = (opener.clone().or_else(|| self.active.clone()), opener.is_some());
        self.open.push(Tab { id: id.clone(), is_unreported, opener, previous, ..Tab::default() });
        self.note_use(id);
    }

    pub(super) fn activate(&mut self, id: &TabId) {
        self.active = Some(id.clone());
        self.note_use(id);
    }

    fn note_use(&mut self, id: &TabId) {
        self.uses += 1;
        let uses = self.uses;
        self.get_mut(id).into_iter().for_each(|tab| tab.last_use = uses);
    }

    pub(super) fn set_url(&mut self, id: &TabId, url: String) {
        let Some(tab) = self.get_mut(id).filter(|tab| tab.url != url) else { return };
        let origin = url::Url::parse(&url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        tab.url = url;
        self.origins.extend(origin.map(|url| url.origin().ascii_serialization()));
        self.origins.drain(..self.origins.len().saturating_sub(MAX_ORIGINS));
    }

    pub(super) fn next_dialog_id(&mut self) -> String {
        self.dialogs_seen += 1;
        format!("d{}", self.dialogs_seen)
    }

    pub(super) fn start_closing(&mut self, id: &TabId) {
        self.closing.insert(id.clone());
    }

    pub(super) fn stop_closing(&mut self, id: &TabId) {
        self.closing.remove(id);
    }

    /// The tab that the task came to this one from, or else the last used of the others.
    pub(super) fn successor_of(&self, id: &TabId) -> Option<TabId> {
        let previous = self.get(id).and_then(|tab| self.get(tab.previous.as_ref()?));
        let last_used = self.all().filter(|tab| tab.id != *id).max_by_key(|tab| tab.last_use);
        previous.or(last_used).map(|tab| tab.id.clone())
    }

    /// Neither the active tab nor its opener.
    pub(super) fn least_recently_used(&self) -> Option<TabId> {
        let active = self.active();
        let is_spare =
            |tab: &&Tab| active.is_none_or(|active| active.id != tab.id && active.opener.as_ref() != Some(&tab.id));
        self.all().filter(is_spare).min_by_key(|tab| tab.last_use).map(|tab| tab.id.clone())
    }

    /// Returns whether it was open.
    pub(super) fn remove(&mut self, id: &TabId) -> bool {
        let Some(index) = self.open.iter().position(|tab| tab.id == *id) else { return false };
        self.closed.truncate(MAX_CLOSED);
        self.closed.push_front(self.open.remove(index));
        true
    }
}
