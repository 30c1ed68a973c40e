//! The W3C WebDriver backend.

use std::sync::Arc;

use super::{Backend, Config};
use crate::action::Failure;

#[derive(clap::Args, Clone, Debug)]
pub struct WebDriverOptions {}

impl WebDriverOptions {
    pub fn is_configured(&self) -> bool {
        false
    }
}

pub fn backend(_options: &WebDriverOptions, _config: Config) -> Result<Arc<dyn Backend>, Failure> {
    Err(Failure::unavailable("not built yet"))
}
