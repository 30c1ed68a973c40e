//! The operator's own browser: named by a setting, remembered by `connect`, or started by `--launch`.

pub mod chromium;
pub mod firefox;
mod launcher;
mod profile;
pub mod remembered;
mod watchdog;

use std::sync::Arc;

pub use launcher::Program;

use self::{chromium::Chromium, firefox::Firefox, launcher::Launcher};
use super::SourceConfig;
use crate::{
    config::{CdpUrl, LaunchedBrowser, LocalConfig},
    contract::Failure,
    net::endpoint::{Dial, Endpoint},
    policy::UrlPolicy,
    storage::Home,
};

/// The endpoint that a setting names or `connect` remembered.
pub fn endpoint(local: &LocalConfig, config: &SourceConfig) -> Result<Option<Arc<dyn Dial>>, Failure> {
    let Some(named) = cdp_url(local, &config.session.home)? else { return Ok(None) };
    Ok(Some(Arc::new(Endpoint::new(named.url.expose(), &config.session.secrets)?)))
}

/// What was asked for now, `--launch` included, outranks what `connect` remembered.
pub fn cdp_url(local: &LocalConfig, home: &Home) -> Result<Option<CdpUrl>, Failure> {
    match &local.cdp_url {
        None if !local.launch => Ok(remembered::read(home)?.map(|url| CdpUrl { url, source: "`connect`" })),
        named => Ok(named.clone()),
    }
}

/// With `--launch`: a Chromium that starts on the first dial.
pub fn launcher(local: &LocalConfig, urls: &UrlPolicy) -> Option<Arc<dyn Dial>> {
    let has_allowlist = !urls.origins.is_empty();
    let chromium = Chromium { chosen: local.chrome_path.clone(), headed: local.headed, has_allowlist };
    local.launch.then(|| Arc::new(Launcher::new(chromium)) as _)
}

/// With `--launch --browser firefox`.
pub fn firefox(local: &LocalConfig) -> Option<Firefox> {
    let is_chosen = local.launch && local.browser == LaunchedBrowser::Firefox;
    is_chosen.then(|| Firefox { chosen: local.firefox_path.clone(), headed: local.headed, preferences: Vec::new() })
}
