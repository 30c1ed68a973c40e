//! The real clients, which `.ci/install/clients.sh` installs.
#![allow(dead_code, reason = "each test binary uses its own part")]

pub mod model;
pub mod stock;

use std::{env, fs, path::PathBuf, process::Command};

use tempfile::TempDir;

use crate::support::*;

/// A program in one of the clients' environments.
pub fn installed(client: &str, program: &str) -> PathBuf {
    let path = repository(&format!(".cache/clients/{client}/bin/{program}"));
    assert!(path.exists(), "run .ci/install/clients.sh first");
    path
}

/// `PATH`, with this folder first.
pub fn path_with(folder: PathBuf) -> std::ffi::OsString {
    env::join_paths([folder].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap()))).unwrap()
}

/// The ref on the line of a listing that names this element.
#[track_caller]
pub fn reference(listing: &str, role: &str, name: &str) -> String {
    let line = listing.lines().rfind(|line| line.contains(&format!("{role} \"{name}\"")) && line.contains("@e"));
    let line = line.unwrap_or_else(|| panic!("no {role} {name:?} in {listing}"));
    regex_lite::Regex::new(r"@e\d+").unwrap().find(line).unwrap().as_str().to_owned()
}

pub const SEPTEMBER: &str = "hermes-september";
/// The environments of Hermes 0.19.0 and of its release of September 2026.
pub const RELEASES: [&str; 2] = ["hermes", SEPTEMBER];

/// A Hermes user with a home of their own.
pub struct Hermes(TempDir, &'static str);

impl Hermes {
    pub fn new(release: &'static str, config: &str) -> Self {
        let hermes = Self(TempDir::new().unwrap(), release);
        println!("on {release}");
        fs::create_dir(hermes.path("")).unwrap();
        fs::write(hermes.path("config.yaml"), config).unwrap();
        hermes
    }

    pub fn with_plugin(release: &'static str, config: &str) -> Self {
        let hermes = Self::new(release, config);
        let ended = hermes.ours("install");
        assert_eq!(ended.code(), 0, "{ended:?}");
        hermes
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join("hermes").join(path)
    }

    pub fn command(&self, program: impl Into<PathBuf>) -> Command {
        let mut command = Command::new(program.into());
        command.env_clear().env("HOME", self.0.path()).env("HERMES_HOME", self.path("")).current_dir(self.0.path());
        command.env("PATH", path_with(installed(self.1, ""))).env("CHROME_PATH", Chromium::binary());
        command
    }

    /// `install hermes` or `uninstall hermes`.
    pub fn ours(&self, verb: &str) -> Ended {
        output(self.command(binary()).args([verb, "hermes"]))
    }

    /// Hermes' tool registry, with no model in front of it.
    pub fn tools(&self, variables: &[(&str, &str)]) -> Tools {
        let mut command = self.command(installed(self.1, "python"));
        Tools(Run::spawn(command.arg(repository("tests/clients/hermes_tools.py")).envs(variables.iter().copied())))
    }
}

/// A process that answers each line `{tool, args}` with one line.
pub struct Tools(pub Run);

impl Tools {
    #[track_caller]
    pub fn call(&mut self, tool: &str, args: Value) -> Value {
        self.0.send_bytes(format!("{}\n", json!({"tool": tool, "args": args})).as_bytes());
        serde_json::from_str(&self.0.receive_line()).unwrap()
    }
}
