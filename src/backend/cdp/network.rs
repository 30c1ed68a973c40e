//! Requests and navigations under way, which of them an action started, and the log that `requests` lists.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;
use serde_json::{Value, json};

use crate::backend::{
    console::clip,
    wire::event::{RequestSent, Response},
};

const MAX_LOGGED: usize = 200;
const MAX_REMEMBERED: usize = 500;
/// A navigation that was asked for and has sent no request by then leads nowhere: `mailto:`, or a cancelled one.
const NAVIGATION_GRACE: Duration = Duration::from_millis(500);
/// An address that the page was asking for on its own this recently is being polled.
const HABIT: Duration = Duration::from_secs(2);
/// Within one action, more requests to one address than this are polling too.
const MAX_REPEATS: u32 = 12;
/// An action may well send its own request to a polled address.
const POLLED_REPEATS: u32 = 2;

#[derive(Default)]
pub struct Network {
    under_way: IndexMap<String, Request>,
    /// By frame: its tab, and until when a navigation is expected to start.
    expected: BTreeMap<String, (String, Duration)>,
    /// By the shape of an address.
    addresses: IndexMap<String, Usage>,
    pub is_acting: bool,
    log: VecDeque<Row>,
    /// The addresses that the task's tabs have shown, and those that their pages have asked for.
    pub visited: IndexSet<String>,
    pub requested: IndexSet<String>,
}

pub struct Request {
    pub tab: String,
    pub frame: String,
    pub loader: String,
    address: String,
    started: Duration,
    pub is_document: bool,
    pub has_response: bool,
    is_awaited: bool,
}

#[derive(Default)]
struct Usage {
    /// How many more of its requests this action waits for, once it has seen one.
    allowance: Option<u32>,
    /// When the page last asked for it on its own, and the time before.
    unprompted: [Option<Duration>; 2],
}

#[derive(Serialize)]
struct Row {
    #[serde(skip)]
    id: String,
    method: String,
    url: String,
    r#type: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Network {
    /// What is under way now is not the coming action's doing.
    pub fn begin_action(&mut self, now: Duration) {
        self.is_acting = true;
        for usage in self.addresses.values_mut() {
            usage.allowance =
                usage.unprompted[1].and(usage.unprompted[0]).filter(|last| now < *last + HABIT).map(|_| POLLED_REPEATS);
        }
        for request in self.under_way.values_mut() {
            request.is_awaited = false;
            // A long poll, which will be sent again as soon as it ends.
            if let Some(usage) = self.addresses.get_mut(&request.address).filter(|_| now > request.started + HABIT) {
                usage.allowance = Some(0);
            }
        }
    }

    pub fn end_action(&mut self) {
        self.is_acting = false;
    }

