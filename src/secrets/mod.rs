//! Secrets, and keeping them out of results, logs and transcripts.

pub mod cookies;

use std::{
    convert::Infallible,
    fmt,
    str::FromStr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use serde_json::Value;

use crate::contract::{Data, Fields, spec::Secrecy};

pub const REDACTED: &str = "[redacted]";

/// Shorter strings would match all over an ordinary page.
const SHORTEST: usize = 4;

/// A key, token or signed URL. It has no `Display`.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

impl Secret {
    pub fn new(secret: impl Into<String>) -> Self {
        Self(secret.into())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl FromStr for Secret {
    type Err = Infallible;

    fn from_str(secret: &str) -> Result<Self, Infallible> {
        Ok(Self::new(secret.trim()))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(REDACTED)
    }
}

/// Every secret that this process has met. Whatever leaves the process is scrubbed against it, so a page that
/// echoes a password does not leak it. Clones share one list.
#[derive(Clone, Default)]
pub struct Secrets(Arc<Mutex<Vec<String>>>);

impl Secrets {
    /// Registers `secret`, also as it looks inside JSON, a URL and a form body.
    pub fn add(&self, secret: &str) {
        if secret.chars().count() < SHORTEST {
            return;
        }
        let quoted = Value::from(secret).to_string();
        let form: String = url::form_urlencoded::byte_serialize(secret.as_bytes()).collect();
        let component = [("+", "%20"), ("%21", "!"), ("%27", "'"), ("%28", "("), ("%29", ")"), ("%7E", "~")]
            .iter()
            .fold(form.clone(), |text, (from, to)| text.replace(from, to));
        let mut known = self.known();
        for spelling in [secret, &quoted[1..quoted.len() - 1], &form, &form.replace('+', "%20"), &component] {
            if !known.iter().any(|other| other == spelling) {
                known.push(spelling.to_owned());
            }
        }
        // Longest first, so that a secret that holds another goes whole.
        known.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
    }

    pub fn scrub(&self, text: &mut String) {
        for secret in self.known().iter() {
            if text.contains(secret.as_str()) {
                *text = text.replace(secret.as_str(), REDACTED);
            }
        }
    }

    pub fn scrub_json(&self, value: &mut Value) {
        match value {
            Value::String(text) => self.scrub(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.scrub_json(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.scrub_json(field)),
            _ => {}
        }
    }

    /// A request's fields as a log may keep them, by each field's declared [`Secrecy`].
    pub fn redact_request(&self, fields: &Fields, input_is_plain: bool) -> Data {
        let mut kept = fields.values.clone();
        kept.retain(|name, _| fields.secrecy(name) != Secrecy::Steps);
        for (name, value) in kept.iter_mut().filter(|(name, _)| *name != "kind") {
            let is_one_character =
                value.as_str().is_some_and(|key| key.trim_start_matches("Shift+").chars().count() == 1);
            let is_hidden = match fields.secrecy(name) {
                Secrecy::Plain => false,
                Secrecy::Typed => !input_is_plain,
                Secrecy::Key => !input_is_plain && is_one_character,
                Secrecy::Secret | Secrecy::Steps => true,
            };
            if is_hidden {
                *value = REDACTED.into();
            } else {
                if let ("url", Value::String(typed)) = (name.as_str(), &mut *value) {
                    redact_typed_url(typed);
                }
                redact_credentials(value);
                self.scrub_json(value);
            }
        }
        kept
    }

    fn known(&self) -> MutexGuard<'_, Vec<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Blanks the fields whose names say that they hold credentials, and the passwords and tokens in URLs.
pub fn redact_credentials(value: &mut Value) {
    match value {
        Value::String(text) => redact_url(text),
        Value::Array(items) => items.iter_mut().for_each(redact_credentials),
        Value::Object(fields) => {
            let is_pair = is_a_cookie(fields);
            for (name, field) in fields {
                if (names_a_credential(name) && !field.is_boolean()) || (is_pair && name == "value") {
                    *field = REDACTED.into();
                } else {
                    redact_credentials(field);
                }
            }
        }
        _ => {}
    }
}

/// Whether these are the fields of one of CDP's cookie objects, which keep the secret in `value`.
pub fn is_a_cookie(fields: &Data) -> bool {
    fields.contains_key("name") && ["domain", "url"].iter().any(|key| fields.contains_key(*key))
}

pub fn names_a_credential(name: &str) -> bool {
    let name = name.to_ascii_lowercase().replace(['-', '_'], "");
    [
        "password",
        "passwd",
        "passphrase",
        "secret",
        "token",
        "apikey",
        "cookie",
        "cookies",
        "authorization",
        "headers",
        "signature",
    ]
    .iter()
    .any(|word| name.ends_with(word))
}

/// What the URL parameters of signed links and DevTools endpoints are called.
const PARAMETER_WORDS: [&str; 8] = ["token", "key", "secret", "sig", "auth", "pass", "jwt", "credential"];

/// For the address of a browser or its viewer, where a wrong yes costs nothing.
pub fn may_name_a_credential(parameter: &str) -> bool {
    PARAMETER_WORDS.iter().any(|word| parameter.to_ascii_lowercase().contains(word))
}

/// For a page's address, where `keyword` and `author` have to stay.
fn is_credential_parameter(name: &str) -> bool {
    let last_word = name.rsplit(['-', '_', '.']).next().unwrap_or_default();
    names_a_credential(name) || PARAMETER_WORDS.iter().any(|word| last_word.eq_ignore_ascii_case(word))
}

/// `navigate` also takes an address with no scheme.
pub fn redact_typed_url(typed: &mut String) {
    let Ok(url) = crate::contract::url::parse(typed) else { return };
    let mut whole = url.to_string();
    redact_url(&mut whole);
    if whole != url.as_str() {
        *typed = whole;
    }
}

pub fn redact_url(text: &mut String) {
    let Some(mut url) =
        text.contains(['@', '?', '#']).then(|| url::Url::parse(text).ok()).flatten().filter(url::Url::has_host)
    else {
        return;
    };
    let hide = |pair: &str| match pair.split_once('=') {
        Some((name, _)) if is_credential_parameter(name) => format!("{name}={REDACTED}"),
        _ => pair.to_owned(),
    };
    let hide_all = |pairs: &str| pairs.split('&').map(hide).collect::<Vec<_>>().join("&");
    let (query, fragment) = (url.query().map(hide_all), url.fragment().map(hide_all));
    if url.password().is_some() || query.as_deref() != url.query() || fragment.as_deref() != url.fragment() {
        let _ = url.set_password(None);
        url.set_query(query.as_deref());
        url.set_fragment(fragment.as_deref());
        *text = url.into();
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    #[test]
    fn an_address_with_no_scheme_loses_its_token_too() {
        for (typed, kept) in [
            ("example.com/reset?token=abc", "https://example.com/reset?token=[redacted]"),
            ("localhost:3000/?token=abc", "http://localhost:3000/?token=[redacted]"),
            ("example.com/?page=2", "example.com/?page=2"),
        ] {
            let mut text = typed.to_owned();
            redact_typed_url(&mut text);
            assert_eq!(text, kept);
        }
    }

    use super::*;

    #[test]
    fn a_parameter_that_only_starts_like_a_credential_stays() {
        let mut url = "https://a.test/?keyword=tea&author=ada".to_owned();
        redact_url(&mut url);
        assert!(!url.contains(REDACTED), "{url}");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn redaction_never_leaks(secret in "\\PC{6,24}", before in "\\PC{0,12}", after in "\\PC{0,12}") {
            let secrets = Secrets::default();
            secrets.add(&secret);
            let form: String = url::form_urlencoded::byte_serialize(secret.as_bytes()).collect();
            let nested = Value::from(secret.as_str()).to_string();
            for spelling in [&secret, &form, &nested] {
                let mut value = serde_json::json!({"a": [format!("{before}{spelling}{after}")]});
                secrets.scrub_json(&mut value);
                prop_assert!(!value["a"][0].as_str().unwrap().contains(spelling.as_str()));
            }
        }
    }
}
