//! A task's console messages and uncaught errors.

use std::collections::VecDeque;

use serde_json::{Value, json};

use crate::{
    action::Data,
    backend::wire::event::{Exception, RemoteObject},
};

const MAX_MESSAGES: usize = 200;
const MAX_ERRORS: usize = 50;
const MAX_CHARACTERS: usize = 1000;

#[derive(Default)]
pub struct Logs {
    messages: VecDeque<Value>,
    errors: VecDeque<Value>,
    has_dropped: bool,
}

impl Logs {
    pub fn message(&mut self, level: &str, arguments: &[RemoteObject]) {
        let row = json!({"level": level, "text": clip(&format_line(arguments))});
        self.has_dropped |= push(&mut self.messages, row, MAX_MESSAGES);
    }

    pub fn error(&mut self, thrown: &Exception) {
        self.has_dropped |= push(&mut self.errors, json!({"text": explain(thrown)}), MAX_ERRORS);
    }

    pub fn read(&mut self, clear: bool) -> Data {
        let mut data =
            Data::from_iter([("messages".into(), json!(self.messages)), ("errors".into(), json!(self.errors))]);
        data.extend(self.has_dropped.then(|| ("truncated".into(), true.into())));
        if clear {
            *self = Self::default();
        }
        data
    }
}

/// Returns whether the oldest row had to go.
fn push(rows: &mut VecDeque<Value>, row: Value, most: usize) -> bool {
    rows.push_back(row);
    rows.len() > most && rows.pop_front().is_some()
}

/// Bounds a page's string.
pub fn clip(text: &str) -> String {
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub fn explain(thrown: &Exception) -> String {
    clip(&thrown.exception.as_ref().map_or_else(|| thrown.text.clone(), spell))
}

/// Fills in `%s` and its kin, as the console does.
fn format_line(arguments: &[RemoteObject]) -> String {
    let mut words = arguments.iter().map(spell);
    let first = words.next().unwrap_or_default();
    let mut pieces = first.split('%');
    let mut line = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.starts_with(['s', 'd', 'i', 'f', 'o', 'O', 'c']).then(|| words.next()).flatten() {
            Some(_) if piece.starts_with('c') => line += &piece[1..],
            Some(word) => line.extend([&word, &piece[1..]]),
            None => line.extend(["%", piece]),
        }
    }
    words.fold(line, |line, word| line + " " + &word)
}

fn spell(object: &RemoteObject) -> String {
    match (&object.value, &object.preview, object.subtype.as_deref()) {
        (Value::String(text), ..) => text.clone(),
        (_, Some(preview), subtype @ (None | Some("array"))) => {
            let is_array = subtype.is_some();
            let parts = preview
                .properties
                .iter()
                .map(|part| if is_array { part.value.clone() } else { format!("{}: {}", part.name, part.value) });
            let parts = parts.chain(preview.overflow.then(|| "…".into())).collect::<Vec<_>>().join(", ");
            if is_array { format!("[{parts}]") } else { format!("{{{parts}}}") }
        }
        _ if object.r#type == "undefined" => "undefined".into(),
        (value, ..) => object.description.clone().unwrap_or_else(|| value.to_string()),
    }
}
