//! All that is known of one task's browser. It does no I/O: adapters tell it of [`Event`]s, and carry out its
//! [`Effect`]s. Only the engine reaches its fields.

mod action;
mod apply;
mod approvals;
mod bodies;
mod console;
mod documents;
mod downloads;
mod event;
mod exchanges;
mod network;
mod refs;
mod routes;
mod tabs;
mod writes;

use std::{collections::VecDeque, time::Duration};

use self::{
    action::ActionState,
    approvals::WriteGuard,
    bodies::Bodies,
    console::Console,
    downloads::Downloads,
    exchanges::{Annotation, Exchanges},
    network::Network,
    routes::Routes,
};
pub use self::{
    action::{BrowserPrompt, FileChooser, HeldButton},
    approvals::Ask,
    bodies::{Archive, Body, BodyQuery, Reading, Ticket},
    console::{ConsoleLog, clip, format_line},
    documents::{DocId, Documents, FrameId},
    event::{Effect, Event, RequestStart},
    exchanges::{Exchange, Headers, RequestLog, Routed, Row, Side, header, reason_phrase},
    routes::{HeldRequest, Route, Ruling, StandIn},
    tabs::{BLANK, Tab, Tabs, is_blank},
};
use super::{ActionResult, Interrupt, Point};
use crate::{
    contract::{Failure, TabId, data::Dialog, emulation::Emulation},
    policy::UrlPolicy,
};

pub struct Model {
    pub(super) tabs: Tabs,
    pub(super) documents: Documents,
    pub(super) network: Network,
    exchanges: Exchanges,
    pub(super) bodies: Bodies,
    routes: Routes,
    pub(super) write_guard: WriteGuard,
    pub(super) emulation: Emulation,
    /// The size that `viewport` set, which outranks a device's.
    pub(super) viewport: Option<(u32, u32)>,
    pub(super) downloads: Downloads,
    pub(super) action: ActionState,
    /// A button that is down. It outlasts its action only behind a dialog.
    pub(super) held: Option<HeldButton>,
    /// Where the pointer was last sent.
    pub(super) pointer: Option<(TabId, Point)>,
    console: Console,
    effects: VecDeque<Effect>,
    /// It moves only when the adapter says so, so a replay takes the same turns as its recording.
    now: Duration,
    is_disconnected: bool,
    urls: UrlPolicy,
    max_tabs: usize,
}

pub fn disconnected() -> Failure {
    Failure::unavailable("the connection to the browser was lost, and this task's pages with it; navigate to reconnect")
}

