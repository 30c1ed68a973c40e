//! A task's console messages and uncaught errors, within their limits.

use std::collections::VecDeque;

use serde_json::{Value, json};

use crate::action::Data;

const MAX_MESSAGES: usize = 200;
const MAX_ERRORS: usize = 50;
const MAX_CHARACTERS: usize = 1000;

#[derive(Default)]
pub struct Console {
    messages: VecDeque<Value>,
    errors: VecDeque<Value>,
    has_dropped: bool,
}

impl Console {
    pub fn message(&mut self, level: &str, text: &str) {
        let row = json!({"level": level, "text": clip(text)});
        self.has_dropped |= push(&mut self.messages, row, MAX_MESSAGES);
    }

    pub fn error(&mut self, text: &str) {
        self.has_dropped |= push(&mut self.errors, json!({"text": clip(text)}), MAX_ERRORS);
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
pub fn push<T>(rows: &mut VecDeque<T>, row: T, most: usize) -> bool {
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
