//! Sees through the ways in which a text gets respelled: escaped for a URL, a form, JSON, HTML or Markdown, and with
//! its white space folded. Whatever is found in a respelling can be traced back to the bytes that spelled it.

use std::{borrow::Cow, ops::Range};

use super::REDACTED;

/// A form in a legacy encoding, inside an address, inside JSON.
const MAX_DECODINGS: usize = 3;
const MAX_ENTITY_BYTES: usize = 12;
/// The bytes from 0x80, where windows-1252 differs from Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// One reading of a text.
pub struct Layer<'a> {
    pub text: Cow<'a, str>,
    /// For each byte, where its character lies in the original. Empty for the original itself.
    sources: Vec<Range<u32>>,
}

/// The text as it is, and then with one level of escapes after another undone.
pub fn layers(text: &str) -> impl Iterator<Item = Layer<'_>> {
    std::iter::successors(Some(Layer { text: text.into(), sources: Vec::new() }), Layer::decoded)
        .take(1 + MAX_DECODINGS)
}

/// Puts the mark in place of each range. Ranges that overlap share one.
pub fn hide(text: &mut String, mut ranges: Vec<Range<usize>>) {
    if ranges.is_empty() {
        return;
    }
    ranges.sort_by_key(|range| range.start);
    let (mut kept, mut done) = (String::new(), 0);
    for range in ranges {
        if range.start >= done {
            kept.extend([&text[done..range.start], REDACTED]);
        }
        done = done.max(range.end);
    }
    *text = kept + &text[done..];
}

impl<'a> Layer<'a> {
    /// Where a range of this layer, which is not empty, lies in the original.
    pub fn source(&self, range: Range<usize>) -> Range<usize> {
        if self.sources.is_empty() {
            return range;
        }
        self.sources[range.start].start as usize..self.sources[range.end - 1].end as usize
    }

    /// Without what folding may drop and escaping may add.
    pub fn folded(&self) -> Self {
        let is_kept = |c: &char| !c.is_whitespace() && !matches!(c, '\\' | '\u{200b}' | '\u{ad}');
        self.rewritten(|first, _| (Some(first).filter(is_kept), first.len_utf8()))
    }

    fn decoded(&self) -> Option<Self> {
        self.text.contains(['%', '\\', '&']).then_some(())?;
        let decoded = self.rewritten(|first, rest| {
            let escape = match first {
                '%' => percent_escape(rest),
                '\\' => backslash_escape(rest),
                '&' => entity(rest),
                _ => None,
            };
            escape.map_or((Some(first), first.len_utf8()), |(character, length)| (Some(character), length))
        });
        (decoded.text != self.text).then_some(decoded)
    }

    /// `read` is given the next character and the text from there on, and says what its first bytes stand for.
    fn rewritten(&self, read: impl Fn(char, &str) -> (Option<char>, usize)) -> Self {
        let (mut text, mut sources, mut at) = (String::new(), Vec::with_capacity(self.text.len()), 0);
        while let Some(first) = self.text[at..].chars().next() {
            let (character, length) = read(first, &self.text[at..]);
            let source = self.source(at..at + length);
            text.extend(character);
            sources.resize(text.len(), source.start as u32..source.end as u32);
            at += length;
        }
        Self { text: text.into(), sources }
    }
}

fn hex(digits: &str) -> Option<u32> {
    u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}

/// What is not UTF-8 is read as windows-1252, in which a page that names no encoding sends its forms.
fn percent_escape(text: &str) -> Option<(char, usize)> {
    let byte = |index: usize| Some(hex(text.get(3 * index..3 * index + 3)?.strip_prefix('%')?)? as u8);
    let bytes: Vec<u8> = (0..4).map_while(byte).collect();
    match bytes.utf8_chunks().next()?.valid().chars().next() {
        Some(character) => Some((character, 3 * character.len_utf8())),
        None => Some((WINDOWS_1252.chars().nth(usize::from(bytes[0]) - 0x80).unwrap_or(bytes[0].into()), 3)),
    }
}

fn backslash_escape(text: &str) -> Option<(char, usize)> {
    let unit = |index: usize| Some(hex(text.get(6 * index..6 * index + 6)?.strip_prefix("\\u")?)? as u16);
    match text[1..].chars().next()? {
        'u' if text[2..].starts_with('{') => {
            let end = text.bytes().take(MAX_ENTITY_BYTES).position(|byte| byte == b'}')?;
            Some((char::from_u32(hex(&text[3..end])?)?, end + 1))
        }
        'u' => char::decode_utf16((0..2).map_while(unit)).next()?.ok().map(|found| (found, 6 * found.len_utf16())),
        'n' | 'r' | 't' => Some((' ', 2)),
        other => other.is_ascii_punctuation().then_some((other, 2)),
    }
}

fn entity(text: &str) -> Option<(char, usize)> {
    let length = text.bytes().take(MAX_ENTITY_BYTES).position(|byte| byte == b';')? + 1;
    let character: char = html_escape::decode_html_entities(&text[..length]).parse().ok()?;
    Some((character, length))
}
