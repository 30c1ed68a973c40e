//! One line of the log: the stored format, and its bounds.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Entry, redact};
use crate::{
    contract::{Data, Page},
    secrets::cookies::Cookies,
};

pub const VERSION: u64 = 1;

/// No line that this module writes is longer: JSON spends at most six bytes on one byte of text.
pub const MAX_LINE_BYTES: usize = 256 << 10;
const MAX_TEXT_BYTES: usize = 2000;
/// Of `request`, of `outcome.data` and of `targets`, each as JSON.
const MAX_JSON_BYTES: usize = 32 << 10;
const PREVIEW_BYTES: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub version: u64,
    /// The same for all that one process writes.
    pub run: String,
    pub task: String,
    pub started: Timestamp,
    pub elapsed_ms: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub within: Vec<String>,
    pub request: Data,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<Value>,
    #[serde(default)]
    pub before: View,
    #[serde(default)]
    pub after: View,
    pub outcome: RecordedOutcome,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub screenshot: Option<String>,
    /// The fields that were too large to keep whole, such as `request.text`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clipped: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub url: String,
    pub title: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RecordedOutcome {
    pub evidence: String,
    /// Text, so that a code from a later release still reads.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub message: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub artifact: String,
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
}

impl Record {
    pub(super) fn new(mut entry: Entry, run: &str, screenshot: Option<String>, cookies: &Cookies) -> Self {
        let outcome = &entry.outcome;
        let mut clipped = Vec::new();
        // A batch's results are entries of their own.
        let is_kept = |key: &str| outcome.kind != "batch" || key != "results";
        let data = outcome.data.iter().filter(|(key, _)| is_kept(key)).map(|(key, value)| (key.clone(), value.clone()));
        let data = redact::data(data.collect(), &entry.request, cookies);
        entry.request.values_mut().for_each(|value| cookies.scrub_json(value));
        let targets_fit = json_length(&entry.lasting_targets) <= MAX_JSON_BYTES;
        Self {
            version: VERSION,
            run: run.to_owned(),
            task: cut(&entry.task.0, MAX_TEXT_BYTES),
            started: Timestamp::try_from(entry.started).unwrap_or_default(),
            elapsed_ms: entry.elapsed.as_millis().try_into().unwrap_or(u64::MAX),
            within: entry.within.iter().map(|kind| (*kind).to_owned()).collect(),
            request: bounded(entry.request, "request", &mut clipped),
            targets: if targets_fit { entry.lasting_targets } else { Vec::new() },
            before: View::of(&entry.before, cookies),
            after: View::of(&outcome.page, cookies),
            outcome: RecordedOutcome {
                evidence: outcome.evidence.clone(),
                code: serde_json::json!(outcome.code).as_str().map(str::to_owned),
                message: cut(&redact::text(&outcome.message, cookies), MAX_TEXT_BYTES),
                artifact: cut(&outcome.artifact, MAX_TEXT_BYTES),
                data: bounded(data, "outcome.data", &mut clipped),
            },
            screenshot,
            clipped,
        }
    }

    pub fn kind(&self) -> &str {
        self.request.get("kind").and_then(Value::as_str).unwrap_or_default()
    }

    pub fn is_accepted(&self) -> bool {
        self.outcome.code.is_none()
    }

    pub fn may_have_acted(&self) -> bool {
        self.outcome.data.get("may_have_acted") == Some(&Value::Bool(true))
    }
}

impl View {
    fn of(page: &Page, cookies: &Cookies) -> Self {
        let [url, title, text] =
            [&page.url, &page.title, &page.text].map(|text| cut(&redact::text(text, cookies), MAX_TEXT_BYTES));
        Self { url, title, text }
    }
}

/// Turns the largest fields into previews until the rest fits. The contract names the keys, so they are few.
fn bounded(mut fields: Data, name: &str, clipped: &mut Vec<String>) -> Data {
    let mut by_size: Vec<_> = fields.iter_mut().map(|(key, value)| (json_length(value), key, value)).collect();
    by_size.sort_by_key(|(size, ..)| *size);
    let mut room = MAX_JSON_BYTES;
    for (size, key, value) in by_size {
        if let Some(left) = room.checked_sub(size) {
            room = left;
        } else {
            *value = cut(&value.to_string(), PREVIEW_BYTES).into();
            clipped.push(format!("{name}.{key}"));
        }
    }
    fields
}

fn json_length(value: &(impl Serialize + ?Sized)) -> usize {
    serde_json::to_vec(value).map_or(0, |json| json.len())
}

fn cut(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        return text.to_owned();
    }
    let end = (0..=bytes).rfind(|end| text.is_char_boundary(*end)).unwrap_or(0);
    format!("{}…", &text[..end])
}
