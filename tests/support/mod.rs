//! What the black-box tests share: the binary, a throwaway browser and a web site, all on loopback.
//!
//! ```ignore
//! let (chromium, site) = (Chromium::start(), Site::start());
//! let mut run = Run::on(&chromium, &[]);
//! let page = run.open(&site.page("a.html", "<button onclick=report('go')>Go</button>"));
//! run.ok(json!({"kind": "click", "ref": page.reference("Go")}));
//! site.saw(&["go"]);
//! ```
#![allow(dead_code, unused_imports, reason = "each test binary uses its own part")]

mod chromium;
mod host;
mod process;
mod reply;
mod site;
mod tls;

use std::{
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

pub use chromium::Chromium;
pub use host::{Host, PASSWORD, basic, files_holding};
pub use process::{Ended, Run, binary, command, one_shot, one_shot_raw, output, output_with_input};
pub use reply::{Reply, validate};
pub use serde_json::{Value, json};
pub use site::{Site, Visit};
pub use tls::behind_tls;

pub const SCHEMA_VERSION: &str = "gormes.browser.action.v1";

/// The bound on every wait. It is long because it is only ever reached by a test that fails.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// A path in this checkout.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The request with its `schema_version` filled in.
pub fn versioned(mut request: Value) -> Value {
    request.as_object_mut().expect("a request is an object").entry("schema_version").or_insert(SCHEMA_VERSION.into());
    request
}

pub fn click(text: &str) -> Value {
    json!({"kind": "click", "target": {"text": text}})
}

/// Polls until `probe` gives something, and panics with `what` if it never does.
#[track_caller]
pub fn wait_for<T>(what: &str, probe: impl FnMut() -> Option<T>) -> T {
    poll(PATIENCE, probe).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

fn poll<T>(patience: Duration, mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let found = probe();
        if found.is_some() || start.elapsed() > patience {
            return found;
        }
        thread::sleep((start.elapsed() / 8).clamp(Duration::from_millis(1), Duration::from_millis(25)));
    }
}
