//! `--browser-profile`: profiles that last from run to run, each in a folder under the home.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use crate::storage::{self, Home};

/// Held by the executor that uses the profile. The names carry the folder's version.
const OWNER_LOCK: &str = "owner-v1.lock";
/// Held until its browser has ended, which is a moment later if the executor was killed.
const BROWSER_LOCK: &str = "browser-v1.lock";
/// Longer than the watchdog gives a browser to end in.
const CLOSING: Duration = Duration::from_secs(15);
const CLOSING_POLL: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct KeptProfile {
    pub name: String,
    folder: PathBuf,
}

pub struct Claim {
    pub owner_lock: File,
    pub browser_lock: File,
}

fn root(home: &Home) -> PathBuf {
    home.root().join("profiles")
}

impl KeptProfile {
    /// `name` has been through [`storage::plain_name`].
    pub fn new(home: &Home, name: &str) -> Self {
        // Some file systems ignore case, so all do.
        Self { name: name.to_lowercase(), folder: root(home).join(name.to_lowercase()) }
    }

    pub fn all(home: &Home) -> Vec<Self> {
        let folders = fs::read_dir(root(home)).into_iter().flatten().flatten();
        let mut names: Vec<_> = folders.filter_map(|folder| folder.file_name().into_string().ok()).collect();
        names.sort();
        names.iter().map(|name| Self::new(home, name)).filter(Self::exists).collect()
    }

    pub fn exists(&self) -> bool {
        self.folder.join(OWNER_LOCK).exists()
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn is_in_use(&self) -> bool {
        File::open(self.folder.join(OWNER_LOCK)).is_ok_and(|lock| lock.try_lock_shared().is_err())
    }

    /// Makes it if need be. It blocks while an earlier browser is closing.
    pub fn claim(&self) -> io::Result<Claim> {
        storage::create_private_folder(&self.folder)?;
        let lock = |name, patience| {
            let (file, start) =
                (storage::private_file().create(true).write(true).open(self.folder.join(name))?, Instant::now());
            loop {
                match file.try_lock() {
                    Ok(()) => return Ok(file),
                    Err(TryLockError::WouldBlock) if start.elapsed() < patience => std::thread::sleep(CLOSING_POLL),
                    Err(TryLockError::WouldBlock) => return Err(self.busy()),
                    Err(TryLockError::Error(why)) => return Err(why),
                }
            }
        };
        // `is_in_use` holds the first for an instant.
        Ok(Claim { owner_lock: lock(OWNER_LOCK, CLOSING_POLL)?, browser_lock: lock(BROWSER_LOCK, CLOSING)? })
    }

    pub fn remove(&self) -> io::Result<()> {
        let _claim = self.claim()?;
        fs::remove_dir_all(&self.folder)
    }

    fn busy(&self) -> io::Error {
        let message = format!(
            "the profile {:?} is in use by another gormes-browser; end that one (`gormes-browser stop` ends a daemon), \
             or name another profile",
            self.name
        );
        io::Error::new(io::ErrorKind::ResourceBusy, message)
    }
}
