//! The live documents of a task's tabs, each known by our isolated world in it.

use std::collections::{BTreeMap, BTreeSet};

use super::browser::Attached;
use crate::{
    backend::wire::event::World,
    page::{DocId, Refs},
};

/// The name of the isolated world.
pub const WORLD: &str = "gormes";

#[derive(Default)]
pub struct Documents {
    live: BTreeMap<DocId, Document>,
    last: u64,
    /// The pages' own worlds, for raw commands.
    page_worlds: Vec<Place>,
    pub refs: Refs,
}

#[derive(Clone, Default)]
pub struct Place {
    pub tab: String,
    pub session: String,
    pub frame: String,
    /// Unique across processes, unlike `world_number`, so a call can never reach a later document.
    pub world: String,
    pub world_number: u64,
    /// Whether the session is the frame's own, and not an ancestor's.
    is_outermost: bool,
}

#[derive(Default)]
pub struct Document {
    pub place: Place,
    /// Whether some action has waited for it to load.
    pub has_loaded: bool,
    pub is_shown: bool,
    /// Known once it has been scanned, if it is the outermost of its process.
    pub handles: Option<Handles>,
    /// Whether it was ever found to listen to typing.
    pub hears_typing: bool,
    /// False until we hold all the lookups that the page script believes we do (see `probe.js`).
    pub is_in_step: bool,
    /// The frame of each iframe number.
    pub frames: BTreeMap<u64, String>,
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

impl Place {
    /// A frame that is moving to another process has a document in each for a moment, reported in any order.
    fn is_frame_of(&self, other: &Self) -> bool {
        self.frame == other.frame && self.session == other.session
    }
}

impl Documents {
    pub fn add(&mut self, attached: &Attached, session: &str, world: World) {
        let place = Place {
            is_outermost: attached.target == world.aux_data.frame_id,
            tab: attached.tab.clone(),
            session: session.into(),
            frame: world.aux_data.frame_id,
            world: world.unique_id,
            world_number: world.id,
        };
        if world.aux_data.is_default {
            self.page_worlds.retain(|other| !other.is_frame_of(&place));
            self.page_worlds.push(place);
        } else if self.all().all(|(_, known)| known.place.world != place.world) {
            let replaced = self.all().find(|(_, known)| known.place.is_frame_of(&place)).map(|(doc, _)| doc);
            if let Some(replaced) = replaced {
                self.live.remove(&replaced);
                self.refs.forget_document(replaced);
            }
            self.last += 1;
            self.live.insert(DocId(self.last), Document { place, ..Document::default() });
        }
    }

    pub fn forget(&mut self, is_gone: impl Fn(&Place) -> bool) {
        self.page_worlds.retain(|place| !is_gone(place));
        self.live.retain(|doc, document| {
            let is_gone = is_gone(&document.place);
            if is_gone {
                self.refs.forget_document(*doc);
            }
            !is_gone
        });
    }

    pub fn get(&self, doc: DocId) -> Option<&Document> {
        self.live.get(&doc)
    }

    pub fn get_mut(&mut self, doc: DocId) -> Option<&mut Document> {
        self.live.get_mut(&doc)
    }

    pub fn all(&self) -> impl Iterator<Item = (DocId, &Document)> {
        self.live.iter().map(|(doc, document)| (*doc, document))
    }

    /// The top one first. A tab's top frame has the tab's id.
    pub fn of_tab(&self, tab: &str) -> Vec<DocId> {
        let inner = self.all().filter(|(_, document)| document.place.tab == tab && document.place.frame != tab);
        self.in_frame(tab).into_iter().chain(inner.map(|(doc, _)| doc)).collect()
    }

    pub fn in_frame(&self, frame: &str) -> Option<DocId> {
        let held = self.all().filter(|(_, document)| document.place.frame == frame);
        held.max_by_key(|(_, document)| document.place.is_outermost).map(|(doc, _)| doc)
    }

    pub fn page_world(&self, frame: &str) -> Option<&Place> {
        self.page_worlds.iter().filter(|place| place.frame == frame).max_by_key(|place| place.is_outermost)
    }

    pub fn owner(&self, doc: DocId) -> Option<(DocId, u64)> {
        let frame = &self.get(doc)?.place.frame;
        self.all()
            .find_map(|(outer, document)| Some((outer, *document.frames.iter().find(|(_, held)| *held == frame)?.0)))
    }

    pub fn content(&self, doc: DocId, frame: u64) -> Option<DocId> {
        self.in_frame(self.get(doc)?.frames.get(&frame)?)
    }
}
