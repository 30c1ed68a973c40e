//! What is done inside a page, written once for every backend that can run our scripts and send input.

mod fields;
mod observe;
mod picture;
mod pointer;
mod reading;
mod refs;
pub mod script;
pub mod step;
mod surface;
mod target;

pub use observe::{Scan, ScanOptions};
pub use picture::Viewport;
pub use pointer::Aim;
pub use refs::Refs;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
pub use surface::*;
pub use target::Located;

use self::step::{Report, Step};
use crate::action::{BrowserAction, Code, Failure, Format};

/// Carries out one action on a backend's active tab.
pub struct Driver<'a> {
    pub surface: &'a mut dyn Surface,
    pub step: Step<'a>,
    pub report: &'a mut Report,
}

/// What a page script resolves to.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reply<T> {
    Value(T),
    Refusal { code: Code, detail: String, nodes: Vec<u64> },
}

impl Driver<'_> {
    /// Runs the kinds that need nothing but scripts and input, up to the point where the page has settled.
    /// `Ok(true)` asks the caller to finish with [`Driver::observe`].
    pub async fn act(&mut self) -> Flow<bool> {
        match self.act_once().await {
            Err(Halt::Gone) if self.step.touched.get() => Err(unfinished("the action", Halt::Gone)),
            acted => acted,
        }
    }

    async fn act_once(&mut self) -> Flow<bool> {
        match self.step.action {
            BrowserAction::Snapshot { full, format, within }
                if self.step.observe || *full || *format != Format::Text || within.is_some() =>
            {
                return self.snapshot(*full, *format, within.as_ref()).await.map(|()| false);
            }
            BrowserAction::Snapshot { .. } => {}
            BrowserAction::Read { within } => return self.read(within.as_ref()).await.map(|()| false),
            BrowserAction::GetImages => return self.images().await.map(|()| false),
            BrowserAction::Click { target, at, button, count, modifiers } => {
                self.click(target, *at, *button, *count, *modifiers).await?
            }
            BrowserAction::Hover { target, at } => self.hover(target, *at).await?,
            BrowserAction::Drag { target, at, route } => self.drag(target, *at, route).await?,
            BrowserAction::Type { target, text } => self.type_text(target, text).await?,
            BrowserAction::Press { key } => self.press(key).await?,
            BrowserAction::SetChecked { target, checked } => self.set_checked(target, *checked).await?,
            BrowserAction::Select { target, values } => self.select(target, values).await?,
            BrowserAction::Scroll { direction, within } => self.scroll(*direction, within.as_ref()).await?,
            BrowserAction::Wait(condition) => self.wait(condition).await?,
            BrowserAction::Find { text, nth } => self.find(text, *nth).await?,
            _ => {
                return Err(Failure::new(Code::Unsupported, "this backend cannot do that; see docs/backends.md").into());
            }
        }
        Ok(true)
    }

    /// Calls a page function. A refusal becomes a failure whose message starts with `subject`.
    pub async fn call<T: DeserializeOwned>(
        &mut self,
        doc: DocId,
        subject: &str,
        function: &str,
        argument: Value,
    ) -> Flow<T> {
        let ticket = self.surface.ask(doc, function, argument).await;
        self.answer(doc, subject, ticket).await
    }

    /// Calls a page function on an element, which it gets as `node`.
    pub async fn call_on<T: DeserializeOwned>(
        &mut self,
        element: &Located,
        function: &str,
        argument: Value,
    ) -> Flow<T> {
        let ticket = self.ask_on(element, function, argument).await;
        self.answer_on(element, ticket).await
    }

    async fn ask_on(&mut self, element: &Located, function: &str, mut argument: Value) -> Ticket {
        argument["node"] = element.node.into();
        self.surface.ask(element.doc, function, argument).await
    }

    async fn answer_on<T: DeserializeOwned>(&mut self, element: &Located, ticket: Ticket) -> Flow<T> {
        match self.answer(element.doc, &element.label, ticket).await {
            Err(Halt::Gone) if !self.step.touched.get() => Err(target::left_behind(&element.label).into()),
            answer => answer,
        }
    }

    async fn answer<T: DeserializeOwned>(&mut self, doc: DocId, subject: &str, ticket: Ticket) -> Flow<T> {
        let reply = self.surface.answer(ticket, Patience::Deadline).await?;
        self.unpack(doc, subject, reply)
    }

    fn unpack<T: DeserializeOwned>(&mut self, doc: DocId, subject: &str, reply: Value) -> Flow<T> {
        match parse(reply)? {
            Reply::Value(value) => Ok(value),
            Reply::Refusal { code, detail, nodes } => {
                let refs: Vec<_> = nodes.into_iter().map(|node| self.ref_of(doc, node)).collect();
                let refs = if refs.is_empty() { String::new() } else { format!(" ({})", refs.join(", ")) };
                Err(Failure::new(code, format!("{subject} {detail}{refs}")).into())
            }
        }
    }

    /// Calls a function in every document that a person can see, the top one first. A frame that is gone or
    /// frozen is left out.
    pub async fn call_everywhere<T: DeserializeOwned>(
        &mut self,
        subject: &str,
        function: &str,
        argument: Value,
    ) -> Flow<Vec<(DocId, T)>> {
        let mut docs = self.surface.documents().await?;
        if docs.len() > 1 {
            self.surface.scan(&ScanOptions::SURVEY, None).await?;
        }
        let top = docs[0];
        docs.retain(|doc| *doc == top || self.surface.is_shown(*doc));
        let mut tickets = Vec::new();
        for doc in docs {
            tickets.push((doc, self.surface.ask(doc, function, argument.clone()).await));
        }
        let mut answers = Vec::new();
        for (doc, ticket) in tickets {
            match self.surface.answer(ticket, if doc == top { Patience::Deadline } else { Patience::Frame }).await {
                Ok(reply) => answers.push((doc, self.unpack(doc, subject, reply)?)),
                Err(Halt::Gone) if doc != top => {}
                Err(halt) => return Err(halt),
            }
        }
        Ok(answers)
    }

    pub async fn top(&mut self) -> Flow<DocId> {
        Ok(self.surface.documents().await?[0])
    }

    /// Sends input that may act on the page.
    pub async fn send(&mut self, events: &[Input]) -> Flow<()> {
        self.step.touched.set(true);
        // Input that replaces or closes its document is never acknowledged.
        unless_gone(self.surface.input(events).await).map(drop)
    }

    fn ref_of(&mut self, doc: DocId, node: u64) -> String {
        self.surface.refs().name(doc, node, self.step.refs).to_string()
    }

    /// How long a guard in the page stays armed if this action never comes back to it.
    fn guard_ms(&self) -> Value {
        json!(self.surface.remaining().as_millis() as u64)
    }
}

pub fn parse<T: DeserializeOwned>(reply: Value) -> Flow<T> {
    let unexpected =
        |why| Failure::new(Code::CdpError, format!("the browser's reply was not as expected: {why}; try again"));
    serde_json::from_value(reply).map_err(|why| unexpected(why).into())
}

/// For after the input, when a document that is gone is the action's own doing.
pub fn unless_gone<T>(flow: Flow<T>) -> Flow<Option<T>> {
    match flow {
        Err(Halt::Gone) => Ok(None),
        flow => flow.map(Some),
    }
}

/// For the middle of an action, where a dialog or a new page is no consequence of it but cuts it short.
pub fn unfinished(what: &str, halt: Halt) -> Halt {
    match halt {
        Halt::Dialog => Failure::new(
            Code::DialogPending,
            format!("a dialog opened before {what} was complete; answer it, and look before trying again"),
        )
        .into(),
        Halt::Gone => replaced_before(what).into(),
        failed => failed,
    }
}

pub fn replaced_before(what: &str) -> Failure {
    let message = format!("the page was replaced before {what} was complete; take a snapshot to see where it stands");
    Failure::new(Code::RefStale, message)
}
