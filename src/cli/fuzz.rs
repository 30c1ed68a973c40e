//! Seeded fuzzing of the parsers that we wrote: real inputs, damaged at random. `.ci/fuzz` makes the long run, by
//! setting `FUZZ_SEED` and `FUZZ_CASES`.

use std::{env, fs, path::Path, time::Duration};

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{RngSeed, TestRunner},
};
use serde_json::{Value, json};

use super::serve::{
    daemon::framing::{Connection, DaemonRequest},
    lines::split::Splitter,
};
use crate::{
    actions::decode,
    assemble,
    config::Config,
    contract::{SCHEMA_VERSION, TaskId},
    policy::{OriginPattern, UrlPolicy},
    secrets::{self, Secrets},
};

const SHORT_RUN: u32 = 1000;

/// What means something to one of the parsers.
#[rustfmt::skip]
const TOKENS: [&str; 34] = [
    "{", "}", "[", "]", ",", ":", "\"", "\\", "\n", " ", "null", "0", "-1", "1e999", "99999999999", "\\ud83d", "\\u", "\\u{",
    "\0", "é", "\u{feff}", "…", "%", "%E9", "&#", ";", "*", "*.", "@", "://", "/", ".", "?token=", "#",
];

/// `cost` is how many cases of a cheap parser one of these is worth.
fn fuzz<S: Strategy>(cost: u32, inputs: S, check: impl Fn(S::Value)) {
    let setting = |name, default| env::var(name).map_or(default, |number| number.parse().expect("a whole number"));
    let (seed, cases) = (setting("FUZZ_SEED", 1), setting("FUZZ_CASES", SHORT_RUN).div_ceil(cost));
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(seed.into()),
        failure_persistence: None,
        ..Default::default()
    };
    let checked = TestRunner::new(config).run(&inputs, |input| {
        check(input);
        Ok(())
    });
    checked.unwrap_or_else(|why| panic!("with FUZZ_SEED={seed}: {why}"));
}

/// One of the samples, with a few spans replaced by a token, a byte or nothing.
fn damaged(samples: Vec<impl Into<Vec<u8>>>) -> impl Strategy<Value = Vec<u8>> {
    let patch =
        prop_oneof![4 => select(&TOKENS[..]).prop_map(Vec::from), 1 => prop::collection::vec(any::<u8>(), 0..2)];
    let edits = prop::collection::vec((any::<Index>(), 0..6_usize, patch), 0..4);
    (select(samples.into_iter().map(Into::into).collect::<Vec<Vec<u8>>>()), edits).prop_map(|(mut bytes, edits)| {
        for (at, length, patch) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), patch);
        }
        bytes
    })
}

fn lines_of(path: &str) -> Vec<String> {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap().lines().map(Into::into).collect()
}

