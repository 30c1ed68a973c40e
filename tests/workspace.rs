//! The workspace's files: `workspace init`, and what agents may list, read and save.

mod support;
mod workbench;

use support::*;
use workbench::{Workbench, call, source};

const WRITE: &[&str] = &["--workspace-access", "write"];

fn read(path: &str) -> Value {
    json!({"kind": "workspace", "workspace_action": "read", "path": path})
}

fn save(path: &str, content: &str) -> Value {
    json!({"kind": "workspace", "workspace_action": "save", "path": path, "content": content})
}

fn list() -> Value {
    json!({"kind": "workspace", "workspace_action": "list"})
}

#[test]
fn init_makes_a_working_workspace_and_never_replaces_the_owners_files() {
    let bench = Workbench::new();
    bench.write("workspace/README.md", "mine");
    assert_eq!(bench.cli(&["workspace", "init", "workspace"]).code(), 0);
    let listed = bench.cli(&["workspace", "list", "--workspace", "workspace"]);
    assert!(listed.code() == 0 && listed.stdout.starts_with("fill_form(fields, submit)  Fills"), "{listed:?}");

    bench.write("workspace/helpers/fill_form.js", "mine");
    bench.write("workspace/gormes-browser.d.ts", "old");
    assert_eq!(bench.cli(&["workspace", "init", "--workspace", "workspace"]).code(), 0);
    assert_eq!(bench.read("workspace/README.md") + &bench.read("workspace/helpers/fill_form.js"), "minemine");
    assert!(bench.read("workspace/gormes-browser.d.ts").contains("click_at_xy"));
}

#[test]
fn a_missing_workspace_says_how_to_make_one() {
    let ended = Workbench::new().cli(&["workspace", "list", "--workspace", "absent"]);
    assert!(ended.code() == 1 && ended.stderr.contains("workspace init absent"), "{ended:?}");
}

#[test]
fn what_is_saved_can_be_listed_read_and_run() {
    let bench = Workbench::new();
    let mut run = bench.run(WRITE);
    let saved = run.ok(save("domain-skills/shop.example/buy.js", &source("return 'bought';")));
    run.ok(save("domain-skills/shop.example/notes.md", "Tea is on page 2."));
    assert_eq!(
        *run.ok(list()).data(),
        json!({
            "helpers": [{
                "name": "shop.example/buy", "path": "domain-skills/shop.example/buy.js",
                "sha256": saved.data()["sha256"], "description": "A test", "parameters": {},
            }],
            "notes": ["domain-skills/shop.example/notes.md"],
            "types": "gormes-browser.d.ts",
        })
    );
    assert_eq!(run.ok(read("domain-skills/shop.example/notes.md")).data()["content"], "Tea is on page 2.");
    assert_eq!(run.ok(call("shop.example/buy")).data()["value"], "bought");
    run.refused(call("buy"), "invalid_request");
}

#[test]
fn saving_is_off_by_default_and_reading_can_be_turned_off() {
    let bench = Workbench::new();
    bench.helper("a", "return 1;");
    let mut run = bench.run(&[]);
    run.ok(read("helpers/a.js"));
    run.refused(save("helpers/b.md", "b"), "policy_denied");
    assert!(!bench.path("workspace/helpers/b.md").exists());

    let mut run = bench.run(&["--workspace-access", "run"]);
    run.refused(list(), "policy_denied");
    run.refused(read("helpers/a.js"), "policy_denied");
    run.ok(call("a"));
}

#[test]
fn a_broken_or_oversized_save_leaves_the_old_file() {
    let bench = Workbench::new();
    bench.helper("a", "return 1;");
    let mut run = bench.run(WRITE);
    assert!(
        run.refused(save("helpers/a.js", "\nlet = ;"), "helper_failed")
            .message()
            .starts_with("not saved: helpers/a.js:2")
    );
    run.refused(save("helpers/a.js", &source(&" ".repeat(256 << 10))), "too_large");
    assert_eq!(run.ok(call("a")).data()["value"], 1);
}

#[test]
fn a_full_workspace_takes_edits_but_no_new_file() {
    let bench = Workbench::new();
    (0..500).for_each(|number| bench.write(&format!("workspace/helpers/{number}.md"), "note"));
    let mut run = bench.run(WRITE);
    run.refused(save("helpers/new.md", "note"), "too_large");
    run.ok(save("helpers/7.md", "edited"));
}

#[test]
fn no_path_or_name_leaves_the_workspace() {
    let bench = Workbench::new();
    bench.helper("a", "");
    bench.write("outside.js", source("return 'outside';"));
    let mut run = bench.run(WRITE);
    let absolute = bench.path("outside.js");
    for path in [
        "../outside.js",
        "helpers/../../outside.js",
        "helpers/..\\..\\outside.js",
        "domain-skills/../outside.js",
        absolute.to_str().unwrap(),
        "helpers/.hidden.js",
        "helpers/run.sh",
        "helpers/NUL.js",
        ".git/config",
    ] {
        run.refused(read(path), "policy_denied");
        run.refused(save(path, &source("")), "policy_denied");
    }
    for name in ["../../outside", "../outside", absolute.with_extension("").to_str().unwrap()] {
        run.refused(call(name), "invalid_request");
    }
    assert!(bench.read("outside.js").contains("'outside'"));
}

#[cfg(unix)]
#[test]
fn links_are_not_followed() {
    use std::os::unix::fs::symlink;
    let bench = Workbench::new();
    bench.write("outside/a.js", source("return 'outside';"));
    bench.write("workspace/helpers/keep.md", "");
    bench.write("workspace/domain-skills/keep", "");
    symlink(bench.path("outside/a.js"), bench.path("workspace/helpers/a.js")).unwrap();
    symlink(bench.path("outside/new.js"), bench.path("workspace/helpers/new.js")).unwrap();
    symlink(bench.path("outside"), bench.path("workspace/domain-skills/shop.example")).unwrap();
    let mut run = bench.run(WRITE);
    for path in
        ["helpers/a.js", "helpers/new.js", "domain-skills/shop.example/a.js", "domain-skills/shop.example/new.js"]
    {
        run.refused(read(path), "policy_denied");
        run.refused(save(path, &source("")), "policy_denied");
    }
    run.refused(call("a"), "policy_denied");
    run.refused(call("shop.example/a"), "policy_denied");
    assert!(!run.ok(list()).to_string().contains("A test"));
    assert!(bench.read("outside/a.js").contains("'outside'") && !bench.path("outside/new.js").exists());
}
