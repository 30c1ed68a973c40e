//! What the browser's events say about one task's tabs and frames. No I/O.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};
use tokio::time::Instant;

use crate::{
    action::{Code, Failure},
    page::{DocId, Refs},
};

#[derive(Default)]
pub struct Tabs {
    /// In order of use, so the active one is last.
    pub open: Vec<Tab>,
    /// By browsing context, the tabs' own included.
    pub frames: HashMap<String, Frame>,
    pub refs: Refs,
    /// Set when the active tab goes and the task has no opener to fall back to.
    pub has_lost_tab: bool,
    /// While an action runs that may open a popup. At any other time, a page cannot change the active tab.
    pub follows_popups: bool,
    /// Popups since the last result, that were followed and that were not.
    pub opened: Vec<String>,
    pub unfollowed: Vec<String>,
    /// Of the pages that the tabs showed. A frame's does not count, since a page chooses its frames.
    pub origins: BTreeSet<String>,
    /// The tab that was last opened or activated.
    pub in_front: String,
    dialogs_seen: u64,
}

#[derive(Default)]
pub struct Tab {
    pub id: String,
    /// The tab that the task came from, where `back` goes on.
    pub previous: Option<String>,
    pub is_popup: bool,
    pub url: String,
    pub title: String,
    /// Names the history entry of its first page.
    pub first_entry: Value,
    /// Counts its navigations, in any frame and within a document too.
    pub moves: u64,
    pub dialog: Option<Dialog>,
    /// Its last action timed out, so it may be frozen.
    pub is_suspect: bool,
}

pub struct Dialog {
    pub context: String,
    /// `data.dialog`.
    pub shown: Value,
}

#[derive(Default)]
pub struct Frame {
    pub tab: String,
    pub document: Presence,
    /// The navigation that has started and has brought no document yet.
    pub leaving: Option<Value>,
    /// The document that holds it, and that one's number for the iframe.
    pub owner: Option<(DocId, u64)>,
    pub is_shown: bool,
    world: World,
}

/// chromedriver expects a context's first navigation to bring a new script world, and holds every command to the
/// context until it does. A popup of its opener's origin keeps the one that it has.
#[derive(Default)]
enum World {
    #[default]
    Initial,
    Expected,
    Later,
}

#[derive(Default)]
pub enum Presence {
    #[default]
    Unknown,
    /// `command` is giving the document its number.
    Asked {
        doc: DocId,
        command: u64,
        since: Instant,
        installs: bool,
    },
    Known {
        doc: DocId,
        realm: Value,
    },
}

impl Frame {
    pub fn new(tab: &str) -> Self {
        Self { tab: tab.into(), ..Self::default() }
    }

    /// Whether this event ends a first navigation that brought no new world.
    pub fn lacks_world(&mut self, method: &str, event: &Value) -> bool {
        match (method, &self.world) {
            ("browsingContext.navigationStarted", World::Initial) => self.world = World::Expected,
            ("script.realmCreated", World::Expected) if event["sandbox"].is_null() => self.world = World::Later,
            ("browsingContext.domContentLoaded" | "browsingContext.navigationFailed", World::Expected)
                if event["url"] != "" =>
            {
                self.world = World::Later;
                return true;
            }
            _ => {}
        }
        false
    }

    pub fn doc(&self) -> Option<DocId> {
        match self.document {
            Presence::Known { doc, .. } => Some(doc),
            _ => None,
        }
    }
}

impl Tabs {
    /// The tab that an action without a tab id means. An older tab does not stand in for one that was lost.
    pub fn usable(&self) -> Result<&Tab, Failure> {
        if self.has_lost_tab {
            return Err(Failure::new(Code::TabClosed, "this task's tab was closed; navigate to open another"));
        }
        self.active().ok_or_else(Failure::no_page)
    }

    pub fn active(&self) -> Option<&Tab> {
        self.open.last()
    }

    pub fn get(&mut self, id: &str) -> Option<&mut Tab> {
        self.open.iter_mut().find(|tab| tab.id == id)
    }

    pub fn add(&mut self, id: &str, previous: Option<String>, is_popup: bool) {
        self.open.push(Tab { id: id.into(), previous, is_popup, url: "about:blank".into(), ..Tab::default() });
        self.frames.insert(id.into(), Frame::new(id));
        self.has_lost_tab = false;
    }

    pub fn switch_to(&mut self, id: &str) -> Option<()> {
        let tab = self.open.remove(self.open.iter().position(|tab| tab.id == id)?);
        self.open.push(tab);
        self.has_lost_tab = false;
        Some(())
    }

    /// Forgets a tab or a frame.
    pub fn remove(&mut self, context: &str) {
        for (_, frame) in self.frames.extract_if(|id, frame| id == context || frame.tab == context) {
            frame.doc().into_iter().for_each(|doc| self.refs.forget_document(doc));
        }
        for tab in &mut self.open {
            tab.dialog.take_if(|dialog| dialog.context == context);
        }
        let was_active = self.active().is_some_and(|tab| tab.id == context);
        let gone = self.open.extract_if(.., |tab| tab.id == context).next();
        if let Some(previous) = gone.and_then(|tab| tab.previous).filter(|_| was_active) {
            self.switch_to(&previous);
        }
    }

