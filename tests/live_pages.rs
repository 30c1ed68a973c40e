//! Many small awkward pages, each of which reports what really happened to it.
//!
//! The cases are data, in `fixtures/cases`; its README gives the format. `CASE=words` runs those whose title holds
//! the words.
#![cfg(unix)]

mod browsers;
mod support;

use std::{env, fs};

use browsers::{Browser, on_every_browser};
use support::{Reply, Run, Site, Value, json, repository};

on_every_browser!(
    a_click_reaches_its_element_alone_or_is_refused,
    a_ref_follows_its_element_and_not_a_recycled_node,
    a_snapshot_holds_what_a_person_sees,
    frames_and_shadow_roots_are_seen_and_used,
    text_lands_whole_or_is_refused,
    a_part_of_a_text_is_selected_and_changed,
    a_drawn_picker_takes_its_options_or_is_left_as_it_was,
    targets_and_points_reach_what_they_name,
    hovers_drags_and_choices_take_effect_or_are_refused,
    long_pages_are_scrolled_searched_and_read,
    tables_and_cards_are_read_as_rows,
    a_result_says_what_came_of_the_action,
);

struct Case<'a> {
    run: &'a mut Run,
    site: Site,
    /// The last accepted result that showed the page.
    page: Reply,
    /// The last result, a refusal too.
    last: Reply,
    kept: Value,
}

impl<'a> Case<'a> {
    fn open(run: &'a mut Run, markup: &str) -> Self {
        let site = Site::start();
        let mut files = markup.split("\n-- ");
        let url = site.page("case.html", files.next().unwrap());
        for (path, html) in files.filter_map(|file| file.split_once('\n')) {
            site.page(path, html);
        }
        let page = run.open(&url);
        Self { run, site, last: page.clone(), page, kept: Value::Null }
    }

    fn step(&mut self, line: &str) {
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        let items: Vec<_> = rest.split(" ; ").filter(|item| !item.is_empty()).collect();
        match verb {
            "page" => drop(self.run.evaluate(&format!("{rest}; 0"))),
            "saw" => self.site.saw(&items),
            "keep" => self.kept = self.element(rest)["ref"].clone(),
            "shows" | "hides" => {
                let shown = self.last.to_string();
                for item in items {
                    assert_eq!(shown.contains(item), verb == "shows", "{verb} {item:?}: {shown}");
                }
            }
            "lists" => {
                let names: Vec<_> = self.page.interactive().iter().map(name_of).collect();
                assert_eq!(names, items, "the controls of {}", self.page);
            }
            "has" => {
                let (name, fields) = split_fields(rest);
                for (field, value) in fields.as_object().unwrap() {
                    assert_eq!(&self.element(name)[field], value, "the {field} of {name:?} in {}", self.page);
                }
            }
            kind => self.act(kind, rest),
        }
    }

    fn act(&mut self, kind: &str, rest: &str) {
        let (rest, codes) =
            rest.strip_prefix("=> ").map(|codes| ("", codes)).or(rest.split_once(" => ")).unwrap_or((rest, ""));
        let (name, mut request) = split_fields(rest);
        request["kind"] = kind.into();
        if !name.is_empty() {
            request["ref"] = if name == "it" { self.kept.clone() } else { self.element(name)["ref"].clone() };
        }
        if let Some(name) = request["to"].as_str() {
            request["to"] = json!({"ref": self.element(name)["ref"]});
        }
        self.last = self.run.attempt(request);
        assert!(
            codes.split(" | ").any(|code| code == self.last.code()),
            "{kind} {rest}: want {codes:?}: {}",
            self.last
        );
        if !self.last.interactive().is_empty() {
            self.page = self.last.clone();
        }
    }

    /// `Delete` is the first control of that name, and `Delete@2` the second.
    fn element(&self, name: &str) -> &Value {
        let (name, nth) = name.split_once('@').map_or((name, 1), |(name, nth)| (name, nth.parse().unwrap()));
        let found = self.page.interactive().iter().filter(|element| name_of(element) == name).nth(nth - 1);
        found.unwrap_or_else(|| panic!("no {name:?} number {nth} in {}", self.page))
    }
}

fn name_of(element: &Value) -> &str {
    element["text"].as_str().filter(|name| !name.is_empty()).unwrap_or("(unnamed)")
}

fn split_fields(text: &str) -> (&str, Value) {
    text.find('{').map_or((text, json!({})), |at| (text[..at].trim(), text[at..].parse().expect("fields are JSON")))
}

fn check(browser: &Browser, file: &str) {
    let cases = fs::read_to_string(repository(&format!("fixtures/cases/{file}.txt"))).unwrap();
    let wanted = env::var("CASE").unwrap_or_default();
    let mut run = browser.run(&[]);
    for case in format!("\n{cases}").split("\n== ").skip(1) {
        let (title, body) = case.split_once('\n').unwrap();
        let mut parts = body.split("\n> ");
        let (markup, steps) = (parts.next().unwrap(), parts.map(str::trim).collect::<Vec<_>>());
        assert!(!steps.is_empty(), "{title:?} checks nothing");
        if !wanted.split('|').any(|words| title.contains(words)) {
            continue;
        }
        browser.case(title, || {
            let mut case = Case::open(&mut run, markup);
            steps.iter().for_each(|step| case.step(step));
        });
    }
}

fn a_click_reaches_its_element_alone_or_is_refused(browser: &Browser) {
    check(browser, "clicking");
}

fn a_ref_follows_its_element_and_not_a_recycled_node(browser: &Browser) {
    check(browser, "refs");
}

fn a_snapshot_holds_what_a_person_sees(browser: &Browser) {
    check(browser, "seeing");
}

fn frames_and_shadow_roots_are_seen_and_used(browser: &Browser) {
    check(browser, "nesting");
}

fn text_lands_whole_or_is_refused(browser: &Browser) {
    check(browser, "typing");
}

fn a_part_of_a_text_is_selected_and_changed(browser: &Browser) {
    check(browser, "editing");
}

fn a_drawn_picker_takes_its_options_or_is_left_as_it_was(browser: &Browser) {
    check(browser, "choosing");
}

fn targets_and_points_reach_what_they_name(browser: &Browser) {
    check(browser, "pointing");
}

fn hovers_drags_and_choices_take_effect_or_are_refused(browser: &Browser) {
    check(browser, "gestures");
}

fn tables_and_cards_are_read_as_rows(browser: &Browser) {
    check(browser, "tables");
}

fn long_pages_are_scrolled_searched_and_read(browser: &Browser) {
    check(browser, "reading");
}

fn a_result_says_what_came_of_the_action(browser: &Browser) {
    check(browser, "outcomes");
}
