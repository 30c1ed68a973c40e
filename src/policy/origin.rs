//! Which URLs a browser may reach.

use std::{fmt, str::FromStr};

use url::Url;

use super::{address, denied};
use crate::contract::{Code, Data, Failure};

/// One entry of `--allow-origin`. It also covers WebSockets to the same host and port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OriginPattern {
    secure: bool,
    /// Matches the subdomains of `host`, and not `host` itself.
    wildcard: bool,
    host: String,
    port: u16,
}

impl FromStr for OriginPattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().trim_matches(['"', '\'']);
        let advice = || "write an origin with no path, such as https://example.com or https://*.example.com".to_owned();
        let url = Url::parse(&text.replacen("://*.", "://", 1)).map_err(|_| advice())?;
        let (secure, host, port) = parts(&url).ok_or_else(advice)?;
        let wildcard = text.contains("://*.");
        let has_more = url.path() != "/" || url.query().is_some() || !url.username().is_empty();
        // Anything but a plain host would be read as syntax in the browser's own rule list.
        let is_plain =
            host.chars().all(|c| c.is_ascii_alphanumeric() || "-_.:[]".contains(c)) && !host.starts_with('.');
        if has_more || !is_plain || (wildcard && url.domain().is_none()) {
            return Err(advice());
        }
        Ok(Self { secure, wildcard, host: host.to_owned(), port })
    }
}

impl OriginPattern {
    pub fn matches(&self, url: &Url) -> bool {
        parts(url)
            .is_some_and(|(secure, host, port)| (secure, port) == (self.secure, self.port) && self.matches_host(host))
    }

    fn matches_host(&self, host: &str) -> bool {
        host.strip_suffix(&self.host)
            .is_some_and(|rest| if self.wildcard { rest.ends_with('.') } else { rest.is_empty() })
    }

    fn spelled(&self, scheme: &str) -> String {
        let (secure, star) = (if self.secure { "s" } else { "" }, if self.wildcard { "*." } else { "" });
        format!("{scheme}{secure}://{star}{}:{}", self.host, self.port)
    }
}

impl fmt::Display for OriginPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled("http"))
    }
}

/// One origin, as a page's `origin` spells it.
pub fn exact_origin(text: &str) -> Result<String, String> {
    let pattern = text.parse::<OriginPattern>().ok().filter(|pattern| !pattern.wildcard);
    let url = pattern.and_then(|pattern| Url::parse(&pattern.to_string()).ok());
    Ok(url.ok_or("write one origin with no path, such as https://example.com")?.origin().ascii_serialization())
}

fn parts(url: &Url) -> Option<(bool, &str, u16)> {
    let secure = match url.scheme() {
        "http" | "ws" => false,
        "https" | "wss" => true,
        _ => return None,
    };
    Some((secure, url.host_str()?, url.port_or_known_default()?))
}

/// Port 0 cannot be connected to, so whatever is not on a bypass list fails inside the browser.
pub const DEAD_PROXY: &str = "http://127.0.0.1:0";

#[derive(Clone, Debug, Default)]
pub struct UrlPolicy {
    /// Empty: every origin.
    pub origins: Vec<OriginPattern>,
    /// Schemes that `navigate` may open besides `http` and `https`.
    pub schemes: Vec<String>,
    /// Set for a cloud browser, which must never be sent to a private address.
    pub block_private: bool,
}

impl UrlPolicy {
    pub fn is_limiting(&self) -> bool {
        !self.origins.is_empty() || self.block_private
    }

    pub fn admit_navigation(&self, url: &Url) -> Result<(), Failure> {
        let scheme = url.scheme();
        let is_allowed = |allowed: &String| allowed.trim().trim_end_matches(':').eq_ignore_ascii_case(scheme);
        if matches!(scheme, "http" | "https") || url.as_str() == "about:blank" || self.schemes.iter().any(is_allowed) {
            return self.admit_request(url);
        }
        Err(denied(format!(
            "{scheme}: URLs are refused; use an http(s) URL, or the host can set --allow-scheme {scheme}"
        )))
    }

