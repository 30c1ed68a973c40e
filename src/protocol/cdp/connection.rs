//! Commands and their replies.

use std::{
    collections::{BTreeMap, BTreeSet},
    marker::PhantomData,
    time::Duration,
};

use indexmap::IndexSet;
use serde_json::Value;

use super::{
    Cdp,
    commands::{Command, DetachFromTarget, DiscoverTargets},
    event::Event,
    events::concerns,
    ledger::Ledger,
    network,
    transport::{FIRST_ASIDE, Incoming, Outgoing},
};
use crate::{
    call,
    contract::{Code, Failure, TabId},
    session::{
        ActionResult, CallId, DocId, Interrupt, Model, Patience,
        model::{self, Ticket},
        parse, waiting,
    },
};

/// The session of the browser itself.
pub const ROOT: &str = "";

/// What ends with a connection.
#[derive(Default)]
pub struct Connection {
    pub is_set_up: bool,
    /// The browser has agreed to announce tabs. Until it has, each action asks.
    pub is_discovering: bool,
    pub discovery: Option<Sent<DiscoverTargets>>,
    /// The task's own browser context, if it has one.
    pub context: Option<String>,
    pub ledger: Option<Ledger>,
    /// A tab was asked for and its id never came, so only the ledger can find it.
    pub has_stray_tab: bool,
    /// By session: the tabs, and their workers and frames in other processes.
    pub targets: BTreeMap<String, Attached>,
    /// The sessions whose requests are answered with an empty page.
    pub stubbed: BTreeSet<String>,
    /// By session: a command that a frame has left unanswered. The frame is not waited for until it answers.
    pub stuck: BTreeMap<String, u64>,
    /// By the command that lets it run: a target to detach from, and its parent. Detaching sooner leaves it held.
    pub leaving: BTreeMap<u64, (String, String)>,
    /// By id: the commands without which a tab cannot be used, and that tab.
    pub setting_up: BTreeMap<u64, (&'static str, TabId)>,
    /// By id: the commands whose replies are taken in with no action waiting, and their sessions.
    pub follow_ups: BTreeMap<u64, (String, FollowUp)>,
    /// Sent after a timeout, to tell a slow page from a dead connection: its id, and when it is overdue.
    pub ping: Option<(u64, Duration)>,
    /// The running action's commands whose replies are wanted.
    pub awaited: BTreeMap<u64, Awaited>,
    /// By the siding's address: the writes on their way to it.
    pub sidings: BTreeMap<String, model::HeldRequest>,
    /// By its id there: each one's own address.
    pub sidetracked: BTreeMap<String, String>,
    /// Under `--writes`: the frames and service workers that are, or were, the task's.
    pub senders: IndexSet<model::FrameId>,
    /// The challenges that have been given a login.
    pub challenges: IndexSet<String>,
}

pub struct Attached {
    pub target: String,
    pub tab: TabId,
    /// `page`, `iframe` or `worker`.
    pub kind: String,
    /// The script that gives its documents the emulated position.
    pub locator: Option<String>,
}

pub enum FollowUp {
    Body(Ticket),
    Locator,
}

/// A command among others of different types.
#[derive(PartialEq)]
pub struct Untyped {
    pub method: &'static str,
    pub params: Value,
}

impl Untyped {
    pub fn of<C: Command>(command: C) -> Self {
        Self { method: C::NAME, params: call::params(&command) }
    }
}

pub struct Awaited {
    session: String,
    doc: Option<DocId>,
    at: Duration,
    reply: Option<Result<Value, String>>,
}

/// A command that has been queued.
pub struct Sent<C>(pub CallId, PhantomData<C>);

impl<C> From<CallId> for Sent<C> {
    fn from(id: CallId) -> Self {
        Self(id, PhantomData)
    }
}

/// A reply, or the browser's reason for refusing.
pub type Answer<T> = ActionResult<Result<T, String>>;

impl Cdp {
    fn queue(&mut self, session: &str, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        self.transport.send(Outgoing { id: self.last_id, method: method.into(), params, session: session.into() });
        self.last_id
    }

    /// Sends a command whose reply is of no interest.
    pub(super) fn post<C: Command>(&mut self, session: &str, command: C) -> u64 {
        self.queue(session, C::NAME, call::params(&command))
    }

    pub(super) fn post_untyped(&mut self, session: &str, Untyped { method, params }: Untyped) -> u64 {
        self.queue(session, method, params)
    }

    /// The same, out of a transcript's sight.
    pub(super) fn post_aside(&mut self, session: &str, Untyped { method, params }: Untyped) -> u64 {
        self.asides += 1;
        let id = FIRST_ASIDE + self.asides % FIRST_ASIDE;
        self.transport.send(Outgoing { id, method: method.into(), params, session: session.into() });
        id
    }

    pub(super) fn send<C: Command>(&mut self, session: &str, command: C) -> Sent<C> {
        self.send_about(None, session, command)
    }

    /// The reply is given up if `doc` goes first.
    pub(super) fn send_about<C: Command>(&mut self, doc: Option<DocId>, session: &str, command: C) -> Sent<C> {
        self.send_untyped(doc, session, C::NAME, call::params(&command)).into()
    }

