//! Files that results point to, within a disk budget.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Mutex,
    time::SystemTime,
};

use crate::{contract::TaskId, storage};

const MAX_FILES: usize = 2_000;

pub struct Artifacts {
    folder: PathBuf,
    budget_bytes: u64,
    /// Held from making room to using it, so that no task deletes a folder that another is about to write in.
    busy: Mutex<()>,
}

impl Artifacts {
    pub fn new(folder: PathBuf, budget_bytes: u64) -> Self {
        Self { folder, budget_bytes, busy: Mutex::default() }
    }

    /// Returns the new file's path.
    pub fn write(&self, task: &TaskId, extension: &str, content: &[u8]) -> io::Result<String> {
        let _busy = self.busy.lock();
        self.make_room(content.len() as u64)?;
        let path = self.task_folder(task).join(format!("{}.{extension}", unique()));
        storage::write_atomically(&path, content)?;
        Ok(path.to_string_lossy().into_owned())
    }

    /// Moves a download in. It gets a folder of its own, so that it keeps its name and replaces nothing.
    pub fn adopt(&self, task: &TaskId, file: &Path, name: &str) -> io::Result<String> {
        let _busy = self.busy.lock();
        if let Err(why) = self.make_room(fs::metadata(file)?.len()) {
            return fs::remove_file(file).and(Err(why));
        }
        let folder = self.task_folder(task).join(unique());
        storage::create_private_folder(&folder)?;
        let options = sanitize_filename::Options { windows: true, truncate: true, replacement: "_" };
        let name = sanitize_filename::sanitize_with_options(name, options);
        let path = folder.join(if name.is_empty() { "download" } else { &name });
        match fs::rename(file, &path) {
            Err(why) if why.kind() == io::ErrorKind::CrossesDevices => {
                fs::copy(file, &path).and_then(|_| fs::remove_file(file))
            }
            moved => moved,
        }?;
        Ok(path.to_string_lossy().into_owned())
    }

    fn task_folder(&self, task: &TaskId) -> PathBuf {
        self.folder.join(storage::slug(&task.0))
    }

    /// Deletes the oldest files until `bytes` more fit. The folder is read each time: processes share it.
    fn make_room(&self, bytes: u64) -> io::Result<()> {
        if bytes > self.budget_bytes {
            return Err(io::Error::other(format!("{bytes} bytes is more than --max-artifact-mb allows")));
        }
        let mut files = Vec::new();
        list(&self.folder, &mut files);
        files.sort();
        let (mut used, mut count) = (files.iter().map(|file| file.1).sum::<u64>(), files.len());
        for (_, size, path) in files {
            if used + bytes <= self.budget_bytes && count < MAX_FILES {
                break;
            }
            // Another process may have deleted it first, and a folder goes only once it is empty.
            let _ = fs::remove_file(&path);
            let _ = path.parent().filter(|parent| *parent != self.folder).map(fs::remove_dir);
            (used, count) = (used - size, count - 1);
        }
        Ok(())
    }
}

/// Links are not followed.
fn list(folder: &Path, files: &mut Vec<(SystemTime, u64, PathBuf)>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        match entry.metadata() {
            Ok(about) if about.is_dir() => list(&entry.path(), files),
            Ok(about) => files.push((about.modified().unwrap_or(SystemTime::UNIX_EPOCH), about.len(), entry.path())),
            Err(_) => {}
        }
    }
}

fn unique() -> String {
    uuid::Uuid::new_v4().simple().to_string()[..12].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_artifacts_make_room_and_an_oversized_one_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let (artifacts, task) = (Artifacts::new(folder.path().into(), 25), TaskId("t".into()));
        let first = artifacts.write(&task, "txt", &[0; 10]).unwrap();
        fs::File::options().write(true).open(&first).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        let later = [(); 2].map(|()| artifacts.write(&task, "txt", &[0; 10]).unwrap());
        assert!(artifacts.write(&task, "txt", &[0; 26]).is_err());
        assert!(!Path::new(&first).exists() && later.iter().all(|path| Path::new(path).exists()));
    }

    #[test]
    fn download_names_and_task_ids_stay_in_the_folder() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("a/b/c/artifacts");
        let artifacts = Artifacts::new(folder.clone(), 100);
        for name in ["../../../x.txt", "..", "", "a\\..\\b", &"n".repeat(400)] {
            fs::write(root.path().join("got"), "x").unwrap();
            let path = artifacts.adopt(&TaskId("../..".into()), &root.path().join("got"), name).unwrap();
            assert!(fs::canonicalize(path).unwrap().starts_with(fs::canonicalize(&folder).unwrap()), "{name}");
        }
    }
}
