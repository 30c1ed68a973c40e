//! An element as a person names it on the command line.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

pub const HELP: &str = "@e3, label=NAME, role=ROLE[:NAME], css=SELECTOR, X,Y or the element's text";

/// Serializes as the request's `ref` or `target` field.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Element {
    Ref(String),
    Target(Value),
}

impl From<&str> for Element {
    fn from(word: &str) -> Self {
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
            Some((by @ ("label" | "text" | "css"), what)) => json!({by: what}),
            _ => json!({"text": word}),
        })
    }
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
            ("a=b", json!({"target": {"text": "a=b"}})),
        ] {
            assert_eq!(json!(Element::from(word)), fields);
        }
    }
}
