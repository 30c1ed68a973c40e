//! The result of an action, as it goes on the wire.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Code, Failure, Request, SCHEMA_VERSION};

pub type Data = serde_json::Map<String, Value>;

const ACCEPTED: &str = "go_browser_harness_action_accepted";

/// One row of `interactive`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Element {
    #[serde(rename = "ref")]
    pub reference: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub tag: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub role: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// The centre, in CSS pixels of the top viewport. Absent where a backend cannot tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<i64>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub value: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub state: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub context: String,
}

/// The page as it stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Page {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub url: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub interactive: Vec<Element>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    pub schema_version: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    pub evidence: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub kind: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub task_id: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub message: String,
    #[serde(flatten)]
    pub page: Page,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub artifact: String,
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
}

impl Outcome {
    pub fn accepted() -> Self {
        Self { schema_version: SCHEMA_VERSION.into(), evidence: ACCEPTED.into(), ..Self::default() }
    }

    /// Echoes the request's `id`, `kind` and `task_id`.
    pub fn answering(self, request: &Request) -> Self {
        Self { id: request.id.clone(), kind: request.kind.into(), task_id: request.task_id.clone(), ..self }
    }

    pub fn is_accepted(&self) -> bool {
        self.code.is_none()
    }

    /// Go's exit codes: a request that did not decode has no `kind`.
    pub fn exit_code(&self) -> u8 {
        match self.code {
            None => 0,
            Some(_) if self.kind.is_empty() => 2,
            Some(_) => 1,
        }
    }

    /// One line of JSON, without its newline.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an outcome holds only JSON values")
    }
}

impl From<Failure> for Outcome {
    fn from(failure: Failure) -> Self {
        Self {
            evidence: failure.code.evidence().into(),
            code: Some(failure.code),
            message: failure.message,
            data: *failure.data,
            ..Self::accepted()
        }
    }
}
