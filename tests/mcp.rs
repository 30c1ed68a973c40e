//! The MCP server over raw stdio.

mod support;

use std::{io::Read, net::TcpListener};

use support::*;

struct Client {
    server: Run,
    greeting: Value,
    _home: tempfile::TempDir,
}

impl Client {
    fn start(flags: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let server = Run::spawn(command(home.path()).arg("mcp").args(flags));
        let mut client = Self { server, greeting: Value::Null, _home: home };
        let about = json!({"name": "test", "version": "1"});
        let hello = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": about});
        client.greeting = client.ask("initialize", hello)["result"].take();
        client.send(json!({"method": "notifications/initialized"}));
        client
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        self.server.send_bytes(format!("{message}\n").as_bytes());
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        let id = uuid::Uuid::new_v4().to_string();
        self.send(json!({"id": id, "method": method, "params": params}));
        let answer: Value = serde_json::from_str(&self.server.receive_line()).unwrap();
        assert_eq!(answer["id"], id, "{answer}");
        answer
    }

    fn tools(&mut self) -> Vec<Value> {
        serde_json::from_value(self.ask("tools/list", json!({}))["result"]["tools"].take()).unwrap()
    }

    fn call(&mut self, kind: &str, arguments: Value) -> Value {
        self.ask("tools/call", json!({"name": format!("browser_{kind}"), "arguments": arguments}))["result"].take()
    }

    /// The text of a tool error.
    fn failure(&mut self, kind: &str, arguments: Value) -> String {
        let result = self.call(kind, arguments);
        assert_eq!(result["isError"], true, "{result}");
        result["content"][0]["text"].as_str().unwrap().to_owned()
    }
}

fn tool<'a>(tools: &'a [Value], kind: &str) -> Option<&'a Value> {
    tools.iter().find(|tool| tool["name"] == format!("browser_{kind}"))
}

#[test]
fn the_tools_are_the_catalogs_with_schemas_and_annotations() {
    let workspace = tempfile::tempdir().unwrap();
    let mut client = Client::start(&["--workspace", workspace.path().to_str().unwrap()]);
    assert_eq!(client.greeting["serverInfo"]["name"], "gormes-browser");
    let tools = client.tools();
    let printed = output(command(workspace.path()).args(["tools", "mcp"])).stdout;
    assert_eq!(tools, serde_json::from_str::<Vec<Value>>(&printed).unwrap());
    assert!(tools.iter().all(|tool| jsonschema::meta::is_valid(&tool["inputSchema"])));
    let is_read_only = |kind| tool(&tools, kind).unwrap()["annotations"]["readOnlyHint"].as_bool();
    assert_eq!(["snapshot", "click"].map(is_read_only), [Some(true), Some(false)]);
}

#[test]
fn an_agent_saves_lists_reads_and_runs_a_helper_where_the_host_allows_it() {
    let workspace = tempfile::tempdir().unwrap();
    let flags = ["--launch", "--workspace", workspace.path().to_str().unwrap(), "--workspace-access", "write"];
    let source = "export const description = 'Knows the answer'; export default () => 6 * 7;";
    let save = |path| json!({"workspace_action": "save", "path": path, "content": source});
    assert!(Client::start(&flags[..3]).failure("workspace", save("helpers/a.js")).starts_with("policy_denied: "));

    let mut client = Client::start(&flags);
    client.failure("workspace", save("../a.js"));
    for (kind, arguments, expected) in [
        ("workspace", save("helpers/a.js"), ""),
        ("workspace", json!({"workspace_action": "list"}), "Knows the answer"),
        ("workspace", json!({"workspace_action": "read", "path": "helpers/a.js"}), source),
        ("helper", json!({"name": "a", "observe": "none"}), "value: 42"),
    ] {
        let result = client.call(kind, arguments);
        assert!(result["isError"] == false && result["content"].to_string().contains(expected), "{result}");
    }
}

#[test]
fn without_a_workspace_its_tools_are_not_listed() {
    let tools = Client::start(&[]).tools();
    assert_eq!(["helper", "workspace", "cdp"].map(|kind| tool(&tools, kind).is_some()), [false, false, true]);
}

