//! Keeps a page's text from commanding whatever shows it.

/// Spells out what a terminal would obey, break a line at, or reorder by.
pub fn inert(text: &str) -> String {
    let is_command = |c: char| {
        (c.is_control() && !matches!(c, '\n' | '\t')) || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_command(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
