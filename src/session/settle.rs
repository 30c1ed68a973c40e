//! Waiting, by events, until an action's consequences have landed.

use std::time::Duration;

use serde::Deserialize;
use tracing::debug;

use super::{
    ActionResult, DocId, Driver, Model, Patience,
    model::{BrowserPrompt, Event, is_blank},
    page_calls, unless_gone,
};
use crate::contract::{TabId, data::InvalidField};

/// For requests, timers and animations; it starts again with each new page.
const SETTLE: Duration = Duration::from_millis(2500);
/// A chain of redirects by script gets that time anew this often.
const MAX_PAGES: u32 = 8;
/// For a document whose own HTML or application is still arriving, and for a popup's first page.
const LOADING: Duration = Duration::from_secs(10);
/// How long a tab that the page asked for gets to appear. The popup blocker may have stopped it.
const POPUP_GRACE: Duration = Duration::from_secs(1);
/// Kept back from the deadline, to read the page in.
const RESERVE: Duration = Duration::from_millis(400);

#[derive(Default, Deserialize)]
pub struct Idleness {
    quiet: bool,
    parsing: bool,
    /// An application that has yet to draw anything to use.
    #[serde(default)]
    starting: bool,
    downloading: bool,
    /// An answer over a socket or from a worker did not come in time.
    overdue: bool,
    declined: Vec<BrowserPrompt>,
    #[serde(default)]
    invalid: Vec<InvalidNode>,
    /// The addresses of the forms that may have been posted.
    #[serde(default)]
    posted: Vec<String>,
    /// The document's own, when it is first waited for.
    status: Option<u16>,
}

#[derive(Deserialize)]
struct InvalidNode {
    node: u64,
    message: String,
}

page_calls! {
    /// Resolves when the document's timers and animations are done, or after `ms`. With `loads`, `load` comes first.
    AwaitIdle = "rest" { ms: u64, draw: bool, loads: bool } -> Idleness;
}

