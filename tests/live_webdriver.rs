//! What the gauntlet does not reach, on Firefox through geckodriver and on Chromium through chromedriver.
#![cfg(unix)]

mod browsers;
mod support;

use std::fs;

use browsers::Server;
use support::{Run, Site, Value, json};

/// Starting a browser is slow, so each check is a step of one test per browser.
fn check_everything(server: &Server, browser: &str) {
    let uploads = tempfile::tempdir().unwrap();
    let mut run = server.run(browser, &["--isolate", "--upload-dir", uploads.path().to_str().unwrap()]);
    let site = Site::start();
    history_runs_both_ways(&mut run, &site);
    values_come_as_json(&mut run, &site);
    text_of_any_kind_lands_whole_or_is_refused(&mut run, &site);
    clicks_stay_single(&mut run, &site);
    pictures_keep_to_their_size(&mut run, &site);
    files_go_both_ways(&mut run, &site, uploads.path());
    html_drags_drop_or_are_refused(&mut run, &site, browser);
    a_tab_that_closes_itself_is_left(&mut run, &site);
    login_state_moves_between_isolated_tasks(&mut run, &site);
    run.refused(json!({"kind": "cdp", "method": "Page.reload"}), "unsupported");
    run.refused(json!({"kind": "press", "key": "CapsLock"}), "unsupported");
    assert_eq!(run.finish().stderr, "");
    a_frames_cookies_are_not_saved_from_a_shared_jar(server.run(browser, &[]), &site);
    assert_eq!(server.status()["ready"], true, "geckodriver is not ready while it has a session");
}

#[test]
#[ignore = "live"]
fn firefox_carries_out_the_kinds() {
    check_everything(&Server::geckodriver(), "firefox");
}

#[test]
#[ignore = "live"]
fn chromium_carries_out_the_kinds() {
    check_everything(&Server::chromedriver(), "chrome");
}

#[test]
#[ignore = "live"]
fn a_firefox_that_would_pass_by_the_allowlists_proxy_opens_no_page() {
    let (server, site) = (Server::geckodriver(), Site::start());
    let options = json!({"args": ["-headless"], "prefs": {"network.proxy.allow_hijacking_localhost": false}});
    let capabilities = json!({"moz:firefoxOptions": options}).to_string();
    let mut run = server.run("firefox", &["--allow-origin", &site.origin, "--webdriver-capabilities", &capabilities]);
    let refusal = run.refused(json!({"kind": "navigate", "url": site.url("")}), "unsupported");
    assert!(refusal.to_string().contains("allow_hijacking_localhost"), "{refusal}");
    assert!(site.visits().is_empty());
}

fn page(site: &Site, name: &str, body: &str) -> String {
    let head = "<!doctype html><meta charset=utf-8><script src=/report.js></script>";
    site.page(&format!("{name}.html"), &format!("{head}<title>{name}</title>{body}"))
}

fn click(text: &str) -> Value {
    json!({"kind": "click", "target": {"text": text}})
}

fn history_runs_both_ways(run: &mut Run, site: &Site) {
    let inner = page(site, "inner", "<button onclick='this.textContent = `Done`'>Inside</button>");
    let framed = inner.replace(&site.origin, &site.cross);
    page(site, "two", "Second");
    run.open(&page(site, "one", &format!("<a href=two.html>On</a><iframe src={framed}></iframe>")));
    run.refused(json!({"kind": "back"}), "no_history");
    run.ok(click("On"));
    let back = run.ok(json!({"kind": "back"}));
    run.ok(json!({"kind": "click", "ref": back.reference("Inside")})).element("Done");
    assert_eq!(run.ok(json!({"kind": "forward"})).field("title"), "two");
    run.refused(json!({"kind": "forward"}), "no_history");
    let before = site.visits_to("/two.html").len();
    assert_eq!(run.ok(json!({"kind": "reload"})).data()["status"], 200);
    assert_eq!(site.visits_to("/two.html").len(), before + 1);
    page(site, "hop", "<script>location.replace('two.html')</script>");
    assert_eq!(run.ok(json!({"kind": "navigate", "url": site.url("hop.html")})).field("title"), "two");
}

fn values_come_as_json(run: &mut Run, site: &Site) {
    run.open(&page(site, "values", ""));
    assert_eq!(
        run.evaluate("(one => [one, one, null, 1.5])({a: ['é']})"),
        json!([{"a": ["é"]}, {"a": ["é"]}, null, 1.5])
    );
    run.refused(json!({"kind": "console", "expression": "(loop => loop.self = loop)({})"}), "script_error");
    run.evaluate("console.warn('count', 2, {a: 1}), fetch('/echo?status=418').then(reply => reply.text())");
    let logs = run.ok(json!({"kind": "console"}));
    assert_eq!(logs.data()["messages"], json!([{"level": "warning", "text": "count 2 {a: 1}"}]));
    let requests = run.ok(json!({"kind": "requests"}));
    assert!(requests.data()["requests"].as_array().unwrap().iter().any(|row| row["status"] == 418), "{requests}");
}

