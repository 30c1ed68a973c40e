//! `run`, with no browser: parity with Go, bad input, several tasks at once, and the ways that it ends.

mod support;

use std::{fs, io::Write, net::TcpListener, process::Stdio};

use proptest::{prelude::*, test_runner::RngSeed};
use support::*;

const MIB: usize = 1 << 20;

fn answers(input: &[u8]) -> Vec<Reply> {
    let home = tempfile::tempdir().unwrap();
    let ended = output_with_input(command(home.path()).arg("run"), input);
    assert_eq!((ended.code(), ended.stderr.as_str()), (0, ""));
    ended.replies()
}

fn back(id: u32) -> String {
    versioned(json!({"kind": "back", "id": id})).to_string()
}

fn codes(replies: &[Reply]) -> Vec<&str> {
    replies.iter().map(Reply::code).collect()
}

/// A `run` whose browser service takes connections and never answers them.
fn run_on_a_silent_browser(flags: &[&str]) -> (TcpListener, Run) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    (listener, Run::with_env(flags, &[("CAMOFOX_URL", &url)]))
}

fn navigate(task: &str, id: u32, timeout_ms: u32) -> Value {
    json!({"kind": "navigate", "url": "http://127.0.0.1/", "task_id": task, "id": id, "timeout_ms": timeout_ms})
}

#[test]
fn every_go_case_gets_gos_answer() {
    let home = tempfile::tempdir().unwrap();
    let mut run = Run::start(&[]);
    let cases = fs::read_to_string(repository("fixtures/go-cases.jsonl")).unwrap();
    assert_eq!(cases.lines().count(), 106);
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let (name, input) = (case["name"].as_str().unwrap(), case["input"].as_str().unwrap());
        let (exit, reply) = one_shot_raw(&mut command(home.path()), input);
        if !input.contains('\n') && name != "top_level_array" {
            run.send_bytes(format!("{input}\n").as_bytes());
            assert_eq!(run.receive(), reply, "{name}: run and --action-json differ");
        }
        let mut expected = Reply(case["result"].clone());
        match name {
            "leading_bom" => {
                assert_eq!((exit, reply.field("kind")), (1, "back"));
                continue;
            }
            "kind_wait" => expected.0["message"] = "wait requires text, gone, url, ref or quiet".into(),
            _ if [&expected, &reply].iter().all(|it| it.message().starts_with("decode action json: ")) => {
                expected.0["message"] = reply.message().into();
            }
            _ => {}
        }
        assert_eq!(exit, case["exit"], "{name}");
        for field in ["evidence", "kind", "task_id", "message"] {
            assert_eq!(reply[field], expected[field], "{name}");
        }
    }
}

