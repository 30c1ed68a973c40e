//! The Chrome DevTools Protocol. Each task has its own connection, and attaches only to its own tabs.
//!
//! There is no background task and no lock: commands are queued at once, and events are taken in while a reply is
//! awaited or the session sits idle.

mod adapter;
mod commands;
mod connection;
mod downloads;
mod emulation;
mod event;
mod events;
mod files;
mod input;
mod ledger;
mod lifecycle;
mod listeners;
mod logs;
mod navigate;
mod network;
mod raw;
mod scan;
mod scripts;
mod targets;
pub mod transcript;
pub mod transport;
mod trust;
mod worlds;
mod writes;

pub use downloads::DownloadFolder;
pub use ledger::ClosingOrphans;
pub use trust::granting;

use tokio::time::Instant;

use self::{connection::Connection, downloads::DownloadHold, transport::Transport, worlds::Worlds};
use crate::{secrets::Secrets, session::SessionConfig, vault::NamedSecret};

pub struct Cdp {
    transport: Box<dyn Transport>,
    ownership: Ownership,
    config: SessionConfig,
    connection: Connection,
    last_id: u64,
    worlds: Worlds,
    downloads: DownloadHold,
    /// How many commands have been sent aside.
    asides: u64,
    /// The host's secrets that answer HTTP authentication, and where to note one that has.
    logins: Vec<NamedSecret>,
    task_secrets: Secrets,
    /// When the last one ended that was not a picture for a person.
    last_action: Instant,
}

/// Whose the browser is, which decides what has to be put back.
#[derive(Clone, Copy, PartialEq)]
pub enum Ownership {
    /// The operator's: it outlives us.
    Attached,
    /// It ends with this process.
    Launched,
    /// It ends with the connection, which is therefore never dialed again.
    Rented,
}

impl Cdp {
    /// `transport` has been dialed.
    pub fn new(
        transport: Box<dyn Transport>,
        ownership: Ownership,
        config: SessionConfig,
        folder: DownloadFolder,
    ) -> Self {
        let (connection, last_id, worlds, asides, logins, task_secrets) = Default::default();
        Self {
            transport,
            ownership,
            config,
            connection,
            last_id,
            worlds,
            downloads: DownloadHold::new(folder),
            asides,
            logins,
            task_secrets,
            last_action: Instant::now(),
        }
    }
}
