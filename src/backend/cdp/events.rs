//! What each event from the browser means for a task.

use std::collections::BTreeSet;

use serde_json::json;

use super::{
    browser::{Attached, Browser, Chooser, ROOT, Underway},
    dialog::Dialog,
    documents::{Documents, WORLD},
    downloads::Downloads,
    logs,
    tabs::Tabs,
};
use crate::backend::{
    console::clip,
    wire::event::{Event, Frame, TargetInfo},
};

/// Tells the task's events from those of the operator's tabs and other tasks.
pub struct Ownership<'a> {
    pub tabs: &'a Tabs,
    pub closing: &'a BTreeSet<String>,
    pub documents: &'a Documents,
    pub downloads: &'a Downloads,
    pub action: &'a Underway,
}

impl Ownership<'_> {
    pub fn covers(&self, event: &Event) -> bool {
        match event {
            Event::TargetCreated { target_info: target } | Event::TargetChanged { target_info: target } => {
                self.has_tab(&target.target_id) || self.opener_of(target).is_some()
            }
            Event::TargetDestroyed { target_id } => self.has_tab(target_id),
            Event::WorldCreated { context } => context.name == WORLD || context.aux_data.is_default,
            Event::DownloadBegan { frame_id, .. } => self.tab_of(frame_id).is_some(),
            Event::DownloadProgressed { guid, .. } => self.downloads.is_running(guid),
            Event::RequestSent(sent) => !sent.request.url.starts_with("data:"),
            Event::CookiesSent { .. } | Event::HeadersReceived { .. } => false,
            _ => true,
        }
    }

    fn has_tab(&self, id: &str) -> bool {
        self.tabs.get(id).is_some() || self.closing.contains(id)
    }

    fn tab_of(&self, frame: &str) -> Option<String> {
        let framed = || Some(self.documents.get(self.documents.in_frame(frame)?)?.place.tab.clone());
        self.tabs.get(frame).map(|tab| tab.id.clone()).or_else(framed)
    }

    /// The tab of ours that opened a new one.
    fn opener_of(&self, target: &TargetInfo) -> Option<String> {
        let id = &target.target_id;
        if target.r#type != "page" || self.tabs.get(id).or(self.tabs.departed(id)).is_some() {
            return None;
        }
        // A middle click gives its tab no opener, so that one is known by the address that the page announced.
        let is_announced =
            target.opener_id.is_empty() && !target.attached && self.action.openerless.as_ref() == Some(&target.url);
        self.tab_of(&target.opener_id).or_else(|| self.tabs.active.clone().filter(|_| is_announced))
    }
}

impl Browser {
    pub fn handle(&mut self, session: &str, event: Event) {
        match event {
            Event::TargetCreated { target_info } => self.on_target(target_info, true),
            // A tab whose navigation commits just then forgets that it was told to close.
            Event::TargetChanged { target_info: target } if self.link.closing.contains(&target.target_id) => {
                self.post(ROOT, "Target.closeTarget", json!({"targetId": target.target_id}));
            }
            Event::TargetChanged { target_info } => self.on_target(target_info, false),
            Event::TargetDestroyed { target_id } => {
                self.link.closing.remove(&target_id);
                self.notice_closed(&target_id);
            }
            Event::Attached { session_id, target_info } => self.on_attached(session, &session_id, target_info),
            Event::Detached { session_id } => self.on_detached(&session_id),
            Event::RequestPaused { request_id, request, resource_type } => {
                self.on_paused(session, &request_id, &request.url, &resource_type)
            }
            Event::DownloadBegan { frame_id, guid, suggested_filename } => {
                self.network.arrive(&frame_id, None);
                self.downloads.begin(guid, frame_id, suggested_filename);
            }
            Event::DownloadProgressed { guid, state, received_bytes, file_path } => {
                self.on_download(&guid, &state, received_bytes as u64, file_path)
            }
            event => {
                if let Some(tab) = self.link.targets.get(session).map(|attached| attached.tab.clone()) {
                    self.handle_in_tab(&tab, session, event);
                }
            }
        }
    }

