//! The ways to name an element.

use serde::{Serialize, Serializer};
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
    Placeholder {
        placeholder: String,
    },
    TestId {
        test_id: String,
    },
    /// The matches of one of the above, inside an element and at a place among them.
    Narrowed {
        #[serde(flatten, serialize_with = "as_json")]
        matching: Box<Target>,
        #[serde(skip_serializing_if = "Option::is_none")]
        within: Option<Box<Target>>,
        /// From 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        nth: Option<usize>,
    },
    Point {
        x: f64,
        y: f64,
    },
}

/// By way of a value, since a type that is flattened into itself would need a serializer for each depth.
fn as_json<S: Serializer>(target: &Target, serializer: S) -> Result<S::Ok, S::Error> {
    serde_json::json!(target).serialize(serializer)
}

/// A point inside an element; both parts are in `0.0..=1.0`.
pub type Fraction = [f64; 2];

impl Target {
    /// `@e5` or `e5`.
    pub fn reference(text: &str) -> Self {
        let text = text.trim();
        Ref::parse(text).map_or_else(|| Self::UnknownRef(text.to_owned()), Self::Ref)
    }

    /// A member that is not understood may be what tells two elements apart, so it is never ignored.
    pub fn parse(value: &Value) -> Option<Self> {
        let mut members = value.as_object()?.clone();
        let (within, nth) = (members.remove("within"), members.remove("nth"));
        let matching = Self::parse_plain(&members.into())?;
        if within.is_none() && nth.is_none() {
            return Some(matching);
        }
        if matches!(matching, Self::Ref(_) | Self::UnknownRef(_) | Self::Point { .. }) {
            return None;
        }
        let within = match within {
            Some(scope) => Some(Box::new(Self::parse(&scope)?)),
            None => None,
        };
        let nth = match nth {
            Some(nth) => Some(nth.as_f64().filter(|nth| *nth >= 1.0 && nth.fract() == 0.0)? as usize),
            None => None,
        };
        Some(Self::Narrowed { matching: Box::new(matching), within, nth })
    }

    fn parse_plain(value: &Value) -> Option<Self> {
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
            ["placeholder"] => Self::Placeholder { placeholder: text("placeholder")? },
            ["test_id"] => Self::TestId { test_id: text("test_id")? },
            ["x", "y"] => Self::Point { x: value["x"].as_f64()?, y: value["y"].as_f64()? },
            _ => return None,
        })
    }
}
