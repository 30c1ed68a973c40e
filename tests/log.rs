//! `--log`, on a replayed checkout that types a password.

mod scripts;
mod support;

use std::{fs, path::PathBuf, process::Command};

use scripts::Script;
use support::*;
use tempfile::TempDir;

const TYPED: [&str; 3] = ["blue-kettle-42", "buyer@example.com", "1 Quay Lane"];

struct Checkout {
    folder: TempDir,
    script: Script,
}

impl Checkout {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), script: Script::named("checkout") }
    }

    fn command(&self) -> Command {
        let mut command = command(&self.folder.path().join("home"));
        command.current_dir(self.folder.path()).env("GORMES_BROWSER_REPLAY", self.script.path("transcript"));
        command
    }

    fn run(&self, flags: &[&str]) -> Ended {
        let ended = output_with_input(self.command().arg("run").args(flags), &self.script.input());
        assert!(ended.code() == 0 && ended.replies().iter().all(Reply::is_ok), "{ended:?}");
        ended
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("log")
    }

    fn log(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }
}

#[track_caller]
fn check(log: &str) {
    for named in ["kind=type", "checked actionability", "settling", "answered"] {
        assert!(log.contains(named), "no {named:?} in {log}");
    }
    TYPED.iter().for_each(|text| assert!(!log.contains(text), "{text:?} is in {log}"));
}

#[test]
fn the_log_names_checks_and_waits_and_nothing_that_was_typed() {
    let checkout = Checkout::new();
    checkout.run(&["--log", "log"]);
    let first = checkout.log();
    check(&first);
    assert!(first.lines().last().unwrap().contains("kind=close"), "the end is lost: {first}");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(checkout.file()).unwrap()) & 0o777, 0o600);

    checkout.run(&["--log", "log"]);
    assert!(checkout.log().starts_with(&first) && checkout.log().len() > first.len());
}

#[test]
fn there_is_no_log_by_default_and_a_dash_is_stderr() {
    let checkout = Checkout::new();
    assert_eq!(checkout.run(&[]).stderr, "");
    check(&checkout.run(&["--log", "-"]).stderr);
    assert!(fs::read_dir(checkout.folder.path()).unwrap().all(|file| file.unwrap().file_name() == "home"));
}

#[test]
fn the_mcp_librarys_own_events_stay_out_of_the_log() {
    let checkout = Checkout::new();
    let mut server = Run::spawn(checkout.command().arg("mcp").env("GORMES_BROWSER_LOG", "log"));
    let mut ask = |id: usize, method: &str, params: Value| {
        let message = json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params});
        server.send_bytes(format!("{message}\n").as_bytes());
        server.receive_line().parse::<Value>().unwrap()
    };
    let about = json!({"name": "test", "version": "1"});
    ask(0, "initialize", json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": about}));
    for (id, mut request) in (1..).zip(checkout.script.requests()) {
        // The server would ask for a diff, which the recorded request did not.
        request["observe"] = "page".into();
        let name = format!("browser_{}", request["kind"].as_str().unwrap());
        let answer = ask(id, "tools/call", json!({"name": name, "arguments": request}));
        assert_eq!(answer["result"]["isError"], false, "{answer}");
    }
    server.finish();
    let log = checkout.log();
    check(&log);
    assert!(log.lines().all(|line| line.contains(" action{")), "a line is not an action's: {log}");
}

#[test]
fn the_daemon_writes_the_log_that_its_call_asked_for() {
    let checkout = Checkout::new();
    let call = |request| one_shot(checkout.command().args(["--log", "log"]), request);
    let replies: Vec<_> = checkout.script.requests().into_iter().map(call).collect();
    output(checkout.command().arg("stop"));
    assert!(replies.iter().all(Reply::is_ok), "{replies:?}");
    wait_until("the last line", || checkout.log().contains("kind=close"));
    check(&checkout.log());
}

#[test]
fn a_log_that_cannot_be_opened_is_a_bad_setting() {
    let reply = one_shot(Checkout::new().command().args(["--log", "absent/log"]), json!({"kind": "snapshot"}));
    assert!(reply.refused("backend_unavailable").message().contains("GORMES_BROWSER_LOG"));
}
