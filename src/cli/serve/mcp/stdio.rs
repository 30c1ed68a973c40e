//! What stands between the MCP library and stdio. The library drops a message that it cannot parse, and its client
//! would wait for ever, so such a message is mended or answered here.

use std::io;

use rmcp::{RoleServer, transport::async_rw::AsyncRwTransport};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream, duplex},
    sync::mpsc,
    task::JoinHandle,
};

use crate::{
    actions::decode,
    cli::{print_async, serve::compact},
    contract::{
        Failure,
        go::{self, Object},
    },
};

/// Room for the largest request with every character escaped.
const MAX_LINE_BYTES: usize = 8 << 20;
const PIPE_BYTES: usize = 64 << 10;

/// Whole lines for stdout.
#[derive(Clone)]
pub struct Output(mpsc::Sender<String>);

impl Output {
    /// The task ends once every clone is dropped and its lines are written.
    pub fn start() -> (Self, JoinHandle<()>) {
        let (queue, mut lines) = mpsc::channel(1);
        let print_all = async move {
            while let Some(line) = lines.recv().await
                && print_async(line).await.is_ok()
            {}
        };
        (Self(queue), tokio::spawn(print_all))
    }

    pub async fn answer(&self, mut answer: Value) {
        answer["jsonrpc"] = "2.0".into();
        // Without stdout there is nobody to tell.
        let _ = self.0.send(answer.to_string()).await;
    }

    pub fn transport(&self) -> AsyncRwTransport<RoleServer, DuplexStream, DuplexStream> {
        let ((to_library, input), (output, from_library)) = (duplex(PIPE_BYTES), duplex(PIPE_BYTES));
        let (queue, mut lines) = (self.0.clone(), BufReader::new(from_library).lines());
        tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await
                && queue.send(line).await.is_ok()
            {}
        });
        tokio::spawn(read(to_library, self.0.downgrade()));
        AsyncRwTransport::new(input, output)
    }
}

async fn read(mut library: DuplexStream, output: mpsc::WeakSender<String>) -> io::Result<()> {
    let mut stdin = BufReader::new(tokio::io::stdin());
    let mut next = async || {
        let mut line = Vec::new();
        (&mut stdin).take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line).await.map(|_| line)
    };
    let is_cut = |line: &[u8]| line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n");
    loop {
        let mut line = next().await?;
        if line.is_empty() {
            return Ok(());
        } else if line.trim_ascii().is_empty() {
            continue;
        }
        match if is_cut(&line) { Err(decode::too_long()) } else { mended(&line) } {
            Ok(message) => library.write_all((message + "\n").as_bytes()).await?,
            Err(why) => {
                let mut envelope = Envelope::default();
                envelope.take_in(&line);
                while is_cut(&line) {
                    line = next().await?;
                    envelope.take_in(&line);
                }
                if let (Some(answer), Some(queue)) = (envelope.refusal(why), output.upgrade()) {
                    Output(queue).answer(answer).await;
                }
            }
        }
    }
}

/// The message as `run` would read it.
fn mended(line: &[u8]) -> Result<String, Failure> {
    let json = go::prepare(line)?;
    match serde_json::from_str::<Value>(&json) {
        Ok(_) => Ok(json),
        Err(why) => Err(Failure::invalid(format!("the call is not valid JSON: {why}"))),
    }
}

/// A message with nothing inside its members' brackets, which leaves the id and the method whatever is wrong in there.
#[derive(Default)]
struct Envelope {
    json: Vec<u8>,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Envelope {
    fn take_in(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let depth_before = self.depth;
            match byte {
                _ if std::mem::take(&mut self.is_escaped) => {}
                b'\\' => self.is_escaped = true,
                b'"' => self.is_in_string = !self.is_in_string,
                b'{' | b'[' if !self.is_in_string => self.depth += 1,
                b'}' | b']' if !self.is_in_string => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            if depth_before.min(self.depth) <= 1 && self.json.len() < MAX_LINE_BYTES {
                self.json.push(byte);
            }
        }
    }

    /// `None` for a notification. A tool call gets a tool error, which the model is shown.
    fn refusal(&self, why: Failure) -> Option<Value> {
        const PARSE_ERROR: i32 = -32700;
        let json = go::prepare(&self.json).unwrap_or_default();
        let members = Object::parse(&json).ok();
        let id = members.as_ref().map_or(Some(Value::Null), Object::id)?;
        Some(if members.is_some_and(|members| members.string("method") == "tools/call") {
            let content = json!([{"type": "text", "text": compact::outcome(&why.into())}]);
            json!({"id": id, "result": {"content": content, "isError": true}})
        } else {
            json!({"id": id, "error": {"code": PARSE_ERROR, "message": why.message}})
        })
    }
}
