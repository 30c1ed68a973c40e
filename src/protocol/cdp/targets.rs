//! Opening tabs, and readying each target so that nothing in it runs unwatched.

use std::time::Duration;

use tracing::debug;

use super::{
    Cdp,
    commands::*,
    connection::{Attached, ROOT, Untyped},
    emulation::metrics,
    event::TargetInfo,
    worlds::WORLD,
};
use crate::{
    contract::{Code, Failure, TabId},
    policy::{Policy, UrlPolicy},
    protocol::script,
    session::{
        ActionResult, Model, Patience,
        model::{BLANK, Event, FrameId},
        unless_gone, waiting,
    },
};

/// A new tab that is silent for longer may have crashed.
const START_PATIENCE: Duration = Duration::from_secs(1);
/// Chromium's words for a target that went away, which is no refusal. Its own event follows.
const GONE: [&str; 5] =
    ["No target with given id", "Session with given id not found", "closed", "crashed", "Not attached"];
/// Its words for a locale or time zone that another tab in the same process has set.
const SHARED_OVERRIDE: &str = "already in effect";

impl Cdp {
    pub(super) async fn create_tab(&mut self, model: &mut Model) -> ActionResult<TabId> {
        let url = format!("{BLANK}{}", self.connection.ledger.as_ref().map_or("", |ledger| ledger.name()));
        let had_stray_tab = std::mem::replace(&mut self.connection.has_stray_tab, true);
        let browser_context_id = self.connection.context.clone();
        let created = self.run(model, ROOT, CreateTarget { url, browser_context_id }).await?;
        if let Err(why) = self.await_discovery(model).await {
            self.post(ROOT, CloseTarget { target_id: created.target_id });
            return Err(why);
        }
        self.connection.has_stray_tab = had_stray_tab;
        Ok(TabId(created.target_id))
    }

    /// A navigation that overtook the tab's set-up would load its page unwatched.
    pub(super) async fn await_renderer(&mut self, model: &mut Model) -> ActionResult<()> {
        let session = self.session(model)?;
        let ready = self.send(&session, GetIsolateId {});
        let asked = ready.0;
        if !waiting::until(self, model, model.now() + START_PATIENCE, |cdp, _| cdp.has_reply(asked)).await? {
            // Has a crash announced that came before we attached.
            self.post(&session, EnableInspector {});
        }
        self.expect(model, ready).await?;
        Ok(model.tabs().usable().map(drop)?)
    }

    pub(super) fn attach(&mut self, tab: TabId) {
        self.connection.ledger.iter().for_each(|ledger| ledger.add(&tab));
        self.set_up_with(ROOT, Some(&tab), AttachToTarget { target_id: tab.0.clone(), flatten: true });
    }

