//! Reads and decodes request lines, on a thread of its own, because a read of stdin cannot be cancelled.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::PathBuf,
    thread,
};

use tokio::sync::mpsc;

use crate::{
    actions::{
        Request,
        decode::{self, MAX_REQUEST_BYTES},
    },
    contract::{Outcome, TaskId},
};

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

/// The lines of `file`, or of stdin, without the blank ones. An error is the last item.
pub fn lines(file: Option<PathBuf>) -> Result<mpsc::Receiver<Result<Line, String>>, String> {
    let (sender, receiver) = mpsc::channel(1);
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
    Ok(receiver)
}

/// Stops early if `deliver` returns false.
fn read(mut input: impl BufRead, deliver: impl Fn(Line) -> bool) -> io::Result<()> {
    const BOM: &[u8] = "\u{feff}".as_bytes();
    const LONGEST: usize = BOM.len() + MAX_REQUEST_BYTES + "\r\n".len();
    loop {
        let mut bytes = Vec::new();
        if input.by_ref().take(LONGEST as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        if bytes.len() == LONGEST && !bytes.ends_with(b"\n") {
            // The refusal goes first: the rest of the line may never end.
            if !deliver(Line { request: Err(Box::new(decode::too_long().into())), bytes: 0 }) {
                return Ok(());
            }
            input.skip_until(b'\n')?;
            continue;
        }
        let json = bytes.strip_prefix(BOM).unwrap_or(&bytes).trim_ascii_end();
        let is_blank = str::from_utf8(json).is_ok_and(|text| text.trim().is_empty());
        if !is_blank && !deliver(Line { request: decode::request(json), bytes: json.len() }) {
            return Ok(());
        }
    }
}
