//! No cloud session outlives its use. No browser runs: the sessions' CDP address never answers.

mod provider;
mod support;

use std::{fs, net::TcpListener, time::Duration};

use provider::{BROWSER_USE, Provider, SERVICES, Service, TOKEN};
use support::{Run, Value, json, wait_for, wait_until};
use wiremock::ResponseTemplate;

/// A provider whose sessions keep a task waiting for the browser's handshake.
fn stalling(service: Service) -> (Provider, TcpListener) {
    let (provider, browser) = (Provider::start(service), TcpListener::bind("127.0.0.1:0").unwrap());
    provider.set(|state| state.cdp_url = Some(format!("ws://{}/a?token={TOKEN}", browser.local_addr().unwrap())));
    (provider, browser)
}

fn read(path: &std::path::Path) -> Option<Value> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

/// A process that holds a running, recorded session.
fn holding(provider: &Provider) -> Run {
    let mut run = provider.run(&[]);
    run.send(json!({"kind": "navigate", "url": "https://shop.test/"}));
    let is_ours = |record: Value| record["pid"] == run.pid() && record["id"].is_string();
    wait_until("the session's record", || provider.records().iter().filter_map(|path| read(path)).any(is_ours));
    run
}

/// A process whose action gave up on a create that is still in flight.
fn impatient(provider: &Provider, flags: &[&str]) -> Run {
    provider.set(|state| state.create_delay = Duration::from_secs(2));
    let mut run = provider.run(flags);
    run.refused(json!({"kind": "navigate", "url": "https://shop.test/", "timeout_ms": 100}), "timeout");
    wait_until("the create", || !provider.creates().is_empty());
    run
}

fn edit_record(provider: &Provider, field: &str, value: Value) {
    let path = &provider.records()[0];
    let mut record = read(path).unwrap();
    record[field] = value;
    fs::write(path, record.to_string()).unwrap();
}

#[test]
fn a_create_that_outlasts_its_action_is_stopped_at_the_end_of_input() {
    let provider = Provider::start(BROWSER_USE);
    impatient(&provider, &[]).finish();
    provider.assert_nothing_is_left();
}

#[test]
fn the_next_action_takes_over_a_create_in_flight() {
    let provider = Provider::start(BROWSER_USE);
    impatient(&provider, &[]).attempt(json!({"kind": "navigate", "url": "https://shop.test/"}));
    assert_eq!(provider.creates().len(), 1);
}

#[test]
fn close_stops_the_session_even_if_the_first_tries_fail() {
    let provider = Provider::start(BROWSER_USE);
    provider.answer("PATCH", 1, ResponseTemplate::new(429).insert_header("Retry-After", "0"));
    provider.answer("PATCH", 1, ResponseTemplate::new(503));
    let mut run = impatient(&provider, &[]);
    let closed = run.ok(json!({"kind": "close"}));
    assert_eq!(closed.data()["cloud"], json!({"evidence": "browser_use_cleanup_ok", "session_id": "s1"}));
    provider.assert_nothing_is_left();
}

#[test]
fn a_failed_stop_is_reported_and_stays_on_record() {
    let provider = Provider::start(BROWSER_USE);
    provider.answer("PATCH", 1, ResponseTemplate::new(429).insert_header("Retry-After", "3600"));
    let mut run = impatient(&provider, &[]);
    let closed = run.refused(json!({"kind": "close"}), "provider_failed");
    assert_eq!(closed.data()["cloud"]["evidence"], "browser_use_cleanup_failed");
    assert_eq!(provider.sessions(&["--reap"]).code(), 0);
    provider.assert_nothing_is_left();
}

#[test]
fn an_idle_session_is_stopped_and_only_navigate_starts_another() {
    let provider = Provider::start(BROWSER_USE);
    let mut run = impatient(&provider, &["--cloud-idle-seconds=1"]);
    wait_until("the stop", || provider.running().is_empty());
    assert_eq!(run.refused(json!({"kind": "snapshot"}), "no_page").data()["reason"], "session_idle");
    assert_eq!(provider.creates().len(), 1);
}

#[cfg(unix)]
#[test]
fn a_signal_stops_the_session_and_a_create_in_flight() {
    for signal in [rustix::process::Signal::INT, rustix::process::Signal::TERM] {
        let ((held, _browser), starting) = (stalling(BROWSER_USE), Provider::start(BROWSER_USE));
        for (mut run, provider) in [(holding(&held), &held), (impatient(&starting, &[]), &starting)] {
            run.signal(signal);
            run.wait();
            provider.assert_nothing_is_left();
        }
    }
}

