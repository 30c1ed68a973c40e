//! Each service's routes, fields and limits. No I/O.
//!
//! Sources:
//! - Browser Use: npm `browser-use-sdk` 3.11.3 (`dist/v3.js`, `dist/v3.d.ts`), and the v3 reference page
//!   "List Browser Sessions" for `filterBy` and `pageSize`. `connectUrl` is a spelling that Gormes accepts.
//! - Browserbase: npm `@browserbasehq/sdk` 2.24.0 (`src/resources/sessions/sessions.ts`, `src/index.ts`), and the
//!   documentation page "Metadata" for the query syntax and the dashboard's address.
//! - Firecrawl: npm `@mendable/firecrawl-js` 4.52.0 (`src/v2/methods/browser.ts`, `src/v2/types.ts`), and the v2
//!   reference page for `POST /browser` for the limits.

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    config::{Account, CloudConfig},
    contract::Failure,
};

/// The metadata key whose value finds a session again when the reply to its creation was lost.
const LABEL: &str = "gormes_browser";

/// The most that Browser Use lists at once.
pub const PAGE_SIZE: u64 = 100;

const FIRECRAWL_DEFAULT_SECONDS: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Provider {
    BrowserUse,
    Browserbase,
    Firecrawl,
}

pub struct Spec {
    /// Starts the lifecycle evidence.
    pub name: &'static str,
    title: &'static str,
    pub base_url: &'static str,
    pub key_variable: &'static str,
    /// The header that carries the key, and what stands before the key in it.
    pub key_header: (&'static str, &'static str),
    pub max_minutes: u16,
    /// The path of the sessions, below the base URL.
    pub collection: &'static [&'static str],
}

/// What the host asks of each session.
pub struct SessionOptions {
    pub minutes: Option<u16>,
    pub country: Option<String>,
    pub profile: Option<String>,
    pub project: Option<String>,
}

/// A request; `path` is below the collection.
#[derive(Default)]
pub struct Call {
    pub method: Method,
    pub path: Vec<String>,
    pub query: Vec<(&'static str, String)>,
    pub body: Option<Value>,
}

impl Provider {
    pub const ALL: [Self; 3] = [Self::BrowserUse, Self::Browserbase, Self::Firecrawl];

    pub(super) fn spec(self) -> &'static Spec {
        match self {
            Self::BrowserUse => &Spec {
                name: "browser_use",
                title: "Browser Use",
                base_url: "https://api.browser-use.com/api/v3",
                key_variable: "BROWSER_USE_API_KEY",
                key_header: ("X-Browser-Use-API-Key", ""),
                max_minutes: 240,
                collection: &["browsers"],
            },
            Self::Browserbase => &Spec {
                name: "browserbase",
                title: "Browserbase",
                base_url: "https://api.browserbase.com",
                key_variable: "BROWSERBASE_API_KEY",
                key_header: ("X-BB-API-Key", ""),
                max_minutes: 360,
                collection: &["v1", "sessions"],
            },
            Self::Firecrawl => &Spec {
                name: "firecrawl",
                title: "Firecrawl",
                base_url: "https://api.firecrawl.dev",
                key_variable: "FIRECRAWL_API_KEY",
                key_header: ("Authorization", "Bearer "),
                max_minutes: 60,
                collection: &["v2", "browser"],
            },
        }
    }

    pub fn account(self, cloud: &CloudConfig) -> &Account {
        match self {
            Self::BrowserUse => &cloud.browser_use,
            Self::Browserbase => &cloud.browserbase,
            Self::Firecrawl => &cloud.firecrawl,
        }
    }

    pub(super) fn session_options(self, cloud: &CloudConfig) -> Result<SessionOptions, Failure> {
        let (title, most) = (self.title(), self.spec().max_minutes);
        if cloud.timeout_minutes.is_some_and(|minutes| minutes > most) {
            return Err(Failure::unavailable(format!("{title} allows a --cloud-timeout-minutes of at most {most}")));
        }
        let country = cloud.proxy_country.clone();
        if country.as_ref().is_some_and(|code| code.len() != 2 || !code.bytes().all(|byte| byte.is_ascii_alphabetic()))
        {
            return Err(Failure::unavailable("--cloud-proxy-country takes a two-letter code, such as de"));
        }
        let (profile, project) = (cloud.profile.clone(), cloud.browserbase_project.clone());
        Ok(SessionOptions { minutes: cloud.timeout_minutes, country, profile, project })
    }

