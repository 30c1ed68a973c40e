//! The Camofox backend against canned replies, shaped as in `server.js` of `@askjo/camofox-browser` 1.17.0.

mod provider;
mod support;

use std::time::Duration;

use provider::{KEY, block_on};
use support::{Run, Value, json};
use wiremock::{
    Mock, MockServer, ResponseTemplate,
    matchers::{body_string_contains, method, path_regex},
};

const URL: &str = "https://shop.test/";

struct Camofox(MockServer);

fn reply(status: u16, body: Value) -> ResponseTemplate {
    ResponseTemplate::new(status).set_body_json(body)
}

impl Camofox {
    /// A server with one tab, whose page is idle and tells only its address and size.
    fn start() -> Self {
        let server = Self(block_on(MockServer::builder().start()));
        let evaluated = |value: Value| json!({"ok": true, "result": value.to_string()});
        let idle = json!({"quiet": true, "parsing": false, "downloading": false, "overdue": false, "declined": []});
        let viewport = json!({
            "width": 1280, "height": 720, "left": 0, "top": 0, "page_width": 1280, "page_height": 720, "pixel_ratio": 1,
        });
        for (verb, route, holds, body) in [
            ("POST", "^/tabs$", "sessionKey", json!({"tabId": "t1", "url": "about:blank"})),
            ("GET", "^/tabs$", "", json!({"running": true, "tabs": [{"tabId": "t1", "url": URL, "title": "Shop"}]})),
            ("POST", "/t1/navigate$", URL, json!({"ok": true, "url": URL, "httpStatus": 404})),
            ("POST", "/t1/evaluate$", r#"\\\"identify\\\""#, evaluated("d1".into())),
            (
                "POST",
                "/t1/evaluate$",
                r#"\\\"pageInfo\\\""#,
                evaluated(json!({"value": {"url": URL, "title": "Shop"}})),
            ),
            ("POST", "/t1/evaluate$", r#"\\\"rest\\\""#, evaluated(json!({"value": idle}))),
            ("POST", "/t1/evaluate$", r#"\\\"viewport\\\""#, evaluated(json!({"value": viewport}))),
            ("POST", "/t1/evaluate$", "", evaluated(json!({"value": null}))),
            ("DELETE", "", "", json!({"ok": true})),
        ] {
            let mock = Mock::given(method(verb)).and(path_regex(route)).and(body_string_contains(holds));
            block_on(mock.respond_with(reply(200, body)).mount(&server.0));
        }
        server
    }

    fn answer_once(&self, route: &str, reply: ResponseTemplate) {
        block_on(Mock::given(path_regex(route)).respond_with(reply).up_to_n_times(1).with_priority(1).mount(&self.0));
    }

    fn run(&self, flags: &[&str]) -> Run {
        Run::with_env(flags, &[("CAMOFOX_URL", &format!("{}/", self.0.uri())), ("CAMOFOX_API_KEY", KEY)])
    }

    fn requests(&self) -> Vec<wiremock::Request> {
        block_on(self.0.received_requests()).unwrap()
    }

    fn deleted(&self) -> Vec<String> {
        self.requests().iter().filter(|one| one.method == "DELETE").map(|one| one.url.path().to_owned()).collect()
    }
}

fn navigate() -> Value {
    json!({"kind": "navigate", "url": URL, "observe": "none"})
}

#[test]
fn each_task_is_a_camofox_user_whose_session_is_deleted_at_the_end() {
    let camofox = Camofox::start();
    let mut run = camofox.run(&[]);
    let page = run.ok(navigate());
    assert_eq!((page.field("title"), &page.data()["status"]), ("Shop", &json!(404)));
    assert!(page.message().contains("dialogs"), "{page}");
    run.ok(json!({"kind": "navigate", "url": URL, "observe": "none", "task_id": "other"}));
    run.ok(json!({"kind": "close"}));
    run.finish();
    let requests = camofox.requests();
    let creates = requests.iter().filter(|request| request.url.path() == "/tabs");
    let users: Vec<Value> = creates.map(|request| request.body_json::<Value>().unwrap()["userId"].take()).collect();
    assert_ne!(users[0], users[1]);
    let routes =
        |user: &Value| ["", "/storage_state"].map(|rest| format!("/sessions/{}{rest}", user.as_str().unwrap()));
    assert_eq!(camofox.deleted(), users.iter().flat_map(routes).collect::<Vec<_>>());
    assert!(requests.iter().all(|request| request.headers["authorization"] == format!("Bearer {KEY}")));
}

#[test]
fn keep_tabs_leaves_the_session() {
    let camofox = Camofox::start();
    let mut run = camofox.run(&["--keep-tabs"]);
    run.ok(navigate());
    run.finish();
    assert!(camofox.deleted().is_empty());
}

#[test]
fn an_allowlist_that_cannot_be_enforced_refuses_every_action() {
    let camofox = Camofox::start();
    let refused = camofox.run(&["--allow-origin", URL]).refused(navigate(), "unsupported");
    assert!(refused.message().contains("--allow-origin") && camofox.requests().is_empty());
}

#[test]
fn what_the_api_lacks_is_unsupported_and_sends_nothing() {
    let camofox = Camofox::start();
    let mut run = camofox.run(&[]);
    for request in [
        json!({"kind": "click", "ref": "@e1", "count": 2}),
        json!({"kind": "click", "ref": "@e1", "button": "right"}),
        json!({"kind": "click", "ref": "@e1", "modifiers": ["Shift"]}),
        json!({"kind": "click", "ref": "@e1", "at": [0.1, 0.1]}),
        json!({"kind": "click", "target": {"x": 1, "y": 1}}),
        json!({"kind": "hover", "ref": "@e1"}),
        json!({"kind": "drag", "ref": "@e1", "to": {"ref": "@e2"}}),
        json!({"kind": "dialog"}),
        json!({"kind": "console"}),
        json!({"kind": "requests"}),
        json!({"kind": "vision", "annotate": true}),
        json!({"kind": "pdf"}),
        json!({"kind": "cdp", "method": "Page.reload"}),
        json!({"kind": "save_state"}),
        json!({"kind": "navigate", "url": "about:blank"}),
    ] {
        run.refused(request, "unsupported");
    }
    run.refused(json!({"kind": "snapshot"}), "no_page");
    run.finish();
    assert!(camofox.requests().is_empty());
}

#[test]
fn camofox_errors_are_typed_and_not_retried() {
    for (route, answer, code) in [
        ("^/tabs$", reply(401, json!({"error": format!("Unauthorized {KEY}")})), "provider_failed"),
        ("^/tabs$", reply(429, json!({"error": "Maximum tabs per session reached"})), "provider_failed"),
        ("^/tabs$", ResponseTemplate::new(200).set_body_string("<html>"), "provider_failed"),
        ("^/tabs$", ResponseTemplate::new(404), "provider_failed"),
        ("navigate$", reply(500, json!({"error": "NS_ERROR_UNKNOWN_HOST"})), "navigation_failed"),
        ("navigate$", reply(502, json!({"error": "SSL certificate error", "code": "ssl_error"})), "navigation_failed"),
        ("navigate$", reply(404, json!({"error": "Tab not found"})), "tab_closed"),
        ("navigate$", reply(410, json!({"error": "Page crashed.", "code": "page_crashed"})), "tab_crashed"),
        ("navigate$", reply(503, json!({"error": "expired", "code": "session_expired"})), "tab_closed"),
    ] {
        let camofox = Camofox::start();
        camofox.answer_once(route, answer);
        let mut run = camofox.run(&[]);
        assert!(!run.refused(navigate(), code).to_string().contains(KEY));
        run.refused(json!({"kind": "snapshot"}), "no_page");
        run.ok(navigate());
    }
}

#[test]
fn a_lost_tab_does_not_hand_its_actions_to_an_older_one() {
    let camofox = Camofox::start();
    let mut run = camofox.run(&[]);
    run.ok(navigate());
    block_on(
        Mock::given(method("POST"))
            .and(path_regex("^/tabs$"))
            .respond_with(reply(200, json!({"tabId": "t2"})))
            .with_priority(1)
            .mount(&camofox.0),
    );
    camofox.answer_once("/t2/navigate$", reply(404, json!({"error": "Tab not found"})));
    run.refused(json!({"kind": "navigate", "url": URL, "new_tab": true}), "tab_closed");
    let sent = camofox.requests().len();
    run.refused(json!({"kind": "press", "key": "Enter"}), "tab_closed");
    run.refused(json!({"kind": "tabs", "tab_action": "close"}), "tab_closed");
    assert_eq!(camofox.requests().len(), sent);
    run.ok(json!({"kind": "tabs", "tab_action": "switch", "tab_id": "t1", "observe": "none"}));
}

#[test]
fn a_popup_that_no_input_opened_is_listed_and_not_followed() {
    let camofox = Camofox::start();
    let mut run = camofox.run(&[]);
    run.ok(navigate());
    let group = camofox.requests()[0].body_json::<Value>().unwrap()["sessionKey"].clone();
    let rows = ["t1", "ad"].map(|id| json!({"tabId": id, "url": URL, "listItemId": group}));
    camofox.answer_once("^/tabs$", reply(200, json!({"tabs": rows})));
    let tabs = run.ok(json!({"kind": "tabs"})).data()["tabs"].clone();
    assert_eq!([&tabs[0]["active"], &tabs[1]["active"]], [true, false]);
}

#[test]
fn a_site_server_error_page_is_accepted_with_its_status() {
    let camofox = Camofox::start();
    let body = json!({"error": "Destination server returned HTTP 503", "code": "destination_unavailable"});
    camofox.answer_once("navigate$", reply(502, body));
    assert_eq!(camofox.run(&[]).ok(navigate()).data()["status"], 503);
}

#[test]
fn a_slow_reply_times_out_and_may_have_acted() {
    let camofox = Camofox::start();
    let mut run = camofox.run(&[]);
    run.ok(navigate());
    camofox.answer_once("refresh$", reply(200, json!({"ok": true})).set_delay(Duration::from_secs(30)));
    let timed_out = run.refused(json!({"kind": "reload", "timeout_ms": 300}), "timeout");
    assert_eq!(timed_out.data()["may_have_acted"], true);
}

#[test]
fn a_screenshot_is_stored_whole_and_anything_but_a_png_fails() {
    let camofox = Camofox::start();
    let mut run = camofox.run(&[]);
    run.ok(navigate());
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x05\0\0\0\x02\xd0".to_vec();
    camofox.answer_once("screenshot$", ResponseTemplate::new(200).set_body_bytes(png.clone()));
    let seen = run.ok(json!({"kind": "vision", "full": true, "max_dim": 640}));
    assert_eq!(std::fs::read(seen.field("artifact")).unwrap(), png);
    assert!(seen.data()["width"] == 1280 && seen.data()["max_dim_ignored"].is_string(), "{seen}");
    assert!(camofox.requests().iter().any(|request| request.url.as_str().contains("fullPage=true")));
    camofox.answer_once("screenshot$", reply(200, json!({})));
    run.refused(json!({"kind": "vision"}), "screenshot_failed");
}
