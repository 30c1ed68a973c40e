//! Keys, text and choices. Whatever is entered is read back.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Aim, DocId, Driver, Flow, Halt, Input, Located, unfinished, unless_gone};
use crate::action::{Code, Failure, KeyChord, Modifiers, Target};

/// Longer text is inserted at once, and only its last character is a key press.
const MAX_KEYED_CHARACTERS: usize = 64;
const MAX_PACED_KEYS: usize = 24;
const MAX_SLIDER_STEPS: f64 = 1000.0;

#[derive(Deserialize)]
struct Control {
    about: String,
    role: String,
    field: Option<Field>,
    checked: Option<bool>,
    /// Partly checked, which is neither state.
    mixed: bool,
    slider: Option<f64>,
    /// From `inspectAndAim`: it has passed the checks of [`Driver::reach`].
    #[serde(default)]
    reached: bool,
}

#[derive(Deserialize)]
struct Field {
    node: u64,
    kind: FieldKind,
    secret: bool,
    readonly: bool,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum FieldKind {
    Line,
    Lines,
    Editor,
    Select,
    /// A date, time, range or colour.
    Value,
}

#[derive(Deserialize)]
struct Focused {
    empty: bool,
    /// The first of several short boxes, as for a one-time code.
    split: bool,
    mac: bool,
}

#[derive(Deserialize)]
struct Staged {
    keys: Vec<String>,
}

fn refusal(code: Code, element: &Located, detail: &str) -> Halt {
    Failure::new(code, format!("{} {detail}", element.label)).into()
}

fn keys<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<Input> {
    names.into_iter().filter_map(KeyChord::named).map(Input::Key).collect()
}

impl Driver<'_> {
    async fn inspect(&mut self, element: &Located) -> Flow<Control> {
        self.call_on(element, "inspect", json!({})).await
    }

    pub(super) async fn type_text(&mut self, target: &Target, text: &str) -> Flow<()> {
        let element = self.resolve(target, false).await?;
        let control: Control = self.call_on(&element, "inspectAndAim", json!({"point": element.point})).await?;
        let Some(field) = control.field else {
            return match control.slider {
                Some(value) => self.slide(&element, value, text).await,
                None => Err(refusal(
                    Code::NotEditable,
                    &element,
                    &format!("is {}, which takes no text; click it, or type into a field", control.about),
                )),
            };
        };
        if field.secret {
            self.surface.conceal(text);
        }
        self.report.input_is_plain = !field.secret;
        let inner = Located { node: field.node, point: None, ..element.clone() };
        if field.kind == FieldKind::Select {
            return self.choose(&inner, &[text.to_owned()], None).await;
        }
        if !control.reached {
            // A wrapper may be what is drawn, with a tiny field inside it.
            self.reach(&element, Aim::default()).await?;
        }
        if field.readonly && self.inspect(&element).await?.field.is_none_or(|field| field.readonly) {
            return Err(refusal(Code::NotEditable, &element, "is read-only; if it opens a picker, click it"));
        }
        if field.kind == FieldKind::Value {
            return self.nudge(&inner, "stageValue", json!({"text": text})).await;
        }
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        if field.kind == FieldKind::Line && text.contains('\n') {
            text = text.trim_end_matches('\n').replace('\n', " ");
            self.report.message =
                "the field holds one line, so line breaks were left out; press Enter to submit".into();
        }
        if field.secret {
            self.surface.conceal(&text);
        }
        self.enter(&inner, &field, &text).await
    }

