//! The requests that a task's pages have made, each with its answer: the log that `requests` lists.

use std::{collections::VecDeque, time::Duration};

use schemars::JsonSchema;
use serde::Serialize;

use super::{FrameId, RequestStart, clip, console::push, writes::Cause};
use crate::{contract::data::is_false, policy};

const MAX_LISTED: usize = 200;
/// With those that a result or the archive still has to tell of.
const MAX_KEPT: usize = 1000;
/// Servers refuse a longer address, and more than this in headers.
const MAX_URL_BYTES: usize = 8 << 10;
const MAX_HEADER_BYTES: usize = 16 << 10;

/// Names and values, as they came.
pub type Headers = Vec<(String, String)>;

/// The first value of a header.
pub fn header<'a>(headers: &'a Headers, name: &str) -> Option<&'a str> {
    headers.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}

pub fn reason_phrase(status: u16) -> &'static str {
    http::StatusCode::from_u16(status).ok().and_then(|status| status.canonical_reason()).unwrap_or("Unknown")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Request,
    Response,
}

/// What a route did in the server's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routed {
    Answered,
    Blocked,
}

/// One request and its answer. Each hop of a redirect is one.
#[derive(Clone, Default)]
pub struct Exchange {
    /// Counts up from 1 in a session.
    pub number: u64,
    pub id: String,
    pub handle: String,
    pub frame: FrameId,
    /// The navigation, if it is one.
    pub(super) navigation: Option<String>,
    pub method: String,
    pub url: String,
    pub r#type: String,
    pub(super) status: Option<u16>,
    pub(super) error: Option<String>,
    pub routed: Option<Routed>,
    pub request_headers: Headers,
    pub response_headers: Headers,
    /// By side: its headers are those of the wire, which have the cookies too.
    has_wire_headers: [bool; 2],
    /// A form's body, which the browser forgets once the navigation is over.
    pub(super) form_body: Option<String>,
    pub started: Duration,
    pub answered: Option<Duration>,
    pub ended: Option<Duration>,
    pub(super) cause: Cause,
    /// A result has yet to tell of it as a write.
    pub(super) is_unreported: bool,
    pub(super) is_unarchived: bool,
}

impl Exchange {
    /// To block a navigation, an adapter may answer it with no content.
    pub fn status(&self) -> Option<u16> {
        self.status.filter(|_| self.routed != Some(Routed::Blocked))
    }

    pub fn error(&self) -> Option<&str> {
        if self.routed == Some(Routed::Blocked) { Some("a route blocked it") } else { self.error.as_deref() }
    }

    pub fn is_write(&self) -> bool {
        policy::is_write(&self.method)
    }

