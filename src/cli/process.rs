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

/// Resolves on SIGINT, SIGTERM or SIGHUP, or Windows' like of them. The handlers are in place once this returns.
pub fn termination() -> impl Future<Output = ()> + Send {
    #[cfg(unix)]
    let mut signals: Vec<_> = {
        use tokio::signal::unix::{SignalKind, signal};
        [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()].into_iter().flat_map(signal).collect()
    };
    #[cfg(windows)]
    let mut signals = {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
        (ctrl_c().ok(), ctrl_break().ok(), ctrl_close().ok(), ctrl_shutdown().ok())
    };
    std::future::poll_fn(move |context| {
        #[cfg(windows)]
        let has_come = signals.0.as_mut().is_some_and(|signal| signal.poll_recv(context).is_ready())
            || signals.1.as_mut().is_some_and(|signal| signal.poll_recv(context).is_ready())
            || signals.2.as_mut().is_some_and(|signal| signal.poll_recv(context).is_ready())
            || signals.3.as_mut().is_some_and(|signal| signal.poll_recv(context).is_ready());
        #[cfg(unix)]
        let has_come = signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
        if has_come { std::task::Poll::Ready(()) } else { std::task::Poll::Pending }
    })
}
