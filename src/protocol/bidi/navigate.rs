//! Navigations: following each from its start to its document, and starting our own.

use std::time::Duration;

use serde_json::Value;

use super::{
    Bidi,
    commands::{Command, GetCdpSession, Navigate, Navigated, Traverse},
    connection::{FollowUp, Scope},
    documents::{Frame, in_sandbox},
    event::{BidiEvent, NavigationInfo},
    network::NO_CONTENT,
};
use crate::{
    contract::{Code, TabId},
    session::{
        ActionResult, CallId, GetPageInfo, History, Interrupt, Model, Navigation, PageCall, Patience, Touched,
        model::{Event, FrameId, is_blank},
        page_calls, parse, unless_gone, waiting,
    },
};

/// How long a navigation gets to show itself, once something that should start one has happened.
const START_PATIENCE: Duration = Duration::from_secs(2);
/// A navigation that turns into a download, or that the page sends on, fails first.
const SEQUEL_LAG: Duration = Duration::from_millis(500);
/// An error status with no body fails first too, and its page is sure to follow.
const ERROR_PAGE_LAG: Duration = Duration::from_secs(3);

page_calls! {
    /// The Navigation API's key of the current entry.
    HistoryEntry = "historyEntry" {} -> Value;
}

pub struct PendingNavigation {
    id: String,
    url: String,
    /// Its request has left and has no final answer yet.
    awaits_response: bool,
    /// Its request failed, so the browser's error page comes instead.
    has_failed: bool,
    /// If it then fails the error page comes too, though chromedriver may report its request as complete.
    has_error_status: bool,
}

/// chromedriver expects a context's first navigation to bring a new script world, and holds every command to the
/// context until it does. A popup of its opener's origin keeps the one that it has.
#[derive(Default)]
pub enum FirstWorld {
    #[default]
    Initial,
    Expected,
    Come,
}

impl Bidi {
    pub(super) fn on_navigation_started(&mut self, model: &mut Model, id: &FrameId, info: NavigationInfo) {
        let Some(frame) = self.frames.get_mut(id).filter(|frame| frame.loader.is_some() || !is_blank(&info.url)) else {
            return;
        };
        let tab = frame.tab.clone();
        // An address that another program takes, such as `mailto:`, may end with no event.
        let is_fetched =
            ["http", "file:", "blob:", "data:", "about:"].iter().any(|scheme| info.url.starts_with(scheme));
        let navigation = info.navigation.unwrap_or_default();
        if frame.navigation.as_ref().is_none_or(|known| known.id != navigation) {
            frame.navigation = Some(PendingNavigation {
                id: navigation,
                url: info.url,
                awaits_response: false,
                has_failed: false,
                has_error_status: false,
            });
        }
        let frame = id.clone();
        model.apply(if is_fetched {
            Event::NavigationStarted { tab, frame }
        } else {
            Event::NavigationRequested { tab, frame }
        });
    }

    pub(super) fn on_navigation_request(
        &mut self,
        model: &mut Model,
        id: &FrameId,
        navigation: &str,
        url: String,
        status: Option<u16>,
        error: Option<String>,
    ) {
        let pending = self.frames.get_mut(id).and_then(|frame| frame.navigation.as_mut());
        let Some(pending) = pending.filter(|pending| pending.id == navigation) else { return };
        (pending.url, pending.awaits_response) = (url, status.is_none_or(|status| (300..400).contains(&status)));
        pending.has_failed = error.as_deref().is_some_and(|error| !is_abort(error));
        pending.has_error_status |= status.is_some_and(|status| status >= 400);
        if status == Some(NO_CONTENT) {
            self.stop_navigation(model, id);
        }
    }

