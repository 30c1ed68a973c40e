//! A Camofox server. Each task is one of its users.

use std::sync::Arc;

use async_trait::async_trait;

use super::{Source, SourceConfig};
use crate::{
    contract::{Failure, TaskId},
    net::rest::{Key, Service},
    protocol::camofox::{Camofox, unsupported},
    secrets::Secret,
    session::{Engine, Session, SessionConfig},
};

/// Camofox's default. Past it, Camofox closes a tab of its own choosing; and a new tab is opened before an old one
/// makes room.
const MAX_TABS: usize = 10 - 1;

#[derive(clap::Args, Clone, Debug)]
pub struct CamofoxOptions {
    /// Address of a Camofox server [default: CAMOFOX_URL]; its access key, if it has one, is CAMOFOX_API_KEY
    #[arg(long, env = "GORMES_BROWSER_CAMOFOX_URL", global = true, value_name = "URL", hide_env_values = true)]
    camofox_url: Option<String>,

    #[arg(long, env = "CAMOFOX_URL", global = true, hide = true)]
    camofox_base_url: Option<String>,

    #[arg(long, env = "CAMOFOX_API_KEY", global = true, hide = true, hide_env_values = true)]
    camofox_api_key: Option<Secret>,
}

impl CamofoxOptions {
    pub fn is_configured(&self) -> bool {
        self.url().is_some()
    }

    fn url(&self) -> Option<&String> {
        self.camofox_url.iter().chain(&self.camofox_base_url).find(|url| !url.trim().is_empty())
    }
}

pub struct CamofoxSource {
    service: Arc<Service>,
    config: SessionConfig,
}

impl CamofoxSource {
    pub fn new(options: &CamofoxOptions, config: SourceConfig) -> Result<Self, Failure> {
        let url = options.url().ok_or_else(|| Failure::unavailable("Camofox is not configured; set CAMOFOX_URL"))?;
        if config.session.policy.urls.is_limiting() {
            return Err(unsupported("stop a page's requests, so --allow-origin cannot be enforced"));
        }
        if config.recorder.is_some() {
            return Err(unsupported("be recorded, since --record writes CDP traffic"));
        }
        let secret = options.camofox_api_key.as_ref().filter(|key| !key.expose().is_empty());
        let key =
            secret.map(|secret| Key { secret, variable: "CAMOFOX_API_KEY", header: ("Authorization", "Bearer ") });
        let config = SessionConfig { max_tabs: config.session.max_tabs.min(MAX_TABS), ..config.session };
        Ok(Self { service: Arc::new(Service::new("Camofox", url, key, &config.secrets)?), config })
    }

    pub fn describe(&self) -> String {
        format!("Camofox at {}", self.service.base_url())
    }
}

#[async_trait]
impl Source for CamofoxSource {
    async fn open(&self, _task: &TaskId) -> Result<Box<dyn Session>, Failure> {
        Ok(Box::new(Engine::new(Camofox::new(self.service.clone()), self.config.clone())))
    }
}
