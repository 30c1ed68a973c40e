//! What a transcript leaves out. A replay passes its own commands through the same rules before it compares.

use std::{path::Path, sync::Arc};

use serde_json::Value;

use crate::{
    contract::{Data, Fields},
    protocol::{
        cdp::{event::Event, transport::Outgoing},
        script,
    },
    secrets::{self, REDACTED, Secrets, cookies::Cookies},
    session::model::BLANK,
};

/// The page script cuts a long line into pieces of at least this length.
const PIECE_BYTES: usize = 400;

/// Clones share the cookies, as tasks do.
#[derive(Clone)]
pub struct Censor {
    /// Those of the task, once it has begun an action.
    pub secrets: Secrets,
    pub cookies: Arc<Cookies>,
}

impl Censor {
    pub fn new(secrets: Secrets) -> Self {
        Self { secrets, cookies: Arc::default() }
    }

    pub fn learn_cookies(&self, event: &Event) {
        let values: Vec<&str> = match event {
            Event::CookiesSent { associated_cookies, .. } => {
                associated_cookies.iter().filter_map(|sent| sent["cookie"]["value"].as_str()).collect()
            }
            Event::HeadersReceived { headers, .. } => {
                let lines = headers
                    .iter()
                    .filter(|(name, _)| name.eq_ignore_ascii_case("set-cookie"))
                    .flat_map(|(_, lines)| lines.as_str().unwrap_or_default().lines());
                lines.filter_map(|line| Some(line.split(';').next()?.split_once('=')?.1)).collect()
            }
            _ => return,
        };
        self.cookies.learn(values);
    }

    pub fn request(&self, fields: &Fields, input_is_plain: bool) -> Data {
        let mut request = self.secrets.redact_request(fields, input_is_plain);
        request.retain(|field, _| !matches!(field.as_str(), "id" | "task_id" | "schema_version"));
        request.get_mut("files").map(keep_file_names);
        request
    }

    pub fn command(&self, command: &Outgoing, is_concealed: bool) -> Outgoing {
        let mut command = command.clone();
        if is_concealed {
            command.params = REDACTED.into();
        }
        for (name, value) in command.params.as_object_mut().into_iter().flatten() {
            match (name.as_str(), value.as_str()) {
                ("promptText" | "cookies", _) => *value = REDACTED.into(),
                // In base64, a secret in a route's answer would not be found.
                ("body", Some(body)) if !body.is_empty() => *value = REDACTED.into(),
                (_, Some(source)) if source.contains(script::GEOLOCATION) => *value = "[script]".into(),
                ("files", _) => keep_file_names(value),
                ("data", None) => drop(value.get_mut("files").map(keep_file_names)),
                (_, Some(source)) if script::is_ours(source) => *value = "[script]".into(),
                _ => {}
            }
        }
        self.clean(&mut command.params);
        command
    }

    /// Takes the secrets out, and keeps the shape.
    pub fn clean(&self, value: &mut Value) {
        self.clean_field("", value);
    }

    fn clean_field(&self, name: &str, value: &mut Value) {
        match value {
            Value::String(text) if text.starts_with(BLANK) => *text = BLANK.into(),
            // Page scripts answer, and results quote, in strings of JSON.
            Value::String(text) => match text.starts_with("{\"").then(|| serde_json::from_str::<Value>(text)) {
                Some(Ok(mut inner)) => {
                    let before = inner.clone();
                    self.clean(&mut inner);
                    if inner != before {
                        *text = inner.to_string();
                    }
                }
                _ => {
                    secrets::redact_url(text);
                    self.secrets.scrub_field(name, text);
                    self.cookies.scrub(text);
                }
            },
            Value::Array(items) => items.iter_mut().for_each(|item| self.clean_field(name, item)),
            Value::Object(fields) => {
                let is_cookie = secrets::is_a_cookie(fields);
                let joins = fields.get("joins").is_some_and(|joins| joins == true);
                if let Some(Value::String(text)) = fields.get_mut("text")
                    && (joins || text.len() >= PIECE_BYTES)
                {
                    self.secrets.scrub_excerpt(text);
                }
                for (name, field) in fields {
                    match name.as_str() {
                        "filePath" => *field = Value::Null,
                        "base64" => {}
                        // A result's, whose credentials are hidden already.
                        "request_headers" | "response_headers" => self.clean(field),
                        "local_storage" | "session_storage" | "indexed_db" => blank(field),
                        "value" if is_cookie => blank(field),
                        name if secrets::names_a_credential(name) => blank(field),
                        _ => self.clean_field(name, field),
                    }
                }
            }
            _ => {}
        }
    }
}

fn blank(value: &mut Value) {
    match value {
        Value::String(text) => *text = REDACTED.into(),
        Value::Array(items) => items.iter_mut().for_each(blank),
        Value::Object(fields) => fields.values_mut().for_each(blank),
        _ => {}
    }
}

/// Folders differ from machine to machine, and name the user.
fn keep_file_names(paths: &mut Value) {
    for path in paths.as_array_mut().into_iter().flatten() {
        *path = path.as_str().and_then(|path| Path::new(path).file_name()?.to_str()).into();
    }
}
