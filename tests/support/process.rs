//! Starting the binary, and talking to it.

use std::{
    env,
    ffi::OsStr,
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, ChildStdin, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Chromium, PATIENCE, Reply, poll, versioned};

/// The program under test. `.ci/live` names the release build in `TEST_BINARY`.
pub fn binary() -> &'static str {
    static NAMED: std::sync::LazyLock<Option<String>> = std::sync::LazyLock::new(|| std::env::var("TEST_BINARY").ok());
    NAMED.as_deref().unwrap_or(env!("CARGO_BIN_EXE_gormes-browser"))
}

/// The binary, with `home` as its `GORMES_BROWSER_HOME` and none of the developer's own settings.
pub fn command(home: &Path) -> Command {
    const SETTINGS: [&str; 6] = ["BROWSER", "BU_", "CAMOFOX", "FIRECRAWL", "GORMES_BROWSER", "CHROME_REMOTE"];
    let mut command = Command::new(binary());
    for (name, _) in env::vars_os() {
        let upper = name.to_string_lossy().to_uppercase();
        if SETTINGS.iter().any(|prefix| upper.starts_with(prefix)) || upper.ends_with("_PROXY") {
            command.env_remove(name);
        }
    }
    command.env("GORMES_BROWSER_HOME", home).env("GORMES_BROWSER_NO_KEYRING", "1");
    command
}

/// What a process left behind.
#[derive(Debug)]
pub struct Ended {
    pub status: ExitStatus,
    /// For a [`Run`], what had not been received yet.
    pub stdout: String,
    pub stderr: String,
}

impl Ended {
    #[track_caller]
    pub fn code(&self) -> i32 {
        self.status.code().unwrap_or_else(|| panic!("ended by a signal: {self:?}"))
    }

    /// Each line of stdout as a validated result.
    #[track_caller]
    pub fn replies(&self) -> Vec<Reply> {
        self.stdout.lines().map(Reply::parse).collect()
    }
}

/// Runs any command until it has exited and closed its pipes, for a bounded time.
#[track_caller]
pub fn output(command: &mut Command) -> Ended {
    output_with_input(command, b"")
}

#[track_caller]
pub fn output_with_input(command: &mut Command, input: &[u8]) -> Ended {
    let mut run = Run::spawn(command);
    let (mut stdin, input) = (run.stdin.take().unwrap(), input.to_vec());
    thread::spawn(move || stdin.write_all(&input));
    run.wait()
}

/// One `--action-json` call on a [`command`]. A test that starts a daemon this way ends it with `stop`.
#[track_caller]
pub fn one_shot(command: &mut Command, request: Value) -> Reply {
    one_shot_raw(command, versioned(request).to_string()).1
}

/// The exit code and the result. The two must agree, as they do in Go.
#[track_caller]
pub fn one_shot_raw(command: &mut Command, json: impl AsRef<OsStr>) -> (i32, Reply) {
    let ended = output(command.arg("--action-json").arg(json));
    let [reply]: [Reply; 1] = ended.replies().try_into().unwrap_or_else(|_| panic!("want one result: {ended:?}"));
    let expected = match (reply.is_ok(), reply.get("kind")) {
        (true, _) => 0,
        (false, Some(_)) => 1,
        (false, None) => 2,
    };
    assert_eq!(ended.code(), expected, "the exit code for {reply}");
    (expected, reply)
}

/// A `gormes-browser run` process. Dropping it closes its input, and kills it if it lingers.
pub struct Run {
    child: Child,
    stdin: Option<ChildStdin>,
    lines: Receiver<String>,
    stderr: Receiver<String>,
    home: Option<TempDir>,
}

impl Run {
    /// `run` with these flags and a home of its own.
    pub fn start(flags: &[&str]) -> Self {
        Self::with_env(flags, &[])
    }

    pub fn on(chromium: &Chromium, flags: &[&str]) -> Self {
        Self::with_env(flags, &[("CHROME_REMOTE_DEBUGGING_URL", &chromium.url)])
    }

    pub fn with_env(flags: &[&str], variables: &[(&str, &str)]) -> Self {
        let home = TempDir::new().unwrap();
        let mut run = Self::spawn(command(home.path()).arg("run").args(flags).envs(variables.iter().copied()));
        run.home = Some(home);
        run
    }

    /// Any command that answers in lines, as it is given: add `run` yourself.
    pub fn spawn(command: &mut Command) -> Self {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().expect("the command starts");
        let (line_sender, lines) = mpsc::channel();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || stdout.lines().map_while(Result::ok).try_for_each(|line| line_sender.send(line)));
        let (stderr_sender, stderr) = mpsc::channel();
        let mut pipe = child.stderr.take().unwrap();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            let _ = pipe.read_to_end(&mut bytes);
            stderr_sender.send(String::from_utf8_lossy(&bytes).into_owned())
        });
        Self { stdin: child.stdin.take(), child, lines, stderr, home: None }
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn home(&self) -> &Path {
        self.home.as_ref().expect("a spawned run has the caller's home").path()
    }

    pub fn send(&mut self, request: Value) {
        self.send_bytes(format!("{}\n", versioned(request)).as_bytes());
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.stdin.as_mut().expect("input is open").write_all(bytes).expect("the process reads its input");
    }

    /// The next line, whatever it holds.
    #[track_caller]
    pub fn receive_line(&mut self) -> String {
        match self.lines.recv_timeout(PATIENCE) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => panic!("no line in {PATIENCE:?}"),
            Err(RecvTimeoutError::Disconnected) => panic!("stdout closed: {:?}", self.stderr.recv_timeout(PATIENCE)),
        }
    }

    #[track_caller]
    pub fn receive(&mut self) -> Reply {
        Reply::parse(&self.receive_line())
    }

    #[track_caller]
    pub fn attempt(&mut self, request: Value) -> Reply {
        self.send(request);
        self.receive()
    }

    #[track_caller]
    pub fn ok(&mut self, request: Value) -> Reply {
        self.attempt(request).ok()
    }

    #[track_caller]
    pub fn refused(&mut self, request: Value, code: &str) -> Reply {
        self.attempt(request).refused(code)
    }

    #[track_caller]
    pub fn open(&mut self, url: &str) -> Reply {
        self.ok(json!({"kind": "navigate", "url": url}))
    }

    #[track_caller]
    pub fn evaluate(&mut self, expression: &str) -> Value {
        self.ok(json!({"kind": "console", "expression": expression})).evaluated()
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: rustix::process::Signal) {
        rustix::process::kill_process(rustix::process::Pid::from_child(&self.child), signal).unwrap();
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// Closes the input, and waits for the end. The home lasts until the drop.
    #[track_caller]
    pub fn finish(&mut self) -> Ended {
        self.stdin = None;
        self.wait()
    }

    /// Waits for the end with the input still open.
    #[track_caller]
    pub fn wait(&mut self) -> Ended {
        let stderr = self.stderr.recv_timeout(PATIENCE).expect("the process ends and closes stderr");
        let status = poll(PATIENCE, || self.child.try_wait().unwrap()).expect("the process ends");
        let mut stdout = String::new();
        loop {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => stdout.extend([&line, "\n"]),
                Err(RecvTimeoutError::Disconnected) => return Ended { status, stdout, stderr },
                Err(RecvTimeoutError::Timeout) => panic!("something still holds stdout"),
            }
        }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.stdin = None;
        poll(Duration::from_secs(10), || self.child.try_wait().ok().flatten());
        self.kill();
    }
}
