//! `scroll`: moves whatever really scrolls, an inner pane too.

use super::prelude::*;
use crate::session::{GetViewport, Input};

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
        let (docs, node, subject) = match &self.within {
            Some(target) => {
                let element = driver.resolve(target).await?;
                (vec![element.doc], Some(element.node), element.label)
            }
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
    /// For a page that moves its content by script, such as a map or a slide show.
    async fn turn_wheel(&self, driver: &mut Driver<'_>) -> ActionResult<()> {
        let view = driver.call_top(GetViewport {}).await?;
        let by = match self.direction {
            Direction::Up => [0.0, -WHEEL_PIXELS],
            Direction::Down => [0.0, WHEEL_PIXELS],
            Direction::Left => [-WHEEL_PIXELS, 0.0],
            Direction::Right => [WHEEL_PIXELS, 0.0],
        };
        driver.report.message += "; a wheel turn was sent in case it moves by script";
        driver.send(&[Input::Wheel { at: [view.width / 2.0, view.height / 2.0], by }]).await?;
        driver.settle(None).await
    }
}