    /// Whether a page asked for it as a document or as data. Beacons, reports, styles and pictures are neither.
    pub fn is_document_or_data(&self) -> bool {
        matches!(self.r#type.as_str(), "document" | "xhr" | "fetch")
    }

    pub fn row(&self) -> Row {
        Row {
            request_id: format!("r{}", self.number),
            method: self.method.clone(),
            url: clip(&self.url),
            r#type: self.r#type.clone(),
            status: self.status(),
            error: self.error().map(str::to_owned),
            routed: self.routed.is_some(),
        }
    }
}

/// What a browser may tell of a request before the request itself.
#[derive(Debug)]
pub enum Annotation {
    WireHeaders(Side, Headers),
    /// With the address, which tells the hops of a redirect apart.
    Routed(Routed, String),
}

#[derive(Default, Serialize, JsonSchema)]
pub struct RequestLog {
    /// requests: [{request_id, method, url, type, status, error, routed}]
    requests: Vec<Row>,
    #[serde(skip_serializing_if = "is_false")]
    #[schemars(skip)]
    truncated: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Row {
    /// A transcript of the first release has none
    #[serde(skip_serializing_if = "String::is_empty")]
    request_id: String,
    method: String,
    url: String,
    r#type: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "is_false")]
    routed: bool,
}

#[derive(Default)]
pub struct Exchanges {
    pub(super) kept: VecDeque<Exchange>,
    early: VecDeque<(String, Annotation)>,
    pub(super) count: u64,
    /// How many there had been when the list was last cleared.
    cleared: u64,
}

impl Exchanges {
    /// Returns the one that had to make room, if any.
    pub(super) fn start(
        &mut self,
        start: RequestStart,
        cause: Cause,
        is_archived: bool,
        now: Duration,
    ) -> Option<Exchange> {
        let RequestStart { id, handle, frame, loader, method, url, r#type, headers, form_body, .. } = start;
        self.count += 1;
        let mut exchange = Exchange {
            number: self.count,
            id: id.clone(),
            handle,
            frame,
            navigation: (r#type == "document").then_some(loader),
            method,
            url: if url.len() > MAX_URL_BYTES { clip(&url) } else { url },
            r#type,
            request_headers: bounded(headers),
            form_body: form_body.filter(|body| body.len() <= MAX_HEADER_BYTES),
            started: now,
            cause,
            is_unarchived: is_archived,
            ..Exchange::default()
        };
        exchange.is_unreported = cause != Cause::Page && exchange.is_write() && exchange.is_document_or_data();
        self.kept.push_back(exchange);
        if self.early.iter().any(|(of, _)| *of == id) {
            std::mem::take(&mut self.early).into_iter().for_each(|(of, annotation)| self.annotate(of, annotation));
        }
        let mut unlisted = self.kept.iter().take(self.kept.len().saturating_sub(MAX_LISTED));
        let spare = unlisted.position(|old| !old.is_unreported && !old.is_unarchived);
        self.kept.remove(spare.or((self.kept.len() > MAX_KEPT).then_some(0))?)
    }

    pub(super) fn annotate(&mut self, id: String, annotation: Annotation) {
        let mut hops = self.kept.iter_mut().filter(|exchange| exchange.id == id);
        let meant = match &annotation {
            Annotation::WireHeaders(side, _) => hops.find(|hop| !hop.has_wire_headers[*side as usize]),
            Annotation::Routed(_, url) => {
                hops.next_back().filter(|hop| hop.routed.is_none() && clip(&hop.url) == clip(url))
            }
        };
        match (meant, annotation) {
            (None, annotation) => drop(push(&mut self.early, (id, annotation), MAX_LISTED)),
            (Some(exchange), Annotation::Routed(routed, _)) => exchange.routed = Some(routed),
            (Some(exchange), Annotation::WireHeaders(side, headers)) => {
                exchange.has_wire_headers[side as usize] = true;
                match side {
                    Side::Request => exchange.request_headers = bounded(headers),
                    Side::Response => exchange.response_headers = bounded(headers),
                }
            }
        }
    }

    fn latest(&mut self, id: &str) -> Option<&mut Exchange> {
        self.kept.iter_mut().rev().find(|exchange| exchange.id == id)
    }

    /// Returns the navigation, if the request is one.
    pub(super) fn respond(&mut self, id: &str, status: u16, headers: Headers, now: Duration) -> Option<String> {
        let exchange = self.latest(id)?;
        (exchange.status, exchange.answered) = (Some(status), exchange.answered.or(Some(now)));
        if !exchange.has_wire_headers[Side::Response as usize] {
            exchange.response_headers = bounded(headers);
        }
        exchange.navigation.clone()
    }

    pub(super) fn finish(&mut self, id: &str, error: Option<String>, now: Duration) -> Option<&mut Exchange> {
        let exchange = self.latest(id)?;
        (exchange.error, exchange.ended) = (error, Some(now));
        Some(exchange)
    }

    /// The last request of a navigation, after any redirect.
    pub(super) fn of_navigation(&self, loader: &str) -> Option<&Exchange> {
        self.kept.iter().rev().find(|exchange| exchange.navigation.as_deref() == Some(loader))
    }

    pub fn get(&self, number: u64) -> Option<&Exchange> {
        self.kept.iter().find(|exchange| exchange.number == number)
    }

    pub fn list(&self) -> RequestLog {
        let first = self.cleared.max(self.count.saturating_sub(MAX_LISTED as u64));
        let listed = self.kept.iter().filter(|exchange| exchange.number > first);
        RequestLog { requests: listed.map(Exchange::row).collect(), truncated: first > self.cleared }
    }

    /// Only the list is emptied, so an id that it gave can still be asked about.
    pub fn clear(&mut self) {
        self.cleared = self.count;
    }
}

/// A header is kept whole or not at all, since part of a secret would not be recognised.
fn bounded(mut headers: Headers) -> Headers {
    let mut room = MAX_HEADER_BYTES;
    headers.retain(|(name, value)| room.checked_sub(name.len() + value.len()).inspect(|left| room = *left).is_some());
    headers
}
