//! Where the browser saves what a task's pages download.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use super::{
    Cdp, Ownership,
    commands::{Command, SetDownloadBehavior},
    connection::ROOT,
    transport::Outgoing,
};
use crate::{
    call,
    session::{Model, model::Event},
    storage::{self, Home},
};

/// The setting covers a whole browser context, the operator's tabs too, so each acting task holds the folder and the
/// last to let go puts the setting back. Clones share the holds.
#[derive(Clone)]
pub struct DownloadFolder {
    path: PathBuf,
    holders: Arc<Mutex<Weak<()>>>,
}

impl DownloadFolder {
    pub fn new(home: &Home) -> Self {
        Self { path: home.runtime().join("downloads"), holders: Arc::default() }
    }

    fn hold(&self) -> Arc<()> {
        let mut holders = self.holders.lock().unwrap_or_else(PoisonError::into_inner);
        let hold = holders.upgrade().unwrap_or_default();
        *holders = Arc::downgrade(&hold);
        hold
    }
}

pub struct DownloadHold {
    folder: DownloadFolder,
    hold: Option<Arc<()>>,
}

impl DownloadHold {
    pub fn new(folder: DownloadFolder) -> Self {
        Self { folder, hold: None }
    }

    /// Returns whether it was the last hold.
    pub fn let_go(&mut self) -> bool {
        self.hold.take().and_then(Arc::into_inner).is_some()
    }
}

impl Cdp {
    /// Said again for every action, since another process may have changed it.
    pub(super) async fn route_downloads(&mut self) {
        if let Some(folder) = self.config.remote_files.as_ref().map(|remote| remote.store.folder()) {
            return self
                .set_download_behavior(if folder.is_some() { "allow" } else { "default" }, folder.map(Into::into));
        }
        let path = self.downloads.folder.path.clone();
        if self.downloads.hold.is_none() {
            let folder = path.clone();
            // If this fails, so does the download, which is then reported.
            let _ = storage::in_order(move || storage::create_private_folder(&folder)).await;
            self.downloads.hold = Some(self.downloads.folder.hold());
        }
        // Under the browser's own names, so that no page chooses a path.
        self.set_download_behavior("allowAndName", Some(path.to_string_lossy().into_owned()));
    }

    /// Whether the operator's own downloads go to our folder too.
    pub(super) fn diverts_downloads(&self) -> bool {
        self.ownership == Ownership::Attached && self.connection.context.is_none() && self.downloads.hold.is_some()
    }

    pub(super) fn release_downloads(&mut self) {
        if self.downloads.let_go() {
            self.set_download_behavior("default", None);
        }
    }

    fn set_download_behavior(&mut self, behavior: &'static str, download_path: Option<String>) {
        let browser_context_id = self.connection.context.clone();
        let params =
            call::params(&SetDownloadBehavior { behavior, download_path, events_enabled: true, browser_context_id });
        self.transport.send(Outgoing { id: 0, method: SetDownloadBehavior::NAME.into(), params, session: ROOT.into() });
    }

    pub(super) fn on_download(&self, model: &mut Model, id: String, state: &str, bytes: u64, path: Option<String>) {
        model.apply(Event::DownloadProgressed { id: id.clone(), bytes });
        if state != "inProgress" {
            let path = path.map_or_else(|| self.downloads.folder.path.join(&id), PathBuf::from);
            // The browser's word is not enough to move any other file of this machine.
            let file = Some(path).filter(|path| id.parse::<uuid::Uuid>().is_ok() && path.ends_with(&id));
            model.apply(Event::DownloadEnded { id, is_complete: state == "completed", file });
        }
    }
}
