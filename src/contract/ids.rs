//! The names that a caller holds on to.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TaskId(pub String);

impl TaskId {
    /// The task that a trimmed `task_id` names, an empty one too.
    pub fn of(task_id: &str) -> Self {
        Self(if task_id.is_empty() { "default" } else { task_id }.to_owned())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct TabId(pub String);

impl fmt::Display for TabId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Ref(pub u64);

impl Ref {
    /// From `@e5` or `e5`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('@').unwrap_or(text).strip_prefix('e')?;
        // `e05` and `e+5` parse as numbers, but are not how any ref was given out.
        digits.parse().ok().filter(|number: &u64| number.to_string() == digits).map(Self)
    }
}

impl fmt::Display for Ref {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "@e{}", self.0)
    }
}
