//! Real widget libraries, operated with refs from snapshots alone. What counts is the application's own state.
//!
//! `.ci/install/widgets.sh` bundles the applications of `fixtures/widgets`.

mod support;

use std::fs;

use support::{Chromium, Reply, Run, Site, Value, json, repository};

/// An application in a browser, and the last that was seen of it.
struct App {
    page: Reply,
    run: Run,
    _around: (Chromium, Site),
}

impl App {
    fn open(name: &str) -> Self {
        let bundle = |extension| fs::read_to_string(repository(&format!(".cache/widgets/{name}.{extension}")));
        let (chromium, site) = (Chromium::start(), Site::start());
        site.file("app.js", &bundle("js").expect("run .ci/install/widgets.sh first"));
        site.file("app.css", &bundle("css").unwrap_or_default());
        let url = site.page("app.html", "<link rel=stylesheet href=app.css><body><script src=app.js></script>");
        let mut run = Run::on(&chromium, &[]);
        Self { page: run.open(&url), run, _around: (chromium, site) }
    }

    #[track_caller]
    fn act(&mut self, request: Value) {
        self.page = self.run.ok(request);
    }

    /// The only element with this role and name.
    #[track_caller]
    fn element(&self, role: &str, name: &str) -> &Value {
        self.only(&format!("{role} {name:?}"), |element| element["role"] == role && element["text"] == name)
    }

    #[track_caller]
    fn only(&self, what: &str, is_it: impl Fn(&Value) -> bool) -> &Value {
        let found: Vec<_> = self.page.interactive().iter().filter(|element| is_it(element)).collect();
        assert_eq!(found.len(), 1, "want one {what} in {}", self.page);
        found[0]
    }

    #[track_caller]
    fn reference(&self, role: &str, name: &str) -> Value {
        self.element(role, name)["ref"].clone()
    }

    /// One of several equally named buttons, told apart by its row.
    #[track_caller]
    fn button_in_row(&self, name: &str, row: &str) -> Value {
        let is_it = |element: &Value| element["text"] == name && element["context"] == row;
        self.only(&format!("{name:?} in the row {row:?}"), is_it)["ref"].clone()
    }

    #[track_caller]
    fn on(&mut self, kind: &str, role: &str, name: &str) {
        self.act(json!({"kind": kind, "ref": self.reference(role, name)}));
    }

    #[track_caller]
    fn click(&mut self, role: &str, name: &str) {
        self.on("click", role, name);
    }

    #[track_caller]
    fn enter(&mut self, role: &str, name: &str, text: &str) {
        self.act(json!({"kind": "type", "ref": self.reference(role, name), "text": text}));
    }

    #[track_caller]
    fn choose(&mut self, name: &str, values: &[&str]) {
        self.act(json!({"kind": "select", "ref": self.reference("combobox", name), "values": values}));
    }

    /// The list is closed again, and the refusal names an option that there is.
    #[track_caller]
    fn finds_no_option(&mut self, name: &str, offered: &str) {
        let before = self.run.evaluate("applicationState()");
        let select = json!({"kind": "select", "ref": self.reference("combobox", name), "values": ["Turnip"]});
        let refusal = self.run.attempt(select);
        assert!(refusal.code() == "option_not_found" && refusal.to_string().contains(offered), "{refusal}");
        self.act(json!({"kind": "snapshot"}));
        assert!(!self.is("combobox", name, "expanded"), "{}", self.page);
        self.holds(before);
    }

    #[track_caller]
    fn types_over(&mut self, name: &str, old: &str, new: &str) {
        self.act(json!({"kind": "select_text", "ref": self.reference("textbox", name), "text": old}));
        self.act(json!({"kind": "type", "text": new, "mode": "insert"}));
    }

    #[track_caller]
    fn append(&mut self, name: &str, text: &str) {
        self.act(json!({"kind": "type", "ref": self.reference("textbox", name), "text": text, "mode": "append"}));
    }

    #[track_caller]
    fn press(&mut self, key: &str) {
        self.act(json!({"kind": "press", "key": key}));
    }

