//! The evidence log and its report, without a browser.

mod support;
mod workbench;

use base64::{Engine, prelude::BASE64_STANDARD};
use support::*;
use workbench::{Workbench, call, entry, sha256};

fn finish(status: &str, reason: &str) -> Value {
    json!({"kind": "finish_test", "status": status, "reason": reason})
}

#[test]
fn every_action_is_logged_with_its_version_outcome_and_time() {
    let bench = Workbench::new();
    let mut run = bench.run(&[]);
    run.refused(json!({"kind": "navigate", "url": "javascript:1", "task_id": "t"}), "policy_denied");
    run.ok(finish("partial", "one of two"));
    let [refused, verdict] = &bench.log()[..] else { panic!("want two entries") };
    assert_eq!((&refused["version"], &refused["task"]), (&json!(1), &json!("t")));
    assert_eq!(
        (&refused["request"]["url"], &refused["outcome"]["code"]),
        (&json!("javascript:1"), &json!("policy_denied"))
    );
    assert!(refused["started"].as_str().unwrap().parse::<jiff::Timestamp>().is_ok() && refused["elapsed_ms"].is_u64());
    assert_eq!(verdict["outcome"]["data"]["status"], "partial");
}

#[test]
fn the_report_shows_each_tasks_last_verdict_and_none_from_a_batch() {
    let bench = Workbench::new();
    let mut run = bench.run(&[]);
    assert!(!run.attempt(json!({"kind": "batch", "actions": [finish("passed", "smuggled")]})).is_ok());
    assert!(bench.report().contains("No verdict"));
    run.ok(finish("passed", "too early"));
    run.ok(finish("failed", "the total is wrong"));
    let report = bench.report();
    assert!(report.contains("Failed</b><span class=\"reason\">the total is wrong") && !report.contains("Passed</b>"));
}

#[cfg(unix)]
#[test]
fn the_log_and_the_report_are_private() {
    use std::os::unix::fs::PermissionsExt;
    let bench = Workbench::new();
    bench.run(&[]).ok(finish("passed", ""));
    bench.report();
    for path in ["evidence", "evidence/evidence.jsonl", "evidence/report.html"] {
        assert_eq!(bench.path(path).metadata().unwrap().permissions().mode() & 0o077, 0, "{path}");
    }
}

#[test]
fn a_killed_process_leaves_a_log_that_reads_and_grows() {
    let bench = Workbench::new();
    bench.helper("stuck", "browser.finish_test({status: 'partial', reason: 'before the kill'}); for (;;) {}");
    let mut run = bench.run(&[]);
    run.ok(finish("partial", "first"));
    run.send(call("stuck"));
    wait_until("the helper's step", || bench.read("evidence/evidence.jsonl").contains("before the kill"));
    run.kill();
    // No test can aim a kill at the middle of a write, so this is what one leaves: half a line, and half a character.
    let log = bench.read("evidence/evidence.jsonl");
    bench.write("evidence/evidence.jsonl", [log.as_bytes(), &log.as_bytes()[..40], b"\xe2\x80"].concat());

    bench.run(&[]).ok(finish("passed", "after the kill"));
    let report = bench.report();
    for words in
        ["before the kill", "a helper that never finished", "left out: 1, from line 3", "\"reason\">after the kill"]
    {
        assert!(report.contains(words), "{words}");
    }
}

#[test]
fn several_processes_share_one_folder() {
    let bench = Workbench::new();
    bench.helper(
        "many",
        "for (let n = 0; n < 40; n++) browser.finish_test({status: 'passed', reason: 'x'.repeat(9000)});",
    );
    let mut runs: Vec<_> = (0..3).map(|_| bench.run(&[])).collect();
    runs.iter_mut().for_each(|run| run.send(call("many")));
    runs.iter_mut().for_each(|run| drop(run.receive().ok()));
    assert_eq!(bench.log().len(), 3 * 41);
    let report = bench.report();
    assert!(["1.40<", "2.40<", "3.40<"].iter().all(|number| report.contains(number)) && !report.contains(".41<"));
}

#[test]
fn an_entry_is_bounded_and_names_what_was_clipped() {
    let bench = Workbench::new();
    bench.helper("big", "return args.text.slice(0, 20000);");
    bench.run(&[]).ok(json!({"kind": "helper", "name": "big", "args": {"text": "€".repeat(100_000)}}));
    let entry = &bench.log()[0];
    assert!(entry.to_string().len() < 4096);
    assert_eq!(entry["clipped"], json!(["request.args", "outcome.data.value"]));
    assert_eq!(entry["outcome"]["data"]["helper"]["name"], "big");
}

#[test]
fn a_folder_that_cannot_be_written_stops_actions_before_they_run() {
    let bench = Workbench::new();
    bench.write("evidence", "a file");
    let reply = bench.run(&[]).attempt(json!({"kind": "navigate", "url": "about:blank"}));
    assert!(!reply.is_ok() && reply.message().contains("evidence"), "{reply}");
    assert!(bench.endpoint.visits().is_empty());
}

#[test]
fn a_log_saved_by_an_editor_gives_the_same_report() {
    let bench = Workbench::new();
    bench.write_log(&[entry(json!({"kind": "back"}), json!({})), entry(json!({"kind": "reload"}), json!({}))]);
    let clean = bench.report();
    bench.write(
        "evidence/evidence.jsonl",
        format!("\u{feff}{}", bench.read("evidence/evidence.jsonl").replace('\n', "\r\n\r\n")),
    );
    assert_eq!(bench.report(), clean);
}

#[test]
fn a_missing_or_newer_log_is_refused_with_the_reason() {
    let bench = Workbench::new();
    assert!(bench.cli(&["report", "evidence"]).stderr.contains("given to --evidence"));
    bench.write_log(&[json!({"version": 2})]);
    let ended = bench.cli(&["report", "evidence"]);
    assert!(ended.code() == 1 && ended.stderr.contains("version 2") && ended.stderr.contains("upgrade"), "{ended:?}");
}

#[test]
fn a_log_cannot_make_the_report_embed_another_file() {
    let bench = Workbench::new();
    let named = |content: &str| format!("screenshots/{}.png", sha256(content));
    bench.write("secret.png", "private");
    bench.write(&format!("evidence/{}", named("stored")), "stored");
    bench.write(&format!("evidence/{}", named("swapped")), "private");
    #[cfg(unix)]
    std::os::unix::fs::symlink(bench.path("secret.png"), bench.path("evidence").join(named("private"))).unwrap();
    let absolute = bench.path("secret.png").display().to_string();
    let names = [named("stored"), named("swapped"), named("private"), "screenshots/../../secret.png".into(), absolute];
    bench.write_log(&names.map(|name| entry(json!({"kind": "back"}), json!({"screenshot": name}))));
    let report = bench.report();
    assert!(report.contains(&BASE64_STANDARD.encode("stored")) && report.matches("<img").count() == 1);
}
