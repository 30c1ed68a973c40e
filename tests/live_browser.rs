//! What belongs to the browser and not to the page: its own prompts, sending a form again, and its stores.
#![cfg(unix)]

mod browsers;
mod support;

use browsers::{Browser, on_every_browser};
use support::*;

on_every_browser!(
    the_browsers_own_prompts_are_kept_away_and_named,
    reload_sends_a_form_again_only_when_asked,
    a_secure_cookie_of_localhost_is_restored,
);

fn the_browsers_own_prompts_are_kept_away_and_named(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    for (control, words) in [
        ("<a href=examplemeet://join/42>Go</a>", "another program"),
        ("<button onclick=\"location = 'tel:123'\">Go</button>", "another program"),
        (
            "<button onclick='navigator.credentials.get({publicKey: {challenge: new Uint8Array(16)}})'>Go</button>",
            "passkey",
        ),
    ] {
        browser.case(control, || {
            run.open(
                &site.page("page.html", &format!("{control} <button onclick=\"this.append(' done')\">Next</button>")),
            );
            let result = run.ok(click("Go"));
            assert!(result["message"].as_str().unwrap_or_default().contains(words), "{result}");
            assert!(run.ok(click("Next")).text().contains("Next done"));
        });
    }
}

fn reload_sends_a_form_again_only_when_asked(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    site.page("thanks.html", "Thanks");
    let form = |action: &str| {
        site.page("page.html", &format!("<form method=post action={action}><button>Order</button></form>"))
    };
    run.open(&form("/redirect?to=thanks.html"));
    run.ok(click("Order"));
    run.ok(json!({"kind": "reload"}));
    assert_eq!(site.visits_to("/redirect").len(), 1);

    run.open(&form("/echo?text=Thanks"));
    run.ok(click("Order"));
    run.refused(json!({"kind": "reload"}), "invalid_request");
    assert_eq!(site.visits_to("/echo").len(), 1);
    browser.case("reload with resend", || {
        run.ok(json!({"kind": "reload", "resend": true, "timeout_ms": 10000}));
        assert_eq!(site.visits_to("/echo").len(), 2);
    });
}

fn a_secure_cookie_of_localhost_is_restored(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&["--isolate"]));
    site.page("page.html", "<script>document.write(document.cookie); document.cookie = 'who=Robin; Secure'</script>");
    let url = format!("{}/page.html", site.cross);
    run.open(&url);
    run.ok(json!({"kind": "save_state"}));
    run.ok(json!({"kind": "load_state", "task_id": "next"}));
    assert_eq!(run.ok(json!({"kind": "navigate", "url": url, "task_id": "next"})).text(), "who=Robin");
}

#[test]
#[ignore = "live"]
fn a_virtual_authenticator_gets_the_passkey_request() {
    let (site, mut run) = (Site::start(), Run::with_env(&["--launch"], &[]));
    let key = "{challenge: new Uint8Array(16), rp: {name: 'Shop'}, pubKeyCredParams: [{type: 'public-key', alg: -7}], \
        user: {id: new Uint8Array(1), name: 'a', displayName: 'a'}}";
    let create = format!("navigator.credentials.create({{publicKey: {key}}}).then(() => this.append(' made'))");
    site.page("page.html", &format!("<button onclick=\"{create}\">Go</button>"));
    run.open(&format!("{}/page.html", site.cross));
    run.ok(json!({"kind": "cdp", "method": "WebAuthn.enable"}));
    let options = json!({"options": {"protocol": "ctap2", "transport": "usb"}});
    run.ok(json!({"kind": "cdp", "method": "WebAuthn.addVirtualAuthenticator", "params": options}));
    run.ok(click("Go"));
    run.ok(json!({"kind": "wait", "text": "Go made", "timeout_ms": 5000}));
}

#[test]
#[ignore = "live"]
fn a_launched_headless_browser_has_a_mouse() {
    let (site, mut run) = (Site::start(), Run::with_env(&["--launch"], &[]));
    let page = "<script>document.write(matchMedia('(hover: hover) and (pointer: fine)').matches)</script>";
    assert_eq!(run.open(&site.page("page.html", page)).text(), "true");
}

#[test]
#[ignore = "live"]
fn the_first_whole_snapshot_finds_a_listener_after_thousands_of_elements() {
    let (site, mut run) = (Site::start(), Run::with_env(&["--launch"], &[]));
    let lines = |count| "<p>.</p>".repeat(count);
    let script = "<script>for (const one of [a, b]) one.addEventListener('click', () => {})</script>";
    let page = format!("{}<p id=a>Near</p>{}<p id=b>Far</p>{script}", lines(500), lines(8000));
    run.open(&site.page("page.html", &page));
    let whole = run.ok(json!({"kind": "snapshot", "full": true}));
    assert_ne!(whole.reference("Near"), whole.reference("Far"));
}
