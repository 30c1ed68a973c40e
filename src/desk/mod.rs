//! Where an executor's tasks meet a person: what each is doing, who has control of it, and what waits for an answer.
//!
//! It holds state only. Tasks write to it through a [`Seat`], and the live view and the terminal commands reach it
//! over the socket of `cli::serve::desk`.

mod board;
mod gesture;
mod seat;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use board::{Board, Card, Control, HeldWrite, Line, Picture};
pub use gesture::Gesture;
use indexmap::IndexMap;
pub use seat::{Answers, Cue, Seat};
use serde::{Deserialize, Serialize};
use tokio::sync::{Notify, watch};
use url::{Host, Url};

use crate::contract::TaskId;

/// A person who is faster than the page by this much is no person.
const MAX_GESTURES: usize = 1000;

/// What a person asks of a desk.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "order", rename_all = "snake_case")]
pub enum Order {
    TakeOver { task: String },
    HandBack { task: String },
    Gestures { task: String, gestures: Vec<Gesture> },
    Answer { request: String, approves: bool },
}

/// Clones share one desk.
#[derive(Clone, Default)]
pub struct Desk(Arc<Shared>);

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changes: watch::Sender<()>,
}

#[derive(Default)]
struct State {
    places: IndexMap<TaskId, Place>,
    /// The ports of the live views, which no task may open.
    views: BTreeMap<u16, Box<dyn Fn() -> bool + Send>>,
}

#[derive(Default)]
struct Place {
    card: Card,
    picture: Option<Arc<Picture>>,
    gestures: Vec<Gesture>,
    /// For the task: a gesture or a watcher has come, or control has changed hands.
    stirred: Arc<Notify>,
    /// By request, until the task's session has taken them.
    answers: Vec<(String, bool)>,
    answered: Arc<Notify>,
}

impl Desk {
    /// The task is shown until the seat is dropped.
    pub fn seat(&self, task: &TaskId) -> Seat {
        let place = Place { card: Card { task: task.0.clone(), ..Card::default() }, ..Place::default() };
        let stirred = place.stirred.clone();
        self.change(|state| state.places.insert(task.clone(), place));
        Seat::new(self.clone(), task.clone(), stirred)
    }

    /// Pictures are taken and actions listed only while the receiver lives.
    pub fn watch(&self) -> watch::Receiver<()> {
        let changes = self.0.changes.subscribe();
        self.state().places.values().for_each(|place| place.stirred.notify_one());
        changes
    }

    pub fn board(&self) -> Board {
        Board { tasks: self.state().places.values().map(|place| place.card.clone()).collect() }
    }

    pub fn pictures(&self) -> Vec<Arc<Picture>> {
        self.state().places.values().filter_map(|place| place.picture.clone()).collect()
    }

    pub fn control_of(&self, task: &TaskId) -> Control {
        self.state().places.get(task).map(|place| place.card.control.clone()).unwrap_or_default()
    }

    /// Whether a person has a task, or is watching a request that waits.
    pub fn is_with_person(&self) -> bool {
        let is_watched = self.is_watched();
        let has_person = |card: &Card| card.control.is_person() || (is_watched && !card.held.is_empty());
        self.state().places.values().any(|place| has_person(&place.card))
    }

    /// `is_open` is asked only when a task goes to that port.
    pub fn add_view(&self, port: u16, is_open: impl Fn() -> bool + Send + 'static) {
        self.state().views.insert(port, Box::new(is_open));
    }

    pub fn is_view(&self, url: &str) -> bool {
        let views = &self.state().views;
        // A view answers only to these names.
        let is_its_host = |url: &Url| {
            matches!(url.host(), Some(Host::Domain("localhost")) | Some(Host::Ipv4(std::net::Ipv4Addr::LOCALHOST)))
        };
        !views.is_empty()
            && Url::parse(url).is_ok_and(|url| {
                is_its_host(&url) && url.port().is_some_and(|port| views.get(&port).is_some_and(|is_open| is_open()))
            })
    }

    /// The error is for the person to read.
    pub fn carry_out(&self, order: Order) -> Result<(), &'static str> {
        self.change(|state| match order {
            Order::TakeOver { task } => state.stir(task).map(|place| {
                place.card.control = Control::Person { reason: place.card.control.reason().into() };
            }),
            Order::HandBack { task } => state.stir(task).map(|place| place.card.control = Control::Agent),
            Order::Gestures { task, gestures } => match state.stir(task)? {
                place if !place.card.control.is_person() => Err("Take over first."),
                place if place.gestures.len() > MAX_GESTURES => Err("The page is not keeping up."),
                place => {
                    gesture::queue(&mut place.gestures, gestures);
                    Ok(())
                }
            },
            Order::Answer { request, approves } => {
                let holds = |place: &&mut Place| place.card.held.iter().any(|held| held.id == request);
                let place = state.places.values_mut().find(holds).ok_or("That request no longer waits.")?;
                place.card.held.retain(|held| held.id != request);
                place.answers.push((request, approves));
                place.answered.notify_one();
                Ok(())
            }
        })
    }

    fn is_watched(&self) -> bool {
        self.0.changes.receiver_count() > 0
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let value = change(&mut self.state());
        self.0.changes.send_replace(());
        value
    }

    fn change_place(&self, task: &TaskId, change: impl FnOnce(&mut Place)) {
        self.change(|state| state.places.get_mut(task).map(change));
    }
}

impl State {
    fn stir(&mut self, task: String) -> Result<&mut Place, &'static str> {
        let place = self.places.get_mut(&TaskId(task)).ok_or("That task has ended.")?;
        place.stirred.notify_one();
        Ok(place)
    }
}
