//! A WebDriver session's lifetime and errors, against a mock server. No browser runs.

mod support;

use std::{
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use support::{Run, Value, json, wait_until};
use tokio::runtime::Runtime;
use tokio_tungstenite::tungstenite;
use wiremock::{Mock, MockServer, Request, ResponseTemplate, matchers};

/// A server whose BiDi socket accepts the set-up and refuses to open a tab, so a session is held but has no page.
struct Driver {
    server: MockServer,
    runtime: Runtime,
    socket_url: String,
    sockets: Arc<Mutex<Vec<TcpStream>>>,
}

impl Driver {
    fn start() -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let socket_url = format!("ws://{}/session/s1", listener.local_addr().unwrap());
        let sockets = Arc::<Mutex<Vec<TcpStream>>>::default();
        let accepted = sockets.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                accepted.lock().unwrap().push(stream.try_clone().unwrap());
                thread::spawn(|| serve_socket(stream));
            }
        });
        let driver = Self { server: runtime.block_on(MockServer::builder().start()), runtime, socket_url, sockets };
        driver.answer("DELETE", 5, reply(200, Value::Null));
        driver.answer("GET", 5, reply(200, json!({})));
        driver.answer("POST", 5, driver.session());
        driver
    }

    fn session(&self) -> ResponseTemplate {
        session(json!({"browserName": "firefox", "moz:geckodriverVersion": "0.37.1", "webSocketUrl": self.socket_url}))
    }

    fn answer(&self, method: &str, priority: u8, response: ResponseTemplate) {
        let mock = Mock::given(matchers::method(method)).respond_with(response).with_priority(priority);
        self.runtime.block_on(mock.mount(&self.server));
    }

    fn run(&self, flags: &[&str]) -> Run {
        Run::with_env(flags, &[("GORMES_BROWSER_WEBDRIVER_URL", &self.server.uri())])
    }

    /// The address of a relay that leads WebSockets to the socket, and all else to the server.
    fn behind_one_port(&self) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (url, server) = (format!("http://{}", listener.local_addr().unwrap()), self.server.address().to_string());
        let socket = self.socket_url.split('/').nth(2).unwrap().to_owned();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let mut start = [0; 512];
                let length = client.peek(&mut start).unwrap();
                let is_socket = String::from_utf8_lossy(&start[..length]).contains("/se/bidi");
                let far = TcpStream::connect(if is_socket { &socket } else { &server }).unwrap();
                for (mut from, mut to) in [(client.try_clone().unwrap(), far.try_clone().unwrap()), (far, client)] {
                    thread::spawn(move || std::io::copy(&mut from, &mut to));
                }
            }
        });
        url
    }

    /// A run whose default task holds a session.
    fn with_session(&self) -> Run {
        let mut run = self.run(&[]);
        run.refused(self.navigate(), "navigation_failed");
        run
    }

    fn navigate(&self) -> Value {
        json!({"kind": "navigate", "url": self.server.uri()})
    }

    fn requests(&self, method: &str) -> Vec<Request> {
        let requests = self.runtime.block_on(self.server.received_requests()).unwrap();
        requests.into_iter().filter(|request| request.method == method).collect()
    }

    /// How many sessions were created, and how many deleted.
    fn tally(&self) -> (usize, usize) {
        let deletes = self.requests("DELETE");
        assert!(deletes.iter().all(|request| request.url.path().ends_with("/session/s1")));
        (self.requests("POST").len(), deletes.len())
    }
}

fn serve_socket(stream: TcpStream) -> Option<()> {
    let mut socket = tungstenite::accept(stream).ok()?;
    loop {
        let command: Value = serde_json::from_slice(&socket.read().ok()?.into_data()).ok()?;
        let reply = match command["method"].as_str()? {
            "browsingContext.create" => json!({"id": command["id"], "type": "error", "error": "unknown error"}),
            _ => json!({"id": command["id"], "type": "success", "result": {}}),
        };
        socket.send(reply.to_string().into()).ok()?;
    }
}

fn reply(status: u16, value: Value) -> ResponseTemplate {
    ResponseTemplate::new(status).set_body_json(json!({"value": value}))
}

fn session(capabilities: Value) -> ResponseTemplate {
    reply(200, json!({"sessionId": "s1", "capabilities": capabilities}))
}

fn error(status: u16, error: &str, message: &str) -> ResponseTemplate {
    reply(status, json!({"error": error, "message": message}))
}

fn with(mut request: Value, name: &str, value: impl Into<Value>) -> Value {
    request[name] = value.into();
    request
}

#[test]
fn a_session_is_deleted_on_close_and_at_the_end_of_input() {
    let driver = Driver::start();
    let mut run = driver.with_session();
    assert_eq!(driver.tally(), (1, 0));
    run.ok(json!({"kind": "close"}));
    assert_eq!(driver.tally(), (1, 1));
    run.refused(driver.navigate(), "navigation_failed");
    run.finish();
    assert_eq!(driver.tally(), (2, 2));
}

