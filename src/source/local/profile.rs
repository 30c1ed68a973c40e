//! Throwaway profiles, which also hold the temporary files of a browser whose profile is kept.
//! The watchdog removes one when we end; if it is killed with us, the next launch does.

use std::{
    env,
    fs::{self, File},
    io,
    path::Path,
};

use tempfile::{NamedTempFile, TempDir};

const PREFIX: &str = "gormes-";
/// Locked for as long as the profile is in use. Only a folder with this file in it is ever swept.
const LOCK: &str = "gormes-profile-v1.lock";

/// Chromium makes a socket in the folder, and a socket's path has room for about 100 bytes.
const LONGEST_TEMP_DIR: usize = 40;

/// A new profile, and the lock to hold while it is in use.
pub fn create() -> io::Result<(TempDir, File)> {
    let usual = Some(env::temp_dir()).filter(|folder| cfg!(windows) || folder.as_os_str().len() <= LONGEST_TEMP_DIR);
    let profile = tempfile::Builder::new().prefix(PREFIX).tempdir_in(usual.unwrap_or_else(|| "/tmp".into()))?;
    // Locked before it gets its name, or a sweep could take it for abandoned.
    let draft = NamedTempFile::new_in(&profile)?;
    draft.as_file().lock()?;
    let lock = draft.persist(profile.path().join(LOCK))?;
    sweep_beside(profile.path());
    Ok((profile, lock))
}

fn sweep_beside(own: &Path) {
    let neighbours = own.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    for entry in neighbours.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX)) {
        let is_abandoned = || File::open(entry.path().join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok());
        if entry.metadata().is_ok_and(|folder| is_own_folder(&folder)) && is_abandoned() {
            // What cannot be removed now is no reason not to launch.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// A link is not a folder.
fn is_own_folder(folder: &fs::Metadata) -> bool {
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(folder) != rustix::process::geteuid().as_raw() {
        return false;
    }
    folder.is_dir()
}
