//! Runs the lab's stages, each in a fresh process, and then judges them by their evidence alone.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::rig::{
    self, Page, Result, Rig, Session, Setup,
    checklist::{Action, Checklist, kind, stage},
    relay::Relay,
};

const PAGES: &[Page] = &[
    ("index.html", include_str!("site/index.html")),
    ("second.html", include_str!("site/second.html")),
    ("returns.html", include_str!("site/returns.html")),
    ("picker.js", include_str!("site/picker.js")),
];

const HELPER: &str = "select_shipping_method";
/// What the page has counted: see `picker.js`.
const AUDIT: &str = "window.labAudit()";
/// Beside the log: what no action can observe.
const MEASUREMENTS: &str = "measurements.json";

pub fn run(setup: &Setup, workspace: &Path) -> Result<Checklist> {
    let rig = Rig::new(setup, "lab", PAGES)?;
    let flags = [("--workspace", workspace)];
    let open = |name: &str, browser, page: &str| -> Result<Session> {
        let mut session = rig.stage(name, browser, &flags)?;
        session.must(json!({"kind": "navigate", "url": rig.url(page)}))?;
        Ok(session)
    };
    let core_before = rig::sha256(&setup.binary)?;

    let mut first = open("first-choice", &setup.browser, "index.html")?;
    choose(&mut first, "Courier")?;
    first.must(json!({"kind": "click", "target": {"role": "button", "name": "Reset"}}))?;
    choose(&mut first, "Drone")?;
    first.must(json!({"kind": "navigate", "url": rig.url("returns.html")}))?;
    choose(&mut first, "Courier")?;
    // The same server under another name, which makes it another origin.
    first.attempt(json!({"kind": "navigate", "url": rig.url("index.html").replace("127.0.0.1", "localhost")}))?;
    first.end()?;

    let mut fresh = open("fresh-process", &setup.browser, "index.html")?;
    choose(&mut fresh, "Pickup")?;
    fresh.must(json!({"kind": "navigate", "url": rig.url("second.html")}))?;
    choose(&mut fresh, "Courier")?;
    fresh.end()?;

    let relay = Relay::start(&rig)?;
    let mut lost = open("lost-browser", relay.as_ref().map_or(&setup.browser, |relay| &relay.browser), "index.html")?;
    relay.iter().for_each(Relay::cut);
    lost.attempt(call("Courier"))?;
    lost.end()?;

    let measurements = json!({
        "version": 1,
        "core_before": core_before,
        "core_after": rig::sha256(&setup.binary)?,
        "helper": rig::sha256(&workspace.join(format!("helpers/{HELPER}.js")))?,
        "reconnects": relay.map(|relay| relay.reconnects()),
    });
    fs::write(setup.evidence.join(MEASUREMENTS), format!("{measurements:#}\n"))?;
    let checklist = judge(&setup.evidence)?;
    rig.conclude(&checklist)?;
    Ok(checklist)
}

fn call(label: &str) -> Value {
    json!({"kind": "helper", "name": HELPER, "args": {"label": label}, "evidence_screenshot": true})
}

fn choose(session: &mut Session, label: &str) -> Result<()> {
    session.attempt(call(label))?;
    session.must(json!({"kind": "console", "expression": AUDIT, "observe": "none"})).map(drop)
}

/// What a helper returns is never taken as proof: only its logged steps are, and what the page counted.
pub fn judge(evidence: &Path) -> Result<Checklist> {
    let measured: Value = serde_json::from_slice(&fs::read(evidence.join(MEASUREMENTS))?)?;
    let (first, fresh) = (stage(evidence, "first-choice")?, stage(evidence, "fresh-process")?);
    let ([choice, unknown, wrong_page], [again, moved]) = (&Trial::all(&first)[..], &Trial::all(&fresh)[..]) else {
        return Err("the log does not hold the lab's five trials".into());
    };
    let mut list = Checklist::default();
    list.require("exactly one event fires", choice.fired_once("Courier"));
    list.require("the choice is one real click, and no event is forged", choice.is_one_real_click());
    list.expect("the helper verifies the outcome", choice.looks_after_clicking());
    list.expect("an unknown label fails with no interaction", unknown.is_refused_untouched());
    list.expect("a page with another title fails with no interaction", wrong_page.is_refused_untouched());

    let hashes = [choice, again].map(|trial| &trial.call.outcome()["data"]["helper"]["sha256"]);
    let is_reused = choice.call.entry["run"] != again.call.entry["run"] && hashes == [&measured["helper"]; 2];
    list.expect("a fresh process reuses the helper with an unchanged hash", is_reused && again.chose("Pickup"));
    list.expect("it works on a second layout", moved.chose("Courier"));

    let is_fenced = first.last().is_some_and(|last| last.outcome()["code"] == "policy_denied");
    list.expect("only the lab's origin is allowed", is_fenced);
    list.require(
        "the core's hash is unchanged",
        measured["core_before"].is_string() && measured["core_before"] == measured["core_after"],
    );

    // One dial for the action that finds the browser gone, and one for its evidence screenshot. A replay has no count.
    let dials_are_few = measured["reconnects"].as_u64().is_none_or(|count| count <= 2);
    let ends_the_run = stage(evidence, "lost-browser")?.last().is_some_and(|last| {
        last.outcome()["evidence"] == "go_browser_harness_backend_unavailable" && last.steps.len() == 1
    });
    list.expect("a lost browser ends the run without a reconnect loop", ends_the_run && dials_are_few);
    Ok(list)
}

/// A call of the helper, and what the page had counted right after it.
struct Trial<'a> {
    call: &'a Action,
    audit: Value,
}

impl<'a> Trial<'a> {
    fn all(actions: &'a [Action]) -> Vec<Self> {
        let pairs = actions.windows(2).filter(|pair| pair[0].kind() == "helper");
        pairs.map(|pair| Self { call: &pair[0], audit: rig::evaluated(pair[1].outcome()) }).collect()
    }

    /// The kinds of its steps, but for those that only look. A script counts: it could tamper with the audit.
    fn interactions(&self) -> Vec<&str> {
        self.call.steps.iter().map(kind).filter(|kind| !["snapshot", "read", "wait"].contains(kind)).collect()
    }

    fn fired_once(&self, label: &str) -> bool {
        self.call.is_accepted() && self.audit["events"] == json!([label]) && self.audit["selected"] == label
    }

    fn is_one_real_click(&self) -> bool {
        self.interactions() == ["click"] && self.audit["presses"] == 1 && self.audit["forged"] == 0
    }

    fn looks_after_clicking(&self) -> bool {
        self.call.steps.iter().map(kind).skip_while(|kind| *kind != "click").any(|kind| kind != "click")
    }

    fn chose(&self, label: &str) -> bool {
        self.fired_once(label) && self.is_one_real_click()
    }

    fn is_refused_untouched(&self) -> bool {
        let is_quiet = self.audit == json!({"selected": null, "events": [], "presses": 0, "forged": 0});
        !self.call.is_accepted() && self.interactions().is_empty() && is_quiet
    }
}
