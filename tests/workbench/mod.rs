//! A workspace and an evidence folder for one test, with room beside them for files that must stay out of reach.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use crate::support::{Chromium, Ended, Run, Site, Value, command, json, output};

pub struct Workbench {
    root: TempDir,
    /// Stands in for a browser's endpoint. It is none, so an action that reaches for the page finds it lost.
    pub endpoint: Site,
}

impl Workbench {
    pub fn new() -> Self {
        let bench = Self { root: TempDir::new().unwrap(), endpoint: Site::start() };
        fs::create_dir(bench.path("workspace")).unwrap();
        bench
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.root.path().join(relative)
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// A helper whose `body` starts on line 2.
    pub fn helper(&self, name: &str, body: &str) {
        self.write(&format!("workspace/helpers/{name}.js"), source(body));
    }

    /// `run` without a browser.
    pub fn run(&self, flags: &[&str]) -> Run {
        self.run_at(&self.endpoint.origin, flags)
    }

    pub fn run_on(&self, chromium: &Chromium, flags: &[&str]) -> Run {
        self.run_at(&chromium.url, flags)
    }

    fn run_at(&self, endpoint: &str, flags: &[&str]) -> Run {
        let mut command = command(&self.path("home"));
        command.args(["run", "--workspace", "workspace", "--evidence", "evidence", "--cdp-url", endpoint]);
        Run::spawn(command.args(flags).current_dir(self.root.path()))
    }

    pub fn cli(&self, args: &[&str]) -> Ended {
        output(command(&self.path("home")).args(args).current_dir(self.root.path()))
    }

    pub fn log(&self) -> Vec<Value> {
        self.read("evidence/evidence.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn write_log(&self, entries: &[Value]) {
        self.write("evidence/evidence.jsonl", entries.iter().map(|entry| format!("{entry}\n")).collect::<String>());
    }

    pub fn report(&self) -> String {
        let ended = self.cli(&["report", "evidence"]);
        assert_eq!(ended.code(), 0, "{ended:?}");
        self.read(ended.stdout.trim())
    }
}

pub fn source(body: &str) -> String {
    format!(
        "export const description = 'A test', parameters = {{}}; export default async function (browser, args) {{\n{body}\n}}\n"
    )
}

pub fn call(name: &str) -> Value {
    json!({"kind": "helper", "name": name, "observe": "none"})
}

/// An accepted action in the log's first format, with `more` fields.
pub fn entry(request: Value, more: Value) -> Value {
    let mut entry = json!({
        "version": 1, "run": "a", "task": "default", "started": "2026-01-01T00:00:00Z", "elapsed_ms": 5,
        "outcome": {"evidence": "go_browser_harness_action_accepted"},
    });
    entry["request"] = request;
    entry.as_object_mut().unwrap().extend(serde_json::from_value::<serde_json::Map<_, _>>(more).unwrap());
    entry
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(<sha2::Sha256 as sha2::Digest>::digest(bytes))
}
