//! Picks the backend that the settings ask for. Nothing here touches the network.

use std::sync::Arc;

use super::{
    Source, SourceConfig,
    camofox::{CamofoxOptions, CamofoxSource},
    cloud::{CloudOptions, CloudSource, Provider},
    devtools::DevToolsSource,
    legacy,
    local::{LocalOptions, firefox::FirefoxSource},
    webdriver::{self, WebDriverOptions},
};
use crate::contract::Failure;

#[derive(clap::Args, Clone, Debug)]
pub struct BackendOptions {
    /// Where the browser runs [default: the first that is configured of webdriver, a CDP endpoint, camofox,
    /// browser-use, browserbase, firecrawl, --launch]
    #[arg(long, env = "GORMES_BROWSER_BACKEND", global = true, value_enum, ignore_case = true, value_name = "NAME")]
    pub backend: Option<Choice>,

    #[command(flatten)]
    pub webdriver: WebDriverOptions,

    #[command(flatten)]
    pub camofox: CamofoxOptions,

    #[command(flatten)]
    pub cloud: CloudOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Choice {
    Cdp,
    BrowserUse,
    Browserbase,
    Firecrawl,
    Camofox,
    Webdriver,
    BrowserHarness,
}

impl Choice {
    pub fn provider(self) -> Option<Provider> {
        match self {
            Self::BrowserUse => Some(Provider::BrowserUse),
            Self::Browserbase => Some(Provider::Browserbase),
            Self::Firecrawl => Some(Provider::Firecrawl),
            Self::Cdp | Self::Camofox | Self::Webdriver | Self::BrowserHarness => None,
        }
    }
}

/// The backend in force. With nothing configured it is CDP, which then says what to set.
pub fn choice(options: &BackendOptions, local: &LocalOptions, config: &SourceConfig) -> Result<Choice, Failure> {
    Ok(match options.backend {
        Some(choice) => choice,
        None if options.webdriver.is_configured() => Choice::Webdriver,
        None if local.endpoint(config)?.is_some() => Choice::Cdp,
        None if options.camofox.is_configured() => Choice::Camofox,
        None => cloud_choice(options).unwrap_or(Choice::Cdp),
    })
}

/// The provider that `--backend` names, or else the first, in Gormes' order, that has a key.
pub fn cloud_choice(options: &BackendOptions) -> Option<Choice> {
    let has_key = |choice: &Choice| choice.provider().is_some_and(|provider| options.cloud.has_key(provider));
    let named = options.backend.filter(|choice| choice.provider().is_some());
    named.or_else(|| [Choice::BrowserUse, Choice::Browserbase, Choice::Firecrawl].into_iter().find(has_key))
}

pub fn source(
    options: &BackendOptions,
    local: &LocalOptions,
    config: SourceConfig,
) -> Result<Arc<dyn Source>, Failure> {
    let choice = choice(options, local, &config)?;
    match (choice, choice.provider()) {
        (_, Some(provider)) => Ok(Arc::new(CloudSource::new(provider, &options.cloud, local, config)?)),
        (Choice::Camofox, _) => Ok(Arc::new(CamofoxSource::new(&options.camofox, config)?)),
        (Choice::Webdriver, _) => webdriver::source(&options.webdriver, config),
        (Choice::BrowserHarness, _) => legacy::source(local, config),
        _ => match (local.endpoint(&config)?, local.firefox(), local.launcher()) {
            (None, Some(firefox), _) => Ok(Arc::new(FirefoxSource::new(firefox, config)?)),
            (Some(browser), ..) | (.., Some(browser)) => Ok(Arc::new(DevToolsSource::new(browser, config))),
            (.., None) => Err(Failure::unavailable("CDP backend not configured; set CHROME_REMOTE_DEBUGGING_URL")),
        },
    }
}

/// One line for `--doctor`, free of secrets; or why the choice cannot be used.
pub fn describe(options: &BackendOptions, local: &LocalOptions, config: &SourceConfig) -> Result<String, Failure> {
    let choice = choice(options, local, config)?;
    match (choice, choice.provider()) {
        (_, Some(provider)) => Ok(CloudSource::new(provider, &options.cloud, local, config.clone())?.describe()),
        (Choice::Camofox, _) => Ok(CamofoxSource::new(&options.camofox, config.clone())?.describe()),
        (Choice::Webdriver, _) => source(options, local, config.clone()).map(|_| "WebDriver".into()),
        (Choice::BrowserHarness, _) => {
            source(options, local, config.clone()).map(|_| "the Python tool browser-harness".into())
        }
        _ => source(options, local, config.clone()).map(|_| "your own browser, over CDP".into()),
    }
}
