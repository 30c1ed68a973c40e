//! Login state on disk, under a name. No result or error ever quotes a file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::Keys;
use crate::{
    contract::LoginState,
    storage::{self, Home},
};

/// Version 1 had no encryption, session storage or IndexedDB. Playwright's files have no version.
const VERSION: u32 = 2;
const MAX_BYTES: u64 = 256 << 20;

pub fn path(home: &Home, name: &str) -> PathBuf {
    home.states().join(format!("{}.json", storage::slug(name)))
}

pub fn write(path: &Path, state: &LoginState, keys: &Keys) -> Result<(), String> {
    let (text, _) = keys.seal(state, VERSION)?;
    storage::write_atomically(path, text.as_bytes()).map_err(|why| why.to_string())
}

pub fn read(path: &Path, keys: &Keys) -> Result<LoginState, String> {
    if path.metadata().is_ok_and(|file| file.len() > MAX_BYTES) {
        return Err(format!("it is larger than {} MB", MAX_BYTES >> 20));
    }
    let text = fs::read_to_string(path).map_err(|why| why.to_string())?;
    keys.open(&text, VERSION).map(|(state, _)| state)
}
