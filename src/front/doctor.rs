//! Not built yet.

use super::Exit;
use crate::settings::Settings;

pub async fn run(_settings: &Settings) -> Exit {
    Err("not built yet".into())
}
