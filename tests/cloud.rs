//! Choosing a provider, asking it for a session, and every way that it can refuse. No browser runs.

mod provider;
mod support;

use std::time::{Duration, SystemTime};

use provider::{BROWSER_USE, BROWSERBASE, FIRECRAWL, KEY, Provider, SERVICES, TOKEN};
use support::{Reply, Run, Value, json};
use wiremock::ResponseTemplate;

fn navigate() -> Value {
    json!({"kind": "navigate", "url": "https://shop.test/"})
}

#[track_caller]
fn fails(run: &mut Run, reason: &str) -> Reply {
    let reply = run.refused(navigate(), "provider_failed");
    assert_eq!(reply.data()["reason"], reason, "{reply}");
    reply
}

#[test]
fn providers_are_chosen_in_gormes_order_unless_one_is_named() {
    for (keys, flags, chosen) in [
        (&SERVICES[..], &[][..], BROWSER_USE),
        (&SERVICES[1..], &[], BROWSERBASE),
        (&SERVICES[2..], &[], FIRECRAWL),
        (&SERVICES[..], &["--backend", "firecrawl"], FIRECRAWL),
    ] {
        let provider = Provider::start(chosen);
        let mut command = provider.command();
        command.env("BROWSER_USE_API_KEY", " ").envs(keys.iter().map(|service| (service.key_variable, KEY)));
        fails(&mut Run::spawn(command.arg("run").args(flags)), "connect_failed");
        assert_eq!(provider.creates().len(), 1, "{}", chosen.flag);
    }
}

#[test]
fn a_cdp_endpoint_or_camofox_outranks_a_key() {
    for variable in ["CHROME_REMOTE_DEBUGGING_URL", "CAMOFOX_URL"] {
        let provider = Provider::start(BROWSER_USE);
        let mut run = Run::spawn(provider.command().env(variable, provider.url()).arg("run"));
        assert!(!run.attempt(navigate()).is_ok());
        assert!(provider.creates().is_empty() && !provider.requests().is_empty(), "{variable}");
    }
}

#[test]
fn the_services_own_variables_set_the_base_url() {
    for (service, variable) in [(BROWSERBASE, "BROWSERBASE_BASE_URL"), (FIRECRAWL, "FIRECRAWL_API_URL")] {
        let provider = Provider::start(service);
        // Asked of the doctor, which calls nobody: were the variable ignored, a run would call the real service.
        let mut command = support::command(provider.home.path());
        let report =
            support::output(command.env(service.key_variable, KEY).env(variable, provider.url()).arg("--doctor"));
        assert!(report.stdout.contains(&provider.url()), "{report:?}");
        provider.assert_no_secret(&report.stdout);
        assert!(provider.requests().is_empty());
    }
}

#[test]
fn a_named_provider_without_a_key_is_unconfigured() {
    let provider = Provider::start(FIRECRAWL);
    let reply = provider.run(&["--backend", "browser-use"]).refused(navigate(), "backend_unavailable");
    assert_eq!(reply.data()["cloud"]["evidence"], "browser_use_unconfigured");
    assert!(reply.message().contains("BROWSER_USE_API_KEY") && provider.requests().is_empty());
}

#[test]
fn options_reach_each_provider_in_its_own_fields() {
    let flags = ["--cloud-timeout-minutes=5", "--cloud-proxy-country=gb", "--cloud-profile=p1"];
    let expected = [
        json!({"timeout": 5, "proxyCountryCode": "uk", "profileId": "p1"}),
        json!({"projectId": "j1", "timeout": 300, "proxies": [{"type": "browserbase", "geolocation": {"country": "GB"}}],
            "browserSettings": {"context": {"id": "p1", "persist": true}}}),
        json!({"ttl": 300, "activityTtl": 300, "location": {"country": "GB"}, "profile": {"name": "p1"}}),
    ];
    for (service, expected) in SERVICES.into_iter().zip(expected) {
        let provider = Provider::start(service);
        Run::spawn(provider.command().env("BROWSERBASE_PROJECT_ID", "j1").arg("run").args(flags)).attempt(navigate());
        provider.run(&[]).attempt(navigate());
        let [mut with, without]: [Value; 2] = provider.creates().try_into().unwrap();
        with.as_object_mut().unwrap().retain(|name, _| !name.ends_with("etadata"));
        assert_eq!(with, expected);
        assert!(!without.to_string().contains("null"), "{without}");
    }
}

