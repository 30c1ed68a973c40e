//! `--launch`: a browser of our own, started when first needed and again if it dies or freezes.

use std::{
    fs::File,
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

use super::{profile, watchdog::WatchedProcess};
use crate::{
    contract::Failure,
    net::endpoint::{Dial, Endpoint, Socket},
    secrets::Secrets,
    storage,
};

const START_TIMEOUT: Duration = Duration::from_secs(60);
/// A dying browser closes its port a moment before it can be seen to have exited.
const DYING: Duration = Duration::from_secs(2);
/// A browser that has kept dials waiting this long, without taking one, is frozen.
const FROZEN: Duration = Duration::from_secs(10);
/// That wait is counted in steps, since an action's deadline may cut any one dial short.
const SILENCE_STEP: Duration = Duration::from_millis(100);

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
    /// How long dials have waited since it last took one.
    silence: Duration,
    has_started: bool,
    _profile_lock: File,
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
        let (profile, _profile_lock) = storage::unblock(move || {
            let (profile, lock) = profile::create()?;
            program.seed(profile.path()).map(|()| (profile, lock))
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
        Ok(Running {
            process,
            announced,
            path_setting: self.program.path_setting(),
            silence: Duration::ZERO,
            has_started: false,
            _profile_lock,
        })
    }
}

#[async_trait]
impl Dial for Launcher {
    async fn dial(&self) -> Result<Socket, Failure> {
        let mut running = self.running.lock().await;
        if let Some(browser) = running.as_mut() {
            if let Some(socket) = browser.dial_unless_frozen().await
                && (socket.is_ok() || timeout(DYING, browser.process.child.wait()).await.is_err())
            {
                return socket;
            }
            // Its watchdog ends it.
            *running = None;
        }
        let program = self.program.clone();
        let file = storage::unblock(move || program.find()).await?;
        let browser = self.start(&file).await;
        let browser = browser.map_err(|why| Failure::unavailable(format!("cannot start {}: {why}", file.display())))?;
        // Kept before it is awaited, so that a start that outlasts one action's deadline serves the next.
        let frozen = || Err(Failure::unavailable("the browser froze as it started; navigate to start another"));
        running.insert(browser).dial_unless_frozen().await.unwrap_or_else(frozen)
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
    async fn dial_unless_frozen(&mut self) -> Option<Result<Socket, Failure>> {
        let mut dial = std::pin::pin!(Self::dial(self.announced.clone(), self.path_setting));
        loop {
            if let Ok(socket) = timeout(SILENCE_STEP, &mut dial).await {
                self.silence = Duration::ZERO;
                return Some(socket);
            }
            self.silence += SILENCE_STEP;
            if self.announced.borrow().socket.is_some() && !std::mem::replace(&mut self.has_started, true) {
                self.silence = Duration::ZERO;
            }
            if self.silence >= if self.has_started { FROZEN } else { START_TIMEOUT } {
                return None;
            }
        }
    }

    async fn dial(mut announced: watch::Receiver<Announced>, path_setting: &str) -> Result<Socket, Failure> {
        let _ = announced.wait_for(|said| said.socket.is_some()).await;
        let endpoint = match &*announced.borrow() {
            Announced { socket: Some(url), .. } => Endpoint::new(url, &Secrets::default())?,
            Announced { last_error, .. } => {
                let said = if last_error.is_empty() { "it gave no reason" } else { last_error };
                return Err(Failure::unavailable(format!(
                    "the browser did not start ({said}); check {path_setting}, and that there is a display if --headed"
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
