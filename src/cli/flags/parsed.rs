//! The command line and the variables as they were spelled, which is how a daemon is given them. `Config` has them only as
//! values, with the secrets hidden.

use std::{
    env,
    ffi::{OsStr, OsString},
};

use clap::{Arg, ArgMatches, Args, Command, Id, parser::ValueSource};

use super::{Flags, variables};

pub struct Parsed {
    pub matches: ArgMatches,
    settings: Vec<Setting>,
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

impl Parsed {
    pub fn by(command: Command, words: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        // Taken first: a flag still reaches the daemon by its variable where that is empty here.
        let settings = command.get_arguments().filter_map(Setting::of).collect();
        Ok(Self { matches: variables::without_empty(command).try_get_matches_from(words)?, settings })
    }

    /// The settings alone. Of a list that stands on both sides of a command, the whole line's parser keeps only the latter part.
    pub fn without_command() -> Result<Self, clap::Error> {
        let settings = Flags::augment_args(Command::new("settings").no_binary_name(true));
        let flags = settings_among(env::args_os().skip(1), &settings);
        Self::by(settings, flags)
    }

    /// Each setting's id, its variable, and the variable's value if the call gives one.
    pub fn settings(&self) -> impl Iterator<Item = (&str, &OsStr, Option<OsString>)> {
        self.settings.iter().map(|setting| (setting.id.as_str(), setting.variable.as_os_str(), self.given(setting)))
    }

    fn given(&self, Setting { id, delimiter, .. }: &Setting) -> Option<OsString> {
        self.matches.value_source(id.as_str()).filter(|source| *source != ValueSource::DefaultValue)?;
        let values: Vec<_> = self.matches.get_raw(id.as_str()).into_iter().flatten().collect();
        Some(values.join(OsStr::new(&delimiter.to_string())))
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
