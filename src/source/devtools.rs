//! Sessions over CDP: on a browser that can be dialed, or on a transcript.

use std::sync::Arc;

use async_trait::async_trait;

use super::{Source, SourceConfig};
use crate::{
    contract::{Failure, TaskId},
    net::endpoint::Dial,
    protocol::cdp::{
        Cdp, ClosingOrphans, DownloadFolder, Ownership,
        transcript::Transcript,
        transport::{SocketTransport, Transport},
    },
    session::{Engine, Session},
};

pub struct DevToolsSource {
    peer: Peer,
    ownership: Ownership,
    config: SourceConfig,
    downloads: DownloadFolder,
}

enum Peer {
    Browser(Arc<dyn Dial>),
    Transcript(Transcript),
}

impl DevToolsSource {
    /// The operator's browser, or one that we launch.
    pub fn new(browser: Arc<dyn Dial>, config: SourceConfig) -> Self {
        let ownership = if browser.ends_with_us() { Ownership::Launched } else { Ownership::Attached };
        Self::with(Peer::Browser(Arc::new(ClosingOrphans::new(browser, &config.session.home))), ownership, config)
    }

    /// For a browser that a service keeps for one task: a lost connection ends the session, and is not dialed again.
    pub fn rented(browser: Arc<dyn Dial>, config: SourceConfig) -> Self {
        Self::with(Peer::Browser(browser), Ownership::Rented, config)
    }

    pub fn replaying(transcript: Transcript, config: SourceConfig) -> Self {
        Self::with(Peer::Transcript(transcript), Ownership::Launched, config)
    }

    fn with(peer: Peer, ownership: Ownership, config: SourceConfig) -> Self {
        Self { peer, ownership, downloads: DownloadFolder::new(&config.session.home), config }
    }
}

#[async_trait]
impl Source for DevToolsSource {
    async fn open(&self, task: &TaskId) -> Result<Box<dyn Session>, Failure> {
        let mut config = self.config.session.clone();
        let mut transport: Box<dyn Transport> = match &self.peer {
            Peer::Browser(browser) => Box::new(SocketTransport::new(browser.clone())),
            Peer::Transcript(transcript) => {
                config.policy.urls.block_private = transcript.blocks_private(task);
                transcript.play(task)
            }
        };
        if let Some(recorder) = &self.config.recorder {
            transport = recorder.record(task, transport, config.policy.urls.block_private).await?;
        }
        transport.dial().await?;
        let protocol = Cdp::new(transport, self.ownership, config.clone(), self.downloads.clone());
        Ok(Box::new(Engine::new(protocol, config)))
    }

    async fn shutdown(&self) {
        if let Peer::Browser(browser) = &self.peer {
            browser.shutdown().await;
        }
    }
}
