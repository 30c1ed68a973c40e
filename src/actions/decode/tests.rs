use proptest::{prelude::ProptestConfig, sample::Index, test_runner::RngSeed};
use serde_json::{Value, json};

use super::*;
use crate::{
    actions::{self, dialog::AnswerDialog, r#type::Type},
    contract::{
        Ref, Target,
        spec::{COMMON, Field, Secrecy, Shape, field},
    },
};

fn decoded(mut request: Value) -> Result<Request, Box<Outcome>> {
    request["schema_version"] = SCHEMA_VERSION.into();
    value(&request)
}

fn action(request: Value) -> Result<Action, Failure> {
    decoded(request).unwrap().action
}

/// A value that fits the field and is not its default.
fn sample(field: &Field) -> Value {
    match field.shape {
        _ if field.name == "request_id" => json!("r1"),
        _ if field.name == "geolocation" => json!({"latitude": 1, "longitude": 2}),
        Shape::Text | Shape::Verbatim => json!("x"),
        Shape::Flag => json!(field.name != "links"),
        Shape::Whole(_, greatest) => json!(greatest),
        Shape::Distance => json!("end"),
        Shape::Choice(choices) => json!(choices.last()),
        Shape::Texts(_) => json!(["Shift"]),
        Shape::Object => json!({"a": 1}),
        Shape::Target => json!({"css": "a"}),
        Shape::Destination => json!({"ref": "@e2"}),
        Shape::Fraction => json!([0.5, 1]),
        Shape::Path => json!([[0, 0], [1, 1]]),
        Shape::MouseSteps => json!([{"move": [1, 2]}]),
        Shape::Steps => json!([{"kind": "back"}]),
    }
}

/// The least request of the kind in which `field` has a say, without that field.
fn around(kind: &Kind, field: &Field) -> Value {
    let mut request = json!({"schema_version": SCHEMA_VERSION, "kind": kind.name});
    let companions: &[&str] = match kind.name {
        "workspace" => &["workspace_action", "path", "content"],
        "tabs" => &["tab_action"],
        "type" if field.name != "target" => &["ref"],
        _ => &[],
    };
    let required = kind.requires.iter().filter(|group| !group.contains(&field.name)).map(|group| &group[0]);
    for &name in required.chain(companions).filter(|&&name| name != field.name) {
        request[name] = sample(kind.fields.iter().find(|other| other.name == name).unwrap());
    }
    request
}

#[test]
fn the_decoder_reads_every_field_of_the_catalog_and_agrees_with_its_schema() {
    let schema = jsonschema::validator_for(&actions::request_schema()).unwrap();
    // The fields of `route` depend on each other, so it has a table of its own.
    for kind in actions::kinds().iter().filter(|kind| kind.name != "route") {
        for field in kind.fields.iter().chain(COMMON) {
            let mut request = around(kind, field);
            let without = meaning(&request);
            if kind.name != "workspace" {
                assert_eq!(schema.is_valid(&request), without.is_some(), "{request}");
            }
            request[field.name] = sample(field);
            assert!(schema.is_valid(&request) && meaning(&request).is_some(), "{request}");
            assert_ne!(meaning(&request), without, "{request}");
            assert!(value(&request).unwrap().fields.values.contains_key(field.name), "{request}");
            request[field.name] = json!(-1.5);
            assert!(!schema.is_valid(&request) && meaning(&request).is_none(), "{request}");
        }
    }
}

#[test]
fn a_url_without_a_scheme_gets_the_one_that_people_mean() {
    for (typed, meant) in [
        ("example.com/a", "https://example.com/a"),
        (" example.com:8443?next=http://b ", "https://example.com:8443/?next=http://b"),
        ("example.com/a:b", "https://example.com/a:b"),
        ("localhost:3000", "http://localhost:3000/"),
        ("app.localhost", "http://app.localhost/"),
        ("127.0.0.1:443/a", "http://127.0.0.1:443/a"),
        ("[::1]:8080", "http://[::1]:8080/"),
        ("about:blank", "about:blank"),
        ("JavaScript:1", "javascript:1"),
    ] {
        assert_eq!(crate::contract::url::parse(typed.trim()).unwrap().as_str(), meant);
    }
    for typed in ["not a url", "/etc/passwd", "./a.html", "http://", "example.com:99999"] {
        assert_eq!(crate::contract::url::parse(typed).unwrap_err().code, Code::InvalidRequest, "{typed}");
    }
}

#[test]
fn only_a_ref_as_it_was_given_out_names_an_element() {
    assert_eq!(["@e5", "e5", " @e5 "].map(Target::reference), [const { Target::Ref(Ref(5)) }; 3]);
    for text in ["#submit", "5", "@e", "e05", "e+5", "@@e5", "e5 e6", "e99999999999999999999"] {
        assert_eq!(Target::reference(text), Target::UnknownRef(text.into()));
    }
}

#[test]
fn faults_that_go_finds_late_are_the_actions_error() {
    let click = |name: &str, value: Value| json!({"kind": "click", "target": {"css": "a"}, name: value});
    for (request, message) in [
        (click("ref", json!("e1")), "give ref or target, not both"),
        (click("count", json!(4)), "count must be a whole number from 1 to 3"),
        (click("at", json!([0.5, 2])), "at must be [x, y], both from 0 to 1"),
        (click("timeout_ms", json!(600_001)), "timeout_ms must be a whole number from 0 to 600000"),
        (click("modifiers", json!(["Hyper"])), "unknown modifier"),
        (click("target", json!({"role": "button", "index": 2})), "target must be one of"),
        (click("target", json!({"role": "button", "nth": -1})), "target must be one of"),
        (click("target", json!({"x": 1, "y": 1, "nth": 2})), "target must be one of"),
        (click("target", json!({"role": "button", "within": {"name": "a"}})), "target must be one of"),
        (json!({"kind": "mouse", "steps": [{"move": [1, 1], "down": "left"}]}), "steps must be a list of"),
        (json!({"kind": "mouse", "steps": [{"move": [1, 1]}, {"up": "left"}]}), "step 2 lets go of a button"),
        (json!({"kind": "mouse", "steps": [{"down": "left"}, {"down": "right"}]}), "step 2 presses a button"),
        (click("target", json!({"css": "a", "text": "b"})), "target must be one of"),
        (click("target", json!({"x": 1})), "target must be one of"),
        (json!({"kind": "click", "target": {"x": 1, "y": 1}, "at": [0, 0]}), "at picks a point"),
        (json!({"kind": "scroll", "direction": "sideways"}), "direction must be up, down, left or right"),
        (json!({"kind": "cdp"}), "cdp requires method"),
        (json!({"kind": "press"}), "press requires key"),
        (json!({"kind": "wait", "text": "a", "gone": "b"}), "give text or gone, not both"),
        (json!({"kind": "tabs", "tab_action": "switch"}), "switching requires tab_id"),
        (json!({"kind": "save_state", "name": "../x"}), "name is not a path"),
        (json!({"kind": "workspace", "workspace_action": "save", "path": "a"}), "saving requires content"),
    ] {
        let failure = action(request.clone()).unwrap_err();
        assert!(failure.code == Code::InvalidRequest && failure.message.starts_with(message), "{request}: {failure:?}");
    }
}

#[test]
fn an_added_kind_without_its_main_field_does_not_decode() {
    for (request, message) in [
        (json!({"kind": "hover"}), "hover requires ref"),
        (json!({"kind": "drag", "ref": "e1"}), "drag requires to or path"),
        (json!({"kind": "viewport", "width": 800}), "viewport requires height"),
        (json!({"kind": "wait", "id": 7}), "wait requires text, gone, url, ref or quiet"),
    ] {
        let refusal = decoded(request.clone()).unwrap_err();
        assert_eq!((refusal.exit_code(), refusal.message.as_str()), (2, message));
        assert_eq!(refusal.id.as_ref(), request.get("id"));
    }
}

#[test]
fn empty_values_count_as_left_out_but_typed_text_is_kept_whole() {
    let request = json!({"kind": "type", "ref": "e1", "target": {"role": "", "name": "", "x": null}, "text": " a\n",
        "timeout_ms": 0, "observe": "", "count": "unused"});
    let request = decoded(request).unwrap();
    assert_eq!(request.action.as_ref().unwrap().operation::<Type>().unwrap().text, " a\n");
    assert_eq!(request.timeout, None);
    assert_eq!(
        Value::from(request.fields.values),
        json!({"kind": "type", "ref": "e1", "text": " a\n", "timeout_ms": 0})
    );
}

#[test]
fn a_dialog_is_answered_as_the_word_says() {
    for (answer, expected) in [("", Some(true)), ("OK", Some(true)), ("maybe", None), (" Cancel ", Some(false))] {
        let action = action(json!({"kind": "dialog", "dialog_action": answer}));
        assert_eq!(action.unwrap().operation::<AnswerDialog>().unwrap().accept, expected);
    }
}

/// All that a request does, if it is accepted.
fn meaning(request: &Value) -> Option<String> {
    let request = decoded(request.clone()).ok()?;
    let task = request.task();
    Some(format!("{:?}", (request.action.ok()?, task, request.timeout, request.observe, request.evidence_screenshot)))
}

#[test]
fn what_was_plainly_meant_is_taken_that_way() {
    let filler = json!({"role": "", "name": "", "label": "", "text": "", "css": "", "x": 0, "y": 0});
    let filled =
        |members: Value| Value::from_iter([&filler, &members].iter().flat_map(|it| it.as_object().unwrap().clone()));
    for (kind, written, meant) in [
        ("type", json!({"ref": "e1", "value": "a"}), json!({"ref": "e1", "text": "a"})),
        ("type", json!({"ref": "e1", "text": "", "value": "a"}), json!({"ref": "e1", "text": "a"})),
        ("type", json!({"ref": "e1", "url": "", "full": false}), json!({"ref": "e1", "text": ""})),
        ("select", json!({"ref": "e1", "value": "a"}), json!({"ref": "e1", "values": ["a"]})),
        ("dialog", json!({"accept": false}), json!({"dialog_action": "dismiss"})),
        ("dialog", json!({"action": "no", "accept": false}), json!({"dialog_action": "dismiss"})),
        ("dialog", json!({"accept": true, "text": "a"}), json!({"prompt_text": "a"})),
        ("tabs", json!({"action": "close", "tabId": "a"}), json!({"tab_action": "close", "tab_id": "a"})),
        ("back", json!({"taskId": " a ", "timeout-ms": 5}), json!({"task_id": "a", "timeout_ms": 5})),
        ("check", json!({"ref": "e1", "checked": false}), json!({"kind": "uncheck", "ref": "e1"})),
        ("click", json!({"target": "@e1"}), json!({"ref": "e1"})),
        ("click", json!({"ref": "e1", "target": filler, "at": [0, 0], "count": 0}), json!({"ref": "e1"})),
        ("click", json!({"ref": "", "target": filled(json!({"role": "link"}))}), json!({"target": {"role": "link"}})),
        ("click", json!({"target": filled(json!({"x": 5}))}), json!({"target": {"x": 5, "y": 0}})),
        ("snapshot", json!({"ref": "", "target": filler}), json!({})),
        ("drag", json!({"ref": "e1", "to": "e2", "path": [[0, 0], [0, 0]]}), json!({"ref": "e1", "to": "e2"})),
    ] {
        let [written, meant] = [written, meant].map(|mut request| {
            request.as_object_mut().unwrap().entry("kind").or_insert(kind.into());
            request
        });
        assert_eq!(meaning(&written), Some(meaning(&meant).unwrap()), "{written}");
        assert!(decoded(written).unwrap().ignored.is_empty());
    }
}

#[test]
fn a_stray_key_is_refused_where_the_default_would_do_harm() {
    for request in [
        json!({"kind": "type", "ref": "e1", "content": "a"}),
        json!({"kind": "type", "ref": "e1", "text": "a", "value": "b"}),
        json!({"kind": "type", "ref": "e1", "text": "a", "append": true}),
        json!({"kind": "click", "target": {"text": "Delete"}, "nth": 2}),
        json!({"kind": "dialog", "confirm": false}),
        json!({"kind": "dialog", "text": "Cancel"}),
        json!({"kind": "dialog", "action": false}),
        json!({"kind": "dialog", "dialog_action": "accept", "accept": false}),
        json!({"kind": "tabs", "tab_action": "close", "index": 0}),
        json!({"kind": "close", "tab_id": "a"}),
        json!({"kind": "check", "ref": "e1", "on": false}),
        json!({"kind": "uncheck", "ref": "e1", "checked": true}),
        json!({"kind": "back", "taskId": 7}),
        json!({"kind": "batch", "actions": [{"kind": "back", "taskId": "other"}]}),
    ] {
        assert_eq!(action(request.clone()).unwrap_err().code, Code::InvalidRequest, "{request}");
    }
}

/// The name in each style, and with a letter dropped, doubled, replaced, added or swapped at `at`.
fn misspellings(name: &str, at: usize, letter: char) -> Vec<String> {
    let (head, tail) = name.split_at(at);
    let (this, rest) = tail.split_at(1);
    let (next, later) = rest.split_at(rest.len().min(1));
    let camel = name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let slips =
        [[rest, "", ""], [this, this, rest], [next, this, later]].map(|parts| head.to_owned() + &parts.concat());
    let strays = [format!("{head}{letter}{rest}"), format!("{head}{letter}{tail}"), format!("{name}{letter}")];
    [camel, name.replace('_', "-"), format!(" {name}")].into_iter().chain(slips).chain(strays).collect()
}

proptest::proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_misspelling_of_a_field_turns_a_request_into_another(at: Index, letter in proptest::char::range('a', 'z')) {
        const TASK: Field = field("task_id", Shape::Text, Secrecy::Plain, "");
        for kind in actions::kinds() {
            for field in kind.fields.iter().chain(COMMON).chain([&TASK]) {
                let with = |key: &str| {
                    let mut request = around(kind, field);
                    request[key] = sample(field);
                    request
                };
                let meant = meaning(&with(field.name));
                for key in misspellings(field.name, at.index(field.name.len()), letter) {
                    let is_a_field = key == "id" || kind.fields.iter().any(|other| other.name == key);
                    let taken = meaning(&with(&key));
                    assert!(is_a_field || taken.is_none() || taken == meant, "{}", with(&key));
                }
            }
        }
    }
}

