//! `progress.json` claims nothing that a test does not stand behind.

use std::{collections::HashSet, fs, path::Path};

use regex_lite::Regex;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    area: String,
    behaviour: String,
    status: Status,
    /// `path::function`
    test: Option<String>,
    note: Option<String>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Status {
    Done,
    Partial,
    Missing,
}

fn read(path: &str) -> Result<String, String> {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).map_err(|_| format!("cannot read {path}"))
}

/// Whether `source` defines a test of that name, and not merely a function.
fn defines_test(path: &str, source: &str, name: &str) -> bool {
    let name = regex_lite::escape(name);
    let definition = match Path::new(path).extension().and_then(|extension| extension.to_str()) {
        Some("rs") => format!(
            r"#\[(tokio::)?test\b.*\n(\s*(#\[|//).*\n)*\s*(async )?fn {name}\(|(?m)^fn {name}\(browser: &Browser"
        ),
        Some("py") if name.starts_with("test") => format!(r"(?m)^\s*(async )?def {name}\("),
        // A check that is a script is named by one of its functions.
        None if path.starts_with(".ci/") => format!(r"(?m)^(def )?{name}\("),
        _ => return false,
    };
    Regex::new(&definition).unwrap().is_match(source)
}

fn check(row: &Value) -> Result<(), String> {
    let row = Row::deserialize(row).map_err(|error| error.to_string())?;
    if row.area.trim().is_empty() || row.behaviour.trim().is_empty() {
        return Err("needs an area and a behaviour".into());
    }
    if row.status != Status::Done && row.note.is_none_or(|note| note.trim().is_empty()) {
        return Err("needs a note that says what is missing".into());
    }
    let Some(test) = row.test.filter(|test| !test.is_empty()) else {
        return if row.status == Status::Done { Err("is done, so it needs a test".into()) } else { Ok(()) };
    };
    let (path, name) = test.split_once("::").ok_or("its test is not path::function")?;
    defines_test(path, &read(path)?, name).then_some(()).ok_or(format!("{path} has no test {name}"))
}

#[test]
fn every_row_is_well_formed_and_names_a_test_that_exists() {
    let rows: Vec<Value> = serde_json::from_str(&read("progress.json").unwrap()).unwrap();
    assert!(!rows.is_empty());
    let mut seen = HashSet::new();
    let faults: Vec<String> = rows
        .iter()
        .filter_map(|row| {
            let name = format!("{} {}", row["area"], row["behaviour"]);
            let fault = if seen.insert(name.clone()) { check(row).err()? } else { "stands twice".into() };
            Some(format!("{name}: {fault}"))
        })
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_claim_with_nothing_behind_it_is_found() {
    for (status, test, note, fault) in [
        ("done", "tests/progress.rs::a_claim_with_nothing_behind_it_is_found", "", None),
        ("missing", "", "not begun", None),
        ("done", "", "trust me", Some("needs a test")),
        ("partial", "", " ", Some("needs a note")),
        ("nearly", "", "soon", Some("unknown variant")),
        ("done", "tests/progress.rs", "", Some("not path::function")),
        ("done", "tests/absent.rs::check", "", Some("cannot read")),
        ("done", "tests/progress.rs::check", "", Some("has no test")),
        ("partial", "tests/progress.rs::a_claim", "half", Some("has no test")),
        ("done", "bench/test_bench.py::test_absent", "", Some("has no test")),
    ] {
        let row = json!({"area": "a", "behaviour": "b", "status": status, "test": test, "note": note});
        match (check(&row), fault) {
            (Ok(()), None) => {}
            (Err(found), Some(fault)) if found.contains(fault) => {}
            (found, _) => panic!("{row} gave {found:?}"),
        }
    }
}

#[test]
fn a_test_is_found_in_each_way_of_writing_one() {
    for (path, source) in [
        ("a.rs", "#[test]\n#[ignore = \"live\"]\nfn test_it() {}"),
        ("a.rs", "    #[tokio::test(start_paused = true)]\n    async fn test_it() {}"),
        ("a.py", "class Tests:\n    def test_it(self): ..."),
        (".ci/a", "set -e\ntest_it() {\n}"),
    ] {
        assert!(defines_test(path, source, "test_it"), "{source}");
    }
}
