//! The commands that we send, with only the fields that we use.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    call::{Nothing, typed_calls},
    contract::{Data, TabId},
    session::model::FrameId,
};

pub trait Command: Serialize + Send + Sync {
    const NAME: &'static str;
    type Reply: DeserializeOwned + Send;
}

typed_calls! { Command;
    NewSession = "session.new" { capabilities: Value } -> Nothing;
    GetStatus = "session.status" {} -> Nothing;
    Subscribe = "session.subscribe" { events: [&'static str; 5] } -> Nothing;

    CreateUserContext = "browser.createUserContext" { proxy: Option<Value> } -> CreatedUserContext;
    RemoveUserContext = "browser.removeUserContext" { user_context: String } -> Nothing;
    SetDownloadBehavior = "browser.setDownloadBehavior" { download_behavior: Value, user_contexts: Option<[String; 1]> } -> Nothing;

    CreateTab = "browsingContext.create" { r#type: &'static str, reference_context: Option<TabId>, user_context: String } -> CreatedTab;
    Activate = "browsingContext.activate" { context: TabId } -> Nothing;
    Close = "browsingContext.close" { context: TabId } -> Nothing;
    Navigate = "browsingContext.navigate" { context: TabId, url: String, wait: &'static str } -> Navigated;
    Reload = "browsingContext.reload" { context: TabId, wait: &'static str } -> Navigated;
    Traverse = "browsingContext.traverseHistory" { context: TabId, delta: i8 } -> Nothing;
    HandlePrompt = "browsingContext.handleUserPrompt" { context: FrameId, accept: bool, user_text: Option<String> } -> Nothing;
    CaptureScreenshot = "browsingContext.captureScreenshot" { context: TabId, origin: &'static str, clip: Option<Value> } -> Rendered;
    Print = "browsingContext.print" { context: TabId, background: bool } -> Rendered;

    CloseBrowser = "browser.close" {} -> Nothing;
    AddPreloadScript = "script.addPreloadScript" { function_declaration: String, sandbox: Option<&'static str> } -> Nothing;
    AddTabScript = "script.addPreloadScript" { function_declaration: String, contexts: [TabId; 1] } -> Nothing;
    RemovePreloadScript = "script.removePreloadScript" { script: String } -> Nothing;
    AddContextScript = "script.addPreloadScript" { function_declaration: String, user_contexts: [String; 1] } -> Nothing;
    CallFunction = "script.callFunction" { function_declaration: String, arguments: Vec<Value>, await_promise: bool, target: Value } -> Evaluated;
    Evaluate = "script.evaluate" {
        expression: String, target: Value, await_promise: bool, user_activation: bool, serialization_options: Option<Value>,
    } -> Evaluated;

    PerformActions = "input.performActions" { context: FrameId, actions: Vec<Source> } -> Nothing;
    ReleaseActions = "input.releaseActions" { context: FrameId } -> Nothing;

    AddIntercept = "network.addIntercept" { phases: [&'static str; 1], contexts: [TabId; 1] } -> Intercept;
    RemoveIntercept = "network.removeIntercept" { intercept: String } -> Nothing;
    SetCacheBehavior = "network.setCacheBehavior" { cache_behavior: &'static str, contexts: [TabId; 1] } -> Nothing;
    AddCollector = "network.addDataCollector" { data_types: [&'static str; 2], max_encoded_data_size: u32, contexts: [TabId; 1] } -> Nothing;
    RemoveCollector = "network.removeDataCollector" { collector: String } -> Nothing;
    GetData = "network.getData" { data_type: &'static str, request: String } -> Nothing;
    ContinueRequest = "network.continueRequest" { request: String } -> Nothing;
    FailRequest = "network.failRequest" { request: String } -> Nothing;
    ProvideResponse = "network.provideResponse" { request: String, status_code: u16, reason_phrase: &'static str, headers: Value, body: Value } -> Nothing;

    GetCookies = "storage.getCookies" { partition: Value } -> Cookies;
    SetCookie = "storage.setCookie" { cookie: Data, partition: Value } -> Nothing;

    /// chromedriver's way through to CDP.
    GetCdpSession = "goog:cdp.getSession" { context: FrameId } -> Nothing;
    SendCdp = "goog:cdp.sendCommand" { method: &'static str, session: Value } -> Nothing;
}

/// One device's actions. Those of several devices run tick by tick.
#[derive(Serialize)]
pub struct Source {
    pub r#type: &'static str,
    pub id: &'static str,
    pub actions: Vec<Act>,
}

#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Act {
    Pause,
    KeyDown { value: char },
    KeyUp { value: char },
    PointerMove { x: f64, y: f64, duration: u8 },
    PointerDown { button: u8 },
    PointerUp { button: u8 },
    Scroll { x: i64, y: i64, delta_x: i64, delta_y: i64 },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CreatedUserContext {
    pub user_context: String,
}

#[derive(Deserialize)]
pub struct CreatedTab {
    pub context: TabId,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Navigated {
    pub url: String,
}

#[derive(Deserialize)]
pub struct Rendered {
    pub data: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Evaluated {
    /// A remote value.
    pub result: Value,
    pub realm: String,
    pub exception_details: Option<Exception>,
}

#[derive(Deserialize)]
pub struct Exception {
    pub text: String,
}

#[derive(Deserialize)]
pub struct Intercept {
    pub intercept: String,
}

#[derive(Deserialize)]
pub struct Cookies {
    pub cookies: Vec<Value>,
}

pub fn string(text: &str) -> Value {
    json!({"type": "string", "value": text})
}