    pub fn start(&mut self, tab: &str, sent: RequestSent, now: Duration) {
        let RequestSent { request_id: id, loader_id: loader, frame_id: frame, r#type, request, redirect_response } =
            sent;
        let address = shape_of(&request.url);
        let is_document = r#type == "Document";
        // A worker's own script has no loader, and its end is not always reported.
        let is_content = matches!(r#type.as_str(), "XHR" | "Fetch" | "Stylesheet" | "Image")
            || (r#type == "Script" && !loader.is_empty());
        let is_awaited = match redirect_response {
            Some(redirect) => {
                self.respond(&id, &redirect);
                self.under_way.get(&id).is_some_and(|earlier| earlier.is_awaited)
            }
            None => (is_document && self.is_acting) || (is_content && self.is_consequence(&address, now)),
        };
        if is_document {
            self.stop_expecting(&frame);
            self.under_way.retain(|_, other| !(other.is_document && other.frame == frame));
        }
        if request.url.starts_with("http") && (is_document || matches!(r#type.as_str(), "XHR" | "Fetch")) {
            let addresses = if is_document && frame == tab { &mut self.visited } else { &mut self.requested };
            addresses.insert(clip(request.url.split(['?', '#']).next().unwrap_or_default()));
            addresses.drain(..addresses.len().saturating_sub(MAX_REMEMBERED));
        }
        self.under_way.insert(
            id.clone(),
            Request {
                tab: tab.into(),
                frame,
                loader,
                address,
                started: now,
                is_document,
                has_response: false,
                is_awaited,
            },
        );
        self.log.push_back(Row {
            id,
            method: request.method,
            url: clip(&request.url),
            r#type: r#type.to_lowercase(),
            status: None,
            error: None,
        });
        self.keep_bounds();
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

    fn keep_bounds(&mut self) {
        self.log.drain(..self.log.len().saturating_sub(MAX_LOGGED));
        self.under_way.drain(..self.under_way.len().saturating_sub(MAX_REMEMBERED));
        self.addresses.drain(..self.addresses.len().saturating_sub(MAX_REMEMBERED));
    }

    fn row(&mut self, id: &str) -> Option<&mut Row> {
        self.log.iter_mut().rev().find(|row| row.id == id)
    }

    /// Returns whether that ends the wait for it.
    pub fn respond(&mut self, id: &str, response: &Response) -> bool {
        self.row(id).into_iter().for_each(|row| row.status = Some(response.status));
        self.under_way.get_mut(id).into_iter().for_each(|request| request.has_response = true);
        response.mime_type == "text/event-stream" && self.finish(id, None)
    }

    /// Returns whether the action was waiting for it.
    pub fn finish(&mut self, id: &str, error: Option<String>) -> bool {
        self.row(id).into_iter().for_each(|row| row.error.clone_from(&error));
        self.under_way.shift_remove(id).is_some_and(|request| request.is_awaited)
    }

    /// The HTTP status that a request got.
    pub fn status_of(&mut self, id: &str) -> Option<u16> {
        self.row(id)?.status
    }

    pub fn expect_navigation(&mut self, tab: &str, frame: &str, now: Duration) {
        self.expected.retain(|_, (_, until)| *until > now);
        self.expected.insert(frame.into(), (tab.into(), now + NAVIGATION_GRACE));
    }

    pub fn stop_expecting(&mut self, frame: &str) {
        self.expected.remove(frame);
    }

    pub fn next_expiry(&self, now: Duration) -> Option<Duration> {
        self.expected.values().map(|(_, until)| *until).filter(|until| *until > now).min()
    }

    /// A frame's navigation has ended: in the document of `loader`, whose status is returned, or in a download.
    pub fn arrive(&mut self, frame: &str, loader: Option<&str>) -> Option<u16> {
        self.stop_expecting(frame);
        self.under_way.retain(|id, request| {
            let is_over = if request.is_document {
                loader.is_none_or(|loader| loader == id)
            } else {
                loader.is_some_and(|loader| loader != request.loader)
            };
            request.frame != frame || !is_over
        });
        self.status_of(loader?)
    }

    pub fn forget(&mut self, is_gone: impl Fn(&Request) -> bool) {
        self.under_way.retain(|_, request| !is_gone(request));
    }

    /// Whether the tab's top frame is on its way to another document.
    pub fn is_leaving(&self, tab: &str, now: Duration) -> bool {
        self.expected.get(tab).is_some_and(|(_, until)| *until > now)
            || self.under_way.values().any(|request| request.is_document && request.frame == tab)
    }

    pub fn is_busy(&self, tab: &str, now: Duration) -> bool {
        self.expected.values().any(|(of, until)| of == tab && *until > now)
            || self.under_way.values().any(|request| request.is_awaited && request.tab == tab)
    }

    pub fn list(&mut self, clear: bool) -> Value {
        let rows = json!(self.log);
        self.log.retain(|_| !clear);
        rows
    }
}

/// A URL without the counters, times and random words that make each poll's differ.
fn shape_of(url: &str) -> String {
    let (site, rest) = url.split_at(url.match_indices('/').nth(2).map_or(0, |(at, _)| at));
    let words = rest.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.contains(|c: char| c.is_ascii_digit()));
    clip(&[site].into_iter().chain(words).collect::<Vec<_>>().join("/"))
}
