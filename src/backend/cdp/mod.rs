//! The Chrome DevTools Protocol backend.

use std::sync::Arc;

use async_trait::async_trait;

use super::{Backend, Config, Session, endpoint::Dial};
use crate::action::{Failure, TaskId};

pub struct CdpBackend {
    browser: Arc<dyn Dial>,
    config: Config,
}

impl CdpBackend {
    pub fn new(browser: Arc<dyn Dial>, config: Config) -> Self {
        Self { browser, config }
    }
}

#[async_trait]
impl Backend for CdpBackend {
    async fn open(&self, _task: &TaskId) -> Result<Box<dyn Session>, Failure> {
        Err(Failure::unavailable("not built yet"))
    }

    async fn shutdown(&self) {
        self.browser.shutdown().await;
    }
}
