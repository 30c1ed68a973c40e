//! DevTools addresses: which URLs to ask, and which of their parts are credentials. No I/O.

use base64::{Engine, prelude::BASE64_STANDARD};
use http::{HeaderMap, HeaderValue, header};
use percent_encoding::percent_decode_str;
use url::{Host, Position, Url};

use crate::{
    policy::address::is_private_host,
    secrets::{REDACTED, may_name_a_credential},
};

const VERSION_PAGE: &str = "/json/version";

/// A URL whose scheme is `http`, `https`, `ws` or `wss`.
pub struct Address(Url);

impl Address {
    /// Also takes `host:port`, and the quotes that an env file leaves in. The error does not repeat `text`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let text = text.trim().trim_matches(['"', '\'']);
        let text = if text.contains("://") { text.to_owned() } else { format!("http://{text}") };
        let url = Url::parse(&text).map_err(|why| why.to_string())?;
        match url.scheme() {
            "http" | "https" | "ws" | "wss" => Ok(Self(url)),
            _ => Err("its scheme is not http, https, ws or wss".into()),
        }
    }

    pub fn is_socket(&self) -> bool {
        self.0.scheme().starts_with("ws")
    }

    pub fn has_no_path(&self) -> bool {
        self.prefix().is_empty()
    }

    /// Scheme, host and port. Some providers make the host's first label the key to the session.
    pub fn shown(&self) -> String {
        let host = self.0[Position::BeforeHost..Position::AfterPort].split('.');
        let host: Vec<_> = host.map(|label| if looks_random(label) { REDACTED } else { label }).collect();
        format!("{}://{}", self.0.scheme(), host.join("."))
    }

    pub fn version_page(&self) -> Self {
        self.moved(["http", "https"], &format!("{}{VERSION_PAGE}", self.prefix()))
    }

    /// Where to find the socket that `/json/version` advertised. A browser in a container or behind a proxy names
    /// an address that only it can reach, so only the path and query are taken from it.
    pub fn reaching(&self, advertised: &Url) -> Self {
        // A service that hands over to another of its hosts. Our credentials are not for that one.
        if advertised.scheme() == "wss"
            && advertised.host() != self.0.host()
            && advertised.domain().is_some_and(|name| !is_private_host(name))
        {
            return Self(advertised.clone());
        }
        let prefix = self.prefix();
        let path = advertised.path();
        let has_prefix = path.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        let mut socket =
            self.moved(["ws", "wss"], &if has_prefix { path.to_owned() } else { format!("{prefix}{path}") });
        let is_advertised = |name: &str| raw_pairs(advertised).any(|pair| split_pair(pair).0 == name);
        let ours = raw_pairs(&self.0).filter(|pair| !is_advertised(split_pair(pair).0));
        let query = raw_pairs(advertised).chain(ours).collect::<Vec<_>>().join("&");
        socket.0.set_query(Some(query.as_str()).filter(|query| !query.is_empty()));
        socket
    }

    /// The URL to ask, with its user and password moved into a header.
    pub fn request(&self) -> (Url, HeaderMap) {
        let mut url = self.0.clone();
        let mut headers = HeaderMap::new();
        if !url.username().is_empty() || url.password().is_some() {
            let pair = format!("{}:{}", decoded(url.username()), decoded(url.password().unwrap_or_default()));
            let value = HeaderValue::try_from(format!("Basic {}", BASE64_STANDARD.encode(pair)));
            headers.insert(header::AUTHORIZATION, value.expect("base64 fits in a header"));
            url.set_password(None).and(url.set_username("")).expect("the URL has a host");
        }
        (url, headers)
    }

    /// What must be scrubbed from results. An ordinary word is left out, or it would vanish from every page.
    pub fn credentials(&self) -> Vec<String> {
        let url = &self.0;
        let mut found = vec![url.password().unwrap_or(url.username())];
        found.retain(|login| !is_ordinary(&decoded(login)));
        // A UUID in the path is the session's id, which results report.
        let segments = url.path().split('/');
        found.extend(segments.filter(|segment| looks_random(segment) && uuid::Uuid::try_parse(segment).is_err()));
        for (name, value) in raw_pairs(url).map(split_pair) {
            let name = name.to_ascii_lowercase();
            if (may_name_a_credential(&name) && !is_ordinary(value)) || (looks_random(value) && !name.ends_with("id")) {
                found.push(value);
            }
        }
        found.into_iter().flat_map(|raw| [raw.to_owned(), decoded(raw)]).collect()
    }

    /// The path that a proxy serves the browser under, with no final slash.
    fn prefix(&self) -> &str {
        let path = self.0.path().trim_end_matches('/');
        path.strip_suffix(VERSION_PAGE).unwrap_or(path)
    }

    fn moved(&self, [plain, secure]: [&str; 2], path: &str) -> Self {
        let mut url = self.0.clone();
        let scheme = if matches!(url.scheme(), "https" | "wss") { secure } else { plain };
        url.set_scheme(scheme).expect("web schemes are interchangeable");
        url.set_path(path);
        Self(url)
    }
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(ip)) => ip.is_loopback(),
        Some(Host::Ipv6(ip)) => ip.to_canonical().is_loopback(),
        name => name == Some(Host::Domain("localhost")),
    }
}

