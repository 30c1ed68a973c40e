//! A result as text, without what the model has just read or would read twice. Whatever is left out is named.

use std::collections::HashSet;

use serde_json::Value;

use crate::{
    cli::{inert::inert, serve::compact},
    contract::{Data, Element, Outcome, Page, filler},
};

/// Fewer cost no more than saying that they were left out.
const FEWEST_REPEATED_LINKS: usize = 5;
const FEWEST_REPEATED_LINES: usize = 4;
const LONGEST_ROW_NAME: usize = 40;

/// What the latest results have told.
#[derive(Default)]
pub struct Told {
    task: String,
    /// The address and the title.
    place: (String, String),
    /// The names and contexts of the links of the last page that was given whole.
    links: HashSet<(String, String)>,
}

impl Told {
    /// Without `has_targets`, the model can reach a link only by its ref.
    pub fn text_of(&mut self, mut outcome: Outcome, fields: &Data, has_targets: bool) -> String {
        if self.task != outcome.task_id {
            *self = Self { task: outcome.task_id.clone(), ..Self::default() };
        }
        let is_given = |field: &str| fields.get(field).is_some_and(|given| !filler::is_empty(given));
        let is_of_a_part = ["ref", "target", "format"].into_iter().any(is_given);
        let asks_for_page = matches!(outcome.kind.as_str(), "navigate" | "snapshot" | "read");
        let Page { mut text, mut interactive, .. } = outcome.page.clone();
        (outcome.page.text, outcome.page.interactive) = Default::default();
        if !outcome.page.url.is_empty() {
            let place = (outcome.page.url.clone(), outcome.page.title.clone());
            if std::mem::replace(&mut self.place, place) == self.place && (is_of_a_part || !asks_for_page) {
                outcome.page.url.clear();
            }
        }
        if outcome.kind == "snapshot" && fields.get("format").is_some_and(|format| format == "outline") {
            interactive.clear();
        }
        if let Some(steps) = outcome.data.get_mut("results").and_then(Value::as_array_mut) {
            without_sole_writes(steps);
        }
        let mut known = HashSet::new();
        if !outcome.data.contains_key("diff") && !interactive.is_empty() {
            known = std::mem::replace(&mut self.links, interactive.iter().filter_map(plain_link).collect());
        }
        let wants_everything =
            outcome.kind == "snapshot" || fields.get("observe").is_some_and(|wanted| wanted == "page");
        if wants_everything || asks_for_page || !has_targets {
            known.clear();
        }
        if !wants_everything {
            text = without_names(&text, &interactive);
            interactive.iter_mut().filter(|element| element.role == "row").for_each(shorten);
        }
        let text = (!text.is_empty()).then(|| format!("text:\n{text}"));
        let lines: Vec<_> = compact::head(&outcome).into_iter().chain(list(&interactive, &known)).chain(text).collect();
        if lines.is_empty() { "ok".into() } else { inert(&lines.join("\n")) }
    }
}

/// The batch's own `writes` has them, and the last step is the one that sent them.
fn without_sole_writes(steps: &mut [Value]) {
    if let [earlier @ .., last] = steps
        && earlier.iter().all(|step| step["data"].get("writes").is_none())
        && let Some(data) = last.get_mut("data").and_then(Value::as_object_mut)
    {
        data.shift_remove("writes");
    }
}

/// A row is named by its cells, which the text gives.
fn shorten(row: &mut Element) {
    if let Some((end, _)) = row.text.char_indices().nth(LONGEST_ROW_NAME) {
        row.text.replace_range(end.., "…");
    }
}

fn plain_link(element: &Element) -> Option<(String, String)> {
    let is_plain = element.role == "link" && element.state.is_empty() && !element.text.is_empty();
    is_plain.then(|| (element.text.clone(), element.context.clone()))
}

