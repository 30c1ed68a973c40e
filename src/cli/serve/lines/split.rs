//! Cuts lines into requests: one a line, the items of an array, or an object that is spread over several lines.
//!
//! Whatever is malformed comes out as one piece for the decoder to refuse, and takes no later request with it.

use serde::de::IgnoredAny;

use crate::actions::decode::MAX_REQUEST_BYTES;

#[derive(Default)]
pub struct Splitter {
    is_in_array: bool,
    open: Option<OpenObject>,
}

/// An object whose end has not come yet.
#[derive(Default)]
struct OpenObject {
    /// Cut off past the limit of a request.
    json: Vec<u8>,
    brackets: Vec<u8>,
    /// The indentation of its first line.
    indent: usize,
    lines: usize,
    /// The last byte that is neither white space nor inside a string.
    last: u8,
}

impl OpenObject {
    /// Takes in the text up to the object's end, and returns what follows that. No string outlasts its line.
    fn take_in<'a>(&mut self, text: &'a [u8]) -> Option<&'a [u8]> {
        let (mut is_in_string, mut is_escaped) = (false, false);
        let last = text.iter().position(|&byte| {
            match byte {
                _ if std::mem::take(&mut is_escaped) => {}
                b'\\' => is_escaped = is_in_string,
                b'"' => is_in_string = !is_in_string,
                _ if is_in_string || byte.is_ascii_whitespace() => return false,
                b'{' | b'[' if self.brackets.len() < MAX_REQUEST_BYTES => self.brackets.push(byte),
                b'}' | b']' => drop(self.brackets.pop()),
                _ => {}
            }
            self.last = byte;
            self.brackets.is_empty()
        });
        let (taken, rest) = text.split_at(last.map_or(text.len(), |last| last + 1));
        self.json.extend(taken.iter().chain(last.is_none().then_some(&b'\n')));
        self.json.truncate(MAX_REQUEST_BYTES + 1);
        self.lines += 1;
        last.map(|_| rest)
    }

    /// Whether the object was cut short, and this line has nothing to do with it.
    fn ends_before(&self, line: &[u8]) -> bool {
        let awaits_item = self.brackets.last() == Some(&b'[') && matches!(self.last, b'[' | b',');
        if indent(line) > self.indent || awaits_item {
            false
        } else if matches!(line.trim_ascii_start(), [b'{' | b'[', ..]) {
            self.last != b':' || self.lines == 1
        } else {
            self.is_in_doubt() && check(&[&self.json, line].concat()).is_err_and(|why| !why.is_eof())
        }
    }

    /// One line with members in it is as likely a request that lost its end.
    fn is_in_doubt(&self) -> bool {
        self.lines == 1 && self.json.trim_ascii() != b"{"
    }
}

impl Splitter {
    /// The requests that end on this line, which comes without its line break.
    pub fn push(&mut self, line: &[u8]) -> Vec<Vec<u8>> {
        if str::from_utf8(line).is_ok_and(|text| text.trim().is_empty()) {
            return Vec::new();
        }
        let mut pieces =
            if self.open.as_ref().is_some_and(|open| open.ends_before(line)) { self.end() } else { Vec::new() };
        let whole = match self.open.take() {
            Some(mut open) => {
                let Some(rest) = open.take_in(line) else {
                    self.open = Some(open);
                    return pieces;
                };
                match after_item(rest).and_then(|rest| self.items(rest, open.indent)) {
                    Some(items) => Ok([vec![open.json], items].concat()),
                    None => Err([&open.json, rest].concat()),
                }
            }
            None => {
                let rest = self.after_opening(line.trim_ascii_start());
                self.items(rest, indent(line)).ok_or_else(|| line.to_vec())
            }
        };
        pieces.extend(whole.unwrap_or_else(|malformed| vec![malformed]));
        pieces
    }

    /// Whether the caller may be waiting for an answer to what it has sent.
    pub fn is_in_doubt(&self) -> bool {
        self.open.as_ref().is_some_and(OpenObject::is_in_doubt)
    }

    /// For a line that was too long to read. Returns whether it is part of an object, which is then too long itself.
    pub fn skip_line(&mut self) -> bool {
        self.open.as_mut().map(|open| open.json.resize(MAX_REQUEST_BYTES + 1, b' ')).is_some()
    }

    /// Gives up on the open object.
    pub fn end(&mut self) -> Vec<Vec<u8>> {
        let Some(OpenObject { json, lines, .. }) = self.open.take() else { return Vec::new() };
        // A line that was cut short inside a list has taken the next request for an item.
        let second = json.iter().position(|&byte| byte == b'\n').map(|end| json.split_at(end + 1));
        match second.filter(|(_, second)| lines == 2 && second.starts_with(b"{") && check(second).is_ok()) {
            Some((first, second)) => vec![first.to_vec(), second.to_vec()],
            None => vec![json],
        }
    }

    fn after_opening<'a>(&mut self, text: &'a [u8]) -> &'a [u8] {
        match text {
            [b'[', rest @ ..] if matches!(rest.trim_ascii_start(), [] | [b'{' | b']', ..]) => {
                self.is_in_array = true;
                rest
            }
            [b',', rest @ ..] if self.is_in_array => rest,
            _ => text,
        }
    }

    /// The objects in the rest of a line, of which the last may stay open. `None` if any of it is malformed.
    fn items(&mut self, mut text: &[u8], indent: usize) -> Option<Vec<Vec<u8>>> {
        let mut items = Vec::new();
        loop {
            match text.trim_ascii() {
                [] => return Some(items),
                b"]" if self.is_in_array => {
                    self.is_in_array = false;
                    return Some(items);
                }
                start @ [b'{', ..] => {
                    let mut open = OpenObject { indent, ..OpenObject::default() };
                    let Some(rest) = open.take_in(start) else {
                        check(&open.json).err().filter(serde_json::Error::is_eof)?;
                        self.open = Some(open);
                        return Some(items);
                    };
                    str::from_utf8(&open.json).ok().and(check(&open.json).ok())?;
                    items.push(open.json);
                    text = after_item(rest)?;
                }
                _ => return None,
            }
        }
    }
}

/// What follows an object's comma. `None` if something stands in the comma's place.
fn after_item(text: &[u8]) -> Option<&[u8]> {
    match text.trim_ascii_start() {
        [b',', rest @ ..] => Some(rest),
        rest @ ([] | [b']', ..]) => Some(rest),
        _ => None,
    }
}

fn check(json: &[u8]) -> serde_json::Result<IgnoredAny> {
    serde_json::from_slice(json)
}

fn indent(line: &[u8]) -> usize {
    line.len() - line.trim_ascii_start().len()
}
