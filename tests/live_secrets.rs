//! Secrets by name, and login state.
#![cfg(unix)]

mod browsers;
mod support;

use std::fs;

use browsers::{Browser, on_every_browser};
use support::*;

on_every_browser!(
    a_secret_goes_only_into_a_password_field_of_its_origin,
    a_page_has_a_secret_or_the_agents_code_but_never_both,
    login_state_holds_every_kind_of_storage,
    a_playwright_file_loads_in_spite_of_a_bad_cookie,
);

const FORM: &str = "<label>Password <input id=p type=password></label><label>Note <input id=n></label>\
    <button onclick=\"report(p.value + n.value); document.title = p.value\">Sign in</button>";

fn enter(label: &str, secret: &str) -> Value {
    json!({"kind": "type", "target": {"label": label}, "secret": secret})
}

fn script(expression: &str) -> Value {
    json!({"kind": "console", "expression": expression})
}

fn with_secret(browser: &Browser) -> (Site, Host) {
    let (site, host) = (Site::start(), Host::new(&browser.settings()));
    site.page("form.html", FORM);
    host.store(&["shop", "--origin", &site.origin], PASSWORD);
    (site, host)
}

fn a_secret_goes_only_into_a_password_field_of_its_origin(browser: &Browser) {
    let (site, host) = with_secret(browser);
    let mut run = host.run(&[]);
    for (page, fitting) in [
        (format!("{}/form.html", site.cross), 0),
        (site.page("framed.html", "<iframe src={{CROSS}}/form.html></iframe>"), 1),
        (site.url("form.html?header=Content-Security-Policy:sandbox allow-scripts"), 0),
    ] {
        run.open(&page);
        assert_eq!(run.ok(json!({"kind": "secrets"})).data()["secrets"].as_array().unwrap().len(), fitting, "{page}");
        run.refused(enter("Password", "shop"), "policy_denied");
    }
    run.open(&site.url("form.html"));
    run.refused(enter("Note", "shop"), "policy_denied");
    assert!(!run.refused(enter("Password", PASSWORD), "invalid_request").to_string().contains(PASSWORD));
    run.ok(enter("Password", "shop"));
    assert_eq!(run.ok(click("Sign in")).field("title"), "[redacted]");

    // A running executor sees a new one.
    host.store(&["key", "--origin", &site.origin, "--any-field"], "Tk-93hfs-22");
    let listed = run.ok(json!({"kind": "secrets"})).data()["secrets"].clone();
    assert_eq!(listed, json!([{"name": "shop", "origin": site.origin}, {"name": "key", "origin": site.origin}]));
    run.ok(enter("Note", "key"));
    assert!(!run.ok(json!({"kind": "press", "key": "Backspace"})).to_string().contains("Tk-93"));
    run.refused(json!({"kind": "press", "key": "Control+c"}), "policy_denied");
    run.refused(enter("Note", "shop"), "policy_denied");
    run.ok(click("Sign in"));
    site.saw(&[PASSWORD, &format!("{PASSWORD}Tk-93hfs-2")]);
}

fn a_page_has_a_secret_or_the_agents_code_but_never_both(browser: &Browser) {
    let (site, host) = with_secret(browser);
    let (mut run, page) = (host.run(&[]), site.url("form.html"));
    let route = json!({"kind": "route", "pattern": "*/a.js", "respond": {"body": "1"}});
    run.open(&page);
    run.ok(script("p.oninput = () => localStorage.seen = btoa(p.value); 0"));
    run.refused(enter("Password", "shop"), "policy_denied");
    run.ok(route.clone());
    run.ok(json!({"kind": "reload"}));
    run.ok(json!({"kind": "route", "clear": true}));
    run.refused(enter("Password", "shop"), "policy_denied");
    run.ok(json!({"kind": "reload"}));

    run.ok(enter("Password", "shop"));
    run.refused(script("btoa(p.value)"), "policy_denied");
    run.refused(route, "policy_denied");
    run.ok(json!({"kind": "navigate", "url": site.url("echo?text=a"), "new_tab": true}));
    run.refused(script("1"), "policy_denied");
    run.ok(json!({"kind": "tabs", "tab_action": "close"}));
    let raw = |method: &str| json!({"kind": "cdp", "method": method});
    assert!(!run.attempt(raw("DOMSnapshot.captureSnapshot")).is_ok());

    run.open(&site.url("echo?text=elsewhere"));
    assert_eq!(run.evaluate("localStorage.length"), 0);
    let onward = json!({"status": 307, "headers": {"location": site.cross}});
    run.refused(json!({"kind": "route", "pattern": "*/session", "respond": onward}), "policy_denied");
    run.ok(json!({"kind": "back"}));
    let restored = run.attempt(script("btoa(p.value)"));
    assert!(restored.code() == "policy_denied" || restored.evaluated() == "", "{restored}");

    if browser.name == "cdp" {
        run.open(&page);
        run.ok(raw("Page.getLayoutMetrics"));
        run.ok(enter("Password", "shop"));
        run.refused(raw("DOM.getDocument"), "policy_denied");
        run.open(&page);
        run.ok(raw("Debugger.enable"));
        run.open(&page);
        run.refused(enter("Password", "shop"), "policy_denied");
        run.ok(json!({"kind": "close"}));
        run.open(&page);
        run.ok(enter("Password", "shop"));
    }
}

