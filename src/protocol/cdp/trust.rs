//! What the host has settled beforehand: logins for servers and the proxy, certificates and permissions. None of it
//! is in a transcript, so a replay needs none of these settings.

use serde_json::{Value, json};

use super::{
    Cdp,
    commands::*,
    connection::{ROOT, Untyped},
    event::Challenge,
    network::pattern,
};
use crate::{
    call,
    session::{Model, Permission, Step},
};

const MAX_CHALLENGES: usize = 200;

/// The command that grants it, in one context or in the default one.
pub fn granting(Permission { name, origin }: &Permission, context: Option<&str>) -> (&'static str, Value) {
    let params =
        json!({"permission": {"name": name}, "setting": "granted", "origin": origin, "browserContextId": context});
    ("Browser.setPermission", call::params(&params))
}

impl Cdp {
    pub(super) fn set_up_trust(&mut self) {
        if !self.config.launch.certificates.is_empty() {
            self.post_aside(ROOT, Untyped::of(EnableSecurity {}));
            self.post_aside(ROOT, Untyped::of(AskAboutCertificates { r#override: true }));
        }
        // The default context got them as the browser started.
        if let Some(context) = self.connection.context.clone() {
            for permission in self.config.launch.permissions.clone() {
                let (method, params) = granting(&permission, Some(&context));
                self.post_aside(ROOT, Untyped { method, params });
            }
        }
    }

    pub(super) fn on_certificate_error(&mut self, session: &str, event_id: u64, url: &str) {
        let is_accepted =
            url.parse().is_ok_and(|url| self.config.launch.certificates.iter().any(|one| one.matches(&url)));
        let action = if is_accepted { "continue" } else { "cancel" };
        self.post_aside(session, Untyped::of(AnswerCertificateError { event_id, action }));
    }

    pub(super) fn follow_logins(&mut self, model: &Model, step: &Step<'_>) {
        let logins = step.loan.logins();
        if logins != self.logins {
            (self.logins, self.task_secrets) = (logins, step.secrets.clone());
            self.ask_for_challenges_everywhere(model);
        }
    }

    pub(super) fn ask_for_challenges_everywhere(&mut self, model: &Model) {
        let targets = self.connection.targets.iter().filter(|(_, attached)| attached.kind != "worker");
        for session in targets.map(|(session, _)| session.clone()).collect::<Vec<_>>() {
            self.ask_for_challenges(model, &session);
        }
    }

    /// The browser asks only about requests that it holds for us. This takes the place of the session's last
    /// `Fetch.enable`, so it holds all that that one did.
    pub(super) fn ask_for_challenges(&mut self, model: &Model, session: &str) {
        let has_proxy_login = self.config.launch.proxy.as_ref().is_some_and(|proxy| proxy.login.is_some());
        let patterns = match &self.logins[..] {
            [] if !has_proxy_login => return,
            _ if has_proxy_login || self.holds_all() || self.connection.stubbed.contains(session) => {
                vec![pattern("*", None)]
            }
            logins => {
                let origins = logins.iter().map(|login| format!("{}/*", login.origin));
                origins
                    .chain(model.routes().iter().map(|route| route.pattern.clone()))
                    .map(|url| pattern(&url, None))
                    .collect()
            }
        };
        self.post_aside(session, Untyped::of(EnableChallenges { patterns, handle_auth_requests: true }));
    }

    pub(super) fn on_challenge(&mut self, session: &str, request_id: String, Challenge { source, origin }: Challenge) {
        let login = if source == "Proxy" {
            let login = self.config.launch.proxy.as_ref().and_then(|proxy| proxy.login.as_ref());
            login.map(|(username, password)| (username.clone(), password.expose().to_owned()))
        } else {
            let login = self.logins.iter().find(|login| login.origin == origin);
            login.and_then(|login| Some((login.username.clone()?, login.expose(std::time::SystemTime::now()))))
        };
        let answered = &mut self.connection.challenges;
        answered.drain(..answered.len().saturating_sub(MAX_CHALLENGES));
        let auth_challenge_response = match login {
            None => json!({"response": "Default"}),
            // It was turned down, and more tries could lock the account.
            Some(_) if !answered.insert(format!("{source} {request_id}")) => json!({"response": "CancelAuth"}),
            Some((username, password)) => {
                self.task_secrets.add_login(&username, &password);
                json!({"response": "ProvideCredentials", "username": username, "password": password})
            }
        };
        self.post_aside(session, Untyped::of(AnswerChallenge { request_id, auth_challenge_response }));
    }
}
