//! The evidence of a run, and the checklist that is computed from it.

use std::{fmt, fs, path::Path};

use serde_json::Value;

use super::Result;

/// An entry of the log, with the entries of the actions that it ran.
pub struct Action {
    pub entry: Value,
    pub steps: Vec<Value>,
}

impl Action {
    pub fn kind(&self) -> &str {
        kind(&self.entry)
    }

    pub fn outcome(&self) -> &Value {
        &self.entry["outcome"]
    }

    pub fn is_accepted(&self) -> bool {
        self.outcome().get("code").is_none()
    }
}

pub fn kind(entry: &Value) -> &str {
    entry["request"]["kind"].as_str().unwrap_or_default()
}

/// One stage's actions, in order.
pub fn stage(evidence: &Path, name: &str) -> Result<Vec<Action>> {
    let (mut actions, mut steps) = (Vec::new(), Vec::new());
    for line in fs::read_to_string(evidence.join("evidence.jsonl"))?.lines() {
        let entry: Value = serde_json::from_str(line)?;
        match (entry["task"] == name, entry.get("within")) {
            (false, _) => {}
            (true, Some(_)) => steps.push(entry),
            (true, None) => actions.push(Action { entry, steps: std::mem::take(&mut steps) }),
        }
    }
    Ok(actions)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Fail,
    Partial,
    Pass,
}

impl Verdict {
    /// As `finish_test` spells it.
    pub fn status(self) -> &'static str {
        match self {
            Verdict::Fail => "failed",
            Verdict::Partial => "partial",
            Verdict::Pass => "passed",
        }
    }
}

/// Each claim, with the best verdict that it leaves possible.
#[derive(Default)]
pub struct Checklist(Vec<(String, Verdict)>);

impl Checklist {
    /// Without it the run is a FAIL.
    pub fn require(&mut self, claim: impl Into<String>, holds: bool) {
        self.0.push((claim.into(), if holds { Verdict::Pass } else { Verdict::Fail }));
    }

    /// Without it the run is PARTIAL at best.
    pub fn expect(&mut self, claim: impl Into<String>, holds: bool) {
        self.0.push((claim.into(), if holds { Verdict::Pass } else { Verdict::Partial }));
    }

    pub fn verdict(&self) -> Verdict {
        self.0.iter().map(|(_, verdict)| *verdict).min().unwrap_or(Verdict::Fail)
    }

    pub fn missed(&self) -> Vec<&str> {
        self.0.iter().filter(|(_, verdict)| *verdict != Verdict::Pass).map(|(claim, _)| claim.as_str()).collect()
    }

    pub fn reason(&self) -> String {
        let (missed, all) = (self.missed(), self.0.len());
        let lines = missed.iter().map(|claim| format!("\nNot shown: {claim}"));
        lines.fold(format!("{} of {all} checks hold.", all - missed.len()), |reason, line| reason + &line)
    }
}

impl fmt::Display for Checklist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (claim, verdict) in &self.0 {
            writeln!(f, "[{}] {claim}", if *verdict == Verdict::Pass { 'x' } else { ' ' })?;
        }
        write!(f, "{}", format!("{:?}", self.verdict()).to_uppercase())
    }
}
