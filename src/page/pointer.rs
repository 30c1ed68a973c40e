//! Pointer input: aim through every frame, send, and ask the guard what landed.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{DocId, Driver, Flow, Halt, Input, Located, Patience, Point, Ticket, target, unfinished, unless_gone};
use crate::action::{Button, Code, Failure, Fraction, Modifiers, Route, Target};

/// Moves in a drag from one element to another: libraries look for several before they believe in it.
const DRAG_STEPS: u8 = 8;
/// The most that the pointer jumps along a path.
const PATH_STEP_PIXELS: f64 = 40.0;

#[derive(Clone, Copy, Default)]
pub struct Aim {
    pub at: Option<Fraction>,
    /// Arms the guard for this many clicks; 0 guards only the press.
    pub clicks: Option<u8>,
    /// An option of a native select is picked, and needs no point.
    pub picks: bool,
}

/// Where input reaches an element.
#[derive(Deserialize)]
pub struct Aimed {
    points: Vec<Point>,
    /// The select, for `picks`.
    list: Option<u64>,
    /// In the element's own viewport.
    #[serde(default, rename = "box")]
    bounds: [f64; 4],
}

impl Aimed {
    pub fn point(&self) -> Point {
        self.points.first().copied().unwrap_or_default()
    }
}

#[derive(Deserialize)]
struct Verdict {
    outcome: Landing,
    #[serde(default)]
    detail: String,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Landing {
    Landed,
    Missed,
    Broken,
    Unseen,
}

impl Driver<'_> {
    /// The actionability path of every kind of input. It waits briefly for an obstacle to pass, then names it.
    pub async fn reach(&mut self, element: &Located, aim: Aim) -> Flow<Aimed> {
        self.reach_from(element, aim, 0).await
    }

    async fn reach_from(&mut self, element: &Located, aim: Aim, mut attempt: u32) -> Flow<Aimed> {
        let since = self.surface.elapsed();
        let mut reveal = false;
        loop {
            let insist = !self.has_patience(since);
            match self.aim_once(element, aim, attempt, insist, &mut reveal).await {
                Err(halt @ Halt::Failed(_)) if !insist && target::may_pass(&halt) => {
                    if attempt > 1 {
                        self.pause().await?;
                    }
                }
                aimed => return aimed,
            }
            attempt += 1;
        }
    }

    /// `reveal` is set when a frame above refuses, so that the next attempt scrolls.
    pub(super) async fn aim_once(
        &mut self,
        element: &Located,
        aim: Aim,
        attempt: u32,
        insist: bool,
        reveal: &mut bool,
    ) -> Flow<Aimed> {
        let guard = aim.clicks.map(|clicks| json!({"ms": self.guard_ms(), "clicks": clicks}));
        let request = json!({
            "at": aim.at, "point": element.point, "attempt": attempt, "insist": insist, "reveal": *reveal,
            "guard": guard, "picks": aim.picks,
        });
        let mut aimed: Aimed = self.call_on(element, "aim", request).await?;
        if aimed.list.is_none() {
            *reveal = true;
            aimed.points = self.lift(element, aimed.points, attempt).await?;
        }
        Ok(aimed)
    }

    /// Carries points up to the top viewport, keeping those that no frame above covers.
    async fn lift(&mut self, element: &Located, mut points: Vec<Point>, attempt: u32) -> Flow<Vec<Point>> {
        let mut doc = element.doc;
        while let Some((parent, frame)) = self.surface.owner(doc) {
            let request = json!({"frame": frame, "points": points, "attempt": attempt});
            points = self.call::<Aimed>(parent, &element.label, "lift", request).await?.points;
            doc = parent;
        }
        if doc != self.top().await? {
            return Err(target::left_behind(&element.label).into());
        }
        Ok(points)
    }

    pub(super) async fn click(
        &mut self,
        target: &Target,
        at: Option<Fraction>,
        button: Button,
        count: u8,
        modifiers: Modifiers,
    ) -> Flow<()> {
        let element = self.resolve(target, false).await?;
        self.click_on(&element, at, button, count, modifiers).await
    }

    pub async fn click_once(&mut self, element: &Located) -> Flow<()> {
        self.click_on(element, None, Button::Left, 1, Modifiers::default()).await
    }

