//! Secrets, and keeping them out of results, logs and transcripts.

use std::{
    convert::Infallible,
    fmt,
    str::FromStr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use serde_json::Value;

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

    fn known(&self) -> MutexGuard<'_, Vec<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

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
