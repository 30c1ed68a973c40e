//! Scanning a tab: its top document, and every frame that a scanned document shows.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{
    FULL_CHARACTERS,
    calls::contain,
    observe::{Item, ItemKind},
    page_calls,
};
use crate::session::{ActionResult, DocId, Driver, Interrupt, Patience, Scanned, unless_gone};

/// Each pass can open one more level of closed shadow roots or frames.
const MAX_PASSES: usize = 12;
const FULL_CONTROLS: usize = 400;

#[derive(Clone, Copy, Serialize)]
pub struct ScanOptions {
    pub characters: usize,
    pub controls: usize,
    /// How many of the nearest controls are given a context, which is slow to find. An artifact shows none.
    pub contexts: usize,
    /// Reads a large page closely even far from the screen.
    pub whole: bool,
    pub outline: bool,
    pub textless: bool,
    /// Only finds frames and closed roots; it returns no text or controls.
    pub survey: bool,
}

impl ScanOptions {
    pub const NORMAL: Self = Self {
        characters: 4_000,
        controls: 120,
        contexts: FULL_CONTROLS,
        whole: false,
        outline: false,
        textless: false,
        survey: false,
    };
    pub const FULL: Self = Self { characters: FULL_CHARACTERS, controls: FULL_CONTROLS, ..Self::NORMAL };
    pub const ARTIFACT: Self = Self { characters: 4_000_000, controls: 20_000, whole: true, ..Self::NORMAL };
    pub const SURVEY: Self = Self { survey: true, ..Self::NORMAL };
    pub const WIDE_SURVEY: Self = Self { survey: true, ..Self::ARTIFACT };
}

#[derive(Deserialize)]
pub struct Scan {
    pub url: String,
    pub title: String,
    pub(super) items: Vec<Item>,
    pub cut: bool,
    #[serde(default)]
    pub(super) modal: Option<ModalNode>,
    #[serde(default)]
    pub(super) unseen: Vec<String>,
    /// Nodes whose refs can be forgotten.
    gone: Vec<u64>,
}

#[derive(Clone, Deserialize)]
pub(super) struct ModalNode {
    pub node: u64,
    pub name: String,
}

impl Scan {
    /// The numbers of the iframes that it shows.
    fn frames(&self) -> impl Iterator<Item = u64> {
        self.items.iter().filter(|item| item.kind == ItemKind::Frame).map(|item| item.frame)
    }
}

page_calls! {
    /// The whole document, or only `node`.
    ScanDocument = "scan" { #[serde(flatten)] options: ScanOptions, node: Option<u64> } -> Scan;
}

impl Driver<'_> {
    /// Scans the top document, or the element `within`, and every frame that those show. On a page that has not
    /// changed its frames, listeners or closed roots, this is one round trip.
    pub async fn scan(
        &mut self,
        options: &ScanOptions,
        within: Option<(DocId, u64)>,
    ) -> ActionResult<HashMap<DocId, Scan>> {
        let docs = self.documents().await?;
        let root = within.map_or(docs[0], |(doc, _)| doc);
        let documents = self.model().documents();
        let is_likely = |doc: &DocId| {
            within.is_none() && documents.get(*doc).is_some_and(|document| document.is_shown || !document.was_scanned)
        };
        let mut due: BTreeSet<_> = docs.iter().copied().filter(is_likely).chain([root]).collect();
        let (mut scans, mut tried, mut shown) = (HashMap::new(), BTreeSet::new(), Vec::new());
        for _ in 0..MAX_PASSES {
            let request = |&doc: &DocId| {
                let node = within.filter(|_| doc == root).map(|(_, node)| node);
                (
                    doc,
                    ScanDocument { options: *options, node },
                    if doc == root { Patience::Deadline } else { Patience::FRAME },
                )
            };
            let requests: Vec<_> = due.iter().map(request).collect();
            tried.append(&mut due);
            let (protocol, model) = self.protocol();
            let outcomes = protocol.scan(model, &requests).await?;
            for ((doc, _, patience), outcome) in requests.into_iter().zip(outcomes) {
                match outcome.map_err(|why| contain(why, patience)).and_then(|scanned| self.take_scan(doc, scanned)) {
                    Ok((scan, is_outdated)) => {
                        scans.insert(doc, scan);
                        due.extend(is_outdated.then_some(doc));
                    }
                    Err(Interrupt::Gone) if doc != root => drop(scans.remove(&doc)),
                    Err(interrupt) => return Err(interrupt),
                }
            }
            shown = self.follow_frames(root, &scans).await?;
            due.retain(|doc| shown.contains(doc));
            due.extend(shown.iter().filter(|doc| !tried.contains(doc)));
            if due.is_empty() {
                break;
            }
        }
        let model = self.model_mut();
        for doc in model.active_documents() {
            if let Some(document) = model.documents.get_mut(doc) {
                document.is_shown = shown.contains(&doc) || (within.is_some() && document.is_shown);
            }
        }
        scans.retain(|doc, _| shown.contains(doc));
        Ok(scans)
    }

    fn take_scan(&mut self, doc: DocId, Scanned { reply, is_outdated }: Scanned) -> ActionResult<(Scan, bool)> {
        let scan = self.unpack::<ScanDocument>(doc, "the element", reply)?;
        let documents = &mut self.model_mut().documents;
        documents.get_mut(doc).ok_or(Interrupt::Gone)?.was_scanned = true;
        scan.gone.iter().for_each(|node| documents.refs.forget_node(doc, *node));
        Ok((scan, is_outdated))
    }

    /// The documents that the scans lead to from `root`.
    async fn follow_frames(&mut self, root: DocId, scans: &HashMap<DocId, Scan>) -> ActionResult<Vec<DocId>> {
        let (protocol, model) = self.protocol();
        let (mut shown, mut next) = (vec![root], 0);
        while let Some(&doc) = shown.get(next) {
            next += 1;
            for number in scans.get(&doc).into_iter().flat_map(Scan::frames) {
                let Some(frame) = model.documents.frame(doc, number).cloned() else { continue };
                if model.documents.in_frame(&frame).is_none() {
                    unless_gone(
                        protocol.find_frame(model, doc, &frame).await.map_err(|why| contain(why, Patience::FRAME)),
                    )?;
                }
                shown.extend(model.documents.in_frame(&frame).filter(|inner| !shown.contains(inner)));
            }
        }
        Ok(shown)
    }
}
