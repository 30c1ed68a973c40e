//! What every command needs of its process: stdout, signals and the exit code.

use std::{io::Write, process::ExitCode};

/// A command's exit code, or the message that it ends with on stderr.
pub type Exit = Result<ExitCode, String>;

/// Prints to stdout without panicking when the reader has gone.
pub fn print(text: &str) -> Result<(), String> {
    writeln!(std::io::stdout(), "{text}").map_err(|why| format!("cannot write to stdout: {why}"))
}

/// As [`print`], off the runtime's thread, so that a slow reader stalls neither a browser's traffic nor a signal.
pub async fn print_async(line: String) -> Result<(), String> {
    crate::storage::unblock(move || print(&line)).await
}

/// Resolves on SIGINT, SIGTERM or SIGHUP. The handlers are in place once this returns.
pub fn termination() -> impl Future<Output = ()> + Send {
    #[cfg(unix)]
    let mut signals: Vec<_> = {
        use tokio::signal::unix::{SignalKind, signal};
        [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()].into_iter().flat_map(signal).collect()
    };
    #[cfg(windows)]
    let mut signals: Vec<_> = tokio::signal::windows::ctrl_c().into_iter().collect();
    std::future::poll_fn(move |context| {
        let has_come = signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
        if has_come { std::task::Poll::Ready(()) } else { std::task::Poll::Pending }
    })
}
