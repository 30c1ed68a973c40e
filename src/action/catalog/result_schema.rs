//! The JSON Schema of a result, and what each failure code means.

use serde_json::{Value, json};

use super::{DIALECT, described, kinds};
use crate::action::{Code, Outcome, SCHEMA_VERSION};

pub fn result_schema() -> Value {
    let accepted = Outcome::accepted().evidence;
    let mut failed: Vec<_> = Code::ALL.iter().map(|code| code.evidence()).collect();
    failed.dedup();
    let mut rules = vec![json!({
        "if": {"properties": {"evidence": {"const": accepted}}},
        "then": {"not": {"required": ["code"]}},
        "else": {"required": ["code", "message"]},
    })];
    rules.extend(failed.iter().map(|&evidence| {
        let codes: Vec<_> = Code::ALL.iter().filter(|code| code.evidence() == evidence).collect();
        json!({"if": {"properties": {"evidence": {"const": evidence}}}, "then": {"properties": {"code": {"enum": codes}}}})
    }));
    let codes: Vec<_> = Code::ALL.iter().map(|&code| json!({"const": code, "description": advice(code)})).collect();
    json!({
        "$schema": DIALECT,
        "title": format!("{SCHEMA_VERSION} result"),
        "description": "Empty fields are left out. Later releases may add to data",
        "type": "object",
        "properties": {
            "schema_version": {"const": SCHEMA_VERSION, "description": "Always present"},
            "id": {"description": "The request's id"},
            "evidence": {"enum": ([&[accepted.as_str()], &failed[..]].concat()), "description": "The outcome, in Go's words"},
            "code": {"oneOf": codes, "description": "Why the action failed; absent when it was accepted"},
            "kind": {
                "enum": kinds().iter().map(|kind| kind.name).collect::<Vec<_>>(),
                "description": "Absent when the request did not decode",
            },
            "task_id": filled("The request's task_id, trimmed"),
            "message": filled("On failure: what happened, and what to do next"),
            "url": filled("The page's address"),
            "title": filled("The page's title"),
            "text": filled("The page's readable text"),
            "interactive": {"type": "array", "items": element(), "description": "The elements that can be acted on"},
            "artifact": filled("The path of a file: a screenshot, a PDF, or output too large for a result"),
            "data": {"type": "object", "properties": data(), "description": "What is particular to the action"},
        },
        "required": ["schema_version", "evidence"],
        "additionalProperties": false,
        "allOf": rules,
    })
}

fn element() -> Value {
    let states = "Of: checked, disabled, expanded, selected, focused, readonly, required, invalid, pressed";
    json!({
        "type": "object",
        "properties": {
            "ref": {"type": "string", "pattern": "^@e[0-9]+$", "description": "Names this element for as long as it lives"},
            "tag": filled("The tag name"),
            "role": filled("The computed ARIA role"),
            "text": filled("The accessible name"),
            "x": typed("integer", "The centre, in CSS pixels from the left of the top viewport"),
            "y": typed("integer", "The centre, in CSS pixels from the top of the top viewport"),
            "value": filled("The current value; never a password's"),
            "state": strings(states),
            "options": strings("The labels of a select's options"),
            "context": filled("The row, card or group that tells equal names apart"),
        },
        "required": ["ref"],
        "additionalProperties": false,
    })
}