fn requests() -> Vec<String> {
    let input = |case: &String| case.parse::<Value>().unwrap()["input"].as_str().unwrap().to_owned();
    let scripts =
        ["controls", "checkout", "dialogs"].map(|name| lines_of(&format!("transcripts/{name}.requests.jsonl")));
    lines_of("fixtures/go-cases.jsonl").iter().map(input).chain(scripts.concat()).collect()
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

fn split(input: &[u8]) -> Vec<Vec<u8>> {
    let mut splitter = Splitter::default();
    let pieces: Vec<_> = input.split(|&byte| byte == b'\n').flat_map(|line| splitter.push(line)).collect();
    [pieces, splitter.end()].concat()
}

#[test]
fn what_decodes_means_the_same_when_written_out_again() {
    fuzz(1, damaged(requests()), |json| match decode::request(&json) {
        Err(refusal) => assert!(refusal.exit_code() == 2 && !refusal.message.is_empty()),
        Ok(request) if request.action.is_ok() && request.kind.name != "batch" => {
            let mut written = Value::from(request.fields.values.clone());
            written["schema_version"] = SCHEMA_VERSION.into();
            assert_eq!(decode::value(&written).unwrap().fields.values, request.fields.values);
        }
        Ok(_) => {}
    });
}

#[test]
fn a_damaged_line_takes_no_other_request_with_it() {
    let batch = json!({"kind": "batch", "actions": [{"kind": "back"}, {"kind": "type", "text": "}\"["}]});
    let samples = [requests(), vec![format!("{batch:#}"), format!("[{batch},\n{batch}]"), batch.to_string()]].concat();
    fuzz(1, (damaged(samples), any::<Index>()), |(mut text, cut)| {
        text.retain(|&byte| byte != b'\n');
        text.truncate(cut.index(2 * text.len() + 1));
        let [first, second, third] = [1, 2, 3].map(|id| json!({"kind": "back", "id": id}).to_string().into_bytes());
        let pieces = split(&[&first, &text, &second, &third].map(Vec::as_slice).join(&b'\n'));
        let pieces: Vec<_> = pieces.iter().map(|piece| piece.trim_ascii()).collect();
        assert!(
            pieces.starts_with(&[&first]) && pieces.ends_with(&[&second, &third]),
            "{:?}",
            text.escape_ascii().to_string()
        );
    });
}

#[test]
fn requests_are_the_same_however_they_are_laid_out() {
    let objects: Vec<Value> = requests().iter().flat_map(|json| json.parse()).filter(Value::is_object).collect();
    fuzz(4, prop::collection::vec(select(objects), 0..4), |requests| {
        let (compact, pretty): (Vec<_>, Vec<_>) = requests.iter().map(|it| (it.to_string(), format!("{it:#}"))).unzip();
        for layout in [
            json!(requests).to_string(),
            format!("{:#}", json!(requests)),
            format!("[\n{}\n]", compact.join(",\n")),
            format!("[{}]", compact.join("\n,")),
            format!("[{}]", pretty.join(", ")),
            pretty.join("\n"),
            pretty.join("\n").replace("\n  ", "\n"),
        ] {
            let read: Vec<Value> =
                split(layout.as_bytes()).iter().map(|it| serde_json::from_slice(it).unwrap()).collect();
            assert_eq!(read, requests, "{layout}");
        }
    });
}

#[test]
fn only_the_whole_token_opens_the_daemon_and_a_frame_is_whole_or_an_error() {
    const TOKEN: &str = "0123456789abcdef";
    let frame = |body: &[u8]| [&(body.len() as u32).to_be_bytes(), body].concat();
    let call = [TOKEN.as_bytes(), br#"{"act":{"timeout_ms":30000}}"#, br#"{"kind":"back"}"#].map(frame).concat();
    fuzz(1, damaged(vec![call]), |bytes| {
        block_on(async {
            let (mut connection, mut read) = (Connection::having_received(bytes.clone()), frame(TOKEN.as_bytes()));
            assert_eq!(connection.expect(TOKEN).await.is_ok(), bytes.starts_with(&read));
            while bytes.starts_with(&read)
                && let Ok(body) = connection.receive().await
            {
                let _ = serde_json::from_slice::<DaemonRequest>(&body);
                read.extend(frame(&body));
                assert!(bytes.starts_with(&read));
            }
        });
    });
}

#[test]
fn a_damaged_transcript_answers_every_action() {
    let (lines, script) =
        (lines_of("transcripts/dialogs.transcript.jsonl"), lines_of("transcripts/dialogs.requests.jsonl"));
    let numbered = |number: usize| (Just(number), damaged(vec![lines[number].clone()]));
    fuzz(50, (0..lines.len()).prop_flat_map(numbered), |(number, line)| {
        let home = tempfile::tempdir().unwrap();
        let mut transcript: Vec<_> = lines.iter().map(String::as_bytes).collect();
        transcript[number] = &line;
        let file = home.path().join("transcript");
        fs::write(&file, transcript.join(&b'\n')).unwrap();
        block_on(async {
            let executor =
                assemble::executor(&Config { home: Some(home.path().into()), replay: Some(file), ..Config::default() });
            for request in script.iter().flat_map(|json| decode::request(json.as_bytes())) {
                let outcome = tokio::time::timeout(Duration::from_secs(120), executor.submit(request)).await.unwrap();
                assert!(!outcome.message.starts_with("the executor failed"), "a worker panicked");
            }
            executor.shutdown().await;
        });
    });
}

#[test]
fn an_origin_allows_what_it_spells_and_adds_no_rule_to_the_browsers_list() {
    let samples = vec!["https://example.com", "http://*.example.com:8080", "http://[::1]:3000/", "wss://10.0.0.1"];
    fuzz(1, damaged(samples), |text| {
        let Ok(origin) = String::from_utf8_lossy(&text).parse::<OriginPattern>() else { return };
        let spelled = origin.to_string();
        assert_eq!(spelled.parse(), Ok(origin.clone()));
        let policy = UrlPolicy { origins: vec![origin], ..UrlPolicy::default() };
        let admits = |url: &str| url.parse().is_ok_and(|url| policy.admit_request(&url).is_ok());
        assert!(admits(&spelled.replace("*.", "a.")) && !admits("https://other.invalid/"), "{spelled}");
        assert!(!spelled.contains([';', ',', ' ']), "{spelled}");
    });
}

#[test]
fn no_text_around_a_secret_keeps_it_from_being_hidden() {
    let samples = vec!["https://ada:pw@a.test/?key=1&next=%2F%3Fq%3D%E9#a", r#"{"a":"\u00e9 \u{e9} &amp; admin"}…"#];
    fuzz(1, (damaged(samples.clone()), damaged(samples)), |(before, after)| {
        let secrets = Secrets::default().of_task(&TaskId::of(""));
        ["Zq7 otter*é", "admin"].iter().for_each(|secret| secrets.add_typed(secret));
        let mut text = String::from_utf8_lossy(&[&before, "Zq7 otter\\*é".as_bytes(), &after].concat()).into_owned();
        secrets.scrub(&mut text);
        secrets::redact_url(&mut text);
        assert!(!text.contains("otter"), "{text}");
    });
}
