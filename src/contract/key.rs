//! Key names (`Enter`, `a`, `Control+Shift+Tab`) on a US keyboard, and the mouse's buttons.

use serde::{Deserialize, Serialize};

use super::Failure;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    #[default]
    Left,
    Middle,
    Right,
}

/// A set of modifier keys, in CDP's bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers(pub u8);

impl Modifiers {
    pub const ALT: u8 = 1;
    pub const CONTROL: u8 = 2;
    pub const META: u8 = 4;
    pub const SHIFT: u8 = 8;

    pub fn parse<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<Self, Failure> {
        names.into_iter().try_fold(Self(0), |held, name| {
            let bit = match name.trim().to_ascii_lowercase().as_str() {
                "alt" | "option" => Self::ALT,
                "control" | "ctrl" => Self::CONTROL,
                "meta" | "cmd" | "command" => Self::META,
                "shift" => Self::SHIFT,
                _ => {
                    return Err(Failure::invalid(format!(
                        "unknown modifier {name:?}; use Alt, Control, Meta or Shift"
                    )));
                }
            };
            Ok(Self(held.0 | bit))
        })
    }

    /// The held keys, each with its bit, in the order that they go down.
    pub fn keys(self) -> impl DoubleEndedIterator<Item = (u8, KeyChord)> {
        [(Self::CONTROL, "Control"), (Self::ALT, "Alt"), (Self::META, "Meta"), (Self::SHIFT, "Shift")]
            .into_iter()
            .filter(move |(bit, _)| self.0 & bit != 0)
            .filter_map(|(bit, name)| Some((bit, KeyChord::named(name)?)))
    }
}

/// One key, with the modifiers held around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyChord {
    /// `KeyboardEvent.key`.
    pub key: String,
    /// `KeyboardEvent.code`; empty for a character that the keyboard lacks.
    pub code: String,
    pub key_code: u8,
    pub modifiers: Modifiers,
}

#[rustfmt::skip]
const NAMED: &[(&str, u8)] = &[
    ("Backspace", 8), ("Tab", 9), ("Enter", 13), ("Shift", 16), ("Control", 17), ("Alt", 18), ("Pause", 19),
    ("CapsLock", 20), ("Escape", 27), ("PageUp", 33), ("PageDown", 34), ("End", 35), ("Home", 36),
    ("ArrowLeft", 37), ("ArrowUp", 38), ("ArrowRight", 39), ("ArrowDown", 40), ("Insert", 45), ("Delete", 46),
    ("Meta", 91), ("ContextMenu", 93), ("F1", 112), ("F2", 113), ("F3", 114), ("F4", 115), ("F5", 116),
    ("F6", 117), ("F7", 118), ("F8", 119), ("F9", 120), ("F10", 121), ("F11", 122), ("F12", 123),
];

/// Unshifted, shifted, code, key code.
#[rustfmt::skip]
const SYMBOLS: &[(char, char, &str, u8)] = &[
    (' ', ' ', "Space", 32), (';', ':', "Semicolon", 186), ('=', '+', "Equal", 187), (',', '<', "Comma", 188),
    ('-', '_', "Minus", 189), ('.', '>', "Period", 190), ('/', '?', "Slash", 191), ('`', '~', "Backquote", 192),
    ('[', '{', "BracketLeft", 219), ('\\', '|', "Backslash", 220), (']', '}', "BracketRight", 221),
    ('\'', '"', "Quote", 222), ('0', ')', "Digit0", 48), ('1', '!', "Digit1", 49), ('2', '@', "Digit2", 50),
    ('3', '#', "Digit3", 51), ('4', '$', "Digit4", 52), ('5', '%', "Digit5", 53), ('6', '^', "Digit6", 54),
    ('7', '&', "Digit7", 55), ('8', '*', "Digit8", 56), ('9', '(', "Digit9", 57),
];

