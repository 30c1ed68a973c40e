//! An exchange without its cookies, credentials and known secrets.

use serde_json::Value;

use crate::{
    secrets::{REDACTED, Secrets, cookies::Cookies, names_a_credential, redact_credentials, redact_url},
    session::model::{Body, Exchange, Reading, header},
};

/// The words by which sites name the headers that carry their own credentials.
const CREDENTIAL_WORDS: [&str; 9] = ["auth", "key", "token", "secret", "session", "csrf", "xsrf", "jwt", "credential"];

pub fn redact(reading: &mut Reading, secrets: &Secrets) {
    let Reading { exchange: Exchange { url, request_headers, response_headers, .. }, request_body, response_body } =
        reading;
    // A server may repeat in a body what a header carried.
    let carried = Cookies::default();
    for (name, value) in
        request_headers.iter_mut().chain(&mut *response_headers).filter(|(name, _)| is_credential(name))
    {
        carried.learn(credentials_in(name, value));
        *value = REDACTED.into();
    }
    let scrub = |text: &mut String| {
        secrets.scrub(text);
        carried.scrub(text);
    };
    for (body, headers) in [(request_body, request_headers), (response_body, response_headers)] {
        if let Body::Text(text) = body {
            redact_fields(text, header(headers, "content-type").unwrap_or_default());
            scrub(text);
        }
        for (_, value) in headers {
            redact_address(value);
            scrub(value);
        }
    }
    redact_url(url);
    scrub(url);
}

fn is_credential(header: &str) -> bool {
    let name = header.to_ascii_lowercase();
    !name.starts_with("access-control-")
        && (names_a_credential(&name) || name.split(['-', '_']).any(|word| CREDENTIAL_WORDS.contains(&word)))
}

fn credentials_in<'a>(name: &str, value: &'a str) -> Vec<&'a str> {
    let of_pair = |pair: &'a str| Some(pair.split_once('=')?.1.trim());
    match name.to_ascii_lowercase().as_str() {
        "cookie" => value.split(';').filter_map(of_pair).collect(),
        "set-cookie" => value.lines().filter_map(|line| of_pair(line.split(';').next()?)).collect(),
        _ => value.split(' ').next_back().into_iter().collect(),
    }
}

/// Blanks the fields of JSON or of a form that are named like a credential. A body with none stays as it was.
fn redact_fields(body: &mut String, content_type: &str) {
    if let Ok(mut json) = body.parse::<Value>() {
        let before = json.clone();
        redact_credentials(&mut json);
        if json != before {
            *body = json.to_string();
        }
    } else if let Some((_, boundary)) = content_type.split_once("boundary=") {
        let boundary = format!("\r\n--{}", boundary.trim_matches('"'));
        *body = body.split(&boundary).map(redact_part).collect::<Vec<_>>().join(&boundary);
    } else if !body.contains(char::is_whitespace) {
        redact_query(body);
    }
}

/// One part of a multipart form.
fn redact_part(part: &str) -> String {
    let is_named_so = |head: &str| {
        head.split("name=\"").nth(1).and_then(|name| name.split('"').next()).is_some_and(names_a_credential)
    };
    match part.split_once("\r\n\r\n") {
        Some((head, _)) if is_named_so(head) => format!("{head}\r\n\r\n{REDACTED}"),
        _ => part.to_owned(),
    }
}

/// A header's address may be relative, as in `Location` and `:path`.
fn redact_address(value: &mut String) {
    match value.split_once('?').filter(|_| value.starts_with('/')) {
        Some((path, query)) => {
            let mut query = query.to_owned();
            redact_query(&mut query);
            *value = format!("{path}?{query}");
        }
        None => redact_url(value),
    }
}

fn redact_query(query: &mut String) {
    const BASE: &str = "http://form.invalid/?";
    let mut url = format!("{BASE}{query}");
    redact_url(&mut url);
    *query = url.split_off(BASE.len());
}

#[cfg(test)]
mod tests {
    use super::*;

    fn redacted(headers: &[(&str, &str)], body: &str) -> Reading {
        let mut exchange = Exchange::default();
        exchange.request_headers = headers.iter().map(|(name, value)| ((*name).into(), (*value).into())).collect();
        let mut reading = Reading { exchange, request_body: Body::Text(body.into()), response_body: Body::Absent };
        let secrets = Secrets::default();
        secrets.add("hunter two");
        redact(&mut reading, &secrets);
        reading
    }

    #[test]
    fn a_body_loses_its_credentials_and_nothing_else() {
        let headers = [("Cookie", "a=1; sid=9f3b7c21e5"), ("Authorization", "Bearer tk-4Hq81zWd")];
        for (body, kept) in [
            ("item=lamp&note=é", "item=lamp&note=é"),
            ("{ \"a\": 1.0 }", "{ \"a\": 1.0 }"),
            ("user=ada&password=unknown", "user=ada&password=[redacted]"),
            ("p=hunter+two", "p=[redacted]"),
            (r#"{"a":{"access_token":"unknown"}}"#, r#"{"a":{"access_token":"[redacted]"}}"#),
            ("you sent 9f3b7c21e5 and tk-4Hq81zWd", "you sent [redacted] and [redacted]"),
        ] {
            assert_eq!(redacted(&headers, body).request_body, Body::Text(kept.into()));
        }
        let form =
            |value| format!("--b\r\nname=\"password\"\r\n\r\n{value}\r\n--b\r\nname=\"user\"\r\n\r\nada\r\n--b--");
        let reading = redacted(&[("Content-Type", "multipart/form-data; boundary=b")], &form("unknown"));
        assert_eq!(reading.request_body, Body::Text(form(REDACTED)));
    }

    #[test]
    fn a_header_is_hidden_by_its_name() {
        for (name, value, kept) in [
            ("Set-Cookie", "a=1", REDACTED),
            ("Proxy-Authorization", "Basic YQ==", REDACTED),
            ("X-Api-Key", "k", REDACTED),
            ("X-CSRFToken", "k", REDACTED),
            ("Location", "/in?token=k&a=1", "/in?token=[redacted]&a=1"),
            ("Referer", "https://a.test/?sig=k", "https://a.test/?sig=[redacted]"),
            ("WWW-Authenticate", "Basic", "Basic"),
            ("Access-Control-Allow-Headers", "authorization", "authorization"),
        ] {
            assert_eq!(redacted(&[(name, value)], "").exchange.request_headers[0].1, kept, "{name}");
        }
    }
}
