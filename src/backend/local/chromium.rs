//! Finding an installed Chromium, or a browser built on it.

use std::path::{Path, PathBuf};

use crate::action::Failure;

const NAMES: &[&str] = &[
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "chrome",
    "microsoft-edge",
    "msedge",
    "brave-browser",
];

const HOW_TO_INSTALL: &str = if cfg!(target_os = "macos") {
    "brew install --cask google-chrome"
} else if cfg!(windows) {
    "winget install Google.Chrome"
} else {
    "apt install chromium, or dnf install chromium"
};

/// `chosen` is a path, or a name on `PATH`.
pub fn find(chosen: Option<&Path>) -> Result<PathBuf, Failure> {
    if let Some(chosen) = chosen {
        return which::which(chosen).map_err(|_| {
            Failure::unavailable(format!("{} is not a program; correct --chrome-path or CHROME_PATH", chosen.display()))
        });
    }
    let found = NAMES.iter().map(PathBuf::from).chain(usual_places()).find_map(|place| which::which(place).ok());
    found.ok_or_else(|| {
        Failure::unavailable(format!("no Chrome or Chromium found; install one ({HOW_TO_INSTALL}) or set CHROME_PATH"))
    })
}

/// Chromium refuses to start its sandbox as root, and to start without being told so.
pub fn sandbox_flag() -> Option<&'static str> {
    #[cfg(unix)]
    if rustix::process::geteuid().is_root() {
        return Some("--no-sandbox");
    }
    None
}

fn usual_places() -> Vec<PathBuf> {
    let within = |folders: Vec<PathBuf>, programs: &[&str]| {
        programs.iter().flat_map(|program| folders.iter().map(move |folder| folder.join(program))).collect()
    };
    if cfg!(target_os = "macos") {
        let folders =
            ["/Applications".into()].into_iter().chain(dirs::home_dir().map(|home| home.join("Applications")));
        let programs = [
            "Google Chrome.app/Contents/MacOS/Google Chrome",
            "Chromium.app/Contents/MacOS/Chromium",
            "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
            "Brave Browser.app/Contents/MacOS/Brave Browser",
        ];
        within(folders.collect(), &programs)
    } else if cfg!(windows) {
        let folders = [r"C:\Program Files".into(), r"C:\Program Files (x86)".into()];
        let programs = [
            r"Google\Chrome\Application\chrome.exe",
            r"Chromium\Application\chrome.exe",
            r"Microsoft\Edge\Application\msedge.exe",
            r"BraveSoftware\Brave-Browser\Application\brave.exe",
        ];
        within(folders.into_iter().chain(dirs::data_local_dir()).collect(), &programs)
    } else {
        within(vec!["/".into()], &["opt/google/chrome/chrome", "usr/bin/chromium", "snap/bin/chromium"])
    }
}
