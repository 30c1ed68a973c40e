//! An element as a person names it on the command line.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

pub const HELP: &str = "@e3, label=NAME, role=ROLE[:NAME], placeholder=TEXT, test_id=ID, css=SELECTOR, X,Y or the element's \
                        text; OUTER >> INNER looks inside another, and ELEMENT >> nth=2 takes the second match";

/// Serializes as the request's `ref` or `target` field.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Element {
    Ref(String),
    Target(Value),
}

impl From<&str> for Element {
    fn from(word: &str) -> Self {
        if let Some(narrowed) = word.rsplit_once(" >> ").and_then(|(outer, inner)| narrow(outer.into(), inner)) {
            return Self::Target(narrowed);
        }
        let number = word.strip_prefix('@').unwrap_or(word).strip_prefix('e');
        if number.is_some_and(|number| number.parse::<u64>().is_ok()) {
            return Self::Ref(word.to_owned());
        }
        // `1,000` is a text.
        let coordinate = |text: &str| text.parse::<u32>().ok().filter(|number| number.to_string() == text);
        if let Some((Some(x), Some(y))) = word.split_once(',').map(|(x, y)| (coordinate(x), coordinate(y))) {
            return Self::Target(json!({"x": x, "y": y}));
        }
        Self::Target(match word.split_once('=') {
            Some(("role", role)) => match role.split_once(':') {
                Some((role, name)) => json!({"role": role, "name": name}),
                None => json!({"role": role}),
            },
            Some((by @ ("label" | "text" | "css" | "placeholder" | "test_id"), what)) => json!({by: what}),
            _ => json!({"text": word}),
        })
    }
}

/// The decoder refuses what cannot be narrowed so.
fn narrow(outer: Element, inner: &str) -> Option<Value> {
    let outer = as_destination(&outer, serde_json::value::Serializer).ok()?;
    let (mut target, member, value) = match inner.strip_prefix("nth=").map(str::parse::<u32>) {
        Some(nth) => (outer, "nth", nth.ok()?.into()),
        None => (as_destination(&inner.into(), serde_json::value::Serializer).ok()?, "within", outer),
    };
    target[member] = value;
    Some(target)
}

/// A drag's `to` is `{ref}`, or the target itself.
pub fn as_destination<S: Serializer>(element: &Element, serializer: S) -> Result<S::Ok, S::Error> {
    match element {
        Element::Ref(_) => element.serialize(serializer),
        Element::Target(target) => target.serialize(serializer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_names_the_element_its_own_way() {
        for (word, fields) in [
            ("@e3", json!({"ref": "@e3"})),
            ("e3", json!({"ref": "e3"})),
            ("text=e3", json!({"target": {"text": "e3"}})),
            ("role=button:Pay: now", json!({"target": {"role": "button", "name": "Pay: now"}})),
            ("role=searchbox", json!({"target": {"role": "searchbox"}})),
            ("css=a[href='/']", json!({"target": {"css": "a[href='/']"}})),
            ("10,0", json!({"target": {"x": 10, "y": 0}})),
            ("1,000", json!({"target": {"text": "1,000"}})),
            ("test_id=gift", json!({"target": {"test_id": "gift"}})),
            ("@e3 >> Edit >> nth=2", json!({"target": {"text": "Edit", "within": {"ref": "@e3"}, "nth": 2}})),
            ("a=b", json!({"target": {"text": "a=b"}})),
        ] {
            assert_eq!(json!(Element::from(word)), fields);
        }
    }
}
