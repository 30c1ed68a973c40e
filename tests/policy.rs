//! The guards that refuse a request before any browser is reached. The endpoint here hangs up on whoever connects,
//! so a request that gets past a guard is `backend_unavailable`, and a removed guard fails its test.

mod support;

use std::{fs, net::TcpListener, thread};

use support::*;

fn start(flags: &[&str]) -> Run {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || listener.incoming().for_each(drop));
    Run::start(&[&["--cdp-url", &url], flags].concat())
}

/// Each request is denied under `closed`, alone and in a batch, and gets past policy under `open`.
#[track_caller]
fn check(closed: &[&str], open: Option<&[&str]>, requests: &[Value]) {
    let (mut closed, mut open) = (start(closed), open.map(start));
    for request in requests {
        closed.refused(request.clone(), "policy_denied");
        closed.refused(json!({"kind": "batch", "actions": [{"kind": "snapshot"}, request]}), "policy_denied");
        if let Some(open) = &mut open {
            assert_ne!(open.attempt(request.clone()).code(), "policy_denied", "{request}");
        }
    }
}

fn navigate(url: &str) -> Value {
    json!({"kind": "navigate", "url": url})
}

fn cdp(method: &str, params: Value) -> Value {
    json!({"kind": "cdp", "method": method, "params": params})
}

#[test]
fn the_restricted_profile_denies_scripts_raw_commands_helpers_and_state() {
    let requests = [
        json!({"kind": "console", "expression": "1"}),
        navigate("javascript:1"),
        cdp("Page.reload", json!({})),
        json!({"kind": "helper", "name": "any"}),
        json!({"kind": "press", "key": "Control+v"}),
        json!({"kind": "save_state"}),
        json!({"kind": "load_state"}),
    ];
    check(&["--profile=restricted", "--allow-scheme=javascript"], Some(&["--allow-scheme=javascript"]), &requests);
}

#[test]
fn local_schemes_are_denied_unless_the_host_allows_them() {
    let urls = ["file:///tmp/a.html", " FILE:///tmp/a.html", "chrome://version", "javascript:1", "data:text/html,a"];
    let requests: Vec<_> =
        urls.into_iter().flat_map(|url| [navigate(url), cdp("Page.navigate", json!({"url": url}))]).collect();
    check(&[], Some(&["--allow-scheme=file,chrome,javascript,data"]), &requests);
    check(&[], None, &[navigate("view-source:file:///tmp/a.html")]);
}

#[test]
fn another_origin_is_denied_and_so_are_the_commands_that_would_lift_the_allowlist() {
    let requests = [
        navigate("https://b.example.test/"),
        navigate("https://a.example.test@b.example.test/"),
        navigate("http://a.example.test/"),
        cdp("Page.navigate", json!({"url": "https://b.example.test/"})),
        cdp("Fetch.disable", json!({})),
        cdp("Target.createBrowserContext", json!({})),
    ];
    check(&["--allow-origin=https://a.example.test"], Some(&[]), &requests);
}

#[test]
fn raw_commands_cannot_read_files_or_close_the_browser() {
    let requests = [
        cdp("Browser.close", json!({})),
        cdp("Browser.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": "."})),
        cdp("DOM.setFileInputFiles", json!({"files": ["a"]})),
        cdp("Input.dispatchDragEvent", json!({"data": {"files": ["a"]}})),
        cdp("Target.setAutoAttach", json!({})),
    ];
    check(&[], None, &requests);
}

#[test]
fn only_files_in_the_upload_folders_are_offered_to_a_page() {
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join("inner");
    fs::create_dir(&inner).unwrap();
    fs::write(folder.path().join("outside.txt"), "private").unwrap();
    let upload = |file| json!({"kind": "upload", "ref": "@e1", "files": [file]});
    let requests = [upload(folder.path().join("outside.txt")), upload(inner.join("../outside.txt"))];
    let open = ["--upload-dir", folder.path().to_str().unwrap()];
    check(&[], Some(&open), &requests);
    check(&["--upload-dir", inner.to_str().unwrap()], Some(&open), &requests);
}
