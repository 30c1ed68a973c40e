//! MCP on stdio.

use std::io;

use rmcp::{RoleServer, transport::async_rw::AsyncRwTransport};
use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream, duplex},
    sync::mpsc,
    task::JoinHandle,
};

use super::mend::{Envelope, MAX_MESSAGE_BYTES, mended};
use crate::{actions::decode, cli::print_async};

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

    pub async fn answer(&self, answer: Value) {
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
        (&mut stdin).take(MAX_MESSAGE_BYTES as u64).read_until(b'\n', &mut line).await.map(|_| line)
    };
    let is_cut = |line: &[u8]| line.len() == MAX_MESSAGE_BYTES && !line.ends_with(b"\n");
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
