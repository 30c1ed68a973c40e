//! Only what changed since the caller last saw the page.

use std::collections::HashMap;

use crate::action::{Element, Outcome, Page};

/// Lines that went are named by their start: the caller has already read them.
const REMOVED_LINE_CHARACTERS: usize = 40;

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
        .collect();
    let removed_text: Vec<String> = missing_from(&page.text, &before.text)
        .map(|line| line.chars().take(REMOVED_LINE_CHARACTERS).collect())
        .collect();
    page.text = missing_from(&before.text, &page.text).collect::<Vec<_>>().join("\n");

    outcome.data.insert("diff".into(), true.into());
    if !removed.is_empty() {
        outcome.data.insert("removed".into(), removed.into());
    }
    if !removed_text.is_empty() {
        outcome.data.insert("removed_text".into(), removed_text.join("\n").into());
    }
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
    fn another_page_is_given_whole() {
        let next = page("b", "Shop", &[("@e2", "Add", 1)]);
        let mut outcome = Outcome { page: next.clone(), ..Outcome::accepted() };
        keep_changes(&page("a", "Shop", &[("@e1", "Add", 1)]), &mut outcome);
        assert_eq!((outcome.page, outcome.data.len()), (next, 0));
    }
}
