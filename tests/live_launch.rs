//! Profiles that last, the other options of `--launch`, the everyday browser and the system keyring.
#![cfg(unix)]

mod rig;
mod support;

use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    process::Command,
    sync::mpsc,
    thread,
};

use rig::processes_naming;
use support::*;

const COUNT: &str = "<body><script>document.cookie = 'n=' + (Number(document.cookie.slice(2)) + 1);\
    document.body.append(`${localStorage.n = Number(localStorage.n ?? 0) + 1} ${document.cookie}`)</script>";

fn launching() -> Host {
    Host::new(&[("GORMES_BROWSER_LAUNCH", "1"), ("GORMES_BROWSER_TIMEOUT_MS", "50000")])
}

fn navigate(url: &str) -> Value {
    json!({"kind": "navigate", "url": url})
}

/// Gives each connection to a new port a thread.
fn serve(converse: impl Fn(TcpStream) + Clone + Send + 'static) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        for (stream, converse) in listener.incoming().flatten().map(|stream| (stream, converse.clone())) {
            thread::spawn(move || converse(stream));
        }
    });
    port
}

#[test]
#[ignore = "live"]
fn a_profile_lasts_through_a_crash_has_one_user_and_keeps_to_an_allowlist() {
    let (site, host, work) = (Site::start(), launching(), ["--browser-profile", "work"]);
    let page = site.page("a.html", COUNT);
    assert_eq!(host.run(&work).open(&page).text(), "1 n=1");
    let mut crashing = host.run(&work);
    assert_eq!(crashing.open(&page).text(), "2 n=2");
    let refused = host.run(&work).refused(navigate(&page), "backend_unavailable");
    assert!(refused.message().contains("in use by another"), "{refused}");
    assert!(host.says(&["profiles", "list"]).contains("(in use)"));
    assert!(host.attempt(&["profiles", "remove", "work"]).stderr.contains("in use"));
    crashing.kill();

    let mut limited = host.run(&[&work[..], &["--allow-origin", &site.origin]].concat());
    assert_eq!(limited.open(&page).text(), "3 n=3");
    let socket =
        format!("new Promise(done => new WebSocket('ws://localhost:{}/ws').onerror = () => done(0))", site.port);
    limited.evaluate(&socket);
    limited.finish();
    assert!(site.visits_to("/ws").is_empty() && site.visits_to("/a.html").len() == 3, "{:?}", site.visits());

    host.says(&["profiles", "remove", "work"]);
    assert!(host.says(&["profiles"]).starts_with("No profiles"));
    assert_eq!(host.run(&work).open(&page).text(), "1 n=1");
}

#[test]
#[ignore = "live"]
fn a_firefox_profile_lasts_too() {
    let (site, host) = (Site::start(), launching());
    for count in ["1 ", "2 "] {
        let mut run = host.run(&["--browser", "firefox", "--browser-profile", "work"]);
        let shown = run.open(&site.page("a.html", COUNT));
        assert!(shown.text().starts_with(count), "{shown}");
        run.finish();
    }
}

#[test]
#[ignore = "live"]
fn a_launched_browser_has_no_port_and_takes_its_options() {
    let (site, mut host) = (Site::start(), launching());
    let (extension, long) = (host.home.path().join("extension"), host.home.path().join("t".repeat(80)));
    [&extension, &long].iter().for_each(|folder| fs::create_dir(folder).unwrap());
    host.variables.push(("TMPDIR".into(), long.to_str().unwrap().into()));
    let scripts = json!([{"matches": ["http://*/*"], "js": ["a.js"], "run_at": "document_start"}]);
    let manifest = json!({"manifest_version": 3, "name": "A", "version": "1", "content_scripts": scripts});
    fs::write(extension.join("manifest.json"), manifest.to_string()).unwrap();
    fs::write(extension.join("a.js"), "document.documentElement.lang = 'extended'").unwrap();
    let (secure, _) = behind_tls(site.port);
    let (grant, accepted) = (format!("notifications={}", site.origin), format!("https://localhost:{secure}"));
    let agent = format!("--user-agent=A, {}", site.port);
    let flags =
        ["--extension", "extension", "--grant", &grant, "--accept-certificate", &accepted, "--browser-arg", &agent];
    let mut run = host.run(&flags);
    let facts = "[document.documentElement.lang, Notification.permission == 'granted', navigator.userAgent]";
    run.open(&site.page("a.html", "<p>Hello"));
    assert_eq!(run.evaluate(facts), json!(["extended", true, agent[13..]]));
    run.open(&format!("{}/a.html", site.cross));
    assert_eq!(run.evaluate(facts)[1], false);
    assert_eq!(run.open(&format!("{accepted}/a.html")).text(), "Hello");
    let refused = run.refused(navigate(&format!("https://127.0.0.1:{secure}/a.html")), "navigation_failed");
    assert!(refused.message().contains("certificate"), "{refused}");
    let browsers = processes_naming(&agent);
    assert!(browsers.iter().any(|(_, line)| line.contains("--remote-debugging-pipe")), "{browsers:?}");
    assert!(browsers.iter().all(|(_, line)| !line.contains("--remote-debugging-port")), "{browsers:?}");

    let refused = host.run(&["--grant", "flying"]).refused(navigate("about:blank"), "backend_unavailable");
    assert!(refused.message().contains("flying"), "{refused}");
}