    fn handle_in_tab(&mut self, tab: &str, session: &str, event: Event) {
        let now = self.now();
        match event {
            Event::Crashed {} => {
                self.documents.forget(|place| place.session == session);
                self.tabs
                    .open
                    .iter_mut()
                    .filter(|tab| tab.session == session)
                    .for_each(|tab| (tab.has_crashed, tab.dialog) = (true, None));
            }
            Event::WorldCreated { context } => {
                self.action.activity += 1;
                if context.name == WORLD && context.aux_data.frame_id != tab {
                    self.network.stop_expecting(&context.aux_data.frame_id);
                }
                self.documents.add(&self.link.targets[session], session, context);
            }
            Event::WorldDestroyed { execution_context_unique_id: world } => {
                self.documents.forget(|place| place.world == world)
            }
            Event::WorldsCleared {} => self.documents.forget(|place| place.session == session),
            Event::Logged { r#type, args } => self.console.message(&r#type, &logs::format_line(&args)),
            Event::Thrown { exception_details } => self.console.error(&logs::explain(&exception_details)),

            Event::NavigationRequested { frame_id, url, disposition } => match disposition.as_str() {
                "currentTab" if url.starts_with("javascript:") => {}
                "currentTab" => self.network.expect_navigation(tab, &frame_id, now),
                "download" => self.downloads.expect(now),
                _ => {
                    self.action.openerless = Some(url.clone()).filter(|_| self.network.is_acting);
                    self.announce_tab(url);
                }
            },
            Event::NavigationStarted { frame_id } => self.network.expect_navigation(tab, &frame_id, now),
            Event::Navigated { frame } => {
                let inner = Some(frame.id.clone()).filter(|frame| frame != tab);
                self.on_navigated(frame);
                // Our world in the new document, which can tell when it has loaded, comes a moment later.
                inner.inspect(|frame| self.network.expect_navigation(tab, frame, now));
            }
            Event::NavigatedWithin { frame_id } => self.on_arrival(&frame_id, true),
            Event::StoppedLoading { frame_id } => {
                // A popup can commit its first page before it is asked to report that.
                self.network.forget(|request| request.is_document && request.has_response && request.frame == frame_id);
                self.on_arrival(&frame_id, false);
            }
            Event::FrameDetached { frame_id, reason } => {
                let is_removed = reason == "remove";
                self.documents.forget(|place| place.frame == frame_id && (is_removed || place.session == session));
                self.network.forget(|request| request.frame == frame_id && is_removed);
            }
            Event::WindowOpening { url } => self.announce_tab(url),
            Event::DialogOpened { r#type, message, default_prompt } => {
                self.tabs.dialogs_seen += 1;
                let (id, default_prompt) =
                    (format!("d{}", self.tabs.dialogs_seen), clip(&default_prompt.unwrap_or_default()));
                let dialog = Dialog { id, r#type, message: clip(&message), default_prompt };
                self.tabs.get_mut(tab).into_iter().for_each(|tab| tab.dialog = Some(dialog.clone()));
            }
            Event::DialogClosed {} => self.tabs.get_mut(tab).into_iter().for_each(|tab| tab.dialog = None),
            Event::ChooserOpened { frame_id, mode, backend_node_id } => {
                let takes_several = mode == "selectMultiple";
                self.action.chooser =
                    Some(Chooser { frame: frame_id, session: session.into(), input: backend_node_id, takes_several });
            }

            Event::RequestSent(sent) => {
                self.is_blocked(&sent.request.url);
                self.network.start(tab, sent, now);
            }
            // Only the allowlist's proxy stops one.
            Event::SocketOpening { url } if !self.config.fence.origins.is_empty() => drop(self.is_blocked(&url)),
            Event::Responded { request_id, response } => {
                self.action.activity += u64::from(self.network.respond(&request_id, &response))
            }
            Event::RequestFinished { request_id } => {
                self.action.activity += u64::from(self.network.finish(&request_id, None))
            }
            Event::RequestFailed { request_id, error_text } => {
                self.action.activity += u64::from(self.network.finish(&request_id, Some(error_text)))
            }
            _ => {}
        }
    }

    fn announce_tab(&mut self, url: String) {
        self.is_blocked(&url);
        self.action.announced.1 = self.now();
        if self.action.announced.0.len() < self.config.max_tabs && !self.action.announced.0.contains(&url) {
            self.action.announced.0.push(url);
        }
    }

    fn on_target(&mut self, target: TargetInfo, is_new: bool) {
        let ownership = Ownership {
            tabs: &self.tabs,
            closing: &self.link.closing,
            documents: &self.documents,
            downloads: &self.downloads,
            action: &self.action,
        };
        // An operator's tab can change to any address, but it was there before the action.
        let may_be_ours = is_new || !target.opener_id.is_empty();
        if let Some(opener) = ownership.opener_of(&target).filter(|_| may_be_ours) {
            self.adopt(&target.target_id, Some(opener));
            self.action.openerless = None;
            self.action.opened.push(target.target_id.clone());
            self.keep_tab_limit();
        }
        if let Some(tab) = self.tabs.get_mut(&target.target_id) {
            (tab.url, tab.title) = (target.url, clip(&target.title));
        }
    }

    fn on_attached(&mut self, parent: &str, session: &str, target: TargetInfo) {
        let tab = match (self.tabs.get_mut(&target.target_id), self.link.targets.get(parent)) {
            (Some(tab), _) if tab.session.is_empty() => {
                tab.session = session.into();
                tab.id.clone()
            }
            (None, Some(outer)) if matches!(target.r#type.as_str(), "iframe" | "worker") => outer.tab.clone(),
            // Such as a service worker, which the operator's tabs may share.
            _ if parent != ROOT => {
                let released = self.post(session, "Runtime.runIfWaitingForDebugger", json!({}));
                self.link.leaving.insert(released, (parent.into(), session.into()));
                return;
            }
            _ => return,
        };
        self.link.targets.insert(session.into(), Attached { target: target.target_id, tab });
        self.prepare_target(session, &target.r#type);
    }

    fn on_detached(&mut self, session: &str) {
        let Some(Attached { target, tab }) = self.link.targets.remove(session) else { return };
        self.link.stuck.remove(session);
        self.documents.forget(|place| place.session == session);
        if target == tab {
            self.notice_closed(&tab);
        }
    }

    fn on_paused(&mut self, session: &str, request: &str, url: &str, kind: &str) {
        let (method, params) = if self.is_blocked(url) {
            if kind == "Document" {
                self.action.refusal = self.refusal_of(url);
            }
            // An aborted navigation leaves the page as it was.
            (
                "Fetch.failRequest",
                json!({"requestId": request, "errorReason": if kind == "Document" { "Aborted" } else { "BlockedByClient" }}),
            )
        } else if self.tabs.open.iter().any(|tab| tab.is_scratch && tab.session == session) {
            let headers = json!([{"name": "content-type", "value": "text/html"}]);
            (
                "Fetch.fulfillRequest",
                json!({"requestId": request, "responseCode": 200, "responseHeaders": headers, "body": ""}),
            )
        } else {
            ("Fetch.continueRequest", json!({"requestId": request}))
        };
        self.post(session, method, params);
    }

    fn on_navigated(&mut self, frame: Frame) {
        self.action.activity += 1;
        let status = self.network.arrive(&frame.id, Some(&frame.loader_id));
        self.on_arrival(&frame.id, true);
        if let Some(tab) = self.tabs.get_mut(&frame.id) {
            (tab.status, tab.unreachable, tab.has_crashed) = (status, frame.unreachable_url, false);
            self.network
                .forget(|request| request.tab == frame.id && request.loader != frame.loader_id && !request.is_document);
        }
    }

    fn on_arrival(&mut self, frame: &str, has_moved: bool) {
        self.network.stop_expecting(frame);
        if let Some(tab) = self.tabs.get_mut(frame) {
            tab.arrivals += 1;
            tab.next.take_if(|_| has_moved);
        }
    }
}
