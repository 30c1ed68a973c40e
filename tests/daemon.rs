//! The daemon behind `--action-json`, with no browser: its endpoint is a port that never answers.
#![cfg(unix)]

mod rig;
mod support;

use std::{
    collections::HashSet,
    ffi::OsStr,
    fs,
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    os::unix::{ffi::OsStrExt, fs::PermissionsExt},
    process::Command,
    thread,
};

use rig::*;
use rustix::process::Signal;
use support::*;

/// Takes connections and says nothing, so an action that needs the browser stays in progress.
struct Silent(TcpListener);

impl Silent {
    fn start() -> (Self, Calls) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let silent = Self(listener);
        let calls = Calls::to(&silent.url());
        (silent, calls)
    }

    fn url(&self) -> String {
        format!("http://{}", self.0.local_addr().unwrap())
    }

    fn dialled(&self) -> TcpStream {
        wait_for("the daemon to dial", || self.0.accept().ok()).0
    }
}

/// A kind that is accepted without a browser.
fn ping() -> Value {
    json!({"kind": "finish_test", "status": "passed"})
}

fn navigate() -> Value {
    json!({"kind": "navigate", "url": "http://127.0.0.1/", "task_id": "t", "id": 7})
}

/// The daemon that answers a call with these further settings.
#[track_caller]
fn daemon_for(calls: &Calls, settings: impl FnOnce(&mut Command) -> &mut Command) -> u32 {
    one_shot(settings(&mut calls.command()), ping()).ok();
    calls.daemon()
}

#[test]
fn calls_share_one_daemon_until_it_is_stopped() {
    let (_silent, calls) = Silent::start();
    let first = daemon_for(&calls, |call| call);
    assert_eq!(daemon_for(&calls, |call| call.args(["--timeout-ms", "9000"])), first);

    assert_eq!(calls.says(&["stop"]), "Stopped 1 daemon.\n");
    wait_for_exit(first);
    let names = |folder| fs::read_dir(calls.home.join(folder)).unwrap().map(|file| file.unwrap().file_name());
    assert_eq!(names("run").filter(|name| name != "desks-v1").collect::<Vec<_>>(), ["start.lock"]);
    assert_eq!(names("run/desks-v1").count(), 0);
    assert_eq!(calls.says(&["stop"]), "No daemon was running.\n");
}

#[test]
fn each_name_has_its_own_daemon_and_stop_spares_the_others() {
    let (_silent, calls) = Silent::start();
    for name in ["a", "b", "../c"] {
        one_shot(calls.command().env("BU_NAME", name), ping()).ok();
    }
    assert_eq!(output(calls.command().env("BU_NAME", "a").arg("stop")).stdout, "Stopped 1 daemon.\n");
    assert!(calls.info("a").is_none() && calls.info("b").is_some());
    assert_eq!(calls.says(&["stop"]), "Stopped 2 daemons.\n");
}

#[test]
fn a_bad_request_or_a_missing_backend_starts_no_daemon_and_spares_the_transcript() {
    let (_silent, configured) = Silent::start();
    assert_eq!(one_shot_raw(&mut configured.command(), "{").0, 2);

    let unconfigured = Calls::to("");
    let transcript = unconfigured.scratch.path().join("kept.jsonl");
    fs::write(&transcript, "kept").unwrap();
    let reply = one_shot(unconfigured.command().arg("--record").arg(&transcript), navigate());
    assert_eq!(reply.message(), "CDP backend not configured; set CHROME_REMOTE_DEBUGGING_URL");
    assert_eq!(fs::read_to_string(transcript).unwrap(), "kept");
    assert!(!configured.home.join("run").exists() && !unconfigured.home.join("run").exists());
}

