//! Trusted input as BiDi's actions.

use serde_json::{Value, json};

use super::client::Client;
use crate::{
    action::{Button, Code, Failure, KeyChord},
    backend::webdriver::unsupported,
    page::{DocId, Flow, Halt, Input, Point, Surface},
};

impl Client {
    pub async fn send_input(&mut self, events: &[Input]) -> Flow<()> {
        let is_pointer = |event: &Input| matches!(event, Input::Move { .. } | Input::Down { .. } | Input::Up { .. });
        self.has_sent_input = true;
        // Keys go one by one: a command that a dialog interrupts carries on once the dialog is answered.
        for run in events.chunk_by(|one, next| is_pointer(one) && is_pointer(next)) {
            match &run[0] {
                Input::Key(chord) => {
                    let doc =
                        if self.remote.is_firefox { self.focused_document().await? } else { self.top_document()? };
                    self.perform(doc, json!([{"type": "key", "id": "keys", "actions": strokes(chord)?}])).await?;
                }
                Input::Text(text) => {
                    let doc = self.focused_document().await?;
                    self.value(doc, "insertText", json!({"text": text})).await?;
                }
                Input::Wheel { at, by } => {
                    let (doc, [x, y]) = self.document_at(*at).await?;
                    let [x, y, across, down] = [x, y, by[0], by[1]].map(|pixels| pixels as i64);
                    let turn = json!({"type": "scroll", "x": x, "y": y, "deltaX": across, "deltaY": down});
                    self.perform(doc, json!([{"type": "wheel", "id": "wheel", "actions": [turn]}])).await?;
                }
                Input::Move { to: at, .. } | Input::Down { at, .. } | Input::Up { at, .. } => {
                    self.point(*at, run).await?
                }
            }
        }
        Ok(())
    }

    /// The driver sends together only what happens at one point.
    async fn point(&mut self, at: Point, events: &[Input]) -> Flow<()> {
        let (doc, [x, y]) = self.document_at(at).await?;
        let pause = json!({"type": "pause"});
        let (mut keys, mut pointer) = (Vec::new(), Vec::new());
        let mut held = Vec::new();
        for event in events {
            match event {
                Input::Down { button, modifiers, .. } => {
                    held = modifiers.keys().map(|(_, key)| key_value(&key)).collect::<Result<_, _>>()?;
                    pointer.push(json!({"type": "pointerDown", "button": number(*button)}));
                }
                Input::Up { button, .. } => pointer.push(json!({"type": "pointerUp", "button": number(*button)})),
                _ => pointer.push(json!({"type": "pointerMove", "x": x, "y": y, "duration": 0})),
            }
        }
        keys.extend(held.iter().map(|key| json!({"type": "keyDown", "value": key})));
        keys.extend(pointer.iter().map(|_| pause.clone()));
        keys.extend(held.iter().rev().map(|key| json!({"type": "keyUp", "value": key})));
        let pointer: Vec<_> = held.iter().map(|_| pause.clone()).chain(pointer).collect();
        if events.iter().any(|event| matches!(event, Input::Down { .. })) {
            // The browser counts presses itself, and would make a double click of this one and the last.
            self.command("input.releaseActions", json!({"context": self.context(doc)?}), Code::CdpError).await?;
        }
        let mut sources = vec![json!({"type": "pointer", "id": "mouse", "actions": pointer})];
        sources.extend((!held.is_empty()).then(|| json!({"type": "key", "id": "keys", "actions": keys})));
        match self.perform(doc, sources.into()).await {
            Err(Halt::Dialog) if self.remote.is_firefox => Err(self.blame_dialog(doc).await),
            performed => performed,
        }
    }

    /// Firefox tells of a dialog only once it is drawn, and drops input meanwhile. So the dialog may have been
    /// there first, and the guard knows if it was.
    async fn blame_dialog(&mut self, doc: DocId) -> Halt {
        let verdict = self.value_behind_dialog(doc, "pointerVerdict", Value::Null).await.unwrap_or_default();
        if !matches!(verdict["outcome"].as_str(), Some("unseen" | "missed")) {
            return Halt::Dialog;
        }
        // In case it is only held back. The next action disarms this.
        self.start(doc, "refuseInput", &json!({"input": "pointer", "ms": u32::MAX}), &[]);
        Failure::new(Code::DialogPending, "a dialog opened before the input arrived; answer it, then try again").into()
    }

    async fn perform(&mut self, doc: DocId, sources: Value) -> Flow<()> {
        let params = json!({"context": self.context(doc)?, "actions": sources});
        match self.command("input.performActions", params, Code::CdpError).await {
            Err(Halt::Failed(failure)) if failure.code == Code::CdpError => {
                // An error may only mean that the input replaced its document.
                self.value(doc, "where", Value::Null).await?;
                Err(failure.into())
            }
            performed => performed.map(drop),
        }
    }

    fn context(&self, doc: DocId) -> Flow<String> {
        self.tabs.frame_of(doc).map(|(context, _)| context.clone()).ok_or(Halt::Gone)
    }

    fn top_document(&self) -> Flow<DocId> {
        self.tabs.frames.get(&self.tab).and_then(|top| top.doc()).ok_or(Halt::Gone)
    }

    fn has_frames(&self, doc: DocId) -> bool {
        self.tabs.frames.values().any(|frame| frame.owner.is_some_and(|(owner, _)| owner == doc))
    }

    /// Firefox hands input to the document that it is addressed to, and not on to a frame of another site.
    async fn document_at(&mut self, mut point: Point) -> Flow<(DocId, Point)> {
        let mut doc = self.top_document()?;
        while self.remote.is_firefox && self.has_frames(doc) {
            let hit = self.value(doc, "locateAt", json!({"point": point})).await?;
            let Some(inner) = hit["frame"].as_u64().and_then(|frame| self.content(doc, frame)) else { break };
            (doc, point) = (inner, [0, 1].map(|axis| hit["point"][axis].as_f64().unwrap_or_default().max(0.0)));
        }
        Ok((doc, point))
    }

    async fn focused_document(&mut self) -> Flow<DocId> {
        let mut doc = self.top_document()?;
        while self.has_frames(doc) {
            let id = self.start(doc, "focusedFrame", &Value::Null, &[]);
            let (_, windows) = self.finish(id, self.deadline).await?;
            let context = windows.first().and_then(|window| window["value"]["context"].as_str());
            let Some(inner) = context.and_then(|context| self.tabs.frames.get(context)?.doc()) else { break };
            doc = inner;
        }
        Ok(doc)
    }
}

fn number(button: Button) -> u8 {
    match button {
        Button::Left => 0,
        Button::Middle => 1,
        Button::Right => 2,
    }
}

fn strokes(chord: &KeyChord) -> Result<Vec<Value>, Failure> {
    let held = chord.modifiers.keys().map(|(_, modifier)| key_value(&modifier));
    let keys = held.chain([key_value(chord)]).collect::<Result<Vec<_>, _>>()?;
    let downs = keys.iter().map(|key| json!({"type": "keyDown", "value": key}));
    Ok(downs.chain(keys.iter().rev().map(|key| json!({"type": "keyUp", "value": key}))).collect())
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
