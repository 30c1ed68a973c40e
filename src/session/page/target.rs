//! From a `ref` or `target` to exactly one element.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tracing::debug;

use super::{ScanOptions, page_calls};
use crate::{
    call::Nothing,
    contract::{Code, Failure, Target},
    session::{ActionResult, DocId, Driver, Interrupt, Point, unless_gone},
};

/// How long an element gets to appear, or an obstacle to pass.
const PATIENCE: Duration = Duration::from_millis(1500);
/// Stopping this short of the deadline leaves time to name the obstacle.
const TIME_TO_REFUSE: Duration = Duration::from_millis(250);
/// Styles and shadow trees change unobserved, so the page is looked at again after this long at the latest.
const PAUSE_MS: u64 = 50;
/// How many matches of an ambiguous target a refusal names.
const MAX_NAMED: usize = 5;

#[derive(Clone, Debug)]
pub struct Located {
    pub doc: DocId,
    pub node: u64,
    /// How messages name it.
    pub label: String,
    /// For a coordinate target: that point, in its document's viewport.
    pub point: Option<Point>,
}

impl Located {
    /// `detail` goes on from the element's name: "is disabled; ...".
    pub fn refusal(&self, code: Code, detail: &str) -> Interrupt {
        Failure::new(code, format!("{} {detail}", self.label)).into()
    }

    /// The field that this element wraps or labels.
    pub fn inner(&self, node: u64) -> Self {
        Self { node, point: None, ..self.clone() }
    }
}

/// Which matches of a target will do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Visible,
    /// A lone hidden match will do too.
    EvenHidden,
    /// Beside a match that takes a value, others are no rivals.
    Field,
}

page_calls! {
    /// Inside `scope`, if given. The candidates start after `skip` visible matches.
    Locate = "locate" { target: Target, field: bool, scope: Option<u64>, skip: usize } -> Matches;
    /// The controls whose names are most like the target's.
    NearMatches = "nearMatches" { target: Target } -> Vec<Candidate>;
    LocateAt = "locateAt" { point: Point } -> Hit;
    LocateFocus = "locateFocus" {} -> Hit;
    /// A `target` that finds the element again in another run.
    LastingTarget = "lastingTarget" { node: u64 } -> Value;
    /// Resolves a frame after the document changes, or after `ms`.
    Pause = "pause" { ms: u64 } -> Nothing;
}

#[derive(Deserialize)]
pub struct Matches {
    visible: usize,
    hidden: usize,
    candidates: Vec<Candidate>,
    /// Those in the scope.
    #[serde(default)]
    frames: Vec<u64>,
}

#[derive(Deserialize)]
pub struct Candidate {
    pub node: u64,
    about: String,
}

/// An element, or else an iframe and the point in its own viewport.
#[derive(Deserialize)]
pub struct Hit {
    node: Option<u64>,
    pub frame: Option<u64>,
    #[serde(default)]
    pub point: Point,
}

pub fn stale(label: &str) -> Interrupt {
    let message = format!("{label} is no longer on the page that this task shows; take a fresh snapshot");
    Failure::new(Code::RefStale, message).into()
}

fn unknown(reference: &str) -> Interrupt {
    Failure::new(Code::RefUnknown, format!("ref {reference:?} not found; take a fresh snapshot")).into()
}