    pub(super) fn on_commit(
        &mut self,
        model: &mut Model,
        id: &FrameId,
        NavigationInfo { navigation, url }: NavigationInfo,
    ) {
        // The blank page that a frame begins with is no arrival, but one that a redirect leads to is.
        let has_left = |frame: &&mut Frame| frame.loader.is_some() || frame.navigation.is_some() || !is_blank(&url);
        let is_firefox = self.is_firefox();
        let Some(frame) = self.frames.get_mut(id).filter(has_left) else { return };
        let (tab, loader) = (frame.tab.clone(), navigation.unwrap_or_default());
        let failed = frame.navigation.take_if(|pending| pending.id == loader).filter(|pending| pending.has_failed);
        let unreachable = failed.map(|pending| pending.url).or_else(|| behind_error_page(&url));
        // Under another address, it corrects a departing document's load that passed for it.
        if frame.loader.replace(loader.clone()).as_ref() == Some(&loader) && (is_firefox || frame.url == url) {
            return;
        }
        frame.url.clone_from(&url);
        if id.is_top_of(&tab) {
            model.apply(Event::UrlChanged { tab: tab.clone(), url: unreachable.clone().unwrap_or(url) });
            model.apply(Event::TitleChanged { tab: tab.clone(), title: String::new() });
        }
        model.apply(Event::NavigationCommitted { tab: tab.clone(), frame: id.clone(), loader, unreachable });
        // The page may have sent the browser on before this was reported.
        if frame.navigation.is_some() {
            model.apply(Event::NavigationStarted { tab, frame: id.clone() });
        }
    }

    /// Not every document is announced as committed: an error page is not, nor one that comes before chromedriver
    /// listens to its process.
    pub(super) fn on_loaded(&mut self, model: &mut Model, id: &FrameId, info: NavigationInfo) {
        let named = self.pending(id).filter(|pending| Some(&pending.id) == info.navigation.as_ref());
        if named.is_some_and(|pending| pending.has_failed || !self.is_departing(id, &info.url)) {
            self.on_commit(model, id, info);
        }
        // A frame's document is given its number only when it is asked for, so nothing more is to come.
        if self.frames.get(id).is_some_and(|frame| frame.navigation.is_none() && !id.is_top_of(&frame.tab)) {
            model.apply(Event::LoadingStopped(id.clone()));
        }
    }

    /// chromedriver names the navigation under way even when it is the document before it that has loaded, such as a
    /// new tab's empty one. Only the address tells them apart.
    fn is_departing(&self, id: &FrameId, loaded: &str) -> bool {
        let is_shown = |frame: &Frame| frame.url == loaded || (frame.loader.is_none() && is_blank(loaded));
        !self.is_firefox() && self.frames.get(id).is_some_and(is_shown)
    }

    /// A new script world is all that Firefox says of a page that comes back from its cache.
    pub(super) fn on_restored(&mut self, model: &mut Model, id: &FrameId) {
        let has_page = self.frames.get(id).is_some_and(|frame| frame.loader.is_some());
        if let Some(pending) =
            self.pending(id).filter(|pending| self.is_firefox() && has_page && !pending.awaits_response)
        {
            self.on_commit(
                model,
                id,
                NavigationInfo { navigation: Some(pending.id.clone()), url: pending.url.clone() },
            );
        }
    }

    pub(super) fn on_navigation_failed(&mut self, model: &mut Model, id: &FrameId, navigation: Option<String>) {
        let pending = self.frames.get_mut(id).and_then(|frame| frame.navigation.as_mut());
        match pending.filter(|pending| Some(&pending.id) == navigation.as_ref()) {
            Some(pending) if pending.has_failed || pending.has_error_status => {
                pending.has_failed = true;
                let url = pending.url.clone();
                self.on_commit(model, id, NavigationInfo { navigation, url });
                // The error page itself comes a moment later.
                let tab = self.frames.get(id).map(|frame| frame.tab.clone());
                tab.into_iter().for_each(|tab| model.apply(Event::NavigationRequested { tab, frame: id.clone() }));
            }
            Some(_) => self.stop_navigation(model, id),
            None => {}
        }
    }

    pub(super) fn on_navigated_within(&mut self, model: &mut Model, id: &FrameId, info: NavigationInfo) {
        let Some(frame) = self.frames.get_mut(id) else { return };
        frame.navigation.take_if(|pending| !pending.awaits_response);
        frame.url.clone_from(&info.url);
        if id.is_top_of(&frame.tab) {
            model.apply(Event::UrlChanged { tab: frame.tab.clone(), url: info.url });
        }
        if frame.navigation.is_none() {
            model.apply(Event::NavigatedWithinDocument(id.clone()));
        }
    }

    pub(super) fn stop_navigation(&mut self, model: &mut Model, id: &FrameId) {
        self.frames.get_mut(id).and_then(|frame| frame.navigation.take());
        model.apply(Event::NavigationAbandoned(id.clone()));
    }

