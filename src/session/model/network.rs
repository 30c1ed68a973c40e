//! Requests and navigations under way, and which of them an action started.

use std::{collections::BTreeMap, time::Duration};

use indexmap::{IndexMap, IndexSet};

use super::{FrameId, RequestStart, clip};
use crate::contract::TabId;

const MAX_REMEMBERED: usize = 500;
/// A navigation that was asked for and has sent no request by then leads nowhere: `mailto:`, or a cancelled one.
const NAVIGATION_GRACE: Duration = Duration::from_millis(500);
/// An address that the page was asking for on its own this recently is being polled.
const POLLING_WINDOW: Duration = Duration::from_secs(2);
/// Within one action, more requests to one address than this are polling too.
const MAX_REPEATS: u32 = 12;
/// An action may well send its own request to a polled address.
const POLLED_REPEATS: u32 = 2;
/// A script or a style sheet that has taken longer than this is not coming.
const PART_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Network {
    under_way: IndexMap<String, Request>,
    navigations: BTreeMap<FrameId, Navigation>,
    /// By the shape of an address.
    addresses: IndexMap<String, Usage>,
    /// The documents that were last asked for with a form.
    form_answers: IndexSet<(TabId, FrameId, String)>,
    pub is_acting: bool,
    /// The action has asked for a new page.
    has_navigated: bool,
    /// The addresses that the task's tabs have shown, and those that their pages have asked for.
    pub visited: IndexSet<String>,
    pub requested: IndexSet<String>,
}

struct Navigation {
    tab: TabId,
    /// When it stops counting, if it has only been asked for.
    expires: Option<Duration>,
    /// A frame that was loading before the action holds nothing up.
    is_awaited: bool,
}

impl Navigation {
    fn is_live(&self, now: Duration) -> bool {
        self.expires.is_none_or(|expires| expires > now)
    }
}

pub struct Request {
    pub tab: TabId,
    pub frame: FrameId,
    pub loader: String,
    address: String,
    started: Duration,
    pub is_document: bool,
    /// A script or a style sheet.
    is_part: bool,
    /// A stream in reply to it is one answer. What a page merely gets as it loads is a subscription.
    is_question: bool,
    pub has_response: bool,
    is_awaited: bool,
}

#[derive(Default)]
struct Usage {
    /// How many more of its requests this action waits for, once it has seen one.
    allowance: Option<u32>,
    /// The page was asking for it on its own when the action began.
    is_polled: bool,
    /// When the page last asked for it on its own, and the time before.
    unprompted: [Option<Duration>; 2],
}

impl Network {
    /// What is under way now is not the coming action's doing.
    pub fn begin_action(&mut self, now: Duration) {
        (self.is_acting, self.has_navigated) = (true, false);
        for usage in self.addresses.values_mut() {
            usage.allowance = usage.unprompted[1]
                .and(usage.unprompted[0])
                .filter(|last| now < *last + POLLING_WINDOW)
                .map(|_| POLLED_REPEATS);
            usage.is_polled = usage.allowance.is_some();
        }
        for navigation in self.navigations.values_mut() {
            navigation.is_awaited = navigation.expires.is_some();
        }
        for request in self.under_way.values_mut() {
            request.is_awaited = false;
            // A long poll, which will be sent again as soon as it ends.
            if let Some(usage) =
                self.addresses.get_mut(&request.address).filter(|_| now > request.started + POLLING_WINDOW)
            {
                (usage.allowance, usage.is_polled) = (Some(0), true);
            }
        }
    }

    /// The application's code that is still loading will change the page, whichever action asked for it.
    pub fn await_parts(&mut self, now: Duration) {
        for request in self.under_way.values_mut() {
            request.is_awaited |= request.is_part && now < request.started + PART_PATIENCE;
        }
    }

