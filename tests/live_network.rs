//! Request details, routes and `--har`. The site's own log shows whether a request left.
#![cfg(unix)]

mod browsers;
mod support;

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use browsers::{Browser, on_every_browser};
use support::*;

on_every_browser!(
    a_slow_write_is_told_again_once_it_is_answered,
    a_request_is_shown_in_detail_without_its_secrets,
    a_route_stands_in_for_the_server_until_it_is_cleared,
    a_route_never_outranks_policy,
    the_har_file_is_whole_private_and_without_secrets,
);

const SECRETS: [&str; 3] = ["cookie-of-the-session", "token-of-the-api", "correct horse"];
const SIGN_IN: &str = "<input type=password aria-label=Password id=pw><button onclick=\"\
    document.cookie = 'sid=cookie-of' + '-the-session'; \
    fetch('/answer.txt', {method: 'POST', headers: {Authorization: 'Bearer token-of' + '-the-api', 'X-Shop': 'tea'}, \
    body: 'item=lamp&p=' + pw.value}).then(answer => answer.text())\">Sign in</button>";

fn sign_in(run: &mut Run, site: &Site) {
    site.file("answer.txt", &format!("Hello, {}", SECRETS[0]));
    run.open(&site.page("in.html", SIGN_IN));
    run.ok(json!({"kind": "type", "target": {"label": "Password"}, "text": SECRETS[2]}));
    run.ok(click("Sign in"));
}

fn details(run: &mut Run, path: &str) -> Value {
    let listed = run.ok(json!({"kind": "requests"}));
    let row =
        listed.data()["requests"].as_array().unwrap().iter().rfind(|row| row["url"].as_str().unwrap().ends_with(path));
    run.ok(json!({"kind": "requests", "request_id": row.unwrap()["request_id"]})).data()["request"].clone()
}

/// The status and body that the page gets, or `failed`.
fn fetched(run: &mut Run, url: &str) -> Value {
    run.evaluate(&format!("fetch('{url}').then(async got => `${{got.status}} ${{await got.text()}}`, () => 'failed')"))
}

fn a_slow_write_is_told_again_once_it_is_answered(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    run.open(&site.page("a.html", "<button onclick=\"fetch('/hang?status=503', {method: 'POST'})\">Save</button>"));
    let url = site.url("hang?status=503");
    assert_eq!(
        run.ok(click("Save")).data()["writes"],
        json!([{"method": "POST", "url": url, "error": "no answer yet"}])
    );
    let mut told = || Some(run.ok(json!({"kind": "snapshot"})).data()["writes"].clone()).filter(|it| !it.is_null());
    assert_eq!(told(), None);
    site.release();
    assert_eq!(
        wait_for("the answer", &mut told),
        json!([{"method": "POST", "url": url, "status": 503, "earlier": true}])
    );
    assert_eq!(told(), None);
}

fn a_request_is_shown_in_detail_without_its_secrets(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    sign_in(&mut run, &site);
    let request = details(&mut run, "answer.txt");
    assert_eq!([&request["request_body"], &request["response_body"]], ["item=lamp&p=[redacted]", "Hello, [redacted]"]);
    let sent = ["cookie", "authorization", "x-shop"].map(|name| &request["request_headers"][name]);
    assert_eq!(sent, ["[redacted]", "[redacted]", "tea"]);
    assert_eq!(request["response_headers"]["content-type"], "text/plain; charset=utf-8");

    site.file("long.txt", &"é".repeat(50_000));
    run.evaluate("fetch('long.txt').then(got => got.text()).then(text => text.length)");
    let long = details(&mut run, "long.txt");
    assert_eq!(long["response_body"], "é".repeat(16_000));
    assert_eq!(long["notes"], json!(["response_body is the start of 100000 bytes"]));

    run.open(
        &site.page(
            "form.html",
            "<form method=post action=/redirect?to=/echo><input name=a value=1><button>Send</button>",
        ),
    );
    run.ok(click("Send"));
    browser.case("the body of a form that was redirected", || {
        assert_eq!(details(&mut run, "?to=/echo")["request_body"], "a=1")
    });
    run.refused(json!({"kind": "requests", "request_id": "r9999"}), "invalid_request");
}

