//! Only what changed since the caller last saw the page.

use std::collections::HashMap;

use crate::{
    actions::{Action, Request},
    contract::{Element, Merge, Outcome, Page, Target, data::Diff},
    session::View,
};

/// Lines that went are named by their start: the caller has already read them.
const REMOVED_LINE_CHARACTERS: usize = 40;

/// What a diff is against: the caller's last look at the whole page, and at one part of it.
#[derive(Default)]
pub struct Shown {
    whole: Page,
    part: Option<(Target, Page)>,
}

impl Shown {
    /// Keeps `page`, and returns the look before it of the same kind.
    pub fn replace(&mut self, request: &Request, page: &Page) -> Option<Page> {
        let view = if let Ok(Action::Browser(operation)) = &request.action { operation.view() } else { View::Page };
        match view {
            View::Part(part) => {
                let (earlier, before) = self.part.replace((part.clone(), page.clone()))?;
                (earlier == part).then_some(before)
            }
            View::Other => None,
            View::Page => {
                // The caller now knows more of the part than its last look showed.
                self.part = None;
                Some(std::mem::replace(&mut self.whole, page.clone()))
            }
        }
    }
}

/// Leaves the outcome whole when it has nothing in common with `before`, as after a navigation.
pub fn keep_changes(before: &Page, outcome: &mut Outcome) {
    let page = &mut outcome.page;
    let mut old: HashMap<_, _> =
        before.interactive.iter().map(|element| (element.reference.as_str(), element)).collect();
    let shares_refs = page.interactive.iter().any(|element| old.contains_key(element.reference.as_str()));
    if !shares_refs && page.url != before.url {
        return;
    }
    // Moving is no change: a ref finds its element wherever it is.
    let unplaced = |element: &Element| Element { x: None, y: None, ..element.clone() };
    page.interactive
        .retain(|element| old.remove(element.reference.as_str()).is_none_or(|was| unplaced(was) != unplaced(element)));
    let removed: Vec<_> = before
        .interactive
        .iter()
        .map(|element| element.reference.as_str())
        .filter(|name| old.contains_key(name))
        .map(str::to_owned)
        .collect();
    let removed_text: Vec<String> = missing_from(&page.text, &before.text)
        .map(|line| line.chars().take(REMOVED_LINE_CHARACTERS).collect())
        .collect();
    page.text = missing_from(&before.text, &page.text).collect::<Vec<_>>().join("\n");

    outcome.data.merge(Diff { diff: true, removed, removed_text: removed_text.join("\n") });
}

/// The lines of `text` that `other` lacks, repeats counted.
fn missing_from<'a>(other: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let mut unmatched = HashMap::<_, isize>::new();
    other.lines().for_each(|line| *unmatched.entry(line).or_default() += 1);
    text.lines().filter(move |line| {
        let left = unmatched.entry(line).or_default();
        *left -= 1;
        *left < 0
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn page(url: &str, text: &str, elements: &[(&str, &str, i64)]) -> Page {
        let element = |&(reference, text, y): &(&str, &str, i64)| Element {
            reference: reference.into(),
            text: text.into(),
            y: Some(y),
            ..Element::default()
        };
        Page {
            url: url.into(),
            text: text.into(),
            interactive: elements.iter().map(element).collect(),
            ..Page::default()
        }
    }

    #[test]
    fn a_diff_holds_what_came_changed_and_went() {
        let before = page("a", "Cart\nTea\nEmpty", &[("@e1", "Add", 1), ("@e2", "Pay", 2), ("@e3", "Help", 3)]);
        let mut outcome = Outcome {
            page: page("a", "Cart\nTea\nTea", &[("@e1", "Add", 9), ("@e2", "Pay now", 2)]),
            ..Outcome::accepted()
        };
        keep_changes(&before, &mut outcome);
        assert_eq!(outcome.page, page("a", "Tea", &[("@e2", "Pay now", 2)]));
        assert_eq!(json!(outcome.data), json!({"diff": true, "removed": ["@e3"], "removed_text": "Empty"}));
    }

    #[test]
    fn a_look_is_compared_only_with_the_last_of_its_kind() {
        let mut shown = Shown::default();
        let mut look = |mut fields: serde_json::Value, text: &str| {
            fields["schema_version"] = crate::contract::SCHEMA_VERSION.into();
            let request = crate::actions::decode::value(&fields).unwrap();
            shown.replace(&request, &page("a", text, &[])).map(|before| before.text)
        };
        let part = |css| json!({"kind": "snapshot", "target": {"css": css}});
        look(json!({"kind": "snapshot"}), "whole");
        assert_eq!(look(part("main"), "main"), None);
        assert_eq!(look(json!({"kind": "vision", "annotate": true}), "marks"), None);
        assert_eq!(look(part("main"), "main again").as_deref(), Some("main"));
        assert_eq!(look(part("nav"), "nav"), None);
        assert_eq!(look(json!({"kind": "click", "ref": "@e1"}), "next").as_deref(), Some("whole"));
    }

    #[test]
    fn another_page_is_given_whole() {
        let next = page("b", "Shop", &[("@e2", "Add", 1)]);
        let mut outcome = Outcome { page: next.clone(), ..Outcome::accepted() };
        keep_changes(&page("a", "Shop", &[("@e1", "Add", 1)]), &mut outcome);
        assert_eq!((outcome.page, outcome.data.len()), (next, 0));
    }
}
