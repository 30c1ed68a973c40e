//! One checkout through each real client. The shop's server is the judge.
#![cfg(unix)]

mod clients;
mod support;

use std::{fs, path::Path, process::Command};

use base64::{Engine, prelude::BASE64_STANDARD};
use clients::{
    Hermes, RELEASES, SEPTEMBER, Tools, installed,
    model::{Model, Move},
    path_with, reference,
};
use support::*;

const NAME: &str = "Zoë \"O'Neil\" $(id)";
const CONFIRMED: &str = "Order 1042 confirmed";

/// After the navigation: the kind, the element's role and name, and the text to type.
const STEPS: [(&str, &str, &str, Option<&str>); 4] = [
    ("type", "textbox", "Name", Some(NAME)),
    ("type", "combobox", "Country", Some("Norway")),
    ("click", "checkbox", "Gift wrap", None),
    ("click", "button", "Place order", None),
];

struct Shop(Site);

impl Shop {
    fn open() -> Self {
        let site = Site::start();
        site.file("shop.html", include_str!("clients/shop.html"));
        site.file("confirmed.html", &format!("<!doctype html><title>Thanks</title><p>{CONFIRMED}"));
        Self(site)
    }

    fn url(&self) -> String {
        self.0.url("shop.html")
    }

    #[track_caller]
    fn has_the_order_once(&self) {
        let fields = |visit: Visit| url::form_urlencoded::parse(visit.body.as_bytes()).into_owned().collect();
        let orders: Vec<Vec<(String, String)>> = self.0.visits_to("/confirmed.html").into_iter().map(fields).collect();
        let order =
            [("name", NAME), ("country", "no"), ("gift", "on")].map(|(name, value)| (name.into(), value.into()));
        assert_eq!(orders, [order]);
    }
}

fn arguments(reference: String, text: Option<&str>) -> Value {
    text.map_or_else(|| json!({"ref": reference}), |text| json!({"ref": reference, "text": text}))
}

/// Ends the daemons under a home, even if the test fails.
struct Daemons<'a>(&'a Path);

impl Drop for Daemons<'_> {
    fn drop(&mut self) {
        output(command(self.0).arg("stop"));
    }
}

#[test]
#[ignore = "live"]
fn a_whole_hermes_turn_places_the_order_once() {
    for release in RELEASES {
        let shop = Shop::open();
        let url = shop.url();
        let model = Model::start("Checkout", move |results| {
            // Hermes wraps a browser tool's JSON in a warning that it is untrusted.
            let reply = |text: &str| serde_json::from_str::<Value>(&text[text.find('{')?..=text.rfind('}')?]).ok();
            let replies: Vec<_> = results.iter().map(|text| reply(text).unwrap_or_default()).collect();
            let snapshot = |reply: &Value| reply["snapshot"].as_str().unwrap().to_owned();
            match replies.len() {
                _ if replies.iter().any(|reply| reply["success"] != true) => Move::Say(format!("Failed: {results:?}")),
                0 => Move::Call("browser_navigate", json!({"url": url})),
                done @ 1..=4 => {
                    let (kind, role, name, text) = STEPS[done - 1];
                    let tool = if kind == "type" { "browser_type" } else { "browser_click" };
                    Move::Call(tool, arguments(reference(&snapshot(&replies[0]), role, name), text))
                }
                // This release offers a plugin's further tools only through its tool search.
                5 if release == SEPTEMBER => Move::Call(
                    "tool_call",
                    json!({"calls": [{"name": "browser_wait", "arguments": {"text": "confirmed"}}]}),
                ),
                5 => Move::Call("browser_wait", json!({"text": "confirmed"})),
                _ => Move::Say(snapshot(&replies[5])),
            }
        });
        let settings = "provider: custom\n  default: scripted\n  api_key: none\n  context_length: 200000";
        let hermes = Hermes::with_plugin(release, &format!("model:\n  {settings}\n  base_url: {}\n", model.url));
        let evidence = hermes.path("evidence");
        let mut turn = hermes.command(installed(release, "hermes"));
        let mut turn =
            Run::spawn(turn.args(["--oneshot", "Order a lantern."]).env("GORMES_BROWSER_EVIDENCE", &evidence));
        // Hermes' first start compiles it, so that gets a wait of its own.
        wait_until("Hermes to open the shop", || !shop.0.visits().is_empty());
        let ended = turn.finish();
        assert!(ended.stdout.contains(CONFIRMED), "{ended:?}");
        shop.has_the_order_once();
        assert!(fs::read_dir(evidence).unwrap().next().is_some(), "the turn ran on this program");
    }
}

fn official_client(home: &Path, chromium: &Chromium) -> Tools {
    let mut client = Command::new(installed("mcp", "python"));
    client.env_clear().env("GORMES_BROWSER_HOME", home).arg(repository("tests/clients/mcp_tools.py"));
    Tools(Run::spawn(client.args([binary(), "mcp", "--cdp-url", &chromium.url])))
}

