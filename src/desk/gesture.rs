//! A person's input, as the live view sends it. Points are CSS pixels of the tab's viewport.

use serde::{Deserialize, Serialize};

use crate::contract::Button;

/// It has no `Debug`, since it may be a part of a password.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Gesture {
    Move {
        to: [f64; 2],
        held: Option<Button>,
    },
    Down {
        at: [f64; 2],
        button: Button,
        count: u8,
        modifiers: u8,
    },
    Up {
        at: [f64; 2],
        button: Button,
        count: u8,
        modifiers: u8,
    },
    Wheel {
        at: [f64; 2],
        by: [f64; 2],
    },
    /// `key` is a `KeyboardEvent`'s.
    Key {
        key: String,
        modifiers: u8,
    },
    /// Pasted, or composed by an input method.
    Text {
        text: String,
    },
    Dialog {
        accept: bool,
        text: Option<String>,
    },
}

/// Of moves that follow each other while the page is behind, only the last is kept. A drag keeps its path.
pub(super) fn queue(waiting: &mut Vec<Gesture>, new: Vec<Gesture>) {
    for gesture in new {
        let is_idle_move = |gesture: &Gesture| matches!(gesture, Gesture::Move { held: None, .. });
        waiting.pop_if(|last| is_idle_move(last) && is_idle_move(&gesture));
        waiting.push(gesture);
    }
}
