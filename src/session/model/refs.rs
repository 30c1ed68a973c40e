//! Refs, and the page's own numbers behind them.

use std::collections::HashMap;

use super::DocId;
use crate::{contract::Ref, session::RefCounter};

#[derive(Default)]
pub struct Refs {
    nodes: HashMap<Ref, (DocId, u64)>,
    refs: HashMap<(DocId, u64), Ref>,
}

impl Refs {
    pub fn name(&mut self, doc: DocId, node: u64, counter: &RefCounter) -> Ref {
        let reference = *self.refs.entry((doc, node)).or_insert_with(|| counter.next());
        self.nodes.insert(reference, (doc, node));
        reference
    }

    pub fn node(&self, reference: Ref) -> Option<(DocId, u64)> {
        self.nodes.get(&reference).copied()
    }

    pub fn forget_node(&mut self, doc: DocId, node: u64) {
        if let Some(reference) = self.refs.remove(&(doc, node)) {
            self.nodes.remove(&reference);
        }
    }

    pub fn forget_document(&mut self, gone: DocId) {
        self.nodes.retain(|_, (doc, _)| *doc != gone);
        self.refs.retain(|(doc, _), _| *doc != gone);
    }
}
