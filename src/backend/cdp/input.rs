//! Trusted input, as `Input` commands.

use serde_json::{Value, json};

use crate::{
    action::{Button, KeyChord, Modifiers},
    page::{Input, Point},
};

pub fn commands(input: &Input) -> Vec<(&'static str, Value)> {
    match input {
        Input::Move { to, held } => vec![mouse("mouseMoved", *to, *held, held.map_or(0, bit), json!({}))],
        Input::Down { at, button, count, modifiers } => {
            vec![mouse(
                "mousePressed",
                *at,
                Some(*button),
                bit(*button),
                json!({"clickCount": count, "modifiers": modifiers.0}),
            )]
        }
        Input::Up { at, button, count, modifiers } => {
            vec![mouse("mouseReleased", *at, Some(*button), 0, json!({"clickCount": count, "modifiers": modifiers.0}))]
        }
        Input::Wheel { at, by } => vec![mouse("mouseWheel", *at, None, 0, json!({"deltaX": by[0], "deltaY": by[1]}))],
        Input::Key(chord) => press(chord),
        Input::Text(text) => vec![("Input.insertText", json!({"text": text}))],
    }
}

fn bit(button: Button) -> u8 {
    match button {
        Button::Left => 1,
        Button::Right => 2,
        Button::Middle => 4,
    }
}

fn mouse(kind: &str, [x, y]: Point, button: Option<Button>, held: u8, mut params: Value) -> (&'static str, Value) {
    let button = button.map_or_else(|| "none".into(), |button| json!(button));
    // A real mouse reports half pressure while a button is down, and drawing tools rely on it.
    let force = if held == 0 { 0.0 } else { 0.5 };
    for (name, value) in [
        ("type", kind.into()),
        ("x", x.into()),
        ("y", y.into()),
        ("button", button),
        ("buttons", held.into()),
        ("force", force.into()),
    ] {
        params[name] = value;
    }
    ("Input.dispatchMouseEvent", params)
}

fn press(chord: &KeyChord) -> Vec<(&'static str, Value)> {
    let key = |kind: &str, key: &KeyChord, held: u8| json!({"type": kind, "key": key.key, "code": key.code, "windowsVirtualKeyCode": key.key_code, "modifiers": held});
    let (mut events, mut held) = (Vec::new(), 0);
    for (bit, modifier) in chord.modifiers.keys() {
        held |= bit;
        events.push(key("rawKeyDown", &modifier, held));
    }
    let mut down = key(if chord.text().is_some() { "keyDown" } else { "rawKeyDown" }, chord, held);
    if let Some(text) = chord.text() {
        down["text"] = text.into();
    } else if let Some(command) = editing_command(chord) {
        down["commands"] = json!([command]);
    }
    events.extend([down, key("keyUp", chord, held)]);
    for (bit, modifier) in chord.modifiers.keys().rev() {
        held &= !bit;
        events.push(key("keyUp", &modifier, held));
    }
    events.into_iter().map(|event| ("Input.dispatchKeyEvent", event)).collect()
}

/// On macOS these shortcuts belong to the menu, which CDP's keys never reach. Naming the command makes both the
/// Control and the Command spelling work on every system.
fn editing_command(chord: &KeyChord) -> Option<&'static str> {
    let is_shifted = chord.modifiers.0 & Modifiers::SHIFT != 0;
    matches!(chord.modifiers.0 & !Modifiers::SHIFT, Modifiers::CONTROL | Modifiers::META).then_some(())?;
    match (chord.code.as_str(), is_shifted) {
        ("KeyA", false) => Some("selectAll"),
        ("KeyC", false) => Some("copy"),
        ("KeyX", false) => Some("cut"),
        ("KeyV", false) => Some("paste"),
        ("KeyZ", false) => Some("undo"),
        ("KeyZ", true) => Some("redo"),
        _ => None,
    }
}
