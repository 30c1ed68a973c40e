//! Becoming the `go-browser-harness` that older releases of Gormes find on its `PATH`.

use std::{
    env::consts::EXE_SUFFIX,
    fs, io,
    path::{Path, PathBuf},
};

use super::{cannot, is_same_file};

const NAME: &str = "go-browser-harness";

#[derive(clap::Args, Debug)]
pub struct Place {
    /// A folder on Gormes' PATH [default: where go-browser-harness is, else where this program is, else ~/.local/bin]
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
}

impl Place {
    fn link(&self, program: &Path) -> Result<PathBuf, String> {
        let name = format!("{NAME}{EXE_SUFFIX}");
        if let Some(folder) = &self.dir {
            return std::path::absolute(folder.join(name)).map_err(cannot("use", folder));
        }
        // Only the first one on PATH counts, so that is the one to replace.
        if let Ok(existing) = which::which(NAME) {
            return Ok(existing);
        }
        let is_on_path = which::which_all(env!("CARGO_PKG_NAME")).into_iter().flatten().any(|path| path == program);
        let beside = is_on_path.then(|| program.with_file_name(&name));
        let own = || dirs::home_dir().map(|home| home.join(".local").join("bin").join(&name));
        beside.or_else(own).ok_or_else(|| "this user has no home folder; give --dir".into())
    }
}

pub fn install(place: &Place, force: bool, program: &Path) -> Result<String, String> {
    let link = place.link(program)?;
    if !link.is_symlink() && is_same_file(&link, program) {
        return Ok(format!("{} is this program; nothing changed.", link.display()));
    }
    let (folder, kept) = (link.parent().unwrap_or(&link), kept_aside(&link));
    let mut report = format!("{} now runs {}.", link.display(), program.display());
    fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    let is_foreign = exists(&link) && !is_ours(&link, program);
    if is_foreign {
        if !force {
            return Err(format!("{} exists; give --force to move it aside, or --dir", link.display()));
        }
        if exists(&kept) {
            return Err(format!("{} is in the way of moving {NAME} aside; move or delete it", kept.display()));
        }
        fs::rename(&link, &kept).map_err(cannot("move", &link))?;
        report += &format!("\nThe former one is {}; `uninstall gormes` puts it back.", kept.display());
    } else if exists(&link) {
        fs::remove_file(&link).map_err(cannot("replace", &link))?;
    }
    if let Err(why) = make_link(program, &link) {
        let _ = is_foreign.then(|| fs::rename(&kept, &link));
        return Err(cannot("create", &link)(why));
    }
    if !which::which(NAME).is_ok_and(|first| is_ours(&first, program)) {
        report += &format!("\nPut {} at the front of Gormes' PATH.", folder.display());
    }
    Ok(report)
}

pub fn uninstall(place: &Place, program: &Path) -> Result<String, String> {
    let link = place.link(program)?;
    if !exists(&link) {
        return Ok(format!("There is no {}; nothing changed.", link.display()));
    }
    if !is_ours(&link, program) {
        return Err(format!("{} was not made by `install gormes`, so it stays", link.display()));
    }
    fs::remove_file(&link).map_err(cannot("remove", &link))?;
    let kept = kept_aside(&link);
    if !exists(&kept) {
        return Ok(format!("Removed {}.", link.display()));
    }
    fs::rename(&kept, &link).map_err(cannot("put back", &kept))?;
    Ok(format!("Put the former {} back.", link.display()))
}

fn kept_aside(link: &Path) -> PathBuf {
    link.with_file_name(format!("{NAME}.before-gormes-browser"))
}

/// A link that leads nowhere exists too.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// A link to this program, or to any other release of it; on Windows, a copy of this one.
fn is_ours(link: &Path, program: &Path) -> bool {
    match fs::read_link(link) {
        Ok(target) => target.file_stem() == Some(env!("CARGO_PKG_NAME").as_ref()) || is_same_file(link, program),
        Err(_) if cfg!(windows) && !is_same_file(link, program) => {
            fs::read(link).is_ok_and(|copy| fs::read(program).is_ok_and(|original| copy == original))
        }
        Err(_) => false,
    }
}

#[cfg(unix)]
fn make_link(program: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(program, link)
}

/// Symbolic links need a privilege that most Windows accounts lack.
#[cfg(windows)]
fn make_link(program: &Path, link: &Path) -> io::Result<()> {
    std::os::windows::fs::symlink_file(program, link).or_else(|_| fs::copy(program, link).map(drop))
}
