//! Keeping a text within a number of characters.

/// Marks where a text was shortened, which is how redaction knows what may be left of a password.
pub const CUT: char = '…';

/// Returns whether anything was cut off.
pub fn cut(text: &mut String, characters: usize) -> bool {
    text.char_indices().nth(characters).inspect(|(end, _)| text.truncate(*end)).is_some()
}

/// As [`cut`], and marks the place.
pub fn shorten(text: &mut String, characters: usize) {
    if cut(text, characters) {
        text.push(CUT);
    }
}
