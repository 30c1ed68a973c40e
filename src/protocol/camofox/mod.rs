//! A Camofox server's REST API.
//!
//! Source: npm `@askjo/camofox-browser` 1.17.0 (`server.js`, `lib/auth.js`, `lib/browser-errors.js`).
//!
//! Camofox's own refs count elements of a role and name, and its click forces its way through whatever covers the
//! target. So neither its snapshot nor its refs are used: our page scripts run through its `evaluate` route, and
//! Camofox supplies tabs, navigation and trusted input. It has no events, and only the top document can be reached.

mod adapter;
mod downloads;
mod input;
mod requests;
mod scripts;
mod server;
mod tabs;

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::Arc,
};

use serde_json::Value;
use tokio::time::Instant;

use self::{scripts::Document, server::Server};
use crate::{
    contract::{Code, Failure, TabId},
    net::rest::Service,
    session::{ActionResult, DocId},
    storage::Home,
};

pub struct Camofox {
    server: Server,
    epoch: Instant,
    home: Home,
    reported_downloads: HashSet<String>,
    /// Requests that nothing has waited for yet. They are sent in order, ahead of the next one.
    queue: VecDeque<Queued>,
    replies: HashMap<u64, ActionResult<Value>>,
    last_call: u64,
    /// Each tab's group. Camofox puts a popup in its opener's.
    groups: HashMap<TabId, String>,
    documents: HashMap<TabId, Document>,
    last_doc: u64,
    /// Input has been sent since Camofox was last asked what came of it.
    has_sent_input: bool,
    /// Whether Camofox may hold anything of ours.
    has_begun: bool,
    /// What this action's result has to say of Camofox.
    note: Option<&'static str>,
}

enum Queued {
    Call { id: u64, doc: DocId, function: &'static str, argument: Value },
    Close(TabId),
}

impl Camofox {
    pub fn new(service: Arc<Service>, home: Home) -> Self {
        let (queue, replies, last_call, groups, documents, last_doc, has_sent_input, has_begun, note) =
            Default::default();
        let (server, epoch, reported_downloads) = (Server::new(service), Instant::now(), HashSet::new());
        Self {
            server,
            epoch,
            home,
            reported_downloads,
            queue,
            replies,
            last_call,
            groups,
            documents,
            last_doc,
            has_sent_input,
            has_begun,
            note,
        }
    }
}

pub fn unsupported(what: &str) -> Failure {
    Failure::new(Code::Unsupported, format!("Camofox cannot {what}; use a CDP browser for that"))
}

fn unique() -> String {
    format!("gormes-{}", uuid::Uuid::new_v4().simple())
}