#[test]
fn a_bom_crlf_blank_lines_and_no_final_newline_change_nothing() {
    let (first, second) = (back(1), back(2));
    let clean = answers(format!("{first}\n{second}\n").as_bytes());
    assert_eq!(clean.iter().map(|reply| &reply["id"]).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(answers(format!("\u{feff}{first}\r\n\r\n \t\u{a0}\n{second}").as_bytes()), clean);
    assert_eq!(answers(format!("\u{feff}\r\n{first}\n\u{feff}{second}\n\n").as_bytes()), clean);
    assert_eq!(answers(b""), []);
}

#[test]
fn a_malformed_line_gets_its_own_result_and_the_stream_goes_on() {
    let latin_1 =
        b"{\"schema_version\":\"gormes.browser.action.v1\",\"kind\":\"type\",\"ref\":\"e1\",\"text\":\"Bod\xf8\"}\n";
    let replies = answers(&[b"{\"kind\":\n", &latin_1[..], b"{\"id\":\"mine\"}\n", back(4).as_bytes()].concat());
    assert_eq!(codes(&replies), ["invalid_request", "invalid_request", "invalid_request", "backend_unavailable"]);
    assert!(replies[1].message().contains("save the request as UTF-8"), "{}", replies[1]);
    assert_eq!(replies[2]["id"], "mine");
}

fn ids(input: &str) -> Value {
    answers(input.as_bytes()).iter().map(|reply| reply["id"].clone()).collect()
}

#[test]
fn an_array_and_pretty_printed_objects_are_taken_as_lines_are() {
    let (first, second) = (back(1), back(2));
    let both: Value = format!("[{first},{second}]").parse().unwrap();
    for input in [
        format!("[\n{first},\n{second}\n]\n"),
        format!("{first},\n{second}"),
        format!("{both}"),
        format!("{both:#}").replace('\n', "\r\n"),
        format!("{:#}\n{:#}", both[0], both[1]),
    ] {
        assert_eq!(ids(&input), json!([1, 2]), "{input}");
    }
}

#[test]
fn what_is_malformed_in_an_array_or_over_several_lines_costs_only_itself() {
    let (first, second) = (back(1), back(2));
    for broken in [
        r#"{"kind": "back""#.to_owned(),
        r#"{"kind": "batch", "actions": ["#.to_owned(),
        "{\n  \"kind\": \"back\",\n".to_owned(),
        format!("{{\n  \"kind\": batch,\n  \"actions\": [\n    {}\n  ]\n}}", back(9)),
        format!("[{}, oops]", back(9)),
    ] {
        assert_eq!(ids(&format!("{first}\n{broken}\n{second}\n")), json!([1, null, 2]), "{broken}");
    }
    assert_eq!(ids(&format!("[\n{first},\n{{\"kind\": oops}},\n{second}\n]")), json!([1, null, 2]));
}

#[test]
fn a_caller_that_waits_after_half_a_line_is_answered() {
    let mut run = Run::start(&[]);
    run.send_bytes(b"{\"kind\": \"back\",\n");
    run.receive().refused("invalid_request");
    assert_eq!(run.attempt(json!({"kind": "back", "id": 2}))["id"], 2);
}

#[test]
fn a_stray_key_is_named_and_a_misspelled_one_refused() {
    let (_browser, mut run) = run_on_a_silent_browser(&[]);
    let noted = run.ok(json!({"kind": "finish_test", "status": "passed", "Verbosity": 3, "url": ""}));
    assert_eq!(noted.data()["ignored"], json!(["Verbosity"]));
    let refused = run.refused(json!({"kind": "finish_test", "status": "passed", "tsak_id": "a"}), "invalid_request");
    assert!(refused.message().ends_with("did you mean task_id?"), "{refused}");
}

#[test]
fn a_verdict_that_could_not_be_written_is_not_called_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let mut run = Run::start(&["--evidence", folder.path().to_str().unwrap()]);
    let verdict = json!({"kind": "finish_test", "status": "passed"});
    assert_eq!(run.ok(verdict.clone()).data()["recorded"], true);
    let log = folder.path().join("evidence.jsonl");
    fs::remove_file(&log).and_then(|()| fs::create_dir(&log)).unwrap();
    assert_eq!(run.ok(verdict).data()["recorded"], false);
}

#[test]
fn requests_at_the_limits_are_taken_and_those_past_them_refused() {
    let with = |extra: String| back(1).replace('}', &format!(",\"extra\":{extra}}}"));
    let long = |bytes: usize| with(format!("\"{}\"", "[".repeat(bytes - with(String::new()).len() - 2)));
    let deep = |levels: usize| with("[".repeat(levels - 1) + &"]".repeat(levels - 1));
    let lines = [long(MIB), long(MIB + 1), deep(64), deep(65), "[".repeat(100_000), back(2)];
    let (taken, refused) = ("backend_unavailable", "too_large");
    assert_eq!(codes(&answers(lines.join("\r\n").as_bytes())), [taken, refused, taken, refused, refused, taken]);
}

#[test]
fn an_endless_line_is_refused_before_it_ends_and_is_not_held() {
    let mut run = Run::start(&[]);
    run.send_bytes(&vec![b'x'; 2 * MIB]);
    run.receive().refused("too_large");
    let piece = vec![b'x'; MIB];
    (0..128).for_each(|_| run.send_bytes(&piece));
    run.send_bytes(b"\n");
    assert_eq!(run.attempt(json!({"kind": "back", "id": 2}))["id"], 2);
    if cfg!(target_os = "linux") {
        let status = fs::read_to_string(format!("/proc/{}/status", run.pid())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
        assert!(peak.unwrap().parse::<usize>().unwrap() < 64 << 10, "{status}");
    }
}

#[test]
fn a_file_is_read_and_one_that_cannot_be_is_named() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("my requests.jsonl");
    let missing = output(command(home.path()).arg("run").arg(&file));
    assert!(missing.code() == 1 && missing.stderr.contains("my requests.jsonl"), "{missing:?}");
    fs::write(&file, back(7)).unwrap();
    assert_eq!(output(command(home.path()).arg("run").arg(&file)).replies()[0]["id"], 7);
}

