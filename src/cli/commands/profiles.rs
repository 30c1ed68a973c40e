//! `profiles`: those that `--browser-profile` keeps.

use std::process::ExitCode;

use crate::{
    assemble,
    cli::{Exit, print},
    config::Config,
    source::local::kept::KeptProfile,
    storage,
};

#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand, Debug)]
enum Command {
    /// List them, and say which are in use
    List,
    /// Delete one, with its cookies and storage
    Remove {
        #[arg(value_parser = storage::plain_name)]
        name: String,
    },
}

pub fn run(args: Args, config: &Config) -> Exit {
    let home = assemble::home(config).map_err(|failure| failure.message)?;
    let said = match args.command {
        None | Some(Command::List) => {
            let row = |profile: &KeptProfile| {
                let state = if profile.is_in_use() { "  (in use)" } else { "" };
                format!("{}  {}{state}", profile.name, profile.folder().display())
            };
            let rows: Vec<_> = KeptProfile::all(&home).iter().map(row).collect();
            if rows.is_empty() {
                "No profiles are kept. Start one with --launch --browser-profile NAME.".into()
            } else {
                rows.join("\n")
            }
        }
        Some(Command::Remove { name }) => {
            let profile = Some(KeptProfile::new(&home, &name)).filter(KeptProfile::exists);
            let profile = profile.ok_or("no profile has that name; `gormes-browser profiles` lists them")?;
            profile.remove().map_err(|why| format!("cannot remove it: {why}"))?;
            format!("Removed {name}.")
        }
    };
    print(&said).map(|()| ExitCode::SUCCESS)
}
