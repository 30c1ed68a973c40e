//! The tables of `docs/settings.md` are what the flags' definitions generate.
//!
//! After changing a flag: `UPDATE=1 cargo test --lib reference`.

use std::{env, fs};

use clap::{Arg, Command, CommandFactory};
use indexmap::IndexMap;

use super::Cli;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/settings.md");
const MARK: &str = "<!-- The rest is generated: UPDATE=1 cargo test --lib reference -->\n";
const COLUMNS: &str = "| flag | variable | default | meaning |";

fn row(flag: &Arg) -> String {
    let long = flag.get_long().expect("a flag has a long name");
    let help = flag.get_help().unwrap_or_else(|| panic!("--{long} needs a doc comment")).to_string();
    let takes_value = flag.get_action().takes_values();
    let value = flag.get_value_names().and_then(<[_]>::first).map_or(long.to_uppercase(), ToString::to_string);
    let short = flag.get_short().map(|short| format!("`-{short}`, ")).unwrap_or_default();
    let name = match (flag.is_hide_set(), takes_value) {
        (true, _) => format!("`--{long}` (hidden)"),
        (_, true) if flag.is_require_equals_set() => format!("`--{long}[={value}]`"),
        (_, true) => format!("{short}`--{long} {value}`"),
        (_, false) => format!("{short}`--{long}`"),
    };
    let variable = flag.get_env().map(|name| format!("`{}`", name.display())).unwrap_or_default();
    let (mut meaning, default) = match (help.split_once(" [default: "), flag.get_default_values()) {
        (Some((before, rest)), _) => {
            let (default, after) = rest.split_once(']').expect("the bracket is closed");
            (format!("{before}{after}"), default.to_owned())
        }
        (None, [default]) => (help, format!("`{}`", default.display())),
        (None, _) => (help, String::new()),
    };
    let choices = flag.get_possible_values().into_iter().filter(|_| takes_value).map(|choice| {
        let help = choice.get_help().map(|help| format!(" ({})", help.to_string().to_lowercase()));
        format!("`{}`{}", choice.get_name(), help.unwrap_or_default())
    });
    let choices: Vec<_> = choices.collect();
    if !choices.is_empty() {
        meaning += &format!(". One of {}", choices.join(", "));
    }
    format!("| {name} | {variable} | {default} | {} |", meaning.replace('*', "\\*"))
}

/// Adds each flag's row with the commands that take it. Hidden commands are only ever started by the program itself.
fn own_flags(command: &Command, path: &str, rows: &mut IndexMap<String, Vec<String>>) {
    for flag in command.get_arguments().filter(|flag| !flag.is_positional() && !flag.is_global_set()) {
        rows.entry(row(flag)).or_default().push(if path.is_empty() { "none".into() } else { format!("`{path}`") });
    }
    for inner in command.get_subcommands().filter(|inner| !inner.is_hide_set()) {
        own_flags(inner, format!("{path} {}", inner.get_name()).trim(), rows);
    }
}

fn tables() -> String {
    let cli = Cli::command();
    let mut sections = IndexMap::<_, String>::new();
    for flag in cli.get_arguments().filter(|flag| flag.is_global_set()) {
        *sections.entry(flag.get_help_heading().unwrap_or("General")).or_default() += &(row(flag) + "\n");
    }
    let rule = "| --- | --- | --- | --- |";
    let mut text: String =
        sections.iter().map(|(heading, rows)| format!("\n## {heading}\n\n{COLUMNS}\n{rule}\n{rows}")).collect();
    text += &format!("\n## Flags of single commands\n\n| command {COLUMNS}\n| --- {rule}\n");
    let mut rows = IndexMap::new();
    own_flags(&cli, "", &mut rows);
    for (row, commands) in rows {
        let is_common = ["`navigate`", "`click`"].iter().all(|name| commands.iter().any(|command| command == name));
        let commands = if is_common { "every command for people".into() } else { commands.join(", ") };
        text += &format!("| {commands} {row}\n");
    }
    text
}

#[test]
fn the_reference_of_settings_is_up_to_date() {
    let committed = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let generated = format!("{}{MARK}{}", committed.split_once(MARK).expect("the page has its mark").0, tables());
    if env::var_os("UPDATE").is_some() {
        return fs::write(PAGE, generated).unwrap();
    }
    assert!(committed == generated, "docs/settings.md is out of date; run: UPDATE=1 cargo test --lib reference");
}
