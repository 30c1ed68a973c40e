//! The fields that a kind reads, each checked against its declared shape.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    Code, Data, Failure, Fraction, MouseStep, Target, filler,
    go::Object,
    spec::{COMMON, Field, MAX_PATH_POINTS, Secrecy, Shape},
};

/// A request's fields under their canonical names, plus `kind`. They may hold a password. Every value fits its
/// shape, so reading one cannot fail. A step that the executor takes by itself has none.
#[derive(Clone, Debug, Default)]
pub struct Fields {
    pub values: Data,
    declared: &'static [Field],
    /// The request's `id`, if it is a string.
    pub id: String,
}

/// What is wrong with a request's fields.
pub enum Fault {
    /// None of a group that the kind requires is given.
    Missing(Failure),
    Unfit(Failure),
}

impl Fields {
    /// The fields that fit, and the first fault. Of each group in `requires`, one field must be given.
    pub fn read(
        kind: &str,
        declared: &'static [Field],
        requires: &[&[&str]],
        object: &Object,
    ) -> (Self, Option<Fault>) {
        let mut fitting = Data::from_iter([("kind".to_owned(), kind.into())]);
        let (mut given, mut fault) = (Vec::new(), None);
        for field in declared.iter().chain(COMMON) {
            let Some(json) = object.get(field.name) else { continue };
            // A number out of range does not parse; as a null it fits no shape.
            let value = tidy(field.shape, serde_json::from_str(json.get()).unwrap_or_default());
            let Some(value) = value else { continue };
            given.extend((value != false).then_some(field.name));
            match check(field, value) {
                Ok(Some(value)) => drop(fitting.insert(field.name.to_owned(), value)),
                Ok(None) => {}
                Err(why) => drop(fault.get_or_insert(why)),
            }
        }
        for group in requires.iter().copied().chain([&["ref", "target"][..]]) {
            if let [first, second, ..] = group.iter().filter(|name| given.contains(name)).collect::<Vec<_>>()[..] {
                fault.get_or_insert(Failure::invalid(format!("give {first} or {second}, not both")));
            }
        }
        let missing = requires.iter().find(|group| !group.iter().any(|name| given.contains(name))).map(|group| {
            let names: Vec<_> = group.iter().copied().filter(|&name| name != "target").collect();
            Fault::Missing(Failure::invalid(format!("{kind} requires {}", either(&names))))
        });
        (Self { values: fitting, declared, id: object.string("id") }, missing.or(fault.map(Fault::Unfit)))
    }

    pub fn kind(&self) -> &str {
        self.values.get("kind").and_then(Value::as_str).unwrap_or_default()
    }

    /// A field that nothing declares counts as a secret.
    pub fn secrecy(&self, name: &str) -> Secrecy {
        let declared = self.declared.iter().chain(COMMON).find(|field| field.name == name);
        declared.map_or(Secrecy::Secret, |field| field.secrecy)
    }

    /// The text that the request types into the page, if any.
    pub fn typed_text(&self) -> Option<&str> {
        let field = self.declared.iter().find(|field| field.secrecy == Secrecy::Typed)?;
        self.values.get(field.name)?.as_str()
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.values.get(name)?).ok()
    }

    /// For a field that only some uses of the kind need. `purpose` names that use.
    pub fn required<T: DeserializeOwned>(&self, name: &str, purpose: &str) -> Result<T, Failure> {
        self.get(name).ok_or_else(|| Failure::invalid(format!("{purpose} requires {name}")))
    }

    /// The element that `ref` or `target` names.
    pub fn optional_target(&self) -> Option<Target> {
        let reference = self.get::<String>("ref").map(|text| Target::reference(&text));
        reference.or_else(|| Target::parse(self.values.get("target")?))
    }

    pub fn target(&self) -> Result<Target, Failure> {
        self.optional_target().ok_or_else(|| Failure::invalid(format!("{} requires ref", self.kind())))
    }

    /// The point inside the target that `at` picks.
    pub fn at(&self) -> Result<Option<Fraction>, Failure> {
        match (self.get("at"), self.optional_target()) {
            (Some(_), Some(Target::Point { .. })) => {
                Err(Failure::invalid("at picks a point inside an element; leave it out with {x, y}"))
            }
            (at, _) => Ok(at),
        }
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
        (Shape::Distance, Value::String(text)) => match text.trim().parse::<f64>() {
            Ok(pixels) => tidy(shape, pixels.into()),
            Err(_) => Some(text.trim().to_lowercase().into()),
        },
        (Shape::Distance, Value::Number(pixels)) if pixels.as_f64() == Some(0.0) => None,
        (Shape::Destination, Value::String(reference)) => Some(serde_json::json!({"ref": reference})),
        (Shape::Target | Shape::Destination, Value::Object(members)) => {
            Some(filler::meant_in_target(members)).filter(|members| !members.is_empty()).map(Value::Object)
        }
        (Shape::Whole(1.., _), value) if value.as_f64() == Some(0.0) => None,
        (Shape::Texts(_), Value::String(text)) => Some(vec![text].into()),
        (Shape::MouseSteps, Value::Array(mut steps)) => {
            for members in steps.iter_mut().filter_map(Value::as_object_mut) {
                members.retain(|_, member| !member.is_null() && member != "" && *member != Value::Array(Vec::new()));
            }
            Some(steps.into())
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
        Shape::Distance if value != "start" && value != "end" => match value.as_f64() {
            Some(pixels) if pixels > 0.0 => return Ok(Some((pixels.ceil() as u32).into())),
            _ => r#"a number of pixels above 0, "start" or "end"; direction says which way"#.to_owned(),
        },
        // It has synonyms, and is judged only once there is a dialog to answer.
        Shape::Choice(_) if name == "dialog_action" && value.is_string() => return Ok(Some(value)),
        Shape::Choice(choices) if !choices.iter().any(|choice| value == *choice) => either(choices),
        Shape::Texts(_) if !all(Value::is_string) => "a list of strings".to_owned(),
        Shape::Texts(least) if length < Some(least) => format!("a list of at least {least}"),
        Shape::Target | Shape::Destination if Target::parse(&value).is_none() => {
            "one of {role, name}, {label}, {text}, {placeholder}, {test_id} or {css}, each with at most within and nth \
             (from 1) beside it, or {x, y} or {ref} alone"
                .to_owned()
        }
        Shape::Fraction if !is_fraction(&value) => "[x, y], both from 0 to 1".to_owned(),
        Shape::MouseSteps if length > Some(MAX_PATH_POINTS) => {
            return Err(Failure::new(Code::TooLarge, format!("give at most {MAX_PATH_POINTS} {name}")));
        }
        Shape::MouseSteps if length < Some(1) || !all(|step| <MouseStep as serde::Deserialize>::deserialize(step).is_ok()) => {
            "a list of {move: [x, y]}, {down: button}, {up: button} and {wheel: [dx, dy]}, with button left, middle or right"
                .to_owned()
        }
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