    async fn enter(&mut self, element: &Located, field: &Field, text: &str) -> Flow<()> {
        let others = self.guard_others(element.doc, "keys").await?;
        let started = self.ask_on(element, "startTyping", json!({"ms": self.guard_ms(), "length": text.len()})).await;
        // Asked after the focus, on which a mask may start to listen.
        let is_heard = self.surface.hears_typing(element.doc).await;
        let focused: Focused = self.answer_on(element, started).await?;
        let is_heard = is_heard?;
        let mut events = Vec::new();
        if field.kind == FieldKind::Editor && !focused.empty {
            // Editors keep their own selection, and may draw only part of their text.
            let modifiers = Modifiers(if focused.mac { Modifiers::META } else { Modifiers::CONTROL });
            events.push(Input::Key(KeyChord { modifiers, ..KeyChord::character('a') }));
        }
        if !focused.empty && (text.is_empty() || field.kind == FieldKind::Editor) {
            events.extend(keys(["Backspace"]));
        }
        // Key by key, an editor would close brackets and indent; a transcript would show a password's length.
        let at_once = field.secret || field.kind == FieldKind::Editor || text.chars().count() > MAX_KEYED_CHARACTERS;
        events.extend(keystrokes(text, (at_once || !is_heard) && !focused.split));
        // Only a script can make the last key leave the page.
        let last = events.split_off(events.len().saturating_sub(usize::from(is_heard)));
        let left =
            || refusal(Code::ValueRejected, element, "left the page before all the text was in; take a snapshot");
        self.step.touched.set(true);
        // A dialog that opens before the last key leaves the text unfinished.
        match self.key_in(element.doc, &events, focused.split).await {
            Err(Halt::Dialog) => {
                return Err(refusal(
                    Code::DialogPending,
                    element,
                    "opened a dialog before all the text was in; answer it and type again",
                ));
            }
            Err(Halt::Gone) => return Err(left()),
            sent => sent?,
        }
        self.send(&last).await?;
        let at_once = self.surface.ask(element.doc, "readBack", json!({"text": text})).await;
        self.disarm(&others).await;
        self.surface.settle(Some(element.doc)).await?;
        let settled = self.surface.ask(element.doc, "readBack", json!({"text": text, "settled": true})).await;
        let first = unless_gone(self.answer::<Value>(element.doc, &element.label, at_once).await);
        match unless_gone(self.answer::<bool>(element.doc, &element.label, settled).await)? {
            Some(true) => Ok(()),
            // The field is gone, so the first reading is all there is.
            _ => (first?.is_some() || is_heard).then_some(()).ok_or_else(left),
        }
    }

    /// With `is_paced`, the page settles after each key, since it may move the focus on only a moment later.
    async fn key_in(&mut self, doc: DocId, events: &[Input], is_paced: bool) -> Flow<()> {
        if !is_paced || events.len() > MAX_PACED_KEYS {
            return self.surface.input(events).await;
        }
        for event in events.chunks(1) {
            self.surface.input(event).await?;
            self.surface.settle(Some(doc)).await?;
        }
        Ok(())
    }

    pub(super) async fn disarm(&mut self, docs: &[DocId]) {
        for doc in docs {
            self.surface.ask(*doc, "disarm", Value::Null).await;
        }
    }

    /// Picks options of a native select, by label or value or as the element `option`.
    pub(super) async fn choose(&mut self, list: &Located, values: &[String], option: Option<u64>) -> Flow<()> {
        self.reach(list, Aim::default()).await?;
        self.nudge(list, "stageChoice", json!({"values": values, "option": option})).await
    }

    /// Has the page stage a value, and presses the keys that make the browser announce it (see `edit.js`).
    async fn nudge(&mut self, field: &Located, stage: &str, mut argument: Value) -> Flow<()> {
        argument["ms"] = self.guard_ms();
        let others = self.guard_others(field.doc, "keys").await?;
        let staged: Staged = self.call_on(field, stage, argument).await?;
        self.send(&keys(staged.keys.iter().map(String::as_str))).await?;
        self.surface.ask(field.doc, "commitStaged", Value::Null).await;
        self.disarm(&others).await;
        self.surface.settle(Some(field.doc)).await?;
        unless_gone(self.call_on::<Value>(field, "checkStaged", json!({})).await).map(drop)
    }

