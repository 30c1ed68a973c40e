//! One process per action, with tabs, refs, dialogs and logs kept by a daemon for each `BU_NAME`.
//!
//! A request is sent only after a daemon has completed the handshake, and that daemon does not leave before it has
//! replied. So up to the handshake everything may be tried again, and after it nothing is.

mod client;
mod detach;
mod files;
mod fingerprint;
pub(in crate::cli) mod framing;
mod guards;
mod server;

use std::process::ExitCode;

pub use client::{Sharing, exchange};
pub use files::DaemonFiles;

use crate::{
    actions::decode,
    assemble,
    cli::{Exit, flags::Parsed, print},
    config::Config,
    contract::{Failure, Outcome},
};

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// End the daemons that keep tabs between calls (only BU_NAME's, if it is set)
    Stop,
    /// Be a daemon; calls start one when they need it
    #[command(hide = true)]
    Serve {
        #[arg(long, env = fingerprint::FINGERPRINT_VARIABLE, value_delimiter = ',')]
        fingerprint: Vec<String>,
    },
}

pub async fn run(command: Command, config: &Config) -> Exit {
    let home = assemble::home(config).map_err(|failure| failure.message)?;
    let own = DaemonFiles::new(&home, config.daemon.name_or_default());
    match command {
        Command::Serve { fingerprint } => server::serve(&own, fingerprint, config).await?,
        Command::Stop => {
            let daemons = if config.daemon.name.is_some() { vec![own] } else { DaemonFiles::all(&home) };
            let stopped = stop(&daemons).await?;
            daemons.iter().for_each(DaemonFiles::forget_lasting);
            print(&match stopped {
                0 => "No daemon was running.".into(),
                1 => "Stopped 1 daemon.".into(),
                count => format!("Stopped {count} daemons."),
            })?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Returns how many were running, once they have closed their sessions.
pub async fn stop(daemons: &[DaemonFiles]) -> Result<usize, String> {
    let stopped = futures_util::future::join_all(daemons.iter().map(client::stop)).await;
    stopped.into_iter().map(|was_running| was_running.map(usize::from)).sum()
}

/// `--action-json`: prints the one result and exits with Go's code.
pub async fn one_shot(json: &[u8], config: &Config, parsed: &Parsed) -> Exit {
    let answer = exchange(json, config, Sharing::SameSettings(parsed)).await;
    print(&answer.line)?;
    Ok(answer.exit_code.into())
}

/// `--action-json` with a setting that cannot be used.
pub fn refuse(json: &[u8], complaint: String) -> Exit {
    let outcome = match decode::request(json) {
        Ok(request) => Outcome::from(Failure::unavailable(complaint)).answering(&request),
        Err(refusal) => *refusal,
    };
    print(&outcome.to_json())?;
    Ok(outcome.exit_code().into())
}
