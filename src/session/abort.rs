//! The one way out of an action that did not end well: whether it was cancelled, timed out or refused, nothing stays
//! held and no guard stays armed.

use std::time::Duration;

use tracing::debug;

use super::{
    Driver, Engine, Interrupt, Patience,
    page::{Disarm, GuardedInput, RefuseInput},
    waiting,
};

/// For each of the two round trips that let go of a button. Both fit in the executor's allowance for an overrun.
const RELEASE_PATIENCE: Duration = Duration::from_millis(600);
/// How long the guard against a stray click stays, in a page that does not answer in that time.
const FROZEN_GUARD: Duration = Duration::from_secs(10);

impl Engine {
    pub(super) async fn leave_page_as_found(&mut self) {
        if self.release_pointer().await {
            self.tell_all(&Disarm {});
        }
    }

    pub(super) async fn flush(&mut self) {
        waiting::apply_effects(&mut *self.protocol, &mut self.model);
        self.protocol.flush(&mut self.model).await;
    }

    /// Lets go of a held button where it went down. Returns false while the release may still be on its way.
    async fn release_pointer(&mut self) -> bool {
        // The browser drops input behind a dialog, so the button waits for the answer.
        if matches!(self.model.check_tab(), Err(Interrupt::Dialog)) {
            return true;
        }
        let active = self.model.tabs.active_id().cloned();
        let Some(held) = self.model.held.take_if(|held| Some(&held.tab) == active.as_ref()) else { return true };
        debug!(button = ?held.button, "releasing a held button");
        // A press and a release on one element make a click. If the press was stopped, so is the whole release.
        let input = if held.was_stopped { GuardedInput::Pointer } else { GuardedInput::Click };
        let deadline = self.model.deadline();
        self.model.allow(RELEASE_PATIENCE);
        for guard in self.tell_all(&RefuseInput { input, ms: FROZEN_GUARD.as_millis() as u64 }) {
            // The button has to come up whatever the page answers.
            let _ = self.protocol.reply(&mut self.model, guard, Patience::Frame(RELEASE_PATIENCE / 2)).await;
        }
        self.model.allow(RELEASE_PATIENCE);
        let released = self.protocol.release(&mut self.model, held.button, held.at).await;
        self.model.action.deadline = deadline;
        released.is_ok()
    }
}

impl Driver<'_> {
    /// Lets go of a button that a dialog kept down, before anything else is sent.
    pub async fn release_pointer(&mut self) {
        if self.model().held.is_some() {
            self.engine.leave_page_as_found().await;
        }
    }
}
