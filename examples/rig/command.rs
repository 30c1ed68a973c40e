//! The examples' command line.

use std::{
    env,
    path::PathBuf,
    process::{Command, ExitCode, Stdio},
};

use clap::Parser;
use serde_json::Value;

use super::{
    Browser, Result, Setup,
    checklist::{Checklist, Verdict},
};

/// Runs the example and prints its checklist. Exits 0 on PASS, 1 on PARTIAL or FAIL, and 2 if it could not run.
#[derive(Parser)]
struct Flags {
    /// Start a Chromium (the default)
    #[arg(long, group = "browser")]
    launch: bool,

    /// Use a running browser on this machine, http:// or ws://
    #[arg(long, value_name = "URL", group = "browser")]
    cdp_url: Option<String>,

    /// Answer from the example's transcripts, with no browser
    #[arg(long, group = "browser", conflicts_with = "record")]
    replay: bool,

    /// Record the example's transcripts again
    #[arg(long)]
    record: bool,

    /// Where the evidence and its report go [default: a new temporary folder, which is kept]
    #[arg(long, value_name = "DIR")]
    evidence: Option<PathBuf>,

    /// The gormes-browser to drive [default: build this checkout's]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

pub fn main(example: impl FnOnce(&Setup) -> Result<Checklist>) -> ExitCode {
    let ran = setup(Flags::parse()).and_then(|setup| Ok((example(&setup)?, setup.evidence)));
    match ran {
        Ok((checklist, evidence)) => {
            println!("{checklist}\nReport: {}", evidence.join("report.html").display());
            ExitCode::from(u8::from(checklist.verdict() != Verdict::Pass))
        }
        Err(why) => {
            eprintln!("{why}");
            ExitCode::from(2)
        }
    }
}

fn setup(flags: Flags) -> Result<Setup> {
    let browser = if flags.replay { Browser::Replay } else { flags.cdp_url.map_or(Browser::Launch, Browser::Endpoint) };
    let binary = flags.binary.map_or_else(build, Ok)?;
    let evidence = match flags.evidence {
        Some(folder) => folder,
        None => tempfile::Builder::new().prefix("gormes-evidence-").tempdir()?.keep(),
    };
    Ok(Setup { binary, browser, record: flags.record, examples: super::path(""), evidence })
}

/// `cargo run --example` builds no binaries.
fn build() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--bin", "gormes-browser", "--message-format=json-render-diagnostics"]);
    cargo.args((!cfg!(debug_assertions)).then_some("--release")).current_dir(env!("CARGO_MANIFEST_DIR"));
    // Cargo set these for the example; build scripts that watch them would all run again.
    for name in env::vars_os().flat_map(|(name, _)| name.into_string()) {
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(name);
        }
    }
    let messages = String::from_utf8(cargo.stderr(Stdio::inherit()).output()?.stdout)?;
    let mut messages = messages.lines().flat_map(serde_json::from_str::<Value>);
    messages.find_map(|message| Some(message["executable"].as_str()?.into())).ok_or_else(|| "the build failed".into())
}