    #[track_caller]
    fn drag(&mut self, item: &str, onto: &str) {
        self.act(json!({"kind": "drag", "ref": self.page.reference(item), "to": {"ref": self.page.reference(onto)}}));
    }

    #[track_caller]
    fn is(&self, role: &str, name: &str, state: &str) -> bool {
        self.element(role, name)["state"].as_array().is_some_and(|states| states.contains(&state.into()))
    }

    #[track_caller]
    fn shows(&self, text: &str) -> bool {
        self.page.text().contains(text)
    }

    /// Asserts on the named parts of the application's state, without waiting: an action returns once it has landed.
    #[track_caller]
    fn holds(&mut self, expected: Value) {
        let state = self.run.evaluate("applicationState()");
        for (name, value) in expected.as_object().unwrap() {
            assert_eq!(&state[name], value, "the application's {name}, with the page as {}", self.page);
        }
    }

    /// A modal dialog covers the page or makes it inert, depending on the library.
    #[track_caller]
    fn cannot_reach(&mut self, reference: &Value) {
        let refusal = self.run.attempt(json!({"kind": "click", "ref": reference}));
        assert!(matches!(refusal.code(), "target_occluded" | "target_inert"), "{refusal}");
    }

    #[track_caller]
    fn ticks_the_terms(&mut self) {
        for (kind, terms) in [("click", true), ("check", true), ("uncheck", false)] {
            self.on(kind, "checkbox", "Accept the terms");
            assert_eq!(self.is("checkbox", "Accept the terms", "checked"), terms, "after {kind}: {}", self.page);
            self.holds(json!({"terms": terms}));
        }
    }

    #[track_caller]
    fn picks_a_fruit(&mut self) {
        self.click("combobox", "Fruit");
        self.click("option", "Cherry");
        self.holds(json!({"fruit": "Cherry"}));
        assert_eq!(self.element("combobox", "Fruit")["value"], "Cherry", "{}", self.page);
    }

    #[track_caller]
    fn slides_the_volume(&mut self) {
        assert_eq!(self.element("slider", "Volume")["value"], "20");
        self.enter("slider", "Volume", "70");
        self.holds(json!({"volume": 70}));
        self.press("ArrowLeft");
        self.holds(json!({"volume": 60}));
        assert_eq!(self.element("slider", "Volume")["value"], "60");
    }

    #[track_caller]
    fn confirms_a_deletion(&mut self) {
        let behind = self.reference("checkbox", "Accept the terms");
        assert!(!self.shows("Are you sure?"), "{}", self.page);
        self.click("button", "Delete account");
        assert!(self.shows("Are you sure?"), "{}", self.page);
        self.cannot_reach(&behind);
        self.click("button", "Confirm");
        assert!(!self.shows("Are you sure?"), "{}", self.page);
        self.holds(json!({"deletions": 1, "terms": false}));
        self.act(json!({"kind": "click", "ref": behind}));
        self.holds(json!({"terms": true}));
    }
}

#[test]
#[ignore = "live"]
fn mui_text_field_has_its_content_replaced() {
    let mut app = App::open("mui");
    app.enter("textbox", "Name", "Zoë 山田");
    app.holds(json!({"name": "Zoë 山田"}));
    app.enter("textbox", "Name", "");
    app.holds(json!({"name": ""}));
}

#[test]
#[ignore = "live"]
fn mui_select_is_opened_and_an_option_picked() {
    App::open("mui").picks_a_fruit();
}

#[test]
#[ignore = "live"]
fn mui_autocomplete_offers_what_was_typed_for() {
    let mut app = App::open("mui");
    app.enter("combobox", "Country", "Po");
    assert!(!app.shows("Norway"), "{}", app.page);
    app.click("option", "Portugal");
    app.holds(json!({"country": "Portugal"}));
}

#[test]
#[ignore = "live"]
fn mui_dialog_shields_the_page_until_it_is_answered() {
    App::open("mui").confirms_a_deletion();
}

