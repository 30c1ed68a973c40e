//! The settings that this call was given, in the two forms that a daemon needs: variables to start one with, since
//! anybody can read a process's arguments, and a fingerprint that tells whether a running one has the same.
//!
//! `Config` holds parsed values and hides secrets, so this reads the flags and variables a second time.

use std::{
    collections::BTreeMap,
    env,
    ffi::{OsStr, OsString},
    fs,
    path::{self, Path, PathBuf},
};

use clap::{Arg, ArgMatches, Args, Command, Id, parser::ValueSource};

use crate::{
    cli::{
        flags::{Flags, variables},
        log,
    },
    secrets::Secret,
    storage,
};

pub const FINGERPRINT_VARIABLE: &str = "GORMES_BROWSER_DAEMON_FINGERPRINT";

/// Settings that choose the daemon or travel with each call.
const PER_CALL: &[&str] = &["home", "bu_name", "timeout_ms"];

/// Variables that our libraries read.
const AMBIENT: &[&str] = &[
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "HTTP_PROXY",
    "http_proxy",
    "HTTPS_PROXY",
    "https_proxy",
    "ALL_PROXY",
    "all_proxy",
    "NO_PROXY",
    "no_proxy",
];

pub struct DaemonSettings {
    pub variables: Vec<(OsString, OsString)>,
    /// Sorted: one digest for each setting, and one for the program.
    pub fingerprint: Vec<String>,
    /// The call's own settings, by id.
    pub given: BTreeMap<String, String>,
}

impl DaemonSettings {
    /// `inherited` holds, by id, the settings that apply where the call gives none.
    pub fn read(remembered: Option<&Secret>, inherited: &BTreeMap<String, String>) -> Result<Self, String> {
        let all = Flags::augment_args(Command::new("settings").no_binary_name(true));
        // A flag still reaches the daemon by its variable where that is empty here.
        let options: Vec<_> = all.get_arguments().filter_map(Setting::of).collect();
        let mut command = variables::without_empty(all);
        let flags = settings_among(env::args_os().skip(1), &command);
        let matches = command.try_get_matches_from_mut(flags).map_err(|why| why.kind().to_string())?;
        let mut found = Self { variables: Vec::new(), fingerprint: vec![program_digest()], given: BTreeMap::new() };
        for Setting { id, variable, delimiter } in options {
            let id = id.as_str();
            let (value, meaning) = match (matches.value_source(id), inherited.get(id)) {
                (Some(ValueSource::CommandLine | ValueSource::EnvVariable), _) => {
                    let value = joined(id, delimiter, &matches);
                    let meaning = meaning(id, &value, &matches);
                    found.given.insert(id.to_owned(), meaning.to_string_lossy().into());
                    (value, meaning)
                }
                (_, Some(value)) => (value.into(), value.into()),
                _ => continue,
            };
            if !PER_CALL.contains(&id) {
                found.fingerprint.push(digest(id, meaning));
            }
            found.variables.push((variable, value));
        }
        found
            .fingerprint
            .extend(matches.get_one::<PathBuf>("replay").map(|path| digest("transcript", file_version(path))));
        found.fingerprint.extend(AMBIENT.iter().filter_map(|name| Some(digest(name, env::var_os(name)?))));
        found.fingerprint.extend(remembered.map(remembered_digest));
        found.fingerprint.sort();
        Ok(found)
    }
}

/// What is needed of an option, which is large to copy.
struct Setting {
    id: Id,
    variable: OsString,
    delimiter: char,
}

impl Setting {
    fn of(option: &Arg) -> Option<Self> {
        let delimiter = option.get_value_delimiter().unwrap_or(',');
        Some(Self { id: option.get_id().clone(), variable: option.get_env()?.to_owned(), delimiter })
    }
}

/// Leaves out the command and its own arguments.
fn settings_among(mut words: impl Iterator<Item = OsString>, settings: &Command) -> Vec<OsString> {
    let mut flags = Vec::new();
    while let Some(word) = words.next().filter(|word| word != "--") {
        let text = word.to_string_lossy();
        let Some(flag) = text.strip_prefix("--") else { continue };
        let (name, has_value) = flag.split_once('=').map_or((flag, false), |(name, _)| (name, true));
        if let Some(option) = settings.get_arguments().find(|option| option.get_long() == Some(name)) {
            let takes_next = option.get_action().takes_values() && !has_value && !option.is_require_equals_set();
            let value = if takes_next { words.next() } else { None };
            flags.extend([word].into_iter().chain(value));
        }
    }
    flags
}

fn joined(id: &str, delimiter: char, matches: &ArgMatches) -> OsString {
    let values: Vec<_> = matches.get_raw(id).into_iter().flatten().collect();
    values.join(OsStr::new(&delimiter.to_string()))
}

/// One spelling for one meaning: a switch as parsed, and a path apart from the working directory.
fn meaning(id: &str, value: &OsStr, matches: &ArgMatches) -> OsString {
    let absolute = |path: PathBuf| path::absolute(&path).unwrap_or(path);
    if let Ok(Some(switch)) = matches.try_get_one::<bool>(id) {
        switch.to_string().into()
    } else if id == "log" && value == log::STDERR {
        value.to_owned()
    } else if let Ok(Some(path)) = matches.try_get_one::<PathBuf>(id) {
        absolute(path.clone()).into()
    } else if let Ok(Some(list)) = matches.try_get_one::<OsString>(id) {
        // What is not there may be a program's name.
        let paths = env::split_paths(list).map(|path| if path.exists() { absolute(path) } else { path });
        env::join_paths(paths).unwrap_or_else(|_| list.clone())
    } else {
        value.to_owned()
    }
}

fn program_digest() -> String {
    let program = env::current_exe().unwrap_or_default();
    digest("program", format!("{} {} {}", env!("CARGO_PKG_VERSION"), file_version(&program), program.display()))
}

/// Changes when the file is written or replaced.
fn file_version(file: &Path) -> String {
    format!("{:?}", fs::metadata(file).map(|file| (file.len(), file.modified().ok())).ok())
}

pub fn remembered_digest(url: &Secret) -> String {
    digest("remembered", url.expose())
}

fn digest(name: &str, value: impl AsRef<OsStr>) -> String {
    storage::sha256(&[name.as_bytes(), b"=", value.as_ref().as_encoded_bytes()].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings() -> Command {
        Flags::augment_args(Command::new("settings"))
    }

    #[test]
    fn every_setting_has_a_variable_to_reach_the_daemon_by() {
        let settings = settings();
        let without: Vec<_> = settings.get_arguments().filter(|option| option.get_env().is_none()).collect();
        assert!(without.is_empty(), "{without:?}");
    }

    #[test]
    fn settings_are_told_from_a_commands_own_arguments() {
        let words =
            "--launch --allow-private-urls type --json --max-tabs=3 @e1 --profile restricted -- --isolate".split(' ');
        let flags = settings_among(words.map(OsString::from), &settings());
        assert_eq!(flags, ["--launch", "--allow-private-urls", "--max-tabs=3", "--profile", "restricted"]);
    }
}