    fn pending(&self, id: &FrameId) -> Option<&PendingNavigation> {
        self.frames.get(id)?.navigation.as_ref()
    }

    /// Has chromedriver's worlds announced again where a first navigation brought no new one.
    pub(super) fn watch_first_world(&mut self, id: &FrameId, event: &BidiEvent) {
        let is_firefox = self.is_firefox();
        let Some(frame) = self.frames.get_mut(id).filter(|_| !is_firefox) else { return };
        match (event, &frame.first_world) {
            (BidiEvent::NavigationStarted(_), FirstWorld::Initial) => frame.first_world = FirstWorld::Expected,
            (BidiEvent::RealmCreated { sandbox: None, .. }, FirstWorld::Expected) => {
                frame.first_world = FirstWorld::Come
            }
            (BidiEvent::Loaded(info) | BidiEvent::NavigationFailed(info), FirstWorld::Expected)
                if !info.url.is_empty() =>
            {
                frame.first_world = FirstWorld::Come;
                self.post_then(
                    GetCdpSession { context: id.clone() },
                    FollowUp::Cdp(&["Runtime.disable", "Runtime.enable"]),
                );
            }
            _ => {}
        }
    }

    /// Calls off the navigation that a tab is waiting for. Chromium holds back every script until it has ended.
    pub(super) fn stop_loading(&mut self, model: &mut Model, tab: &TabId) {
        let context = FrameId::from(tab);
        self.stop_navigation(model, &context);
        if self.is_firefox() {
            self.post(in_sandbox(&context, "() => stop()".into(), Vec::new()));
        } else {
            self.post_then(GetCdpSession { context }, FollowUp::Cdp(&["Page.stopLoading"]));
        }
    }

    pub(super) async fn open(&mut self, model: &mut Model, url: &str) -> ActionResult<Navigation> {
        let tab = model.tabs().usable()?.id.clone();
        let is_first = self.frames.get(&(&tab).into()).is_some_and(|top| top.loader.is_none());
        let navigation =
            self.load(model, Navigate { context: tab.clone(), url: url.into(), wait: "interactive" }).await?;
        if is_first && matches!(navigation, Navigation::Committed) && !model.is_leaving() {
            let entry = unless_gone(self.ask_top(model, HistoryEntry {}).await)?;
            self.frames.get_mut(&(&tab).into()).into_iter().for_each(|top| top.first_entry.clone_from(&entry));
        }
        Ok(navigation)
    }

    /// The reply comes only once the document has been parsed, which its server can put off. So a page that the
    /// server has answered with ends the wait too.
    pub(super) async fn load<C: Command<Reply = Navigated>>(
        &mut self,
        model: &mut Model,
        command: C,
    ) -> ActionResult<Navigation> {
        let (id, arrivals) = model.tabs().usable().map(|tab| (tab.id.clone(), tab.arrivals))?;
        let top = FrameId::from(&id);
        let loader = self.frames.get(&top).and_then(|top| top.loader.clone());
        let sent = self.send(Scope::Tab, command);
        let asked = sent.0;
        let has_page = |bidi: &Self, model: &Model| {
            let is_new = bidi.frames.get(&top).is_some_and(|top| top.loader != loader);
            is_new
                && model
                    .tabs()
                    .get(&id)
                    .is_some_and(|tab| tab.status.is_some_and(|status| !(300..400).contains(&status)))
        };
        let is_over = |bidi: &Self, model: &Model| {
            bidi.has_reply(asked) || has_page(bidi, model) || model.was_navigation_blocked()
        };
        if let Err(interrupt) = waiting::until(self, model, model.deadline(), is_over).await {
            if interrupt.code() == Some(Code::Timeout) {
                self.stop_loading(model, &id);
            }
            return Err(interrupt);
        }
        if has_page(self, model) {
            return Ok(Navigation::Committed);
        } else if !self.has_reply(asked) {
            return Ok(Navigation::Failed("it was blocked".into()));
        }
        let why = match self.answer(model, sent, Patience::Deadline).await? {
            _ if model.has_download_begun() => return Ok(Navigation::Download),
            // Firefox follows such a redirect, where Chromium refuses to.
            Ok(page)
                if page.url.starts_with("about:") && model.tabs().get(&id).is_some_and(|tab| tab.status.is_some()) =>
            {
                "it redirects to no web address".into()
            }
            Ok(_) => return Ok(Navigation::Committed),
            Err(refusal) => refusal.words(),
        };
        let goes_on = |bidi: &Self, model: &Model| has_page(bidi, model) || model.has_download_begun();
        if is_abort(&why) || why.contains("RESPONSE") {
            let lag = if why.contains("HTTP_RESPONSE_CODE") { ERROR_PAGE_LAG } else { SEQUEL_LAG };
            waiting::until(self, model, model.now() + lag, goes_on).await?;
        }
        let has_moved =
            is_abort(&why) && model.is_leaving() && model.tabs().get(&id).is_some_and(|tab| tab.arrivals > arrivals);
        Ok(match () {
            () if model.has_download_begun() => Navigation::Download,
            () if has_page(self, model) || has_moved => Navigation::Committed,
            () => Navigation::Failed(why),
        })
    }

