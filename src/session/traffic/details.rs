//! One request with its headers and bodies.

use std::{collections::BTreeMap, time::Duration};

use schemars::JsonSchema;
use serde::Serialize;

use super::redact::redact;
use crate::{
    contract::{Failure, Merge},
    session::{
        ActionResult, Driver,
        model::{Body, Headers, Row},
        waiting,
    },
    text::cut,
};

const MAX_BODY_CHARACTERS: usize = 16_000;
/// A page that is frozen or behind a dialog hands over no body.
const BODY_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Serialize, JsonSchema)]
pub struct RequestDetails {
    /// requests with request_id: its row, with request_headers, response_headers, request_body and response_body
    request: Request,
}

#[derive(Serialize, JsonSchema)]
struct Request {
    #[serde(flatten)]
    row: Row,
    request_headers: BTreeMap<String, String>,
    response_headers: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    request_body: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    response_body: Option<String>,
    /// Why a body is missing or cut
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

impl Driver<'_> {
    /// Puts the request with this number in the report.
    pub async fn describe_request(&mut self, number: u64) -> ActionResult<()> {
        self.model_mut().read_bodies(number);
        let (protocol, model) = self.protocol();
        let until = model.now() + BODY_PATIENCE.min(model.remaining() / 2);
        waiting::until_in_browser(protocol, model, until, |_, model| !model.bodies.are_awaited_by_action()).await?;
        let unknown =
            || Failure::invalid(format!("r{number} is not among this task's latest requests; list them again"));
        let mut reading = model.bodies.take_for_action().ok_or_else(unknown)?;
        redact(&mut reading, self.step.secrets);
        let (exchange, mut notes) = (reading.exchange, Vec::new());
        let request_body = shown("request_body", reading.request_body, &mut notes);
        let response_body = shown("response_body", reading.response_body, &mut notes);
        notes.extend(exchange.ended.is_none().then(|| "its response has not ended".into()));
        let request = Request {
            row: exchange.row(),
            request_headers: by_name(exchange.request_headers),
            response_headers: by_name(exchange.response_headers),
            request_body,
            response_body,
            notes,
        };
        self.report.data.merge(RequestDetails { request });
        Ok(())
    }
}

fn shown(name: &str, body: Body, notes: &mut Vec<String>) -> Option<String> {
    match body {
        Body::Absent => {}
        Body::Awaited | Body::Lost => notes.push(format!("the browser holds no {name}: there was none, or it is gone")),
        Body::Binary(bytes) => notes.push(format!("{name} is {bytes} bytes that are not text")),
        Body::Text(mut text) => {
            let bytes = text.len();
            notes.extend(cut(&mut text, MAX_BODY_CHARACTERS).then(|| format!("{name} is the start of {bytes} bytes")));
            return Some(text);
        }
    }
    None
}

/// In lower case, with a repeated header's values joined as HTTP allows.
fn by_name(headers: Headers) -> BTreeMap<String, String> {
    let mut joined = BTreeMap::<_, String>::new();
    for (name, value) in headers {
        joined.entry(name.to_ascii_lowercase()).and_modify(|known| known.extend([", ", &value])).or_insert(value);
    }
    joined
}
