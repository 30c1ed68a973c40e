//! The loop of an action, once for every browser.

use std::time::Duration;

use async_trait::async_trait;
use futures_util::FutureExt;
use tracing::debug;

use super::{
    ActionResult, Closing, Driver, Interrupt, Model, Protocol, Report, Session, SessionConfig, Step, Then,
    custody::Custody, login::SessionStorage, page::Begin, passwords::TypedPasswords, traffic::asker, unless_gone,
    waiting,
};
use crate::{
    contract::{Data, Failure},
    storage,
};

/// Tries at reading a page that keeps replacing itself.
const MAX_TRIES: usize = 10;
/// How long a session that closes waits for the bodies that its archive has asked for.
const LAST_BODIES: Duration = Duration::from_secs(1);

pub struct Engine {
    pub(super) protocol: Box<dyn Protocol>,
    pub(super) model: Model,
    pub(super) config: SessionConfig,
    pub(super) passwords: TypedPasswords,
    pub(super) custody: Custody,
    pub(super) session_storage: SessionStorage,
}

impl Engine {
    pub fn new(protocol: impl Protocol + 'static, config: SessionConfig) -> Self {
        let mut model = Model::new(config.policy.urls.clone(), config.max_tabs, config.max_download_bytes);
        model.write_guard.policy = config.policy.writes.clone();
        let (passwords, custody, session_storage) = Default::default();
        Self { protocol: Box::new(protocol), model, config, passwords, custody, session_storage }
    }

    /// What came since the last action is none of the next one's doing.
    fn take_in_backlog(&mut self) {
        while !self.model.is_disconnected()
            && waiting::pump(&mut *self.protocol, &mut self.model, None).now_or_never().is_some()
        {}
    }
}

#[async_trait]
impl Session for Engine {
    async fn perform(&mut self, step: Step<'_>) -> Result<Report, Failure> {
        let demands = step.operation.demands();
        demands.capability.iter().try_for_each(|capability| self.protocol.require(capability))?;
        if let (Some(har), None) = (&self.config.har, &self.model.bodies.archive) {
            self.model.bodies.archive = Some(har.open(step.secrets.clone()).await?);
        }
        let desk = || (step.answers.clone(), asker(step.answers.clone(), step.secrets.clone()));
        self.model.write_guard.desk.get_or_insert_with(desk);
        self.take_in_backlog();
        let mut result = match self.protocol.begin(&mut self.model, &step).await {
            Ok(timeout) => {
                self.model.begin_action(timeout, demands.acts);
                self.model.action.loads = demands.reports_status;
                // What the page does during a picture for a person, it does on its own.
                self.model.network.is_acting = !step.is_internal || demands.acts || demands.capability.is_some();
                let mut driver = Driver::new(self, step, demands);
                let ended = driver.carry_out().await;
                driver.conclude(ended).await
            }
            Err(failure) => Err(failure),
        };
        self.passwords.end_action(&mut self.model, step.secrets);
        self.protocol.end(&mut self.model, &step, &mut result).await;
        result
    }

    async fn abort(&mut self) {
        if self.model.end_action() {
            debug!("the action was cut off");
            self.leave_page_as_found().await;
            self.flush().await;
        }
    }

    async fn idle(&mut self) {
        self.protocol.idle(&mut self.model).await;
    }

    async fn close(&mut self, why: Closing) -> Result<Data, Failure> {
        let keeps_tabs = why == Closing::Ending && self.config.keep_tabs;
        self.model.begin_closing();
        let until = self.model.now() + LAST_BODIES;
        let have_come = |_: &_, model: &Model| !model.bodies.are_awaited_by_archive();
        // An entry is written without its body if the browser is gone.
        let _ = waiting::until_in_browser(&mut *self.protocol, &mut self.model, until, have_come).await;
        let closed = self.protocol.close(&mut self.model, keeps_tabs).await;
        self.model.archive_the_rest();
        let (unreported, refused) = (self.model.downloads.take_finished(), self.model.downloads.take_refused_files());
        let files: Vec<_> = unreported.into_iter().filter_map(|download| download.file).chain(refused).collect();
        // Also waits for what the protocol has queued, such as its ledger's removal.
        storage::in_order(move || files.iter().for_each(|file| drop(std::fs::remove_file(file)))).await;
        closed.map(|()| Data::new())
    }
}

impl Driver<'_> {
    async fn carry_out(&mut self) -> ActionResult<()> {
        self.get_ready().await?;
        let operation = self.step.operation;
        let mut has_run = false;
        for _ in 0..MAX_TRIES {
            if !has_run {
                match operation.run(self).await {
                    Ok(Then::Done) => return Ok(()),
                    Ok(Then::Observe) => has_run = true,
                    Err(Interrupt::Gone) if self.step.touched.get() => break,
                    Err(Interrupt::Gone) => {}
                    Err(interrupt) => return Err(interrupt),
                }
            }
            if has_run && unless_gone(self.observe().await)?.is_some() {
                return Ok(());
            }
            debug!(has_run, "the page was replaced; waiting for the new one");
            self.settle(None).await?;
        }
        Err(Interrupt::Gone)
    }

    /// A page whose form waits for a person cannot be asked anything, so a wait begins with the answer.
    async fn await_approval(&mut self) -> ActionResult<()> {
        let (protocol, model) = self.protocol();
        let Some(tab) = model.tabs.active_id().cloned().filter(|tab| model.is_held_up(tab)) else { return Ok(()) };
        let until = model.deadline().saturating_sub(Duration::from_millis(1));
        waiting::until_in_browser(protocol, model, until, |_, model| !model.is_held_up(&tab)).await?;
        self.wait_until(until, |model| !model.is_leaving()).await.map(drop)
    }

    async fn get_ready(&mut self) -> ActionResult<()> {
        let step = self.step;
        let (protocol, model) = self.protocol();
        protocol.prepare(model, &step).await?;
        // An action on login state that was cancelled has left its tab open.
        let scratch = model.tabs.all().find(|tab| tab.is_scratch).map(|tab| tab.id.clone());
        if let Some(scratch) = scratch {
            model.close_tab(&scratch);
        }
        self.lift_stub().await?;
        self.engine.custody.note_routes(&self.engine.model);
        if self.demands.resumes {
            self.await_approval().await?;
        }
        if self.demands.needs_page {
            self.model().check_tab()?;
        }
        // Behind a dialog, `begin` would run too late, and forget the timers that the answer starts.
        if self.demands.acts && self.model().check_tab().is_ok() {
            self.release_pointer().await;
            let (scrolls, resumes) = (self.demands.scrolls, self.demands.resumes);
            self.engine.tell_all(&Begin { scrolls, resumes });
            if resumes {
                let now = self.now();
                self.model_mut().network.await_parts(now);
            }
        }
        Ok(())
    }
}