#[test]
#[ignore = "live"]
fn a_secret_answers_its_own_origins_http_authentication_once() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let host = Host::new(&[("CHROME_REMOTE_DEBUGGING_URL", &chromium.url)]);
    let staff = ["staff", "--origin", &site.origin, "--username", "staff"];
    let mut run = host.run(&[]);
    run.open(&site.url("echo?text=a"));
    host.store(&staff, "wrong-password-1");
    assert_eq!(run.open(&site.url("staff")).data()["status"], 401);
    host.store(&staff, PASSWORD);
    run.attempt(json!({"kind": "navigate", "url": format!("{}/staff", site.cross)}));
    run.ok(json!({"kind": "route", "pattern": "*/ads/*", "block": true}));
    assert_eq!(run.open(&site.url("staff")).text(), "Rota for May");
    // Where every request is held, another origin's challenge reaches us too.
    let mut holding = host.run(&["--writes", "block"]);
    holding.attempt(json!({"kind": "navigate", "url": format!("{}/staff", site.cross)}));
    let visits = site.visits_to("/staff");
    let tries: Vec<_> = visits.iter().filter(|visit| visit.headers.contains_key("authorization")).collect();
    assert!(tries.len() <= 3 && tries.iter().all(|visit| visit.url.host_str() == Some("127.0.0.1")), "{tries:?}");
}

#[test]
#[ignore = "live"]
fn no_file_holds_a_secret_and_a_transcript_replays_without_it() {
    let (chromium, site, files) = (Chromium::start(), Site::start(), tempfile::tempdir().unwrap());
    let host = Host::new(&[("CHROME_REMOTE_DEBUGGING_URL", &chromium.url), ("GORMES_BROWSER_SECRETS_KEY", "a key")]);
    host.store(&["shop", "--origin", &site.origin, "--username", "staff"], PASSWORD);
    host.store(&["code", "--origin", &site.origin, "--totp"], "JBSWY3DPEHPK3PXP");
    let requests = [
        json!({"kind": "navigate", "url": site.url("staff")}),
        json!({"kind": "navigate", "url": site.page("form.html", FORM)}),
        json!({"kind": "secrets"}),
        enter("Password", "shop"),
        enter("Note", "code"),
        click("Sign in"),
        json!({"kind": "requests"}),
    ];
    let path = |name: &str| files.path().join(name).to_str().unwrap().to_owned();
    let (transcript, evidence) = (path("t.jsonl"), path("evidence"));
    let mut run =
        host.run(&["--record", &transcript, "--evidence", &evidence, "--har", &path("a.har"), "--log", &path("log")]);
    let live = requests.clone().map(|request| run.ok(request));
    run.finish();
    assert_eq!(live[0].text(), "Rota for May");
    let sent = site.reports().remove(0);
    assert!(sent.len() == PASSWORD.len() + 6 && sent.starts_with(PASSWORD), "{sent}");
    assert!(!live[4].to_string().contains(&sent[PASSWORD.len()..]), "the code shows in {}", live[4]);
    fs::write(path("results"), format!("{live:?}")).unwrap();
    for secret in [PASSWORD, "JBSWY3DPEHPK3PXP", &basic("staff")[6..]] {
        let holding = [files_holding(files.path(), secret), files_holding(host.home.path(), secret)].concat();
        assert!(holding.is_empty(), "{secret} is in {holding:?}");
    }
    let mut replay = Run::start(&["--replay", &transcript, "--evidence", &path("again")]);
    assert_eq!(requests.map(|request| replay.ok(request)), live);
}

