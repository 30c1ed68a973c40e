//! A task's own tabs, its history across them, and nobody else's.
#![cfg(unix)]

mod browsers;
mod support;

use std::{thread, time::Duration};

use browsers::{Browser, on_every_browser, spare_port};
use support::*;

on_every_browser!(
    a_tab_is_followed_however_the_page_opens_it,
    a_popup_that_closes_itself_leaves_the_task_on_its_opener,
    history_runs_across_tabs_even_those_closed_at_the_limit,
    any_kind_of_address_gives_a_page_or_says_why_not,
    a_page_that_loads_as_it_is_left_does_not_pass_for_the_next,
    logs_requests_and_pictures_keep_their_bounds,
    half_an_emoji_in_the_console_costs_nothing,
    a_typed_password_reaches_no_result_and_leaves_replies_readable,
);

fn kind(kind: &str) -> Value {
    json!({"kind": kind})
}

fn new_tab(url: &str) -> Value {
    json!({"kind": "navigate", "url": url, "new_tab": true})
}

fn a_tab_is_followed_however_the_page_opens_it(browser: &Browser) {
    let site = Site::start();
    site.page("popup.html", "<button onclick=report('inside')>Inside</button>");
    site.page("frame.html", "<a href='popup.html' target=_blank>Open</a>");
    let mut run = browser.run(&[]);
    let plain = "<a href='popup.html'>Open</a>";
    let cases = [
        ("<a href='{{CROSS}}/popup.html?delay=600' target=_blank>Open</a>", json!({})),
        ("<a href='/redirect?to={{CROSS}}/popup.html' target=x rel=opener>Open</a>", json!({})),
        (
            "<button onclick=\"setTimeout(() => window.open('popup.html', '', 'width=400,height=300'), 300)\">Open</button>",
            json!({}),
        ),
        (
            "<button onclick=\"w = window.open(); fetch('/echo?delay=300').then(() => w.location = 'popup.html?delay=300')\">Open</button>",
            json!({}),
        ),
        ("<form action=popup.html method=post target=_blank><button>Open</button></form>", json!({})),
        ("<iframe src={{CROSS}}/frame.html></iframe>", json!({})),
        (plain, json!({"button": "middle"})),
        (plain, json!({"modifiers": ["Control"]})),
        (plain, json!({"modifiers": ["Shift"]})),
    ];
    for (html, mut request) in cases {
        browser.case(&format!("{html} {request}"), || {
            let clicks = site.reports().len() + 1;
            run.open(&site.page("opener.html", html));
            (request["kind"], request["target"]) = ("click".into(), json!({"text": "Open"}));
            let popup = run.ok(request.clone());
            let opened = &popup.data()["opened_tabs"];
            assert!(
                popup.text() == "Inside" && opened[0]["url"] == popup["url"] && opened[1].is_null(),
                "{html} {request}: {popup}"
            );
            run.ok(json!({"kind": "click", "ref": popup.reference("Inside")}));
            site.saw(&vec!["inside"; clicks]);
            assert!(run.ok(json!({"kind": "tabs", "tab_action": "close"})).text().contains("Open"));
        });
    }
    run.finish();
    browser.wait_for_tabs(1);
}

fn a_popup_that_closes_itself_leaves_the_task_on_its_opener(browser: &Browser) {
    let site = Site::start();
    site.page("brief.html", "<script>opener.done(); close()</script>");
    site.page("asks.html", "<button onclick='opener.done(); window.close()'>Allow</button>");
    let done = "<script>const done = window.done = () => fetch('/echo?delay=300').then(() => document.body.append('Signed in'))</script>";
    let mut run = browser.run(&[]);
    run.open(&site.page("a.html", &format!("{done}<button onclick=\"window.open('brief.html')\">Go</button>")));
    assert!(run.ok(click("Go")).text().contains("Signed in"));
    run.open(&site.page("a.html", &format!("{done}<button onclick=\"window.open('asks.html')\">Go</button>")));
    run.ok(click("Go"));
    assert!(run.ok(click("Allow")).text().contains("Signed in"));
}

