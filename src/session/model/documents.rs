//! The live documents of a task's tabs, and which iframe holds which.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::refs::Refs;
use crate::contract::TabId;

/// One document in one frame. A navigation makes a new one, and no number is used twice in a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DocId(pub u64);

/// A tab's top frame has the tab's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FrameId(pub String);

impl FrameId {
    pub fn is_top_of(&self, tab: &TabId) -> bool {
        self.0 == tab.0
    }
}

impl From<&TabId> for FrameId {
    fn from(tab: &TabId) -> Self {
        Self(tab.0.clone())
    }
}

#[derive(Default)]
pub struct Documents {
    live: BTreeMap<DocId, Document>,
    pub(in crate::session) refs: Refs,
}

#[derive(Default)]
pub struct Document {
    pub tab: TabId,
    pub frame: FrameId,
    is_outermost: bool,
    /// Whether some action has waited for it to load.
    pub has_loaded: bool,
    pub was_scanned: bool,
    /// Whether the last scan came across its frame.
    pub is_shown: bool,
    /// The frame of each iframe number.
    frames: BTreeMap<u64, FrameId>,
}

impl Documents {
    pub fn get(&self, doc: DocId) -> Option<&Document> {
        self.live.get(&doc)
    }

    pub fn ids(&self) -> impl Iterator<Item = DocId> {
        self.live.keys().copied()
    }

    /// The top one first.
    pub fn of_tab(&self, tab: &TabId) -> Vec<DocId> {
        let inner = self.live.iter().filter(|(_, document)| document.tab == *tab && !document.frame.is_top_of(tab));
        self.in_frame(&tab.into()).into_iter().chain(inner.map(|(doc, _)| *doc)).collect()
    }

    pub fn in_frame(&self, frame: &FrameId) -> Option<DocId> {
        let held = self.live.iter().filter(|(_, document)| document.frame == *frame);
        held.max_by_key(|(_, document)| document.is_outermost).map(|(doc, _)| *doc)
    }

    /// The document that holds `doc`, and its number for the iframe. Known once a scan has seen the iframe.
    pub fn owner(&self, doc: DocId) -> Option<(DocId, u64)> {
        let frame = &self.get(doc)?.frame;
        let number_in = |document: &Document| Some(*document.frames.iter().find(|(_, held)| *held == frame)?.0);
        self.live.iter().find_map(|(outer, document)| Some((*outer, number_in(document)?)))
    }

    pub fn frame(&self, doc: DocId, number: u64) -> Option<&FrameId> {
        self.get(doc)?.frames.get(&number)
    }

    /// The document in the iframe with this number.
    pub fn content(&self, doc: DocId, number: u64) -> Option<DocId> {
        self.in_frame(self.frame(doc, number)?)
    }

    pub fn has_frames(&self, doc: DocId) -> bool {
        self.get(doc).is_some_and(|document| !document.frames.is_empty())
    }

    pub(in crate::session) fn get_mut(&mut self, doc: DocId) -> Option<&mut Document> {
        self.live.get_mut(&doc)
    }

    pub(super) fn add(&mut self, doc: DocId, tab: TabId, frame: FrameId, is_outermost: bool) {
        self.live.insert(doc, Document { tab, frame, is_outermost, ..Document::default() });
    }

    pub(super) fn set_frame(&mut self, doc: DocId, number: u64, frame: FrameId) {
        if let Some(document) = self.get_mut(doc) {
            document.frames.insert(number, frame);
        }
    }

    pub(super) fn forget(&mut self, is_gone: impl Fn(DocId, &Document) -> bool) {
        self.live.retain(|doc, document| {
            let is_gone = is_gone(*doc, document);
            if is_gone {
                self.refs.forget_document(*doc);
            }
            !is_gone
        });
    }
}
