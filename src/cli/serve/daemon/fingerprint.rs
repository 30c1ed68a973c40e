//! The settings that this call was given, in the two forms that a daemon needs: variables to start one with, since
//! anybody can read a process's arguments, and a fingerprint that tells whether a running one has the same.

use std::{
    collections::BTreeMap,
    env,
    ffi::{OsStr, OsString},
    fs,
    path::{self, Path, PathBuf},
};

use clap::ArgMatches;

use crate::{
    cli::{flags::Parsed, log},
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
    pub fn of(parsed: &Parsed, remembered: Option<&Secret>, inherited: &BTreeMap<String, String>) -> Self {
        let matches = &parsed.matches;
        let mut found = Self { variables: Vec::new(), fingerprint: vec![program_digest()], given: BTreeMap::new() };
        for (id, variable, given) in parsed.settings() {
            let (value, meaning) = match (given, inherited.get(id)) {
                (Some(value), _) => {
                    let meaning = meaning(id, &value, matches);
                    found.given.insert(id.to_owned(), meaning.to_string_lossy().into());
                    (value, meaning)
                }
                (_, Some(value)) => (value.into(), value.into()),
                _ => continue,
            };
            if !PER_CALL.contains(&id) {
                found.fingerprint.push(digest(id, meaning));
            }
            found.variables.push((variable.to_owned(), value));
        }
        found
            .fingerprint
            .extend(matches.get_one::<PathBuf>("replay").map(|path| digest("transcript", file_version(path))));
        found.fingerprint.extend(AMBIENT.iter().filter_map(|name| Some(digest(name, env::var_os(name)?))));
        found.fingerprint.extend(remembered.map(remembered_digest));
        found.fingerprint.sort();
        found
    }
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
