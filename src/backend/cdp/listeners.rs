//! What a page listens to, which only the browser can list.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::json;

use super::{browser::Browser, documents::Handles, surface::FRAME_PATIENCE};
use crate::page::{self, DocId, Flow, Ticket, unless_gone};

const TYPING_EVENTS: [&str; 7] =
    ["keydown", "keypress", "keyup", "beforeinput", "textInput", "input", "selectionchange"];
const CLICK_EVENTS: [&str; 6] = ["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup"];
/// A node that listens for more kinds of event than this is a framework's root, not a control.
const MAX_EVENT_KINDS: usize = 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Listener {
    r#type: String,
    #[serde(default)]
    backend_node_id: u64,
}

impl Browser {
    /// Adds, for each of these documents' sessions, the nodes that listen for clicks.
    pub async fn find_listeners(
        &mut self,
        docs: &BTreeSet<DocId>,
        found: &mut BTreeMap<String, BTreeSet<u64>>,
    ) -> Flow<()> {
        let sessions: BTreeSet<_> = docs
            .iter()
            .filter_map(|doc| Some(self.documents.get(*doc)?.place.session.clone()))
            .filter(|session| !found.contains_key(session))
            .collect();
        // One call covers all the frames of a process.
        let outermost =
            |session: String| Some((self.documents.in_frame(&self.link.targets.get(&session)?.target)?, session));
        let roots: Vec<_> = sessions.into_iter().filter_map(outermost).collect();
        let lacking = roots.iter().map(|(doc, _)| *doc);
        let lacking: Vec<_> =
            lacking.filter(|doc| self.documents.get(*doc).is_some_and(|one| one.handles.is_none())).collect();
        let asked: Vec<_> = lacking.into_iter().filter_map(|doc| Some((doc, self.ask_handles(doc)?))).collect();
        for (doc, [document, window]) in asked {
            let (document, window) = (self.take_handle(document).await?, self.take_handle(window).await?);
            let handles = document.zip(window).map(|(document, window)| Handles { document, window });
            self.documents.get_mut(doc).into_iter().for_each(|document| document.handles.clone_from(&handles));
        }
        let mut tickets = Vec::new();
        for (doc, session) in roots {
            if let Some(handles) = self.documents.get(doc).and_then(|document| document.handles.clone()) {
                tickets.push((self.ask_listeners(doc, &session, &handles.document, true), session));
            }
        }
        for (ticket, session) in tickets {
            found.extend(self.take_listeners(ticket).await?.map(|listeners| (session, click_listeners(listeners))));
        }
        Ok(())
    }

    /// Whether a script could tell text that is typed key by key from text that is inserted at once. In doubt, yes.
    pub async fn find_typing_listener(&mut self, doc: DocId) -> Flow<bool> {
        let Some(document) = self.documents.get(doc).filter(|document| !document.hears_typing) else { return Ok(true) };
        let (session, Some(handles)) = (document.place.session.clone(), document.handles.clone()) else {
            return Ok(true);
        };
        let tickets = [
            self.ask_listeners(doc, &session, &handles.document, true),
            self.ask_listeners(doc, &session, &handles.window, false),
        ];
        let mut hears = false;
        for ticket in tickets {
            let is_for_typing = |listener: &Listener| TYPING_EVENTS.contains(&listener.r#type.as_str());
            hears |= self.take_listeners(ticket).await?.is_none_or(|listeners| listeners.iter().any(is_for_typing));
        }
        self.documents.get_mut(doc).into_iter().for_each(|document| document.hears_typing = hears);
        Ok(hears)
    }

    /// The handles are the page's own: with one from our world, listing listeners corrupts the renderer's heap.
    fn ask_handles(&mut self, doc: DocId) -> Option<[Ticket; 2]> {
        let own = self.documents.page_world(&self.documents.get(doc)?.place.frame)?.clone();
        Some(["document", "window"].map(|name| {
            let params = json!({"expression": name, "uniqueContextId": own.world});
            self.request_about(Some(doc), &own.session, "Runtime.evaluate", params)
        }))
    }

    async fn take_handle(&mut self, ticket: Ticket) -> Flow<Option<String>> {
        let object = unless_gone(self.returned(ticket, Some(FRAME_PATIENCE)).await)?.unwrap_or_default();
        Ok(object["objectId"].as_str().map(str::to_owned))
    }

    /// `pierce` goes through shadow roots and frames, and into every world: on the window it would list our guard.
    fn ask_listeners(&mut self, doc: DocId, session: &str, handle: &str, pierce: bool) -> Ticket {
        let params = json!({"objectId": handle, "depth": -1, "pierce": pierce});
        self.request_about(Some(doc), session, "DOMDebugger.getEventListeners", params)
    }

    async fn take_listeners(&mut self, ticket: Ticket) -> Flow<Option<Vec<Listener>>> {
        let reply = unless_gone(self.outcome(ticket, Some(FRAME_PATIENCE)).await)?.and_then(Result::ok);
        reply.map(|mut reply| page::parse(reply["listeners"].take())).transpose()
    }
}

fn click_listeners(listeners: Vec<Listener>) -> BTreeSet<u64> {
    let mut kinds = BTreeMap::<_, BTreeSet<_>>::new();
    for listener in listeners {
        kinds.entry(listener.backend_node_id).or_default().insert(listener.r#type);
    }
    kinds.retain(|_, kinds| kinds.len() <= MAX_EVENT_KINDS && CLICK_EVENTS.iter().any(|kind| kinds.contains(*kind)));
    kinds.into_keys().collect()
}
