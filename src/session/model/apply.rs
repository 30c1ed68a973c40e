//! What each event means for a task.

use super::{Annotation, Effect, Event, FrameId, Model, RequestStart, Tabs, clip, disconnected};
use crate::contract::{Code, Failure, TabId, data::Dialog};

impl Model {
    pub fn apply(&mut self, event: Event) {
        let now = self.now;
        match event {
            Event::Disconnected => {
                (self.is_disconnected, self.tabs, self.held) = (true, Tabs::absent(disconnected()), None);
                self.documents.forget(|_, _| true);
                self.network.forget(|_| true);
                self.downloads.forget_running();
                self.lose_held_requests();
                self.effects.clear();
            }
            Event::Reconnected => (self.is_disconnected, self.tabs) = (false, Tabs::default()),

            Event::PopupRequested { url, has_opener } => self.on_popup_requested(url, has_opener),
            Event::PopupOpened { tab, opener } => {
                self.adopt(&tab, Some(opener));
                self.action.openerless = None;
                self.action.opened.push(tab);
                self.keep_tab_limit();
            }
            Event::TabAttached(tab) => self.tabs.get_mut(&tab).into_iter().for_each(|tab| tab.is_attached = true),
            Event::SetUpFailed { tab, method, why } => {
                let failure = Failure::unavailable(format!(
                    "the browser refused {method} ({why}), so its tab cannot be driven safely; update it, or use another"
                ));
                if let Some(tab) = self.tabs.get_mut(&tab) {
                    (tab.is_attached, tab.set_up_failure) = (true, tab.set_up_failure.take().or(Some(failure)));
                }
            }
            Event::UrlChanged { tab, url } => {
                self.keep_out_of_view(&tab, &url);
                self.tabs.set_url(&tab, url);
            }
            Event::TitleChanged { tab, title } => {
                self.tabs.get_mut(&tab).into_iter().for_each(|tab| tab.title = clip(&title))
            }
            Event::TabCrashed(tab) => {
                self.tabs.get_mut(&tab).into_iter().for_each(|tab| (tab.has_crashed, tab.dialog) = (true, None))
            }
            Event::TabClosed(tab) => self.on_tab_closed(&tab),

            Event::DocumentCreated { doc, tab, frame, is_outermost } => {
                self.action.activity += 1;
                if !frame.is_top_of(&tab) {
                    self.network.stop_expecting_document(&frame);
                }
                self.documents.add(doc, tab, frame, is_outermost);
            }
            Event::DocumentGone(gone) => self.documents.forget(|doc, _| doc == gone),
            Event::FrameFound { doc, number, frame } => self.documents.set_frame(doc, number, frame),
            Event::FrameRemoved(frame) => {
                self.documents.forget(|_, document| document.frame == frame);
                self.network.forget(|request| request.frame == frame);
                self.network.end_navigation(&frame);
                self.withdraw_requests_of(&frame);
            }

            Event::NavigationRequested { tab, frame } => self.network.expect_navigation(&tab, &frame, now),
            Event::NavigationStarted { tab, frame } => self.network.start_navigation(&tab, &frame),
            Event::NavigationCommitted { tab, frame, loader, unreachable } => {
                self.on_commit(&tab, &frame, &loader, unreachable)
            }
            Event::NavigatedWithinDocument(frame) => self.on_arrival(&frame, true),
            Event::LoadingStopped(frame) => {
                // A popup can commit its first page before it is asked to report that.
                self.network.forget(|request| request.is_document && request.has_response && request.frame == frame);
                self.on_arrival(&frame, false);
            }

            Event::NavigationAbandoned(frame) => {
                self.network.arrive(&frame, None);
                self.on_arrival(&frame, false);
            }

            Event::DialogOpened { tab, r#type, message, default_prompt } => {
                let (id, message, default_prompt) = (self.tabs.next_dialog_id(), clip(&message), clip(&default_prompt));
                let dialog = Dialog { id, r#type, message, default_prompt };
                self.tabs.get_mut(&tab).into_iter().for_each(|tab| tab.dialog = Some(dialog.clone()));
            }
            Event::DialogClosed(tab) => self.tabs.get_mut(&tab).into_iter().for_each(|tab| tab.dialog = None),
            Event::FileChooserOpened(chooser) => self.action.chooser = Some(chooser),

            Event::RequestStarted(request) => self.on_request(request),
            Event::HeadersSeen { id, side, headers } => {
                self.exchanges.annotate(id, Annotation::WireHeaders(side, headers))
            }
            Event::BodyRead { ticket, body } => self.bodies.receive(ticket, body, now),
            Event::ResponseReceived { id, status, headers, is_event_stream } => {
                self.network.respond(&id);
                // A document's response can be reported after the document itself.
                let navigation = self.exchanges.respond(&id, status, headers, now);
                let shown = self.tabs.all_mut().filter(|tab| navigation.as_ref() == Some(&tab.loader));
                shown.for_each(|tab| tab.status = Some(status));
                // A subscription has no end to wait for.
                let is_endless = is_event_stream && !self.network.is_question(&id);
                self.action.activity += u64::from(is_endless && self.network.finish(&id));
            }
            Event::RequestFinished { id, error } => {
                self.action.activity += u64::from(self.network.finish(&id));
                self.withdraw_request(&id);
                self.end_exchange(&id, error);
            }
            Event::WorkStarted { id, tab, frame, name } => self.network.start_work(id, tab, frame, &name, now),
            Event::RequestBlocked { url, is_navigation } => {
                if self.block(&url) && is_navigation {
                    self.action.refusal = self.refusal_of(&url);
                }
            }
            // Only the allowlist's proxy stops one.
            Event::SocketOpened { url } => drop(self.urls.is_limiting() && self.block(&url)),

            Event::DownloadRequested => self.downloads.expect(now),
            Event::DownloadStarted { id, frame, name } => {
                self.network.arrive(&frame, None);
                self.downloads.begin(id, frame, &name);
            }
            Event::DownloadProgressed { id, bytes } => {
                self.downloads.set_progress(&id, bytes);
                self.effects.extend(self.downloads.are_too_much().then_some(Effect::CancelDownload(id)));
            }
            Event::DownloadEnded { id, is_complete, file } => self.downloads.end(&id, is_complete, file),

            Event::ConsoleMessage { level, text } => self.console.message(level, &text),
            Event::PageError(text) => self.console.error(&text),
        }
    }

    fn on_request(&mut self, request: RequestStart) {
        self.block(&request.url);
        if request.is_redirect {
            self.end_exchange(&request.id, None);
        }
        let cause = self.cause_of(&request);
        self.network.start(&request, self.now);
        if self.write_guard.holds(&request.id) {
            self.network.excuse(&request.id);
        }
        // The view itself refuses to be framed.
        if request.r#type == "document" && request.frame.is_top_of(&request.tab) {
            self.keep_out_of_view(&request.tab, &request.url);
        }
        let dropped = self.exchanges.start(request, cause, self.bodies.archive.is_some(), self.now);
        dropped.into_iter().filter(|exchange| exchange.is_unarchived).for_each(|exchange| self.archive(exchange));
    }

