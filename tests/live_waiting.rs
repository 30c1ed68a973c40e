//! A result already shows what its action caused, and a page that never rests still gets one.
#![cfg(unix)]

mod browsers;
mod support;

use std::{
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Barrier},
    thread,
    time::{Duration, Instant},
};

use browsers::{Browser, on_every_browser};
use support::*;
use tokio_tungstenite::tungstenite;

on_every_browser!(
    a_click_waits_for_whatever_it_set_off,
    what_a_page_does_on_its_own_is_not_waited_for,
    an_answer_over_a_socket_is_awaited_or_owned_up_to,
    an_answer_over_an_event_stream_is_awaited,
    a_sign_of_progress_is_waited_out_or_owned_up_to,
    an_application_that_is_starting_is_awaited_or_owned_up_to,
    a_blinking_caret_is_no_work,
    a_wait_that_runs_out_says_for_what_and_shows_the_page,
    a_frozen_frame_is_left_out,
    a_frozen_page_is_left_behind_by_the_next_navigation,
    a_script_that_loops_is_ended,
    a_dialog_is_reported_wherever_it_opens_and_only_the_agent_answers_it,
);

const SHOW: &str = "<p id=out></p><script>const show = () => out.textContent = 'Landed'; \
    const slow = (ms = 300) => fetch('/echo?text=x&delay=' + ms).then(reply => reply.text());</script>";

/// Work that yields to the browser and shows nothing until it is whole, as a framework's rendering does.
const SLICES: &str = "<script>function inSlices(ms, then) { const c = new MessageChannel(), began = Date.now(); \
    c.port1.onmessage = () => { for (const t = Date.now(); Date.now() - t < 5; ); \
    Date.now() - began < ms ? c.port2.postMessage(0) : then() }; c.port2.postMessage(0) } \
    const turn = () => new Promise(go => { const c = new MessageChannel(); c.port1.addEventListener('message', go); \
    c.port1.start(); c.port2.postMessage(0) }); \
    async function inTurns(ms, then) { for (const began = Date.now(); Date.now() - began < ms; await turn()) \
    for (const t = Date.now(); Date.now() - t < 5; ); then() }</script>";

fn go() -> Value {
    json!({"kind": "click", "target": {"role": "button", "name": "Go"}})
}

fn button(site: &Site, handler: &str, rest: &str) -> String {
    site.page("page.html", &format!("{SHOW}<button onclick=\"{handler}\">Go</button>{rest}"))
}

