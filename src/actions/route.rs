//! `route`: answers or stops the task's requests in the server's place.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::Value;

use super::prelude::*;
use crate::{
    contract::{Data, data::is_false},
    session::model::{Headers, Route, StandIn, header},
};

const MAX_PATTERN_BYTES: usize = 2000;
const NOT_IN_A_URL: &AsciiSet = &CONTROLS.add(b' ');

pub const KIND: Kind = Kind {
    name: "route",
    description: "Answer or block the task's requests in the server's place.",
    fields: &[
        field("pattern", Shape::Text, Plain, "The whole URL, with * for any text, such as */api/cart*"),
        field("respond", Shape::Object, Plain, "{status, body, headers}"),
        field("block", Shape::Flag, Plain, "Fail them instead"),
        field("clear", Shape::Flag, Plain, "Remove the pattern's route, or with no pattern all routes"),
    ],
    requires: &[],
    effect: Effect::Any,
    group: Group::Debug,
    restricted: Restricted::Denied,
    data: &[schema_of::<Listed>],
    decode: |fields| Action::browser(change(fields)?),
};

#[derive(Serialize, JsonSchema)]
struct Listed {
    /// route: the task's routes, [{pattern, status}] or [{pattern, block}]; the last that matches counts
    routes: Vec<Row>,
}

#[derive(Serialize, JsonSchema)]
struct Row {
    pattern: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<u16>,
    #[serde(skip_serializing_if = "is_false")]
    block: bool,
}

#[derive(Debug)]
enum Change {
    Add(Route),
    Remove(String),
    Clear,
    Nothing,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Respond {
    status: Option<u16>,
    #[serde(default)]
    body: Value,
    headers: Option<BTreeMap<String, Value>>,
}

fn change(fields: &Fields) -> Result<Change, Failure> {
    let (block, clear) = (fields.or_default("block"), fields.or_default("clear"));
    let responds = fields.get::<Data>("respond").is_some_and(|respond| !(respond.is_empty() && (block || clear)));
    let pattern = fields.get("pattern").map(whole_pattern).transpose()?;
    Ok(match (pattern, responds, block, clear) {
        (None, false, false, false) => Change::Nothing,
        (None, false, false, true) => Change::Clear,
        (Some(pattern), false, false, true) => Change::Remove(pattern),
        (Some(pattern), false, true, false) => Change::Add(Route { pattern, response: None }),
        (Some(pattern), true, false, false) => Change::Add(Route { pattern, response: Some(stand_in(fields)?) }),
        (None, ..) => return Err(Failure::invalid("route requires pattern")),
        (Some(_), ..) => return Err(Failure::invalid("with a pattern, give one of respond, block and clear")),
    })
}

/// One that starts with a path or a host could match no URL, so it may have anything before it.
fn whole_pattern(pattern: String) -> Result<String, Failure> {
    match pattern.split_once("://") {
        _ if pattern.len() > MAX_PATTERN_BYTES => {
            Err(Failure::invalid(format!("pattern has at most {MAX_PATTERN_BYTES} bytes")))
        }
        Some(("ws" | "wss", _)) => Err(Failure::invalid("a WebSocket cannot be routed; give an http(s) pattern")),
        // A browser spells an address in ASCII, and with a path.
        Some(_) if !pattern.contains('*') => Ok(url::Url::parse(&pattern).map_or(pattern, String::from)),
        _ => {
            let start = if pattern.starts_with('*') || pattern.contains("://") { "" } else { "*" };
            Ok(format!("{start}{}", utf8_percent_encode(&pattern, NOT_IN_A_URL)))
        }
    }
}

fn stand_in(fields: &Fields) -> Result<StandIn, Failure> {
    let unfit = || Failure::invalid("respond must be {status, body, headers}, with a status from 200 to 599");
    let Respond { status, body, headers } = fields.get("respond").ok_or_else(unfit)?;
    let status = Some(status.filter(|status| *status != 0).unwrap_or(200)).filter(|status| (200..600).contains(status));
    let text = |value| match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        json => json.to_string(),
    };
    let mut headers: Headers = headers.into_iter().flatten().map(|(name, value)| (name, text(value))).collect();
    let is_unfit = |(name, value): &&(String, String)| {
        http::HeaderName::try_from(name).is_err() || http::HeaderValue::try_from(value).is_err()
    };
    if let Some((name, _)) = headers.iter().find(is_unfit) {
        return Err(Failure::invalid(format!("the header {name:?} is not valid in HTTP; give a name and one line")));
    }
    let body = text(body);
    if header(&headers, "content-type").is_none() {
        headers.push(("content-type".into(), format!("{}; charset=utf-8", media_type(&body))));
    }
    // It must not outlive its route.
    if header(&headers, "cache-control").is_none() {
        headers.push(("cache-control".into(), "no-store".into()));
    }
    Ok(StandIn { status: status.ok_or_else(unfit)?, headers, body })
}

