//! Endpoints, `connect` and `--doctor`, against a stand-in that answers discovery and `Browser.getVersion`.
#![cfg(unix)]

mod rig;
mod support;

use std::{
    fs,
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    os::unix::fs::PermissionsExt,
    thread,
};

use rig::*;
use support::*;
use tokio_tungstenite::tungstenite;

const TOKEN: &str = "t0ken-9f8e7d6c";

/// Like a browser in a container, it advertises an address that is not the one it is reached at. Returns its port.
fn stand_in() -> u16 {
    serve(|mut stream, head| {
        if head.starts_with("GET /devtools/browser/b ") {
            let mut socket = tungstenite::accept(stream).unwrap();
            let reply = r#"{"id":1,"result":{"product":"StandIn/1"}}"#;
            while socket.read().is_ok() && socket.send(reply.into()).is_ok() {}
        } else if head.starts_with("GET /json/version ") {
            respond(&mut stream, 200, r#"{"webSocketDebuggerUrl": "ws://127.0.0.1:1/devtools/browser/b"}"#);
        } else {
            respond(&mut stream, 404, "");
        }
    })
}

fn serve(answer: fn(TcpStream, &str)) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let converse = move |stream: TcpStream| {
        let mut head = [0; 2048];
        let length = stream.peek(&mut head).unwrap();
        answer(stream, &String::from_utf8_lossy(&head[..length]));
    };
    thread::spawn(move || {
        listener.incoming().flatten().for_each(|stream| drop(thread::spawn(move || converse(stream))))
    });
    port
}

