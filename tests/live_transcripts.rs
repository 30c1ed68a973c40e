//! Records each of the repository's transcripts on a real Chromium, and replays the fresh recording.
//!
//! `transcripts/record.sh` sets `UPDATE`, which keeps the recordings that pass.

#[path = "../examples/edge_cases/benchmark.rs"]
mod benchmark;
mod clients;
#[path = "../examples/lab/lab.rs"]
mod lab;
#[path = "../examples/rig/mod.rs"]
mod rig;
mod scripts;
mod support;

use std::{env, fs, path::Path};

use clients::stock;
use rig::{
    Browser, Setup,
    checklist::{Checklist, Verdict},
};
use scripts::{SECRETS, Script};
use support::*;
use tempfile::TempDir;

/// The scripts name it, and so do the recordings.
const PORT: u16 = 18473;

const TOKEN: &str = "endpoint-pass-9f3b";

fn keep(path: &Path, recording: impl AsRef<[u8]>) {
    if env::var_os("UPDATE").is_some() {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, recording).unwrap();
    }
}

#[test]
#[ignore = "live"]
fn the_scripts_record_without_secrets_and_replay_to_the_same_results() {
    let (chromium, site) = (Chromium::start(), Site::on_port(PORT));
    for page in fs::read_dir(repository("transcripts/pages")).unwrap().map(Result::unwrap) {
        site.file(page.file_name().to_str().unwrap(), &fs::read_to_string(page.path()).unwrap());
    }
    let endpoint = format!("{}/?token={TOKEN}", chromium.url);
    let folder = TempDir::new().unwrap();
    let mut faults = Vec::new();
    for script in Script::all() {
        let file = folder.path().join(&script.name);
        let results =
            script.run(&[("CHROME_REMOTE_DEBUGGING_URL", endpoint.as_ref()), ("GORMES_BROWSER_RECORD", file.as_ref())]);
        let transcript = fs::read_to_string(&file).unwrap();
        let browser_id = chromium.websocket_url.rsplit('/').next().unwrap();
        let private = SECRETS.into_iter().chain([TOKEN, browser_id, env!("CARGO_MANIFEST_DIR")]);
        let mut own = script.shortfalls(&results);
        own.extend(
            private.filter(|text| transcript.contains(text)).map(|text| format!("{}: holds {text}", script.name)),
        );
        let replayed = script.replay(&file);
        own.extend(script.differences(&results, &replayed));
        if own.is_empty() {
            keep(&script.path("transcript"), transcript);
            keep(&script.path("results"), replayed.iter().map(|result| format!("{result}\n")).collect::<String>());
        }
        faults.extend(own);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn record_example(name: &str, example: impl Fn(&Setup) -> rig::Result<Checklist>) {
    // Screenshots are most of these recordings.
    let (chromium, folder) = (Chromium::with_flags(&["--window-size=800,600"]), TempDir::new().unwrap());
    for (browser, record) in [(Browser::Endpoint(chromium.url.clone()), true), (Browser::Replay, false)] {
        let evidence = folder.path().join(format!("evidence-{record}"));
        let setup = Setup { binary: binary().into(), browser, record, examples: folder.path().into(), evidence };
        let checklist = example(&setup).unwrap();
        assert_eq!(checklist.verdict(), Verdict::Pass, "recording: {record}\n{checklist}");
    }
    let transcripts = format!("{name}/transcripts");
    for file in fs::read_dir(folder.path().join(&transcripts)).unwrap().map(Result::unwrap) {
        keep(&rig::path(&transcripts).join(file.file_name()), fs::read(file.path()).unwrap());
    }
}

#[test]
#[ignore = "live"]
fn the_examples_pass_while_recorded_and_when_replayed() {
    record_example("lab", |setup| lab::run(setup, &rig::path("lab/workspace")));
    record_example("edge_cases", benchmark::run);
}

#[test]
#[ignore = "live"]
fn replies_match_stock_hermes_while_recorded_and_when_replayed() {
    let (_site, home) = (Site::on_port(stock::PORT), TempDir::new().unwrap());
    for scenario in stock::SCENARIOS {
        let (chromium, file) = (Chromium::start(), home.path().join(scenario));
        let recording = ["hermes", "--cdp-url", &chromium.url, "--record"];
        stock::compare(scenario, command(home.path()).args(recording).arg(&file));
        stock::compare(scenario, command(home.path()).args(["hermes", "--replay"]).arg(&file));
        keep(&stock::transcript(scenario), without_traffic(&fs::read_to_string(file).unwrap()));
    }
}

/// A fifth of the size. No release has traffic 0, so each replays it from its answers.
fn without_traffic(transcript: &str) -> String {
    let mut lines: Vec<Value> = transcript.lines().map(|line| line.parse().unwrap()).collect();
    lines[0]["traffic"] = 0.into();
    lines.retain(|line| ["sent", "heard"].iter().all(|traffic| line.get(traffic).is_none()));
    lines.iter().map(|line| format!("{line}\n")).collect()
}
