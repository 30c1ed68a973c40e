use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

fn after_typing(password: &str) -> Secrets {
    let secrets = Secrets::default().of_task(&TaskId::of("a"));
    secrets.add_typed(password);
    secrets
}

/// `#` in `expected` stands for the mark.
#[track_caller]
fn check(redact: impl Fn(&mut String), text: &str, expected: &str) {
    let mut text = text.to_owned();
    redact(&mut text);
    assert_eq!(text.replace(REDACTED, "#"), expected);
}

#[test]
fn a_password_is_hidden_however_it_was_respelled_or_cut() {
    for (password, shown, expected) in [
        ("Zq7*ot_ter[2]", r"is Zq7\*ot_ter\[2\].", "is #."),
        (" Zq7  otter2 ", "is Zq7 otter2.", "is #."),
        ("Zq7 otter+2", "?p=Zq7+otter%2B2&a", "?p=#&a"),
        ("Zq7 otter+2", "?next=%3Fp%3DZq7%2Botter%252B2", "?next=%3Fp%3D#"),
        ("Zq7é€日2x", "?p=Zq7%E9%80%26%2326085%3B2x", "?p=#"),
        ("Zq7é otter", "a.test/?p=Zq7é%20otter", "a.test/?p=#"),
        ("Zq7<&\"otter", "Zq7&lt;&amp;&quot;otter", "#"),
        ("Zq7\"é😀otter", r#"{"p":"Zq7\"\u00e9\ud83d\ude00otter"}"#, r##"{"p":"#"}"##),
        ("41Zq7otter", "100%41Zq7otter", "100%#"),
        ("Zq7otter2-and-more", "is Zq7ot…", "is #…"),
        ("Zq7otter2-and-more", "…d-more, it says", "…#, it says"),
        ("Zq7otter2-and-more", "…otter2-and…", "…#…"),
        ("Password123!", "Password", "Password"),
        ("ding-dong-7", "Loading…", "Loading…"),
    ] {
        check(|text| after_typing(password).scrub(text), shown, expected);
    }
}

#[test]
fn a_weak_password_is_hidden_in_its_document_and_as_a_parameter() {
    for (password, shown, in_view, elsewhere) in [
        ("1234", "PIN: 1234, order 91234", "PIN: #, order 91234", "PIN: 1234, order 91234"),
        ("admin", "http://a.test/admin?p=admin&q=admins", "http://a.test/admin?p=#&q=admins", ""),
        ("admin", r#"{"p": "admin"}"#, r##"{"p": "#"}"##, ""),
        ("1234", r#"{"pin":1234}"#, r##"{"pin":#}"##, ""),
        ("password1", "密码password1", "密码#", "密码password1"),
        ("a b", "p=a+b", "p=#", ""),
    ] {
        let secrets = after_typing(password);
        check(|text| secrets.scrub(text), shown, in_view);
        secrets.set_in_view(|_| false);
        check(|text| secrets.scrub(text), shown, if elsewhere.is_empty() { in_view } else { elsewhere });
    }
}

#[test]
fn a_password_is_its_tasks_and_a_key_is_everybodys() {
    let secrets = after_typing("Zq7otter2");
    secrets.add("key-0123456789");
    check(|text| secrets.scrub(text), "Zq7otter2 key-0123456789", "# #");
    check(|text| secrets.of_task(&TaskId::of("b")).scrub(text), "Zq7otter2 key-0123456789", "Zq7otter2 #");
}

#[test]
fn an_address_loses_its_credentials_wherever_it_stands() {
    for (text, kept) in [
        ("https://ada:p@ss@a.test/?token=abc&q=1", "https://ada@a.test/?token=#&q=1"),
        ("see [it](https://ada:pw@a.test/?api_key=abc).", "see [it](https://ada@a.test/?api_key=#)."),
        ("https://a.test/?password=a)b", "https://a.test/?password=#"),
        ("use https://ada:pw@a.test now", "use https://ada:#@a.test now"),
        ("a.test/reset?user%5Bpassword%5D=abc - Shop", "a.test/reset?user%5Bpassword%5D=# - Shop"),
        ("/go?next=%2Fr%3Ftoken%3Dabc&amp;sig=def", "/go?next=%2Fr%3Ftoken%3D#&amp;sig=#"),
        ("https://a.test:8080/@ada?keyword=tea&author=ada", "https://a.test:8080/@ada?keyword=tea&author=ada"),
    ] {
        check(redact_url, text, kept);
        check(|text| (0..2).for_each(|_| redact_url(text)), text, kept);
    }
}

#[test]
fn an_address_with_no_scheme_loses_its_token_too() {
    for (typed, kept) in [
        ("example.com/reset?token=abc", "https://example.com/reset?token=#"),
        ("localhost:3000/?token=abc", "http://localhost:3000/?token=#"),
        ("ada:pw@example.com/", "https://ada@example.com/"),
        ("example.com/?page=2", "example.com/?page=2"),
    ] {
        check(redact_typed_url, typed, kept);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn redaction_never_leaks(secret in "Zq7\\PC{6,24}x", before in "\\PC{0,12}", after in "\\PC{0,12}") {
        let secrets = after_typing(&secret);
        let form: String = url::form_urlencoded::byte_serialize(secret.as_bytes()).collect();
        let nested = Value::from(secret.as_str()).to_string();
        for spelling in [&secret, &form, &nested, &format!("{secret:?}")] {
            let mut value = serde_json::json!({"a": [format!("{before}{spelling}{after}")]});
            secrets.scrub_json(&mut value);
            prop_assert!(!value["a"][0].as_str().unwrap().contains("Zq7"), "{}", value);
        }
    }
}
