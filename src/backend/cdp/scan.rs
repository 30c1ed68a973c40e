//! Scanning a tab's documents, and looking up for them what no script can see (see `page/js/probe.js`).

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_json::{Value, json};

use super::{browser::Browser, surface::FRAME_PATIENCE};
use crate::page::{self, DocId, Flow, Halt, Scan, ScanOptions, Surface, Ticket, unless_gone};

/// Each pass can open one more level of closed shadow roots or frames.
const MAX_PASSES: usize = 12;
/// Handles in this group are released after each scan.
const GROUP: &str = "gormes-scan";

/// What one pass has asked of one document.
struct Asked {
    doc: DocId,
    scan: Ticket,
    lookups: Ticket,
}

impl Browser {
    /// On a page that has not changed its frames, listeners or closed roots, this is one round trip.
    pub async fn scan_tab(
        &mut self,
        options: &ScanOptions,
        within: Option<(DocId, u64)>,
    ) -> Flow<HashMap<DocId, Scan>> {
        let docs = self.documents().await?;
        let root = within.map_or(docs[0], |(doc, _)| doc);
        let is_likely = |doc: &DocId| {
            within.is_none()
                && self.documents.get(*doc).is_some_and(|document| document.is_shown || !document.is_in_step)
        };
        let mut due: BTreeSet<_> = docs.iter().copied().filter(is_likely).chain([root]).collect();
        let (mut scans, mut listeners, mut tried) = (HashMap::new(), BTreeMap::new(), BTreeSet::new());
        let mut shown = Vec::new();
        for _ in 0..MAX_PASSES {
            let asked: Vec<_> = due.iter().map(|doc| self.ask_scan(*doc, options, within)).collect();
            self.find_listeners(&due, &mut listeners).await?;
            tried.append(&mut due);
            for asked in asked {
                let doc = asked.doc;
                match self.take_scan(asked, &listeners, doc == root).await {
                    Ok((scan, is_outdated)) => {
                        scans.insert(doc, scan);
                        due.extend(is_outdated.then_some(doc));
                    }
                    Err(Halt::Gone) if doc != root => drop(scans.remove(&doc)),
                    Err(halt) => return Err(halt),
                }
            }
            shown = self.follow_frames(root, &scans).await?;
            due.retain(|doc| shown.contains(doc));
            due.extend(shown.iter().filter(|doc| !tried.contains(doc)));
            if due.is_empty() {
                break;
            }
        }
        for doc in self.active_documents() {
            let is_shown = shown.contains(&doc);
            self.documents
                .get_mut(doc)
                .into_iter()
                .for_each(|document| document.is_shown = is_shown || (within.is_some() && document.is_shown));
        }
        scans.retain(|doc, _| shown.contains(doc));
        Ok(scans)
    }

    fn ask_scan(&mut self, doc: DocId, options: &ScanOptions, within: Option<(DocId, u64)>) -> Asked {
        let mut argument = json!(options);
        argument["node"] = within.filter(|(outer, _)| *outer == doc).map(|(_, node)| node).into();
        // If this pass is cut short, the lookups that it took are lost, and the next starts afresh.
        let was_in_step = self.documents.get_mut(doc).is_some_and(|document| std::mem::take(&mut document.is_in_step));
        argument["afresh"] = (!was_in_step).into();
        let scan = self.ask_page(doc, "scan", argument);
        // A deep serialization names each node, its closed root and its frame, without the cost of the DOM domain.
        let serialization = json!({"serialization": "deep", "maxDepth": 2, "additionalParameters": {"maxNodeDepth": 0, "includeShadowTree": "none"}});
        let lookups = self.invoke(
            doc,
            "() => gormes.takeLookups()",
            json!({"serializationOptions": serialization, "objectGroup": GROUP}),
        );
        Asked { doc, scan, lookups }
    }