/// A line for each element, but one for each run of `known` links, which is a site's navigation.
fn list(elements: &[Element], known: &HashSet<(String, String)>) -> Vec<String> {
    // A link that needs its context to be told apart could not be reached by its name.
    let is_known =
        |element: &Element| element.context.is_empty() && plain_link(element).is_some_and(|link| known.contains(&link));
    let mut lines = Vec::new();
    for run in elements.chunk_by(|one, next| is_known(one) == is_known(next)) {
        if let [first, .., last] = run
            && is_known(first)
            && run.len() >= FEWEST_REPEATED_LINKS
        {
            let [first, last] = [first, last].map(|link| serde_json::json!(link.text));
            lines.push(format!("{} links named as before, {first} to {last}: use a target, or snapshot", run.len()));
            continue;
        }
        for group in run.chunk_by(|one, next| !one.context.is_empty() && one.context == next.context) {
            let further = |element: &Element| {
                compact::element(&Element { context: String::new(), ..element.clone() }) + " in the same"
            };
            lines.extend([compact::element(&group[0])].into_iter().chain(group[1..].iter().map(further)));
        }
    }
    lines
}

/// A run of lines that only repeat the elements' names, as a menu's do, becomes one.
fn without_names(text: &str, elements: &[Element]) -> String {
    let names: HashSet<_> =
        elements.iter().map(|element| element.text.as_str()).filter(|name| !name.is_empty()).collect();
    let lines: Vec<_> = text.split('\n').collect();
    let runs = lines.chunk_by(|one, next| names.contains(one) == names.contains(next));
    let shortened = runs.map(|run| match run {
        [first, .., last] if names.contains(first) && run.len() >= FEWEST_REPEATED_LINES => {
            format!("{first} [{} more names of elements] {last}", run.len() - 2)
        }
        _ => run.join("\n"),
    });
    shortened.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const MENU: [&str; 5] = ["Home", "Posts", "Media", "Pages", "Users"];

    fn told(told: &mut Told, kind: &str, task: &str, fields: Value) -> String {
        let links = MENU.map(|name| json!({"ref": "@e1", "role": "link", "text": name}));
        let in_row = |name| json!({"ref": "@e2", "role": "link", "text": name, "context": "Ferry times"});
        let elements = [&links[..], &["Edit", "Trash"].map(in_row)].concat();
        let result = json!({"kind": kind, "task_id": task, "url": "http://a.test/", "interactive": elements,
            "text": format!("Hello\n{}\nBye", MENU.join("\n"))});
        told.text_of(serde_json::from_value(result).unwrap(), fields.as_object().unwrap(), true)
    }

    #[test]
    fn what_was_just_read_is_left_out_and_named() {
        let memory = &mut Told::default();
        assert!(told(memory, "navigate", "a", json!({})).contains("link \"Media\""));
        let expected = "5 links named as before, \"Home\" to \"Users\": use a target, or snapshot\n\
                        @e2 link \"Edit\" in \"Ferry times\"\n@e2 link \"Trash\" in the same\n\
                        text:\nHello\nHome [3 more names of elements] Users\nBye";
        assert_eq!(told(memory, "click", "a", json!({})), expected);
    }

    #[test]
    fn a_write_and_a_row_are_told_once() {
        let writes = json!([{"method": "POST", "url": "http://a.test/save", "status": 500}]);
        let steps = json!([{"kind": "type"}, {"kind": "click", "data": {"writes": writes}}]);
        let row = json!({"ref": "@e1", "role": "row", "text": "é".repeat(50)});
        let result = json!({"kind": "batch", "interactive": [row], "data": {"results": steps, "writes": writes}});
        let text = Told::default().text_of(serde_json::from_value(result).unwrap(), &Data::new(), true);
        let expected = "results: [\"type\",\"click\"]\nwrites: POST http://a.test/save -> 500\n@e1 row";
        assert_eq!(text, format!("{expected} \"{}…\"", "é".repeat(40)));
    }

    #[test]
    fn one_call_gets_it_back_and_another_task_never_lacks_it() {
        let memory = &mut Told::default();
        told(memory, "navigate", "a", json!({}));
        for (kind, fields) in [("snapshot", json!({})), ("click", json!({"observe": "page"}))] {
            let text = told(memory, kind, "a", fields);
            assert!(text.contains("link \"Media\"") && text.contains("\nMedia\n"), "{text}");
        }
        assert!(told(memory, "click", "b", json!({})).contains("link \"Media\""));
    }
}
