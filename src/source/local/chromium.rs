//! Finding and starting an installed Chromium, or a browser built on it.

use std::{
    fs, io,
    path::{self, Path, PathBuf},
};

use serde_json::{Value, json};
use tokio::process::Command;

use super::launcher::Program;
use crate::{
    contract::Failure,
    policy::{DEAD_PROXY, UrlPolicy},
    protocol::cdp,
    session::LaunchOptions,
};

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

/// Edge and an elevated Chrome would start anew, without the stderr on which they name their port.
const WINDOWS_FLAGS: &[&str] = &["--edge-skip-compat-layer-relaunch", "--do-not-de-elevate"];

/// WebRTC then goes through the allowlist's proxy or not at all, also in a window that no script of ours has reached.
const ALLOWLIST_FLAG: &str = "--webrtc-ip-handling-policy=disable_non_proxied_udp";

/// What would bring back an earlier run's tabs, outside any task, or make the profile seem taken.
const LEFT_BY_EARLIER_RUNS: [&str; 5] =
    ["Default/Sessions", "Default/Sessions_Encrypted", "SingletonLock", "SingletonSocket", "SingletonCookie"];

pub struct Chromium {
    pub chosen: Option<PathBuf>,
    pub headed: bool,
    pub options: LaunchOptions,
    pub urls: UrlPolicy,
}

impl Program for Chromium {
    fn find(&self) -> Result<PathBuf, Failure> {
        find(self.chosen.as_deref())
    }

    fn name(&self) -> &'static str {
        "chromium"
    }

    fn seed(&self, profile: &Path) -> io::Result<()> {
        for path in LEFT_BY_EARLIER_RUNS.map(|name| profile.join(name)) {
            match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
                Err(why) if why.kind() != io::ErrorKind::NotFound => return Err(why),
                _ => {}
            }
        }
        Ok(())
    }

    /// Windows would need handles passed by hand. A host that asks for a port gets one.
    fn takes_pipe(&self) -> bool {
        cfg!(unix) && !self.options.arguments.iter().any(|word| word.starts_with("--remote-debugging-port"))
    }

    fn set_up(&self) -> Option<Vec<(&'static str, Value)>> {
        let load = |folder: &PathBuf| {
            let path = path::absolute(folder).unwrap_or_default();
            ("Extensions.loadUnpacked", json!({"path": path.to_string_lossy()}))
        };
        let extensions = self.options.extensions.iter().filter(|_| self.takes_pipe()).map(load);
        Some(extensions.chain(self.options.permissions.iter().map(|one| cdp::granting(one, None))).collect())
    }

    fn configure(&self, command: &mut Command, profile: &Path) {
        let mut profile_flag = std::ffi::OsString::from("--user-data-dir=");
        profile_flag.push(profile);
        command.args(FLAGS).arg(profile_flag).args(sandbox_flag());
        command.args(WINDOWS_FLAGS.iter().filter(|_| cfg!(windows)));
        command.args(HEADLESS_FLAGS.iter().filter(|_| !self.headed));
        command.arg(if self.takes_pipe() { "--remote-debugging-pipe" } else { "--remote-debugging-port=0" });
        let LaunchOptions { profile, proxy, extensions, arguments, .. } = &self.options;
        // This is what keeps the cookies that a site sets for a session only.
        command.args(profile.as_ref().map(|_| "--restore-last-session"));
        command.args(proxy.as_ref().map(|proxy| format!("--proxy-server={}", proxy.server)));
        if !extensions.is_empty() {
            // Branded Chrome takes extensions only over the pipe.
            let folders: Vec<_> = extensions.iter().map(|folder| folder.to_string_lossy()).collect();
            let by_flag = format!("--load-extension={}", folders.join(","));
            command.arg(if self.takes_pipe() { "--enable-unsafe-extension-debugging" } else { &by_flag });
        }
        command.args(arguments);
        if !self.urls.origins.is_empty() {
            command.arg(ALLOWLIST_FLAG);
            if self.options.needs_default_context() {
                command.arg(format!("--proxy-server={DEAD_PROXY}"));
                command.arg(format!("--proxy-bypass-list={}", self.urls.proxy_bypass_rules().join(";")));
            }
        }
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
        Failure::unavailable(format!("no Chrome or Chromium found; run `gormes-browser install browser`, install one ({HOW_TO_INSTALL}) or set CHROME_PATH"))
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
