//! The operator's own browser: named by a setting, remembered by `connect`, or started by `--launch`.

use std::sync::Arc;

use super::{Config, endpoint::Dial};
use crate::action::Failure;

#[derive(clap::Args, Clone, Debug)]
pub struct LocalOptions {}

impl LocalOptions {
    /// The endpoint that a setting names or `connect` remembered.
    pub fn endpoint(&self, _config: &Config) -> Result<Option<Arc<dyn Dial>>, Failure> {
        Ok(None)
    }

    /// With `--launch`: a Chromium that starts on the first dial.
    pub fn launcher(&self, _config: &Config) -> Option<Arc<dyn Dial>> {
        None
    }
}
