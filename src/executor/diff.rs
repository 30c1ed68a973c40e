//! Only what changed since the caller last saw the page.

use std::collections::HashMap;

use serde_json::json;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::{
    actions::{Action, Request},
    contract::{Element, Merge, Outcome, Page, Target, data::Diff},
    session::View,
};

const REMOVED_LINE_CHARACTERS: usize = 40;

/// What a diff is against: the caller's last look at the whole page, and at one part of it.
#[derive(Default)]
pub struct Shown {
    whole: Page,
    part: Option<(Target, Page)>,
}

impl Shown {
    pub fn element(&self, reference: &str) -> Option<&Element> {
        let mut all = self.part.iter().flat_map(|(_, page)| &page.interactive).chain(&self.whole.interactive);
        all.find(|element| element.reference.trim_start_matches('@') == reference.trim_start_matches('@'))
    }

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

/// Leaves the outcome whole where its changes alone would mislead, or would be no shorter.
pub fn keep_changes(before: &Page, outcome: &mut Outcome) {
    let page = &mut outcome.page;
    let Some((text, removed_text)) = changed_lines(&before.text, &page.text) else { return };
    let Some((interactive, removed)) = changed_elements(&before.interactive, &page.interactive) else { return };
    let is_blank = page.text.is_empty() && page.interactive.is_empty();
    let is_another_page = page.url != before.url && removed.len() == before.interactive.len();
    // What a cut result lacks may only have left the budget.
    let may_be_there = outcome.data.contains_key("truncated") && !(removed.is_empty() && removed_text.is_empty());
    let is_shorter = json!([&text, &interactive]).to_string().len() + removed_text.len() + removed.concat().len()
        < json!([&page.text, &page.interactive]).to_string().len();
    if !is_another_page && !may_be_there && (is_shorter || is_blank) {
        (page.text, page.interactive) = (text, interactive);
        outcome.data.merge(Diff { diff: true, removed, removed_text });
    }
}

/// The elements that came or changed, and the refs that went. None if any have changed places.
fn changed_elements(before: &[Element], after: &[Element]) -> Option<(Vec<Element>, Vec<String>)> {
    let by_ref = |elements: &'_ [Element]| -> HashMap<String, usize> {
        elements.iter().enumerate().map(|(index, element)| (element.reference.clone(), index)).collect()
    };
    let (old, new) = (by_ref(before), by_ref(after));
    if !after.iter().filter_map(|element| old.get(&element.reference)).is_sorted() {
        return None;
    }
    // Shifting on the screen is no change: a ref finds its element wherever it is.
    let unplaced = |element: &Element| Element { x: None, y: None, ..element.clone() };
    let has_changed =
        |element: &&Element| old.get(&element.reference).is_none_or(|&was| unplaced(&before[was]) != unplaced(element));
    let removed = before.iter().map(|element| element.reference.clone()).filter(|name| !new.contains_key(name));
    Some((after.iter().filter(has_changed).cloned().collect(), removed.collect()))
}

/// The lines that came, and those that went. None if a line has moved, or if nothing would tell where a change is.
fn changed_lines(before: &str, after: &str) -> Option<(String, String)> {
    let (old, new): (Vec<_>, Vec<_>) = (before.lines().collect(), after.lines().collect());
    let (mut came, mut went) = (Vec::<&str>::new(), Vec::<&str>::new());
    let is_lone = |line: &&str, lines: &[&str]| lines.iter().filter(|other| *other == line).count() == 1;
    for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (tag, gone, added) = change.as_tag_tuple();
        let (gone, added) = (&old[gone], &new[added]);
        if tag == DiffTag::Equal {
            continue;
        }
        // One of three rows that said "Due" now says "Paid".
        let (telling, among) = if gone.is_empty() { (added, &new) } else { (gone, &old) };
        if !telling.iter().any(|line| is_lone(line, among)) {
            return None;
        }
        went.extend(gone);
        came.extend(added);
    }
    if came.iter().any(|line| went.contains(line)) {
        return None;
    }
    let went: Vec<_> = went.into_iter().map(|line| shortened(line, &old)).collect();
    Some((came.join("\n"), went.join("\n")))
}

