//! Keys, text and choices. Whatever is entered is read back.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{GuardedInput, Located, PageCall, Pending, editors::Entrance, page_calls};
use crate::{
    call::Nothing,
    contract::{Code, KeyChord, Modifiers},
    session::{ActionResult, DocId, Driver, Input, Interrupt, Point, unless_gone},
};

/// Longer text is inserted at once, and only its last character is a key press.
const MAX_KEYED_CHARACTERS: usize = 64;
/// What an editor closes by itself when it comes as a key.
const OPENING_MARKS: [char; 7] = ['(', '[', '{', '<', '"', '\'', '`'];
/// WebDriver spells named keys with the characters from here on, so none of them can be sent as a key.
const FIRST_UNKEYED: char = '\u{e000}';
/// No code that is split over boxes is longer.
const MAX_PACED_KEYS: usize = 24;
/// Each step is a key press.
const MAX_SLIDER_STEPS: f64 = 1000.0;

/// What becomes of the text that a field holds.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TypeMode {
    #[default]
    Replace,
    Append,
    /// At the caret, over the selection.
    Insert,
}

#[derive(Deserialize)]
pub struct Control {
    /// What it is, for a message: "a link".
    pub about: String,
    pub role: String,
    field: Option<Field>,
    /// It is a paragraph or another part of the editor that is its field.
    #[serde(default)]
    pub(super) is_part: bool,
    pub checked: Option<bool>,
    /// Partly checked, which is neither state.
    pub mixed: bool,
    slider: Option<f64>,
    /// From `inspectAndAim`: it has passed the checks of [`Driver::actionable_point`].
    #[serde(default)]
    reached: bool,
    /// From `inspectAndAim`: it takes text only after a click.
    entrance: Option<Entrance>,
}

#[derive(Deserialize)]
pub(super) struct Field {
    pub node: u64,
    kind: FieldKind,
    /// What is drawn for it, if it is not seen itself.
    face: Option<u64>,
    pub secret: bool,
    #[serde(default)]
    focused: bool,
    readonly: bool,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum FieldKind {
    Line,
    Lines,
    Editor,
    /// It takes the keys for an editor or a terminal that draws its own text.
    Painted,
    Select,
    /// A date, time, range or colour.
    Value,
}

#[derive(Deserialize)]
pub struct Focused {
    /// There is nothing for the text to take the place of.
    empty: bool,
    /// Only a key can take its caret to the end.
    #[serde(default)]
    needs_arrow: bool,
    /// An editor with no paragraphs inside, which may join the lines that are inserted into it.
    #[serde(default)]
    is_block: bool,
    /// An editor of code, which adds nothing to a paste.
    #[serde(default)]
    is_code: bool,
    /// The first of several short boxes, as for a one-time code.
    split: bool,
    mac: bool,
}

#[derive(Deserialize)]
pub struct Staged {
    keys: Vec<String>,
    /// A slider is left a step short of its value.
    #[serde(default)]
    stops_short: bool,
}

impl Control {
    /// The field that it stands for, if that has a caret.
    pub(super) fn text_field(&self) -> Option<&Field> {
        self.field.as_ref().filter(|field| !matches!(field.kind, FieldKind::Select | FieldKind::Value))
    }

    /// The input or text area that it is or wraps.
    pub fn native_text_field(&self) -> Option<u64> {
        let field = self.field.as_ref().filter(|field| matches!(field.kind, FieldKind::Line | FieldKind::Lines));
        field.map(|field| field.node)
    }

    /// It is then filled as a password field is.
    pub fn into_secret(mut self) -> Self {
        self.field.iter_mut().for_each(|field| field.secret = true);
        self
    }

