//! Which requests that change things are an action's doing, and the few that its result names.

use std::{ops::RangeInclusive, time::Duration};

use url::Url;

use super::{DocId, Exchange, Model, RequestStart, clip, network::shape_of};
use crate::{
    contract::data::{MAX_WRITES, Write, Writes},
    policy::WriteMode,
};

/// Requests closer together than this are a burst, and no timer's beat.
const MIN_BEAT: Duration = Duration::from_millis(50);
/// How many of an address's requests show that it is polled, and how many give its period.
const POLLS: RangeInclusive<usize> = 3..=8;
/// On a busy machine a poll comes this much after it is due.
const LATENESS: Duration = Duration::from_millis(500);
/// A longer address is given without its query.
const MAX_URL_BYTES: usize = 200;

/// Why a request was made, as far as its timing tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cause {
    /// Nothing that acts was running.
    #[default]
    Page,
    /// An action was running, but the page keeps asking for this address anyway.
    Polling,
    Loading,
    Input,
}

impl Model {
    pub(super) fn cause_of(&self, request: &RequestStart) -> Cause {
        if !self.network.is_acting || !self.action.acts {
            Cause::Page
        } else if request.method != "GET"
            && request.r#type != "document"
            && (self.network.is_polled(&request.url) || self.is_on_the_beat(request))
        {
            Cause::Polling
        } else if self.action.loads {
            Cause::Loading
        } else {
            Cause::Input
        }
    }

    /// Whether the page has kept sending its like with no input, and has not stopped.
    fn is_on_the_beat(&self, request: &RequestStart) -> bool {
        let unprompted = self.alike(&request.method, &request.url).filter(|other| other.cause != Cause::Input);
        let times: Vec<_> = unprompted.map(|other| other.started).take(*POLLS.end()).collect();
        let ([last, .., first], true) = (&times[..], POLLS.contains(&times.len())) else { return false };
        let period = last.saturating_sub(*first) / (times.len() as u32 - 1);
        period >= MIN_BEAT && self.now <= *last + 2 * period + LATENESS
    }

    /// The latest first.
    fn alike(&self, method: &str, url: &str) -> impl Iterator<Item = &Exchange> {
        let shape = shape_of(url);
        self.exchanges.kept.iter().rev().filter(move |other| other.method == method && shape_of(&other.url) == shape)
    }

    /// An action may send its own request to a polled address, so a failure that is new there is told.
    fn is_news(&self, write: &Exchange) -> bool {
        let fails_anew = || {
            let before = self.alike(&write.method, &write.url).find(|other| other.number < write.number);
            let has_failed = write.status().map_or(write.error().is_some(), |status| status >= 400);
            has_failed && before.is_none_or(|before| before.status() != write.status())
        };
        // The hops of a redirect share their id.
        let was_stopped = write.status.is_none() && self.write_guard.has_stopped(&write.id);
        let has_left = !self.is_forbidden(&write.url) && !was_stopped;
        has_left && (write.cause != Cause::Polling || fails_anew())
    }

    /// One that has no answer yet is told again, as `earlier`, by the first result after it has.
    pub(in crate::session) fn take_writes(&mut self) -> Writes {
        let shown = self.tabs.active().and_then(|tab| site_of(&tab.url));
        let (mut writes, mut unanswered) = (Vec::new(), Vec::new());
        for exchange in self.exchanges.kept.iter().filter(|exchange| exchange.is_unreported) {
            let (status, earlier) = (exchange.status(), exchange.number <= self.action.earlier_requests);
            let is_pending = status.is_none() && exchange.error().is_none() && self.network.is_under_way(&exchange.id);
            if !self.is_news(exchange) {
                continue;
            }
            unanswered.extend(is_pending.then_some(exchange.number));
            if is_pending && (earlier || self.write_guard.holds(&exchange.id)) {
                continue;
            }
            let silence = if is_pending { "no answer yet" } else { "no answer came before its page went" };
            let write = Write {
                method: exchange.method.clone(),
                url: shortened(&exchange.url),
                status,
                error: status.is_none().then(|| exchange.error().unwrap_or(silence).to_owned()),
                routed: exchange.routed.is_some(),
                earlier,
            };
            writes.push((write, exchange.navigation.is_some() || site_of(&exchange.url) == shown));
        }
        self.exchanges
            .kept
            .iter_mut()
            .for_each(|exchange| exchange.is_unreported = unanswered.contains(&exchange.number));
        writes.extend(self.unwatched_posts().map(|write| (write, true)));
        most_telling(writes)
    }

