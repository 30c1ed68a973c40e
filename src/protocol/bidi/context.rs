//! A task's user context and tabs: setting them up to keep the host's limits, and giving them back.

use std::{collections::HashMap, time::Duration};

use serde_json::{Value, json};
use tracing::debug;

use super::{
    Bidi,
    browser::PROXIES_LOOPBACK,
    commands::*,
    connection::{FollowUp, Refusal, Scope},
    documents::{Frame, in_sandbox},
    network::caching,
    proxy::AllowlistProxy,
    unsupported,
};
use crate::{
    contract::{Code, Failure, TabId},
    protocol::script,
    session::{
        ActionResult, FRAME_PATIENCE, Model, Patience,
        model::{Event, FrameId},
        parse, unless_gone, waiting,
    },
};

const CLOSE_PATIENCE: Duration = Duration::from_secs(3);
/// Nothing listens there, so whatever is not on the bypass list fails inside the browser.
const DEAD_PROXY: &str = "127.0.0.1:0";

#[derive(Default)]
pub struct UserContext {
    /// Set if the task has one of its own.
    id: Option<String>,
    is_ready: bool,
    proxy: Option<AllowlistProxy>,
    /// By id: the intercepts that hold the requests of the task's tabs, and whether each answers with an empty page.
    pub intercepts: HashMap<String, (TabId, bool)>,
    /// By tab: what keeps its bodies, and the script that gives it the emulated position.
    pub collectors: HashMap<TabId, String>,
    pub locators: HashMap<TabId, String>,
}

impl UserContext {
    pub fn name(&self) -> String {
        self.id.clone().unwrap_or_else(|| "default".into())
    }

    pub fn is(&self, id: Option<&String>) -> bool {
        self.id.is_some() && self.id.as_ref() == id
    }
}

impl Bidi {
    pub(super) async fn set_up(&mut self, model: &mut Model) -> ActionResult<()> {
        if self.context.is_ready || !self.config.needs_own_context() {
            return Ok(());
        }
        if self.context.id.is_none() {
            let create = CreateUserContext { proxy: self.allowlist_proxy().await? };
            let id = self.run(model, Scope::Browser, create, Code::Unsupported).await?.user_context;
            self.browser.route_downloads(Some(&id));
            self.context.id = Some(id);
        }
        // A Firefox has its preferences instead.
        let has_preferences = self.is_firefox();
        for guard in script::guards(&self.config.policy).filter(|_| !has_preferences) {
            let add = AddContextScript {
                function_declaration: format!("() => {{{guard}}}"),
                user_contexts: [self.context.name()],
            };
            self.run(model, Scope::Browser, add, Code::Unsupported).await?;
        }
        if !self.config.isolate {
            self.copy_allowed_cookies(model).await?;
        }
        self.context.is_ready = true;
        Ok(())
    }

    /// Only a context's own proxy holds for WebSockets, service workers and a popup's first request.
    async fn allowlist_proxy(&mut self) -> Result<Option<Value>, Failure> {
        let urls = &self.config.policy.urls;
        if urls.origins.is_empty() {
            return Ok(None);
        } else if !self.is_firefox() {
            let rules = urls.proxy_bypass_rules();
            return Ok(Some(
                json!({"proxyType": "manual", "httpProxy": DEAD_PROXY, "sslProxy": DEAD_PROXY, "noProxy": rules}),
            ));
        } else if !self.browser.is_local() {
            return Err(unsupported(
                "keep --allow-origin in a Firefox on another machine; use Chrome there, or --launch",
            ));
        }
        let proxy = AllowlistProxy::start(urls.clone()).await;
        let proxy =
            proxy.map_err(|why| Failure::unavailable(format!("cannot start the proxy for --allow-origin: {why}")))?;
        let address = format!("127.0.0.1:{}", self.context.proxy.insert(proxy).port);
        Ok(Some(json!({"proxyType": "manual", "socksProxy": address, "socksVersion": 5})))
    }

