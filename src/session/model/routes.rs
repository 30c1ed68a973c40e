//! A task's routes, and what becomes of a request that the browser holds for us.

use super::{Annotation, Body, Event, FrameId, Headers, Model, Routed, header};
use crate::{
    contract::{Code, Failure},
    policy::glob,
};

const MAX_ROUTES: usize = 50;
const NO_CONTENT: u16 = 204;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// A whole URL, in which `*` stands for any text.
    pub pattern: String,
    /// Without one, the route blocks.
    pub response: Option<StandIn>,
}

/// A response that no server gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandIn {
    pub status: u16,
    pub headers: Headers,
    pub body: String,
}

/// The latest comes last, and outranks the others.
#[derive(Default)]
pub struct Routes(Vec<Route>);

impl Routes {
    pub fn all(&self) -> &[Route] {
        &self.0
    }

    pub fn add(&mut self, route: Route) -> Result<(), Failure> {
        self.remove(&route.pattern);
        if self.0.len() >= MAX_ROUTES {
            return Err(Failure::new(Code::TooLarge, format!("a task has at most {MAX_ROUTES} routes; clear some")));
        }
        self.0.push(route);
        Ok(())
    }

    /// Returns whether there was one.
    pub fn remove(&mut self, pattern: &str) -> bool {
        self.0.extract_if(.., |route| route.pattern == pattern).count() > 0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    fn find(&self, url: &str) -> Option<&Route> {
        self.0.iter().rfind(|route| glob::matches(&route.pattern, url))
    }
}

#[derive(Default)]
pub struct HeldRequest {
    /// As in its other events.
    pub id: String,
    pub frame: FrameId,
    pub method: String,
    pub url: String,
    pub headers: Headers,
    pub body: Body,
    pub is_navigation: bool,
    /// A script waits for its answer, as it does not for a beacon's.
    pub is_data: bool,
    /// It comes from one of the task's own pages.
    pub is_routable: bool,
}

impl HeldRequest {
    pub fn is_beacon(&self) -> bool {
        !self.is_navigation && !self.is_data
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Ruling {
    Pass,
    Stop,
    Answer(StandIn),
    /// Until a person has answered; see [`Model::await_approval`].
    Hold,
}

impl Model {
    /// Policy is asked first, so no route can stand in for what the host forbids.
    pub fn rule_on(&mut self, request: &HeldRequest) -> Ruling {
        let HeldRequest { id, frame, method, url, headers, is_navigation, is_routable, .. } = request;
        if self.is_forbidden(url) {
            self.apply(Event::RequestBlocked { url: url.clone(), is_navigation: *is_navigation });
            return Ruling::Stop;
        }
        let Some(route) = self.routes.find(url).filter(|_| *is_routable) else { return self.rule_on_write(request) };
        let response = if method == "OPTIONS" { Some(preflight(headers)) } else { route.response.clone() };
        let routed = if response.is_some() { Routed::Answered } else { Routed::Blocked };
        if *is_navigation && self.tabs.with_top_frame(frame).is_some() {
            let why = format!("the route {:?} blocks that address; clear it with route", route.pattern);
            self.action.refusal = response.is_none().then(|| Failure::new(Code::NavigationFailed, why));
            self.action.routed_page = Some(routed);
        }
        self.exchanges.annotate(id.clone(), Annotation::Routed(routed, url.clone()));
        response.map_or(Ruling::Stop, |response| Ruling::Answer(readable_by(headers, response)))
    }
}

/// The server must not be asked whether it would take a request that it will never get.
fn preflight(asked: &Headers) -> StandIn {
    let allow =
        |what: &str, question| (format!("access-control-allow-{what}"), header(asked, question).unwrap_or("*").into());
    let headers = vec![
        allow("methods", "access-control-request-method"),
        allow("headers", "access-control-request-headers"),
        ("access-control-max-age".into(), "0".into()),
    ];
    StandIn { status: NO_CONTENT, headers, body: String::new() }
}

/// Lets a page of another origin read it, unless the route has its own say in that.
fn readable_by(asked: &Headers, mut response: StandIn) -> StandIn {
    const ALLOW_ORIGIN: &str = "access-control-allow-origin";
    if header(&response.headers, ALLOW_ORIGIN).is_none() {
        response.headers.push((ALLOW_ORIGIN.into(), header(asked, "origin").unwrap_or("*").into()));
        response.headers.push(("access-control-allow-credentials".into(), "true".into()));
    }
    response
}
