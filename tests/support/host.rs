//! A home that outlasts its executors, and the commands that its host gives.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use tempfile::TempDir;

use super::{Ended, Run, command, output, output_with_input};

pub const PASSWORD: &str = "quiet-otter-41";

/// The header by which `user` signs in with [`PASSWORD`].
pub fn basic(user: &str) -> String {
    format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{PASSWORD}")))
}

pub struct Host {
    pub home: TempDir,
    pub variables: Vec<(String, String)>,
}

impl Host {
    pub fn new(variables: &[(&str, &str)]) -> Self {
        let variables = variables.iter().map(|(name, value)| ((*name).into(), (*value).into())).collect();
        Self { home: TempDir::new().unwrap(), variables }
    }

    pub fn command(&self) -> Command {
        let mut command = command(self.home.path());
        command.envs(self.variables.iter().cloned()).current_dir(self.home.path());
        command
    }

    pub fn run(&self, flags: &[&str]) -> Run {
        Run::spawn(self.command().arg("run").args(flags))
    }

    pub fn attempt(&self, words: &[&str]) -> Ended {
        output(self.command().args(words))
    }

    #[track_caller]
    pub fn says(&self, words: &[&str]) -> String {
        let ended = self.attempt(words);
        assert_eq!(ended.code(), 0, "{ended:?}");
        ended.stdout
    }

    /// `words` follow `secrets set`.
    #[track_caller]
    pub fn store(&self, words: &[&str], value: &str) {
        let ended = output_with_input(self.command().args(["secrets", "set"]).args(words), value.as_bytes());
        assert_eq!(ended.code(), 0, "{ended:?}");
    }
}

/// Those under `path` that hold the text.
pub fn files_holding(path: &Path, text: &str) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_holding(&entry.unwrap().path(), text)).collect(),
        Err(_) => {
            let holds =
                path.is_file() && fs::read(path).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(text));
            holds.then(|| path.into()).into_iter().collect()
        }
    }
}
