//! The page scripts, as `injected/build.js` bundles them.

use crate::contract::emulation::Position;

/// Defines the global `gormes` (see `injected/src/api.js`), unless it is there already.
pub const PAGE: &str = include_str!("../../injected/dist/page.js");

/// For the page's own world.
pub const TIMERS: &str = include_str!("../../injected/dist/timers.js");

/// Each of these defines `adapter` in the function body that it is pasted into.
pub const BIDI_SANDBOX: &str = include_str!("../../injected/dist/bidi-sandbox.js");
pub const BIDI_PAGE: &str = include_str!("../../injected/dist/bidi-page.js");
pub const CAMOFOX: &str = include_str!("../../injected/dist/camofox.js");

pub const GEOLOCATION: &str = include_str!("../../injected/dist/geolocation.js");

/// A function for the page's own world that gives it this position. A script for later documents takes no argument, so
/// the numbers are written into it.
pub fn locator(position: Option<Position>) -> String {
    format!("() => {{{GEOLOCATION}\nadapter.locate({});}}", serde_json::json!(position))
}
