//! The benchmark still runs, and every tool still does its work. No figure is judged here.
#![cfg(unix)]

mod support;

use std::{fs, process::Command};

use support::{binary, repository};
use tempfile::TempDir;

#[test]
#[ignore = "live"]
fn the_benchmark_runs_every_tool_and_writes_its_page_and_chart() {
    let docs = TempDir::new().unwrap();
    fs::copy(repository("docs/results.md"), docs.path().join("results.md")).unwrap();
    // It bounds its own waits, and may need longer than a single command is allowed here.
    let ended = Command::new(repository("bench/run"))
        .args([binary(), "--scenarios", "click,flow", "--repetitions", "1", "--write"])
        .arg(docs.path())
        .output()
        .unwrap();
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    let page = fs::read_to_string(docs.path().join("results.md")).unwrap();
    assert!(page.contains(String::from_utf8_lossy(&ended.stdout).trim()), "{page}");
    let chart = fs::read_to_string(docs.path().join("benchmark.svg")).unwrap();
    for tool in ["gormes-browser", "agent-browser", "Playwright MCP", "bare CDP", "gormes-browser, lean MCP"] {
        assert!(chart.contains(&format!(">{tool}<")), "no bar for {tool} in {chart}");
    }
}
