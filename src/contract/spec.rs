//! How a kind declares a field. The decoder, the schemas and redaction all read these declarations.

use serde_json::{Value, json};

use super::{Data, MouseStep};

pub const MAX_BATCH_STEPS: usize = 100;
pub const MAX_PATH_POINTS: usize = 1000;

#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub shape: Shape,
    pub secrecy: Secrecy,
    /// Models read it on every turn, so it is short.
    pub description: &'static str,
}

/// What the evidence log and a transcript may keep of a field. It has no default, so that no new field is logged
/// by an oversight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrecy {
    /// Kept, without the credentials and known secrets in it.
    Plain,
    /// Text for the page: hidden until the page has shown that it did not go into a password field.
    Typed,
    /// A key for the page: as `Typed` if it is a character.
    Key,
    /// Always hidden.
    Secret,
    /// Left out: each of its steps is logged by itself.
    Steps,
}

pub const fn field(name: &'static str, shape: Shape, secrecy: Secrecy, description: &'static str) -> Field {
    Field { name, shape, secrecy, description }
}

/// What every kind takes, beside `schema_version`, `kind`, `task_id` and `id`.
pub const COMMON: &[Field] = &[
    TIMEOUT,
    field(
        "observe",
        Shape::Choice(&["page", "diff", "none"]),
        Secrecy::Plain,
        "How much of the page the result carries: all (default), what changed, or the address and title",
    ),
    field("evidence_screenshot", Shape::Flag, Secrecy::Plain, "Keep a screenshot in the evidence log even on success"),
];

pub const TIMEOUT: Field =
    field("timeout_ms", Shape::Whole(0, 600_000), Secrecy::Plain, "Deadline in milliseconds; 0 is the host's default");

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// Trimmed; a blank one counts as left out.
    Text,
    /// A string whose every character counts.
    Verbatim,
    Flag,
    /// The least and the greatest.
    Whole(u32, u32),
    /// Pixels, `start` or `end`.
    Distance,
    Choice(&'static [&'static str]),
    /// A list of strings, with its least length.
    Texts(usize),
    Object,
    Target,
    /// A target, or `{ref}`.
    Destination,
    Fraction,
    Path,
    MouseSteps,
    Steps,
}

pub fn properties<'a>(fields: impl Iterator<Item = &'a Field>) -> Data {
    fields.map(|field| (field.name.to_owned(), described(field.shape.schema(), field.description))).collect()
}

pub fn described(mut schema: Value, description: &str) -> Value {
    schema["description"] = description.into();
    schema
}

impl Shape {
    /// An object whose keys are free.
    pub fn is_open(self) -> bool {
        matches!(self, Shape::Object)
    }

    pub fn schema(self) -> Value {
        let (string, number) = (json!({"type": "string"}), json!({"type": "number"}));
        match self {
            Shape::Text | Shape::Verbatim => string,
            Shape::Flag => json!({"type": "boolean"}),
            Shape::Whole(least, greatest) => json!({"type": "integer", "minimum": least, "maximum": greatest}),
            Shape::Distance => json!({"type": ["number", "string"], "minimum": 0}),
            Shape::Choice(choices) => json!({"type": "string", "enum": choices}),
            Shape::Texts(0) => json!({"type": "array", "items": string}),
            Shape::Texts(least) => json!({"type": "array", "items": string, "minItems": least}),
            Shape::Object => json!({"type": "object"}),
            Shape::Target => json!({"type": "object", "properties": {
                "role": string, "name": string, "label": string, "text": string, "css": string, "x": number, "y": number,
                "placeholder": string, "test_id": string, "within": {"type": "object"}, "nth": {"type": "integer"},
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
            Shape::MouseSteps => {
                json!({"type": "array", "items": MouseStep::schema(), "minItems": 1, "maxItems": MAX_PATH_POINTS})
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
