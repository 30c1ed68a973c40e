//! The one description of every kind. The decoder reads a request's fields by it, and the schemas and tool
//! descriptors in `contract/` are generated from it.

mod kinds;
mod request_schema;
mod result_schema;

pub use kinds::COMMON;
pub use request_schema::request_schema;
pub use result_schema::result_schema;
use serde_json::{Value, json};

use super::Data;

pub const MAX_BATCH_STEPS: usize = 100;
pub const MAX_PATH_POINTS: usize = 1000;

const DIALECT: &str = "https://json-schema.org/draft/2020-12/schema";

pub struct Kind {
    pub name: &'static str,
    pub description: &'static str,
    /// It changes neither the page nor anything stored.
    pub read_only: bool,
    pub fields: &'static [Field],
    /// Of each group, a request must give one field.
    pub requires: &'static [&'static [&'static str]],
}

pub struct Field {
    pub name: &'static str,
    pub shape: Shape,
    pub description: &'static str,
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// Trimmed; a blank one counts as left out.
    Text,
    /// A string whose every character counts.
    Verbatim,
    Flag,
    /// The least and the greatest.
    Whole(u32, u32),
    Choice(&'static [&'static str]),
    /// A list of strings, with its least length.
    Texts(usize),
    Object,
    Target,
    /// A target, or `{ref}`.
    Destination,
    Fraction,
    Path,
    Steps,
}

pub fn kinds() -> &'static [Kind] {
    kinds::KINDS
}

/// The kind spelled exactly so.
pub fn kind(name: &str) -> Option<&'static Kind> {
    kinds().iter().find(|kind| kind.name == name)
}

impl Kind {
    pub fn tool_name(&self) -> String {
        format!("browser_{}", self.name)
    }

    /// A self-contained JSON Schema object of the kind's own fields: a tool's parameters. Model APIs refuse
    /// `anyOf` at the top, so where one of several fields will do, only the descriptions say so.
    pub fn parameters(&self) -> Value {
        self.schema_of(self.fields.iter())
    }

    /// The same under the restricted profile, where `console` takes no `expression`.
    pub fn restricted_parameters(&self) -> Value {
        self.schema_of(self.fields.iter().filter(|field| field.name != "expression"))
    }

    /// Whether `batch` takes it as a step.
    pub fn is_step(&self) -> bool {
        !matches!(self.name, "batch" | "finish_test")
    }

    fn schema_of<'a>(&self, fields: impl Iterator<Item = &'a Field>) -> Value {
        let mut schema = json!({"type": "object", "properties": properties(fields)});
        let required: Vec<_> = self.requires.iter().filter(|group| group.len() == 1).map(|group| group[0]).collect();
        if !required.is_empty() {
            schema["required"] = required.into();
        }
        schema
    }
}

fn properties<'a>(fields: impl Iterator<Item = &'a Field>) -> Data {
    fields.map(|field| (field.name.to_owned(), described(field.shape.schema(), field.description))).collect()
}

fn described(mut schema: Value, description: &str) -> Value {
    schema["description"] = description.into();
    schema
}

impl Shape {
    fn schema(self) -> Value {
        let (string, number) = (json!({"type": "string"}), json!({"type": "number"}));
        match self {
            Shape::Text | Shape::Verbatim => string,
            Shape::Flag => json!({"type": "boolean"}),
            Shape::Whole(least, greatest) => json!({"type": "integer", "minimum": least, "maximum": greatest}),
            Shape::Choice(choices) => json!({"type": "string", "enum": choices}),
            Shape::Texts(0) => json!({"type": "array", "items": string}),
            Shape::Texts(least) => json!({"type": "array", "items": string, "minItems": least}),
            Shape::Object => json!({"type": "object"}),
            Shape::Target => json!({"type": "object", "properties": {
                "role": string, "name": string, "label": string, "text": string, "css": string, "x": number, "y": number,
            }}),
            Shape::Destination => {
                let mut schema = Shape::Target.schema();
                schema["properties"]["ref"] = string;
                schema
            }
            Shape::Fraction => json!({
                "type": "array", "items": {"type": "number", "minimum": 0, "maximum": 1}, "minItems": 2, "maxItems": 2,
            }),
            Shape::Path => {
                json!({"type": "array", "items": Shape::Fraction.schema(), "minItems": 2, "maxItems": MAX_PATH_POINTS})
            }
            Shape::Steps => {
                let step = json!({
                    "type": "object", "properties": {"kind": string}, "required": ["kind"], "additionalProperties": true,
                });
                json!({"type": "array", "items": step, "minItems": 1, "maxItems": MAX_BATCH_STEPS})
            }
        }
    }
}
