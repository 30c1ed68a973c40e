//! Trusted input as BiDi's actions.

use serde_json::{Value, json};

use super::{
    Bidi,
    commands::{Act, CallFunction, PerformActions, ReleaseActions, Source},
    connection::{Scope, Sent},
    socket, unsupported,
};
use crate::{
    call::Nothing,
    contract::{Button, Code, Failure, KeyChord},
    session::{
        ActionResult, DocId, GetPageInfo, Input, Interrupt, LocateAt, Model, PageCall, Patience, Point, model::FrameId,
        page_calls, unless_gone,
    },
};

page_calls! {
    /// BiDi has keys only. This is the editing command behind an input method's text.
    InsertText = "insertText" { text: String } -> Nothing;
    /// Whether no press has reached the document. If none has, it refuses the pointer until the next action.
    HoldBackPointer = "holdBackPointer" {} -> bool;
}

impl Bidi {
    pub(super) async fn dispatch(&mut self, model: &mut Model, events: &[Input]) -> ActionResult<()> {
        let is_pointer = |event: &Input| matches!(event, Input::Move { .. } | Input::Down { .. } | Input::Up { .. });
        self.has_sent_input = true;
        // Keys go one by one: a command that a dialog interrupts carries on once the dialog is answered.
        for run in events.chunk_by(|one, next| is_pointer(one) && is_pointer(next)) {
            match &run[0] {
                Input::Key(chord) => {
                    let doc = if self.is_firefox() { self.focused_document(model).await? } else { top(model)? };
                    self.perform(model, doc, vec![keyboard(strokes(chord)?)]).await?;
                }
                Input::Text(text) => {
                    let doc = self.focused_document(model).await?;
                    self.value(model, doc, InsertText { text: text.clone() }).await?;
                }
                Input::Wheel { at, by } => {
                    let (doc, [x, y]) = self.document_at(model, *at).await?;
                    let [x, y, delta_x, delta_y] = [x, y, by[0], by[1]].map(|pixels| pixels as i64);
                    let wheel =
                        Source { r#type: "wheel", id: "wheel", actions: vec![Act::Scroll { x, y, delta_x, delta_y }] };
                    self.perform(model, doc, vec![wheel]).await?;
                }
                Input::Move { to: at, .. } | Input::Down { at, .. } | Input::Up { at, .. } => {
                    self.point(model, *at, run).await?
                }
            }
        }
        Ok(())
    }

    /// The engine sends together only what happens at one point.
    async fn point(&mut self, model: &mut Model, at: Point, events: &[Input]) -> ActionResult<()> {
        let (doc, [x, y]) = self.document_at(model, at).await?;
        let (mut held, mut pointer) = (Vec::new(), Vec::new());
        for event in events {
            pointer.push(match event {
                Input::Down { button, modifiers, .. } => {
                    held = modifiers.keys().map(|(_, key)| key_value(&key)).collect::<Result<_, _>>()?;
                    Act::PointerDown { button: number(*button) }
                }
                Input::Up { button, .. } => Act::PointerUp { button: number(*button) },
                _ => Act::PointerMove { x, y, duration: 0 },
            });
        }
        if events.iter().any(|event| matches!(event, Input::Down { .. })) {
            let context = context_of(model, doc)?;
            self.last_press = Some((context.clone(), [x, y]));
            // The browser counts presses itself, and would make a double click of this one and the last.
            self.run(model, Scope::Tab, ReleaseActions { context }, Code::CdpError).await?;
        }
        let keys = around(&held, vec![Act::Pause; pointer.len()]);
        let mut sources = vec![mouse([vec![Act::Pause; held.len()], pointer].concat())];
        sources.extend((!held.is_empty()).then(|| keyboard(keys)));
        match self.perform(model, doc, sources).await {
            Err(Interrupt::Dialog) if self.is_firefox() => Err(self.blame_dialog(model, doc).await),
            performed => performed,
        }
    }

    pub(super) async fn release_where_pressed(&mut self, model: &mut Model, button: Button) -> ActionResult<()> {
        let (context, [x, y]) = self.last_press.take().ok_or(Interrupt::Gone)?;
        let actions =
            vec![mouse(vec![Act::PointerMove { x, y, duration: 0 }, Act::PointerUp { button: number(button) }])];
        self.run(model, Scope::Tab, PerformActions { context, actions }, Code::CdpError).await.map(drop)
    }

    /// Firefox tells of a dialog only once it is drawn, and drops input meanwhile. So the dialog may have been
    /// there first. The guard knows if it was, and Firefox runs our scripts behind a dialog.
    async fn blame_dialog(&mut self, model: &mut Model, doc: DocId) -> Interrupt {
        let asked = self.start(model, doc, HoldBackPointer::NAME, &json!(HoldBackPointer {}), &[]);
        self.awaited.get_mut(&asked.0).into_iter().for_each(|awaited| awaited.scope = Scope::Browser);
        let reply = self.answer(model, Sent::<CallFunction>::from(asked), Patience::FRAME).await;
        let reply = reply.ok().and_then(Result::ok).unwrap_or_default().result;
        if socket::parse(reply["value"][0]["value"].as_str().unwrap_or_default())["value"] != true {
            return Interrupt::Dialog;
        }
        Failure::new(Code::DialogPending, "a dialog opened before the input arrived; answer it, then try again").into()
    }

    async fn perform(&mut self, model: &mut Model, doc: DocId, actions: Vec<Source>) -> ActionResult<()> {
        let context = context_of(model, doc)?;
        match self.run(model, Scope::Tab, PerformActions { context, actions }, Code::CdpError).await {
            Err(refused) if refused.code() == Some(Code::CdpError) => {
                // An error may only mean that the input replaced its document.
                self.value(model, doc, GetPageInfo {}).await?;
                Err(refused)
            }
            performed => performed.map(drop),
        }
    }

    /// Firefox hands input to the document that it is addressed to, and not on to a frame of another site.
    async fn document_at(&mut self, model: &mut Model, mut point: Point) -> ActionResult<(DocId, Point)> {
        let mut doc = top(model)?;
        while self.is_firefox() && model.documents().has_frames(doc) {
            let hit = unless_gone(self.value(model, doc, LocateAt { point }).await)?;
            let inside = hit.and_then(|hit| Some((model.documents().content(doc, hit.frame?)?, hit.point)));
            let Some((inner, inner_point)) = inside else { break };
            (doc, point) = (inner, inner_point.map(|side| side.max(0.0)));
        }
        Ok((doc, point))
    }

    async fn focused_document(&mut self, model: &mut Model) -> ActionResult<DocId> {
        let mut doc = top(model)?;
        while model.documents().has_frames(doc) {
            let asked = self.start(model, doc, "focusedFrame", &Value::Null, &[]);
            let windows = self.finish(model, asked, Patience::Deadline).await?.nodes;
            let frame = windows.first().and_then(|window| window["value"]["context"].as_str());
            let Some(inner) = frame.and_then(|frame| model.documents().in_frame(&FrameId(frame.into()))) else { break };
            doc = inner;
        }
        Ok(doc)
    }
}

fn top(model: &Model) -> ActionResult<DocId> {
    model.top_document().ok_or(Interrupt::Gone)
}

fn context_of(model: &Model, doc: DocId) -> ActionResult<FrameId> {
    Ok(model.documents().get(doc).ok_or(Interrupt::Gone)?.frame.clone())
}

fn mouse(actions: Vec<Act>) -> Source {
    Source { r#type: "pointer", id: "mouse", actions }
}

fn keyboard(actions: Vec<Act>) -> Source {
    Source { r#type: "key", id: "keys", actions }
}

fn number(button: Button) -> u8 {
    match button {
        Button::Left => 0,
        Button::Middle => 1,
        Button::Right => 2,
    }
}

fn strokes(chord: &KeyChord) -> Result<Vec<Act>, Failure> {
    let held = chord.modifiers.keys().map(|(_, modifier)| key_value(&modifier));
    Ok(around(&held.chain([key_value(chord)]).collect::<Result<Vec<_>, _>>()?, Vec::new()))
}

/// Holds the keys down for the time of `between`.
fn around(keys: &[char], between: Vec<Act>) -> Vec<Act> {
    let downs = keys.iter().map(|&value| Act::KeyDown { value });
    downs.chain(between).chain(keys.iter().rev().map(|&value| Act::KeyUp { value })).collect()
}

/// WebDriver spells a named key as a private-use character.
pub fn key_value(chord: &KeyChord) -> Result<char, Failure> {
    use fantoccini::key::Key;
    const FUNCTION_KEYS: [Key; 12] =
        [Key::F1, Key::F2, Key::F3, Key::F4, Key::F5, Key::F6, Key::F7, Key::F8, Key::F9, Key::F10, Key::F11, Key::F12];
    let lacking = || unsupported(&format!("press {:?}; use type for text", chord.key));
    if let Ok(character) = chord.key.parse::<char>() {
        return Some(character).filter(|character| *character < '\u{e000}').ok_or_else(lacking);
    }
    let key = match chord.key.as_str() {
        "Backspace" => Key::Backspace,
        "Tab" => Key::Tab,
        // `Key::Enter` is the keypad's.
        "Enter" => Key::Return,
        "Shift" => Key::Shift,
        "Control" => Key::Control,
        "Alt" => Key::Alt,
        "Meta" => Key::Meta,
        "Pause" => Key::Pause,
        "Escape" => Key::Escape,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "End" => Key::End,
        "Home" => Key::Home,
        "ArrowLeft" => Key::Left,
        "ArrowUp" => Key::Up,
        "ArrowRight" => Key::Right,
        "ArrowDown" => Key::Down,
        "Insert" => Key::Insert,
        "Delete" => Key::Delete,
        name => {
            let number = name.strip_prefix('F').and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
            *number.and_then(|index| FUNCTION_KEYS.get(index)).ok_or_else(lacking)?
        }
    };
    Ok(key.into())
}