    async fn click_on(
        &mut self,
        element: &Located,
        at: Option<Fraction>,
        button: Button,
        count: u8,
        modifiers: Modifiers,
    ) -> Flow<()> {
        let (since, was_touched) = (self.surface.elapsed(), self.step.touched.get());
        for attempt in 0.. {
            let others = self.guard_others(element.doc, "pointer").await?;
            let aimed = self.reach_from(element, Aim { at, clicks: Some(count), picks: true }, attempt).await?;
            if let Some(list) = aimed.list {
                return self.choose(&Located { node: list, ..element.clone() }, &[], Some(element.node)).await;
            }
            let at = aimed.point();
            let presses = (1..=count).flat_map(|count| {
                [Input::Down { at, button, count, modifiers }, Input::Up { at, button, count, modifiers }]
            });
            self.send(&[Input::Move { to: at, held: None }].into_iter().chain(presses).collect::<Vec<_>>()).await?;
            let verdicts = self.ask_verdicts(element.doc, &others).await;
            let settled = match self.surface.settle(Some(element.doc)).await {
                Err(failed @ Halt::Failed(_)) => return Err(failed),
                settled => settled,
            };
            match self.judge(element, verdicts).await? {
                None => return settled,
                // The guard stopped all of it, so nothing has acted and it can be sent again.
                Some(missed) => {
                    self.step.touched.set(was_touched);
                    settled?;
                    if !self.has_patience(since) {
                        return Err(missed.into());
                    }
                }
            }
        }
        Ok(())
    }

    /// Makes every other frame refuse input, in case one slides in front or takes the focus.
    pub(super) async fn guard_others(&mut self, doc: DocId, input: &str) -> Flow<Vec<DocId>> {
        let mut others = self.surface.documents().await?;
        others.retain(|other| *other != doc);
        for other in &others {
            self.surface.ask(*other, "refuseInput", json!({"input": input, "ms": self.guard_ms()})).await;
        }
        Ok(others)
    }

    /// Asking also disarms the guards.
    async fn ask_verdicts(&mut self, doc: DocId, others: &[DocId]) -> Vec<(DocId, Ticket)> {
        let mut tickets = Vec::new();
        for doc in [doc].iter().chain(others) {
            tickets.push((*doc, self.surface.ask(*doc, "pointerVerdict", Value::Null).await));
        }
        tickets
    }

    /// Returns the refusal for input that was stopped whole.
    async fn judge(&mut self, element: &Located, verdicts: Vec<(DocId, Ticket)>) -> Flow<Option<Failure>> {
        let occluded = |detail: &str| Failure::new(Code::TargetOccluded, format!("{} {detail}", element.label));
        for (doc, ticket) in verdicts {
            let is_own = doc == element.doc;
            let reply = unless_gone(
                self.surface.answer(ticket, if is_own { Patience::Deadline } else { Patience::Frame }).await,
            )?;
            let verdict: Option<Verdict> = reply.map(|reply| self.unpack(doc, &element.label, reply)).transpose()?;
            match verdict {
                None | Some(Verdict { outcome: Landing::Landed, .. }) if is_own => return Ok(None),
                Some(Verdict { outcome: Landing::Missed, detail }) => return Ok(Some(occluded(&detail))),
                Some(Verdict { outcome: Landing::Broken, detail }) => return Err(occluded(&detail).into()),
                _ => {}
            }
        }
        Err(occluded("did not get the input, which something else took; take a snapshot to see what happened").into())
    }

    pub(super) async fn hover(&mut self, target: &Target, at: Option<Fraction>) -> Flow<()> {
        let element = self.resolve(target, false).await?;
        let to = self.reach(&element, Aim { at, ..Aim::default() }).await?.point();
        self.send(&[Input::Move { to, held: None }]).await?;
        self.surface.settle(Some(element.doc)).await
    }

    pub(super) async fn drag(&mut self, target: &Target, at: Option<Fraction>, route: &Route) -> Flow<()> {
        let source = self.resolve(target, false).await?;
        let (start, destination) = match route {
            Route::To(to) => (at, Some(self.resolve(to, false).await?)),
            Route::Path(path) => (path.first().copied(), None),
        };
        let heading = self.reach(destination.as_ref().unwrap_or(&source), Aim::default()).await?.point();
        if let Route::Path(path) = route {
            self.call_on::<Value>(&source, "showPath", json!({"path": path})).await?;
        }
        let others = self.guard_others(source.doc, "pointer").await?;
        let aimed = self.reach(&source, Aim { at: start, clicks: Some(0), picks: false }).await?;
        let mut at = aimed.point();
        let path = match route {
            Route::Path(path) => self.lay_path(&source, aimed.bounds, path).await?,
            Route::To(_) => Vec::new(),
        };
        let (button, count, modifiers) = (Button::Left, 1, Modifiers::default());
        let pressed =
            self.send(&[Input::Move { to: at, held: None }, Input::Down { at, button, count, modifiers }]).await;
        let verdicts = self.ask_verdicts(source.doc, &others).await;
        let judged = match pressed {
            Ok(()) => self.judge(&source, verdicts).await,
            Err(halt) => Err(halt),
        };
        let has_landed = matches!(judged, Ok(None));
        let carried = match (judged, &destination) {
            (Ok(None), Some(destination)) => self.carry_to(&mut at, source.doc, heading, destination).await,
            (Ok(None), None) => self.trace(&mut at, &path).await,
            (Ok(Some(missed)), _) => Err(missed.into()),
            (Err(halt), _) => Err(halt),
        };
        if let Err(halt) = carried {
            // The first failure is the one to report.
            let _ = self.let_go(source.doc, aimed.point(), has_landed).await;
            return Err(unfinished("the drag", halt));
        }
        self.send(&[Input::Up { at, button, count, modifiers }]).await?;
        self.surface.settle(Some(source.doc)).await
    }

