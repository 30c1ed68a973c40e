//! Reaching a real Chromium: through proxies, by a service's name, and with `--launch`.
#![cfg(target_os = "linux")]

mod rig;
mod support;

use std::{fs, path::Path};

use rig::*;
use rustix::process::Signal;
use support::*;

#[test]
#[ignore = "live"]
fn a_browser_behind_a_proxy_is_driven_through_it_and_its_token_stays_secret() {
    let (chromium, site) = (Chromium::start(), Site::start());
    // Chromium then advertises a port on which nothing listens.
    let gate = Gate { prefix: "/browsers/1", pass: "token=t0ken-9f8e7d6c", host: Some("127.0.0.1:1") };
    let proxy = Proxy::to(chromium.port, gate);
    let mut run = Run::start(&["--cdp-url", &format!("{}/browsers/1?token=t0ken-9f8e7d6c", proxy.url)]);

    let page = run.open(&site.page("a.html", &format!("browsers {} t0ken-9f8e7d6c", proxy.port)));
    assert_eq!(page.text(), format!("browsers {} [redacted]", proxy.port));
    assert!(proxy.messages() > 0);
}

#[test]
#[ignore = "live"]
fn a_browser_is_reached_by_a_service_name_that_it_refuses_as_host() {
    let chromium = Chromium::start();
    let by_socket = chromium.websocket_url.replace("127.0.0.1", "chromium");
    for url in [format!("http://chromium:{}", chromium.port), by_socket] {
        let setup = "echo 127.0.0.1 chromium > hosts && mount --bind hosts /etc/hosts";
        let calls = Calls::to(&url);
        let status = output(with_private_mounts(&calls, setup).arg("status"));
        assert!(status.stdout.starts_with("Chrome/"), "{status:?}");
    }
}

#[test]
#[ignore = "live"]
fn connect_finds_the_browser_and_disconnect_leaves_only_its_own_tabs() {
    let (chromium, site, calls) = (Chromium::start(), Site::start(), Calls::to(""));
    assert!(calls.says(&["connect", &chromium.url]).starts_with("Connected to Chrome/"));
    assert!(calls.says(&["navigate", &site.page("a.html", "Hello")]).contains("Hello"));
    assert_eq!(chromium.tabs().len(), 2);
    calls.says(&["disconnect"]);
    wait_until("our tab to close", || chromium.tabs().len() == 1);
}

/// With the folder that its profiles go in.
fn launching() -> (Run, tempfile::TempDir) {
    let temporary = tempfile::tempdir().unwrap();
    (Run::with_env(&["--launch"], &[("TMPDIR", temporary.path().to_str().unwrap())]), temporary)
}

fn browser_processes(temporary: &Path) -> Vec<(u32, String)> {
    processes_naming(&format!("--user-data-dir={}", temporary.display()))
}

#[track_caller]
fn wait_until_nothing_is_left(temporary: &Path) {
    wait_until("the browser to end", || browser_processes(temporary).is_empty());
    wait_until("the profile to go", || fs::read_dir(temporary).unwrap().count() == 0);
}

#[test]
#[ignore = "live"]
fn a_launched_browser_starts_when_needed_and_again_after_it_dies() {
    let (site, (mut run, temporary)) = (Site::start(), launching());
    run.ok(json!({"kind": "finish_test", "status": "passed"}));
    assert_eq!(browser_processes(temporary.path()), []);

    let url = site.page("a.html", "Hello");
    run.open(&url);
    let (browser, _) =
        browser_processes(temporary.path()).into_iter().find(|(_, args)| !args.contains("--type=")).unwrap();
    signal(browser, Signal::KILL);
    assert!(!run.attempt(json!({"kind": "snapshot"})).is_ok());
    assert_eq!(run.open(&url).text(), "Hello");

    assert_eq!(run.finish().code(), 0);
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
    wait_until_nothing_is_left(temporary.path());
}

#[test]
#[ignore = "live"]
fn a_launched_browser_and_its_profile_do_not_outlive_a_kill() {
    let (site, (mut run, temporary)) = (Site::start(), launching());
    run.open(&site.page("a.html", "Hello"));
    assert_ne!(browser_processes(temporary.path()), []);
    run.kill();
    wait_until_nothing_is_left(temporary.path());
}

#[test]
#[ignore = "live"]
fn doctor_tries_the_launch() {
    assert!(Calls::to("").says(&["--doctor", "--launch"]).contains("[ok  ] browser   Chrome/"));
}