    /// The native select that it is or wraps.
    pub fn native_select(&self) -> Option<u64> {
        self.field.as_ref().filter(|field| field.kind == FieldKind::Select).map(|field| field.node)
    }
}

page_calls! {
    Inspect = "inspect" { node: u64 } -> Control;
    /// Saves a round trip where a field of the top document is ready for keys.
    InspectAndAim = "inspectAndAim" { node: u64, point: Option<Point> } -> Control;
    /// Takes the focus, selects what the text replaces, and arms the guard for `ms`.
    StartTyping = "startTyping" { node: u64, ms: u64, length: usize, mode: TypeMode } -> Focused;
    /// Returns whether the editor took the text.
    PasteAtCaret = "pasteAtCaret" { text: String } -> bool;
    Focus = "focus" { node: u64, ms: u64 } -> Nothing;
    /// Refuses if the field lost some of `text`. Once `settled`, it is false if the field is gone.
    ReadBack = "readBack" { text: String, settled: bool } -> Option<bool>;
    /// Each sets a value one step away from the one wanted, and names the keys that take that step.
    StageValue = "stageValue" { node: u64, ms: u64, text: String } -> Staged;
    StageChoice = "stageChoice" { node: u64, ms: u64, values: Vec<String>, option: Option<u64> } -> Staged;
    StageLastStep = "stageLastStep" { ms: u64 } -> Staged;
    CommitStaged = "commitStaged" {} -> Nothing;
    CheckStaged = "checkStaged" { node: u64 } -> Option<String>;
    /// The text around an edit that a snapshot would not show.
    UnlistedEdit = "unlistedEdit" {} -> Option<String>;
}

pub(super) fn keys<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<Input> {
    names.into_iter().filter_map(KeyChord::named).map(Input::Key).collect()
}

impl Driver<'_> {
    pub async fn inspect(&mut self, element: &Located) -> ActionResult<Control> {
        self.call_on(element, Inspect { node: element.node }).await
    }

    /// Puts text into a field, or replaces the value of a slider or select.
    pub async fn fill(&mut self, element: &Located, text: &str, mode: TypeMode) -> ActionResult<()> {
        let control = self.call_on(element, InspectAndAim { node: element.node, point: element.point }).await?;
        // A click would move the caret.
        let keeps_caret = mode == TypeMode::Insert && control.text_field().is_some_and(|field| field.focused);
        let Some(entrance) = control.entrance.filter(|_| !keeps_caret) else {
            return self.fill_control(element, control, text, mode).await;
        };
        let editor = self.open_editor(element, entrance, (mode == TypeMode::Replace).then_some(text)).await?;
        let control = self.call_on(&editor, InspectAndAim { node: editor.node, point: None }).await?;
        self.fill_control(&editor, control, text, mode).await
    }

    /// The actionability checks, on whatever is drawn for a control.
    pub(super) async fn check_reach(&mut self, element: &Located, control: &Control) -> ActionResult<()> {
        match &control.field {
            Some(Field { face: Some(face), .. }) => self.check_whole(&element.inner(*face)).await,
            Some(field) if control.reached || field.kind == FieldKind::Painted => Ok(()),
            None => self.check_whole(element).await,
            // A wrapper may be what is drawn, with a tiny field inside it.
            _ => self.actionable_point(element, None).await.map(drop),
        }
    }

    pub(in crate::session) async fn fill_control(
        &mut self,
        element: &Located,
        control: Control,
        text: &str,
        mode: TypeMode,
    ) -> ActionResult<()> {
        let takes_value = control.field.is_some() || control.slider.is_some();
        if mode != TypeMode::Replace && takes_value && control.text_field().is_none() {
            return Err(element.refusal(Code::NotEditable, "takes only a whole value; leave mode out"));
        }
        let Some(field) = &control.field else {
            return match control.slider {
                Some(value) => self.slide(element, value, text).await,
                None => Err(element.refusal(
                    Code::NotEditable,
                    &format!("is {}, which takes no text; click it, or type into a field", control.about),
                )),
            };
        };
        if field.secret {
            self.conceal(text);
        }
        self.report.input_is_plain = !field.secret && field.kind != FieldKind::Painted;
        let inner = element.inner(field.node);
        if field.kind == FieldKind::Select {
            return self.select_options(&inner, &[text.to_owned()], None).await;
        }
        self.check_reach(element, &control).await?;
        if field.readonly && self.inspect(&inner).await?.field.is_none_or(|field| field.readonly) {
            return Err(element.refusal(Code::NotEditable, "is read-only; if it opens a picker, click it"));
        }
        if field.kind == FieldKind::Value {
            return self
                .set_by_keys(&inner, StageValue { node: inner.node, ms: self.guard_ms(), text: text.into() })
                .await;
        }
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        if field.kind == FieldKind::Painted {
            return self.paint(&inner, &text, mode).await;
        }
        if field.kind == FieldKind::Line && text.contains('\n') {
            text = text.trim_end_matches('\n').replace('\n', " ");
            self.report.message =
                "the field holds one line, so line breaks were left out; press Enter to submit".into();
        }
        if field.secret {
            self.conceal(&text);
        }
        self.enter(&inner, field, &text, mode).await
    }

