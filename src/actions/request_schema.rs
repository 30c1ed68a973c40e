//! The JSON Schema of a request.

use serde_json::{Value, json};

use super::{DIALECT, Kind, kinds};
use crate::{
    contract::{
        SCHEMA_VERSION,
        spec::{COMMON, Shape, described, properties},
    },
    policy::Profile,
};

/// What a caller should send. The decoder also takes the looser spellings that Go does.
pub fn request_schema() -> Value {
    let mut fields = json!({
        "schema_version": {"const": SCHEMA_VERSION, "description": "Steps of a batch may leave it out"},
        "kind": {"enum": kinds().iter().map(|kind| kind.name).collect::<Vec<_>>(), "description": "The action"},
        "task_id": {"type": "string", "description": "Each task has its own tabs and refs (default \"default\")"},
        "id": {"description": "Any JSON value; echoed in the result"},
    });
    for (name, schema) in properties(COMMON.iter()) {
        fields[name] = schema;
    }
    let rule = |kind: &Kind| json!({"if": {"properties": {"kind": {"const": kind.name}}}, "then": {"$ref": format!("#/$defs/{}", kind.name)}});
    let mut definitions = json!({
        "action": {
            "type": "object",
            "properties": fields,
            "required": ["kind"],
            "allOf": kinds().iter().map(rule).collect::<Vec<_>>(),
        },
        "target": target(Shape::Target, &[]),
        "destination": target(Shape::Destination, &["ref"]),
    });
    for kind in kinds() {
        definitions[kind.name] = definition(kind);
    }
    json!({
        "$schema": DIALECT,
        "title": format!("{SCHEMA_VERSION} request"),
        "$ref": "#/$defs/action",
        "required": ["schema_version"],
        "$defs": definitions,
    })
}

fn definition(kind: &Kind) -> Value {
    let mut schema = described(kind.parameters(Profile::Full), kind.description);
    for field in kind.fields {
        let property = &mut schema["properties"][field.name];
        match field.shape {
            Shape::Target => *property = json!({"$ref": "#/$defs/target", "description": field.description}),
            Shape::Destination => *property = json!({"$ref": "#/$defs/destination", "description": field.description}),
            Shape::Steps => {
                let barred: Vec<_> = kinds().iter().filter(|kind| !kind.is_step()).map(|kind| kind.name).collect();
                property["items"] =
                    json!({"$ref": "#/$defs/action", "properties": {"kind": {"not": {"enum": barred}}}});
            }
            _ => {}
        }
    }
    let alternatives: Vec<_> = (kind.requires.iter().filter(|group| group.len() > 1))
        .map(|group| json!({"oneOf": group.iter().map(|name| json!({"required": [name]})).collect::<Vec<_>>()}))
        .collect();
    if kind.name == "type" {
        let at_caret = json!({"properties": {"mode": {"const": "insert"}}, "required": ["mode"]});
        schema["anyOf"] = json!([{"required": ["ref"]}, {"required": ["target"]}, at_caret]);
        schema["not"] = json!({"required": ["ref", "target"]});
    }
    if !alternatives.is_empty() {
        schema["allOf"] = alternatives.into();
    }
    schema
}

fn target(shape: Shape, further: &[&str]) -> Value {
    let only = |names: &[&str], optional: &[&str]| json!({"required": names, "propertyNames": {"enum": ([names, optional].concat())}});
    let narrowing = ["within", "nth"];
    let mut forms = vec![only(&["role"], &["name", "within", "nth"]), only(&["x", "y"], &[])];
    forms.extend(["label", "text", "css", "placeholder", "test_id"].map(|name| only(&[name], &narrowing)));
    forms.extend(further.iter().map(|name| only(&[name], &[])));
    let mut schema = shape.schema();
    schema["properties"]["within"] = json!({"$ref": "#/$defs/destination"});
    schema["oneOf"] = forms.into();
    schema
}
