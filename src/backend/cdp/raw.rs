//! The caller's own scripts and commands, kept to the task's own tabs.

use serde_json::{Value, json};

use super::{
    browser::{Browser, ROOT},
    logs,
};
use crate::{
    action::{Code, Data, Failure},
    backend::Touched,
    page::{self, Flow, Halt, Surface},
};

/// These would leave the backend deaf to the page.
const RESERVED: [&str; 6] = [
    "Page.disable",
    "Runtime.disable",
    "Network.disable",
    "Target.setDiscoverTargets",
    "Target.detachFromTarget",
    "Target.autoAttachRelated",
];
const TAKE_A_CONTEXT: [&str; 7] = [
    "Target.createTarget",
    "Storage.getCookies",
    "Storage.setCookies",
    "Storage.clearCookies",
    "Browser.grantPermissions",
    "Browser.setPermission",
    "Browser.resetPermissions",
];

impl Browser {
    pub async fn evaluate(&mut self, expression: &str, touched: &Touched) -> Flow<Value> {
        // `timeout` ends a script that loops, which would otherwise freeze the tab for good.
        let timeout = self.remaining().as_millis() as u64;
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true, "timeout": timeout});
        let ticket = self.request(&self.session()?, "Runtime.evaluate", params);
        touched.set(true);
        let failed = |why: &str| Failure::new(Code::ScriptError, format!("the expression failed: {why}"));
        let mut reply = self.outcome(ticket, None).await?.map_err(|why| match why.as_str() {
            "Execution was terminated" => Failure::timeout(),
            why => failed(&format!("{why}; return a plain value, before any navigation")),
        })?;
        match reply.get_mut("exceptionDetails") {
            Some(thrown) => Err(failed(&logs::explain(&page::parse(thrown.take())?)).into()),
            None => Ok(reply),
        }
    }

    pub async fn raw_command(
        &mut self,
        method: &str,
        params: &Data,
        tab: Option<&String>,
        frame: Option<&String>,
        touched: &Touched,
    ) -> Flow<Value> {
        let mut params = Value::Object(params.clone());
        let denied = |why: &str| Halt::from(Failure::new(Code::PolicyDenied, format!("{method} {why}")));
        if RESERVED.contains(&method) {
            return Err(denied("would cut the executor off from the page; use the built-in kinds"));
        }
        if params.get("targetId").is_some_and(|target| !self.owns_target(target)) {
            return Err(denied("names a target that is not this task's; list its own with tabs"));
        }
        if params.get("browserContextId").is_some_and(|context| context.as_str() != self.link.context.as_deref()) {
            return Err(denied("names a browser context that is not this task's; leave browserContextId out"));
        }
        let is_for_browser = TAKE_A_CONTEXT.contains(&method)
            || ["Target.", "SystemInfo."].iter().any(|domain| method.starts_with(domain));
        let session = match (frame, tab) {
            (Some(frame), _) => {
                let unknown = || {
                    Failure::invalid(format!(
                        "frame_id {frame:?} is not a frame of this task's pages; find it with Page.getFrameTree"
                    ))
                };
                let place = self.documents.page_world(frame).ok_or_else(unknown)?;
                if method == "Runtime.evaluate" && params.get("contextId").is_none() {
                    params["uniqueContextId"] = place.world.as_str().into();
                }
                place.session.clone()
            }
            (None, Some(target)) => {
                let attached = self.link.targets.iter().find(|(_, attached)| attached.target == *target);
                attached
                    .ok_or_else(|| denied("was sent to a target that is not this task's; list its own with tabs"))?
                    .0
                    .clone()
            }
            _ if is_for_browser || (method.starts_with("Browser.") && self.tabs.usable().is_err()) => ROOT.into(),
            _ => self.session()?,
        };
        let session = if is_for_browser { ROOT } else { &session };
        if TAKE_A_CONTEXT.contains(&method) {
            params = self.in_context(params);
        }
        let was_touched = touched.get();
        touched.set(true);
        let ticket = self.request(session, method, params);
        let mut reply = self.outcome(ticket, None).await?.map_err(|why| {
            touched.set(was_touched || !(why.ends_with("wasn't found") || why.starts_with("Invalid parameters")));
            Failure::new(Code::CdpError, format!("{method} failed: {why}; check the method and its params"))
        })?;
        if let Some(Value::Array(targets)) = reply.get_mut("targetInfos") {
            targets.retain(|target| self.owns_target(&target["targetId"]));
        }
        if let Some(created) = reply["targetId"].as_str().filter(|_| method == "Target.createTarget") {
            self.adopt(created, None);
            self.keep_tab_limit();
        }
        Ok(reply)
    }

    fn owns_target(&self, target: &Value) -> bool {
        self.tabs
            .open
            .iter()
            .map(|tab| &tab.id)
            .chain(self.link.targets.values().map(|attached| &attached.target))
            .any(|own| target == own)
    }
}
