//! `install` and `uninstall`: joining this program to an agent, and fetching a browser for it.

mod bridge;
mod browser;
mod gormes;
pub mod hermes;
mod mcp;

use std::{
    io,
    path::{Path, PathBuf},
    process::{ExitCode, Stdio},
    time::Duration,
};

use tokio::time::timeout;

use crate::{
    assemble,
    cli::{Exit, print},
    config::Config,
};

const COMMAND_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// Set up Hermes or Gormes, fetch a browser, or print the configuration for MCP clients
    Install {
        #[command(subcommand)]
        client: Option<Client>,
    },
    /// Undo `install hermes`, `install gormes` or `install browser`
    #[command(subcommand)]
    Uninstall(Installed),
}

#[derive(clap::Subcommand, Debug)]
pub enum Client {
    /// Add a plugin that runs Hermes' browser tools on this program
    Hermes(hermes::Args),
    /// Set up what the installed Gormes can use: a skill, or the go-browser-harness on PATH
    Gormes {
        #[command(flatten)]
        place: bridge::Place,
        /// Move an existing go-browser-harness aside; uninstall puts it back
        #[arg(long)]
        force: bool,
    },
    /// Print the configuration for common MCP clients (the default)
    Mcp,
    /// Fetch the stable Chrome for Testing, for --launch
    Browser(browser::Args),
}

#[derive(clap::Subcommand, Debug)]
pub enum Installed {
    /// Remove the plugin, and its lines in Hermes' configuration
    Hermes(hermes::Args),
    /// Remove the go-browser-harness and the skill that install made
    Gormes(bridge::Place),
    /// Remove every browser that install fetched
    Browser,
}

pub async fn run(command: Command, config: &Config) -> Exit {
    let home = || assemble::home(config).map_err(|failure| failure.message);
    let report = match command {
        Command::Install { client: None | Some(Client::Mcp) } => mcp::configuration(&program()?),
        Command::Install { client: Some(Client::Hermes(args)) } => hermes::install(&args, &program()?).await?,
        Command::Install { client: Some(Client::Gormes { place, force }) } => {
            gormes::install(&place, force, &program()?)?
        }
        Command::Install { client: Some(Client::Browser(args)) } => browser::install(&args, &home()?).await?,
        Command::Uninstall(Installed::Browser) => browser::uninstall(&home()?)?,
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

/// What a program printed, or else its complaint.
async fn output(command: &mut tokio::process::Command) -> Result<String, String> {
    let program = PathBuf::from(command.as_std().get_program());
    let running = command.stdin(Stdio::null()).kill_on_drop(true).output();
    let ended = timeout(COMMAND_TIMEOUT, running).await.map_err(|_| format!("{} did not finish", program.display()))?;
    let ended = ended.map_err(cannot("run", &program))?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
    if ended.status.success() { Ok(text(&ended.stdout)) } else { Err(text(&ended.stderr)) }
}
