//! `mouse`: moves, presses and turns of the wheel at points, for what has no elements to aim at.

use super::prelude::*;
use crate::{
    contract::{Button, Modifiers, MouseStep},
    session::{GetViewport, Input, Point},
};

pub const KIND: Kind = Kind {
    name: "mouse",
    description: "Use the mouse at viewport points, where click and drag cannot. Nothing stays held afterwards.",
    fields: &[field(
        "steps",
        Shape::MouseSteps,
        Plain,
        "Each is {move: [x, y]}, {down: button}, {up: button} or {wheel: [dx, dy]}",
    )],
    requires: &[&["steps"]],
    effect: Effect::Any,
    group: Group::Pages,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| Action::browser(Mouse::new(fields.or_default("steps"))?),
};

/// A third press in a row selects a paragraph, and the browser counts no further.
const MAX_CLICK_COUNT: u8 = 3;

#[derive(Debug)]
struct Mouse {
    steps: Vec<MouseStep>,
    /// The caller's steps end with a button down, so a last one lets it go.
    adds_release: bool,
}

impl Mouse {
    fn new(mut steps: Vec<MouseStep>) -> Result<Self, Failure> {
        let mut held = None;
        for (step, number) in steps.iter().zip(1..) {
            let fault = match *step {
                MouseStep::Down(button) if held.replace(button).is_some() => "presses a button while one is down",
                MouseStep::Up(button) if held.take() != Some(button) => {
                    "lets go of a button that is not down; none stays held between actions, so give the whole gesture"
                }
                _ => continue,
            };
            return Err(Failure::invalid(format!("step {number} {fault}")));
        }
        steps.extend(held.map(MouseStep::Up));
        Ok(Self { steps, adds_release: held.is_some() })
    }

    /// What is sent together: each move and turn alone, since the browser merges those that arrive at once, and the
    /// presses at one point in a row, which make a double click.
    fn bursts(&self, mut pointer: Option<Point>) -> Result<Vec<Vec<Input>>, Failure> {
        let mut bursts: Vec<Vec<Input>> = Vec::new();
        let (mut held, mut clicks) = (None, None::<(Button, u8)>);
        let modifiers = Modifiers::default();
        for step in &self.steps {
            if let MouseStep::Move(to) = step {
                pointer = Some(*to);
            }
            let at =
                pointer.ok_or_else(|| Failure::invalid("the pointer is nowhere yet; begin the steps with a move"))?;
            let count_of = |button| clicks.filter(|(last, _)| *last == button).map_or(0, |(_, count)| count);
            let input = match *step {
                MouseStep::Move(to) => Input::Move { to, held },
                MouseStep::Wheel(by) => Input::Wheel { at, by },
                MouseStep::Down(button) => {
                    Input::Down { at, button, count: count_of(button) % MAX_CLICK_COUNT + 1, modifiers }
                }
                MouseStep::Up(button) => Input::Up { at, button, count: count_of(button).max(1), modifiers },
            };
            let follows_press = clicks.is_some();
            (held, clicks) = match input {
                Input::Down { button, count, .. } => (Some(button), Some((button, count))),
                Input::Up { .. } => (None, clicks),
                _ => (held, None),
            };
            match bursts.last_mut() {
                Some(burst) if follows_press && clicks.is_some() => burst.push(input),
                // Not every protocol keeps the pointer's place from one press to the next.
                _ if matches!(input, Input::Down { .. }) => {
                    bursts.push(vec![Input::Move { to: at, held: None }, input])
                }
                _ => bursts.push(vec![input]),
            }
        }
        Ok(bursts)
    }

    async fn check_in_view(&self, driver: &mut Driver<'_>) -> ActionResult<()> {
        let viewport = driver.call_top(GetViewport {}).await?;
        let (width, height) = (viewport.width, viewport.height);
        for step in &self.steps {
            if let MouseStep::Move([x, y]) = step
                && !((0.0..width).contains(x) && (0.0..height).contains(y))
            {
                let message = format!("[{x}, {y}] is outside the viewport ({width} by {height}); scroll first");
                return Err(Failure::new(Code::TargetNotFound, message).into());
            }
        }
        Ok(())
    }
}

#[async_trait]
impl Operation for Mouse {
    fn demands(&self) -> Demands {
        let scrolls = self.steps.iter().any(|step| matches!(step, MouseStep::Wheel(_)));
        Demands { capability: Some(Capability::PointerMoves), scrolls, ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let bursts = self.bursts(driver.pointer())?;
        self.check_in_view(driver).await?;
        let top = driver.top().await?;
        for (burst, number) in bursts.iter().zip(1..) {
            let sent = async {
                driver.send(burst).await?;
                // What a click or the wheel brings up has to be there for the next step.
                if number == bursts.len() || matches!(burst.last(), Some(Input::Up { .. } | Input::Wheel { .. })) {
                    driver.settle(None).await?;
                }
                // The points were chosen on this page.
                if number == bursts.len() || driver.top().await? == top { Ok(()) } else { Err(Interrupt::Gone) }
            };
            match sent.await {
                Err(interrupt) if number < bursts.len() => return Err(interrupt.during("the gesture").into()),
                sent => sent?,
            }
        }
        if self.adds_release {
            driver.report.message = "the steps left a button down, so it was let go where they ended".into();
        }
        Ok(Then::Observe)
    }
}