#[test]
#[ignore = "live"]
fn mui_checkbox_and_switch_are_toggled() {
    let mut app = App::open("mui");
    app.ticks_the_terms();
    assert!(app.is("switch", "Alerts", "checked"));
    app.click("switch", "Alerts");
    app.holds(json!({"alerts": false}));
}

#[test]
#[ignore = "live"]
fn mui_slider_takes_a_value_and_arrow_keys() {
    App::open("mui").slides_the_volume();
}

#[test]
#[ignore = "live"]
fn mui_tab_shows_its_panel() {
    let mut app = App::open("mui");
    app.click("tab", "Billing");
    app.holds(json!({"tab": 1}));
    assert!(app.is("tab", "Billing", "selected") && app.shows("Your invoices"), "{}", app.page);
}

#[test]
#[ignore = "live"]
fn mui_menu_runs_an_item_and_refuses_a_disabled_one() {
    let mut app = App::open("mui");
    app.click("button", "Actions");
    app.run.refused(json!({"kind": "click", "ref": app.reference("menuitem", "Share")}), "target_disabled");
    app.click("menuitem", "Archive");
    app.holds(json!({"command": "Archive"}));
    app.click("tab", "Billing");
    app.holds(json!({"tab": 1}));
}

#[test]
#[ignore = "live"]
fn radix_select_is_opened_and_an_option_picked() {
    App::open("radix").picks_a_fruit();
}

#[test]
#[ignore = "live"]
fn radix_dropdown_runs_an_item_of_its_submenu() {
    let mut app = App::open("radix");
    app.click("button", "Actions");
    app.click("menuitem", "Rename");
    app.holds(json!({"command": "Rename"}));
    app.click("button", "Actions");
    app.on("hover", "menuitem", "Move to");
    app.click("menuitem", "Archive");
    app.holds(json!({"command": "Archive"}));
}

#[test]
#[ignore = "live"]
fn radix_dialog_shields_the_page_and_takes_text() {
    let mut app = App::open("radix");
    let behind = app.reference("checkbox", "Accept the terms");
    app.click("button", "Edit profile");
    app.cannot_reach(&behind);
    app.enter("textbox", "Nickname", "Kit");
    app.click("button", "Done");
    assert!(!app.shows("Your profile"), "{}", app.page);
    app.holds(json!({"nickname": "Kit", "terms": false}));
}

#[test]
#[ignore = "live"]
fn radix_checkbox_is_toggled() {
    App::open("radix").ticks_the_terms();
}

#[test]
#[ignore = "live"]
fn radix_slider_takes_a_value_and_arrow_keys() {
    App::open("radix").slides_the_volume();
}

#[test]
#[ignore = "live"]
fn react_select_is_picked_from_by_pointer_and_by_typing() {
    let mut app = App::open("react-select");
    app.click("combobox", "Fruit");
    app.click("option", "Cherry");
    app.holds(json!({"fruit": "Cherry"}));
    app.enter("combobox", "Fruit", "Dam");
    app.press("Enter");
    app.holds(json!({"fruit": "Damson"}));
}

#[test]
#[ignore = "live"]
fn react_select_gains_and_loses_several_values() {
    let mut app = App::open("react-select");
    for (typed, fruit) in [("Ban", "Banana"), ("Che", "Cherry")] {
        app.enter("combobox", "Basket", typed);
        app.click("option", fruit);
    }
    app.holds(json!({"basket": ["Banana", "Cherry"]}));
    app.click("button", "Remove Banana");
    app.holds(json!({"basket": ["Cherry"]}));
}

#[test]
#[ignore = "live"]
fn react_select_without_a_search_field_is_picked_from() {
    let mut app = App::open("react-select");
    app.click("combobox", "Dessert");
    app.click("option", "Banana");
    app.holds(json!({"dessert": "Banana"}));
}

