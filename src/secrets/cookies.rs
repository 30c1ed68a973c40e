//! Cookie values that have been seen. A result may show them; a log or a transcript may not.

use serde_json::Value;

use super::{Secrets, known};
use crate::contract::Data;

/// A shorter cookie is a preference such as `en` or `dark`, and would match all over a page.
const SHORTEST: usize = 8;
/// Words that are shorter together are one too, such as `dark-blue`.
const SHORTEST_PHRASE: usize = 12;
/// So is a shorter path of words, such as `America/New_York`.
const SHORTEST_PATH: usize = 24;

#[derive(Default)]
pub struct Cookies(Secrets);

impl Cookies {
    pub fn learn<'a>(&self, values: impl IntoIterator<Item = &'a str>) {
        values.into_iter().filter(|value| !is_preference(value)).for_each(|value| self.0.add(value));
    }

    /// Learns those in the `data` of a `console` or `cdp` result.
    pub fn learn_from_result(&self, request: &Data, data: &Data) {
        if !are_asked_for(request) {
            return;
        }
        let reply: Value = data.get("result").and_then(|reply| reply.as_str()?.parse().ok()).unwrap_or_default();
        let value = &reply["result"]["value"];
        let pairs = value.as_str().unwrap_or_default().split(';');
        self.learn(pairs.filter_map(|pair| Some(pair.split_once('=')?.1)));
        // CDP's lists, and `cookieStore`'s.
        let objects = [&reply["cookies"], value].into_iter().filter_map(Value::as_array).flatten();
        self.learn(objects.chain([value]).filter_map(|cookie| cookie["value"].as_str()));
    }

    pub fn scrub(&self, text: &mut String) {
        self.0.scrub(text);
    }

    pub fn scrub_json(&self, value: &mut Value) {
        self.0.scrub_json(value);
    }
}

/// Whether the value is one that pages show as well, and that no session rests on.
fn is_preference(value: &str) -> bool {
    let is_short = value.len() < if value.contains('/') { SHORTEST_PATH } else { SHORTEST_PHRASE };
    let is_phrase = is_short && value.split(['-', '_', '/', '.', ',', ' ']).all(known::is_word);
    value.len() < SHORTEST || is_phrase || known::is_weak(value) || value.contains("://")
}

/// Whether a script or raw command names one of the ways to read cookies.
pub fn are_asked_for(request: &Data) -> bool {
    let script = request.get("expression").or_else(|| request.get("params")?.get("expression"));
    let holds = |text: Option<&Value>, word| text.and_then(Value::as_str).is_some_and(|text| text.contains(word));
    holds(request.get("method"), "Cookies") || holds(script, "document.cookie") || holds(script, "cookieStore")
}

/// Whether `host` is `site` or below it. A site is the same with and without `www`.
pub fn is_within_site(host: &str, site: &str) -> bool {
    format!(".{host}").ends_with(&format!(".{}", site.trim_start_matches("www.")))
}
