//! `scroll`: moves whatever really scrolls, an inner pane too.

use super::prelude::*;
use crate::session::{GetViewport, Input, Located, Point, unless_gone};

pub const KIND: Kind = Kind {
    name: "scroll",
    description: "Scroll the page or a pane, to see more of a result that was truncated.",
    fields: &[
        field("direction", Shape::Choice(&["up", "down", "left", "right"]), Plain, "Default down"),
        field("ref", Shape::Text, Plain, "The pane to scroll, or an element in it"),
        TARGET,
    ],
    requires: &[],
    read_only: false,
    restricted: Restricted::Allowed,
    data: &[schema_of::<Scrolled>],
    decode: |fields| {
        Action::browser(Scroll { direction: fields.or_default("direction"), within: fields.optional_target() })
    },
};

/// About what five notches of a wheel scroll.
const WHEEL_PIXELS: f64 = 600.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    #[default]
    Down,
    Left,
    Right,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Movement {
    Moved,
    /// A pane scrolls that way, and is at its end.
    End,
    #[serde(other)]
    NoPane,
}

page_calls! {
    ScrollPane = "scroll" { direction: Direction, node: Option<u64> } -> Movement;
    /// How far to turn the wheel over the element, if it is in a pane that a script may move.
    WatchWheel = "watchWheel" { node: u64, vertical: bool } -> Option<f64>;
    /// None if the pane is a picture.
    HasWheelMoved = "hasWheelMoved" {} -> Option<bool>;
}

#[derive(Serialize, JsonSchema)]
struct Scrolled {
    /// scroll: false if nothing could scroll further that way
    scrolled: bool,
}

#[derive(Debug)]
pub struct Scroll {
    pub direction: Direction,
    pub within: Option<Target>,
}

#[async_trait]
impl Operation for Scroll {
    fn demands(&self) -> Demands {
        Demands { scrolls: true, ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let element = match &self.within {
            Some(target) => Some(driver.resolve(target).await?),
            None => None,
        };
        let (docs, node, subject) = match &element {
            Some(element) => (vec![element.doc], Some(element.node), element.label.clone()),
            None => (driver.shown_documents().await?, None, "the page".to_owned()),
        };
        let mut has_pane = false;
        for doc in docs {
            let movement = driver.call(doc, &subject, ScrollPane { direction: self.direction, node }).await?;
            if movement == Movement::Moved {
                driver.step.touched.set(true);
                return driver.settle(Some(doc)).await.map(|()| Then::Observe);
            }
            has_pane |= movement == Movement::End;
        }
        if let Some(element) = element.filter(|_| !has_pane)
            && self.wheel_over(driver, &element).await?
        {
            return Ok(Then::Observe);
        }
        driver.report.data.merge(Scrolled { scrolled: false });
        let direction = serde_json::json!(self.direction);
        driver.report.message = format!("{subject} does not scroll further {}", direction.as_str().unwrap_or_default());
        if !has_pane && self.within.is_none() {
            self.turn_wheel(driver).await?;
        }
        Ok(Then::Observe)
    }
}

impl Scroll {
    fn delta(&self, pixels: f64) -> Point {
        match self.direction {
            Direction::Up => [0.0, -pixels],
            Direction::Down => [0.0, pixels],
            Direction::Left => [-pixels, 0.0],
            Direction::Right => [pixels, 0.0],
        }
    }

    /// For a pane that a script moves. Returns false if it is known not to have moved.
    async fn wheel_over(&self, driver: &mut Driver<'_>, element: &Located) -> ActionResult<bool> {
        let vertical = matches!(self.direction, Direction::Up | Direction::Down);
        let watch = || WatchWheel { node: element.node, vertical };
        let Some(pixels) = driver.call_on(element, watch()).await? else { return Ok(false) };
        let at = driver.actionable_point(element, None).await?;
        // Aiming may have scrolled the page, which is not the wheel's doing.
        driver.call_on(element, watch()).await?;
        driver.send(&[Input::Wheel { at, by: self.delta(pixels) }]).await?;
        driver.settle(Some(element.doc)).await?;
        let has_moved = unless_gone(driver.call_on(element, HasWheelMoved {}).await)?.flatten();
        let doubt = "got a turn of the wheel; whether it moved cannot be read, so look with vision";
        driver.remark(element, has_moved.is_none().then_some(doubt));
        Ok(has_moved != Some(false))
    }

    /// For a page that moves its content by script, such as a map or a slide show.
    async fn turn_wheel(&self, driver: &mut Driver<'_>) -> ActionResult<()> {
        let view = driver.call_top(GetViewport {}).await?;
        let by = self.delta(WHEEL_PIXELS);
        driver.report.message += "; a wheel turn was sent in case it moves by script";
        driver.send(&[Input::Wheel { at: [view.width / 2.0, view.height / 2.0], by }]).await?;
        driver.settle(None).await
    }
}
