//! The plugin inside real Hermes: its installation, its guards and its sessions.
#![cfg(unix)]

mod clients;
mod support;

use std::{fs, os::unix::fs::PermissionsExt};

use clients::{
    Hermes, RELEASES, SEPTEMBER, Tools, installed,
    model::{Model, Move},
    reference,
};
use support::*;

const KEY: &str = "sk-FAKE0000FAKE0000FAKE0000";
const BYPASSES: [&str; 2] = ["browser_exec", "browser_vault"];
const PRIVATE_ALLOWED: &str = "browser:\n  allow_private_urls: true\n";

#[track_caller]
fn ok(tools: &mut Tools, kind: &str, args: Value) -> Value {
    let reply = tools.call(&format!("browser_{kind}"), args);
    assert_eq!(reply["success"], true, "{reply}");
    reply
}

#[track_caller]
fn blocked(tools: &mut Tools, kind: &str, args: Value, why: &str) {
    let reply = tools.call(&format!("browser_{kind}"), args);
    assert!(reply["success"] == false && reply["error"].as_str().unwrap().contains(why), "{reply}");
}

fn lists(tools: &mut Tools, name: &str) -> bool {
    tools.call("list", json!({})).as_array().unwrap().contains(&name.into())
}

#[test]
#[ignore = "live"]
fn all_twelve_tools_become_ours_and_keep_their_schemas() {
    for release in RELEASES {
        let [stock, ours] = [Hermes::new(release, ""), Hermes::with_plugin(release, "")]
            .map(|hermes| hermes.tools(&[]).call("registered", json!({})));
        let mut stock = stock.as_object().unwrap().clone();
        stock.retain(|name, _| !BYPASSES.contains(&name.as_str()));
        assert_eq!(stock.len(), 12);
        for (name, tool) in &stock {
            assert_eq!(tool["is_ours"], false, "{name}");
            assert_eq!(ours[name], json!({"is_ours": true, "schema": tool["schema"]}), "{name}");
        }
        assert_eq!(ours["browser_upload"]["is_ours"], true);
    }
}

#[test]
#[ignore = "live"]
fn uninstall_gives_back_the_configuration_byte_for_byte() {
    for release in RELEASES {
        let bare = "# mine\nmodel:\n    default: 'a'   # why\n";
        let with_others =
            "\u{feff}plugins:\r\n  enabled:\r\n  - other  # keep\r\n\r\n# next\r\nagent: {max_turns: 5}\r\n";
        let with_browser = "browser:\n    # slow\n    command_timeout: 60\nagent: {max_turns: 5}\n";
        let with_notes = "browser:  # notes\ntoolsets:\n    -   a\n";
        for config in [bare, with_others, with_browser, with_notes] {
            let hermes = Hermes::with_plugin(release, config);
            let changed = fs::read_to_string(hermes.path("config.yaml")).unwrap();
            assert!(config.lines().all(|line| changed.contains(line)), "{changed}");
            assert!(lists(&mut hermes.tools(&[]), "browser_hover"));
            assert_eq!(hermes.ours("uninstall").code(), 0);
            assert_eq!(fs::read_to_string(hermes.path("config.yaml")).unwrap(), config);
            assert!(!hermes.path("plugins/gormes-browser").exists());
        }
    }
}

#[test]
#[ignore = "live"]
fn a_browser_section_on_one_line_costs_the_rest_of_the_file_nothing() {
    for section in ["{}", "{headed: false}"] {
        let config = format!("browser: {section}\ntoolsets:\n    -   a\nn: null\n");
        let hermes = Hermes::with_plugin(SEPTEMBER, &config);
        assert_eq!(hermes.ours("uninstall").code(), 0);
        assert_eq!(fs::read_to_string(hermes.path("config.yaml")).unwrap(), config);
    }
}