fn history_runs_across_tabs_even_those_closed_at_the_limit(browser: &Browser) {
    let site = Site::start();
    let mut run = browser.run(&["--max-tabs", "2"]);
    let frame = "<iframe srcdoc=\"<button onclick=parent.report('framed')>Framed</button>\"></iframe>";
    site.page("b.html", "<title>b</title>");
    run.ok(new_tab(&site.page("a.html", &format!("<title>a</title><a href={{{{CROSS}}}}/b.html>Next</a>{frame}"))));
    run.ok(click("Next"));
    let restored = run.ok(kind("back"));
    run.ok(json!({"kind": "click", "ref": restored.reference("Framed")}));
    site.saw(&["framed"]);
    assert_eq!(run.ok(kind("forward"))["title"], "b");
    run.refused(kind("forward"), "no_history");
    for name in ["c", "d", "e"] {
        run.ok(new_tab(&site.page(&format!("{name}.html"), &format!("<title>{name}</title>"))));
    }
    assert_eq!(run.ok(kind("tabs")).data()["tabs"].as_array().unwrap().len(), 2);
    browser.wait_for_tabs(3);
    for (step, title) in [("back", "d"), ("forward", "e"), ("back", "d"), ("back", "c"), ("back", "b"), ("reload", "b")]
    {
        assert_eq!(run.ok(kind(step))["title"], title, "{step}");
    }
}

fn any_kind_of_address_gives_a_page_or_says_why_not(browser: &Browser) {
    let site = Site::start();
    let mut run = browser.run(&[]);
    let navigate = |url: String| json!({"kind": "navigate", "url": url});
    let dead = format!("http://127.0.0.1:{}/", spare_port());
    let page = site.page("a.html", &format!("<a href='{dead}'>Dead</a><p id=x style='margin-top:3000px'>Far</p>"));
    assert_eq!(run.open(&page).data()["status"], 200);
    assert!(run.ok(navigate(format!("{page}#x"))).field("url").ends_with("#x"));
    let error_page = run.ok(click("Dead"));
    assert!(error_page["url"] == dead && error_page.message().contains("error page"), "{error_page}");
    assert!(run.ok(kind("back")).text().contains("Far"));
    run.refused(new_tab(&dead), "navigation_failed");
    assert!(run.ok(kind("snapshot")).text().contains("Far"));
    // The browser reports it in either of two orders.
    for _ in 0..5 {
        assert_eq!(run.ok(navigate(site.url("echo?status=500"))).data()["status"], 500);
    }
    assert_eq!(run.ok(navigate(site.url("echo?text=plain"))).text(), "plain");
    assert!(run.ok(navigate(site.file("a.json", "{\"a\": 1}"))).text().contains("\"a\""));
    assert_eq!(
        run.ok(navigate(site.file("a.svg", "<svg xmlns='http://www.w3.org/2000/svg'><text y='20'>Drawn</text></svg>")))
            .text(),
        "Drawn"
    );
    // No timer of its own runs there, and the picture makes the action wait.
    let sandboxed = site.page("s.html", "<a href=a.html>Out</a><img src=echo?delay=600>");
    assert_eq!(run.ok(navigate(sandboxed + "?header=Content-Security-Policy:sandbox")).text(), "Out");
    assert!(run.ok(click("Out")).text().contains("Far"));
    assert_eq!(run.ok(navigate("about:blank".into()))["url"], "about:blank");
}

fn a_page_that_loads_as_it_is_left_does_not_pass_for_the_next(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    let next = site.page("next.html", "Arrived");
    // No event of chromedriver's tells of this change of address.
    let moves = "<script>navigation.addEventListener('navigate', event => event.intercept(), {once: true}); \
        navigation.navigate('moved')</script>";
    for script in ["", moves] {
        run.open(&site.page("slow.html", &format!("Leaving<img src=/hang>{script}")));
        let arrived = thread::scope(|scope| {
            scope.spawn(|| {
                thread::sleep(Duration::from_millis(400));
                site.release();
            });
            run.open(&site.url("redirect?delay=1200&to=next.html"))
        });
        assert!(arrived.text() == "Arrived" && arrived.data()["status"] == 200, "{script}: {arrived}");
        assert_eq!(run.ok(kind("tabs")).data()["tabs"][0]["url"], next, "{script}");
    }
}

