//! `install` and `uninstall`, as far as they need no Python.
#![cfg(unix)]

mod support;

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::PathBuf,
};

use support::*;
use tempfile::TempDir;

const THEIRS: &str = "#!/bin/sh\necho theirs\n";

/// A user whose `PATH` is one empty folder.
struct User(TempDir);

impl User {
    fn new() -> Self {
        let user = Self(TempDir::new().unwrap());
        fs::create_dir(user.path("bin")).unwrap();
        user
    }

    fn with_their_own_harness() -> Self {
        let user = Self::new();
        fs::write(user.harness(), THEIRS).unwrap();
        fs::set_permissions(user.harness(), fs::Permissions::from_mode(0o755)).unwrap();
        user
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn harness(&self) -> PathBuf {
        self.path("bin/go-browser-harness")
    }

    fn run(&self, words: &[&str]) -> Ended {
        let mut command = command(&self.path("home"));
        output(command.args(words).env("HOME", self.0.path()).env("PATH", self.path("bin")).current_dir(self.0.path()))
    }
}

#[test]
fn install_gormes_answers_as_the_harness_on_path() {
    let user = User::new();
    symlink(binary(), user.path("bin/gormes-browser")).unwrap();
    for _ in 0..2 {
        let installed = user.run(&["install", "gormes"]);
        assert!(installed.code() == 0 && !installed.stdout.contains("PATH"), "{installed:?}");
    }
    let mut bridge = std::process::Command::new("go-browser-harness");
    bridge.env_clear().env("PATH", user.path("bin")).env("HOME", user.0.path()).env("BU_NAME", "gormes_default");
    let reply = one_shot(&mut bridge, json!({"kind": "click"}));
    assert_eq!(reply.message(), "click requires ref");

    assert_eq!(user.run(&["uninstall", "gormes"]).code(), 0);
    assert!(!user.harness().is_symlink() && user.path("bin/gormes-browser").exists());
    assert!(user.run(&["uninstall", "gormes"]).stdout.contains("nothing changed"));
}

#[test]
fn a_copy_that_is_already_the_harness_is_not_linked_to_itself() {
    let user = User::new();
    fs::copy(binary(), user.harness()).unwrap();
    let mut copy = std::process::Command::new(user.harness());
    copy.env_clear().env("PATH", user.path("bin")).args(["install", "gormes", "--force"]);
    // Another test's child may hold the new file open for a moment.
    let installed = wait_for("the copy to start", || copy.output().ok());
    assert!(installed.status.success() && user.harness().is_file() && !user.harness().is_symlink(), "{installed:?}");
}

#[test]
fn install_gormes_says_when_its_folder_is_not_on_path() {
    let user = User::new();
    assert!(user.run(&["install", "gormes"]).stdout.contains(".local/bin at the front of Gormes' PATH"));
    assert!(user.path(".local/bin/go-browser-harness").exists());
    assert_eq!(user.run(&["install", "gormes", "--dir", "bin"]).code(), 0);
    assert!(user.harness().exists());
}

#[test]
fn another_harness_is_neither_replaced_nor_removed_unasked() {
    let user = User::with_their_own_harness();
    let refused = user.run(&["install", "gormes"]);
    assert!(refused.code() == 1 && refused.stderr.contains("--force"), "{refused:?}");
    assert_eq!(user.run(&["uninstall", "gormes"]).code(), 1);
    assert_eq!(fs::read_to_string(user.harness()).unwrap(), THEIRS);
}

#[test]
fn a_foreign_link_that_leads_nowhere_is_not_replaced() {
    let user = User::new();
    symlink("unmounted/harness", user.harness()).unwrap();
    assert_eq!(user.run(&["install", "gormes", "--dir", "bin"]).code(), 1);
    assert_eq!(fs::read_link(user.harness()).unwrap(), PathBuf::from("unmounted/harness"));
}

#[test]
fn a_harness_moved_aside_by_force_comes_back() {
    let user = User::with_their_own_harness();
    for _ in 0..2 {
        assert_eq!(user.run(&["install", "gormes", "--force"]).code(), 0);
        assert!(user.harness().is_symlink());
    }
    assert_eq!(user.run(&["uninstall", "gormes"]).code(), 0);
    assert_eq!(fs::read_to_string(user.harness()).unwrap(), THEIRS);
}

#[test]
fn force_never_overwrites_a_harness_that_it_moved_aside_before() {
    let user = User::with_their_own_harness();
    let kept = user.path("bin/go-browser-harness.before-gormes-browser");
    fs::write(&kept, "older").unwrap();
    assert_eq!(user.run(&["install", "gormes", "--force"]).code(), 1);
    assert_eq!([kept, user.harness()].map(|file| fs::read_to_string(file).unwrap()), ["older", THEIRS]);
}

#[test]
fn install_prints_mcp_configuration_that_names_this_program() {
    let user = User::new();
    let printed = user.run(&["install"]).stdout;
    assert_eq!(printed, user.run(&["install", "mcp"]).stdout);
    let blocks: Vec<Value> = printed.lines().flat_map(serde_json::from_str).collect();
    let expected = json!({"command": fs::canonicalize(binary()).unwrap(), "args": ["mcp", "--launch"]});
    assert_eq!([&blocks[0]["mcpServers"]["gormes-browser"], &blocks[1]["servers"]["gormes-browser"]], [&expected; 2]);
}

#[test]
fn install_hermes_without_hermes_says_so_and_writes_nothing() {
    let user = User::new();
    let refused = user.run(&["install", "hermes"]);
    assert!(refused.code() == 1 && refused.stderr.contains("no `hermes` on PATH"), "{refused:?}");
    assert!(!user.path(".hermes").exists());
}
