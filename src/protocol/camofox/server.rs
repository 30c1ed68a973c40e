//! Requests to Camofox as one user, and what its errors mean.

use std::sync::Arc;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::{
    contract::{Code, Failure},
    net::rest::{Reply, Service, Silence},
    session::Interrupt,
};

/// A Camofox user is a browser context. Each task has its own, so ending it ends nobody else's tabs.
pub struct Server {
    service: Arc<Service>,
    pub user: String,
    /// Of the running action.
    pub deadline: Instant,
}

/// A failure, with Camofox's own `code` for it.
pub struct Refusal {
    pub failure: Failure,
    pub name: String,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        refusal.failure
    }
}

impl From<Refusal> for Interrupt {
    fn from(refusal: Refusal) -> Self {
        refusal.failure.into()
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        Self { failure, name: String::new() }
    }
}

impl Server {
    pub fn new(service: Arc<Service>) -> Self {
        Self { service, user: super::unique(), deadline: Instant::now() }
    }

    /// `fields` go in the body of a POST, and otherwise in the query. `blame` is the code for an error that is the
    /// page's and not the server's.
    pub async fn send(&self, method: Method, path: &[&str], mut fields: Value, blame: Code) -> Result<Reply, Refusal> {
        let timeout = self.deadline.checked_duration_since(Instant::now()).ok_or_else(Failure::timeout)?;
        fields["userId"] = self.user.as_str().into();
        let is_post = method == Method::POST;
        let sent = self.service.send(method, path, timeout, |request| {
            if is_post { request.json(&fields) } else { request.query(&fields) }
        });
        let reply = sent.await.map_err(|silence| match silence {
            Silence::TimedOut => Failure::timeout(),
            Silence::Unreachable(why) | Silence::Broken(why) => Failure::unavailable(format!(
                "no answer from Camofox at {}: {why}; check that it is running",
                self.service.base_url()
            )),
        })?;
        if reply.status.is_success() { Ok(reply) } else { Err(self.refusal(&reply, blame)) }
    }

    pub async fn json(&self, method: Method, path: &[&str], fields: Value, blame: Code) -> Result<Value, Refusal> {
        Some(self.send(method, path, fields, blame).await?.json())
            .filter(Value::is_object)
            .ok_or_else(|| bad_reply().into())
    }

    pub async fn post(&self, tab: &str, route: &str, fields: Value, blame: Code) -> Result<Value, Refusal> {
        self.json(Method::POST, &["tabs", tab, route], fields, blame).await
    }

    pub async fn delete(&self, path: &[&str]) -> Result<(), Failure> {
        Ok(self.send(Method::DELETE, path, json!({}), Code::ProviderFailed).await.map(drop)?)
    }

    fn refusal(&self, reply: &Reply, blame: Code) -> Refusal {
        let (body, status) = (reply.json(), reply.status.as_u16());
        let name = body["code"].as_str().unwrap_or_default();
        let (code, advice) = match (status, name) {
            (_, "page_crashed") => (Code::TabCrashed, "navigate to start again"),
            (410, _) | (_, "tab_unresponsive" | "session_expired") => (Code::TabClosed, "navigate to start again"),
            // Without an `error` it is the web framework's own 404.
            (404, _) if body["error"].is_string() => (Code::TabClosed, "navigate to start again"),
            (300..=399 | 404, _) => (Code::ProviderFailed, "check its URL, and that it is version 1.17 or later"),
            (401 | 403, _) => (Code::ProviderFailed, "set CAMOFOX_ACCESS_KEY to its access key"),
            (413, _) => (Code::TooLarge, "send less"),
            (429 | 503, _) => (Code::ProviderFailed, "it is busy, so try later"),
            _ if !body.is_object() => (Code::ProviderFailed, "see its log"),
            _ => (blame, "take a snapshot to see how the page stands"),
        };
        // Its later sentences advise a retry, also of what has already acted.
        let quoted = self.service.quote(reply);
        let quoted = quoted.split_once(". ").map_or(quoted.clone(), |(first, _)| format!("{first})"));
        let message = format!("Camofox answered {status}{quoted}; {advice}");
        Refusal { failure: Failure::new(code, message).with("http_status", status), name: name.to_owned() }
    }
}

pub fn bad_reply() -> Failure {
    Failure::new(Code::ProviderFailed, "the reply is not Camofox's; check its URL").with("reason", "bad_reply")
}