impl Model {
    pub fn new(urls: UrlPolicy, max_tabs: usize, max_download_bytes: u64) -> Self {
        let (tabs, documents, network, action, held, console, effects, now, is_disconnected) = Default::default();
        let (exchanges, bodies, routes, emulation, viewport) = Default::default();
        let downloads = Downloads::new(max_download_bytes);
        Self {
            tabs,
            documents,
            network,
            exchanges,
            bodies,
            routes,
            write_guard: WriteGuard::default(),
            emulation,
            viewport,
            downloads,
            action,
            held,
            pointer: None,
            console,
            effects,
            now,
            is_disconnected,
            urls,
            max_tabs,
        }
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn advance_to(&mut self, now: Duration) {
        self.now = now;
    }

    pub fn next_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    pub fn tabs(&self) -> &Tabs {
        &self.tabs
    }

    pub fn documents(&self) -> &Documents {
        &self.documents
    }

    pub fn is_disconnected(&self) -> bool {
        self.is_disconnected
    }

    pub fn check_connection(&self) -> Result<(), Failure> {
        if self.is_disconnected { Err(disconnected()) } else { Ok(()) }
    }

    /// Fails if the active tab cannot answer.
    pub fn check_tab(&self) -> ActionResult<()> {
        self.check_connection()?;
        self.tabs.usable()?;
        self.check_not_held_up()?;
        if self.tabs.dialog().is_some() { Err(Interrupt::Dialog) } else { Ok(()) }
    }

    pub fn top_document(&self) -> Option<DocId> {
        self.documents.in_frame(&self.tabs.active_id()?.into())
    }

    /// The top one first.
    pub fn active_documents(&self) -> Vec<DocId> {
        self.tabs.active_id().iter().flat_map(|tab| self.documents.of_tab(tab)).collect()
    }

    /// The task's tab that this frame is, or is in.
    pub fn tab_of(&self, frame: &FrameId) -> Option<&TabId> {
        let framed = || Some(&self.documents.get(self.documents.in_frame(frame)?)?.tab);
        self.tabs.with_top_frame(frame).map(|tab| &tab.id).or_else(framed)
    }

    /// Whether the active tab is on its way to another document.
    pub fn is_leaving(&self) -> bool {
        self.tabs.active_id().is_some_and(|tab| self.network.is_leaving(tab, self.now))
    }

    /// Whether the active tab awaits something that the action started.
    pub fn is_busy(&self) -> bool {
        self.tabs.active_id().is_some_and(|tab| self.network.is_busy(tab, self.now))
    }

    /// Whether a request that the active tab began at `since` or later is under way, awaited or not.
    pub fn is_fetching_since(&self, since: Duration) -> bool {
        self.tabs.active().is_some_and(|tab| self.network.is_fetching_since(&tab.id, since))
    }

    /// Whether the active tab last had a document from this address in answer to a form.
    pub fn has_answered_form(&self, url: &str) -> bool {
        self.tabs.active().is_some_and(|tab| self.network.has_answered_form(&tab.id, url))
    }

    /// The next time at which `is_leaving` or `is_busy` changes with no event.
    pub fn next_expiry(&self) -> Option<Duration> {
        self.network.next_expiry(self.now)
    }

    /// Whether the tab has closed, or was opened only for a download or for a write that was stopped.
    pub fn has_no_page_to_come(&self, tab: &TabId) -> bool {
        let frame = tab.into();
        self.tabs.get(tab).is_none() || self.downloads.has_begun_in(&frame) || self.action.unloaded.contains(&frame)
    }

    pub fn has_download_begun(&self) -> bool {
        self.downloads.has_begun()
    }

    pub fn is_downloading(&self, id: &str) -> bool {
        self.downloads.is_running(id)
    }

    pub(super) fn scrub_console(&mut self, scrub: impl Fn(&mut String)) {
        self.console.scrub(scrub);
    }

    pub fn read_console(&mut self, clear: bool) -> ConsoleLog {
        self.console.read(clear)
    }

    pub fn list_requests(&self) -> RequestLog {
        self.exchanges.list()
    }

    pub fn clear_requests(&mut self) {
        self.exchanges.clear();
    }

    pub fn routes(&self) -> &[Route] {
        self.routes.all()
    }

    /// [`Protocol::hold_requests`](super::Protocol::hold_requests) has the browser follow a change.
    pub fn routes_mut(&mut self) -> &mut Routes {
        &mut self.routes
    }

    pub fn emulation(&self) -> &Emulation {
        &self.emulation
    }

    /// The size of the task's tabs, unless it is the browser's own.
    pub fn viewport(&self) -> Option<(u32, u32)> {
        self.viewport.or(self.emulation.device.map(|device| device.size))
    }

    pub fn set_viewport(&mut self, size: (u32, u32)) {
        self.viewport = Some(size);
    }

    /// Unless the page has opened another meanwhile.
    pub fn forget_dialog(&mut self, tab: &TabId, dialog: &Dialog) {
        self.tabs.get_mut(tab).and_then(|tab| tab.dialog.take_if(|open| open.id == dialog.id));
    }

    pub fn note_answer(&mut self, tab: &TabId, dialog: &Dialog, accept: bool) {
        self.forget_dialog(tab, dialog);
        match (dialog.r#type.as_str(), accept) {
            ("beforeunload", true) => self.network.expect_navigation(tab, &tab.into(), self.now),
            ("beforeunload", false) => self.network.arrive(&tab.into(), None),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests;
