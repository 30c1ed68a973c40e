//! Console messages. A page that comes back from Firefox's cache has all its lines reported again.

use std::collections::VecDeque;

use super::{event::LogEntry, value};
use crate::session::model::{Event, clip, format_line};

/// As many as the console keeps.
const MAX_LINES: usize = 200;

#[derive(Default)]
pub struct Replays {
    /// The latest lines, each with its time.
    lines: VecDeque<(f64, String)>,
    /// The time of the newest line when a document last came. A line that is no newer may be a replay.
    until: f64,
}

impl Replays {
    pub fn note_document(&mut self) {
        self.until = self.lines.iter().map(|(time, _)| *time).fold(self.until, f64::max);
    }

    pub fn translate(&mut self, entry: LogEntry) -> Option<Event> {
        let text = match &entry.args {
            Some(arguments) => format_line(arguments.iter().map(value::logged)),
            None => entry.text.unwrap_or_default(),
        };
        let line = (entry.timestamp, clip(&text));
        let is_forgotten = self.lines.len() == MAX_LINES && line.0 < self.lines[0].0;
        if line.0 <= self.until && (is_forgotten || self.lines.contains(&line)) {
            return None;
        }
        self.lines.drain(..(self.lines.len() + 1).saturating_sub(MAX_LINES));
        self.lines.push_back(line);
        // CDP's names.
        let level = match entry.method.unwrap_or(entry.level) {
            method if method == "warn" => "warning".into(),
            method => method,
        };
        Some(if entry.r#type == "console" { Event::ConsoleMessage { level, text } } else { Event::PageError(text) })
    }
}
