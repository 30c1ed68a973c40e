//! The page scripts, as `injected/build.js` bundles them.

use crate::{contract::emulation::Position, policy::Policy};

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

const NO_PEERS: &str = include_str!("../../injected/dist/no-peers.js");
const NO_LOOSE_WRITES: &str = include_str!("../../injected/dist/no-loose-writes.js");
const NO_PRIVATE_SOCKETS: &str = include_str!("../../injected/dist/no-private-sockets.js");

/// For the page's own world: what closes the ways out that neither interception nor a proxy sees.
pub fn guards(Policy { urls, writes, .. }: &Policy) -> impl Iterator<Item = &'static str> + use<> {
    let all = [
        (!urls.origins.is_empty(), NO_PEERS),
        (urls.block_private, NO_PRIVATE_SOCKETS),
        (writes.is_limiting(), NO_LOOSE_WRITES),
    ];
    all.into_iter().filter_map(|(is_due, guard)| is_due.then_some(guard))
}

pub fn is_ours(source: &str) -> bool {
    [PAGE, TIMERS, NO_PEERS, NO_PRIVATE_SOCKETS, NO_LOOSE_WRITES].contains(&source)
}

/// The address that a page asked a socket for, also where a guard has sent it to a dead end.
pub fn socket_address(url: &str) -> &str {
    url.strip_prefix("wss://blocked.invalid:1/?").unwrap_or(url)
}