    pub(super) async fn go(&mut self, model: &mut Model, way: History, touched: &Touched) -> ActionResult<bool> {
        if way == History::Forward {
            return self.go_by(model, 1, touched).await;
        }
        let (top, was_blank) = model.tabs().usable().map(|tab| (FrameId::from(&tab.id), is_blank(&tab.url)))?;
        let entry = Some(self.ask_top(model, HistoryEntry {}).await?).filter(|entry| !entry.is_null());
        let is_at_start = entry.is_some() && self.frames.get(&top).is_some_and(|top| top.first_entry == entry);
        if is_at_start || !self.go_by(model, -1, touched).await? {
            return Ok(false);
        }
        if was_blank || !is_blank(&self.ask_top(model, GetPageInfo {}).await?.url) {
            return Ok(true);
        }
        self.go_by(model, 1, touched).await.map(|_| false)
    }

    /// Whether there was such an entry.
    async fn go_by(&mut self, model: &mut Model, delta: i8, touched: &Touched) -> ActionResult<bool> {
        let (id, arrivals) = model.tabs().usable().map(|tab| (tab.id.clone(), tab.arrivals))?;
        let was_touched = touched.get();
        touched.set(true);
        let sent = self.send(Scope::Tab, Traverse { context: id.clone(), delta });
        match self.answer(model, sent, Patience::Deadline).await? {
            Err(refusal) if refusal.error == "no such history entry" => {
                touched.set(was_touched);
                return Ok(false);
            }
            reply => reply.map_err(|refusal| refusal.of(Traverse::NAME, Code::NavigationFailed))?,
        };
        let has_begun = |_: &Self, model: &Model| {
            model.is_busy() || model.tabs().get(&id).is_some_and(|tab| tab.arrivals > arrivals)
        };
        waiting::until(self, model, model.now() + START_PATIENCE, has_begun).await?;
        waiting::until(self, model, model.deadline(), |_, model| !model.is_leaving()).await
    }

    /// Asks whichever document the tab has by then.
    async fn ask_top<C: PageCall>(&mut self, model: &mut Model, call: C) -> ActionResult<C::Reply> {
        let argument = serde_json::json!(call);
        loop {
            self.number_documents(model).await?;
            let asked = model.top_document().map(|top| self.start(model, top, C::NAME, &argument, &[]));
            match self.finish(model, asked.unwrap_or(CallId::NONE), Patience::Deadline).await {
                Ok(mut bridged) => return parse(bridged.reply["value"].take()),
                Err(Interrupt::Gone) => model.check_deadline()?,
                Err(interrupt) => return Err(interrupt),
            }
        }
    }
}

/// The address that failed, if this is the address of Firefox's error page.
fn behind_error_page(url: &str) -> Option<String> {
    let page = url::Url::parse(url).ok().filter(|url| url.scheme() == "about" && url.path().ends_with("error"))?;
    page.query_pairs().find(|(name, _)| name == "u").map(|(_, failed)| failed.into_owned())
}

/// Whether the browser's words say that a navigation was called off, and not that it failed.
fn is_abort(why: &str) -> bool {
    ["ABORT", "canceled", "aborted"].iter().any(|word| why.contains(word))
}