    pub(super) fn on_attached(&mut self, model: &mut Model, parent: &str, session: &str, target: TargetInfo) {
        let id = TabId(target.target_id.clone());
        let tab = match (model.tabs().get(&id), self.connection.targets.get(parent)) {
            (Some(tab), _) if !tab.is_attached => {
                model.apply(Event::TabAttached(id.clone()));
                id
            }
            (None, Some(outer)) if matches!(target.r#type.as_str(), "iframe" | "worker") => outer.tab.clone(),
            // Such as a service worker, which the operator's tabs may share.
            _ if parent != ROOT => {
                self.guard_worker(session);
                if self.config.policy.writes.is_limiting() {
                    self.note_sender(FrameId(target.target_id));
                    // One that is running already then has its requests held by the browser's session too.
                    self.post(session, EnableFetchOf { patterns: vec![super::network::pattern("none:", None)] });
                }
                let released = self.post(session, Resume {});
                self.connection.leaving.insert(released, (parent.into(), session.into()));
                return;
            }
            _ => return,
        };
        self.set_up_target(model, session, &target.r#type, &tab);
        self.connection
            .targets
            .insert(session.into(), Attached { target: target.target_id, tab, kind: target.r#type, locator: None });
    }

    /// A frame or worker is held until the last of these. The scripts are not run at once (`runImmediately`), which
    /// crashes a renderer that is about to commit a navigation.
    fn set_up_target(&mut self, model: &Model, session: &str, kind: &str, tab: &TabId) {
        // A frame that cannot be set up is only left unread, and the allowlist's proxy holds for it all the same.
        let tab = Some(tab).filter(|_| kind == "page");
        self.set_up_with(session, tab, EnableNetwork { max_post_data_size: 1 });
        if matches!(kind, "page" | "iframe") {
            if self.holds_all() {
                // An allowlist's proxy rules would stop these too, but with an error page in place of the one shown.
                self.set_up_with(session, tab, EnableFetch {});
            }
            self.set_up_with(session, tab, EnablePage {});
            self.set_up_with(session, tab, EnableRuntime {});
            self.set_up_with(session, tab, AddScript { source: script::PAGE, world_name: Some(WORLD) });
            self.set_up_with(session, tab, AddScript { source: script::TIMERS, world_name: None });
            for source in script::guards(&self.config.policy) {
                self.set_up_with(session, tab, AddScript { source, world_name: None });
            }
            self.set_up_with(session, tab, InterceptFileChooser { enabled: true });
            // Also keeps a background tab drawing, and its timers unthrottled.
            self.set_up_with(session, tab, EmulateFocus { enabled: true });
            self.set_up_with(
                session,
                tab,
                SetAutoAttach { auto_attach: true, wait_for_debugger_on_start: true, flatten: true },
            );
        }
        if kind == "worker" {
            self.guard_worker(session);
        }
        if kind == "page" {
            // A prerendered page would take the tab's place without any of the above. A browser that lacks this
            // command does not prerender.
            self.post(session, AllowPrerendering { is_allowed: false });
            if model.viewport().is_some() {
                self.set_up_untyped(session, tab, metrics(model));
            }
        }
        if !model.routes().is_empty() || self.config.policy.writes.is_limiting() {
            self.routing(model, kind).into_iter().for_each(|command| self.set_up_untyped(session, tab, command));
        }
        if kind != "worker" {
            self.ask_for_challenges(model, session);
        }
        self.emulate_in_new_target(model, session, kind);
        self.post(session, Resume {});
    }

    /// A worker has no WebRTC, so only a cloud browser's need a script.
    fn guard_worker(&mut self, session: &str) {
        let urls = UrlPolicy { block_private: self.config.policy.urls.block_private, ..UrlPolicy::default() };
        for expression in script::guards(&Policy { urls, ..Policy::default() }) {
            self.post(session, EvaluateInWorker { expression });
        }
    }

    /// If the browser refuses the command, `tab` is of no use.
    fn set_up_with<C: Command>(&mut self, session: &str, tab: Option<&TabId>, command: C) {
        self.set_up_untyped(session, tab, Untyped::of(command));
    }

    fn set_up_untyped(&mut self, session: &str, tab: Option<&TabId>, command: Untyped) {
        let (method, id) = (command.method, self.post_untyped(session, command));
        self.connection.setting_up.extend(tab.map(|tab| (id, (method, tab.clone()))));
    }

    /// Sends each of the task's targets the commands for its kind. Only the active tab's refusal is a failure.
    pub(super) async fn tell_targets(
        &mut self,
        model: &mut Model,
        commands: impl Fn(&Self, &Model, &str) -> Vec<Untyped>,
    ) -> ActionResult<()> {
        let targets: Vec<_> =
            self.connection.targets.iter().map(|(session, to)| (session.clone(), to.kind.clone())).collect();
        let mut sent = Vec::new();
        for (session, kind) in targets {
            for Untyped { method, params } in commands(self, model, &kind) {
                sent.push((self.send_untyped(None, &session, method, params), method, session.clone()));
            }
        }
        let Ok(active) = self.session(model) else { return Ok(()) };
        for (call, method, session) in sent {
            let reply = unless_gone(self.answer_untyped(model, call, Patience::FRAME).await)?;
            if let Some(Err(why)) = reply.filter(|_| session == active)
                && !why.contains(SHARED_OVERRIDE)
            {
                return Err(Failure::new(
                    Code::InvalidRequest,
                    format!("the browser refused {method}: {why}; give another value"),
                )
                .into());
            }
        }
        Ok(())
    }

    pub(super) fn on_set_up_refused(&mut self, model: &mut Model, tab: TabId, method: &'static str, why: &str) {
        debug!(method, "a set-up command was refused");
        if !GONE.iter().any(|words| why.contains(words)) {
            model.apply(Event::SetUpFailed { tab, method, why: why.into() });
        }
    }

    pub(super) fn on_detached(&mut self, model: &mut Model, session: &str) {
        let Some(Attached { target, tab, .. }) = self.connection.targets.remove(session) else { return };
        self.connection.stuck.remove(session);
        self.connection.follow_ups.retain(|_, (of, _)| of != session);
        self.worlds.forget(model, |place| place.session == session);
        if target == tab.0 && !model.tabs().is_closing(&tab) {
            model.apply(Event::TabClosed(tab));
            self.forget_closed_tabs(model);
        }
    }

    pub(super) fn forget_closed_tabs(&mut self, model: &Model) {
        let connection = &mut self.connection;
        connection.targets.retain(|_, attached| model.tabs().get(&attached.tab).is_some());
        connection.setting_up.retain(|_, (_, tab)| model.tabs().get(tab).is_some());
        connection.follow_ups.retain(|_, (session, _)| connection.targets.contains_key(session));
        connection.stubbed.retain(|session| connection.targets.contains_key(session));
        connection.stuck.retain(|session, _| connection.targets.contains_key(session));
        self.worlds.keep_sessions(|session| connection.targets.contains_key(session));
    }
}
