//! The model by table: events in, and what the engine would then see.

use std::time::Duration;

use serde_json::json;

use super::*;
use crate::contract::Code;

fn tab(id: &str) -> TabId {
    TabId(id.into())
}

fn frame(id: &str) -> FrameId {
    FrameId(id.into())
}

/// An action is running in the tab `a`. The host allows three tabs, 100 bytes of downloads and one origin.
fn acting() -> Model {
    let urls = UrlPolicy { origins: vec!["https://shop.test".parse().unwrap()], ..UrlPolicy::default() };
    let mut model = Model::new(urls, 3, 100);
    model.add_tab(&tab("a"));
    model.activate(&tab("a"));
    model.apply(Event::TabAttached(tab("a")));
    model.effects.clear();
    model.begin_action(Duration::from_secs(30), true);
    model
}

fn after(events: impl IntoIterator<Item = Event>) -> Model {
    let mut model = acting();
    events.into_iter().for_each(|event| model.apply(event));
    model
}

fn request(id: &str, r#type: &str, path: &str) -> Event {
    let (id, url, r#type) = (id.to_owned(), format!("https://shop.test/{path}"), r#type.into());
    let loader = id.clone();
    Event::RequestStarted(RequestStart {
        id,
        tab: tab("a"),
        frame: frame("a"),
        loader,
        method: "GET".into(),
        url,
        r#type,
        ..Default::default()
    })
}

fn response(id: &str, status: u16, is_event_stream: bool) -> Event {
    Event::ResponseReceived { id: id.into(), status, headers: Vec::new(), is_event_stream }
}

fn finished(id: &str) -> Event {
    Event::RequestFinished { id: id.into(), error: None }
}

fn committed(loader: &str) -> Event {
    Event::NavigationCommitted { tab: tab("a"), frame: frame("a"), loader: loader.into(), unreachable: None }
}

fn popup(id: &str) -> Event {
    Event::PopupOpened { tab: tab(id), opener: tab("a") }
}

fn download(id: &str) -> Event {
    Event::DownloadStarted { id: id.into(), frame: frame("a"), name: "a.csv".into() }
}

#[test]
fn an_action_waits_for_what_it_started_and_no_longer() {
    let started = |of: &str| Event::NavigationStarted { tab: tab("a"), frame: frame(of) };
    let work = || Event::WorkStarted { id: "w".into(), tab: tab("a"), frame: frame("a"), name: "body".into() };
    for (events, is_busy, is_leaving) in [
        (vec![request("1", "fetch", "cart")], true, false),
        (vec![request("1", "fetch", "cart"), response("1", 200, false)], true, false),
        (vec![request("1", "fetch", "cart"), finished("1")], false, false),
        (vec![request("1", "fetch", "answer"), response("1", 200, true)], true, false),
        (
            vec![
                request("1", "document", "next"),
                committed("1"),
                request("2", "fetch", "feed"),
                response("2", 200, true),
            ],
            false,
            false,
        ),
        (vec![request("1", "ping", "beacon")], false, false),
        (vec![request("1", "document", "next")], true, true),
        (vec![request("1", "document", "next"), committed("1")], false, false),
        (vec![request("1", "document", "file"), download("d")], false, false),
        (vec![request("1", "fetch", "cart"), committed("2")], false, false),
        (vec![started("a")], true, true),
        (vec![started("a"), Event::LoadingStopped(frame("a"))], false, false),
        (vec![started("inner")], true, false),
        (vec![started("inner"), Event::FrameRemoved(frame("inner"))], false, false),
        (vec![work()], true, false),
        (vec![work(), finished("w")], false, false),
    ] {
        let story = format!("{events:?}");
        let model = after(events);
        assert_eq!((model.is_busy(), model.is_leaving()), (is_busy, is_leaving), "{story}");
    }
}

#[test]
fn a_navigation_that_is_only_asked_for_stops_counting() {
    let mut model = after([Event::NavigationRequested { tab: tab("a"), frame: frame("a") }]);
    assert!(model.is_leaving());
    model.advance_to(model.next_expiry().unwrap());
    assert!(!model.is_leaving());
}

#[test]
fn what_was_under_way_before_an_action_is_not_waited_for() {
    let mut model =
        after([request("1", "fetch", "slow"), Event::NavigationStarted { tab: tab("a"), frame: frame("inner") }]);
    model.end_action();
    model.begin_action(Duration::from_secs(30), true);
    assert!(!model.is_busy());
}

#[test]
fn a_wait_takes_over_the_code_that_is_still_loading_but_no_other_request() {
    for (r#type, age, is_busy) in [("script", 3, true), ("script", 20, false), ("fetch", 3, false)] {
        let mut model = after([request("1", r#type, "part")]);
        model.begin_action(Duration::from_secs(30), true);
        model.network.await_parts(Duration::from_secs(age));
        assert_eq!(model.is_busy(), is_busy, "{type} after {age} s");
    }
}

#[test]
fn the_parts_of_an_application_are_not_taken_for_polling() {
    let part = |n| [request("1", "script", &format!("index.a{n}.js")), finished("1")];
    let mut model = after((0..50).flat_map(part));
    model.apply(request("2", "script", "index.b7.js"));
    assert!(model.is_busy());
}

#[test]
fn an_address_that_the_page_polls_is_waited_for_only_twice() {
    let mut model = acting();
    model.end_action();
    (0..2).for_each(|n| model.apply(request("poll", "fetch", &format!("poll?t={n}"))));
    model.apply(finished("poll"));
    model.begin_action(Duration::from_secs(30), true);
    let awaited = [2, 3, 4].map(|n| {
        model.apply(request("poll", "fetch", &format!("poll?t={n}")));
        model.is_busy()
    });
    assert_eq!(awaited, [true, true, false]);
}

#[test]
fn a_tab_has_the_status_of_the_document_that_it_shows() {
    let model = after([request("1", "document", "gone"), response("1", 404, false), committed("1")]);
    assert_eq!(model.tabs.active().unwrap().status, Some(404));
}

#[test]
fn only_a_popup_that_closes_has_a_tab_to_fall_back_to() {
    let mut model = after([popup("p")]);
    model.activate(&tab("p"));
    model.apply(Event::TabClosed(tab("p")));
    assert_eq!(model.tabs.usable().unwrap().id, tab("a"));

    model.add_tab(&tab("b"));
    model.activate(&tab("b"));
    model.apply(Event::TabClosed(tab("b")));
    assert_eq!(model.tabs.usable().err().unwrap().code, Code::TabClosed);
}

#[test]
fn past_the_limit_the_least_recently_used_tab_is_closed_but_never_the_active_one() {
    let mut model = after([popup("p"), popup("q"), popup("r")]);
    let effects: Vec<_> = std::iter::from_fn(|| model.next_effect()).collect();
    assert_eq!(effects.last(), Some(&Effect::CloseTab(tab("p"))));
    assert_eq!(model.tabs.all().map(|tab| tab.id.0.as_str()).collect::<Vec<_>>(), ["a", "q", "r"]);
}

#[test]
fn a_popups_dialog_blocks_its_opener() {
    let (r#type, message, default_prompt) = ("confirm".into(), "Sure?".into(), String::new());
    let model = after([popup("p"), Event::DialogOpened { tab: tab("p"), r#type, message, default_prompt }]);
    assert!(matches!(model.check_tab(), Err(Interrupt::Dialog)));
}

#[test]
fn side_effects_are_reported_once() {
    let blocked = || Event::RequestBlocked { url: "https://other.test/a".into(), is_navigation: false };
    let mut model = after([popup("p"), Event::TabAttached(tab("p")), blocked(), blocked()]);
    let wanted = json!({"blocked": ["https://other.test/a"], "opened_tabs": [{"id": "p", "url": "about:blank"}]});
    assert_eq!(json!(model.take_side_effects()), wanted);
    assert_eq!(model.take_unfollowed_popups(), []);
    model.begin_action(Duration::from_secs(30), true);
    assert_eq!(json!(model.take_side_effects()), json!({}));
}

#[test]
fn a_download_past_the_limit_is_cancelled_and_its_file_given_up() {
    let mut model = after([download("d"), Event::DownloadProgressed { id: "d".into(), bytes: 101 }]);
    assert_eq!(model.next_effect(), Some(Effect::CancelDownload("d".into())));
    model.apply(Event::DownloadEnded { id: "d".into(), is_complete: true, file: Some("d".into()) });
    assert!(model.downloads.take_finished().is_empty() && model.downloads.take_failures()[0].contains("limit"));
    assert_eq!(model.downloads.take_refused_files(), [std::path::PathBuf::from("d")]);
}

#[test]
fn of_a_frames_two_documents_the_one_in_its_own_process_counts() {
    let created =
        |doc, is_outermost| Event::DocumentCreated { doc: DocId(doc), tab: tab("a"), frame: frame("f"), is_outermost };
    assert_eq!(after([created(1, true), created(2, false)]).documents.in_frame(&frame("f")), Some(DocId(1)));
}

fn post(model: &mut Model, id: &str, url: &str, status: u16) {
    let (method, r#type) = ("POST".into(), "fetch".into());
    let request = RequestStart { id: id.into(), tab: tab("a"), method, url: url.into(), r#type, ..Default::default() };
    [Event::RequestStarted(request), response(id, status, false), finished(id)]
        .into_iter()
        .for_each(|it| model.apply(it));
}

fn statuses_told(model: &mut Model) -> Vec<u16> {
    model.take_writes().writes.iter().filter_map(|write| write.status).collect()
}

#[test]
fn of_a_polled_address_only_a_new_failure_is_told_but_repeated_clicks_all_are() {
    for (acts, told) in [(false, vec![500]), (true, vec![500, 500, 200])] {
        let mut model = acting();
        for turn in 1..=3 {
            model.advance_to(Duration::from_secs(3 * turn));
            model.begin_action(Duration::from_secs(30), acts);
            post(&mut model, &turn.to_string(), "https://shop.test/sync", 200);
            assert_eq!(statuses_told(&mut model).len(), usize::from(acts));
        }
        model.advance_to(Duration::from_secs(12));
        model.begin_action(Duration::from_secs(30), true);
        for (id, status) in [("a", 200), ("b", 500), ("c", 500)] {
            post(&mut model, id, "https://shop.test/sync", status);
        }
        assert_eq!(statuses_told(&mut model), told);
    }
}

#[test]
fn a_write_outlasts_the_requests_of_the_page_that_follows_it() {
    let mut model = acting();
    post(&mut model, "save", "https://shop.test/save", 303);
    (0..400).for_each(|n| model.apply(request(&n.to_string(), "image", "dot.png")));
    assert_eq!(statuses_told(&mut model), [303]);
    let log = json!(model.list_requests());
    assert!(log["requests"][0]["request_id"] == "r202" && log["truncated"] == true, "{log}");
}