#[test]
#[ignore = "live"]
fn a_broken_configuration_or_a_foreign_plugin_is_left_alone() {
    for release in RELEASES {
        let broken = format!("api_key: {KEY}\nmodel: [\n");
        let hermes = Hermes::new(release, &broken);
        let ended = hermes.ours("install");
        assert!(
            ended.code() == 1 && ended.stderr.contains("not valid YAML") && !ended.stderr.contains(KEY),
            "{ended:?}"
        );
        assert_eq!(fs::read_to_string(hermes.path("config.yaml")).unwrap(), broken);

        let hermes = Hermes::new(release, "");
        fs::create_dir_all(hermes.path("plugins/gormes-browser/theirs")).unwrap();
        assert_eq!(["install", "uninstall"].map(|verb| hermes.ours(verb).code()), [1, 1]);
        assert!(hermes.path("plugins/gormes-browser/theirs").exists());
    }
}

#[test]
#[ignore = "live"]
fn hermes_guards_refuse_before_anything_reaches_a_browser() {
    for release in RELEASES {
        let site = Site::start();
        let config = "security:\n  website_blocklist:\n    enabled: true\n    domains: [localhost]\n\
                  browser:\n  restrict_evaluate: true\n";
        let hermes = Hermes::with_plugin(release, config);
        let tools = &mut hermes.tools(&[]);
        blocked(
            tools,
            "navigate",
            json!({"url": site.url(&format!("echo?text={}", KEY.replace('-', "%2D")))}),
            "API key",
        );
        for url in [site.cross.clone(), format!("localhost:{}/echo", site.port)] {
            assert_eq!(tools.call("browser_navigate", json!({"url": url}))["blocked_by_policy"]["host"], "localhost");
        }
        blocked(tools, "batch", json!({"actions": [{"Kind": "navigate", "URL": site.cross}]}), "policy");
        blocked(tools, "batch", json!({"Actions": [{"kind": "navigate", "url": site.cross}]}), "cannot check");
        blocked(tools, "batch", json!({"actions": [{"kind": "navigate", "u-r_l": site.cross}]}), "cannot check");
        let packed = json!({"url": site.cross}).to_string();
        blocked(tools, "batch", json!({"actions": [{"kind": "navigate", "fields_json": packed}]}), "cannot check");
        blocked(tools, "cdp", json!({"method": "Page.navigate", "params": {"url": site.cross}}), "policy");
        blocked(tools, "console", json!({"expression": "document.cookie"}), "restrict_evaluate");
        blocked(tools, "batch", json!({"actions": [{"kind": "helper", "name": "any"}]}), "restrict_evaluate");
        assert!(site.visits().is_empty());

        let verdicts = tools.call("judge", json!({"url": "169.254.169.254/"}));
        assert!([0, 2].iter().all(|at| verdicts[at].as_str().unwrap().contains("metadata")), "{verdicts}");
        assert_eq!(verdicts[1], "browser_close");
    }
}

#[test]
#[ignore = "live"]
fn a_connected_browser_is_kept_from_private_addresses_as_in_stock_hermes() {
    for release in RELEASES {
        let (site, chromium) = (Site::start(), Chromium::start());
        let hermes = Hermes::with_plugin(release, "");
        let tools = &mut hermes.tools(&[("BROWSER_CDP_URL", &chromium.url)]);
        blocked(tools, "navigate", json!({"url": site.url("echo")}), "private");
        blocked(tools, "navigate", json!({"url": site.url("echo?access_token=a")}), "credential");
        blocked(tools, "console", json!({"expression": format!("fetch('{}')", site.origin)}), "private");
        blocked(tools, "batch", json!({"actions": [{"kind": "back"}]}), "one by one");
        assert!(site.visits().is_empty());
        assert_eq!(tools.call("judge", json!({"url": site.origin}))[1], "browser_close");
    }
}

