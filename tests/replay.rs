//! The real CDP backend against the recordings in `transcripts/`, with no browser.

mod scripts;
mod support;

use std::{collections::BTreeSet, fs};

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use scripts::{SECRETS, Script};
use support::*;

/// A short script, whose transcript the tests below damage.
fn dialogs() -> Script {
    Script::named("dialogs")
}

fn transcript(script: &Script) -> String {
    fs::read_to_string(script.path("transcript")).expect("record it: transcripts/record.sh")
}

fn replay_bytes(script: &Script, transcript: &[u8]) -> Vec<Value> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, transcript).unwrap();
    script.replay(file.path())
}

fn message(result: &Value) -> &str {
    result["message"].as_str().unwrap_or_default()
}

#[test]
fn every_transcript_replays_to_its_recorded_results_every_time() {
    for script in Script::all() {
        let recorded = script.read("results");
        assert_eq!(script.shortfalls(&recorded), [""; 0]);
        for _ in 0..3 {
            let replayed = script.replay(script.path("transcript"));
            assert_eq!(replayed.len(), recorded.len(), "{}", script.name);
            replayed.iter().zip(&recorded).for_each(|(got, want)| assert_eq!(got, want, "{}", script.name));
        }
    }
}

#[test]
fn the_scripts_carry_out_every_kind_and_meet_the_main_failures() {
    let schema: Value = serde_json::from_slice(&fs::read(repository("contract/result.schema.json")).unwrap()).unwrap();
    let requests: Vec<_> = Script::all().iter().flat_map(|script| script.read("requests")).collect();
    // A handoff needs a person, whose input is never recorded.
    for kind in schema["properties"]["kind"]["enum"].as_array().unwrap().iter().filter(|kind| *kind != "handoff") {
        assert!(requests.iter().any(|request| request["kind"] == *kind && request["expect_code"].is_null()), "{kind}");
    }
    let codes = schema["properties"]["code"]["oneOf"].as_array().unwrap().iter().map(|code| &code["const"]);
    let unmet = codes.filter(|&code| requests.iter().all(|request| request["expect_code"] != *code));
    // These need no browser, another backend, a person, or a fault that a script of requests cannot bring about.
    let elsewhere = [
        "approval_pending",
        "backend_unavailable",
        "private_url_blocked",
        "provider_failed",
        "screenshot_failed",
        "taken_over",
        "too_large",
        "unsupported",
    ];
    assert_eq!(unmet.filter_map(Value::as_str).collect::<BTreeSet<_>>(), elsewhere.into());
}

#[test]
fn no_recording_holds_a_password_a_cookie_or_a_stored_token() {
    for script in Script::all() {
        let recorded = transcript(&script) + &fs::read_to_string(script.path("results")).unwrap();
        SECRETS.iter().for_each(|secret| assert!(!recorded.contains(secret), "{} holds {secret}", script.name));
    }
}

#[test]
fn a_divergence_says_what_was_expected_and_what_came() {
    let script = dialogs();
    let mut run = Run::start(&["--replay", script.path("transcript").to_str().unwrap()]);
    run.ok(script.requests()[0].clone());
    let reply = run.attempt(json!({"kind": "click", "target": {"role": "button", "name": "Elsewhere"}}));
    assert!(!reply.is_ok() && reply.message().contains("Confirm") && reply.message().contains("Elsewhere"), "{reply}");
}

#[test]
fn a_request_past_the_end_of_the_transcript_is_refused() {
    let script = dialogs();
    let mut run = Run::start(&["--replay", script.path("transcript").to_str().unwrap()]);
    script.requests().into_iter().for_each(|request| drop(run.attempt(request)));
    let reply = run.attempt(json!({"kind": "snapshot"}));
    assert!(!reply.is_ok() && reply.message().contains("transcript"), "{reply}");
}

#[test]
fn a_bom_crlf_and_blank_lines_in_a_transcript_change_nothing() {
    let script = dialogs();
    let saved_on_windows = format!("\u{feff}{}", transcript(&script).lines().collect::<Vec<_>>().join("\r\n\r\n"));
    assert_eq!(replay_bytes(&script, saved_on_windows.as_bytes()), script.read("results"));
}

#[test]
fn a_transcript_from_a_newer_release_is_refused() {
    let script = dialogs();
    let mut lines = script.read("transcript");
    lines[0]["version"] = (lines[0]["version"].as_u64().unwrap() + 1).into();
    let newer: String = lines.iter().map(|line| format!("{line}\n")).collect();
    for result in replay_bytes(&script, newer.as_bytes()) {
        assert!(message(&result).contains("newer"), "{result}");
    }
}

#[test]
fn a_transcript_of_another_releases_traffic_replays_from_its_answers() {
    for script in Script::all() {
        let mut lines = script.read("transcript");
        lines[0]["traffic"] = (lines[0]["traffic"].as_u64().unwrap() + 1).into();
        for traffic in lines.iter_mut().flat_map(|line| line.as_object_mut().unwrap()) {
            if matches!(traffic.0.as_str(), "sent" | "heard") {
                *traffic.1 = "in a form that this release cannot read".into();
            }
        }
        let other: String = lines.iter().map(|line| format!("{line}\n")).collect();
        let (replayed, recorded) = (replay_bytes(&script, other.as_bytes()), script.read("results"));
        assert_eq!(replayed.len(), recorded.len(), "{}", script.name);
        replayed.iter().zip(&recorded).for_each(|(got, want)| assert_eq!(got, want, "{}", script.name));
    }
}

#[test]
fn a_command_that_differs_from_the_recorded_one_fails_its_action_and_names_both() {
    let script = dialogs();
    let edited = transcript(&script).replacen("Page.navigate", "Page.wander", 1);
    let results = replay_bytes(&script, edited.as_bytes());
    assert!(["Page.wander", "Page.navigate"].iter().all(|name| message(&results[0]).contains(name)), "{}", results[0]);
    assert!(results.iter().all(|result| result["code"] == "backend_unavailable"));
}

#[test]
fn a_file_that_is_no_transcript_is_refused() {
    let script = dialogs();
    for content in [&b""[..], b"\x89PNG\r\n", &fs::read(script.path("requests")).unwrap()] {
        for result in replay_bytes(&script, content) {
            assert!(message(&result).contains("transcript"), "{result}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default()
    })]

    #[test]
    fn a_truncated_transcript_never_gives_another_accepted_result(cut: Index) {
        let script = dialogs();
        let whole = transcript(&script);
        let replayed = replay_bytes(&script, &whole.as_bytes()[..cut.index(whole.len())]);
        let recorded = script.read("results");
        prop_assert_eq!(replayed.len(), recorded.len());
        for (got, want) in replayed.iter().zip(&recorded) {
            prop_assert!(got == want || got.get("code").is_some(), "{}", got);
        }
    }

    #[test]
    fn a_damaged_transcript_still_gets_one_valid_result_per_request(line: Index, other: Index, damage in 0..4, byte: u8) {
        let script = dialogs();
        let mut lines: Vec<Vec<u8>> = transcript(&script).lines().map(Vec::from).collect();
        let (line, count) = (line.index(lines.len()), lines.len());
        match damage {
            0 => drop(lines.remove(line)),
            1 => lines.swap(line, other.index(count)),
            2 => lines.insert(line, lines[other.index(count)].clone()),
            _ => *other.get_mut(&mut lines[line]) = byte,
        }
        prop_assert_eq!(replay_bytes(&script, &lines.join(&b'\n')).len(), script.requests().len());
    }
}