fn a_click_waits_for_whatever_it_set_off(browser: &Browser) {
    let site = Site::start();
    site.page("landed.html", "Landed");
    site.page("refresh.html", "<meta http-equiv=refresh content='0;url=landed.html?delay=200'>");
    site.page("onward.html", "<script>setTimeout(() => location.replace('{{CROSS}}/landed.html'), 200)</script>");
    site.page("late.html", &format!("{SHOW}<img src='/echo?delay=400'><script>onload = show</script>"));
    site.page(
        "replies.html",
        "<script>onmessage = event => fetch('/echo?delay=200').then(() => event.source.postMessage(1, '*'))</script>",
    );
    site.file("module.js", "export default 1");
    site.file("worker.js", "onmessage = () => fetch('/echo?delay=200').then(() => postMessage(1))");
    site.file("sums.js", "onmessage = () => { for (const t = Date.now(); Date.now() - t < 300; ); postMessage(1) }");
    let mut run = browser.run(&[]);
    for (handler, rest) in [
        ("setTimeout(() => slow().then(() => setTimeout(show, 300)), 300)", ""),
        ("setTimeout(() => setTimeout(() => setTimeout(show, 450), 450), 450)", ""),
        ("(async () => { for (let i = 0; i < 8; i++) await slow(60); show() })()", ""),
        ("(async () => { for (let i = 0; i < 3; i++) await new Promise(r => setTimeout(r, 250)); show() })()", ""),
        ("let n = 0; const i = setInterval(() => { if (++n == 3) { clearInterval(i); show() } }, 150)", ""),
        ("let n = 0; const f = () => ++n < 10 ? requestAnimationFrame(f) : show(); f()", ""),
        ("const x = new XMLHttpRequest(); x.open('POST', '/echo?delay=400'); x.onload = show; x.send('a')", ""),
        ("slow(1500).then(show)", ""),
        ("requestIdleCallback(() => slow().then(show))", ""),
        ("scheduler.postTask(show, {delay: 300})", ""),
        ("inSlices(600, show)", SLICES),
        ("slow().then(() => inSlices(600, show))", SLICES),
        ("inTurns(600, show)", SLICES),
        (
            "const c = new MessageChannel(); c.port1.onmessage = e => e.data && inSlices(600, show); \
            c.port2.postMessage(0); c.port2.postMessage(1)",
            SLICES,
        ),
        (
            "const c = new MessageChannel(); c.port1.onmessage = () => inSlices(900, show); \
            f.postMessage(0, '*', [c.port2]); slow()",
            &format!(
                "{SLICES}<iframe name=f srcdoc='<script>onmessage = e => e.ports[0].postMessage(0)</script>'></iframe>"
            ),
        ),
        ("import('/module.js?delay=300').then(show)", ""),
        ("const i = new Image(); i.onerror = show; i.src = '/echo?delay=300'", ""),
        ("out.animate({translate: '9px'}, 300).finished.then(show)", ""),
        ("document.startViewTransition(() => slow().then(show))", ""),
        ("w.postMessage(1)", "<script>w = new Worker('worker.js'); w.onmessage = show</script>"),
        ("w.postMessage(2)", "<script>w = new Worker('sums.js'); w.onmessage = show</script>"),
        ("indexedDB.open('db' + Math.random()).onsuccess = show", ""),
        (
            "const t = Date.now(), f = () => (out.dataset.t = Date.now()) - t < 900 ? requestAnimationFrame(f) : show(); f()",
            "",
        ),
        (
            "f.postMessage(1, '*')",
            "<iframe name=f src={{CROSS}}/replies.html></iframe><script>onmessage = show</script>",
        ),
        ("out.innerHTML = '<iframe src={{CROSS}}/landed.html?delay=400></iframe>'", ""),
        ("f.location = '{{CROSS}}/landed.html?delay=400'", "<iframe name=f></iframe>"),
        ("slow().then(() => location = 'landed.html?delay=400')", ""),
        ("document.forms[0].submit()", "<form method=post action='/redirect?delay=300&to=landed.html'></form>"),
        ("location = 'refresh.html'", ""),
        ("location = 'onward.html'", ""),
        ("location = 'late.html'", ""),
        ("location = 'landed.html?delay=3500'", ""),
        ("history.pushState(1, '', '#a'); onpopstate = () => slow().then(show); history.back()", ""),
        (
            "slow().then(show)",
            "<script>setInterval(() => fetch('/echo?text=poll&delay=80'), 100); fetch('/hang')</script>",
        ),
        (
            "setTimeout(show, 300)",
            "<script>(function tick() { document.title = Date.now(); setTimeout(tick, 30) })()</script>",
        ),
    ] {
        browser.case(handler, || {
            run.open(&button(&site, handler, rest));
            let result = run.ok(go());
            assert!(result.text().contains("Landed"), "{rest}: {result}");
        });
    }
}