#[test]
fn one_bad_step_refuses_the_whole_batch_and_is_named() {
    let batch = |step| json!({"kind": "batch", "task_id": "a", "actions": [{"kind": "back", "task_id": "a"}, step]});
    for step in [
        json!({"kind": "click"}),
        json!({"kind": "press", "key": "NoSuchKey"}),
        json!({"kind": "back", "task_id": "b"}),
        json!({"kind": "back", "schema_version": "v0"}),
        json!({"kind": "batch", "actions": [{"kind": "back"}]}),
        json!({"kind": "finish_test", "status": "passed"}),
        json!("back"),
    ] {
        assert!(action(batch(step.clone())).unwrap_err().message.starts_with("step 2 of the batch: "), "{step}");
    }
    let Ok(Action::Batch(steps)) = action(batch(json!({"KIND": "Snapshot"}))) else { panic!("a batch") };
    assert_eq!((steps[1].kind.name, steps[1].task_id.as_str()), ("snapshot", "a"));
}

#[test]
fn lists_past_their_bounds_are_too_large() {
    let batch = |steps| action(json!({"kind": "batch", "actions": vec![json!({"kind": "back"}); steps]}));
    let drag = |points| action(json!({"kind": "drag", "ref": "e1", "path": vec![[0, 1]; points]}));
    assert!(batch(100).is_ok() && drag(1000).is_ok());
    assert_eq!([batch(101), drag(1001)].map(|action| action.unwrap_err().code), [Code::TooLarge; 2]);
}

