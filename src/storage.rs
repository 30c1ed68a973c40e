//! Where files go, and how they are kept private to the user.

use std::{
    fs::{DirBuilder, OpenOptions},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{LazyLock, mpsc},
};

use sha2::{Digest, Sha256};

/// The folders under `GORMES_BROWSER_HOME`, or under the platform's per-user data folder.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    pub fn new(root: Option<&Path>) -> io::Result<Self> {
        let default = || dirs::data_local_dir().map(|data| data.join("gormes-browser"));
        let root = root.map(Path::to_owned).or_else(default);
        let root = root.ok_or_else(|| io::Error::other("this user has no home folder; set GORMES_BROWSER_HOME"))?;
        std::path::absolute(root).map(Self)
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    /// Sockets and locks.
    pub fn runtime(&self) -> PathBuf {
        self.0.join("run")
    }

    /// Screenshots, downloads and oversized output.
    pub fn artifacts(&self) -> PathBuf {
        self.0.join("artifacts")
    }

    /// Saved login state.
    pub fn states(&self) -> PathBuf {
        self.0.join("state")
    }
}

/// Runs file work off the runtime's one thread, where a slow disk would hold up every task.
pub async fn unblock<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await {
        Ok(done) => done,
        Err(why) if why.is_panic() => std::panic::resume_unwind(why.into_panic()),
        // The runtime is shutting down, and will drop this future.
        Err(_) => std::future::pending().await,
    }
}

/// Queues short file work behind all that was queued before, for a caller that cannot wait or must keep order.
pub fn enqueue(work: impl FnOnce() + Send + 'static) {
    type Work = Box<dyn FnOnce() + Send>;
    static QUEUE: LazyLock<mpsc::Sender<Work>> = LazyLock::new(|| {
        let (queue, waiting) = mpsc::channel::<Work>();
        std::thread::spawn(move || waiting.into_iter().for_each(|work| work()));
        queue
    });
    let _ = QUEUE.send(Box::new(work));
}

/// As [`enqueue`], with the work's value. The work is done even if the future is dropped.
pub fn in_order<T: Send + 'static, Work: FnOnce() -> T + Send + 'static>(
    work: Work,
) -> impl Future<Output = T> + Send + use<T, Work> {
    let (reply, done) = tokio::sync::oneshot::channel();
    enqueue(move || drop(reply.send(work())));
    async { done.await.expect("queued file work does not panic") }
}

/// Creates `folder` and its missing parents with mode 0700.
pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Options that create a file with mode 0600.
pub fn private_file() -> OpenOptions {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Replaces `path` with a 0600 file, whole or not at all.
pub fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    create_private_folder(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(content)?;
    draft.persist(path)?;
    Ok(())
}

/// One path component for any name (a task id, `BU_NAME`). Different names never share one.
pub fn slug(name: &str) -> String {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-' || c == '_';
    let plain: String = name.to_ascii_lowercase().chars().filter(|c| is_plain(*c)).take(24).collect();
    if plain == name && !name.is_empty() { plain } else { format!("{plain}+{}", &sha256(name.as_bytes())[..12]) }
}

/// For a name that a person gives to something that we store.
pub fn plain_name(name: &str) -> Result<String, &'static str> {
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
    let fits = (1..=64).contains(&name.len()) && !name.starts_with('.');
    if is_plain && fits { Ok(name.into()) } else { Err("use up to 64 letters, digits, - and _") }
}

pub fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_escape_its_folder_or_collide() {
        let names = ["", ".", "..", "../a", "a", "A", "a/", "/a", "a\\b", "a::local", "\0"];
        let slugs: std::collections::HashSet<_> = names.map(slug).into();
        assert_eq!(slugs.len(), names.len());
        assert!(slugs.iter().all(|slug| !slug.is_empty() && !slug.contains(['/', '\\', '.', ':', '\0'])));
    }
}
