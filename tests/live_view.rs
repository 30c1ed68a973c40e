//! The live view, in a second browser that plays the person. `UPDATE=1` keeps its screenshot for the README.
#![cfg(unix)]

mod support;

use std::{env, fs};

use support::*;

const SHOP: &str = "<title>Harbour Supplies</title><style>body{font:18px system-ui;margin:3rem}input,button{font:inherit;\
    padding:.4rem}label{display:block;margin:1rem 0}</style><h1>Checkout</h1><p>One storm lantern, to Leith.\
    <form method=post action=/echo?text=Ordered><input type=hidden name=item value='Storm lantern'>\
    <label>Quantity <input name=quantity value=1></label><label>Password <input id=p name=pin type=password></label>\
    <button>Place order</button></form><div style=height:2000px></div>";

struct Stage {
    site: Site,
    host: Host,
    agent: Run,
    watch: Run,
    address: String,
    person: Run,
    _browsers: [Chromium; 2],
}

impl Stage {
    fn new(flags: &[&str]) -> Self {
        let (browsers, site) = ([Chromium::start(), Chromium::start()], Site::start());
        let host = Host::new(&[("CHROME_REMOTE_DEBUGGING_URL", &browsers[0].url)]);
        let mut watch = Run::spawn(host.command().arg("watch"));
        let (address, mut person) = (watch.receive_line(), Run::on(&browsers[1], &[]));
        person.open(&address);
        let mut stage = Self { agent: host.run(flags), site, host, watch, address, person, _browsers: browsers };
        stage.sees("No agent has a page open");
        stage.agent.open(&stage.site.page("shop.html", SHOP));
        stage.sees("Harbour Supplies");
        stage.person.ok(json!({"kind": "wait", "target": {"css": "img"}}));
        stage
    }

    fn sees(&mut self, text: &str) -> Reply {
        self.person.ok(json!({"kind": "wait", "text": text}))
    }

    fn presses(&mut self, name: &str) {
        let target = json!({"role": "button", "name": name});
        self.person.ok(json!({"kind": "wait", "target": target}));
        self.person.ok(json!({"kind": "click", "target": target}));
    }

    /// Where the picture shows a control of the agent's page, as fractions of its size.
    fn place_of(&mut self, control: &Value) -> Value {
        let size = self.person.evaluate("(({naturalWidth: x, naturalHeight: y}) => ({x, y}))(document.images[0])");
        ["x", "y"].iter().map(|axis| control[axis].as_f64().unwrap() / size[axis].as_f64().unwrap()).collect()
    }

    fn screenshot(&mut self, name: &str) {
        let picture = self.person.ok(json!({"kind": "vision"}));
        if env::var_os("UPDATE").is_some() {
            let folder = if name == "live-view" { repository("docs") } else { env::temp_dir() };
            fs::copy(picture.field("artifact"), folder.join(name).with_extension("png")).unwrap();
        }
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.watch.kill();
    }
}

#[test]
#[ignore = "live"]
fn a_person_takes_over_types_a_password_and_hands_back() {
    let mut stage = Stage::new(&[]);
    let echo = "p.oninput = () => document.title = 'Got ' + p.value; onwheel = () => report('wheel')";
    let page = stage.agent.open(&stage.site.page("code.html", &format!("{SHOP}<script>{echo}</script>")));
    let at = stage.place_of(page.element("Password"));
    stage.presses("Take over");
    stage.sees("You have control");
    for kind in ["snapshot", "close"] {
        stage.agent.refused(json!({"kind": kind}), "taken_over");
    }
    stage.agent.send(json!({"kind": "handoff", "reason": "Enter <b>your</b> password"}));
    stage.sees("Enter <b>your</b> password");

    stage.person.ok(json!({"kind": "click", "target": {"css": "img"}, "at": at}));
    for key in ["q", "u", "i", "e", "x", "Backspace", "t"] {
        stage.person.ok(json!({"kind": "press", "key": key}));
    }
    stage.person.ok(json!({"kind": "cdp", "method": "Input.insertText", "params": {"text": &PASSWORD[5..]}}));
    stage.sees("Got [redacted]");
    stage.person.ok(json!({"kind": "mouse", "steps": [{"move": [300, 400]}, {"wheel": [0, 40]}]}));
    stage.site.saw(&["wheel"]);
    stage.screenshot("in-control");
    stage.person.ok(json!({"kind": "press", "key": "Shift+Escape"}));
    stage.person.ok(json!({"kind": "press", "key": "Enter"}));

    let returned = stage.agent.receive().ok();
    assert_eq!(returned.field("title"), "Got [redacted]");
    stage.agent.refused(json!({"kind": "console", "expression": "btoa(p.value)"}), "policy_denied");
    stage.agent.ok(click("Place order"));
    assert!(stage.site.visits_to("/echo")[0].body.ends_with(&format!("pin={PASSWORD}")));
    assert_eq!(stage.agent.open(&stage.site.url("echo?text=A quiet-ish quie")).text(), "A quiet-ish quie");
}

