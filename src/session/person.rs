//! A person's input, relayed as it comes. It is not aimed, checked or waited for, since the person sees the page.

use std::sync::{Mutex, PoisonError};

use serde::Deserialize;

use super::{ActionResult, DocId, Driver, Input, page_calls, unless_gone};
use crate::{
    contract::{KeyChord, Modifiers},
    desk::Gesture,
};

#[derive(Deserialize)]
pub struct Password {
    node: u64,
    #[serde(rename = "password")]
    value: String,
    /// What is before the selection, and what is after it.
    #[serde(rename = "around_password")]
    around: (String, String),
}

page_calls! {
    FocusedPassword = "focusedPassword" {} -> Option<Password>;
}

/// The password that a person is in the middle of. Each longer one takes its place, so that no beginning of it stays
/// among the secrets.
#[derive(Default)]
pub struct Draft(Mutex<Option<(DocId, u64, String)>>);

impl Draft {
    fn replace(&self, new: Option<(DocId, u64, String)>) -> Option<(DocId, u64, String)> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), new)
    }
}

impl Driver<'_> {
    pub async fn relay(&mut self, gesture: &Gesture, draft: &Draft) -> ActionResult<()> {
        let input = match gesture.clone() {
            Gesture::Move { to, held } => Input::Move { to, held },
            Gesture::Down { at, button, count, modifiers } => {
                Input::Down { at, button, count, modifiers: Modifiers(modifiers) }
            }
            Gesture::Up { at, button, count, modifiers } => {
                Input::Up { at, button, count, modifiers: Modifiers(modifiers) }
            }
            Gesture::Wheel { at, by } => Input::Wheel { at, by },
            Gesture::Key { key, modifiers } => match KeyChord::parse(&key) {
                Ok(chord) => Input::Key(KeyChord { modifiers: Modifiers(modifiers), ..chord }),
                Err(_) => return Ok(()),
            },
            Gesture::Text { text } => Input::Text(text),
            Gesture::Dialog { .. } => return Ok(()),
        };
        match &input {
            Input::Key(chord) if matches!(chord.key.as_str(), "Enter" | "Tab") => {
                self.note_password(draft, None).await?
            }
            Input::Key(chord) => self.note_password(draft, Some(chord.text().unwrap_or_default())).await?,
            Input::Text(text) => self.note_password(draft, Some(text)).await?,
            Input::Down { .. } => self.note_password(draft, None).await?,
            _ => {}
        }
        self.send(&[input]).await
    }

    /// Hides what the focused password field is about to hold, since a page may send it at the last key. Without
    /// `coming`, the person is done with it.
    pub async fn note_password(&mut self, draft: &Draft, coming: Option<&str>) -> ActionResult<()> {
        let Some(docs) = unless_gone(self.documents().await)? else { return Ok(()) };
        let calls: Vec<_> = docs.into_iter().map(|doc| self.start(doc, &FocusedPassword {})).collect();
        let mut focused = None;
        for call in calls {
            let doc = call.doc;
            focused = focused.or(unless_gone(self.finish_in_frame(call).await)?.flatten().map(|field| (doc, field)));
        }
        let earlier = draft.replace(None);
        let Some((doc, Password { node, value, around: (before, after) })) = focused else { return Ok(()) };
        // One that the page has emptied was sent, and stays a secret.
        if let Some((.., text)) = earlier.filter(|earlier| (earlier.0, earlier.1) == (doc, node) && !value.is_empty()) {
            self.step.secrets.forget_typed(&text);
        }
        let text = coming.filter(|text| !text.is_empty()).map_or(value, |text| format!("{before}{text}{after}"));
        let is_new = !self.step.secrets.is_typed(&text);
        if !text.is_empty() {
            self.entrust(&text);
        }
        draft.replace((coming.is_some() && is_new).then_some((doc, node, text)));
        Ok(())
    }

    /// Moves to a tab that the person's input has opened, as the browser would.
    pub fn follow_persons_popup(&mut self) {
        let model = self.model_mut();
        let newest =
            model.tabs.all().filter(|tab| tab.is_unreported && tab.is_attached).last().map(|tab| tab.id.clone());
        if let Some(tab) = newest {
            model.tabs.get_mut(&tab).into_iter().for_each(|tab| tab.is_unreported = false);
            model.activate(&tab);
        }
    }
}
