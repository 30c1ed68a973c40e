//! The operator's own browser: named by a setting, remembered by `connect`, or started by `--launch`.

pub mod chromium;
pub mod everyday;
pub mod fetched;
pub mod firefox;
pub mod kept;
mod launcher;
mod profile;
pub mod remembered;
mod watchdog;

use std::{path::PathBuf, sync::Arc};

pub use launcher::Program;

use self::{chromium::Chromium, everyday::EverydayBrowser, firefox::Firefox, kept::KeptProfile, launcher::Launcher};
use super::SourceConfig;
use crate::{
    config::{CdpUrl, LaunchedBrowser, LocalConfig},
    contract::{Code, Failure},
    net::endpoint::{Dial, Endpoint},
    session::SessionConfig,
    storage::Home,
};

/// The endpoint that a setting names or `connect` remembered.
pub fn endpoint(local: &LocalConfig, config: &SourceConfig) -> Result<Option<Arc<dyn Dial>>, Failure> {
    let Some(named) = cdp_url(local, &config.session.home)? else { return Ok(None) };
    Ok(Some(match EverydayBrowser::at(named.url.expose()) {
        Some(browser) => Arc::new(browser),
        None => Arc::new(Endpoint::new(named.url.expose(), &config.session.secrets)?),
    }))
}

/// What was asked for now, `--launch` included, outranks what `connect` remembered.
pub fn cdp_url(local: &LocalConfig, home: &Home) -> Result<Option<CdpUrl>, Failure> {
    match &local.cdp_url {
        None if !local.launch => Ok(remembered::read(home)?.map(|url| CdpUrl { url, source: "`connect`" })),
        named => Ok(named.clone()),
    }
}

/// The one that the host names, or else the one that it has fetched.
pub fn chosen_chromium(local: &LocalConfig, home: &Home) -> Option<PathBuf> {
    local.chrome_path.clone().or_else(|| fetched::newest(home))
}

/// With `--launch`: a Chromium that starts on the first dial.
pub fn launcher(local: &LocalConfig, session: &SessionConfig) -> Option<Arc<dyn Dial>> {
    let chromium = Chromium {
        chosen: chosen_chromium(local, &session.home),
        headed: local.headed,
        options: session.launch.clone(),
        urls: session.policy.urls.clone(),
    };
    local.launch.then(|| Arc::new(Launcher::new(chromium, kept_profile(session))) as _)
}

/// With `--launch --browser firefox`.
pub fn firefox(local: &LocalConfig) -> Option<Firefox> {
    let is_chosen = local.launch && local.browser == LaunchedBrowser::Firefox;
    is_chosen.then(|| Firefox {
        chosen: local.firefox_path.clone(),
        headed: local.headed,
        arguments: local.options.arguments.clone(),
        preferences: Vec::new(),
    })
}

fn kept_profile(session: &SessionConfig) -> Option<KeptProfile> {
    session.launch.profile.as_ref().map(|name| KeptProfile::new(&session.home, name))
}

/// Refuses an option that would otherwise be dropped without a word. `is_launched` says that the backend is `--launch`.
pub fn check_options(local: &LocalConfig, session: &SessionConfig, is_launched: bool) -> Result<(), Failure> {
    let (options, has_allowlist) = (&local.options, !session.policy.urls.origins.is_empty());
    let for_any = [(options.profile.is_some(), "--browser-profile"), (!options.arguments.is_empty(), "--browser-arg")];
    let for_chromium = [
        (options.proxy.is_some(), "--proxy"),
        (!options.certificates.is_empty(), "--accept-certificate"),
        (!options.extensions.is_empty(), "--extension"),
        (!options.permissions.is_empty(), "--grant"),
    ];
    let first = |flags: &[(bool, &'static str)]| flags.iter().find(|(is_set, _)| *is_set).map(|(_, flag)| *flag);
    let is_firefox = local.browser == LaunchedBrowser::Firefox;
    let refusal = match (first(&for_any), first(&for_chromium)) {
        (Some(flag), _) | (_, Some(flag)) if !is_launched => {
            format!("{flag} is for the browser that --launch starts; add --launch, and name no other browser")
        }
        (_, Some(flag)) if is_firefox => format!("{flag} needs --browser chromium"),
        _ if is_firefox && has_allowlist && options.profile.is_some() => {
            "--browser-profile with --allow-origin needs --browser chromium".into()
        }
        _ if session.isolate && options.needs_default_context() => {
            "--isolate gives each task an empty browser, without --browser-profile or --extension; leave one out".into()
        }
        _ if has_allowlist && options.proxy.is_some() => {
            "--allow-origin reaches its origins directly, so --proxy would not hold; leave one out".into()
        }
        _ => return Ok(()),
    };
    Err(Failure::new(Code::Unsupported, refusal))
}