#[test]
#[ignore = "live"]
fn secrets_are_redacted_and_screenshots_go_to_hermes_vision() {
    for release in RELEASES {
        let (site, chromium) = (Site::start(), Chromium::start());
        let model = Model::start("A teal dot.", |_| Move::Say(String::new()));
        let vision = format!("{{provider: custom, model: scripted, api_key: none, base_url: '{}'}}", model.url);
        let hermes = Hermes::with_plugin(release, &format!("{PRIVATE_ALLOWED}auxiliary:\n  vision: {vision}\n"));
        let tools = &mut hermes.tools(&[("BROWSER_CDP_URL", &chromium.url)]);
        let url = site.url("console.html");
        for (kind, args) in [("navigate", json!({"url": url})), ("console", json!({})), ("read", json!({}))] {
            let reply = ok(tools, kind, args).to_string();
            assert!(reply.contains("sk-FAK") && !reply.contains(KEY), "{reply}");
        }
        let seen = ok(tools, "vision", json!({"question": "What is there?"}));
        assert_eq!(seen["analysis"], "A teal dot.");
        let path = seen["screenshot_path"].as_str().unwrap();
        assert!(
            path.starts_with(hermes.path("cache").to_str().unwrap()) && fs::read(path).unwrap().starts_with(b"\x89PNG")
        );

        let form = ok(tools, "navigate", json!({"url": site.url("checkout.html")}));
        let email = reference(form["snapshot"].as_str().unwrap(), "textbox", "Email");
        assert_ne!(ok(tools, "type", json!({"ref": email, "text": KEY}))["typed"], KEY);

        tools.call("end_turn", json!({}));
        wait_until("the turn's tab to close", || chromium.tabs().len() == 1);
    }
}

#[test]
#[ignore = "live"]
fn a_model_that_can_see_gets_the_screenshot_itself() {
    for release in RELEASES {
        let (site, chromium) = (Site::start(), Chromium::start());
        let model =
            format!("{{provider: custom, default: scripted, supports_vision: true, base_url: '{}'}}", site.origin);
        let hermes = Hermes::with_plugin(release, &format!("{PRIVATE_ALLOWED}model: {model}\n"));
        let tools = &mut hermes.tools(&[("BROWSER_CDP_URL", &chromium.url)]);
        ok(tools, "navigate", json!({"url": site.url("checkout.html")}));
        let seen = tools.call("browser_vision", json!({"question": "What is there?"}));
        assert!(seen["content"].to_string().contains("data:image/png;base64,"), "{seen}");
        assert!(fs::exists(seen["meta"]["screenshot_path"].as_str().unwrap()).unwrap());
    }
}

#[test]
#[ignore = "live"]
fn hermes_cloud_provider_is_used_and_released_when_the_turn_ends() {
    for release in RELEASES {
        let (site, chromium) = (Site::start(), Chromium::start());
        site.file("v1/sessions", &json!({"id": "s1", "connectUrl": chromium.websocket_url}).to_string());
        site.file("v1/sessions/s1", "{}");
        let config = format!("{PRIVATE_ALLOWED}  cloud_provider: browserbase\n  auto_local_for_private_urls: false\n");
        let hermes = Hermes::with_plugin(release, &config);
        let keys =
            [("BROWSERBASE_API_KEY", "key"), ("BROWSERBASE_PROJECT_ID", "p"), ("BROWSERBASE_BASE_URL", &site.origin)];
        let tools = &mut hermes.tools(&keys);
        ok(tools, "navigate", json!({"url": site.url("checkout.html")}));
        ok(tools, "snapshot", json!({}));
        assert!(chromium.tabs().iter().any(|tab| tab["title"] == "Lantern Shop"));
        tools.call("end_turn", json!({}));
        assert_eq!(["/v1/sessions", "/v1/sessions/s1"].map(|path| site.visits_to(path).len()), [1, 1]);
    }
}

#[test]
#[ignore = "live"]
fn the_restricted_profile_hides_raw_cdp_from_hermes() {
    for release in RELEASES {
        let hermes = Hermes::with_plugin(release, "");
        let tools = &mut hermes.tools(&[("GORMES_BROWSER_PROFILE", "restricted")]);
        let listed = ["browser_cdp", "browser_save_state", "browser_dialog"].map(|name| lists(tools, name));
        assert_eq!(listed, [false, false, true]);
    }
}