fn a_route_stands_in_for_the_server_until_it_is_cleared(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    run.ok(json!({"kind": "route", "pattern": "*/api?*", "respond": {"status": 201, "body": {"stock": 4}}}));
    let save = "<button onclick=\"fetch('{{ORIGIN}}/api?a', {method: 'PUT', headers: {'X-A': 'b'}})\
        .then(got => got.json()).then(got => document.body.append('Stock ' + got.stock))\">Save</button>";
    site.page("frame.html", save);
    let page = site.page(
        "a.html",
        "<iframe src='{{CROSS}}/frame.html'></iframe><a href=/api?b>Away</a> <a href=/api?c target=_blank>Pop</a>",
    );
    run.open(&page);
    assert_eq!(fetched(&mut run, "/api?a"), r#"201 {"stock":4}"#);
    browser.case("a route answers the preflight of another origin's frame", || {
        let saved = run.ok(click("Save"));
        assert!(saved.text().contains("Stock 4"), "{saved}");
        assert_eq!(
            saved.data()["writes"],
            json!([{"method": "PUT", "url": site.url("api?a"), "status": 201, "routed": true}])
        );
    });
    assert_eq!(fetched(&mut run, "/echo?text=real"), "200 real");

    run.ok(json!({"kind": "navigate", "url": page, "task_id": "other"}));
    let other = run.ok(
        json!({"kind": "console", "expression": "fetch('/api?other').then(got => got.status)", "task_id": "other"}),
    );
    assert_eq!(other.evaluated(), 404);

    let blocked = run.ok(json!({"kind": "route", "pattern": "*/api?*", "block": true}));
    assert_eq!(blocked.data()["routes"], json!([{"pattern": "*/api?*", "block": true}]));
    let put = json!({"kind": "console", "expression": "fetch('/api?a', {method: 'PUT'}).catch(() => 0)"});
    assert_eq!(run.ok(put).data()["writes"][0]["error"], "a route blocked it");
    let stayed = run.ok(click("Away"));
    assert!(stayed.field("url") == page && stayed.message().contains("a route blocked"), "{stayed}");
    assert!(
        run.refused(json!({"kind": "navigate", "url": site.url("api?d")}), "navigation_failed")
            .message()
            .contains("route")
    );
    assert_eq!(site.visits_to("/api").iter().filter(|visit| visit.method != "OPTIONS").count(), 1);

    run.ok(json!({"kind": "route", "pattern": "/api?c", "respond": {"body": "<p>Made up"}}));
    browser.case("a route answers a popup's first request", || assert_eq!(run.ok(click("Pop")).text(), "Made up"));
    assert_eq!(fetched(&mut run, "/api?e"), "failed");
    assert_eq!(run.ok(json!({"kind": "route", "clear": true})).data()["routes"], json!([]));
    assert!(fetched(&mut run, "/api?f").as_str().unwrap().starts_with("404"));
}

fn a_route_never_outranks_policy(browser: &Browser) {
    let site = Site::start();
    let mut run = browser.run(&["--allow-origin", &site.origin]);
    run.open(&site.page("a.html", "Shop"));
    let away = format!("{}/echo", site.cross);
    run.ok(json!({"kind": "route", "pattern": "*/echo", "respond": {"body": "made up"}}));
    run.ok(json!({"kind": "route", "pattern": "*/on", "respond": {"status": 302, "headers": {"Location": away}}}));
    assert_eq!(
        [&site.url("echo"), &away, &site.url("on")].map(|url| fetched(&mut run, url)),
        ["200 made up", "failed", "failed"]
    );
    run.ok(json!({"kind": "route", "clear": true}));
    assert_eq!(
        run.ok(json!({"kind": "console", "expression": format!("location = '{away}'")})).data()["blocked"],
        json!([away])
    );
    assert!(site.visits_to("/echo").is_empty());
}

fn entries(file: &Path) -> Vec<Value> {
    let har: Value = fs::read_to_string(file).unwrap().parse().unwrap_or_default();
    har["log"]["entries"].as_array().cloned().unwrap_or_default()
}

fn the_har_file_is_whole_private_and_without_secrets(browser: &Browser) {
    let (site, folder) = (Site::start(), tempfile::tempdir().unwrap());
    let file = folder.path().join("run.har");
    let mut run = browser.run(&["--har", file.to_str().unwrap()]);
    sign_in(&mut run, &site);
    // While the process runs, which is also what one that is killed leaves.
    let post = wait_for("the entry", || entries(&file).into_iter().find(|entry| entry["request"]["method"] == "POST"));
    assert_eq!(post["request"]["postData"]["text"], "item=lamp&p=[redacted]");
    assert_eq!(
        [&post["response"]["status"], &post["response"]["content"]["text"]],
        [&json!(200), &json!("Hello, [redacted]")]
    );
    assert!(post["startedDateTime"].as_str().unwrap().parse::<jiff::Timestamp>().is_ok(), "{post}");

    run.evaluate("fetch('/redirect?to=/hang'), 0");
    wait_for("the second hop", || site.visits_to("/hang").pop());
    run.ok(json!({"kind": "snapshot"}));
    run.finish();
    let status = |path| {
        entries(&file).iter().find(|entry| entry["request"]["url"] == site.url(path)).unwrap()["response"]["status"]
            .clone()
    };
    assert_eq!(status("in.html"), 200);
    browser.case("a redirect to a server that has not answered is archived", || {
        assert_eq!(["redirect?to=/hang", "hang"].map(status), [302, 0]);
    });
    let text = fs::read_to_string(&file).unwrap();
    assert!(
        text.starts_with(r#"{"log":{"version":"1.2""#) && SECRETS.iter().all(|secret| !text.contains(secret)),
        "{text}"
    );
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
#[ignore = "live"]
fn details_and_routes_replay_without_the_har_file_and_leave_no_secret_in_the_transcript() {
    let (site, chromium, folder) = (Site::start(), Chromium::start(), tempfile::tempdir().unwrap());
    let [transcript, har] = ["run.jsonl", "run.har"].map(|name| folder.path().join(name).display().to_string());
    let script = |mut run: Run| {
        sign_in(&mut run, &site);
        let request = details(&mut run, "answer.txt");
        run.ok(json!({"kind": "route", "pattern": "*/answer.txt", "respond": {"status": 503}}));
        run.ok(json!({"kind": "emulate", "device": "pixel 7", "geolocation": {"latitude": 1, "longitude": 2}}));
        let writes = run.ok(click("Sign in")).data()["writes"].clone();
        run.finish();
        (request, writes)
    };
    let recorded = script(Run::on(&chromium, &["--record", &transcript, "--har", &har]));
    assert_eq!(script(Run::start(&["--replay", &transcript])), recorded);
    let text = fs::read_to_string(&transcript).unwrap();
    assert!(SECRETS.iter().all(|secret| !text.contains(secret)));
}

#[test]
#[ignore = "live"]
fn a_har_file_replaces_no_other_file() {
    let (site, chromium, folder) = (Site::start(), Chromium::start(), tempfile::tempdir().unwrap());
    let file = folder.path().join("notes.txt");
    fs::write(&file, "Mine").unwrap();
    let mut run = Run::on(&chromium, &["--har", file.to_str().unwrap()]);
    run.refused(json!({"kind": "navigate", "url": site.url("echo")}), "backend_unavailable");
    assert!(fs::read_to_string(file).unwrap() == "Mine" && site.visits().is_empty());
}

#[test]
#[ignore = "live"]
fn a_refused_write_reaches_people_helpers_hermes_and_the_report() {
    let (site, chromium, folder) = (Site::start(), Chromium::start(), tempfile::tempdir().unwrap());
    let page = site.page("a.html", "<button onclick=\"fetch('/echo?status=500', {method: 'POST'})\">Save</button>");
    let (root, line) = (folder.path(), format!("writes: POST {} -> 500", site.url("echo?status=500")));
    fs::create_dir_all(root.join("work/helpers")).unwrap();
    let helper = "export const description = 'Saves';
        export default function (browser) { browser.click({target: {text: 'Save'}}); }";
    fs::write(root.join("work/helpers/save.js"), helper).unwrap();
    let call = |words: &[&str], input: &str| {
        let mut command = command(&root.join("home"));
        command.current_dir(root).args(["--cdp-url", &chromium.url, "--evidence", "log", "--workspace", "work"]);
        let ended = output_with_input(command.args(words), input.as_bytes());
        assert_eq!(ended.code(), 0, "{ended:?}");
        ended.stdout
    };
    call(&["emulate", "iPhone SE", "--geolocation", "-33.9,151.2", "--offline=false"], "");
    call(&["navigate", &page], "");
    let told = [call(&["click", "Save"], ""), call(&["helper", "save"], "")];
    call(&["route", "/echo*", "--respond", r#"{"status": 201}"#], "");
    let (routed, detailed) = (call(&["click", "Save"], ""), call(&["requests", "r1"], ""));
    call(&["stop"], "");
    assert!(told.iter().all(|printed| printed.contains(&line)), "{told:?}");
    assert!(routed.contains("201 (from a route") && detailed.contains("iPhone"), "{routed}{detailed}");
    call(&["report", "log"], "");
    assert!(fs::read_to_string(root.join("log/report.html")).unwrap().contains(&line.replace('>', "&gt;")));

    let calls = [
        json!({"tool": "browser_navigate", "args": {"url": page}}),
        json!({"tool": "browser_click", "args": {"ref": "e1"}}),
    ];
    let clicked: Value =
        call(&["hermes"], &format!("{}\n{}\n", calls[0], calls[1])).lines().last().unwrap().parse().unwrap();
    assert_eq!(clicked["reply"]["writes"][0]["status"], 500);
}

#[test]
#[ignore = "live"]
fn the_restricted_profile_lists_requests_but_gives_no_details_and_no_routes() {
    let (site, chromium) = (Site::start(), Chromium::start());
    let mut run = Run::on(&chromium, &["--profile", "restricted"]);
    run.open(&site.page("a.html", "Shop"));
    assert_eq!(run.ok(json!({"kind": "requests"})).data()["requests"][0]["request_id"], "r1");
    run.refused(json!({"kind": "requests", "request_id": "r1"}), "policy_denied");
    run.refused(json!({"kind": "route", "pattern": "*", "block": true}), "policy_denied");
}