    async fn enter(&mut self, element: &Located, field: &Field, text: &str, mode: TypeMode) -> ActionResult<()> {
        let others = self.guard_others(element.doc, GuardedInput::Keys).await?;
        let started =
            self.start(element.doc, &StartTyping { node: element.node, ms: self.guard_ms(), length: text.len(), mode });
        // Asked after the focus, on which a mask may start to listen.
        let (protocol, model) = self.protocol();
        let is_heard = protocol.hears_typing(model, element.doc).await;
        let focused = self.finish_on(element, started).await?;
        let is_heard = is_heard?;
        let mut events = keys(focused.needs_arrow.then_some("ArrowRight"));
        let clears_editor = field.kind == FieldKind::Editor && mode == TypeMode::Replace;
        if clears_editor && !focused.empty {
            // Editors keep their own selection, and may draw only part of their text.
            events.push(select_all(focused.mac));
        }
        if !focused.empty && (text.is_empty() || clears_editor) {
            events.extend(keys(["Backspace"]));
        }
        // Key by key, an editor would close brackets and indent; a transcript would show a password's length.
        let at_once = match field.kind {
            FieldKind::Editor => true,
            FieldKind::Lines => field.secret || text.contains(OPENING_MARKS) || is_long(text),
            _ => field.secret || is_long(text),
        };
        let offers_paste = (focused.is_code && mode != TypeMode::Replace && !text.is_empty())
            || (focused.is_block && is_heard && text.contains('\n'));
        if offers_paste {
            self.step.touched.set(true);
            self.send(&std::mem::take(&mut events)).await.map_err(|interrupt| interrupt.during("the typing"))?;
        }
        if offers_paste && self.call_on(element, PasteAtCaret { text: text.into() }).await? {
            // The page has put the text in itself.
        } else if field.kind == FieldKind::Editor && text.contains('\n') {
            // After several paragraphs the browser leaves the caret short of the end, where a last key would land.
            events.push(Input::Text(text.into()));
        } else {
            events.extend(keystrokes(text, (at_once || !is_heard) && !focused.split));
        }
        // Only a script can make the last key leave the page.
        let last = events.split_off(events.len().saturating_sub(usize::from(is_heard)));
        let left = || element.refusal(Code::ValueRejected, "left the page before all the text was in; take a snapshot");
        // A dialog that opens before the last key leaves the text unfinished.
        match self.key_in(element.doc, &events, focused.split).await {
            Err(Interrupt::Dialog) => {
                return Err(element.refusal(
                    Code::DialogPending,
                    "opened a dialog before all the text was in; answer it and type again",
                ));
            }
            Err(Interrupt::Gone) => return Err(left()),
            sent => sent?,
        }
        self.send(&last).await?;
        let at_once = self.start(element.doc, &ReadBack { text: text.into(), settled: false });
        self.disarm(&others);
        self.settle(Some(element.doc)).await?;
        let settled = self.start(element.doc, &ReadBack { text: text.into(), settled: true });
        let edit = (mode != TypeMode::Replace && !field.secret).then(|| self.start(element.doc, &UnlistedEdit {}));
        self.ask_page_info_early();
        let first = unless_gone(self.finish(at_once, &element.label).await);
        match unless_gone(self.finish(settled, &element.label).await)?.flatten() {
            Some(true) => self.show_edit(edit).await,
            // The field is gone, so the first reading is all there is.
            _ => (first?.is_some() || is_heard).then_some(()).ok_or_else(left),
        }
    }

    /// Otherwise the result would look as if nothing had changed.
    async fn show_edit(&mut self, edit: Option<Pending<UnlistedEdit>>) -> ActionResult<()> {
        let Some(edit) = edit.filter(|_| self.report.message.is_empty()) else { return Ok(()) };
        if let Some(text) = unless_gone(self.finish(edit, "the field").await)?.flatten() {
            self.report.message = format!("right after the typing, the field read {}", Value::from(text));
        }
        Ok(())
    }

    /// With `is_paced`, the page settles after each key, since it may move the focus on only a moment later.
    async fn key_in(&mut self, doc: DocId, events: &[Input], is_paced: bool) -> ActionResult<()> {
        if !is_paced || events.len() > MAX_PACED_KEYS {
            return self.send_to_same_document(events).await;
        }
        for event in events.chunks(1) {
            self.send_to_same_document(event).await?;
            self.settle(Some(doc)).await?;
        }
        Ok(())
    }

