//! From CDP's events to the model's.

use super::{
    Cdp,
    commands::CloseTarget,
    connection::ROOT,
    event::{Event as CdpEvent, TargetInfo},
    logs,
    network::{self, on_request, responded},
    worlds::WORLD,
};
use crate::{
    contract::TabId,
    protocol::script,
    session::{
        Model,
        model::{Event, FileChooser, FrameId, Side, format_line},
    },
};

/// Tells the task's events from those of the operator's tabs and other tasks.
pub fn concerns(model: &Model, event: &CdpEvent) -> bool {
    let has_tab = |id: &str| {
        let id = TabId(id.into());
        model.tabs().get(&id).is_some() || model.tabs().is_closing(&id)
    };
    match event {
        CdpEvent::TargetCreated { target_info: target } | CdpEvent::TargetChanged { target_info: target } => {
            has_tab(&target.target_id) || opener_of(model, target).is_some()
        }
        CdpEvent::TargetDestroyed { target_id } => has_tab(target_id),
        CdpEvent::ContextCreated { context } => context.name == WORLD || context.aux_data.is_default,
        CdpEvent::DownloadBegan { frame_id, .. } => model.tab_of(frame_id).is_some(),
        CdpEvent::DownloadProgressed { guid, .. } => model.is_downloading(guid),
        CdpEvent::RequestSent(sent) => !sent.request.url.starts_with("data:"),
        _ => true,
    }
}

/// The tab of ours that opened a new one.
fn opener_of(model: &Model, target: &TargetInfo) -> Option<TabId> {
    let (tabs, id) = (model.tabs(), TabId(target.target_id.clone()));
    if target.r#type != "page" || tabs.get(&id).or(tabs.closed(&id)).is_some() {
        return None;
    }
    // A middle click gives its tab no opener, so that one is known by the address that the page announced.
    let is_announced = target.opener_id.is_empty() && !target.attached && model.expects_tab_at(&target.url);
    model.tab_of(&FrameId(target.opener_id.clone())).or(tabs.active_id().filter(|_| is_announced)).cloned()
}

impl Cdp {
    pub(super) fn translate(&mut self, model: &mut Model, session: &str, event: CdpEvent) {
        match event {
            CdpEvent::TargetCreated { target_info } => on_target(model, target_info, true),
            // A tab whose navigation commits just then forgets that it was told to close.
            CdpEvent::TargetChanged { target_info }
                if model.tabs().is_closing(&TabId(target_info.target_id.clone())) =>
            {
                self.post(ROOT, CloseTarget { target_id: target_info.target_id });
            }
            CdpEvent::TargetChanged { target_info } => on_target(model, target_info, false),
            CdpEvent::TargetDestroyed { target_id } => {
                model.apply(Event::TabClosed(TabId(target_id)));
                self.forget_closed_tabs(model);
            }
            CdpEvent::Attached { session_id, target_info } => {
                self.on_attached(model, session, &session_id, target_info)
            }
            CdpEvent::Detached { session_id } => self.on_detached(model, &session_id),
            CdpEvent::RequestPaused(paused) => self.on_paused(model, session, *paused),
            CdpEvent::Challenged { request_id, auth_challenge } => {
                self.on_challenge(session, request_id, auth_challenge)
            }
            CdpEvent::CertificateError { event_id, url } => self.on_certificate_error(session, event_id, &url),
            CdpEvent::DownloadBegan { frame_id: frame, guid: id, suggested_filename: name } => {
                model.apply(Event::DownloadStarted { id, frame, name })
            }
            CdpEvent::DownloadProgressed { guid, state, received_bytes, file_path } => {
                self.on_download(model, guid, &state, received_bytes as u64, file_path)
            }
            event => {
                let tab = self.connection.targets.get(session).map(|attached| attached.tab.clone());
                if let Some(event) = tab.and_then(|tab| self.translate_in_tab(model, tab, session, event)) {
                    model.apply(event);
                }
            }
        }
    }

