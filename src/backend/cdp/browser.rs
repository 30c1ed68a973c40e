//! One task's view of the browser. Commands are queued at once; events are taken in while a reply is awaited.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use serde_json::{Value, json};

use super::{
    Tenure,
    documents::Documents,
    downloads::{DownloadRoute, Downloads},
    ledger::Ledger,
    network::Network,
    tabs::Tabs,
};
use crate::{
    action::{Code, Failure},
    backend::{
        Config,
        console::{Console, clip},
        wire::{Command, Heard, Wire, event::Event},
    },
    page::{DocId, Flow, Halt, Ticket},
};

/// The session of the browser itself.
pub const ROOT: &str = "";
const MAX_BLOCKED: usize = 20;

pub struct Browser {
    pub wire: Box<dyn Wire>,
    pub tenure: Tenure,
    pub config: Config,
    pub link: Link,
    last_id: u64,
    pub tabs: Tabs,
    pub documents: Documents,
    pub network: Network,
    pub console: Console,
    pub downloads: Downloads,
    pub action: Underway,
    pub viewport: Option<(u32, u32)>,
}

/// What ends with a connection.
#[derive(Default)]
pub struct Link {
    pub is_lost: bool,
    pub is_set_up: bool,
    /// The task's own browser context, if it has one.
    pub context: Option<String>,
    pub ledger: Option<Ledger>,
    /// A tab was asked for and its id never came, so only the ledger can find it.
    pub has_stray_tab: bool,
    /// Tabs that were told to close, and are not gone yet.
    pub closing: BTreeSet<String>,
    /// By session: the tabs, and their workers and frames in other processes.
    pub targets: BTreeMap<String, Attached>,
    /// By session: a command that a frame has left unanswered. The frame is not waited for until it answers.
    pub stuck: BTreeMap<String, u64>,
    /// By the command that lets it run: a target to detach from, and its parent. Detaching sooner leaves it held.
    pub leaving: BTreeMap<u64, (String, String)>,
    /// Sent after a timeout, to tell a slow page from a dead connection: its id, and when it is overdue.
    pub ping: Option<(u64, Duration)>,
}

pub struct Attached {
    pub target: String,
    pub tab: String,
}

/// What ends with an action.
#[derive(Default)]
pub struct Underway {
    pub began: Duration,
    pub deadline: Duration,
    asked: BTreeMap<u64, Asked>,
    /// Grows with everything that may change the page: a request that ends, a new document.
    pub activity: u64,
    pub is_unsettled: bool,
    /// The addresses of the tabs that the page has asked for, and when it last did.
    pub announced: (Vec<String>, Duration),
    /// The address of a tab that a trusted click asked for, which will come with no opener.
    pub openerless: Option<String>,
    /// The URLs that policy stopped, and why it stopped the last navigation.
    pub blocked: Vec<String>,
    pub refusal: Option<Failure>,
    pub opened: Vec<String>,
    /// Those of `opened` that have been followed or given up.
    pub followed: BTreeSet<String>,
    /// False for a navigation: a tab that a page opens as it loads is not what was asked for.
    pub follows_tabs: bool,
    /// Typing that nobody looks at is not given a drawn frame, which would take most of a long form's time.
    pub skips_frame: bool,
    pub chooser: Option<Chooser>,
}

pub struct Chooser {
    pub frame: String,
    pub session: String,
    pub input: Option<u64>,
    pub takes_several: bool,
}

struct Asked {
    session: String,
    doc: Option<DocId>,
    at: Duration,
    reply: Option<Result<Value, String>>,
}

impl Underway {
    pub fn new(began: Duration, timeout: Duration) -> Self {
        Self { began, deadline: began + timeout, follows_tabs: true, ..Self::default() }
    }
}

pub fn lost() -> Failure {
    Failure::unavailable("the connection to the browser was lost, and this task's pages with it; navigate to reconnect")
}

impl Browser {
    pub fn new(wire: Box<dyn Wire>, tenure: Tenure, config: Config, download_route: DownloadRoute) -> Self {
        let (link, last_id, tabs, documents, network, console, action, viewport) = Default::default();
        let downloads = Downloads::new(download_route);
        Self { wire, tenure, config, link, last_id, tabs, documents, network, console, downloads, action, viewport }
    }

    pub fn now(&self) -> Duration {
        self.wire.now()
    }

    /// Sends a command whose reply is of no interest.
    pub fn post(&mut self, session: &str, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        self.wire.send(Command { id: self.last_id, method: method.into(), params, session: session.into() });
        self.last_id
    }

    pub fn request(&mut self, session: &str, method: &str, params: Value) -> Ticket {
        self.request_about(None, session, method, params)
    }

    /// The reply is given up if `doc` goes first.
    pub fn request_about(&mut self, doc: Option<DocId>, session: &str, method: &str, params: Value) -> Ticket {
        let id = self.post(session, method, params);
        self.action.asked.insert(id, Asked { session: session.into(), doc, at: self.now(), reply: None });
        Ticket(id)
    }

