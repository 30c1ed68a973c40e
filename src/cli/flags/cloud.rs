//! The cloud's flags. Keys and the services' own variables are hidden from `--help`: a key in argv is visible to every
//! user of the machine.

use std::time::Duration;

use super::{non_blank, non_blank_secret, switch};
use crate::{
    config::{Account, CloudConfig, DEFAULT_CLOUD_IDLE_SECONDS},
    secrets::Secret,
};

#[derive(clap::Args)]
pub struct CloudFlags {
    /// The key for Browser Use
    #[arg(long, env = "BROWSER_USE_API_KEY", global = true, hide = true, hide_env_values = true)]
    browser_use_api_key: Option<Secret>,

    /// The key for Browserbase
    #[arg(long, env = "BROWSERBASE_API_KEY", global = true, hide = true, hide_env_values = true)]
    browserbase_api_key: Option<Secret>,

    /// The key for Firecrawl
    #[arg(long, env = "FIRECRAWL_API_KEY", global = true, hide = true, hide_env_values = true)]
    firecrawl_api_key: Option<Secret>,

    /// The Browserbase project, which is optional
    #[arg(long, env = "BROWSERBASE_PROJECT_ID", global = true, hide = true)]
    browserbase_project_id: Option<String>,

    /// Browserbase's name for --browserbase-url, which outranks it
    #[arg(long, env = "BROWSERBASE_BASE_URL", global = true, hide = true)]
    browserbase_base_url: Option<String>,

    /// Firecrawl's name for --firecrawl-url, which outranks it
    #[arg(long, env = "FIRECRAWL_API_URL", global = true, hide = true)]
    firecrawl_api_url: Option<String>,

    /// Base URL of Browser Use's API; the key is BROWSER_USE_API_KEY
    #[arg(long, env = "GORMES_BROWSER_BROWSER_USE_URL", global = true, value_name = "URL", hide_env_values = true)]
    browser_use_url: Option<String>,

    /// Base URL of Browserbase's API; the key is BROWSERBASE_API_KEY
    #[arg(long, env = "GORMES_BROWSER_BROWSERBASE_URL", global = true, value_name = "URL", hide_env_values = true)]
    browserbase_url: Option<String>,

    /// Base URL of Firecrawl's API; the key is FIRECRAWL_API_KEY
    #[arg(long, env = "GORMES_BROWSER_FIRECRAWL_URL", global = true, value_name = "URL", hide_env_values = true)]
    firecrawl_url: Option<String>,

    /// Have the provider end a cloud session after this long [default: the provider's]
    #[arg(long, env = "GORMES_BROWSER_CLOUD_TIMEOUT_MINUTES", global = true, value_name = "MINUTES",
        value_parser = clap::value_parser!(u16).range(1..))]
    cloud_timeout_minutes: Option<u16>,

    /// Stop a cloud session that has had no action for this long
    #[arg(long, env = "GORMES_BROWSER_CLOUD_IDLE_SECONDS", global = true, value_name = "SECONDS",
        default_value_t = DEFAULT_CLOUD_IDLE_SECONDS, value_parser = clap::value_parser!(u32).range(1..))]
    cloud_idle_seconds: u32,

    /// Browse from this country, such as de [default: the provider's]
    #[arg(long, env = "GORMES_BROWSER_CLOUD_PROXY_COUNTRY", global = true, value_name = "CODE")]
    cloud_proxy_country: Option<String>,

    /// Start from logins that the provider keeps: a profile id, context id or profile name
    #[arg(long, env = "GORMES_BROWSER_CLOUD_PROFILE", global = true, value_name = "ID")]
    cloud_profile: Option<String>,

    /// DevTools address of a local browser that opens private addresses for a cloud task [default: --launch]
    #[arg(long, env = "GORMES_BROWSER_SIDECAR_URL", global = true, value_name = "URL", hide_env_values = true)]
    sidecar_url: Option<Secret>,

    /// Let a cloud browser open private addresses
    // Kept as text, because Gormes expects a bad value to be reported in a result.
    #[arg(long, env = "GORMES_BROWSER_ALLOW_PRIVATE_URLS", global = true, value_name = "BOOL", num_args = 0..=1,
        require_equals = true, default_missing_value = "true")]
    allow_private_urls: Option<String>,
}

impl CloudFlags {
    pub fn resolve(self) -> CloudConfig {
        let account = |key, our_url, their_url| Account {
            key: non_blank_secret(key),
            base_url: non_blank(our_url).or(non_blank(their_url)),
        };
        CloudConfig {
            browser_use: account(self.browser_use_api_key, self.browser_use_url, None),
            browserbase: account(self.browserbase_api_key, self.browserbase_url, self.browserbase_base_url),
            firecrawl: account(self.firecrawl_api_key, self.firecrawl_url, self.firecrawl_api_url),
            browserbase_project: non_blank(self.browserbase_project_id),
            timeout_minutes: self.cloud_timeout_minutes,
            idle: Duration::from_secs(self.cloud_idle_seconds.into()),
            proxy_country: non_blank(self.cloud_proxy_country),
            profile: non_blank(self.cloud_profile),
            sidecar_url: non_blank_secret(self.sidecar_url),
            allow_private_urls: switch::parse(&self.allow_private_urls.unwrap_or_default()),
        }
    }
}
