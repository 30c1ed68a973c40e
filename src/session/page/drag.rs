//! A drag: press, carry, release. If it is cut short, the engine lets go of the button where it went down.

use super::{
    Disarm, GuardedInput, Located, RefuseInput,
    actionability::{AimOptions, Aimed},
    page_calls,
};
use crate::{
    call::Nothing,
    contract::{Button, Code, Fraction, Modifiers},
    session::{ActionResult, Capability, DocId, Driver, Input, Point, unless_gone},
};

/// Moves from one element to another: libraries look for several before they believe in a drag.
const DRAG_STEPS: u8 = 8;
/// A drag starts only after a few pixels, which must fall on the source.
const START_PIXELS: f64 = 8.0;
/// How often a destination that the drag itself moves is followed.
const MAX_APPROACHES: u8 = 4;
const TREMOR_PIXELS: f64 = 1.0;
/// The most that the pointer jumps along a path, unless that would take more than `MAX_PATH_STEPS`.
const PATH_STEP_PIXELS: f64 = 40.0;
const MAX_PATH_STEPS: f64 = 4.0;
/// How long after the deadline the release of a drag that timed out may still reach a busy page.
const RELEASE_LAG_MS: u64 = 10_000;

pub enum DragRoute<'a> {
    To {
        from: Option<Fraction>,
        destination: Located,
    },
    /// Points inside the source.
    Path(&'a [Fraction]),
}

page_calls! {
    /// Scrolls until the whole path is in view.
    ShowPath = "showPath" { node: u64, path: Vec<Fraction> } -> Nothing;
    /// Chooses where to let go. Returns whether the source and the destination are items of one list.
    PlanDrop = "planDrop" { node: u64, point: Option<Point>, source: Option<u64> } -> bool;
    /// Where the pointer comes in, and where it lets go.
    DropPoints = "dropPoints" {} -> Aimed;
    HasDropShifted = "hasDropShifted" {} -> bool;
    /// Refuses if the source ended in a place on the way, and otherwise says what is in doubt.
    DropOutcome = "dropOutcome" {} -> Option<String>;
    WatchDrop = "watchDrop" {} -> Nothing;
    /// Whether the page would take a drop where the drag now is; none if this is no HTML drag.
    AcceptsDrop = "acceptsDrop" {} -> Option<bool>;
    /// Only where a protocol lacks HTML drag and drop.
    IsDraggable = "isDraggable" { node: u64 } -> bool;
}