fn what_a_page_does_on_its_own_is_not_waited_for(browser: &Browser) {
    let site = Site::start();
    let mut run = browser.run(&[]);
    for (handler, rest) in [
        ("show()", "<script>setInterval(() => document.title = Date.now(), 20)</script>"),
        ("show()", "<script>(function f() { out.dataset.n = Date.now(); requestAnimationFrame(f) })()</script>"),
        ("show()", "<script>(function poll() { slow(50).then(() => setTimeout(poll, 50)) })()</script>"),
        ("show()", "<script>(function poll() { slow(50).then(poll) })()</script>"),
        ("show()", "<script>setInterval(() => fetch('/p/' + Math.random() + '?delay=150'), 100)</script>"),
        ("show()", "<script>fetch('/hang')</script><img src=/hang>"),
        ("show()", &format!("{SLICES}<script>inSlices(Infinity)</script>")),
        ("show()", &format!("{SLICES}<script>inTurns(Infinity)</script>")),
        (
            "show()",
            &format!(
                "{SLICES}<script>(async () => {{ for (;;) {{ await new Promise(requestAnimationFrame); \
                queueMicrotask(() => inSlices(30, () => {{}})) }} }})()</script>"
            ),
        ),
        ("show(); new MessageChannel().port2.postMessage(0)", ""),
        (
            "show(); c.port2.postMessage(0)",
            "<iframe name=f></iframe><script>c = new MessageChannel(); c.port1.onmessage = show; \
            f.postMessage(0, '*', [c.port1])</script>",
        ),
        ("show(); navigator.sendBeacon('/hang')", ""),
        ("show(); setTimeout(show, 5000)", ""),
        ("show(); location = '/echo?status=204'", ""),
        ("show(); location = 'mailto:a@example.test'", ""),
        // Narrow, or turning would swing its text off the page, where it counts as hidden.
        ("show()", "<style>@keyframes s { to { rotate: 1turn } } p { width: 4em; animation: s .3s infinite }</style>"),
    ] {
        browser.case(&format!("{handler} {rest}"), || {
            run.open(&button(&site, handler, rest));
            let result = run.ok(go());
            assert!(result.text().contains("Landed") && result.data()["settled"] != false, "{result}");
        });
        site.release();
    }

    run.open(&button(&site, "show(); fetch('/hang')", ""));
    assert_eq!(run.ok(go()).data()["settled"], false);
}

fn an_answer_over_a_socket_is_awaited_or_owned_up_to(browser: &Browser) {
    let (site, listener) = (Site::start(), TcpListener::bind("127.0.0.1:0").unwrap());
    let script = format!(
        "<script>s = new WebSocket('ws://{}'); s.onmessage = show; s.onopen = () => out.textContent = 'Open'</script>",
        listener.local_addr().unwrap()
    );
    thread::spawn(move || {
        let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        let first = socket.read().unwrap();
        thread::sleep(Duration::from_millis(300));
        socket.send(first).unwrap();
        while socket.read().is_ok() {}
    });
    let mut run = browser.run(&[]);
    run.open(&button(&site, "s.send('more')", &script));
    run.ok(json!({"kind": "wait", "text": "Open"}));
    assert!(run.ok(go()).text().contains("Landed"));
    let settled = [(); 3].map(|()| run.ok(go()).data()["settled"] != false);
    assert_eq!(settled, [false, false, true], "a socket that never answers is given up on");
}

/// Answers each request with an event stream: a `part`, and after `pause` a `last`. One for `/subscribe` first waits
/// for a request for `/ask`, which is answered with 202.
fn event_streams(pause: Duration) -> String {
    const OPEN: &str = "Access-Control-Allow-Origin: *\r\nConnection: close";
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    let asked = Arc::new(Barrier::new(2));
    let answer = move |mut stream: TcpStream| {
        let head: Vec<_> =
            BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        let is_for = |path| head.first().is_some_and(|line| line.contains(path));
        if is_for("/ask") {
            asked.wait();
            return write!(stream, "HTTP/1.1 202 Accepted\r\n{OPEN}\r\nContent-Length: 0\r\n\r\n");
        }
        write!(stream, "HTTP/1.1 200 OK\r\n{OPEN}\r\nContent-Type: text/event-stream\r\n\r\n: open\n\n")?;
        if is_for("/subscribe") {
            asked.wait();
        }
        thread::sleep(Duration::from_millis(400));
        write!(stream, "event: part\ndata: 1\n\n")?;
        thread::sleep(pause);
        write!(stream, "event: last\ndata: 2\nretry: 600000\n\n")
    };
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let answer = answer.clone();
            thread::spawn(move || answer(stream));
        }
    });
    origin
}

const SPINNER: &str = "<style>@keyframes turn { to { rotate: 1turn } } \
    .spinner { width: 20px; height: 20px; border: solid; animation: turn 1s infinite }</style>";

/// On a slow machine a wait may run out first, but then the result has to say so.
#[track_caller]
fn assert_landed_or_unsettled(result: &Reply) {
    assert!(result.text().contains("Landed") || result.data()["settled"] == false, "{result}");
}

