//! Solves the page with built-in actions, then as a site skill, and judges both by the score in their evidence.

use std::path::Path;

use serde_json::{Value, json};

use crate::rig::{
    self, Page, Result, Rig, Session, Setup,
    checklist::{Action, Checklist, kind, stage},
};

const PAGES: &[Page] = &[("index.html", include_str!("site/index.html")), ("tasks.js", include_str!("site/tasks.js"))];
const TASKS: [&str; 4] = ["upload", "drag", "signature", "coordinates"];
const SKILL: &str = "127.0.0.1/solve_edge_cases";

pub fn run(setup: &Setup) -> Result<Checklist> {
    let rig = Rig::new(setup, "edge_cases", PAGES)?;
    let (uploads, workspace) = (rig::path("edge_cases/uploads"), rig::path("edge_cases/workspace"));
    let flags = [("--upload-dir", &*uploads), ("--workspace", &workspace)];
    let open = json!({"kind": "navigate", "url": rig.url("index.html")});

    let mut session = rig.stage("built-in", &setup.browser, &flags[..1])?;
    session.must(open.clone())?;
    solve(&mut session)?;
    score(session)?;

    let mut session = rig.stage("site-skill", &setup.browser, &flags)?;
    let page = session.must(open)?;
    session.attempt(
        json!({"kind": "helper", "name": page["data"]["skills"]["helpers"][0], "args": {"file": "note.txt"}}),
    )?;
    score(session)?;

    let checklist = judge(&setup.evidence)?;
    rig.conclude(&checklist)?;
    Ok(checklist)
}

fn solve(session: &mut Session) -> Result<()> {
    let signature = json!([[0.1, 0.7], [0.25, 0.2], [0.4, 0.8], [0.6, 0.3], [0.9, 0.6]]);
    session.attempt(json!({"kind": "upload", "target": {"label": "Document"}, "files": ["note.txt"]}))?;
    session.attempt(json!({"kind": "drag", "target": {"text": "Parcel"}, "to": {"text": "Outbox"}}))?;
    session.attempt(json!({"kind": "drag", "target": {"label": "Signature pad"}, "path": signature}))?;
    let page = session.must(json!({"kind": "hover", "target": {"label": "Field"}}))?;
    let [x, y] = dot(&page).ok_or("the page does not say where the dot is")?;
    session.attempt(json!({"kind": "click", "target": {"x": x, "y": y}})).map(drop)
}

/// The dot is only paint. The snapshot gives the centre of its field, and the text its distance from there.
fn dot(page: &Value) -> Option<[i64; 2]> {
    let field = page["interactive"].as_array()?.iter().find(|element| element["text"] == "Field")?;
    let before =
        |words: &str| page["text"].as_str()?.split_once(words)?.0.split_whitespace().last()?.parse::<i64>().ok();
    Some([field["x"].as_i64()? + before("px right")?, field["y"].as_i64()? - before("px above")?])
}

fn score(mut session: Session) -> Result<()> {
    session
        .must(json!({"kind": "console", "expression": "window.bhBenchmarkResults()", "evidence_screenshot": true}))?;
    session.end()
}

pub fn judge(evidence: &Path) -> Result<Checklist> {
    let mut list = Checklist::default();
    for (name, way) in [("built-in", "built-in actions"), ("site-skill", "site skill")] {
        let actions = stage(evidence, name)?;
        let (scoring, work) = actions.split_last().ok_or("the log lacks a stage")?;
        let results = rig::evaluated(scoring.outcome());
        let passed = TASKS.map(|task| results["tasks"][task] == true);
        for (task, passed) in TASKS.into_iter().zip(passed) {
            list.expect(format!("{way}: {task}"), passed);
        }
        let count = passed.iter().filter(|passed| **passed).count();
        list.require(
            format!("{way}: {count} of 4, with no script or raw command"),
            count > 0 && !scripts_the_page(work),
        );
        let kinds: Vec<_> = work.iter().map(Action::kind).collect();
        if name == "built-in" {
            list.require("built-in actions: no helper ran", !kinds.contains(&"helper"));
        } else {
            let is_the_skill = kinds == ["navigate", "helper"]
                && work[0].outcome()["data"]["skills"]["helpers"] == json!([SKILL])
                && work[1].outcome()["data"]["helper"]["name"] == SKILL;
            list.require("site skill: navigate named it, and one call did the work", is_the_skill);
        }
    }
    Ok(list)
}

/// Either could write the score directly.
fn scripts_the_page(actions: &[Action]) -> bool {
    let mut entries = actions.iter().flat_map(|action| action.steps.iter().chain([&action.entry]));
    entries.any(|entry| ["console", "cdp"].contains(&kind(entry)))
}
