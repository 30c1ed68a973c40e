//! The `browser-harness` backend, on the real Python tool.
#![cfg(unix)]

mod clients;
mod support;

use std::fs;

use support::*;

const FORM: &str = "<title>Form</title><label>Note <input id=note value=old></label>\
    <button onclick=report(note.value)>Send</button><button onclick=report(confirm('Sure?'))>Ask</button>\
    <label>Word <input id=word type=password></label>\
    <button id=swap onclick=report('swapped')>Keep</button>\
    <p style=position:relative><button onclick=report('covered')>Under</button><b style=position:absolute;inset:0></b>\
    <p><a href=console.html>Next</a>";

#[test]
#[ignore = "live"]
fn the_real_tool_carries_out_gormes_kinds_and_leaves_nothing_behind() {
    let (chromium, site, home) = (Chromium::start(), Site::start(), tempfile::tempdir().unwrap());
    let path = clients::path_with(clients::installed("browser-harness", ""));
    let variables = [
        ("PATH", path.to_str().unwrap()),
        ("HOME", home.path().to_str().unwrap()),
        ("CHROME_REMOTE_DEBUGGING_URL", &chromium.url),
    ];
    let tabs = || chromium.tabs().iter().map(|tab| json!([tab["id"], tab["url"]])).collect::<Vec<_>>();
    let operators_tabs = tabs();
    let mut run = Run::with_env(&["--backend", "browser-harness"], &variables);
    let page = run.open(&site.page("form.html", FORM));
    assert_eq!(page.field("title"), "Form");
    let click = |name| json!({"kind": "click", "ref": page.reference(name)});

    let text = "é\"'); raise SystemExit #";
    run.ok(json!({"kind": "type", "ref": page.reference("Note"), "text": text}));
    run.ok(json!({"kind": "press", "key": "!"}));
    run.ok(click("Send"));
    assert_eq!(run.ok(click("Ask")).data()["dialog"]["message"], "Sure?");
    run.refused(click("Send"), "dialog_pending");
    run.refused(json!({"kind": "dialog", "dialog_action": "accept", "dialog_id": "d9"}), "no_dialog");
    run.ok(json!({"kind": "dialog", "dialog_action": "dismiss"}));
    run.ok(json!({"kind": "type", "ref": page.reference("Word"), "text": "otter-77"}));
    assert_eq!(run.evaluate("word.value"), "[redacted]");
    assert_eq!(run.evaluate("swap.textContent = 'Delete'"), "Delete");
    run.refused(click("Keep"), "ref_stale");
    run.refused(click("Under"), "target_occluded");
    run.refused(json!({"kind": "hover", "ref": page.reference("Send")}), "unsupported");
    run.refused(json!({"kind": "cdp", "method": "Target.getTargets"}), "unsupported");
    site.saw(&[&format!("{text}!"), "false"]);

    assert_eq!(run.ok(click("Next")).field("title"), "Console and images");
    run.refused(click("Send"), "ref_stale");
    assert_eq!(run.ok(json!({"kind": "get_images"})).evaluated()[0]["alt"], "Teal dot");
    assert!(run.ok(json!({"kind": "console"})).data()["errors"].to_string().contains("cart is missing"));
    assert!(fs::read(run.ok(json!({"kind": "vision"})).field("artifact")).unwrap().starts_with(b"\x89PNG"));
    run.ok(json!({"kind": "scroll"}));
    assert!(run.ok(json!({"kind": "cdp", "method": "Page.getFrameTree"})).payload()["frameTree"].is_object());
    assert_eq!(run.ok(json!({"kind": "back"})).field("title"), "Form");

    assert_eq!(run.finish().code(), 0);
    wait_until("only the operator's tab to be left, unchanged", || tabs() == operators_tabs);
}
