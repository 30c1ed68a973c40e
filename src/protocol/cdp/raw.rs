//! The caller's own commands, kept to the task's own tabs.

use serde_json::Value;

use super::{Cdp, commands::RunInEveryDocument, connection::ROOT, worlds::WORLD};
use crate::{
    contract::{Code, Failure, TabId},
    policy::denied,
    session::{ActionResult, Interrupt, Model, Patience, RawCommand, Touched, model::FrameId},
};

/// These would leave the engine deaf to the page.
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

impl Cdp {
    pub(super) async fn raw_command(
        &mut self,
        model: &mut Model,
        command: &RawCommand,
        touched: &Touched,
    ) -> ActionResult<Value> {
        let (session, params) = self.route(model, command)?;
        let (method, was_touched) = (&command.method, touched.get());
        touched.set(true);
        let sent = self.send_untyped(None, &session, method, params);
        let mut reply = self.answer_untyped(model, sent, Patience::Deadline).await?.map_err(|why| {
            touched.set(was_touched || !(why.ends_with("wasn't found") || why.starts_with("Invalid parameters")));
            Failure::new(Code::CdpError, format!("{method} failed: {why}; check the method and its params"))
        })?;
        if method == "WebAuthn.enable" {
            // The browser no longer prompts, so `prompts.js` has no request to decline.
            let source = "globalThis.hasVirtualAuthenticator = true";
            self.post(&session, RunInEveryDocument { source, world_name: WORLD, run_immediately: true });
        }
        if let Some(Value::Array(targets)) = reply.get_mut("targetInfos") {
            targets.retain(|target| self.owns_target(model, &target["targetId"]));
        }
        if let Some(created) = reply["targetId"].as_str().filter(|_| method == "Target.createTarget") {
            model.add_tab(&TabId(created.into()));
            model.keep_tab_limit();
        }
        Ok(reply)
    }

    /// The session that the command goes to, and its parameters there.
    fn route(&self, model: &Model, command: &RawCommand) -> ActionResult<(String, Value)> {
        let (method, mut params) = (command.method.as_str(), Value::Object(command.params.clone()));
        let context = self.connection.context.as_deref();
        let refuse = |why: &str| Interrupt::from(denied(format!("{method} {why}")));
        if RESERVED.contains(&method) {
            return Err(refuse("would cut the executor off from the page; use the built-in kinds"));
        }
        if params.get("targetId").is_some_and(|target| !self.owns_target(model, target)) {
            return Err(refuse("names a target that is not this task's; list its own with tabs"));
        }
        if params.get("browserContextId").is_some_and(|named| named.as_str() != context) {
            return Err(refuse("names a browser context that is not this task's; leave browserContextId out"));
        }
        let is_for_browser = TAKE_A_CONTEXT.contains(&method)
            || ["Target.", "SystemInfo."].iter().any(|domain| method.starts_with(domain));
        let session = match (&command.frame_id, &command.target_id) {
            (Some(frame), _) => {
                let unknown = || {
                    Failure::invalid(format!(
                        "frame_id {frame:?} is not a frame of this task's pages; find it with Page.getFrameTree"
                    ))
                };
                let place = self.worlds.of_page(&FrameId(frame.clone())).ok_or_else(unknown)?;
                if method == "Runtime.evaluate" && params.get("contextId").is_none() {
                    params["uniqueContextId"] = place.unique_id.as_str().into();
                }
                place.session.clone()
            }
            (None, Some(target)) => self
                .session_of(target)
                .ok_or_else(|| refuse("was sent to a target that is not this task's; list its own with tabs"))?,
            _ if is_for_browser || (method.starts_with("Browser.") && model.tabs().usable().is_err()) => ROOT.into(),
            _ => self.session(model)?,
        };
        if let Some(context) = context.filter(|_| TAKE_A_CONTEXT.contains(&method)) {
            params["browserContextId"] = context.into();
        }
        Ok((if is_for_browser { ROOT.into() } else { session }, params))
    }

    fn owns_target(&self, model: &Model, target: &Value) -> bool {
        let attached = self.connection.targets.values().map(|attached| &attached.target);
        model.tabs().all().map(|tab| &tab.id.0).chain(attached).any(|own| target == own)
    }
}
