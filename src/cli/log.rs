//! `--log`: what each action checked and waited for.

use std::{
    io::{self, Write},
    path::Path,
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, layer::SubscriberExt};

use crate::storage;

pub const STDERR: &str = "-";

/// Past this many unwritten lines, new ones are dropped: a stalled reader must not hold up an action.
const BACKLOG: usize = 4096;
/// Nobody may be reading stderr, and the process must still exit.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(2);

/// Dropping it writes out the lines that are still queued.
pub struct Log {
    queue: Arc<Queue>,
    writer_ended: mpsc::Receiver<()>,
}

/// Lines for the writer's thread. `None` ends it.
struct Queue(mpsc::SyncSender<Option<Vec<u8>>>);

impl Log {
    pub fn install(path: &Path) -> io::Result<Self> {
        let mut output: Box<dyn Write + Send> = if path == Path::new(STDERR) {
            Box::new(io::stderr())
        } else {
            Box::new(storage::private_file().create(true).append(true).open(path)?)
        };
        let ((queue, lines), (running, writer_ended)) = (mpsc::sync_channel(BACKLOG), mpsc::channel());
        let queue = Arc::new(Queue(queue));
        thread::Builder::new().spawn(move || {
            while let Ok(Some(line)) = lines.recv() {
                let _ = output.write_all(&line);
            }
            drop(running);
        })?;
        // Only our own events: dependencies log whole requests, with the passwords in them.
        let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::DEBUG);
        let format = fmt::layer().with_target(false).with_writer(queue.clone());
        tracing::subscriber::set_global_default(tracing_subscriber::registry().with(format).with(ours))
            .map_err(io::Error::other)?;
        Ok(Self { queue, writer_ended })
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let deadline = Instant::now() + FLUSH_TIMEOUT;
        while matches!(self.queue.0.try_send(None), Err(mpsc::TrySendError::Full(_))) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        let _ = self.writer_ended.recv_timeout(deadline.saturating_duration_since(Instant::now()));
    }
}

/// The subscriber writes each line in one call, so lines of processes that share a file stay whole.
impl Write for &Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(Some(line.to_vec()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