#[test]
fn the_restricted_profile_lists_only_what_it_allows_and_refuses_the_rest() {
    let mut client = Client::start(&["--profile", "restricted", "--launch"]);
    let tools = client.tools();
    assert!(["cdp", "helper", "save_state", "load_state"].iter().all(|kind| tool(&tools, kind).is_none()));
    assert!(tool(&tools, "console").unwrap()["inputSchema"]["properties"].get("expression").is_none());
    assert!(client.failure("cdp", json!({"method": "Page.reload"})).starts_with("policy_denied: "));
    assert!(client.failure("console", json!({"expression": "1"})).starts_with("policy_denied: "));
}

#[test]
fn a_failure_is_a_tool_error_and_only_an_unknown_tool_is_a_protocol_error() {
    let mut client = Client::start(&[]);
    assert_eq!(client.failure("click", json!({})), "invalid_request: click requires ref");
    assert!(client.failure("snapshot", json!({})).starts_with("backend_unavailable: CDP backend not configured"));
    assert_eq!(client.ask("tools/call", json!({"name": "browser_fly"}))["error"]["code"], -32602);
}

#[test]
fn an_argument_cannot_turn_one_tool_into_another() {
    let mut client = Client::start(&[]);
    let failure = client.failure("click", json!({"kind": "navigate", "KIND": "navigate"}));
    assert_eq!(failure, "invalid_request: click requires ref");
}

#[test]
fn a_cancelled_call_lets_go_of_the_browser_and_gets_no_answer() {
    let silent_browser = TcpListener::bind("127.0.0.1:0").unwrap();
    silent_browser.set_nonblocking(true).unwrap();
    let address = format!("ws://{}/devtools/browser/a", silent_browser.local_addr().unwrap());
    let mut client = Client::start(&["--cdp-url", &address, "--timeout-ms", "600000"]);
    let call = json!({"name": "browser_navigate", "arguments": {"url": "http://127.0.0.1/"}});
    client.send(json!({"id": 7, "method": "tools/call", "params": call}));
    let (mut connection, _) = wait_for("the dial", || silent_browser.accept().ok());
    client.send(json!({"method": "notifications/cancelled", "params": {"requestId": 7}}));

    connection.set_nonblocking(false).unwrap();
    connection.set_read_timeout(Some(PATIENCE)).unwrap();
    connection.read_to_end(&mut Vec::new()).expect("the server hangs up");
    assert_eq!(client.call("close", json!({}))["isError"], false);
    assert_eq!(client.server.finish().stdout, "");
}

#[test]
fn a_call_that_the_json_parser_balks_at_is_still_answered() {
    let mut client = Client::start(&[]);
    let deep = "[".repeat(5000) + &"]".repeat(5000);
    let long = format!("\"{}\"", "a".repeat(9 << 20));
    for (reason, expected) in [
        (&br#""half \ud83d""#[..], "half \u{fffd}"),
        (b"\"Bod\xf8\"", "invalid_request: "),
        (br#""\q",,"#, "invalid_request: "),
        (b"1e999", "invalid_request: "),
        (deep.as_bytes(), "too_large: "),
        (long.as_bytes(), "too_large: "),
    ] {
        let start = br#"{"method":"tools/call","params":{"name":"browser_finish_test","arguments":{"status":"passed","reason":"#;
        client.server.send_bytes(&[start, reason, b"}},\"jsonrpc\":\"2.0\",\"id\":7}\n"].concat());
        let answer: Value = client.server.receive_line().parse().unwrap();
        assert!(answer["id"] == 7 && answer.to_string().contains(expected), "{answer}");
    }
    client.server.send_bytes(b"not json\n");
    assert!(client.server.receive_line().contains("-32700"));
    assert_eq!(client.call("finish_test", json!({"status": "passed"}))["isError"], false);
}

#[test]
#[ignore = "live"]
fn a_call_that_is_cancelled_after_its_input_left_says_so() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let mut client = Client::start(&["--cdp-url", &chromium.url]);
    client.call("navigate", json!({"url": site.page("a.html", "<form method=post action=/hang><button>Pay</button>")}));
    let call = json!({"name": "browser_click", "arguments": {"target": {"text": "Pay"}}});
    client.send(json!({"id": 7, "method": "tools/call", "params": call}));
    wait_until("the payment", || !site.visits_to("/hang").is_empty());
    client.send(json!({"method": "notifications/cancelled", "params": {"requestId": 7}}));
    let answer: Value = client.server.receive_line().parse().unwrap();
    assert!(answer["id"] == 7 && answer.to_string().contains("may_have_acted"), "{answer}");
    site.release();
    assert!(client.call("tabs", json!({})).to_string().contains("the click that was cancelled may_have_acted"));
}

#[test]
#[ignore = "live"]
fn a_pages_terminal_escapes_are_spelled_out() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let url = site.page("a.html", "<p>a\u{1b}[2Jb\u{202e}c</p><button>d\u{9b}e</button>");
    let result = Client::start(&["--cdp-url", &chromium.url]).call("navigate", json!({"url": url}));
    let text = result["content"][0]["text"].as_str().unwrap();
    assert!(text.is_ascii() && text.contains(r"a\u{1b}[2Jb\u{202e}c"), "{text:?}");
}