impl Driver<'_> {
    /// Waits briefly for a target to appear.
    pub async fn resolve(&mut self, target: &Target) -> ActionResult<Located> {
        self.await_target(target, Wanted::Visible).await
    }

    /// The same for typing, where a field outranks a button of the same name.
    pub async fn resolve_field(&mut self, target: &Target) -> ActionResult<Located> {
        match self.await_target(target, Wanted::Field).await {
            // It may be the unseen field of an editor or a slider. Any other is refused as it is aimed at.
            Err(hidden) if hidden.code() == Some(Code::TargetHidden) => {
                self.resolve_even_hidden(target).await.map_err(|_| hidden)
            }
            resolved => resolved,
        }
    }

    /// The field or editor that has the focus, in whichever frame.
    pub async fn locate_focus(&mut self) -> ActionResult<Located> {
        // It finds the frames, and the closed shadow roots.
        self.scan(&ScanOptions::SURVEY, None).await?;
        let mut doc = self.top().await?;
        loop {
            let hit = self.call(doc, "the focus", LocateFocus {}).await?;
            if let Some(node) = hit.node {
                return Ok(Located { doc, node, label: self.ref_of(doc, node), point: None });
            }
            let unreadable =
                || Failure::new(Code::NotEditable, "the focus is in a frame that cannot be read; give a ref");
            doc = hit.frame.and_then(|frame| self.model().documents().content(doc, frame)).ok_or_else(unreadable)?;
        }
    }

    /// The same, but a lone hidden match will do.
    pub async fn resolve_even_hidden(&mut self, target: &Target) -> ActionResult<Located> {
        self.await_target(target, Wanted::EvenHidden).await
    }

    async fn await_target(&mut self, target: &Target, wanted: Wanted) -> ActionResult<Located> {
        let since = self.now();
        let mut is_thorough = false;
        let located = loop {
            match self.locate(target, wanted).await {
                Err(interrupt)
                    if interrupt.may_pass() && !matches!(target, Target::Ref(_)) && self.has_patience(since) =>
                {
                    debug!(refusal = ?interrupt.code(), "waiting for the target");
                    if std::mem::replace(&mut is_thorough, true) {
                        self.pause().await?;
                    } else {
                        // It may be in a closed shadow root that no snapshot has come near.
                        unless_gone(self.scan(&ScanOptions::WIDE_SURVEY, None).await)?;
                    }
                }
                Err(Interrupt::Failed(failure)) if failure.code == Code::TargetNotFound => {
                    return Err(self.with_near_matches(failure, target).await.into());
                }
                located => break located?,
            }
        };
        self.note_lasting_target(&located).await?;
        Ok(located)
    }

    /// The refusal stands even if the page does not answer this.
    async fn with_near_matches(&mut self, mut failure: Failure, target: &Target) -> Failure {
        if matches!(target, Target::Role { .. } | Target::Label { .. } | Target::Text { .. }) {
            let found =
                self.call_everywhere("the page", NearMatches { target: target.clone() }).await.unwrap_or_default();
            let near: Vec<_> =
                found.into_iter().flat_map(|(doc, near)| near.into_iter().map(move |one| (doc, one))).collect();
            if !near.is_empty() {
                failure.message = format!("{}. Nearest: {}", failure.message, self.name_candidates(&near));
            }
        }
        failure
    }

    pub fn name_candidates(&mut self, candidates: &[(DocId, Candidate)]) -> String {
        let named = candidates
            .iter()
            .take(MAX_NAMED)
            .map(|(doc, one)| format!("{} ({})", self.ref_of(*doc, one.node), one.about));
        named.collect::<Vec<_>>().join(", ")
    }

    pub(super) async fn note_lasting_target(&mut self, element: &Located) -> ActionResult<()> {
        if self.step.describe {
            let lasting = self.call_on(element, LastingTarget { node: element.node }).await?;
            self.report.lasting_targets.push(lasting);
        }
        Ok(())
    }

    pub(super) fn has_patience(&self, since: Duration) -> bool {
        self.now() - since < PATIENCE && self.model().remaining() > TIME_TO_REFUSE
    }

    /// Between two looks at a condition.
    pub async fn pause(&mut self) -> ActionResult<()> {
        unless_gone(self.call_top(Pause { ms: PAUSE_MS }).await).map(drop)
    }

    pub(super) async fn locate(&mut self, target: &Target, wanted: Wanted) -> ActionResult<Located> {
        let label = format!("target {}", json!(target)).replace(r#","name":null"#, "");
        match target {
            Target::UnknownRef(reference) => Err(unknown(reference)),
            Target::Ref(reference) if !self.step.refs.has_issued(*reference) => Err(unknown(&reference.to_string())),
            Target::Ref(reference) => {
                let (label, docs) = (reference.to_string(), self.documents().await?);
                let found = self.model().documents.refs.node(*reference).filter(|(doc, _)| docs.contains(doc));
                let (doc, node) = found.ok_or_else(|| stale(&label))?;
                Ok(Located { doc, node, label, point: None })
            }
            Target::Point { x, y } => self.locate_at([*x, *y], label).await,
            Target::Narrowed { matching, within, nth } => {
                let scope = match within {
                    Some(within) => Some(Box::pin(self.locate(within, Wanted::Visible)).await?),
                    None => None,
                };
                self.locate_match(matching, scope, *nth, label, wanted).await
            }
            _ => self.locate_match(target, None, None, label, wanted).await,
        }
    }

    async fn locate_at(&mut self, mut point: Point, label: String) -> ActionResult<Located> {
        self.scan(&ScanOptions::SURVEY, None).await?;
        let mut doc = self.top().await?;
        loop {
            let hit = self.call(doc, &label, LocateAt { point }).await?;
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
            doc = hit.frame.and_then(|frame| self.model().documents().content(doc, frame)).ok_or_else(unreadable)?;
        }
    }

    /// The matches in an element, and then those in the frames that it holds.
    async fn matches_in(
        &mut self,
        scope: &Located,
        label: &str,
        query: impl Fn(DocId) -> Locate,
    ) -> ActionResult<Vec<(DocId, Matches)>> {
        // The selector's faults are the target's, and the scope's are its own.
        let own = match self.call(scope.doc, label, query(scope.doc)).await {
            Err(Interrupt::Gone) => return Err(stale(&scope.label)),
            Err(gone) if gone.code() == Some(Code::RefStale) => return Err(stale(&scope.label)),
            own => own?,
        };
        let mut inner = Vec::new();
        if !own.frames.is_empty() {
            self.scan(&ScanOptions::SURVEY, None).await?;
            inner = self.shown_documents().await?;
            let documents = self.model().documents();
            inner.retain(|doc| {
                let mut owners = std::iter::successors(documents.owner(*doc), |(parent, _)| documents.owner(*parent));
                owners.any(|(parent, frame)| parent == scope.doc && own.frames.contains(&frame))
            });
        }
        let mut found = vec![(scope.doc, own)];
        for doc in inner {
            found.extend(unless_gone(self.call_in_frame(doc, query(doc)).await)?.map(|matches| (doc, matches)));
        }
        Ok(found)
    }

    async fn locate_match(
        &mut self,
        target: &Target,
        scope: Option<Located>,
        nth: Option<usize>,
        label: String,
        wanted: Wanted,
    ) -> ActionResult<Located> {
        let query = |doc: Option<DocId>, skip| Locate {
            target: target.clone(),
            field: wanted == Wanted::Field,
            scope: scope.as_ref().filter(|scope| Some(scope.doc) == doc).map(|scope| scope.node),
            skip,
        };
        let mut found = match &scope {
            Some(scope) => self.matches_in(scope, &label, |doc| query(Some(doc), 0)).await?,
            None => self.call_everywhere(&label, query(None, 0)).await?,
        };
        let (visible, hidden) =
            found.iter().fold((0, 0), |sum, (_, matches)| (sum.0 + matches.visible, sum.1 + matches.hidden));
        if let Some(nth) = nth.filter(|nth| visible > 0 || *nth > 1) {
            let mut skip = nth - 1;
            for (doc, mut matches) in found {
                if skip >= matches.visible {
                    skip -= matches.visible;
                    continue;
                }
                if skip >= matches.candidates.len() {
                    (matches, skip) = (self.call(doc, &label, query(Some(doc), skip)).await?, 0);
                }
                let Some(one) = matches.candidates.get(skip).filter(|_| matches.visible > 0) else { break };
                return Ok(Located { doc, node: one.node, label, point: None });
            }
            let message = format!("{label} matches nothing: without nth, the visible matches number {visible}");
            return Err(Failure::new(Code::TargetNotFound, message).into());
        }
        found.retain(|(_, matches)| visible == 0 || matches.visible > 0);
        let candidates: Vec<_> = found
            .into_iter()
            .flat_map(|(doc, matches)| matches.candidates.into_iter().map(move |one| (doc, one)))
            .collect();
        let (code, detail) = match (&candidates[..], visible > 0 || wanted == Wanted::EvenHidden) {
            ([], _) => (
                Code::TargetNotFound,
                "matches nothing; names match whole, so take a snapshot and use a ref".to_owned(),
            ),
            (_, false) => (
                Code::TargetHidden,
                "matches only hidden elements; open or hover over what holds them first".to_owned(),
            ),
            ([(doc, only)], true) => return Ok(Located { doc: *doc, node: only.node, label, point: None }),
            (several, true) => {
                let count = if visible > 0 { visible } else { hidden };
                (
                    Code::TargetAmbiguous,
                    format!("matches {count} elements; use a ref: {}", self.name_candidates(several)),
                )
            }
        };
        Err(Failure::new(code, format!("{label} {detail}")).into())
    }
}
