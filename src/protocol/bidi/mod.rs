//! WebDriver BiDi, as Firefox and chromedriver speak it. The tasks on one browser share its socket.

mod adapter;
mod browser;
mod commands;
mod connection;
mod console;
mod context;
mod cookies;
mod documents;
mod emulation;
mod event;
mod events;
mod input;
mod navigate;
mod network;
mod proxy;
mod socket;
mod value;

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

pub use browser::{BidiBrowser, Vendor, firefox_preferences};
use indexmap::IndexSet;
use tokio::time::Instant;

use self::{
    connection::{Awaited, FollowUp},
    console::Replays,
    context::UserContext,
    documents::Frame,
    socket::Subscription,
};
use crate::{
    contract::{Code, Failure, TabId},
    session::{Point, SessionConfig, model::FrameId},
};

pub struct Bidi {
    browser: Arc<BidiBrowser>,
    messages: Subscription,
    config: SessionConfig,
    epoch: Instant,
    context: UserContext,
    /// The running action's commands whose replies are wanted.
    awaited: HashMap<u64, Awaited>,
    follow_ups: HashMap<u64, FollowUp>,
    /// By browsing context, the tabs' own included.
    frames: BTreeMap<FrameId, Frame>,
    last_doc: u64,
    /// The latest ones, since a request's events can come in any order.
    seen_requests: IndexSet<String>,
    /// How many more writes the pages have announced in this action than the browser has.
    unseen_writes: i32,
    replays: Replays,
    /// The tab that was last opened or activated.
    in_front: Option<TabId>,
    /// The active tab failed to answer.
    is_front_frozen: bool,
    has_sent_input: bool,
    /// Where the button last went down.
    last_press: Option<(FrameId, Point)>,
}

impl Bidi {
    pub fn new(browser: Arc<BidiBrowser>, config: SessionConfig) -> Self {
        let (context, awaited, follow_ups, frames, last_doc, seen_requests, replays) = Default::default();
        Self {
            messages: browser.socket.subscribe(),
            browser,
            config,
            epoch: Instant::now(),
            context,
            awaited,
            follow_ups,
            frames,
            last_doc,
            seen_requests,
            unseen_writes: 0,
            replays,
            in_front: None,
            is_front_frozen: false,
            has_sent_input: false,
            last_press: None,
        }
    }

    fn is_firefox(&self) -> bool {
        self.browser.vendor == Vendor::Firefox
    }
}

pub fn unsupported(what: &str) -> Failure {
    Failure::new(Code::Unsupported, format!("WebDriver cannot {what}"))
}
