//! What happens in a browser, and what the model wants done about it, in no protocol's words.

use std::path::PathBuf;

use super::{Body, BodyQuery, DocId, FileChooser, FrameId, Headers, Side, Ticket};
use crate::contract::TabId;

#[derive(Debug)]
pub enum Event {
    Disconnected,
    /// With none of the task's earlier tabs.
    Reconnected,

    /// A page has asked for a tab. One that a middle click opens comes with no opener.
    PopupRequested {
        url: String,
        has_opener: bool,
    },
    PopupOpened {
        tab: TabId,
        opener: TabId,
    },
    /// Commands can be sent to it.
    TabAttached(TabId),
    /// The browser refused a command without which the tab cannot be driven.
    SetUpFailed {
        tab: TabId,
        method: &'static str,
        why: String,
    },
    UrlChanged {
        tab: TabId,
        url: String,
    },
    TitleChanged {
        tab: TabId,
        title: String,
    },
    TabCrashed(TabId),
    TabClosed(TabId),

    /// Our scripts can be called in it. A frame that is moving to another process has a document in each for a
    /// moment, reported in any order; the one that is its process's outermost counts.
    DocumentCreated {
        doc: DocId,
        tab: TabId,
        frame: FrameId,
        is_outermost: bool,
    },
    DocumentGone(DocId),
    /// The iframe with this number in `doc` holds `frame`.
    FrameFound {
        doc: DocId,
        number: u64,
        frame: FrameId,
    },
    FrameRemoved(FrameId),

    /// It may come to nothing, with no event to say so.
    NavigationRequested {
        tab: TabId,
        frame: FrameId,
    },
    /// It lasts until one of the next four.
    NavigationStarted {
        tab: TabId,
        frame: FrameId,
    },
    /// `loader` names the navigation, as in its requests. `unreachable` is set for the browser's own error page.
    NavigationCommitted {
        tab: TabId,
        frame: FrameId,
        loader: String,
        unreachable: Option<String>,
    },
    NavigatedWithinDocument(FrameId),
    LoadingStopped(FrameId),
    /// It brings no document, whatever becomes of its request.
    NavigationAbandoned(FrameId),

    DialogOpened {
        tab: TabId,
        r#type: String,
        message: String,
        default_prompt: String,
    },
    DialogClosed(TabId),
    FileChooserOpened(FileChooser),

    RequestStarted(RequestStart),
    ResponseReceived {
        id: String,
        status: u16,
        headers: Headers,
        is_event_stream: bool,
    },
    /// The headers as they crossed the wire, where the other events have only those that the page can see.
    HeadersSeen {
        id: String,
        side: Side,
        headers: Headers,
    },
    BodyRead {
        ticket: Ticket,
        body: Body,
    },
    RequestFinished {
        id: String,
        error: Option<String>,
    },
    /// The page itself says that it waits for something, until `RequestFinished`. Work of one `name` that keeps
    /// coming is polling.
    WorkStarted {
        id: String,
        tab: TabId,
        frame: FrameId,
        name: String,
    },
    /// Policy has stopped it.
    RequestBlocked {
        url: String,
        is_navigation: bool,
    },
    SocketOpened {
        url: String,
    },

    DownloadRequested,
    DownloadStarted {
        id: String,
        frame: FrameId,
        name: String,
    },
    DownloadProgressed {
        id: String,
        bytes: u64,
    },
    DownloadEnded {
        id: String,
        is_complete: bool,
        file: Option<PathBuf>,
    },

    ConsoleMessage {
        level: String,
        text: String,
    },
    PageError(String),
}

#[derive(Debug, Default)]
pub struct RequestStart {
    pub id: String,
    /// What else the adapter needs to ask for its bodies.
    pub handle: String,
    pub tab: TabId,
    pub frame: FrameId,
    /// The navigation that brought the document which asks, or that this request is.
    pub loader: String,
    pub method: String,
    pub url: String,
    /// CDP's resource type in lower case: `document`, `fetch`, `xhr`, `script`, `stylesheet`, `image`.
    pub r#type: String,
    pub headers: Headers,
    /// The body, if the browser gave it unasked.
    pub form_body: Option<String>,
    /// It follows a redirect, under the same id.
    pub is_redirect: bool,
    /// The browser may never report its end, so nothing waits for it.
    pub may_never_end: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    /// The tab is the task's from now on. The adapter answers with [`Event::TabAttached`].
    AttachTab(TabId),
    ActivateTab(TabId),
    CloseTab(TabId),
    CancelDownload(String),
    ReadBody(BodyQuery),
    /// Sends or fails a request that has waited for a person.
    ReleaseRequest {
        handle: String,
        is_approved: bool,
        is_navigation: bool,
    },
}
