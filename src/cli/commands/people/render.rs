//! A result as a person reads it. The title is quoted and the text comes last, under its own heading, so that no line
//! of the page's can pass for one of ours.

use serde_json::Value;

use crate::{
    cli::{
        inert::{inert, one_line},
        serve::compact,
    },
    contract::{Data, Outcome, data::consequence_line},
};

pub fn accepted(outcome: &Outcome) -> String {
    // A value is printed alone, for `$(...)`.
    if let Some(result) = outcome.data.get("result") {
        let value = compact::payload(&outcome.kind, result);
        return inert(&value.as_str().map_or_else(|| format!("{value:#}"), str::to_owned));
    }
    let page = &outcome.page;
    let mut notes: Vec<_> = [one_line(&outcome.message)].into_iter().chain(data(&outcome.data)).collect();
    notes.extend((!outcome.artifact.is_empty()).then(|| format!("saved: {}", outcome.artifact)));
    notes.retain(|note| !note.is_empty());
    let mut sections = vec![compact::place(page), notes.join("\n"), compact::page(page)];
    sections.retain(|section| !section.is_empty());
    if sections.is_empty() { "ok".into() } else { inert(&sections.join("\n\n")) }
}

pub fn refused(outcome: &Outcome) -> String {
    let code = serde_json::json!(outcome.code);
    let mut lines = vec![format!("{}: {}", plain(&code), one_line(&outcome.message))];
    lines.extend(data(&outcome.data));
    // Go's message names only its variable.
    if outcome.message.starts_with("CDP backend not configured") {
        lines.push("Or add --launch to start a Chromium, or run `gormes-browser connect` to use your own.".into());
    }
    lines.extend(Some(compact::page(&outcome.page)).filter(|page| !page.is_empty()));
    inert(&lines.join("\n"))
}

/// A line for each field, and for each item of a list.
fn data(data: &Data) -> impl Iterator<Item = String> {
    data.iter().filter_map(|(name, value)| {
        Some(match (name.as_str(), value) {
            ("status", _) if *value == 200 => return None,
            ("may_have_acted", _) => "The action may have reached the page all the same.".into(),
            ("table", _) => compact::table(value),
            // The message says what a table lacks.
            ("truncated", _) if data.contains_key("table") => return None,
            ("truncated", Value::Bool(true)) => "There is more: scroll, or use `snapshot --full`.".into(),
            ("settled", Value::Bool(false)) => "The page was still busy.".into(),
            ("writes" | "invalid", _) => consequence_line(name, value)?,
            ("request", _) => format!("{value:#}"),
            ("dialog", _) => format!(
                "Open {} dialog {}: answer with `dialog accept` or `dialog dismiss`.",
                plain(&value["type"]),
                value["message"]
            ),
            (_, Value::Array(items)) if items.is_empty() => format!("{name}: none"),
            (_, Value::Array(items)) if items[0].is_object() => format!("{name}:\n  {}", rows(items)),
            _ => format!("{name}: {}", plain(value)),
        })
    })
}

fn rows(items: &[Value]) -> String {
    let cell = |(name, value): (&String, &Value)| match value {
        Value::Bool(is_so) => is_so.then(|| name.clone()),
        Value::Null => None,
        _ => Some(plain(value)),
    };
    let row = |item: &Value| match item {
        Value::Object(fields) => fields.iter().filter_map(cell).collect::<Vec<_>>().join("  "),
        _ => plain(item),
    };
    items.iter().map(row).collect::<Vec<_>>().join("\n  ")
}

/// A string is quoted if it could end its line, or start one as an element does.
fn plain(value: &Value) -> String {
    let is_safe = |text: &&str| one_line(text) == *text && !text.starts_with('@');
    value.as_str().filter(is_safe).map_or_else(|| value.to_string(), str::to_owned)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn outcome(fields: Value) -> Outcome {
        serde_json::from_value(fields).unwrap()
    }

    #[test]
    fn a_page_is_its_address_its_notes_its_elements_and_last_its_text() {
        let page = outcome(json!({
            "url": "https://a.test/", "title": "Shop", "text": "Hello",
            "interactive": [
                {"ref": "@e1", "role": "textbox", "text": "Name", "value": "Al", "state": ["required"], "x": 1, "y": 2},
                {"ref": "@e2", "role": "combobox", "options": ["S", "M"], "context": "Shirt"},
            ],
            "data": {"status": 200, "tabs": [{"id": "t1", "url": "https://a.test/", "active": true}]},
        }));
        let expected = "https://a.test/ \"Shop\"\n\ntabs:\n  t1  https://a.test/  active\n\n\
            @e1 textbox \"Name\" = \"Al\" required\n@e2 combobox of [\"S\",\"M\"] in \"Shirt\"\ntext:\nHello";
        assert_eq!(accepted(&page), expected);
    }

    #[test]
    fn a_scripts_value_is_printed_alone() {
        for (remote, printed) in [(json!({"value": "a"}), "a"), (json!({"value": ""}), ""), (json!({"value": 2}), "2")]
        {
            let data = json!({"result": json!({"result": remote}).to_string()});
            assert_eq!(accepted(&outcome(json!({"url": "https://a.test/", "data": data}))), printed);
        }
    }

    #[test]
    fn no_field_can_command_the_terminal() {
        let text = "a\u{1b}]0;b\u{7}\u{9b}2J\r\u{202e}";
        let page = outcome(json!({
            "title": text, "text": text, "message": text, "code": "script_error",
            "interactive": [{"ref": "@e1", "role": text, "options": [text]}], "data": {"errors": [{"text": text}]},
        }));
        for printed in [accepted(&page), refused(&page)] {
            assert!(printed.chars().all(|c| c == '\n' || c == ' ' || c.is_ascii_graphic()), "{printed:?}");
        }
    }
}