#[test]
fn unusable_settings_are_refused_before_any_request() {
    let provider = Provider::start(BROWSER_USE);
    let with_login = format!("--browser-use-url={}", provider.url().replace("//", &format!("//ada:{TOKEN}@")));
    for (flag, hint) in [
        ("--cloud-timeout-minutes=241", "at most 240"),
        ("--cloud-proxy-country=Germany", "two-letter"),
        ("--browser-use-url=nonsense", "http(s) address"),
        (&with_login, "no login"),
    ] {
        let reply = provider.run(&[flag]).refused(navigate(), "backend_unavailable");
        assert!(reply.message().contains(hint), "{reply}");
        provider.assert_no_secret(reply.message());
    }
    assert!(provider.requests().is_empty());
}

#[test]
fn a_session_that_cannot_be_connected_to_is_stopped() {
    for service in SERVICES {
        let provider = Provider::start(service);
        let mut run = provider.run(&[]);
        let reply = fails(&mut run, "connect_failed");
        assert_eq!(reply.data()["cloud"]["evidence"], format!("{}_cleanup_ok", service.flag.replace('-', "_")));
        provider.assert_nothing_is_left();
        provider.assert_no_secret(&format!("{reply}{:?}", run.finish()));
    }
}

#[test]
fn each_refusal_is_typed_and_is_not_repeated() {
    let refusals = [(401, "unauthorized"), (402, "payment_required"), (403, "forbidden"), (422, "rejected")];
    for service in SERVICES {
        let provider = Provider::start(service);
        let evidence = provider.home.path().join("evidence");
        let mut run = provider.run(&["--evidence", evidence.to_str().unwrap()]);
        for (count, (status, reason)) in refusals.into_iter().enumerate() {
            let detail = format!("no way for {KEY} at wss://cdp.test/{TOKEN}");
            provider.answer("POST", 1, ResponseTemplate::new(status).set_body_json(json!({"detail": detail})));
            let reply = fails(&mut run, reason);
            assert_eq!(reply.data()["http_status"], status);
            assert!(reply.data()["cloud"]["evidence"].as_str().unwrap().ends_with("_session_create_failed"));
            assert!(reply.message().contains("no way for"), "{reply}");
            provider.assert_no_secret(&reply.to_string());
            run.refused(json!({"kind": "snapshot"}), "provider_failed");
            assert_eq!(provider.requests().len(), count + 1);
        }
        provider.assert_nothing_is_left();
    }
}

#[test]
fn retry_after_is_reported_in_either_form() {
    let provider = Provider::start(BROWSER_USE);
    let mut run = provider.run(&[]);
    let in_an_hour = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(3600));
    for (header, range) in [("7", 7_000..=7_000), (&in_an_hour, 3_000_000..=3_600_000), ("-1", 0..=0), ("soon", 0..=0)]
    {
        provider.answer("POST", 1, ResponseTemplate::new(429).insert_header("Retry-After", header));
        let reply = fails(&mut run, "rate_limited");
        assert!(range.contains(&reply.data()["retry_after_ms"].as_u64().unwrap_or(0)), "{reply}");
    }
    assert_eq!(provider.creates().len(), 4);
}

#[test]
fn firecrawl_can_refuse_with_status_200() {
    let provider = Provider::start(FIRECRAWL);
    provider.answer("POST", 1, ResponseTemplate::new(200).set_body_json(json!({"success": false, "error": "no room"})));
    assert!(fails(&mut provider.run(&[]), "rejected").message().contains("no room"));
}

