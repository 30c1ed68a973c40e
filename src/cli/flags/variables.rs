//! The environment variables behind the options: which of them count, and which one is to blame.

use std::{env, error::Error as _};

use clap::{
    Arg, Command,
    error::{ContextKind, Error, ErrorKind},
};

/// Shells, compose files and Gormes all spell "unset" as an empty variable.
pub fn without_empty(mut command: Command) -> Command {
    let is_empty = |option: &Arg| option.get_env().and_then(env::var_os).is_some_and(|value| value.is_empty());
    // Rewriting the options copies them all, which a one-shot call would feel.
    if command.get_arguments().any(is_empty) {
        command = command.mut_args(|option| if is_empty(&option) { option.env(None) } else { option });
    }
    command.mut_subcommands(without_empty)
}

/// Names the variables that `error` is about, if any. The value is left out, since it may hold a secret.
pub fn complaint(command: &Command, error: &Error) -> Option<String> {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let reason = match error.kind() {
        ErrorKind::ValueValidation => error.source()?.to_string(),
        ErrorKind::InvalidValue => {
            context(ContextKind::ValidValue).map_or("it needs a value".into(), |valid| format!("use one of {valid}"))
        }
        ErrorKind::ArgumentConflict => "only one can be given".into(),
        ErrorKind::InvalidUtf8 => "it is not UTF-8".into(),
        _ => return None,
    };
    let flags = [ContextKind::InvalidArg, ContextKind::PriorArg].map(|kind| context(kind).unwrap_or_default());
    let describe = |option: &Arg| {
        let (variable, flag) = (option.get_env()?, format!("--{}", option.get_long()?));
        let is_blamed = match error.kind() {
            ErrorKind::InvalidUtf8 => env::var_os(variable).is_some_and(|value| value.to_str().is_none()),
            _ => flags.iter().any(|named| named.split([' ', '=', '[']).next() == Some(&flag)),
        };
        is_blamed.then(|| format!("{} ({flag})", variable.display()))
    };
    let options = [command].into_iter().chain(command.get_subcommands()).flat_map(Command::get_arguments);
    let blamed: Vec<_> = options.filter_map(describe).collect();
    (!blamed.is_empty()).then(|| format!("bad setting {}: {reason}", blamed.join(" and ")))
}
