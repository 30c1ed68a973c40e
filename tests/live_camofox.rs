//! The Camofox backend against a stand-in for its routes, in front of a real Chromium.
//!
//! The stand-in keeps the habits of `server.js` that make it dangerous: it clicks the middle of an element whatever
//! covers it, it can click twice, and it types a line break as Enter.

mod provider;
mod support;

use std::sync::{Arc, Mutex};

use provider::block_on;
use support::{Chromium, Run, Site, Value, json};
use wiremock::{Mock, MockServer, Request, ResponseTemplate, matchers};

/// Each Camofox tab is a task of a second executor, used only for its raw commands and keys.
struct StandIn {
    browser: Run,
    tabs: Vec<Value>,
    created: usize,
}

impl StandIn {
    fn act(&mut self, tab: &str, mut request: Value) -> support::Reply {
        (request["task_id"], request["observe"]) = (tab.into(), "none".into());
        self.browser.attempt(request)
    }

    fn cdp(&mut self, tab: &str, method: &str, params: Value) -> Option<Value> {
        let reply = self.act(tab, json!({"kind": "cdp", "method": method, "params": params}));
        reply.is_ok().then(|| reply.payload())
    }

    fn evaluate(&mut self, tab: &str, expression: &Value) -> Option<Value> {
        self.cdp(
            tab,
            "Runtime.evaluate",
            json!({"expression": expression, "awaitPromise": true, "returnByValue": true}),
        )
    }

    fn click(&mut self, tab: &str, selector: &Value) -> Option<()> {
        let middle = format!(
            "(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector({selector}).getBoundingClientRect())"
        );
        let point = self.evaluate(tab, &middle.into())?["result"].get("value")?.clone();
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": point[0], "y": point[1], "button": "left", "clickCount": 1});
            self.cdp(tab, "Input.dispatchMouseEvent", event);
        }
        Some(())
    }

    fn answer(&mut self, request: &Request) -> (u16, Value) {
        let body: Value = request.body_json().unwrap_or_default();
        let path: Vec<_> = request.url.path_segments().unwrap().collect();
        match (request.method.as_str(), &path[..]) {
            ("POST", ["tabs"]) => {
                self.created += 1;
                let tab = json!({"tabId": format!("t{}", self.created), "listItemId": body["sessionKey"], "url": "", "title": ""});
                self.tabs.push(tab.clone());
                return (200, tab);
            }
            ("GET", ["tabs"]) => return (200, json!({"tabs": self.tabs})),
            ("DELETE", ["tabs", tab]) => self.tabs.retain(|row| row["tabId"] != *tab),
            (_, ["tabs", tab, kind @ ("navigate" | "back" | "forward" | "press")]) => {
                self.act(tab, json!({"kind": kind, "url": body["url"], "key": body["key"]}));
            }
            (_, ["tabs", tab, "evaluate"]) => {
                return match self.evaluate(tab, &body["expression"]) {
                    None => (409, json!({"error": "Execution context was destroyed", "code": "navigation_race"})),
                    Some(reply) if reply.get("exceptionDetails").is_some() => {
                        (500, json!({"error": reply["result"]["description"]}))
                    }
                    Some(reply) => (200, json!({"ok": true, "result": reply["result"]["value"]})),
                };
            }
            (_, ["tabs", tab, "click"]) => {
                if self.click(tab, &body["selector"]).is_none() {
                    return (422, json!({"error": "Element not actionable", "code": "element_not_actionable"}));
                }
                self.click(tab, &body["selector"]);
            }
            (_, ["tabs", tab, "type"]) => {
                assert_eq!(body["mode"], "keyboard");
                for character in body["text"].as_str().unwrap().chars() {
                    let key = if character == '\n' { "Enter".into() } else { character.to_string() };
                    self.act(tab, json!({"kind": "press", "key": key}));
                }
            }
            (_, ["tabs", _, "wait"] | ["sessions", _]) => {}
            _ => return (404, Value::Null),
        }
        (200, json!({"ok": true}))
    }
}

fn with_camofox(test: impl FnOnce(&mut Run, &Site, &Mutex<StandIn>)) {
    let (chromium, site, server) = (Chromium::start(), Site::start(), block_on(MockServer::builder().start()));
    let stand_in = Arc::new(Mutex::new(StandIn { browser: Run::on(&chromium, &[]), tabs: Vec::new(), created: 0 }));
    let served = stand_in.clone();
    let respond = move |request: &Request| {
        let (status, body) = served.lock().unwrap().answer(request);
        ResponseTemplate::new(status).set_body_json(body)
    };
    block_on(Mock::given(matchers::any()).respond_with(respond).mount(&server));
    test(&mut Run::with_env(&[], &[("CAMOFOX_URL", &server.uri())]), &site, &stand_in);
    block_on(server.reset());
}

