//! Commands and their replies.

use std::{marker::PhantomData, sync::Arc, time::Duration};

use serde::Deserialize;
use serde_json::Value;
use tokio::time::sleep_until;

use super::{
    Bidi,
    browser::lost,
    commands::{Command, SendCdp},
    network,
};
use crate::{
    contract::{Code, Failure, TabId},
    session::{
        ActionResult, CallId, DocId, Interrupt, Model, Patience,
        model::{Event, FrameId, Ticket},
        parse, waiting,
    },
};

/// How much of the browser's words a message repeats.
const MAX_QUOTED: usize = 300;

/// What a command waits on, and so what ends the wait for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Browser,
    /// The active tab, unless it closes or shows a dialog.
    Tab,
    Document(DocId),
}

pub struct Awaited {
    pub scope: Scope,
    at: Duration,
    reply: Option<Result<Value, Refusal>>,
}

/// What is done with the reply to a command that nothing waits for.
pub enum FollowUp {
    /// It gives the frame's document its number.
    Numbering(FrameId),
    /// The tab is of no use without it.
    SetUp(&'static str, TabId),
    Close(TabId),
    /// It names what keeps the tab's bodies.
    Collector(TabId),
    Body(Ticket),
    /// It may carry reports of the frame's page. With `is_poll`, the next poll is due.
    Reports {
        frame: FrameId,
        doc: DocId,
        is_poll: bool,
    },
    /// It names a CDP session, which is then sent these commands.
    Cdp(&'static [&'static str]),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Refusal {
    pub error: String,
    pub message: String,
}

impl Refusal {
    pub fn words(&self) -> String {
        self.message.trim_start_matches("Error: ").chars().take(MAX_QUOTED).collect()
    }

    /// `blame` is the code for a refusal that is not the browser's lack.
    pub fn of(&self, method: &str, blame: Code) -> Interrupt {
        let words = self.words();
        Interrupt::Failed(match self.error.as_str() {
            "no such frame" => return Interrupt::Gone,
            "unknown command" | "unsupported operation" => {
                Failure::new(Code::Unsupported, format!("this browser lacks {method}: {words}; update it"))
            }
            "invalid session id" => lost(),
            _ => Failure::new(blame, format!("the browser refused {method}: {words}; take a snapshot and try again")),
        })
    }
}

/// A command that has been queued.
pub struct Sent<C>(pub CallId, PhantomData<C>);

impl<C> From<CallId> for Sent<C> {
    fn from(id: CallId) -> Self {
        Self(id, PhantomData)
    }
}

impl Bidi {
    /// Sends a command whose reply is of no interest.
    pub(super) fn post(&self, command: impl Command) {
        self.browser.socket.send(&command);
    }

    pub(super) fn post_then(&mut self, command: impl Command, follow_up: FollowUp) -> u64 {
        let id = self.browser.socket.send(&command);
        self.follow_ups.insert(id, follow_up);
        id
    }

    pub(super) fn send<C: Command>(&mut self, scope: Scope, command: C) -> Sent<C> {
        self.expect_reply(scope, self.browser.socket.send(&command)).into()
    }

    pub(super) fn expect_reply(&mut self, scope: Scope, id: u64) -> CallId {
        self.awaited.insert(id, Awaited { scope, at: self.epoch.elapsed(), reply: None });
        CallId(id)
    }

    pub(super) fn has_reply(&self, CallId(id): CallId) -> bool {
        self.awaited.get(&id).is_some_and(|awaited| awaited.reply.is_some())
    }

    pub(super) async fn answer<C: Command>(
        &mut self,
        model: &mut Model,
        Sent(CallId(id), _): Sent<C>,
        patience: Patience,
    ) -> ActionResult<Result<C::Reply, Refusal>> {
        loop {
            model.check_connection()?;
            let awaited = self.awaited.get_mut(&id).ok_or(Interrupt::Gone)?;
            match awaited.reply.take() {
                Some(reply) => {
                    self.awaited.remove(&id);
                    return reply.map_or_else(|refusal| Ok(Err(refusal)), |result| parse(result).map(Ok));
                }
                None if awaited.scope != Scope::Browser => model.check_tab()?,
                None => {}
            }
            let until = if let Patience::Frame(patience) = patience { awaited.at + patience } else { Duration::MAX };
            let has_gone = matches!(awaited.scope, Scope::Document(doc) if model.documents().get(doc).is_none());
            if has_gone || model.now() >= until {
                return Err(Interrupt::Gone);
            }
            waiting::next_message(self, model, until).await?;
        }
    }

    /// A command's reply. If the browser refuses, that is a failure with the code `blame`.
    pub(super) async fn run<C: Command>(
        &mut self,
        model: &mut Model,
        scope: Scope,
        command: C,
        blame: Code,
    ) -> ActionResult<C::Reply> {
        let sent = self.send(scope, command);
        self.answer(model, sent, Patience::Deadline).await?.map_err(|refusal| refusal.of(C::NAME, blame))
    }

    pub(super) async fn receive(&mut self, model: &mut Model, until: Option<Duration>) {
        let message = tokio::select! {
            biased;
            message = self.messages.recv() => Some(message),
            () = sleep_until(self.epoch + until.unwrap_or_default()), if until.is_some() => None,
        };
        model.advance_to(self.epoch.elapsed());
        match message {
            None => {}
            Some(None) => model.apply(Event::Disconnected),
            Some(Some(message)) => match message["id"].as_u64() {
                Some(id) => self.on_reply(model, id, message),
                None => self.translate(model, &message),
            },
        }
    }

    fn on_reply(&mut self, model: &mut Model, id: u64, message: Arc<Value>) {
        if !self.awaited.contains_key(&id) && !self.follow_ups.contains_key(&id) {
            return;
        }
        let mut message = Arc::unwrap_or_clone(message);
        let reply = match message.get("error") {
            Some(_) => Err(Refusal::deserialize(message).unwrap_or_default()),
            None => Ok(message["result"].take()),
        };
        match (self.follow_ups.remove(&id), &reply) {
            (Some(FollowUp::Numbering(frame)), _) => {
                return self.on_numbered(model, &frame, id, reply.unwrap_or_default());
            }
            (Some(FollowUp::SetUp(method, tab)), _) => return self.on_set_up(model, tab, method, reply),
            (Some(FollowUp::Body(ticket)), _) => {
                return model.apply(Event::BodyRead { ticket, body: network::body(&reply.unwrap_or_default()) });
            }
            (Some(FollowUp::Collector(tab)), _) => return self.on_collector(model, tab, &reply.unwrap_or_default()),
            (Some(FollowUp::Close(tab)), _) => self.on_context_destroyed(model, &FrameId::from(&tab)),
            (Some(FollowUp::Reports { frame, doc, is_poll }), Ok(reply)) => {
                self.on_reports(model, &frame, doc, is_poll, reply)
            }
            (Some(FollowUp::Cdp(methods)), Ok(reply)) => {
                methods.iter().for_each(|method| self.post(SendCdp { method, session: reply["session"].clone() }))
            }
            (Some(FollowUp::Reports { .. } | FollowUp::Cdp(_)) | None, _) => {}
        }
        if let Some(awaited) = self.awaited.get_mut(&id) {
            awaited.reply = Some(reply);
        }
    }
}
