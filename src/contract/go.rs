//! How Go reads JSON: keys in any letter case, the last duplicate wins, `null` changes nothing, and values
//! that nobody reads need only be well formed.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::{Value, value::RawValue};

use super::{Code, Data, Failure};

const MAX_NESTING: usize = 64;

/// How much of a caller's string a message repeats.
const MAX_QUOTED: usize = 200;

#[rustfmt::skip]
const KINDS: [&str; 12] = [
    "navigate", "snapshot", "click", "type", "press", "scroll", "back", "console", "get_images", "vision", "cdp",
    "dialog",
];

/// A request's members in their order, without the nulls.
#[derive(Clone)]
pub struct Object<'a>(pub Vec<Member<'a>>);

#[derive(Clone)]
pub struct Member<'a> {
    /// Folded as Go folds it.
    pub key: String,
    /// The key as the caller wrote it.
    pub written: String,
    pub value: &'a RawValue,
}

impl<'a> Object<'a> {
    pub fn parse(json: &'a str) -> Result<Self, Failure> {
        match json {
            "null" => Ok(Self(Vec::new())),
            // serde's own message would quote the string.
            _ if json.starts_with('"') => Err(undecodable("a request is an object, not a string")),
            _ => serde_json::from_str(json)
                .map_err(|why| undecodable(format!("{why}; send one JSON object for each action"))),
        }
    }

    pub fn get(&self, name: &str) -> Option<&'a RawValue> {
        self.0.iter().rfind(|member| member.key == name).map(|member| member.value)
    }

    pub fn string(&self, name: &str) -> String {
        self.get(name).and_then(|value| serde_json::from_str(value.get()).ok()).unwrap_or_default()
    }

    pub fn id(&self) -> Option<Value> {
        serde_json::from_str(self.get("id")?.get()).ok()
    }

    /// Go checks each of its own fields, whichever the kind and even where a duplicate follows.
    pub fn check_types(&self) -> Result<(), Failure> {
        self.0.iter().try_for_each(|Member { key, value, .. }| {
            let json = value.get();
            let (fits, wanted) = match key.as_str() {
                "schema_version" | "kind" | "task_id" | "url" | "ref" | "text" | "key" | "direction" | "expression"
                | "method" | "dialog_action" | "prompt_text" | "question" => (json.starts_with('"'), "a string"),
                "new_tab" | "full" => (matches!(json, "true" | "false"), "true or false"),
                "params" => (serde_json::from_str::<Data>(json).is_ok(), "an object, with finite numbers"),
                _ => return Ok(()),
            };
            if fits { Ok(()) } else { Err(undecodable(format!("{key} must be {wanted}"))) }
        })
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some((written, value)) = members.next_entry::<String, &RawValue>()? {
            if value.get() != "null" {
                // The long s and the Kelvin sign are the only other letters that fold to ASCII.
                let key = written.replace('ſ', "s").replace('\u{212a}', "k").to_ascii_lowercase();
                self.0.push(Member { key, written, value });
            }
        }
        Ok(self)
    }
}

/// Trims the text, bounds its nesting, and turns each escaped lone surrogate into U+FFFD, as Go does.
pub fn prepare(bytes: &[u8]) -> Result<String, Failure> {
    // Go would put U+FFFD in place of bad bytes too, which would then be typed into the page.
    let text = str::from_utf8(bytes).map_err(|why| undecodable(format!("{why}; save the request as UTF-8")))?;
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.is_empty() {
        return Err(Failure::invalid("action json is required"));
    }
    let (mut at, mut depth, mut is_in_string) = (0, 0_usize, false);
    while let Some(&byte) = text.as_bytes().get(at) {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => at += 1,
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_NESTING {
            return Err(Failure::new(Code::TooLarge, format!("the request nests deeper than {MAX_NESTING} levels")));
        }
        at += 1;
    }
    Ok(crate::json::without_lone_surrogates(text).into_owned())
}

/// The one of Go's kinds that `name` spells, once trimmed and lower-cased letter by letter.
pub fn kind(name: &str) -> Option<&'static str> {
    let lower = || name.trim().chars().filter_map(|letter| letter.to_lowercase().next());
    KINDS.into_iter().find(|kind| kind.chars().eq(lower()))
}

/// Go's `%q`.
pub fn quote(text: &str) -> String {
    let escape = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        '\x07'..='\r' => format!("\\{}", char::from(b"abtnvfr"[character as usize - 7])),
        _ if character.is_ascii_control() => format!("\\x{:02x}", character as u32),
        // Past a string's first character, Rust and Go agree on what is printable.
        _ if character.is_ascii() || format!(" {character}").escape_debug().count() == 2 => character.into(),
        '\0'..='\u{ffff}' => format!("\\u{:04x}", character as u32),
        _ => format!("\\U{:08x}", character as u32),
    };
    let more = if text.chars().nth(MAX_QUOTED).is_some() { "..." } else { "" };
    format!("\"{}{more}\"", text.chars().take(MAX_QUOTED).map(escape).collect::<String>())
}

fn undecodable(why: impl fmt::Display) -> Failure {
    Failure::invalid(format!("decode action json: {why}"))
}
