//! Rented browsers: Browser Use, Browserbase and Firecrawl. The engine drives them over CDP; this module sees to it
//! that each one is stopped, and that no private address is sent to one.
//!
//! `provider` knows the services' routes, `api` calls them, `ledger` records sessions on disk, `lease` owns one
//! from its creation to its stop, and `session` steers a task between it and the local sidecar.

mod api;
mod files;
mod lease;
pub mod ledger;
mod provider;
mod session;

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;

pub use self::{api::Accounts, lease::reconcile, provider::Provider};
use self::{lease::Leases, session::CloudSession};
use super::{Source, SourceConfig, devtools::DevToolsSource, local};
use crate::{
    config::{CloudConfig, LocalConfig},
    contract::{Failure, TaskId},
    net::endpoint::{Dial, Endpoint},
    session::Session,
};

pub struct CloudSource(Arc<Shared>);

struct Shared {
    leases: Arc<Leases>,
    /// What a rented browser is driven with.
    config: SourceConfig,
    /// The local browser that opens private addresses.
    sidecar: Option<DevToolsSource>,
    idle: Duration,
    /// What to tell a host that asked for `--launch`, and named no backend.
    outranks_launch: Option<String>,
}

impl CloudSource {
    pub fn new(
        provider: Provider,
        cloud: &CloudConfig,
        own: &LocalConfig,
        is_named: bool,
        mut config: SourceConfig,
    ) -> Result<Self, Failure> {
        let block_private = !cloud.allow_private_urls.clone().map_err(invalid_guard)?;
        let leases = Arc::new(Leases::new(provider, cloud, &config)?);
        let sidecar = match &cloud.sidecar_url {
            Some(url) => Some(Arc::new(Endpoint::new(url.expose(), &config.session.secrets)?) as Arc<dyn Dial>),
            None => local::launcher(own, &config.session),
        };
        let sidecar = sidecar.filter(|_| block_private).map(|browser| DevToolsSource::new(browser, config.clone()));
        config.session.policy.urls.block_private = block_private;
        config.session.keep_tabs = false;
        let outranks_launch = (own.launch && !is_named).then(|| {
            format!(
                "{} is set, so public pages open in a {} browser, which is billed, and not in the one that --launch \
                 starts; the host can set --backend cdp to stay local, or name the provider there to end this notice",
                provider.spec().key_variable,
                provider.title()
            )
        });
        Ok(Self(Arc::new(Shared { leases, config, sidecar, idle: cloud.idle, outranks_launch })))
    }

    pub fn notice(&self) -> Option<&str> {
        self.0.outranks_launch.as_deref()
    }

    pub fn describe(&self) -> String {
        let private = match (self.0.config.session.policy.urls.block_private, &self.0.sidecar) {
            (false, _) => "are allowed",
            (true, Some(_)) => "go to the local sidecar",
            (true, None) => "are blocked",
        };
        let api = self.0.leases.api();
        let notice = self.notice().map(|notice| format!("\n{notice}")).unwrap_or_default();
        format!("{} at {}; private addresses {private}{notice}", api.provider.title(), api.base_url())
    }
}

/// In Gormes' words, which it matches on.
fn invalid_guard(advice: String) -> Failure {
    const REASON: &str = "ssrf_guard_config_invalid";
    Failure::unavailable(format!("{REASON}: GORMES_BROWSER_ALLOW_PRIVATE_URLS is not a boolean; {advice}"))
        .with("reason", REASON)
}

#[async_trait]
impl Source for CloudSource {
    /// Rents nothing yet: the first action may be bound for the sidecar.
    async fn open(&self, task: &TaskId) -> Result<Box<dyn Session>, Failure> {
        Ok(Box::new(CloudSession::new(self.0.clone(), task.clone())))
    }

    async fn shutdown(&self) {
        self.0.leases.shutdown().await;
        if let Some(sidecar) = &self.0.sidecar {
            sidecar.shutdown().await;
        }
    }
}
