//! The evidence log: every action, failed ones too.

mod read;
mod record;
mod redact;

use std::{
    fs::{File, TryLockError},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant, SystemTime},
};

pub use read::{Step, Timeline};
pub use record::{Record, View};
use serde_json::Value;

use crate::{
    contract::{Data, Outcome, Page, TaskId},
    secrets::cookies::Cookies,
    storage,
};

const LOG: &str = "evidence.jsonl";
const SCREENSHOTS: &str = "screenshots";
const MAX_SCREENSHOT_BYTES: usize = 16 << 20;

/// A writer holds the lock for one `write`, so one that keeps it this long has been suspended.
const LOCK_TIMEOUT: Duration = Duration::from_secs(1);

/// One action. Steps of a batch or helper are entries of their own, appended before their parent's.
pub struct Entry {
    pub task: TaskId,
    /// With secrets already redacted. A batch's `actions` are left out.
    pub request: Data,
    /// The kinds of the enclosing actions, outermost first: `["helper", "batch"]`.
    pub within: Vec<&'static str>,
    /// The task's last observation before this action.
    pub before: Page,
    /// Already scrubbed. A helper's has `data.helper.sha256`; a `finish_test`'s, `data.status` and `data.reason`.
    pub outcome: Outcome,
    pub started: SystemTime,
    pub elapsed: Duration,
    /// Lasting stand-ins for the request's `ref` and then its `to`.
    pub lasting_targets: Vec<Value>,
    /// PNG.
    pub screenshot: Option<Vec<u8>>,
}

/// Appends to one folder, which other processes may be appending to as well.
pub struct Log {
    folder: PathBuf,
    run: String,
    cookies: Cookies,
}

impl Log {
    /// Fails at once if the folder cannot be written, so that no action goes unrecorded.
    pub fn open(folder: &Path) -> io::Result<Self> {
        let run = uuid::Uuid::new_v4().simple().to_string()[..12].to_owned();
        let log = Self { folder: std::path::absolute(folder)?, run, cookies: Cookies::default() };
        log.file()?;
        Ok(log)
    }

    /// Once this returns, the entry outlives the process.
    pub fn append(&self, entry: Entry) -> io::Result<()> {
        // The screenshot goes first, so that no line names a file that is not there yet.
        let png = entry.screenshot.as_deref().filter(|png| png.len() <= MAX_SCREENSHOT_BYTES);
        let stored = png.map(|png| self.store(png)).transpose();
        let screenshot = stored.as_ref().ok().cloned().flatten();
        self.cookies.learn_from_result(&entry.request, &entry.outcome.data);
        let mut line = serde_json::to_vec(&Record::new(entry, &self.run, screenshot, &self.cookies))?;
        line.push(b'\n');

        let mut file = self.file()?;
        lock(&file);
        if ends_torn(&mut file)? {
            line.insert(0, b'\n');
        }
        file.write_all(&line)?;
        stored.map(drop)
    }

    /// Opened for each entry, so that a long-lived process follows a folder that was moved away or emptied.
    fn file(&self) -> io::Result<File> {
        storage::create_private_folder(&self.folder)?;
        storage::private_file().read(true).append(true).create(true).open(self.folder.join(LOG))
    }

    fn store(&self, png: &[u8]) -> io::Result<String> {
        let name = screenshot_name(png);
        storage::write_atomically(&self.folder.join(&name), png)?;
        Ok(name)
    }
}

/// Named by content: processes need no shared counter, and a reader can tell a file that was swapped.
fn screenshot_name(png: &[u8]) -> String {
    format!("{SCREENSHOTS}/{}.png", storage::sha256(png))
}

/// Best effort: without the lock an append still lands whole, and only the check for a torn line can race.
fn lock(file: &File) {
    let started = Instant::now();
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && started.elapsed() < LOCK_TIMEOUT {
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Whether a writer was killed in mid-line.
fn ends_torn(file: &mut File) -> io::Result<bool> {
    let Some(last) = file.metadata()?.len().checked_sub(1) else { return Ok(false) };
    let mut byte = [0];
    file.seek(SeekFrom::Start(last))?;
    file.read_exact(&mut byte)?;
    Ok(byte != *b"\n")
}
