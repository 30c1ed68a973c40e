//! Typing where there is no plain field: cells and prompts that open an editor, and editors that draw their own text.

use serde::Deserialize;

use super::{
    ClickOptions, GuardedInput, Located,
    fields::{Focus, TypeMode, keys, keystrokes, select_all, wants_keys},
    page_calls,
};
use crate::{
    contract::{Code, KeyChord},
    session::{ActionResult, Driver, Input, Interrupt},
};

const EDITOR_IS_OPEN: &str = "has its editor open; press Enter or Tab for the grid to keep the text";

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Entrance {
    Cell,
    Prompt,
}

#[derive(Deserialize)]
pub struct Editor {
    node: u64,
    /// False while it only waits for a key to start the edit.
    open: bool,
}

#[derive(Deserialize)]
pub struct Platform {
    mac: bool,
    #[serde(default)]
    one_line: bool,
}

#[derive(Deserialize)]
pub struct Display {
    /// The text is on the screen, so it is no password.
    echoed: bool,
    note: Option<String>,
}

page_calls! {
    /// The field that has the focus on behalf of the cell or prompt that was last inspected.
    OpenedEditor = "openedEditor" {} -> Option<Editor>;
    /// Takes the focus and arms the guard for `ms`.
    StartPainting = "startPainting" { node: u64, ms: u64, lines: usize, mode: TypeMode } -> Platform;
    /// If clearing did nothing, as in a terminal: how many characters of the line were typed earlier.
    LeftOnLine = "leftOnLine" {} -> Option<usize>;
    OfferPaste = "offerPaste" { text: String } -> bool;
    /// Refuses if the editor shows something else than `text`.
    ReadDisplay = "readDisplay" { text: String } -> Display;
}

impl Driver<'_> {
    /// Clicks a cell or a prompt, and returns the field that the page then offers. Without a `replacement`, what it
    /// holds has to stay.
    pub(super) async fn open_editor(
        &mut self,
        element: &Located,
        entrance: Entrance,
        replacement: Option<&str>,
    ) -> ActionResult<Located> {
        self.click(element, ClickOptions::PLAIN).await?;
        self.settle_and_draw(element.doc).await?;
        let mut editor = self.call_on(element, OpenedEditor {}).await?;
        if entrance == Entrance::Cell && !editor.as_ref().is_some_and(|editor| editor.open) {
            editor = self.start_edit(element, editor.zip(replacement)).await?;
            editor = editor.filter(|editor| editor.open || replacement.is_some());
        }
        let editor = editor.ok_or_else(|| {
            element.refusal(Code::NotEditable, "was clicked, but opened no field; take a snapshot and type into one")
        })?;
        if entrance == Entrance::Cell && editor.open {
            self.remark(element, Some(EDITOR_IS_OPEN));
        }
        Ok(element.inner(editor.node))
    }

    /// Takes back the advice to press a key, for an action that goes on to press one.
    pub fn forget_open_editor(&mut self) {
        if self.report.message.ends_with(EDITOR_IS_OPEN) {
            self.report.message.clear();
        }
    }

    /// A letter starts the edit where something editable waits for it. Elsewhere it might be a shortcut, so the
    /// cell gets F2, and then a double click.
    async fn start_edit(&mut self, cell: &Located, waiting: Option<(Editor, &str)>) -> ActionResult<Option<Editor>> {
        let mut guarded = self.guard_others(cell.doc, GuardedInput::Keys).await?;
        let mut events = keys(["F2"]);
        if let Some((Editor { node, .. }, text)) = waiting {
            self.call_on(cell, Focus { node, ms: self.guard_ms() }).await?;
            guarded.push(cell.doc);
            // The whole text replaces this character afterwards.
            let first = text.chars().find(char::is_ascii_alphanumeric).unwrap_or('0');
            events = vec![Input::Key(KeyChord::character(first))];
        }
        self.send(&events).await?;
        self.disarm(&guarded);
        self.settle_and_draw(cell.doc).await?;
        if let Some(editor) = self.call_on(cell, OpenedEditor {}).await? {
            return Ok(Some(editor));
        }
        self.click(cell, ClickOptions { count: 2, ..ClickOptions::PLAIN }).await?;
        self.call_on(cell, OpenedEditor {}).await
    }

    /// Puts text into an editor or a terminal whose keys go to `sink`.
    pub(super) async fn paint(&mut self, sink: &Located, text: &str, mode: TypeMode) -> ActionResult<()> {
        let others = self.guard_others(sink.doc, GuardedInput::Keys).await?;
        let start = StartPainting { node: sink.node, ms: self.guard_ms(), lines: text.split('\n').count(), mode };
        let Platform { mac, one_line } = self.call_on(sink, start).await?;
        let typed = async {
            match mode {
                TypeMode::Replace => self.clear_sink(sink, mac).await?,
                TypeMode::Append => {
                    let to_end = match (one_line, mac) {
                        (true, _) => "End",
                        (_, true) => "Meta+ArrowDown",
                        _ => "Control+End",
                    };
                    self.key_and_settle(sink, &[Input::Key(KeyChord::parse(to_end)?)]).await?;
                }
                TypeMode::Insert => {}
            }
            // A paste acts as keys do.
            self.step.touched.set(true);
            let was_pasted = self.call_on(sink, OfferPaste { text: text.into() }).await?;
            let events = match was_pasted {
                true => Vec::new(),
                // With nothing selected, Backspace alone would take a character.
                false if text.is_empty() && mode == TypeMode::Insert => {
                    [keystrokes("x", false), keys(["Backspace"])].concat()
                }
                false if wants_keys(text) => keystrokes(text, false),
                false => vec![Input::Text(text.into())],
            };
            self.key_and_settle(sink, &events).await
        };
        typed.await.map_err(|interrupt: Interrupt| interrupt.during("the typing"))?;
        self.disarm(&others);
        let display = self.call_on(sink, ReadDisplay { text: text.into() }).await?;
        self.report.input_is_plain = display.echoed;
        self.remark(sink, display.note);
        Ok(())
    }

    async fn clear_sink(&mut self, sink: &Located, is_mac: bool) -> ActionResult<()> {
        self.key_and_settle(sink, &[vec![select_all(is_mac)], keys(["Backspace"])].concat()).await?;
        let Some(left) = self.call_on(sink, LeftOnLine {}).await? else { return Ok(()) };
        let erase = ["End"].into_iter().chain(std::iter::repeat_n("Backspace", left));
        self.key_and_settle(sink, &keys(erase)).await
    }

    async fn key_and_settle(&mut self, sink: &Located, events: &[Input]) -> ActionResult<()> {
        self.send_to_same_document(events).await?;
        self.settle_and_draw(sink.doc).await
    }
}