/// A line that went is named by its start, if no other line began so: the caller has already read it.
fn shortened(line: &str, lines: &[&str]) -> String {
    let start: String = line.chars().take(REMOVED_LINE_CHARACTERS).collect();
    let is_telling = start != line && lines.iter().all(|other| *other == line || !other.starts_with(&start));
    if is_telling { start + "…" } else { line.into() }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::subsequence};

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
            page: page("a", "Cart\nTea\nRope", &[("@e1", "Add", 9), ("@e2", "Pay now", 2)]),
            ..Outcome::accepted()
        };
        keep_changes(&before, &mut outcome);
        assert_eq!(outcome.page, page("a", "Rope", &[("@e2", "Pay now", 2)]));
        assert_eq!(json!(outcome.data), json!({"diff": true, "removed": ["@e3"], "removed_text": "Empty"}));
    }

    #[test]
    fn the_page_is_given_whole_where_its_changes_would_mislead() {
        let controls = [("@e1", "Up", 1), ("@e2", "Down", 2), ("@e3", "Help", 3)];
        let swapped = [controls[1], controls[0], controls[2]];
        let text = "Ann\nDue\nBo\nDue\nCy\nPaid";
        for (why, text_now, controls_now, is_cut) in [
            ("a line moved", "Bo\nDue\nCy\nPaid\nAnn\nDue", &controls[..], false),
            ("a control moved", text, &swapped[..], false),
            ("nothing tells whose it is", "Ann\nLate\nBo\nDue\nCy\nPaid", &controls[..], false),
            ("it may have left the budget", text, &controls[1..], true),
            ("it is no shorter", "Thanks", &[][..], false),
        ] {
            let mut outcome = Outcome { page: page("a", text_now, controls_now), ..Outcome::accepted() };
            outcome.data.extend(is_cut.then(|| ("truncated".into(), true.into())));
            keep_changes(&page("a", text, &controls), &mut outcome);
            assert_eq!((outcome.data.get("diff"), outcome.page), (None, page("a", text_now, controls_now)), "{why}");
        }
    }

    #[test]
    fn a_page_that_went_blank_says_that_all_is_gone() {
        let mut outcome = Outcome { page: page("a", "", &[]), ..Outcome::accepted() };
        keep_changes(&page("a", "Cart", &[("@e1", "Pay", 1)]), &mut outcome);
        assert_eq!(json!(outcome.data), json!({"diff": true, "removed": ["@e1"], "removed_text": "Cart"}));
    }

    /// Some of a few rows, mostly in order.
    fn any_page() -> impl Strategy<Value = Page> {
        let refs = subsequence(vec!["@e1", "@e2", "@e3", "@e4", "@e5"], 0..=5);
        let refs = prop_oneof![4 => refs.clone(), 1 => refs.prop_shuffle()];
        let lines = subsequence(vec!["Ann", "Due", "Bo", "Due", "Cy", "Paid", "Di", "Paid"], 0..=8);
        let lines = prop_oneof![4 => lines.clone(), 1 => lines.prop_shuffle()];
        (lines, refs, vec(prop_oneof![4 => Just("Pay"), 1 => Just("Undo")], 5)).prop_map(|(lines, refs, names)| {
            let controls: Vec<_> = refs.into_iter().zip(names).map(|(reference, name)| (reference, name, 0)).collect();
            page("a", &lines.join("\n"), &controls)
        })
    }

    proptest! {
        #[test]
        fn a_diff_says_what_the_two_whole_results_say(before in any_page(), after in any_page()) {
            let mut outcome = Outcome { page: after.clone(), ..Outcome::accepted() };
            keep_changes(&before, &mut outcome);
            if !outcome.data.contains_key("diff") {
                prop_assert_eq!(outcome.page, after);
                return Ok(());
            }
            let data = json!(outcome.data);
            let gone = data["removed_text"].as_str().unwrap_or_default();
            let mut told: Vec<_> = before.text.lines().chain(outcome.page.text.lines()).collect();
            let mut shown: Vec<_> = after.text.lines().chain(gone.lines()).collect();
            told.sort_unstable();
            shown.sort_unstable();
            prop_assert_eq!(told, shown);
            if gone.is_empty() && outcome.page.text.is_empty() {
                prop_assert_eq!(&before.text, &after.text);
            }

            let find = |page: &Page, it: &Element| page.interactive.iter().find(|e| e.reference == it.reference).cloned();
            let is_removed = |it: &&Element| data["removed"].as_array().is_some_and(|refs| refs.contains(&json!(it.reference)));
            let kept = before.interactive.iter().filter(|it| !is_removed(it));
            let patched: Vec<_> = kept.map(|it| find(&outcome.page, it).unwrap_or(it.clone())).collect();
            let (old, new): (Vec<_>, Vec<_>) = after.interactive.iter().cloned().partition(|it| find(&before, it).is_some());
            prop_assert_eq!(patched, old);
            prop_assert!(new.iter().all(|it| outcome.page.interactive.contains(it)));
            prop_assert!(outcome.page.interactive.iter().all(|it| !before.interactive.contains(it)));
        }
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