    /// The button has to come up, and best where it went down. If the press went to something else, the release is
    /// stopped too, or the two would make a click there.
    async fn let_go(&mut self, doc: DocId, at: Point, has_landed: bool) -> Flow<()> {
        let mut guarded = Vec::new();
        if !has_landed {
            guarded = self.guard_others(doc, "pointer").await.unwrap_or_default();
            guarded.push(doc);
            let request = json!({"input": "pointer", "ms": self.guard_ms()});
            let _ = self.call::<Value>(doc, "the page", "refuseInput", request).await;
        }
        let (button, count, modifiers) = (Button::Left, 1, Modifiers::default());
        let sent =
            self.send(&[Input::Move { to: at, held: Some(button) }, Input::Up { at, button, count, modifiers }]).await;
        self.disarm(&guarded).await;
        sent
    }

    async fn lay_path(
        &mut self,
        element: &Located,
        [left, top, width, height]: [f64; 4],
        path: &[Fraction],
    ) -> Flow<Vec<Point>> {
        let inside = |[x, y]: &Fraction| [left + (x * width).min(width - 1.0), top + (y * height).min(height - 1.0)];
        let points = self.lift(element, path.iter().map(inside).collect(), 0).await?;
        if points.len() < path.len() {
            return Err(Failure::new(
                Code::TargetOccluded,
                format!("{} is partly covered along the path; scroll it clear", element.label),
            )
            .into());
        }
        Ok(points)
    }

    async fn trace(&mut self, at: &mut Point, path: &[Point]) -> Flow<()> {
        for to in path.iter().skip(1) {
            let steps = ((to[0] - at[0]).hypot(to[1] - at[1]) / PATH_STEP_PIXELS).ceil().clamp(1.0, 4.0);
            self.glide(at, *to, steps as u8).await?;
        }
        Ok(())
    }

    /// The page gets to settle at each stage: a drag may begin only after a hold, move things as it begins, and
    /// look at where it is only on a timer.
    async fn carry_to(&mut self, at: &mut Point, from: DocId, heading: Point, destination: &Located) -> Flow<()> {
        self.surface.settle(Some(from)).await?;
        // A drag starts only after a few pixels, which must fall on the source.
        let towards = |from: f64, to: f64| from + (to - from).clamp(-8.0, 8.0);
        self.glide(at, [towards(at[0], heading[0]), towards(at[1], heading[1])], 2).await?;
        self.surface.settle(Some(from)).await?;
        let points = self.call_on::<Aimed>(destination, "dropPoints", json!({})).await?.points;
        let to = self.lift(destination, points, 0).await?.first().copied().unwrap_or(heading);
        self.surface.ask(destination.doc, "watchDrop", Value::Null).await;
        self.glide(at, to, DRAG_STEPS).await?;
        // A list ignores the pointer while its items slide, so it is told again once they rest, as it is by a hand.
        for _ in 0..2 {
            // A target hears `dragenter` on one move and `dragover` only on the next.
            self.glide(at, to, 2).await?;
            self.surface.settle(Some(destination.doc)).await?;
        }
        let accepts: Option<bool> = self.call(destination.doc, &destination.label, "acceptsDrop", Value::Null).await?;
        if accepts == Some(false) {
            return Err(Failure::new(
                Code::ValueRejected,
                format!("{} does not accept this drop; choose another place", destination.label),
            )
            .into());
        }
        Ok(())
    }

    /// One move at a time: the browser merges moves that arrive together.
    async fn glide(&mut self, at: &mut Point, to: Point, steps: u8) -> Flow<()> {
        let from = *at;
        for step in 1..=steps {
            *at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(step) / f64::from(steps));
            self.send(&[Input::Move { to: *at, held: Some(Button::Left) }]).await?;
        }
        Ok(())
    }
}
