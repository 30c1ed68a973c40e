//! The Camofox backend against its real server, with Chromium in place of Camoufox.
#![cfg(unix)]

mod browsers;
mod provider;
mod support;

use std::{fs, net::TcpStream, path::Path, process::Command};

use support::{Chromium, Run, Site, Value, files_holding, json, repository, wait_until};

const KEY: &str = "k3y-0f-th3-s3rv3r";

struct Camofox<'a> {
    process: Run,
    url: &'a str,
    home: &'a Path,
}

impl Camofox<'_> {
    /// Clicks in the first tab as another client would. Only the server's log tells whose it is.
    fn click(&mut self, selector: &str) {
        let mut log = std::iter::repeat_with(|| self.process.receive_line());
        let tab: Value = log.find(|line| line.contains("tab created")).unwrap().parse().unwrap();
        #[allow(deprecated, reason = "it is the provider that the crate is built with")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let url = format!("{}/tabs/{}/click", self.url, tab["tabId"].as_str().unwrap());
        let request = reqwest::Client::builder().no_proxy().build().unwrap().post(url).bearer_auth(KEY);
        provider::block_on(async {
            request.json(&json!({"userId": tab["userId"], "selector": selector})).send().await
        })
        .unwrap();
    }
}

fn with_camofox(test: impl FnOnce(&mut Run, &Site, &mut Camofox)) {
    let (site, home, port) = (Site::start(), tempfile::tempdir().unwrap(), browsers::spare_port());
    let key = ("CAMOFOX_ACCESS_KEY", KEY);
    let url = format!("http://127.0.0.1:{port}");
    let mut node = Command::new("node");
    node.arg(repository("tests/clients/camofox/on-chromium.js")).current_dir(home.path());
    node.envs([("HOME", home.path()), ("TMPDIR", home.path()), ("CHROME_PATH", &Chromium::binary())]);
    node.envs([key, ("CAMOFOX_BIND_HOST", "127.0.0.1"), ("CAMOFOX_CRASH_REPORT_ENABLED", "false")]);
    let mut server =
        Camofox { process: Run::spawn(node.env("CAMOFOX_PORT", port.to_string())), url: &url, home: home.path() };
    wait_until("Camofox", || TcpStream::connect(("127.0.0.1", port)).is_ok());
    test(&mut Run::with_env(&[], &[("CAMOFOX_URL", &url), key]), &site, &mut server);
    server.process.signal(rustix::process::Signal::TERM);
    server.process.wait();
}

fn click(reference: &str) -> Value {
    json!({"kind": "click", "ref": reference})
}

#[test]
#[ignore = "live"]
fn a_ref_keeps_to_its_element_and_is_clicked_once() {
    with_camofox(|run, site, _| {
        let row = |name| {
            format!("<li id={name}>{name} <button onclick=\"report('{name}'); parentNode.remove()\">Delete</button>")
        };
        let url = site.page("a.html", &["Tea", "Milk", "Jam"].map(row).concat());
        let page = run.open(&url);
        let refs: Vec<_> = page.interactive().iter().map(|element| element["ref"].as_str().unwrap()).collect();
        run.ok(click(refs[0]));
        run.refused(click(refs[0]), "ref_stale");
        run.ok(click(refs[1]));
        let again = run.open(&site.page("b.html", "<button onclick=report('add')>Add</button>"));
        run.refused(click(refs[2]), "ref_stale");
        run.ok(click(&again.reference("Add")));
        site.saw(&["Tea", "Milk", "add"]);
    });
}

#[test]
#[ignore = "live"]
fn a_click_that_camofox_would_force_onto_something_else_is_refused() {
    with_camofox(|run, site, camofox| {
        let html = "<style>body > * {position: fixed; left: 0; width: 300px; height: 100px}</style>\
            <button style='top: 0' onclick=report('pay')>Pay</button><div style='top: 0' onclick=report('cover')>Ad</div>\
            <div role=button aria-label=Card style='top: 200px; display: grid; place-items: center' onclick=report('card')>\
            <button onclick=report('delete')>Delete</button></div>";
        let page = run.open(&site.page("a.html", html));
        for (name, code) in [("Pay", "target_occluded"), ("Card", "unsupported")] {
            assert!(run.refused(click(&page.reference(name)), code).data()["may_have_acted"].is_null());
        }
        site.saw(&[]);
        // A guard that was left armed for the card would stop the input of a person who watches.
        camofox.click("[onclick*=cover]");
        site.saw(&["cover"]);
    });
}

