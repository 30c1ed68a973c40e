//! The process in which one helper runs once. It speaks JSON lines with its supervisor: a [`Job`] in, then
//! [`Message`]s out, each `Act` answered by a result.

mod script;

use std::{
    io::{self, Write},
    process,
    sync::mpsc,
    thread,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::contract::Code;

/// Time spent in the helper's own code; waiting for actions does not count.
pub const MAX_COMPUTE: Duration = Duration::from_secs(5);
pub const BUSY: &str = "stopped for computing too long; look for a loop that never ends";

/// Of one request, or of the returned value, as JSON.
const MAX_JSON_BYTES: usize = 1 << 20;
/// Room for that JSON inside a JSON string.
pub const MAX_MESSAGE_BYTES: usize = 4 * MAX_JSON_BYTES;

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub file: String,
    pub source: String,
    pub kinds: Vec<String>,
    /// Without them the helper is loaded, and not run.
    pub args: Option<Value>,
    pub compute: Duration,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Declared(Declaration),
    Act { request: String, line: Option<u32> },
    Log(String),
    Returned(String),
    Failed(Fault),
}

#[derive(Serialize, Deserialize)]
pub struct Declaration {
    pub description: String,
    pub parameters: Value,
}

#[derive(Serialize, Deserialize)]
pub struct Fault {
    pub code: Code,
    pub message: String,
    pub line: Option<u32>,
    /// The code of the action whose failure the helper did not catch.
    pub cause: Option<Code>,
}

/// Ends the process when the helper is done, or when its supervisor has gone.
pub fn serve() -> io::Result<()> {
    let (sender, lines) = mpsc::channel::<String>();
    thread::Builder::new().stack_size(8 * script::MAX_STACK_BYTES).spawn(move || {
        let job = lines.recv().ok().and_then(|line| serde_json::from_str(&line).ok());
        let ran = job.map(|job| std::panic::catch_unwind(move || script::run(&job, lines)));
        process::exit(i32::from(!matches!(ran, Some(Ok(())))));
    })?;
    for line in io::stdin().lines() {
        let _ = sender.send(line?);
    }
    Ok(())
}

/// If nobody is listening, the input has closed too, which ends the process.
fn send(message: &Message) {
    let _ = writeln!(io::stdout(), "{}", serde_json::json!(message));
}
