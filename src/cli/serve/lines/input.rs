//! Reads and decodes requests. The lines come from a thread of their own, because a read of stdin cannot be cancelled.

use std::{
    collections::VecDeque,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::PathBuf,
    thread,
    time::Duration,
};

use tokio::{sync::mpsc, time::timeout};

use super::split::Splitter;
use crate::{
    actions::{
        Request,
        decode::{self, MAX_REQUEST_BYTES},
    },
    contract::{Outcome, TaskId},
};

/// How long the rest of an object may take, after a first line that could also be a request that lost its end.
const REST_PATIENCE: Duration = Duration::from_secs(1);

pub struct Line {
    pub request: Result<Request, Box<Outcome>>,
    pub bytes: usize,
}

impl Line {
    /// A line that did not decode belongs to no task.
    pub fn task(&self) -> Option<TaskId> {
        self.request.as_ref().ok().map(Request::task)
    }
}

pub struct Input {
    /// `None` stands for a line that is too long. An error is the last item.
    lines: mpsc::Receiver<Result<Option<Vec<u8>>, String>>,
    splitter: Splitter,
    pieces: VecDeque<Vec<u8>>,
}

impl Input {
    /// Reads `file`, or stdin.
    pub fn open(file: Option<PathBuf>) -> Result<Self, String> {
        let (sender, lines) = mpsc::channel(1);
        let read_all = move || {
            let deliver = |line| sender.blocking_send(Ok(line)).is_ok();
            let read = match &file {
                Some(path) => File::open(path).and_then(|file| read(BufReader::new(file), deliver)),
                None => read(io::stdin().lock(), deliver),
            };
            if let Err(why) = read {
                let name = file.unwrap_or_else(|| "stdin".into());
                let _ = sender.blocking_send(Err(format!("cannot read {}: {why}", name.display())));
            }
        };
        thread::Builder::new().spawn(read_all).map_err(|why| format!("cannot start reading: {why}"))?;
        Ok(Self { lines, splitter: Splitter::default(), pieces: VecDeque::new() })
    }

    /// The next request. Nothing is lost if the future is dropped.
    pub async fn next(&mut self) -> Option<Result<Line, String>> {
        loop {
            if let Some(json) = self.pieces.pop_front() {
                return Some(Ok(Line { request: decode::request(&json), bytes: json.len() }));
            }
            let line = if self.splitter.is_in_doubt() {
                timeout(REST_PATIENCE, self.lines.recv()).await.unwrap_or_default()
            } else {
                self.lines.recv().await
            };
            let pieces = match line {
                Some(Ok(Some(line))) => self.splitter.push(&line),
                Some(Ok(None)) if self.splitter.skip_line() => continue,
                Some(Ok(None)) => {
                    return Some(Ok(Line { request: Err(Box::new(decode::too_long().into())), bytes: 0 }));
                }
                Some(Err(why)) => return Some(Err(why)),
                None => Some(self.splitter.end()).filter(|pieces| !pieces.is_empty())?,
            };
            self.pieces.extend(pieces);
        }
    }
}

/// Stops early if `deliver` returns false.
fn read(mut input: impl BufRead, deliver: impl Fn(Option<Vec<u8>>) -> bool) -> io::Result<()> {
    const BOM: &[u8] = "\u{feff}".as_bytes();
    const LONGEST: usize = BOM.len() + MAX_REQUEST_BYTES + "\r\n".len();
    loop {
        let mut bytes = Vec::new();
        if input.by_ref().take(LONGEST as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        let is_whole = bytes.len() < LONGEST || bytes.ends_with(b"\n");
        // The refusal goes first: the rest of the line may never end.
        if !deliver(is_whole.then(|| bytes.strip_prefix(BOM).unwrap_or(&bytes).trim_ascii_end().to_vec())) {
            return Ok(());
        }
        if !is_whole {
            input.skip_until(b'\n')?;
        }
    }
}
