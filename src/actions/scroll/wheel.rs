//! Scrolling what has no scroll bar, and is moved by a script that listens to the wheel.

use super::{super::prelude::*, Direction};
use crate::session::{GetViewport, Input, Located, unless_gone};

/// About what five notches of a wheel scroll.
const WHEEL_PIXELS: f64 = 600.0;

page_calls! {
    /// How far to turn the wheel over the element, if it is in a pane that a script may move.
    WatchWheel = "watchWheel" { node: u64, vertical: bool } -> Option<f64>;
    /// None if the pane is a picture.
    HasWheelMoved = "hasWheelMoved" {} -> Option<bool>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Moved,
    Still,
    /// The pane is a picture, and the result says so.
    Unknown,
}

/// Without `pixels`, by most of the pane's size.
pub async fn turn_over(
    driver: &mut Driver<'_>,
    element: &Located,
    direction: Direction,
    pixels: Option<f64>,
) -> ActionResult<Turn> {
    let watch = || WatchWheel { node: element.node, vertical: direction.is_vertical() };
    let Some(step) = driver.call_on(element, watch()).await? else { return Ok(Turn::Still) };
    let at = driver.actionable_point(element, None).await?;
    // Aiming may have scrolled the page, which is not the wheel's doing.
    driver.call_on(element, watch()).await?;
    driver.send(&[Input::Wheel { at, by: direction.by(pixels.unwrap_or(step)) }]).await?;
    driver.settle(Some(element.doc)).await?;
    let has_moved = unless_gone(driver.call_on(element, HasWheelMoved {}).await)?.flatten();
    let doubt = "got a turn of the wheel; whether it moved cannot be read, so look with vision";
    driver.remark(element, has_moved.is_none().then_some(doubt));
    Ok(has_moved.map_or(Turn::Unknown, |has_moved| if has_moved { Turn::Moved } else { Turn::Still }))
}

/// For a page that moves its content by script, such as a map or a slide show.
pub async fn turn_over_page(driver: &mut Driver<'_>, direction: Direction, pixels: Option<f64>) -> ActionResult<()> {
    let view = driver.call_top(GetViewport {}).await?;
    let by = direction.by(pixels.unwrap_or(WHEEL_PIXELS));
    driver.report.message += "; a wheel turn was sent in case it moves by script";
    driver.send(&[Input::Wheel { at: [view.width / 2.0, view.height / 2.0], by }]).await?;
    driver.settle(None).await
}