fn data() -> Value {
    json!({
        "may_have_acted": typed("boolean", "Any failure: input may have reached the page, so look before repeating it"),
        "settled": typed("boolean", "false: the page was still busy when the wait ran out"),
        "truncated": typed("boolean", "The output is over its budget; scroll, or see artifact"),
        "dialog": described(record(&["id", "type"]), "A dialog is open: {id, type, message, default_prompt}"),
        "opened_tabs": records(&["id", "url"], "The action opened tabs, and the task follows: [{id, url}]"),
        "downloads": records(&["path", "name", "bytes"], "The action downloaded files: [{path, name, bytes}]"),
        "blocked": strings("The URLs of requests that policy stopped"),
        "status": {"type": ["integer", "string"], "description": "navigate: the HTTP status. finish_test: the verdict"},
        "result": typed("string", "console with an expression, get_images, cdp: the reply, as a string of JSON"),
        "messages": records(&["level", "text"], "console: [{level, text}]"),
        "errors": records(&["text"], "console: uncaught errors, [{text}]"),
        "requests": records(&["method", "url"], "requests: [{method, url, type, status, error}]"),
        "tabs": records(&["id", "url", "active"], "tabs: [{id, url, title, active}]"),
        "results": {"type": "array", "items": {"$ref": "#"}, "description": "batch: each step's result, a failed one too"},
        "count": typed("integer", "find: how many matches there are"),
        "matches": typed("array", "find: the matches, with the text around them"),
        "diff": typed("boolean", "text and interactive hold only what is new or changed"),
        "removed": strings("With diff: the refs that are gone"),
        "removed_text": {"description": "With diff: the text that is gone"},
        "scale": typed("number", "vision: CSS pixels per image pixel"),
        "width": typed("integer", "vision: the image's width"),
        "height": typed("integer", "vision: the image's height"),
        "value": {"description": "helper: what it returned"},
    })
}

fn typed(name: &str, description: &str) -> Value {
    json!({"type": name, "description": description})
}

fn filled(description: &str) -> Value {
    json!({"type": "string", "minLength": 1, "description": description})
}

fn strings(description: &str) -> Value {
    json!({"type": "array", "items": {"type": "string"}, "description": description})
}

fn record(required: &[&str]) -> Value {
    json!({"type": "object", "required": required})
}

fn records(required: &[&str], description: &str) -> Value {
    json!({"type": "array", "items": record(required), "description": description})
}

fn advice(code: Code) -> &'static str {
    match code {
        Code::InvalidRequest => "The request is malformed. Fix the field that the message names",
        Code::Unsupported => "This backend cannot do it. Use another kind or backend",
        Code::NoPage => "The task has no page. Navigate first",
        Code::RefUnknown => "This task was never given that ref. Take a snapshot",
        Code::RefStale => "The element is gone, or now holds other content. Take a snapshot",
        Code::TargetNotFound => "Nothing matches the target. Check its name, or wait for it",
        Code::TargetAmbiguous => "Several visible elements match. Use one's ref",
        Code::TargetHidden => "The element is not visible. Open what holds it",
        Code::TargetDisabled => "The element is disabled. Do what the page needs first",
        Code::TargetInert => "The element is inert, as behind a modal dialog. Answer that first",
        Code::TargetOccluded => "Something covers the element. Dismiss what the message names",
        Code::NotEditable => "The element takes no such input. Choose the field itself",
        Code::OptionNotFound => "The select has no such option. Choose from its options",
        Code::ValueRejected => "The field dropped or cut the value. Look at what it holds now",
        Code::DialogPending => "A dialog blocks the page. Answer it with dialog",
        Code::NoDialog => "No dialog, or not that one, is open",
        Code::NoHistory => "There is no page to go back or forward to",
        Code::NavigationFailed => "The browser could not load the URL. Check the address",
        Code::ScriptError => "The expression threw. The message has the error",
        Code::CdpError => "The browser refused the raw command. The message has its reason",
        Code::PolicyDenied => "The host does not allow it. Repeating it will not help",
        Code::PrivateUrlBlocked => "A private address may not go to a cloud browser. Use a local one",
        Code::HelperFailed => "The helper threw or passed a limit. The message has the file and line",
        Code::TooLarge => "The request or its output is past a limit. Ask for less",
        Code::BackendUnavailable => "No browser is configured, or it does not answer. Run --doctor",
        Code::TabClosed => "The task's tab was closed. Navigate again",
        Code::TabCrashed => "The task's tab crashed. Navigate again",
        Code::ProviderFailed => "The cloud provider refused or failed. The message has its reason",
        Code::Timeout => "The deadline passed. Look at the page before repeating the action",
        Code::ScreenshotFailed => "The screenshot could not be taken or saved",
    }
}
