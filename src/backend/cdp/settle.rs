//! Waiting, by events, until an action's consequences have landed.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::{browser::Browser, tabs::is_blank};
use crate::page::{self, DocId, Flow, Surface, unless_gone};

/// For requests, timers and animations; it starts again with each new page.
const SETTLE: Duration = Duration::from_millis(2500);
const MAX_PAGES: u32 = 8;
/// For a document whose own HTML is still arriving, and for a popup's first page.
const LOADING: Duration = Duration::from_secs(10);
/// How long a tab that the page asked for gets to appear. The popup blocker may have stopped it.
const POPUP_GRACE: Duration = Duration::from_secs(1);
/// Kept back from the deadline, to read the page in.
const RESERVE: Duration = Duration::from_millis(400);

/// What `rest` in `settle.js` returns.
#[derive(Deserialize)]
struct Rest {
    quiet: bool,
    parsing: bool,
    downloading: bool,
}

impl Browser {
    /// Without `draw`, a page with nothing pending is not given a frame to react in.
    pub async fn come_to_rest(&mut self, acted: Option<DocId>, mut draw: bool) -> Flow<()> {
        let (mut since, mut pages, mut top) = (self.now(), 0, None);
        let mut is_new_page = false;
        loop {
            // The browser holds back every call to a page that is leaving, so there is nothing to read until it has.
            self.wait_for(self.action.deadline, |browser| !browser.is_leaving()).await?;
            let docs = self.documents().await?;
            if top.replace(docs[0]) != Some(docs[0]) && pages < MAX_PAGES {
                (since, pages) = (self.now(), pages + 1);
                is_new_page = self.documents.get(docs[0]).is_some_and(|document| !document.has_loaded);
            }
            let limit = self.capped(since + SETTLE);
            let activity = self.action.activity;
            // A frame that is off screen draws nothing, so only two are given a frame. The others come after them,
            // when any message that was posted to them has arrived.
            let (near, others): (Vec<_>, Vec<_>) =
                docs.iter().partition(|doc| Some(**doc) == top || Some(**doc) == acted);
            let mut rest = self.rest_documents(&near, draw, limit).await?;
            rest.quiet &= self.rest_documents(&others, false, limit).await?.quiet;
            let is_idle = self.wait_for(limit, |browser| browser.is_leaving() || !browser.is_busy()).await?;
            draw = true;
            let has_moved_on =
                (self.is_leaving() || self.active_documents().first() != top.as_ref()) && pages < MAX_PAGES;
            let is_at_rest = rest.quiet && is_idle && activity == self.action.activity;
            if rest.parsing && self.now() >= limit && self.now() < self.capped(self.action.began + LOADING) {
                since = self.now();
            } else if is_new_page && !is_at_rest && self.now() >= limit && self.active_documents().len() > 1 {
                // Frames start their processes one after another, so a new page with frames gets the time twice.
                (since, is_new_page) = (self.now(), false);
            } else if !has_moved_on && (is_at_rest || self.now() >= limit) && !self.follow_popup().await? {
                self.action.is_unsettled = !is_at_rest;
                return self.await_downloads().await;
            }
        }
    }

    fn capped(&self, time: Duration) -> Duration {
        let reserve = RESERVE.min((self.action.deadline - self.action.began) / 4);
        time.min(self.action.deadline - reserve)
    }

    pub fn is_leaving(&self) -> bool {
        self.tabs.active.as_ref().is_some_and(|tab| self.network.is_leaving(tab, self.now()))
    }

    fn is_busy(&self) -> bool {
        self.tabs.active.as_ref().is_some_and(|tab| self.network.is_busy(tab, self.now()))
    }