#[test]
#[ignore = "live"]
fn a_page_that_a_person_used_unasked_is_looked_at_before_the_next_act() {
    let mut stage = Stage::new(&[]);
    let page =
        stage.agent.open(&stage.site.page("a.html", "<button onclick=\"report(prompt('Which berth?'))\">Ask</button>"));
    let at = stage.place_of(page.element("Ask"));
    stage.agent.evaluate("1");
    stage.presses("Take over");
    stage.sees("Enter no password here");
    stage.person.ok(json!({"kind": "click", "target": {"css": "img"}, "at": at}));
    stage.sees("Which berth?");
    stage.person.ok(json!({"kind": "type", "target": {"label": "Your answer"}, "text": "12"}));
    stage.presses("OK");
    stage.site.saw(&["12"]);
    stage.host.says(&["hand-back"]);
    stage.agent.refused(json!({"kind": "press", "key": "Enter"}), "taken_over");
    stage.agent.ok(json!({"kind": "press", "key": "Tab"}));
}

#[test]
#[ignore = "live"]
fn a_person_approves_one_write_and_denies_another() {
    let mut stage = Stage::new(&["--writes", "confirm"]);
    stage.host.store(&["shop", "--origin", &stage.site.origin], PASSWORD);
    let page = stage.agent.ok(json!({"kind": "type", "target": {"label": "Quantity"}, "text": "<i>200</i>"}));
    stage.agent.ok(json!({"kind": "type", "ref": page.reference("Password"), "secret": "shop"}));
    let order = json!({"kind": "click", "ref": page.reference("Place order")});
    stage.agent.ok(order.clone());
    let shown = stage.sees("A request waits for your approval");
    for text in ["quantity | <i>200</i>", "pin | [redacted]", "click button “Place order”", "1 waiting for you"] {
        assert!(shown.text().contains(text), "{text}: {shown}");
    }
    stage.presses("Deny");
    assert_eq!(stage.agent.ok(json!({"kind": "wait", "quiet": true})).data()["answered"][0]["answer"], "denied");

    stage.agent.ok(json!({"kind": "type", "ref": page.reference("Quantity"), "text": "2"}));
    stage.agent.ok(json!({"kind": "wait", "quiet": true}));
    stage.agent.ok(order);
    stage.person.ok(json!({"kind": "viewport", "width": 1200, "height": 1000}));
    stage.person.ok(json!({"kind": "wait", "target": {"role": "button", "name": "Approve"}}));
    stage.screenshot("live-view");
    stage.person.ok(json!({"kind": "viewport", "width": 360, "height": 1100}));
    stage.screenshot("phone");
    assert_eq!(stage.person.evaluate("document.documentElement.scrollWidth <= innerWidth"), true);
    stage.presses("Approve");
    assert_eq!(stage.agent.ok(json!({"kind": "wait", "quiet": true})).text(), "Ordered");
    let orders: Vec<_> = stage.site.visits_to("/echo").into_iter().map(|visit| visit.body).collect();
    assert_eq!(orders, [format!("item=Storm+lantern&quantity=2&pin={PASSWORD}")]);

    stage.watch.kill();
    stage.sees("Disconnected");
    stage.screenshot("disconnected");
}

#[test]
#[ignore = "live"]
fn no_task_opens_the_view_even_with_its_token() {
    let mut stage = Stage::new(&[]);
    let address = stage.address.clone();
    for address in [address.clone(), address.replace("127.0.0.1", "localhost")] {
        stage.agent.refused(json!({"kind": "navigate", "url": address}), "policy_denied");
    }
    let ways = format!(
        "<iframe src='{address}'></iframe><a href='{address}' target=_blank>Apart</a> <a href='{address}'>Here</a>"
    );
    let framed = stage.agent.open(&stage.site.page("ways.html", &ways));
    let results = [framed, stage.agent.attempt(click("Apart")), stage.agent.attempt(click("Here"))];
    assert!(results.iter().all(|result| !result.to_string().contains("Take over")), "{results:?}");
    stage.agent.refused(json!({"kind": "snapshot"}), "policy_denied");
    stage.watch.kill();
    let successor = Site::on_port(url::Url::parse(&address).unwrap().port().unwrap());
    assert_eq!(stage.agent.open(&successor.url("echo?text=Free")).text(), "Free");
}

#[test]
#[ignore = "live"]
fn a_handoff_reports_progress_over_mcp_and_says_when_nobody_watches() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let host = Host::new(&[("CHROME_REMOTE_DEBUGGING_URL", &chromium.url)]);
    let mut server = Run::spawn(host.command().arg("mcp"));
    let mut ask = |method: &str, params: Value| {
        let message =
            json!({"jsonrpc": "2.0", "id": uuid::Uuid::new_v4().to_string(), "method": method, "params": params});
        server.send_bytes(format!("{message}\n").as_bytes());
        server.receive_line()
    };
    ask(
        "initialize",
        json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "a", "version": "1"}}),
    );
    ask("tools/call", json!({"name": "browser_navigate", "arguments": {"url": site.page("shop.html", SHOP)}}));
    let unanswered =
        ask("tools/call", json!({"name": "browser_handoff", "arguments": {"reason": "Pay", "timeout_ms": 1500}}));
    assert!(unanswered.contains("nobody watching") && host.says(&["pending"]).starts_with("Nothing"), "{unanswered}");
    let call = json!({"name": "browser_handoff", "arguments": {"reason": "Pay"}, "_meta": {"progressToken": 7}});
    let progress = ask("tools/call", call);
    assert!(progress.contains("notifications/progress") && progress.contains("Waiting for a person"), "{progress}");
    assert!(host.says(&["pending"]).contains("asks a person to take over: \"Pay\""));
    host.says(&["hand-back", "default"]);
    wait_until("the page", || server.receive_line().contains("Checkout"));
}