fn an_answer_over_an_event_stream_is_awaited(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    let (quick, slow) = (event_streams(Duration::from_millis(20)), event_streams(Duration::from_millis(900)));
    let script = "function listen(url, onPart = () => {}) { const s = new EventSource(url); \
        s.addEventListener('part', onPart); s.addEventListener('last', show) }";
    for (name, handler, start) in [
        ("opened", format!("listen('{quick}')"), String::new()),
        ("accepted", format!("fetch('{quick}/ask', {{method: 'POST'}})"), format!("listen('{quick}/subscribe')")),
        ("fetched", format!("fetch('{slow}').then(reply => reply.text()).then(show)"), String::new()),
        ("spinning", format!("listen('{slow}', () => out.innerHTML = '<div class=spinner></div>')"), String::new()),
        (
            "ticking",
            format!("listen('{slow}', () => setInterval(() => document.title = Date.now(), 200))"),
            String::new(),
        ),
    ] {
        browser.case(name, || {
            run.open(&button(&site, &handler, &format!("{SPINNER}<script>{script}; {start}</script>")));
            assert_landed_or_unsettled(&run.ok(go()));
        });
    }
}

fn a_sign_of_progress_is_waited_out_or_owned_up_to(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    for sign in ["<progress></progress>", "<b aria-busy=true>Wait</b>", "<b role=progressbar>Wait</b>"] {
        run.open(&button(&site, &format!("out.innerHTML = '{sign}'; setTimeout(show, 1000)"), ""));
        assert_landed_or_unsettled(&run.ok(go()));
    }
    run.open(&button(&site, "out.firstChild || out.append(document.createElement('progress'))", ""));
    let settled = [(); 2].map(|()| run.ok(go()).data()["settled"] != false);
    assert_eq!(settled, [false, true], "a sign that was there before is not the action's");

    run.open(&button(&site, "out.innerHTML = '<div class=spinner></div>'", SPINNER));
    assert_ne!(run.ok(go()).data()["settled"], false, "movement alone may be decoration");
}

fn an_application_that_is_starting_is_awaited_or_owned_up_to(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    // Work that nothing announces, as when a page compiles.
    site.file(
        "app.js",
        "const t = Date.now(); onmessage = () => Date.now() - t < 900 ? postMessage(0) : show(); postMessage(0)",
    );
    for shell in [
        "<script src=app.js></script>".into(),
        "Wird geladen<script>setTimeout(show, 1200)</script>".into(),
        format!("{SPINNER}<div class=spinner></div>Wird geladen<script>setTimeout(show, 60000)</script>"),
    ] {
        assert_landed_or_unsettled(&run.open(&site.page("shell.html", &format!("{SHOW}{shell}"))));
    }
    for page in ["", "Thank you<script src=report.js></script>", "<canvas></canvas><script src=report.js></script>"] {
        assert_ne!(run.open(&site.page("plain.html", page)).data()["settled"], false, "{page}");
    }
}

fn a_blinking_caret_is_no_work(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    let blink = "clearInterval(window.b); out.textContent = 'Steady'; \
        b = setInterval(() => { out.style.order = ++n; if (n > 1) out.firstChild.data = 'Waited' }, 500)";
    run.open(&button(&site, blink, "<script>n = 0</script>"));
    run.ok(go());
    // On a busy machine a click can outlast a blink without having waited for it.
    assert!((0..10).any(|_| run.ok(go()).text().contains("Steady")));
}

fn a_wait_that_runs_out_says_for_what_and_shows_the_page(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    run.open(&site.page("page.html", "Card declined"));
    let result = run.refused(json!({"kind": "wait", "text": "Paid in full", "timeout_ms": 1000}), "timeout");
    assert!(
        result["message"]
            .as_str()
            .unwrap_or_default()
            .starts_with("action timed out while waiting for \"Paid in full\""),
        "{result}"
    );
    assert_eq!(result.text(), "Card declined");
}

fn a_frozen_frame_is_left_out(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    site.page("frozen.html", "<script>onload = () => setTimeout(() => { for (;;); }, 600)</script>");
    run.open(&button(&site, "show()", "<iframe src={{CROSS}}/frozen.html></iframe>"));
    run.attempt(json!({"kind": "wait", "text": "Never", "timeout_ms": 1200}));
    let started = Instant::now();
    assert!(run.ok(go()).text().contains("Landed") && run.ok(go()).text().contains("cannot be read"));
    assert!(started.elapsed() < Duration::from_secs(15));
}

