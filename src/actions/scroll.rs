//! `scroll`: moves whatever really scrolls, an inner pane too.

mod until;
mod wheel;

use self::{until::ScrollUntil, wheel::Turn};
use super::prelude::*;
use crate::session::{DocId, Located, Point, unless_gone};

pub const KIND: Kind = Kind {
    name: "scroll",
    description: "Scroll the page or a pane, to see more of a result that was truncated.",
    fields: &[
        field("direction", Shape::Choice(&["up", "down", "left", "right"]), Plain, "Default down"),
        field("ref", Shape::Text, Plain, "The pane to scroll, or an element in it"),
        TARGET,
        field("amount", Shape::Distance, Plain, "CSS pixels, \"start\" or \"end\""),
        field("until", Shape::Text, Plain, "Go on until this text shows, in virtual and endless lists too"),
    ],
    requires: &[],
    effect: Effect::Harmless,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[schema_of::<Scrolled>],
    decode: |fields| {
        let (direction, within) = (fields.or_default("direction"), fields.optional_target());
        match (fields.get("amount"), fields.get("until")) {
            (Some(_), Some(_)) => Err(Failure::invalid("give amount or until, not both")),
            (None, Some(text)) => Action::browser(ScrollUntil { text, direction, within }),
            (amount, None) => Action::browser(Scroll { direction, within, amount }),
        }
    },
};

/// How often an edge is followed that shifts as a list measures its rows.
const MAX_EDGE_SHIFTS: usize = 4;
/// A pane that a script moves has no known end, so the wheel is turned this far, at most so often.
const FAR_TURN: (f64, usize) = (100_000.0, 20);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    #[default]
    Down,
    Left,
    Right,
}

impl Direction {
    fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    fn by(self, pixels: f64) -> Point {
        match self {
            Self::Up => [0.0, -pixels],
            Self::Down => [0.0, pixels],
            Self::Left => [-pixels, 0.0],
            Self::Right => [pixels, 0.0],
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Amount {
    Pixels(u32),
    /// The direction gives only the axis.
    To(Edge),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edge {
    Start,
    End,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Hold {
    There,
    Moved,
    /// More than a screenful has been added.
    Grown,
}

page_calls! {
    /// How many pixels a pane moved, if there is one that scrolls that way.
    ScrollPane = "scroll" { direction: Direction, node: Option<u64>, amount: Option<Amount> } -> Option<f64>;
    HoldEdge = "holdEdge" { edge: Edge } -> Hold;
}

#[derive(Serialize, JsonSchema)]
struct Scrolled {
    /// scroll: false if nothing could scroll further that way
    scrolled: bool,
}

/// Where the pane is to be found.
struct Scope {
    element: Option<Located>,
    docs: Vec<DocId>,
    subject: String,
}

impl Scope {
    async fn of(driver: &mut Driver<'_>, within: Option<&Target>) -> ActionResult<Self> {
        let Some(target) = within else {
            return Ok(Self { element: None, docs: driver.shown_documents().await?, subject: "the page".into() });
        };
        let element = driver.resolve(target).await?;
        Ok(Self { docs: vec![element.doc], subject: element.label.clone(), element: Some(element) })
    }

    fn node(&self) -> Option<u64> {
        self.element.as_ref().map(|element| element.node)
    }
}

#[derive(Debug)]
pub struct Scroll {
    pub direction: Direction,
    pub within: Option<Target>,
    pub amount: Option<Amount>,
}

#[async_trait]
impl Operation for Scroll {
    fn demands(&self) -> Demands {
        Demands { scrolls: true, ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let scope = Scope::of(driver, self.within.as_ref()).await?;
        let mut has_pane = false;
        for &doc in &scope.docs {
            let call = ScrollPane { direction: self.direction, node: scope.node(), amount: self.amount };
            let moved = driver.call(doc, &scope.subject, call).await?;
            if let Some(moved) = moved.filter(|pixels| *pixels > 0.0) {
                driver.step.touched.set(true);
                driver.settle(Some(doc)).await?;
                return self.finish(driver, doc, &scope.subject, moved).await.map(|()| Then::Observe);
            }
            has_pane |= moved.is_some();
        }
        if let Some(element) = scope.element.as_ref().filter(|_| !has_pane)
            && self.wheel_over(driver, element).await?
        {
            return Ok(Then::Observe);
        }
        driver.report.data.merge(Scrolled { scrolled: false });
        driver.report.message = format!("{} does not scroll further {}", scope.subject, self.heading().name());
        if !has_pane && self.within.is_none() {
            wheel::turn_over_page(driver, self.heading(), self.wheel_pixels()).await?;
        }
        Ok(Then::Observe)
    }
}

impl Scroll {
    fn heading(&self) -> Direction {
        let onward = if self.direction.is_vertical() { Direction::Down } else { Direction::Right };
        match self.amount {
            Some(Amount::To(Edge::Start)) => onward.opposite(),
            Some(Amount::To(Edge::End)) => onward,
            _ => self.direction,
        }
    }

    fn wheel_pixels(&self) -> Option<f64> {
        self.amount.map(|amount| if let Amount::Pixels(pixels) = amount { pixels.into() } else { FAR_TURN.0 })
    }

    /// Says so if the pane is not where it was asked to be.
    async fn finish(&self, driver: &mut Driver<'_>, doc: DocId, subject: &str, moved: f64) -> ActionResult<()> {
        match self.amount {
            Some(Amount::Pixels(pixels)) if moved + 1.0 < pixels.into() => {
                driver.report.message = format!("{subject} came to its end after {moved:.0} pixels");
            }
            Some(Amount::To(edge)) => {
                for _ in 0..MAX_EDGE_SHIFTS {
                    match unless_gone(driver.call(doc, subject, HoldEdge { edge }).await)? {
                        None | Some(Hold::There) => return Ok(()),
                        Some(Hold::Moved) => driver.settle(Some(doc)).await?,
                        Some(Hold::Grown) => break,
                    }
                }
                driver.report.message = format!("{subject} has grown meanwhile; scroll again for more");
            }
            _ => {}
        }
        Ok(())
    }

    /// Returns false if the pane is known not to have moved.
    async fn wheel_over(&self, driver: &mut Driver<'_>, element: &Located) -> ActionResult<bool> {
        let is_to_edge = matches!(self.amount, Some(Amount::To(_)));
        for turns in 0..FAR_TURN.1 {
            match wheel::turn_over(driver, element, self.heading(), self.wheel_pixels()).await? {
                Turn::Still => return Ok(turns > 0),
                Turn::Moved if is_to_edge => {}
                Turn::Moved | Turn::Unknown => return Ok(true),
            }
        }
        driver.remark(element, Some("has not come to its end; scroll again for more"));
        Ok(true)
    }
}
