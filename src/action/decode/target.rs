//! The ways to name an element.

use serde_json::Value;

use crate::action::{Ref, Target};

/// `@e5` or `e5`.
pub fn reference(text: &str) -> Target {
    let text = text.trim();
    let digits = text.strip_prefix('@').unwrap_or(text).strip_prefix('e');
    // `e05` and `e+5` parse as numbers, but are not how any ref was given out.
    let number = digits.and_then(|digits| digits.parse().ok().filter(|number: &u64| number.to_string() == digits));
    number.map_or_else(|| Target::UnknownRef(text.to_owned()), |number| Target::Ref(Ref(number)))
}

/// A member that is not understood, such as `nth`, may be what tells two elements apart, so it is never ignored.
pub fn parse(value: &Value) -> Option<Target> {
    let mut keys: Vec<_> = value.as_object()?.keys().map(String::as_str).collect();
    keys.sort_unstable();
    let text = |key: &str| value[key].as_str().filter(|text| !text.trim().is_empty()).map(str::to_owned);
    let role = || Some(text("role")?.trim().to_lowercase());
    Some(match keys[..] {
        ["ref"] => reference(&text("ref")?),
        ["role"] => Target::Role { role: role()?, name: None },
        ["name", "role"] => Target::Role { role: role()?, name: Some(value["name"].as_str()?.to_owned()) },
        ["label"] => Target::Label { label: text("label")? },
        ["text"] => Target::Text { text: text("text")? },
        ["css"] => Target::Css { css: text("css")? },
        ["x", "y"] => Target::Point { x: value["x"].as_f64()?, y: value["y"].as_f64()? },
        _ => return None,
    })
}
