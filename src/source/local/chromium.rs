//! Finding and starting an installed Chromium, or a browser built on it.

use std::path::{Path, PathBuf};

use tokio::process::Command;

use super::launcher::Program;
use crate::contract::Failure;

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

const FLAGS: &[&str] = &[
    "--remote-debugging-port=0",
    "--window-size=1280,900",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-breakpad",
    "--disable-search-engine-choice-screen",
    // A task's tab must work as well in the background as in front.
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    // No prompt from the system's keyring.
    "--password-store=basic",
    "--use-mock-keychain",
];

const HEADLESS_FLAGS: &[&str] = &[
    "--headless=new",
    // It would claim to have no mouse, and sites would take it for a phone.
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
];

/// WebRTC then goes through the allowlist's proxy or not at all, also in a window that no script of ours has reached.
const ALLOWLIST_FLAG: &str = "--webrtc-ip-handling-policy=disable_non_proxied_udp";

pub struct Chromium {
    pub chosen: Option<PathBuf>,
    pub headed: bool,
    pub has_allowlist: bool,
}

impl Program for Chromium {
    fn find(&self) -> Result<PathBuf, Failure> {
        find(self.chosen.as_deref())
    }

    fn configure(&self, command: &mut Command, profile: &Path) {
        let mut profile_flag = std::ffi::OsString::from("--user-data-dir=");
        profile_flag.push(profile);
        command.args(FLAGS).arg(profile_flag).args(sandbox_flag());
        command.args(HEADLESS_FLAGS.iter().filter(|_| !self.headed));
        command.args(self.has_allowlist.then_some(ALLOWLIST_FLAG));
        // Containers give /dev/shm 64 MB, and a tab that needs more crashes.
        command.args(cfg!(target_os = "linux").then_some("--disable-dev-shm-usage")).arg("about:blank");
    }

    fn announced_socket(&self, line: &str) -> Option<String> {
        line.strip_prefix("DevTools listening on ").map(str::to_owned)
    }

    fn path_setting(&self) -> &'static str {
        "--chrome-path"
    }
}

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