#[test]
fn a_create_whose_reply_is_lost_is_found_and_stopped_but_not_repeated() {
    let ok = || ResponseTemplate::new(200);
    for service in [BROWSER_USE, BROWSERBASE] {
        for (reply, reason) in [
            (ResponseTemplate::new(502).set_body_string("<html>"), "server_error"),
            (ResponseTemplate::new(408), "timeout"),
            (ok(), "bad_reply"),
            (ok().set_body_string("{\"id\": "), "bad_reply"),
            (ok().set_body_json(json!({"id": "..", "cdpUrl": 7})), "bad_reply"),
            (ok().set_body_json(json!({"id": "s2"})), "bad_reply"),
        ] {
            let provider = Provider::start(service);
            provider.set(|state| {
                state.sessions.push(json!({"id": "theirs", "status": "active"}));
                state.lost_reply = Some(reply);
            });
            let mut run = provider.run(&[]);
            assert_eq!(fails(&mut run, reason).data()["cloud"]["may_have_created"], true);
            run.finish();
            assert_eq!((provider.creates().len(), provider.running()), (1, vec!["theirs".into()]));
            assert!(provider.records().is_empty());
        }
    }
}

#[test]
fn a_firecrawl_session_whose_id_never_arrived_stays_on_record() {
    let provider = Provider::start(FIRECRAWL);
    provider.set(|state| state.lost_reply = Some(ResponseTemplate::new(500)));
    fails(&mut provider.run(&[]), "server_error");
    let reaped = provider.sessions(&["--reap"]);
    assert!(reaped.code() == 1 && reaped.stdout.contains("dashboard"), "{reaped:?}");
}

#[test]
fn a_key_does_not_follow_a_redirect() {
    let (provider, elsewhere) = (Provider::start(BROWSER_USE), Provider::start(BROWSER_USE));
    provider.answer("POST", 1, ResponseTemplate::new(307).insert_header("Location", elsewhere.url() + "/browsers"));
    fails(&mut provider.run(&[]), "redirected");
    assert!(elsewhere.requests().is_empty());
}

#[test]
fn a_provider_that_cannot_be_reached_leaves_no_record() {
    // Bound but not listening, so the port stays ours and refuses connections.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let provider = Provider::start(BROWSER_USE);
    fails(&mut provider.run(&[&format!("--browser-use-url=http://{}", socket.local_addr().unwrap())]), "unreachable");
    provider.assert_nothing_is_left();
}

#[test]
fn a_private_address_is_blocked_before_any_session_exists() {
    let provider = Provider::start(BROWSER_USE);
    let evidence = provider.home.path().join("evidence");
    let mut run = provider.run(&["--evidence", evidence.to_str().unwrap(), "--allow-private-urls=\"false\""]);
    run.refused(json!({"kind": "navigate", "url": provider.url()}), "private_url_blocked");
    let raw = json!({"kind": "cdp", "method": "Page.navigate", "params": {"url": provider.url()}});
    run.refused(raw, "private_url_blocked");
    assert_eq!(run.ok(json!({"kind": "close"})).data()["cloud"]["evidence"], "browser_use_cleanup_skipped");
    assert!(provider.requests().is_empty());
}

#[test]
fn a_setting_allows_private_addresses_and_a_bad_one_fails_closed() {
    let provider = Provider::start(BROWSER_USE);
    let private = json!({"kind": "navigate", "url": provider.url()});
    let with = |value| Run::spawn(provider.command().env("GORMES_BROWSER_ALLOW_PRIVATE_URLS", value).arg("run"));
    let reply = with("maybe").refused(private.clone(), "backend_unavailable");
    assert_eq!(reply.data()["reason"], "ssrf_guard_config_invalid");
    assert!(provider.requests().is_empty());
    with("'Yes'").refused(private, "provider_failed");
    assert_eq!(provider.creates().len(), 1);
}
