//! Which page each password was typed into. A weak one is hidden only while that page is in view.

use super::{DocId, Model};
use crate::secrets::Secrets;

/// Older pages than these have left the browser's cache of pages to go back to.
const MAX_ENTRIES: usize = 32;

#[derive(Default)]
pub struct TypedPasswords {
    entries: Vec<Entry>,
    /// The action goes back or forward, where the browser may restore a page as it was, under a new document id.
    pub is_traversing: bool,
}

struct Entry {
    password: String,
    top: DocId,
    url: String,
}

fn active_url(model: &Model) -> &str {
    model.tabs.active().map_or("", |tab| &tab.url)
}

impl TypedPasswords {
    pub fn add(&mut self, password: &str, model: &Model, secrets: &Secrets) {
        secrets.add_typed(password);
        // A key press must not push a password out.
        let Some(top) = model.top_document().filter(|_| password.chars().nth(1).is_some()) else { return };
        self.entries.retain(|entry| entry.top != top || entry.password != password);
        self.entries.push(Entry { password: password.into(), top, url: active_url(model).into() });
        self.entries.drain(..self.entries.len().saturating_sub(MAX_ENTRIES));
    }

    /// Tells `secrets` which passwords were typed into the page that is now in view.
    pub fn note_view(&mut self, model: &mut Model, secrets: &Secrets) {
        if self.entries.is_empty() {
            return;
        }
        let top = model.top_document();
        for entry in self.entries.iter_mut().filter(|entry| self.is_traversing && entry.url == active_url(model)) {
            entry.top = top.filter(|_| model.documents.get(entry.top).is_none()).unwrap_or(entry.top);
        }
        let in_view = || self.entries.iter().filter(|entry| Some(entry.top) == top);
        // The log outlasts the page.
        if secrets.has_weak_in_view() && in_view().next().is_none() {
            model.scrub_console(|text| secrets.scrub(text));
        }
        secrets.set_in_view(|password| in_view().any(|entry| entry.password == password));
    }

    pub fn end_action(&mut self, model: &mut Model, secrets: &Secrets) {
        self.note_view(model, secrets);
        self.is_traversing = false;
        for entry in self.entries.iter_mut().filter(|entry| Some(entry.top) == model.top_document()) {
            entry.url = active_url(model).into();
        }
    }
}
