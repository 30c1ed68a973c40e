//! Scanning documents, and looking up for them what no script can see (see `probe.js`).

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{
    Cdp,
    commands::*,
    connection::Sent,
    worlds::{Place, World},
};
use crate::session::{
    ActionResult, CallId, DocId, Interrupt, Model, PageCall, Patience, ScanDocument, Scanned,
    model::{Event, FrameId},
};

/// Handles in this group are released after each scan.
const GROUP: &str = "gormes-scan";

/// `MAX_PROBES` of `probe.js`. After a full batch there may be another.
const BATCH: usize = 2500;
const MAX_BATCHES: usize = 10;

/// What one pass has asked of one document.
struct Asked {
    doc: DocId,
    scan: CallId,
    lookups: Sent<CallFunction>,
    patience: Patience,
}

impl Cdp {
    pub(super) async fn scan_documents(
        &mut self,
        model: &mut Model,
        requests: &[(DocId, ScanDocument, Patience)],
    ) -> ActionResult<Vec<ActionResult<Scanned>>> {
        let asked: Vec<_> =
            requests.iter().map(|(doc, request, patience)| self.ask_scan(*doc, request, *patience)).collect();
        let listeners = self.find_click_listeners(model, requests.iter().map(|(doc, ..)| *doc).collect()).await?;
        let mut outcomes = Vec::new();
        for asked in asked {
            outcomes.push(self.take_scan(model, asked, &listeners).await);
        }
        Ok(outcomes)
    }

    fn ask_scan(&mut self, doc: DocId, request: &ScanDocument, patience: Patience) -> Asked {
        let mut argument = json!(request);
        // If this pass is cut short, the lookups that it took are lost, and the next starts afresh.
        let was_in_step = self.worlds.get_mut(doc).is_some_and(|world| std::mem::take(&mut world.is_in_step));
        argument["afresh"] = (!was_in_step).into();
        let scan = self.call_page(doc, ScanDocument::NAME, argument);
        Asked { doc, scan, lookups: self.ask_lookups(doc, "() => gormes.takeLookups()"), patience }
    }

    fn ask_lookups(&mut self, doc: DocId, function: &'static str) -> Sent<CallFunction> {
        // A deep serialization names each node, its closed root and its frame, without the cost of the DOM domain.
        let depths = json!({"maxNodeDepth": 0, "includeShadowTree": "none"});
        let serialization_options =
            Some(json!({"serialization": "deep", "maxDepth": 2, "additionalParameters": depths}));
        let call = CallFunction { serialization_options, object_group: Some(GROUP), ..CallFunction::default() };
        self.invoke(doc, function, call)
    }

    async fn take_scan(
        &mut self,
        model: &mut Model,
        Asked { doc, scan, mut lookups, patience }: Asked,
        listeners: &BTreeMap<String, BTreeSet<u64>>,
    ) -> ActionResult<Scanned> {
        let reply = self.page_reply(model, scan, patience).await?;
        let (mut new_roots, mut batches, mut holds_handles) = (Vec::new(), 0, false);
        let (place, listening) = loop {
            let found = self.returned(model, lookups, patience).await?.deep_serialized_value;
            let items = found["value"].as_array().map_or(&[][..], Vec::as_slice);
            let world = self.worlds.get_mut(doc).ok_or(Interrupt::Gone)?;
            new_roots.extend(note_lookups(model, doc, world, items));
            let listening = listeners
                .get(&world.place.session)
                .map(|nodes| nodes.iter().filter_map(|node| world.probes.get(node)).copied().collect());
            let listening: Option<BTreeSet<_>> = listening.filter(|listening| *listening != world.listening);
            holds_handles |= !items.is_empty();
            batches += 1;
            // The page will be scanned again, and every later batch that found something would cost one more scan.
            let is_outdated = listening.is_some() || !new_roots.is_empty();
            if !is_outdated || items.len() <= BATCH || batches == MAX_BATCHES {
                break (world.place.clone(), listening);
            }
            lookups = self.ask_lookups(doc, "() => gormes.takeLookups(true)");
        };
        if let Some(listening) = &listening {
            self.worlds.get_mut(doc).ok_or(Interrupt::Gone)?.listening.clone_from(listening);
            self.call_page(doc, "setListening", json!({"probes": listening}));
        }
        if !new_roots.is_empty() {
            self.hand_over_roots(model, doc, &place, &new_roots).await?;
        }
        if holds_handles {
            self.post(&place.session, ReleaseObjects { object_group: GROUP });
        }
        self.worlds.get_mut(doc).ok_or(Interrupt::Gone)?.is_in_step = true;
        Ok(Scanned { reply, is_outdated: listening.is_some() || !new_roots.is_empty() })
    }

    async fn hand_over_roots(
        &mut self,
        model: &mut Model,
        doc: DocId,
        place: &Place,
        roots: &[u64],
    ) -> ActionResult<()> {
        let resolve = |&backend_node_id| ResolveNode {
            backend_node_id,
            execution_context_id: place.number,
            object_group: Some(GROUP),
        };
        let asked: Vec<_> =
            roots.iter().map(|root| self.send_about(Some(doc), &place.session, resolve(root))).collect();
        let mut handles = Vec::new();
        for sent in asked {
            let resolved = self.answer(model, sent, Patience::FRAME).await?;
            handles.extend(resolved.ok().and_then(|node| node.object.object_id).map(Argument::ObjectId));
        }
        self.invoke_with(doc, "(...roots) => gormes.adoptRoots(roots)", handles);
        Ok(())
    }
}

/// Takes in the probes and frames of one batch, and gives the closed roots that are new.
fn note_lookups(model: &mut Model, doc: DocId, world: &mut World, items: &[Value]) -> Vec<u64> {
    let numbers = items.first().and_then(|numbers| serde_json::from_str(numbers["value"].as_str()?).ok());
    let (probes, frames): (Vec<u64>, Vec<u64>) = numbers.unwrap_or_default();
    let mut nodes = items.iter().skip(1).map(|item| described(item, items));
    let mut new_roots = Vec::new();
    for (probe, node) in probes.into_iter().zip(&mut nodes) {
        world.probes.extend(node["backendNodeId"].as_u64().map(|id| (id, probe)));
        let shadow = &node["shadowRoot"]["value"];
        let closed = shadow["backendNodeId"].as_u64().filter(|_| shadow["mode"] == "closed" && may_be_a_host(node));
        new_roots.extend(closed.filter(|id| world.closed_roots.insert(*id)));
    }
    for (number, frame) in
        frames.into_iter().zip(nodes).filter_map(|(number, node)| Some((number, node["frameId"].as_str()?)))
    {
        model.apply(Event::FrameFound { doc, number, frame: FrameId(frame.into()) });
    }
    new_roots
}

/// A node that comes twice is described once, and named by a reference after that.
fn described<'a>(item: &'a Value, items: &'a [Value]) -> &'a Value {
    let same = items.iter().filter(|other| other["weakLocalObjectReference"] == item["weakLocalObjectReference"]);
    [item].into_iter().chain(same).find_map(|one| one.get("value")).unwrap_or(&Value::Null)
}

/// The browser's own shadow roots, inside an image or a video, are reported as closed ones too.
fn may_be_a_host(node: &Value) -> bool {
    const HOSTS: &str = "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span";
    node["localName"].as_str().is_some_and(|tag| tag.contains('-') || HOSTS.split(' ').any(|host| host == tag))
}
