//! Members that hold JSON as text. A model that is held to a strict schema can write no object whose keys are free, so
//! the tools offer `params_json` for `params`, and `fields_json` for the rarer fields of a batch's step.

use serde_json::Value;

use crate::contract::{Data, Failure, filler, go};

pub const SUFFIX: &str = "_json";
pub const FIELDS: &str = "fields_json";

/// The request with those members written out. What is no object is left for the decoder to refuse.
pub fn unpack(json: String) -> Result<String, Failure> {
    match json.contains(SUFFIX).then(|| serde_json::from_str::<Data>(&json)) {
        Some(Ok(mut request)) => {
            let mut was_packed = unpack_members(&mut request)?;
            let steps = request.get_mut("actions").and_then(Value::as_array_mut);
            for step in steps.into_iter().flatten().filter_map(Value::as_object_mut) {
                was_packed |= unpack_members(step)?;
            }
            if was_packed { go::prepare(Value::Object(request).to_string().as_bytes()) } else { Ok(json) }
        }
        _ => Ok(json),
    }
}

fn unpack_members(request: &mut Data) -> Result<bool, Failure> {
    let objects = crate::actions::kinds().iter().flat_map(|kind| kind.fields).filter(|field| field.shape.is_open());
    let mut was_packed = false;
    // The step's further fields come first, since one of them may be packed too.
    for key in [FIELDS.to_owned()].into_iter().chain(objects.map(|field| format!("{}{SUFFIX}", field.name))) {
        let Some(packed) = request.shift_remove(&key) else { continue };
        was_packed = true;
        let members = match packed {
            blank if !blank.is_object() && filler::is_empty(&blank) => continue,
            Value::String(text) => serde_json::from_str(&text).ok(),
            other => serde_json::from_value(other).ok(),
        };
        let members: Data = members.ok_or_else(|| Failure::invalid(format!("{key} must hold one JSON object")))?;
        let whole = |members| Data::from_iter([(key.trim_end_matches(SUFFIX).into(), Value::Object(members))]);
        for (name, value) in if key == FIELDS { members } else { whole(members) } {
            // In any spelling, since the decoder takes the last, and a tool's kind must stay what it is.
            let mut spellings = request.iter().filter(|(other, _)| filler::bare_key(other) == filler::bare_key(&name));
            if spellings.any(|(_, given)| !filler::is_empty(given) && *given != value) {
                return Err(Failure::invalid(format!("give {} once, and not in {key} as well", go::quote(&name))));
            }
            request.insert(name, value);
        }
    }
    Ok(was_packed)
}