#[test]
#[ignore = "live"]
fn no_task_reaches_the_operators_tab_or_another_tasks() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let operators = chromium.open_tab(&site.page("private.html", "<title>Private</title>"));
    let mut run = Run::on(&chromium, &[]);
    run.ok(json!({"kind": "navigate", "url": site.page("other.html", "Other"), "task_id": "other"}));
    let others = run.ok(json!({"kind": "tabs", "task_id": "other"})).data()["tabs"][0]["id"].clone();
    run.open(&site.page("own.html", "Own"));
    let listed = run.ok(json!({"kind": "cdp", "method": "Target.getTargets"})).payload();
    assert_eq!(listed["targetInfos"].as_array().unwrap().len(), 1, "{listed}");
    for id in [json!(operators), others] {
        for request in [
            json!({"kind": "tabs", "tab_action": "switch", "tab_id": id}),
            json!({"kind": "tabs", "tab_action": "close", "tab_id": id}),
            json!({"kind": "cdp", "method": "Runtime.evaluate", "params": {"expression": "1"}, "target_id": id}),
            json!({"kind": "cdp", "method": "Target.closeTarget", "params": {"targetId": id}}),
            json!({"kind": "cdp", "method": "Target.attachToTarget", "params": {"targetId": id}}),
        ] {
            run.refused(request, "policy_denied");
        }
    }
    run.refused(json!({"kind": "cdp", "method": "Page.disable"}), "policy_denied");
    run.ok(json!({"kind": "cdp", "method": "Target.createTarget", "params": {"url": "about:blank"}}));
    assert_eq!(chromium.tabs().len(), 5);
    run.finish();
    wait_until("our tabs to close", || chromium.tabs().len() == 2);
}

fn logs_requests_and_pictures_keep_their_bounds(browser: &Browser) {
    let site = Site::start();
    let mut run = browser.run(&[]);
    let script = "for (let i = 0; i < 300; i++) console.log('line %d', i); console.warn({a: 1}, [2], 'x'.repeat(5000)); \
        Promise.reject(new Error('rejected')); fetch('/echo?status=418')";
    run.open(&site.page("a.html", &format!("<script>{script}</script><div style='height:30000px'>Tall</div>")));
    let log = run.ok(kind("console"));
    let messages = log.data()["messages"].as_array().unwrap();
    assert!(messages.len() == 200 && messages[198]["text"] == "line 299" && log.data()["truncated"] == true, "{log}");
    let last = messages[199]["text"].as_str().unwrap();
    assert!(
        last.starts_with("{a: 1} [2] xx") && last.len() < 1100 && log.data()["errors"].to_string().contains("rejected"),
        "{log}"
    );
    assert!(
        run.ok(kind("requests")).data()["requests"].as_array().unwrap().iter().any(|request| request["status"] == 418)
    );
    let large = run.ok(json!({"kind": "console", "expression": "'x'.repeat(200000)"}));
    assert!(large.data()["truncated"] == true && std::fs::metadata(large.field("artifact")).unwrap().len() > 200_000);

    run.ok(json!({"kind": "viewport", "width": 800, "height": 600}));
    let small = run.ok(json!({"kind": "vision", "max_dim": 400}));
    // BiDi leaves the scroll bar out.
    let widths = if browser.name == "cdp" { 400..=400 } else { 390..=400 };
    assert!(widths.contains(&small.data()["width"].as_u64().unwrap()), "{small}");
    assert_eq!([&small.data()["height"], &small.data()["scale"]], [&json!(300), &json!(2.0)]);
    let whole = run.ok(json!({"kind": "vision", "full": true, "max_dim": 1024}));
    assert!(whole.data()["height"] == 1024 && whole.data()["truncated"] == true, "{whole}");
    assert!(std::fs::read(run.ok(kind("pdf")).field("artifact")).unwrap().starts_with(b"%PDF"));
    run.ok(new_tab(&site.url("echo")));
    assert_eq!(run.evaluate("innerWidth"), 800);
}

fn half_an_emoji_in_the_console_costs_nothing(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    run.open(&site.page("a.html", "Here"));
    run.ok(json!({"kind": "console", "expression": "console.warn('\\ud83d')", "timeout_ms": 5000}));
    assert_eq!(run.ok(kind("console")).data()["messages"][0]["text"], "\u{fffd}");
}

fn a_typed_password_reaches_no_result_and_leaves_replies_readable(browser: &Browser) {
    let site = Site::start();
    let mut run = browser.run(&[]);
    run.open(&site.page("a.html", "<form><input type=password name=p aria-label=PIN></form>"));
    run.ok(json!({"kind": "type", "target": {"label": "PIN"}, "text": "73519\n"}));
    assert_eq!(run.evaluate("[document.forms[0].p.value, 735190]"), json!(["[redacted]", 735_190]));
    assert!(run.ok(json!({"kind": "press", "key": "Enter"})).field("url").ends_with("?p=[redacted]"));
}