#[test]
#[ignore = "live"]
fn a_proxy_is_given_its_login() {
    let port = serve(|mut stream| {
        let lines = BufReader::new(&stream).lines().map_while(Result::ok);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let answer = match head.iter().any(|line| line.ends_with(&basic("ada"))) {
            true => format!("200 OK\r\nContent-Type: text/plain\r\n\r\n{} by {PASSWORD}", head[0]),
            false => "407 Sign in\r\nProxy-Authenticate: Basic realm=\"a\"\r\nContent-Length: 0\r\n\r\n".into(),
        };
        let _ = write!(stream, "HTTP/1.0 {answer}");
    });
    let mut host = launching();
    host.variables.push(("GORMES_BROWSER_PROXY".into(), format!("http://ada:{PASSWORD}@127.0.0.1:{port}")));
    assert_eq!(host.run(&[]).open("http://shop.test/a").text(), "GET http://shop.test/a HTTP/1.1 by [redacted]");
    assert!(processes_naming(PASSWORD).is_empty());
}

/// The relay stands for the question that the browser asks its user: it holds each connection until it is allowed.
#[test]
#[ignore = "live"]
fn the_everyday_browser_is_found_and_asked_once_for_all_tasks() {
    let (chromium, site, mut host) = (Chromium::start(), Site::start(), Host::new(&[]));
    let ((ask, questions), upstream) = (mpsc::channel(), chromium.port);
    let port = serve(move |mut ours| {
        let (allow, allowed) = mpsc::channel();
        ask.send(allow).unwrap();
        allowed.recv().unwrap();
        let mut theirs = TcpStream::connect(("127.0.0.1", upstream)).unwrap();
        let (mut from, mut to) = (theirs.try_clone().unwrap(), ours.try_clone().unwrap());
        thread::spawn(move || io::copy(&mut from, &mut to));
        let _ = io::copy(&mut ours, &mut theirs);
    });
    let allow = || questions.recv_timeout(PATIENCE).unwrap().send(()).unwrap();
    let folder = host.home.path().join("BraveSoftware/Brave-Browser");
    fs::create_dir_all(&folder).unwrap();
    let path = &chromium.websocket_url[chromium.websocket_url.find("/devtools").unwrap()..];
    fs::write(folder.join("DevToolsActivePort"), format!("{port}\r\n{path}")).unwrap();
    host.variables.push(("XDG_CONFIG_HOME".into(), host.home.path().to_str().unwrap().into()));

    let mut connecting = Run::spawn(host.command().arg("connect"));
    allow();
    let connected = connecting.finish();
    assert!(connected.stderr.contains("click Allow") && connected.stdout.starts_with("Connected"), "{connected:?}");

    let mut run = host.run(&[]);
    let visit = |task: &str, ms: u64| json!({"kind": "navigate", "url": site.page("a.html", COUNT), "task_id": task, "timeout_ms": ms});
    run.refused(visit("a", 300), "timeout");
    allow();
    assert_eq!(["a", "b"].map(|task| run.ok(visit(task, 0)).text().to_owned()), ["1 n=1", "2 n=2"]);
    run.ok(json!({"kind": "close", "task_id": "a"}));
    assert_eq!(run.ok(json!({"kind": "tabs", "task_id": "b"})).data()["tabs"].as_array().unwrap().len(), 1);
    run.finish();
    assert!(questions.try_recv().is_err());
    assert_eq!(chromium.tabs().len(), 1);
}

/// On a message bus and in a home of its own, so the developer's keyring is not touched.
#[test]
#[ignore = "live"]
#[cfg(target_os = "linux")]
fn the_key_is_kept_in_the_system_keyring() {
    const SCRIPT: &str = r#"
        printf unlock | gnome-keyring-daemon --unlock --foreground --components=secrets >/dev/null 2>&1 &
        gdbus wait --session --timeout 30 org.freedesktop.secrets
        printf %s "$1" | "$0" secrets set shop --origin https://shop.test && "$0" secrets list
        kill $!"#;
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new("dbus-run-session");
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command.envs(["HOME", "XDG_RUNTIME_DIR", "GORMES_BROWSER_HOME"].map(|name| (name, home.path())));
    let ended = output(command.args(["--", "sh", "-c", SCRIPT, binary(), PASSWORD]));
    assert!(ended.stdout.contains("shop  https://shop.test") && ended.stdout.contains("system keyring:"), "{ended:?}");
    assert!(files_holding(home.path(), PASSWORD).is_empty());
    assert!(output(support::command(home.path()).args(["secrets", "list"])).stderr.contains("not at hand"));
}
