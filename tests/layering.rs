//! Dependencies between the modules of `src/` point one way. The rules are checked on the sources' text.

use std::{fs, path::Path};

use regex_lite::Regex;

/// A module may use only those before it.
const LAYERS: [&str; 23] = [
    "text",
    "json",
    "call",
    "storage",
    "child",
    "contract",
    "secrets",
    "vault",
    "desk",
    "policy",
    "net",
    "pdf",
    "session",
    "protocol",
    "actions",
    "config",
    "evidence",
    "workspace",
    "source",
    "executor",
    "assemble",
    "api",
    "cli",
];

const ADAPTERS: [&str; 3] = ["cdp", "bidi", "camofox"];

/// Modules that are tested by table, so they do no I/O.
const PURE: [&str; 2] = ["contract::", "session::model::"];
const IO: [&str; 6] = ["tokio", "std::fs::", "std::net::", "std::process::", "crate::net::", "crate::storage::"];

/// Settings reach the other modules as a `Config`. There is no exception: `PATH` and the user's data folder, which
/// `which` and `dirs` look up, are not our settings.
const ONLY_IN_CLI: [&str; 3] = ["clap", "std::env::var", "std::env::args"];

/// Every path that `source` names, with `use` trees spelled out, `super` and `self` resolved, and `::` at the end.
fn paths(module: &[&str], source: &str) -> Vec<String> {
    let not_code = Regex::new(r##"(?s)//[^\n]*|'(\\.|[^\\'])'|\br#".*?"#|\br"[^"]*"|"(\\.|[^\\"])*""##).unwrap();
    let code = not_code.replace_all(source, " ");
    let tokens: Vec<_> = Regex::new(r"\w+|::|\S").unwrap().find_iter(&code).map(|token| token.as_str()).collect();
    // For each open brace, the path that it continues and the inline module that it opens.
    let mut braces: Vec<(Vec<&str>, Option<&str>)> = Vec::new();
    let (mut found, mut path) = (Vec::new(), Vec::<&str>::new());
    for (index, &token) in tokens.iter().enumerate() {
        let before = |count| index.checked_sub(count).map_or("", |at| tokens[at]);
        let is_word = token.starts_with(|c: char| c.is_alphabetic() || c == '_');
        match token {
            "::" => continue,
            _ if is_word && before(1) == "::" => path.push(token),
            "{" if before(1) == "::" => braces.push((std::mem::take(&mut path), None)),
            _ => {
                if path.len() > 1 {
                    let inline = braces.iter().filter_map(|brace| brace.1);
                    found.push(absolute(module.iter().copied().chain(inline).collect(), &path));
                }
                path.clear();
                match token {
                    "{" => braces.push((Vec::new(), (before(2) == "mod").then(|| before(1)))),
                    "}" => drop(braces.pop()),
                    _ if is_word => path.extend(braces.last().iter().flat_map(|brace| &brace.0).chain([&token])),
                    _ => {}
                }
            }
        }
    }
    found
}

fn absolute(mut module: Vec<&str>, path: &[&str]) -> String {
    let ups = path.iter().take_while(|part| **part == "super").count();
    module.truncate(module.len().saturating_sub(ups));
    let parts = match path {
        ["self" | "super", ..] => [&["crate"], &module[..], &path[ups.max(1)..]].concat(),
        ["env", ..] => [&["std"], path].concat(),
        _ => path.to_vec(),
    };
    parts.join("::") + "::"
}

fn broken_rule(module: &[&str], path: &str) -> Option<&'static str> {
    let layer = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let starts_with_any = |text: &str, starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
    let used: Vec<_> = path.strip_prefix("crate::").unwrap_or_default().split("::").collect();
    match (module, &used[..]) {
        ([own, ..], _) if layer(own).is_none() => Some("add this module to LAYERS"),
        // What is no layer is a re-export of `lib.rs`, which stands above them all.
        ([own, ..], [other, _, ..]) if layer(other).is_none() || layer(other) > layer(own) => Some("it points upwards"),
        (["actions", ..], ["protocol", ..]) => Some("a kind reaches a browser through the engine"),
        (["protocol", own, ..], ["protocol", other, ..]) if own != other && ADAPTERS.contains(other) => {
            Some("an adapter stands alone")
        }
        _ if module[0] != "cli" && starts_with_any(path, &ONLY_IN_CLI) => Some("only cli reads flags and variables"),
        _ if starts_with_any(&(module.join("::") + "::"), &PURE) && starts_with_any(path, &IO) => Some("it does I/O"),
        _ => None,
    }
}

/// `file` is relative to `src/`.
fn violations(file: &str, source: &str) -> Vec<String> {
    let module: Vec<_> = file.trim_end_matches(".rs").split('/').filter(|part| *part != "mod").collect();
    let describe = |path: String| {
        Some(format!("src/{file} uses {}: {}", path.trim_end_matches(':'), broken_rule(&module, &path)?))
    };
    paths(&module, source).into_iter().filter_map(describe).collect()
}

fn check_folder(folder: &Path, prefix: &str, found: &mut Vec<String>) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let file = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            check_folder(&entry.path(), &format!("{file}/"), found);
        } else if file.ends_with(".rs") && !["lib.rs", "main.rs"].contains(&file.as_str()) {
            found.extend(violations(&file, &fs::read_to_string(entry.path()).unwrap()));
        }
    }
}

#[test]
fn every_module_keeps_to_its_layer() {
    let mut found = Vec::new();
    check_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut found);
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_violation_is_found_however_it_is_written() {
    for (file, source, count) in [
        ("policy/mod.rs", "use crate::{contract::{Code, Failure}, storage};", 0),
        ("policy/mod.rs", "use crate::{contract::{Code, Failure}, cli, source::{self, local}};", 3),
        ("policy/mod.rs", "fn f() { let _ = '\"'; crate::cli::main(); }", 1),
        ("policy/mod.rs", "// crate::cli\nconst A: &str = \"crate::cli\"; pub(crate) fn f() {}", 0),
        ("policy/mod.rs", "use super::executor::Parts;", 1),
        ("policy/mod.rs", "use crate::Builder;", 1),
        ("policy/mod.rs", "mod tests { use super::executor; }", 0),
        ("actions/click.rs", "use crate::protocol::cdp::Cdp;", 1),
        ("protocol/bidi/mod.rs", "use super::{cdp::Cdp, script};", 1),
        ("source/mod.rs", "#[derive(clap::Args)] struct A;", 1),
        ("source/mod.rs", "use std::env; fn f() { env::var_os(A); env::current_exe(); }", 1),
        ("cli/mod.rs", "use clap::Args; use std::env::var;", 0),
        ("session/model/tabs.rs", "use std::{fmt, fs}; use tokio::time::Instant;", 2),
        ("extra.rs", "use std::fmt;", 1),
    ] {
        assert_eq!(violations(file, source).len(), count, "{file}: {source}");
    }
}
