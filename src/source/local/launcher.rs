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
use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{ChildStderr, Command},
    sync::{Mutex, watch},
    time::timeout,
};

use super::{
    kept::KeptProfile,
    profile,
    watchdog::{Grace, WatchedProcess},
};
use crate::{
    contract::Failure,
    net::{
        endpoint::{Dial, Endpoint, Socket},
        trunk::Trunk,
    },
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

    /// Names its folder in a profile that is kept.
    fn name(&self) -> &'static str;

    /// Makes the profile ready for a start.
    fn seed(&self, profile: &Path) -> io::Result<()>;

    /// Whether it is spoken to over pipes, and ends when they close.
    fn takes_pipe(&self) -> bool {
        false
    }

    /// For a browser that speaks CDP: the commands that it starts with. Its tasks then share one connection.
    fn set_up(&self) -> Option<Vec<(&'static str, Value)>> {
        None
    }

    fn configure(&self, command: &mut Command, profile: &Path);

    /// Its socket's address, if this line of its stderr gives that.
    fn announced_socket(&self, line: &str) -> Option<String>;

    /// The flag that names its file.
    fn path_setting(&self) -> &'static str;
}

pub struct Launcher {
    program: Arc<dyn Program>,
    kept: Option<KeptProfile>,
    running: Mutex<Option<Running>>,
}

struct Running {
    process: WatchedProcess,
    /// A start that outlasts one action's deadline serves the next.
    started: Shared<BoxFuture<'static, Result<Reach, Failure>>>,
    /// How long dials have waited since it last took one.
    silence: Duration,
    has_started: bool,
    _locks: Vec<File>,
}

#[derive(Clone)]
enum Reach {
    Socket(String),
    Trunk(Trunk),
}

/// What the browser has said on stderr so far.
#[derive(Default)]
struct Announced {
    socket: Option<String>,
    last_error: String,
}

impl Launcher {
    pub fn new(program: impl Program, kept: Option<KeptProfile>) -> Self {
        Self { program: Arc::new(program), kept, running: Mutex::default() }
    }

    /// For a browser that has been asked to quit.
    pub async fn await_exit(&self) {
        if let Some(browser) = self.running.lock().await.as_mut() {
            let _ = timeout(FROZEN, browser.process.child.wait()).await;
        }
    }

    async fn start(&self, file: &Path) -> io::Result<Running> {
        let (program, kept) = (self.program.clone(), self.kept.clone());
        let (scratch, scratch_lock, claim, profile) = storage::unblock(move || {
            let claim = kept.as_ref().map(KeptProfile::claim).transpose()?;
            let (scratch, lock) = profile::create()?;
            let profile = kept.map_or_else(|| scratch.path().into(), |kept| kept.folder().join(program.name()));
            storage::create_private_folder(&profile)?;
            program.seed(&profile).map(|()| (scratch, lock, claim, profile))
        })
        .await?;
        let mut command = Command::new(file);
        self.program.configure(&mut command, &profile);
        // Its temporary files then go when it does.
        command.env("TMPDIR", scratch.path());
        for name in crate::child::SECRET_VARIABLES {
            command.env_remove(name);
        }
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        #[cfg(unix)]
        let pipe = self.program.takes_pipe().then(|| crate::net::pipe::attach(&mut command)).transpose()?;
        #[cfg(not(unix))]
        let pipe = None;
        let (owner_lock, browser_lock) = claim.map(|claim| (claim.owner_lock, claim.browser_lock)).unzip();
        let grace = browser_lock.map(|lock| Grace { is_signalled: pipe.is_none(), lock });
        let mut process = WatchedProcess::spawn(command, scratch, grace)?;
        let (announce, announced) = watch::channel(Announced::default());
        tokio::spawn(follow(process.child.stderr.take().expect("stderr is piped"), self.program.clone(), announce));
        Ok(Running {
            process,
            started: await_start(self.program.clone(), pipe, announced).boxed().shared(),
            silence: Duration::ZERO,
            has_started: false,
            _locks: owner_lock.into_iter().chain([scratch_lock]).collect(),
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
        let frozen = || Err(Failure::unavailable("the browser froze as it started; navigate to start another"));
        running.insert(browser).dial_unless_frozen().await.unwrap_or_else(frozen)
    }

    fn ends_with_us(&self) -> bool {
        true
    }

    async fn shutdown(&self) {
        let Some(Running { process, started, _locks, .. }) = self.running.lock().await.take() else { return };
        if let (Some(_), Some(Ok(Reach::Trunk(trunk)))) = (&self.kept, started.peek()) {
            // It writes its cookies to disk as it closes.
            let _ = timeout(DYING, trunk.call("Browser.close", json!({}))).await;
        }
        drop(started);
        process.end().await;
    }
}

impl Running {
    async fn dial_unless_frozen(&mut self) -> Option<Result<Socket, Failure>> {
        let started = self.started.clone();
        let mut dial = std::pin::pin!(async {
            match started.await? {
                Reach::Socket(url) => Endpoint::new(&url, &Secrets::default())?.dial().await,
                Reach::Trunk(trunk) => trunk.branch().await,
            }
        });
        loop {
            if let Ok(socket) = timeout(SILENCE_STEP, &mut dial).await {
                self.silence = Duration::ZERO;
                return Some(socket);
            }
            self.silence += SILENCE_STEP;
            if self.started.peek().is_some() && !std::mem::replace(&mut self.has_started, true) {
                self.silence = Duration::ZERO;
            }
            if self.silence >= if self.has_started { FROZEN } else { START_TIMEOUT } {
                return None;
            }
        }
    }
}

async fn await_start(
    program: Arc<dyn Program>,
    pipe: Option<Socket>,
    mut announced: watch::Receiver<Announced>,
) -> Result<Reach, Failure> {
    // It resolves without an address once stderr has ended.
    let mut announcement = async || {
        let _ = announced.wait_for(|said| said.socket.is_some()).await;
        let Announced { socket, last_error } = &*announced.borrow();
        socket.clone().ok_or_else(|| {
            let (said, setting) =
                (if last_error.is_empty() { "it gave no reason" } else { last_error }, program.path_setting());
            Failure::unavailable(format!(
                "the browser did not start ({said}); check {setting}, and that there is a display if --headed"
            ))
        })
    };
    let Some(commands) = program.set_up() else { return announcement().await.map(Reach::Socket) };
    let trunk = Trunk::new(match pipe {
        Some(pipe) => pipe,
        None => Endpoint::new(&announcement().await?, &Secrets::default())?.dial().await?,
    });
    if let Err(why) = trunk.call("Browser.getVersion", json!({})).await {
        announcement().await?;
        return Err(Failure::unavailable(format!("the browser did not start ({why}); try again")));
    }
    for (method, params) in commands {
        let refused =
            |why| Failure::unavailable(format!("the browser refused {method} {params} ({why}); correct the setting"));
        trunk.call(method, params.clone()).await.map_err(refused)?;
    }
    Ok(Reach::Trunk(trunk))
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
