//! Turns a successful stretch of an evidence log into a helper's source.
//!
//! Whatever comes from the log enters the source as a JSON literal, or as a name made of `[a-z0-9_]`.

use std::{fmt::Write, ops::RangeInclusive};

use serde_json::{Value, json};

use crate::{
    actions,
    contract::{Code, Data},
    evidence::{Record, Step, Timeline},
    secrets::REDACTED,
};

/// Kinds that only look, or that belong to the run and not to the work.
const LEFT_OUT: [&str; 9] =
    ["snapshot", "read", "get_images", "vision", "pdf", "requests", "workspace", "finish_test", "close"];
/// Fields that meant something only to the caller of that run.
const PASSING_FIELDS: [&str; 6] = ["kind", "id", "task_id", "schema_version", "observe", "dialog_id"];
/// Fields that name something of that run's browser, and have no lasting stand-in.
const FLEETING_FIELDS: [&str; 3] = ["tab_id", "target_id", "frame_id"];

#[derive(Default)]
pub struct HelperDraft {
    body: String,
    parameters: Data,
    /// Refused actions, which left the page alone, are passed over; these say which.
    pub notes: Vec<String>,
}

impl HelperDraft {
    /// `numbers` count the timeline's steps from 1, as the report does.
    pub fn from(timeline: &Timeline, numbers: &RangeInclusive<usize>, task: Option<&str>) -> Result<Self, String> {
        let count = timeline.steps.len();
        if *numbers.start() > count || (*numbers.end() > count && *numbers.end() != usize::MAX) {
            return Err(format!("the log has {count} steps; choose --steps among them"));
        }
        let is_chosen = |(number, step): &(usize, &Step)| {
            numbers.contains(number) && task.is_none_or(|task| step.record.task == task)
        };
        let chosen: Vec<_> = (1..).zip(&timeline.steps).filter(is_chosen).collect();
        if let Some(pair) = chosen.windows(2).find(|pair| pair[0].1.record.task != pair[1].1.record.task) {
            let (one, other) = (&pair[0].1.record.task, &pair[1].1.record.task);
            return Err(format!("these steps mix the tasks {one:?} and {other:?}; choose one with --task"));
        }
        let mut draft = Self::default();
        for (number, step) in chosen {
            draft.take(step, &number.to_string())?;
        }
        if draft.body.is_empty() {
            return Err("none of these steps acted on a page; `gormes-browser report` numbers them".into());
        }
        Ok(draft)
    }

    pub fn source(&self, description: &str) -> String {
        let required: Vec<_> = self.parameters.keys().collect();
        let schema = json!({"type": "object", "properties": self.parameters, "required": required, "additionalProperties": false});
        let args = if required.is_empty() { "" } else { ", args" };
        format!(
            "export const description = {};\n\nexport const parameters = {schema:#};\n\n\
             /** @type {{Helper}} */\nexport default function (browser{args}) {{\n{}}}\n",
            json!(description),
            self.body
        )
    }

    fn take(&mut self, step: &Step, number: &str) -> Result<(), String> {
        let record = &step.record;
        let cannot = |why: String| format!("step {number} ({:?}) {why}; leave it out with --steps", record.kind());
        if record.kind() == "batch" && !step.steps.is_empty() {
            return (1..).zip(&step.steps).try_for_each(|(index, step)| self.take(step, &format!("{number}.{index}")));
        }
        if only_looks(record) {
            return Ok(());
        }
        if let Some(code) = &record.outcome.code {
            if record.may_have_acted() || record.outcome.evidence != Code::InvalidRequest.evidence() {
                return Err(cannot(format!("failed with {code:?}")));
            }
            self.notes.push(format!("step {number} was refused with {code:?}, and is left out"));
            return Ok(());
        }
        let call = self.call(record).map_err(cannot)?;
        writeln!(self.body, "  {call};").map_err(|why| why.to_string())
    }

    fn call(&mut self, record: &Record) -> Result<String, String> {
        let kind = actions::kinds().iter().find(|kind| kind.name == record.kind()).ok_or("is of an unknown kind")?.name;
        let mut targets = record.targets.iter();
        let mut fields = Vec::new();
        // The stand-ins come in this order: the action's own element, then a drag's destination.
        let own = ["ref", "target"].iter().any(|key| record.request.contains_key(*key)).then(|| targets.next());
        let (own, destination) = (own.flatten(), targets.next());
        for (key, value) in record.request.iter().filter(|(key, _)| !PASSING_FIELDS.contains(&key.as_str())) {
            let field = match (kind, key.as_str()) {
                ("type", "text") if value != "" => {
                    format!("text: args.{}", self.parameter(own.or(record.request.get("target"))))
                }
                ("dialog", "prompt_text") => format!("prompt_text: args.{}", self.parameter(None)),
                (_, key) if FLEETING_FIELDS.contains(&key) => {
                    return Err(format!("names a {key}, which does not last"));
                }
                _ if record.clipped.contains(&format!("request.{key}")) => {
                    return Err("is too large for the log".into());
                }
                _ if value.to_string().contains(REDACTED) => return Err("holds a secret that the log left out".into()),
                (_, "ref") => format!("target: {}", lasting(own)?),
                (_, "target") if names_ref(value) => format!("target: {}", lasting(own)?),
                (_, "to") if names_ref(value) => {
                    format!("to: {}", lasting(destination)?)
                }
                (_, key) if key == identifier(key) => format!("{key}: {value}"),
                _ => return Err(format!("has the unknown field {key:?}")),
            };
            fields.push(field);
        }
        let fields = if fields.is_empty() { String::new() } else { format!("{{ {} }}", fields.join(", ")) };
        Ok(format!("browser.{kind}({fields})"))
    }

    /// Declares a text parameter, named after the field that it goes into. What was typed is not kept.
    fn parameter(&mut self, target: Option<&Value>) -> String {
        let label = ["name", "label", "text", "placeholder"]
            .iter()
            .find_map(|key| target?.get(key)?.as_str())
            .unwrap_or_default();
        let stem = Some(identifier(label)).filter(|stem| !stem.is_empty()).unwrap_or("text".into());
        let mut name = stem.clone();
        for serial in 2.. {
            if !self.parameters.contains_key(&name) {
                break;
            }
            name = format!("{stem}_{serial}");
        }
        let description = if label.is_empty() { "Text to type".into() } else { format!("Text for {label}") };
        self.parameters.insert(name.clone(), json!({"type": "string", "description": description}));
        name
    }
}

fn only_looks(record: &Record) -> bool {
    match record.kind() {
        "console" => !record.request.contains_key("expression"),
        "tabs" => record.request.get("tab_action").is_none_or(|action| action == "list"),
        kind => LEFT_OUT.contains(&kind),
    }
}

fn lasting(target: Option<&Value>) -> Result<&Value, String> {
    let is_lasting = |target: &&Value| target.is_object() && !target.to_string().contains(REDACTED);
    target.filter(is_lasting).ok_or_else(|| "used a ref for which the log has no lasting target".into())
}

/// The first words of `label`, as a JavaScript name.
fn identifier(label: &str) -> String {
    let words = label.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).take(4);
    let name = words.collect::<Vec<_>>().join("_").to_ascii_lowercase();
    name.trim_start_matches(|c: char| !c.is_ascii_alphabetic()).to_owned()
}

/// Whether a target is a ref, or looks inside one.
fn names_ref(target: &Value) -> bool {
    target.is_string() || target.get("ref").is_some() || target.get("within").is_some_and(names_ref)
}