    pub fn title(self) -> &'static str {
        self.spec().title
    }

    /// Gormes' lifecycle evidence, such as `browser_use_cleanup_ok`.
    pub(super) fn evidence(self, event: &str) -> String {
        format!("{}_{event}", self.spec().name)
    }

    pub(super) fn create(self, session: &SessionOptions, label: &str) -> Call {
        let seconds = session.minutes.map(|minutes| u32::from(minutes) * 60);
        let iso_country = session.country.as_ref().map(|code| code.to_uppercase().replace("UK", "GB"));
        let mut body = match self {
            Self::BrowserUse => json!({
                "timeout": session.minutes,
                // Its list has `uk` where ISO 3166 has `GB`.
                "proxyCountryCode": iso_country.map(|code| code.replace("GB", "UK").to_lowercase()),
                "profileId": session.profile,
                "metadata": {LABEL: label},
            }),
            // Without `keepAlive`, so that the session also ends when our connection does.
            Self::Browserbase => json!({
                "projectId": session.project,
                "timeout": seconds,
                "proxies": iso_country.map(|code| json!([{"type": "browserbase", "geolocation": {"country": code}}])),
                "browserSettings": session.profile.as_ref().map(|id| json!({"context": {"id": id, "persist": true}})),
                "userMetadata": {LABEL: label},
            }),
            // Idleness is judged here, so Firecrawl's own limit on it is lifted.
            Self::Firecrawl => json!({
                "ttl": seconds.unwrap_or(FIRECRAWL_DEFAULT_SECONDS),
                "activityTtl": seconds.unwrap_or(FIRECRAWL_DEFAULT_SECONDS),
                "location": iso_country.map(|code| json!({"country": code})),
                "profile": session.profile.as_ref().map(|name| json!({"name": name})),
            }),
        };
        // A null is not the default: it turns Browser Use's proxy off.
        if let Some(fields) = body.as_object_mut() {
            fields.retain(|_, value| !value.is_null());
        }
        Call { method: Method::POST, body: Some(body), ..Call::default() }
    }

    pub(super) fn stop(self, id: &str) -> Call {
        let (method, body) = match self {
            Self::BrowserUse => (Method::PATCH, Some(json!({"action": "stop"}))),
            Self::Browserbase => (Method::POST, Some(json!({"status": "REQUEST_RELEASE"}))),
            Self::Firecrawl => (Method::DELETE, None),
        };
        Call { method, path: vec![id.into()], body, ..Call::default() }
    }

    /// Asks after one session. Firecrawl can only list them all.
    pub(super) fn get(self, id: &str) -> Call {
        match self {
            Self::Firecrawl => Call { query: vec![("status", "active".into())], ..Call::default() },
            _ => Call { path: vec![id.into()], ..Call::default() },
        }
    }

    /// Whether a reply to [`Self::get`] shows that the session is over.
    pub(super) fn has_ended(self, reply: &Value, id: &str) -> bool {
        match self {
            Self::Firecrawl => reply["sessions"].is_array() && listed(reply, id).is_none(),
            _ => matches!(reply["status"].as_str(), Some("stopped" | "COMPLETED" | "TIMED_OUT" | "ERROR")),
        }
    }

    /// Lists the sessions that may carry `label`. Firecrawl's carry none.
    pub(super) fn search(self, label: &str, page: u64) -> Option<Call> {
        let query = match self {
            Self::BrowserUse => vec![
                ("filterBy", "active".into()),
                ("pageSize", PAGE_SIZE.to_string()),
                ("pageNumber", page.to_string()),
            ],
            Self::Browserbase => vec![("q", format!("user_metadata['{LABEL}']:'{label}'"))],
            Self::Firecrawl => return None,
        };
        Some(Call { query, ..Call::default() })
    }

    /// The id of the session with `label` in a reply to [`Self::search`]. No other is ever ours to stop.
    pub(super) fn labelled<'a>(self, reply: &'a Value, label: &str) -> Option<&'a str> {
        let (sessions, field) =
            if self == Self::BrowserUse { (&reply["items"], "metadata") } else { (reply, "userMetadata") };
        sessions.as_array()?.iter().find(|session| session[field][LABEL] == label).and_then(session_id)
    }

    /// Asks for the address of a session's live view.
    pub(super) fn watch(self, id: &str) -> Call {
        match self {
            Self::Browserbase => Call { path: vec![id.into(), "debug".into()], ..Call::default() },
            _ => self.get(id),
        }
    }

    /// The live view in a reply to [`Self::create`] or [`Self::watch`].
    pub(super) fn live_url(self, reply: &Value, id: &str) -> Option<String> {
        let url = match self {
            Self::BrowserUse => reply["liveUrl"].as_str(),
            Self::Firecrawl => listed(reply, id).unwrap_or(reply)["liveViewUrl"].as_str(),
            // The dashboard's page needs a login, and no second request.
            Self::Browserbase => {
                let debugger = reply["debuggerFullscreenUrl"].as_str().map(str::to_owned);
                return debugger.or_else(|| Some(format!("https://browserbase.com/sessions/{id}")));
            }
        };
        url.filter(|url| !url.is_empty()).map(str::to_owned)
    }
}

/// An id goes into a path, so `..` and the like do not count as one.
pub fn session_id(session: &Value) -> Option<&str> {
    let is_id = |id: &&str| id.len() <= 200 && id.contains(|c: char| c.is_ascii_alphanumeric());
    session["id"].as_str().filter(is_id)
}

pub fn cdp_url(session: &Value) -> Option<&str> {
    ["cdpUrl", "connectUrl"].iter().find_map(|field| session[field].as_str().filter(|url| !url.is_empty()))
}

fn listed<'a>(reply: &'a Value, id: &str) -> Option<&'a Value> {
    reply["sessions"].as_array()?.iter().find(|session| session["id"] == id)
}
