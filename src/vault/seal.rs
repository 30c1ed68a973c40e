//! Files of JSON that are encrypted where there is a key: ChaCha20-Poly1305, with a fresh salt and nonce each time.

use std::num::NonZeroU32;

use base64::{Engine, prelude::BASE64_STANDARD};
use ring::{
    aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey},
    pbkdf2, rand,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;

use crate::secrets::Secret;

const KEY_VARIABLE: &str = "GORMES_BROWSER_SECRETS_KEY";
const SALT_BYTES: usize = 16;
/// OWASP's count for PBKDF2 with SHA-256. The variable may hold a phrase that a person chose.
const PHRASE_ROUNDS: NonZeroU32 = NonZeroU32::new(600_000).unwrap();

/// Where the key to a file is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Protection {
    /// Only the file's mode protects it.
    #[default]
    None,
    Variable,
    Keyring,
}

impl Protection {
    pub fn described(self) -> String {
        match self {
            Self::None => format!(
                "not encrypted, in a file that only you can read (0600), since there is no system keyring and \
                 {KEY_VARIABLE} is not set"
            ),
            Self::Variable => format!("encrypted with the key in {KEY_VARIABLE}"),
            Self::Keyring => "encrypted with a key in the system keyring".into(),
        }
    }
}

/// Where a key may come from. Its methods block.
#[derive(Clone, Debug, Default)]
pub struct Keys {
    /// It outranks the keyring.
    pub phrase: Option<Secret>,
    pub skips_keyring: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Envelope {
    version: u32,
    protection: Protection,
    /// The salt, the nonce and the ciphertext, in Base64.
    sealed: String,
}

impl Keys {
    /// The text of a file that holds `content`, which is an object.
    pub fn seal(&self, content: &impl Serialize, version: u32) -> Result<(String, Protection), String> {
        let (protection, phrase) = match (&self.phrase, self.skips_keyring) {
            (Some(phrase), _) => (Protection::Variable, Some(phrase.clone())),
            (None, true) => (Protection::None, None),
            (None, false) => (Protection::Keyring, keyring_phrase(true)?),
        };
        let Some(phrase) = phrase else {
            let mut plain = json!({"version": version});
            plain.as_object_mut().into_iter().zip(json!(content).as_object().cloned()).for_each(|(a, b)| a.extend(b));
            return Ok((plain.to_string(), Protection::None));
        };
        let (salt, nonce) = (random::<SALT_BYTES>()?, random::<NONCE_LEN>()?);
        let mut bytes = json!(content).to_string().into_bytes();
        cipher(&phrase, protection, &salt)
            .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut bytes)
            .or(Err("it is too large to encrypt"))?;
        let sealed = BASE64_STANDARD.encode([&salt[..], &nonce, &bytes].concat());
        Ok((json!({"version": version, "protection": protection, "sealed": sealed}).to_string(), protection))
    }

    /// Takes plain files too. No error quotes the file.
    pub fn open<T: DeserializeOwned>(&self, text: &str, newest: u32) -> Result<(T, Protection), String> {
        let text = text.trim_start_matches('\u{feff}');
        let damaged =
            |why: serde_json::Error| format!("the file is damaged at line {}, column {}", why.line(), why.column());
        let Envelope { version, protection, sealed } = serde_json::from_str(text).map_err(damaged)?;
        if version > newest {
            return Err(format!("a newer release wrote it, in format {version}"));
        }
        let phrase = match protection {
            Protection::None => return Ok((serde_json::from_str(text).map_err(damaged)?, protection)),
            Protection::Variable => self.phrase.clone(),
            Protection::Keyring if self.skips_keyring => None,
            Protection::Keyring => keyring_phrase(false)?,
        };
        let phrase = phrase.ok_or_else(|| format!("it is {}, which is not at hand", protection.described()))?;
        let mut bytes = BASE64_STANDARD.decode(sealed).unwrap_or_default();
        let plain = bytes.split_first_chunk_mut::<SALT_BYTES>().and_then(|(salt, rest)| {
            let (nonce, bytes) = rest.split_first_chunk_mut()?;
            let nonce = Nonce::assume_unique_for_key(*nonce);
            cipher(&phrase, protection, salt).open_in_place(nonce, Aad::empty(), bytes).ok()
        });
        let plain = plain.ok_or_else(|| format!("it is {}, but that key does not open it", protection.described()))?;
        Ok((serde_json::from_slice(plain).map_err(damaged)?, protection))
    }
}

fn cipher(phrase: &Secret, protection: Protection, salt: &[u8]) -> LessSafeKey {
    // The keyring's is random, and cannot be guessed.
    let rounds = if protection == Protection::Keyring { NonZeroU32::MIN } else { PHRASE_ROUNDS };
    let mut key = [0; 32];
    pbkdf2::derive(pbkdf2::PBKDF2_HMAC_SHA256, rounds, salt, phrase.expose().as_bytes(), &mut key);
    LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, &key).expect("the key has the cipher's length"))
}

/// `None` if the system has no keyring, or if that has no key of ours and none is to be made.
fn keyring_phrase(creates: bool) -> Result<Option<Secret>, String> {
    let Ok(entry) = keyring::Entry::new(env!("CARGO_PKG_NAME"), "storage key") else { return Ok(None) };
    let phrase = match entry.get_password() {
        Err(keyring::Error::NoEntry) if !creates => return Ok(None),
        Err(keyring::Error::NoEntry) => {
            // Read back, in case another process has just made one too.
            entry.set_password(&hex::encode(random::<32>()?)).and_then(|()| entry.get_password())
        }
        found => found,
    };
    phrase.map(|phrase| Some(Secret::new(phrase))).map_err(|why| {
        format!("the system keyring refused ({why}); unlock it, or set {KEY_VARIABLE} or GORMES_BROWSER_NO_KEYRING")
    })
}

fn random<const N: usize>() -> Result<[u8; N], String> {
    let mut bytes = [0; N];
    rand::SecureRandom::fill(&rand::SystemRandom::new(), &mut bytes).or(Err("the system gives no random numbers"))?;
    Ok(bytes)
}