    /// Returns the scan, and whether the lookups showed something that it missed.
    async fn take_scan(
        &mut self,
        asked: Asked,
        listeners: &BTreeMap<String, BTreeSet<u64>>,
        is_root: bool,
    ) -> Flow<(Scan, bool)> {
        let (doc, patience) = (asked.doc, (!is_root).then_some(FRAME_PATIENCE));
        let mut reply = self.page_answer(asked.scan, patience).await?;
        // The one refusal is of a subtree that has left the page.
        let scan: Scan = page::parse(reply.get_mut("value").ok_or(Halt::Gone)?.take())?;
        let lookups = self.returned(asked.lookups, patience).await?;
        scan.gone.iter().for_each(|node| self.documents.refs.forget_node(doc, *node));

        let document = self.documents.get_mut(doc).ok_or(Halt::Gone)?;
        let items = lookups["deepSerializedValue"]["value"].as_array().map_or(&[][..], Vec::as_slice);
        let numbers = items.first().and_then(|numbers| serde_json::from_str(numbers["value"].as_str()?).ok());
        let (probes, frames): (Vec<u64>, Vec<u64>) = numbers.unwrap_or_default();
        // A node that comes twice is described once, and named by a reference after that.
        let described = |item: &Value| {
            item.get("value")
                .or_else(|| {
                    items
                        .iter()
                        .filter(|other| other["weakLocalObjectReference"] == item["weakLocalObjectReference"])
                        .find_map(|other| other.get("value"))
                })
                .cloned()
        };
        let mut nodes = items.iter().skip(1).map(|item| described(item).unwrap_or_default());
        let mut new_roots = Vec::new();
        for (probe, node) in probes.into_iter().zip(&mut nodes) {
            document.probes.extend(node["backendNodeId"].as_u64().map(|id| (id, probe)));
            let shadow = &node["shadowRoot"]["value"];
            let closed =
                shadow["backendNodeId"].as_u64().filter(|_| shadow["mode"] == "closed" && may_be_a_host(&node));
            new_roots.extend(closed.filter(|id| document.closed_roots.insert(*id)));
        }
        for (frame, node) in frames.into_iter().zip(nodes) {
            document.frames.extend(node["frameId"].as_str().map(|id| (frame, id.to_owned())));
        }
        let place = document.place.clone();
        let listening = listeners
            .get(&place.session)
            .map(|nodes| nodes.iter().filter_map(|node| document.probes.get(node)).copied().collect());
        let listening: Option<BTreeSet<_>> = listening.filter(|listening| *listening != document.listening);
        if let Some(listening) = &listening {
            document.listening.clone_from(listening);
            self.ask_page(doc, "setListening", json!({"probes": listening}));
        }
        if !new_roots.is_empty() {
            self.hand_over_roots(doc, &place.session, place.world_number, &new_roots).await?;
        }
        if !items.is_empty() {
            self.post(&place.session, "Runtime.releaseObjectGroup", json!({"objectGroup": GROUP}));
        }
        self.documents.get_mut(doc).ok_or(Halt::Gone)?.is_in_step = true;
        Ok((scan, listening.is_some() || !new_roots.is_empty()))
    }

    async fn hand_over_roots(&mut self, doc: DocId, session: &str, world: u64, roots: &[u64]) -> Flow<()> {
        let params = |root: &u64| json!({"backendNodeId": root, "executionContextId": world, "objectGroup": GROUP});
        let tickets: Vec<_> =
            roots.iter().map(|root| self.request_about(Some(doc), session, "DOM.resolveNode", params(root))).collect();
        let mut handles = Vec::new();
        for ticket in tickets {
            let resolved = self.outcome(ticket, Some(FRAME_PATIENCE)).await?;
            handles.extend(resolved.map(|node| json!({"objectId": node["object"]["objectId"]})));
        }
        self.invoke(doc, "(...roots) => gormes.adoptRoots(roots)", json!({"arguments": handles}));
        Ok(())
    }

    /// The documents that the scans lead to from `root`.
    async fn follow_frames(&mut self, root: DocId, scans: &HashMap<DocId, Scan>) -> Flow<Vec<DocId>> {
        let mut shown = vec![root];
        let mut next = 0;
        while let Some(&doc) = shown.get(next) {
            next += 1;
            for number in scans.get(&doc).into_iter().flat_map(Scan::frames) {
                let Some((outer, frame)) =
                    self.documents.get(doc).and_then(|outer| Some((outer, outer.frames.get(&number)?.clone())))
                else {
                    continue;
                };
                if self.documents.in_frame(&frame).is_none() {
                    let own_process = self.link.targets.iter().find(|(_, attached)| attached.target == frame);
                    let session = own_process.map_or(&outer.place.session, |(session, _)| session).clone();
                    unless_gone(self.install(&session, &frame).await)?;
                }
                shown.extend(self.documents.in_frame(&frame).filter(|inner| !shown.contains(inner)));
            }
        }
        Ok(shown)
    }
}

/// The browser's own shadow roots, inside an image or a video, are reported as closed ones too.
fn may_be_a_host(node: &Value) -> bool {
    const HOSTS: &str = "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span";
    node["localName"].as_str().is_some_and(|tag| tag.contains('-') || HOSTS.split(' ').any(|host| host == tag))
}
