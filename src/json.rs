//! JSON as browsers and Go write it.

use std::borrow::Cow;

/// Puts U+FFFD for each half of a surrogate pair, which JSON can spell and a Rust string cannot.
pub fn without_lone_surrogates(json: &str) -> Cow<'_, str> {
    let unit = |at: usize| u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let (mut mended, mut next) = (Cow::Borrowed(json), 0);
    for (at, _) in json.match_indices('\\') {
        if at >= next {
            next = at + 2;
            match (unit(at), unit(at + 6)) {
                (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => next = at + 12,
                (Some(0xD800..0xE000), _) => mended.to_mut().replace_range(at..at + 6, "\\ufffd"),
                _ => {}
            }
        }
    }
    mended
}

#[cfg(test)]
mod tests {
    #[test]
    fn half_a_surrogate_pair_is_replaced_and_nothing_else() {
        let json = super::without_lone_surrogates(r#""\ud83d\ude00 \ud83d \\ud83d \ude00\ud83d""#);
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), "😀 \u{fffd} \\ud83d \u{fffd}\u{fffd}");
    }
}
