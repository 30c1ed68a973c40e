//! The Rust API, on transcripts and on servers of the test's own.

#[path = "../examples/browser.rs"]
#[allow(dead_code, reason = "its `main` is not run here")]
mod browser;
mod scripts;
mod support;

use std::{fs, net::TcpListener, time::Duration};

use gormes_browser::{Action, Builder, Code, Outcome};
use scripts::Script;
use support::{PATIENCE, Value, json, repository};
use tempfile::TempDir;
use tokio::{io::AsyncReadExt, time::timeout};

fn replaying(name: &str, home: &TempDir) -> Builder {
    Builder::replay(Script::named(name).path("transcript")).home(home.path())
}

async fn replay(name: &str, home: &TempDir) -> Vec<Outcome> {
    let executor = replaying(name, home).upload_folder(repository("fixtures/pages")).build().unwrap();
    let (task, requests) = (executor.task(""), Script::named(name).requests());
    let run = async move {
        let mut outcomes = Vec::new();
        for request in requests {
            outcomes.push(task.run(Action::from_json(request)).await);
        }
        outcomes
    };
    let outcomes = tokio::spawn(run).await.unwrap();
    executor.shutdown().await;
    outcomes
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_replay_gives_the_recorded_results_on_a_runtime_of_many_threads() {
    for name in ["checkout", "dialogs", "history"] {
        let outcomes = replay(name, &TempDir::new().unwrap()).await;
        let results: Vec<Value> = outcomes.iter().map(|outcome| outcome.to_json().parse().unwrap()).collect();
        assert_eq!(results, Script::named(name).read("results"), "{name}");
    }
}

#[tokio::test]
async fn an_outcome_gives_its_dialog_its_downloads_and_whether_it_may_have_acted() {
    let home = TempDir::new().unwrap();
    assert_eq!(replay("dialogs", &home).await.iter().find_map(Outcome::dialog).unwrap().r#type, "confirm");
    let downloads: Vec<_> = replay("files", &home).await.iter().flat_map(Outcome::downloads).collect();
    assert_eq!(fs::metadata(downloads[0].path.as_ref().unwrap()).unwrap().len(), downloads[0].bytes);
    let refusals = replay("refused_input", &home).await;
    assert!(refusals.iter().any(Outcome::may_have_acted) && !refusals[0].may_have_acted());
}

#[tokio::test]
async fn policy_refuses_an_origin_and_a_script_and_the_evidence_log_has_both() {
    let home = TempDir::new().unwrap();
    let builder = replaying("checkout", &home).allow_origin("https://shop.test").restricted(true);
    let executor = builder.evidence(home.path()).build().unwrap();
    let script = Action::from_json(json!({"kind": "console", "expression": "1", "task_id": "b", "TASK_ID": "c"}));
    for action in [Action::navigate("https://elsewhere.test/"), script] {
        assert_eq!(executor.task("a").run(action).await.code, Some(Code::PolicyDenied));
    }
    executor.shutdown().await;
    let log = fs::read_to_string(home.path().join("evidence.jsonl")).unwrap();
    let entries = log.lines().map(|line| line.parse::<Value>().unwrap());
    let logged: Value = entries.map(|it| json!([it["task"], it["request"]["kind"], it["outcome"]["code"]])).collect();
    assert_eq!(logged, json!([["a", "navigate", "policy_denied"], ["a", "console", "policy_denied"]]));
}

#[tokio::test]
async fn a_malformed_action_and_one_after_shutdown_are_coded_failures() {
    let home = TempDir::new().unwrap();
    let executor = replaying("checkout", &home).build().unwrap();
    let task = executor.task("a");
    for action in [Action::new("clik"), Action::new("navigate"), Action::from_json(json!([1]))] {
        assert_eq!(task.run(action).await.code, Some(Code::InvalidRequest));
    }
    executor.shutdown().await;
    assert_eq!(task.run(Action::snapshot()).await.code, Some(Code::BackendUnavailable));
}

#[test]
fn unusable_settings_are_refused_by_build() {
    let home = TempDir::new().unwrap();
    for (builder, complaint) in [
        (Builder::chromium().allow_origin("shop.test/path"), "allow_origin"),
        (Builder::chromium().timeout(Duration::ZERO), "timeout"),
        (Builder::chromium().timeout(Duration::MAX), "timeout"),
        (Builder::chromium().evidence(repository("Cargo.toml")), "evidence"),
        (Builder::firefox().record(home.path().join("a")), "recorded"),
        (Builder::cdp(" "), "endpoint"),
        (Builder::webdriver("http://grid.test", json!([])), "JSON object"),
        (Builder::replay(home.path().join("absent")), "transcript"),
        (replaying("checkout", &home).record(home.path().join("a")), "only one"),
    ] {
        let error = builder.home(home.path()).build().unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn debug_output_holds_no_secret() {
    let shown = format!("{:?}", (Builder::cdp("ws://a.test/?token=hunter2"), Action::type_text("@e1", "hunter2")));
    assert!(!shown.contains("hunter2"), "{shown}");
}

#[tokio::test]
async fn dropping_the_future_cancels_the_action() {
    let (home, silent) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    silent.set_nonblocking(true).unwrap();
    let builder = Builder::cdp(&format!("ws://{}/a", silent.local_addr().unwrap()));
    let executor = builder.home(home.path()).evidence(home.path()).build().unwrap();
    let (task, silent) = (executor.task("a"), tokio::net::TcpListener::from_std(silent).unwrap());
    let (mut connection, _) = tokio::select! {
        outcome = task.run(Action::navigate("about:blank")) => panic!("{outcome:?}"),
        accepted = silent.accept() => accepted.unwrap(),
    };
    let _ = timeout(PATIENCE, connection.read_to_end(&mut Vec::new())).await.unwrap();
    executor.shutdown().await;
    assert!(fs::read_to_string(home.path().join("evidence.jsonl")).unwrap().contains("the caller cancelled"));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "live"]
async fn the_browser_example_orders_tea() {
    let home = TempDir::new().unwrap();
    let text = browser::order_tea(Builder::chromium().home(home.path())).await.unwrap();
    assert!(text.contains("Ordered Sencha for Table 4."), "{text}");
}
