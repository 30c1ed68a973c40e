//! `workspace learn`: from an evidence log to a helper.

mod support;
mod workbench;

use support::*;
use workbench::{Workbench, entry};

fn learn(bench: &Workbench, flags: &[&str]) -> Ended {
    bench.cli(&[&["workspace", "learn", "order", "--workspace", "workspace", "--from", "evidence"], flags].concat())
}

fn failed(request: Value, data: Value) -> Value {
    entry(
        request,
        json!({"outcome": {"evidence": "go_browser_harness_action_invalid", "code": "ref_stale", "data": data}}),
    )
}

#[test]
fn refs_become_lasting_targets_and_typed_text_becomes_parameters() {
    let bench = Workbench::new();
    let city = json!({"targets": [{"role": "textbox", "name": "Home city"}], "within": ["batch"]});
    bench.write_log(&[
        entry(json!({"kind": "navigate", "url": "https://shop.example/"}), json!({})),
        entry(json!({"kind": "snapshot"}), json!({})),
        entry(json!({"kind": "type", "ref": "@e1", "text": "Oslo"}), city.clone()),
        entry(json!({"kind": "type", "ref": "@e1", "text": "[redacted]"}), city),
        entry(json!({"kind": "batch"}), json!({})),
        failed(json!({"kind": "click", "ref": "@e9"}), json!({})),
        entry(
            json!({"kind": "drag", "ref": "@e2", "to": {"ref": "@e3"}}),
            json!({"targets": [{"text": "A"}, {"css": "#b"}]}),
        ),
    ]);
    let ended = learn(&bench, &[]);
    assert!(ended.code() == 0 && ended.stderr.contains("step 4 was refused"), "{ended:?}");
    let source = bench.read("workspace/helpers/order.js");
    let body = r##"{
  browser.navigate({ url: "https://shop.example/" });
  browser.type({ target: {"role":"textbox","name":"Home city"}, text: args.home_city });
  browser.type({ target: {"role":"textbox","name":"Home city"}, text: args.home_city_2 });
  browser.drag({ target: {"text":"A"}, to: {"css":"#b"} });
}
"##;
    assert!(source.ends_with(body) && !source.contains("Oslo"), "{source}");
    assert!(learn(&bench, &[]).stderr.contains("--force"));
    assert_eq!(learn(&bench, &["--force", "--steps", "5"]).code(), 0);
    assert!(!bench.read("workspace/helpers/order.js").contains("navigate"));
}

#[test]
fn logged_text_stays_text_in_the_source() {
    let bench = Workbench::new();
    let hostile = "\"}); throw 1; /* ` ${1} ' \\ \n \u{2028} */ //";
    bench.helper("echo", "console.log(args);");
    bench.write_log(&[
        entry(json!({"kind": "helper", "name": "echo", "args": {hostile: hostile}}), json!({})),
        entry(json!({"kind": "type", "ref": "@e1", "text": "a"}), json!({"targets": [{"label": hostile}]})),
    ]);
    assert_eq!(learn(&bench, &["--description", hostile]).code(), 0);
    bench.run(&[]).attempt(json!({"kind": "helper", "name": "order", "args": {"throw_1_1": "b"}}));
    let log = bench.log();
    assert_eq!(log[2]["request"]["args"], json!({hostile: hostile}));
    assert_eq!(log[3]["request"]["target"], json!({"label": hostile}));
}

#[test]
fn a_stretch_that_cannot_be_repeated_is_refused_with_the_reason() {
    let back = || entry(json!({"kind": "back"}), json!({}));
    for (second, words) in [
        (failed(json!({"kind": "click", "ref": "@e1"}), json!({"may_have_acted": true})), "failed with"),
        (entry(json!({"kind": "click", "ref": "@e1"}), json!({})), "no lasting target"),
        (entry(json!({"kind": "tabs", "tab_action": "switch", "tab_id": "t2"}), json!({})), "does not last"),
        (entry(json!({"kind": "navigate", "url": "https://a.example/[redacted]"}), json!({})), "secret"),
        (
            entry(json!({"kind": "console", "expression": "1…"}), json!({"clipped": ["request.expression"]})),
            "too large",
        ),
        (entry(json!({"kind": "back(); evil"}), json!({})), "unknown kind"),
        (entry(json!({"kind": "back", "a: evil(), b": 1}), json!({})), "unknown field"),
        (entry(json!({"kind": "back"}), json!({"task": "other"})), "--task"),
    ] {
        let bench = Workbench::new();
        bench.write_log(&[back(), second]);
        let ended = learn(&bench, &[]);
        assert!(ended.code() == 1 && ended.stderr.contains(words), "{ended:?}");
        assert!(!bench.path("workspace/helpers/order.js").exists());
    }
}
