//! The commands that we send, with only the fields that we use.

use std::path::PathBuf;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::event::{Exception, TargetInfo};
use crate::{
    call::{Nothing, typed_calls},
    contract::Data,
    session::model::FrameId,
};

pub trait Command: Serialize + Send + Sync {
    const NAME: &'static str;
    type Reply: DeserializeOwned + Send;
}

typed_calls! { Command;
    GetVersion = "Browser.getVersion" {} -> Nothing;
    CancelDownload = "Browser.cancelDownload" { guid: String, browser_context_id: Option<String> } -> Nothing;
    SetDownloadBehavior = "Browser.setDownloadBehavior" {
        behavior: &'static str, download_path: Option<String>, events_enabled: bool, browser_context_id: Option<String>,
    } -> Nothing;

    DiscoverTargets = "Target.setDiscoverTargets" { discover: bool, filter: Value } -> Nothing;
    CreateContext = "Target.createBrowserContext" {
        dispose_on_detach: bool, proxy_server: Option<&'static str>, proxy_bypass_list: Option<String>,
    } -> CreatedContext;
    DisposeContext = "Target.disposeBrowserContext" { browser_context_id: String } -> Nothing;
    CreateTarget = "Target.createTarget" { url: String, browser_context_id: Option<String> } -> CreatedTarget;
    AttachToTarget = "Target.attachToTarget" { target_id: String, flatten: bool } -> Nothing;
    DetachFromTarget = "Target.detachFromTarget" { session_id: String } -> Nothing;
    SetAutoAttach = "Target.setAutoAttach" { auto_attach: bool, wait_for_debugger_on_start: bool, flatten: bool } -> Nothing;
    ActivateTarget = "Target.activateTarget" { target_id: String } -> Nothing;
    CloseTarget = "Target.closeTarget" { target_id: String } -> Nothing;
    GetTargetInfo = "Target.getTargetInfo" { target_id: String } -> AboutTarget;
    EnableInspector = "Inspector.enable" {} -> Nothing;

    EnablePage = "Page.enable" {} -> Nothing;
    AddScript = "Page.addScriptToEvaluateOnNewDocument" { source: &'static str, world_name: Option<&'static str> } -> Nothing;
    AddPageScript = "Page.addScriptToEvaluateOnNewDocument" { source: String } -> Nothing;
    RemoveScript = "Page.removeScriptToEvaluateOnNewDocument" { identifier: String } -> Nothing;
    RunInEveryDocument = "Page.addScriptToEvaluateOnNewDocument" { source: &'static str, world_name: &'static str, run_immediately: bool } -> Nothing;
    InterceptFileChooser = "Page.setInterceptFileChooserDialog" { enabled: bool } -> Nothing;
    AllowPrerendering = "Page.setPrerenderingAllowed" { is_allowed: bool } -> Nothing;
    CreateWorld = "Page.createIsolatedWorld" { frame_id: FrameId, world_name: &'static str } -> Nothing;
    GetFrameTree = "Page.getFrameTree" {} -> Frames;
    Navigate = "Page.navigate" { url: String } -> Navigated;
    Reload = "Page.reload" {} -> Nothing;
    StopLoading = "Page.stopLoading" {} -> Nothing;
    GetHistory = "Page.getNavigationHistory" {} -> TabHistory;
    GoToEntry = "Page.navigateToHistoryEntry" { entry_id: u64 } -> Nothing;
    HandleDialog = "Page.handleJavaScriptDialog" { accept: bool, prompt_text: Option<String> } -> Nothing;
    CaptureScreenshot = "Page.captureScreenshot" {
        format: &'static str, optimize_for_speed: bool, capture_beyond_viewport: bool, clip: Option<Clip>,
    } -> Rendered;
    PrintToPdf = "Page.printToPDF" { print_background: bool, #[serde(rename = "preferCSSPageSize")] prefer_css_page_size: bool } -> Rendered;

    EnableRuntime = "Runtime.enable" {} -> Nothing;
    Resume = "Runtime.runIfWaitingForDebugger" {} -> Nothing;
    /// The cheapest command that the renderer itself has to answer.
    GetIsolateId = "Runtime.getIsolateId" {} -> Nothing;
    EvaluateInWorker = "Runtime.evaluate" { expression: &'static str } -> Nothing;
    EvaluateInWorld = "Runtime.evaluate" { expression: &'static str, unique_context_id: String } -> Returned;
    EvaluateInPage = "Runtime.evaluate" { expression: String, unique_context_id: String } -> Nothing;
    /// Its reply goes to the caller as it is. `timeout` ends a script that loops.
    Evaluate = "Runtime.evaluate" { expression: String, return_by_value: bool, await_promise: bool, timeout: u64 } -> Value;
    #[derive(Default)]
    CallFunction = "Runtime.callFunctionOn" {
        function_declaration: &'static str, unique_context_id: String, arguments: Vec<Argument>,
        await_promise: Option<bool>, return_by_value: Option<bool>, serialization_options: Option<Value>,
        object_group: Option<&'static str>,
    } -> Returned;
    ReleaseObjects = "Runtime.releaseObjectGroup" { object_group: &'static str } -> Nothing;

    ResolveNode = "DOM.resolveNode" { backend_node_id: u64, execution_context_id: u64, object_group: Option<&'static str> } -> Resolved;
    SetInputFiles = "DOM.setFileInputFiles" { object_id: String, files: Vec<String> } -> Nothing;
    GetListeners = "DOMDebugger.getEventListeners" { object_id: String, depth: i8, pierce: bool } -> Listeners;

    DisableScripts = "Emulation.setScriptExecutionDisabled" { value: bool } -> Nothing;
    EmulateFocus = "Emulation.setFocusEmulationEnabled" { enabled: bool } -> Nothing;
    SetMetrics = "Emulation.setDeviceMetricsOverride" {
        width: u32, height: u32, device_scale_factor: Value, mobile: bool, screen_width: Option<u32>,
        screen_height: Option<u32>, scrollbar_type: Option<&'static str>,
    } -> Nothing;
    ClearMetrics = "Emulation.clearDeviceMetricsOverride" {} -> Nothing;
    SetLocale = "Emulation.setLocaleOverride" { locale: Option<String> } -> Nothing;
    SetTimezone = "Emulation.setTimezoneOverride" { timezone_id: String } -> Nothing;
    SetMedia = "Emulation.setEmulatedMedia" { features: Value } -> Nothing;
    SetTouch = "Emulation.setTouchEmulationEnabled" { enabled: bool, max_touch_points: Option<u8> } -> Nothing;
    SetUserAgent = "Network.setUserAgentOverride" {
        user_agent: String, accept_language: Option<String>, user_agent_metadata: Option<Value>,
    } -> Nothing;
    SetConditions = "Network.emulateNetworkConditions" { offline: bool, latency: u8, download_throughput: i8, upload_throughput: i8 } -> Nothing;

    #[derive(Default)]
    DispatchMouse = "Input.dispatchMouseEvent" {
        r#type: &'static str, x: f64, y: f64, button: &'static str, buttons: u8, force: f64, click_count: Option<u8>,
        modifiers: Option<u8>, delta_x: Option<f64>, delta_y: Option<f64>,
    } -> Nothing;
    DispatchKey = "Input.dispatchKeyEvent" {
        r#type: &'static str, key: String, code: String, windows_virtual_key_code: u8, modifiers: u8,
        text: Option<String>, commands: Option<[&'static str; 1]>,
    } -> Nothing;
    InsertText = "Input.insertText" { text: String } -> Nothing;
    DispatchDrag = "Input.dispatchDragEvent" { r#type: &'static str, x: f64, y: f64, data: Value } -> Nothing;

    EnableNetwork = "Network.enable" { max_post_data_size: u32 } -> Nothing;
    BypassServiceWorker = "Network.setBypassServiceWorker" { bypass: bool } -> Nothing;
    DisableCache = "Network.setCacheDisabled" { cache_disabled: bool } -> Nothing;
    GetRequestBody = "Network.getRequestPostData" { request_id: String } -> Value;
    GetResponseBody = "Network.getResponseBody" { request_id: String } -> Value;
    GetCookies = "Network.getCookies" { urls: Vec<String> } -> Cookies;
    GetAllCookies = "Storage.getCookies" {} -> Cookies;
    SetCookies = "Storage.setCookies" { cookies: Vec<Data>, browser_context_id: Option<String> } -> Nothing;
    EnableFetch = "Fetch.enable" {} -> Nothing;
    EnableFetchOf = "Fetch.enable" { patterns: Vec<Value> } -> Nothing;
    DisableFetch = "Fetch.disable" {} -> Nothing;
    ContinueRequest = "Fetch.continueRequest" { request_id: String } -> Nothing;
    Redirect = "Fetch.continueRequest" { request_id: String, url: String } -> Nothing;
    EnableChallenges = "Fetch.enable" { patterns: Vec<Value>, handle_auth_requests: bool } -> Nothing;
    AnswerChallenge = "Fetch.continueWithAuth" { request_id: String, auth_challenge_response: Value } -> Nothing;
    EnableSecurity = "Security.enable" {} -> Nothing;
    AskAboutCertificates = "Security.setOverrideCertificateErrors" { r#override: bool } -> Nothing;
    AnswerCertificateError = "Security.handleCertificateError" { event_id: u64, action: &'static str } -> Nothing;
    FailRequest = "Fetch.failRequest" { request_id: String, error_reason: &'static str } -> Nothing;
    FulfillRequest = "Fetch.fulfillRequest" {
        request_id: String, response_code: u16, response_phrase: Option<&'static str>, response_headers: Value, body: String,
    } -> Nothing;
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Argument {
    Value(Value),
    ObjectId(String),
}

#[derive(Serialize)]
pub struct Clip {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub scale: f64,
}

/// Declares replies, whose fields all have defaults.
macro_rules! replies {
    ($($reply:ident { $($field:ident: $type:ty),* })*) => {$(
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub struct $reply { $(pub $field: $type),* }
    )*};
}

replies! {
    CreatedContext { browser_context_id: String }
    CreatedTarget { target_id: String }
    AboutTarget { target_info: TargetInfo }
    Frames { frame_tree: FrameTree }
    FrameTree { frame: FrameLocation }
    FrameLocation { url: String, unreachable_url: Option<String> }
    Navigated { error_text: String, is_download: bool }
    TabHistory { current_index: usize, entries: Vec<HistoryEntry> }
    HistoryEntry { id: u64, url: String }
    Rendered { data: String }
    Returned { result: Object, exception_details: Option<Exception> }
    Object { value: Value, object_id: Option<String>, deep_serialized_value: Value }
    Resolved { object: Object }
    Listeners { listeners: Vec<Listener> }
    Listener { r#type: String, backend_node_id: u64 }
    Cookies { cookies: Vec<Data> }
}

pub fn spell(paths: &[PathBuf]) -> Vec<String> {
    paths.iter().map(|path| path.to_string_lossy().into_owned()).collect()
}