    fn end_exchange(&mut self, id: &str, error: Option<String>) {
        if let Some(exchange) = self.exchanges.finish(id, error, self.now)
            && std::mem::take(&mut exchange.is_unarchived)
        {
            let exchange = exchange.clone();
            self.archive(exchange);
        }
    }

    fn on_popup_requested(&mut self, url: String, has_opener: bool) {
        self.block(&url);
        if !has_opener && self.network.is_acting {
            self.action.openerless = Some(url.clone());
        }
        self.action.popup_requested_at = self.now;
        let requested = &mut self.action.requested_popups;
        if requested.len() < self.max_tabs && !requested.contains(&url) {
            requested.push(url);
        }
    }

    fn on_commit(&mut self, tab: &TabId, frame: &FrameId, loader: &str, unreachable: Option<String>) {
        self.action.activity += 1;
        self.network.arrive(frame, Some(loader));
        self.withdraw_requests_of(frame);
        let request = self.exchanges.of_navigation(loader);
        let (status, is_post) = request.map_or((None, false), |request| (request.status, request.method == "POST"));
        self.on_arrival(frame, true);
        match self.tabs.get_mut(tab).filter(|_| frame.is_top_of(tab)) {
            Some(shown) => {
                (shown.status, shown.unreachable, shown.has_crashed) = (status, unreachable, false);
                (shown.loader, shown.is_form_answer) = (loader.into(), is_post);
                self.network.forget(|request| request.tab == *tab && request.loader != loader && !request.is_document);
            }
            // The frame's new document, which can tell when it has loaded, comes a moment later.
            None => self.network.expect_navigation(tab, frame, self.now),
        }
    }