impl Driver<'_> {
    /// Waits, for a bounded time, until the consequences of input to `acted` have landed.
    pub async fn settle(&mut self, acted: Option<DocId>) -> ActionResult<()> {
        self.await_idle(acted, self.step.observe || !self.demands.draws_only_if_observed).await
    }

    /// The same, with a frame drawn even inside a batch: for what is read back from the screen.
    pub(super) async fn settle_and_draw(&mut self, acted: DocId) -> ActionResult<()> {
        self.await_idle(Some(acted), true).await
    }

    /// The same, but a page with nothing pending is not given a frame to react in.
    pub async fn settle_without_drawing(&mut self) -> ActionResult<()> {
        self.await_idle(None, false).await
    }

    async fn await_idle(&mut self, acted: Option<DocId>, mut draw: bool) -> ActionResult<()> {
        self.early_page_info = None;
        let (started, deadline) = (self.now(), self.model().deadline());
        let (mut since, mut pages, mut top) = (started, 0, None);
        let mut is_new_page = false;
        loop {
            let until = self.capped(since + SETTLE);
            let (protocol, model) = self.protocol();
            let is_ready = protocol.poll_events(model, until).await?;
            // The browser holds back every call to a page that is leaving, so there is nothing to read until it has.
            self.wait_until(deadline, |model| !model.is_leaving()).await?;
            let docs = self.documents().await?;
            if top.replace(docs[0]) != Some(docs[0]) && pages < MAX_PAGES {
                (since, pages) = (self.now(), pages + 1);
                is_new_page = self.model().documents.get(docs[0]).is_some_and(|document| !document.has_loaded);
            }
            let limit = self.capped(since + SETTLE);
            let activity = self.model().action.activity;
            // A frame that is off screen draws nothing, so only two are given a frame. The others come after them,
            // when any message that was posted to them has arrived.
            let (near, others): (Vec<_>, Vec<_>) =
                docs.iter().partition(|doc| Some(**doc) == top || Some(**doc) == acted);
            let mut page = self.await_documents(&near, draw, limit).await?;
            page.quiet &= self.await_documents(&others, false, limit).await?.quiet;
            let is_network_idle = self.wait_until(limit, |model| model.is_leaving() || !model.is_busy()).await?;
            draw = true;

            let (model, now) = (self.model(), self.now());
            let has_moved_on = (model.is_leaving() || model.top_document() != top) && pages < MAX_PAGES;
            let is_idle = page.quiet && is_network_idle && activity == model.action.activity;
            let waited_ms = (now - started).as_millis() as u64;
            debug!(waited_ms, is_page_quiet = page.quiet, is_network_idle, has_moved_on, is_idle, "settling");
            let is_arriving =
                page.parsing || (page.starting && (!is_network_idle || activity != model.action.activity));
            if is_arriving && now >= limit && now < self.capped(model.action.began + LOADING) {
                since = now;
            } else if is_new_page && !is_idle && now >= limit && model.active_documents().len() > 1 {
                // Frames start their processes one after another, so a new page with frames gets the time twice.
                (since, is_new_page) = (now, false);
            } else if !has_moved_on && (is_idle || now >= limit) && !self.follow_popup().await? {
                let action = &mut self.model_mut().action;
                action.is_unsettled = !is_idle || !is_ready || action.is_answer_overdue;
                return self.await_downloads().await;
            }
        }
    }

    fn capped(&self, time: Duration) -> Duration {
        let action = &self.model().action;
        time.min(action.deadline - RESERVE.min((action.deadline - action.began) / 4))
    }

    async fn await_documents(&mut self, docs: &[DocId], draw: bool, limit: Duration) -> ActionResult<Idleness> {
        let (left, top) = (limit.saturating_sub(self.now()), self.model().top_document());
        let mut calls = Vec::new();
        for &doc in docs {
            let loads = self.model().documents.get(doc).is_some_and(|document| !document.has_loaded);
            calls.push((doc, self.start(doc, &AwaitIdle { ms: left.as_millis() as u64, draw, loads })));
        }
        let mut all = Idleness { quiet: true, ..Idleness::default() };
        for (doc, call) in calls {
            let is_top = Some(doc) == top;
            let patience = if is_top { Patience::Deadline } else { Patience::Frame(left + RESERVE / 2) };
            let Some(one) = unless_gone(self.finish_within(call, "the page", patience).await)? else {
                all.quiet &= !is_top;
                continue;
            };
            all.quiet &= one.quiet;
            all.parsing |= one.parsing && is_top;
            all.starting |= one.starting;
            self.note_invalid(doc, one.invalid);
            let model = self.model_mut();
            model.documents.get_mut(doc).into_iter().for_each(|document| document.has_loaded = !one.parsing);
            model.note_forms(doc, one.posted, one.status);
            model.action.is_answer_overdue |= one.overdue;
            model.action.declined.extend(one.declined);
            if one.downloading {
                model.apply(Event::DownloadRequested);
            }
        }
        Ok(all)
    }

    fn note_invalid(&mut self, doc: DocId, fields: Vec<InvalidNode>) {
        let Model { documents, action, .. } = &mut self.engine.model;
        for InvalidNode { node, message } in fields {
            let reference = documents.refs.name(doc, node, self.step.refs).to_string();
            action.invalid.retain(|(_, known)| known.reference != reference);
            action.invalid.push((doc, InvalidField { reference, message }));
        }
    }

    /// Moves to the newest tab that the action opened. Returns whether there was one.
    async fn follow_popup(&mut self) -> ActionResult<bool> {
        let until = self.capped(self.model().action.popup_requested_at + POPUP_GRACE);
        let have_all_come = |model: &Model| {
            model.action.opened.len() >= model.action.requested_popups.len() || model.downloads.has_begun()
        };
        self.wait_until(until, have_all_come).await?;
        let mut newest = None;
        for tab in self.model().action.opened.clone() {
            let action = &mut self.model_mut().action;
            if action.awaited_popups.insert(tab.clone())
                && action.follows_popups
                && unless_gone(self.await_first_page(&tab).await)? == Some(true)
            {
                newest = Some(tab);
            }
        }
        let Some(tab) = newest.filter(|tab| self.model().tabs.get(tab).is_some()) else { return Ok(false) };
        debug!("following a popup");
        self.model_mut().activate(&tab);
        Ok(true)
    }

    /// Returns whether the popup has a page to show. One that was only a download's, or that policy stopped, is closed.
    async fn await_first_page(&mut self, id: &TabId) -> ActionResult<bool> {
        self.await_attachment(id).await?;
        let Some(arrivals) = self.model().tabs.get(id).map(|tab| tab.arrivals) else { return Ok(false) };
        let requested = self.model().action.requested_popups.clone();
        let until = self.capped(self.now() + LOADING);
        let (protocol, model) = self.protocol();
        let location = protocol.popup_location(model, id, until).await?;
        let is_empty = is_blank(&location.url);
        let is_refused = !requested.is_empty() && requested.iter().all(|url| model.block(url));
        if is_empty
            && !is_refused
            && !model.is_held_up(id)
            && (requested.is_empty() || requested.iter().any(|url| !is_blank(url)))
        {
            // Where nothing said what it is for, it may be meant to stay blank.
            let until = if requested.is_empty() { until.min(self.now() + POPUP_GRACE) } else { until };
            let has_arrived = |model: &Model| model.tabs.get(id).is_some_and(|tab| tab.arrivals > arrivals);
            self.wait_until(until, |model| model.has_no_page_to_come(id) || model.is_held_up(id) || has_arrived(model))
                .await?;
        }
        let model = self.model_mut();
        let unreachable = location.unreachable.or_else(|| model.tabs.get(id)?.unreachable.clone());
        let is_stopped = is_refused || unreachable.as_ref().is_some_and(|url| model.block(url));
        if is_stopped || (is_empty && model.has_no_page_to_come(id)) {
            model.close_tab(id);
        }
        Ok(model.tabs.get_mut(id).map(|tab| tab.unreachable = unreachable).is_some())
    }

    pub(super) async fn await_downloads(&mut self) -> ActionResult<()> {
        let until = self.capped(self.model().downloads.expected_until());
        // One that an earlier action began is reported when it ends, and holds up no later action.
        if self.wait_until(until, |model| model.downloads.has_begun()).await? {
            debug!("waiting for a download");
            let until = self.capped(self.model().deadline());
            let have_ended = self.wait_until(until, |model| !model.downloads.are_running()).await?;
            self.model_mut().action.is_unsettled |= !have_ended;
        }
        Ok(())
    }
}