    /// A slider that is not an input moves by its arrow keys. The first press shows the step.
    async fn slide(&mut self, slider: &Located, start: f64, text: &str) -> Flow<()> {
        let wanted: f64 = text.trim().parse().map_err(|_| refusal(Code::ValueRejected, slider, "takes a number"))?;
        self.report.input_is_plain = true;
        self.reach(slider, Aim::default()).await?;
        let key = if wanted > start { "ArrowUp" } else { "ArrowDown" };
        let (mut value, mut presses) = (start, f64::from(u8::from(wanted != start)));
        for _ in 0..2 {
            if (1.0..=MAX_SLIDER_STEPS).contains(&presses) {
                let mut guarded = self.guard_others(slider.doc, "keys").await?;
                self.call_on::<Value>(slider, "focus", json!({"ms": self.guard_ms()})).await?;
                guarded.push(slider.doc);
                let cut_short = |halt| unfinished("the slider's move", halt);
                self.send(&keys(std::iter::repeat_n(key, presses as usize))).await.map_err(cut_short)?;
                self.disarm(&guarded).await;
                self.surface.settle(Some(slider.doc)).await.map_err(cut_short)?;
                value = self.inspect(slider).await?.slider.unwrap_or(value);
                presses = ((wanted - value) / (value - start)).round();
            }
        }
        if (value - wanted).abs() < 1e-9 {
            Ok(())
        } else {
            Err(refusal(Code::ValueRejected, slider, &format!("stopped at {value}; give a value on its steps")))
        }
    }

    pub(super) async fn press(&mut self, key: &KeyChord) -> Flow<()> {
        let top = self.top().await?;
        let is_plain: bool = self.call(top, "the page", "focusIsPlain", Value::Null).await?;
        if !is_plain && key.text().is_some_and(|text| text != "\r") {
            self.surface.conceal(&key.key);
        }
        self.report.input_is_plain = is_plain;
        self.send(&[Input::Key(key.clone())]).await?;
        self.surface.settle(None).await
    }

    pub(super) async fn set_checked(&mut self, target: &Target, checked: bool) -> Flow<()> {
        let element = self.resolve(target, false).await?;
        let control = self.inspect(&element).await?;
        match control.checked {
            None => {
                return Err(refusal(
                    Code::NotEditable,
                    &element,
                    &format!("is {}, which cannot be checked; use click", control.about),
                ));
            }
            Some(state) if state == checked && !control.mixed => return Ok(()),
            Some(_) if !checked && control.role.ends_with("radio") => {
                return Err(refusal(Code::NotEditable, &element, "is a radio button; check another of its group"));
            }
            Some(_) => self.click_once(&element).await?,
        }
        let mut now = self.inspect(&element).await;
        // From partly checked, the page chooses which end the first click goes to.
        let mut is_uncertain = control.mixed;
        if is_uncertain && now.as_ref().is_ok_and(|now| !now.mixed && now.checked == Some(!checked)) {
            self.click_once(&element).await?;
            (now, is_uncertain) = (self.inspect(&element).await, false);
        }
        let now = match now {
            Err(Halt::Failed(failure)) if failure.code == Code::RefStale => None,
            now => unless_gone(now)?,
        };
        let why = match now {
            Some(now) if now.mixed || now.checked == Some(!checked) => {
                "was clicked, but the page kept its state; take a snapshot to see why"
            }
            None if is_uncertain => {
                "was partly checked, and was redrawn by the click; take a snapshot to see its state"
            }
            // A ticked task may well leave its list.
            _ => return Ok(()),
        };
        Err(refusal(Code::ValueRejected, &element, why))
    }

    pub(super) async fn select(&mut self, target: &Target, values: &[String]) -> Flow<()> {
        let element = self.resolve(target, false).await?;
        let control = self.inspect(&element).await?;
        match control.field {
            Some(Field { kind: FieldKind::Select, node, .. }) => {
                self.choose(&Located { node, point: None, ..element }, values, None).await
            }
            _ => Err(refusal(
                Code::NotEditable,
                &element,
                &format!("is {}, not a native select; click it, then click the option", control.about),
            )),
        }
    }
}

/// Printable ASCII goes as keys. The rest has no key, and a newline or tab as a key would submit or move on.
fn keystrokes(text: &str, at_once: bool) -> Vec<Input> {
    let mut events = Vec::new();
    for (index, character) in text.char_indices() {
        let is_key = if at_once {
            index + 1 == text.len() && character.is_ascii_alphanumeric()
        } else {
            matches!(character, ' '..='~')
        };
        match events.last_mut() {
            _ if is_key => events.push(Input::Key(KeyChord::character(character))),
            Some(Input::Text(run)) => run.push(character),
            _ => events.push(Input::Text(character.into())),
        }
    }
    events
}