    fn translate_in_tab(&mut self, model: &mut Model, tab: TabId, session: &str, event: CdpEvent) -> Option<Event> {
        match &event {
            CdpEvent::Crashed {} | CdpEvent::ContextsCleared {} => {
                self.worlds.forget(model, |place| place.session == session)
            }
            CdpEvent::ContextDestroyed { execution_context_unique_id: id } => {
                self.worlds.forget(model, |place| place.unique_id == *id)
            }
            CdpEvent::FrameDetached { frame_id, reason } => self
                .worlds
                .forget(model, |place| place.frame == *frame_id && (reason == "remove" || place.session == session)),
            _ => {}
        }
        Some(match event {
            CdpEvent::Crashed {} if self.connection.targets[session].target == tab.0 => Event::TabCrashed(tab),
            CdpEvent::ContextCreated { context } => {
                self.note_sender(context.aux_data.frame_id.clone());
                self.worlds.add(model, &self.connection.targets[session], session, context);
                return None;
            }
            CdpEvent::Logged { r#type: level, args } => {
                Event::ConsoleMessage { level, text: format_line(args.iter().map(logs::spell)) }
            }
            CdpEvent::Thrown { exception_details } => Event::PageError(logs::explain(&exception_details)),

            CdpEvent::NavigationRequested { frame_id: frame, url, disposition } => match disposition.as_str() {
                "currentTab" if url.starts_with("javascript:") => return None,
                "currentTab" => Event::NavigationRequested { tab, frame },
                "download" => Event::DownloadRequested,
                _ => Event::PopupRequested { url, has_opener: false },
            },
            // No event tells when it comes to nothing; its request does.
            CdpEvent::NavigationStarted { frame_id: frame } => Event::NavigationRequested { tab, frame },
            CdpEvent::Navigated { frame } => Event::NavigationCommitted {
                tab,
                frame: frame.id,
                loader: frame.loader_id,
                unreachable: frame.unreachable_url,
            },
            CdpEvent::NavigatedWithin { frame_id } => Event::NavigatedWithinDocument(frame_id),
            CdpEvent::StoppedLoading { frame_id } => Event::LoadingStopped(frame_id),
            CdpEvent::FrameDetached { frame_id, reason } if reason == "remove" => Event::FrameRemoved(frame_id),
            CdpEvent::WindowOpening { url } => Event::PopupRequested { url, has_opener: true },
            CdpEvent::DialogOpened { r#type, message, default_prompt } => {
                Event::DialogOpened { tab, r#type, message, default_prompt: default_prompt.unwrap_or_default() }
            }
            CdpEvent::DialogClosed {} => Event::DialogClosed(tab),
            CdpEvent::ChooserOpened { frame_id: frame, mode, backend_node_id } => {
                let input = backend_node_id.map(|node| node.to_string());
                Event::FileChooserOpened(FileChooser { frame, input, takes_several: mode == "selectMultiple" })
            }

            CdpEvent::RequestSent(sent) => on_request(model, tab, session, *sent),
            CdpEvent::CookiesSent { request_id: id, headers, .. } => {
                Event::HeadersSeen { id, side: Side::Request, headers: network::headers(headers) }
            }
            CdpEvent::HeadersReceived { request_id: id, headers } => {
                Event::HeadersSeen { id, side: Side::Response, headers: network::headers(headers) }
            }
            CdpEvent::SocketOpening { url } => Event::SocketOpened { url: script::socket_address(&url).into() },
            CdpEvent::Responded { request_id, response } => responded(request_id, response),
            CdpEvent::RequestFinished { request_id: id } => Event::RequestFinished { id, error: None },
            CdpEvent::RequestFailed { request_id: id, error_text } => {
                Event::RequestFinished { id, error: Some(error_text) }
            }
            _ => return None,
        })
    }
}

fn on_target(model: &mut Model, target: TargetInfo, is_new: bool) {
    let tab = TabId(target.target_id.clone());
    // An operator's tab can change to any address, but it was there before the action.
    let may_be_ours = is_new || !target.opener_id.is_empty();
    if let Some(opener) = opener_of(model, &target).filter(|_| may_be_ours) {
        model.apply(Event::PopupOpened { tab: tab.clone(), opener });
    }
    model.apply(Event::UrlChanged { tab: tab.clone(), url: target.url });
    model.apply(Event::TitleChanged { tab, title: target.title });
}