    pub fn start(&mut self, start: &RequestStart, now: Duration) {
        let RequestStart { id, method, url, r#type, is_redirect, may_never_end, .. } = start;
        let (tab, frame, loader) = (start.tab.clone(), start.frame.clone(), start.loader.clone());
        let is_document = r#type == "document";
        // The parts of an application differ only in their hashes, and nobody polls for a file.
        let is_part = matches!(r#type.as_str(), "script" | "stylesheet") && !may_never_end;
        let address = if is_part && !url.contains('?') { clip(url) } else { shape_of(url) };
        self.has_navigated |= is_document && frame.is_top_of(&tab);
        let is_data = matches!(r#type.as_str(), "xhr" | "fetch");
        let is_content = (is_data || matches!(r#type.as_str(), "stylesheet" | "image" | "script")) && !may_never_end;
        let is_awaited = if *is_redirect {
            self.under_way.get(id).is_some_and(|earlier| earlier.is_awaited)
        } else {
            (is_document && self.is_acting) || (is_content && self.is_consequence(&address, now))
        };
        if is_document {
            self.note_method(&tab, &frame, url, method);
            self.stop_expecting_document(&frame);
            self.under_way.retain(|_, other| !(other.is_document && other.frame == frame));
        }
        if url.starts_with("http") && (is_document || is_data) {
            let addresses = if is_document && frame.is_top_of(&tab) { &mut self.visited } else { &mut self.requested };
            addresses.insert(clip(url.split(['?', '#']).next().unwrap_or_default()));
            addresses.drain(..addresses.len().saturating_sub(MAX_REMEMBERED));
        }
        let request = Request {
            tab,
            frame,
            loader,
            address,
            started: now,
            is_document,
            is_part,
            is_question: is_data && (method != "GET" || !self.has_navigated),
            has_response: false,
            is_awaited,
        };
        self.track(id.clone(), request);
    }

    /// As a request, but not logged.
    pub fn start_work(&mut self, id: String, tab: TabId, frame: FrameId, name: &str, now: Duration) {
        let (address, loader) = (shape_of(name), String::new());
        let is_awaited = self.is_consequence(&address, now);
        let work = Request {
            tab,
            frame,
            loader,
            address,
            started: now,
            is_document: false,
            is_part: false,
            is_question: false,
            has_response: false,
            is_awaited,
        };
        self.track(id, work);
    }

    /// By frame, since a PDF's viewer loads the same address again in a frame of its own.
    fn note_method(&mut self, tab: &TabId, frame: &FrameId, url: &str, method: &str) {
        let document = (tab.clone(), frame.clone(), clip(url.split('#').next().unwrap_or_default()));
        self.form_answers.shift_remove(&document);
        self.form_answers.extend((method != "GET").then_some(document));
        self.form_answers.drain(..self.form_answers.len().saturating_sub(MAX_REMEMBERED));
    }

    pub fn has_answered_form(&self, tab: &TabId, url: &str) -> bool {
        let url = clip(url);
        self.form_answers.iter().any(|(of, _, answer)| of == tab && *answer == url)
    }

    pub fn is_fetching_since(&self, tab: &TabId, since: Duration) -> bool {
        self.under_way.values().any(|request| request.tab == *tab && request.started >= since)
    }

    fn is_consequence(&mut self, address: &str, now: Duration) -> bool {
        let usage = self.addresses.entry(address.into()).or_default();
        let allowance = if self.is_acting { usage.allowance.unwrap_or(MAX_REPEATS) } else { 0 };
        usage.allowance = Some(allowance.saturating_sub(1));
        if allowance == 0 {
            usage.unprompted = [Some(now), usage.unprompted[0]];
        }
        allowance > 0
    }

    fn track(&mut self, id: String, request: Request) {
        self.under_way.insert(id, request);
        self.under_way.drain(..self.under_way.len().saturating_sub(MAX_REMEMBERED));
        self.addresses.drain(..self.addresses.len().saturating_sub(MAX_REMEMBERED));
    }

    pub fn is_polled(&self, url: &str) -> bool {
        self.addresses.get(&shape_of(url)).is_some_and(|usage| usage.is_polled)
    }

    /// No action waits for a request that waits for a person.
    pub fn excuse(&mut self, id: &str) {
        self.under_way.get_mut(id).into_iter().for_each(|request| request.is_awaited = false);
    }

    pub fn resume(&mut self, id: &str) {
        self.under_way.get_mut(id).into_iter().for_each(|request| request.is_awaited = true);
    }

    pub fn is_under_way(&self, id: &str) -> bool {
        self.under_way.contains_key(id)
    }

    pub fn respond(&mut self, id: &str) {
        self.under_way.get_mut(id).into_iter().for_each(|request| request.has_response = true);
    }

    pub fn is_question(&self, id: &str) -> bool {
        self.under_way.get(id).is_some_and(|request| request.is_question)
    }

    /// Returns whether the action was waiting for it.
    pub fn finish(&mut self, id: &str) -> bool {
        self.under_way.shift_remove(id).is_some_and(|request| request.is_awaited)
    }

    pub fn expect_navigation(&mut self, tab: &TabId, frame: &FrameId, now: Duration) {
        self.navigations.retain(|_, navigation| navigation.is_live(now));
        if self.navigations.get(frame).is_none_or(|navigation| navigation.expires.is_some()) {
            let expected = Navigation { tab: tab.clone(), expires: Some(now + NAVIGATION_GRACE), is_awaited: true };
            self.navigations.insert(frame.clone(), expected);
        }
    }

    pub fn start_navigation(&mut self, tab: &TabId, frame: &FrameId) {
        self.navigations
            .insert(frame.clone(), Navigation { tab: tab.clone(), expires: None, is_awaited: self.is_acting });
    }

    /// What was only expected has come: the frame's request, or its document.
    pub fn stop_expecting_document(&mut self, frame: &FrameId) {
        self.navigations.retain(|of, navigation| of != frame || navigation.expires.is_none());
    }

    pub fn end_navigation(&mut self, frame: &FrameId) {
        self.navigations.remove(frame);
    }

    pub fn next_expiry(&self, now: Duration) -> Option<Duration> {
        self.navigations.values().filter_map(|navigation| navigation.expires).filter(|expires| *expires > now).min()
    }

    /// A frame's navigation has ended: in the document of `loader`, or with no document.
    pub fn arrive(&mut self, frame: &FrameId, loader: Option<&str>) {
        self.end_navigation(frame);
        self.under_way.retain(|_, request| {
            let is_over = if request.is_document {
                loader.is_none_or(|loader| loader == request.loader)
            } else {
                loader.is_some_and(|loader| loader != request.loader)
            };
            request.frame != *frame || !is_over
        });
    }

    pub fn forget(&mut self, is_gone: impl Fn(&Request) -> bool) {
        self.under_way.retain(|_, request| !is_gone(request));
    }

    pub fn forget_tab(&mut self, tab: &TabId) {
        self.forget(|request| request.tab == *tab);
        self.navigations.retain(|_, navigation| navigation.tab != *tab);
    }

    /// Whether the tab's top frame is on its way to another document.
    pub fn is_leaving(&self, tab: &TabId, now: Duration) -> bool {
        self.navigations.iter().any(|(frame, navigation)| frame.is_top_of(tab) && navigation.is_live(now))
            || self.under_way.values().any(|request| request.is_document && request.frame.is_top_of(tab))
    }

    pub fn is_busy(&self, tab: &TabId, now: Duration) -> bool {
        self.navigations.values().any(|one| one.tab == *tab && one.is_awaited && one.is_live(now))
            || self.under_way.values().any(|request| request.is_awaited && request.tab == *tab)
    }
}

/// A URL without the counters, times and random words that make each poll's differ.
pub fn shape_of(url: &str) -> String {
    let (site, rest) = url.split_at(url.match_indices('/').nth(2).map_or(0, |(at, _)| at));
    let words = rest.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.contains(|c: char| c.is_ascii_digit()));
    clip(&[site].into_iter().chain(words).collect::<Vec<_>>().join("/"))
}
