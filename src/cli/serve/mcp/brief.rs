//! A result as text, without what the model has just read or would read twice. Whatever is left out is named.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::{
    cli::{inert::inert, serve::compact},
    contract::{Data, Element, Outcome, Page, filler},
    text::shorten,
};

/// Fewer cost no more than saying that they were left out.
const FEWEST_REPEATED_CONTROLS: usize = 5;
const FEWEST_REPEATED_LINES: usize = 4;
/// A row is named by its cells, which the text gives.
const LONGEST_ROW_NAME: usize = 40;
/// What a site's navigation and its toolbars are made of. A field is always listed.
const COMMAND_ROLES: [&str; 5] = ["link", "button", "menu", "menuitem", "tab"];

/// What the latest results have told.
#[derive(Default)]
pub struct Told {
    task: String,
    /// The address and the title.
    place: (String, String),
    /// The elements of the last page that was given whole, as later changes have left them.
    elements: Vec<Element>,
}

impl Told {
    /// Without `has_targets`, the model can reach an element only by its ref.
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
        let mut known = self.take_in(&interactive, &outcome.data);
        let wants_everything =
            outcome.kind == "snapshot" || fields.get("observe").is_some_and(|wanted| wanted == "page");
        if wants_everything || asks_for_page || !has_targets {
            known.clear();
        }
        if !wants_everything {
            let rows = interactive.iter_mut().filter(|element| element.role == "row");
            rows.for_each(|row| shorten(&mut row.text, LONGEST_ROW_NAME));
            text = without_names(&text, &interactive);
        }
        let text = (!text.is_empty()).then(|| format!("text:\n{text}"));
        let lines: Vec<_> = compact::head(&outcome).into_iter().chain(list(&interactive, &known)).chain(text).collect();
        if lines.is_empty() { "ok".into() } else { inert(&lines.join("\n")) }
    }

    /// Returns the elements that these take the place of. Changes within a page are news, and so have none.
    fn take_in(&mut self, elements: &[Element], data: &Data) -> Vec<Element> {
        let removed = data.get("removed").and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
        let is_removed = |element: &Element| removed.iter().any(|reference| *reference == element.reference);
        if !elements.is_empty() && (!data.contains_key("diff") || self.elements.iter().all(is_removed)) {
            return std::mem::replace(&mut self.elements, elements.to_vec());
        }
        self.elements.retain(|known| !is_removed(known));
        for known in &mut self.elements {
            if let Some(now) = elements.iter().find(|now| now.reference == known.reference) {
                known.clone_from(now);
            }
        }
        Vec::new()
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

fn name_of(element: &Element) -> (&str, &str) {
    (&element.role, &element.text)
}

fn looks(elements: &[Element]) -> Vec<((&str, &str), &str, &[String])> {
    elements.iter().map(|element| (name_of(element), &*element.value, &*element.state)).collect()
}

/// A line for each element. Where a stretch of them is as it was among the `known`, as a site's navigation is, one
/// line stands for those that a target can reach.
fn list(elements: &[Element], known: &[Element]) -> Vec<String> {
    let mut uses = HashMap::<_, usize>::new();
    elements.iter().for_each(|element| *uses.entry(name_of(element)).or_default() += 1);
    let is_told_by_name = |element: &&Element| {
        let has_more = !(element.state.is_empty() && element.value.is_empty() && element.context.is_empty());
        COMMAND_ROLES.contains(&&*element.role) && !element.text.is_empty() && !has_more && uses[&name_of(element)] == 1
    };
    let (mut lines, mut waiting) = (Vec::new(), Vec::new());
    for change in capture_diff_slices(Algorithm::Myers, &looks(known), &looks(elements)) {
        let stretch = &elements[change.new_range()];
        let (repeated, others): (Vec<_>, Vec<_>) = stretch.iter().partition(is_told_by_name);
        match repeated[..] {
            [first, .., last] if change.tag() == DiffTag::Equal && repeated.len() >= FEWEST_REPEATED_CONTROLS => {
                let (count, first, last) = (repeated.len(), json!(first.text), json!(last.text));
                waiting.extend(stretch.iter().take_while(|element| !is_told_by_name(element)));
                let later = others.into_iter().skip_while(|other| waiting.contains(other)).collect();
                lines.extend(in_groups(&std::mem::replace(&mut waiting, later)));
                lines.push(format!("{count} controls as before, {first} to {last}: use a target, or snapshot"));
            }
            _ => waiting.extend(stretch),
        }
    }
    lines.extend(in_groups(&waiting));
    lines
}

/// Of the elements in one row or card, only the first names it.
fn in_groups(elements: &[&Element]) -> Vec<String> {
    let further = |element: &&Element| {
        compact::element(&Element { context: String::new(), ..(*element).clone() }) + " in the same"
    };
    let groups = elements.chunk_by(|one, next| !one.context.is_empty() && one.context == next.context);
    groups.flat_map(|group| [compact::element(group[0])].into_iter().chain(group[1..].iter().map(further))).collect()
}

/// A run of lines that only repeat the elements' names, as a menu's do, becomes one.
fn without_names(text: &str, elements: &[Element]) -> String {
    let names: HashSet<_> =
        elements.iter().map(|element| element.text.as_str()).filter(|name| !name.is_empty()).collect();
    let lines: Vec<_> = text.split('\n').collect();
    let runs = lines.chunk_by(|one, next| names.contains(one) == names.contains(next));
    let shortened = runs.map(|run| match run {
        [first, .., last] if names.contains(first) && run.len() >= FEWEST_REPEATED_LINES => {
            format!("{first}\n[{} names of elements]\n{last}", run.len() - 2)
        }
        _ => run.join("\n"),
    });
    shortened.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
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
        let expected = "5 controls as before, \"Home\" to \"Users\": use a target, or snapshot\n\
                        @e2 link \"Edit\" in \"Ferry times\"\n@e2 link \"Trash\" in the same\n\
                        text:\nHello\nHome\n[3 names of elements]\nUsers\nBye";
        assert_eq!(told(memory, "click", "a", json!({})), expected);
    }

    #[test]
    fn only_an_unchanged_stretch_is_counted_and_never_a_field_or_a_twin() {
        let page = |names: &str| -> Vec<Element> {
            let element = |(index, name): (usize, &str)| Element {
                reference: format!("@e{index}"),
                role: if name == "Search" { "textbox" } else { "button" }.into(),
                text: name.into(),
                ..Element::default()
            };
            names.split(' ').enumerate().map(element).collect()
        };
        let known = page("Search Bold Link Italic Quote Code List");
        let expected = [
            "@e0 textbox \"Search\"",
            "5 controls as before, \"Bold\" to \"List\": use a target, or snapshot",
            "@e2 button \"Link\"",
            "@e7 button \"Link\"",
        ];
        assert_eq!(list(&page("Search Bold Link Italic Quote Code List Link"), &known), expected);
        for changed in ["Search Bold Link Italic Code List", "List Code Quote Italic Link Bold"] {
            assert_eq!(list(&page(changed), &known).len(), 6, "{changed}");
        }
    }

    #[test]
    fn a_control_whose_state_has_changed_since_it_was_told_is_listed() {
        let memory = &mut Told::default();
        let mut tell = |first: usize, state: &[&str], data: Value| {
            let button = |(at, name)| json!({"ref": format!("@e{at}"), "role": "button", "text": name, "state": state});
            let buttons: Vec<_> = (first..).zip(MENU).map(button).collect();
            let result = json!({"kind": "click", "interactive": buttons, "data": data});
            memory.text_of(serde_json::from_value(result).unwrap(), &Data::new(), true).contains("as before")
        };
        assert!(!tell(1, &["disabled"], json!({})));
        assert!(!tell(1, &[], json!({"diff": true})), "a click enabled them");
        assert!(tell(6, &[], json!({"diff": true, "removed": ["@e1", "@e2", "@e3", "@e4", "@e5"]})), "a reload");
        assert!(!tell(6, &["disabled"], json!({"diff": true})));
        assert!(!tell(11, &[], json!({})), "they were last told as disabled");
    }

    #[test]
    fn a_row_whose_name_is_cut_keeps_its_text() {
        let names = [1, 2, 3, 4, 5].map(|number| format!("Invoice from Northern Ferries Limited for trip {number}"));
        let rows: Vec<_> = names.iter().map(|name| json!({"ref": "@e1", "role": "row", "text": name})).collect();
        let result = json!({"kind": "navigate", "interactive": rows, "text": names.join("\n")});
        let text = Told::default().text_of(serde_json::from_value(result).unwrap(), &Data::new(), true);
        assert!(names.iter().all(|name| text.contains(name)), "{text}");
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
