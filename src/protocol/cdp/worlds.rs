//! Script worlds: ours in each document, by which the document is known, and the page's own.

use std::collections::{BTreeMap, BTreeSet};

use super::{connection::Attached, event::Context};
use crate::session::{
    DocId, Model,
    model::{Event, FrameId},
};

/// The name of the isolated world.
pub const WORLD: &str = "gormes";

#[derive(Default)]
pub struct Worlds {
    ours: BTreeMap<DocId, World>,
    pages: Vec<Place>,
    last_doc: u64,
}

#[derive(Clone, Default)]
pub struct Place {
    pub session: String,
    pub frame: FrameId,
    /// Unique across processes, unlike `number`, so a call can never reach a later document.
    pub unique_id: String,
    pub number: u64,
    /// Whether the session is the frame's own, and not an ancestor's.
    is_outermost: bool,
}

#[derive(Default)]
pub struct World {
    pub place: Place,
    /// Whether we have run our scripts in it ourselves, since the browser had not.
    pub was_installed: bool,
    /// Known once it has been scanned, if it is the outermost of its process.
    pub handles: Option<Handles>,
    /// Whether it was ever found to listen to typing.
    pub hears_typing: bool,
    /// False until we hold all the lookups that the page script believes we do (see `probe.js`).
    pub is_in_step: bool,
    /// How many scans have left a handle in the page since those were last released.
    pub idle_handles: usize,
    /// The probe of each node that has been looked up, by the browser's id for the node.
    pub probes: BTreeMap<u64, u64>,
    pub listening: BTreeSet<u64>,
    pub closed_roots: BTreeSet<u64>,
}

#[derive(Clone)]
pub struct Handles {
    pub document: String,
    pub window: String,
}

impl Worlds {
    pub fn add(&mut self, model: &mut Model, attached: &Attached, session: &str, context: Context) {
        let (frame, is_outermost) = (context.aux_data.frame_id.clone(), attached.target == context.aux_data.frame_id.0);
        let place = Place {
            session: session.into(),
            frame: frame.clone(),
            unique_id: context.unique_id,
            number: context.id,
            is_outermost,
        };
        let is_replaced = |other: &Place| other.frame == frame && other.session == session;
        if context.aux_data.is_default {
            self.pages.retain(|other| !is_replaced(other));
            self.pages.push(place);
        } else if self.ours.values().all(|known| known.place.unique_id != place.unique_id) {
            self.forget_ours(model, is_replaced);
            self.last_doc += 1;
            let doc = DocId(self.last_doc);
            self.ours.insert(doc, World { place, ..World::default() });
            model.apply(Event::DocumentCreated { doc, tab: attached.tab.clone(), frame, is_outermost });
        }
    }

    pub fn forget(&mut self, model: &mut Model, is_gone: impl Fn(&Place) -> bool) {
        self.pages.retain(|place| !is_gone(place));
        self.forget_ours(model, is_gone);
    }

    fn forget_ours(&mut self, model: &mut Model, is_gone: impl Fn(&Place) -> bool) {
        self.ours.retain(|doc, world| {
            let is_gone = is_gone(&world.place);
            if is_gone {
                model.apply(Event::DocumentGone(*doc));
            }
            !is_gone
        });
    }

    /// For tabs whose documents the model has forgotten already.
    pub fn keep_sessions(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.pages.retain(|place| is_kept(&place.session));
        self.ours.retain(|_, world| is_kept(&world.place.session));
    }

    pub fn get(&self, doc: DocId) -> Option<&World> {
        self.ours.get(&doc)
    }

    pub fn get_mut(&mut self, doc: DocId) -> Option<&mut World> {
        self.ours.get_mut(&doc)
    }

    pub fn of_pages(&self) -> &[Place] {
        &self.pages
    }

    pub fn of_page(&self, frame: &FrameId) -> Option<&Place> {
        self.pages.iter().filter(|place| place.frame == *frame).max_by_key(|place| place.is_outermost)
    }
}
