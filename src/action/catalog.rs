//! The one description of every kind, from which schemas and tool descriptors come.

use serde_json::Value;

pub struct Kind {
    pub name: &'static str,
    pub description: &'static str,
    /// It changes neither the page nor anything stored.
    pub read_only: bool,
}

impl Kind {
    /// A self-contained JSON Schema object of the kind's own fields: a tool's parameters.
    pub fn parameters(&self) -> Value {
        Value::Null
    }
}

pub fn kinds() -> &'static [Kind] {
    &[]
}
