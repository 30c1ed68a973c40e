//! What a kind's file needs, and the fields that several kinds share.

pub use async_trait::async_trait;
pub use schemars::JsonSchema;
pub use serde::{Deserialize, Serialize};

pub use super::{Action, Effect, Group, Kind, Restricted, result_schema::schema_of};
pub(crate) use crate::session::page_calls;
pub use crate::{
    contract::{
        Code, Failure, Fields, Merge, Target,
        spec::{Field, Secrecy, Secrecy::Plain, Shape, field},
    },
    policy::Policy,
    session::{ActionResult, Capability, Demands, Driver, Interrupt, Operation, Then},
};

/// For `requires`: the kind acts on one element.
pub const ELEMENT: &[&str] = &["ref", "target"];
pub const REF: Field = field("ref", Shape::Text, Plain, "The element's ref from a result, such as @e5");
pub const TARGET: Field = field(
    "target",
    Shape::Target,
    Plain,
    "Instead of ref: {role, name}, {label}, {text}, {placeholder}, {test_id}, {css} or {x, y}; narrow with within (a ref) or nth",
);
pub const WITHIN: Field = field("ref", Shape::Text, Plain, "Only this element and what it holds");
pub const AT: Field = field("at", Shape::Fraction, Plain, "A point in the element, as fractions [x, y] of its size");
pub const CLEAR: Field = field("clear", Shape::Flag, Plain, "Empty the log after reading it");
