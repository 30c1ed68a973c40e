//! `helper`: runs a workspace helper, whose own actions come back through the executor.

use serde_json::Value;

use super::prelude::*;
use crate::contract::Data;

pub const KIND: Kind = Kind {
    name: "helper",
    description: "Run a workspace helper; data.value is what it returns.",
    fields: &[
        field("name", Shape::Text, Plain, "As the workspace lists it"),
        field("args", Shape::Object, Plain, "The arguments that it declares"),
    ],
    requires: &[&["name"]],
    effect: Effect::Any,
    group: Group::Scripts,
    restricted: Restricted::Denied,
    data: &[schema_of::<Returned>],
    decode: |fields| {
        Ok(Action::Helper { name: fields.or_default("name"), args: fields.or_default::<Data>("args").into() })
    },
};

#[derive(Serialize, JsonSchema)]
pub struct Returned {
    /// helper: what it returned
    pub value: Value,
}