#[test]
#[ignore = "live"]
fn virtual_list_is_scrolled_to_a_far_row() {
    let mut app = App::open("virtual-list");
    for _ in 0..20 {
        if !app.shows("Invoice 60") {
            app.act(json!({"kind": "scroll"}));
        }
    }
    app.act(json!({"kind": "click", "ref": app.button_in_row("Pay", "Invoice 60")}));
    app.holds(json!({"paid": [60]}));
}

#[test]
#[ignore = "live"]
fn virtual_list_ref_is_stale_once_its_row_is_recycled() {
    let mut app = App::open("virtual-list");
    let pay = app.button_in_row("Pay", "Invoice 3");
    app.act(json!({"kind": "scroll", "ref": pay}));
    app.run.refused(json!({"kind": "click", "ref": pay}), "ref_stale");
    app.holds(json!({"paid": []}));
}

#[test]
#[ignore = "live"]
fn vue_models_follow_every_kind_of_field() {
    let mut app = App::open("vue");
    app.enter("textbox", "Name", "Kit");
    app.enter("textbox", "Notes", "one\ntwo");
    app.enter("spinbutton", "Age", "41");
    app.act(json!({"kind": "select", "ref": app.reference("combobox", "Fruit"), "values": ["Cherry"]}));
    app.click("radio", "Large");
    app.holds(json!({"name": "Kit", "notes": "one\ntwo", "age": 41, "fruit": "Cherry", "size": "large"}));
    app.ticks_the_terms();
}

#[test]
#[ignore = "live"]
fn vue_keyed_row_keeps_its_ref_when_it_moves() {
    let mut app = App::open("vue");
    let milk = app.button_in_row("Remove", "Milk");
    app.click("button", "Reverse");
    app.act(json!({"kind": "click", "ref": milk}));
    app.holds(json!({"keyed": ["Eggs", "Bread"]}));
}

#[test]
#[ignore = "live"]
fn vue_unkeyed_row_loses_its_ref_when_it_is_patched() {
    let mut app = App::open("vue");
    let oslo = app.button_in_row("Drop", "Oslo");
    app.act(json!({"kind": "click", "ref": oslo}));
    app.run.refused(json!({"kind": "click", "ref": oslo}), "ref_stale");
    app.holds(json!({"unkeyed": ["Lima", "Porto"]}));
    let lima = app.button_in_row("Drop", "Lima");
    app.click("button", "Reverse");
    app.run.refused(json!({"kind": "click", "ref": lima}), "ref_stale");
    app.act(json!({"kind": "click", "ref": app.button_in_row("Drop", "Lima")}));
    app.holds(json!({"unkeyed": ["Porto"]}));
}

#[test]
#[ignore = "live"]
fn shoelace_input_has_its_content_replaced() {
    let mut app = App::open("shoelace");
    app.enter("textbox", "Name", "Kit");
    app.holds(json!({"name": "Kit"}));
}

#[test]
#[ignore = "live"]
fn shoelace_select_is_opened_and_an_option_picked() {
    App::open("shoelace").picks_a_fruit();
}

#[test]
#[ignore = "live"]
fn shoelace_checkbox_is_toggled() {
    App::open("shoelace").ticks_the_terms();
}

#[test]
#[ignore = "live"]
fn shoelace_dialog_shields_the_page_until_it_is_answered() {
    App::open("shoelace").confirms_a_deletion();
}

#[test]
#[ignore = "live"]
fn codemirror_takes_code_exactly_as_given() {
    let mut app = App::open("codemirror");
    let code = "function f(a) {\n  return [a, \"b\"];\n\n}";
    app.enter("textbox", "Source", code);
    app.holds(json!({"source": code}));
    app.press("Backspace");
    app.holds(json!({"source": code.trim_end_matches('}')}));
    app.enter("textbox", "Source", "");
    app.holds(json!({"source": ""}));
}

#[test]
#[ignore = "live"]
fn codemirror_has_the_lines_outside_its_viewport_replaced_too() {
    let mut app = App::open("codemirror");
    app.enter("textbox", "Log", "empty");
    app.holds(json!({"log": "empty"}));
}

