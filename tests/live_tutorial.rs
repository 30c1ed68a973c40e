//! The tutorial's commands print what it says. To rewrite its output: `UPDATE=1`.
#![cfg(unix)]

mod support;

use std::{env, fs};

use support::*;

const ORIGIN: &str = "http://127.0.0.1:8000";

#[test]
#[ignore = "live"]
fn the_tutorial_runs_as_written() {
    let (site, home, page) = (Site::start(), tempfile::tempdir().unwrap(), repository("docs/tutorial.md"));
    let address = site.file("notes.html", &fs::read_to_string(repository("examples/tutorial/index.html")).unwrap());
    let run = |line: &str| {
        let line = line.replace(&format!("{ORIGIN}/"), &address);
        let ended = output(command(home.path()).env("GORMES_BROWSER_LAUNCH", "1").args(line.split(' ')));
        let printed = format!("{}{}", ended.stdout, ended.stderr).replace(&address, &format!("{ORIGIN}/"));
        printed.replace(&site.origin, ORIGIN).replace(home.path().to_str().unwrap(), "…")
    };
    let (written, mut found, mut is_console) = (fs::read_to_string(&page).unwrap(), String::new(), false);
    for line in written.split_inclusive('\n') {
        if line.starts_with("```") {
            is_console = line.trim() == "```console";
        } else if is_console && !line.starts_with("$ ") {
            continue;
        }
        found += line;
        found.extend(line.trim().strip_prefix("$ gormes-browser ").map(run));
    }
    if env::var_os("UPDATE").is_some() {
        return fs::write(page, found).unwrap();
    }
    assert!(found == written, "the tutorial now runs so:\n{found}");
}