fn text_of_any_kind_lands_whole_or_is_refused(run: &mut Run, site: &Site) {
    let fields = "<form onsubmit='report(`sent`)'><textarea id=notes></textarea><input id=short maxlength=2></form>";
    run.open(&page(site, "text", fields));
    // U+E007 is WebDriver's spelling of Enter.
    let text = "a\u{e007}\n\t👩‍🚀 東京";
    run.ok(json!({"kind": "type", "target": {"css": "#notes"}, "text": text}));
    assert_eq!(run.evaluate("notes.value"), text);
    run.ok(json!({"kind": "type", "target": {"css": "#notes"}, "text": "Øslo"}));
    assert_eq!(run.evaluate("notes.value"), "Øslo");
    run.refused(json!({"kind": "type", "target": {"css": "#short"}, "text": "äöü"}), "value_rejected");
    site.saw(&[]);
}

fn clicks_stay_single(run: &mut Run, site: &Site) {
    run.open(&page(site, "clicks", "<script>seen = []</script><button onclick=seen.push(event.detail)>Add</button>"));
    run.ok(json!({"kind": "batch", "actions": [click("Add"), click("Add")]}));
    assert_eq!(run.evaluate("seen"), json!([1, 1]));
}

fn pictures_keep_to_their_size(run: &mut Run, site: &Site) {
    run.open(&page(site, "picture", "<button>Mark</button>"));
    run.ok(json!({"kind": "viewport", "width": 800, "height": 400}));
    run.open(&site.url("picture.html"));
    assert_eq!(run.evaluate("[innerWidth, innerHeight]"), json!([800, 400]));
    let shot = run.ok(json!({"kind": "vision", "annotate": true, "max_dim": 400}));
    assert_eq!(["width", "height", "scale"].map(|name| shot.data()[name].as_f64().unwrap()), [400.0, 200.0, 2.0]);
    assert!(fs::read(run.ok(json!({"kind": "pdf"})).field("artifact")).unwrap().starts_with(b"%PDF"));
}

fn files_go_both_ways(run: &mut Run, site: &Site, folder: &std::path::Path) {
    let body = "<input type=file id=pick hidden><button onclick=pick.click()>Attach</button>\
        <a href='/download?name=r.csv&text=a,b'>Get</a>";
    run.open(&page(site, "files", body));
    let file = folder.join("note.txt");
    fs::write(&file, "hello").unwrap();
    run.ok(json!({"kind": "upload", "target": {"text": "Attach"}, "files": [file]}));
    assert_eq!(run.evaluate("pick.files[0].text()"), "hello");
    let got = run.ok(click("Get"));
    assert_eq!(fs::read_to_string(got.data()["downloads"][0]["path"].as_str().expect("a download")).unwrap(), "a,b");
}

fn html_drags_drop_or_are_refused(run: &mut Run, site: &Site, browser: &str) {
    let body = "<p draggable=true>Card</p><p ondragover='return false' ondrop='this.textContent = `Dropped`'>Lane</p>";
    run.open(&page(site, "drag", body));
    let dragged = run.attempt(json!({"kind": "drag", "target": {"text": "Card"}, "to": {"text": "Lane"}}));
    if browser == "firefox" {
        assert!(dragged.refused("unsupported").data().is_null());
    } else {
        assert!(dragged.ok().text().contains("Dropped"));
    }
}

fn a_tab_that_closes_itself_is_left(run: &mut Run, site: &Site) {
    page(site, "popup", "<button onclick=window.close()>Done</button>");
    run.open(&page(site, "opener", "<button onclick='window.open(`popup.html`)'>Open</button>"));
    assert_eq!(run.ok(click("Open")).field("title"), "popup");
    assert_eq!(run.ok(click("Done")).field("title"), "opener");
}

fn login_state_moves_between_isolated_tasks(run: &mut Run, site: &Site) {
    let url = page(
        site,
        "account",
        "<body><script>document.body.append(`[${document.cookie}|${localStorage.who}]`)</script>",
    );
    run.open(&url);
    run.evaluate("document.cookie = 'sid=s1; max-age=600', localStorage.who = 'ada'");
    run.ok(json!({"kind": "save_state"}));
    let visit = json!({"kind": "navigate", "task_id": "other", "url": url});
    assert_eq!(run.ok(visit.clone()).text(), "[|undefined]");
    run.ok(json!({"kind": "load_state", "task_id": "other"}));
    assert_eq!(run.ok(visit).text(), "[sid=s1|ada]");
    assert!(site.visits_to("/robots.txt").is_empty());
    run.ok(json!({"kind": "close", "task_id": "other"}));
    assert_eq!(run.ok(json!({"kind": "snapshot"})).field("title"), "account");
}

fn a_frames_cookies_are_not_saved_from_a_shared_jar(mut run: Run, site: &Site) {
    let bank = page(site, "bank", "Bank").replace("127.0.0.1", "localhost");
    run.ok(json!({"kind": "navigate", "task_id": "other", "url": bank}));
    run.ok(json!({"kind": "console", "task_id": "other", "expression": "document.cookie = 'bank=1'"}));
    run.open(&page(site, "shop", &format!("<iframe src='{bank}'></iframe>")));
    run.evaluate("document.cookie = 'shop=1'");
    for _ in 0..2 {
        assert_eq!(run.ok(json!({"kind": "save_state"})).data()["cookies"], 1);
    }
    run.finish();
}
