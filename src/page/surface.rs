//! The primitives that a backend gives the [`Driver`](super::Driver): scripts, input and time in one tab.

use std::{collections::HashMap, time::Duration};

use async_trait::async_trait;
use serde_json::Value;

use super::{Refs, Scan, ScanOptions};
use crate::action::{Button, Failure, KeyChord, Modifiers};

/// One document in one frame. A navigation makes a new one, and no number is used twice in a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DocId(pub u64);

/// Stands for an answer that has been asked for. It need not be collected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub u64);

#[derive(Debug)]
pub enum Halt {
    Failed(Failure),
    /// The document was replaced or closed before it answered.
    Gone,
    /// A dialog is open, and nothing answers until it is closed.
    Dialog,
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

pub type Flow<T> = Result<T, Halt>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    Deadline,
    /// A frame that is slow to answer counts as gone, so that a frozen advert cannot hold up the page.
    Frame,
}

/// CSS pixels of a viewport.
pub type Point = [f64; 2];

#[derive(Clone, Debug)]
pub enum Input {
    Move {
        to: Point,
        held: Option<Button>,
    },
    /// `count` is 2 for the second press of a double click.
    Down {
        at: Point,
        button: Button,
        count: u8,
        modifiers: Modifiers,
    },
    Up {
        at: Point,
        button: Button,
        count: u8,
        modifiers: Modifiers,
    },
    Wheel {
        at: Point,
        by: Point,
    },
    /// Down and up, inside its modifiers' own.
    Key(KeyChord),
    /// As from an input method: no key events, and a newline is not Enter.
    Text(String),
}

#[async_trait]
pub trait Surface: Send {
    /// Since the action began.
    fn elapsed(&self) -> Duration;

    /// Until its deadline, past which every wait fails with `timeout`.
    fn remaining(&self) -> Duration;

    /// The tab's live documents, the top one first; never none.
    async fn documents(&mut self) -> Flow<Vec<DocId>>;

    /// The document that holds `doc`, and its number for the iframe. Known once a scan has seen the iframe.
    fn owner(&self, doc: DocId) -> Option<(DocId, u64)>;

    /// The other way round.
    fn content(&self, doc: DocId, frame: u64) -> Option<DocId>;

    /// Whether the last scan came across this frame's document.
    fn is_shown(&self, doc: DocId) -> bool;

    fn refs(&mut self) -> &mut Refs;

    /// Starts `gormes.call(function, argument)`. Calls to one document start in order.
    async fn ask(&mut self, doc: DocId, function: &str, argument: Value) -> Ticket;

    /// What that call resolved to.
    async fn answer(&mut self, ticket: Ticket, patience: Patience) -> Flow<Value>;

    /// Trusted input, in order. Resolves once the page has handled it.
    async fn input(&mut self, events: &[Input]) -> Flow<()>;

    /// False if the backend can tell that no script in `doc` listens to typing. It is asked after earlier calls to
    /// that document have started.
    async fn hears_typing(&mut self, _doc: DocId) -> Flow<bool> {
        Ok(true)
    }

    /// Waits, for a bounded time, until the consequences of input to `acted` have landed.
    async fn settle(&mut self, acted: Option<DocId>) -> Flow<()>;

    /// Calls `scan` in the top document, or on the element `within`, and in every frame that those show. The
    /// backend also finds out what it can about listeners, closed shadow roots and frames (`probe.js`).
    async fn scan(&mut self, options: &ScanOptions, within: Option<(DocId, u64)>) -> Flow<HashMap<DocId, Scan>>;

    /// `secret` is about to be typed; nothing that is sent from here on in this action may be recorded.
    fn conceal(&mut self, secret: &str);
}