    /// The reply, or the browser's reason for refusing. With `patience`, a frame that has not answered that long
    /// after it was asked counts as gone.
    pub async fn outcome(&mut self, Ticket(id): Ticket, patience: Option<Duration>) -> Flow<Result<Value, String>> {
        loop {
            let asked = self.action.asked.get_mut(&id).ok_or(Halt::Gone)?;
            if let Some(reply) = asked.reply.take() {
                self.action.asked.remove(&id);
                return Ok(reply);
            }
            let (session, doc, at) = (asked.session.clone(), asked.doc, asked.at);
            let mut until = self.action.deadline;
            if session != ROOT {
                self.check_tab()?;
                let attached = self.link.targets.get(&session).ok_or(Halt::Gone)?;
                if doc.is_some_and(|doc| self.documents.get(doc).is_none()) {
                    return Err(Halt::Gone);
                }
                if let Some(patience) = patience.filter(|_| Some(&attached.target) != self.tabs.active.as_ref()) {
                    until = at + patience;
                    if self.now() >= until || self.link.stuck.contains_key(&session) {
                        self.link.stuck.entry(session).or_insert(id);
                        return Err(Halt::Gone);
                    }
                }
            }
            self.hear(until).await?;
        }
    }

    pub fn has_reply(&self, Ticket(id): Ticket) -> bool {
        self.action.asked.get(&id).is_some_and(|asked| asked.reply.is_some())
    }

    pub async fn reply(&mut self, ticket: Ticket) -> Flow<Value> {
        self.outcome(ticket, None)
            .await?
            .map_err(|why| Failure::new(Code::CdpError, format!("the browser refused: {why}")).into())
    }

    pub async fn command(&mut self, session: &str, method: &str, params: Value) -> Flow<Value> {
        let ticket = self.request(session, method, params);
        self.reply(ticket).await
    }

    /// Takes in events until `holds`, or until the time `until`. Returns whether it held.
    pub async fn wait_for(&mut self, until: Duration, holds: impl Fn(&Self) -> bool) -> Flow<bool> {
        while !holds(self) {
            self.check_tab()?;
            if self.now() >= until && until < self.action.deadline {
                return Ok(false);
            }
            let expiry = self.network.next_expiry(self.now());
            self.hear(expiry.map_or(until, |expiry| expiry.min(until))).await?;
        }
        Ok(true)
    }

    /// Fails if the active tab cannot answer.
    pub fn check_tab(&self) -> Flow<()> {
        if self.link.is_lost {
            return Err(lost().into());
        }
        self.tabs.usable()?;
        if self.tabs.dialog().is_some() { Err(Halt::Dialog) } else { Ok(()) }
    }

    /// Takes in one message, unless the time `until` comes first.
    pub async fn hear(&mut self, until: Duration) -> Flow<()> {
        if self.link.is_lost {
            return Err(lost().into());
        } else if self.now() >= self.action.deadline {
            return Err(Failure::timeout().into());
        }
        self.listen(Some(until.min(self.action.deadline))).await;
        Ok(())
    }

    pub async fn listen(&mut self, until: Option<Duration>) {
        let ownership = super::events::Ownership {
            tabs: &self.tabs,
            closing: &self.link.closing,
            documents: &self.documents,
            downloads: &self.downloads,
            action: &self.action,
        };
        let (id, reply) = match self.wire.next(until, &|event: &Event| ownership.covers(event)).await {
            Heard::Reply { id, result } => (id, Ok(result)),
            Heard::Error { id, message } => (id, Err(message)),
            Heard::Event { session, event } => return self.handle(&session, event),
            Heard::Silence => return,
            Heard::Lost => return self.lose(),
        };
        if let Some((parent, session)) = self.link.leaving.remove(&id) {
            self.post(&parent, "Target.detachFromTarget", json!({"sessionId": session}));
        }
        self.link.ping.take_if(|(ping, _)| *ping == id);
        self.link.stuck.retain(|_, unanswered| *unanswered != id);
        if let Some(asked) = self.action.asked.get_mut(&id) {
            asked.reply = Some(reply);
        }
    }

    /// Lets go of the ledger too, so that the next connection closes the tabs.
    pub fn lose(&mut self) {
        self.link = Link { is_lost: true, ..Link::default() };
        self.tabs = Tabs::absent(lost());
        self.documents.forget(|_| true);
        self.network.forget(|_| true);
        self.downloads.forget();
    }

    /// The active tab's session.
    pub fn session(&self) -> Flow<String> {
        Ok(self.tabs.usable()?.session.clone())
    }

    pub fn refusal_of(&self, url: &str) -> Option<Failure> {
        let fence = Some(&self.config.fence).filter(|fence| fence.is_limiting())?;
        fence.admit_request(&url.parse().ok()?).err()
    }

    /// Notes a URL that policy keeps the browser from, if this is one.
    pub fn is_blocked(&mut self, url: &str) -> bool {
        let is_blocked = self.refusal_of(url).is_some();
        let blocked = &mut self.action.blocked;
        if is_blocked && blocked.len() < MAX_BLOCKED && blocked.iter().all(|known| known != url) {
            blocked.push(clip(url));
        }
        is_blocked
    }

    /// Adds the task's browser context to a command's parameters.
    pub fn in_context(&self, mut params: Value) -> Value {
        if let Some(context) = &self.link.context {
            params["browserContextId"] = json!(context);
        }
        params
    }
}
