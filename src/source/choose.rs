//! Picks the backend that the settings ask for. Nothing here touches the network.

use std::sync::Arc;

use super::{
    Source, SourceConfig,
    camofox::CamofoxSource,
    cloud::{CloudSource, Provider},
    devtools::DevToolsSource,
    legacy,
    local::{self, firefox::FirefoxSource},
    webdriver,
};
use crate::{
    config::{Backend, BrowserConfig, LaunchedBrowser},
    contract::{Code, Failure},
};

fn provider(backend: Backend) -> Option<Provider> {
    match backend {
        Backend::BrowserUse => Some(Provider::BrowserUse),
        Backend::Browserbase => Some(Provider::Browserbase),
        Backend::Firecrawl => Some(Provider::Firecrawl),
        Backend::Cdp | Backend::Camofox | Backend::Webdriver | Backend::BrowserHarness => None,
    }
}

/// The backend in force. With nothing configured it is CDP, which then says what to set.
pub fn backend(browser: &BrowserConfig, config: &SourceConfig) -> Result<Backend, Failure> {
    Ok(match browser.backend {
        Some(backend) => backend,
        None if browser.webdriver.url.is_some() => Backend::Webdriver,
        None if local::endpoint(&browser.local, config)?.is_some() => Backend::Cdp,
        None if browser.camofox.url.is_some() => Backend::Camofox,
        None => cloud_backend(browser).unwrap_or(Backend::Cdp),
    })
}

/// The provider that `--backend` names, or else the first, in Gormes' order, that has a key.
pub fn cloud_backend(browser: &BrowserConfig) -> Option<Backend> {
    let has_key = |backend: &Backend| provider(*backend).is_some_and(|it| it.account(&browser.cloud).key.is_some());
    let named = browser.backend.filter(|backend| provider(*backend).is_some());
    named.or_else(|| [Backend::BrowserUse, Backend::Browserbase, Backend::Firecrawl].into_iter().find(has_key))
}

pub fn source(browser: &BrowserConfig, config: SourceConfig) -> Result<Arc<dyn Source>, Failure> {
    let (backend, own) = (backend(browser, &config)?, &browser.local);
    let is_launched = backend == Backend::Cdp && own.launch && own.cdp_url.is_none();
    local::check_options(own, &config.session, is_launched)?;
    let speaks_cdp = provider(backend).is_some()
        || (backend == Backend::Cdp && !(is_launched && own.browser == LaunchedBrowser::Firefox));
    if config.session.policy.writes.is_limiting() && !speaks_cdp {
        let message = "this backend cannot stop every write, so --writes cannot be kept; use a Chromium over CDP";
        return Err(Failure::new(Code::Unsupported, message));
    }
    match (backend, provider(backend)) {
        (_, Some(provider)) => {
            let source = CloudSource::new(provider, &browser.cloud, own, browser.backend.is_some(), config)?;
            // Before anything is rented. A daemon has no stderr, so a session's first result says it too.
            source.notice().inspect(|notice| eprintln!("gormes-browser: {notice}"));
            Ok(Arc::new(source))
        }
        (Backend::Camofox, _) => Ok(Arc::new(CamofoxSource::new(&browser.camofox, config)?)),
        (Backend::Webdriver, _) => webdriver::source(&browser.webdriver, config),
        (Backend::BrowserHarness, _) => legacy::source(own, config),
        _ => match (local::endpoint(own, &config)?, local::firefox(own), local::launcher(own, &config.session)) {
            (None, Some(firefox), _) => Ok(Arc::new(FirefoxSource::new(firefox, config)?)),
            (Some(browser), ..) | (.., Some(browser)) => Ok(Arc::new(DevToolsSource::new(browser, config))),
            (.., None) => Err(Failure::unavailable("CDP backend not configured; set CHROME_REMOTE_DEBUGGING_URL")),
        },
    }
}

/// One line for `--doctor`, free of secrets; or why the backend cannot be used.
pub fn describe(browser: &BrowserConfig, config: SourceConfig) -> Result<String, Failure> {
    let backend = backend(browser, &config)?;
    match (backend, provider(backend)) {
        (_, Some(provider)) => {
            Ok(CloudSource::new(provider, &browser.cloud, &browser.local, browser.backend.is_some(), config)?
                .describe())
        }
        (Backend::Camofox, _) => Ok(CamofoxSource::new(&browser.camofox, config)?.describe()),
        (Backend::Webdriver, _) => source(browser, config).map(|_| "WebDriver".into()),
        (Backend::BrowserHarness, _) => source(browser, config).map(|_| "the Python tool browser-harness".into()),
        _ => source(browser, config).map(|_| "your own browser, over CDP".into()),
    }
}
