//! What the Hermes plugin is told, without Python.

mod clients;
mod support;

use clients::{Tools, stock};
use support::*;

#[test]
fn replies_have_the_fields_and_values_of_stock_hermes() {
    for scenario in stock::SCENARIOS {
        let home = tempfile::tempdir().unwrap();
        stock::compare(scenario, command(home.path()).args(["hermes", "--replay"]).arg(stock::transcript(scenario)));
    }
}

#[test]
fn a_failure_is_a_reply_with_an_error_and_the_next_call_is_answered() {
    let home = tempfile::tempdir().unwrap();
    let mut tools = Tools(Run::spawn(command(home.path()).arg("hermes")));
    let calls = [
        ("browser_click", json!([]), "malformed"),
        ("browser_fly", json!({}), "no tool browser_fly"),
        ("browser_click", json!({}), "click requires ref"),
        ("browser_hover", json!({"REF": "@e1"}), "hover requires"),
        ("browser_back", json!({}), "not configured"),
    ];
    for (tool, args, error) in calls {
        let reply = &tools.call(tool, args)["reply"];
        assert!(reply["success"] == false && reply["error"].as_str().unwrap().contains(error), "{reply}");
    }
}

#[test]
fn a_plugin_from_a_later_release_is_told_to_install_again() {
    let home = tempfile::tempdir().unwrap();
    let ended = output(command(home.path()).args(["hermes", "--protocol", "2", "--list"]));
    assert!(ended.code() == 1 && ended.stderr.contains("install hermes"), "{ended:?}");
}

#[test]
#[ignore = "live"]
fn what_an_accepted_action_has_to_say_reaches_the_model() {
    let (chromium, site, home) = (Chromium::start(), Site::start(), tempfile::tempdir().unwrap());
    let mut tools = Tools(Run::spawn(command(home.path()).args(["hermes", "--cdp-url", &chromium.url])));
    tools.call("browser_navigate", json!({"url": site.page("a.html", "<input aria-label=Name>")}));
    let typed = &tools.call("browser_type", json!({"ref": "@e1", "text": "a\nb"}))["reply"];
    assert!(typed["note"].as_str().unwrap().contains("line breaks"), "{typed}");
    let asked = &tools.call("browser_console", json!({"expression": "confirm('Sure?')"}))["reply"];
    assert!(asked["success"] == true && asked["pending_dialogs"][0]["message"] == "Sure?", "{asked}");
}
