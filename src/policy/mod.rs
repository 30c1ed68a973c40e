//! What the host allows. Neither a request nor a page can change it.

pub mod address;
mod origin;
mod upload;

pub use origin::{Fence, OriginPattern};
pub use upload::UploadFolders;

use crate::action::{Action, BrowserAction, Code, Failure};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Profile {
    #[default]
    Full,
    Restricted,
}

#[derive(Clone, Debug, Default)]
pub struct Policy {
    pub profile: Profile,
    pub fence: Fence,
    pub uploads: UploadFolders,
}

/// Raw commands that would reach past the task's own tabs, or read or write the operator's files.
const CDP_BEYOND_THE_TASK: &[&str] = &[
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

/// Raw commands that would step outside the browser context that an allowlist fences.
const CDP_BEYOND_THE_FENCE: &[&str] =
    &["Fetch.", "Target.createTarget", "Target.createBrowserContext", "Target.disposeBrowserContext", "PWA."];

impl Policy {
    /// Whether a front should offer this kind at all. `console` stays, without its `expression`.
    pub fn offers(&self, kind: &str) -> bool {
        self.profile == Profile::Full || !matches!(kind, "cdp" | "helper" | "workspace" | "save_state" | "load_state")
    }

    /// Refuses what the host has not allowed, before anything runs. Upload paths become their real ones.
    pub fn admit(&self, kind: &str, action: &mut Action) -> Result<(), Failure> {
        let runs_script = match action {
            Action::Browser(BrowserAction::Evaluate { .. }) => true,
            Action::Browser(BrowserAction::Navigate { url, .. }) => url.scheme() == "javascript",
            _ => false,
        };
        if !self.offers(kind) || (runs_script && self.profile == Profile::Restricted) {
            let what = if runs_script { "script evaluation" } else { kind };
            return Err(denied(format!(
                "the host's restricted profile does not allow {what}; use the page's controls"
            )));
        }
        match action {
            Action::Browser(BrowserAction::Press { key }) if key.pastes() && self.profile == Profile::Restricted => {
                Err(denied("the host's restricted profile does not allow pasting, since the clipboard is the operator's; use type".into()))
            }
            Action::Browser(BrowserAction::Navigate { url, .. }) => self.fence.admit_navigation(url),
            Action::Browser(BrowserAction::Upload { files, .. }) => {
                files.iter_mut().try_for_each(|file| self.uploads.resolve(file).map(|real| *file = real))
            }
            Action::Browser(BrowserAction::Cdp { method, params, .. }) => self.admit_cdp(method, params),
            // A helper or an earlier step cannot create a file, so a whole batch can be judged before it starts.
            Action::Batch(steps) => steps.iter_mut().try_for_each(|step| match &mut step.action {
                Ok(action) => self.admit(step.kind, action),
                Err(_) => Ok(()),
            }),
            _ => Ok(()),
        }
    }

    fn admit_cdp(&self, method: &str, params: &crate::action::Data) -> Result<(), Failure> {
        let drags_files =
            method == "Input.dispatchDragEvent" && params.get("data").is_some_and(|data| data.get("files").is_some());
        let leaves_fence = self.fence.is_limiting() && CDP_BEYOND_THE_FENCE.iter().any(|name| method.starts_with(name));
        if CDP_BEYOND_THE_TASK.contains(&method) || drags_files || leaves_fence {
            return Err(denied(format!("{method} would get round the host's limits; use the built-in kinds")));
        }
        match (method, params.get("url").and_then(|url| url.as_str()).filter(|url| !url.is_empty())) {
            ("Page.navigate" | "Target.createTarget" | "Network.loadNetworkResource", Some(url)) => {
                let url = url.parse().map_err(|why| Failure::invalid(format!("params.url is not a URL: {why}")))?;
                self.fence.admit_navigation(&url)
            }
            _ => Ok(()),
        }
    }
}

fn denied(message: String) -> Failure {
    Failure::new(Code::PolicyDenied, message)
}
