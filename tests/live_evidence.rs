//! The evidence of a real session, and its report in a real browser.

mod support;
mod workbench;

use support::*;
use workbench::Workbench;

#[test]
#[ignore = "live"]
fn the_log_has_pages_screenshots_and_no_password() {
    let (bench, chromium, site) = (Workbench::new(), Chromium::start(), Site::start());
    let next = site.page("next.html", "<title>Next</title>Welcome");
    let form = "<title>Login</title><form action=next.html><input name=p type=password aria-label=Password><button>Go</button>";
    let mut run = bench.run_on(&chromium, &[]);
    run.open(&site.page("login.html", form));
    run.ok(json!({"kind": "type", "target": {"label": "Password"}, "text": "correct horse"}));
    run.refused(json!({"kind": "click", "ref": "@e99"}), "ref_unknown");
    run.ok(json!({"kind": "click", "target": {"text": "Go"}, "evidence_screenshot": true}));

    let log = bench.log();
    let shots: Vec<_> = log.iter().map(|entry| entry["screenshot"].as_str()).collect();
    assert_eq!(shots.iter().map(Option::is_some).collect::<Vec<_>>(), [false, false, true, true]);
    assert!(std::fs::read(bench.path("evidence").join(shots[2].unwrap())).unwrap().starts_with(b"\x89PNG"));
    assert_eq!((&log[3]["before"]["title"], &log[3]["after"]["text"]), (&json!("Login"), &json!("Welcome")));
    assert!(log[3]["after"]["url"].as_str().unwrap().starts_with(&next));
    assert!(!bench.read("evidence/evidence.jsonl").contains("horse"));
}

#[test]
#[ignore = "live"]
fn cookies_and_tokens_reach_the_caller_and_not_the_log() {
    let (bench, chromium, site) = (Workbench::new(), Chromium::start(), Site::start());
    bench.helper("jar", "return browser.cdp('Storage.getCookies', {}).cookies.map((cookie) => cookie.value);");
    site.page("a.html", "<script>document.cookie = 'sid=oatcake-' + 'crumbs'</script>");
    let large = "document.cookie + '; ' + 'x'.repeat(70000)";
    for request in [
        json!({"kind": "cdp", "method": "Network.getCookies"}),
        json!({"kind": "cdp", "method": "Runtime.evaluate", "params": {"expression": "document.cookie"}}),
        json!({"kind": "batch", "actions": [{"kind": "console", "expression": "document.cookie"}]}),
        json!({"kind": "console", "expression": large}),
        json!({"kind": "helper", "name": "jar"}),
    ] {
        // A process each, so that none has met the cookie before.
        let mut run = bench.run_on(&chromium, &[]);
        run.open(&site.url("a.html?access_token=ticket-stub"));
        assert!(run.ok(request.clone()).to_string().contains("oatcake-crumbs"), "{request}");
        let log = bench.read("evidence/evidence.jsonl");
        assert!(!log.contains("oatcake") && !log.contains("ticket-stub"), "{log}");
    }
}

#[test]
#[ignore = "live"]
fn the_report_is_self_contained_and_page_text_in_it_stays_text() {
    let (bench, chromium, site) = (Workbench::new(), Chromium::start(), Site::start());
    let hostile =
        format!("\"'></pre></span><script>window.ran=1</script><img src={}><h1 id=injected>", site.url("leak"));
    let escaped = html_escape::encode_text(&hostile);
    let page = site.page("hostile.html", &format!("<title>{escaped}</title><button>{escaped}</button>"));
    let mut run = bench.run_on(&chromium, &[]);
    let button = run.open(&page).interactive()[0]["ref"].clone();
    run.ok(json!({"kind": "click", "ref": button, "evidence_screenshot": true}));
    run.attempt(json!({"kind": "click", "target": {"text": format!("no {hostile}")}, "timeout_ms": 1000}));
    run.ok(json!({"kind": "finish_test", "status": "partial", "reason": hostile, "task_id": hostile}));
    run.finish();
    bench.write("alone.html", bench.report());
    std::fs::remove_dir_all(bench.path("evidence")).unwrap();

    let mut viewer = Run::on(&chromium, &["--allow-scheme", "file"]);
    viewer.open(url::Url::from_file_path(bench.path("alone.html")).unwrap().as_str());
    viewer.ok(json!({"kind": "click", "target": {"css": "main > ol > li:first-child > .entry > summary"}}));
    let seen = viewer.evaluate(
        "({ran: 'ran' in window, foreign: document.querySelectorAll('script, a, #injected').length, \
           images: [...document.images].map((image) => image.naturalWidth > 100), \
           verdict: document.querySelector('.status').innerText, reason: document.querySelector('.reason').textContent, \
           page: document.querySelector('[open] section:nth-child(4) pre').innerText.split('\\n')[0]})",
    );
    let expected = json!({"ran": false, "foreign": 0, "images": [true, true], "verdict": "Partial", "reason": hostile, "page": hostile});
    assert_eq!(seen, expected);

    // Were markup to get in all the same, the content security policy would keep it from running or loading.
    let smuggle = format!(
        "new Promise((done) => {{ document.body.append(document.createRange().createContextualFragment({})); \
           [...document.images].at(-1).onerror = () => done('ran' in window); }})",
        json!(hostile)
    );
    assert_eq!(viewer.evaluate(&smuggle), false);
    assert!(site.visits_to("/leak").is_empty());
}

#[test]
#[ignore = "live"]
fn a_wait_for_a_ref_is_logged_with_a_lasting_target() {
    let (chromium, site, folder) = (Chromium::start(), Site::start(), tempfile::tempdir().unwrap());
    let mut run = Run::on(&chromium, &["--evidence", folder.path().to_str().unwrap()]);
    let page = run.open(&site.page("a.html", "<button>Pay</button>"));
    run.ok(json!({"kind": "wait", "ref": page.reference("Pay")}));
    let files = std::fs::read_dir(folder.path()).unwrap().flatten();
    let log: String = files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect();
    let waited: Value = log.lines().last().unwrap().parse().unwrap();
    assert_eq!(waited["targets"][0]["name"], "Pay", "{waited}");
}
