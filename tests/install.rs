//! `install` and `uninstall`, as far as they need no Python.
#![cfg(unix)]

mod provider;
mod support;

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::PathBuf,
};

use provider::{block_on, zipped};
use support::*;
use tempfile::TempDir;
use wiremock::{Mock, MockServer, ResponseTemplate, matchers::path};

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

#[test]
fn install_gormes_takes_the_route_that_the_installed_release_has() {
    let user = User::new();
    let (gormes, skill) = (user.path("bin/gormes"), user.path(".gormes/skills/active/gormes-browser/SKILL.md"));
    let install_for = |packages: &str| {
        fs::write(&gormes, format!("gormes-agent/internal/tools\0{packages}")).unwrap();
        fs::set_permissions(&gormes, fs::Permissions::from_mode(0o755)).unwrap();
        user.run(&["install", "gormes"]).stdout
    };
    assert!(install_for("").starts_with("Route: go-browser-harness") && !skill.exists());
    let report = install_for("github.com/chromedp/chromedp");
    assert!(report.starts_with("Route: the terminal tool") && !report.contains("--http"), "{report}");
    assert!(fs::read_to_string(&skill).unwrap().starts_with(&fs::read_to_string(repository("SKILL.md")).unwrap()));
    assert!(install_for("github.com/chromedp/chromedp gormes-agent/internal/tools/mcp/runtime").contains("--http"));
    assert!(user.run(&["uninstall", "gormes"]).code() == 0 && !skill.exists());

    fs::create_dir_all(skill.parent().unwrap()).unwrap();
    fs::write(&skill, "mine").unwrap();
    assert_eq!(["install", "uninstall"].map(|verb| user.run(&[verb, "gormes"]).code()), [1, 0]);
    assert_eq!(fs::read_to_string(&skill).unwrap(), "mine");
}

/// The address of an index of Chrome for Testing that offers this archive.
fn offering(server: &MockServer, version: &str, archive: Vec<u8>) -> String {
    let url = format!("{}/chrome.zip", server.uri());
    let index = json!({"channels": {"Stable": {"version": version, "downloads": {"chrome": [{"platform": "linux64", "url": url}]}}}});
    block_on(async {
        server.reset().await;
        Mock::given(path("/index")).respond_with(ResponseTemplate::new(200).set_body_json(index)).mount(server).await;
        Mock::given(path("/chrome.zip"))
            .respond_with(ResponseTemplate::new(200).set_body_bytes(archive))
            .mount(server)
            .await;
    });
    format!("{}/index", server.uri())
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn install_browser_keeps_only_a_whole_browser_that_starts_and_launch_then_uses_it() {
    let (user, server) = (User::new(), block_on(MockServer::builder().start()));
    let install = |version, archive| user.run(&["install", "browser", "--index", &offering(&server, version, archive)]);
    let chrome = |script: &str| zipped(&[("chrome-linux64/chrome", &format!("#!/bin/sh\n{script}\n"))]);
    for (version, archive, why) in [
        ("../1", chrome(""), "no stable version"),
        ("1.0", chrome("")[..60].to_vec(), "cannot unpack"),
        ("1.0", zipped(&[("../../escaped", "")]), "nothing was installed"),
        ("1.0", chrome("echo no libnss3.so >&2; exit 127"), "libnss3.so"),
    ] {
        let refused = install(version, archive);
        assert!(refused.code() == 1 && refused.stderr.contains(why), "{refused:?}");
        assert_eq!(fs::read_dir(user.path("home/browsers/v1")).map_or(0, Iterator::count), 0);
    }
    assert!(!user.path("home/browsers/escaped").exists());

    let marks = format!("[ \"$1\" = --version ] || echo \"$0\" >{:?}", user.path("started"));
    assert_eq!(["99.0.1.2", "156.0.1.2"].map(|version| install(version, chrome(&marks)).code()), [0, 0]);
    assert!(install("156.0.1.2", Vec::new()).stdout.contains("already"));
    fs::write(user.path("job"), versioned(json!({"kind": "navigate", "url": "about:blank"})).to_string()).unwrap();
    user.run(&["run", "job", "--launch"]);
    assert!(fs::read_to_string(user.path("started")).unwrap().contains("/156.0.1.2/"));
    assert!(user.run(&["uninstall", "browser"]).code() == 0 && !user.path("home/browsers/v1").exists());
}
