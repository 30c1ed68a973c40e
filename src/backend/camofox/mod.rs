//! A Camofox server's REST API as a backend.
//!
//! Source: npm `@askjo/camofox-browser` 1.17.0 (`server.js`, `lib/auth.js`, `lib/browser-errors.js`).
//!
//! Camofox's own refs count elements of a role and name, and its click forces its way through whatever covers the
//! target. So neither its snapshot nor its refs are used: our page scripts run through its `evaluate` route, and
//! Camofox supplies tabs, navigation and trusted input.

mod server;
mod session;
mod surface;

use std::sync::Arc;

use async_trait::async_trait;

use self::{server::Server, session::CamofoxSession};
use super::{
    Backend, Config, Session,
    rest::{Key, Service},
};
use crate::{
    action::{Code, Failure, TaskId},
    secret::Secret,
};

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

pub struct CamofoxBackend {
    service: Arc<Service>,
    config: Config,
}

impl CamofoxBackend {
    pub fn new(options: &CamofoxOptions, config: Config) -> Result<Self, Failure> {
        let url = options.url().ok_or_else(|| Failure::unavailable("Camofox is not configured; set CAMOFOX_URL"))?;
        if config.fence.is_limiting() {
            return Err(unsupported("stop a page's requests, so --allow-origin cannot be enforced"));
        }
        if config.recorder.is_some() {
            return Err(unsupported("be recorded, since --record writes CDP traffic"));
        }
        let secret = options.camofox_api_key.as_ref().filter(|key| !key.expose().is_empty());
        let key =
            secret.map(|secret| Key { secret, variable: "CAMOFOX_API_KEY", header: ("Authorization", "Bearer ") });
        Ok(Self { service: Arc::new(Service::new("Camofox", url, key, &config.secrets)?), config })
    }

    pub fn describe(&self) -> String {
        format!("Camofox at {}", self.service.base_url())
    }
}

#[async_trait]
impl Backend for CamofoxBackend {
    async fn open(&self, _task: &TaskId) -> Result<Box<dyn Session>, Failure> {
        Ok(Box::new(CamofoxSession::new(Server::new(self.service.clone()), self.config.clone())))
    }
}

fn unsupported(what: &str) -> Failure {
    Failure::new(Code::Unsupported, format!("Camofox cannot {what}; use a CDP browser for that"))
}

fn unique() -> String {
    format!("gormes-{}", uuid::Uuid::new_v4().simple())
}