impl KeyChord {
    pub fn parse(chord: &str) -> Result<Self, Failure> {
        let chord = if chord == " " { chord } else { chord.trim() };
        // The last character is never the separator, so `+` and `Control++` name the plus key.
        let last = chord.char_indices().last().map_or(0, |(index, _)| index);
        let (modifiers, name) = match chord[..last].rfind('+') {
            Some(split) => (Modifiers::parse(chord[..split].split('+'))?, chord[split + 1..].trim()),
            None => (Modifiers::default(), chord),
        };
        let mut characters = name.chars();
        let key = match (characters.next(), characters.next()) {
            (None, _) => return Err(Failure::invalid("press requires key")),
            (Some(one), None) if !one.is_control() => Some(Self::character(as_typed(one, modifiers))),
            _ => Self::named(name),
        };
        let unknown = || format!("unknown key {name:?}; use one character or a name such as Enter, Tab or ArrowDown");
        Ok(Self { modifiers, ..key.ok_or_else(|| Failure::invalid(unknown()))? })
    }

    pub fn character(character: char) -> Self {
        let upper = character.to_ascii_uppercase();
        let (code, key_code) = match SYMBOLS.iter().find(|key| key.0 == character || key.1 == character) {
            Some(key) => (key.2.to_owned(), key.3),
            None if upper.is_ascii_uppercase() => (format!("Key{upper}"), upper as u8),
            None => (String::new(), 0),
        };
        Self { key: character.into(), code, key_code, modifiers: Modifiers::default() }
    }

    pub fn named(name: &str) -> Option<Self> {
        let lower = name.to_ascii_lowercase();
        let name = match lower.as_str() {
            "space" | "spacebar" => return Some(Self::character(' ')),
            "return" => "enter",
            "esc" => "escape",
            "del" => "delete",
            "ctrl" => "control",
            "up" => "arrowup",
            "down" => "arrowdown",
            "left" => "arrowleft",
            "right" => "arrowright",
            other => other,
        };
        let &(key, key_code) = NAMED.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
        let side = if matches!(key, "Shift" | "Control" | "Alt" | "Meta") { "Left" } else { "" };
        Some(Self { key: key.into(), code: format!("{key}{side}"), key_code, modifiers: Modifiers::default() })
    }

    pub fn pastes(&self) -> bool {
        let holds = |bits| self.modifiers.0 & bits != 0;
        (self.code == "KeyV" && holds(Modifiers::CONTROL | Modifiers::META))
            || (self.code == "Insert" && holds(Modifiers::SHIFT))
    }

    pub fn copies(&self) -> bool {
        let holds = |bits| self.modifiers.0 & bits != 0;
        (matches!(self.code.as_str(), "KeyC" | "KeyX" | "Insert") && holds(Modifiers::CONTROL | Modifiers::META))
            || (self.code == "Delete" && holds(Modifiers::SHIFT))
    }

    /// What the key types, if anything.
    pub fn text(&self) -> Option<&str> {
        match self.key.as_str() {
            _ if self.modifiers.0 & !Modifiers::SHIFT != 0 => None,
            "Enter" => Some("\r"),
            key => (key.chars().count() == 1).then_some(key),
        }
    }
}

/// `Shift+a` types `A`, while `Control+A` is the shortcut that people mean by it.
fn as_typed(character: char, modifiers: Modifiers) -> char {
    match modifiers.0 {
        0 => character,
        held if held & Modifiers::SHIFT == 0 => character.to_ascii_lowercase(),
        _ => SYMBOLS.iter().find(|key| key.0 == character).map_or(character.to_ascii_uppercase(), |key| key.1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chords_name_the_key_that_a_person_would_press() {
        for (chord, key, modifiers, text) in [
            ("Enter", "Enter", 0, Some("\r")),
            ("esc", "Escape", 0, None),
            ("Control+A", "a", 2, None),
            ("Shift+1", "!", 8, Some("!")),
            ("Control++", "+", 2, None),
            ("+", "+", 0, Some("+")),
            (" ", " ", 0, Some(" ")),
            ("é", "é", 0, Some("é")),
        ] {
            let parsed = KeyChord::parse(chord).unwrap();
            assert_eq!((parsed.key.as_str(), parsed.modifiers.0, parsed.text()), (key, modifiers, text), "{chord}");
        }
    }

    #[test]
    fn unknown_keys_are_refused() {
        for chord in ["", "NoSuchKey", "Hyper+a", "Control+"] {
            assert!(KeyChord::parse(chord).is_err(), "{chord}");
        }
    }
}