/// Undecoded, because a signature covers the spelling.
fn raw_pairs(url: &Url) -> impl Iterator<Item = &str> {
    url.query().unwrap_or_default().split('&').filter(|pair| !pair.is_empty())
}

fn split_pair(pair: &str) -> (&str, &str) {
    pair.split_once('=').unwrap_or(("", pair))
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// A word or a small number.
fn is_ordinary(text: &str) -> bool {
    let is_word = text.len() < 12 && text.chars().skip(1).all(|c| c.is_ascii_lowercase());
    is_word || text.len() < 6 || (text.len() < 8 && text.chars().all(|c| c.is_ascii_digit()))
}

fn looks_random(text: &str) -> bool {
    let digits = text.chars().filter(char::is_ascii_digit).count();
    text.len() >= 20 && digits >= 2 && digits < text.len() && !decoded(text).contains([':', ' ', '{'])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        Address::parse(text).unwrap()
    }

    #[test]
    fn the_version_page_keeps_the_prefix_and_the_token() {
        for (given, page) in [
            ("localhost:9222", "http://localhost:9222/json/version"),
            (" \"http://[::1]:9222/\"\r\n", "http://[::1]:9222/json/version"),
            ("http://a.test/json/version/", "http://a.test/json/version"),
            ("wss://a.test/b/?token=x", "https://a.test/b/json/version?token=x"),
        ] {
            assert_eq!(address(given).version_page().0.as_str(), page);
        }
    }

    #[test]
    fn an_advertised_socket_is_reached_the_way_its_version_page_was() {
        for (given, advertised, reached) in [
            ("http://chrome:9333", "ws://127.0.0.1:9222/devtools/b", "ws://chrome:9333/devtools/b"),
            ("https://u:p@a.test/x?t=%2B", "ws://0.0.0.0/devtools/b", "wss://u:p@a.test/x/devtools/b?t=%2B"),
            ("http://a.test/x", "ws://a.test/x/devtools/b", "ws://a.test/x/devtools/b"),
            ("http://a.test/dev", "ws://localhost/devtools/b", "ws://a.test/dev/devtools/b"),
            ("http://a.test?t=1&u=2", "ws://b/?t=3", "ws://a.test/?t=3&u=2"),
            ("https://a.test:8443", "wss://pod.internal/b", "wss://a.test:8443/b"),
            ("https://u:p@a.test?t=1", "wss://b.test/s?sig=2", "wss://b.test/s?sig=2"),
        ] {
            assert_eq!(address(given).reaching(&advertised.parse().unwrap()).0.as_str(), reached);
        }
    }

    #[test]
    fn only_what_looks_like_a_credential_is_one() {
        let credentials = |url| address(url).credentials();
        assert!(credentials("ws://admin:password@chrome:9222/chromium/stealth?token=secret&timeout=60000").is_empty());
        assert!(credentials("wss://a.test?sessionId=0b5f3c1e-8a55-4c0e-9d53-2f3a6e1b7c90").is_empty());
        for (url, credential) in [
            ("ws://u:p%40ss-w0rd@a.test", "p@ss-w0rd"),
            ("ws://a.test?apiKey=s3cret", "s3cret"),
            ("ws://a.test?s=Zm9vYmFy12Zm9vYmFy34", "Zm9vYmFy12Zm9vYmFy34"),
            ("ws://a.test/Zm9vYmFy12Zm9vYmFy34/x", "Zm9vYmFy12Zm9vYmFy34"),
        ] {
            assert!(credentials(url).iter().any(|found| found == credential), "{url}");
        }
    }

    #[test]
    fn what_is_shown_holds_no_credential() {
        assert_eq!(address("wss://u:p@a.test:8443/key?token=t").shown(), "wss://a.test:8443");
        assert_eq!(address("https://0b5f3c1e-8a55-4c0e-9d53.cdp.test").shown(), "https://[redacted].cdp.test");
    }
}
