//! What lasts, and what is mended, when a daemon or a launched browser ends without `stop`.
#![cfg(unix)]

mod rig;
mod support;

use std::{fs, path::Path};

use rig::*;
use rustix::process::Signal;
use support::*;

#[test]
#[ignore = "live"]
fn a_daemons_successor_goes_on_counting_refs() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let calls = Calls::to(&chromium.url);
    let open =
        json!({"kind": "navigate", "url": site.page("a.html", "<button onclick=report('deleted')>Delete</button>")});
    let next_ref = |flags: &[&str]| one_shot(calls.command().args(flags), open.clone()).ok().reference("Delete");
    assert_eq!(next_ref(&["--daemon-idle-ms", "100"]), "@e1");
    wait_until("the daemon to idle out", || calls.info("default").is_none());
    assert_eq!(next_ref(&[]), "@e2");
    let killed = calls.daemon();
    signal(killed, Signal::KILL);
    wait_for_exit(killed);
    assert_eq!(next_ref(&[]), "@e3");
    calls.attempt(json!({"kind": "click", "ref": "@e1"})).refused("ref_stale");
    site.saw(&[]);

    assert_eq!(next_ref(&["--record", "t.jsonl"]), "@e4");
    calls.says(&["stop"]);
    assert_eq!(
        Run::start(&["--replay", calls.scratch.path().join("t.jsonl").to_str().unwrap()])
            .ok(open.clone())
            .reference("Delete"),
        "@e4"
    );
    assert_eq!(next_ref(&[]), "@e1");
}

/// A `run` that has launched its browser, whose profile is in `folder`.
fn launch(folder: &Path, browser: &str) -> Run {
    let mut run =
        Run::with_env(&["--launch"], &[("GORMES_BROWSER_BROWSER", browser), ("TMPDIR", folder.to_str().unwrap())]);
    run.ok(json!({"kind": "navigate", "url": "about:blank", "timeout_ms": 50_000}));
    run
}

fn children(parent: u32) -> Vec<u32> {
    let listed = output(std::process::Command::new("pgrep").args(["-P", &parent.to_string()]));
    listed.stdout.lines().map(|pid| pid.parse().unwrap()).collect()
}

fn a_frozen_browser_is_replaced(browser: &str) {
    let folder = tempfile::tempdir().unwrap();
    let mut run = launch(folder.path(), browser);
    let is_browser = |pid: &u32| process_field(*pid, "args").contains("--remote-debugging-p");
    let frozen = children(run.pid()).into_iter().find(is_browser).unwrap();
    signal(frozen, Signal::STOP);
    run.refused(json!({"kind": "snapshot", "timeout_ms": 500}), "timeout");
    let navigate = json!({"kind": "navigate", "url": "about:blank", "timeout_ms": 4000});
    wait_until("a new browser", || run.attempt(navigate.clone()).is_ok());
    wait_for_exit(frozen);
}

#[test]
#[ignore = "live"]
fn a_launched_chromium_that_freezes_is_replaced() {
    a_frozen_browser_is_replaced("chromium");
}

#[test]
#[ignore = "live"]
fn a_launched_firefox_that_freezes_is_replaced() {
    a_frozen_browser_is_replaced("firefox");
}

#[test]
#[ignore = "live"]
fn the_next_launch_sweeps_a_profile_that_a_killed_process_left_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let profiles = || fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>();
    let mut killed = launch(folder.path(), "chromium");
    let left = profiles();
    // As when a container is killed: the watchdog goes with the rest.
    for child in children(killed.pid()) {
        let group = rustix::process::Pid::from_raw(child as i32).unwrap();
        rustix::process::kill_process_group(group, Signal::KILL).unwrap();
        wait_for_exit(child);
    }
    killed.kill();
    fs::create_dir(folder.path().join("gormes-notes")).unwrap();
    let _in_use = launch(folder.path(), "chromium");
    assert!(left.len() == 1 && !left[0].exists(), "{left:?}");
    let kept = profiles();
    let _another = launch(folder.path(), "chromium");
    assert!(kept.len() == 2 && kept.iter().all(|path| path.exists()), "{kept:?}");
}
