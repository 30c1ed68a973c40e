//! A process and its folder, neither of which outlives us, even after `kill -9`.
//!
//! A watchdog, a small shell, reads from a pipe that only we hold. The pipe closes when [`WatchedProcess`] is
//! dropped or we die, and the watchdog then ends the process with its children and removes the folder.

use std::{
    fs::File,
    io::{self, PipeWriter, Write},
    process::Stdio,
    time::Duration,
};

use tempfile::TempDir;
use tokio::process::{Child, Command};

const END_TIMEOUT: Duration = Duration::from_secs(15);

pub struct WatchedProcess {
    pub child: Child,
    watchdog: Child,
    pipe: PipeWriter,
}

/// A process that has something to save gets 10 s to end by itself.
pub struct Grace {
    /// Whether it has to be told to, by a signal.
    pub is_signalled: bool,
    /// Stays open until the process has ended.
    pub lock: File,
}

impl WatchedProcess {
    pub fn spawn(mut command: Command, folder: TempDir, grace: Option<Grace>) -> io::Result<Self> {
        let (far_end, mut pipe) = io::pipe()?;
        let mut watchdog = watchdog();
        watchdog.env("WATCHED_FOLDER", folder.path()).stdin(far_end).stdout(Stdio::null()).stderr(Stdio::null());
        for name in crate::child::SECRET_VARIABLES.into_iter().chain(["QUIT_SIGNAL"]) {
            watchdog.env_remove(name);
        }
        if let Some(Grace { is_signalled, lock }) = grace {
            watchdog.env("QUIT_SIGNAL", if is_signalled { "TERM" } else { "0" }).stdout(lock);
        }
        let watchdog = in_own_group(&mut watchdog).spawn()?;
        let _ = folder.keep();
        let child = in_own_group(&mut command).spawn()?;
        pipe.write_all(format!("{}\n", child.id().expect("the child has not been awaited")).as_bytes())?;
        Ok(Self { child, watchdog, pipe })
    }

    /// Like dropping it, but waits until it is done.
    pub async fn end(mut self) {
        drop(self.pipe);
        let _ =
            tokio::time::timeout(END_TIMEOUT, async { tokio::join!(self.watchdog.wait(), self.child.wait()) }).await;
    }
}

/// The second removal is for files that a dying process wrote during the first.
#[cfg(unix)]
fn watchdog() -> Command {
    const SCRIPT: &str = r#"
        PATH=$PATH:/usr/bin:/bin
        read -r group && {
            read -r _
            tries=200
            [ -n "$QUIT_SIGNAL" ] && kill -s "$QUIT_SIGNAL" "$group" &&
                while [ $((tries -= 1)) -gt 0 ] && kill -s 0 "$group"; do sleep 0.05; done
            kill -s KILL -- "-$group"
        }
        rm -rf -- "$WATCHED_FOLDER" || { sleep 1; rm -rf -- "$WATCHED_FOLDER"; }"#;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT]);
    shell
}

/// Holding the process's handle keeps its id from being given to another.
#[cfg(windows)]
fn watchdog() -> Command {
    const SCRIPT: &str = "$id = [Console]::In.ReadLine(); \
        if ($id) { $held = Get-Process -Id $id; $null = $held.Handle; $null = [Console]::In.ReadToEnd(); \
        if ($env:QUIT_SIGNAL) { $null = $held.WaitForExit(10000) }; \
        if (-not $held.HasExited) { taskkill /F /T /PID $id; $held.WaitForExit() } }; \
        Remove-Item -LiteralPath $env:WATCHED_FOLDER -Recurse -Force";
    let mut shell = Command::new("powershell");
    shell.args(["-NoProfile", "-NonInteractive", "-Command", SCRIPT]);
    shell
}

/// Out of reach of the terminal's Ctrl-C, so that sessions are closed in order first.
fn in_own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    return command.process_group(0);
    #[cfg(windows)]
    return command.creation_flags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW);
}