#[track_caller]
fn text_of(result: Value) -> String {
    assert_eq!(result["isError"], false, "{result}");
    result["content"][0]["text"].as_str().unwrap().to_owned()
}

#[test]
#[ignore = "live"]
fn the_official_mcp_client_places_the_order_once() {
    let (shop, chromium, home) = (Shop::open(), Chromium::start(), tempfile::tempdir().unwrap());
    let mut client = official_client(home.path(), &chromium);
    assert_eq!(client.call("list", json!({}))["tools"][0]["name"], "browser_navigate");
    let form = text_of(client.call("browser_navigate", json!({"url": shop.url()})));
    let answers = STEPS.map(|(kind, role, name, text)| {
        text_of(client.call(&format!("browser_{kind}"), arguments(reference(&form, role, name), text)))
    });
    assert!(answers[2].contains("checked") && !answers[2].contains("Place order"), "only changes: {}", answers[2]);
    assert!(answers[3].contains(CONFIRMED), "{}", answers[3]);

    let again = client.call("browser_click", json!({"ref": reference(&form, "button", "Place order")}));
    assert!(again["isError"] == true && again["content"][0]["text"].as_str().unwrap().starts_with("ref_stale: "));
    shop.has_the_order_once();
    assert_eq!(client.0.finish().code(), 0);
    wait_until("the task's tab to close", || chromium.tabs().len() == 1);
}

#[test]
#[ignore = "live"]
fn the_official_mcp_client_gets_a_screenshot_and_can_cancel_a_wait() {
    let (shop, chromium, home) = (Shop::open(), Chromium::start(), tempfile::tempdir().unwrap());
    let mut client = official_client(home.path(), &chromium);
    text_of(client.call("browser_navigate", json!({"url": shop.url()})));
    let endless = json!({"text": "never shown", "timeout_ms": 600_000, "give_up_after": 1});
    assert_eq!(client.call("browser_wait", endless), Value::Null);

    // This would queue behind the wait, had it not been cancelled.
    let image = &client.call("browser_vision", json!({}))["content"][1];
    assert_eq!((&image["type"], &image["mimeType"]), (&json!("image"), &json!("image/png")));
    let png = BASE64_STANDARD.decode(image["data"].as_str().unwrap()).unwrap();
    assert!(png.starts_with(b"\x89PNG") && png.ends_with(b"IEND\xaeB`\x82"));
}

#[test]
#[ignore = "live"]
fn a_gormes_style_bridge_places_the_order_once() {
    let (shop, chromium, home) = (Shop::open(), Chromium::start(), tempfile::tempdir().unwrap());
    let _daemons = Daemons(home.path());
    let bin = home.path().join("bin");
    assert_eq!(output(command(home.path()).args(["install", "gormes", "--dir"]).arg(&bin)).code(), 0);
    // As the bridge does: by name from PATH, one process a call, waiting for its pipes to close.
    let bridge = |kind: &str, mut request: Value| {
        (request["kind"], request["task_id"]) = (kind.into(), "chat 7".into());
        let mut harness = Command::new("go-browser-harness");
        harness.env_clear().env("PATH", path_with(bin.clone())).env("GORMES_BROWSER_HOME", home.path());
        one_shot(harness.env("BU_NAME", "gormes_chat_7").env("CHROME_REMOTE_DEBUGGING_URL", &chromium.url), request)
            .ok()
    };
    let form = bridge("navigate", json!({"url": shop.url(), "new_tab": true}));
    let [.., last] =
        STEPS.map(|(kind, role, name, text)| bridge(kind, arguments(form.reference_by_role(role, name), text)));
    assert!(last.text().contains(CONFIRMED), "{last}");
    shop.has_the_order_once();
}

#[test]
#[ignore = "live"]
fn the_command_line_places_the_order_once() {
    let (shop, chromium, home) = (Shop::open(), Chromium::start(), tempfile::tempdir().unwrap());
    let _daemons = Daemons(home.path());
    let person = |words: Vec<&str>| {
        let ended = output(command(home.path()).args(words).env("CHROME_REMOTE_DEBUGGING_URL", &chromium.url));
        assert_eq!(ended.code(), 0, "{ended:?}");
        ended.stdout
    };
    let form = person(vec!["navigate", &shop.url()]);
    let [.., last] = STEPS.map(|(kind, role, name, text)| {
        person([kind, &reference(&form, role, name)].into_iter().chain(text).collect())
    });
    assert!(last.contains(CONFIRMED), "{last}");
    shop.has_the_order_once();
}

