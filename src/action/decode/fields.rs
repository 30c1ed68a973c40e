//! The fields that a kind reads, each checked against its shape in the catalog.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{go::Object, target};
use crate::action::{
    Code, Data, Failure, Fraction,
    catalog::{COMMON, Field, Kind, MAX_PATH_POINTS, Shape},
};

/// Holds only values that fit their shapes, so reading one cannot fail.
pub struct Fields(pub Data);

impl Fields {
    /// The fields that fit, and the first fault among the others. A missing main field is the `Err`.
    pub fn read(kind: &Kind, object: &Object) -> Result<(Self, Option<Failure>), Failure> {
        let mut fitting = Data::from_iter([("kind".to_owned(), kind.name.into())]);
        let (mut given, mut fault) = (Vec::new(), None);
        for field in kind.fields.iter().chain(COMMON) {
            let Some(json) = object.get(field.name) else { continue };
            // A number out of range does not parse; as a null it fits no shape.
            let value = tidy(field.shape, serde_json::from_str(json.get()).unwrap_or_default());
            let Some(value) = value else { continue };
            given.push(field.name);
            match check(field, value) {
                Ok(Some(value)) => drop(fitting.insert(field.name.to_owned(), value)),
                Ok(None) => {}
                Err(why) => drop(fault.get_or_insert(why)),
            }
        }
        if let Some(group) = kind.requires.iter().find(|group| !group.iter().any(|name| given.contains(name))) {
            let names: Vec<_> = group.iter().copied().filter(|&name| name != "target").collect();
            let missing = Failure::invalid(format!("{} requires {}", kind.name, either(&names)));
            // Go looks for these two only once it has a browser.
            if !matches!(kind.name, "press" | "cdp") {
                return Err(missing);
            }
            fault = Some(missing);
        }
        for group in kind.requires.iter().copied().chain([&["ref", "target"][..]]) {
            if let [first, second, ..] = group.iter().filter(|name| given.contains(name)).collect::<Vec<_>>()[..] {
                fault.get_or_insert(Failure::invalid(format!("give {first} or {second}, not both")));
            }
        }
        Ok((Self(fitting), fault))
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.0.get(name)?).ok()
    }

    pub fn or_default<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        self.get(name).unwrap_or_default()
    }
}

/// The value in its canonical spelling, or `None` if it says nothing. Callers in Go, and models held to a
/// strict schema, send an empty value for a field that they do not mean.
fn tidy(shape: Shape, value: Value) -> Option<Value> {
    match (shape, value) {
        (Shape::Verbatim, value) => Some(value),
        (_, Value::String(text)) if text.trim().is_empty() => None,
        (Shape::Text, Value::String(text)) => Some(text.trim().into()),
        (Shape::Choice(_), Value::String(text)) => Some(text.trim().to_lowercase().into()),
        (Shape::Destination, Value::String(reference)) => Some(serde_json::json!({"ref": reference})),
        (Shape::Target | Shape::Destination, Value::Object(mut members)) => {
            // An element can have an empty name, so beside a role that one is meant.
            let has_role = members.get("role").is_some_and(|role| !role.is_null() && role != "");
            members.retain(|key, member| !member.is_null() && (member != "" || (key == "name" && has_role)));
            (!members.is_empty()).then_some(members.into())
        }
        (Shape::Fraction | Shape::Path, Value::Array(items)) if items.is_empty() => None,
        (_, value) => Some(value),
    }
}

/// The value to keep, if it fits.
fn check(field: &Field, value: Value) -> Result<Option<Value>, Failure> {
    let name = field.name;
    let length = value.as_array().map(Vec::len);
    let all = |fits: fn(&Value) -> bool| value.as_array().is_some_and(|items| items.iter().all(fits));
    let wanted = match field.shape {
        // A batch's steps are requests of their own.
        Shape::Steps => return Ok(None),
        Shape::Text | Shape::Verbatim if !value.is_string() => "a string".to_owned(),
        Shape::Flag if !value.is_boolean() => "true or false".to_owned(),
        Shape::Object if !value.is_object() => "an object".to_owned(),
        Shape::Whole(least, greatest) => match value.as_f64() {
            Some(number) if number.fract() == 0.0 && (least.into()..=greatest.into()).contains(&number) => {
                return Ok(Some((number as u32).into()));
            }
            _ => format!("a whole number from {least} to {greatest}"),
        },
        // Go accepts a dialog unless told to dismiss it.
        Shape::Choice(choices) if name != "dialog_action" && !choices.iter().any(|choice| value == *choice) => {
            either(choices)
        }
        Shape::Texts(_) if !all(Value::is_string) => "a list of strings".to_owned(),
        Shape::Texts(least) if length < Some(least) => format!("a list of at least {least}"),
        Shape::Target | Shape::Destination if target::parse(&value).is_none() => {
            "one of {role, name}, {label}, {text}, {css}, {x, y} or {ref}, with nothing else in it".to_owned()
        }
        Shape::Fraction if !is_fraction(&value) => "[x, y], both from 0 to 1".to_owned(),
        Shape::Path if length > Some(MAX_PATH_POINTS) => {
            return Err(Failure::new(Code::TooLarge, format!("{name} has at most {MAX_PATH_POINTS} points")));
        }
        Shape::Path if length < Some(2) || !all(is_fraction) => "two or more points [x, y], all from 0 to 1".to_owned(),
        _ => return Ok(Some(value)),
    };
    Err(Failure::invalid(format!("{name} must be {wanted}")))
}

fn is_fraction(value: &Value) -> bool {
    <Fraction as serde::Deserialize>::deserialize(value)
        .is_ok_and(|parts| parts.iter().all(|part| (0.0..=1.0).contains(part)))
}

/// `a, b or c`.
fn either(names: &[&str]) -> String {
    match names {
        [most @ .., last] if !most.is_empty() => format!("{} or {last}", most.join(", ")),
        _ => names.concat(),
    }
}
