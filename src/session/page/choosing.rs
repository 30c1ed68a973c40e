//! Choosing in a drawn combobox, listbox or tag picker as a person does: open it, find each option, and click it.

use serde::Deserialize;

use super::{ClickOptions, Located, TypeMode, fields::keys, page_calls};
use crate::{
    call::Nothing,
    contract::{Code, Modifiers},
    session::{ActionResult, Driver, Interrupt, unless_gone},
};

/// The share of the time left in which a list may be scrolled; the rest is for the click, or for putting things back.
const SCROLLING_SHARE: f64 = 0.7;
/// More options than this that are marked by mistake mean that clicking does not unmark them.
const MAX_SURPLUS: usize = 100;

#[derive(Deserialize)]
pub struct Picker {
    node: u64,
    /// A list that is always there.
    is_bare: bool,
    is_in_dialog: bool,
    mac: bool,
    /// For a field with the browser's own suggestions: the one to type.
    text: Option<String>,
}

#[derive(Deserialize)]
pub struct State {
    /// None once it has left the page.
    node: Option<u64>,
    open: bool,
    filter: Option<Filter>,
}

#[derive(Deserialize)]
struct Filter {
    node: u64,
    text: String,
}

#[derive(Deserialize)]
pub struct Found {
    node: u64,
    chosen: bool,
}

page_calls! {
    /// The others are about the picker that this one has found.
    StartChoosing = "startChoosing" { node: u64, values: Vec<String> } -> Option<Picker>;
    PickerState = "pickerState" {} -> State;
    /// The list is scrolled for up to `ms` to find it.
    SeekOption = "seekOption" { value: String, ms: u64 } -> Option<Found>;
    /// Refuses with the options that were met, unless the value is one of the picker's tags.
    ExcuseMissing = "excuseMissing" { value: String } -> Nothing;
    /// An option that is marked though none of the values names it.
    SurplusOption = "surplusOption" { values: Vec<String> } -> Option<u64>;
    IsPickerAsFound = "isPickerAsFound" {} -> bool;
    /// Returns whether the list takes several options.
    NoteMarks = "noteMarks" {} -> bool;
    /// Refuses unless the picker shows every value, and otherwise says what else it shows.
    CheckChoice = "checkChoice" { values: Vec<String>, typed: Option<String> } -> Option<String>;
}

/// How far a choice has come.
struct Choosing {
    element: Located,
    picker: Picker,
    /// What the filter held before anything was typed, and what was typed last.
    filtered: Option<(String, String)>,
    has_clicked_option: bool,
    /// Such a list is left open.
    was_open: bool,
}

