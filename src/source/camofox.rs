//! A Camofox server. Each task is one of its users.

use std::sync::Arc;

use async_trait::async_trait;

use super::{Source, SourceConfig};
use crate::{
    config::CamofoxConfig,
    contract::{Failure, TaskId},
    net::rest::{Key, Service},
    protocol::camofox::{Camofox, unsupported},
    session::{Engine, Session, SessionConfig},
};

/// Camofox's default. Past it, Camofox closes a tab of its own choosing; and a new tab is opened before an old one
/// makes room.
const MAX_TABS: usize = 10 - 1;

pub struct CamofoxSource {
    service: Arc<Service>,
    config: SessionConfig,
}

impl CamofoxSource {
    pub fn new(camofox: &CamofoxConfig, config: SourceConfig) -> Result<Self, Failure> {
        let url =
            camofox.url.as_ref().ok_or_else(|| Failure::unavailable("Camofox is not configured; set CAMOFOX_URL"))?;
        if config.session.policy.urls.is_limiting() {
            return Err(unsupported("stop a page's requests, so --allow-origin cannot be enforced"));
        }
        if config.recorder.is_some() {
            return Err(unsupported("be recorded, since --record writes CDP traffic"));
        }
        let secret = camofox.key.as_ref();
        let key =
            secret.map(|secret| Key { secret, variable: "CAMOFOX_ACCESS_KEY", header: ("Authorization", "Bearer ") });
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
        Ok(Box::new(Engine::new(Camofox::new(self.service.clone(), self.config.home.clone()), self.config.clone())))
    }
}