    async fn rest_documents(&mut self, docs: &[DocId], draw: bool, limit: Duration) -> Flow<Rest> {
        let left = limit.saturating_sub(self.now());
        let top = self.active_documents().first().copied();
        let mut tickets = Vec::new();
        for &doc in docs {
            let loads = self.documents.get(doc).is_some_and(|document| !document.has_loaded);
            tickets.push((
                doc,
                self.ask_page(doc, "rest", json!({"ms": left.as_millis() as u64, "draw": draw, "loads": loads})),
            ));
        }
        let mut all = Rest { quiet: true, parsing: false, downloading: false };
        for (doc, ticket) in tickets {
            let Some(mut reply) = unless_gone(self.page_answer(ticket, Some(left + RESERVE / 2)).await)? else {
                all.quiet &= Some(doc) != top;
                continue;
            };
            let rest: Rest = page::parse(reply["value"].take())?;
            all.quiet &= rest.quiet;
            all.parsing |= rest.parsing && Some(doc) == top;
            self.documents.get_mut(doc).into_iter().for_each(|document| document.has_loaded = !rest.parsing);
            if rest.downloading {
                self.downloads.expect(self.wire.now());
            }
        }
        Ok(all)
    }

    /// Moves to the newest tab that the action opened. Returns whether there was one.
    async fn follow_popup(&mut self) -> Flow<bool> {
        let until = self.capped(self.action.announced.1 + POPUP_GRACE);
        self.wait_for(until, |browser| {
            browser.action.opened.len() >= browser.action.announced.0.len() || !browser.downloads.sources.is_empty()
        })
        .await?;
        let mut newest = None;
        for tab in self.action.opened.clone() {
            if self.action.followed.insert(tab.clone())
                && self.action.follows_tabs
                && unless_gone(self.await_first_page(&tab).await)? == Some(true)
            {
                newest = Some(tab);
            }
        }
        Ok(newest.filter(|tab| self.tabs.get(tab).is_some()).inspect(|tab| self.activate(tab)).is_some())
    }

    /// Returns whether the popup has a page to show. One that was only a download's, or that policy stopped, is closed.
    async fn await_first_page(&mut self, id: &str) -> Flow<bool> {
        self.await_attachment(id).await?;
        let Some((session, arrivals)) = self.tabs.get(id).map(|tab| (tab.session.clone(), tab.arrivals)) else {
            return Ok(false);
        };
        let announced = self.action.announced.0.clone();
        let is_download = |browser: &Self| browser.downloads.sources.iter().any(|frame| frame == id);
        let is_over = |browser: &Self| browser.tabs.get(id).is_none() || is_download(browser);
        let until = self.capped(self.now() + LOADING);
        let tree = self.request(&session, "Page.getFrameTree", json!({}));
        self.wait_for(until, |browser| is_over(browser) || browser.has_reply(tree)).await?;
        let frame = if self.has_reply(tree) {
            self.outcome(tree, None).await?.unwrap_or_default()["frameTree"]["frame"].take()
        } else {
            json!({})
        };
        let is_empty = is_blank(frame["url"].as_str().unwrap_or_default());
        let is_refused = !announced.is_empty() && announced.iter().all(|url| self.is_blocked(url));
        if is_empty && !is_refused && announced.iter().any(|url| !is_blank(url)) {
            self.wait_for(until, |browser| {
                is_over(browser) || browser.tabs.get(id).is_some_and(|tab| tab.arrivals > arrivals)
            })
            .await?;
        }
        let unreachable =
            frame["unreachableUrl"].as_str().map(str::to_owned).or_else(|| self.tabs.get(id)?.unreachable.clone());
        if is_refused || (is_empty && is_download(self)) || unreachable.as_ref().is_some_and(|url| self.is_blocked(url))
        {
            self.close_tab(id);
        }
        Ok(self.tabs.get_mut(id).map(|tab| tab.unreachable = unreachable).is_some())
    }

    pub async fn await_downloads(&mut self) -> Flow<()> {
        if let Some(until) = self.downloads.expected_until() {
            self.wait_for(self.capped(until), |browser| !browser.downloads.sources.is_empty()).await?;
        }
        // One that an earlier action began is reported when it ends, and holds up no later action.
        if !self.downloads.sources.is_empty() {
            self.action.is_unsettled |=
                !self.wait_for(self.capped(self.action.deadline), |browser| !browser.downloads.are_running()).await?;
        }
        Ok(())
    }
}
