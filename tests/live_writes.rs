//! `--writes`, as the server sees it.
#![cfg(unix)]

mod support;

use support::*;

const SHOP: &str = "<form method=post action=/echo?order><input name=item value=lamp><input name=password value=hunter-2>\
    <button>Order</button><button formtarget=_blank>Order apart</button></form>\
    <button onclick=\"fetch('/echo?order&text=Saved', {method: 'PUT', body: '{&quot;n&quot;:2}'})\
    .then(got => got.redirected || got.text()).catch(() => 'Failed').then(text => document.body.append(text))\">Save</button>\
    <button onclick=\"fetch('/search?q', {method: 'POST'})\">Search</button>";

fn start(flags: &[&str]) -> (Chromium, Site, Host, Run) {
    let (chromium, site) = (Chromium::start(), Site::start());
    let host = Host::new(&[("CHROME_REMOTE_DEBUGGING_URL", &chromium.url)]);
    let mut run = host.run(flags);
    run.open(&site.page("shop.html", SHOP));
    (chromium, site, host, run)
}

fn writes(site: &Site) -> Vec<String> {
    let writes = site.visits().into_iter().filter(|visit| visit.method != "GET");
    writes.map(|visit| format!("{} {} {}", visit.method, &visit.url[url::Position::BeforePath..], visit.body)).collect()
}

/// Returns how `pending` showed it.
fn answer(host: &Host, answer: &str) -> String {
    let listed = host.says(&["pending"]);
    host.says(&[answer, listed.split(' ').next().unwrap()]);
    listed
}

fn until_answered() -> Value {
    json!({"kind": "wait", "quiet": true})
}

#[test]
#[ignore = "live"]
fn no_way_of_writing_gets_past_block_and_the_operator_is_left_alone() {
    let (chromium, site, _host, mut run) = start(&["--writes", "block", "--allow-write", "*/search"]);
    for button in ["Order", "Order apart", "Save"] {
        let result = run.ok(click(button));
        assert!(result.data()["blocked"][0].as_str().is_some_and(|url| url.contains("order")), "{result}");
        assert!(result.data()["writes"].is_null() && result.field("url").ends_with("shop.html"), "{result}");
        assert!(result.message().contains("not sent"), "{result}");
    }
    assert_eq!(run.ok(click("Search")).data()["writes"][0]["status"], 404);

    let post = "fetch('/echo?order', {method: 'POST'}).catch(() => 0)";
    site.file("worker.js", &format!("{post}.then(postMessage)"));
    site.file("service.js", &format!("onmessage = event => {post}.then(() => event.source.postMessage(0))"));
    site.page("frame.html", &format!("<script>{post}.then(() => parent.postMessage(0, '*'))</script>"));
    for way in [
        "new Promise(done => new Worker('worker.js').onmessage = () => done(0))",
        "new Promise(done => { onmessage = () => done(0); \
         document.body.append(Object.assign(document.createElement('iframe'), {src: '{CROSS}/frame.html'})) })",
        "navigator.serviceWorker.register('service.js').then(() => navigator.serviceWorker.ready).then(it => \
         new Promise(done => { navigator.serviceWorker.onmessage = () => done(0); it.active.postMessage(0) }))",
        "navigator.sendBeacon('/echo?order'); onpagehide = () => navigator.sendBeacon('/echo?order&leaving'); 0",
        "window.SharedWorker || window.fetchLater ? 1 : 0",
    ] {
        assert_eq!(run.evaluate(&way.replace("{CROSS}", &site.cross)), 0, "{way}");
    }
    run.refused(json!({"kind": "cdp", "method": "Fetch.disable"}), "policy_denied");
    run.open(&format!("{}/echo?text=away", site.cross));

    run.evaluate("onpagehide = () => fetch('/echo?order&closing', {method: 'POST', keepalive: true}); 0");
    chromium.open_tab(&site.page("own.html", "<script>fetch('/own', {method: 'POST'})</script>"));
    wait_until("the operator's write", || writes(&site).len() > 1);
    run.finish();
    assert_eq!(writes(&site), ["POST /search?q ", "POST /own "]);
}