    /// Picks options of a native select, by label or value or as the element `option`.
    pub async fn select_options(&mut self, list: &Located, values: &[String], option: Option<u64>) -> ActionResult<()> {
        self.actionable_point(list, None).await?;
        self.set_by_keys(list, StageChoice { node: list.node, ms: self.guard_ms(), values: values.to_vec(), option })
            .await
    }

    /// Has the page stage a value, and presses the keys that make the browser announce it with trusted events.
    async fn set_by_keys(&mut self, field: &Located, stage: impl PageCall<Reply = Staged>) -> ActionResult<()> {
        if self.press_staged(field, stage).await? {
            self.press_staged(field, StageLastStep { ms: self.guard_ms() }).await?;
        }
        Ok(())
    }

    /// Returns whether a step is still to be taken.
    async fn press_staged(&mut self, field: &Located, stage: impl PageCall<Reply = Staged>) -> ActionResult<bool> {
        let others = self.guard_others(field.doc, GuardedInput::Keys).await?;
        let staged = self.call_on(field, stage).await?;
        self.send(&keys(staged.keys.iter().map(String::as_str))).await?;
        self.start(field.doc, &CommitStaged {});
        self.disarm(&others);
        self.settle(Some(field.doc)).await?;
        let Some(note) = unless_gone(self.call_on(field, CheckStaged { node: field.node }).await)? else {
            return Ok(false);
        };
        self.report.message.extend(note);
        Ok(staged.stops_short)
    }

    /// A slider that is not an input moves by its arrow keys. The first press shows the step.
    async fn slide(&mut self, slider: &Located, start: f64, text: &str) -> ActionResult<()> {
        let wanted: f64 = text.trim().parse().map_err(|_| slider.refusal(Code::ValueRejected, "takes a number"))?;
        self.report.input_is_plain = true;
        self.actionable_point(slider, None).await?;
        let key = if wanted > start { "ArrowUp" } else { "ArrowDown" };
        let (mut value, mut presses) = (start, f64::from(u8::from(wanted != start)));
        for _ in 0..2 {
            if (1.0..=MAX_SLIDER_STEPS).contains(&presses) {
                let mut guarded = self.guard_others(slider.doc, GuardedInput::Keys).await?;
                self.call_on(slider, Focus { node: slider.node, ms: self.guard_ms() }).await?;
                guarded.push(slider.doc);
                let cut_short = |interrupt: Interrupt| interrupt.during("the slider's move");
                self.send(&keys(std::iter::repeat_n(key, presses as usize))).await.map_err(cut_short)?;
                self.disarm(&guarded);
                self.settle(Some(slider.doc)).await.map_err(cut_short)?;
                value = self.inspect(slider).await?.slider.unwrap_or(value);
                presses = ((wanted - value) / (value - start)).round();
            }
        }
        if (value - wanted).abs() < 1e-9 {
            Ok(())
        } else {
            Err(slider.refusal(Code::ValueRejected, &format!("stopped at {value}; give a value on its steps")))
        }
    }
}

pub(super) fn select_all(is_mac: bool) -> Input {
    let modifiers = Modifiers(if is_mac { Modifiers::META } else { Modifiers::CONTROL });
    Input::Key(KeyChord { modifiers, ..KeyChord::character('a') })
}

fn is_long(text: &str) -> bool {
    text.chars().count() > MAX_KEYED_CHARACTERS
}

/// Whether an editor can be given this text key by key without adding to it.
pub(super) fn wants_keys(text: &str) -> bool {
    !is_long(text) && !text.contains(OPENING_MARKS) && !text.contains('\n')
}

/// The characters of every script go as keys. A newline or tab as a key would submit or move on.
pub(super) fn keystrokes(text: &str, at_once: bool) -> Vec<Input> {
    let mut events = Vec::new();
    for (index, character) in text.char_indices() {
        let is_last = index + character.len_utf8() == text.len();
        let has_key = !character.is_control() && character < FIRST_UNKEYED;
        let is_key = has_key && (!at_once || (is_last && character.is_alphanumeric()));
        match events.last_mut() {
            _ if is_key => events.push(Input::Key(KeyChord::character(character))),
            Some(Input::Text(run)) => run.push(character),
            _ => events.push(Input::Text(character.into())),
        }
    }
    events
}
