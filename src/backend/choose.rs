//! Picks the backend that the settings ask for.

use std::sync::Arc;

use super::{Backend, Config, cdp::CdpBackend, local::LocalOptions, webdriver::WebDriverOptions};
use crate::action::Failure;

#[derive(clap::Args, Clone, Debug)]
pub struct BackendOptions {
    #[command(flatten)]
    pub webdriver: WebDriverOptions,
}

pub fn backend(_options: &BackendOptions, local: &LocalOptions, config: Config) -> Result<Arc<dyn Backend>, Failure> {
    match local.endpoint(&config)?.or_else(|| local.launcher(&config)) {
        Some(browser) => Ok(Arc::new(CdpBackend::new(browser, config))),
        None => Err(Failure::unavailable("CDP backend not configured; set CHROME_REMOTE_DEBUGGING_URL")),
    }
}
