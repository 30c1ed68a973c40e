//! `finish_test`: a verdict for the evidence log. It needs no browser.

use super::prelude::*;

pub const KIND: Kind = Kind {
    name: "finish_test",
    description: "Record the verdict of a test in the evidence log.",
    fields: &[
        field("status", Shape::Choice(&["passed", "partial", "failed"]), Plain, "The verdict"),
        field("reason", Shape::Text, Plain, "What was seen that supports it"),
    ],
    requires: &[&["status"]],
    effect: Effect::Any,
    group: Group::Scripts,
    restricted: Restricted::Allowed,
    data: &[schema_of::<Finished>],
    decode: |fields| {
        Ok(Action::FinishTest {
            status: fields.required("status", "finish_test")?,
            reason: fields.or_default("reason"),
        })
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    Partial,
    Failed,
}

#[derive(Serialize, JsonSchema)]
pub struct Finished {
    /// finish_test: the verdict
    pub status: Verdict,
    /// finish_test: the reason that was given. Elsewhere: why a cloud or WebDriver session failed, or was not used
    pub reason: String,
    /// finish_test: whether the verdict is in an evidence log
    pub recorded: bool,
}
