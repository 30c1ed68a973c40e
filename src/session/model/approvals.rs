//! `--writes`: the requests that were stopped, and those that wait for a person's answer.

use indexmap::IndexSet;

use super::{Body, Effect, Exchange, FrameId, HeldRequest, Model, Reading, Ruling, clip};
use crate::{
    contract::{
        Code, Failure, TabId,
        data::{Answer, Answered, Approvals, Awaiting},
    },
    desk::Answers,
    policy::{WriteMode, WritePolicy, denied},
};

/// No person answers more. A page that keeps sending has the rest stopped.
const MAX_WAITING: usize = 20;
/// Nobody waits for these, so the oldest gives way.
const MAX_BEACONS: usize = 3;
const MAX_REMEMBERED: usize = 500;

/// Shows a person the request, and the address of the page that sends it. Returns its id at the desk.
pub type Ask = Box<dyn Fn(Reading, String) -> String + Send + Sync>;

#[derive(Default)]
pub struct WriteGuard {
    pub policy: WritePolicy,
    pub desk: Option<(Answers, Ask)>,
    waiting: Vec<Waiting>,
    /// Until a result has told of them.
    answered: Vec<Answered>,
    /// By id, the requests that never left.
    stopped: IndexSet<String>,
    is_closing: bool,
}

struct Waiting {
    ticket: String,
    /// The adapter's.
    handle: String,
    tab: Option<TabId>,
    request: HeldRequest,
    is_reported: bool,
}

impl WriteGuard {
    pub(super) fn holds(&self, id: &str) -> bool {
        self.waiting.iter().any(|waiting| waiting.request.id == id)
    }

    pub(super) fn has_stopped(&self, id: &str) -> bool {
        self.stopped.contains(id)
    }

    fn note_stopped(&mut self, id: &str) {
        self.stopped.insert(id.into());
        self.stopped.drain(..self.stopped.len().saturating_sub(MAX_REMEMBERED));
    }
}

impl Model {
    pub(super) fn rule_on_write(&mut self, request: &HeldRequest) -> Ruling {
        let guard = &mut self.write_guard;
        match guard.policy.mode_for(&request.method, &request.url) {
            WriteMode::Allow => return Ruling::Pass,
            WriteMode::Confirm if guard.waiting.len() < MAX_WAITING + MAX_BEACONS && !guard.is_closing => {
                return Ruling::Hold;
            }
            WriteMode::Confirm | WriteMode::Block => guard.note_stopped(&request.id),
        }
        self.note_blocked(&request.url);
        self.action.has_stopped_write |= !request.is_beacon();
        if request.is_navigation {
            self.action.refusal = Some(denied("the host's limit on writes stopped that request; tell the user"));
            self.action.unloaded.insert(request.frame.clone());
        }
        Ruling::Stop
    }

    /// For a request that was ruled [`Ruling::Hold`]. An [`Effect::ReleaseRequest`] with `handle` follows.
    pub fn await_approval(&mut self, mut request: HeldRequest, handle: String) {
        let tab = self.tab_of(&request.frame).cloned();
        let sender = tab.as_ref().and_then(|tab| self.tabs.get(tab));
        // A new tab has no page yet.
        let opener = sender.filter(|tab| super::is_blank(&tab.url)).and_then(|tab| self.tabs.get(tab.opener.as_ref()?));
        let page = opener.or(sender).or(self.tabs.active()).map(|tab| tab.shown_url().to_owned()).unwrap_or_default();
        let mut exchange = Exchange::default();
        (exchange.method, exchange.url) = (request.method.clone(), request.url.clone());
        exchange.request_headers = std::mem::take(&mut request.headers);
        let reading = Reading {
            exchange,
            request_body: std::mem::replace(&mut request.body, Body::Absent),
            response_body: Body::Absent,
        };
        let Some((_, ask)) = self.write_guard.desk.as_ref().filter(|_| !self.write_guard.is_closing) else {
            return self.effects.push_back(Effect::ReleaseRequest {
                handle,
                is_approved: false,
                is_navigation: request.is_navigation,
            });
        };
        let ticket = ask(reading, page);
        self.network.excuse(&request.id);
        self.action.activity += 1;
        self.write_guard.waiting.push(Waiting { ticket, handle, tab, request, is_reported: false });
        let beacons: Vec<_> = self.write_guard.waiting.iter().filter(|one| one.request.is_beacon()).collect();
        if let Some(oldest) = beacons.first().filter(|_| beacons.len() > MAX_BEACONS).map(|one| one.ticket.clone()) {
            self.release(Answer::Withdrawn, |one| one.ticket == oldest);
        }
    }

    /// Resolves when a person may have answered, if anything waits.
    pub(in crate::session) fn next_answer(&self) -> Option<impl Future<Output = ()> + Send + use<>> {
        self.write_guard
            .desk
            .as_ref()
            .filter(|_| !self.write_guard.waiting.is_empty())
            .map(|(answers, _)| answers.arrival())
    }

