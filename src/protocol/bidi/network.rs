//! Requests: telling the model of them, and answering those that an intercept holds.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Bidi,
    commands::{ContinueRequest, FailRequest, ProvideResponse, string},
    event::{BidiEvent, Exchange, Request},
};
use crate::{
    contract::TabId,
    session::{
        Model,
        model::{Event, FrameId, RequestStart},
    },
};

/// A navigation that gets this answer leaves the page as it was.
pub const NO_CONTENT: u16 = 204;
/// More requests than a page has under way at once.
const MAX_SEEN: usize = 1000;
const SWITCHING_PROTOCOLS: u16 = 101;

impl Bidi {
    pub(super) fn on_exchange(
        &mut self,
        model: &mut Model,
        tab: TabId,
        frame: FrameId,
        exchange: Exchange,
        has_ended: bool,
    ) {
        let Exchange { navigation, redirect_count, request, response, error_text: error } = exchange;
        if request.url.starts_with("data:") {
            return;
        }
        let current = self.frames.get(&frame).and_then(|frame| frame.loader.clone());
        let (id, url) = (format!("{} {redirect_count}", request.id), request.url.clone());
        // A navigation that has its document already is over, though its request is reported only now.
        let is_over = has_ended || (navigation.is_some() && navigation == current);
        // Chromium may report a response ahead of its request.
        if self.is_first_of(&id) {
            let r#type = if navigation.is_some() { "document" } else { resource_type(&request) }.into();
            // A worker's script is asked for by the worker, whose events may never come.
            let may_never_end = request.destination.as_deref().is_some_and(|to| to.ends_with("worker"));
            let (loader, frame) = (navigation.clone().or(current).unwrap_or_default(), frame.clone());
            let Request { method, url, .. } = request;
            let start = RequestStart {
                id: id.clone(),
                tab,
                frame,
                loader,
                method,
                url,
                r#type,
                is_redirect: false,
                may_never_end,
            };
            model.apply(Event::RequestStarted(start));
        }
        let status =
            response.as_ref().and_then(|response| u16::try_from(response.status).ok()).filter(|status| *status > 0);
        if let Some(status) = status {
            let is_stream = response
                .and_then(|response| response.mime_type)
                .is_some_and(|mime| mime.starts_with("text/event-stream"));
            model.apply(Event::ResponseReceived {
                id: id.clone(),
                status,
                is_event_stream: is_stream || status == SWITCHING_PROTOCOLS,
            });
        }
        if is_over {
            model.apply(Event::RequestFinished { id, error: error.clone() });
        }
        if let Some(navigation) = navigation {
            self.on_navigation_request(model, &frame, &navigation, url, status, error);
        }
    }

    /// A worker's request names no context. Where no other task shares the browser it is waited for, but not logged,
    /// since it may be the operator's.
    pub(super) fn on_worker_event(&mut self, model: &mut Model, message: &Value) {
        let Some(tab) = model.tabs().active_id().filter(|_| self.browser.socket.subscribers() == 1).cloned() else {
            return;
        };
        match BidiEvent::deserialize(message) {
            Ok(BidiEvent::RequestSent(Exchange { request, .. })) if self.is_first_of(&request.id) => {
                if matches!(resource_type(&request), "fetch" | "xhr") {
                    model.apply(Event::WorkStarted { id: request.id, frame: (&tab).into(), tab, name: request.url });
                }
            }
            Ok(BidiEvent::RequestEnded(Exchange { request, .. })) => {
                self.is_first_of(&request.id);
                model.apply(Event::RequestFinished { id: request.id, error: None });
            }
            _ => {}
        }
    }

    /// Whether no earlier event has told of this request.
    fn is_first_of(&mut self, request: &str) -> bool {
        self.seen_requests.drain(..self.seen_requests.len().saturating_sub(MAX_SEEN));
        self.seen_requests.insert(request.into())
    }

    pub(super) fn on_intercepted(&mut self, model: &mut Model, params: &Value) {
        let ids = params["intercepts"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let stubs = ids.filter_map(|id| self.context.intercepts.get(id)).map(|(_, stubs)| *stubs).max();
        let (Some(stubs), Ok(Exchange { navigation, request: Request { id: request, url, .. }, .. })) =
            (stubs, Exchange::deserialize(params))
        else {
            return;
        };
        let respond = |request, status_code, body| {
            let headers = json!([{"name": "Content-Type", "value": string("text/html")}]);
            ProvideResponse { request, status_code, headers, body: string(body) }
        };
        if model.is_forbidden(&url) {
            model.apply(Event::RequestBlocked { url, is_navigation: navigation.is_some() });
            match navigation {
                Some(_) => self.post(respond(request, NO_CONTENT, "")),
                None => self.post(FailRequest { request }),
            }
        } else if stubs {
            self.post(respond(request, 200, "<p>"));
        } else {
            self.post(ContinueRequest { request });
        }
    }
}

/// CDP's name for it.
fn resource_type(request: &Request) -> &'static str {
    let [destination, initiator] =
        [&request.destination, &request.initiator_type].map(|name| name.as_deref().unwrap_or_default());
    match (destination, initiator) {
        ("document" | "iframe" | "frame", _) => "other",
        ("script" | "json" | "worker" | "sharedworker" | "serviceworker", _) => "script",
        ("style", _) => "stylesheet",
        ("image", _) => "image",
        ("font", _) => "font",
        ("audio" | "video", _) => "media",
        ("manifest", _) => "manifest",
        (_, "xmlhttprequest") => "xhr",
        (_, "fetch") => "fetch",
        (_, "beacon" | "ping") => "ping",
        _ => "other",
    }
}
