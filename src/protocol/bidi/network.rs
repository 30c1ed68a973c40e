//! Requests: telling the model of them, answering those that an intercept holds, and reading bodies.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Bidi,
    commands::*,
    connection::{FollowUp, Scope},
    context::intercept,
    event::{BidiEvent, Exchange, Header, Request},
};
use crate::{
    contract::{Code, TabId},
    policy::{self, Profile},
    session::{
        ActionResult, Model,
        model::{
            Body, BodyQuery, Event, FrameId, Headers, HeldRequest, RequestStart, Ruling, Side, StandIn, reason_phrase,
        },
        unless_gone,
    },
};

/// A navigation that gets this answer leaves the page as it was.
pub const NO_CONTENT: u16 = 204;
/// More requests than a page has under way at once.
const MAX_SEEN: usize = 1000;
/// The browser keeps no larger body for us.
const MAX_BODY_BYTES: u32 = 1 << 20;
const UNSEEN_WRITES: &str = "unseen writes";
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
        let (id, url) = (hop_id(&request.id, redirect_count), request.url.clone());
        // A navigation that has its document already is over, though its request is reported only now.
        let is_over = has_ended || (navigation.is_some() && navigation == current);
        // Chromium may report a response ahead of its request.
        if self.is_first_of(&id) {
            let r#type = if navigation.is_some() { "document" } else { resource_type(&request) }.into();
            // A worker's script is asked for by the worker, whose events may never come.
            let may_never_end = request.destination.as_deref().is_some_and(|to| to.ends_with("worker"));
            let (loader, frame) = (navigation.clone().or(current).unwrap_or_default(), frame.clone());
            let Request { id: handle, method, url, headers: sent, .. } = request;
            let start = RequestStart {
                id: id.clone(),
                tab,
                frame,
                loader,
                method,
                url,
                r#type,
                handle,
                headers: headers(sent),
                form_body: None,
                is_redirect: false,
                may_never_end,
            };
            let is_scripts_write = policy::is_write(&start.method) && matches!(start.r#type.as_str(), "fetch" | "xhr");
            model.apply(Event::RequestStarted(start));
            self.unseen_writes -= i32::from(is_scripts_write);
            if is_scripts_write && self.unseen_writes == 0 {
                model.apply(Event::RequestFinished { id: UNSEEN_WRITES.into(), error: None });
            }
        }
        let status =
            response.as_ref().and_then(|response| u16::try_from(response.status).ok()).filter(|status| *status > 0);
        if let (Some(status), Some(response)) = (status, response) {
            let is_stream = response.mime_type.is_some_and(|mime| mime.starts_with("text/event-stream"));
            model.apply(Event::ResponseReceived {
                id: id.clone(),
                status,
                headers: headers(response.headers),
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

    /// The browser may tell of a request only after the page has had its answer, and a result has to name it.
    pub(super) fn expect_write(&mut self, model: &mut Model, tab: TabId, frame: &FrameId) {
        self.unseen_writes += 1;
        if self.unseen_writes == 1 {
            let (id, name) = (UNSEEN_WRITES.into(), UNSEEN_WRITES.into());
            model.apply(Event::WorkStarted { id, tab, frame: frame.clone(), name });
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
        let (Some(stubs), Ok(Exchange { navigation, redirect_count, request, .. })) =
            (stubs, Exchange::deserialize(params))
        else {
            return;
        };
        let Request { id: request, method, url, headers: sent, .. } = request;
        let held = HeldRequest {
            id: hop_id(&request, redirect_count),
            frame: FrameId(params["context"].as_str().unwrap_or_default().into()),
            method,
            url,
            headers: headers(sent),
            is_navigation: navigation.is_some(),
            is_routable: !stubs,
            ..HeldRequest::default()
        };
        let page = |status, body: &str| StandIn {
            status,
            headers: vec![("Content-Type".into(), "text/html".into())],
            body: body.into(),
        };
        match model.rule_on(&held) {
            Ruling::Stop if navigation.is_some() => self.post(provide(request, page(NO_CONTENT, ""))),
            // `source::choose` starts no BiDi browser that would have to hold one.
            Ruling::Stop | Ruling::Hold => self.post(FailRequest { request }),
            Ruling::Answer(response) => self.post(provide(request, response)),
            Ruling::Pass if stubs => self.post(provide(request, page(200, "<p>"))),
            Ruling::Pass => self.post(ContinueRequest { request }),
        }
    }

    /// The allowlist's proxy would stop a request too, but with an error page in place of the one shown.
    pub(super) fn holds_requests(&self, model: &Model) -> bool {
        !self.config.policy.urls.origins.is_empty() || !model.routes().is_empty()
    }

    pub(super) async fn follow_routes(&mut self, model: &mut Model) -> ActionResult<()> {
        for tab in model.tabs().all().map(|tab| tab.id.clone()).collect::<Vec<_>>() {
            self.post(caching(model, &tab));
            let known = self.context.intercepts.iter().find(|(_, (of, _))| *of == tab).map(|(id, _)| id.clone());
            match (known, self.holds_requests(model)) {
                (None, true) => {
                    let added = unless_gone(self.run(model, Scope::Browser, intercept(&tab), Code::CdpError).await)?;
                    self.context.intercepts.extend(added.map(|added| (added.intercept, (tab, false))));
                }
                (Some(intercept), false) => {
                    // What it holds meanwhile still has to be let go.
                    self.run(model, Scope::Browser, RemoveIntercept { intercept: intercept.clone() }, Code::CdpError)
                        .await?;
                    self.context.intercepts.remove(&intercept);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The browser keeps only the bodies that it was told to beforehand. One too old for this has none to give.
    pub(super) fn collect_bodies(&mut self, tab: TabId) {
        if self.config.policy.profile == Profile::Full || self.config.har.is_some() {
            let add = AddCollector {
                data_types: ["request", "response"],
                max_encoded_data_size: MAX_BODY_BYTES,
                contexts: [tab.clone()],
            };
            self.post_then(add, FollowUp::Collector(tab));
        }
    }

    pub(super) fn on_collector(&mut self, model: &Model, tab: TabId, reply: &Value) {
        match reply["collector"].as_str().map(str::to_owned) {
            Some(collector) if model.tabs().get(&tab).is_none() => self.post(RemoveCollector { collector }),
            collector => self.context.collectors.extend(collector.map(|collector| (tab, collector))),
        }
    }

    pub(super) fn ask_for_body(&mut self, BodyQuery { ticket, handle: request, .. }: BodyQuery) {
        let data_type = if ticket.side == Side::Request { "request" } else { "response" };
        self.post_then(GetData { data_type, request }, FollowUp::Body(ticket));
    }
}

pub fn body(reply: &Value) -> Body {
    let bytes = &reply["bytes"];
    bytes["value"].as_str().map_or(Body::Lost, |content| Body::decode(content, bytes["type"] == "base64"))
}

/// No cache may answer ahead of a route.
pub fn caching(model: &Model, tab: &TabId) -> SetCacheBehavior {
    SetCacheBehavior {
        cache_behavior: if model.routes().is_empty() { "default" } else { "bypass" },
        contexts: [tab.clone()],
    }
}

fn provide(request: String, response: StandIn) -> ProvideResponse {
    let headers = response.headers.iter().map(|(name, value)| json!({"name": name, "value": string(value)})).collect();
    ProvideResponse {
        request,
        status_code: response.status,
        reason_phrase: reason_phrase(response.status),
        headers,
        body: string(&response.body),
    }
}

/// The hops of a redirect share BiDi's id.
fn hop_id(request: &str, redirect_count: u32) -> String {
    format!("{request} {redirect_count}")
}

/// chromedriver may list a header twice: as the page set it, and as it went out.
fn headers(headers: Vec<Header>) -> Headers {
    let mut seen = HashSet::new();
    headers
        .into_iter()
        .map(|Header { name, value }| (name, value["value"].as_str().unwrap_or_default().to_owned()))
        .filter(|(name, value)| seen.insert((name.to_ascii_lowercase(), value.clone())))
        .collect()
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
        _ if request.chromium_type.as_deref() == Some("XHR") => "xhr",
        (_, "fetch") => "fetch",
        (_, "beacon" | "ping") => "ping",
        _ => "other",
    }
}
