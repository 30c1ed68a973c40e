//! Bodies, which stay in the browser until `requests` or the archive asks for them.

use std::time::Duration;

use base64::{Engine, prelude::BASE64_STANDARD};
use indexmap::IndexMap;

use super::{Effect, Exchange, FrameId, Model, Side};

/// Past it, the oldest is archived with what has come of it.
const MAX_READINGS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Body {
    /// There is none, or it was not asked for.
    #[default]
    Absent,
    Awaited,
    Text(String),
    /// With its size in bytes.
    Binary(usize),
    /// The browser no longer holds it.
    Lost,
}

impl Body {
    pub fn decode(content: &str, is_base64: bool) -> Self {
        if !is_base64 {
            return Self::Text(content.into());
        }
        match BASE64_STANDARD.decode(content).map(String::from_utf8) {
            Ok(Ok(text)) => Self::Text(text),
            Ok(Err(bytes)) => Self::Binary(bytes.as_bytes().len()),
            Err(_) => Self::Lost,
        }
    }
}

/// The adapter answers it with [`Event::BodyRead`](super::Event::BodyRead).
#[derive(Debug, PartialEq, Eq)]
pub struct BodyQuery {
    pub ticket: Ticket,
    pub id: String,
    pub handle: String,
    /// The frame whose document it is, if it is one.
    pub document_of: Option<FrameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    number: u64,
    pub side: Side,
    /// No action waits for it, so it is no part of a transcript.
    pub is_for_archive: bool,
}

/// An exchange with its bodies.
pub struct Reading {
    pub exchange: Exchange,
    pub request_body: Body,
    pub response_body: Body,
}

impl Reading {
    fn is_whole(&self) -> bool {
        self.request_body != Body::Awaited && self.response_body != Body::Awaited
    }
}

/// Takes each exchange once it is over, with the model's time.
pub type Archive = Box<dyn Fn(Reading, Duration) + Send + Sync>;

#[derive(Default)]
pub struct Bodies {
    pub archive: Option<Archive>,
    /// By the exchange's number.
    for_archive: IndexMap<u64, Reading>,
    for_action: Option<Reading>,
}

impl Bodies {
    pub fn are_awaited_by_action(&self) -> bool {
        self.for_action.as_ref().is_some_and(|reading| !reading.is_whole())
    }

    pub fn are_awaited_by_archive(&self) -> bool {
        !self.for_archive.is_empty()
    }

    pub fn take_for_action(&mut self) -> Option<Reading> {
        self.for_action.take()
    }

    pub(super) fn receive(&mut self, Ticket { number, side, is_for_archive }: Ticket, body: Body, now: Duration) {
        let reading = if is_for_archive { self.for_archive.get_mut(&number) } else { self.for_action.as_mut() };
        let Some(reading) = reading.filter(|reading| reading.exchange.number == number) else { return };
        match side {
            Side::Request => reading.request_body = reading.exchange.form_body.take().map_or(body, Body::Text),
            Side::Response => reading.response_body = body,
        }
        self.hand_over(MAX_READINGS, now);
    }

    /// Archives what is whole, and the oldest of the rest down to `most`.
    fn hand_over(&mut self, most: usize, now: Duration) {
        let Some(archive) = &self.archive else { return };
        self.for_archive.extract_if(.., |_, reading| reading.is_whole()).for_each(|(_, whole)| archive(whole, now));
        let excess = self.for_archive.len().saturating_sub(most);
        self.for_archive.drain(..excess).for_each(|(_, reading)| archive(reading, now));
    }
}

impl Model {
    /// Asks for the bodies of an exchange, if the log still has it.
    pub(in crate::session) fn read_bodies(&mut self, number: u64) {
        self.bodies.for_action = self.exchanges.get(number).cloned().map(|exchange| self.ask(exchange, false));
    }

    pub(super) fn archive(&mut self, exchange: Exchange) {
        let reading = self.ask(exchange, true);
        self.bodies.for_archive.insert(reading.exchange.number, reading);
        self.bodies.hand_over(MAX_READINGS, self.now);
    }

    /// For the end of a session: what has not ended is archived as it stands.
    pub(in crate::session) fn archive_the_rest(&mut self) {
        for exchange in std::mem::take(&mut self.exchanges.kept).into_iter().filter(|it| it.is_unarchived) {
            self.archive(exchange);
        }
        self.bodies.hand_over(0, self.now);
    }

    fn ask(&mut self, exchange: Exchange, is_for_archive: bool) -> Reading {
        // A redirect shares its id with what it leads to, and has no body to speak of.
        let is_final = exchange.status().is_some_and(|status| status == 304 || !(300..400).contains(&status));
        let is_wanted = !is_for_archive || exchange.is_document_or_data();
        let mut ask = |side, exists: bool| {
            if !(exists && is_wanted) {
                return Body::Absent;
            }
            self.effects.push_back(Effect::ReadBody(BodyQuery {
                ticket: Ticket { number: exchange.number, side, is_for_archive },
                id: exchange.id.clone(),
                handle: exchange.handle.clone(),
                document_of: exchange.navigation.as_ref().map(|_| exchange.frame.clone()),
            }));
            Body::Awaited
        };
        let request_body = ask(Side::Request, exchange.is_write());
        let response_body = ask(Side::Response, is_final && exchange.ended.is_some());
        Reading { exchange, request_body, response_body }
    }
}
