//! A mock provider in front of a real Chromium.

mod provider;
mod support;

use std::{fs, process::Command};

use provider::{BROWSER_USE, BROWSERBASE, FIRECRAWL, KEY, Provider, SERVICES, Service, TOKEN};
use support::{Chromium, Run, Site, Value, behind_tls, click, json, output, repository};

const BUTTON: &str = "<button onclick=\"report(location.hostname)\">Go</button>";

/// A browser for which `shop.test`, a public name, is this machine. It resolves no other public name.
fn chromium() -> Chromium {
    Chromium::with_flags(&["--host-resolver-rules=MAP shop.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"])
}

fn renting(service: Service, browser: &Chromium) -> Provider {
    let provider = Provider::start(service);
    provider.set(|state| state.cdp_url = Some(format!("{}?token={TOKEN}", browser.websocket_url)));
    provider
}

fn public(url: &str) -> String {
    url.replacen("127.0.0.1", "shop.test", 1)
}

#[test]
#[ignore = "live"]
fn each_provider_session_is_started_driven_and_stopped() {
    let browser = chromium();
    let views = ["https://live.test/s1", "https://browserbase.com/sessions/s1", "https://live.test/s1"];
    for (service, view) in SERVICES.into_iter().zip(views) {
        let (provider, site, name) = (renting(service, &browser), Site::start(), service.flag.replace('-', "_"));
        let mut run = provider.run(&[]);
        let page = run.open(&public(&site.page("a.html", BUTTON)));
        let created = json!({"evidence": format!("{name}_session_created"), "session_id": "s1", "live_url": view});
        assert_eq!(page.data()["cloud"], created);
        run.ok(json!({"kind": "click", "ref": page.reference("Go")}));
        site.saw(&["shop.test"]);
        run.ok(json!({"kind": "navigate", "url": "about:blank", "task_id": "other"}));
        assert_eq!(run.ok(json!({"kind": "close"})).data()["cloud"]["evidence"], format!("{name}_cleanup_ok"));
        assert_eq!(provider.running(), ["s2"]);
        run.finish();
        provider.assert_nothing_is_left();
    }
}

#[test]
#[ignore = "live"]
fn wss_needs_a_trusted_certificate_and_no_secret_reaches_a_log_or_transcript() {
    let (browser, site, provider) = (chromium(), Site::start(), Provider::start(BROWSER_USE));
    let (port, certificate) = behind_tls(browser.port);
    let socket =
        browser.websocket_url.replace(&format!("ws://127.0.0.1:{}", browser.port), &format!("wss://localhost:{port}"));
    provider.set(|state| {
        state.cdp_url = Some(format!("{socket}?token={TOKEN}"));
        state.live_query = format!("?token={TOKEN}");
    });
    let navigate = json!({"kind": "navigate", "url": public(&site.page("a.html", &format!("{BUTTON}{TOKEN}")))});
    let untrusted = provider.run(&[]).refused(navigate.clone(), "provider_failed");
    assert_eq!(untrusted.data()["reason"], "connect_failed");

    let home = provider.home.path();
    fs::write(home.join("roots.pem"), certificate).unwrap();
    let mut command = provider.command();
    command.env("SSL_CERT_FILE", home.join("roots.pem")).arg("run");
    let mut run = Run::spawn(command.arg("--evidence").arg(home.join("log")).arg("--record").arg(home.join("t.jsonl")));
    let page = run.ok(navigate);
    assert!(page.data()["cloud"]["live_url"].is_null() && page.data()["cloud"]["live_url_withheld"].is_string());
    run.ok(json!({"kind": "click", "ref": page.reference("Go")}));
    site.saw(&["shop.test"]);
    provider.assert_no_secret(&format!("{untrusted}{page}{:?}", run.finish()));
    provider.assert_nothing_is_left();
}

#[cfg(unix)]
#[test]
#[ignore = "live"]
fn a_driven_session_is_stopped_on_signals_when_idle_and_by_reaping_after_a_kill() {
    use rustix::process::Signal;
    let browser = chromium();
    let provider = renting(BROWSER_USE, &browser);
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let mut run = provider.run(&[]);
        run.open("about:blank");
        run.signal(signal);
        run.wait();
        if signal == Signal::KILL {
            assert_eq!(provider.running(), ["s3"]);
            assert_eq!(provider.sessions(&["--reap"]).code(), 0);
        }
        provider.assert_nothing_is_left();
    }
    let mut run = provider.run(&["--cloud-idle-seconds=1"]);
    run.open("about:blank");
    support::wait_until("the idle stop", || provider.running().is_empty());
    run.refused(json!({"kind": "snapshot"}), "no_page");
    assert_eq!(run.open("about:blank").data()["cloud"]["session_id"], "s5");
}

