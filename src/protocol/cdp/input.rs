//! Trusted input, as `Input` commands.

use super::{
    Cdp,
    commands::{DispatchKey, DispatchMouse, InsertText},
};
use crate::{
    contract::{Button, Code, Failure, KeyChord, Modifiers},
    session::{ActionResult, CallId, Input, Interrupt, Model, Patience, Point},
};

impl Cdp {
    /// All of it is queued before the first wait, so no cancelling can part a key's or a click's two halves.
    pub(super) async fn dispatch(&mut self, model: &mut Model, events: &[Input]) -> ActionResult<()> {
        let (session, docs) = (self.session(model)?, model.active_documents());
        let sent: Vec<_> = events.iter().flat_map(|event| self.queue_input(&session, event)).collect();
        for command in sent {
            if let Err(why) = self.answer_untyped(model, command, Patience::Deadline).await? {
                let has_gone = model.is_leaving() || model.active_documents() != docs || why.contains("closed");
                let refused =
                    Failure::new(Code::CdpError, format!("the browser refused the input: {why}; take a snapshot"));
                return Err(if has_gone { Interrupt::Gone } else { refused.into() });
            }
        }
        Ok(())
    }

    fn queue_input(&mut self, session: &str, input: &Input) -> Vec<CallId> {
        let event = match *input {
            Input::Move { to, held } => mouse("mouseMoved", to, held, held),
            Input::Down { at, button, count, modifiers } => DispatchMouse {
                click_count: Some(count),
                modifiers: Some(modifiers.0),
                ..mouse("mousePressed", at, Some(button), Some(button))
            },
            Input::Up { at, button, count, modifiers } => DispatchMouse {
                click_count: Some(count),
                modifiers: Some(modifiers.0),
                ..mouse("mouseReleased", at, Some(button), None)
            },
            Input::Wheel { at, by: [x, y] } => {
                DispatchMouse { delta_x: Some(x), delta_y: Some(y), ..mouse("mouseWheel", at, None, None) }
            }
            Input::Key(ref chord) => return press(chord).into_iter().map(|key| self.send(session, key).0).collect(),
            Input::Text(ref text) => return vec![self.send(session, InsertText { text: text.clone() }).0],
        };
        vec![self.send(session, event).0]
    }
}

fn mouse(r#type: &'static str, [x, y]: Point, button: Option<Button>, held: Option<Button>) -> DispatchMouse {
    let name_and_bit = |button| match button {
        None => ("none", 0),
        Some(Button::Left) => ("left", 1),
        Some(Button::Right) => ("right", 2),
        Some(Button::Middle) => ("middle", 4),
    };
    // A real mouse reports half pressure while a button is down, and drawing tools rely on it.
    let force = if held.is_some() { 0.5 } else { 0.0 };
    DispatchMouse {
        r#type,
        x,
        y,
        button: name_and_bit(button).0,
        buttons: name_and_bit(held).1,
        force,
        ..DispatchMouse::default()
    }
}

fn press(chord: &KeyChord) -> Vec<DispatchKey> {
    let key = |r#type, key: &KeyChord, modifiers| DispatchKey {
        r#type,
        key: key.key.clone(),
        code: key.code.clone(),
        windows_virtual_key_code: key.key_code,
        modifiers,
        text: None,
        commands: None,
    };
    let (mut events, mut held) = (Vec::new(), 0);
    for (bit, modifier) in chord.modifiers.keys() {
        held |= bit;
        events.push(key("rawKeyDown", &modifier, held));
    }
    events.push(match chord.text() {
        Some(text) => DispatchKey { text: Some(text.into()), ..key("keyDown", chord, held) },
        None => DispatchKey { commands: editing_command(chord).map(|name| [name]), ..key("rawKeyDown", chord, held) },
    });
    events.push(key("keyUp", chord, held));
    for (bit, modifier) in chord.modifiers.keys().rev() {
        held &= !bit;
        events.push(key("keyUp", &modifier, held));
    }
    events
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
