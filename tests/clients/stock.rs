//! Our replies to Hermes' tools, against those of stock Hermes in `fixtures/hermes/stock`.

use std::{fs, path::PathBuf, process::Command};

use regex_lite::Regex;

use super::{Tools, reference};
use crate::support::*;

pub const SCENARIOS: [&str; 4] = ["checkout", "console", "dialogs", "long"];

/// Transcripts hold the pages' addresses, so the site has a fixed port.
pub const PORT: u16 = 18431;

/// Fields about the stock tools' own machinery, and `analysis`, which the plugin gets from Hermes' vision model.
const LEFT_OUT: &[&str] =
    &["stealth_warning", "stealth_features", "session_id", "opened_at", "recent_dialogs", "name", "analysis"];

/// Fields whose values differ between runs, or are worded by whoever drives the browser.
const SAME_TYPE: &[&str] = &[
    "error",
    "element_count",
    "screenshot_path",
    "id",
    "frame_id",
    "parent_frame_id",
    "message",
    "product",
    "revision",
    "userAgent",
    "jsVersion",
];

pub fn transcript(scenario: &str) -> PathBuf {
    repository(&format!("fixtures/hermes/transcripts/{scenario}.jsonl"))
}

/// Makes the scenario's calls to `command`, a `gormes-browser hermes`.
pub fn compare(scenario: &str, command: &mut Command) {
    let recording = fs::read_to_string(repository(&format!("fixtures/hermes/stock/{scenario}.json"))).unwrap();
    let recording = recording.replace("{{ORIGIN}}", &format!("http://127.0.0.1:{PORT}"));
    let recording = Regex::new(r"localhost:\d+").unwrap().replace_all(&recording, format!("localhost:{PORT}"));
    let mut tools = Tools(Run::spawn(command));
    let mut snapshot = String::new();
    for mut step in serde_json::from_str::<Vec<Value>>(&recording).unwrap() {
        let (mut args, mut stock) = (step["args"].take(), step["reply"].take());
        let tool = step["tool"].as_str().unwrap();
        if let (Some(role), Some(name)) = (step["element"][0].as_str(), step["element"][1].as_str()) {
            args["ref"] = reference(&snapshot, role, name).into();
            for echo in ["clicked", "element"] {
                stock.get_mut(echo).into_iter().for_each(|echo| *echo = args["ref"].clone());
            }
        }
        if step["until"] == "pending_dialogs" {
            // A dialog ends any wait. Stock Hermes times out on this snapshot; its tool descriptions promise this.
            tools.call("browser_wait", json!({"text": "late report"}));
            let dialog = json!({"id": "", "type": "prompt", "default_prompt": "draft"});
            stock = json!({"success": true, "snapshot": "", "pending_dialogs": [dialog]});
        }
        let ours = tools.call(tool, args.clone())["reply"].take();
        if tool == "browser_type" && step["element"][1] == "Password" {
            stock["typed"] = "[redacted]".into();
        }
        forgive(tool, &mut stock);
        covers(&ours, &stock, "reply", &format!("{tool} {args} gave {ours}"));
        snapshot = ours["snapshot"].as_str().map_or(snapshot, str::to_owned);
    }
    assert_eq!(tools.0.finish().code(), 0);
}

/// Takes out what stock Hermes got wrong, or says only of itself.
fn forgive(tool: &str, stock: &mut Value) {
    let remove = |value: &mut Value, name| value.as_object_mut().map(|fields| fields.remove(name));
    if tool == "browser_console" {
        remove(stock, "method");
        // It misses whatever a page logs while it loads.
        if stock["total_messages"] == 0 {
            *stock = json!({"success": true, "total_messages": 4, "total_errors": 1});
        }
    }
    if let Some(dialog) = stock.get_mut("dialog") {
        remove(dialog, "frame_id");
    }
    for child in stock.pointer_mut("/frame_tree/children").and_then(Value::as_array_mut).into_iter().flatten() {
        remove(child, "origin");
        if child["url"] == "" {
            remove(child, "url");
        }
    }
}

fn covers(ours: &Value, stock: &Value, name: &str, call: &str) {
    match stock {
        Value::Object(fields) => (fields.iter().filter(|(name, _)| !LEFT_OUT.contains(&name.as_str())))
            .for_each(|(name, value)| covers(&ours[name], value, name, call)),
        Value::Array(items) => {
            assert_eq!(ours.as_array().map(Vec::len), Some(items.len()), "{name}: {call}");
            items.iter().enumerate().for_each(|(index, item)| covers(&ours[index], item, name, call));
        }
        Value::String(snapshot) if name == "snapshot" => {
            // Past its budget, our compact snapshot follows the viewport.
            let ours = ours.as_str().filter(|ours| !ours.is_empty()).unwrap_or_else(|| panic!("no snapshot: {call}"));
            let most = if ours.contains("[... the page goes on") { 10 } else { usize::MAX };
            let control = Regex::new(r#"\b(link|textbox|checkbox|combobox|button) "([^"]+?) ?" \["#).unwrap();
            for found in control.captures_iter(snapshot).filter(|found| !found[2].starts_with("Show date")).take(most) {
                reference(ours, &found[1], &found[2]);
            }
        }
        _ if SAME_TYPE.contains(&name) => {
            assert_eq!(std::mem::discriminant(ours), std::mem::discriminant(stock), "{name}: {call}");
            assert!(ours != "" && ours != 0, "{name}: {call}");
        }
        _ => assert_eq!(ours, stock, "{name}: {call}"),
    }
}
