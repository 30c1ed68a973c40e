//! BiDi's values, as the JSON that CDP's `Runtime.evaluate` would give.

use std::collections::HashMap;

use serde_json::{Value, json};

/// `None` if the value refers to itself, or goes deeper than the browser was asked to.
pub fn remote_object(value: &Value) -> Option<Value> {
    let kind = value["type"].as_str().unwrap_or_default();
    Some(match (kind, value["value"].as_str()) {
        ("undefined" | "symbol", _) => json!({"type": kind}),
        ("number", Some(special)) => json!({"type": kind, "unserializableValue": special}),
        ("bigint", Some(digits)) => json!({"type": kind, "unserializableValue": format!("{digits}n")}),
        ("string" | "number" | "boolean" | "function", _) => json!({"type": kind, "value": plain(value)?}),
        ("null", _) => json!({"type": "object", "subtype": "null", "value": null}),
        _ => json!({"type": "object", "value": plain(value)?}),
    })
}

/// An argument of a console call, one level deep, as the console previews it.
pub fn logged(value: &Value) -> String {
    let items = || value["value"].as_array().into_iter().flatten();
    match value["type"].as_str() {
        Some("array") => format!("[{}]", items().map(preview).collect::<Vec<_>>().join(", ")),
        Some("object") => {
            let field = |field: &Value| format!("{}: {}", field[0].as_str().unwrap_or_default(), preview(&field[1]));
            format!("{{{}}}", items().map(field).collect::<Vec<_>>().join(", "))
        }
        _ => preview(value),
    }
}

fn preview(value: &Value) -> String {
    match &value["value"] {
        Value::String(text) => text.clone(),
        plain @ (Value::Number(_) | Value::Bool(_)) => plain.to_string(),
        _ => value["type"].as_str().unwrap_or_default().into(),
    }
}

fn plain(value: &Value) -> Option<Value> {
    convert(value, &mut HashMap::new())
}

/// An object that occurs twice is spelled out only the first time; `seen` holds those.
fn convert<'a>(remote: &'a Value, seen: &mut HashMap<&'a str, Value>) -> Option<Value> {
    let (value, id) = (&remote["value"], remote["internalId"].as_str());
    let converted = match (remote["type"].as_str()?, value.as_array()) {
        ("array" | "object", None) => return seen.get(id?).cloned(),
        ("array", Some(items)) => items.iter().map(|item| convert(item, seen)).collect::<Option<_>>()?,
        ("object", Some(fields)) => {
            let fields = fields.iter().filter(|field| field[1]["type"] != "undefined");
            let fields = fields.map(|field| Some((field[0].as_str()?.to_owned(), convert(&field[1], seen)?)));
            Value::Object(fields.collect::<Option<_>>()?)
        }
        ("number", _) if value.is_string() => Value::Null,
        ("string" | "number" | "boolean" | "bigint" | "date", _) => value.clone(),
        ("null" | "undefined", _) => Value::Null,
        _ => json!({}),
    };
    seen.extend(id.map(|id| (id, converted.clone())));
    Some(converted)
}
