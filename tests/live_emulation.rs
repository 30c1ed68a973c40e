//! `emulate`, as the pages and their server see it.
#![cfg(unix)]

mod browsers;
mod support;

use browsers::{Browser, on_every_browser};
use support::*;

on_every_browser!(
    a_place_holds_in_present_and_later_tabs_and_for_no_other_task,
    a_phone_takes_clicks_and_can_be_put_away,
    a_task_goes_offline_and_comes_back,
);

const PLACE: &str = "(async () => [navigator.language, new Date(0).getTimezoneOffset(), (1.5).toLocaleString(), \
    (await navigator.permissions.query({name: 'geolocation'})).state == 'granted' \
    && await new Promise(found => navigator.geolocation.getCurrentPosition( \
    at => found(at.coords.latitude), () => found(false), {timeout: 1000}))])()";

fn emulate(mut fields: Value) -> Value {
    fields["kind"] = "emulate".into();
    fields
}

fn a_place_holds_in_present_and_later_tabs_and_for_no_other_task(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    site.page(
        "frame.html",
        &format!("<script>{PLACE}.then(place => document.body.append(place.join('|')))</script><body>"),
    );
    let page = site.page("a.html", "<iframe src='{{CROSS}}/frame.html' allow=geolocation></iframe>");
    run.open(&page);
    let (own, tokyo) = (run.evaluate(PLACE), json!(["de-DE", -540, "1,5", 56.4]));
    let position = json!({"latitude": 56.4, "longitude": -5.5});
    run.ok(emulate(json!({"locale": "de_de", "timezone": "asia/tokyo", "geolocation": position})));
    assert_eq!(run.evaluate(PLACE), tokyo);

    for bad in [json!({"locale": "fr", "timezone": "Mars/Olympus"}), json!({"locale": "nonsense", "offline": true})] {
        let refused = run.refused(emulate(bad), "invalid_request");
        assert!(refused.data()["may_have_acted"].is_null(), "{refused}");
    }
    run.ok(json!({"kind": "navigate", "url": page, "new_tab": true}));
    assert_eq!(run.evaluate(PLACE), tokyo);
    assert!(site.visits_to("/a.html")[1].headers["accept-language"].starts_with("de-DE"));
    run.ok(json!({"kind": "wait", "text": "de-DE|-540|1,5|56.4"}));

    run.ok(json!({"kind": "navigate", "url": page, "task_id": "other"}));
    assert_eq!(run.ok(json!({"kind": "console", "expression": PLACE, "task_id": "other"})).evaluated(), own);

    browser.case("emulating a colour scheme", || {
        assert_eq!(run.ok(emulate(json!({"color_scheme": "dark"}))).data()["emulation"]["timezone"], "Asia/Tokyo");
        assert_eq!(run.evaluate("matchMedia('(prefers-color-scheme: dark)').matches"), true);
    });
    assert_eq!(run.ok(emulate(json!({"clear": true}))).data()["emulation"], json!({}));
    run.ok(json!({"kind": "reload"}));
    assert_eq!(run.evaluate(PLACE), own);
}

fn a_phone_takes_clicks_and_can_be_put_away(browser: &Browser) {
    const SCREEN: &str = "[innerWidth, devicePixelRatio, navigator.userAgent.includes('iPhone')]";
    let (site, mut run) = (Site::start(), browser.run(&[]));
    run.ok(emulate(json!({"device": "iPhone 15"})));
    let far = "<button onclick=report(innerWidth) style='margin: 2000px 0 0 1500px'>Far</button>";
    for head in ["", "<meta name=viewport content='width=device-width'>"] {
        run.open(&site.page("a.html", &format!("{head}{far}")));
        run.ok(json!({"kind": "click", "target": {"text": "Far"}}));
    }
    site.saw(&["393", "393"]);
    assert!(site.visits_to("/a.html")[0].headers["user-agent"].contains("iPhone"));
    assert_eq!(run.ok(json!({"kind": "tabs"})).data()["tabs"].as_array().unwrap().len(), 1);
    browser.case("emulating touch", || assert_eq!(run.evaluate("navigator.maxTouchPoints"), 5));

    run.ok(json!({"kind": "viewport", "width": 852, "height": 393}));
    assert_eq!(run.evaluate(SCREEN), json!([852, 3, true]));
    run.ok(emulate(json!({"device": "ipad"})));
    assert_eq!(run.evaluate(SCREEN), json!([820, 2, false]));
    run.ok(emulate(json!({"clear": true})));
    assert_eq!(
        run.evaluate("[innerWidth > 852, devicePixelRatio, navigator.userAgent.includes('iPad')]"),
        json!([true, 1, false])
    );
}

fn a_task_goes_offline_and_comes_back(browser: &Browser) {
    const REACH: &str = "fetch('/echo').then(got => got.status, () => 'failed').then(got => [navigator.onLine, got])";
    let (site, mut run) = (Site::start(), browser.run(&[]));
    run.open(&site.page("a.html", "Shop"));
    run.ok(emulate(json!({"offline": true})));
    assert_eq!(run.evaluate(REACH), json!([false, "failed"]));
    run.ok(emulate(json!({"offline": false})));
    assert_eq!(run.evaluate(REACH)[1], 200);
    assert_eq!(site.visits_to("/echo").len(), 1);
}
