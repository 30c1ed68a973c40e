//! The result of an action, as it goes on the wire.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Code, Data, Failure, SCHEMA_VERSION};

const ACCEPTED: &str = "go_browser_harness_action_accepted";

/// An element that can be acted on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(!default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Element {
    /// Names this element for as long as it lives
    #[serde(rename = "ref")]
    #[schemars(regex(pattern = "^@e[0-9]+$"))]
    pub reference: String,
    /// The tag name
    #[serde(skip_serializing_if = "String::is_empty")]
    pub tag: String,
    /// The computed ARIA role
    #[serde(skip_serializing_if = "String::is_empty")]
    pub role: String,
    /// The accessible name
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// For an element with no name: words from its markup, such as an icon's class
    #[serde(skip_serializing_if = "String::is_empty")]
    pub hint: String,
    /// The centre, in CSS pixels from the left of the top viewport
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<i64>,
    /// The centre, in CSS pixels from the top of the top viewport
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<i64>,
    /// The current value; never a password's
    #[serde(skip_serializing_if = "String::is_empty")]
    pub value: String,
    /// Of: checked, disabled, expanded, selected, focused, readonly, required, invalid, pressed, filled, ascending, descending
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub state: Vec<String>,
    /// The labels of a select's options
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<String>,
    /// The row, card or group that tells equal names apart
    #[serde(skip_serializing_if = "String::is_empty")]
    pub context: String,
}

/// The page as it stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(!default)]
#[non_exhaustive]
pub struct Page {
    /// The page's address
    #[serde(skip_serializing_if = "String::is_empty")]
    pub url: String,
    /// The page's title
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// The page's readable text
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// The elements that can be acted on
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub interactive: Vec<Element>,
}

/// The result of an action. Empty fields are left out of its JSON, and later releases may add to `data`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(!default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Outcome {
    /// Always present
    #[schemars(extend("const" = SCHEMA_VERSION))]
    pub schema_version: String,
    /// The request's id
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    /// The outcome, in Go's words
    pub evidence: String,
    /// Why the action failed; absent when it was accepted
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    /// Absent when the request did not decode
    #[serde(skip_serializing_if = "String::is_empty")]
    pub kind: String,
    /// The request's task_id, trimmed
    #[serde(skip_serializing_if = "String::is_empty")]
    pub task_id: String,
    /// On failure: what happened, and what to do next
    #[serde(skip_serializing_if = "String::is_empty")]
    pub message: String,
    /// The page once the action's consequences have landed
    #[serde(flatten)]
    pub page: Page,
    /// The path of a file: a screenshot, a PDF, or output too large for a result
    #[serde(skip_serializing_if = "String::is_empty")]
    pub artifact: String,
    /// What is particular to the action
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
}

impl Outcome {
    pub(crate) fn accepted() -> Self {
        Self { schema_version: SCHEMA_VERSION.into(), evidence: ACCEPTED.into(), ..Self::default() }
    }

    /// Whether the action was carried out. If not, `code` and `message` say why.
    pub fn is_accepted(&self) -> bool {
        self.code.is_none()
    }

    /// Go's exit codes: a request that did not decode has no `kind`.
    pub(crate) fn exit_code(&self) -> u8 {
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
            page: failure.page.map(|page| *page).unwrap_or_default(),
            ..Self::accepted()
        }
    }
}