#[test]
fn reap_stops_what_a_kill_left_and_never_a_live_process_session() {
    for service in SERVICES {
        let (provider, _browser) = stalling(service);
        let (mut alive, mut killed) = (holding(&provider), holding(&provider));
        killed.kill();
        let listed = provider.sessions(&[]).stdout;
        assert!(listed.contains(&format!("in use by process {}", alive.pid())) && listed.contains("abandoned"));
        provider.assert_no_secret(&listed);
        assert_eq!(provider.running(), ["s1", "s2"]);
        assert_eq!(provider.sessions(&["--reap"]).code(), 0);
        assert_eq!((provider.running(), provider.records().len()), (vec!["s1".into()], 1));
        alive.kill();
    }
}

#[test]
fn the_next_start_reaps_with_or_without_an_action() {
    let (provider, _browser) = stalling(BROWSER_USE);
    holding(&provider).kill();
    let mut next = holding(&provider);
    assert_eq!(provider.running(), ["s2"]);
    next.kill();
    provider.run(&[]).finish();
    provider.assert_nothing_is_left();
}

#[test]
fn a_kill_during_the_create_is_reaped_by_its_label() {
    let provider = Provider::start(BROWSER_USE);
    provider.set(|state| state.create_delay = Duration::from_secs(20));
    let mut run = provider.run(&[]);
    run.send(json!({"kind": "navigate", "url": "https://shop.test/"}));
    wait_for("the create", || provider.running().pop());
    run.kill();
    assert!(provider.sessions(&["--reap"]).stdout.contains("(no id)"));
    provider.assert_nothing_is_left();
}

#[test]
fn a_session_that_the_provider_has_ended_is_forgotten() {
    for service in SERVICES {
        let (provider, _browser) = stalling(service);
        holding(&provider).kill();
        provider.set(|state| state.sessions[0]["status"] = "stopped".into());
        assert_eq!(provider.sessions(&["--reap"]).code(), 0);
        provider.assert_nothing_is_left();
    }
}

#[test]
fn a_record_never_sends_the_key_to_another_base_url() {
    let ((provider, _browser), elsewhere) = (stalling(BROWSER_USE), Provider::start(BROWSER_USE));
    holding(&provider).kill();
    edit_record(&provider, "base_url", elsewhere.url().into());
    let reaped = provider.sessions(&["--reap"]);
    assert!(reaped.code() == 1 && reaped.stdout.contains(&elsewhere.url()), "{reaped:?}");
    assert_eq!((elsewhere.requests().len(), provider.requests().len()), (0, 1));
    edit_record(&provider, "expires_at", "2020-01-01T00:00:00Z".into());
    assert!(provider.sessions(&["--reap"]).stdout.contains("expired") && provider.records().is_empty());
}

#[test]
fn not_found_under_another_key_does_not_count_as_stopped() {
    let (provider, _browser) = stalling(BROWSER_USE);
    holding(&provider).kill();
    let reaped = support::output(provider.command().env("BROWSER_USE_API_KEY", "other").args(["sessions", "--reap"]));
    assert_eq!((reaped.code(), provider.records().len()), (1, 1));
}

#[test]
fn a_newer_or_damaged_record_is_named_and_left_alone() {
    let (provider, _browser) = stalling(BROWSER_USE);
    holding(&provider).kill();
    edit_record(&provider, "version", 2.into());
    fs::write(provider.home.path().join("sessions/cut.json"), "{\"vers").unwrap();
    let reaped = provider.sessions(&["--reap"]);
    assert!(reaped.stdout.contains("newer release") && reaped.stdout.contains("cut.json"), "{reaped:?}");
    assert_eq!((reaped.code(), provider.running().len(), provider.records().len()), (1, 1, 2));
}

#[test]
fn no_session_is_created_that_cannot_be_recorded() {
    let provider = Provider::start(BROWSER_USE);
    fs::write(provider.home.path().join("sessions"), "").unwrap();
    let reply = provider.run(&[]).refused(json!({"kind": "navigate", "url": "https://shop.test/"}), "provider_failed");
    assert!(reply.data()["reason"] == "ledger_unwritable" && provider.requests().is_empty());
}

#[test]
fn a_signed_live_view_is_printed_on_request_and_never_stored() {
    for service in SERVICES {
        let (provider, _browser) = stalling(service);
        provider.set(|state| state.live_query = format!("?token={TOKEN}"));
        let mut run = holding(&provider);
        assert!(provider.sessions(&["--live"]).stdout.contains(&format!("https://live.test/s1?token={TOKEN}")));
        provider.assert_no_secret("");
        run.kill();
    }
}

#[test]
fn the_smoke_command_fails_plainly_and_leaves_nothing() {
    let provider = Provider::start(BROWSER_USE);
    let smoke = provider.sessions(&["--smoke"]);
    assert_eq!((smoke.code(), smoke.replies()[0].code()), (1, "provider_failed"));
    provider.assert_nothing_is_left();
    let keyless = support::output(provider.command().env_remove("BROWSER_USE_API_KEY").args(["sessions", "--smoke"]));
    assert!(keyless.code() == 1 && keyless.stderr.contains("BROWSER_USE_API_KEY"), "{keyless:?}");
}