#[cfg(unix)]
#[test]
fn a_session_is_deleted_on_a_signal() {
    for signal in [rustix::process::Signal::INT, rustix::process::Signal::TERM] {
        let driver = Driver::start();
        let mut run = driver.with_session();
        run.signal(signal);
        run.wait();
        assert_eq!(driver.tally(), (1, 1), "{signal:?}");
    }
}

#[test]
fn a_session_that_comes_too_late_is_taken_over_or_deleted() {
    for is_wanted_again in [true, false] {
        let driver = Driver::start();
        driver.answer("POST", 1, driver.session().set_delay(Duration::from_secs(2)));
        let mut run = driver.run(&[]);
        let late = run.refused(with(driver.navigate(), "timeout_ms", 100), "timeout");
        assert_eq!(late.data()["reason"], "session_starting");
        if is_wanted_again {
            run.refused(driver.navigate(), "navigation_failed");
        }
        run.finish();
        assert_eq!(driver.tally(), (1, 1));
    }
}

#[test]
fn an_action_that_needs_a_page_starts_no_browser() {
    let driver = Driver::start();
    let mut run = driver.run(&[]);
    run.refused(json!({"kind": "snapshot"}), "no_page");
    assert_eq!(run.ok(json!({"kind": "tabs"})).data()["tabs"], json!([]));
    run.finish();
    assert_eq!(driver.tally(), (0, 0));
}

#[test]
fn tasks_share_geckodrivers_only_session_until_the_last_closes() {
    let driver = Driver::start();
    let mut run = driver.with_session();
    run.refused(with(driver.navigate(), "task_id", "other"), "navigation_failed");
    run.ok(json!({"kind": "close"}));
    assert_eq!(driver.tally(), (1, 0));
    run.ok(json!({"kind": "close", "task_id": "other"}));
    assert_eq!(driver.tally(), (1, 1));
}

#[test]
fn a_quiet_session_is_kept_alive() {
    let driver = Driver::start();
    let _run = driver.with_session();
    wait_until("a command", || {
        driver.requests("GET").iter().any(|request| request.url.path() == "/session/s1/timeouts")
    });
}

#[test]
fn a_session_whose_socket_closes_is_deleted_and_the_task_is_told() {
    let driver = Driver::start();
    let mut run = driver.with_session();
    driver.sockets.lock().unwrap()[0].shutdown(std::net::Shutdown::Both).unwrap();
    wait_until("the delete", || driver.tally() == (1, 1));
    assert_eq!(run.refused(json!({"kind": "snapshot"}), "backend_unavailable").data()["reason"], "session_ended");
    run.refused(driver.navigate(), "navigation_failed");
    assert_eq!(driver.tally(), (2, 1));
}

#[test]
fn a_session_that_the_server_has_lost_ends_though_its_socket_stays_open() {
    let driver = Driver::start();
    let mut run = driver.with_session();
    driver.answer("GET", 1, error(500, "unknown error", "java.net.ConnectException"));
    wait_until("the delete", || driver.tally() == (1, 1));
    assert_eq!(run.refused(json!({"kind": "snapshot"}), "backend_unavailable").data()["reason"], "session_ended");
}

#[test]
fn a_session_that_cannot_be_driven_is_deleted() {
    for (capability, code) in
        [("none", "unsupported"), ("webSocketUrl", "backend_unavailable"), ("se:cdp", "backend_unavailable")]
    {
        let driver = Driver::start();
        // The mock itself is no socket.
        let socket = format!("ws://{}/session/s1/se/cdp", driver.server.address());
        driver.answer("POST", 1, session(json!({"browserName": "chrome", capability: socket})));
        let mut run = driver.run(&[]);
        run.refused(driver.navigate(), code);
        wait_until("the delete", || driver.tally() == (1, 1));
    }
}

#[test]
fn a_limit_that_cannot_be_kept_refuses_to_run() {
    let driver = Driver::start();
    let file = tempfile::NamedTempFile::new().unwrap();
    let transcript = file.path().to_str().unwrap();
    for (flags, sessions) in [
        (&["--keep-tabs"][..], 0),
        (&["--record", transcript, "--webdriver-browser", "firefox"], 0),
        (&["--record", transcript], 1),
    ] {
        let mut run = driver.run(flags);
        assert!(run.refused(driver.navigate(), "unsupported").message().contains(flags[0]));
        run.finish();
        assert_eq!(driver.tally(), (sessions, sessions), "{flags:?}");
    }
    assert!(driver.sockets.lock().unwrap().is_empty());
}