#[test]
fn the_daemon_holds_none_of_the_callers_pipes() {
    let (_silent, calls) = Silent::start();
    let script = r#""$0" --action-json "$1" 3>&1 7>&2"#;
    // Returns only once both pipes have closed.
    let ended = output(calls.through("sh").args(["-c", script, binary(), &versioned(ping()).to_string()]));
    assert!(ended.replies()[0].is_ok());
    assert_eq!(process_field(calls.daemon(), "pgid"), calls.daemon().to_string());
}

#[test]
fn the_daemon_is_private_and_shows_no_secret() {
    let (silent, calls) = Silent::start();
    let run = calls.home.join("run");
    fs::create_dir_all(&run).unwrap();
    fs::set_permissions(&run, fs::Permissions::from_mode(0o777)).unwrap();
    let daemon = daemon_for(&calls, |call| call.arg(format!("--cdp-url={}?token=hunter2-hunter2", silent.url())));

    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(run), mode(calls.info_file("default"))), (0o700, 0o600));
    assert_eq!(process_field(daemon, "args"), format!("{} serve", binary()));
    assert!(!calls.info("default").unwrap().to_string().contains("hunter2"));
}

#[test]
fn flags_reach_the_daemon() {
    let (_silent, calls) = Silent::start();
    let flags = ["--allow-origin", "https://a.test", "--allow-origin=https://b.test"];
    let mut refused = one_shot(calls.command().args(flags), navigate()).refused("policy_denied").0;
    assert_eq!((refused["id"].take(), refused["task_id"].take()), (json!(7), json!("t")));
    for url in ["https://a.test", "https://b.test"] {
        one_shot(calls.command().args(flags), json!({"kind": "navigate", "url": url, "timeout_ms": 50}))
            .refused("timeout");
    }
}

#[test]
fn racing_starts_end_in_one_daemon() {
    let (_silent, calls) = Silent::start();
    let call = || daemon_for(&calls, |call| call.args(["--evidence", "log"]));
    let daemons: HashSet<_> =
        thread::scope(|scope| [(); 32].map(|()| scope.spawn(call)).map(|call| call.join().unwrap()).into());
    assert_eq!(daemons.len(), 1);
}

#[test]
fn a_killed_daemon_and_its_stale_files_are_replaced() {
    let (_silent, calls) = Silent::start();
    for damage in [None, Some(""), Some("{\"version\": 99}")] {
        let killed = daemon_for(&calls, |call| call);
        signal(killed, Signal::KILL);
        wait_for_exit(killed);
        if let Some(damage) = damage {
            fs::write(calls.info_file("default"), damage).unwrap();
        }
        assert_ne!(daemon_for(&calls, |call| call), killed);
    }
}

#[test]
fn a_daemon_whose_files_were_deleted_makes_way() {
    let (_silent, calls) = Silent::start();
    let first = daemon_for(&calls, |call| call);
    fs::remove_file(calls.home.join("run/daemon-default.sock")).unwrap();
    let second = daemon_for(&calls, |call| call);
    fs::remove_dir_all(&calls.home).unwrap();
    let third = daemon_for(&calls, |call| call);
    [first, second].into_iter().for_each(wait_for_exit);
    assert_eq!(daemon_for(&calls, |call| call), third);
}

#[test]
fn changed_settings_replace_the_daemon_and_another_spelling_does_not() {
    let (_silent, calls) = Silent::start();
    let elsewhere = calls.scratch.path().join("elsewhere");
    fs::create_dir(&elsewhere).unwrap();
    let mut seen = HashSet::from([daemon_for(&calls, |call| call)]);
    let mut is_new = |daemon| seen.insert(daemon);

    assert!(!is_new(daemon_for(&calls, |call| call.current_dir(&elsewhere).env("BROWSER_CDP_URL", ""))));
    assert!(is_new(daemon_for(&calls, |call| call.args(["--isolate", "--max-tabs=3"]))));
    assert!(!is_new(daemon_for(&calls, |call| call.args(["--max-tabs", "3"]).env("GORMES_BROWSER_ISOLATE", "yes"))));
    assert!(is_new(daemon_for(&calls, |call| call.env("BROWSER_USE_API_KEY", "first-key"))));
    assert!(is_new(daemon_for(&calls, |call| call.env("BROWSER_USE_API_KEY", "second-key"))));
    assert!(is_new(daemon_for(&calls, |call| call.args(["--evidence", "log"]))));
    assert!(is_new(daemon_for(&calls, |call| call.args(["--evidence", "log"]).current_dir(&elsewhere))));
    assert!(is_new(daemon_for(&calls, |call| call.args(["--upload-dir", "."]))));
    assert!(is_new(daemon_for(&calls, |call| call.args(["--upload-dir", "."]).current_dir(&elsewhere))));
    assert!(is_new(daemon_for(&calls, |call| call)));
}

