//! What the model knows of the running action: its time, and what it has brought about.

use std::{collections::BTreeSet, time::Duration};

use super::{DocId, FrameId, Model, Routed, clip};
use crate::{
    contract::{
        Button, Failure, TabId,
        data::{InvalidField, OpenedTab, SideEffects},
    },
    session::Point,
};

const MAX_BLOCKED: usize = 20;
/// The deadline while a session closes, which its adapter bounds by the real clock.
const UNBOUNDED: Duration = Duration::from_secs(u32::MAX as u64);

#[derive(Default)]
pub struct ActionState {
    pub began: Duration,
    pub deadline: Duration,
    pub(super) acts: bool,
    /// It loads a page, and gives none any input.
    pub loads: bool,
    /// How many requests there had been when it began.
    pub(super) earlier_requests: u64,
    /// The fields of the forms that the browser held back.
    pub invalid: Vec<(DocId, InvalidField)>,
    /// The addresses of the forms that it may have posted, and the status of the page in the tab that it opened.
    pub(super) posted: BTreeSet<String>,
    pub(super) popup_status: Option<u16>,
    /// What a route did with a tab's own document.
    pub routed_page: Option<Routed>,
    /// Grows with everything that may change the page: a request that ends, a new document.
    pub activity: u64,
    pub is_unsettled: bool,
    /// The page sent a message to a socket or a worker, and none came back.
    pub is_answer_overdue: bool,
    pub declined: BTreeSet<BrowserPrompt>,
    /// The addresses of the tabs that the page has asked for, and when it last did.
    pub requested_popups: Vec<String>,
    pub popup_requested_at: Duration,
    /// The address of a tab that a trusted click asked for, which will come with no opener.
    pub(super) openerless: Option<String>,
    pub opened: Vec<TabId>,
    /// Those of `opened` that have been followed or given up.
    pub awaited_popups: BTreeSet<TabId>,
    pub follows_popups: bool,
    /// The URLs that policy stopped, and why it stopped the last navigation.
    blocked: Vec<String>,
    pub refusal: Option<Failure>,
    /// `--writes` stopped a request that was more than a beacon, and the navigations of these frames.
    pub has_stopped_write: bool,
    pub(super) unloaded: BTreeSet<FrameId>,
    pub chooser: Option<FileChooser>,
}

/// A prompt of the browser's own, which the page script keeps away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BrowserPrompt {
    App,
    Passkey,
}

#[derive(Debug)]
pub struct FileChooser {
    pub frame: FrameId,
    /// The protocol's handle of the input behind it, if there is one.
    pub input: Option<String>,
    pub takes_several: bool,
}

pub struct HeldButton {
    pub tab: TabId,
    pub button: Button,
    pub at: Point,
    /// A guard kept the press from the page.
    pub was_stopped: bool,
}

impl Model {
    pub(in crate::session) fn begin_action(&mut self, timeout: Duration, acts: bool) {
        let (began, deadline) = (self.now, self.now + timeout);
        let earlier_requests = self.exchanges.count;
        self.action =
            ActionState { began, deadline, acts, earlier_requests, follows_popups: acts, ..ActionState::default() };
        self.network.begin_action(self.now);
        self.downloads.begin_action();
    }

    /// Returns whether one was running.
    pub(in crate::session) fn end_action(&mut self) -> bool {
        self.action.openerless = None;
        std::mem::take(&mut self.network.is_acting)
    }

    pub(in crate::session) fn begin_closing(&mut self) {
        self.withdraw_all();
        self.action = ActionState { began: self.now, deadline: UNBOUNDED, ..ActionState::default() };
    }

    /// Gives clean-up a deadline of its own.
    pub(in crate::session) fn allow(&mut self, time: Duration) {
        self.action.deadline = self.now + time;
    }

    /// Past it, every wait fails with `timeout`.
    pub fn deadline(&self) -> Duration {
        self.action.deadline
    }

    pub fn remaining(&self) -> Duration {
        self.action.deadline.saturating_sub(self.now)
    }

    pub fn check_deadline(&self) -> Result<(), Failure> {
        if self.remaining().is_zero() { Err(Failure::timeout()) } else { Ok(()) }
    }

    /// Whether a new tab with no opener at this address is the one that a click asked for.
    pub fn expects_tab_at(&self, url: &str) -> bool {
        self.action.openerless.as_deref() == Some(url)
    }

    pub(super) fn refusal_of(&self, url: &str) -> Option<Failure> {
        Some(&self.urls).filter(|urls| urls.is_limiting())?.admit_request(&url.parse().ok()?).err()
    }

    /// Whether policy keeps the browser from this URL.
    pub fn is_forbidden(&self, url: &str) -> bool {
        self.refusal_of(url).is_some()
    }

    pub fn was_navigation_blocked(&self) -> bool {
        self.action.refusal.is_some()
    }

    /// Notes the URL for the result if it is forbidden, and returns whether it is.
    pub(in crate::session) fn block(&mut self, url: &str) -> bool {
        let is_forbidden = self.is_forbidden(url);
        if is_forbidden {
            self.note_blocked(url);
        }
        is_forbidden
    }

    pub(super) fn note_blocked(&mut self, url: &str) {
        let (blocked, url) = (&mut self.action.blocked, clip(url));
        if blocked.len() < MAX_BLOCKED && !blocked.contains(&url) {
            blocked.push(url);
        }
    }

    /// The tabs that the action opened and the task follows, oldest first.
    pub(in crate::session) fn followed_popups(&self) -> Vec<TabId> {
        let is_there = |id: &&TabId| self.tabs.get(id).is_some_and(|tab| tab.is_attached);
        self.action.opened.iter().filter(|_| self.action.follows_popups).filter(is_there).cloned().collect()
    }

    pub(in crate::session) fn take_side_effects(&mut self) -> SideEffects {
        let mut opened_tabs = Vec::new();
        for id in self.followed_popups() {
            if let Some(tab) = self.tabs.get_mut(&id) {
                tab.is_unreported = false;
                opened_tabs.push(OpenedTab { id, url: tab.shown_url().into() });
            }
        }
        let dialog = self.tabs.dialog().map(|(_, dialog)| dialog.clone());
        SideEffects { dialog, blocked: std::mem::take(&mut self.action.blocked), opened_tabs }
    }

    /// The tabs that pages have opened on their own since the last result, with their addresses.
    pub(in crate::session) fn take_unfollowed_popups(&mut self) -> Vec<(TabId, String)> {
        let report = |tab: &mut super::Tab| {
            std::mem::take(&mut tab.is_unreported).then(|| (tab.id.clone(), tab.shown_url().to_owned()))
        };
        self.tabs.all_mut().filter_map(report).collect()
    }
}