    /// Takes in what a document says of its forms, and of its own status.
    pub(in crate::session) fn note_forms(&mut self, doc: DocId, posted: Vec<String>, status: Option<u16>) {
        self.action.posted.extend(posted);
        let frame = self.documents.get(doc).map(|document| &document.frame);
        if self.action.opened.iter().any(|tab| frame.is_some_and(|frame| frame.is_top_of(tab))) {
            self.action.popup_status = self.action.popup_status.or(status);
        }
    }

    /// The forms that went to a new tab before its requests could be watched.
    fn unwatched_posts(&self) -> impl Iterator<Item = Write> {
        let action = &self.action;
        let was_watched = |url: &str| self.alike("POST", url).any(|seen| seen.number > action.earlier_requests);
        let was_opened = |url: &String| !action.opened.is_empty() && action.requested_popups.contains(url);
        let has_left =
            |url: &str| !self.is_forbidden(url) && self.write_guard.policy.mode_for("POST", url) == WriteMode::Allow;
        let posted = action.posted.iter().filter(move |url| was_opened(url) && !was_watched(url) && has_left(url));
        posted.map(|url| Write {
            method: "POST".into(),
            url: shortened(url),
            status: action.popup_status,
            error: action.popup_status.is_none().then(|| "its answer was not seen".into()),
            routed: action.routed_page.is_some(),
            earlier: false,
        })
    }
}

/// Failures come first, then the page's own site. A flood of one sort still leaves room for one of each other.
fn most_telling(mut writes: Vec<(Write, bool)>) -> Writes {
    let rank = |(write, is_own): &(Write, bool)| (!write.has_failed(), !is_own);
    writes.sort_by_key(rank);
    let more_writes = writes.len().saturating_sub(MAX_WRITES);
    while writes.len() > MAX_WRITES {
        let is_spare = |at: &usize| rank(&writes[*at]) == rank(&writes[at - 1]);
        writes.remove((1..writes.len()).rfind(is_spare).unwrap_or(MAX_WRITES));
    }
    Writes { writes: writes.into_iter().map(|(write, _)| write).collect(), more_writes }
}

/// The last two labels of a name. It only orders the list, so a suffix such as `co.uk` does no harm.
fn site_of(url: &str) -> Option<String> {
    let url = Url::parse(url).ok()?;
    let start = url.domain().and_then(|name| name.rmatch_indices('.').nth(1)).map_or(0, |(dot, _)| dot + 1);
    Some(url.host_str()?[start..].to_owned())
}

fn shortened(url: &str) -> String {
    match url.split_once('?') {
        Some((path, _)) if url.len() > MAX_URL_BYTES => clip(path) + "?…",
        _ => clip(url),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_other_sites_failures_leaves_room_for_the_pages_own_write() {
        let write = |status, is_own| {
            let (method, url) = Default::default();
            (Write { method, url, status: Some(status), error: None, routed: false, earlier: false }, is_own)
        };
        let flood = (0..9).map(|_| write(404, false));
        let told = most_telling(flood.chain([write(201, true), write(500, true)]).collect());
        let statuses: Vec<_> = told.writes.iter().filter_map(|write| write.status).collect();
        assert_eq!((statuses, told.more_writes), (vec![500, 404, 404, 404, 201], 6));
    }
}
