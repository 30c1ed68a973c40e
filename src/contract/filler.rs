//! What callers put in the fields that they do not mean. Go sends zero values, and a model that is held to a strict
//! schema has to fill every field, those of a target too.

use serde_json::Value;

use super::Data;

/// Whether the value holds nothing but blanks, zeros and `false`.
pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Bool(true) => false,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.iter().all(is_empty),
        Value::Object(members) => members.values().all(is_empty),
    }
}

/// A key without its letter case and word breaks, so that `tabId`, `tab-id` and `tab_id` are one.
pub fn bare_key(key: &str) -> String {
    key.chars()
        .filter(|letter| !matches!(letter, '_' | '-' | ' '))
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .collect()
}

/// The members of a target that say something, under their names in snake case.
pub fn meant_in_target(members: Data) -> Data {
    let is_blank = |member: &Value| member.is_null() || member == "";
    let is_padded = members.iter().any(|(key, member)| key != "name" && is_blank(member));
    // An element can have an empty name, so that one is meant where it stands alone beside a role.
    let keeps_name = !is_padded && members.get("role").is_some_and(|role| !is_blank(role));
    let mut meant = Data::new();
    for (key, member) in members {
        let key = if bare_key(&key) == "testid" { "test_id".to_owned() } else { key.to_lowercase() };
        let member = match member {
            Value::Object(inner) => {
                Some(meant_in_target(inner)).filter(|inner| !inner.is_empty()).map_or(Value::Null, Value::Object)
            }
            Value::String(text) if key == "within" && !text.trim().is_empty() => serde_json::json!({"ref": text}),
            member => member,
        };
        let is_meant = match key.as_str() {
            "name" if member == "" => keeps_name,
            "nth" => !is_empty(&member),
            _ => !is_blank(&member),
        };
        meant.extend(is_meant.then_some((key, member)));
    }
    // The viewport's corner is a point only where nothing else in the target is filled in.
    if ["x", "y"].iter().all(|axis| meant.get(*axis).is_some_and(is_empty)) && (is_padded || meant.len() > 2) {
        meant.retain(|key, _| key != "x" && key != "y");
    }
    meant
}