#[test]
#[ignore = "live"]
fn codemirror_takes_more_lines_than_it_draws() {
    let mut app = App::open("codemirror");
    let lines = (0..400).map(|line| format!("entry {line}")).collect::<Vec<_>>().join("\n");
    app.enter("textbox", "Source", &lines);
    app.holds(json!({"source": lines}));
}

#[test]
#[ignore = "live"]
fn prosemirror_takes_paragraphs_and_is_cleared() {
    let mut app = App::open("prosemirror");
    for text in ["Dear Kit,\nthe parcel has left.", ""] {
        app.enter("textbox", "Letter", text);
        app.holds(json!({"text": text}));
    }
}

#[test]
#[ignore = "live"]
fn prosemirror_toolbar_formats_the_selection() {
    let mut app = App::open("prosemirror");
    app.enter("textbox", "Letter", "Urgent");
    app.press("Control+a");
    app.click("button", "Toggle strong style");
    app.holds(json!({"text": "Urgent", "hasBold": true}));
}

#[test]
#[ignore = "live"]
fn codemirror_has_a_line_changed_that_it_has_not_drawn() {
    let mut app = App::open("codemirror");
    let mut lines: Vec<_> = (0..2000).map(|line| format!("line {line}")).collect();
    app.types_over("Log", "line 512", "f(x) = [1");
    app.types_over("Log", "line 1500", "(\n  b");
    app.append("Log", "\nend");
    lines[1500] = "(\n  b".into();
    lines[512] = "f(x) = [1".into();
    app.holds(json!({"log": lines.join("\n") + "\nend"}));
}

#[test]
#[ignore = "live"]
fn prosemirror_has_one_word_changed_and_more_appended() {
    let mut app = App::open("prosemirror");
    app.enter("textbox", "Letter", "Dear Kit,\nthe parcel has left.");
    app.types_over("Letter", "parcel", "box");
    app.append("Letter", " Bye.");
    app.holds(json!({"text": "Dear Kit,\nthe box has left. Bye."}));
}

#[test]
#[ignore = "live"]
fn select_works_on_the_pickers_of_every_library() {
    for library in ["mui", "radix", "react-select", "shoelace"] {
        let mut app = App::open(library);
        app.choose("Fruit", &["Cherry"]);
        app.holds(json!({"fruit": "Cherry"}));
        app.finds_no_option("Fruit", "Apple");
    }
}

#[test]
#[ignore = "live"]
fn select_works_on_mui_autocomplete() {
    let mut app = App::open("mui");
    app.choose("Country", &["Poland"]);
    app.finds_no_option("Country", "Norway");
    app.holds(json!({"country": "Poland"}));
}

#[test]
#[ignore = "live"]
fn select_adds_tags_to_react_select() {
    let mut app = App::open("react-select");
    app.choose("Basket", &["Cherry", "Apple"]);
    app.choose("Basket", &["Apple"]);
    app.choose("Dessert", &["Cherry"]);
    app.holds(json!({"basket": ["Cherry", "Apple"], "dessert": "Cherry"}));
}

#[test]
#[ignore = "live"]
fn sortable_item_is_dragged_within_its_list() {
    let mut app = App::open("sortable");
    app.drag("Plan", "Test");
    app.holds(json!({"todo": ["Build", "Test", "Plan"]}));
    app.drag("Test", "Build");
    app.holds(json!({"todo": ["Test", "Build", "Plan"]}));
}

#[test]
#[ignore = "live"]
fn sortable_item_is_dragged_to_another_list() {
    let mut app = App::open("sortable");
    app.drag("Build", "Sketch");
    app.holds(json!({"todo": ["Plan", "Test"]}));
    assert_eq!(app.run.evaluate("applicationState().done.sort()"), json!(["Build", "Sketch"]));
}

#[test]
#[ignore = "live"]
fn sortable_item_is_dragged_by_pointer_events() {
    let mut app = App::open("sortable");
    app.drag("Intro", "Chorus");
    app.holds(json!({"songs": ["Verse", "Chorus", "Intro"]}));
}
