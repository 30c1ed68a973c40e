//! A task's console messages and uncaught errors, within their limits.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::Serialize;

use crate::{contract::data::is_false, text::shorten};

const MAX_MESSAGES: usize = 200;
const MAX_ERRORS: usize = 50;
const MAX_CHARACTERS: usize = 1000;

#[derive(Default)]
pub struct Console(ConsoleLog);

#[derive(Clone, Default, Serialize, JsonSchema)]
pub struct ConsoleLog {
    /// console: [{level, text}]
    messages: VecDeque<Message>,
    /// console: uncaught errors, [{text}]
    errors: VecDeque<PageError>,
    #[serde(skip_serializing_if = "is_false")]
    #[schemars(skip)]
    truncated: bool,
}

#[derive(Clone, Serialize, JsonSchema)]
struct Message {
    level: String,
    text: String,
}

#[derive(Clone, Serialize, JsonSchema)]
struct PageError {
    text: String,
}

impl Console {
    pub fn message(&mut self, level: String, text: &str) {
        self.0.truncated |= push(&mut self.0.messages, Message { level, text: clip(text) }, MAX_MESSAGES);
    }

    pub fn error(&mut self, text: &str) {
        self.0.truncated |= push(&mut self.0.errors, PageError { text: clip(text) }, MAX_ERRORS);
    }

    pub fn scrub(&mut self, scrub: impl Fn(&mut String)) {
        let messages = self.0.messages.iter_mut().map(|message| &mut message.text);
        messages.chain(self.0.errors.iter_mut().map(|error| &mut error.text)).for_each(scrub);
    }

    pub fn read(&mut self, clear: bool) -> ConsoleLog {
        if clear { std::mem::take(&mut self.0) } else { self.0.clone() }
    }
}

/// Returns whether the oldest row had to go.
pub fn push<T>(rows: &mut VecDeque<T>, row: T, most: usize) -> bool {
    rows.push_back(row);
    rows.len() > most && rows.pop_front().is_some()
}

/// Bounds a page's string.
pub fn clip(text: &str) -> String {
    let mut start = text.chars().take(MAX_CHARACTERS + 1).collect();
    shorten(&mut start, MAX_CHARACTERS);
    start
}

/// Joins a console call's arguments, and fills in `%s` and its kin as the console does.
pub fn format_line(mut words: impl Iterator<Item = String>) -> String {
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