#[cfg(unix)]
#[test]
#[ignore = "live"]
fn a_daemon_keeps_one_session_and_neither_a_kill_nor_stop_leaves_it_running() {
    use rustix::process::{Pid, Signal, kill_process};
    let browser = chromium();
    let provider = renting(BROWSER_USE, &browser);
    let navigate =
        || support::one_shot(&mut provider.command(), json!({"kind": "navigate", "url": "about:blank"})).ok();
    navigate();
    navigate();
    assert_eq!(provider.running(), ["s1"]);

    let card = fs::read(provider.home.path().join("run/daemon-default.json")).unwrap();
    let daemon = serde_json::from_slice::<support::Value>(&card).unwrap()["pid"].as_i64().unwrap();
    kill_process(Pid::from_raw(daemon as i32).unwrap(), Signal::KILL).unwrap();
    support::wait_until("the daemon to die", || provider.sessions(&[]).stdout.contains("abandoned"));
    navigate();
    support::wait_until("the killed daemon's session to stop", || provider.running() == ["s2"]);
    assert_eq!(support::output(provider.command().arg("stop")).code(), 0);
    provider.assert_nothing_is_left();
}

#[test]
#[ignore = "live"]
fn an_expired_session_is_a_typed_failure_and_navigate_starts_another() {
    let (mut first, site) = (chromium(), Site::start());
    let (provider, url) = (renting(BROWSER_USE, &first), public(&site.page("a.html", BUTTON)));
    let mut run = provider.run(&[]);
    let click = json!({"kind": "click", "ref": run.open(&url).reference("Go")});
    provider.set(|state| state.sessions[0]["status"] = "stopped".into());
    first.kill();
    for _ in 0..2 {
        assert_eq!(run.refused(click.clone(), "provider_failed").data()["reason"], "session_ended");
    }
    let second = chromium();
    provider.set(|state| state.cdp_url = Some(second.url.clone()));
    assert_eq!(run.open(&url).data()["cloud"]["session_id"], "s2");
    run.refused(click, "ref_stale");
    site.saw(&[]);
    run.finish();
    provider.assert_nothing_is_left();
}

#[test]
#[ignore = "live"]
fn a_cloud_page_reaches_no_private_address_by_redirect_link_or_request() {
    let (browser, site, private) = (chromium(), Site::start(), Site::start());
    let (provider, secret) = (renting(BROWSER_USE, &browser), private.url("echo"));
    let mut run = provider.run(&[]);
    let redirect = public(&site.url(&format!("redirect?to={secret}")));
    run.refused(json!({"kind": "navigate", "url": redirect}), "private_url_blocked");
    let html =
        format!("<img src={secret}><button onclick=\"fetch('{secret}')\">Fetch</button><a href={secret}>Link</a>");
    let page = run.open(&public(&site.page("a.html", &html)));
    for name in ["Fetch", "Link"] {
        let clicked = run.attempt(json!({"kind": "click", "ref": page.reference(name)}));
        assert_eq!(clicked.data()["blocked"], json!([secret]), "{clicked}");
    }
    assert!(private.visits().is_empty());
}

#[test]
#[ignore = "live"]
fn a_cloud_page_opens_no_socket_to_a_private_address() {
    let (browser, site) = (chromium(), Site::start());
    let provider = renting(BROWSER_USE, &browser);
    let mut run = provider.run(&[]);
    run.open(&public(&site.page("a.html", "Here")));
    let private = site.url("private").replace("http", "ws");
    let in_worker = format!("new WebSocket('{private}').onclose = () => postMessage(0)");
    let expression = format!(
        "Promise.all([
            ...['{private}', '/public'].map(url => new Promise(end => new WebSocket(url).onclose = end)),
            new Promise(end => new Worker(URL.createObjectURL(new Blob([`{in_worker}`]))).onmessage = end),
        ]).then(() => 0)"
    );
    let reply = run.ok(json!({"kind": "console", "expression": expression}));
    assert_eq!(["/private", "/public"].map(|path| site.visits_to(path).len()), [0, 1]);
    assert_eq!(reply.data()["blocked"], json!([private]));
}

#[test]
#[ignore = "live"]
fn private_addresses_go_to_the_sidecar_and_refs_stay_with_their_browser() {
    let (browser, site) = (chromium(), Site::start());
    let (provider, url) = (renting(BROWSER_USE, &browser), site.page("a.html", BUTTON));
    let mut run = provider.run(&["--launch"]);
    let local = run.open(&url);
    assert_eq!(local.data()["reason"], "private_url_local_sidecar");
    assert_eq!(local.data()["sidecar"], "default::local");
    assert!(provider.requests().is_empty() && browser.tabs().len() == 1);

    let remote = run.open(&public(&url));
    run.refused(json!({"kind": "click", "ref": local.reference("Go")}), "ref_stale");
    assert!(run.refused(json!({"kind": "back"}), "no_history").message().contains(&url));
    run.ok(json!({"kind": "click", "ref": remote.reference("Go")}));

    let local = run.open(&url);
    run.refused(json!({"kind": "click", "ref": remote.reference("Go")}), "ref_stale");
    run.ok(json!({"kind": "click", "ref": local.reference("Go")}));
    site.saw(&["shop.test", "127.0.0.1"]);
    run.finish();
    provider.assert_nothing_is_left();
}

