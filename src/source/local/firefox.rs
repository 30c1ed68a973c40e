//! `--launch --browser firefox`: a Firefox of our own, spoken to over BiDi with no driver in between.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use async_trait::async_trait;
use tokio::{process::Command, sync::Mutex};

use super::launcher::{Launcher, Program};
use crate::{
    contract::{Code, Failure, TaskId},
    net::endpoint::Dial,
    protocol::bidi::{Bidi, BidiBrowser, firefox_preferences},
    session::{Engine, Session, SessionConfig},
    source::{Source, SourceConfig},
};

const PLACES: &[&str] = &[
    "firefox",
    "firefox-esr",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
];

pub struct Firefox {
    /// A path, or a name on `PATH`.
    pub chosen: Option<PathBuf>,
    pub headed: bool,
    pub arguments: Vec<String>,
    pub preferences: Vec<(&'static str, bool)>,
}

impl Program for Firefox {
    fn find(&self) -> Result<PathBuf, Failure> {
        match &self.chosen {
            Some(chosen) => which::which(chosen).map_err(|_| {
                Failure::unavailable(format!("{} is not a program; correct --firefox-path", chosen.display()))
            }),
            None => (PLACES.iter().find_map(|place| which::which(place).ok()))
                .ok_or_else(|| Failure::unavailable("no Firefox found; install it, or set --firefox-path")),
        }
    }

    fn seed(&self, profile: &Path) -> io::Result<()> {
        let lines: String =
            self.preferences.iter().map(|(name, value)| format!("user_pref(\"{name}\", {value});\n")).collect();
        fs::write(profile.join("user.js"), lines)
    }

    /// With a debugging port, Firefox itself turns off updates, telemetry and its first-run pages.
    fn configure(&self, command: &mut Command, profile: &Path) {
        command.args(["--remote-debugging-port=0", "--no-remote", "--width=1280", "--height=900", "--profile"]);
        command.arg(profile).args((!self.headed).then_some("--headless")).env("MOZ_CRASHREPORTER_DISABLE", "1");
        command.args(&self.arguments);
    }

    fn name(&self) -> &'static str {
        "firefox"
    }

    fn announced_socket(&self, line: &str) -> Option<String> {
        Some(format!("{}/session", line.strip_prefix("WebDriver BiDi listening on ")?))
    }

    fn path_setting(&self) -> &'static str {
        "--firefox-path"
    }
}

/// Firefox takes one session, which all tasks share.
pub struct FirefoxSource(Arc<Shared>);

struct Shared {
    launcher: Launcher,
    browser: Mutex<Option<Arc<BidiBrowser>>>,
    config: SessionConfig,
}

impl FirefoxSource {
    pub fn new(program: Firefox, config: SourceConfig) -> Result<Self, Failure> {
        if config.recorder.is_some() {
            let message = "Firefox cannot be recorded, since --record writes CDP traffic; use --browser chromium";
            return Err(Failure::new(Code::Unsupported, message));
        }
        Ok(Self(Arc::new(Shared {
            launcher: Launcher::new(
                Firefox { preferences: firefox_preferences(&config.session.policy.urls), ..program },
                super::kept_profile(&config.session),
            ),
            browser: Mutex::default(),
            config: config.session,
        })))
    }
}

impl Shared {
    async fn browser(self: Arc<Self>) -> Result<Arc<BidiBrowser>, Failure> {
        let mut known = self.browser.lock().await;
        if let Some(browser) = known.as_ref().filter(|browser| !browser.is_lost()) {
            return Ok(browser.clone());
        }
        // One that is still running would refuse a second session.
        self.launcher.shutdown().await;
        let browser = BidiBrowser::start_session(self.launcher.dial().await?, &self.config.home).await?;
        Ok(known.insert(Arc::new(browser)).clone())
    }
}

#[async_trait]
impl Source for FirefoxSource {
    async fn open(&self, _task: &TaskId) -> Result<Box<dyn Session>, Failure> {
        // In a task of its own, so that a start that outlasts one action's deadline serves the next.
        let started = tokio::spawn(self.0.clone().browser()).await;
        let browser = started.unwrap_or_else(|_| Err(Failure::unavailable("Firefox did not start; try again")))?;
        Ok(Box::new(Engine::new(Bidi::new(browser, self.0.config.clone()), self.0.config.clone())))
    }

    async fn shutdown(&self) {
        // A signal would end it before its storage is on disk.
        if let Some(browser) = self.0.browser.lock().await.as_ref().filter(|_| self.0.config.launch.profile.is_some()) {
            browser.quit();
            self.0.launcher.await_exit().await;
        }
        self.0.launcher.shutdown().await;
    }
}
