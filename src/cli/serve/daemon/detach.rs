//! Starting a daemon that holds nothing of the caller's. Gormes waits for its pipes to close.

use std::{env, fs, io, process::Stdio};

use tokio::{io::AsyncReadExt, process::Command};

use super::{
    files::DaemonFiles,
    fingerprint::{DaemonSettings, FINGERPRINT_VARIABLE},
};
use crate::{config::Config, storage};

/// Returns once the daemon is listening, or has found its place taken.
pub async fn start(files: &DaemonFiles, wanted: &DaemonSettings, config: &Config) -> io::Result<()> {
    let log = storage::private_file().create(true).write(true).truncate(true).open(files.log())?;
    let mut command = Command::new(env::current_exe()?);
    command.arg("serve").envs(wanted.variables.iter().cloned());
    command.env("BU_NAME", config.daemon.name_or_default()).env(FINGERPRINT_VARIABLE, wanted.fingerprint.join(","));
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log);
    withhold_inherited(&mut command);
    let mut daemon = command.spawn()?;
    let is_listening = daemon.stdout.take().expect("stdout is piped").read_u8().await.is_ok();
    if is_listening {
        return Ok(());
    }
    let status = daemon.wait().await?;
    if status.success() {
        return Ok(());
    }
    let said = fs::read_to_string(files.log()).unwrap_or_default();
    let said = said.lines().next().map_or_else(|| status.to_string(), |line| line.replace("gormes-browser: ", ""));
    Err(io::Error::other(format!("it did not start ({said})")))
}

/// The daemon's half: out of the caller's terminal and process group, whose signals are not meant for it.
pub fn leave_session() {
    #[cfg(unix)]
    let _ = rustix::process::setsid();
}

/// A caller may have left us more than the standard three, as `3>&1` does.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call names a descriptor that was inherited")]
fn withhold_inherited(_: &mut Command) {
    let entries = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    for number in entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).filter(|number| *number > 2) {
        // SAFETY: it was listed as open, is borrowed for this one call, and what we open ourselves has the flag already.
        let descriptor = unsafe { std::os::fd::BorrowedFd::borrow_raw(number) };
        let _ = rustix::io::fcntl_setfd(descriptor, rustix::io::FdFlags::CLOEXEC);
    }
}

/// A child inherits every inheritable handle, whatever its own standard ones are set to.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library does not wrap SetHandleInformation")]
fn withhold_inherited(command: &mut Command) {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::{
        Foundation::{HANDLE_FLAG_INHERIT, SetHandleInformation},
        System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW},
    };
    for handle in [io::stdin().as_raw_handle(), io::stdout().as_raw_handle(), io::stderr().as_raw_handle()] {
        // SAFETY: the call only changes a flag, and fails harmlessly on a handle that is not valid.
        unsafe { SetHandleInformation(handle, HANDLE_FLAG_INHERIT, 0) };
    }
    command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW);
}