    /// Judges one request that is about to leave. URLs that reach no network pass.
    pub fn admit_request(&self, url: &Url) -> Result<(), Failure> {
        if parts(url).is_none() {
            return Ok(());
        }
        let origin = url.origin().ascii_serialization();
        let failure = if !self.origins.is_empty() && !self.origins.iter().any(|pattern| pattern.matches(url)) {
            let allowed = self.origins.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
            denied(format!("{origin} is not an allowed origin; stay within {allowed}"))
        } else if self.block_private && address::is_private(url) {
            let message =
                format!("{origin} is a private address, which a cloud browser may not open; use a local browser");
            Failure::new(Code::PrivateUrlBlocked, message)
        } else {
            return Ok(());
        };
        Err(failure.with("blocked", vec![url.as_str()]))
    }

    /// Whether some allowed origin has this host and port, for a proxy, which is not told the scheme.
    pub fn allows_address(&self, host: &str, port: u16) -> bool {
        let host = if host.contains(':') { format!("[{host}]") } else { host.to_ascii_lowercase() };
        self.origins.iter().any(|pattern| pattern.port == port && pattern.matches_host(&host))
    }

    /// The allowlist in the syntax of Chromium's proxy bypass rules.
    pub fn proxy_bypass_rules(&self) -> Vec<String> {
        let origins = self.origins.iter().flat_map(|pattern| [pattern.spelled("http"), pattern.spelled("ws")]);
        // Loopback would otherwise bypass the proxy.
        ["<-loopback>".to_owned()].into_iter().chain(origins).collect()
    }

    /// Those of the cookies, in CDP's shape, that allowed origins would receive, ready to be set.
    pub fn allowed_cookies(&self, cookies: &[Data]) -> Vec<Data> {
        let is_allowed = |cookie: &&Data| {
            cookie.get("domain").and_then(|domain| domain.as_str()).is_some_and(|domain| self.receives_cookie(domain))
        };
        let mut cookies: Vec<_> = cookies.iter().filter(is_allowed).cloned().collect();
        for cookie in &mut cookies {
            // A session cookie is listed as having expired before 1970.
            cookie.retain(|name, value| name != "expires" || value.as_f64().is_some_and(|time| time > 0.0));
        }
        cookies
    }

    /// Whether a cookie with this `domain` attribute would be sent to some allowed origin.
    fn receives_cookie(&self, domain: &str) -> bool {
        let host = domain.trim_start_matches('.');
        let covers =
            |pattern: &OriginPattern| domain.starts_with('.') && format!(".{}", pattern.host).ends_with(domain);
        self.origins.is_empty() || self.origins.iter().any(|pattern| pattern.matches_host(host) || covers(pattern))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn urls(origins: &[&str]) -> UrlPolicy {
        UrlPolicy { origins: origins.iter().map(|origin| origin.parse().unwrap()).collect(), ..UrlPolicy::default() }
    }

    #[test]
    fn only_listed_origins_pass() {
        let urls = urls(&["https://Shop.test/", "http://*.cdn.test:8080"]);
        for (url, passes) in [
            ("https://shop.test:443/a", true),
            ("wss://shop.test/live", true),
            ("http://a.b.cdn.test:8080/", true),
            ("http://shop.test/", false),
            ("https://shop.test:444/", false),
            ("https://shop.test.other.test/", false),
            ("https://myshop.test/", false),
            ("https://shop.test@other.test/", false),
            ("http://cdn.test:8080/", false),
            ("http://mycdn.test:8080/", false),
        ] {
            assert_eq!(urls.admit_request(&url.parse().unwrap()).is_ok(), passes, "{url}");
        }
    }

    #[test]
    fn local_schemes_are_refused_unless_allowed() {
        let mut urls = UrlPolicy::default();
        for url in ["file:///etc/hosts", "chrome://settings", "javascript:1", "view-source:file:///a", "about:version"]
        {
            assert!(urls.admit_navigation(&url.parse().unwrap()).is_err(), "{url}");
        }
        urls.schemes.push("file".into());
        assert!(urls.admit_navigation(&"file:///a".parse().unwrap()).is_ok());
    }

    #[test]
    fn a_pattern_that_is_not_an_origin_is_refused() {
        for text in ["", "shop.test", "https://shop.test/cart", "https://*", "https://a;b", "http://*.1.2.3.4"] {
            assert!(text.parse::<OriginPattern>().is_err(), "{text}");
        }
    }

    #[test]
    fn only_cookies_of_allowed_origins_are_carried_in() {
        let urls = urls(&["https://www.shop.test"]);
        let carried =
            [".shop.test", "www.shop.test", "shop.test", ".hop.test", "bank.test"].map(|d| urls.receives_cookie(d));
        assert_eq!(carried, [true, true, false, false, false]);
    }
}