fn click(reference: &str) -> Value {
    json!({"kind": "click", "ref": reference})
}

#[test]
#[ignore = "live"]
fn a_ref_keeps_to_its_element_and_is_clicked_once() {
    with_camofox(|run, site, _| {
        let row = |name| {
            format!("<li id={name}>{name} <button onclick=\"report('{name}'); parentNode.remove()\">Delete</button>")
        };
        let url = site.page("a.html", &["Tea", "Milk", "Jam"].map(row).concat());
        let page = run.open(&url);
        let refs: Vec<_> = page.interactive().iter().map(|element| element["ref"].as_str().unwrap()).collect();
        run.ok(click(refs[0]));
        run.refused(click(refs[0]), "ref_stale");
        run.ok(click(refs[1]));
        let again = run.open(&site.page("b.html", "<button onclick=report('add')>Add</button>"));
        run.refused(click(refs[2]), "ref_stale");
        run.ok(click(&again.reference("Add")));
        site.saw(&["Tea", "Milk", "add"]);
    });
}

#[test]
#[ignore = "live"]
fn a_click_that_camofox_would_force_onto_something_else_is_refused() {
    with_camofox(|run, site, stand_in| {
        let html = "<style>body > * {position: fixed; left: 0; width: 300px; height: 100px}</style>\
            <button style='top: 0' onclick=report('pay')>Pay</button><div style='top: 0' onclick=report('cover')>Ad</div>\
            <div role=button aria-label=Card style='top: 200px; display: grid; place-items: center' onclick=report('card')>\
            <button onclick=report('delete')>Delete</button></div>";
        let page = run.open(&site.page("a.html", html));
        for (name, code) in [("Pay", "target_occluded"), ("Card", "unsupported")] {
            assert!(run.refused(click(&page.reference(name)), code).data()["may_have_acted"].is_null());
        }
        site.saw(&[]);
        // A guard that was left armed for the card would stop the input of a person who watches.
        stand_in.lock().unwrap().click("t1", &"[onclick*=cover]".into()).unwrap();
        site.saw(&["cover"]);
    });
}

#[test]
#[ignore = "live"]
fn fields_are_filled_and_read_back_and_a_line_break_never_submits() {
    with_camofox(|run, site, _| {
        let html = "<input aria-label=Name value=Old><input aria-label=Code maxlength=2><input aria-label=Word type=password>\
            <textarea aria-label=Note onkeydown=\"event.key == 'Enter' && report('sent')\"></textarea>\
            <select aria-label=Size><option>S<option>L</select><label><input type=checkbox>Gift</label>";
        let page = run.open(&site.page("a.html", html));
        let typing = |name, text| json!({"kind": "type", "ref": page.reference(name), "text": text});
        run.refused(typing("Code", "abc"), "value_rejected");
        for (name, text) in [("Name", "Zoë \"+\" ${a}"), ("Word", "hunter2!"), ("Note", "a\nb"), ("Size", "L")] {
            assert!(!run.ok(typing(name, text)).to_string().contains("hunter2"));
        }
        run.ok(json!({"kind": "check", "ref": page.reference("Gift")}));
        let values =
            run.evaluate("[...document.querySelectorAll('input, textarea, select')].map(f => f.checked || f.value)");
        assert_eq!(values, json!(["Zoë \"+\" ${a}", "ab", "[redacted]", "a\nb", "L", true]));
        site.saw(&[]);
        run.refused(json!({"kind": "console", "expression": "nothing.here"}), "script_error");
    });
}

#[test]
#[ignore = "live"]
fn back_goes_through_a_tab_history_and_then_to_the_tab_before() {
    with_camofox(|run, site, _| {
        let [first, second, third] =
            ["a", "b", "c"].map(|name| site.page(&format!("{name}.html"), "<a href=c.html>On</a>"));
        run.open(&first);
        let page = run.ok(json!({"kind": "navigate", "url": second, "new_tab": true}));
        assert_eq!(run.ok(click(&page.reference("On"))).field("url"), third);
        assert_eq!(run.ok(json!({"kind": "tabs"})).data()["tabs"][1]["active"], true);
        for url in [second, first] {
            assert_eq!(run.ok(json!({"kind": "back"})).field("url"), url);
        }
        run.refused(json!({"kind": "back"}), "no_history");
    });
}
