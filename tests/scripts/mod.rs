//! The request scripts in `transcripts/`, and how one is run, whether to record it or to replay it.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::{ffi::OsStr, fs, path::PathBuf};

use crate::support::*;

/// What the scripts type, or their pages hold, that no recording may.
pub const SECRETS: [&str; 3] = ["blue-kettle-42", "crumb-of-oatcake", "stored-in-amber"];

pub struct Script {
    pub name: String,
    folder: PathBuf,
}

impl Script {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), folder: repository("transcripts") }
    }

    pub fn all() -> Vec<Self> {
        Self::all_in("transcripts")
    }

    /// `folder` is relative to the checkout.
    pub fn all_in(folder: &str) -> Vec<Self> {
        let files = fs::read_dir(repository(folder)).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> =
            files.filter_map(|file| Some(file.to_str()?.strip_suffix(".requests.jsonl")?.to_owned())).collect();
        assert!(!names.is_empty(), "{folder} holds no script");
        names.sort();
        names.into_iter().map(|name| Self { name, folder: repository(folder) }).collect()
    }

    /// `part` is `requests`, `transcript` or `results`.
    pub fn path(&self, part: &str) -> PathBuf {
        self.folder.join(format!("{}.{part}.jsonl", self.name))
    }

    pub fn read(&self, part: &str) -> Vec<Value> {
        fs::read_to_string(self.path(part)).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The requests without what they say of their results, which the executor would take for stray keys.
    pub fn requests(&self) -> Vec<Value> {
        let mut requests = self.read("requests");
        for request in requests.iter_mut().filter_map(Value::as_object_mut) {
            request.retain(|key, _| !matches!(key.as_str(), "expect_code" | "expect_text" | "replays_redacted"));
        }
        requests
    }

    pub fn input(&self) -> Vec<u8> {
        self.requests().iter().flat_map(|request| format!("{request}\n").into_bytes()).collect()
    }

    /// The results of the whole script under these settings, with the paths that differ each time made alike.
    pub fn run(&self, variables: &[(&str, &OsStr)]) -> Vec<Value> {
        let (home, workspace) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let mut command = command(home.path());
        command.arg("run").envs(variables.iter().copied());
        command.arg("--upload-dir").arg(repository("fixtures/pages"));
        command.args(["--workspace-access", "write", "--workspace"]).arg(workspace.path());
        let ended = output_with_input(&mut command, &self.input());
        assert_eq!(ended.code(), 0, "{}: {ended:?}", self.name);
        let mut results: Vec<_> = ended.replies().into_iter().map(|reply| reply.0).collect();
        results.iter_mut().for_each(|result| abridge_paths(result, home.path().to_str().unwrap()));
        results
    }

    pub fn replay(&self, transcript: impl AsRef<OsStr>) -> Vec<Value> {
        self.run(&[("GORMES_BROWSER_REPLAY", transcript.as_ref())])
    }

    /// Where a replay differs from the live run. A request marked `replays_redacted` gets a cookie only when live.
    pub fn differences(&self, live: &[Value], replayed: &[Value]) -> Vec<String> {
        let holds_a_secret = |result: &Value| SECRETS.iter().any(|secret| result.to_string().contains(secret));
        let differs = |(request, (live, replayed)): &(Value, (&Value, &Value))| match request.get("replays_redacted") {
            Some(_) => !holds_a_secret(live) || holds_a_secret(replayed) || live["code"] != replayed["code"],
            None => live != replayed,
        };
        let different = self.read("requests").into_iter().zip(live.iter().zip(replayed)).filter(differs);
        different.map(|(_, (live, replayed))| format!("{}: {live}\n  replays as {replayed}", self.name)).collect()
    }

    /// How `results` fall short of each request's `expect_code` and `expect_text`.
    /// They keep a new recording from blessing a fault.
    pub fn shortfalls(&self, results: &[Value]) -> Vec<String> {
        let requests = self.read("requests");
        assert_eq!(requests.len(), results.len(), "{}: one result for each request", self.name);
        let falls_short = |(request, result): &(&Value, &Value)| {
            let text = request["expect_text"].as_str().unwrap_or_default();
            result["code"] != request["expect_code"] || !result.to_string().contains(text)
        };
        let short = requests.iter().zip(results).filter(falls_short);
        short.map(|(request, result)| format!("{}: {request}\n  gave {result}", self.name)).collect()
    }
}

/// A path under `home` must name a file with something in it, and becomes `FILE.<extension>`.
fn abridge_paths(value: &mut Value, home: &str) {
    match value {
        Value::String(path) if path.starts_with(home) => {
            assert!(fs::metadata(&path).is_ok_and(|file| file.len() > 0), "{path} is missing or empty");
            *path = format!("FILE.{}", path.rsplit('.').next().unwrap());
        }
        Value::Array(items) => items.iter_mut().for_each(|item| abridge_paths(item, home)),
        Value::Object(fields) => fields.values_mut().for_each(|field| abridge_paths(field, home)),
        _ => {}
    }
}
