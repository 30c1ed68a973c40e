//! Where `install browser` keeps Chrome for Testing: `browsers/v1/VERSION` in the home, as its archive unpacks.

use std::{
    env::consts::{ARCH, OS},
    fs,
    path::{Path, PathBuf},
};

use crate::storage::Home;

pub fn folder(home: &Home) -> PathBuf {
    home.root().join("browsers").join("v1")
}

/// This machine, as Chrome for Testing names it.
pub fn platform() -> &'static str {
    match (OS, ARCH) {
        ("macos", "aarch64") => "mac-arm64",
        ("macos", _) => "mac-x64",
        ("windows", "x86") => "win32",
        ("windows", _) => "win64",
        ("linux", "x86_64") => "linux64",
        ("linux", "aarch64") => "linux-arm64",
        (other, _) => other,
    }
}

/// The browser in an unpacked archive.
pub fn program(unpacked: &Path) -> PathBuf {
    unpacked.join(format!("chrome-{}", platform())).join(match OS {
        "macos" => "Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing",
        "windows" => "chrome.exe",
        _ => "chrome",
    })
}

/// `None` unless it is numbers with dots between them.
pub fn version(text: &str) -> Option<Vec<u32>> {
    text.split('.').map(|number| number.parse().ok()).collect()
}

pub fn newest(home: &Home) -> Option<PathBuf> {
    let installs = fs::read_dir(folder(home)).ok()?.flatten();
    let installs = installs.filter_map(|install| Some((version(install.file_name().to_str()?)?, install.path())));
    installs.max().map(|(_, unpacked)| program(&unpacked))
}