#[test]
#[ignore = "live"]
fn a_private_host_login_is_not_loaded_into_a_cloud_browser() {
    let (browser, site) = (chromium(), Site::start());
    let provider = renting(BROWSER_USE, &browser);
    let mut run = provider.run(&["--launch"]);
    run.open(&site.page("a.html", "<script>document.cookie = 'sid=private-login'</script>"));
    assert_eq!(run.ok(json!({"kind": "save_state"})).data()["cookies"], 1);
    run.open("about:blank");
    run.ok(json!({"kind": "load_state"}));
    assert_eq!(run.ok(json!({"kind": "save_state", "name": "cloud"})).data()["cookies"], 0);
}

#[test]
#[ignore = "live"]
fn the_smoke_command_drives_one_session_and_stops_it() {
    let browser = chromium();
    let provider = renting(BROWSER_USE, &browser);
    let smoke = provider.sessions(&["--smoke"]);
    assert_eq!((smoke.code(), provider.creates().len()), (0, 1), "{smoke:?}");
    provider.assert_nothing_is_left();
}

/// It needs no browser, but takes the whole 30 s that a create is given.
#[test]
#[ignore = "live"]
fn a_create_that_is_never_answered_is_typed_and_its_session_stopped() {
    let provider = Provider::start(BROWSER_USE);
    provider.set(|state| state.create_delay = std::time::Duration::from_secs(300));
    let mut run = provider.run(&["--timeout-ms=50000"]);
    let reply = run.refused(json!({"kind": "navigate", "url": "about:blank"}), "provider_failed");
    assert!(reply.data()["reason"] == "timeout" && reply.data()["cloud"]["may_have_created"] == true, "{reply}");
    run.finish();
    assert_eq!(provider.creates().len(), 1);
    provider.assert_nothing_is_left();
}

#[test]
#[ignore = "live"]
fn a_download_is_fetched_from_the_provider_and_the_recording_replays() {
    for (service, stored) in [(BROWSER_USE, "r.csv"), (BROWSERBASE, "r-1719265797164.csv"), (FIRECRAWL, "")] {
        let (browser, site) = (chromium(), Site::start());
        let provider = renting(service, &browser);
        provider.set(|state| (state.files, state.files_lag) = (vec![("other.csv", "x,y"), (stored, "a,b")], 2));
        let url = public(&site.page("a.html", "<a href='/download?name=r.csv&text=a,b'>Get</a>"));
        let transcript = provider.home.path().join("t.jsonl");
        let recording = provider.run(&["--record", transcript.to_str().unwrap()]);
        let job = |mut run: Run| {
            run.open(&url);
            let got = run.ok(click("Get"));
            let content = got.data()["downloads"][0]["path"].as_str().map(|path| fs::read_to_string(path).unwrap());
            assert_eq!(content.as_deref(), (service != FIRECRAWL).then_some("a,b"), "{got}");
            run.finish();
            got
        };
        assert_eq!(job(recording).message().contains("not fetched"), service == FIRECRAWL);
        job(Run::start(&["--replay", transcript.to_str().unwrap()]));
        provider.assert_no_secret("");
    }
}

#[test]
#[ignore = "live"]
fn a_key_that_outranks_launch_says_so_unless_the_backend_is_named() {
    let browser = chromium();
    for flags in [&["--launch"][..], &["--launch", "--backend", "browser-use"]] {
        let provider = renting(BROWSER_USE, &browser);
        let mut run = provider.run(flags);
        let (first, second) = (run.open("about:blank"), run.open("about:blank"));
        let said = [first.message(), &run.finish().stderr].map(|text| text.contains("BROWSER_USE_API_KEY is set"));
        assert_eq!((said, second.message()), ([flags.len() == 1; 2], ""));
    }
}

#[test]
#[ignore = "live"]
fn the_providers_own_sdks_work_with_the_mocks_and_ask_for_a_session_as_we_do() {
    for service in SERVICES {
        let provider = Provider::start(service);
        provider.set(|state| state.files = vec![("r.csv", "a,b")]);
        let mut node = Command::new("node");
        let ended = output(node.arg(repository("tests/clients/providers/session.js")).args([
            service.flag,
            &provider.url(),
            KEY,
        ]));
        let seen: Value = serde_json::from_str(&ended.stdout).unwrap_or_else(|_| panic!("{ended:?}"));
        assert!(seen["cdpUrl"].as_str().unwrap().starts_with("ws://") && provider.running().is_empty(), "{seen}");
        assert_eq!(
            [&seen["id"], &seen["listed"], &seen["hasFile"]],
            [&json!("s1"), &json!(["s1"]), &json!(service != FIRECRAWL)]
        );

        let mut run =
            provider.run(&["--cloud-timeout-minutes", "5", "--cloud-proxy-country", "de", "--cloud-profile", "work"]);
        run.refused(json!({"kind": "navigate", "url": "about:blank"}), "provider_failed");
        let mut bodies = provider.creates();
        // Our label for the session, and the SDK's own name.
        let is_request = |name: &String| !["metadata", "userMetadata", "origin"].contains(&name.as_str());
        bodies.iter_mut().for_each(|body| body.as_object_mut().unwrap().retain(|name, _| is_request(name)));
        assert_eq!(bodies[0], bodies[1]);
    }
}
