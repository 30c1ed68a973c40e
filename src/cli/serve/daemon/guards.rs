//! The guards that a name's daemons were given. Commands for people keep to them until `stop`, whichever daemon runs.

use std::{collections::BTreeMap, fs, io};

use serde::{Deserialize, Serialize};

use super::files::DaemonFiles;
use crate::{
    config::Limits,
    contract::Failure,
    policy::{OriginPattern, Profile, WriteMode, denied},
    storage,
};

const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
pub struct Guards {
    version: u64,
    /// By the setting's id, spelled as it was given, so that the daemon that has it is still recognised.
    pub settings: BTreeMap<String, String>,
}

/// Whether the setting is a guard, and these limits have it on.
fn is_on(id: &str, limits: &Limits) -> bool {
    match id {
        "allow_origin" => !limits.origins.is_empty(),
        "profile" => limits.profile == Profile::Restricted,
        "isolate" => limits.isolate,
        "writes" => limits.writes.is_limiting(),
        _ => false,
    }
}

impl Guards {
    /// A file that cannot be read is an error, since to go on without it would lift a guard.
    pub fn read(files: &DaemonFiles) -> io::Result<Self> {
        let unreadable = || io::Error::other("the record of its guards cannot be read; run `gormes-browser stop`");
        match fs::read(files.guards()) {
            Err(why) if matches!(why.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(Self::default())
            }
            json => serde_json::from_slice::<Self>(&json?)
                .ok()
                .filter(|read| read.version <= VERSION)
                .ok_or_else(unreadable),
        }
    }

    /// Adds the guards among a call's own settings.
    pub fn keep(files: &DaemonFiles, given: &BTreeMap<String, String>, limits: &Limits) -> io::Result<()> {
        let mut new = given.clone();
        new.retain(|id, _| is_on(id, limits) || (id == "allow_write" && is_on("writes", limits)));
        if new.is_empty() {
            return Ok(());
        }
        let mut settings = Self::read(files).unwrap_or_default().settings;
        settings.append(&mut new);
        storage::write_atomically(&files.guards(), &serde_json::to_vec(&Self { version: VERSION, settings })?)
    }

    /// Refuses a call whose own settings would lift or widen a guard.
    pub fn admit(&self, given: &BTreeMap<String, String>, limits: &Limits) -> Result<(), Failure> {
        let unset = String::from("unset");
        let exceptions =
            self.settings.get("writes").map(|_| ("allow_write", self.settings.get("allow_write").unwrap_or(&unset)));
        let settings = self.settings.iter().map(|(id, kept)| (id.as_str(), kept)).chain(exceptions);
        for (id, kept) in settings.filter(|(id, _)| given.contains_key(*id)) {
            let is_kept = |origin: &OriginPattern| kept.split(',').any(|kept| kept.parse().as_ref() == Ok(origin));
            let holds = match id {
                "allow_origin" => is_on(id, limits) && limits.origins.iter().all(is_kept),
                "allow_write" => limits.writes.allowed.iter().all(|glob| kept.split(',').any(|kept| kept == glob)),
                "writes" => limits.writes.mode == WriteMode::Block || given[id].eq_ignore_ascii_case(kept),
                _ => is_on(id, limits),
            };
            if !holds {
                let flag = id.replace('_', "-");
                return Err(denied(format!(
                    "--{flag} is {kept} until `gormes-browser stop`; run that first to change it"
                )));
            }
        }
        Ok(())
    }
}
