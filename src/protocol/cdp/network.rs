//! Requests: telling the model of them, holding those that policy or a route decides on, and reading bodies.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use super::{
    Cdp,
    commands::*,
    connection::{FollowUp, ROOT, Untyped},
    event::{RequestPaused, RequestSent, Response},
    writes,
};
use crate::{
    contract::{Data, TabId},
    session::{
        ActionResult, Model,
        model::{Body, BodyQuery, Event, Headers, HeldRequest, RequestStart, Ruling, Side, StandIn, reason_phrase},
    },
};

/// The kinds of request that can have another method than GET.
const MAY_WRITE: [&str; 6] = ["Document", "XHR", "Fetch", "Ping", "CSPViolationReport", "Other"];

impl Cdp {
    pub(super) fn on_paused(&mut self, model: &mut Model, session: &str, paused: RequestPaused) {
        let RequestPaused { request_id, request, resource_type, frame_id: frame, network_id: id } = paused;
        if writes::is_siding(&request.url) {
            return self.on_siding(model, session, request_id, &request.url);
        }
        let (is_navigation, is_stubbed) = (resource_type == "Document", self.connection.stubbed.contains(session));
        // The browser's own session hears of every tab's requests.
        let is_own_page = session != ROOT || model.tabs().with_top_frame(&frame).is_some_and(|tab| !tab.is_scratch);
        if !(is_own_page || self.connection.senders.contains(&frame) || self.config.policy.urls.block_private) {
            self.post(session, ContinueRequest { request_id });
            return;
        }
        let held = HeldRequest {
            id,
            frame,
            method: request.method,
            url: request.url,
            headers: headers(request.headers),
            body: request.post_data.map_or(if request.has_post_data { Body::Lost } else { Body::Absent }, Body::Text),
            is_navigation,
            is_data: matches!(resource_type.as_str(), "XHR" | "Fetch"),
            is_routable: is_own_page && !is_stubbed,
        };
        let command = match model.rule_on(&held) {
            Ruling::Hold => return self.hold(model, session, request_id, held),
            Ruling::Stop => Untyped::of(stop(request_id, is_navigation)),
            Ruling::Answer(response) => Untyped::of(fulfil(request_id, response)),
            Ruling::Pass if is_stubbed => {
                let headers = vec![("content-type".into(), "text/html".into())];
                Untyped::of(fulfil(request_id, StandIn { status: 200, headers, body: String::new() }))
            }
            Ruling::Pass => Untyped::of(ContinueRequest { request_id }),
        };
        self.post_untyped(session, command);
    }

    pub(super) async fn follow_routes(&mut self, model: &mut Model) -> ActionResult<()> {
        self.hold_first_pages(model).await?;
        self.tell_targets(model, |cdp, model, kind| cdp.routing(model, kind)).await?;
        self.ask_for_challenges_everywhere(model);
        Ok(())
    }

    /// Whether each tab holds every request for a ruling.
    pub(super) fn holds_all(&self) -> bool {
        !self.config.policy.urls.origins.is_empty() || self.config.policy.writes.is_limiting()
    }

    /// A popup asks for its first page before it can be attached to, so the browser itself holds that request.
    pub(super) async fn hold_first_pages(&mut self, model: &mut Model) -> ActionResult<()> {
        if self.config.policy.urls.block_private {
            // It holds every request already.
            return Ok(());
        }
        let mut patterns = patterns(model, Some("Document"));
        if self.config.policy.writes.is_limiting() {
            patterns.extend(MAY_WRITE.map(|kind| pattern("*", Some(kind))));
        }
        if patterns.is_empty() {
            self.run(model, ROOT, DisableFetch {}).await.map(drop)
        } else {
            self.run(model, ROOT, EnableFetchOf { patterns }).await.map(drop)
        }
    }

