//! Helpers, as far as they can be seen without a browser.

mod support;
mod workbench;

use support::*;
use workbench::{Workbench, call, sha256, source};

#[test]
fn a_helper_returns_its_value_and_logs_and_its_hash_is_in_the_evidence() {
    let bench = Workbench::new();
    bench.helper("add", "console.log('adding', args); return {sum: args.a + await args.b, half: '😀'.slice(0, 1)};");
    let reply = bench.run(&[]).ok(json!({"kind": "helper", "name": "add", "args": {"a": 1, "b": 2}}));
    assert_eq!(reply.data()["value"], json!({"sum": 3, "half": "\u{fffd}"}));
    assert_eq!(reply.data()["logs"], json!([r#"adding {"a":1,"b":2}"#]));
    let helper = json!({"name": "add", "sha256": sha256(bench.read("workspace/helpers/add.js"))});
    assert_eq!(reply.data()["helper"], helper);
    assert_eq!(bench.log()[0]["outcome"]["data"]["helper"], helper);
}

#[test]
fn every_kind_and_primitive_is_offered_and_declared() {
    let bench = Workbench::new();
    bench.helper("keys", "return Object.keys(browser);");
    let mut run = bench.run(&[]);
    let offered: Vec<String> = serde_json::from_value(run.ok(call("keys")).data()["value"].clone()).unwrap();
    let types = run.ok(json!({"kind": "workspace", "workspace_action": "read", "path": "gormes-browser.d.ts"}));
    let types = types.data()["content"].as_str().unwrap();
    for name in &offered {
        assert!(["(", ": "].iter().any(|mark| types.contains(&format!("\n  {name}{mark}"))), "{name} has no type");
    }
    let schema: Value =
        serde_json::from_slice(&std::fs::read(repository("contract/request.schema.json")).unwrap()).unwrap();
    let kinds = schema["$defs"]["action"]["properties"]["kind"]["enum"]
        .as_array()
        .unwrap()
        .iter()
        .map(|kind| kind.as_str().unwrap());
    for name in
        kinds.chain("click_at_xy type_text press_key upload_file js cdp capture_screenshot page_info".split(' '))
    {
        assert!(offered.iter().any(|offer| offer == name), "{name} is not offered");
    }
}

#[test]
fn bad_arguments_fail_before_the_page_is_touched_and_are_not_echoed() {
    let bench = Workbench::new();
    let schema = "{type: 'object', properties: {pin: {type: 'integer'}}, required: ['pin']}";
    bench
        .write("workspace/helpers/pay.js", source("browser.navigate({url: 'about:blank'});").replacen("{}", schema, 1));
    let mut run = bench.run(&[]);
    let reply = run.refused(json!({"kind": "helper", "name": "pay", "args": {"pin": "hunter2"}}), "invalid_request");
    assert!(reply.message().contains("args/pin") && !reply.message().contains("hunter2"), "{reply}");
    assert!(reply.data().get("may_have_acted").is_none());
    assert!(run.refused(call("pay"), "invalid_request").message().contains("\"pin\" is a required"));
    assert!(bench.endpoint.visits().is_empty());
}

#[test]
fn a_schema_cannot_refer_to_the_network_or_to_a_file() {
    let (bench, site) = (Workbench::new(), Site::start());
    bench.write("schema.json", "{}");
    let mut run = bench.run(&[]);
    for url in [site.file("schema.json", "{}"), url::Url::from_file_path(bench.path("schema.json")).unwrap().into()] {
        bench.write("workspace/helpers/a.js", source("").replacen("{}", &json!({"$ref": url}).to_string(), 1));
        assert!(run.refused(call("a"), "helper_failed").message().contains("self-contained"));
    }
    assert!(site.visits().is_empty());
}

#[test]
fn an_error_gives_the_file_and_line_however_the_file_was_saved() {
    let bench = Workbench::new();
    let mut run = bench.run(&[]);
    for (body, words) in [
        ("\nthrow new Error('no such size');", "no such size"),
        ("await 1;\nargs.missing.field;", "TypeError"),
        ("\nlet = = 1;", "SyntaxError"),
        ("\nbrowser.click({});", "click requires ref"),
        ("[1].forEach(async () => { await 1;\nbrowser.click({}); });", "click requires ref"),
        ("\nbrowser.navigate('about:blank');", "takes one object"),
    ] {
        for text in [source(body), format!("\u{feff}{}", source(body).replace('\n', "\r\n"))] {
            bench.write("workspace/helpers/a.js", &text);
            let reply = run.refused(call("a"), "helper_failed");
            assert!(reply.message().starts_with("helpers/a.js:3: ") && reply.message().contains(words), "{reply}");
            assert_eq!((&reply.data()["file"], &reply.data()["line"]), (&json!("helpers/a.js"), &json!(3)));
            assert_eq!(reply.data()["helper"]["sha256"], sha256(text));
        }
    }
}

#[test]
fn a_file_that_is_no_helper_says_what_it_lacks() {
    let bench = Workbench::new();
    let mut run = bench.run(&[]);
    for (text, words) in [
        (&b""[..], "export default function"),
        (b"export default () => 1;", "export const description"),
        (b"export const description = 'a', parameters = 3; export default () => 1;", "JSON Schema object"),
        (b"\xff\xfee\0", "save it as UTF-8"),
    ] {
        bench.write("workspace/helpers/a.js", text);
        let reply = run.attempt(call("a"));
        assert!(!reply.is_ok() && reply.message().contains(words), "{reply}");
    }
    assert!(run.refused(call("absent"), "invalid_request").message().contains("no helper"));
}

#[test]
fn an_edit_takes_effect_on_the_next_call_and_no_state_is_left_over() {
    let bench = Workbench::new();
    let mut run = bench.run(&[]);
    for value in [1, 2] {
        bench.helper("a", &format!("globalThis.calls = (globalThis.calls ?? 0) + 1; return [{value}, calls];"));
        assert_eq!(run.ok(call("a")).data()["value"], json!([value, 1]));
    }
}

#[test]
fn a_broken_file_breaks_only_itself() {
    let bench = Workbench::new();
    bench.helper("good", "return 1;");
    bench.write("workspace/helpers/endless.js", "for (;;) {}");
    bench.write("workspace/helpers/garbled.js", "export {{{");
    let mut run = bench.run(&[]);
    let listing = run.ok(json!({"kind": "workspace", "workspace_action": "list"}));
    let rows = listing.data()["helpers"].as_array().unwrap();
    let broken: Vec<_> = rows.iter().map(|row| (row["name"].as_str().unwrap(), row.get("error").is_some())).collect();
    assert_eq!(broken, [("endless", true), ("garbled", true), ("good", false)]);
    assert_eq!(run.ok(call("good")).data()["value"], 1);
    assert_eq!(bench.cli(&["workspace", "list", "--workspace", "workspace"]).code(), 1);
}

#[test]
fn a_helper_can_catch_a_failed_action_and_call_another_helper() {
    let bench = Workbench::new();
    bench.helper("inner", "try { await (async () => browser.click({}))(); } catch (error) { return error.code; }");
    bench.helper("outer", "return browser.helper({name: 'inner'}).data.value;");
    assert_eq!(bench.run(&[]).ok(call("outer")).data()["value"], "invalid_request");
}

#[test]
fn a_lost_browser_ends_a_helper_that_would_retry() {
    let bench = Workbench::new();
    bench.helper("stubborn", "for (;;) try { browser.navigate({url: 'about:blank'}); } catch {}");
    let reply = bench.run(&[]).refused(call("stubborn"), "backend_unavailable");
    assert_eq!(reply.data()["line"], 2);
    assert_eq!(bench.log().iter().filter(|entry| entry["request"]["kind"] == "navigate").count(), 1);
}