fn media_type(body: &str) -> &'static str {
    match body.trim_start().chars().next() {
        Some('{' | '[') if body.parse::<Value>().is_ok() => "application/json",
        Some('<') => "text/html",
        _ => "text/plain",
    }
}

#[async_trait]
impl Operation for Change {
    fn demands(&self) -> Demands {
        Demands {
            capability: Some(Capability::Routes),
            opens_browser: matches!(self, Self::Add(_)),
            ..Demands::NO_PAGE
        }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        if let Self::Add(Route { response: Some(response), .. }) = self {
            driver.admit_redirect(response.status)?;
            driver.admit_beside_secret("a route that answers")?;
        }
        let touched = driver.step.touched;
        let (protocol, model) = driver.protocol();
        if model.tabs().dialog().is_some() {
            return Err(Interrupt::Dialog);
        }
        match self {
            Self::Add(route) => model.routes_mut().add(route.clone())?,
            Self::Remove(pattern) if !model.routes_mut().remove(pattern) => {
                return Err(
                    Failure::invalid(format!("no route has the pattern {pattern:?}; route alone lists them")).into()
                );
            }
            Self::Clear => model.routes_mut().clear(),
            Self::Remove(_) | Self::Nothing => {}
        }
        if !matches!(self, Self::Nothing) {
            touched.set(true);
            protocol.hold_requests(model).await?;
        }
        let row = |Route { pattern, response }: &Route| Row {
            pattern: pattern.clone(),
            status: response.as_ref().map(|response| response.status),
            block: response.is_none(),
        };
        let routes = model.routes().iter().map(row).collect();
        driver.report.data.merge(Listed { routes });
        Ok(Then::Done)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{actions::decode, contract::SCHEMA_VERSION};

    fn decoded(mut request: Value) -> Option<String> {
        (request["schema_version"], request["kind"]) = (SCHEMA_VERSION.into(), "route".into());
        Some(format!("{:?}", decode::value(&request).unwrap().action.ok()?.operation::<Change>()?))
    }

    #[test]
    fn a_request_adds_removes_or_lists_and_is_refused_if_it_is_unclear() {
        for (request, meant) in [
            (json!({"block": false, "clear": false}), "Nothing"),
            (json!({"clear": true, "respond": {}}), "Clear"),
            (json!({"pattern": "/a b/é", "clear": true}), r#"Remove("*/a%20b/%C3%A9")"#),
            (json!({"pattern": "https://A.test", "block": true}), r#""https://a.test/", response: None"#),
            (json!({"pattern": "*", "respond": {}}), "status: 200"),
            (json!({"pattern": "*", "respond": {"body": [1]}}), "application/json"),
            (json!({"pattern": "*", "respond": {"headers": {"Retry-After": 5}}}), r#"("Retry-After", "5")"#),
        ] {
            assert!(decoded(request.clone()).is_some_and(|change| change.contains(meant)), "{request}");
        }
        for request in [
            json!({"pattern": "*"}),
            json!({"block": true}),
            json!({"pattern": "wss://a.test/*", "block": true}),
            json!({"pattern": "*", "block": true, "respond": {"status": 200}}),
            json!({"pattern": "*", "respond": {"status": 99}}),
            json!({"pattern": "*", "respond": {"text": "a"}}),
            json!({"pattern": "*", "respond": {"headers": {"a": "b\r\nc: d"}}}),
        ] {
            assert_eq!(decoded(request.clone()), None, "{request}");
        }
    }
}
