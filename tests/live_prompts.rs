//! What a browser would ask a person about is kept from blocking the tab, and is not done unasked.
#![cfg(unix)]

mod browsers;
mod support;

use browsers::{Browser, on_every_browser};
use support::*;

on_every_browser!(
    the_browsers_own_prompts_are_kept_away_and_named,
    reload_sends_a_form_again_only_when_asked,
    save_state_says_what_it_leaves_out,
);

fn click(text: &str) -> Value {
    json!({"kind": "click", "target": {"text": text}})
}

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
            assert!(text(&result["message"]).contains(words), "{result}");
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

fn save_state_says_what_it_leaves_out(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&["--isolate"]));
    run.open(
        &site
            .page("page.html", "<script>document.cookie = 'a=1'</script><button onclick=indexedDB.open(1)>Go</button>"),
    );
    assert_eq!(run.ok(json!({"kind": "save_state"}))["message"], Value::Null);
    run.ok(click("Go"));
    let saved = run.ok(json!({"kind": "save_state"}));
    assert!(text(&saved["message"]).contains(&format!("IndexedDB of {}", site.origin)), "{saved}");
}

#[test]
#[ignore = "live"]
fn a_launched_headless_browser_has_a_mouse() {
    let (site, mut run) = (Site::start(), Run::with_env(&["--launch"], &[]));
    let page = "<script>document.write(matchMedia('(hover: hover) and (pointer: fine)').matches)</script>";
    assert_eq!(run.open(&site.page("page.html", page)).text(), "true");
}