impl Driver<'_> {
    pub async fn drag(&mut self, source: &Located, route: &DragRoute<'_>) -> ActionResult<()> {
        if let Err(lack) = self.engine.protocol.require(&Capability::HtmlDragAndDrop)
            && self.call_on(source, IsDraggable { node: source.node }).await?
        {
            return Err(lack.into());
        }
        let mut is_one_list = false;
        let (start, heading) = match route {
            DragRoute::To { from, destination } => {
                let heading = self.actionable_point(destination, None).await?;
                let source = (source.doc == destination.doc).then_some(source.node);
                let plan = PlanDrop { node: destination.node, point: destination.point, source };
                is_one_list = self.call_on(destination, plan).await?;
                (*from, heading)
            }
            DragRoute::Path(path) => {
                let heading = self.actionable_point(source, None).await?;
                self.call_on(source, ShowPath { node: source.node, path: path.to_vec() }).await?;
                (path.first().copied(), heading)
            }
        };
        let others = self.guard_others(source.doc, GuardedInput::Pointer).await?;
        let aimed = self.aim(source, AimOptions { at: start, clicks: Some(0), ..AimOptions::default() }, 0).await?;
        let path = match route {
            DragRoute::Path(path) => self.lay_path(source, aimed.bounds, path).await?,
            DragRoute::To { .. } => Vec::new(),
        };
        let mut at = aimed.point();
        let carried = async {
            self.press_on(source, at, &others).await?;
            match route {
                DragRoute::To { destination, .. } => {
                    self.carry_to(&mut at, source.doc, heading, destination, is_one_list).await
                }
                DragRoute::Path(_) => self.trace(&mut at, &path).await,
            }?;
            self.call(source.doc, &source.label, Disarm {}).await
        };
        carried.await.map_err(|interrupt| interrupt.during("the drag"))?;
        self.send(&[Input::Up { at, button: Button::Left, count: 1, modifiers: Modifiers::default() }]).await?;
        self.settle(Some(source.doc)).await?;
        if let DragRoute::To { destination, .. } = route {
            let doubt = unless_gone(self.call(destination.doc, &source.label, DropOutcome {}).await)?;
            self.remark(source, doubt.flatten());
        }
        Ok(())
    }

    async fn press_on(&mut self, source: &Located, at: Point, others: &[DocId]) -> ActionResult<()> {
        let down = Input::Down { at, button: Button::Left, count: 1, modifiers: Modifiers::default() };
        self.send(&[Input::Move { to: at, held: None }, down]).await?;
        let verdicts = self.ask_verdicts(source.doc, others);
        let refusal = match self.judge(source, verdicts).await {
            Ok(None) => {
                // If the drag is cut short, its release is no click. A busy page would hear of that too late.
                let guard = RefuseInput { input: GuardedInput::Click, ms: self.guard_ms() + RELEASE_LAG_MS };
                return self.call(source.doc, &source.label, guard).await.map(drop);
            }
            Ok(Some(refusal)) | Err(refusal) => refusal,
        };
        if let Some(held) = &mut self.model_mut().held {
            held.was_stopped = refusal.code() == Some(Code::TargetOccluded);
        }
        Err(refusal)
    }

    async fn lay_path(&mut self, element: &Located, bounds: [f64; 4], path: &[Fraction]) -> ActionResult<Vec<Point>> {
        let [left, top, width, height] = bounds;
        let inside = |[x, y]: &Fraction| [left + (x * width).min(width - 1.0), top + (y * height).min(height - 1.0)];
        let points = self.lift(element, path.iter().map(inside).collect(), 0, true).await?;
        if points.len() < path.len() {
            return Err(element.refusal(Code::TargetOccluded, "is partly covered along the path; scroll it clear"));
        }
        Ok(points)
    }

    async fn trace(&mut self, at: &mut Point, path: &[Point]) -> ActionResult<()> {
        for to in path.iter().skip(1) {
            let steps = ((to[0] - at[0]).hypot(to[1] - at[1]) / PATH_STEP_PIXELS).ceil().clamp(1.0, MAX_PATH_STEPS);
            self.glide(at, *to, steps as u8).await?;
        }
        Ok(())
    }

    /// The page gets to settle at each stage: a drag may begin only after a hold, move things as it begins, and
    /// look at where it is only on a timer.
    async fn carry_to(
        &mut self,
        at: &mut Point,
        from: DocId,
        heading: Point,
        destination: &Located,
        is_one_list: bool,
    ) -> ActionResult<()> {
        self.settle(Some(from)).await?;
        let towards = |from: f64, to: f64| from + (to - from).clamp(-START_PIXELS, START_PIXELS);
        self.glide(at, [towards(at[0], heading[0]), towards(at[1], heading[1])], 2).await?;
        self.settle(Some(from)).await?;
        self.start(destination.doc, &WatchDrop {});
        for _ in 0..MAX_APPROACHES {
            self.approach(at, destination, is_one_list).await?;
            if self.call_on(destination, HasDropShifted {}).await? {
                continue;
            }
            if self.call_on(destination, AcceptsDrop {}).await? == Some(false) {
                return Err(destination.refusal(Code::ValueRejected, "does not accept this drop; choose another place"));
            }
            return Ok(());
        }
        Err(destination.refusal(Code::TargetOccluded, "moves away whenever the drag comes near; drop on a point"))
    }

    /// Within one list the pointer passes every item. Otherwise it skips what lies between, since a lane that it
    /// crossed might keep the element.
    async fn approach(&mut self, at: &mut Point, destination: &Located, is_one_list: bool) -> ActionResult<()> {
        let points = self.call_on(destination, DropPoints {}).await?.points;
        let points = self.lift(destination, points, 0, true).await?;
        let (Some(&entry), Some(&to)) = (points.first(), points.last()) else { return Ok(()) };
        if !is_one_list {
            self.glide(at, entry, 1).await?;
        }
        self.glide(at, to, DRAG_STEPS).await?;
        // A list ignores the pointer while its items slide, so it is told again once they rest, as it is by a hand.
        for _ in 0..2 {
            // A target hears `dragenter` on one move and `dragover` only on the next, and a driver may drop a move
            // that goes nowhere.
            self.glide(at, [to[0] - TREMOR_PIXELS, to[1]], 1).await?;
            self.glide(at, to, 1).await?;
            self.settle(Some(destination.doc)).await?;
        }
        Ok(())
    }

    /// One move at a time: the browser merges moves that arrive together.
    async fn glide(&mut self, at: &mut Point, to: Point, steps: u8) -> ActionResult<()> {
        let from = *at;
        for step in 1..=steps {
            *at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(step) / f64::from(steps));
            self.send(&[Input::Move { to: *at, held: Some(Button::Left) }]).await?;
        }
        Ok(())
    }
}
