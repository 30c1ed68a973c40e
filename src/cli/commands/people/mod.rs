//! Commands for people: `navigate URL`, `click @e3`. Each is one request to the daemon that `--action-json` uses.

mod act;
mod render;
mod target;

use std::{fs, io::Write};

use clap::{ArgMatches, Args, FromArgMatches, Subcommand};

use self::act::Act;
use crate::{
    cli::{
        Exit, print,
        serve::daemon::{self, Sharing},
    },
    config::Config,
    contract::SCHEMA_VERSION,
};

pub const EXAMPLES: &str = "\
Examples:
  gormes-browser --launch navigate example.com    Start a Chromium and open a page
  gormes-browser connect                          Or use your own, on port 9222
  gormes-browser click @e3                        Act on a ref from the last output
  gormes-browser type label=Email me@example.com  Or name the element
  gormes-browser screenshot page.png
  gormes-browser stop                             Close what was opened
  gormes-browser run actions.jsonl                One JSON result for each JSON line";

/// An [`Act`], with the options that every one takes.
#[derive(Debug)]
pub struct Command {
    act: Act,
    common: Common,
}

#[derive(Args, Debug)]
#[group(skip)]
struct Common {
    /// Print the result as JSON
    #[arg(long, help_heading = "Options")]
    json: bool,

    /// The task whose tabs to use
    #[arg(long, value_name = "ID", help_heading = "Options")]
    task: Option<String>,

    /// How much of the page to print afterwards
    #[arg(long, value_name = "WHAT", value_parser = ["page", "diff", "none"], help_heading = "Options")]
    observe: Option<String>,
}

impl Subcommand for Command {
    fn augment_subcommands(parent: clap::Command) -> clap::Command {
        Act::augment_subcommands(parent).mut_subcommands(|command| {
            if Act::has_subcommand(command.get_name()) { Common::augment_args(command) } else { command }
        })
    }

    fn augment_subcommands_for_update(parent: clap::Command) -> clap::Command {
        Self::augment_subcommands(parent)
    }

    fn has_subcommand(name: &str) -> bool {
        Act::has_subcommand(name)
    }
}

impl FromArgMatches for Command {
    fn from_arg_matches(parent: &ArgMatches) -> Result<Self, clap::Error> {
        let act = Act::from_arg_matches(parent)?;
        let (_, own) = parent.subcommand().expect("an act is a subcommand");
        Ok(Self { act, common: Common::from_arg_matches(own)? })
    }

    fn update_from_arg_matches(&mut self, parent: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(parent).map(|command| *self = command)
    }
}

pub async fn run(Command { act, common }: Command, config: &Config) -> Exit {
    let mut request = serde_json::to_value(&act).map_err(|why| why.to_string())?;
    request["schema_version"] = SCHEMA_VERSION.into();
    request["task_id"] = common.task.into();
    request["observe"] = common.observe.into();
    let answer = daemon::exchange(request.to_string().as_bytes(), config, Sharing::FurtherSettings).await;
    let mut outcome = answer.outcome();
    if let Some(file) = act.file().filter(|_| outcome.is_accepted()) {
        // Not `fs::copy`, which empties a file that is copied onto itself.
        fs::read(&outcome.artifact)
            .and_then(|content| fs::write(file, content))
            .map_err(|why| format!("cannot write {}: {why}; the file is at {}", file.display(), outcome.artifact))?;
        outcome.artifact = file.display().to_string();
    }
    if common.json {
        print(&answer.line)?;
    } else if outcome.is_accepted() {
        print(&render::accepted(&outcome))?;
    } else {
        // The exit code says the same if nobody is listening.
        let _ = writeln!(std::io::stderr(), "{}", render::refused(&outcome));
    }
    Ok(answer.exit_code.into())
}
