//! Fetching a download from the service that keeps the files of a browser on another machine.

use std::{
    collections::HashSet,
    io::{Cursor, Read},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use async_trait::async_trait;
use tokio::{
    sync::Mutex,
    time::{sleep, timeout},
};

use super::DownloadedFile;
use crate::storage::{self, Home};

/// A service copies a file to its store some time after the browser has it, and does not say when.
const PATIENCE: Duration = Duration::from_secs(20);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

#[async_trait]
pub trait FileStore: Send + Sync {
    /// Where the browser has to be told to save. With `None` the service has seen to it.
    fn folder(&self) -> Option<&'static str>;

    async fn list(&self) -> Result<Vec<StoredFile>, String>;

    async fn read(&self, file: StoredFile, max_bytes: u64) -> Result<Vec<u8>, String>;
}

pub struct StoredFile {
    pub name: String,
    pub bytes: Option<u64>,
    /// What the store needs to find it again.
    pub handle: Arc<[u8]>,
}

/// One browser's files.
pub struct RemoteFiles {
    pub store: Box<dyn FileStore>,
    claims: Mutex<Claims>,
}

#[derive(Default)]
struct Claims {
    taken: HashSet<String>,
    /// The names and sizes of downloads that were given up on. Their files may yet appear.
    missed: Vec<(String, u64)>,
}

impl RemoteFiles {
    pub fn new(store: impl FileStore + 'static) -> Arc<Self> {
        Arc::new(Self { store: Box::new(store), claims: Mutex::default() })
    }

    pub async fn fetch(&self, download: &DownloadedFile, max_bytes: u64, within: Duration) -> Result<Vec<u8>, String> {
        let mut claims = self.claims.lock().await;
        // Noted first, since the action can be cancelled.
        claims.missed.push((download.name.clone(), download.bytes));
        let fetching = async {
            let mut pause = FIRST_PAUSE;
            loop {
                if let Some(file) = claims.pick(download, self.store.list().await?) {
                    claims.missed.pop();
                    claims.taken.insert(file.name.clone());
                    return self.store.read(file, max_bytes).await;
                }
                sleep(pause).await;
                pause = LONGEST_PAUSE.min(pause * 2);
            }
        };
        timeout(within.min(PATIENCE), fetching)
            .await
            .unwrap_or_else(|_| Err("the service did not have it in time".into()))
    }
}

impl Claims {
    /// Files of one name come in the order of their downloads, so those that are still owed come before this one.
    fn pick(&self, download: &DownloadedFile, mut files: Vec<StoredFile>) -> Option<StoredFile> {
        // BiDi does not tell a download's size, nor a Grid a file's.
        let fits = |bytes: Option<u64>| download.bytes == 0 || bytes.is_none_or(|bytes| bytes == download.bytes);
        files.retain(|file| {
            !self.taken.contains(&file.name) && is_copy_of(&file.name, &download.name) && fits(file.bytes)
        });
        files.sort_by_key(|file| (file.name.len(), file.name.clone()));
        let has_sizes = files.iter().all(|file| file.bytes.is_some());
        let owed =
            self.missed.iter().filter(|(name, bytes)| *name == download.name && (!has_sizes || fits(Some(*bytes))));
        files.into_iter().nth(owed.count().saturating_sub(1))
    }
}

/// A browser numbers a second file of one name, as `a (1).csv`, and Browserbase adds the time, as `a-1719265797164.csv`.
fn is_copy_of(stored: &str, name: &str) -> bool {
    const TIMESTAMP_DIGITS: usize = 13;
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let mut places = name.match_indices('.').map(|(at, _)| at).chain([name.len()]);
    places.any(|at| {
        let Some(added) = stored.strip_prefix(&name[..at]).and_then(|rest| rest.strip_suffix(&name[at..])) else {
            return false;
        };
        let timed = added.rsplit_once('-').filter(|(_, time)| time.len() == TIMESTAMP_DIGITS && is_number(time));
        let count = timed.map_or(added, |(count, _)| count);
        count.is_empty()
            || count.trim_start().strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).is_some_and(is_number)
    })
}

/// Puts a fetched file where a local browser would have.
pub async fn save(home: &Home, content: Vec<u8>) -> Result<PathBuf, String> {
    let path = home.runtime().join("downloads").join(uuid::Uuid::new_v4().to_string());
    storage::unblock(move || storage::write_atomically(&path, &content).map(|()| path).map_err(|why| why.to_string()))
        .await
}

/// The files of a zip archive, each with the archive as its handle.
pub fn list_archive(archive: Arc<[u8]>) -> Vec<StoredFile> {
    let Ok(mut zip) = zip::ZipArchive::new(Cursor::new(archive.clone())) else { return Vec::new() };
    let count = zip.len();
    let describe = |index| {
        let file = zip.by_index_raw(index).ok()?;
        Some(StoredFile { name: file.name().ok()?.into(), bytes: Some(file.size()), handle: archive.clone() })
    };
    (0..count).filter_map(describe).collect()
}

pub async fn read_archived(file: StoredFile, max_bytes: u64) -> Result<Vec<u8>, String> {
    let read = move || {
        let mut content = Vec::new();
        let mut zip = zip::ZipArchive::new(Cursor::new(file.handle))?;
        // One byte more shows that it is over the limit.
        zip.by_name(&file.name)?.take(max_bytes + 1).read_to_end(&mut content)?;
        Ok(content)
    };
    storage::unblock(read)
        .await
        .map_err(|why: zip::result::ZipError| format!("the service's archive is damaged: {why}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picked(claims: &Claims, stored: &[(&str, u64)]) -> Option<String> {
        let file =
            |&(name, bytes): &(&str, u64)| StoredFile { name: name.into(), bytes: Some(bytes), handle: Arc::default() };
        let download = DownloadedFile { name: "a.tar.gz".into(), file: None, bytes: 3 };
        claims.pick(&download, stored.iter().map(file).collect()).map(|file| file.name)
    }

    #[test]
    fn a_download_is_told_from_other_files_and_from_earlier_ones_of_its_name() {
        let mut claims = Claims { missed: vec![("a.tar.gz".into(), 3)], ..Claims::default() };
        for name in ["a.tar.gz", "a (2).tar.gz", "a(1).tar.gz", "a.tar-1719265797164.gz", "a (1)-1719265797164.tar.gz"]
        {
            assert_eq!(picked(&claims, &[(name, 3)]).as_deref(), Some(name));
        }
        assert_eq!(
            picked(&claims, &[("a-2024.tar.gz", 3), ("ab.tar.gz", 3), ("a.tar.gz.part", 3), ("a.tar.gz", 2)]),
            None
        );

        assert_eq!(picked(&claims, &[("a (1).tar.gz", 3), ("a.tar.gz", 3)]).unwrap(), "a.tar.gz");
        claims.missed.push(("a.tar.gz".into(), 3));
        assert_eq!(picked(&claims, &[("a.tar.gz", 3)]), None);
        assert_eq!(picked(&claims, &[("a (1).tar.gz", 3), ("a.tar.gz", 3)]).unwrap(), "a (1).tar.gz");
        claims.missed.pop();
        claims.taken.insert("a.tar.gz".into());
        assert_eq!(picked(&claims, &[("a.tar.gz", 3)]), None);
    }
}
