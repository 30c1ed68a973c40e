//! `--launch`: a browser of our own, started when first needed and again if it dies.

use std::{
    io,
    path::{Path, PathBuf},
    process::Stdio,
    sync::Arc,
    time::Duration,
};

use async_trait::async_trait;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{ChildStderr, Command},
    sync::{Mutex, watch},
    time::timeout,
};

use super::watchdog::WatchedProcess;
use crate::{
    contract::Failure,
    net::endpoint::{Dial, Endpoint, Socket},
    secrets::Secrets,
    storage,
};

const START_TIMEOUT: Duration = Duration::from_secs(60);
/// A dying browser closes its port a moment before it can be seen to have exited.
const DYING: Duration = Duration::from_secs(2);

/// A browser that can be launched.
pub trait Program: Send + Sync + 'static {
    fn find(&self) -> Result<PathBuf, Failure>;

    /// Writes what the throwaway profile starts with.
    fn seed(&self, _profile: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Adds its arguments, for a throwaway profile.
    fn configure(&self, command: &mut Command, profile: &Path);

    /// Its socket's address, if this line of its stderr gives that.
    fn announced_socket(&self, line: &str) -> Option<String>;

    /// The flag that names its file.
    fn path_setting(&self) -> &'static str;
}

pub struct Launcher {
    program: Arc<dyn Program>,
    running: Mutex<Option<Running>>,
}

struct Running {
    process: WatchedProcess,
    announced: watch::Receiver<Announced>,
    path_setting: &'static str,
}

/// What the browser has said on stderr so far.
#[derive(Default)]
struct Announced {
    socket: Option<String>,
    last_error: String,
}

impl Launcher {
    pub fn new(program: impl Program) -> Self {
        Self { program: Arc::new(program), running: Mutex::default() }
    }

    async fn start(&self, file: &Path) -> io::Result<Running> {
        let program = self.program.clone();
        let profile = storage::unblock(move || {
            let profile = tempfile::Builder::new().prefix("gormes-").tempdir()?;
            program.seed(profile.path()).map(|()| profile)
        })
        .await?;
        let mut command = Command::new(file);
        self.program.configure(&mut command, profile.path());
        // Its temporary files then go when the profile does.
        command.env("TMPDIR", profile.path());
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut process = WatchedProcess::spawn(command, profile)?;
        let (announce, announced) = watch::channel(Announced::default());
        tokio::spawn(follow(process.child.stderr.take().expect("stderr is piped"), self.program.clone(), announce));
        Ok(Running { process, announced, path_setting: self.program.path_setting() })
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
        let program = self.program.clone();
        let file = storage::unblock(move || program.find()).await?;
        let browser = self.start(&file).await;
        let browser = browser.map_err(|why| Failure::unavailable(format!("cannot start {}: {why}", file.display())))?;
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
                    "the browser did not start ({said}); check {}, and that there is a display if --headed",
                    self.path_setting
                )));
            }
        };
        endpoint.dial().await
    }
}

/// Reads to the end, because the browser blocks on a full pipe.
async fn follow(stderr: ChildStderr, program: Arc<dyn Program>, announce: watch::Sender<Announced>) {
    let mut lines = BufReader::new(stderr).split(b'\n');
    while let Ok(Some(line)) = lines.next_segment().await {
        let line = String::from_utf8_lossy(&line);
        match program.announced_socket(line.trim()) {
            Some(url) => announce.send_modify(|said| said.socket = Some(url)),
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