#[test]
fn with_one_job_results_keep_the_order_of_the_input() {
    let (_browser, mut run) = run_on_a_silent_browser(&[]);
    run.send(navigate("a", 1, 200));
    run.send(json!({"kind": "nothing", "id": 2}));
    run.send(navigate("b", 3, 1));
    assert_eq!([(); 3].map(|()| run.receive()["id"].clone()), [1, 2, 3]);
}

#[test]
fn with_two_jobs_a_stuck_task_holds_up_only_its_own_actions() {
    let (_browser, mut run) = run_on_a_silent_browser(&["--jobs", "2"]);
    run.send(navigate("a", 1, 600_000));
    (2..20).for_each(|id| run.send(navigate("a", id, 1)));
    assert_eq!(run.attempt(navigate("b", 20, 1))["id"], 20);
    run.kill();
}

#[cfg(unix)]
#[test]
fn after_a_signal_begun_and_queued_actions_still_get_their_results() {
    let (_browser, mut run) = run_on_a_silent_browser(&["--jobs", "2"]);
    run.send(navigate("a", 1, 600_000));
    run.send(navigate("a", 2, 600_000));
    run.refused(json!({"kind": "nothing"}), "invalid_request");
    run.signal(rustix::process::Signal::TERM);
    let ended = run.wait();
    let replies = ended.replies();
    assert_eq!((ended.code(), replies.iter().map(|reply| reply["id"].clone()).collect()), (1, json!([1, 2])));
    assert!(replies[1].message().contains("before this action began"), "{}", replies[1]);
}

#[test]
fn a_closed_stdout_ends_the_run_though_input_stays_open() {
    let home = tempfile::tempdir().unwrap();
    let mut command = command(home.path());
    let mut child =
        command.arg("run").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    // A process that another test is starting may hold the pipe for a moment, so one line may not be enough.
    wait_until("the end", || writeln!(stdin, "{}", back(1)).is_err());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (-2..5).prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        "(@?e[0-9]{1,22}|\\PC{0,8}|[a-z:/+. ]{0,12})".prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        let member = ("kind|ref|role|name|css|x|y", inner.clone());
        prop_oneof![
            prop::collection::vec(inner, 0..3).prop_map(Value::from),
            prop::collection::vec(member, 0..3).prop_map(Value::from_iter),
        ]
    })
}

/// A real kind, with anything in each of its fields.
fn any_request() -> impl Strategy<Value = Vec<u8>> {
    let tools: Vec<Value> = serde_json::from_slice(&fs::read(repository("contract/tools.mcp.json")).unwrap()).unwrap();
    let values = prop::collection::vec(prop::option::of(any_json()), 8);
    (prop::sample::select(tools), values).prop_map(|(tool, values)| {
        let mut request = json!({"kind": tool["name"].as_str().unwrap().trim_start_matches("browser_")});
        let names = tool["inputSchema"]["properties"].as_object().unwrap().keys().map(String::as_str);
        for (name, value) in names.chain(["id", "observe"]).zip(values) {
            request[name] = value.unwrap_or_default();
        }
        versioned(request).to_string().into_bytes()
    })
}

fn any_line() -> impl Strategy<Value = Vec<u8>> {
    let pieces = prop::sample::select(vec!["\\ud83d", "\\udc00", "\\u", "\\", "\"", "é", "[", "}", "1e999", "\0"]);
    let spliced = (any_request(), any::<prop::sample::Index>(), pieces).prop_map(|(line, at, piece)| {
        let (before, after) = line.split_at(at.index(line.len()));
        [before, piece.as_bytes(), after].concat()
    });
    let noise = prop::collection::vec(any::<u8>().prop_map(|byte| if byte == b'\n' { b'{' } else { byte }), 1..40);
    prop_oneof![4 => any_request(), 2 => spliced, 1 => noise]
        .prop_filter("a blank line or a lone bracket has no result", |line| {
            !String::from_utf8_lossy(line).trim_matches(|c: char| c.is_whitespace() || "{[]".contains(c)).is_empty()
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_gets_one_valid_result_per_line(lines in prop::collection::vec(any_line(), 150..200)) {
        prop_assert_eq!(answers(&lines.join(&b'\n')).len(), lines.len());
    }
}