impl Driver<'_> {
    /// `about` says what the element is, in case it is no picker.
    pub async fn choose(&mut self, element: &Located, about: &str, values: &[String]) -> ActionResult<()> {
        let start = StartChoosing { node: element.node, values: values.to_vec() };
        let picker = self.call_on(element, start).await?.ok_or_else(|| {
            element
                .refusal(Code::NotEditable, &format!("is {about}, which offers no options; click it, then the option"))
        })?;
        let element = element.inner(picker.node);
        if let Some(text) = &picker.text {
            return self.fill(&element, text, TypeMode::Replace).await;
        }
        let was_open = picker.is_bare || self.call_on(&element, PickerState {}).await?.open;
        let mut choosing = Choosing { element, picker, filtered: None, has_clicked_option: false, was_open };
        if was_open {
            // An open list may lie over its own control, which is then not clicked.
            match self.check_whole(&choosing.element).await {
                Err(covered) if !choosing.picker.is_bare && covered.code() != Some(Code::TargetDisabled) => {}
                checked => checked?,
            }
        }
        match self.pick_all(&mut choosing, values).await {
            Ok(()) => unless_gone(self.conclude_choice(&mut choosing, values).await).map(drop),
            Err(Interrupt::Failed(failure)) => {
                // Two options of one name are offered by ref, so their list stays. The refusal stands in any case.
                if failure.code != Code::TargetAmbiguous && self.step.touched.get() {
                    let _ = self.put_back(&mut choosing).await;
                }
                Err(failure.into())
            }
            Err(interrupt) => Err(interrupt),
        }
    }

    /// A dialog or a new page is the consequence of the last click, and cuts short anything before it.
    async fn pick_all(&mut self, choosing: &mut Choosing, values: &[String]) -> ActionResult<()> {
        let Some((last, earlier)) = values.split_last() else { return Ok(()) };
        let prepared = async {
            // Nothing is chosen unless everything can be.
            for value in values.iter().filter(|_| !earlier.is_empty()) {
                self.find_option(choosing, value).await?;
            }
            self.unmark_surplus(choosing, values).await?;
            for value in earlier {
                if let Some(option) = self.find_option(choosing, value).await? {
                    self.click_option(choosing, option).await?;
                }
            }
            self.find_option(choosing, last).await
        };
        match prepared.await {
            Ok(Some(option)) => self.click_option(choosing, option).await,
            Ok(None) => Ok(()),
            Err(interrupt) if self.step.touched.get() => Err(interrupt.during("the choice").into()),
            Err(interrupt) => Err(interrupt),
        }
    }

    async fn unmark_surplus(&mut self, choosing: &mut Choosing, values: &[String]) -> ActionResult<()> {
        let mut has_checked = values.len() > 1;
        let mut last = None;
        for _ in 0..MAX_SURPLUS {
            self.open(choosing).await?;
            let surplus = SurplusOption { values: values.to_vec() };
            let Some(node) = self.call_on(&choosing.element, surplus).await? else { return Ok(()) };
            if !std::mem::replace(&mut has_checked, true) {
                self.find_option(choosing, &values[0]).await?;
            } else if last.replace(node) == Some(node) {
                break;
            } else {
                self.click_option(choosing, node).await?;
            }
        }
        Err(choosing.element.refusal(Code::ValueRejected, "keeps another option chosen; take a snapshot to see why"))
    }

    /// Opens the list, with all its options.
    async fn open(&mut self, choosing: &mut Choosing) -> ActionResult<State> {
        let state = self.clear_filter(choosing).await?;
        choosing.element.node = state.node.ok_or(Interrupt::Gone)?;
        if state.open || choosing.picker.is_bare {
            return Ok(state);
        }
        self.click(&choosing.element, ClickOptions::PLAIN).await?;
        self.call_on(&choosing.element, PickerState {}).await
    }

    /// Takes back what was typed, if it is still there.
    async fn clear_filter(&mut self, choosing: &mut Choosing) -> ActionResult<State> {
        let state = self.call_on(&choosing.element, PickerState {}).await?;
        match (choosing.filtered.take(), &state.filter) {
            (Some((first, typed)), Some(filter)) if filter.text == typed => {
                self.type_filter(choosing, filter.node, &first).await?;
                self.call_on(&choosing.element, PickerState {}).await
            }
            _ => Ok(state),
        }
    }

    async fn type_filter(&mut self, choosing: &Choosing, node: u64, text: &str) -> ActionResult<()> {
        self.fill(&choosing.element.inner(node), text, TypeMode::Replace).await
    }

    /// The option to click, or none if the value is chosen already.
    async fn find_option(&mut self, choosing: &mut Choosing, value: &str) -> ActionResult<Option<u64>> {
        let state = self.open(choosing).await?;
        let mut found = self.seek(choosing, value, state.filter.is_none()).await?;
        if let (None, Some(filter)) = (&found, state.filter) {
            choosing.filtered = Some((filter.text, value.to_owned()));
            self.type_filter(choosing, filter.node, value).await?;
            found = self.await_option(choosing, value).await?;
            if found.is_none() {
                // The filter may go by another name of the option.
                self.open(choosing).await?;
                found = self.seek(choosing, value, true).await?;
            }
        } else if found.is_none() {
            found = self.await_option(choosing, value).await?;
        }
        if found.is_none() {
            self.call_on(&choosing.element, ExcuseMissing { value: value.into() }).await?;
        }
        Ok(found.filter(|found| !found.chosen).map(|found| found.node))
    }

    async fn seek(&mut self, choosing: &Choosing, value: &str, scrolls: bool) -> ActionResult<Option<Found>> {
        let ms = if scrolls { (self.guard_ms() as f64 * SCROLLING_SHARE) as u64 } else { 0 };
        self.call_on(&choosing.element, SeekOption { value: value.into(), ms }).await
    }

    /// Options may come from a server, some time after the last key.
    async fn await_option(&mut self, choosing: &Choosing, value: &str) -> ActionResult<Option<Found>> {
        let since = self.now();
        while self.has_patience(since) {
            if let Some(found) = self.seek(choosing, value, false).await? {
                return Ok(Some(found));
            }
            self.pause().await?;
        }
        self.seek(choosing, value, choosing.filtered.is_some()).await
    }

    async fn click_option(&mut self, choosing: &mut Choosing, node: u64) -> ActionResult<()> {
        let Picker { is_bare, mac, .. } = choosing.picker;
        // In such a list, a plain click may drop the other options.
        let adds = is_bare && self.call_on(&choosing.element, NoteMarks {}).await?;
        let modifiers = Modifiers(if !adds {
            0
        } else if mac {
            Modifiers::META
        } else {
            Modifiers::CONTROL
        });
        let label = format!("the option of {}", choosing.element.label);
        choosing.has_clicked_option = true;
        self.click(
            &Located { label, ..choosing.element.inner(node) },
            ClickOptions { modifiers, ..ClickOptions::PLAIN },
        )
        .await
    }

    async fn conclude_choice(&mut self, choosing: &mut Choosing, values: &[String]) -> ActionResult<()> {
        self.call_on(&choosing.element, NoteMarks {}).await?;
        let is_open = !choosing.was_open && self.call_on(&choosing.element, PickerState {}).await?.open;
        // A list that takes its option closes, or takes the text out of its filter.
        let typed = choosing.filtered.clone().filter(|_| is_open).map(|(_, typed)| typed);
        if is_open {
            self.close(choosing).await?;
        }
        let note = self.call_on(&choosing.element, CheckChoice { values: values.to_vec(), typed }).await?;
        self.remark(&choosing.element, note);
        Ok(())
    }

    /// Escape may close a dialog around the picker too, so there a click on the control comes first.
    async fn close(&mut self, choosing: &Choosing) -> ActionResult<()> {
        let is_in_dialog = choosing.picker.is_in_dialog;
        for by_click in [is_in_dialog, !is_in_dialog] {
            let state = self.call_on(&choosing.element, PickerState {}).await?;
            let Some(node) = state.node.filter(|_| state.open && !choosing.was_open) else { break };
            if !by_click {
                self.send(&keys(["Escape"])).await?;
                self.settle(Some(choosing.element.doc)).await?;
            } else if let Err(refusal) = self.click(&choosing.element.inner(node), ClickOptions::PLAIN).await
                // The list may lie over its control.
                && !refusal.may_pass()
            {
                return Err(refusal);
            }
        }
        Ok(())
    }

    async fn put_back(&mut self, choosing: &mut Choosing) -> ActionResult<()> {
        self.clear_filter(choosing).await?;
        self.close(choosing).await?;
        if !choosing.has_clicked_option && self.call_on(&choosing.element, IsPickerAsFound {}).await? {
            self.step.touched.set(false);
        }
        Ok(())
    }
}