    pub(in crate::session) fn take_answers(&mut self) {
        for (ticket, approves) in
            self.write_guard.desk.iter().flat_map(|(answers, _)| answers.take()).collect::<Vec<_>>()
        {
            self.release(if approves { Answer::Approved } else { Answer::Denied }, |waiting| waiting.ticket == ticket);
        }
    }

    fn release(&mut self, answer: Answer, is_meant: impl Fn(&Waiting) -> bool) {
        let guard = &mut self.write_guard;
        for Waiting { ticket, handle, request, .. } in
            guard.waiting.extract_if(.., |one| is_meant(one)).collect::<Vec<_>>()
        {
            let is_approved = answer == Answer::Approved;
            if is_approved {
                self.network.resume(&request.id);
            } else {
                guard.note_stopped(&request.id);
            }
            guard.desk.iter().for_each(|(answers, _)| answers.withdraw(&ticket));
            if answer != Answer::Withdrawn || !request.is_beacon() {
                guard.answered.push(Answered { method: request.method, url: clip(&request.url), answer });
            }
            guard.answered.drain(..guard.answered.len().saturating_sub(MAX_WAITING));
            self.effects.push_back(Effect::ReleaseRequest {
                handle,
                is_approved,
                is_navigation: request.is_navigation,
            });
        }
    }

    /// The page has given the request up.
    pub(super) fn withdraw_request(&mut self, id: &str) {
        self.release(Answer::Withdrawn, |waiting| waiting.request.id == id);
    }

    /// The frame's document has gone, and with a tab's top one all the others. A beacon is sent just then.
    pub(super) fn withdraw_requests_of(&mut self, frame: &FrameId) {
        self.release(Answer::Withdrawn, |Waiting { tab, request, .. }| {
            !request.is_beacon() && (request.frame == *frame || tab.as_ref().is_some_and(|tab| frame.is_top_of(tab)))
        });
    }

    pub(super) fn withdraw_requests_in(&mut self, gone: &TabId) {
        self.release(Answer::Withdrawn, |waiting| waiting.tab.as_ref() == Some(gone));
    }

    /// For a navigation that takes the place of one that waits.
    pub(in crate::session) fn withdraw_navigation(&mut self) {
        let Some(tab) = self.tabs.active_id().cloned() else { return };
        self.release(Answer::Withdrawn, |one| one.request.is_navigation && one.request.frame.is_top_of(&tab));
    }

    /// A browser sends whatever it still holds for a connection that ends.
    pub(super) fn withdraw_all(&mut self) {
        self.write_guard.is_closing = true;
        self.release(Answer::Withdrawn, |_| true);
    }

    /// The connection has ended with no time to withdraw them.
    pub(super) fn lose_held_requests(&mut self) {
        self.release(Answer::Lost, |_| true);
    }

    /// Beacons aside.
    pub fn awaits_approval(&self) -> bool {
        self.write_guard.waiting.iter().any(|one| !one.request.is_beacon())
    }

    /// Whether the tab's next document waits. The browser answers no call to its page meanwhile.
    pub fn is_held_up(&self, tab: &TabId) -> bool {
        self.write_guard.waiting.iter().any(|one| one.request.is_navigation && one.request.frame.is_top_of(tab))
    }

    pub(super) fn check_not_held_up(&self) -> Result<(), Failure> {
        let message = "the page has a form that waits for a person's approval, and cannot be used until then; \
                       use wait with quiet, or navigate to withdraw the form";
        let is_held_up = self.tabs.active_id().is_some_and(|tab| self.is_held_up(tab));
        if is_held_up { Err(Failure::new(Code::ApprovalPending, message)) } else { Ok(()) }
    }

    pub(in crate::session) fn take_approvals(&mut self) -> Approvals {
        // A beacon is named once.
        let row = |Waiting { request, is_reported, .. }: &mut Waiting| {
            let is_news = !std::mem::replace(is_reported, true) || !request.is_beacon();
            is_news.then(|| Awaiting { method: request.method.clone(), url: clip(&request.url) })
        };
        let awaiting_approval = self.write_guard.waiting.iter_mut().filter_map(row).collect();
        Approvals { awaiting_approval, answered: std::mem::take(&mut self.write_guard.answered) }
    }

    /// A task that could show the live view could approve its own requests.
    pub(super) fn keep_out_of_view(&mut self, tab: &TabId, url: &str) {
        if self.write_guard.desk.as_ref().is_some_and(|(answers, _)| answers.is_view(url)) {
            self.note_blocked(url.split('#').next().unwrap_or_default());
            self.close_tab(tab);
            if self.tabs.active_id().is_none() {
                self.tabs.leave_none_active(Some(denied(
                    "the tab went to the live view, which is a person's, and was closed; navigate",
                )));
            }
        }
    }
}