#[test]
#[ignore = "live"]
fn browser_exec_is_off_for_as_long_as_the_plugin_is_installed() {
    let config = "browser:\n  backend: browser-use   # mine\n";
    let hermes = Hermes::with_plugin(SEPTEMBER, config);
    let file = hermes.path("config.yaml");
    let changed = fs::read_to_string(&file).unwrap();
    assert!(changed.starts_with("browser:\n  backend: \"off\"   # mine\n"), "{changed}");
    assert_eq!(hermes.ours("install").code(), 0);

    // As `/browser use` does.
    fs::write(&file, changed.replace("\"off\"", "browser-use")).unwrap();
    let tools = &mut hermes.tools(&[]);
    assert!(lists(tools, "browser_click") && !BYPASSES.iter().any(|name| lists(tools, name)));
    blocked(tools, "exec", json!({"code": "print(1)"}), "gormes-browser is installed");

    fs::write(&file, changed).unwrap();
    assert_eq!(hermes.ours("uninstall").code(), 0);
    assert_eq!(fs::read_to_string(&file).unwrap(), config);
}

#[test]
#[ignore = "live"]
fn without_one_of_hermes_guards_the_tools_refuse_and_install_and_doctor_say_so() {
    for release in RELEASES {
        let (site, hermes) = (Site::start(), Hermes::with_plugin(release, ""));
        let doctor = || output(hermes.command(binary()).args(["--doctor", "--launch"])).stdout;
        assert!(doctor().contains("[ok  ] hermes"), "{}", doctor());

        // A plugin that loads before ours takes the guard away, as a later release might.
        let other = hermes.path("plugins/another");
        fs::create_dir(&other).unwrap();
        fs::write(other.join("plugin.yaml"), "name: another\n").unwrap();
        let removal =
            "from tools import url_safety\ndel url_safety.sensitive_query_param_name\ndef register(ctx): pass\n";
        fs::write(other.join("__init__.py"), format!("import tools.browser_tool\n{removal}")).unwrap();
        let file = hermes.path("config.yaml");
        fs::write(&file, fs::read_to_string(&file).unwrap().replace("enabled:\n", "enabled:\n    - another\n"))
            .unwrap();
        blocked(&mut hermes.tools(&[]), "navigate", json!({"url": site.url("echo")}), "sensitive_query_param_name");
        assert!(site.visits().is_empty());
        assert!(doctor().contains("[FAIL] hermes"), "{}", doctor());

        assert_eq!(hermes.ours("uninstall").code(), 0);
        let (before, refused) = (fs::read_to_string(&file).unwrap(), hermes.ours("install"));
        assert!(refused.code() == 1 && refused.stderr.contains("sensitive_query_param_name"), "{refused:?}");
        assert!(fs::read_to_string(&file).unwrap() == before && !hermes.path("plugins/gormes-browser").exists());
    }
}

#[test]
#[ignore = "live"]
fn the_python_of_hermes_own_installer_is_found() {
    let hermes = Hermes::new(SEPTEMBER, "");
    let (bin, install) = (hermes.path("bin"), hermes.path("installs/0123456789abcdef"));
    [&bin, &install].iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
    fs::write(bin.join("hermes"), format!("#!/bin/sh\nexec {:?} \"$@\"\n", installed(SEPTEMBER, "hermes"))).unwrap();
    fs::set_permissions(bin.join("hermes"), fs::Permissions::from_mode(0o755)).unwrap();
    let attempt = || output(hermes.command(binary()).args(["install", "hermes"]).env("PATH", &bin));
    assert!(attempt().stderr.contains("give --python"));
    let facts = json!({"schema": 1, "packages": {"venv": {"environment": installed(SEPTEMBER, "..")}}});
    fs::write(install.join("facts.json"), facts.to_string()).unwrap();
    let ended = attempt();
    assert_eq!(ended.code(), 0, "{ended:?}");
}
