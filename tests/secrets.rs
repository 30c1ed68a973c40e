//! What the host stores and sets for signed-in work, and who may reach the live view. No browser is started.

mod support;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpStream,
};

use support::*;

const SHOP: [&str; 3] = ["shop", "--origin", "https://shop.test"];
const KEY: (&str, &str) = ("GORMES_BROWSER_SECRETS_KEY", "a phrase of the host's");

#[test]
fn without_a_key_the_file_is_private_and_the_list_says_so() {
    let host = Host::new(&[]);
    host.store(&[&SHOP[..], &["--username", "ada"]].concat(), PASSWORD);
    host.store(&["code", "--origin", "HTTPS://Shop.test:443/", "--totp"], "jbsw y3dp ehpk 3pxp");
    let listed = host.says(&["secrets", "list"]);
    assert!(
        listed.starts_with("shop  https://shop.test  password of ada\ncode  https://shop.test  one-time code\n"),
        "{listed}"
    );
    assert!(listed.contains("not encrypted") && !listed.contains(PASSWORD), "{listed}");
    #[cfg(unix)]
    {
        let file = fs::metadata(host.home.path().join("secrets.json")).unwrap();
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&file) & 0o777, 0o600);
    }
    host.says(&["secrets", "remove", "shop"]);
    assert!(files_holding(host.home.path(), PASSWORD).is_empty());
    assert!(host.attempt(&["secrets", "remove", "shop"]).stderr.contains("no secret has that name"));
}

#[test]
fn with_a_key_no_file_holds_the_value_and_another_key_loses_nothing() {
    let mut host = Host::new(&[KEY]);
    host.store(&SHOP, PASSWORD);
    assert!(["shop.test", PASSWORD].iter().all(|text| files_holding(host.home.path(), text).is_empty()));
    for (variables, said) in [(vec![], "not at hand"), (vec![(KEY.0.into(), "another".into())], "does not open it")] {
        host.variables = variables;
        let refused = output_with_input(host.command().args(["secrets", "set"]).args(SHOP), b"new");
        assert!(refused.code() == 1 && refused.stderr.contains(said), "{refused:?}");
    }
    host.variables = vec![(KEY.0.into(), KEY.1.into())];
    assert!(host.says(&["secrets", "list"]).contains("encrypted with the key in GORMES_BROWSER_SECRETS_KEY"));
}

#[test]
fn a_value_is_one_line_however_it_was_saved() {
    let host = Host::new(&[]);
    for given in ["two words ", "two words \n", "\u{feff}two words \r\nmore"] {
        host.store(&SHOP, given);
        assert_eq!(files_holding(host.home.path(), r#""value":"two words ""#).len(), 1, "{given:?}");
    }
    for (words, value, said) in [
        (&SHOP[..], "\n", "is empty"),
        (&SHOP[..], &"x".repeat(20_000), "at most"),
        (&["shop", "--origin", "https://*.shop.test"], "x", "one origin"),
        (&["../shop", "--origin", "https://shop.test"], "x", "letters"),
        (&["code", "--origin", "https://shop.test", "--totp"], "123456", "Base32"),
    ] {
        let refused = output_with_input(host.command().args(["secrets", "set"]).args(words), value.as_bytes());
        assert!(refused.code() != 0 && refused.stderr.contains(said), "{words:?}: {refused:?}");
    }
}

#[test]
fn a_setting_that_could_not_be_kept_is_refused() {
    let firefox = ["--launch", "--browser", "firefox"];
    for (flags, said) in [
        (&["--browser-profile", "work", "--cdp-url", "http://127.0.0.1:1"][..], "add --launch"),
        (&["--launch", "--browser-profile", "work", "--isolate"], "leave one out"),
        (&["--launch", "--proxy", "127.0.0.1:1", "--allow-origin", "https://a.test"], "leave one out"),
        (&[&firefox[..], &["--grant", "camera"]].concat(), "needs --browser chromium"),
        (&[&firefox[..], &["--writes", "block"]].concat(), "--writes cannot be kept"),
        (&["--webdriver-url", "http://127.0.0.1:1", "--writes", "confirm"], "--writes cannot be kept"),
        (&["--launch", "--writes", "confirm", "--record", "t.jsonl"], "a person's answers"),
    ] {
        let host = Host::new(&[]);
        let refused = host.run(flags).refused(json!({"kind": "navigate", "url": "about:blank"}), "unsupported");
        assert!(refused.message().contains(said), "{flags:?}: {refused}");
    }
}

#[test]
fn the_live_view_answers_only_its_own_page_with_its_token() {
    let host = Host::new(&[]);
    let mut watch = Run::spawn(host.command().arg("watch"));
    let address: url::Url = watch.receive_line().parse().unwrap();
    let (own, token) = (address.authority(), address.fragment().unwrap());
    let status = |request: &str, name: &str, headers: &[&str]| {
        let mut stream = TcpStream::connect(own).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nHost: {name}\r\n{}\r\n", headers.concat()).unwrap();
        BufReader::new(stream).lines().next().unwrap().unwrap()[9..12].to_owned()
    };
    let (bearer, origin) = (format!("Authorization: Bearer {token}\r\n"), format!("Origin: http://{own}\r\n"));
    assert_eq!(status("GET /", own, &[]), "200");
    assert_eq!(status("GET /news", own, &[&bearer, &origin]), "200");
    assert_eq!(status("GET /news", own, &[]), "401");
    assert_eq!(status("POST /orders", own, &["Authorization: Bearer 0\r\n", &origin]), "401");
    assert_eq!(status("POST /orders", own, &[&bearer, "Origin: https://shop.test\r\n"]), "403");
    assert_eq!(status("GET /news", &own.replace("127.0.0.1", "shop.test"), &[&bearer]), "403");
    assert_eq!(status("POST /orders", own, &[&bearer, &origin]), "400");
    assert!(token.len() >= 32 && files_holding(host.home.path(), token).is_empty());
    watch.kill();
}
