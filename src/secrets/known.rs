//! One secret, and where it shows in a text.

use std::ops::Range;

use super::spelling::{Layer, layers};
use crate::text::CUT;

/// Anything shorter turns up by chance.
const SHORTEST_DISTINCT: usize = 6;
/// A shorter number may be an order's, and a shorter word may be anybody's.
const SHORTEST_DISTINCT_NUMBER: usize = 12;
const SHORTEST_DISTINCT_WORD: usize = 16;
/// With a number after them, these are also what accounts and pages are called.
const STOCK_WORDS: [&str; 9] = ["admin", "demo", "guest", "login", "pass", "password", "root", "test", "user"];

/// Less of a secret than this, beside a cut, gives little away and is likely something else.
const SHORTEST_PART: usize = 4;
/// A part of this length counts also in the middle of a word.
const SHORTEST_INNER_PART: usize = 8;

pub struct Known {
    pub text: String,
    /// It cannot be told from ordinary text, so it is not hidden wherever it shows.
    pub is_weak: bool,
    /// The document that it was typed into is the one being shown.
    pub is_in_view: bool,
    spellings: Vec<String>,
}

/// Whether the text is too short or too common to be told from ordinary text.
pub fn is_weak(text: &str) -> bool {
    let text: String = text.split_whitespace().collect();
    let length = text.chars().count();
    let is_number = text.chars().all(|c| c.is_numeric() || "-./:,".contains(c));
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    length < SHORTEST_DISTINCT
        || (is_number && length < SHORTEST_DISTINCT_NUMBER)
        || (is_word(&text) && length < SHORTEST_DISTINCT_WORD)
        || (text.len() - stem.len() <= 4 && STOCK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(stem)))
}

/// Letters, cased as prose cases them.
pub fn is_word(text: &str) -> bool {
    text.chars().all(char::is_alphabetic)
        && (!text.chars().skip(1).any(char::is_uppercase) || !text.chars().any(char::is_lowercase))
}

impl Known {
    pub fn new(text: &str) -> Self {
        let (is_weak, in_a_form) = (is_weak(text), text.replace(' ', "+"));
        let mut spellings: Vec<String> = if is_weak {
            vec![text.into(), text.split_whitespace().collect::<Vec<_>>().join(" "), in_a_form]
        } else {
            layers(text).chain(layers(&in_a_form)).map(|layer| layer.folded().text.into()).collect()
        };
        spellings.retain(|spelling| !spelling.is_empty());
        spellings.sort();
        spellings.dedup();
        Self { text: text.into(), is_weak, is_in_view: false, spellings }
    }

    /// For a strong secret, in a folded layer: the whole of it, and each part that a cut has left.
    pub fn find_anywhere(&self, folded: &Layer, original: &str, found: &mut Vec<Range<usize>>) {
        let text = &*folded.text;
        for spelling in &self.spellings {
            found.extend(text.match_indices(spelling).map(|(at, _)| folded.source(at..at + spelling.len())));
            let mut start = 0;
            for piece in text.split(CUT).filter(|_| text.contains(CUT)) {
                let end = start + piece.len();
                let (is_cut_before, is_cut_after) = (start > 0, end < text.len());
                let lengths = || (1..=piece.len().min(spelling.len())).rev().filter(|n| *n >= SHORTEST_PART);
                let head = lengths().find(|&n| spelling.get(..n).is_some_and(|head| piece.ends_with(head)));
                let tail =
                    lengths().find(|&n| spelling.get(spelling.len() - n..).is_some_and(|tail| piece.starts_with(tail)));
                let is_middle = piece.len() >= SHORTEST_INNER_PART && spelling.contains(piece);
                let parts = [
                    head.filter(|_| is_cut_after).map(|n| end - n..end),
                    tail.filter(|_| is_cut_before).map(|n| start..start + n),
                    (is_cut_before && is_cut_after && is_middle).then_some(start..end),
                ];
                let parts = parts.into_iter().flatten().map(|part| folded.source(part));
                found.extend(parts.filter(|part| part.len() >= SHORTEST_INNER_PART || stands_alone(original, part)));
                start = end + CUT.len_utf8();
            }
        }
    }

    /// For a weak secret: where it is a parameter's whole value, and with `as_word` also where it stands alone.
    pub fn find_whole(&self, layer: &Layer, as_word: bool, found: &mut Vec<Range<usize>>) {
        let text = &*layer.text;
        for (at, spelling) in self.spellings.iter().flat_map(|spelling| text.match_indices(spelling)) {
            let range = at..at + spelling.len();
            let (before, after) = (&text[..at], &text[range.end..]);
            if is_parameter(before, after) || (as_word && stands_alone(text, &range) && !ends_in_address(before)) {
                found.push(layer.source(range));
            }
        }
    }
}

/// In an address, a form's body or a body of JSON.
fn is_parameter(before: &str, after: &str) -> bool {
    let ends_value = after.chars().next().is_none_or(|next| next.is_whitespace() || "&#;\"')<".contains(next));
    let follows_key = |text: &str| text.trim_end().ends_with("\":");
    let is_json = match before.strip_suffix('"') {
        Some(before) => follows_key(before) && after.starts_with('"'),
        None => follows_key(before) && after.starts_with([',', '}']),
    };
    let is_multipart = before.ends_with("\r\n\r\n") && after.starts_with("\r\n--");
    (before.ends_with('=') && ends_value)
        || (before.ends_with(':') && after.starts_with('@'))
        || is_json
        || is_multipart
}

fn stands_alone(text: &str, range: &Range<usize>) -> bool {
    // The scripts from here on put no spaces between words.
    let continues = |c: char| c.is_alphanumeric() && c < '\u{e00}';
    !text[..range.start].ends_with(continues) && !text[range.end..].starts_with(continues)
}

/// An address with a part of its host or path hidden would lead nowhere.
fn ends_in_address(text: &str) -> bool {
    const LOOK_BACK: usize = 2048;
    let word = text.as_bytes().iter().rev().take(LOOK_BACK).take_while(|byte| !b" \n\t\"()<>".contains(byte)).count();
    text.as_bytes()[text.len() - word..].windows(3).any(|three| three == b"://")
}
