//! The folders that `upload` may read.

use std::path::{Path, PathBuf};

use super::denied;
use crate::{contract::Failure, storage};

#[derive(Clone, Debug, Default)]
pub struct UploadFolders(Vec<PathBuf>);

impl UploadFolders {
    pub fn new(folders: Vec<PathBuf>) -> Self {
        Self(folders)
    }

    pub async fn resolve_all(&self, files: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
        let (folders, files) = (self.clone(), files.to_vec());
        storage::unblock(move || files.iter().map(|file| folders.resolve(file)).collect()).await
    }

    /// The real path of `file`, after `..` and links. A relative one is looked for in each folder.
    fn resolve(&self, file: &Path) -> Result<PathBuf, Failure> {
        if self.0.is_empty() {
            return Err(denied("uploads are off; the host must set GORMES_BROWSER_UPLOAD_DIR"));
        }
        let folders: Vec<_> = self.0.iter().filter_map(|folder| dunce::canonicalize(folder).ok()).collect();
        let is_inside = |real: &PathBuf| folders.iter().any(|folder| real.starts_with(folder));
        let real = |path: &Path| dunce::canonicalize(path).ok();
        let mut candidates = folders.iter().map(|folder| folder.join(file));
        match candidates.clone().filter_map(|path| real(&path)).find(is_inside) {
            Some(path) if path.is_file() => Ok(path),
            Some(_) => Err(Failure::invalid(format!("{} is not a regular file", file.display()))),
            // Only inside the folders may the answer tell whether a file exists.
            None if candidates.any(|path| {
                !path.is_symlink()
                    && real(&path).is_none()
                    && path.parent().and_then(real).is_some_and(|p| is_inside(&p))
            }) =>
            {
                Err(Failure::invalid(format!("{} does not exist; check the file's name", file.display())))
            }
            None => Err(denied(format!("{} is not in GORMES_BROWSER_UPLOAD_DIR; put it there first", file.display()))),
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::contract::Code;

    #[test]
    fn uploads_cannot_leave_their_folder() {
        let root = tempfile::tempdir().unwrap();
        let (folder, sibling) = (root.path().join("files"), root.path().join("files-private"));
        for place in [&folder, &sibling] {
            std::fs::create_dir(place).unwrap();
            std::fs::write(place.join("a.txt"), "a").unwrap();
        }
        std::os::unix::fs::symlink(&sibling, folder.join("link")).unwrap();
        let uploads = UploadFolders::new(vec![folder.clone()]);
        let code = |path: &Path| uploads.resolve(path).err().map(|failure| failure.code);

        assert_eq!((code(&folder.join("a.txt")), code(Path::new("a.txt"))), (None, None));
        assert_eq!(code(Path::new("absent.txt")), Some(Code::InvalidRequest));
        for path in
            [sibling.join("a.txt"), sibling.join("absent"), folder.join("link/a.txt"), "../files-private/a.txt".into()]
        {
            assert_eq!(code(&path), Some(Code::PolicyDenied), "{path:?}");
        }
        assert_eq!(UploadFolders::default().resolve(&folder.join("a.txt")).unwrap_err().code, Code::PolicyDenied);
    }
}
