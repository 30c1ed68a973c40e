//! The JSON Schema of a result, derived from the types that are written into it.

use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::{Value, json};

use super::{DIALECT, kinds};
use crate::contract::{Code, Data, Outcome, SCHEMA_VERSION, data};

/// What any kind's `data` may hold.
const COMMON_DATA: &[fn() -> Value] = &[
    schema_of::<data::MayHaveActed>,
    schema_of::<data::PageState>,
    schema_of::<data::Sight>,
    schema_of::<data::Truncated>,
    schema_of::<data::Preview>,
    schema_of::<data::SideEffects>,
    schema_of::<data::Writes>,
    schema_of::<data::HeldBack>,
    schema_of::<data::Approvals>,
    schema_of::<data::Downloads>,
    schema_of::<data::Diff>,
    schema_of::<data::StorageErrors>,
    schema_of::<data::Ignored>,
];

pub fn result_schema() -> Value {
    let accepted = Outcome::accepted().evidence;
    let mut failed: Vec<_> = Code::ALL.iter().map(|code| code.evidence()).collect();
    failed.dedup();
    let mut rules = vec![json!({
        "if": {"properties": {"evidence": {"const": accepted}}},
        "then": {"not": {"required": ["code"]}},
        "else": {"required": ["code", "message"]},
    })];
    rules.extend(failed.iter().map(|&evidence| {
        let codes: Vec<_> = Code::ALL.iter().filter(|code| code.evidence() == evidence).collect();
        json!({"if": {"properties": {"evidence": {"const": evidence}}}, "then": {"properties": {"code": {"enum": codes}}}})
    }));
    let mut schema = schema_of::<Outcome>();
    forbid_empty_strings(&mut schema);
    forbid_empty_strings(&mut schema["properties"]["interactive"]["items"]);
    let fields = &mut schema["properties"];
    fields["evidence"]["enum"] = [&[accepted.as_str()], &failed[..]].concat().into();
    fields["kind"]["enum"] = kinds().iter().map(|kind| kind.name).collect();
    fields["data"]["properties"] = data_fields().into();
    (schema["$schema"], schema["title"]) = (DIALECT.into(), format!("{SCHEMA_VERSION} result").into());
    schema["allOf"] = rules.into();
    schema
}

/// The schema of `T` as it is written.
pub fn schema_of<T: JsonSchema>() -> Value {
    let mut settings = SchemaSettings::draft2020_12().for_serialize().with_transform(RecursiveTransform(simplify));
    settings.inline_subschemas = true;
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// An absent value is left out and never null, and Rust's integer widths are no part of the contract.
fn simplify(schema: &mut Schema) {
    schema.remove("format");
    if let Some(Value::Array(types)) = schema.get("type")
        && let [only, null] = &types[..]
        && null == "null"
    {
        schema.insert("type".into(), only.clone());
    }
    if let Some(Value::Array(choices)) = schema.get("anyOf").cloned()
        && let [Value::Object(only), null] = &choices[..]
        && null["type"] == "null"
    {
        schema.remove("anyOf");
        for (keyword, value) in only {
            schema.ensure_object().entry(keyword).or_insert(value.clone());
        }
    }
}

fn forbid_empty_strings(object: &mut Value) {
    let fields = object["properties"].as_object_mut().into_iter().flat_map(Data::values_mut);
    fields.filter(|field| field["type"] == "string").for_each(|field| field["minLength"] = 1.into());
}

/// A name that two parts use in different ways may be either.
fn data_fields() -> Data {
    let mut uses = indexmap::IndexMap::<String, Vec<Value>>::new();
    for part in COMMON_DATA.iter().chain(kinds().iter().flat_map(|kind| kind.data)) {
        for (name, field) in part()["properties"].as_object().into_iter().flatten() {
            let known = uses.entry(name.clone()).or_default();
            known.extend(Some(field.clone()).filter(|field| !known.contains(field)));
        }
    }
    let either = |mut fields: Vec<Value>| {
        if fields.len() == 1 {
            return fields.remove(0);
        }
        let descriptions: Vec<_> = fields.iter().filter_map(|field| field["description"].as_str()).collect();
        json!({"description": descriptions.join(". "), "anyOf": fields})
    };
    uses.into_iter().map(|(name, fields)| (name, either(fields))).collect()
}
