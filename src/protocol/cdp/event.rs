//! The events that the adapter acts on, with only the fields that it reads. A transcript is written from these
//! types, which leave headers and request bodies out of it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{contract::Data, session::model::FrameId};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "method", content = "params", rename_all_fields = "camelCase")]
pub enum Event {
    #[serde(rename = "Target.targetCreated")]
    TargetCreated { target_info: TargetInfo },
    #[serde(rename = "Target.targetInfoChanged")]
    TargetChanged { target_info: TargetInfo },
    #[serde(rename = "Target.targetDestroyed")]
    TargetDestroyed { target_id: String },
    #[serde(rename = "Target.attachedToTarget")]
    Attached { session_id: String, target_info: TargetInfo },
    #[serde(rename = "Target.detachedFromTarget")]
    Detached { session_id: String },
    #[serde(rename = "Inspector.targetCrashed")]
    Crashed {},

    #[serde(rename = "Runtime.executionContextCreated")]
    ContextCreated { context: Context },
    #[serde(rename = "Runtime.executionContextDestroyed")]
    ContextDestroyed { execution_context_unique_id: String },
    #[serde(rename = "Runtime.executionContextsCleared")]
    ContextsCleared {},
    #[serde(rename = "Runtime.consoleAPICalled")]
    Logged { r#type: String, args: Vec<RemoteObject> },
    #[serde(rename = "Runtime.exceptionThrown")]
    Thrown { exception_details: Exception },

    #[serde(rename = "Page.frameRequestedNavigation")]
    NavigationRequested { frame_id: FrameId, url: String, disposition: String },
    #[serde(rename = "Page.frameStartedNavigating")]
    NavigationStarted { frame_id: FrameId },
    #[serde(rename = "Page.frameNavigated")]
    Navigated { frame: Frame },
    #[serde(rename = "Page.navigatedWithinDocument")]
    NavigatedWithin { frame_id: FrameId },
    #[serde(rename = "Page.frameStoppedLoading")]
    StoppedLoading { frame_id: FrameId },
    #[serde(rename = "Page.frameDetached")]
    FrameDetached { frame_id: FrameId, reason: String },
    #[serde(rename = "Page.windowOpen")]
    WindowOpening { url: String },
    #[serde(rename = "Page.javascriptDialogOpening")]
    DialogOpened { r#type: String, message: String, default_prompt: Option<String> },
    #[serde(rename = "Page.javascriptDialogClosed")]
    DialogClosed {},
    #[serde(rename = "Page.fileChooserOpened")]
    ChooserOpened { frame_id: FrameId, mode: String, backend_node_id: Option<u64> },

    #[serde(rename = "Network.requestWillBeSent")]
    RequestSent(Box<RequestSent>),
    #[serde(rename = "Network.responseReceived")]
    Responded { request_id: String, response: Response },
    #[serde(rename = "Network.loadingFinished")]
    RequestFinished { request_id: String },
    #[serde(rename = "Network.loadingFailed")]
    RequestFailed { request_id: String, error_text: String },
    #[serde(rename = "Network.webSocketCreated")]
    SocketOpening { url: String },
    #[serde(rename = "Fetch.requestPaused")]
    RequestPaused(Box<RequestPaused>),

    #[serde(rename = "Browser.downloadWillBegin")]
    DownloadBegan { frame_id: FrameId, guid: String, suggested_filename: String },
    #[serde(rename = "Browser.downloadProgress")]
    DownloadProgressed { guid: String, state: String, received_bytes: f64, file_path: Option<String> },

    #[serde(rename = "Fetch.authRequired", skip_serializing)]
    Challenged { request_id: String, auth_challenge: Challenge },
    #[serde(rename = "Security.certificateError", skip_serializing)]
    CertificateError {
        event_id: u64,
        #[serde(rename = "requestURL")]
        url: String,
    },

    /// These two have the headers of the wire. A recording learns from them which values to leave out.
    #[serde(rename = "Network.requestWillBeSentExtraInfo", skip_serializing)]
    CookiesSent { request_id: String, headers: Data, associated_cookies: Vec<Value> },
    #[serde(rename = "Network.responseReceivedExtraInfo", skip_serializing)]
    HeadersReceived { request_id: String, headers: Data },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TargetInfo {
    pub target_id: String,
    pub r#type: String,
    pub url: String,
    pub title: String,
    pub opener_id: String,
    pub attached: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Context {
    pub id: u64,
    pub unique_id: String,
    pub name: String,
    pub aux_data: ContextPlace,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ContextPlace {
    pub frame_id: FrameId,
    /// The page's own world.
    pub is_default: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RemoteObject {
    pub r#type: String,
    pub subtype: Option<String>,
    pub value: Value,
    pub description: Option<String>,
    pub preview: Option<Preview>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preview {
    pub overflow: bool,
    pub properties: Vec<Property>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Property {
    pub name: String,
    pub value: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Exception {
    pub text: String,
    pub exception: Option<RemoteObject>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Frame {
    pub id: FrameId,
    pub loader_id: String,
    /// Set on the browser's own error page.
    pub unreachable_url: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RequestSent {
    pub request_id: String,
    pub loader_id: String,
    pub frame_id: FrameId,
    pub r#type: String,
    pub request: Request,
    pub redirect_response: Option<Response>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RequestPaused {
    pub request_id: String,
    pub request: Request,
    pub resource_type: String,
    pub frame_id: FrameId,
    /// Its id in the `Network` domain.
    pub network_id: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Request {
    pub url: String,
    pub method: String,
    #[serde(skip_serializing)]
    pub headers: Data,
    #[serde(skip_serializing)]
    pub post_data: Option<String>,
    #[serde(skip_serializing)]
    pub has_post_data: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Challenge {
    /// `Server` or `Proxy`.
    pub source: String,
    pub origin: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Response {
    pub status: u16,
    pub mime_type: String,
    #[serde(skip_serializing)]
    pub headers: Data,
}