#[test]
#[ignore = "live"]
fn the_official_mcp_client_places_the_order_once_over_http_with_a_session_for_each_call() {
    let (shop, home) = (Shop::open(), tempfile::tempdir().unwrap());
    let mut server = command(home.path());
    server.args(["mcp", "--launch", "--http", "127.0.0.1:0", "--chrome-path"]).arg(Chromium::binary());
    let mut server = Run::spawn(server.env("GORMES_BROWSER_MCP_TOKEN", "t0ken"));
    let url = server.receive_line();
    // With a handshake, as Gormes does it, and as the newest protocol does, without one.
    for mode in ["legacy", "auto"] {
        let mut client = Command::new(installed("mcp", "python"));
        let client = client.env_clear().arg(repository("tests/clients/mcp_tools.py")).args([url.trim(), "t0ken", mode]);
        let client = &mut Tools(Run::spawn(client));
        let shop = if mode == "legacy" { &shop } else { &Shop::open() };
        let form = text_of(client.call("browser_navigate", json!({"url": shop.url()})));
        let endless = json!({"text": "never shown", "timeout_ms": 600_000, "give_up_after": 1});
        assert_eq!(client.call("browser_wait", endless), Value::Null);
        let [.., last] = STEPS.map(|(kind, role, name, text)| {
            text_of(client.call(&format!("browser_{kind}"), arguments(reference(&form, role, name), text)))
        });
        assert!(last.contains(CONFIRMED), "{last}");
        shop.has_the_order_once();
    }
}

fn go(arguments: &[&str]) -> Command {
    let mut go = Command::new(repository(".cache/go/bin/go"));
    go.args(arguments).current_dir(repository("integrations/go")).env("GOCACHE", repository(".cache/go-build"));
    go
}

#[test]
#[ignore = "live"]
fn the_go_package_passes_its_tests_and_places_the_order_once() {
    let (shop, chromium, home) = (Shop::open(), Chromium::start(), tempfile::tempdir().unwrap());
    let example = home.path().join("example");
    // A first build of Go's standard library takes longer than a test's usual patience.
    for mut step in [go(&["test", "-count=1", "."]), go(&["build", "-o", example.to_str().unwrap(), "./example"])] {
        let ended = step.env("TEST_BINARY", binary()).output().expect("run .ci/install/go.sh first");
        assert!(ended.status.success(), "{}{ended:?}", String::from_utf8_lossy(&ended.stdout));
    }
    let mut example = Command::new(example);
    let mut example = Run::spawn(example.env_clear().env("GORMES_BROWSER_HOME", home.path()).args([
        binary(),
        "--cdp-url",
        &chromium.url,
    ]));
    let mut run_action = |kind: &str, mut request: Value| {
        (request["kind"], request["task_id"]) = (kind.into(), "chat 7".into());
        example.send_bytes(format!("{request}\n").as_bytes());
        serde_json::from_str::<Value>(&example.receive_line()).unwrap()
    };
    let form = Reply::new(run_action("navigate", json!({"url": shop.url(), "new_tab": true}))["result"].take());
    let [.., last] =
        STEPS.map(|(kind, role, name, text)| run_action(kind, arguments(form.reference_by_role(role, name), text)));
    assert!(last["result"]["text"].as_str().unwrap().contains(CONFIRMED) && last["error"].is_null(), "{last}");
    let again = run_action("click", json!({"ref": form.reference("Place order")}));
    assert!(again["error"].as_str().unwrap().starts_with("ref_stale: "), "{again}");
    shop.has_the_order_once();
    assert_eq!(example.finish().code(), 0);
    wait_until("the task's tab to close", || chromium.tabs().len() == 1);
}

#[test]
#[ignore = "live"]
fn arguments_that_fit_each_model_apis_conversion_of_the_tools_place_the_order_once() {
    let (chromium, home) = (Chromium::start(), tempfile::tempdir().unwrap());
    for api in ["openai", "openai-required", "anthropic", "gemini"] {
        let (shop, mut client) = (Shop::open(), Command::new(installed("models", "python")));
        client.env_clear().env("GORMES_BROWSER_HOME", home.path()).arg(repository("tests/clients/converted_tools.py"));
        let mut client = Tools(Run::spawn(client.args([api, binary(), "mcp", "--cdp-url", &chromium.url])));
        let mut call = |kind: &str, arguments| text_of(client.call(&format!("browser_{kind}"), arguments));
        let form = call("navigate", json!({"url": shop.url(), "task_id": api}));
        let name = reference(&form, "textbox", "Name");
        assert!(call("snapshot", json!({"task_id": api})).contains("Place order"), "{api}");
        let params = json!({"expression": "6 * 7"}).to_string();
        assert!(
            call("cdp", json!({"method": "Runtime.evaluate", "params_json": params, "task_id": api})).contains("42")
        );
        let country = json!({"target": {"label": "Country"}, "values": ["Norway"]}).to_string();
        let steps = json!([{"kind": "type", "ref": name, "text": NAME}, {"kind": "select", "fields_json": country}]);
        call("batch", json!({"actions": steps, "task_id": api}));
        call("scroll", json!({"direction": "down", "amount": 100, "task_id": api}));
        call("check", json!({"ref": reference(&form, "checkbox", "Gift wrap"), "task_id": api}));
        let last = call("click", json!({"target": {"role": "button", "name": "Place order"}, "task_id": api}));
        assert!(last.contains(CONFIRMED), "{api}: {last}");
        shop.has_the_order_once();
    }
}