    /// Tasks that share a browser keep to windows of their own, so that each has a tab in front. And Firefox opens a
    /// tab only once the one in front has heard that it is hidden.
    pub(super) async fn create_tab(&mut self, model: &mut Model) -> ActionResult<TabId> {
        let is_stuck = std::mem::take(&mut self.is_front_frozen) || model.tabs().dialog().is_some();
        let (r#type, reference_context) = match model.tabs().active_id() {
            Some(active) if !is_stuck => ("tab", Some(active.clone())),
            None if self.browser.socket.subscribers() == 1 => ("tab", None),
            _ => ("window", None),
        };
        let create = CreateTab { r#type, reference_context, user_context: self.context.name() };
        self.has_sent_input = false;
        let tab = self.run(model, Scope::Browser, create, Code::NavigationFailed).await?.context;
        self.prove_proxy(model, &tab).await.inspect_err(|_| self.post(Close { context: tab.clone() }))?;
        self.frames.insert((&tab).into(), Frame::new(&tab));
        self.in_front = Some(tab.clone());
        Ok(tab)
    }

    /// A Firefox that we did not start may spare loopback addresses the proxy. So a blank tab asks for the proxy's own port, where a
    /// request does no harm whichever way it goes.
    async fn prove_proxy(&mut self, model: &mut Model, tab: &TabId) -> ActionResult<()> {
        let unproven =
            |bidi: &Self| bidi.context.proxy.as_ref().filter(|proxy| !proxy.is_used()).map(|proxy| proxy.port);
        let Some(port) = unproven(self) else { return Ok(()) };
        let probe = format!("() => fetch('http://127.0.0.1:{port}', {{mode: 'no-cors'}}).catch(() => {{}})");
        self.run(model, Scope::Browser, in_sandbox(&tab.into(), probe, Vec::new()), Code::Unsupported).await?;
        let what = format!("keep --allow-origin in a Firefox that passes by its proxy; set {PROXIES_LOOPBACK} to true");
        unproven(self).map_or(Ok(()), |_| Err(unsupported(&what).into()))
    }

    pub(super) fn attach(&mut self, model: &Model, tab: TabId) {
        if self.holds_requests(model) {
            self.set_up_with(&tab, intercept(&tab));
        }
        if !model.routes().is_empty() {
            self.post(caching(model, &tab));
        }
        self.emulate_in_new_tab(model, &tab);
        self.collect_bodies(tab);
    }

    /// If the browser refuses the command, `tab` is of no use.
    pub(super) fn set_up_with<C: Command>(&mut self, tab: &TabId, command: C) {
        self.post_then(command, FollowUp::SetUp(C::NAME, tab.clone()));
    }

    pub(super) fn on_set_up(
        &mut self,
        model: &mut Model,
        tab: TabId,
        method: &'static str,
        reply: Result<Value, Refusal>,
    ) {
        match reply {
            Ok(reply) if method == AddTabScript::NAME => {
                self.context.locators.extend(reply["script"].as_str().map(|script| (tab, script.to_owned())))
            }
            Ok(reply) => self
                .context
                .intercepts
                .extend(parse(reply).ok().map(|added: Intercept| (added.intercept, (tab, false)))),
            Err(refusal) if refusal.error == "no such frame" => {}
            Err(refusal) => {
                debug!(method, "a set-up command was refused");
                model.apply(Event::SetUpFailed { tab, method, why: refusal.words() });
            }
        }
    }

    pub(super) async fn await_tab_set_up(&mut self, model: &mut Model) -> ActionResult<()> {
        let is_done = |bidi: &Self, _: &Model| !bidi.follow_ups.values().any(|one| matches!(one, FollowUp::SetUp(..)));
        waiting::until(self, model, model.deadline(), is_done).await?;
        Ok(model.tabs().usable().map(drop)?)
    }

    /// A tab in the background draws no frames, and its timers crawl.
    pub(super) async fn bring_to_front(&mut self, model: &mut Model) -> ActionResult<()> {
        let tab = model.tabs().usable()?.id.clone();
        if self.in_front.replace(tab.clone()).as_ref() != Some(&tab) {
            let activated = self.send(Scope::Tab, Activate { context: tab });
            // It waits for the tab that was in front, which may be frozen.
            unless_gone(self.answer(model, activated, Patience::Frame(FRAME_PATIENCE)).await)?;
        }
        Ok(())
    }

    pub(super) fn on_context_destroyed(&mut self, model: &mut Model, context: &FrameId) {
        let tab = TabId(context.0.clone());
        let gone: Vec<_> = self
            .frames
            .iter()
            .filter(|(id, frame)| *id == context || frame.tab == tab)
            .map(|(id, _)| id.clone())
            .collect();
        for id in gone {
            let Some(frame) = self.frames.remove(&id) else { continue };
            if frame.has_dialog {
                model.apply(Event::DialogClosed(frame.tab));
            }
            model.apply(Event::FrameRemoved(id));
        }
        self.follow_ups
            .retain(|_, one| !matches!(one, FollowUp::Reports { frame, .. } if !self.frames.contains_key(frame)));
        let intercepts: Vec<_> = self.context.intercepts.extract_if(|_, (of, _)| *of == tab).collect();
        intercepts.into_iter().for_each(|(intercept, _)| self.post(RemoveIntercept { intercept }));
        self.context.collectors.remove(&tab).into_iter().for_each(|collector| self.post(RemoveCollector { collector }));
        self.context.locators.remove(&tab).into_iter().for_each(|script| self.post(RemovePreloadScript { script }));
        if model.tabs().get(&tab).is_some() || model.tabs().is_closing(&tab) {
            self.in_front = None;
            model.apply(Event::TabClosed(tab));
        }
    }

    /// The browser may outlive the task: others share it, or the driver only attached to it.
    pub(super) async fn leave(&mut self, model: &mut Model) {
        model.advance_to(self.epoch.elapsed());
        model.close_all_tabs();
        let until = model.now() + CLOSE_PATIENCE;
        // A browser that is gone or silent has nothing that could be given back.
        let _ = waiting::until_in_browser(self, model, until, |_, model| !model.tabs().are_closing()).await;
        if let Some(user_context) = self.context.id.take() {
            let removed = self.send(Scope::Browser, RemoveUserContext { user_context });
            let _ = self.answer(model, removed, Patience::Frame(CLOSE_PATIENCE)).await;
        }
    }
}

pub fn intercept(tab: &TabId) -> AddIntercept {
    AddIntercept { phases: ["beforeRequestSent"], contexts: [tab.clone()] }
}
