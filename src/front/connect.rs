//! Not built yet.

use super::Exit;
use crate::settings::Settings;

#[derive(clap::Subcommand, Debug)]
pub enum Command {}

pub async fn run(_command: Command, _settings: &Settings) -> Exit {
    Err("not built yet".into())
}
