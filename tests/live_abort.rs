//! However an action ends, nothing stays held and no guard stays armed.
#![cfg(unix)]

mod browsers;
mod support;

use browsers::{Browser, on_every_browser};
use support::*;
use tokio_tungstenite::tungstenite;

on_every_browser!(a_drag_that_is_cancelled_lets_go, a_drag_that_times_out_lets_go, a_drag_that_a_dialog_stops_lets_go);

/// `on_move` runs at the first move with the button down.
fn sticky_page(site: &Site, on_move: &str) -> String {
    let events = "onpointerup = () => report('up'); onclick = () => report('click')";
    let html = format!(
        "<p onpointerdown=\"report('down')\" onpointermove=\"if (event.buttons) {{ onpointermove = null; {on_move} }}\" \
        style='width:9em'>Card</p><p style='margin-top:200px'>Dock</p><script>{events}</script>"
    );
    site.page("page.html", &html)
}

fn drag() -> Value {
    json!({"kind": "drag", "target": {"text": "Card"}, "to": {"text": "Dock"}})
}

fn a_drag_that_is_cancelled_lets_go(browser: &Browser) {
    let (site, home) = (Site::start(), tempfile::tempdir().unwrap());
    let mut server = Run::spawn(command(home.path()).arg("mcp").envs(browser.settings()));
    let mut send = |id: Option<u8>, method: &str, params: Value, is_answered: bool| {
        let mut message = json!({"jsonrpc": "2.0", "method": method, "params": params});
        id.into_iter().for_each(|id| message["id"] = id.into());
        server.send_bytes(format!("{message}\n").as_bytes());
        is_answered.then(|| server.receive_line())
    };
    let client =
        json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}});
    send(Some(1), "initialize", client, true);
    send(None, "notifications/initialized", json!({}), false);
    let url = sticky_page(&site, "fetch('/hang')");
    send(Some(2), "tools/call", json!({"name": "browser_navigate", "arguments": {"url": url}}), true);
    send(Some(3), "tools/call", json!({"name": "browser_drag", "arguments": drag()}), false);
    wait_until("the drag to begin", || !site.visits_to("/hang").is_empty());
    send(None, "notifications/cancelled", json!({"requestId": 3}), false);
    site.saw(&["down", "up"]);
}

fn a_drag_that_times_out_lets_go(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    run.open(&sticky_page(&site, "for (const end = Date.now() + 4000; Date.now() < end; );"));
    let mut drag = drag();
    drag["timeout_ms"] = 3000.into();
    assert_eq!(run.refused(drag, "timeout").data()["may_have_acted"], true);
    site.saw(&["down", "up"]);
}

fn a_drag_that_a_dialog_stops_lets_go(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    run.open(&sticky_page(&site, "alert('Stop')"));
    run.refused(drag(), "dialog_pending");
    run.ok(json!({"kind": "dialog"}));
    site.saw(&["down", "up"]);
}

/// The engine disarms the same way on every protocol, and only over CDP can a test send a person's own input.
#[test]
#[ignore = "live"]
fn after_a_refusal_the_operators_own_click_reaches_the_page() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let mut run = Run::on(&chromium, &[]);
    site.page("frame.html", "<body style='margin:0;height:200px' onclick=\"report('person')\">");
    let frame = "<iframe src=frame.html style='position:fixed;left:0;top:0;width:200px;height:100px'></iframe>";
    let url = site.page("page.html", &format!("{frame}<button disabled style='margin-top:200px'>Save</button>"));
    run.open(&url);
    run.refused(json!({"kind": "click", "target": {"text": "Save"}}), "target_disabled");
    // It is answered after whatever the refusal queued, and begins no action that would disarm.
    run.ok(json!({"kind": "snapshot"}));

    let tab = chromium.tabs().into_iter().find(|tab| tab["url"] == url).unwrap();
    let (mut person, _) = tungstenite::connect(tab["webSocketDebuggerUrl"].as_str().unwrap()).unwrap();
    for (id, kind) in ["mousePressed", "mouseReleased"].into_iter().enumerate() {
        let params = json!({"type": kind, "x": 50, "y": 50, "button": "left", "clickCount": 1});
        person
            .send(json!({"id": id, "method": "Input.dispatchMouseEvent", "params": params}).to_string().into())
            .unwrap();
        person.read().unwrap();
    }
    site.saw(&["person"]);
}
