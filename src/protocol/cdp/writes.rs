//! Holding a write for a person, in a way that never sends it if we die meanwhile.
//!
//! Chromium lets go of whatever it holds for a connection that ends. So the tab's own session sends the request on to
//! a siding, an address that no browser connects to, and the browser's session holds it there. Approval gives it its
//! own address back. The page sees neither change.

use std::time::Duration;

use tokio::time::timeout;

use super::{Cdp, commands::*, connection::ROOT};
use crate::session::{
    Model,
    model::{FrameId, HeldRequest},
    waiting,
};

/// Browsers refuse port 1.
const SIDING: &str = "http://127.0.0.1:1/held/";
/// A page that fills more frames than this has the oldest forgotten.
const MAX_FRAMES: usize = 2000;
const LAST_WRITES: Duration = Duration::from_millis(500);

pub fn is_siding(url: &str) -> bool {
    url.starts_with(SIDING)
}

impl Cdp {
    pub(super) fn hold(&mut self, model: &mut Model, session: &str, request_id: String, request: HeldRequest) {
        if session == ROOT {
            // No tab's session has seen it, as with a popup's first request.
            return model.await_approval(request, request_id);
        }
        let url = format!("{SIDING}{}", uuid::Uuid::new_v4().simple());
        self.connection.sidings.insert(url.clone(), request);
        self.post(session, Redirect { request_id, url });
    }

    pub(super) fn on_siding(&mut self, model: &mut Model, session: &str, request_id: String, url: &str) {
        match self.connection.sidings.remove(url) {
            Some(request) => {
                self.connection.sidetracked.insert(request_id.clone(), request.url.clone());
                model.await_approval(request, request_id);
            }
            // Another task's.
            None => drop(self.post(session, ContinueRequest { request_id })),
        }
    }

    pub(super) fn release_request(&mut self, request_id: String, is_approved: bool, is_navigation: bool) {
        match (self.connection.sidetracked.remove(&request_id), is_approved) {
            (Some(url), true) => self.post(ROOT, Redirect { request_id, url }),
            (None, true) => self.post(ROOT, ContinueRequest { request_id }),
            (_, false) => self.post(ROOT, super::network::stop(request_id, is_navigation)),
        };
    }

    /// A page would send its last words as its tab closes, when our hold on them is about to end.
    pub(super) async fn silence_pages(&mut self, model: &mut Model) {
        let pages = self.connection.targets.iter().filter(|(_, attached)| attached.kind != "worker");
        let sessions: Vec<_> = pages.map(|(session, _)| session.clone()).collect();
        let sent: Vec<_> =
            sessions.iter().map(|session| self.send(session, DisableScripts { value: true }).0).collect();
        let are_silent = |cdp: &Self, _: &Model| sent.iter().all(|call| cdp.has_reply(*call));
        // One that does not answer runs no script either.
        let _ = timeout(LAST_WRITES, waiting::until_in_browser(self, model, model.deadline(), are_silent)).await;
    }

    /// No event says that a closed tab has nothing more on its way.
    pub(super) async fn await_last_writes(&mut self, model: &mut Model) {
        let _ = timeout(LAST_WRITES, waiting::until_in_browser(self, model, model.deadline(), |_, _| false)).await;
    }

    /// A frame sends its beacons as it goes, and a service worker is in no tab.
    pub(super) fn note_sender(&mut self, frame: FrameId) {
        if self.config.policy.writes.is_limiting() {
            let senders = &mut self.connection.senders;
            senders.shift_remove(&frame);
            senders.insert(frame);
            senders.drain(..senders.len().saturating_sub(MAX_FRAMES));
        }
    }
}