#[test]
fn a_new_binary_replaces_the_daemon() {
    let (_silent, calls) = Silent::start();
    let installed = calls.scratch.path().join("gormes-browser");
    let install_and_call = || {
        // By another process: a child that a parallel test forks would hold our open copy, which then cannot run.
        let script = r#"cp "$0" "$1.new" && mv "$1.new" "$1""#;
        assert_eq!(output(Command::new("sh").args(["-c", script, binary()]).arg(&installed)).code(), 0);
        one_shot(&mut calls.through(&installed), ping()).ok();
        calls.daemon()
    };
    let old = install_and_call();
    assert_ne!(install_and_call(), old);
    wait_for_exit(old);
}

#[test]
fn a_replaced_daemon_first_finishes_its_action() {
    let (silent, calls) = Silent::start();
    let mut running = calls.begin(navigate());
    let mut dial = silent.dialled();
    let mut replacing =
        Run::spawn(calls.command().args(["--isolate", "--action-json", &versioned(ping()).to_string()]));
    // Gives the second call time to come; the test holds whichever is first.
    calls.says(&["--version"]);
    dial.write_all(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n").unwrap();
    assert!(running.receive().message().contains("403"));
    replacing.receive().ok();
}

#[test]
fn an_idle_daemon_exits_but_a_busy_one_does_not() {
    let (_silent, calls) = Silent::start();
    let request = json!({"kind": "navigate", "url": "http://127.0.0.1/", "timeout_ms": 1500});
    one_shot(calls.command().args(["--daemon-idle-ms", "500"]), request).refused("timeout");
    wait_until("the daemon to leave", || !calls.home.join("run/daemon-default.lock").exists());
}

#[test]
fn a_daemon_that_dies_in_an_action_gives_one_result_and_no_second_try() {
    let (silent, calls) = Silent::start();
    let mut call = calls.begin(navigate());
    let _dial = silent.dialled();
    let killed = calls.daemon();
    signal(killed, Signal::KILL);

    let ended = call.wait();
    let [reply]: [Reply; 1] = ended.replies().try_into().unwrap();
    let reply = reply.refused("backend_unavailable");
    assert_eq!((ended.code(), &reply["id"], &reply.data()["may_have_acted"]), (1, &json!(7), &json!(true)));
    assert!(calls.daemon() == killed && silent.0.accept().is_err());
}

#[test]
fn a_frozen_daemon_does_not_hang_its_callers() {
    let (silent, calls) = Silent::start();
    let request = json!({"kind": "navigate", "url": "http://127.0.0.1/", "timeout_ms": 2000});
    let mut sent = calls.begin(request.clone());
    let _dial = silent.dialled();
    signal(calls.daemon(), Signal::STOP);
    let (unsent, sent) = (calls.attempt(request), sent.receive());
    signal(calls.daemon(), Signal::CONT);

    assert_eq!(sent.refused("timeout").data()["may_have_acted"], true);
    assert!(unsent.message().contains(&calls.daemon().to_string()));
    assert_eq!(unsent.refused("backend_unavailable").data()["may_have_acted"], Value::Null);
}

#[test]
fn stop_and_sigterm_answer_the_action_in_progress() {
    let (silent, calls) = Silent::start();
    let ways: [&dyn Fn(); 2] = [&|| drop(calls.says(&["stop"])), &|| signal(calls.daemon(), Signal::TERM)];
    for end in ways {
        let mut call = calls.begin(navigate());
        let _dial = silent.dialled();
        end();
        assert!(call.receive().refused("backend_unavailable").message().contains("shutting down"));
    }
}

#[test]
fn a_caller_that_is_killed_cancels_its_action() {
    let (silent, calls) = Silent::start();
    let mut call = calls.begin(json!({"kind": "navigate", "url": "http://127.0.0.1/", "timeout_ms": 600_000}));
    let _dial = silent.dialled();
    call.kill();
    calls.ok(json!({"kind": "finish_test", "status": "passed", "timeout_ms": 5000}));
}

#[test]
fn a_home_too_long_for_a_socket_uses_loopback_with_a_token() {
    let (silent, _) = Silent::start();
    let calls = Calls::in_folder(&silent.url(), &"long ".repeat(40));
    let daemon = daemon_for(&calls, |call| call);
    let port = calls.info("default").unwrap()["address"]["loopback_port"].as_u64().unwrap() as u16;

    let mut stranger = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stranger.write_all(&[&32u32.to_be_bytes()[..], &[b'0'; 32]].concat()).unwrap();
    assert_eq!(stranger.read(&mut [0]).unwrap(), 0);
    assert_eq!(daemon_for(&calls, |call| call), daemon);
}

#[test]
fn a_home_that_cannot_be_used_is_a_typed_failure() {
    let (_silent, calls) = Silent::start();
    fs::write(&calls.home, "a file").unwrap();
    assert!(calls.attempt(navigate()).refused("backend_unavailable").message().contains("GORMES_BROWSER_HOME"));
}

#[test]
fn a_person_need_not_repeat_settings_but_can_add_to_them() {
    let (_silent, calls) = Silent::start();
    let daemon = daemon_for(&calls, |call| call.args(["--allow-origin", "https://a.test"]));

    let refused = calls.run(&["navigate", "b.test"]);
    assert_eq!((refused.code(), refused.stdout.as_str(), calls.daemon()), (1, "", daemon));
    assert!(refused.stderr.starts_with("policy_denied: "), "{refused:?}");

    let restricted = calls.run(&["console", "1", "--json", "--profile", "restricted", "--task", "t"]);
    assert_eq!(restricted.replies().remove(0).refused("policy_denied")["task_id"], "t");
    assert_ne!(calls.daemon(), daemon);
}

#[test]
fn a_list_may_stand_on_both_sides_of_a_persons_command() {
    let (_silent, calls) = Silent::start();
    let is_denied = |url| {
        let words = ["--allow-origin", "https://a.test", "navigate", url, "--allow-origin", "https://b.test"];
        calls.run(&[&words[..], &["--timeout-ms", "200"]].concat()).stderr.starts_with("policy_denied: ")
    };
    assert_eq!(["https://a.test", "https://b.test", "https://c.test"].map(is_denied), [false, false, true]);
}

#[test]
fn a_guard_lasts_until_stop() {
    let (_silent, calls) = Silent::start();
    let is_denied =
        |words: &[&str]| calls.run(&[words, &["--timeout-ms", "200"]].concat()).stderr.starts_with("policy_denied: ");
    let is_guarded = |flags: &[&str]| {
        [["navigate", "127.0.0.1:9"], ["console", "1"]].map(|words| is_denied(&[&words, flags].concat()))
    };
    let guards = ["--allow-origin", "https://a.test", "--profile", "restricted", "--daemon-idle-ms", "100"];
    assert_eq!(is_guarded(&guards), [true; 2]);
    wait_until("the daemon to idle out", || calls.info("default").is_none());
    assert_eq!(is_guarded(&[]), [true; 2]);
    assert_eq!(is_guarded(&["--max-tabs", "3"]), [true; 2]);
    let killed = calls.daemon();
    signal(killed, Signal::KILL);
    wait_for_exit(killed);
    assert_eq!(is_guarded(&[]), [true; 2]);
    assert_eq!(is_guarded(&["--profile", "full", "--allow-origin", "http://127.0.0.1:9"]), [true; 2]);
    calls.says(&["stop"]);
    assert_eq!(is_guarded(&[]), [false; 2]);
}

/// Every `GORMES_BROWSER_*` variable that `--help` lists.
fn variables(calls: &Calls) -> Vec<String> {
    let help = calls.says(&["run", "--help"]);
    let words = help.split(|letter: char| !letter.is_ascii_uppercase() && letter != '_');
    words.filter(|word| word.starts_with("GORMES_BROWSER_")).map(Into::into).collect()
}

#[test]
fn an_empty_variable_is_unset() {
    let (_silent, calls) = Silent::start();
    let (daemon, names) = (daemon_for(&calls, |call| call), variables(&calls));
    assert!(names.len() > 20, "{names:?}");
    let empty = || names.iter().filter(|name| !name.ends_with("NO_KEYRING")).map(|name| (name, ""));
    assert_eq!(daemon_for(&calls, |call| call.envs(empty()).arg("--home").arg(&calls.home)), daemon);
    assert_eq!(output(calls.command().envs(empty()).arg("run")).code(), 0);

    let limited = daemon_for(&calls, |call| call.envs(empty()).args(["--max-tabs", "3", "--home"]).arg(&calls.home));
    assert_ne!(limited, daemon, "a flag holds though its variable is empty");
    assert_eq!(daemon_for(&calls, |call| call.args(["--max-tabs", "3"])), limited);
}

#[test]
fn a_bad_setting_is_one_typed_result_that_names_it_and_nothing_runs() {
    let (silent, calls) = Silent::start();
    for (name, value) in [
        ("ALLOW_ORIGIN", &b"https://me:hunter2@a.test"[..]),
        ("ALLOW_ORIGIN", b" "),
        ("ALLOW_ORIGIN", b","),
        ("ALLOW_SCHEME", b"\xff"),
        ("PROFILE", b"restrcted"),
        ("ISOLATE", b"ture"),
        ("WORKSPACE_ACCESS", b"nope"),
        ("TIMEOUT_MS", b"0"),
        ("MAX_TABS", b"many"),
    ] {
        let name = format!("GORMES_BROWSER_{name}");
        let command = || {
            let mut command = calls.command();
            command.env(&name, OsStr::from_bytes(value));
            command
        };
        let reply = one_shot(&mut command(), navigate()).refused("backend_unavailable");
        assert!(reply["id"] == 7 && reply.message().contains(&name) && !reply.message().contains("hunter2"), "{reply}");
        let (doctor, run) = (output(command().arg("--doctor")), output(command().arg("run")));
        assert!(
            doctor.code() == 1 && doctor.stdout.starts_with("[FAIL]") && doctor.stdout.contains(&name),
            "{doctor:?}"
        );
        assert!(run.code() == 2 && run.stdout.is_empty() && run.stderr.contains(&name), "{run:?}");
    }
    let both = calls.run(&["--record=a", "--replay=b", &format!("--action-json={}", versioned(navigate()))]);
    assert!(both.replies()[0].message().contains("GORMES_BROWSER_RECORD (--record) and GORMES_BROWSER_REPLAY"));
    assert!(!calls.home.exists() && silent.0.accept().is_err());
}

#[test]
fn a_setting_that_was_unusable_is_tried_again_by_the_next_call() {
    let (_silent, calls) = Silent::start();
    let log = calls.scratch.path().join("log");
    fs::write(&log, "a file").unwrap();
    one_shot(calls.command().arg("--evidence=log"), ping()).refused("backend_unavailable");
    fs::remove_file(log).unwrap();
    one_shot(calls.command().arg("--evidence=log"), ping()).ok();
}