#[test]
#[ignore = "live"]
fn fields_are_filled_and_read_back_and_a_line_break_never_submits() {
    with_camofox(|run, site, _| {
        let html = "<input aria-label=Name value=Old><input aria-label=Code maxlength=2><input aria-label=Word type=password>\
            <textarea aria-label=Note onkeydown=\"event.key == 'Enter' && report('sent')\"></textarea>\
            <select aria-label=Size><option>S<option>L</select><label><input type=checkbox>Gift</label>";
        let page = run.open(&site.page("a.html", html));
        let typing = |name, text| json!({"kind": "type", "ref": page.reference(name), "text": text});
        run.refused(typing("Code", "abc"), "value_rejected");
        for (name, text) in [("Name", "Zoë \"+\" ${a}"), ("Word", "hunter2!"), ("Note", "a\nb"), ("Size", "L")] {
            assert!(!run.ok(typing(name, text)).to_string().contains("hunter2"));
        }
        run.ok(json!({"kind": "check", "ref": page.reference("Gift")}));
        let values =
            run.evaluate("[...document.querySelectorAll('input, textarea, select')].map(f => f.checked || f.value)");
        assert_eq!(values, json!(["Zoë \"+\" ${a}", "ab", "[redacted]", "a\nb", "L", true]));
        site.saw(&[]);
        run.refused(json!({"kind": "console", "expression": "nothing.here"}), "script_error");
    });
}

#[test]
#[ignore = "live"]
fn back_goes_through_a_tab_history_and_then_to_the_tab_before() {
    with_camofox(|run, site, _| {
        let [first, second, third] =
            ["a", "b", "c"].map(|name| site.page(&format!("{name}.html"), "<a href=c.html>On</a>"));
        run.open(&first);
        let page = run.ok(json!({"kind": "navigate", "url": second, "new_tab": true}));
        assert_eq!(run.ok(click(&page.reference("On"))).field("url"), third);
        assert_eq!(run.ok(json!({"kind": "tabs"})).data()["tabs"][1]["active"], true);
        for url in [second, first] {
            assert_eq!(run.ok(json!({"kind": "back"})).field("url"), url);
        }
        run.refused(json!({"kind": "back"}), "no_history");
    });
}

#[test]
#[ignore = "live"]
fn a_click_that_camofox_gives_up_on_is_accepted_since_it_landed() {
    with_camofox(|run, site, _| {
        let html = "<form method=post action='/echo?delay=4500&text=Thanks'><button>Send</button></form>";
        let page = run.open(&site.page("a.html", html));
        let sent = run.ok(click(&page.reference("Send")));
        assert!(sent.text().contains("Thanks") && !sent.to_string().contains("retry"), "{sent}");
        assert_eq!(site.visits_to("/echo").len(), 1);
    });
}

#[test]
#[ignore = "live"]
fn a_download_is_fetched_once_and_no_cookie_outlasts_its_task() {
    with_camofox(|run, site, camofox| {
        let html = "<script>document.cookie = 'id=oatcake; max-age=999'</script><a href='/download?name=r.csv&text=a,b'>Get</a>";
        let page = run.open(&site.page("a.html", html));
        let got = run.ok(click(&page.reference("Get")));
        assert_eq!(
            fs::read_to_string(got.data()["downloads"][0]["path"].as_str().expect("a download")).unwrap(),
            "a,b"
        );
        assert!(run.ok(json!({"kind": "snapshot"})).data()["downloads"].is_null());
        run.ok(json!({"kind": "close"}));
        assert_eq!(files_holding(&camofox.home.join(".camofox"), "oatcake"), [] as [&Path; 0]);
    });
}
