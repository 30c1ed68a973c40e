//! Scanning documents, and looking up for them what no script can see (see `probe.js`).

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Cdp,
    commands::*,
    connection::Sent,
    worlds::{Place, World},
};
use crate::session::{
    ActionResult, DocId, Interrupt, Model, PageCall, Patience, ScanDocument, Scanned,
    model::{Event, FrameId},
};

/// The handles that scans leave in the page.
const GROUP: &str = "gormes-scan";
/// A scan that looks nothing up leaves one handle, which is not worth a message of its own.
const MAX_IDLE_HANDLES: usize = 100;

/// One message gives a scan and its first batch of lookups, since a message costs as much as a small scan.
const SCAN: &str =
    "(name, argument) => Object.hasOwn(globalThis, 'gormes') && gormes.call(name, argument).then(gormes.withLookups)";
const NEXT_BATCH: &str = "() => gormes.withLookups(null, true)";
const MAX_BATCHES: usize = 10;

/// What one pass has asked of one document.
struct Asked {
    doc: DocId,
    scan: Sent<CallFunction>,
    patience: Patience,
}

/// What `withLookups` of `api.js` says of the elements that follow.
#[derive(Default, Deserialize)]
struct Batch {
    probes: Vec<u64>,
    frames: Vec<u64>,
    has_more: bool,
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
        let arguments = vec![Argument::Value(ScanDocument::NAME.into()), Argument::Value(argument)];
        Asked { doc, scan: self.ask_lookups(doc, SCAN, arguments), patience }
    }

    fn ask_lookups(&mut self, doc: DocId, function: &'static str, arguments: Vec<Argument>) -> Sent<CallFunction> {
        // A deep serialization names each node, its closed root and its frame, without the cost of the DOM domain.
        let depths = json!({"maxNodeDepth": 0, "includeShadowTree": "none"});
        let call = CallFunction {
            arguments,
            await_promise: Some(true),
            serialization_options: Some(
                json!({"serialization": "deep", "maxDepth": 2, "additionalParameters": depths}),
            ),
            object_group: Some(GROUP),
            ..CallFunction::default()
        };
        self.invoke(doc, function, call)
    }

    async fn take_scan(
        &mut self,
        model: &mut Model,
        Asked { doc, scan, patience }: Asked,
        listeners: &BTreeMap<String, BTreeSet<u64>>,
    ) -> ActionResult<Scanned> {
        let mut found = self.returned(model, scan, patience).await?.deep_serialized_value;
        let reply = self.parse_page_reply(model, Some(doc), &found["value"][0]["value"])?;
        let (mut new_roots, mut batches, mut holds_nodes) = (Vec::new(), 0, false);
        let (place, listening) = loop {
            let batch = found["value"][1]["value"].as_str().and_then(|batch| serde_json::from_str(batch).ok());
            let batch: Batch = batch.unwrap_or_default();
            let nodes = found["value"].as_array().and_then(|items| items.get(2..)).unwrap_or_default();
            let world = self.worlds.get_mut(doc).ok_or(Interrupt::Gone)?;
            new_roots.extend(note_lookups(model, doc, world, &batch, nodes));
            let listening = listeners
                .get(&world.place.session)
                .map(|nodes| nodes.iter().filter_map(|node| world.probes.get(node)).copied().collect());
            let listening: Option<BTreeSet<_>> = listening.filter(|listening| *listening != world.listening);
            holds_nodes |= !nodes.is_empty();
            batches += 1;
            // The page will be scanned again, and every later batch that found something would cost one more scan.
            let is_outdated = listening.is_some() || !new_roots.is_empty();
            if !is_outdated || !batch.has_more || batches == MAX_BATCHES {
                break (world.place.clone(), listening);
            }
            let next = self.ask_lookups(doc, NEXT_BATCH, Vec::new());
            found = self.returned(model, next, patience).await?.deep_serialized_value;
        };
        if let Some(listening) = &listening {
            self.worlds.get_mut(doc).ok_or(Interrupt::Gone)?.listening.clone_from(listening);
            self.call_page(doc, "setListening", json!({"probes": listening}));
        }
        if !new_roots.is_empty() {
            self.hand_over_roots(model, doc, &place, &new_roots).await?;
        }
        let world = self.worlds.get_mut(doc).ok_or(Interrupt::Gone)?;
        (world.is_in_step, world.idle_handles) = (true, world.idle_handles + 1);
        if holds_nodes || world.idle_handles == MAX_IDLE_HANDLES {
            world.idle_handles = 0;
            self.post(&place.session, ReleaseObjects { object_group: GROUP });
        }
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
fn note_lookups(model: &mut Model, doc: DocId, world: &mut World, batch: &Batch, items: &[Value]) -> Vec<u64> {
    let mut nodes = items.iter().map(|item| described(item, items));
    let mut new_roots = Vec::new();
    for (&probe, node) in batch.probes.iter().zip(&mut nodes) {
        world.probes.extend(node["backendNodeId"].as_u64().map(|id| (id, probe)));
        let shadow = &node["shadowRoot"]["value"];
        let closed = shadow["backendNodeId"].as_u64().filter(|_| shadow["mode"] == "closed" && may_be_a_host(node));
        new_roots.extend(closed.filter(|id| world.closed_roots.insert(*id)));
    }
    for (number, frame) in
        batch.frames.iter().zip(nodes).filter_map(|(&number, node)| Some((number, node["frameId"].as_str()?)))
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
