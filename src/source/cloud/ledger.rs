//! The sessions that may be running, on disk, so that what a killed process left can be stopped.
//!
//! Each has a record, `LABEL.json`, written before the provider is asked, and `LABEL.lock`, which its owner keeps
//! locked. The system drops that lock however the process ends, and a reused process id cannot be mistaken for it.
//! A record holds no key and no signed URL.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Provider;
use crate::storage::{self, Home};

pub const VERSION: u64 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub version: u64,
    pub provider: Provider,
    pub base_url: String,
    pub key_digest: String,
    /// Also in the session's metadata at the provider.
    pub label: String,
    /// Absent until the provider has answered.
    pub id: Option<String>,
    pub task: String,
    pub pid: u32,
    pub created_at: Timestamp,
    /// By then the provider's own time limit has ended the session.
    pub expires_at: Timestamp,
}

#[derive(Clone)]
pub struct Ledger(PathBuf);

/// A record that this process alone may act on. Dropped, it stays on disk for somebody to reap.
pub struct Claim {
    pub record: Record,
    path: PathBuf,
    lock: File,
}

pub enum Entry {
    /// A live process holds it.
    InUse(Record),
    Abandoned(Claim),
    /// Says which file, and why. It is left as it is.
    Unreadable(String),
}

impl Ledger {
    pub fn new(home: &Home) -> Self {
        Self(home.root().join("sessions"))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// The lock is taken before the record appears, so no reaper sees a record without its owner.
    pub async fn add(&self, record: Record) -> io::Result<Claim> {
        let (folder, path) = (self.0.clone(), self.path(&record.label));
        let lock = move || {
            storage::create_private_folder(&folder)?;
            let claim = Claim { record, lock: lock_file(&path)?, path };
            claim.lock.try_lock()?;
            io::Result::Ok(claim)
        };
        let claim = storage::unblock(lock).await?;
        claim.save().await?;
        Ok(claim)
    }

    pub async fn entries(&self) -> io::Result<Vec<Entry>> {
        let folder = self.0.clone();
        storage::unblock(move || entries(&folder)).await
    }

    /// Takes up again a record that this process let go, unless another has.
    pub async fn reclaim(&self, label: &str) -> Option<Claim> {
        let path = self.path(label);
        match storage::unblock(move || entry(&path)).await? {
            Entry::Abandoned(claim) => Some(claim),
            Entry::InUse(_) | Entry::Unreadable(_) => None,
        }
    }

    fn path(&self, label: &str) -> PathBuf {
        self.0.join(format!("{label}.json"))
    }
}

impl Claim {
    pub async fn save(&self) -> io::Result<()> {
        let (path, content) = (self.path.clone(), serde_json::to_vec(&self.record)?);
        storage::unblock(move || storage::write_atomically(&path, &content)).await
    }

    /// For a session that is known to be over. A file that stays is only reconciled a second time.
    pub async fn remove(self) {
        let remove = move || {
            let _ = fs::remove_file(&self.path);
            let _ = fs::remove_file(self.path.with_extension("lock"));
            drop(self.lock);
        };
        storage::unblock(remove).await;
    }
}

fn entries(folder: &Path) -> io::Result<Vec<Entry>> {
    let files = match fs::read_dir(folder) {
        Err(why) if why.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        files => files?,
    };
    let mut paths: Vec<_> = files.flatten().map(|file| file.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    Ok(paths.iter().filter_map(|path| entry(path)).collect())
}

/// A file of its own, because the record is replaced when saved, and Windows bars reading a locked file.
fn lock_file(record: &Path) -> io::Result<File> {
    storage::private_file().create(true).write(true).open(record.with_extension("lock"))
}

fn entry(path: &Path) -> Option<Entry> {
    // Locked first and read second: the owner may be saving the id, or removing the record, meanwhile.
    let found = lock_file(path).and_then(|lock| match lock.try_lock() {
        Ok(()) => Ok(Entry::Abandoned(Claim { record: read(path)?, path: path.to_owned(), lock })),
        Err(TryLockError::WouldBlock) => read(path).map(Entry::InUse),
        Err(TryLockError::Error(why)) => Err(why),
    });
    match found {
        Err(why) if why.kind() == io::ErrorKind::NotFound => {
            let _ = fs::remove_file(path.with_extension("lock"));
            None
        }
        found => Some(found.unwrap_or_else(|why| Entry::Unreadable(format!("{}: {why}", path.display())))),
    }
}

fn read(path: &Path) -> io::Result<Record> {
    let record: Value = serde_json::from_str(fs::read_to_string(path)?.trim_start_matches('\u{feff}'))?;
    match record["version"].as_u64() {
        Some(version) if version > VERSION => {
            Err(io::Error::other(format!("a newer release wrote it, in format {version}; reap with that release")))
        }
        _ => Ok(serde_json::from_value(record)?),
    }
}
