//! Calls to a provider, and what each way of failing means.

use std::time::Duration;

use serde_json::Value;
use tokio::time::{Instant, sleep};

use super::{
    Provider,
    ledger::Record,
    provider::{Call, PAGE_SIZE},
};
use crate::{
    config::CloudConfig,
    contract::{Code, Failure},
    net::rest::{Key, Reply, Service, Silence},
    secrets::{Secret, Secrets},
    storage::sha256,
};

/// As in Browser Use's SDK.
pub const CREATE_TIMEOUT: Duration = Duration::from_secs(30);
const CALL_TIMEOUT: Duration = Duration::from_secs(4);

/// A stop can safely be repeated; no attempt starts later than this.
const STOP_RETRY_WINDOW: Duration = Duration::from_secs(4);
const STOP_BACKOFF: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];

/// Far more sessions than any plan lets run at once.
const MAX_PAGES: u64 = 50;

pub struct Api {
    pub provider: Provider,
    key: Secret,
    service: Service,
}

#[derive(Clone, Debug)]
pub struct Fault {
    /// The result's `data.reason`.
    pub reason: &'static str,
    pub message: String,
    pub status: Option<u16>,
    pub retry_after: Option<Duration>,
    /// The provider may have carried the request out all the same.
    pub is_uncertain: bool,
}

impl Fault {
    pub fn new(reason: &'static str, message: String) -> Self {
        Self { reason, message, status: None, retry_after: None, is_uncertain: false }
    }

    pub fn uncertain(reason: &'static str, message: String) -> Self {
        Self { is_uncertain: true, ..Self::new(reason, message) }
    }

    fn is_not_found(&self) -> bool {
        matches!(self.status, Some(404 | 410))
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        let mut failure = Failure::new(Code::ProviderFailed, fault.message).with("reason", fault.reason);
        failure.data.extend(fault.status.map(|status| ("http_status".into(), status.into())));
        let milliseconds = |wait: Duration| u64::try_from(wait.as_millis()).unwrap_or(u64::MAX);
        failure.data.extend(fault.retry_after.map(|wait| ("retry_after_ms".into(), milliseconds(wait).into())));
        failure
    }
}

impl Api {
    pub fn new(provider: Provider, cloud: &CloudConfig, secrets: &Secrets) -> Result<Self, Failure> {
        let (spec, title) = (provider.spec(), provider.title());
        let account = provider.account(cloud);
        let secret = account.key.as_ref().ok_or_else(|| {
            Failure::unavailable(format!("{title} is not configured; set {}", spec.key_variable))
                .with("cloud", serde_json::json!({"evidence": provider.evidence("unconfigured")}))
        })?;
        let key = Key { secret, variable: spec.key_variable, header: spec.key_header };
        let service = Service::new(title, account.base_url.as_deref().unwrap_or(spec.base_url), Some(key), secrets)?;
        Ok(Self { provider, key: secret.clone(), service })
    }

    pub fn base_url(&self) -> &str {
        self.service.base_url()
    }

    /// Tells whether two keys are the same one, and nothing else about them.
    pub fn key_digest(&self, label: &str) -> String {
        sha256(format!("{label}{}", self.key.expose()).as_bytes())[..16].to_owned()
    }

    /// Sends the request once, and gives a successful reply's JSON: null if it is none.
    pub async fn call(&self, call: Call, timeout: Duration) -> Result<Value, Fault> {
        let reply = self.send(call, "application/json", timeout).await?;
        let body = reply.json();
        // Firecrawl can refuse with status 200.
        if body["success"] == false { Err(self.refusal(&reply)) } else { Ok(body) }
    }

    pub async fn send(&self, call: Call, accept: &str, timeout: Duration) -> Result<Reply, Fault> {
        let title = self.provider.title();
        let collection = self.provider.spec().collection.iter().copied();
        let path: Vec<_> = collection.chain(call.path.iter().map(String::as_str)).collect();
        let sent = self.service.send(call.method, &path, timeout, |request| {
            let request = request.header(reqwest::header::ACCEPT, accept);
            match &call.body {
                Some(body) => request.json(body),
                None => request.query(&call.query),
            }
        });
        let reply = sent.await.map_err(|silence| match silence {
            Silence::Unreachable(why) => {
                let message =
                    format!("cannot reach {title} at {}: {why}; check the URL and the network", self.base_url());
                Fault::new("unreachable", message)
            }
            Silence::TimedOut => {
                Fault::uncertain("timeout", format!("{title} did not answer in {} s; try later", timeout.as_secs()))
            }
            Silence::Broken(why) => {
                Fault::uncertain("bad_reply", format!("{title}'s reply broke off: {why}; try later"))
            }
        })?;
        if reply.status.is_success() { Ok(reply) } else { Err(self.refusal(&reply)) }
    }

