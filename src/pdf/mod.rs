//! The text of a PDF. A child process takes it out, so that no file can hang or crash the executor.

pub mod reader;

use std::{io, time::Duration};

use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use tokio::{io::AsyncWriteExt, time::timeout};
use tokio_util::codec::{FramedRead, LinesCodec};

use crate::{
    child,
    contract::{Code, Failure},
};

/// However much time the action has.
const MAX_TIME: Duration = Duration::from_secs(60);
/// Of all pages together: several thousand of them.
const MAX_TEXT_BYTES: usize = 16 << 20;

/// What the reader writes, one to a line.
#[derive(Serialize, Deserialize)]
enum Message {
    Encrypted,
    Damaged,
    /// With the number of pages, which follow in order.
    Opened(usize),
    /// `None` if it could not be read.
    Page(Option<String>),
}

#[derive(Default)]
pub struct Text {
    /// The first pages, or all. One that could not be read is `None`.
    pub pages: Vec<Option<String>>,
    pub page_count: usize,
}

/// A file that is cut short by a limit gives the pages before it. A failure's message goes on from "the PDF".
pub async fn text_of(file: &[u8], time: Duration) -> Result<Text, Failure> {
    let refusal = |code, reason: &str| Err(Failure::new(code, reason));
    if !child::is_allowed() {
        return refusal(Code::Unsupported, "can be read only by the gormes-browser program");
    }
    let mut text = Text::default();
    match timeout(time.min(MAX_TIME), read_into(&mut text, file)).await {
        _ if text.pages.iter().any(Option::is_some) => Ok(text),
        Err(_) => refusal(Code::Timeout, "takes too long to read"),
        Ok(Err(why)) => refusal(Code::Unsupported, &format!("could not be given to its reader: {why}")),
        Ok(Ok(Some(Message::Encrypted))) => refusal(Code::Unsupported, "is encrypted with a password"),
        Ok(Ok(None)) => refusal(Code::TooLarge, "is damaged, or takes too much memory to read"),
        Ok(Ok(Some(_))) => refusal(Code::Unsupported, "is damaged"),
    }
}

/// Returns the message that ended the reading, if the reader lasted.
async fn read_into(text: &mut Text, file: &[u8]) -> io::Result<Option<Message>> {
    let mut process = child::spawn(&[reader::COMMAND])?;
    let (mut input, output) = process.stdin.take().zip(process.stdout.take()).expect("both are piped");
    input.write_all(file).await?;
    drop(input);
    let mut lines = FramedRead::new(output, LinesCodec::new_with_max_length(MAX_TEXT_BYTES));
    let mut bytes = 0;
    while let Some(Ok(line)) = lines.next().await {
        bytes += line.len();
        match serde_json::from_str(&line) {
            Ok(Message::Opened(count)) => text.page_count = count,
            Ok(Message::Page(page)) if bytes <= MAX_TEXT_BYTES => text.pages.push(page),
            Ok(Message::Page(_)) | Err(_) => break,
            Ok(end) => return Ok(Some(end)),
        }
        if text.pages.len() == text.page_count {
            return Ok(Some(Message::Damaged).filter(|_| text.pages.iter().all(Option::is_none)));
        }
    }
    Ok(None)
}