    pub fn frame_of(&self, doc: DocId) -> Option<(&String, &Frame)> {
        self.frames.iter().find(|(_, frame)| frame.doc() == Some(doc))
    }

    pub fn forget_document(&mut self, doc: DocId) {
        self.refs.forget_document(doc);
        for frame in self.frames.values_mut().filter(|frame| frame.doc() == Some(doc)) {
            frame.document = Presence::Unknown;
        }
    }

    /// With `adopts_strays`, a new tab that names no opener is the task's too.
    pub fn hear(&mut self, method: &str, event: &Value, adopts_strays: bool) {
        let context = event["context"].as_str().unwrap_or_default();
        match method {
            "browsingContext.contextCreated" if !self.frames.contains_key(context) => {
                self.hear_of_context(context, event, adopts_strays);
            }
            "browsingContext.contextDestroyed" => {
                let is_loss = self.active().is_some_and(|tab| tab.id == context && !tab.is_popup);
                self.remove(context);
                self.has_lost_tab |= is_loss;
            }
            "script.realmDestroyed" => {
                let ended = self.frames.values().find_map(|frame| match &frame.document {
                    Presence::Known { doc, realm } if *realm == event["realm"] => Some(*doc),
                    _ => None,
                });
                ended.into_iter().for_each(|doc| self.forget_document(doc));
            }
            _ => self.hear_in_frame(method, context, event),
        }
    }

    fn hear_of_context(&mut self, context: &str, event: &Value, adopts_strays: bool) {
        let tab_of = |field: &str| Some(self.frames.get(event[field].as_str()?)?.tab.clone());
        if let Some(tab) = tab_of("parent") {
            self.frames.insert(context.into(), Frame::new(&tab));
        } else if event["parent"].is_null() {
            let stray = self.active().filter(|_| adopts_strays).map(|tab| tab.id.clone());
            if let Some(opener) = tab_of("originalOpener").or(stray) {
                let (active, has_lost_tab) = (self.active().map(|tab| tab.id.clone()), self.has_lost_tab);
                self.add(context, Some(opener), true);
                self.in_front.clear();
                if self.follows_popups {
                    return self.opened.push(context.into());
                }
                active.and_then(|id| self.switch_to(&id));
                self.has_lost_tab = has_lost_tab;
                self.unfollowed.push(context.into());
            }
        }
    }

    fn hear_in_frame(&mut self, method: &str, context: &str, event: &Value) {
        let Some(frame) = self.frames.get_mut(context) else { return };
        let Some(tab) = self.open.iter_mut().find(|tab| tab.id == frame.tab) else { return };
        let name = method.rsplit('.').next().unwrap_or_default();
        match name {
            "navigationStarted" => frame.leaving = Some(event["navigation"].clone()),
            "navigationCommitted" | "fragmentNavigated" => frame.leaving = None,
            // All that Firefox says of a page that comes back from its cache.
            "realmCreated" if event["sandbox"].is_null() && event["origin"] != "null" => frame.leaving = None,
            "domContentLoaded" | "load" | "navigationFailed" | "navigationAborted" | "downloadWillBegin" => {
                frame.leaving.take_if(|navigation| *navigation == event["navigation"]);
            }
            "userPromptOpened" => {
                self.dialogs_seen += 1;
                let shown = json!({
                    "id": format!("d{}", self.dialogs_seen), "type": event["type"], "message": event["message"],
                    "default_prompt": event["defaultValue"].as_str().unwrap_or_default(),
                });
                tab.dialog = Some(Dialog { context: context.into(), shown });
            }
            "userPromptClosed" => {
                tab.dialog = None;
                frame.leaving.take_if(|_| event["type"] == "beforeunload" && event["accepted"] == false);
            }
            _ => {}
        }
        if name == "realmCreated" && tab.id == context {
            self.origins.extend(event["origin"].as_str().map(str::to_owned));
        }
        let has_arrived = matches!(name, "navigationCommitted" | "fragmentNavigated" | "historyUpdated");
        tab.moves += u64::from(has_arrived || name == "navigationStarted");
        if let Some(url) = event["url"].as_str().filter(|url| has_arrived && tab.id == context && tab.url != *url) {
            (tab.url, tab.title) = (url.into(), String::new());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_popup_becomes_the_active_tab_only_during_an_action() {
        for (follows_popups, active) in [(true, "popup"), (false, "own")] {
            let mut tabs = Tabs { follows_popups, ..Tabs::default() };
            tabs.add("own", None, false);
            tabs.hear("browsingContext.contextCreated", &json!({"context": "popup", "originalOpener": "own"}), false);
            assert_eq!((tabs.open.len(), tabs.active().unwrap().id.as_str()), (2, active));
        }
    }
}
