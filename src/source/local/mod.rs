//! The operator's own browser: named by a setting, remembered by `connect`, or started by `--launch`.

pub mod chromium;
pub mod firefox;
mod launcher;
pub mod remembered;
mod watchdog;

use std::{ffi::OsString, path::PathBuf, sync::Arc};

pub use launcher::Program;

use self::{chromium::Chromium, firefox::Firefox, launcher::Launcher};
use super::SourceConfig;
use crate::{
    contract::Failure,
    net::endpoint::{Dial, Endpoint},
    secrets::Secret,
    storage::Home,
    switch,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum LaunchedBrowser {
    #[default]
    Chromium,
    Firefox,
}

#[derive(clap::Args, Clone, Debug)]
pub struct LocalOptions {
    /// DevTools address of a running browser, http(s):// or ws(s):// [default: CHROME_REMOTE_DEBUGGING_URL, else
    /// BROWSER_CDP_URL, else the one from `connect`]
    #[arg(long, env = "GORMES_BROWSER_CDP_URL", hide_env_values = true, global = true, value_name = "URL")]
    cdp_url: Option<Secret>,

    #[arg(long, env = "CHROME_REMOTE_DEBUGGING_URL", hide = true, global = true)]
    chrome_remote_debugging_url: Option<Secret>,

    #[arg(long, env = "BROWSER_CDP_URL", hide = true, global = true)]
    browser_cdp_url: Option<Secret>,

    /// Start a browser with a throwaway profile
    #[arg(long, env = "GORMES_BROWSER_LAUNCH", global = true, value_parser = switch::parse)]
    pub launch: bool,

    /// The browser that --launch starts
    #[arg(
        long,
        env = "GORMES_BROWSER_BROWSER",
        global = true,
        value_enum,
        default_value_t,
        ignore_case = true,
        value_name = "NAME"
    )]
    browser: LaunchedBrowser,

    /// Show the window of the browser that --launch starts
    #[arg(long, env = "GORMES_BROWSER_HEADED", global = true, value_parser = switch::parse)]
    headed: bool,

    /// The Chromium that --launch starts [default: CHROME_PATH, else the usual places]
    #[arg(long, env = "GORMES_BROWSER_CHROME_PATH", global = true, value_name = "FILE")]
    chrome_path: Option<OsString>,

    #[arg(long, env = "CHROME_PATH", hide = true, global = true)]
    usual_chrome_path: Option<OsString>,

    /// The Firefox that --launch starts [default: the usual places]
    #[arg(long, env = "GORMES_BROWSER_FIREFOX_PATH", global = true, value_name = "FILE")]
    firefox_path: Option<PathBuf>,
}

/// An endpoint's URL, and where it came from.
pub struct Named {
    pub url: Secret,
    pub source: &'static str,
}

impl LocalOptions {
    /// The endpoint that a setting names or `connect` remembered.
    pub fn endpoint(&self, config: &SourceConfig) -> Result<Option<Arc<dyn Dial>>, Failure> {
        let Some(named) = self.named(&config.session.home)? else { return Ok(None) };
        Ok(Some(Arc::new(Endpoint::new(named.url.expose(), &config.session.secrets)?)))
    }

    /// With `--launch`: a Chromium that starts on the first dial.
    pub fn launcher(&self) -> Option<Arc<dyn Dial>> {
        self.launch.then(|| Arc::new(Launcher::new(Chromium { chosen: self.chrome_path(), headed: self.headed })) as _)
    }

    /// With `--launch --browser firefox`.
    pub fn firefox(&self) -> Option<Firefox> {
        let is_chosen = self.launch && self.browser == LaunchedBrowser::Firefox;
        is_chosen.then(|| Firefox { chosen: self.firefox_path.clone(), headed: self.headed })
    }

    /// What was asked for now, `--launch` included, outranks what `connect` remembered.
    pub fn named(&self, home: &Home) -> Result<Option<Named>, Failure> {
        match self.named_by_setting() {
            None if !self.launch => Ok(remembered::read(home)?.map(|url| Named { url, source: "`connect`" })),
            named => Ok(named),
        }
    }

    pub fn named_by_setting(&self) -> Option<Named> {
        [
            (&self.cdp_url, "--cdp-url"),
            (&self.chrome_remote_debugging_url, "CHROME_REMOTE_DEBUGGING_URL"),
            (&self.browser_cdp_url, "BROWSER_CDP_URL"),
        ]
        .into_iter()
        .find_map(|(url, source)| Some(Named { url: url.clone().filter(|url| !url.expose().is_empty())?, source }))
    }

    pub fn chrome_path(&self) -> Option<PathBuf> {
        [&self.chrome_path, &self.usual_chrome_path].into_iter().flatten().find(|path| !path.is_empty()).map(Into::into)
    }
}
