//! Kinds as a model's tools: which ones the host allows, and calling one.

use serde_json::Value;

use crate::{
    action::{
        Data, Outcome, SCHEMA_VERSION,
        catalog::{self, Kind},
        decode,
    },
    executor::Executor,
    policy::{Policy, Profile},
};

pub fn kinds(executor: &Executor) -> impl Iterator<Item = &'static Kind> {
    let can_run = |name| executor.has_workspace() || !matches!(name, "helper" | "workspace");
    catalog::kinds().iter().filter(move |kind| executor.policy().offers(kind.name) && can_run(kind.name))
}

pub fn parameters(policy: &Policy, kind: &Kind) -> Value {
    match policy.profile {
        Profile::Full => kind.parameters(),
        Profile::Restricted => kind.restricted_parameters(),
    }
}

/// Runs `kind` with a tool call's arguments. Dropping the future cancels the action.
pub async fn call(executor: &Executor, kind: &str, mut fields: Data) -> Outcome {
    // The decoder takes the last of a key's spellings, so no argument can turn one tool into another.
    for (name, value) in [("schema_version", SCHEMA_VERSION), ("kind", kind)] {
        fields.shift_remove(name);
        fields.insert(name.into(), value.into());
    }
    match decode::value(&fields.into()) {
        Ok(request) => executor.submit(request).await,
        Err(outcome) => *outcome,
    }
}