    fn refusal(&self, reply: &Reply) -> Fault {
        let status = reply.status.as_u16();
        let later = match reply.retry_after {
            Some(wait) => format!("try again in {} s", wait.as_secs_f64().ceil()),
            None => "try later".into(),
        };
        let (reason, advice) = match status {
            401 => ("unauthorized", format!("check {}", self.provider.spec().key_variable)),
            402 => ("payment_required", "add credit or change the plan".into()),
            403 => ("forbidden", "check that the key and its plan allow these options".into()),
            409 => ("rejected", "a --cloud-profile takes one session at a time, so close the other".into()),
            429 => ("rate_limited", format!("close other sessions, or {later}")),
            408 => ("timeout", later),
            500.. => ("server_error", later),
            300..=399 => {
                ("redirected", "a key never follows a redirect, so set the final address as the base URL".into())
            }
            _ => ("rejected", "check the base URL and the --cloud-* options".into()),
        };
        let message = format!("{} answered {status}{}; {advice}", self.provider.title(), self.service.quote(reply));
        let is_uncertain = status == 408 || status >= 500;
        Fault { reason, message, status: Some(status), retry_after: reply.retry_after, is_uncertain }
    }

    /// Succeeds once the session is known to be over. Only the key that made a session can tell from a 404.
    pub async fn stop(&self, id: &str, is_same_key: bool) -> Result<(), Fault> {
        let (give_up, mut backoff) = (Instant::now() + STOP_RETRY_WINDOW, STOP_BACKOFF.into_iter());
        loop {
            let Err(fault) = self.call(self.provider.stop(id), CALL_TIMEOUT).await else { return Ok(()) };
            let may_pass = fault.is_uncertain || matches!(fault.status, None | Some(429));
            if !may_pass {
                // No source says how stopping an expired session is answered, so its state is asked for.
                let is_over = is_same_key && (fault.is_not_found() || self.has_ended(id).await);
                return if is_over { Ok(()) } else { Err(fault) };
            }
            match backoff.next().map(|pause| fault.retry_after.unwrap_or(pause)) {
                Some(pause) if pause < give_up.saturating_duration_since(Instant::now()) => sleep(pause).await,
                _ => return Err(fault),
            }
        }
    }

    async fn has_ended(&self, id: &str) -> bool {
        self.call(self.provider.get(id), CALL_TIMEOUT).await.is_ok_and(|reply| self.provider.has_ended(&reply, id))
    }

    /// The id of the session that carries `label`, if the provider lists one.
    pub async fn find(&self, label: &str) -> Result<Option<String>, Fault> {
        for (search, page) in (1..=MAX_PAGES).map_while(|page| Some((self.provider.search(label, page)?, page))) {
            let reply = self.call(search, CALL_TIMEOUT).await?;
            let found = self.provider.labelled(&reply, label);
            if found.is_some() || reply["totalItems"].as_u64().is_none_or(|total| total <= page * PAGE_SIZE) {
                return Ok(found.map(str::to_owned));
            }
        }
        Ok(None)
    }
}

/// The providers as they are configured now.
pub struct Accounts(Vec<Result<Api, Failure>>);

impl Accounts {
    pub fn new(cloud: &CloudConfig, secrets: &Secrets) -> Self {
        Self(Provider::ALL.map(|provider| Api::new(provider, cloud, secrets)).into())
    }

    pub(super) fn get(&self, provider: Provider) -> Result<&Api, Failure> {
        self.0[provider as usize].as_ref().map_err(Failure::clone)
    }

    /// A file on disk never decides where a key goes: a record of another base URL is left alone.
    pub(super) fn of(&self, record: &Record) -> Result<&Api, Failure> {
        let api = self.get(record.provider)?;
        if api.base_url() == record.base_url {
            return Ok(api);
        }
        Err(Failure::unavailable(format!("it was made at {}; set that base URL to reach it", record.base_url)))
    }

    /// Asks the provider for a session's live view. The address may be signed.
    pub async fn live_url(&self, record: &Record) -> Result<Option<String>, Failure> {
        let (api, Some(id)) = (self.of(record)?, &record.id) else { return Ok(None) };
        Ok(api.provider.live_url(&api.call(api.provider.watch(id), CALL_TIMEOUT).await?, id))
    }
}
