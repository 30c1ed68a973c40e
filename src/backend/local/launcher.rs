//! `--launch`: a Chromium of our own, started when first needed and again if it dies.

use std::{
    io,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

use async_trait::async_trait;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{ChildStderr, Command},
    sync::{Mutex, watch},
    time::timeout,
};

use super::{chromium, tether::Tethered};
use crate::{
    action::Failure,
    backend::endpoint::{Dial, Endpoint, Socket},
    secret::Secrets,
};

const START_TIMEOUT: Duration = Duration::from_secs(60);
/// A dying browser closes its port a moment before it can be seen to have exited.
const DYING: Duration = Duration::from_secs(2);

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

pub struct Launcher {
    program: Option<PathBuf>,
    headed: bool,
    running: Mutex<Option<Running>>,
}

struct Running {
    process: Tethered,
    announced: watch::Receiver<Announced>,
}

/// What the browser has said on stderr so far.
#[derive(Default)]
struct Announced {
    socket: Option<String>,
    last_error: String,
}

impl Launcher {
    pub fn new(program: Option<PathBuf>, headed: bool) -> Self {
        Self { program, headed, running: Mutex::default() }
    }

    fn start(&self, program: &Path) -> io::Result<Running> {
        let profile = tempfile::Builder::new().prefix("gormes-").tempdir()?;
        let mut profile_flag = std::ffi::OsString::from("--user-data-dir=");
        profile_flag.push(profile.path());
        let mut command = Command::new(program);
        command.args(FLAGS).arg(profile_flag).args(chromium::sandbox_flag());
        command.args((!self.headed).then_some("--headless=new"));
        // Containers give /dev/shm 64 MB, and a tab that needs more crashes.
        command.args(cfg!(target_os = "linux").then_some("--disable-dev-shm-usage")).arg("about:blank");
        // Its temporary files then go when the profile does.
        command.env("TMPDIR", profile.path());
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut process = Tethered::spawn(command, profile)?;
        let (announce, announced) = watch::channel(Announced::default());
        tokio::spawn(follow(process.child.stderr.take().expect("stderr is piped"), announce));
        Ok(Running { process, announced })
    }
}

#[async_trait]
impl Dial for Launcher {
    async fn dial(&self) -> Result<Socket, Failure> {
        let mut running = self.running.lock().await;
        if let Some(browser) = running.as_mut() {
            let socket = browser.dial().await;
            if socket.is_ok() || timeout(DYING, browser.process.child.wait()).await.is_err() {
                return socket;
            }
            *running = None;
        }
        let program = chromium::find(self.program.as_deref())?;
        let browser = self
            .start(&program)
            .map_err(|why| Failure::unavailable(format!("cannot start {}: {why}", program.display())))?;
        // Kept before it is awaited, so that a start that outlasts one action's deadline serves the next.
        running.insert(browser).dial().await
    }

    fn ends_with_us(&self) -> bool {
        true
    }

    async fn shutdown(&self) {
        if let Some(browser) = self.running.lock().await.take() {
            browser.process.end().await;
        }
    }
}

impl Running {
    async fn dial(&mut self) -> Result<Socket, Failure> {
        let _ = timeout(START_TIMEOUT, self.announced.wait_for(|said| said.socket.is_some())).await;
        let endpoint = match &*self.announced.borrow() {
            Announced { socket: Some(url), .. } => Endpoint::new(url, &Secrets::default())?,
            Announced { last_error, .. } => {
                let said = if last_error.is_empty() { "it gave no reason" } else { last_error };
                return Err(Failure::unavailable(format!(
                    "the browser did not start ({said}); check --chrome-path, and that there is a display if --headed"
                )));
            }
        };
        endpoint.dial().await
    }
}

/// Reads to the end, because the browser blocks on a full pipe.
async fn follow(stderr: ChildStderr, announce: watch::Sender<Announced>) {
    let mut lines = BufReader::new(stderr).split(b'\n');
    while let Ok(Some(line)) = lines.next_segment().await {
        let line = String::from_utf8_lossy(&line);
        match line.trim().strip_prefix("DevTools listening on ") {
            Some(url) => announce.send_modify(|said| said.socket = Some(url.to_owned())),
            None if line.trim().is_empty() => {}
            None => announce.send_modify(|said| {
                // A stack trace follows the line that gives the reason.
                if !said.last_error.contains("FATAL") {
                    said.last_error = line.trim().chars().take(400).collect();
                }
            }),
        }
    }
}