#[test]
fn an_allowlist_is_refused_for_a_firefox_that_cannot_reach_our_proxy() {
    let driver = Driver::start();
    let socket = driver.socket_url.replace("/session/s1", "/session/s1/se/bidi");
    driver.answer("POST", 1, session(json!({"browserName": "firefox", "webSocketUrl": socket})));
    // A Grid's socket is reached through the Grid, so this one stands in front of both.
    let grid = driver.behind_one_port();
    let mut run = Run::with_env(&["--allow-origin", &driver.server.uri()], &[("GORMES_BROWSER_WEBDRIVER_URL", &grid)]);
    assert!(run.refused(driver.navigate(), "unsupported").message().contains("--allow-origin"));
}

#[test]
fn each_bad_reply_to_a_create_is_explained_and_not_repeated() {
    for (response, words) in [
        (error(500, "session not created", "Expected browser binary location"), "browser binary"),
        (error(500, "session not created", "Session is already started"), "one process at a time"),
        (error(404, "unknown command", "no route"), "check the path"),
        (ResponseTemplate::new(401).set_body_string("Unauthorized"), "login"),
        (ResponseTemplate::new(200).set_body_raw("{", "application/json"), "not WebDriver's"),
        (ResponseTemplate::new(502), "not WebDriver's"),
        (reply(200, json!({})), "named no session"),
        (reply(200, json!("ready")), "named no session"),
    ] {
        let driver = Driver::start();
        driver.answer("POST", 1, response);
        let mut run = driver.run(&[]);
        let refusal = run.refused(driver.navigate(), "backend_unavailable");
        assert!(refusal.message().contains(words), "{refusal}");
        run.finish();
        assert_eq!(driver.tally(), (1, 0));
    }
}

#[test]
fn a_failed_delete_is_reported_unless_the_session_is_gone() {
    for (response, code) in
        [(error(500, "unknown error", "busy"), "backend_unavailable"), (error(404, "invalid session id", ""), "")]
    {
        let driver = Driver::start();
        driver.answer("DELETE", 1, response);
        let closed = driver.with_session().attempt(json!({"kind": "close"})).refused(code);
        assert_eq!(closed.message().contains("s1 may still be running"), !code.is_empty());
    }
}

#[test]
fn credentials_reach_the_server_and_nothing_else() {
    let [password, token, key] = ["pw-8d1f0c77", "tk-55aa90e3", "ak-7c21be04"];
    let driver = Driver::start();
    driver.answer("POST", 1, error(500, "session not created", &format!("no slot for {password} {token} {key}")));
    let url = format!("http://ada:{password}@{}/wd/hub/?token={token}", driver.server.address());
    let capabilities = json!({"vendor:options": {"accessKey": key}}).to_string();
    let mut run = Run::start(&["--webdriver-url", &url, "--webdriver-capabilities", &capabilities]);
    let refusal = run.refused(driver.navigate(), "backend_unavailable");
    let shown = format!("{refusal}{}", run.finish().stderr);
    assert!(
        shown.contains("no slot for") && [password, token, key].iter().all(|secret| !shown.contains(secret)),
        "{shown}"
    );
    let create = &driver.requests("POST")[0];
    assert_eq!((create.url.path(), create.url.query()), ("/wd/hub/session", Some(&*format!("token={token}"))));
    assert_eq!(create.headers["authorization"], "Basic YWRhOnB3LThkMWYwYzc3");
    assert!(!String::from_utf8_lossy(&create.body).contains(password));
}

#[test]
fn capabilities_are_the_users_but_dialogs_stay_the_agents() {
    let driver = Driver::start();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("capabilities.json");
    std::fs::write(&file, r#"{"moz:firefoxOptions": {}, "unhandledPromptBehavior": "accept"}"#).unwrap();
    let mut run =
        driver.run(&["--webdriver-browser", "firefox", "--webdriver-capabilities", &format!("@{}", file.display())]);
    run.refused(driver.navigate(), "navigation_failed");
    let sent = &driver.requests("POST")[0].body_json::<Value>().unwrap()["capabilities"]["alwaysMatch"];
    assert_eq!((&sent["browserName"], &sent["moz:firefoxOptions"]["args"]), (&json!("firefox"), &json!(null)));
    assert_eq!(sent["moz:firefoxOptions"]["prefs"]["devtools.jsonview.enabled"], false);
    assert_eq!(sent["unhandledPromptBehavior"]["default"], "ignore");
    assert!(sent.get("goog:chromeOptions").is_none());
    for bad in ["[]", "{", "@", r#"{"alwaysMatch": {}}"#] {
        let refusal = driver.run(&["--webdriver-capabilities", bad]).refused(driver.navigate(), "backend_unavailable");
        assert!(refusal.message().starts_with("--webdriver-capabilities"), "{refusal}");
    }
}
