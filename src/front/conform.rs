//! Not built yet.

use super::Exit;
use crate::settings::Settings;

#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct Args {}

pub async fn run(_args: Args, _settings: &Settings) -> Exit {
    Err("not built yet".into())
}
