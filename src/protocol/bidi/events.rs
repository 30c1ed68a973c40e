//! From BiDi's events to the model's. The socket carries those of the operator's tabs and other tasks too.

use serde::Deserialize;
use serde_json::Value;

use super::{
    Bidi,
    documents::Frame,
    event::{BidiEvent, PageReport},
};
use crate::{
    contract::TabId,
    session::{
        Model,
        model::{Event, FileChooser, FrameId},
    },
};

impl Bidi {
    pub(super) fn translate(&mut self, model: &mut Model, message: &Value) {
        let params = &message["params"];
        if params["isBlocked"] == true {
            self.on_intercepted(model, params);
        }
        if message["method"] == "script.realmDestroyed" {
            return self.forget_documents(model, |_, realm| params["realm"] == realm);
        }
        let Some(context) = params["context"].as_str().or(params["source"]["context"].as_str()) else {
            return self.on_worker_event(model, message);
        };
        let frame = FrameId(context.into());
        let tab = self.frames.get(&frame).map(|frame| frame.tab.clone());
        if tab.is_none()
            && !matches!(
                message["method"].as_str(),
                Some("browsingContext.contextCreated" | "browsingContext.downloadEnd")
            )
        {
            return;
        }
        match (BidiEvent::deserialize(message), tab) {
            (Ok(BidiEvent::ContextCreated { parent, original_opener, user_context }), None) => {
                self.on_context_created(model, frame, parent, original_opener, user_context)
            }
            // The tab that was opened only for it has closed by now.
            (Ok(BidiEvent::DownloadEnded { url, status, filepath }), _) => {
                let file = filepath.and_then(|path| self.browser.downloaded(&path));
                let id = download_id(&frame, &url);
                model.apply(Event::DownloadEnded { id, is_complete: status == "complete", file });
            }
            (Ok(event), Some(tab)) => self.translate_in_frame(model, tab, frame, event),
            _ => {}
        }
    }

    fn translate_in_frame(&mut self, model: &mut Model, tab: TabId, frame: FrameId, event: BidiEvent) {
        self.watch_first_world(&frame, &event);
        match event {
            BidiEvent::ContextDestroyed {} => self.on_context_destroyed(model, &frame),
            BidiEvent::NavigationStarted(info) => self.on_navigation_started(model, &frame, info),
            BidiEvent::NavigationCommitted(info) => self.on_commit(model, &frame, info),
            BidiEvent::Loaded(info) => self.on_loaded(model, &frame, info),
            BidiEvent::NavigationFailed(info) => self.on_navigation_failed(model, &frame, info.navigation),
            BidiEvent::NavigatedWithin(info) => self.on_navigated_within(model, &frame, info),
            BidiEvent::RealmCreated { origin, sandbox } => {
                self.replays.note_document();
                if sandbox.is_none() && origin != "null" {
                    self.on_restored(model, &frame);
                }
            }

            BidiEvent::PromptOpened { r#type, message, default_value } => {
                self.frames.get_mut(&frame).into_iter().for_each(|frame| frame.has_dialog = true);
                model.apply(Event::DialogOpened {
                    tab,
                    r#type,
                    message,
                    default_prompt: default_value.unwrap_or_default(),
                });
            }
            BidiEvent::PromptClosed { r#type, accepted } => {
                self.frames.get_mut(&frame).into_iter().for_each(|frame| frame.has_dialog = false);
                model.apply(Event::DialogClosed(tab));
                if r#type == "beforeunload" && !accepted {
                    self.stop_navigation(model, &frame);
                }
            }
            BidiEvent::FileDialogOpened { multiple: takes_several, element } => {
                let input = element.map(|node| node.shared_id);
                model.apply(Event::FileChooserOpened(FileChooser { frame, input, takes_several }));
            }
            BidiEvent::DownloadBegan { url, suggested_filename: name } => {
                self.frames.get_mut(&frame).and_then(|frame| frame.navigation.take());
                model.apply(Event::DownloadStarted { id: download_id(&frame, &url), frame, name });
            }

            BidiEvent::Logged(entry) => self.replays.translate(entry).into_iter().for_each(|event| model.apply(event)),
            BidiEvent::RequestSent(exchange) | BidiEvent::ResponseStarted(exchange) => {
                self.on_exchange(model, tab, frame, exchange, false)
            }
            BidiEvent::RequestEnded(exchange) => self.on_exchange(model, tab, frame, exchange, true),
            BidiEvent::ContextCreated { .. } | BidiEvent::DownloadEnded { .. } => {}
        }
    }

    fn on_context_created(
        &mut self,
        model: &mut Model,
        context: FrameId,
        parent: Option<FrameId>,
        opener: Option<FrameId>,
        user_context: Option<String>,
    ) {
        let tab_of = |frame: &FrameId| Some(self.frames.get(frame)?.tab.clone());
        if let Some(parent) = parent {
            let frame = tab_of(&parent).map(|tab| (context, Frame::new(&tab)));
            return self.frames.extend(frame);
        }
        // A middle click's tab names no opener. It is ours if nobody else can have opened it.
        let is_ours =
            self.has_sent_input && (self.context.is(user_context.as_ref()) || self.browser.socket.subscribers() == 1);
        let stray = model.tabs().active_id().filter(|_| is_ours && opener.is_none()).cloned();
        if let Some(opener) = opener.as_ref().and_then(tab_of).or(stray) {
            let tab = TabId(context.0.clone());
            self.frames.insert(context, Frame::new(&tab));
            self.in_front = None;
            model.apply(Event::PopupOpened { tab, opener });
        }
    }

    pub(super) fn on_report(&mut self, model: &mut Model, frame: &FrameId, report: PageReport) {
        let Some(tab) = self.frames.get(frame).map(|frame| frame.tab.clone()) else { return };
        model.apply(match report {
            PageReport::Started { id, name } => Event::WorkStarted { id, tab, frame: frame.clone(), name },
            PageReport::Ended { id } => Event::RequestFinished { id, error: None },
            PageReport::Write {} => return self.expect_write(model, tab, frame),
            PageReport::Popup { url } => Event::PopupRequested { url, has_opener: true },
            PageReport::Socket { url } => Event::SocketOpened { url },
        });
    }
}

/// chromedriver can announce one download twice, under different navigations.
fn download_id(frame: &FrameId, url: &str) -> String {
    format!("{} {url}", frame.0)
}
