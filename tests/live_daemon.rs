//! One process per action, on a real Chromium.
#![cfg(unix)]

mod rig;
mod support;

use std::fs;

use rig::*;
use support::*;

#[test]
#[ignore = "live"]
fn refs_dialogs_and_logs_last_from_call_to_call() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let calls = Calls::to(&chromium.url);
    let html = "<script>console.log('loaded')</script><button onclick=\"report(confirm('Sure?'))\">Go</button>";
    let page = calls.ok(json!({"kind": "navigate", "url": site.page("a.html", html), "new_tab": true}));
    calls.ok(json!({"kind": "click", "ref": page.reference("Go")}));
    calls.attempt(json!({"kind": "click", "ref": page.reference("Go")})).refused("dialog_pending");
    calls.ok(json!({"kind": "dialog", "dialog_action": "accept"}));
    site.saw(&["true"]);
    assert_eq!(calls.ok(json!({"kind": "console"})).data()["messages"][0]["text"], "loaded");

    one_shot(calls.command().env("BU_NAME", "other"), json!({"kind": "snapshot"})).refused("no_page");
    calls.says(&["stop"]);
    wait_until("our tab to close", || chromium.tabs().len() == 1);
}

#[test]
#[ignore = "live"]
fn a_person_fills_in_a_form_on_a_launched_browser() {
    let (site, calls) = (Site::start(), Calls::to(""));
    let html = "<title>Order\u{1b}[2J</title><form onsubmit='report(new URLSearchParams(new FormData(this))); return false'>\
        <label>Name <input name=name></label><select name=size aria-label=Size><option>S<option>M</select>\
        <label><input type=checkbox name=gift> Gift</label><button>Pay now</button></form>";
    let page = calls.says(&["--launch", "navigate", &site.page("a.html", html)]);
    assert!(!page.contains('\u{1b}'), "{page:?}");
    let name = page.lines().find_map(|line| line.strip_suffix(" textbox \"Name\"")).unwrap_or_else(|| panic!("{page}"));

    assert!(calls.says(&["type", name, "-Zoë"]).contains("= \"-Zoë\""));
    calls.says(&["select", "label=Size", "M"]);
    calls.says(&["check", "role=checkbox:Gift"]);
    calls.says(&["click", "Pay now"]);
    site.saw(&["name=-Zo%C3%AB&size=M&gift=on"]);

    assert_eq!(calls.says(&["console", "6 * 7"]), "42\n");
    assert!(calls.says(&["screenshot", "page.png"]).contains("saved: page.png"));
    assert!(fs::read(calls.scratch.path().join("page.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(calls.run(&["click", "@e999"]).stderr.starts_with("ref_unknown: "));
}

#[test]
#[ignore = "live"]
fn calls_are_recorded_and_replayed_with_no_browser() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let (recording, replaying) = (Calls::to(&chromium.url), Calls::to(""));
    let transcript = recording.scratch.path().join("t.jsonl");
    // The second round finds a daemon that has played the first to its end.
    for name in ["Go", "Stop"] {
        let html = format!("<button onclick=\"report('{name}'); document.title = 'Done'\">{name}</button>");
        let requests = [
            json!({"kind": "navigate", "url": site.page("a.html", &html)}),
            json!({"kind": "click", "ref": "@e1"}),
            json!({"kind": "click", "ref": "@e99"}),
        ];
        let answers = |calls: &Calls, variable: &str| {
            requests.clone().map(|request| one_shot(calls.command().env(variable, &transcript), request))
        };
        let recorded = answers(&recording, "GORMES_BROWSER_RECORD");
        recording.says(&["stop"]);
        assert_eq!((recorded[1].field("title"), recorded[2].code()), ("Done", "ref_unknown"));
        assert_eq!(answers(&replaying, "GORMES_BROWSER_REPLAY"), recorded);
    }
    site.saw(&["Go", "Stop"]);
}
