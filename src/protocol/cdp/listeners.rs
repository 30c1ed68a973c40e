//! What a page listens to, which only the browser can list.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Cdp,
    commands::{EvaluateInWorld, GetListeners, Listener},
    connection::Sent,
    worlds::Handles,
};
use crate::session::{ActionResult, DocId, Model, Patience, model::FrameId, unless_gone};

const TYPING_EVENTS: [&str; 7] =
    ["keydown", "keypress", "keyup", "beforeinput", "textInput", "input", "selectionchange"];
const CLICK_EVENTS: [&str; 6] = ["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup"];
/// A node that listens for more kinds of event than this is a framework's root, not a control.
const MAX_EVENT_KINDS: usize = 20;

impl Cdp {
    /// For each of these documents' sessions: the nodes that listen for clicks.
    pub(super) async fn find_click_listeners(
        &mut self,
        model: &mut Model,
        docs: Vec<DocId>,
    ) -> ActionResult<BTreeMap<String, BTreeSet<u64>>> {
        let sessions: BTreeSet<_> =
            docs.into_iter().filter_map(|doc| Some(self.worlds.get(doc)?.place.session.clone())).collect();
        // One call covers all the frames of a process.
        let outermost = |session: String| {
            let frame = FrameId(self.connection.targets.get(&session)?.target.clone());
            Some((model.documents().in_frame(&frame)?, session))
        };
        let roots: Vec<_> = sessions.into_iter().filter_map(outermost).collect();
        let asked: Vec<_> = roots.iter().filter_map(|(doc, _)| Some((*doc, self.ask_missing_handles(*doc)?))).collect();
        for (doc, [document, window]) in asked {
            let (document, window) = (self.take_handle(model, document).await?, self.take_handle(model, window).await?);
            let handles = document.zip(window).map(|(document, window)| Handles { document, window });
            self.worlds.get_mut(doc).into_iter().for_each(|world| world.handles.clone_from(&handles));
        }
        let mut asked = Vec::new();
        for (doc, session) in roots {
            if let Some(handles) = self.worlds.get(doc).and_then(|world| world.handles.clone()) {
                asked.push((self.ask_listeners(doc, &session, handles.document, true), session));
            }
        }
        let mut found = BTreeMap::new();
        for (sent, session) in asked {
            found
                .extend(self.take_listeners(model, sent).await?.map(|listeners| (session, click_listeners(listeners))));
        }
        Ok(found)
    }

    /// Whether a script could tell text that is typed key by key from text that is inserted at once. In doubt, yes.
    pub(super) async fn find_typing_listener(&mut self, model: &mut Model, doc: DocId) -> ActionResult<bool> {
        let Some(world) = self.worlds.get(doc).filter(|world| !world.hears_typing) else { return Ok(true) };
        let (session, Some(handles)) = (world.place.session.clone(), world.handles.clone()) else { return Ok(true) };
        let asked = [
            self.ask_listeners(doc, &session, handles.document, true),
            self.ask_listeners(doc, &session, handles.window, false),
        ];
        let mut hears = false;
        for sent in asked {
            let is_for_typing = |listener: &Listener| TYPING_EVENTS.contains(&listener.r#type.as_str());
            hears |=
                self.take_listeners(model, sent).await?.is_none_or(|listeners| listeners.iter().any(is_for_typing));
        }
        self.worlds.get_mut(doc).into_iter().for_each(|world| world.hears_typing = hears);
        Ok(hears)
    }

    /// The handles are the page's own: with one from our world, listing listeners corrupts the renderer's heap.
    fn ask_missing_handles(&mut self, doc: DocId) -> Option<[Sent<EvaluateInWorld>; 2]> {
        let world = self.worlds.get(doc).filter(|world| world.handles.is_none())?;
        let own = self.worlds.of_page(&world.place.frame)?.clone();
        Some(["document", "window"].map(|expression| {
            self.send_about(
                Some(doc),
                &own.session,
                EvaluateInWorld { expression, unique_context_id: own.unique_id.clone() },
            )
        }))
    }

    async fn take_handle(&mut self, model: &mut Model, sent: Sent<EvaluateInWorld>) -> ActionResult<Option<String>> {
        let reply = unless_gone(self.answer(model, sent, Patience::FRAME).await)?;
        Ok(reply.and_then(|reply| reply.ok()?.result.object_id))
    }

    /// `pierce` goes through shadow roots and frames, and into every world: on the window it would list our guard.
    fn ask_listeners(&mut self, doc: DocId, session: &str, object_id: String, pierce: bool) -> Sent<GetListeners> {
        self.send_about(Some(doc), session, GetListeners { object_id, depth: -1, pierce })
    }

    async fn take_listeners(
        &mut self,
        model: &mut Model,
        sent: Sent<GetListeners>,
    ) -> ActionResult<Option<Vec<Listener>>> {
        let reply = unless_gone(self.answer(model, sent, Patience::FRAME).await)?;
        Ok(reply.and_then(|reply| Some(reply.ok()?.listeners)))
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
