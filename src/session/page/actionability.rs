//! The one path that all input takes first: check the element, and find a point that reaches it through every frame.

use serde::{Deserialize, Serialize};
use tracing::debug;

use super::{Located, page_calls, target};
use crate::{
    contract::{Fraction, Target},
    session::{ActionResult, Driver, Interrupt, Point},
};

#[derive(Clone, Copy, Default)]
pub struct AimOptions {
    pub at: Option<Fraction>,
    /// Arms the guard for this many clicks; 0 guards only the press.
    pub clicks: Option<u8>,
    /// An option of a native select is picked, and needs no point.
    pub picks: bool,
    /// The controls inside the element count as the element.
    pub whole: bool,
}

#[derive(Serialize)]
pub struct Guard {
    ms: u64,
    clicks: u8,
}

/// Where input reaches an element.
#[derive(Deserialize)]
pub struct Aimed {
    pub points: Vec<Point>,
    /// The select, for `picks`.
    pub list: Option<u64>,
    /// In the element's own viewport.
    #[serde(default, rename = "box")]
    pub bounds: [f64; 4],
    /// Where the pointer has to stir first, in the same viewport.
    pub stir: Option<Point>,
}

impl Aimed {
    pub fn point(&self) -> Point {
        self.points.first().copied().unwrap_or_default()
    }
}

page_calls! {
    /// Runs the actionability checks. Each `attempt` scrolls another way; `reveal` scrolls for a frame above.
    Aim = "aim" {
        node: u64, at: Option<Fraction>, point: Option<Point>, attempt: u32, last_try: bool, reveal: bool,
        guard: Option<Guard>, picks: bool, whole: bool,
    } -> Aimed;
    /// From points in an iframe to those of them that nothing covers, in the viewport around it.
    Lift = "lift" { frame: u64, points: Vec<Point>, attempt: u32, last_try: bool } -> Aimed;
}

/// The first attempts differ by how they scroll, so they follow at once.
const UNPAUSED_ATTEMPTS: u32 = 2;

impl Driver<'_> {
    /// A point of the top viewport at which input reaches the element. It waits briefly for an obstacle to pass,
    /// and then names it.
    pub async fn actionable_point(&mut self, element: &Located, at: Option<Fraction>) -> ActionResult<Point> {
        Ok(self.aim(element, AimOptions { at, ..AimOptions::default() }, 0).await?.point())
    }

    /// The same checks for an editor's pane or a list, which its own parts may fill.
    pub(super) async fn check_whole(&mut self, element: &Located) -> ActionResult<()> {
        self.aim(element, AimOptions { whole: true, ..AimOptions::default() }, 0).await.map(drop)
    }

    /// One look at whether the target is there and can be acted on.
    pub async fn check_actionable(&mut self, target: &Target) -> ActionResult<()> {
        let element = self.locate(target, target::Wanted::Visible).await?;
        let mut reveal = false;
        match self.aim_once(&element, AimOptions::default(), 1, false, &mut reveal).await {
            Err(Interrupt::Failed(_)) if reveal => {
                self.aim_once(&element, AimOptions::default(), 1, false, &mut reveal).await
            }
            aimed => aimed,
        }?;
        self.note_lasting_target(&element).await
    }

    pub(super) async fn aim(
        &mut self,
        element: &Located,
        options: AimOptions,
        mut attempt: u32,
    ) -> ActionResult<Aimed> {
        let since = self.now();
        let mut reveal = false;
        loop {
            let last_try = !self.has_patience(since);
            let aimed = self.aim_once(element, options, attempt, last_try, &mut reveal).await;
            debug!(attempt, last_try, refusal = ?aimed.as_ref().err().and_then(Interrupt::code), "checked actionability");
            match aimed {
                Err(interrupt @ Interrupt::Failed(_)) if !last_try && interrupt.may_pass() => {
                    if attempt >= UNPAUSED_ATTEMPTS {
                        self.pause().await?;
                    }
                }
                aimed => return aimed,
            }
            attempt += 1;
        }
    }

    /// `reveal` is set when a frame above refuses, so that the next attempt scrolls.
    async fn aim_once(
        &mut self,
        element: &Located,
        AimOptions { at, clicks, picks, whole }: AimOptions,
        attempt: u32,
        last_try: bool,
        reveal: &mut bool,
    ) -> ActionResult<Aimed> {
        let guard = clicks.map(|clicks| Guard { ms: self.guard_ms(), clicks });
        let aim = Aim {
            node: element.node,
            at,
            point: element.point,
            attempt,
            last_try,
            reveal: *reveal,
            guard,
            picks,
            whole,
        };
        let mut aimed = self.call_on(element, aim).await?;
        if aimed.list.is_none() {
            *reveal = true;
            aimed.points = self.lift(element, aimed.points, attempt, last_try).await?;
        }
        Ok(aimed)
    }

    /// Carries points up to the top viewport, keeping those that no frame above covers.
    pub(super) async fn lift(
        &mut self,
        element: &Located,
        mut points: Vec<Point>,
        attempt: u32,
        last_try: bool,
    ) -> ActionResult<Vec<Point>> {
        let mut doc = element.doc;
        while let Some((parent, frame)) = self.model().documents().owner(doc) {
            points = self.call(parent, &element.label, Lift { frame, points, attempt, last_try }).await?.points;
            doc = parent;
        }
        if doc != self.top().await? {
            return Err(target::stale(&element.label));
        }
        Ok(points)
    }
}
