//! `install` and `uninstall`: joining this program to an agent.

mod gormes;
mod hermes;
mod mcp;

use std::{
    io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use crate::{
    cli::{Exit, print},
    config::Config,
};

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// Set up Hermes or Gormes, or print the configuration for MCP clients
    Install {
        #[command(subcommand)]
        client: Option<Client>,
    },
    /// Undo `install hermes` or `install gormes`
    #[command(subcommand)]
    Uninstall(Installed),
}

#[derive(clap::Subcommand, Debug)]
pub enum Client {
    /// Add a plugin that runs Hermes' browser tools on this program
    Hermes(hermes::Args),
    /// Become the go-browser-harness on PATH
    Gormes {
        #[command(flatten)]
        place: gormes::Place,
        /// Move an existing go-browser-harness aside; uninstall puts it back
        #[arg(long)]
        force: bool,
    },
    /// Print the configuration for common MCP clients (the default)
    Mcp,
}

#[derive(clap::Subcommand, Debug)]
pub enum Installed {
    /// Remove the plugin, and its lines in Hermes' configuration
    Hermes(hermes::Args),
    /// Remove the go-browser-harness that install made
    Gormes(gormes::Place),
}

pub async fn run(command: Command, _config: &Config) -> Exit {
    let report = match command {
        Command::Install { client: None | Some(Client::Mcp) } => mcp::configuration(&program()?),
        Command::Install { client: Some(Client::Hermes(args)) } => hermes::install(&args, &program()?).await?,
        Command::Install { client: Some(Client::Gormes { place, force }) } => {
            gormes::install(&place, force, &program()?)?
        }
        Command::Uninstall(Installed::Hermes(args)) => hermes::uninstall(&args).await?,
        Command::Uninstall(Installed::Gormes(place)) => gormes::uninstall(&place, &program()?)?,
    };
    print(&report).map(|()| ExitCode::SUCCESS)
}

/// This program, by its name on `PATH` if it has one there: a package manager's link outlasts an upgrade.
fn program() -> Result<PathBuf, String> {
    let real = std::env::current_exe().and_then(dunce::canonicalize);
    let real = real.map_err(|why| format!("cannot find this program's own file: {why}"))?;
    let mut on_path = which::which_all(env!("CARGO_PKG_NAME")).into_iter().flatten();
    Ok(on_path.find(|path| path.is_absolute() && is_same_file(path, &real)).unwrap_or(real))
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    dunce::canonicalize(one).is_ok_and(|one| dunce::canonicalize(other).is_ok_and(|other| one == other))
}

fn cannot(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> String {
    move |why| format!("cannot {verb} {}: {why}", path.display())
}
