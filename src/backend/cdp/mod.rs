//! The Chrome DevTools Protocol backend. Each task has its own connection, and attaches only to its own tabs.

mod browser;
mod capture;
mod conclude;
mod context;
mod dialog;
mod documents;
mod downloads;
mod events;
mod input;
mod ledger;
mod listeners;
mod login;
mod logs;
mod navigate;
mod network;
mod perform;
mod raw;
mod scan;
mod session;
mod settle;
mod surface;
mod tabs;
mod upload;

use std::sync::Arc;

use async_trait::async_trait;

use self::{browser::Browser, downloads::DownloadRoute, ledger::Sweeping};
use super::{
    Backend, Config, Session,
    endpoint::Dial,
    transcript::Transcript,
    wire::{SocketWire, Wire},
};
use crate::action::{Failure, TaskId};

pub struct CdpBackend {
    source: Source,
    tenure: Tenure,
    config: Config,
    download_route: DownloadRoute,
}

enum Source {
    Live(Arc<dyn Dial>),
    Replay(Transcript),
}

/// Whose the browser is, which decides what has to be put back.
#[derive(Clone, Copy, PartialEq)]
enum Tenure {
    /// The operator's: it outlives us.
    Borrowed,
    /// It ends with this process.
    Owned,
    /// It ends with the connection.
    Rented,
}

impl CdpBackend {
    pub fn new(browser: Arc<dyn Dial>, config: Config) -> Self {
        let tenure = if browser.ends_with_us() { Tenure::Owned } else { Tenure::Borrowed };
        Self::with(Source::Live(Arc::new(Sweeping::new(browser, &config.home))), tenure, config)
    }

    /// For a browser that a service keeps for one task: a lost connection ends the session, and is not dialed again.
    pub fn rented(browser: Arc<dyn Dial>, config: Config) -> Self {
        Self::with(Source::Live(browser), Tenure::Rented, config)
    }

    pub fn replaying(transcript: Transcript, config: Config) -> Self {
        Self::with(Source::Replay(transcript), Tenure::Owned, config)
    }

    fn with(source: Source, tenure: Tenure, config: Config) -> Self {
        Self { source, tenure, download_route: DownloadRoute::new(&config.home), config }
    }
}

#[async_trait]
impl Backend for CdpBackend {
    async fn open(&self, task: &TaskId) -> Result<Box<dyn Session>, Failure> {
        let mut wire: Box<dyn Wire> = match &self.source {
            Source::Live(browser) => Box::new(SocketWire::new(browser.clone())),
            Source::Replay(transcript) => transcript.play(task),
        };
        if let Some(recorder) = &self.config.recorder {
            wire = recorder.tap(task, wire)?;
        }
        wire.dial().await?;
        Ok(Box::new(Browser::new(wire, self.tenure, self.config.clone(), self.download_route.clone())))
    }

    async fn shutdown(&self) {
        if let Source::Live(browser) = &self.source {
            browser.shutdown().await;
        }
    }
}
