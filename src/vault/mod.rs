//! What the host keeps from the agent on disk: secrets by name, and the cipher that login state shares with them.

mod named;
mod seal;
pub mod states;

use std::{
    fs,
    io::{self, ErrorKind},
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

pub use named::NamedSecret;
pub use seal::{Keys, Protection};
use serde::{Deserialize, Serialize};

use crate::{
    contract::Failure,
    storage::{self, Home},
};

const VERSION: u32 = 1;
/// A locked keyring waits for a person.
const KEYRING_PATIENCE: Duration = Duration::from_secs(10);

/// The secrets, or why they cannot be had.
pub type Contents = Arc<Result<Vec<NamedSecret>, String>>;

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    secrets: Vec<NamedSecret>,
}

/// Changes whenever the file is replaced.
type Stamp = (u64, Option<SystemTime>);

/// Clones share what was last read.
#[derive(Clone)]
pub struct Vault {
    file: PathBuf,
    keys: Keys,
    last_read: Arc<Mutex<Option<(Stamp, Contents)>>>,
}

impl Vault {
    pub fn new(home: &Home, keys: Keys) -> Self {
        Self { file: home.root().join("secrets.json"), keys, last_read: Arc::default() }
    }

    pub fn file(&self) -> &PathBuf {
        &self.file
    }

    /// The secrets, and how they are kept if there is a file.
    pub fn read(&self) -> Result<(Vec<NamedSecret>, Option<Protection>), String> {
        let unusable = |why| format!("cannot read the secrets in {}: {why}", self.file.display());
        match fs::read_to_string(&self.file) {
            Err(why) if why.kind() == ErrorKind::NotFound => Ok((Vec::new(), None)),
            Err(why) => Err(unusable(why.to_string())),
            Ok(text) => {
                let (stored, protection) = self.keys.open::<Stored>(&text, VERSION).map_err(unusable)?;
                Ok((stored.secrets, Some(protection)))
            }
        }
    }

    /// One at a time, so that two commands lose nothing of each other's.
    pub fn change(&self, edit: impl FnOnce(&mut Vec<NamedSecret>) -> Result<(), String>) -> Result<Protection, String> {
        let unwritable = |why: io::Error| format!("cannot write {}: {why}", self.file.display());
        self.file.parent().map(storage::create_private_folder).transpose().map_err(unwritable)?;
        let lock = storage::private_file().create(true).write(true).open(self.file.with_extension("lock"));
        let _lock = lock.and_then(|lock| lock.lock().map(|()| lock)).map_err(unwritable)?;
        let (mut secrets, _) = self.read()?;
        edit(&mut secrets)?;
        let (text, protection) = self.keys.seal(&Stored { secrets }, VERSION)?;
        storage::write_atomically(&self.file, text.as_bytes()).map_err(unwritable)?;
        Ok(protection)
    }

    /// The file is read again only if it has changed, or with `retries` if it could not be opened last time.
    pub async fn current(&self, retries: bool) -> Contents {
        let Ok(file) = tokio::fs::metadata(&self.file).await else { return Arc::new(Ok(Vec::new())) };
        let stamp = (file.len(), file.modified().ok());
        let known = lock(&self.last_read).clone();
        if let Some((_, contents)) = known.filter(|(of, contents)| *of == stamp && (contents.is_ok() || !retries)) {
            return contents;
        }
        let vault = self.clone();
        let read = storage::unblock(move || vault.read().map(|(secrets, _)| secrets));
        let silence = |_| Err("the system keyring did not answer; the user may have to unlock it".into());
        let contents = Arc::new(tokio::time::timeout(KEYRING_PATIENCE, read).await.unwrap_or_else(silence));
        *lock(&self.last_read) = Some((stamp, contents.clone()));
        contents
    }
}

/// The secrets as one action has them. It notes which were looked at, since a transcript needs stand-ins for those.
pub struct Loan {
    contents: Mutex<Contents>,
    consulted: Mutex<Vec<NamedSecret>>,
}

impl Default for Loan {
    fn default() -> Self {
        Self::new(Arc::new(Ok(Vec::new())))
    }
}

impl Loan {
    pub fn new(contents: Contents) -> Self {
        Self { contents: contents.into(), consulted: Mutex::default() }
    }

    pub fn select(&self, is_wanted: impl Fn(&NamedSecret) -> bool) -> Result<Vec<NamedSecret>, Failure> {
        let contents = lock(&self.contents).clone();
        let all = contents.as_ref().as_ref().map_err(|why| Failure::unavailable(format!("{why}; tell the user")))?;
        let selected: Vec<_> = all.iter().filter(|secret| is_wanted(secret)).cloned().collect();
        lock(&self.consulted).extend(selected.iter().map(NamedSecret::stand_in));
        Ok(selected)
    }

    /// Those that answer HTTP authentication, which a replay never has to.
    pub fn logins(&self) -> Vec<NamedSecret> {
        lock(&self.contents).iter().flatten().filter(|secret| secret.is_login()).cloned().collect()
    }

    pub fn stand_ins(&self) -> Vec<NamedSecret> {
        lock(&self.consulted).clone()
    }

    pub fn replace(&self, stand_ins: Vec<NamedSecret>) {
        *lock(&self.contents) = Arc::new(Ok(stand_ins));
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
