//! The flags that say where the browser comes from.

use std::{ffi::OsString, path::PathBuf};

use super::{cloud::CloudFlags, launch::LaunchFlags, non_blank, non_blank_secret, switch};
use crate::{
    config::{Backend, BrowserConfig, CamofoxConfig, CdpUrl, LaunchedBrowser, LocalConfig, WebDriverConfig},
    secrets::Secret,
};

#[derive(clap::Args)]
pub struct LocalFlags {
    /// DevTools address of a running browser, http(s):// or ws(s):// [default: CHROME_REMOTE_DEBUGGING_URL, else
    /// BROWSER_CDP_URL, else the one from `connect`]
    #[arg(long, env = "GORMES_BROWSER_CDP_URL", hide_env_values = true, global = true, value_name = "URL")]
    cdp_url: Option<Secret>,

    /// Gormes' name for --cdp-url, which outranks it
    #[arg(long, env = "CHROME_REMOTE_DEBUGGING_URL", hide = true, global = true)]
    chrome_remote_debugging_url: Option<Secret>,

    /// A third name for --cdp-url; the other two outrank it
    #[arg(long, env = "BROWSER_CDP_URL", hide = true, global = true)]
    browser_cdp_url: Option<Secret>,

    /// Start a browser with a throwaway profile or --browser-profile
    #[arg(long, env = "GORMES_BROWSER_LAUNCH", global = true, value_parser = switch::parse)]
    launch: bool,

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

    /// The usual name for --chrome-path, which outranks it
    #[arg(long, env = "CHROME_PATH", hide = true, global = true)]
    usual_chrome_path: Option<OsString>,

    /// The Firefox that --launch starts [default: the usual places]
    #[arg(long, env = "GORMES_BROWSER_FIREFOX_PATH", global = true, value_name = "FILE")]
    firefox_path: Option<PathBuf>,

    #[command(flatten)]
    options: LaunchFlags,
}

impl LocalFlags {
    fn resolve(self) -> LocalConfig {
        let cdp_urls = [
            (self.cdp_url, "--cdp-url"),
            (self.chrome_remote_debugging_url, "CHROME_REMOTE_DEBUGGING_URL"),
            (self.browser_cdp_url, "BROWSER_CDP_URL"),
        ];
        let mut chrome_paths = self.chrome_path.into_iter().chain(self.usual_chrome_path);
        LocalConfig {
            cdp_url: cdp_urls
                .into_iter()
                .find_map(|(url, source)| Some(CdpUrl { url: non_blank_secret(url)?, source })),
            launch: self.launch,
            browser: self.browser,
            headed: self.headed,
            chrome_path: chrome_paths.find(|path| !path.is_empty()).map(Into::into),
            firefox_path: self.firefox_path,
            options: self.options.resolve(),
        }
    }
}

#[derive(clap::Args)]
pub struct BackendFlags {
    /// Where the browser runs [default: the first that is configured of webdriver, a CDP endpoint, camofox,
    /// browser-use, browserbase, firecrawl, --launch]
    #[arg(long, env = "GORMES_BROWSER_BACKEND", global = true, value_enum, ignore_case = true, value_name = "NAME")]
    backend: Option<Backend>,

    #[command(flatten)]
    webdriver: WebDriverFlags,

    #[command(flatten)]
    camofox: CamofoxFlags,

    #[command(flatten)]
    cloud: CloudFlags,
}

impl BackendFlags {
    pub fn resolve(self, local: LocalFlags) -> BrowserConfig {
        let Self { backend, webdriver, camofox, cloud } = self;
        BrowserConfig {
            backend,
            local: local.resolve(),
            webdriver: WebDriverConfig {
                url: non_blank_secret(webdriver.webdriver_url),
                browser: non_blank(webdriver.webdriver_browser),
                capabilities: non_blank_secret(webdriver.webdriver_capabilities),
            },
            camofox: CamofoxConfig {
                url: non_blank(camofox.camofox_url).or(non_blank(camofox.camofox_base_url)),
                key: non_blank_secret(camofox.camofox_access_key).or(non_blank_secret(camofox.camofox_api_key)),
            },
            cloud: cloud.resolve(),
        }
    }
}

#[derive(clap::Args)]
struct WebDriverFlags {
    /// Address of geckodriver, chromedriver or a Selenium Grid, such as http://127.0.0.1:4444
    #[arg(long, env = "GORMES_BROWSER_WEBDRIVER_URL", global = true, value_name = "URL", hide_env_values = true)]
    webdriver_url: Option<Secret>,

    /// The browser to ask that server for, such as firefox or chrome [default: any]
    #[arg(long, env = "GORMES_BROWSER_WEBDRIVER_BROWSER", global = true, value_name = "NAME")]
    webdriver_browser: Option<String>,

    /// More capabilities for each WebDriver session: a JSON object, or @FILE
    #[arg(long, env = "GORMES_BROWSER_WEBDRIVER_CAPABILITIES", global = true, value_name = "JSON")]
    #[arg(hide_env_values = true)]
    webdriver_capabilities: Option<Secret>,
}

#[derive(clap::Args)]
struct CamofoxFlags {
    /// Address of a Camofox server [default: CAMOFOX_URL]; its access key, if it has one, is CAMOFOX_ACCESS_KEY
    #[arg(long, env = "GORMES_BROWSER_CAMOFOX_URL", global = true, value_name = "URL", hide_env_values = true)]
    camofox_url: Option<String>,

    /// The usual name for --camofox-url, which outranks it
    #[arg(long, env = "CAMOFOX_URL", global = true, hide = true)]
    camofox_base_url: Option<String>,

    /// The Camofox server's access key
    #[arg(long, env = "CAMOFOX_API_KEY", global = true, hide = true, hide_env_values = true)]
    camofox_api_key: Option<Secret>,

    /// The Camofox server's access key, under the server's own name for it. It outranks CAMOFOX_API_KEY
    #[arg(long, env = "CAMOFOX_ACCESS_KEY", global = true, hide = true, hide_env_values = true)]
    camofox_access_key: Option<Secret>,
}
