//! Files that release e0d6925 wrote are still read whole. See `fixtures/stored/README.md`.

mod provider;
mod scripts;
mod support;

use std::{
    fs,
    net::{TcpListener, TcpStream},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use provider::{BROWSER_USE, Provider};
use scripts::Script;
use support::*;
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, handshake::server::Request};

const RELEASE: &str = "fixtures/stored/e0d6925";

/// Copies a stored folder to the same place under `root`, since reading one may change it.
fn restore(relative: &str, root: &Path) -> PathBuf {
    fs::create_dir_all(root.join(relative)).unwrap();
    for entry in fs::read_dir(repository(RELEASE).join(relative)).unwrap().map(Result::unwrap) {
        let inner = format!("{relative}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            restore(&inner, root);
        } else {
            fs::copy(entry.path(), root.join(inner)).unwrap();
        }
    }
    root.join(relative)
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn read_json(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

#[track_caller]
fn succeed(root: &Path, words: &[&str]) -> Ended {
    let ended = output(command(&root.join("home")).args(words).current_dir(root));
    assert_eq!(ended.code(), 0, "{ended:?}");
    ended
}

/// A CDP socket with just enough behind it to load an empty page. It notes what it is sent.
struct MockBrowser {
    address: String,
    state: Arc<Mutex<MockState>>,
}

#[derive(Default)]
struct MockState {
    /// The path and query of each connection.
    dialed: Vec<String>,
    commands: Vec<Value>,
    targets: Vec<Value>,
}

impl MockBrowser {
    fn start(targets: Vec<Value>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let state = Arc::new(Mutex::new(MockState { targets, ..MockState::default() }));
        let shared = state.clone();
        thread::spawn(move || listener.incoming().flatten().for_each(|stream| _ = Self::serve(stream, &shared)));
        Self { address, state }
    }

    #[allow(clippy::result_large_err, reason = "the callback's type is tungstenite's")]
    fn serve(stream: TcpStream, state: &Mutex<MockState>) -> Option<()> {
        let note = |request: &Request, response| {
            state.lock().unwrap().dialed.push(request.uri().to_string());
            Ok(response)
        };
        let mut socket = tungstenite::accept_hdr(stream, note).ok()?;
        loop {
            let command = serde_json::from_slice(&socket.read().ok()?.into_data()).ok()?;
            let messages = state.lock().unwrap().answer(command);
            messages.into_iter().try_for_each(|message| socket.send(message.to_string().into())).ok()?;
        }
    }

    fn run(&self, root: &Path, flags: &[&str]) -> Run {
        let url = format!("ws://{}/devtools", self.address);
        Run::spawn(command(&root.join("home")).args(["run", "--cdp-url", &url]).args(flags).current_dir(root))
    }

    fn params(&self, method: &str) -> Vec<Value> {
        let state = self.state.lock().unwrap();
        state.commands.iter().filter(|it| it["method"] == method).map(|it| it["params"].clone()).collect()
    }
}

impl MockState {
    fn answer(&mut self, command: Value) -> Vec<Value> {
        let event = |method: &str, params: Value| json!({"sessionId": "S", "method": method, "params": params});
        let (params, mut events) = (&command["params"], Vec::new());
        let mut result = json!({"targetId": "T", "product": "Mock/1", "id": "I", "frameId": "T", "loaderId": "L"});
        match command["method"].as_str().unwrap() {
            "Target.getTargets" => result = json!({"targetInfos": self.targets}),
            "Target.closeTarget" => self.targets.retain(|target| target["targetId"] != params["targetId"]),
            "Target.attachToTarget" => {
                let params = json!({"sessionId": "S", "targetInfo": {"targetId": "T", "type": "page"}});
                events.push(json!({"method": "Target.attachedToTarget", "params": params}));
            }
            "Page.navigate" => {
                events.push(event("Page.frameNavigated", json!({"frame": {"id": "T", "loaderId": "L"}})));
                for (id, name) in [(1, ""), (2, "gormes")] {
                    let frame = json!({"frameId": "T", "isDefault": name.is_empty()});
                    let context = json!({"id": id, "uniqueId": id.to_string(), "name": name, "auxData": frame});
                    events.push(event("Runtime.executionContextCreated", json!({"context": context})));
                }
                events.push(event("Page.frameStoppedLoading", json!({"frameId": "T"})));
            }
            "Runtime.callFunctionOn" if params.to_string().contains("writeStorage") => {
                result = json!({"result": {"type": "string", "value": r#"{"value":[]}"#}});
            }
            "Runtime.callFunctionOn" => {
                let quiet = json!({"value": {"quiet": true, "parsing": false, "downloading": false, "overdue": false, "declined": []}});
                result = json!({"result": {"type": "string", "value": quiet.to_string()}});
            }
            _ => {}
        }
        events.insert(0, json!({"id": command["id"], "result": result}));
        self.commands.push(command);
        events
    }
}

#[test]
fn old_transcripts_replay_to_their_results() {
    for script in Script::all_in(&format!("{RELEASE}/transcripts")) {
        let (replayed, recorded) = (script.replay(script.path("transcript")), script.read("results"));
        assert_eq!(replayed.len(), recorded.len(), "{}", script.name);
        replayed.iter().zip(&recorded).for_each(|(got, want)| assert_eq!(got, want, "{}", script.name));
    }
}

#[test]
fn the_traffic_is_unchanged_for_as_long_as_its_number_is() {
    const ADVICE: &str = "raise TRAFFIC in src/protocol/cdp/transcript/mod.rs, and run transcripts/record.sh";
    let root = TempDir::new().unwrap();
    let mut run = MockBrowser::start(Vec::new()).run(root.path(), &["--record", "today"]);
    run.attempt(json!({"kind": "snapshot"}));
    run.finish();
    let traffic = |file: PathBuf| {
        let header: Value = fs::read_to_string(file).unwrap().lines().next().unwrap().parse().unwrap();
        header["traffic"].as_u64().unwrap()
    };
    let (today, frozen) = (traffic(root.path().join("today")), Script::all_in("fixtures/stored/traffic"));
    // With today's number, a replay compares every command with the recorded one.
    for file in frozen.iter().chain(&Script::all()).map(|script| script.path("transcript")) {
        assert_eq!(traffic(file.clone()), today, "{} has another TRAFFIC; run transcripts/record.sh", file.display());
    }
    for script in frozen {
        let (replayed, recorded) = (script.replay(script.path("transcript")), script.read("results"));
        assert_eq!(replayed.len(), recorded.len(), "{}", script.name);
        for (got, want) in replayed.iter().zip(&recorded) {
            assert!(got == want, "the traffic of {} has changed; {ADVICE}\n  got {got}\n  want {want}", script.name);
        }
    }
}

#[test]
fn an_old_evidence_log_is_reported_with_its_screenshots_and_becomes_a_helper() {
    let root = TempDir::new().unwrap();
    let evidence = restore("evidence", root.path());
    succeed(root.path(), &["report", "evidence"]);
    let report = fs::read_to_string(evidence.join("report.html")).unwrap();
    for shown in ["Order tea", "Table 4", "ref_unknown", "Ordered for Table 4.", "The tea was ordered"] {
        assert!(report.contains(shown), "the report lacks {shown:?}");
    }
    let screenshots = files(&evidence.join("screenshots"));
    assert_eq!(screenshots.len(), 2);
    assert!(screenshots.iter().all(|png| report.contains(&BASE64_STANDARD.encode(fs::read(png).unwrap()))));

    succeed(root.path(), &["workspace", "init", "new"]);
    let learnt = succeed(root.path(), &["workspace", "learn", "order", "--from", "evidence", "--workspace", "new"]);
    assert!(!learnt.stderr.contains("unreadable"), "{learnt:?}");
    let helper = fs::read_to_string(root.path().join("new/helpers/order.js")).unwrap();
    for step in ["browser.navigate", "browser.type", "\"Name\"", "browser.click", "\"Order\""] {
        assert!(helper.contains(step), "no {step} in {helper}");
    }
}

#[test]
fn an_old_workspace_is_listed_read_and_run() {
    let root = TempDir::new().unwrap();
    let workspace = restore("workspace", root.path());
    let mut run = MockBrowser::start(Vec::new()).run(root.path(), &["--workspace", "workspace"]);
    let listed = run.ok(json!({"kind": "workspace", "workspace_action": "list"}));
    let helpers = listed.data()["helpers"].as_array().unwrap();
    let loaded: Value = helpers.iter().map(|helper| json!([helper["name"], helper["error"]])).collect();
    assert_eq!(loaded, json!([["fill_form", null], ["greet", null]]));
    let note = "domain-skills/shop.test/notes.md";
    assert_eq!(listed.data()["notes"], json!([note]));
    let read = run.ok(json!({"kind": "workspace", "workspace_action": "read", "path": note}));
    assert_eq!(read.data()["content"], fs::read_to_string(workspace.join(note)).unwrap());
    let greeted = run.ok(json!({"kind": "helper", "name": "greet", "args": {"name": "Ada"}}));
    assert_eq!(greeted.data()["value"], "Hello, Ada");
}

#[test]
fn old_login_state_reaches_the_browser_with_every_cookie_and_stored_item() {
    let (root, browser) = (TempDir::new().unwrap(), MockBrowser::start(Vec::new()));
    let stored = read_json(&files(&restore("home/state", root.path()))[0]);
    let loaded = browser.run(root.path(), &[]).ok(json!({"kind": "load_state", "name": "Tea-Shop"}));
    assert_eq!([&loaded.data()["cookies"], &loaded.data()["origins"]], [2, 1]);
    // A browser lists a session cookie with an expiry of -1, and is given one without any.
    let mut cookies = stored["cookies"].as_array().unwrap().clone();
    cookies.iter_mut().for_each(|cookie| assert_eq!(cookie.as_object_mut().unwrap().remove("expires").unwrap(), -1));
    assert_eq!(browser.params("Storage.setCookies")[0]["cookies"], Value::from(cookies));
    let calls = Value::from(browser.params("Runtime.callFunctionOn")).to_string().replace('\\', "");
    for part in ["origin", "local_storage"].map(|part| stored["origins"][0][part].to_string()) {
        assert!(calls.contains(&part), "no {part} in {calls}");
    }
}

#[test]
fn an_old_cloud_record_is_listed_and_its_session_stopped() {
    // A 404 counts as stopped only if the record's digest shows that this key made the session.
    for sessions in [vec![json!({"id": "s1", "status": "active"})], Vec::new()] {
        let (root, provider) = (TempDir::new().unwrap(), Provider::start(BROWSER_USE));
        provider.set(|state| state.sessions = sessions);
        fs::rename(restore("home/sessions", root.path()), provider.home.path().join("sessions")).unwrap();
        let file = &provider.records()[0];
        let (record, text) = (read_json(file), fs::read_to_string(file).unwrap());
        // The mock's port differs each time.
        fs::write(file, text.replace(record["base_url"].as_str().unwrap(), &provider.url())).unwrap();
        let started = &record["created_at"].as_str().unwrap()[..19];
        let row = format!("Browser Use\ts1\ttask \"tea\"\t{started}Z");
        assert_eq!(provider.sessions(&[]).stdout, format!("{row}\tabandoned; stop it with --reap\n"));
        assert_eq!(provider.sessions(&["--reap"]).stdout, format!("{row}\tstopped\n"));
        provider.assert_nothing_is_left();
    }
}

#[test]
fn the_tabs_in_an_old_ledger_are_closed_and_no_other() {
    let root = TempDir::new().unwrap();
    let ledger = files(&restore("home/run/tabs-v1", root.path())).remove(0);
    let tab = |id: &str| json!({"targetId": id, "type": "page", "url": "https://shop.test/"});
    let tabs: Vec<_> = fs::read_to_string(&ledger).unwrap().lines().chain(["OPERATORS"]).map(tab).collect();
    assert_eq!(tabs.len(), 3);
    let browser = MockBrowser::start(tabs);
    let mut run = browser.run(root.path(), &[]);
    run.attempt(json!({"kind": "snapshot"}));
    run.finish();
    assert_eq!(browser.state.lock().unwrap().targets, [tab("OPERATORS")]);
    assert!(!ledger.exists());
}

#[test]
fn an_old_remembered_endpoint_is_dialed_with_its_path_and_token() {
    let (root, browser) = (TempDir::new().unwrap(), MockBrowser::start(Vec::new()));
    let file = restore("home", root.path()).join("endpoint.json");
    let url: url::Url = read_json(&file)["url"].as_str().unwrap().parse().unwrap();
    // The mock's port differs each time.
    fs::write(&file, fs::read_to_string(&file).unwrap().replace(url.authority(), &browser.address)).unwrap();
    let status = succeed(root.path(), &["status"]).stdout;
    assert!(status.contains("Mock/1") && status.contains("`connect`"), "{status}");
    assert_eq!(browser.state.lock().unwrap().dialed, [format!("{}?token=made-up-token", url.path())]);
}
