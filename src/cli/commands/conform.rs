//! `conform`: runs the contract's fixtures through any executor's `--action-json`, and prints what differs.

use std::{
    ffi::OsString,
    io,
    path::Path,
    process::{ExitCode, Stdio},
};

use serde::Deserialize;
use serde_json::Value;
use tokio::{io::AsyncReadExt, process::Command};

use crate::{
    cli::{Exit, print},
    config::Config,
};

/// Calls to the Go backend with no browser configured, and its answers.
const CASES: &str = include_str!("../../../fixtures/go-cases.jsonl");

/// Variables that could configure a browser, on which the fixtures would then click and type.
const BROWSER_SETTINGS: [&str; 6] = ["BROWSER", "BU_", "CAMOFOX", "FIRECRAWL", "GORMES_BROWSER", "CHROME_REMOTE"];

/// The decoder's own wording follows this.
const UNDECODABLE: &str = "decode action json:";

const MAX_OUTPUT_BYTES: u64 = 1 << 20;

#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct Args {
    /// The executor, with no browser configured; each call may take --timeout-ms
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    input: String,
    #[serde(flatten)]
    expected: Answer,
}

#[derive(Clone, Deserialize)]
struct Answer {
    /// `None` if a signal ended the process.
    exit: Option<i32>,
    result: Value,
}

pub async fn run(args: Args, config: &Config) -> Exit {
    let cases: Result<Vec<Case>, _> = CASES.lines().map(serde_json::from_str).collect();
    let cases = cases.map_err(|why| format!("the built-in fixtures are damaged: {why}"))?;
    let home = tempfile::tempdir().map_err(|why| format!("cannot make a temporary folder: {why}"))?;
    let limit = config.limits.timeout;
    let mut matching = 0;
    for case in &cases {
        let Ok(answer) = tokio::time::timeout(limit, call(&args.command, &case.input, home.path())).await else {
            print(&format!("{}: did not end and close stdout in {limit:?}; skipping the rest", case.name))?;
            break;
        };
        let answer = answer.map_err(|why| format!("cannot run {}: {why}", args.command[0].display()))?;
        let differences = differences(&case.expected, &answer);
        if differences.is_empty() || is_deliberate(case, &answer, &cases) {
            matching += 1;
        } else {
            print(&format!("{}\n  input: {}\n  {}", case.name, one_line(&case.input), differences.join("\n  ")))?;
        }
    }
    print(&format!("{matching} of {} cases conform", cases.len()))?;
    Ok(if matching == cases.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

async fn call(words: &[OsString], input: &str, home: &Path) -> io::Result<Answer> {
    let mut command = Command::new(&words[0]);
    for (name, _) in std::env::vars_os() {
        if BROWSER_SETTINGS.iter().any(|prefix| name.to_string_lossy().to_uppercase().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command.env("GORMES_BROWSER_HOME", home).args(&words[1..]).args(["--action-json", input]);
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).kill_on_drop(true).spawn()?;
    let mut stdout = Vec::new();
    if let Some(pipe) = child.stdout.take() {
        pipe.take(MAX_OUTPUT_BYTES).read_to_end(&mut stdout).await?;
    }
    let result = serde_json::from_slice(&stdout).unwrap_or_else(|_| String::from_utf8_lossy(&stdout).into());
    Ok(Answer { exit: child.wait().await?.code(), result })
}

fn differences(expected: &Answer, answer: &Answer) -> Vec<String> {
    let shown = |value: &Value| if value.is_null() { "none".to_owned() } else { format!("{:.300}", value.to_string()) };
    let differ = |name: &str, want: &Value, got: &Value| {
        let is_undecodable = |value: &Value| value.as_str().is_some_and(|text| text.starts_with(UNDECODABLE));
        let is_same = want == got || (is_undecodable(want) && is_undecodable(got));
        (!is_same).then(|| format!("{name}: want {}, got {}", shown(want), shown(got)))
    };
    let mut found = Vec::from_iter(differ("exit code", &expected.exit.into(), &answer.exit.into()));
    if answer.result.is_object() {
        let names = ["schema_version", "evidence", "kind", "task_id", "message"];
        found.extend(names.iter().filter_map(|&name| differ(name, &expected.result[name], &answer.result[name])));
    } else {
        found.push(format!("stdout: want one JSON object, got {}", shown(&answer.result)));
    }
    found
}

/// An executor may know the kind `wait`, and may read past a byte order mark.
fn is_deliberate(case: &Case, answer: &Answer, cases: &[Case]) -> bool {
    match case.name.as_str() {
        "kind_wait" => {
            let mut in_other_words = case.expected.clone();
            in_other_words.result["message"] = answer.result["message"].clone();
            differences(&in_other_words, answer).is_empty()
        }
        "leading_bom" => cases.iter().any(|plain| {
            plain.input.trim() == &case.input["\u{feff}".len()..] && differences(&plain.expected, answer).is_empty()
        }),
        _ => false,
    }
}

fn one_line(input: &str) -> String {
    input.replace('\n', "\\n").replace('\r', "\\r")
}
