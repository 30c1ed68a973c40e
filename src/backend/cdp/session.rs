//! A session's life: connecting, acting, idling and closing.

use std::time::Duration;

use async_trait::async_trait;
use futures_util::FutureExt;
use serde_json::json;
use tokio::time::{Instant, sleep_until, timeout};

use super::{
    Tenure,
    browser::{Browser, Link, ROOT, Underway, lost},
    tabs::Tabs,
};
use crate::{
    action::{BrowserAction, Data, Failure},
    backend::{Closing, Report, Session, Step},
    page::Flow,
};

/// How long a connection that let an action time out gets to show that it is alive.
const PING_PATIENCE: Duration = Duration::from_secs(3);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);
/// How long after an action a download still comes to us, before the operator's go to their own folder again.
const LATE_DOWNLOADS: Duration = Duration::from_secs(5);

#[async_trait]
impl Session for Browser {
    async fn perform(&mut self, step: Step<'_>) -> Result<Report, Failure> {
        while !self.link.is_lost && self.listen(None).now_or_never().is_some() {}
        let mut result = match self.wire.begin(&step) {
            Ok(timeout) => {
                self.action = Underway::new(self.now(), timeout);
                self.action.skips_frame = !step.observe && matches!(step.action, BrowserAction::Type { .. });
                self.network.begin_action(self.wire.now());
                let mut report = Report::default();
                let flow = self.carry_out(step, &mut report).await;
                self.conclude(step, flow, report)
            }
            Err(failure) => Err(failure),
        };
        self.wire.end(&step, &mut result);
        result
    }

    async fn idle(&mut self) {
        let release_at = Instant::now() + LATE_DOWNLOADS;
        while !self.link.is_lost {
            let diverts = self.diverts_downloads();
            tokio::select! {
                () = self.listen(None) => {}
                () = sleep_until(release_at), if diverts => self.release_downloads(),
            }
        }
        if self.tenure != Tenure::Rented {
            std::future::pending().await
        }
    }

    async fn close(&mut self, why: Closing) -> Result<Data, Failure> {
        self.wire.leave();
        if why == Closing::Asked || !self.config.keep_tabs {
            let is_closed =
                timeout(CLOSE_TIMEOUT, self.close_tabs()).await.is_ok_and(|closed| matches!(closed, Ok(true)))
                    && !self.link.has_stray_tab;
            match self.link.ledger.take() {
                Some(ledger) if is_closed || self.tenure == Tenure::Owned => ledger.discard(),
                // A new connection closes what the ledger lists. If there is none, a later session's will.
                abandoned if self.tenure == Tenure::Borrowed && !is_closed => {
                    drop(abandoned);
                    let _ = timeout(CLOSE_TIMEOUT, self.wire.dial()).await;
                }
                _ => {}
            }
        }
        self.downloads
            .finished
            .drain(..)
            .filter_map(|unreported| unreported.file)
            .for_each(|file| drop(std::fs::remove_file(file)));
        Ok(Data::new())
    }
}

impl Browser {
    /// After a timeout. If no answer comes, the next action finds the connection lost.
    pub fn ping(&mut self) {
        if self.link.ping.is_none() && !self.link.is_lost {
            self.link.ping = Some((self.post(ROOT, "Browser.getVersion", json!({})), self.now() + PING_PATIENCE));
        }
    }

    /// Only `navigate` dials again, and only once.
    pub async fn connect(&mut self, action: &BrowserAction) -> Flow<()> {
        while let Some((_, until)) = self.link.ping {
            if self.now() >= until { self.lose() } else { self.hear(until).await? }
        }
        if self.link.is_lost {
            if self.tenure == Tenure::Rented || !matches!(action, BrowserAction::Navigate { .. }) {
                return Err(lost().into());
            }
            timeout(self.action.deadline.saturating_sub(self.now()), self.wire.dial())
                .await
                .map_err(|_| Failure::timeout())??;
            (self.link, self.tabs) = (Link::default(), Tabs::default());
        }
        self.set_up().await?;
        self.keep_ledger();
        Ok(())
    }

    /// Returns whether they are gone.
    async fn close_tabs(&mut self) -> Flow<bool> {
        self.action = Underway::new(self.now(), Duration::from_secs(u32::MAX.into()));
        let Some(context) = self.link.context.take() else {
            for id in self.tabs.open.iter().map(|tab| tab.id.clone()).collect::<Vec<_>>() {
                self.tell_to_close(&id);
            }
            // A popup that was on its way has been heard of by the time that this is answered.
            self.command(ROOT, "Browser.getVersion", json!({})).await?;
            return Ok(self.await_closing().await? && self.tabs.open.is_empty());
        };
        self.post(ROOT, "Target.disposeBrowserContext", json!({"browserContextId": context}));
        self.command(ROOT, "Browser.getVersion", json!({})).await.map(|_| true)
    }
}
