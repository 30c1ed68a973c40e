//! What talking to any keyed JSON service takes: a checked base URL, no redirects, bounded replies.

use std::{
    sync::OnceLock,
    time::{Duration, SystemTime},
};

use reqwest::{
    Client, Method, RequestBuilder, StatusCode,
    header::{HeaderValue, RETRY_AFTER},
    redirect::Policy,
};
use serde_json::Value;
use url::Url;

use crate::{
    contract::Failure,
    net::endpoint::{http_client_for, root_cause},
    policy::address,
    secrets::{Secret, Secrets},
};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// Room for a full-page screenshot.
const MAX_REPLY_BYTES: usize = 64 << 20;
const MAX_QUOTED_CHARACTERS: usize = 200;

pub struct Service {
    base: Url,
    key: Option<(&'static str, HeaderValue)>,
    secrets: Secrets,
    /// Built on first use: it reads the system's certificates.
    client: OnceLock<Result<Client, String>>,
}

pub struct Key<'a> {
    pub secret: &'a Secret,
    pub variable: &'static str,
    /// The header's name, and what stands before the key in it.
    pub header: (&'static str, &'static str),
}

pub struct Reply {
    pub status: StatusCode,
    pub retry_after: Option<Duration>,
    pub body: Vec<u8>,
}

/// Why no whole reply came.
pub enum Silence {
    /// Nothing was sent.
    Unreachable(String),
    TimedOut,
    Broken(String),
}

impl Service {
    pub fn new(title: &str, base_url: &str, key: Option<Key>, secrets: &Secrets) -> Result<Self, Failure> {
        let is_plain = |url: &Url| url.username().is_empty() && url.password().is_none() && url.query().is_none();
        let base = Url::parse(base_url).ok().filter(|url| matches!(url.scheme(), "http" | "https") && is_plain(url));
        let base = base.ok_or_else(|| {
            Failure::unavailable(format!("the {title} URL must be an http(s) address with no login and no query"))
        })?;
        let key = key.map(|Key { secret, variable, header: (name, prefix) }| {
            if base.scheme() == "http" && !address::is_private(&base) {
                return Err(Failure::unavailable(format!("{variable} would travel unencrypted; use an https URL")));
            }
            // Quotes survive in some environment files, and no key holds any.
            let secret = secret.expose().trim_matches(['"', '\'']);
            secrets.add(secret);
            let mut value = HeaderValue::from_str(&format!("{prefix}{secret}"))
                .map_err(|_| Failure::unavailable(format!("{variable} holds a control character; copy it again")))?;
            value.set_sensitive(true);
            Ok((name, value))
        });
        Ok(Self { key: key.transpose()?, base, secrets: secrets.clone(), client: OnceLock::new() })
    }

    pub fn base_url(&self) -> &str {
        self.base.as_str().trim_end_matches('/')
    }

    /// Sends one request, once. `path` is a list of segments, so an id cannot change the route.
    pub async fn send(
        &self,
        method: Method,
        path: &[&str],
        timeout: Duration,
        finish: impl FnOnce(RequestBuilder) -> RequestBuilder,
    ) -> Result<Reply, Silence> {
        let client = self.client.get_or_init(|| {
            // A redirect would carry the key's header to wherever it points.
            let builder = http_client_for(&self.base).redirect(Policy::none()).connect_timeout(CONNECT_TIMEOUT);
            builder.build().map_err(|why| root_cause(&why))
        });
        let mut url = self.base.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().extend(path);
        }
        let mut request = client.clone().map_err(Silence::Unreachable)?.request(method, url).timeout(timeout);
        if let Some((name, value)) = &self.key {
            request = request.header(*name, value);
        }
        let mut response = finish(request).send().await?;
        let retry_after = response.headers().get(RETRY_AFTER).and_then(|value| wait(value.to_str().ok()?));
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            body.extend_from_slice(&chunk);
            if body.len() > MAX_REPLY_BYTES {
                return Err(Silence::Broken(format!("the reply is over {} MB", MAX_REPLY_BYTES >> 20)));
            }
        }
        Ok(Reply { status: response.status(), retry_after, body })
    }

    /// The service's own words for an error, as ` (words)`, or nothing. URLs are left out: they may be signed.
    pub fn quote(&self, reply: &Reply) -> String {
        let body = reply.json();
        let fields =
            [&body["message"], &body["detail"], &body["detail"]["message"], &body["detail"][0]["msg"], &body["error"]];
        let Some(mut words) = fields.into_iter().find_map(Value::as_str).map(str::to_owned) else {
            return String::new();
        };
        // Before it is cut, or half a key would get through.
        self.secrets.scrub(&mut words);
        let words: Vec<_> =
            words.split_whitespace().map(|word| if word.contains("://") { "[url]" } else { word }).collect();
        format!(" ({})", words.join(" ").chars().take(MAX_QUOTED_CHARACTERS).collect::<String>())
    }
}

impl Reply {
    /// Null unless the body is JSON.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }
}

impl From<reqwest::Error> for Silence {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        match (error.is_connect(), error.is_timeout()) {
            (true, _) => Self::Unreachable(root_cause(&error)),
            (_, true) => Self::TimedOut,
            _ => Self::Broken(root_cause(&error)),
        }
    }
}

/// `Retry-After` is seconds or a date (RFC 9110, section 10.2.3).
fn wait(value: &str) -> Option<Duration> {
    match value.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => Some(httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).unwrap_or_default()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_never_set_up_to_cross_the_internet_unencrypted() {
        let secret = Secret::new("key-1234");
        for (url, is_usable) in [("https://api.test", true), ("http://camofox:9377", true), ("http://api.test", false)]
        {
            let key = Key { secret: &secret, variable: "KEY", header: ("Authorization", "") };
            assert_eq!(Service::new("Test", url, Some(key), &Secrets::default()).is_ok(), is_usable, "{url}");
        }
    }
}