fn a_frozen_page_is_left_behind_by_the_next_navigation(browser: &Browser) {
    let site = Site::start();
    let mut run = browser.run(&[]);
    run.open(&button(&site, "for (;;);", ""));
    let mut click = go();
    click["timeout_ms"] = 1500.into();
    assert_eq!(run.refused(click, "timeout").data()["may_have_acted"], true);
    assert_eq!(run.ok(json!({"kind": "navigate", "url": site.page("next.html", "Next")})).text(), "Next");

    run.refused(json!({"kind": "navigate", "url": site.url("hang"), "timeout_ms": 1000}), "timeout");
    assert_eq!(run.ok(json!({"kind": "snapshot"})).text(), "Next");
}

fn a_script_that_loops_is_ended(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    run.open(&site.page("page.html", "Here"));
    run.refused(json!({"kind": "console", "expression": "for (;;);", "timeout_ms": 1000}), "timeout");
    assert_eq!(run.ok(json!({"kind": "console", "expression": "1 + 1", "timeout_ms": 8000})).evaluated(), 2);
}

fn a_dialog_is_reported_wherever_it_opens_and_only_the_agent_answers_it(browser: &Browser) {
    let site = Site::start();
    site.page("asks.html", "<script>report(confirm('Asked'))</script>Answered");
    let mut run = browser.run(&[]);
    let handlers = [
        "setTimeout(() => report(confirm('Asked')), 200)",
        "slow().then(() => report(confirm('Asked')))",
        "location = 'asks.html'",
        "out.innerHTML = '<iframe src={{CROSS}}/asks.html></iframe>'",
        "window.open('asks.html')",
        "window.open('{{CROSS}}/asks.html?delay=300', '', 'noopener')",
        "report(window.open('').confirm('Asked'))",
    ];
    for handler in handlers {
        browser.case(handler, || {
            let mut answers = site.reports();
            run.ok(json!({"kind": "navigate", "new_tab": true, "url": button(&site, handler, "")}));
            let mut click = go();
            click["timeout_ms"] = 15_000.into();
            let opened = run.attempt(click);
            assert!(opened.is_ok() && opened.data()["dialog"]["message"] == "Asked", "{handler}: {opened}");
            assert_eq!(run.ok(json!({"kind": "snapshot"})).data()["dialog"], opened.data()["dialog"]);
            for blocked in [
                go(),
                json!({"kind": "press", "key": "Enter"}),
                json!({"kind": "console", "expression": "1"}),
                json!({"kind": "back"}),
            ] {
                assert_eq!(run.refused(blocked, "dialog_pending").data()["may_have_acted"], Value::Null);
            }
            run.refused(json!({"kind": "dialog", "dialog_id": "d0"}), "no_dialog");
            run.ok(json!({"kind": "dialog", "dialog_action": "dismiss", "dialog_id": opened.data()["dialog"]["id"]}));
            answers.push("false".into());
            site.saw(&answers.iter().map(String::as_str).collect::<Vec<_>>());
        });
    }

    run.open(&button(&site, "prompt('Name?', 'Ada') == 'Ada' && setTimeout(() => slow().then(show), 200)", ""));
    run.ok(go());
    assert!(run.ok(json!({"kind": "dialog"})).text().contains("Landed"));

    run.open(&button(
        &site,
        "",
        "<p onpointermove=\"if (event.buttons) { onpointermove = null; alert('Stop') }\">Dock</p>",
    ));
    run.refused(json!({"kind": "drag", "target": {"text": "Go"}, "to": {"text": "Dock"}}), "dialog_pending");
    run.ok(json!({"kind": "dialog"}));

    run.open(&button(&site, "onbeforeunload = event => event.preventDefault()", ""));
    run.ok(go());
    let leave = json!({"kind": "navigate", "url": site.page("next.html", "Next") + "?delay=700"});
    let held = run.ok(leave.clone());
    assert_eq!(held.data()["dialog"]["type"], "beforeunload");
    assert!(held.data()["status"].is_null() && held.message().contains("has not been left"));
    assert!(run.ok(json!({"kind": "dialog", "dialog_action": "dismiss"})).text().contains("Go"));
    run.ok(leave);
    assert_eq!(run.ok(json!({"kind": "dialog"})).text(), "Next");
}
