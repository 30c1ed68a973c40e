//! Running `browser-harness`.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
    process::Stdio,
    time::Duration,
};

use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::{process::Command, time::timeout};

use crate::{
    contract::{Code, Failure},
    secrets::Secret,
    session::Touched,
    storage,
};

const CODE: &str = include_str!("action.py");
const PAGE_SCRIPT: &str = include_str!("page.js");
const LONGEST_REPLY: u64 = 64 << 20;

/// The tool would otherwise send its code and output to its vendor, look for updates, film the page and
/// rename the tab.
const SWITCHED_OFF: [&str; 4] = ["BH_TELEMETRY", "BH_UPDATE_CHECK", "BH_RECORD", "BH_TAB_MARKER"];

#[derive(Clone)]
pub struct Setup {
    pub program: PathBuf,
    /// Without one, the tool finds a browser in its own way.
    pub endpoint: Option<Secret>,
}

/// The tool as one task sees it: a daemon of its own, and a private folder for the exchange.
pub struct Tool {
    setup: Setup,
    name: String,
    folder: PathBuf,
    /// Gormes' copy takes `-c CODE`. The releases on PyPI refuse that, and read the code from stdin.
    reads_stdin: bool,
    has_run: bool,
}

impl Tool {
    pub async fn new(setup: Setup) -> Result<Self, Failure> {
        let create = move || {
            let mut builder = tempfile::Builder::new();
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            let folder = builder.prefix("gb").tempdir()?;
            fs::write(folder.path().join("action.py"), CODE)?;
            fs::write(folder.path().join("page.js"), PAGE_SCRIPT)?;
            let name = format!("gormes_{}", &uuid::Uuid::new_v4().simple().to_string()[..12]);
            Ok(Self { setup, name, folder: folder.keep(), reads_stdin: false, has_run: false })
        };
        storage::in_order(create).await.map_err(cannot_run)
    }

    pub fn has_run(&self) -> bool {
        self.has_run
    }

    /// `touched` is left set unless the code is known not to have started.
    pub async fn run<Reply: DeserializeOwned>(
        &mut self,
        request: &Value,
        limit: Duration,
        touched: Option<&Touched>,
    ) -> Result<Reply, Failure> {
        let mark = |state| touched.inspect(|touched| touched.set(state));
        let (request_file, reply_file, json) =
            (self.file("request.json"), self.file("reply.json"), request.to_string());
        // In order, so that a cancelled action's request cannot land on top of the next one's.
        let hand_over = move || {
            let _ = fs::remove_file(reply_file);
            fs::write(request_file, json)
        };
        storage::in_order(hand_over).await.map_err(cannot_run)?;
        self.has_run = true;
        mark(true);
        let stderr = timeout(limit, self.run_code()).await.map_err(|_| Failure::timeout())?.map_err(cannot_run)?;
        mark(!self.is_request_waiting().await);
        if tokio::fs::metadata(self.file("reply.json")).await.is_ok_and(|reply| reply.len() > LONGEST_REPLY) {
            return Err(Failure::new(Code::TooLarge, "the reply is over 64 MiB; ask for less"));
        }
        let reply = tokio::fs::read(self.file("reply.json")).await;
        reply.ok().and_then(|reply| serde_json::from_slice(&reply).ok()).ok_or_else(|| {
            let last_words: String = stderr.trim().lines().last().unwrap_or("no message").chars().take(500).collect();
            Failure::unavailable(format!("browser-harness failed ({last_words}); try `browser-harness --doctor`"))
        })
    }

    pub async fn stop_daemon(&self, limit: Duration) -> Result<(), Failure> {
        // Despite its name, `--reload` only stops.
        let stopping = self.command().arg("--reload").stderr(Stdio::null()).status();
        timeout(limit, stopping).await.map_err(|_| Failure::timeout())?.map(drop).map_err(cannot_run)
    }

    /// Gives what the tool wrote to stderr.
    async fn run_code(&mut self) -> io::Result<String> {
        loop {
            let (code, stderr) = (self.file("action.py"), self.file("stderr"));
            let (code, stderr) = storage::in_order(move || (File::open(code), File::create(stderr))).await;
            let mut command = self.command();
            if self.reads_stdin {
                command.stdin(code?);
            } else {
                command.args(["-c", CODE]);
            }
            // A file, not a pipe: the daemon that the tool starts may inherit it.
            command.stderr(stderr?).status().await?;
            let stderr = String::from_utf8_lossy(&tokio::fs::read(self.file("stderr")).await?).into_owned();
            let refused_the_flag = stderr.starts_with("Usage") && self.is_request_waiting().await;
            if self.reads_stdin || !refused_the_flag {
                return Ok(stderr);
            }
            self.reads_stdin = true;
        }
    }

    /// The code takes the request away as its first step.
    async fn is_request_waiting(&self) -> bool {
        tokio::fs::metadata(self.file("request.json")).await.is_ok()
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.setup.program);
        command.stdin(Stdio::null()).stdout(Stdio::null()).kill_on_drop(true);
        command.envs(SWITCHED_OFF.map(|name| (name, "0"))).env("BU_NAME", &self.name);
        // Each task would start a cloud browser, which nothing here keeps account of.
        command.env_remove("BU_AUTOSPAWN");
        command.envs(["BH_TMP_DIR", "BH_RUNTIME_DIR", "GORMES_LEGACY_FOLDER"].map(|name| (name, &self.folder)));
        if let Some(url) = self.setup.endpoint.as_ref().map(Secret::expose) {
            command.env_remove("BU_CDP_WS").env(if url.starts_with("ws") { "BU_CDP_WS" } else { "BU_CDP_URL" }, url);
        }
        command
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }
}

impl Drop for Tool {
    fn drop(&mut self) {
        let folder = std::mem::take(&mut self.folder);
        storage::enqueue(move || drop(fs::remove_dir_all(folder)));
    }
}

fn cannot_run(why: io::Error) -> Failure {
    Failure::unavailable(format!("cannot run browser-harness: {why}"))
}
