//! A URL as people type it.

use url::{Host, Url};

use super::Failure;

/// Schemes that a bare number may follow, where `name:123` is not a host and a port.
const NOT_HOSTS: [&str; 8] = ["about", "data", "file", "http", "https", "javascript", "sms", "tel"];

/// The message leaves the URL out, since it may hold a password or a token.
pub fn parse(text: &str) -> Result<Url, Failure> {
    let refusal = |why: &dyn std::fmt::Display| {
        Failure::invalid(format!("url is not valid ({why}); give a whole address such as https://example.com/"))
    };
    if has_scheme(text) {
        return Url::parse(text).map_err(|why| refusal(&why));
    }
    if text.starts_with(['/', '\\', '.']) {
        return Err(refusal(&"it has no host"));
    }
    let with = |scheme| Url::parse(&format!("{scheme}://{text}")).map_err(|why| refusal(&why));
    let secure = with("https")?;
    match secure.host() {
        Some(Host::Domain(name)) if name.rsplit('.').next() != Some("localhost") => Ok(secure),
        _ => with("http"),
    }
}

fn has_scheme(text: &str) -> bool {
    let Some((before, after)) = text.split_once(':') else { return false };
    let is_name = before.starts_with(|first: char| first.is_ascii_alphabetic())
        && before.chars().all(|letter| letter.is_ascii_alphanumeric() || "+-.".contains(letter));
    let port = after.split(['/', '?', '#']).next().unwrap_or_default();
    let is_port = !port.is_empty() && port.bytes().all(|byte| byte.is_ascii_digit());
    is_name && (!is_port || NOT_HOSTS.iter().any(|scheme| scheme.eq_ignore_ascii_case(before)))
}