    /// What has a target keep to the model's routes. Neither a service worker nor a cache may answer ahead of one.
    pub(super) fn routing(&self, model: &Model, kind: &str) -> Vec<Untyped> {
        let has_routes = !model.routes().is_empty();
        let mut commands = vec![
            Untyped::of(BypassServiceWorker { bypass: has_routes || self.config.policy.writes.is_limiting() }),
            Untyped::of(DisableCache { cache_disabled: has_routes }),
        ];
        // A worker's requests are held by its page.
        if kind != "worker" && !self.holds_all() {
            let enable = EnableFetchOf { patterns: patterns(model, None) };
            commands.push(if has_routes { Untyped::of(enable) } else { Untyped::of(DisableFetch {}) });
        }
        commands
    }

    pub(super) fn ask_for_body(&mut self, BodyQuery { ticket, id: request_id, handle, document_of }: BodyQuery) {
        // A frame in a process of its own has its document, though its parent asked for it.
        let session = document_of.and_then(|frame| self.session_of(&frame.0)).unwrap_or(handle);
        let command = match ticket.side {
            Side::Request => Untyped::of(GetRequestBody { request_id }),
            Side::Response => Untyped::of(GetResponseBody { request_id }),
        };
        let id = if ticket.is_for_archive {
            self.post_aside(&session, command)
        } else {
            self.post_untyped(&session, command)
        };
        self.connection.follow_ups.insert(id, (session, FollowUp::Body(ticket)));
    }
}

pub fn body(reply: &Value) -> Body {
    let content = reply["body"].as_str().or(reply["postData"].as_str());
    content.map_or(Body::Lost, |content| Body::decode(content, reply["base64Encoded"] == true))
}

fn patterns(model: &Model, resource_type: Option<&'static str>) -> Vec<Value> {
    model.routes().iter().map(|route| pattern(&route.pattern, resource_type)).collect()
}

/// Only `*` is special in `url`.
pub fn pattern(url: &str, resource_type: Option<&'static str>) -> Value {
    let escaped = url.replace('\\', r"\\").replace('?', r"\?");
    crate::call::params(&json!({"urlPattern": escaped, "resourceType": resource_type}))
}

/// An aborted navigation leaves the page as it was.
pub fn stop(request_id: String, is_navigation: bool) -> FailRequest {
    FailRequest { request_id, error_reason: if is_navigation { "Aborted" } else { "BlockedByClient" } }
}

fn fulfil(request_id: String, StandIn { status, headers, body }: StandIn) -> FulfillRequest {
    // Chromium refuses a status for which it has no phrase, and it knows few of those past 200.
    let response_phrase = (status != 200).then(|| reason_phrase(status));
    let response_headers = headers.into_iter().map(|(name, value)| json!({"name": name, "value": value})).collect();
    FulfillRequest {
        request_id,
        response_code: status,
        response_phrase,
        response_headers,
        body: BASE64_STANDARD.encode(body),
    }
}

/// CDP gives a repeated header as one, with a line for each value.
pub fn headers(by_name: Data) -> Headers {
    let lines = by_name
        .iter()
        .flat_map(|(name, values)| values.as_str().unwrap_or_default().split('\n').map(move |line| (name, line)));
    lines.map(|(name, line)| (name.clone(), line.to_owned())).collect()
}

pub fn on_request(model: &mut Model, tab: TabId, session: &str, sent: RequestSent) -> Event {
    let RequestSent { request_id: id, loader_id: loader, frame_id: frame, r#type, request, redirect_response } = sent;
    let is_redirect = redirect_response.map(|redirect| model.apply(responded(id.clone(), redirect))).is_some();
    Event::RequestStarted(RequestStart {
        // A worker's own script has no loader, and its end is not always reported.
        may_never_end: r#type == "Script" && loader.is_empty(),
        id,
        handle: session.into(),
        tab,
        frame,
        loader,
        method: request.method,
        url: request.url,
        r#type: r#type.to_lowercase(),
        headers: headers(request.headers),
        form_body: request.post_data,
        is_redirect,
    })
}

pub fn responded(id: String, Response { status, mime_type, headers: by_name }: Response) -> Event {
    Event::ResponseReceived { id, status, headers: headers(by_name), is_event_stream: mime_type == "text/event-stream" }
}
