//! What the examples and their tests share: it drives the `gormes-browser` binary as any caller would.
#![allow(dead_code, reason = "each example and test uses its own part")]

pub mod checklist;
pub mod command;
pub mod relay;
mod session;
mod site;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use checklist::Checklist;
use serde_json::{Value, json};
pub use session::Session;
use sha2::{Digest, Sha256};
pub use site::Page;
use tempfile::TempDir;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Beside the transcripts: the origin that they were recorded with.
const ORIGIN_FILE: &str = "origin.txt";

#[derive(Clone)]
pub enum Browser {
    Launch,
    Endpoint(String),
    /// None: the example's transcripts answer.
    Replay,
}

pub struct Setup {
    pub binary: PathBuf,
    pub browser: Browser,
    pub record: bool,
    /// Holds `EXAMPLE/transcripts`.
    pub examples: PathBuf,
    /// Must hold no log yet.
    pub evidence: PathBuf,
}

/// One run of one example.
pub struct Rig<'a> {
    pub setup: &'a Setup,
    pub origin: String,
    transcripts: PathBuf,
    home: TempDir,
}

impl<'a> Rig<'a> {
    pub fn new(setup: &'a Setup, example: &str, pages: &'static [Page]) -> Result<Self> {
        if setup.evidence.join("evidence.jsonl").exists() {
            return Err(format!("{} already holds a log; name a new folder", setup.evidence.display()).into());
        }
        let transcripts = setup.examples.join(example).join("transcripts");
        let origin = match setup.browser {
            Browser::Replay => fs::read_to_string(transcripts.join(ORIGIN_FILE))?.trim().to_owned(),
            _ => site::serve(pages)?,
        };
        if setup.record {
            fs::create_dir_all(&transcripts)?;
            fs::write(transcripts.join(ORIGIN_FILE), format!("{origin}\n"))?;
        }
        Ok(Self { setup, origin, transcripts, home: TempDir::new()? })
    }

    /// The binary, with none of the user's own settings but where Chromium is and whether it shows.
    pub fn command(&self) -> Command {
        const SETTINGS: [&str; 5] = ["GORMES_BROWSER", "BROWSER", "CAMOFOX", "FIRECRAWL", "CHROME_REMOTE"];
        let mut command = Command::new(&self.setup.binary);
        for name in env::vars_os().flat_map(|(name, _)| name.into_string()) {
            let is_kept = name.ends_with("_CHROME_PATH") || name.ends_with("_HEADED");
            if SETTINGS.iter().any(|prefix| name.starts_with(prefix)) && !is_kept {
                command.env_remove(name);
            }
        }
        command.env("GORMES_BROWSER_HOME", self.home.path());
        command
    }

    /// A fresh process for one stage. The stage names its task in the evidence, and its transcript.
    pub fn stage(&self, stage: &str, browser: &Browser, flags: &[(&str, &Path)]) -> Result<Session> {
        let mut command = self.command();
        command.args(["run", "--allow-origin", &self.origin, "--evidence"]).arg(&self.setup.evidence);
        let transcript = self.transcripts.join(format!("{stage}.jsonl"));
        match browser {
            Browser::Launch => command.arg("--launch"),
            Browser::Endpoint(url) => command.args(["--cdp-url", url]),
            Browser::Replay => command.arg("--replay").arg(&transcript),
        };
        if self.setup.record {
            command.arg("--record").arg(&transcript);
        }
        for (flag, path) in flags {
            command.arg(flag).arg(path);
        }
        Session::start(&mut command, stage)
    }

    pub fn url(&self, page: &str) -> String {
        format!("{}/{page}", self.origin)
    }

    /// Records the verdict in the evidence, and writes the report.
    pub fn conclude(&self, checklist: &Checklist) -> Result<()> {
        let mut session =
            Session::start(self.command().args(["run", "--evidence"]).arg(&self.setup.evidence), "verdict")?;
        session.must(
            json!({"kind": "finish_test", "status": checklist.verdict().status(), "reason": checklist.reason()}),
        )?;
        session.end()?;
        let report = self.command().arg("report").arg(&self.setup.evidence).output()?;
        if report.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&report.stderr).into()) }
    }
}

/// A path under `examples/`.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(relative)
}

pub fn sha256(file: &Path) -> Result<String> {
    Ok(hex::encode(Sha256::digest(fs::read(file)?)))
}

/// The value of the expression that a `console` result or log outcome answers.
pub fn evaluated(outcome: &Value) -> Value {
    let reply: Value = serde_json::from_str(outcome["data"]["result"].as_str().unwrap_or_default()).unwrap_or_default();
    reply["result"]["value"].clone()
}
