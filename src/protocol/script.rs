//! The page scripts, as `injected/build.js` bundles them.

/// Defines the global `gormes` (see `injected/src/api.js`), unless it is there already.
pub const PAGE: &str = include_str!("../../injected/dist/page.js");

/// For the page's own world.
pub const TIMERS: &str = include_str!("../../injected/dist/timers.js");

/// Each of these defines `adapter` in the function body that it is pasted into.
pub const BIDI_SANDBOX: &str = include_str!("../../injected/dist/bidi-sandbox.js");
pub const BIDI_PAGE: &str = include_str!("../../injected/dist/bidi-page.js");
pub const CAMOFOX: &str = include_str!("../../injected/dist/camofox.js");
