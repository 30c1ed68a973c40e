//! Wire JSON to [`Request`], as leniently as Go's `encoding/json`.
//!
//! What Go refuses while decoding is the outer error. What it finds only once it has a browser, and any fault
//! in a field that it does not know, goes in [`Request::action`]. No message here quotes text meant for a page.

mod loose;
pub mod packed;

use std::time::Duration;

use serde_json::value::RawValue;

use self::loose::Reading;
use super::{Action, Kind, Observe, Request, handoff};
use crate::contract::{
    Code, Failure, Fault, Fields, Outcome, SCHEMA_VERSION, TaskId,
    go::{self, Object},
    spec::MAX_BATCH_STEPS,
};

pub const MAX_REQUEST_BYTES: usize = 1 << 20;

/// An `Err` is the whole answer: Go's exit code 2, with no `kind` or `task_id`.
pub fn request(json: &[u8]) -> Result<Request, Box<Outcome>> {
    let refusal = |failure, id| Box::new(Outcome { id, ..Outcome::from(failure) });
    if json.len() > MAX_REQUEST_BYTES {
        return Err(refusal(too_long(), None));
    }
    let json = go::prepare(json).and_then(packed::unpack).map_err(|failure| refusal(failure, None))?;
    let object = Object::parse(&json).map_err(|failure| refusal(failure, None))?;
    kind_of(&object, "").and_then(|kind| decode(kind, &object, None)).map_err(|why| refusal(why, object.id()))
}

/// The same, for a request that is already JSON.
pub fn value(request: &serde_json::Value) -> Result<Request, Box<Outcome>> {
    self::request(request.to_string().as_bytes())
}

/// The answer to a request of more than [`MAX_REQUEST_BYTES`].
pub fn too_long() -> Failure {
    Failure::new(Code::TooLarge, format!("the request is over {MAX_REQUEST_BYTES} bytes; send less at a time"))
}

/// Go's checks, in Go's order. `implied_version` stands for a `schema_version` that is left out.
fn kind_of(object: &Object, implied_version: &str) -> Result<&'static Kind, Failure> {
    object.check_types()?;
    let version = object.string("schema_version");
    if (if version.is_empty() { implied_version } else { &version }) != SCHEMA_VERSION {
        return Err(Failure::invalid(format!("schema_version = {}, want \"{SCHEMA_VERSION}\"", go::quote(&version))));
    }
    let name = object.string("kind");
    super::kind(go::kind(&name).unwrap_or(&name))
        .ok_or_else(|| Failure::invalid(format!("unsupported action kind {}", go::quote(&name))))
}

/// `batch_task` is the task of the batch that the request is a step of.
fn decode(kind: &'static Kind, written: &Object, batch_task: Option<&str>) -> Result<Request, Failure> {
    let reading = Reading::of(kind, written);
    let (ignored, Reading { kind: meant, object, doubt, .. }) = (reading.ignored(), reading);
    let own_task = object.string("task_id");
    let task_id = batch_task.unwrap_or(own_task.trim());
    if !["", TaskId::of(task_id).0.as_str()].contains(&own_task.trim()) {
        return Err(Failure::invalid("a step runs in its batch's task; leave its task_id out"));
    }
    let (mut fields, fault) = Fields::read(meant.name, meant.fields, meant.requires, &object);
    // Go wants the ref of a `type` as it decodes. Only text for the caret does without.
    if kind.name == "type" && fault.is_none() && fields.or_default::<String>("mode") != "insert" {
        fields.target()?;
    }
    let action = match (fault.or(doubt.map(Fault::Unfit)), object.get("actions")) {
        // Go looks for the main field of these two only once it has a browser.
        (Some(Fault::Missing(why)), _) if !matches!(kind.name, "press" | "cdp") => return Err(why),
        (Some(Fault::Missing(why) | Fault::Unfit(why)), _) => Err(why),
        (None, Some(actions)) if kind.name == "batch" => steps(actions, task_id).map(|steps| {
            fields.values.insert("actions".into(), steps.iter().map(|step| step.fields.values.clone()).collect());
            Action::Batch(steps)
        }),
        (None, _) => (meant.decode)(&fields),
    };
    let usual_ms = (kind.name == "handoff").then_some(handoff::DEFAULT_TIMEOUT_MS);
    Ok(Request {
        id: object.id(),
        task_id: task_id.to_owned(),
        echoes_task: batch_task.is_some() || !written.string("task_id").trim().is_empty(),
        ignored,
        kind,
        timeout: fields.get("timeout_ms").filter(|&ms| ms > 0).or(usual_ms).map(Duration::from_millis),
        evidence_screenshot: fields.or_default("evidence_screenshot"),
        observe: if fields.or_default("diff") { Observe::Diff } else { fields.or_default("observe") },
        action,
        fields,
    })
}

/// Every step is decoded before any runs, so a batch never stops halfway over a typing mistake.
fn steps(actions: &RawValue, task_id: &str) -> Result<Vec<Request>, Failure> {
    let steps: Vec<&RawValue> = serde_json::from_str(actions.get()).unwrap_or_default();
    if steps.is_empty() {
        return Err(Failure::invalid("actions must be a list of one or more actions"));
    }
    if steps.len() > MAX_BATCH_STEPS {
        return Err(Failure::new(Code::TooLarge, format!("a batch has at most {MAX_BATCH_STEPS} steps; split it")));
    }
    let numbered = |number, why: Failure| Failure {
        message: format!("step {number} of the batch: {}; no step was run", why.message),
        ..why
    };
    steps.iter().zip(1..).map(|(json, number)| step(json, task_id).map_err(|why| numbered(number, why))).collect()
}

fn step(json: &RawValue, task_id: &str) -> Result<Request, Failure> {
    let object = Object::parse(json.get())?;
    let kind = kind_of(&object, SCHEMA_VERSION)?;
    if !kind.is_step() {
        return Err(Failure::invalid(format!("{} cannot be a step; send it on its own", kind.name)));
    }
    let step = decode(kind, &object, Some(task_id))?;
    match step.action {
        Ok(_) => Ok(step),
        Err(why) => Err(why),
    }
}

#[cfg(test)]
mod tests;
