//! Secrets, and keeping them out of results, logs and transcripts.

mod addresses;
pub mod cookies;
mod known;
mod spelling;

use std::{
    collections::HashMap,
    convert::Infallible,
    fmt,
    str::FromStr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use addresses::{may_name_a_credential, redact_logins, redact_typed_url, redact_url};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::Value;

use self::known::Known;
use crate::{
    contract::{Data, Fields, TaskId, spec::Secrecy},
    text::CUT,
};

pub const REDACTED: &str = "[redacted]";

/// A shorter key of the host's is a flag in its address, such as `auth=1`.
const SHORTEST_KEY: usize = 4;
/// One character is a key press, and shows all over any page.
const SHORTEST_TYPED: usize = 2;

/// Fields that hold our own words or the protocol's, which a weak secret may happen to spell.
const OWN_WORDS: [&str; 14] = [
    "button", "code", "evidence", "format", "id", "kind", "level", "method", "ref", "role", "state", "subtype", "tag",
    "type",
];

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

/// The secrets that this process has met. Whatever leaves the process is scrubbed against them, so a page that
/// echoes a password does not leak it. Clones share them.
///
/// The host's keys are hidden from every task, and a password from the task that was given it. One that is too weak to
/// be told from ordinary text is hidden only as a parameter's whole value, and in the document that it was typed into.
#[derive(Clone, Default)]
pub struct Secrets {
    store: Arc<Mutex<Store>>,
    /// `None` is for words that belong to no task, such as a provider's.
    task: Option<TaskId>,
}

/// By task; the host's are under `None`.
type Store = HashMap<Option<TaskId>, Vec<Known>>;

impl Secrets {
    pub fn of_task(&self, task: &TaskId) -> Self {
        Self { store: self.store.clone(), task: Some(task.clone()) }
    }

    /// Registers a key of the host's.
    pub fn add(&self, secret: &str) {
        if secret.chars().count() >= SHORTEST_KEY {
            remember(self.store().entry(None).or_default(), secret);
        }
    }

    /// Registers a password of this task's, as typed into the document in view.
    pub fn add_typed(&self, secret: &str) {
        if secret.trim().chars().count() >= SHORTEST_TYPED {
            remember(self.store().entry(self.task.clone()).or_default(), secret).is_in_view = true;
        }
    }

    /// Registers a password of this task's that no document is known to have been given.
    pub fn add_untyped(&self, secret: &str) {
        if secret.chars().count() >= SHORTEST_KEY {
            remember(self.store().entry(self.task.clone()).or_default(), secret);
        }
    }

    /// Registers the password of an HTTP login, also as Basic authentication spells it.
    pub fn add_login(&self, username: &str, password: &str) {
        self.add_untyped(password);
        self.add_untyped(&BASE64_STANDARD.encode(format!("{username}:{password}")));
    }

    /// For what has turned out to be only the beginning of a password.
    pub fn forget_typed(&self, text: &str) {
        self.store().get_mut(&self.task).into_iter().for_each(|list| list.retain(|known| known.text != text));
    }

    /// Says of each password of this task's whether a document that it was typed into is in view.
    pub fn set_in_view(&self, is_in_view: impl Fn(&str) -> bool) {
        for known in self.store().get_mut(&self.task).into_iter().flatten() {
            known.is_in_view = is_in_view(&known.text);
        }
    }

    /// Whether some secret is hidden now that will not be once the page has changed.
    pub fn has_weak_in_view(&self) -> bool {
        self.store().get(&self.task).into_iter().flatten().any(|known| known.is_weak && known.is_in_view)
    }

    pub fn scrub(&self, text: &mut String) {
        self.scrub_text(text, true);
    }

    /// For a text that was cut out of a longer one, with no mark at its ends.
    pub fn scrub_excerpt(&self, text: &mut String) {
        let mut marked = format!("{CUT}{text}{CUT}");
        self.scrub(&mut marked);
        let inner = marked.strip_prefix(CUT).unwrap_or(&marked);
        *text = inner.strip_suffix(CUT).unwrap_or(inner).to_owned();
    }

    /// For the value of the field `name`.
    pub fn scrub_field(&self, name: &str, text: &mut String) {
        self.scrub_text(text, !OWN_WORDS.contains(&name) && !name.ends_with("Id") && !name.ends_with("_id"));
    }

    pub fn scrub_json(&self, value: &mut Value) {
        each_string("", value, &|name, text| self.scrub_field(name, text));
    }

    fn scrub_text(&self, text: &mut String, is_prose: bool) {
        let store = self.store();
        let lists: Vec<_> = match self.task {
            Some(_) => [&None, &self.task].into_iter().filter_map(|owner| store.get_key_value(owner)).collect(),
            None => store.iter().collect(),
        };
        if lists.is_empty() || text.is_empty() {
            return;
        }
        let mut found = Vec::new();
        for layer in spelling::layers(text) {
            let folded = std::cell::LazyCell::new(|| layer.folded());
            for (owner, known) in lists.iter().flat_map(|&(owner, list)| list.iter().map(move |known| (owner, known))) {
                if known.is_weak {
                    // A service that turns a key down may quote it.
                    let is_expected = *owner == self.task && (known.is_in_view || owner.is_none());
                    known.find_whole(&layer, is_prose && is_expected, &mut found);
                } else {
                    known.find_anywhere(&folded, text, &mut found);
                }
            }
        }
        spelling::hide(text, found);
    }

    pub fn is_typed(&self, text: &str) -> bool {
        self.store().get(&self.task).into_iter().flatten().any(|known| known.text == text)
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
                each_string(name, value, &|field, text| {
                    // A helper's argument is a parameter too.
                    if name == "args" && self.is_typed(text) {
                        *text = REDACTED.into();
                    }
                    self.scrub_field(field, text);
                });
            }
        }
        kept
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn remember<'a>(list: &'a mut Vec<Known>, secret: &str) -> &'a mut Known {
    let index = list.iter().position(|known| known.text == secret).unwrap_or_else(|| {
        list.push(Known::new(secret));
        list.len() - 1
    });
    &mut list[index]
}

/// Visits each string in the field `name`, with the name of the innermost field that holds it.
pub fn each_string(name: &str, value: &mut Value, visit: &impl Fn(&str, &mut String)) {
    match value {
        Value::String(text) => visit(name, text),
        Value::Array(items) => items.iter_mut().for_each(|item| each_string(name, item, visit)),
        Value::Object(fields) => fields.iter_mut().for_each(|(name, field)| each_string(name, field, visit)),
        _ => {}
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

#[cfg(test)]
mod tests;
