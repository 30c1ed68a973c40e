//! Virtual grids and endless lists: every row once, or a result that says what it lacks.
#![cfg(unix)]

mod browsers;
mod support;

use std::fs;

use browsers::{Browser, on_every_browser};
use support::{Site, json};

on_every_browser!(
    a_virtual_grid_is_gathered_exactly,
    a_table_says_what_it_lacks,
    an_endless_list_of_cards_is_gathered_to_a_file,
    a_far_row_is_scrolled_to,
);

const AMPLE_MS: u64 = 120_000;

fn a_virtual_grid_is_gathered_exactly(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    for ways in ["reversed-wide", "unnumbered-twins", "unnumbered-wide", "late", "late-absent", "debounced-unnumbered"]
    {
        run.open(&site.url(&format!("virtual-grid.html?{ways}")));
        run.ok(json!({"kind": "scroll", "amount": 900}));
        let gathered = run.ok(json!({"kind": "table", "max_rows": 1000, "timeout_ms": AMPLE_MS}));
        assert_eq!(gathered.data()["table"]["rows"], run.evaluate("expected"), "{ways}");
        assert_eq!((gathered.message(), run.evaluate("grid.scrollTop")), ("", json!(900)), "{ways}");
    }
}

fn a_table_says_what_it_lacks(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    for (ways, max_rows, total, said) in [
        ("wide", 0, json!(200), "12 of 200 rows: the rest are not drawn; some columns are not drawn"),
        ("unnumbered", 0, json!(null), "12 rows: the rest are not drawn"),
        ("plain", 40, json!(200), "40 of 200 rows: there are more than max_rows"),
        ("short", 1000, json!(250), "200 of 250 rows: scrolling brought no more"),
    ] {
        run.open(&site.url(&format!("virtual-grid.html?{ways}")));
        let table = run.ok(json!({"kind": "table", "max_rows": max_rows, "timeout_ms": AMPLE_MS}));
        assert!(table.message().replace("; give max_rows to gather them", "").contains(said), "{table}");
        assert_eq!((&table.data()["table"]["total"], &table.data()["truncated"]), (&total, &json!(true)), "{table}");
    }
}

fn an_endless_list_of_cards_is_gathered_to_a_file(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    let feed = "<div id=list style='display:grid;grid-template-columns:1fr 1fr 1fr'></div><p id=more>More</p>
        <footer style='height:1500px'>Imprint</footer><script>
        let n = 0;
        const card = () => `<div style='height:200px'><h3>Lamp ${++n}</h3><span>=${n % 3}</span></div>`;
        const add = () => n < 90 && list.insertAdjacentHTML('beforeend', Array.from({length: 18}, card).join(''));
        add();
        // As on a busy machine, it misses one arrival at its end.
        let hasMissed = false;
        const misses = () => n == 54 && !hasMissed && (hasMissed = true);
        const load = ([e]) => e.isIntersecting && !misses() && fetch('/echo?delay=200').then(add);
        new IntersectionObserver(load).observe(more)</script>";
    run.open(&site.page("feed.html", feed));
    let gathered = run.ok(json!({"kind": "table", "max_rows": 500, "format": "csv", "timeout_ms": AMPLE_MS}));
    let rows: String = (1..=90).map(|n| format!("\"Lamp {n}\",\"'={}\"\n", n % 3)).collect();
    assert_eq!(fs::read_to_string(gathered.field("artifact")).unwrap(), format!("\"\",\"\"\n{rows}"));
}

fn a_far_row_is_scrolled_to(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    for ways in ["late", "debounced"] {
        run.open(&site.url(&format!("virtual-grid.html?{ways}")));
        for (text, direction) in [("r143c1.", "down"), ("r20c0.", "up")] {
            let found =
                run.ok(json!({"kind": "scroll", "until": text, "direction": direction, "timeout_ms": AMPLE_MS}));
            assert!(found.text().contains(text), "{ways}: {found}");
        }
    }
}
