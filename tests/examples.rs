//! The examples, replayed from their transcripts with no browser.

#[path = "../examples/edge_cases/benchmark.rs"]
mod benchmark;
#[path = "../examples/lab/lab.rs"]
mod lab;
#[path = "../examples/rig/mod.rs"]
mod rig;

use std::fs;

use rig::{Browser, Setup, checklist::Verdict};
use tempfile::TempDir;

fn replay(evidence: &TempDir) -> Setup {
    let binary = env!("CARGO_BIN_EXE_gormes-browser").into();
    Setup { binary, browser: Browser::Replay, record: false, examples: rig::path(""), evidence: evidence.path().into() }
}

#[test]
fn the_lab_passes_and_its_verdict_follows_the_evidence() {
    let evidence = TempDir::new().unwrap();
    let checklist = lab::run(&replay(&evidence), &rig::path("lab/workspace")).unwrap();
    assert_eq!(checklist.verdict(), Verdict::Pass, "{checklist}");

    let log = evidence.path().join("evidence.jsonl");
    let whole = fs::read_to_string(&log).unwrap();
    for (from, to, verdict) in [
        (r#"\"forged\":0"#, r#"\"forged\":1"#, Verdict::Fail),
        (r#"[\"Courier\"]"#, r#"[\"Courier\",\"Courier\"]"#, Verdict::Fail),
        ("policy_denied", "navigation_failed", Verdict::Partial),
    ] {
        fs::write(&log, whole.replace(from, to)).unwrap();
        assert_eq!(lab::judge(evidence.path()).unwrap().verdict(), verdict, "with {to}");
    }
}

#[test]
fn the_edge_case_benchmark_scores_four_of_four_both_ways() {
    let checklist = benchmark::run(&replay(&TempDir::new().unwrap())).unwrap();
    assert_eq!(checklist.verdict(), Verdict::Pass, "{checklist}");
}
