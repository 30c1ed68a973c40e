//! The `browser-harness` backend, against a stand-in for the tool.
#![cfg(unix)]

mod clients;
mod support;

use std::{fs, os::unix::fs::PermissionsExt};

use support::*;
use tempfile::TempDir;

/// A `browser-harness` that notes its arguments and environment, and then runs `script`.
fn tool(script: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("browser-harness");
    let notes = r#"[ "$1" = -c ] || exit 0; { printf '%s\n' "$@"; env; } >>"$0.log"; cd "$GORMES_LEGACY_FOLDER""#;
    fs::write(&file, format!("#!/bin/sh\n{notes}\n{script}\n")).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o755)).unwrap();
    folder
}

fn start(tool: &TempDir, flags: &[&str]) -> Run {
    Run::with_env(flags, &[("PATH", clients::path_with(tool.path().into()).to_str().unwrap())])
}

fn log(tool: &TempDir) -> String {
    fs::read_to_string(tool.path().join("browser-harness.log")).unwrap_or_default()
}

const OPT_IN: [&str; 2] = ["--backend", "browser-harness"];

#[test]
fn the_tool_runs_only_when_asked_for_and_never_past_a_limit_that_it_cannot_keep() {
    let tool = tool("");
    let navigate = json!({"kind": "navigate", "url": "http://127.0.0.1/"});
    start(&tool, &[]).refused(navigate.clone(), "backend_unavailable");
    for limit in ["--profile=restricted", "--allow-origin=http://127.0.0.1", "--isolate"] {
        let reply = start(&tool, &[OPT_IN[0], OPT_IN[1], limit]).attempt(navigate.clone());
        assert!(reply.message().contains("cannot keep"), "{reply}");
    }
    assert_eq!(log(&tool), "");
}

#[test]
fn the_callers_text_reaches_the_tool_as_data_with_its_telemetry_off() {
    let tool = tool(r#"mv request.json "$0.request"; echo '{"page": {"title": "Shop"}}' >reply.json"#);
    let text = "'); import os; os.abort() #";
    let mut run = start(&tool, &OPT_IN);
    assert_eq!(run.open("http://127.0.0.1/").field("title"), "Shop");
    run.ok(json!({"kind": "type", "ref": "@e1", "text": text}));
    let request: Value =
        serde_json::from_slice(&fs::read(tool.path().join("browser-harness.request")).unwrap()).unwrap();
    assert_eq!(request["text"], text);
    assert!(log(&tool).starts_with("-c\n") && log(&tool).contains("BH_TELEMETRY=0") && !log(&tool).contains(text));
}

#[test]
fn a_tool_that_dies_midway_is_not_run_again() {
    let tool = tool("rm request.json; echo 'Usage of memory is too high' >&2; exit 1");
    let reply =
        start(&tool, &OPT_IN).refused(json!({"kind": "navigate", "url": "http://127.0.0.1/"}), "backend_unavailable");
    assert!(reply.message().contains("memory is too high") && reply.data()["may_have_acted"] == true, "{reply}");
}

#[test]
fn a_tool_that_hangs_is_ended_at_the_deadline() {
    let tool = tool("grep -q close request.json || exec sleep 600");
    start(&tool, &OPT_IN)
        .refused(json!({"kind": "navigate", "url": "http://127.0.0.1/", "timeout_ms": 300}), "timeout");
}
