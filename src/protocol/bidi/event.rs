//! The events that the adapter acts on, with only the fields that it reads.

use serde::Deserialize;
use serde_json::Value;

use crate::session::model::FrameId;

#[derive(Deserialize)]
#[serde(tag = "method", content = "params", rename_all_fields = "camelCase")]
pub enum BidiEvent {
    #[serde(rename = "browsingContext.contextCreated")]
    ContextCreated { parent: Option<FrameId>, original_opener: Option<FrameId>, user_context: Option<String> },
    #[serde(rename = "browsingContext.contextDestroyed")]
    ContextDestroyed {},

    #[serde(rename = "browsingContext.navigationStarted")]
    NavigationStarted(NavigationInfo),
    #[serde(rename = "browsingContext.navigationCommitted")]
    NavigationCommitted(NavigationInfo),
    #[serde(rename = "browsingContext.domContentLoaded", alias = "browsingContext.load")]
    Loaded(NavigationInfo),
    #[serde(rename = "browsingContext.navigationFailed", alias = "browsingContext.navigationAborted")]
    NavigationFailed(NavigationInfo),
    #[serde(rename = "browsingContext.fragmentNavigated", alias = "browsingContext.historyUpdated")]
    NavigatedWithin(NavigationInfo),

    #[serde(rename = "browsingContext.userPromptOpened")]
    PromptOpened { r#type: String, message: String, default_value: Option<String> },
    #[serde(rename = "browsingContext.userPromptClosed")]
    PromptClosed { r#type: String, accepted: bool },
    #[serde(rename = "input.fileDialogOpened")]
    FileDialogOpened { multiple: bool, element: Option<Node> },

    #[serde(rename = "browsingContext.downloadWillBegin")]
    DownloadBegan { url: String, suggested_filename: String },
    #[serde(rename = "browsingContext.downloadEnd")]
    DownloadEnded { url: String, status: String, filepath: Option<String> },

    #[serde(rename = "script.realmCreated")]
    RealmCreated { origin: String, sandbox: Option<String> },
    #[serde(rename = "log.entryAdded")]
    Logged(LogEntry),

    #[serde(rename = "network.beforeRequestSent")]
    RequestSent(Exchange),
    #[serde(rename = "network.responseStarted")]
    ResponseStarted(Exchange),
    #[serde(rename = "network.responseCompleted", alias = "network.fetchError")]
    RequestEnded(Exchange),
}

#[derive(Deserialize)]
pub struct NavigationInfo {
    pub navigation: Option<String>,
    pub url: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    pub shared_id: String,
}

#[derive(Deserialize)]
pub struct LogEntry {
    /// `console`, or `javascript` for an uncaught error.
    pub r#type: String,
    pub level: String,
    pub method: Option<String>,
    pub text: Option<String>,
    pub args: Option<Vec<Value>>,
    pub timestamp: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Exchange {
    pub navigation: Option<String>,
    pub redirect_count: u32,
    pub request: Request,
    pub response: Option<Response>,
    pub error_text: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    #[serde(rename = "request")]
    pub id: String,
    pub method: String,
    pub url: String,
    pub destination: Option<String>,
    pub initiator_type: Option<String>,
    /// chromedriver gives an XMLHttpRequest no initiator type.
    #[serde(rename = "goog:resourceType")]
    pub chromium_type: Option<String>,
    #[serde(default)]
    pub headers: Vec<Header>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Response {
    pub status: i32,
    pub mime_type: Option<String>,
    #[serde(default)]
    pub headers: Vec<Header>,
}

#[derive(Deserialize)]
pub struct Header {
    pub name: String,
    /// A string, or bytes in base64.
    pub value: Value,
}

/// What `bidi-page.js` says that its page is doing.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PageReport {
    Started {
        id: String,
        name: String,
    },
    Ended {
        id: String,
    },
    /// It has sent a request that changes things.
    Write {},
    Popup {
        url: String,
    },
    Socket {
        url: String,
    },
}
