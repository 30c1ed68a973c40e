//! A kind as a model's tool. Its schema survives the strict conversions of OpenAI, Anthropic and Gemini, none of which
//! keeps an object whose keys are free.

use serde_json::{Value, json};

use super::{Effect, Kind, decode::packed};
use crate::{
    contract::{Data, spec::Shape},
    policy::Profile,
};

impl Kind {
    pub fn tool_name(&self) -> String {
        format!("browser_{}", self.name)
    }

    pub fn tool_parameters(&self, profile: Profile) -> Value {
        let mut schema = self.parameters(profile);
        let mut properties = Data::new();
        for field in self.fields {
            let Some(mut property) = schema["properties"].get_mut(field.name).map(Value::take) else { continue };
            let mut name = field.name.to_owned();
            match field.shape {
                Shape::Object => {
                    name += packed::SUFFIX;
                    property = json!({"type": "string", "description": format!("{}, as JSON", field.description)});
                }
                Shape::Target | Shape::Destination => property["properties"]["within"] = json!({"type": "string"}),
                Shape::Steps => property["items"] = step(),
                _ => {}
            }
            properties.insert(name, property);
        }
        // Every tool repeats these, so they go without a description.
        for (name, property) in [
            ("observe", json!({"type": "string", "enum": ["page", "diff", "none"]})),
            ("timeout_ms", json!({"type": "integer"})),
            ("task_id", json!({"type": "string"})),
        ] {
            properties.entry(name).or_insert(property);
        }
        schema["properties"] = properties.into();
        schema
    }

    /// As MCP's `tools/list` gives it.
    pub fn mcp_tool(&self, profile: Profile) -> Value {
        // A client takes a tool for destructive unless it is told otherwise.
        let hints = match self.effect {
            Effect::Reads => json!({"readOnlyHint": true}),
            Effect::Harmless => json!({"readOnlyHint": false, "destructiveHint": false}),
            Effect::Any => json!({"readOnlyHint": false}),
        };
        json!({"name": self.tool_name(), "description": self.description,
            "inputSchema": self.tool_parameters(profile), "annotations": hints})
    }
}

fn step() -> Value {
    let string = json!({"type": "string"});
    let rest = json!({"type": "string", "description": "Any other fields, as a JSON object"});
    json!({"type": "object", "required": ["kind"],
        "properties": {"kind": string, "ref": string, "url": string, "text": string, "key": string, packed::FIELDS: rest}})
}
