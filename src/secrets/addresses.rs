//! Credentials in addresses, wherever in a text those stand: alone, in a title, in a link, or with no scheme.

use std::ops::Range;

use super::{
    REDACTED, names_a_credential,
    spelling::{hide, layers},
};

/// What the URL parameters of signed links and DevTools endpoints are called.
const PARAMETER_WORDS: [&str; 8] = ["token", "key", "secret", "sig", "auth", "pass", "jwt", "credential"];

/// For the address of a browser or its viewer, where a wrong yes costs nothing.
pub fn may_name_a_credential(parameter: &str) -> bool {
    PARAMETER_WORDS.iter().any(|word| parameter.to_ascii_lowercase().contains(word))
}

/// For a page's address, where `keyword` and `author` have to stay.
fn is_credential_parameter(name: &str) -> bool {
    let name = name.trim_end_matches(']');
    let last_word = name.rsplit(['-', '_', '.', '[']).next().unwrap_or_default();
    names_a_credential(name) || PARAMETER_WORDS.iter().any(|word| last_word.eq_ignore_ascii_case(word))
}

/// `navigate` also takes an address with no scheme.
pub fn redact_typed_url(typed: &mut String) {
    let has_only_a_login = !typed.contains("://") && passwords(&format!("http://{typed}")).next().is_some();
    let url = crate::contract::url::parse(&if has_only_a_login { format!("https://{typed}") } else { typed.clone() });
    let Ok(url) = url else { return redact_url(typed) };
    let mut whole = url.to_string();
    redact_url(&mut whole);
    if whole != url.as_str() {
        *typed = whole;
    }
}

/// For what is stored: takes out the passwords of addresses, and the parameters that are named like credentials.
pub fn redact_url(text: &mut String) {
    redact_logins(text);
    if text.contains(['?', '#', '&']) {
        let found =
            layers(text).flat_map(|layer| tokens(&layer.text).map(|token| layer.source(token)).collect::<Vec<_>>());
        let found = found.collect();
        hide(text, found);
    }
}

/// For results too: takes out the password of each `user:password@`. An address that stands alone or is a link's stays
/// one that can be opened, and in prose a mark shows the gap.
pub fn redact_logins(text: &mut String) {
    if !text.contains('@') {
        return;
    }
    let (mut kept, mut done) = (String::new(), 0);
    for (start, password) in passwords(text) {
        kept += &text[done..password.start - 1];
        if start > 0 && !text[..start].ends_with("](") {
            kept.extend([":", REDACTED]);
        }
        done = password.end;
    }
    if done > 0 {
        *text = kept + &text[done..];
    }
}

/// Where each web address with a password starts, and that password.
fn passwords(text: &str) -> impl Iterator<Item = (usize, Range<usize>)> {
    text.match_indices("://").filter_map(|(at, _)| {
        let start = text[..at].trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
        ["http", "https", "ws", "wss", "ftp"].iter().find(|scheme| scheme.eq_ignore_ascii_case(&text[start..at]))?;
        let from = at + "://".len();
        let authority = text[from..].split(|c: char| c.is_whitespace() || "/?#\"<>".contains(c)).next()?;
        let login = &authority[..authority.rfind('@')?];
        Some((start, from + login.find(':')? + 1..from + login.len()))
    })
}

fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices(['?', '#', '&', ';']).filter_map(|(at, _)| {
        let rest = &text[at + 1..];
        let name = &rest[..rest.find(|c: char| !c.is_alphanumeric() && !"-_.[]".contains(c))?];
        let value = rest[name.len()..].strip_prefix('=').filter(|_| is_credential_parameter(name))?;
        // As a link's address in Markdown is.
        let is_in_brackets = text[..at].rsplit(char::is_whitespace).next().is_some_and(|word| word.contains('('));
        let ends = |c: char| c.is_whitespace() || "&#\"<>".contains(c) || (is_in_brackets && c == ')');
        let length = value.find(ends).unwrap_or(value.len());
        let start = text.len() - value.len();
        (length > 0).then_some(start..start + length)
    })
}