/// Shows what the storage holds as it loads.
const SHOWN: &str = "<body><script>document.body.append([document.cookie, localStorage.a, sessionStorage.b].join('|'));\
    const opening = indexedDB.open('auth', 3);\
    opening.onupgradeneeded = () => opening.result.createObjectStore('users', {keyPath: 'id'}).createIndex('name', 'name');\
    opening.onsuccess = () => { db = opening.result;\
    db.transaction('users').objectStore('users').index('name').get('Ada').onsuccess = ({target: {result: user}}) =>\
    document.body.append(`|${user?.since?.getTime()}|${user?.key?.[1]}`) }</script>";

fn login_state_holds_every_kind_of_storage(browser: &Browser) {
    let (site, mut host) = (Site::start(), Host::new(&browser.settings()));
    host.variables.push(("GORMES_BROWSER_SECRETS_KEY".into(), "a key".into()));
    let (mut run, page) = (host.run(&["--isolate"]), site.page("a.html", SHOWN));
    run.open(&page);
    run.evaluate(
        "document.cookie = 'sid=crumb-7731'; localStorage.a = 'local'; sessionStorage.b = 'tab'; new Promise(done => {\
         const put = db.transaction('users', 'readwrite'); put.oncomplete = () => done(0);\
         put.objectStore('users').put({id: 1, name: 'Ada', since: new Date(5), key: new Uint8Array([7, 200])});\
         put.objectStore('users').put({id: 2, photo: new Blob(['x'])}) })",
    );
    let saved = run.ok(json!({"kind": "save_state"}));
    assert!(saved.message().contains("\"auth\""), "{saved}");
    assert!(files_holding(host.home.path(), "crumb-7731").is_empty());
    run.ok(json!({"kind": "close"}));

    run.ok(json!({"kind": "load_state"}));
    let visits = site.visits_to("/a.html").len();
    let restored = run.open(&format!("{page}#top"));
    assert_eq!((restored.text(), restored.message()), ("sid=crumb-7731|local|tab|5|200", ""));
    assert_eq!(site.visits_to("/a.html").len(), visits + 1);
    assert_eq!(run.ok(json!({"kind": "route"})).data()["routes"], json!([]));
}

fn a_playwright_file_loads_in_spite_of_a_bad_cookie(browser: &Browser) {
    let (site, host) = (Site::start(), Host::new(&browser.settings()));
    let cookie = |name: &str, domain: &str| {
        json!({"name": name, "value": "1", "domain": domain, "path": "/", "expires": -1, "httpOnly": false,
            "secure": false, "sameSite": "None"})
    };
    let user = json!({"o": [{"k": "id", "v": 1}, {"k": "name", "v": "Ada"}, {"k": "since", "v": {"d": "1970-01-01T00:00:00.009Z"}}], "id": 1});
    let users = json!({"name": "users", "autoIncrement": false, "keyPath": "id", "records": [{"valueEncoded": user}],
        "indexes": [{"name": "name", "keyPath": "name", "multiEntry": false, "unique": false}]});
    let origin = json!({"origin": site.origin, "localStorage": [{"name": "a", "value": "local"}],
        "indexedDB": [{"name": "auth", "version": 3, "stores": [users]}]});
    let state = json!({"cookies": [cookie("__Host-bad;", ""), cookie("good", "127.0.0.1")], "origins": [origin]});
    fs::write(host.home.path().join("auth.json"), format!("\u{feff}{state:#}")).unwrap();
    host.says(&["import-state", "shop", "auth.json"]);
    let mut run = host.run(&[]);
    let loaded = run.ok(json!({"kind": "load_state", "name": "shop"}));
    assert!(loaded.message().contains("__Host-bad"), "{loaded}");
    assert_eq!(run.open(&site.page("a.html", SHOWN)).text(), "good=1|local||9|undefined");
}