#[test]
fn no_refusal_repeats_typed_text() {
    for request in [
        json!("hunter22"),
        json!(["hunter22"]),
        json!({"kind": "type", "ref": "e1", "text": ["hunter22"]}),
        json!({"kind": "type", "target": "hunter22", "text": "hunter22"}),
        json!({"kind": "navigate", "url": "https://me:hunter22@/"}),
        json!({"kind": "batch", "actions": ["hunter22"]}),
        json!({"kind": "batch", "actions": [{"kind": "type", "text": "hunter22"}]}),
    ] {
        let result = if request.is_object() { decoded(request) } else { value(&request) };
        let message = result.map_or_else(|refusal| refusal.message, |request| request.action.unwrap_err().message);
        assert!(!message.contains("hunter22"), "{message}");
    }
}

#[test]
fn a_logged_request_holds_no_credential() {
    for request in [
        json!({"kind": "type", "ref": "@e1", "text": "hunter"}),
        json!({"kind": "dialog", "prompt_text": "hunter"}),
        json!({"kind": "batch", "actions": [{"kind": "type", "ref": "@e1", "text": "hunter"}]}),
        json!({"kind": "navigate", "url": "https://ada:hunter@a.test/?access_token=hunter&q=1"}),
        json!({"kind": "navigate", "url": "https://a.test/?key=hunter&X-Amz-Credential=hunter#jwt=hunter"}),
        json!({"kind": "helper", "name": "login", "args": {"password": "hunter"}}),
        json!({"kind": "cdp", "method": "Network.setCookie", "params": {"name": "sid", "value": "hunter", "domain": "a.test"}}),
    ] {
        let fields = decoded(request).unwrap().fields;
        assert!(Value::from(fields.values.clone()).to_string().contains("hunter"));
        let logged = Value::from(crate::secrets::Secrets::default().redact_request(&fields, false)).to_string();
        assert!(!logged.contains("hunter") && logged.contains("kind"), "{logged}");
    }
}
