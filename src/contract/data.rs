//! What a result's `data` holds for any kind. A kind's own part is a type in that kind's file. The result schema is
//! derived from these types, so their comments are what callers read.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::TabId;

pub type Data = serde_json::Map<String, Value>;

pub trait Merge: Default {
    /// Adds the fields of one of the typed parts.
    fn merge(&mut self, part: impl Serialize);

    fn of(part: impl Serialize) -> Self {
        let mut data = Self::default();
        data.merge(part);
        data
    }
}

impl Merge for Data {
    fn merge(&mut self, part: impl Serialize) {
        if let Ok(Value::Object(fields)) = serde_json::to_value(part) {
            self.extend(fields);
        }
    }
}

pub fn is_false(flag: &bool) -> bool {
    !flag
}

/// What an action brought about besides the page.
#[derive(Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct SideEffects {
    /// A dialog is open: {id, type, message, default_prompt}
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dialog: Option<Dialog>,
    /// The URLs of requests that policy stopped
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blocked: Vec<String>,
    /// The action opened tabs, and the task follows: [{id, url}]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub opened_tabs: Vec<OpenedTab>,
}

/// How many writes a result names.
pub const MAX_WRITES: usize = 5;

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Writes {
    /// The action sent requests that change things, failures first: [{method, url, status}], with error if no status came
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub writes: Vec<Write>,
    /// How many more it sent than writes names
    #[serde(skip_serializing_if = "is_zero")]
    pub more_writes: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Write {
    pub method: String,
    pub url: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// A route answered or blocked it, and the server never saw it
    #[serde(default, skip_serializing_if = "is_false")]
    pub routed: bool,
    /// An earlier action sent it, and its answer has come since
    #[serde(default, skip_serializing_if = "is_false")]
    pub earlier: bool,
}

impl Write {
    pub fn has_failed(&self) -> bool {
        self.status.is_none_or(|status| status >= 400)
    }
}

impl fmt::Display for Write {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answer = self.status.map(|status| status.to_string()).or(self.error.clone()).unwrap_or_default();
        let routed = if self.routed && self.status.is_some() { " (from a route, not the server)" } else { "" };
        let earlier = if self.earlier { " (sent by an earlier action)" } else { "" };
        write!(f, "{} {} -> {answer}{routed}{earlier}", self.method, self.url)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Approvals {
    /// --writes confirm holds these for a person, and has not sent them: [{method, url}]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub awaiting_approval: Vec<Awaiting>,
    /// What has become of held requests since the last result: [{method, url, answer}]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answered: Vec<Answered>,
}

#[derive(Serialize, JsonSchema)]
pub struct Awaiting {
    pub method: String,
    pub url: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Answered {
    pub method: String,
    pub url: String,
    pub answer: Answer,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// It was sent
    Approved,
    /// It was not sent
    Denied,
    /// Its page gave it up or went first, and it was not sent
    Withdrawn,
    /// The connection to the browser ended first
    Lost,
}

#[derive(Serialize, JsonSchema)]
pub struct HeldBack {
    /// The browser held a form back, with its reason for each field: [{ref, message}]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub invalid: Vec<InvalidField>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct InvalidField {
    #[serde(rename = "ref")]
    pub reference: String,
    pub message: String,
}

impl fmt::Display for InvalidField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.reference, Value::from(self.message.as_str()))
    }
}

/// `writes` or `invalid` as one line to read. Any other field has none.
pub fn consequence_line(name: &str, value: &Value) -> Option<String> {
    fn joined<'a, T: Deserialize<'a> + ToString>(list: &'a Value) -> Option<String> {
        Some(Vec::<T>::deserialize(list).ok()?.iter().map(T::to_string).collect::<Vec<_>>().join("; "))
    }
    match name {
        "writes" => Some(format!("writes: {}", joined::<Write>(value)?)),
        "invalid" => Some(format!("invalid, so the form was not sent: {}", joined::<InvalidField>(value)?)),
        _ => None,
    }
}

/// How the page stood when the action ended.
#[derive(Default, Serialize, JsonSchema)]
pub struct PageState {
    /// false: the page was still busy when the wait ran out
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settled: Option<bool>,
    /// The HTTP status after navigate and reload, and after any action on an error page
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<u16>,
}

/// What stands in front of the page, and what of it a result cannot show.
#[derive(Default, Serialize, JsonSchema)]
pub struct Sight {
    /// A modal dialog is in front, and its controls head interactive: {ref, name}
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modal: Option<Modal>,
    /// What is in view but not in the result, each with how to get at it
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unseen: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Modal {
    #[serde(rename = "ref")]
    pub reference: String,
    pub name: String,
}

/// An alert, confirm, prompt or `beforeunload` that blocks the page until a `dialog` action answers it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Dialog {
    /// For `dialog_id`
    pub id: String,
    /// alert, confirm, prompt or beforeunload
    pub r#type: String,
    /// The page's words
    pub message: String,
    /// What accepting a prompt gives, if nothing is typed
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub default_prompt: String,
}

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
pub struct OpenedTab {
    pub id: TabId,
    pub url: String,
}

#[derive(Serialize, JsonSchema)]
pub struct MayHaveActed {
    /// Any failure: input may have reached the page, so look before repeating it
    pub may_have_acted: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Ignored {
    /// The request's keys that its kind does not take
    pub ignored: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Truncated {
    /// The output is over its budget; scroll, or see artifact
    pub truncated: bool,
}

pub const TRUNCATED: Truncated = Truncated { truncated: true };

#[derive(Serialize, JsonSchema)]
pub struct Preview {
    /// The start of a result or value that is whole in artifact
    pub preview: String,
}

#[derive(Serialize, JsonSchema)]
pub struct RawResult {
    /// console with an expression, get_images, cdp: the reply, as a string of JSON
    pub result: String,
}

impl RawResult {
    pub fn of(reply: &Value) -> Self {
        Self { result: reply.to_string() }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Downloads {
    /// The action downloaded files: [{name, bytes, path}], with error in place of the path of one that was not kept
    pub downloads: Vec<Download>,
}

/// A file that an action downloaded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Download {
    /// As the site suggested it
    pub name: String,
    /// Its size
    pub bytes: u64,
    /// Where it is kept, among the artifacts
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// Why there is no path
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Diff {
    /// text and interactive hold only what is new or changed
    pub diff: bool,
    /// With diff: the refs that are gone
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<String>,
    /// With diff: the text that is gone
    #[serde(skip_serializing_if = "String::is_empty")]
    pub removed_text: String,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct StorageErrors {
    /// Why the evidence log lacks this action
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence_error: Option<String>,
    /// Why the transcript lacks this action
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transcript_error: Option<String>,
    /// Why the HAR file lacks a request
    #[serde(skip_serializing_if = "Option::is_none")]
    pub har_error: Option<String>,
}
