//! Kinds as a model's tools: which ones the host allows, and calling one.

use tokio_util::sync::CancellationToken;

use crate::{
    actions::{self, Kind, decode},
    contract::{Data, Outcome, SCHEMA_VERSION},
    executor::Executor,
};

pub fn kinds(executor: &Executor) -> impl Iterator<Item = &'static Kind> {
    let can_run = |name| executor.has_workspace() || !matches!(name, "helper" | "workspace");
    actions::kinds().iter().filter(move |kind| kind.is_offered(executor.policy()) && can_run(kind.name))
}

/// Runs `kind` with a tool call's arguments. Once `cancel` fires, the result says how far the action had come.
pub async fn call(executor: &Executor, kind: &str, mut fields: Data, cancel: CancellationToken) -> Outcome {
    // The decoder takes the last of a key's spellings, so no argument can turn one tool into another.
    for (name, value) in [("schema_version", SCHEMA_VERSION), ("kind", kind)] {
        fields.shift_remove(name);
        fields.insert(name.into(), value.into());
    }
    match decode::value(&fields.into()) {
        Ok(request) => executor.submit_until(request, cancel).await,
        Err(outcome) => *outcome,
    }
}
