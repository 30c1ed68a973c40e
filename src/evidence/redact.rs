//! What a result gives its caller and the log does not keep: cookies, and tokens in addresses and replies.

use serde_json::Value;

use crate::{
    contract::Data,
    secrets::{
        self, REDACTED,
        cookies::{self, Cookies},
    },
};

pub fn data(mut data: Data, request: &Data, cookies: &Cookies) -> Data {
    for (name, value) in &mut data {
        match name.as_str() {
            "result" | "preview" if cookies::are_asked_for(request) => *value = REDACTED.into(),
            "result" => redact_inside(value),
            _ => secrets::redact_credentials(value),
        }
        cookies.scrub_json(value);
    }
    data
}

pub fn text(text: &str, cookies: &Cookies) -> String {
    let mut text = text.to_owned();
    secrets::redact_url(&mut text);
    cookies.scrub(&mut text);
    text
}

/// `data.result` is a string of JSON.
fn redact_inside(result: &mut Value) {
    if let Some(mut reply) = result.as_str().and_then(|text| text.parse::<Value>().ok()) {
        secrets::redact_credentials(&mut reply);
        *result = reply.to_string().into();
    }
}
