//! The files through which calls find one name's daemon.
//!
//! A daemon holds its lock for life, so the lock, which even `kill -9` releases, says whether one is alive. Its info
//! file gives its address, and may be stale.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{fingerprint, framing::Address};
use crate::{
    secrets::Secret,
    storage::{self, Home},
};

const INFO_VERSION: u64 = 1;
/// What a daemon leaves for its successors, until `stop`.
const LASTING: [&str; 2] = ["refs", "guards"];

#[derive(Clone)]
pub struct DaemonFiles {
    folder: PathBuf,
    pub slug: String,
}

/// Every release must be able to read this and to do the handshake by it, or it could not replace the daemon.
#[derive(Serialize, Deserialize)]
pub struct DaemonInfo {
    version: u64,
    pub pid: u32,
    pub address: Address,
    /// A caller proves itself with the first token and the daemon with the second: anybody can connect to a loopback
    /// port, or take over a dead daemon's.
    #[serde(rename = "greeting")]
    pub client_token: String,
    #[serde(rename = "reply")]
    pub server_token: String,
    pub fingerprint: Vec<String>,
}

impl DaemonInfo {
    pub fn new(address: Address, fingerprint: Vec<String>) -> Self {
        let token = || uuid::Uuid::new_v4().simple().to_string();
        Self {
            version: INFO_VERSION,
            pid: std::process::id(),
            address,
            client_token: token(),
            server_token: token(),
            fingerprint,
        }
    }
}

impl DaemonFiles {
    pub fn new(home: &Home, name: &str) -> Self {
        // The prefix keeps a name such as `con` from being a device on Windows.
        Self { folder: home.runtime(), slug: format!("daemon-{}", storage::slug(name)) }
    }

    /// Every name that has a daemon, or had one that was not stopped.
    pub fn all(home: &Home) -> Vec<Self> {
        let entries = fs::read_dir(home.runtime()).into_iter().flatten().flatten();
        let slug = |file: fs::DirEntry| {
            let name = file.file_name().into_string().ok()?;
            let (slug, extension) = name.rsplit_once('.')?;
            (extension == "lock" || LASTING.contains(&extension)).then(|| slug.to_owned())
        };
        let slugs: BTreeSet<_> = entries.filter_map(slug).filter(|slug| slug.starts_with("daemon-")).collect();
        slugs.into_iter().map(|slug| Self { folder: home.runtime(), slug }).collect()
    }

    pub fn name(&self) -> &str {
        &self.slug["daemon-".len()..]
    }

    pub fn socket(&self) -> PathBuf {
        self.file("sock")
    }

    /// The daemon's stderr.
    pub fn log(&self) -> PathBuf {
        self.file("log")
    }

    pub fn ref_counts(&self) -> PathBuf {
        self.file("refs")
    }

    pub fn guards(&self) -> PathBuf {
        self.file("guards")
    }

    /// For `stop`. They stay if a call has started another daemon meanwhile.
    pub fn forget_lasting(&self) {
        for extension in LASTING.iter().filter(|_| !self.is_locked()) {
            let _ = fs::remove_file(self.file(extension));
        }
    }

    fn file(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", self.slug))
    }

    /// `None` if there is none, or it is damaged.
    pub fn info(&self) -> io::Result<Option<DaemonInfo>> {
        let Ok(bytes) = fs::read(self.file("json")) else { return Ok(None) };
        self.make_private()?;
        let info: serde_json::Value = serde_json::from_slice(&bytes).unwrap_or_default();
        if info["version"].as_u64() > Some(INFO_VERSION) && self.is_locked() {
            return Err(io::Error::other("a newer gormes-browser started it; end it with that one's `stop`"));
        }
        Ok(serde_json::from_value(info).ok())
    }

    pub fn publish(&self, info: &DaemonInfo) -> io::Result<()> {
        storage::write_atomically(&self.file("json"), &serde_json::to_vec(info)?)
    }

    /// The process id of the daemon, if one is alive.
    pub fn pid(&self) -> Option<u32> {
        self.info().ok().flatten().filter(|_| self.is_locked()).map(|info| info.pid)
    }

    /// Whether its daemon was started on this endpoint from `connect`.
    pub fn uses_remembered(&self, url: &Secret) -> bool {
        self.info().ok().flatten().is_some_and(|info| info.fingerprint.contains(&fingerprint::remembered_digest(url)))
    }

    pub fn is_locked(&self) -> bool {
        File::open(self.file("lock")).is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// The daemon's lock, unless another has it.
    pub fn try_daemon_lock(&self) -> io::Result<Option<File>> {
        self.make_private()?;
        try_lock(&self.file("lock"))
    }

    /// The lock for starting a daemon or clearing a dead one's files, unless another call has it.
    pub fn try_start_lock(&self) -> io::Result<Option<File>> {
        self.make_private()?;
        try_lock(&self.folder.join("start.lock"))
    }

    /// The lock goes last. A log that says something stays.
    pub fn clear(&self) {
        let is_log_empty = fs::metadata(self.log()).is_ok_and(|log| log.len() == 0);
        for extension in is_log_empty.then_some("log").into_iter().chain(["json", "sock", "lock"]) {
            let _ = fs::remove_file(self.file(extension));
        }
    }

    fn make_private(&self) -> io::Result<()> {
        storage::create_private_folder(&self.folder)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, PermissionsExt};
            let folder = fs::metadata(&self.folder)?;
            if folder.uid() != rustix::process::geteuid().as_raw() {
                return Err(io::Error::other("its folder belongs to another user"));
            }
            if folder.mode() & 0o077 != 0 {
                fs::set_permissions(&self.folder, fs::Permissions::from_mode(0o700))?;
            }
        }
        Ok(())
    }

    pub fn explain(&self, why: impl std::fmt::Display) -> String {
        format!("cannot use the daemon in {}: {why}; check GORMES_BROWSER_HOME", self.folder.display())
    }
}

fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let file = storage::private_file().create(true).write(true).truncate(false).open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(why)) => Err(why),
    }
}
