//! For the tests of daemons, connections and faults.
#![allow(dead_code, unused_imports, reason = "each test binary uses its own part")]

mod proxy;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

pub use proxy::{Fault, Gate, Proxy};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::support::*;

/// A home for one-shot calls. Its daemons end with it.
pub struct Calls {
    pub home: PathBuf,
    pub scratch: TempDir,
    endpoint: String,
}

impl Calls {
    /// An empty `endpoint` is none.
    pub fn to(endpoint: &str) -> Self {
        Self::in_folder(endpoint, "home")
    }

    pub fn in_folder(endpoint: &str, folder: &str) -> Self {
        let scratch = TempDir::new().unwrap();
        Self { home: scratch.path().join(folder), scratch, endpoint: endpoint.into() }
    }

    pub fn command(&self) -> Command {
        let mut command = command(&self.home);
        command.env("CHROME_REMOTE_DEBUGGING_URL", &self.endpoint).current_dir(self.scratch.path());
        command
    }

    /// The same settings for another program, such as a shell that then runs ours.
    pub fn through(&self, program: impl AsRef<Path>) -> Command {
        let mut other = Command::new(program.as_ref());
        for (name, value) in self.command().get_envs() {
            match value {
                Some(value) => other.env(name, value),
                None => other.env_remove(name),
            };
        }
        other
    }

    #[track_caller]
    pub fn attempt(&self, request: Value) -> Reply {
        one_shot(&mut self.command(), request)
    }

    #[track_caller]
    pub fn ok(&self, request: Value) -> Reply {
        self.attempt(request).ok()
    }

    /// Starts a call and leaves it running.
    pub fn begin(&self, request: Value) -> Run {
        Run::spawn(self.command().arg("--action-json").arg(versioned(request).to_string()))
    }

    #[track_caller]
    pub fn run(&self, words: &[&str]) -> Ended {
        output(self.command().args(words))
    }

    /// The stdout of a command that must succeed.
    #[track_caller]
    pub fn says(&self, words: &[&str]) -> String {
        let ended = self.run(words);
        assert_eq!(ended.code(), 0, "{words:?}: {ended:?}");
        ended.stdout
    }

    pub fn info_file(&self, name: &str) -> PathBuf {
        self.home.join(format!("run/daemon-{name}.json"))
    }

    pub fn info(&self, name: &str) -> Option<Value> {
        serde_json::from_slice(&fs::read(self.info_file(name)).ok()?).ok()
    }

    /// The process id of the default name's daemon.
    #[track_caller]
    pub fn daemon(&self) -> u32 {
        self.info("default").expect("a daemon has started")["pid"].as_u64().unwrap() as u32
    }
}

impl Drop for Calls {
    fn drop(&mut self) {
        let _ = self.command().arg("stop").output();
    }
}

pub fn signal(pid: u32, signal: Signal) {
    kill_process(Pid::from_raw(pid as i32).unwrap(), signal).unwrap();
}

/// One column of `ps`; empty if there is no such process.
pub fn process_field(pid: u32, field: &str) -> String {
    let listed = Command::new("ps").args(["-ww", "-o", &format!("{field}="), "-p", &pid.to_string()]).output().unwrap();
    String::from_utf8_lossy(&listed.stdout).trim().to_owned()
}

/// A zombie, which a container's first process may never collect, has ended too.
#[track_caller]
pub fn wait_for_exit(pid: u32) {
    wait_until("the process to end", || process_field(pid, "stat").chars().next().is_none_or(|state| state == 'Z'));
}

/// Every live process whose arguments hold `text`, with those arguments.
pub fn processes_naming(text: &str) -> Vec<(u32, String)> {
    let listed = Command::new("ps").args(["-Aww", "-o", "pid=,args="]).output().unwrap();
    let row = |line: &str| line.trim().split_once(' ').map(|(pid, args)| (pid.parse().unwrap(), args.to_owned()));
    String::from_utf8_lossy(&listed.stdout).lines().filter(|line| line.contains(text)).filter_map(row).collect()
}

/// A shell in a mount namespace of its own, which runs `setup` and then our binary with the arguments that are added.
pub fn with_private_mounts(calls: &Calls, setup: &str) -> Command {
    let mut unshare = calls.through("unshare");
    unshare.args((!rustix::process::geteuid().is_root()).then_some("--map-root-user"));
    unshare.args(["--mount", "sh", "-c", &format!(r#"{setup} && exec "$0" "$@""#), binary()]);
    unshare.current_dir(calls.scratch.path());
    unshare
}