#[test]
#[ignore = "live"]
fn a_held_request_is_sent_as_it_was_once_approved_and_never_once_denied() {
    let (_chromium, site, host, mut run) = start(&["--writes", "confirm"]);
    let url = site.url("echo?order&text=Saved");
    for (word, told, shown) in [("deny", "denied", "Failed"), ("approve", "approved", "Saved")] {
        let held = run.ok(click("Save"));
        assert_eq!(held.data(), &json!({"awaiting_approval": [{"method": "PUT", "url": url}]}));
        assert!(writes(&site).is_empty());
        let listed = answer(&host, word);
        assert!(listed.contains("cause: click “Save”") && listed.contains(r#""n" = "2""#), "{listed}");
        let next = run.ok(json!({"kind": "wait", "text": shown}));
        assert_eq!(next.data()["answered"], json!([{"method": "PUT", "url": url, "answer": told}]));
        assert_eq!(next.data()["writes"][0]["status"], json!((word == "approve").then_some(200)), "{next}");
    }

    assert!(run.ok(click("Order")).data()["awaiting_approval"].is_array());
    run.refused(click("Save"), "approval_pending");
    assert!(run.ok(json!({"kind": "snapshot"})).data()["awaiting_approval"].is_array());
    let listed = answer(&host, "deny");
    assert!(
        listed.contains(r#""item" = "lamp""#) && listed.contains("shop.html") && !listed.contains("hunter"),
        "{listed}"
    );
    assert!(run.ok(until_answered()).text().contains("Order"));

    for button in ["Order apart", "Order"] {
        run.open(&site.url("shop.html"));
        assert!(run.ok(click(button)).data()["awaiting_approval"].is_array(), "{button}");
        run.send(until_answered());
        answer(&host, "approve");
        let arrived = run.receive().ok();
        assert!(arrived.field("url").ends_with("echo?order") && arrived.data()["answered"].is_array(), "{arrived}");
    }
    let order = "POST /echo?order item=lamp&password=hunter-2";
    assert_eq!(writes(&site), [r#"PUT /echo?order&text=Saved {"n":2}"#, order, order]);
    let sent = site.visits().into_iter().filter(|visit| visit.method != "GET");
    assert!(sent.into_iter().all(|visit| visit.headers["origin"] == site.origin));
}

#[test]
#[ignore = "live"]
fn a_request_that_nobody_approves_is_not_sent_however_its_task_ends() {
    let (chromium, site, host, mut run) = start(&["--writes", "confirm"]);
    let page = site.url("shop.html");
    for button in ["Save", "Order"] {
        run.ok(click(button));
        assert_eq!(run.open(&page).data()["answered"][0]["answer"], "withdrawn");
    }
    assert!(host.says(&["pending"]).starts_with("Nothing waits"));
    run.ok(click("Save"));
    run.ok(click("Order apart"));
    run.ok(json!({"kind": "close"}));
    run.open(&page);
    run.ok(click("Save"));
    run.ok(click("Order"));
    run.kill();
    // The browser has let the form go once the tab shows its error page.
    wait_until("the form to fail", || chromium.tabs().iter().all(|tab| tab["url"] != page.as_str()));
    assert_eq!(writes(&site), [""; 0]);
}

#[test]
#[ignore = "live"]
fn beacons_hold_up_nothing_and_a_batch_tells_of_every_outcome() {
    let (_chromium, site, host, mut run) = start(&["--writes", "confirm", "--allow-write", "*/redirect"]);
    run.evaluate("for (let n = 0; n < 30; n++) navigator.sendBeacon('/echo?beacon=' + n)");
    run.ok(until_answered());
    let onward = "void fetch('/redirect?status=307&to=/echo?order', {method: 'POST'})";
    run.send(json!({"kind": "console", "expression": onward}));
    assert_eq!(run.receive().data()["writes"][0]["status"], 307);
    let listed = host.says(&["pending"]);
    host.says(&["deny", &listed.split("\n\n").last().unwrap()[..8]]);
    let batch = run.ok(json!({"kind": "batch", "actions": [until_answered(), {"kind": "scroll"}]}));
    assert_eq!(
        batch.data()["answered"],
        json!([{"method": "POST", "url": site.url("echo?order"), "answer": "denied"}])
    );
    run.finish();
    assert_eq!(writes(&site).len(), 1);
}

#[test]
#[ignore = "live"]
fn commands_for_people_keep_the_guard_until_stop() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let host = Host::new(&[("CHROME_REMOTE_DEBUGGING_URL", &chromium.url)]);
    let page = site.page("shop.html", SHOP);
    host.says(&["--writes", "block", "navigate", &page]);
    for flags in [["--writes", "allow"], ["--writes", "confirm"], ["--allow-write", "*"]] {
        assert!(host.attempt(&[&flags[..], &["snapshot"]].concat()).stderr.contains("policy_denied"), "{flags:?}");
    }
    host.says(&["--max-tabs", "3", "navigate", &page]);
    assert!(host.says(&["click", "text=Save"]).contains("blocked"));
    host.says(&["stop"]);
    assert_eq!(writes(&site), [""; 0]);
}