    pub(super) fn send_untyped(&mut self, doc: Option<DocId>, session: &str, method: &str, params: Value) -> CallId {
        let id = self.queue(session, method, params);
        self.connection
            .awaited
            .insert(id, Awaited { session: session.into(), doc, at: self.transport.now(), reply: None });
        CallId(id)
    }

    pub(super) fn document_of(&self, CallId(id): CallId) -> Option<DocId> {
        self.connection.awaited.get(&id)?.doc
    }

    pub(super) fn has_reply(&self, CallId(id): CallId) -> bool {
        self.connection.awaited.get(&id).is_some_and(|awaited| awaited.reply.is_some())
    }

    pub(super) async fn answer<C: Command>(
        &mut self,
        model: &mut Model,
        sent: Sent<C>,
        patience: Patience,
    ) -> Answer<C::Reply> {
        match self.answer_untyped(model, sent.0, patience).await? {
            Ok(reply) => parse(reply).map(Ok),
            Err(why) => Ok(Err(why)),
        }
    }

    /// Only a frame in a process of its own is given up on: any other is as slow as the page itself.
    pub(super) async fn answer_untyped(
        &mut self,
        model: &mut Model,
        CallId(id): CallId,
        patience: Patience,
    ) -> Answer<Value> {
        loop {
            model.check_connection()?;
            let connection = &mut self.connection;
            let awaited = connection.awaited.get_mut(&id).ok_or(Interrupt::Gone)?;
            if let Some(reply) = awaited.reply.take() {
                connection.awaited.remove(&id);
                return Ok(reply);
            }
            let mut until = model.deadline();
            if awaited.session != ROOT {
                model.check_tab()?;
                let attached = connection.targets.get(&awaited.session).ok_or(Interrupt::Gone)?;
                if awaited.doc.is_some_and(|doc| model.documents().get(doc).is_none()) {
                    return Err(Interrupt::Gone);
                }
                let is_active_tab = model.tabs().active_id().is_some_and(|tab| tab.0 == attached.target);
                if let (Patience::Frame(patience), false) = (patience, is_active_tab) {
                    until = awaited.at + patience;
                    if model.now() >= until || connection.stuck.contains_key(&awaited.session) {
                        connection.stuck.entry(awaited.session.clone()).or_insert(id);
                        return Err(Interrupt::Gone);
                    }
                }
            }
            waiting::next_message(self, model, until).await?;
        }
    }

    /// A command's reply. A refusal is a failure.
    pub(super) async fn run<C: Command>(
        &mut self,
        model: &mut Model,
        session: &str,
        command: C,
    ) -> ActionResult<C::Reply> {
        let sent = self.send(session, command);
        self.expect(model, sent).await
    }

    pub(super) async fn expect<C: Command>(&mut self, model: &mut Model, sent: Sent<C>) -> ActionResult<C::Reply> {
        let refused = |why| Failure::new(Code::CdpError, format!("the browser refused {}: {why}", C::NAME)).into();
        self.answer(model, sent, Patience::Deadline).await?.map_err(refused)
    }

    pub(super) async fn receive(&mut self, model: &mut Model, until: Option<Duration>) {
        let incoming = self.transport.next(until, &|event: &Event| concerns(model, event)).await;
        model.advance_to(self.transport.now());
        let (id, reply) = match incoming {
            Incoming::Reply { id, result } => (id, Ok(result)),
            Incoming::Error { id, message } => (id, Err(message)),
            Incoming::Event { session, event } => return self.translate(model, &session, event),
            Incoming::Silence => return,
            Incoming::Lost => return self.disconnect(model),
        };
        if let Some((parent, session_id)) = self.connection.leaving.remove(&id) {
            self.post(&parent, DetachFromTarget { session_id });
        }
        if let (Some((method, tab)), Err(why)) = (self.connection.setting_up.remove(&id), &reply) {
            self.on_set_up_refused(model, tab, method, why);
        }
        let connection = &mut self.connection;
        let result = reply.as_ref().unwrap_or(&Value::Null);
        match connection.follow_ups.remove(&id) {
            Some((_, FollowUp::Body(ticket))) => {
                model.apply(model::Event::BodyRead { ticket, body: network::body(result) })
            }
            Some((session, FollowUp::Locator)) => {
                let script = result["identifier"].as_str().map(str::to_owned);
                connection
                    .targets
                    .get_mut(&session)
                    .into_iter()
                    .for_each(|attached| attached.locator.clone_from(&script));
            }
            None => {}
        }
        connection.ping.take_if(|(ping, _)| *ping == id);
        connection.stuck.retain(|_, unanswered| *unanswered != id);
        if let Some(awaited) = connection.awaited.get_mut(&id) {
            awaited.reply = Some(reply);
        }
    }

    /// Lets go of the ledger too, so that the next connection closes the tabs.
    pub(super) fn disconnect(&mut self, model: &mut Model) {
        self.connection = Connection::default();
        self.worlds.forget(model, |_| true);
        self.downloads.let_go();
        model.apply(model::Event::Disconnected);
    }

    pub(super) fn session_of(&self, target: &str) -> Option<String> {
        self.connection
            .targets
            .iter()
            .find(|(_, attached)| attached.target == target)
            .map(|(session, _)| session.clone())
    }

    /// The active tab's session.
    pub(super) fn session(&self, model: &Model) -> ActionResult<String> {
        self.session_of(&model.tabs().usable()?.id.0).ok_or(Interrupt::Gone)
    }
}
