//! A Camofox server's REST API as a backend.

use async_trait::async_trait;

use super::{
    Backend, Config, Session,
    cloud::rest::{Key, Service},
};
use crate::{
    action::{Code, Failure, TaskId},
    secret::Secret,
};

#[derive(clap::Args, Clone, Debug)]
pub struct CamofoxOptions {
    /// Address of a Camofox server; its access key, if it has one, is CAMOFOX_API_KEY
    #[arg(long, env = "CAMOFOX_URL", global = true, value_name = "URL", hide_env_values = true)]
    camofox_url: Option<String>,

    #[arg(long, env = "CAMOFOX_API_KEY", global = true, hide = true, hide_env_values = true)]
    camofox_api_key: Option<Secret>,
}

impl CamofoxOptions {
    pub fn is_configured(&self) -> bool {
        self.camofox_url.as_ref().is_some_and(|url| !url.trim().is_empty())
    }
}

pub struct CamofoxBackend(Service);

impl CamofoxBackend {
    pub fn new(options: &CamofoxOptions, config: Config) -> Result<Self, Failure> {
        let url = options.camofox_url.as_ref().filter(|_| options.is_configured());
        let url = url.ok_or_else(|| Failure::unavailable("Camofox is not configured; set CAMOFOX_URL"))?;
        let secret = options.camofox_api_key.as_ref().filter(|key| !key.expose().is_empty());
        let key =
            secret.map(|secret| Key { secret, variable: "CAMOFOX_API_KEY", header: ("Authorization", "Bearer ") });
        Service::new("Camofox", url, key, &config.secrets).map(Self)
    }

    pub fn describe(&self) -> String {
        format!("Camofox at {}", self.0.base_url())
    }
}

#[async_trait]
impl Backend for CamofoxBackend {
    async fn open(&self, _task: &TaskId) -> Result<Box<dyn Session>, Failure> {
        Err(Failure::new(Code::Unsupported, "not built yet"))
    }
}
