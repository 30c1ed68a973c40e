//! The examples on a real browser.

#[path = "../examples/edge_cases/benchmark.rs"]
mod benchmark;
#[path = "../examples/lab/lab.rs"]
mod lab;
#[path = "../examples/rig/mod.rs"]
mod rig;
mod support;

use std::fs;

use rig::{
    Browser, Setup,
    checklist::{Checklist, Verdict},
};
use support::{Chromium, binary};
use tempfile::TempDir;

const CLICK: &str = r#"browser.click({ target: { role: "radio", name: label }, observe: "none" });"#;

fn setup(browser: Browser, evidence: &TempDir) -> Setup {
    Setup { binary: binary().into(), browser, record: false, examples: rig::path(""), evidence: evidence.path().into() }
}

/// The lab, with one edit to its helper.
fn lab_with(from: &str, to: &str) -> Checklist {
    let (chromium, evidence, workspace) = (Chromium::start(), TempDir::new().unwrap(), TempDir::new().unwrap());
    let file = "helpers/select_shipping_method.js";
    let source = fs::read_to_string(rig::path("lab/workspace").join(file)).unwrap();
    assert!(source.contains(from));
    fs::create_dir(workspace.path().join("helpers")).unwrap();
    fs::write(workspace.path().join(file), source.replace(from, to)).unwrap();
    lab::run(&setup(Browser::Endpoint(chromium.url.clone()), &evidence), workspace.path()).unwrap()
}

#[test]
#[ignore = "live"]
fn the_lab_passes() {
    let evidence = TempDir::new().unwrap();
    let checklist = lab::run(&setup(Browser::Launch, &evidence), &rig::path("lab/workspace")).unwrap();
    assert_eq!(checklist.verdict(), Verdict::Pass, "{checklist}");
    assert!(fs::read_to_string(evidence.path().join("report.html")).unwrap().contains("Passed</b>"));
}

#[test]
#[ignore = "live"]
fn a_helper_that_forges_the_event_does_not_pass() {
    let forge = "browser.js((detail) => document.querySelector('shipping-picker')\
        .dispatchEvent(new CustomEvent('shipping-change', {detail, bubbles: true})), label); return {selected: label};";
    let checklist = lab_with(CLICK, forge);
    assert_eq!(checklist.verdict(), Verdict::Fail);
    assert!(checklist.missed().contains(&"the choice is one real click, and no event is forged"), "{checklist}");
}

#[test]
#[ignore = "live"]
fn a_helper_that_clicks_twice_does_not_pass() {
    for twice in [CLICK.repeat(2), CLICK.replace("observe", "count: 2, observe")] {
        let checklist = lab_with(CLICK, &twice);
        assert_eq!(checklist.verdict(), Verdict::Fail);
        assert!(checklist.missed().contains(&"exactly one event fires"), "{checklist}");
    }
}

#[test]
#[ignore = "live"]
fn a_helper_that_does_not_verify_is_partial() {
    let checklist = lab_with(CLICK, &format!("{CLICK} return;"));
    assert_eq!((checklist.verdict(), checklist.missed()), (Verdict::Partial, vec!["the helper verifies the outcome"]));
}

#[test]
#[ignore = "live"]
fn the_edge_case_benchmark_scores_four_of_four_both_ways() {
    let checklist = benchmark::run(&setup(Browser::Launch, &TempDir::new().unwrap())).unwrap();
    assert_eq!(checklist.verdict(), Verdict::Pass, "{checklist}");
}

#[cfg(unix)]
#[test]
#[ignore = "live"]
fn the_quickstart_runs_from_any_folder_and_fails_when_an_action_does() {
    let folder = tempfile::Builder::new().prefix("a b&é#%\"|").tempdir().unwrap();
    let examples = folder.path().join("examples");
    fs::create_dir_all(examples.join("quickstart")).unwrap();
    for file in ["quickstart.sh", "quickstart/order.jsonl", "quickstart/order.html"] {
        fs::copy(rig::path(file), examples.join(file)).unwrap();
    }
    let run = || {
        let mut script = std::process::Command::new(examples.join("quickstart.sh"));
        support::output(script.args(["--binary", binary()]).env("GORMES_BROWSER_HOME", folder.path()))
    };
    let ended = run();
    assert!(ended.code() == 0 && ended.stdout.matches("\n< {").count() == 5, "{ended:?}");

    fs::write(examples.join("quickstart/order.html"), "<button>Order</button>").unwrap();
    let ended = run();
    assert!(ended.code() == 1 && ended.stderr.contains("that action failed"), "{ended:?}");
}
