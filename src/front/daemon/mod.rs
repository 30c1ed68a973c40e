//! Not built yet.

use super::Exit;
use crate::settings::Settings;

#[derive(clap::Subcommand, Debug)]
pub enum Command {}

pub async fn run(_command: Command, _settings: &Settings) -> Exit {
    Err("not built yet".into())
}

#[derive(clap::Args, Clone, Debug)]
pub struct DaemonOptions {}

/// `--action-json`: prints the one result and exits with Go's code.
pub async fn one_shot(_json: &[u8], _settings: &Settings) -> Exit {
    Err("not built yet".into())
}

/// Runs one request on this `BU_NAME`'s daemon, starting it if need be.
pub async fn call(_json: &[u8], _settings: &Settings) -> crate::action::Outcome {
    crate::action::Failure::unavailable("not built yet").into()
}
