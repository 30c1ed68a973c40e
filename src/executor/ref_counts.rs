//! How many refs each task has been given, kept in a file so that a daemon's successor gives none of them again.

use std::{
    fs, io,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use serde::{Deserialize, Serialize};

use crate::{contract::TaskId, storage};

const VERSION: u64 = 1;
/// Past this many, the task that has rested longest is forgotten.
const MAX_TASKS: usize = 512;
/// Where counting goes on if the file cannot be read: past what any task is likely to have reached.
const AFTER_DAMAGE: u64 = 1_000_000;

pub struct RefCounts {
    path: PathBuf,
    counts: Mutex<Counts>,
}

#[derive(Serialize, Deserialize)]
struct Counts {
    version: u64,
    /// The highest count among the tasks that were forgotten. A task that is not listed may be one of them.
    floor: u64,
    /// By slug, the latest last.
    tasks: Vec<(String, u64)>,
}

impl RefCounts {
    pub fn open(path: PathBuf) -> Self {
        let from = |floor| Counts { version: VERSION, floor, tasks: Vec::new() };
        let counts = match fs::read(&path) {
            Err(why) if why.kind() == io::ErrorKind::NotFound => from(0),
            read => (read.ok().and_then(|json| serde_json::from_slice::<Counts>(&json).ok()))
                .filter(|counts| counts.version <= VERSION)
                .unwrap_or_else(|| from(AFTER_DAMAGE)),
        };
        Self { path, counts: counts.into() }
    }

    pub fn issued(&self, task: &TaskId) -> u64 {
        let (counts, slug) = (self.counts(), storage::slug(&task.0));
        counts.tasks.iter().find(|(known, _)| *known == slug).map_or(counts.floor, |(_, issued)| *issued)
    }

    /// Once this resolves, the count outlives the process.
    pub async fn keep(&self, task: &TaskId, issued: u64) -> io::Result<()> {
        if issued <= self.issued(task) {
            return Ok(());
        }
        let (path, json) = (self.path.clone(), self.note(storage::slug(&task.0), issued)?);
        storage::in_order(move || storage::write_atomically(&path, &json)).await
    }

    /// Returns the file's new content.
    fn note(&self, slug: String, issued: u64) -> serde_json::Result<Vec<u8>> {
        let mut counts = self.counts();
        counts.tasks.retain(|(known, _)| *known != slug);
        counts.tasks.push((slug, issued));
        if counts.tasks.len() > MAX_TASKS {
            let (_, forgotten) = counts.tasks.remove(0);
            counts.floor = counts.floor.max(forgotten);
        }
        serde_json::to_vec(&*counts)
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn neither_a_forgotten_task_nor_a_damaged_file_starts_again() {
        let folder = tempfile::tempdir().unwrap();
        let (path, task) = (folder.path().join("refs"), TaskId::of("first"));
        let counts = RefCounts::open(path.clone());
        counts.keep(&task, 70).await.unwrap();
        for other in 0..MAX_TASKS {
            counts.keep(&TaskId(other.to_string()), 5).await.unwrap();
        }
        assert_eq!(RefCounts::open(path.clone()).issued(&task), 70);
        fs::write(&path, "{").unwrap();
        assert_eq!(RefCounts::open(path).issued(&task), AFTER_DAMAGE);
    }
}
