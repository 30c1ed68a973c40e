//! `batch`: actions in order. Its steps are requests of their own, so `decode` reads them and the executor runs them.

use super::prelude::*;
use crate::contract::Outcome;

pub const KIND: Kind = Kind {
    name: "batch",
    description: "Run actions in order, stopping at the first failure. Returns the page once, at the end.",
    fields: &[field(
        "actions",
        Shape::Steps,
        Secrecy::Steps,
        "Each has a kind and that kind's fields, such as {\"kind\": \"click\", \"ref\": \"@e5\"}",
    )],
    requires: &[&["actions"]],
    effect: Effect::Any,
    group: Group::Scripts,
    restricted: Restricted::Allowed,
    data: &[schema_of::<Results>],
    decode: |_| Err(Failure::invalid("batch requires actions")),
};

#[derive(Serialize, JsonSchema)]
pub struct Results {
    /// batch: each step's result, a failed one too
    #[schemars(with = "Vec<bool>", extend("items" = {"$ref": "#"}))]
    pub results: Vec<Outcome>,
}
