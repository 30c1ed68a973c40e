//! This program again, as a child process: for work on untrusted input, which only a process can be killed out of.

use std::{
    io,
    process::Stdio,
    sync::atomic::{AtomicBool, Ordering},
};

use tokio::process::{Child, Command};

/// No browser, and nothing that watches one, has a use for these.
pub const SECRET_VARIABLES: [&str; 7] = [
    "GORMES_BROWSER_SECRETS_KEY",
    "GORMES_BROWSER_MCP_TOKEN",
    "BROWSER_USE_API_KEY",
    "BROWSERBASE_API_KEY",
    "FIRECRAWL_API_KEY",
    "CAMOFOX_ACCESS_KEY",
    "CAMOFOX_API_KEY",
];

static IS_OUR_PROGRAM: AtomicBool = AtomicBool::new(false);

/// Says that the running program has our command line. One that only links this crate has not.
pub fn allow() {
    IS_OUR_PROGRAM.store(true, Ordering::Relaxed);
}

pub fn is_allowed() -> bool {
    IS_OUR_PROGRAM.load(Ordering::Relaxed)
}

/// Its stdin and stdout are piped, it has no environment, and dropping it kills it.
pub fn spawn(arguments: &[&str]) -> io::Result<Child> {
    // On Linux this name still holds when an upgrade has replaced the binary under a daemon.
    let program = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    let mut command = Command::new(program);
    #[cfg(unix)]
    command.arg0("gormes-browser");
    #[cfg(windows)]
    command.creation_flags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW);
    command.args(arguments).env_clear().kill_on_drop(true);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
}
