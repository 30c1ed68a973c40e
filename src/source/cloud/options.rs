//! The cloud settings. Keys and the services' own variables are hidden from `--help`: a key in argv is
//! visible to every user of the machine.

use std::time::Duration;

use super::{Provider, provider::SessionOptions};
use crate::{contract::Failure, secrets::Secret, switch};

#[derive(clap::Args, Clone, Debug)]
pub struct CloudOptions {
    #[arg(long, env = "BROWSER_USE_API_KEY", global = true, hide = true, hide_env_values = true)]
    browser_use_api_key: Option<Secret>,

    #[arg(long, env = "BROWSERBASE_API_KEY", global = true, hide = true, hide_env_values = true)]
    browserbase_api_key: Option<Secret>,

    #[arg(long, env = "FIRECRAWL_API_KEY", global = true, hide = true, hide_env_values = true)]
    firecrawl_api_key: Option<Secret>,

    #[arg(long, env = "BROWSERBASE_PROJECT_ID", global = true, hide = true)]
    browserbase_project_id: Option<String>,

    #[arg(long, env = "BROWSERBASE_BASE_URL", global = true, hide = true)]
    browserbase_base_url: Option<String>,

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
    #[arg(long, env = "GORMES_BROWSER_CLOUD_IDLE_SECONDS", global = true, default_value_t = 300, value_name = "SECONDS",
        value_parser = clap::value_parser!(u32).range(1..))]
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

fn filled(text: Option<&str>) -> Option<&str> {
    text.map(str::trim).filter(|text| !text.is_empty())
}

impl CloudOptions {
    pub fn has_key(&self, provider: Provider) -> bool {
        self.key(provider).is_some()
    }

    pub(super) fn key(&self, provider: Provider) -> Option<&Secret> {
        let key = match provider {
            Provider::BrowserUse => &self.browser_use_api_key,
            Provider::Browserbase => &self.browserbase_api_key,
            Provider::Firecrawl => &self.firecrawl_api_key,
        };
        key.as_ref().filter(|key| !key.expose().is_empty())
    }

    pub(super) fn base_url(&self, provider: Provider) -> &str {
        let (ours, theirs) = match provider {
            Provider::BrowserUse => (&self.browser_use_url, &None),
            Provider::Browserbase => (&self.browserbase_url, &self.browserbase_base_url),
            Provider::Firecrawl => (&self.firecrawl_url, &self.firecrawl_api_url),
        };
        filled(ours.as_deref()).or(filled(theirs.as_deref())).unwrap_or(provider.spec().base_url)
    }

    pub(super) fn session_options(&self, provider: Provider) -> Result<SessionOptions, Failure> {
        let (title, most) = (provider.title(), provider.spec().max_minutes);
        if self.cloud_timeout_minutes.is_some_and(|minutes| minutes > most) {
            return Err(Failure::unavailable(format!("{title} allows a --cloud-timeout-minutes of at most {most}")));
        }
        let country = filled(self.cloud_proxy_country.as_deref());
        if country.is_some_and(|code| code.len() != 2 || !code.bytes().all(|byte| byte.is_ascii_alphabetic())) {
            return Err(Failure::unavailable("--cloud-proxy-country takes a two-letter code, such as de"));
        }
        Ok(SessionOptions {
            minutes: self.cloud_timeout_minutes,
            country: country.map(str::to_owned),
            profile: filled(self.cloud_profile.as_deref()).map(str::to_owned),
            project: filled(self.browserbase_project_id.as_deref()).map(str::to_owned),
        })
    }

    pub(super) fn idle(&self) -> Duration {
        Duration::from_secs(self.cloud_idle_seconds.into())
    }

    pub(super) fn sidecar_url(&self) -> Option<&str> {
        filled(self.sidecar_url.as_ref().map(Secret::expose))
    }

    pub(super) fn allows_private_urls(&self) -> Result<bool, Failure> {
        const REASON: &str = "ssrf_guard_config_invalid";
        switch::parse(self.allow_private_urls.as_deref().unwrap_or_default()).map_err(|advice| {
            Failure::unavailable(format!("{REASON}: GORMES_BROWSER_ALLOW_PRIVATE_URLS is not a boolean; {advice}"))
                .with("reason", REASON)
        })
    }
}
