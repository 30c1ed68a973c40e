//! The host's settings as plain values. The command line fills them from flags and variables, and the Rust API from
//! its builder. Aliases and precedence are resolved by then, and a blank is `None`.

use std::{path::PathBuf, time::Duration};

use crate::{
    policy::{OriginPattern, Profile, WritePolicy},
    secrets::Secret,
    session::LaunchOptions,
    vault::Keys,
};

pub const DEFAULT_TIMEOUT_MS: u64 = 30_000;
pub const MAX_TIMEOUT_MS: u64 = 600_000;
pub const DEFAULT_MAX_TABS: u16 = 8;
pub const DEFAULT_MAX_ARTIFACT_MB: u32 = 512;
pub const DEFAULT_CLOUD_IDLE_SECONDS: u32 = 300;
pub const DEFAULT_DAEMON_IDLE_MS: u32 = 900_000;

#[derive(Clone, Debug, Default)]
pub struct Config {
    /// `None` is the platform's per-user data folder.
    pub home: Option<PathBuf>,
    pub evidence: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub har: Option<PathBuf>,
    /// A transcript outranks every browser.
    pub replay: Option<PathBuf>,
    pub keys: Keys,
    pub limits: Limits,
    pub browser: BrowserConfig,
    pub workspace: WorkspaceConfig,
    pub daemon: DaemonConfig,
}

#[derive(Clone, Debug)]
pub struct Limits {
    /// For an action that sets none.
    pub timeout: Duration,
    /// Empty allows every origin.
    pub origins: Vec<OriginPattern>,
    pub schemes: Vec<String>,
    pub profile: Profile,
    pub writes: WritePolicy,
    pub upload_folders: Vec<PathBuf>,
    pub isolate: bool,
    pub keep_tabs: bool,
    pub max_tabs: u16,
    pub max_artifact_mb: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            timeout: Duration::from_millis(DEFAULT_TIMEOUT_MS),
            origins: Vec::new(),
            schemes: Vec::new(),
            profile: Profile::default(),
            writes: WritePolicy::default(),
            upload_folders: Vec::new(),
            isolate: false,
            keep_tabs: false,
            max_tabs: DEFAULT_MAX_TABS,
            max_artifact_mb: DEFAULT_MAX_ARTIFACT_MB,
        }
    }
}

/// Every place that a browser could come from. `source::choose` picks one.
#[derive(Clone, Debug, Default)]
pub struct BrowserConfig {
    /// `None` is the first that is configured.
    pub backend: Option<Backend>,
    pub local: LocalConfig,
    pub webdriver: WebDriverConfig,
    pub camofox: CamofoxConfig,
    pub cloud: CloudConfig,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Cdp,
    BrowserUse,
    Browserbase,
    Firecrawl,
    Camofox,
    Webdriver,
    BrowserHarness,
}

#[derive(Clone, Debug, Default)]
pub struct LocalConfig {
    pub cdp_url: Option<CdpUrl>,
    pub launch: bool,
    pub browser: LaunchedBrowser,
    pub headed: bool,
    pub chrome_path: Option<PathBuf>,
    pub firefox_path: Option<PathBuf>,
    pub options: LaunchOptions,
}

#[derive(Clone, Debug)]
pub struct CdpUrl {
    pub url: Secret,
    /// The setting or command that gave it, for messages.
    pub source: &'static str,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LaunchedBrowser {
    #[default]
    Chromium,
    Firefox,
}

#[derive(Clone, Debug, Default)]
pub struct WebDriverConfig {
    pub url: Option<Secret>,
    pub browser: Option<String>,
    /// A JSON object, or `@FILE`. It is read only if WebDriver is chosen, and a fault is reported in a result.
    pub capabilities: Option<Secret>,
}

#[derive(Clone, Debug, Default)]
pub struct CamofoxConfig {
    pub url: Option<String>,
    pub key: Option<Secret>,
}

#[derive(Clone, Debug)]
pub struct CloudConfig {
    pub browser_use: Account,
    pub browserbase: Account,
    pub firecrawl: Account,
    pub browserbase_project: Option<String>,
    pub timeout_minutes: Option<u16>,
    pub idle: Duration,
    pub proxy_country: Option<String>,
    pub profile: Option<String>,
    pub sidecar_url: Option<Secret>,
    /// An error is advice on a value that is no boolean, which Gormes expects to find in a result.
    pub allow_private_urls: Result<bool, String>,
}

impl Default for CloudConfig {
    fn default() -> Self {
        Self {
            browser_use: Account::default(),
            browserbase: Account::default(),
            firecrawl: Account::default(),
            browserbase_project: None,
            timeout_minutes: None,
            idle: Duration::from_secs(DEFAULT_CLOUD_IDLE_SECONDS.into()),
            proxy_country: None,
            profile: None,
            sidecar_url: None,
            allow_private_urls: Ok(false),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Account {
    pub key: Option<Secret>,
    /// `None` is the provider's public API.
    pub base_url: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct WorkspaceConfig {
    pub folder: Option<PathBuf>,
    pub access: Access,
}

/// What agents may do with the workspace's files. Each level includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Run,
    #[default]
    Read,
    Write,
}

#[derive(Clone, Debug)]
pub struct DaemonConfig {
    pub name: Option<String>,
    pub idle: Duration,
}

impl Default for DaemonConfig {
    fn default() -> Self {
        Self { name: None, idle: Duration::from_millis(DEFAULT_DAEMON_IDLE_MS.into()) }
    }
}

impl DaemonConfig {
    pub fn name_or_default(&self) -> &str {
        self.name.as_deref().unwrap_or("default")
    }
}
