//! A password or the seed of one-time codes, bound to an origin.

use std::{fmt, time::SystemTime};

use serde::{Deserialize, Serialize};
use totp_rs::Totp;
use url::Url;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct NamedSecret {
    pub name: String,
    /// As a page's `origin` spells it.
    pub origin: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub username: Option<String>,
    /// It may go into a field that shows its text.
    #[serde(default)]
    pub any_field: bool,
    #[serde(default)]
    pub is_one_time: bool,
    /// For one-time codes, as many zeros as a code has digits.
    value: String,
    /// An `otpauth:` address.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
}

impl NamedSecret {
    pub fn password(name: String, origin: String, value: String) -> Self {
        Self { name, origin, username: None, any_field: false, is_one_time: false, value, seed: None }
    }

    /// `key` is what a site shows beside its QR code, in Base32, or the `otpauth:` address that the code holds.
    pub fn one_time(name: String, origin: String, key: &str) -> Result<Self, &'static str> {
        const ADVICE: &str = "that is neither a Base32 key nor an otpauth://totp/ address; copy it from the site again";
        let key = key.trim();
        let mut seed =
            if key.contains("://") { key.parse() } else { Url::parse("otpauth://totp/key") }.or(Err(ADVICE))?;
        let mut pairs: Vec<_> = seed.query_pairs().into_owned().collect();
        pairs.extend((!key.contains("://")).then(|| ("secret".into(), key.into())));
        // An issuer that differs from the label's would be refused, and means nothing to the code.
        pairs.retain(|(name, _)| name != "issuer");
        for (_, key) in pairs.iter_mut().filter(|(name, _)| name == "secret") {
            *key = key.replace([' ', '-', '='], "").to_ascii_uppercase();
        }
        seed.query_pairs_mut().clear().extend_pairs(pairs);
        // Many sites' keys are shorter than RFC 4226 asks.
        let totp = Totp::from_url_unchecked(&seed).or(Err(ADVICE))?;
        if totp.secret().as_bytes().len() < SHORTEST_SEED || totp.step() == 0 || !(6..=8).contains(&totp.digits()) {
            return Err(ADVICE);
        }
        let value = "0".repeat(totp.digits().into());
        Ok(Self { is_one_time: true, any_field: true, seed: Some(seed.into()), ..Self::password(name, origin, value) })
    }

    pub fn is_login(&self) -> bool {
        self.username.is_some() && !self.is_one_time
    }

    /// What is typed at that time.
    pub fn expose(&self, at: SystemTime) -> String {
        let seconds = at.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
        let totp = self.seed.as_ref().and_then(|seed| Totp::from_url_unchecked(seed).ok());
        totp.map_or_else(|| self.value.clone(), |totp| totp.generate(seconds).to_string())
    }

    /// It is typed with the same commands, and tells only whether the last character is a letter or digit.
    pub(super) fn stand_in(&self) -> Self {
        let value = match (self.is_one_time, self.value.ends_with(char::is_alphanumeric)) {
            (true, _) => &self.value,
            (false, true) => "stand-in-0",
            (false, false) => "stand-in-!",
        };
        Self { value: value.into(), seed: None, ..self.clone() }
    }
}

/// Bytes. Anything shorter is a code that was given in place of its key.
const SHORTEST_SEED: usize = 10;

impl fmt::Debug for NamedSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "NamedSecret({})", self.name)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_key_gives_rfc_6238s_code_however_it_was_copied() {
        let key = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";
        let code = |key: &str| {
            let secret = NamedSecret::one_time("a".into(), String::new(), key).ok()?;
            Some(secret.expose(SystemTime::UNIX_EPOCH + Duration::from_secs(1_111_111_109)))
        };
        for (given, expected) in [
            (key, Some("081804")),
            (" gezd gnbv gy3t qojq gezd gnbv gy3t qojq== ", Some("081804")),
            (&format!("otpauth://totp/Shop:ada?secret={key}&issuer=Other&digits=8"), Some("07081804")),
            (&format!("otpauth://totp/a?secret={key}&period=0"), None),
            (&format!("otpauth://hotp/a?secret={key}"), None),
            ("234567", None),
            ("not base 32!", None),
        ] {
            assert_eq!(code(given).as_deref(), expected, "{given}");
        }
    }
}
