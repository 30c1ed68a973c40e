//! Helpers on a real browser.

mod support;
mod workbench;

use support::*;
use workbench::{Workbench, call, source};

#[test]
#[ignore = "live"]
fn the_primitives_act_on_the_page_and_are_in_the_evidence() {
    let (bench, chromium, site) = (Workbench::new(), Chromium::start(), Site::start());
    let page = site.page(
        "a.html",
        "<title>Form</title><form onsubmit='report(city.value); return false'><input name=city aria-label=City>\
         <input type=file aria-label=File onchange=report(files[0].name)><input type=password aria-label=Pin><button>Go",
    );
    bench.write("uploads/a.txt", "a");
    bench.helper(
        "all",
        "const city = browser.snapshot().interactive.find((element) => element.text === 'City');
         browser.click_at_xy(city.x, city.y);
         browser.type_text('Os');
         browser.type_text('lo');
         browser.press_key('Enter');
         browser.upload_file({label: 'File'}, 'a.txt');
         browser.click({target: {label: 'Pin'}});
         browser.type_text(args.pin);
         return {
           title: browser.page_info().title,
           js: [browser.js('1 + 1'), browser.js(async (text) => text, args.text)],
           cdp: browser.cdp('Runtime.evaluate', {expression: '3'}).result.value,
           png: browser.capture_screenshot().endsWith('.png'),
         };",
    );
    let mut run = bench.run_on(&chromium, &["--upload-dir", "uploads"]);
    run.open(&page);
    let text = "\"); report('ran'); (`${1}\\";
    let reply = run.ok(json!({"kind": "helper", "name": "all", "args": {"text": text, "pin": "open sesame"}}));
    assert_eq!(reply.data()["value"], json!({"title": "Form", "js": [2, text], "cdp": 3, "png": true}));
    assert_eq!(reply.element("City")["value"], "Oslo");
    site.saw(&["Oslo", "a.txt"]);
    assert!(
        bench.log().iter().any(|entry| entry["request"]["kind"] == "upload" && entry["within"] == json!(["helper"]))
    );
    assert!(!bench.read("evidence/evidence.jsonl").contains("sesame"));
}

#[test]
#[ignore = "live"]
fn an_error_says_whether_the_page_was_touched() {
    let (bench, chromium, site) = (Workbench::new(), Chromium::start(), Site::start());
    bench.helper("looks", "browser.snapshot();\nbrowser.click({ref: '@e99'});");
    bench.helper("clicks", "browser.click({target: {text: 'Go'}});\nthrow new Error('too late');");
    let mut run = bench.run_on(&chromium, &[]);
    run.open(&site.page("a.html", "<button onclick=report('go')>Go</button>"));
    let untouched = run.refused(call("looks"), "helper_failed");
    assert!(
        untouched.data().get("may_have_acted").is_none() && untouched.data()["cause"] == "ref_unknown",
        "{untouched}"
    );
    let touched = run.refused(call("clicks"), "helper_failed");
    assert!(touched.data()["may_have_acted"] == true && touched.data()["line"] == 3, "{touched}");
    site.saw(&["go"]);
}

#[test]
#[ignore = "live"]
fn navigate_names_the_sites_skills_and_they_outrank_general_helpers() {
    let (bench, chromium, site) = (Workbench::new(), Chromium::start(), Site::start());
    bench.helper("which", "return 'general';");
    bench.write("workspace/domain-skills/localhost/which.js", source("return 'site';"));
    bench.write("workspace/domain-skills/localhost/notes.md", "Notes");
    let mut run = bench.run_on(&chromium, &[]);
    assert!(run.open(&site.page("a.html", "A")).data().get("skills").is_none());
    assert_eq!(run.ok(call("which")).data()["value"], "general");
    let skills = json!({"helpers": ["localhost/which"], "notes": ["domain-skills/localhost/notes.md"]});
    assert_eq!(run.open(&format!("{}/a.html", site.cross)).data()["skills"], skills);
    assert_eq!(run.ok(call("which")).data()["value"], "site");
}

#[test]
#[ignore = "live"]
fn a_helpers_scripts_cannot_get_round_the_allowlist() {
    let (bench, chromium, allowed, other) = (Workbench::new(), Chromium::start(), Site::start(), Site::start());
    bench.helper(
        "escape",
        "const fetched = (url) => browser.js((url) => fetch(url, {mode: 'no-cors'}).then(() => true, () => false), url);
         const reached = [fetched(args.allowed), fetched(args.other)];
         for (const attempt of [
           () => browser.cdp('Network.loadNetworkResource', {url: args.other, options: {disableCache: true, includeCredentials: false}}),
           () => browser.cdp('Target.createTarget', {url: args.other}),
           () => browser.js((url) => void open(url), args.other),
           () => browser.js((url) => void location.assign(url), args.other),
           () => browser.navigate({url: `${args.allowed}/redirect?to=${args.other}`}),
         ]) try { attempt(); } catch {}
         return reached;",
    );
    let mut run = bench.run_on(&chromium, &["--allow-origin", &allowed.origin]);
    run.open(&allowed.page("a.html", "A"));
    let reply =
        run.ok(json!({"kind": "helper", "name": "escape", "args": {"allowed": allowed.origin, "other": other.origin}}));
    assert_eq!(reply.data()["value"], json!([true, false]));
    assert!(!allowed.visits_to("/redirect").is_empty() && other.visits().is_empty(), "{:?}", other.visits());
}

#[test]
#[ignore = "live"]
fn a_learned_helper_repeats_a_session_with_new_text_on_a_changed_page() {
    let (bench, chromium, site) = (Workbench::new(), Chromium::start(), Site::start());
    let (city, send) = ("<label>City <input id=city></label>", "<button onclick=report(city.value)>Send</button>");
    let mut run = bench.run_on(&chromium, &[]);
    let page = run.open(&site.page("a.html", &format!("{city}{send}")));
    run.ok(json!({"kind": "type", "ref": page.reference("City"), "text": "Oslo"}));
    run.ok(json!({"kind": "click", "ref": page.reference("Send")}));
    run.finish();
    let learned = bench.cli(&["workspace", "learn", "send", "--workspace", "workspace", "--from", "evidence"]);
    assert_eq!(learned.code(), 0, "{learned:?}");

    site.page("a.html", &format!("<button onclick=report('wrong')>Help</button>{send}<input aria-label=Zip>{city}"));
    bench.run_on(&chromium, &[]).ok(json!({"kind": "helper", "name": "send", "args": {"city": "Lima"}}));
    site.saw(&["Oslo", "Lima"]);
}

#[cfg(unix)]
#[test]
#[ignore = "live"]
fn a_general_helper_runs_beside_a_linked_site_folder_and_reports_text_that_was_not_taken() {
    let (chromium, site, folder) = (Chromium::start(), Site::start(), tempfile::tempdir().unwrap());
    let source = "export const description = 'Adds'; export default browser => { browser.type_text('d') }";
    std::fs::create_dir(folder.path().join("helpers")).unwrap();
    std::fs::write(folder.path().join("helpers/add.js"), source).unwrap();
    std::os::unix::fs::symlink("helpers/none", folder.path().join("domain-skills")).unwrap();
    let mut run = Run::on(&chromium, &["--workspace", folder.path().to_str().unwrap()]);
    run.open(&site.page("a.html", "<input aria-label=Code maxlength=3 value=abc>"));
    run.ok(json!({"kind": "click", "target": {"label": "Code"}}));
    assert_eq!(
        run.refused(json!({"kind": "helper", "name": "add"}), "helper_failed").data()["cause"],
        "value_rejected"
    );
}
