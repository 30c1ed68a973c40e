//! A connection's life: setting it up to keep the host's limits, idling, and closing.

use std::time::Duration;

use serde_json::json;
use tokio::time::{sleep_until, timeout};

use super::{Cdp, Ownership, commands::*, connection::ROOT, ledger::Ledger};
use crate::{
    contract::{Code, Failure},
    policy::DEAD_PROXY,
    session::{ActionResult, CLOSE_PATIENCE, Model, Patience, model::Event, waiting},
};

/// How long a connection that let an action time out gets to show that it is alive.
const PING_PATIENCE: Duration = Duration::from_secs(3);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);
/// How long after an action a download still comes to us, before the operator's go to their own folder again.
const LATE_DOWNLOADS: Duration = Duration::from_secs(5);

impl Cdp {
    /// After a timeout. If no answer comes, the next action finds the connection lost.
    pub(super) fn ping(&mut self) {
        if self.connection.ping.is_none() {
            self.connection.ping = Some((self.post(ROOT, GetVersion {}), self.transport.now() + PING_PATIENCE));
        }
    }

    /// Only a navigation dials again, and only once.
    pub(super) async fn connect(&mut self, model: &mut Model, is_navigation: bool) -> ActionResult<()> {
        while let Some((_, until)) = self.connection.ping {
            if model.now() >= until {
                self.disconnect(model)
            } else {
                waiting::next_message(self, model, until).await?
            }
        }
        if model.is_disconnected() && is_navigation && self.ownership != Ownership::Rented {
            timeout(model.remaining(), self.transport.dial()).await.map_err(|_| Failure::timeout())??;
            model.advance_to(self.transport.now());
            model.apply(Event::Reconnected);
        }
        model.check_connection()?;
        if !self.connection.is_discovering {
            let discover = DiscoverTargets { discover: true, filter: json!([{"type": "page"}]) };
            self.connection.discovery = Some(self.send(ROOT, discover));
        }
        if !self.connection.is_set_up {
            self.set_up(model).await?;
        }
        // A navigation has to open a tab first, and takes both answers in one round trip.
        if !is_navigation {
            self.await_discovery(model).await?;
        }
        // A context of our own goes with the connection, so only tabs in the browser's default one need a ledger.
        let is_ledger_due =
            self.ownership != Ownership::Rented && !self.config.keep_tabs && self.connection.context.is_none();
        if is_ledger_due && self.connection.ledger.is_none() {
            self.connection.ledger = Ledger::create(&self.config.home).await;
        }
        Ok(())
    }

    /// In a browser that announces no tabs, a popup would go unnoticed.
    pub(super) async fn await_discovery(&mut self, model: &mut Model) -> ActionResult<()> {
        if let Some(discovery) = self.connection.discovery.take() {
            self.expect(model, discovery).await?;
            self.connection.is_discovering = true;
        }
        Ok(())
    }

    async fn set_up(&mut self, model: &mut Model) -> ActionResult<()> {
        if self.config.needs_own_context() && self.connection.context.is_none() {
            self.create_context(model).await?;
        }
        if self.config.policy.urls.block_private {
            // The whole browser is this task's, so popups and workers are covered from their first request.
            self.run(model, ROOT, EnableFetch {}).await?;
        }
        self.set_up_trust();
        if !model.routes().is_empty() || self.config.policy.writes.is_limiting() {
            self.hold_first_pages(model).await?;
        }
        self.connection.is_set_up = true;
        Ok(())
    }

    /// Only a context's own proxy rules hold for WebSockets, service workers and a popup's first request.
    async fn create_context(&mut self, model: &mut Model) -> ActionResult<()> {
        let urls = self.config.policy.urls.clone();
        let has_allowlist = !urls.origins.is_empty();
        let create = CreateContext {
            dispose_on_detach: !self.config.keep_tabs,
            proxy_server: has_allowlist.then_some(DEAD_PROXY),
            proxy_bypass_list: has_allowlist.then(|| urls.proxy_bypass_rules().join(";")),
        };
        let created = self.send(ROOT, create);
        let jar = (!self.config.isolate).then(|| self.send(ROOT, GetAllCookies {}));
        let context = self.answer(model, created, Patience::Deadline).await?.map(|created| created.browser_context_id);
        let context = context.and_then(|id| if id.is_empty() { Err("no id".into()) } else { Ok(id) }).map_err(|why| {
            let message = format!(
                "--allow-origin and --isolate need a browser context, which this browser refused ({why}); use --launch"
            );
            Failure::new(Code::Unsupported, message)
        })?;
        self.connection.context = Some(context.clone());
        if let Some(jar) = jar {
            // The operator stays signed in to the allowed sites, where the browser lets the cookies be copied.
            let jar = self.answer(model, jar, Patience::Deadline).await?.unwrap_or_default();
            let copy = SetCookies { cookies: urls.allowed_cookies(&jar.cookies), browser_context_id: Some(context) };
            let copied = self.send(ROOT, copy);
            self.answer(model, copied, Patience::Deadline).await.map(drop)?;
        }
        Ok(())
    }

    pub(super) async fn serve_idle(&mut self, model: &mut Model) {
        let release_at = self.last_action + LATE_DOWNLOADS;
        while !model.is_disconnected() {
            let diverts = self.diverts_downloads();
            tokio::select! {
                () = waiting::pump(self, model, None) => {}
                () = sleep_until(release_at), if diverts => self.release_downloads(),
            }
        }
        if self.ownership != Ownership::Rented {
            std::future::pending().await
        }
    }

    pub(super) async fn leave(&mut self, model: &mut Model, keeps_tabs: bool) {
        self.transport.leave();
        if keeps_tabs {
            // What is still queued, such as a guard's disarming, has been handled by the time that this is answered.
            let _ = timeout(CLOSE_TIMEOUT, self.run(model, ROOT, GetVersion {})).await;
            return;
        }
        let guards_writes = self.config.policy.writes.is_limiting();
        if guards_writes {
            self.silence_pages(model).await;
        }
        let closed = timeout(CLOSE_TIMEOUT, self.close_tabs(model)).await;
        if guards_writes {
            self.await_last_writes(model).await;
        }
        let is_closed = matches!(closed, Ok(Ok(true))) && !self.connection.has_stray_tab;
        match self.connection.ledger.take() {
            Some(ledger) if is_closed || self.ownership == Ownership::Launched => ledger.discard(),
            // A new connection closes what the ledger lists. If there is none, a later session's will.
            abandoned if self.ownership == Ownership::Attached && !is_closed => {
                drop(abandoned);
                let _ = timeout(CLOSE_TIMEOUT, self.transport.dial()).await;
            }
            _ => {}
        }
    }

    /// Returns whether they are gone.
    async fn close_tabs(&mut self, model: &mut Model) -> ActionResult<bool> {
        if let Some(browser_context_id) = self.connection.context.take() {
            self.post(ROOT, DisposeContext { browser_context_id });
            return self.run(model, ROOT, GetVersion {}).await.map(|_| true);
        }
        model.close_all_tabs();
        waiting::apply_effects(self, model);
        // A popup that was on its way has been heard of by the time that this is answered.
        self.run(model, ROOT, GetVersion {}).await?;
        let until = model.now() + CLOSE_PATIENCE;
        let are_gone = waiting::until_in_browser(self, model, until, |_, model| !model.tabs().are_closing()).await?;
        Ok(are_gone && model.tabs().all().next().is_none())
    }
}
