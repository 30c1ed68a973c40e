//! From a `ref` or `target` to exactly one element.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{DocId, Driver, Flow, Halt, Point, ScanOptions, unless_gone};
use crate::action::{Code, Failure, Target};

/// How long an element gets to appear, or an obstacle to pass.
const PATIENCE: Duration = Duration::from_millis(1500);
const PAUSE_MS: u64 = 50;

#[derive(Clone, Debug)]
pub struct Located {
    pub doc: DocId,
    pub node: u64,
    /// How messages name it.
    pub label: String,
    /// For a coordinate target: that point, in its document's viewport.
    pub point: Option<Point>,
}

#[derive(Deserialize)]
struct Matches {
    visible: usize,
    hidden: usize,
    candidates: Vec<Candidate>,
}

#[derive(Deserialize)]
struct Candidate {
    node: u64,
    about: String,
}

#[derive(Deserialize)]
struct Hit {
    node: Option<u64>,
    frame: Option<u64>,
    point: Point,
}

pub fn left_behind(label: &str) -> Failure {
    Failure::new(
        Code::RefStale,
        format!("{label} is no longer on the page that this task shows; take a fresh snapshot"),
    )
}

fn unknown(reference: &str) -> Halt {
    Failure::new(Code::RefUnknown, format!("ref {reference:?} not found; take a fresh snapshot")).into()
}

impl Driver<'_> {
    /// Waits briefly for a target to appear. With `may_be_hidden`, a lone hidden match will do.
    pub async fn resolve(&mut self, target: &Target, may_be_hidden: bool) -> Flow<Located> {
        let since = self.surface.elapsed();
        let mut is_thorough = false;
        let located = loop {
            match self.locate(target, may_be_hidden).await {
                Err(halt) if may_pass(&halt) && !matches!(target, Target::Ref(_)) && self.has_patience(since) => {
                    if std::mem::replace(&mut is_thorough, true) {
                        self.pause().await?;
                    } else {
                        // It may be in a closed shadow root that no snapshot has come near.
                        unless_gone(self.surface.scan(&ScanOptions::WIDE_SURVEY, None).await)?;
                    }
                }
                located => break located?,
            }
        };
        self.note_lasting_target(&located).await?;
        Ok(located)
    }

    pub(super) async fn note_lasting_target(&mut self, element: &Located) -> Flow<()> {
        if self.step.describe {
            let lasting: Value = self.call_on(element, "lastingTarget", json!({})).await?;
            self.report.lasting_targets.push(lasting);
        }
        Ok(())
    }

    pub(super) fn has_patience(&self, since: Duration) -> bool {
        // Stopping short of the deadline leaves time to name the obstacle.
        self.surface.elapsed() - since < PATIENCE && self.surface.remaining() > Duration::from_millis(250)
    }

    pub(super) async fn pause(&mut self) -> Flow<()> {
        let top = self.top().await?;
        unless_gone(self.call::<Value>(top, "the page", "pause", json!({"ms": PAUSE_MS})).await).map(drop)
    }

    pub(super) async fn locate(&mut self, target: &Target, may_be_hidden: bool) -> Flow<Located> {
        let label = format!("target {}", json!(target)).replace(r#","name":null"#, "");
        match target {
            Target::UnknownRef(reference) => Err(unknown(reference)),
            Target::Ref(reference) if !self.step.refs.has_issued(*reference) => Err(unknown(&reference.to_string())),
            Target::Ref(reference) => {
                let (label, docs) = (reference.to_string(), self.surface.documents().await?);
                let found = self.surface.refs().node(*reference).filter(|(doc, _)| docs.contains(doc));
                let (doc, node) = found.ok_or_else(|| left_behind(&label))?;
                Ok(Located { doc, node, label, point: None })
            }
            Target::Point { x, y } => self.locate_at([*x, *y], label).await,
            _ => self.locate_match(target, label, may_be_hidden).await,
        }
    }

    async fn locate_at(&mut self, mut point: Point, label: String) -> Flow<Located> {
        self.surface.scan(&ScanOptions::SURVEY, None).await?;
        let mut doc = self.top().await?;
        loop {
            let hit: Hit = self.call(doc, &label, "locateAt", json!({"point": point})).await?;
            point = hit.point;
            if let Some(node) = hit.node {
                return Ok(Located { doc, node, label, point: Some(point) });
            }
            let unreadable = || {
                Failure::new(
                    Code::TargetNotFound,
                    format!("{label} is on a frame that has not loaded; wait and try again"),
                )
            };
            doc = hit.frame.and_then(|frame| self.surface.content(doc, frame)).ok_or_else(unreadable)?;
        }
    }

    async fn locate_match(&mut self, target: &Target, label: String, may_be_hidden: bool) -> Flow<Located> {
        let mut found: Vec<(DocId, Matches)> =
            self.call_everywhere(&label, "locate", json!({"target": target})).await?;
        let (visible, hidden) =
            found.iter().fold((0, 0), |sum, (_, matches)| (sum.0 + matches.visible, sum.1 + matches.hidden));
        found.retain(|(_, matches)| visible == 0 || matches.visible > 0);
        let candidates: Vec<_> = found
            .into_iter()
            .flat_map(|(doc, matches)| matches.candidates.into_iter().map(move |one| (doc, one)))
            .collect();
        let (code, detail) = match (&candidates[..], visible > 0 || may_be_hidden) {
            ([], _) => (
                Code::TargetNotFound,
                "matches nothing; names match whole, so take a snapshot and use a ref".to_owned(),
            ),
            (_, false) => (Code::TargetHidden, "matches only hidden elements; open what holds them first".to_owned()),
            ([(doc, only)], true) => return Ok(Located { doc: *doc, node: only.node, label, point: None }),
            (several, true) => {
                let named: Vec<_> = several
                    .iter()
                    .take(5)
                    .map(|(doc, one)| format!("{} ({})", self.ref_of(*doc, one.node), one.about))
                    .collect();
                let count = if visible > 0 { visible } else { hidden };
                (Code::TargetAmbiguous, format!("matches {count} elements; use a ref: {}", named.join(", ")))
            }
        };
        Err(Failure::new(code, format!("{label} {detail}")).into())
    }
}

/// Whether waiting could end the refusal.
pub fn may_pass(halt: &Halt) -> bool {
    use Code::{TargetDisabled, TargetHidden, TargetInert, TargetNotFound, TargetOccluded};
    match halt {
        Halt::Failed(failure) => {
            matches!(failure.code, TargetNotFound | TargetHidden | TargetDisabled | TargetInert | TargetOccluded)
        }
        Halt::Gone => true,
        Halt::Dialog => false,
    }
}