#[test]
fn the_server_ends_cleanly_with_its_input_even_before_the_handshake() {
    assert_eq!(Client::start(&[]).server.finish().code(), 0);
    let home = tempfile::tempdir().unwrap();
    let ended = output(command(home.path()).arg("mcp"));
    assert_eq!((ended.code(), ended.stdout.as_str()), (0, ""));
}

#[cfg(unix)]
#[test]
fn the_server_ends_cleanly_on_sigterm() {
    let mut client = Client::start(&[]);
    client.server.signal(rustix::process::Signal::TERM);
    assert_eq!(client.server.wait().code(), 0);
}

#[test]
#[ignore = "live"]
fn a_result_leaves_out_what_the_model_has_just_read() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let url = site.page(
        "a.html",
        "<title>A</title><main><p id=p>Empty</p><button onclick=p.innerText='Full'>Add</button></main>",
    );
    let mut client = Client::start(&["--cdp-url", &chromium.url]);
    let mut text = |kind, arguments| client.call(kind, arguments)["content"][0]["text"].as_str().unwrap().to_owned();
    assert!(text("navigate", json!({"url": url})).starts_with(&url));
    assert_eq!(text("snapshot", json!({"format": "outline"})).matches("@e1").count(), 1);
    assert_eq!(text("snapshot", json!({"format": "controls"})), "@e1 button \"Add\"");
    assert!(!text("vision", json!({"annotate": true})).contains("removed"));
    assert_eq!(text("click", json!({"ref": "@e1", "observe": "none"})), "ok");
    assert!(text("snapshot", json!({})).starts_with(&url));
}

#[test]
fn tools_picks_groups_and_kinds_and_only_a_harmless_tool_says_that_it_is() {
    let mut client = Client::start(&["--tools", "Core, browser_hover"]);
    let tools = client.tools();
    assert_eq!(["click", "hover", "drag", "cdp"].map(|kind| tool(&tools, kind).is_some()), [true, true, false, false]);
    assert_eq!(client.ask("tools/call", json!({"name": "browser_cdp"}))["error"]["code"], -32602);
    let hint = |kind| tool(&tools, kind).unwrap()["annotations"]["destructiveHint"].as_bool();
    assert_eq!(["scroll", "click"].map(hint), [Some(false), None]);
    let has_common = |tool: &Value| {
        ["timeout_ms", "observe", "task_id"].map(|name| tool["inputSchema"]["properties"][name].is_object())
    };
    assert!(tools.iter().all(|tool| has_common(tool) == [true; 3]));

    let home = tempfile::tempdir().unwrap();
    let refused = output(command(home.path()).args(["mcp", "--tools", "cor"]));
    assert!(refused.code() == 2 && refused.stderr.contains("core, pages"), "{refused:?}");
}

#[test]
fn a_field_that_is_packed_as_json_is_given_once_and_holds_an_object() {
    let mut client = Client::start(&[]);
    let step = |fields: Value| json!({"actions": [{"kind": "click", "ref": "@e1", "fields_json": fields.to_string()}]});
    for (kind, arguments, start) in [
        ("cdp", json!({"method": "Page.reload", "params_json": ""}), "backend_unavailable"),
        ("cdp", json!({"method": "Page.reload", "params_json": "[1]"}), "invalid_request: params_json must hold"),
        ("batch", step(json!({"count": 2})), "backend_unavailable"),
        ("batch", step(json!({"ref": "@e2"})), "invalid_request: give \"ref\" once"),
        ("click", json!({"ref": "@e1", "fields_json": "{\"KIND\": \"close\"}"}), "invalid_request: give \"KIND\" once"),
    ] {
        let failure = client.failure(kind, arguments);
        assert!(failure.starts_with(start), "{failure}");
    }
}