fn respond(stream: &mut TcpStream, status: u16, body: &str) {
    let _ = stream.read(&mut [0; 2048]);
    let _ = stream.write_all(format!("HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
}

fn not_a_browser() -> u16 {
    serve(|mut stream, _| respond(&mut stream, 200, "<h1>Welcome</h1>"))
}

#[track_caller]
fn row(doctor: &Ended, subject: &str) -> String {
    let is_it = |line: &&str| line.get(7..).is_some_and(|rest| rest.starts_with(subject));
    doctor.stdout.lines().find(is_it).unwrap_or_else(|| panic!("no {subject} in {doctor:?}")).to_owned()
}

#[test]
fn every_form_of_address_reaches_the_browser() {
    let port = stand_in();
    let by_token = Proxy::to(port, Gate { prefix: "/team/a", pass: "?token=t0ken-9f8e7d6c", host: None });
    let by_login = Proxy::to(port, Gate { pass: "Basic bWU6cEBzcw==", ..Gate::default() });
    for url in [
        format!("http://127.0.0.1:{port}"),
        format!("127.0.0.1:{port}/json/version"),
        format!("ws://127.0.0.1:{port}"),
        format!("ws://127.0.0.1:{port}/devtools/browser/b"),
        format!("{}/team/a/?token={TOKEN}", by_token.url),
        format!("http://me:p%40ss@127.0.0.1:{}", by_login.port),
    ] {
        let doctor = Calls::to(&url).run(&["--doctor"]);
        assert!(row(&doctor, "browser").starts_with("[ok  ] browser   StandIn/1 at "), "{url}: {doctor:?}");
        assert!(doctor.code() == 0 && !doctor.stdout.contains(TOKEN), "{doctor:?}");
    }
}

#[test]
fn loopback_never_goes_through_a_proxy() {
    let (proxy, calls) = (Site::start(), Calls::to(&format!("http://localhost:{}", stand_in())));
    let doctor =
        output(calls.command().arg("--doctor").env("http_proxy", &proxy.origin).env("ALL_PROXY", &proxy.origin));
    assert!(doctor.code() == 0 && proxy.visits().is_empty(), "{doctor:?}");
}

#[test]
fn each_way_to_miss_the_browser_says_what_to_do_and_shows_no_token() {
    let port = stand_in();
    let guarded = Proxy::to(port, Gate { pass: "another token", ..Gate::default() });
    for (url, advice) in [
        (guarded.url.clone(), "check the token"),
        (format!("http://127.0.0.1:{}", not_a_browser()), "names no webSocketDebuggerUrl"),
        (format!("http://127.0.0.1:{}", serve(|_, _| {})), "--remote-debugging-port"),
        (format!("ws://127.0.0.1:{port}/devtools/browser/old"), "changes when the browser restarts"),
        (format!("ftp://127.0.0.1:{port}"), "scheme"),
        ("http://127.0.0.1:99999".into(), "invalid port"),
    ] {
        let calls = Calls::to(&format!("{url}?token={TOKEN}"));
        let doctor = calls.run(&["--doctor"]);
        let browser = row(&doctor, "browser");
        assert!(doctor.code() == 1 && browser.starts_with("[FAIL]") && browser.contains(advice), "{doctor:?}");
        let reply =
            calls.attempt(json!({"kind": "navigate", "url": "http://127.0.0.1/"})).refused("backend_unavailable");
        assert!(reply.message().contains(advice), "{reply}");
        assert!(!format!("{doctor:?}{reply}").contains(TOKEN));
    }
}

#[test]
fn the_first_setting_that_is_not_empty_names_the_endpoint() {
    let url = format!("http://127.0.0.1:{}", stand_in());
    let names = ["GORMES_BROWSER_CDP_URL", "CHROME_REMOTE_DEBUGGING_URL", "BROWSER_CDP_URL"];
    for values in [[&url, "bad://", "bad://"], ["", &url, "bad://"], ["", " ", &url]] {
        let calls = Calls::to("");
        let status = output(calls.command().arg("status").envs(names.into_iter().zip(values)));
        assert_eq!(status.code(), 0, "{values:?}: {status:?}");
    }
}

#[test]
fn connect_remembers_a_browser_privately_until_disconnect() {
    let (calls, proxy) = (Calls::to(""), Proxy::to(stand_in(), Gate { pass: TOKEN, ..Gate::default() }));
    let connected = calls.says(&["connect", &format!("{}?token={TOKEN}", proxy.url)]);
    assert!(connected.starts_with(&format!("Connected to StandIn/1 at {}.", proxy.url)), "{connected}");
    assert_eq!(fs::metadata(calls.home.join("endpoint.json")).unwrap().permissions().mode() & 0o777, 0o600);

    calls.ok(json!({"kind": "finish_test", "status": "passed"}));
    let daemon = calls.daemon();
    let status = format!("StandIn/1 at {}, from `connect`\ndaemon default: running as process {daemon}\n", proxy.url);
    assert_eq!(calls.says(&["status"]), status);
    assert!(calls.says(&["status", "--launch"]).contains("--launch"));

    assert!(calls.says(&["disconnect"]).starts_with("Disconnected"));
    wait_for_exit(daemon);
    assert_eq!(calls.run(&["status"]).code(), 1);
}

#[test]
fn connect_prints_how_to_start_a_browser_and_keeps_what_it_had() {
    let (calls, port) = (Calls::in_folder("", "it's home"), not_a_browser());
    calls.says(&["connect", &format!("127.0.0.1:{}", stand_in())]);
    let failed = calls.run(&["connect", &format!("127.0.0.1:{port}"), "--chrome-path", "/bin/echo"]);
    assert_eq!(failed.code(), 1);

    let printed = failed.stderr.lines().last().unwrap();
    let arguments = output(std::process::Command::new("sh").args(["-c", printed])).stdout;
    let expected = format!("--remote-debugging-port={port} --user-data-dir={}/chrome-profile", calls.home.display());
    assert!(arguments.starts_with(&expected), "{failed:?}");
    assert!(calls.says(&["status"]).starts_with("StandIn/1"));
}

#[test]
fn a_damaged_or_newer_memory_is_named_and_can_be_forgotten() {
    let calls = Calls::to("");
    fs::create_dir(&calls.home).unwrap();
    for (content, cause) in [("{", "damaged"), (r#"{"version": 2, "url": "x"}"#, "newer")] {
        fs::write(calls.home.join("endpoint.json"), content).unwrap();
        assert!(calls.attempt(json!({"kind": "snapshot"})).refused("backend_unavailable").message().contains(cause));
        assert!(calls.says(&["disconnect"]).starts_with("Disconnected"));
    }
}

#[test]
fn doctor_names_each_problem_and_its_setting() {
    let calls = Calls::to("");
    let doctor = calls.run(&["--doctor"]);
    assert!(doctor.code() == 1 && row(&doctor, "browser").contains("CHROME_REMOTE_DEBUGGING_URL"));
    assert!(row(&doctor, "uploads").starts_with("[--  ]"));

    fs::write(calls.scratch.path().join("file"), "").unwrap();
    let doctor = calls.run(&["--doctor", "--launch", "--chrome-path=./absent", "--upload-dir=absent", "--home=file"]);
    for (subject, setting) in [("chromium", "CHROME_PATH"), ("uploads", "UPLOAD_DIR"), ("home", "GORMES_BROWSER_HOME")]
    {
        let row = row(&doctor, subject);
        assert!(row.starts_with("[FAIL]") && row.contains(setting), "{row}");
    }
}

#[test]
fn doctor_names_a_cloud_backend_without_calling_it() {
    let (api, calls) = (Site::start(), Calls::to(""));
    let doctor =
        output(calls.command().args(["--doctor", "--browser-use-url", &api.origin]).env("BROWSER_USE_API_KEY", TOKEN));
    assert!(row(&doctor, "browser").contains("Browser Use"), "{doctor:?}");
    assert!(doctor.code() == 0 && api.visits().is_empty() && !doctor.stdout.contains(TOKEN));
}

#[test]
fn a_browser_that_does_not_start_is_quoted_and_leaves_no_profile() {
    let calls = Calls::to("");
    let temporary = tempfile::tempdir().unwrap();
    // It refuses Chromium's flags on stderr, and exits.
    let mut doctor = calls.command();
    doctor.args(["--doctor", "--launch", "--chrome-path", "ls"]).env("TMPDIR", temporary.path());
    let browser = row(&output(&mut doctor), "browser");
    assert!(browser.contains("did not start") && !browser.contains("no reason"), "{browser}");
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn https_and_wss_trust_ssl_cert_file_and_no_stranger() {
    use tokio_rustls::rustls::{ServerConfig, crypto::ring, pki_types::PrivatePkcs8KeyDer};

    let identity = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    let key = PrivatePkcs8KeyDer::from(identity.signing_key.serialize_der());
    #[allow(deprecated, reason = "the provider that the product uses")]
    let config = ServerConfig::builder_with_provider(ring::default_provider().into());
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config = config.with_single_cert(vec![identity.cert.der().clone()], key.into()).unwrap();
    let acceptor = tokio_rustls::TlsAcceptor::from(std::sync::Arc::new(config));
    let (listener, upstream) = (tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap(), stand_in());
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let Ok(mut secure) = acceptor.accept(stream).await else { continue };
            let mut plain = tokio::net::TcpStream::connect(("127.0.0.1", upstream)).await.unwrap();
            tokio::spawn(async move { tokio::io::copy_bidirectional(&mut secure, &mut plain).await });
        }
    });

    let check = move || {
        for url in [format!("https://localhost:{port}"), format!("wss://localhost:{port}/devtools/browser/b")] {
            let calls = Calls::to(&url);
            assert!(calls.run(&["status"]).stdout.contains("certificate"));
            fs::write(calls.scratch.path().join("ca.pem"), identity.cert.pem()).unwrap();
            let trusted = output(calls.command().arg("status").env("SSL_CERT_FILE", "ca.pem"));
            assert_eq!(trusted.code(), 0, "{trusted:?}");
        }
    };
    tokio::task::spawn_blocking(check).await.unwrap();
}