    fn on_arrival(&mut self, frame: &FrameId, has_moved: bool) {
        self.network.end_navigation(frame);
        if let Some(tab) = self.tabs.all_mut().find(|tab| frame.is_top_of(&tab.id)) {
            tab.arrivals += 1;
            tab.next.take_if(|_| has_moved);
        }
    }

    /// For a tab that the page or the operator closed. Only a popup has a tab to fall back to: anywhere else the
    /// next action would land on a page that it was not meant for.
    fn on_tab_closed(&mut self, id: &TabId) {
        self.tabs.stop_closing(id);
        self.withdraw_requests_in(id);
        let opener = self.tabs.get(id).and_then(|tab| self.tabs.get(tab.opener.as_ref()?)).map(|tab| tab.id.clone());
        let why = Failure::new(Code::TabClosed, "this task's tab was closed; navigate to open a new one");
        self.forget_tab(id, opener, Some(why));
    }

    /// Takes a tab that the task has opened itself.
    pub fn add_tab(&mut self, id: &TabId) {
        self.adopt(id, None);
    }

    fn adopt(&mut self, id: &TabId, opener: Option<TabId>) {
        self.tabs.add(id, opener);
        self.effects.push_back(Effect::AttachTab(id.clone()));
    }

    pub(in crate::session) fn activate(&mut self, id: &TabId) {
        self.tabs.activate(id);
        self.effects.push_back(Effect::ActivateTab(id.clone()));
    }

    /// If it was the active tab, the task goes back to the one that it came from, or else the last used.
    pub fn close_tab(&mut self, id: &TabId) {
        if self.tabs.get(id).is_some() {
            self.withdraw_requests_in(id);
            self.tabs.start_closing(id);
            self.effects.push_back(Effect::CloseTab(id.clone()));
            self.forget_tab(id, self.tabs.successor_of(id), None);
        }
    }

    /// For the end of a session. The tabs stay known until they are gone, so that a late popup of theirs is too.
    pub fn close_all_tabs(&mut self) {
        for id in self.tabs.all().map(|tab| tab.id.clone()).collect::<Vec<_>>() {
            self.tabs.start_closing(&id);
            self.effects.push_back(Effect::CloseTab(id));
        }
    }

    /// Closes the least recently used tabs, down to the host's limit.
    pub fn keep_tab_limit(&mut self) {
        while self.tabs.all().count() > self.max_tabs
            && let Some(oldest) = self.tabs.least_recently_used()
        {
            self.close_tab(&oldest);
        }
    }

    fn forget_tab(&mut self, id: &TabId, successor: Option<TabId>, absence: Option<Failure>) {
        let was_active = self.tabs.active_id() == Some(id);
        if !self.tabs.remove(id) {
            return;
        }
        self.documents.forget(|_, document| document.tab == *id);
        self.network.forget_tab(id);
        self.action.activity += 1;
        if was_active {
            self.tabs.leave_none_active(absence);
            successor.inspect(|successor| self.activate(successor));
        }
    }
}
