//! `cdp`: one raw command, kept to the task's own tabs.

use super::prelude::*;
use crate::{contract::data::RawResult, policy::denied, session::RawCommand};

pub const KIND: Kind = Kind {
    name: "cdp",
    description: "Send a raw Chrome DevTools Protocol command, when no other action will do.",
    fields: &[
        field("method", Shape::Text, Plain, "Such as Page.getLayoutMetrics"),
        field("params", Shape::Object, Plain, "The command's parameters"),
        field("target_id", Shape::Text, Plain, "One of the task's tabs (default: the active one)"),
        field("frame_id", Shape::Text, Plain, "A frame of the tab"),
    ],
    requires: &[&["method"]],
    effect: Effect::Any,
    group: Group::Debug,
    restricted: Restricted::Denied,
    data: &[schema_of::<RawResult>],
    decode: |fields| {
        Action::browser(Cdp(RawCommand {
            method: fields.or_default("method"),
            params: fields.or_default("params"),
            target_id: fields.get("target_id"),
            frame_id: fields.get("frame_id"),
        }))
    },
};

/// Commands that would reach past the task's own tabs, or read or write the operator's files.
const BEYOND_THE_TASK: &[&str] = &[
    "Browser.close",
    "Browser.crash",
    "Browser.crashGpuProcess",
    "Browser.setDownloadBehavior",
    "Page.setDownloadBehavior",
    "DOM.setFileInputFiles",
    "Target.attachToBrowserTarget",
    "Target.setAutoAttach",
    "Target.sendMessageToTarget",
    "Target.exposeDevToolsProtocol",
    "Target.setRemoteLocations",
    "Extensions.loadUnpacked",
];

/// Commands that would step outside the browser context in which an allowlist holds.
const BEYOND_THE_ALLOWLIST: &[&str] =
    &["Fetch.", "Target.createTarget", "Target.createBrowserContext", "Target.disposeBrowserContext", "PWA."];

/// Commands that would send from where no tab's requests are held, or take away our scripts.
const BEYOND_THE_WRITE_GUARD: &[&str] = &[
    "ServiceWorker.",
    "Network.setBypassServiceWorker",
    "Network.setRequestInterception",
    "Page.createIsolatedWorld",
    "Page.removeScriptToEvaluateOn",
];

#[derive(Debug)]
pub struct Cdp(pub RawCommand);

#[async_trait]
impl Operation for Cdp {
    fn demands(&self) -> Demands {
        Demands { needs_page: false, capability: Some(Capability::RawCommands), ..Demands::ACTS }
    }

    async fn admit(&self, policy: &Policy) -> Result<(), Failure> {
        let (method, params) = (self.0.method.as_str(), &self.0.params);
        let drags_files =
            method == "Input.dispatchDragEvent" && params.get("data").is_some_and(|data| data.get("files").is_some());
        let is_among = |names: &[&str]| names.iter().any(|name| method.starts_with(name));
        let leaves_allowlist = (policy.urls.is_limiting() && is_among(BEYOND_THE_ALLOWLIST))
            || (policy.writes.is_limiting() && (is_among(BEYOND_THE_ALLOWLIST) || is_among(BEYOND_THE_WRITE_GUARD)));
        if BEYOND_THE_TASK.contains(&method) || drags_files || leaves_allowlist {
            return Err(denied(format!("{method} would get round the host's limits; use the built-in kinds")));
        }
        match (method, params.get("url").and_then(|url| url.as_str()).filter(|url| !url.is_empty())) {
            ("Page.navigate" | "Target.createTarget" | "Network.loadNetworkResource", Some(url)) => {
                let url = url.parse().map_err(|why| Failure::invalid(format!("params.url is not a URL: {why}")))?;
                policy.urls.admit_navigation(&url)
            }
            _ => Ok(()),
        }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.admit_beside_secret("raw CDP")?;
        driver.note_raw_command(&self.0.method);
        let touched = driver.step.touched;
        let (protocol, model) = driver.protocol();
        let reply = protocol.send_raw(model, &self.0, touched).await?;
        driver.report.data.merge(RawResult::of(&reply));
        Ok(Then::Done)
    }
}
