//! Files that a task's pages download.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError, Weak},
    time::Duration,
};

use serde_json::{Value, json};

use super::{
    Tenure,
    browser::{Browser, ROOT},
};
use crate::{
    backend::console::clip,
    backend::{Download, wire::Command},
    storage::{self, Home},
};

/// How long a download that the page has asked for gets to begin.
const GRACE: Duration = Duration::from_secs(5);
const MAX_AT_ONCE: usize = 20;

/// The folder that the browser saves to. The setting covers a whole browser context, the operator's tabs too, so
/// each acting task holds it and the last to let go puts it back.
#[derive(Clone)]
pub struct DownloadRoute {
    folder: PathBuf,
    holders: Arc<Mutex<Weak<()>>>,
}

impl DownloadRoute {
    pub fn new(home: &Home) -> Self {
        Self { folder: home.runtime().join("downloads"), holders: Arc::default() }
    }

    fn hold(&self) -> Arc<()> {
        let mut holders = self.holders.lock().unwrap_or_else(PoisonError::into_inner);
        let hold = holders.upgrade().unwrap_or_default();
        *holders = Arc::downgrade(&hold);
        hold
    }
}

pub struct Downloads {
    route: DownloadRoute,
    hold: Option<Arc<()>>,
    /// By the browser's name for the file: the name that the site suggests, and the bytes so far.
    running: BTreeMap<String, (String, u64)>,
    expected_until: Duration,
    /// The frames that have begun one in this action.
    pub sources: Vec<String>,
    pub finished: Vec<Download>,
    pub failures: Vec<String>,
}

impl Downloads {
    pub fn new(route: DownloadRoute) -> Self {
        let (hold, running, expected_until, sources, finished, failures) = Default::default();
        Self { route, hold, running, expected_until, sources, finished, failures }
    }

    pub fn is_running(&self, guid: &str) -> bool {
        self.running.contains_key(guid)
    }

    pub fn are_running(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn expect(&mut self, now: Duration) {
        self.expected_until = now + GRACE;
    }

    /// Until when one that has been asked for may still begin.
    pub fn expected_until(&self) -> Option<Duration> {
        self.sources.is_empty().then_some(self.expected_until)
    }

    pub fn begin(&mut self, guid: String, frame: String, name: String) {
        self.sources.truncate(MAX_AT_ONCE);
        self.sources.push(frame);
        self.running.insert(guid, (name, 0));
    }

    pub fn forget(&mut self) {
        self.running.clear();
        self.hold = None;
    }
}

impl Browser {
    /// Said again for every action, since another process may have changed it.
    pub fn route_downloads(&mut self) {
        let downloads = &mut self.downloads;
        (downloads.expected_until, downloads.sources) = Default::default();
        if downloads.hold.is_none() {
            // If this fails, so does the download, which is then reported.
            let _ = storage::create_private_folder(&downloads.route.folder);
            downloads.hold = Some(downloads.route.hold());
        }
        // Under the browser's own names, so that no page chooses a path.
        let params = json!({"behavior": "allowAndName", "downloadPath": downloads.route.folder, "eventsEnabled": true});
        self.set_download_behavior(params);
    }

    /// Whether the operator's own downloads go to our folder too.
    pub fn diverts_downloads(&self) -> bool {
        self.tenure == Tenure::Borrowed && self.link.context.is_none() && self.downloads.hold.is_some()
    }

    pub fn release_downloads(&mut self) {
        if self.downloads.hold.take().and_then(Arc::into_inner).is_some() {
            self.set_download_behavior(json!({"behavior": "default", "eventsEnabled": true}));
        }
    }

    fn set_download_behavior(&mut self, params: Value) {
        let params = self.in_context(params);
        self.wire.send(Command { id: 0, method: "Browser.setDownloadBehavior".into(), params, session: ROOT.into() });
    }

    pub fn on_download(&mut self, guid: &str, state: &str, bytes: u64, path: Option<String>) {
        self.downloads.running.entry(guid.into()).and_modify(|(_, received)| *received = bytes);
        let Downloads { running, finished, .. } = &self.downloads;
        let total: u64 = running.values().map(|(_, bytes)| bytes).chain(finished.iter().map(|done| &done.bytes)).sum();
        let is_too_much = total > self.config.max_download_bytes
            || self.downloads.running.len() + self.downloads.finished.len() > MAX_AT_ONCE;
        if state == "inProgress" {
            if is_too_much {
                self.post(ROOT, "Browser.cancelDownload", self.in_context(json!({"guid": guid})));
            }
            return;
        }
        let Some(name) = self.downloads.running.remove(guid).map(|(name, _)| clip(&name)) else { return };
        // The browser's word is not enough to move any other file of this machine.
        let path = path.map_or_else(|| self.downloads.route.folder.join(guid), PathBuf::from);
        let file =
            Some(path).filter(|path| guid.parse::<uuid::Uuid>().is_ok() && path.ends_with(guid) && path.is_file());
        if state == "completed" && !is_too_much {
            return self.downloads.finished.push(Download { name, file, bytes });
        }
        file.map(std::fs::remove_file);
        let why = if is_too_much { "was stopped at the host's limit" } else { "failed, or passed the host's limit" };
        self.downloads.failures.truncate(MAX_AT_ONCE);
        self.downloads.failures.push(format!("the download of {name:?} {why}"));
    }
}
