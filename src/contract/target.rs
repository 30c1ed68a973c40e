//! The ways to name an element.

use serde::Serialize;
use serde_json::Value;

use super::Ref;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Target {
    Ref(Ref),
    /// A `ref` that is not of the form `@e5`. Go reports it as not found.
    UnknownRef(String),
    /// Without a name: the one element with that role.
    Role {
        role: String,
        name: Option<String>,
    },
    Label {
        label: String,
    },
    Text {
        text: String,
    },
    Css {
        css: String,
    },
    Point {
        x: f64,
        y: f64,
    },
}

/// A point inside an element; both parts are in `0.0..=1.0`.
pub type Fraction = [f64; 2];

impl Target {
    /// `@e5` or `e5`.
    pub fn reference(text: &str) -> Self {
        let text = text.trim();
        let digits = text.strip_prefix('@').unwrap_or(text).strip_prefix('e');
        // `e05` and `e+5` parse as numbers, but are not how any ref was given out.
        let number = digits.and_then(|digits| digits.parse().ok().filter(|number: &u64| number.to_string() == digits));
        number.map_or_else(|| Self::UnknownRef(text.to_owned()), |number| Self::Ref(Ref(number)))
    }

    /// A member that is not understood, such as `nth`, may be what tells two elements apart, so it is never ignored.
    pub fn parse(value: &Value) -> Option<Self> {
        let mut keys: Vec<_> = value.as_object()?.keys().map(String::as_str).collect();
        keys.sort_unstable();
        let text = |key: &str| value[key].as_str().filter(|text| !text.trim().is_empty()).map(str::to_owned);
        let role = || Some(text("role")?.trim().to_lowercase());
        Some(match keys[..] {
            ["ref"] => Self::reference(&text("ref")?),
            ["role"] => Self::Role { role: role()?, name: None },
            ["name", "role"] => Self::Role { role: role()?, name: Some(value["name"].as_str()?.to_owned()) },
            ["label"] => Self::Label { label: text("label")? },
            ["text"] => Self::Text { text: text("text")? },
            ["css"] => Self::Css { css: text("css")? },
            ["x", "y"] => Self::Point { x: value["x"].as_f64()?, y: value["y"].as_f64()? },
            _ => return None,
        })
    }
}
