//! The MCP library drops a message that it cannot parse, and its client would wait for ever. So such a message is
//! mended, or answered here.

use serde_json::{Value, json};

use crate::{
    cli::serve::compact,
    contract::{
        Failure,
        go::{self, Object},
    },
};

/// Room for the largest request with every character escaped.
pub const MAX_MESSAGE_BYTES: usize = 8 << 20;

/// The message as `run` would read it.
pub fn mended(line: &[u8]) -> Result<String, Failure> {
    let json = go::prepare(line)?;
    match serde_json::from_str::<Value>(&json) {
        Ok(_) => Ok(json),
        Err(why) => Err(Failure::invalid(format!("the call is not valid JSON: {why}"))),
    }
}

/// A message with nothing inside its members' brackets, which leaves the id and the method whatever is wrong in there.
#[derive(Default)]
pub struct Envelope {
    json: Vec<u8>,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Envelope {
    pub fn take_in(&mut self, bytes: &[u8]) {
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
            if depth_before.min(self.depth) <= 1 && self.json.len() < MAX_MESSAGE_BYTES {
                self.json.push(byte);
            }
        }
    }

    /// `None` for a notification. A tool call gets a tool error, which the model is shown.
    pub fn refusal(&self, why: Failure) -> Option<Value> {
        const PARSE_ERROR: i32 = -32700;
        let json = go::prepare(&self.json).unwrap_or_default();
        let members = Object::parse(&json).ok();
        let id = members.as_ref().map_or(Some(Value::Null), Object::id)?;
        Some(if members.is_some_and(|members| members.string("method") == "tools/call") {
            let content = json!([{"type": "text", "text": compact::outcome(&why.into())}]);
            json!({"jsonrpc": "2.0", "id": id, "result": {"content": content, "isError": true}})
        } else {
            json!({"jsonrpc": "2.0", "id": id, "error": {"code": PARSE_ERROR, "message": why.message}})
        })
    }
}
