//! A held request as a person is shown it: its fields, with the secrets hidden.

use serde_json::Value;

use super::redact::redact;
use crate::{
    desk::{Answers, HeldWrite},
    secrets::{Secrets, redact_url},
    session::model::{Ask, Body, header},
    text::cut,
};

const MAX_FIELDS: usize = 200;
const MAX_CHARACTERS: usize = 2000;

pub fn asker(answers: Answers, secrets: Secrets) -> Ask {
    Box::new(move |mut reading, mut page| {
        redact(&mut reading, &secrets);
        redact_url(&mut page);
        secrets.scrub(&mut page);
        let content_type = header(&reading.exchange.request_headers, "content-type").unwrap_or_default();
        let (mut fields, mut is_partial) = match &reading.request_body {
            Body::Text(body) => (fields(body, content_type), false),
            Body::Absent => (Vec::new(), false),
            Body::Binary(_) | Body::Awaited | Body::Lost => (Vec::new(), true),
        };
        is_partial |= fields.len() > MAX_FIELDS;
        fields.truncate(MAX_FIELDS);
        let (method, mut url) = (reading.exchange.method, reading.exchange.url);
        for text in fields.iter_mut().flat_map(|(name, value)| [name, value]).chain([&mut url, &mut page]) {
            is_partial |= cut(text, MAX_CHARACTERS);
        }
        answers.ask(HeldWrite { method, url, page, fields, is_partial, ..HeldWrite::default() })
    })
}

fn fields(body: &str, content_type: &str) -> Vec<(String, String)> {
    if let Some((_, boundary)) = content_type.split_once("boundary=") {
        return body.split(&format!("--{}", boundary.trim_matches('"'))).filter_map(part).collect();
    }
    match body.parse::<Value>() {
        Ok(Value::Object(members)) => {
            let plain = |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            members.into_iter().map(|(name, value)| (name, plain(value))).collect()
        }
        _ if content_type.contains("x-www-form-urlencoded") => {
            url::form_urlencoded::parse(body.as_bytes()).into_owned().collect()
        }
        _ => vec![("body".into(), body.into())],
    }
}

/// One field of a multipart form. A file stands as its name.
fn part(part: &str) -> Option<(String, String)> {
    let (head, value) = part.split_once("\r\n\r\n")?;
    let parameter = |name: &str| head.split_once(&format!(" {name}=\""))?.1.split('"').next();
    let value = parameter("filename")
        .map_or_else(|| value.trim_end_matches("\r\n").into(), |file| format!("the file {file:?}"));
    Some((parameter("name")?.into(), value))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_body_is_shown_field_by_field() {
        let form = "--b\r\nContent-Disposition: form-data; name=\"item\"\r\n\r\nlamp\r\n\
                    --b\r\nContent-Disposition: form-data; name=\"scan\"; filename=\"a.png\"\r\n\r\n\r\n--b--\r\n";
        for (body, content_type, shown) in [
            ("item=oil+lamp&n=2", "application/x-www-form-urlencoded", "item: oil lamp; n: 2"),
            (r#"{"item":"lamp","tags":[1]}"#, "text/plain", "item: lamp; tags: [1]"),
            (form, "multipart/form-data; boundary=b", "item: lamp; scan: the file \"a.png\""),
            ("<order/>", "text/xml", "body: <order/>"),
        ] {
            let fields: Vec<_> = super::fields(body, content_type).iter().map(|(a, b)| format!("{a}: {b}")).collect();
            assert_eq!(fields.join("; "), shown);
        }
    }
}
