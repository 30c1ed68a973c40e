//! One task's side of the desk.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::Notify,
    time::{Instant, sleep_until},
};

use super::{Card, Control, Desk, Gesture, HeldWrite, Line, Picture};
use crate::contract::TaskId;

const MAX_LINES: usize = 50;
/// From the end of one picture to the start of the next.
const PICTURE_PAUSE: Duration = Duration::from_millis(400);
const PICTURE_PAUSE_IN_CONTROL: Duration = Duration::from_millis(80);

/// What the desk wants of a task between its actions.
pub enum Cue {
    Picture,
    Gestures(Vec<Gesture>),
    /// Control has changed hands.
    Control,
}

pub struct Seat {
    desk: Desk,
    task: TaskId,
    stirred: Arc<Notify>,
    last_picture: Instant,
    /// As the task last heard.
    control: Control,
    lines: u64,
}

impl Seat {
    pub(super) fn new(desk: Desk, task: TaskId, stirred: Arc<Notify>) -> Self {
        Self { desk, task, stirred, last_picture: Instant::now(), control: Control::Agent, lines: 0 }
    }

    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    pub fn is_watched(&self) -> bool {
        self.desk.is_watched()
    }

    pub fn control(&self) -> Control {
        self.desk.control_of(&self.task)
    }

    /// Safe to drop. With nobody watching it waits, and sets no timer.
    pub async fn next_cue(&mut self) -> Cue {
        loop {
            if let Some(gestures) = self.take_gestures() {
                return Cue::Gestures(gestures);
            }
            let control = self.control();
            if std::mem::replace(&mut self.control, control) != self.control {
                return Cue::Control;
            }
            let pause = if self.control.is_person() { PICTURE_PAUSE_IN_CONTROL } else { PICTURE_PAUSE };
            if !self.is_watched() {
                self.stirred.notified().await;
                continue;
            }
            tokio::select! {
                () = self.stirred.notified() => {}
                () = sleep_until(self.last_picture + pause) => return Cue::Picture,
            }
        }
    }

    pub fn take_gestures(&self) -> Option<Vec<Gesture>> {
        let gestures = std::mem::take(&mut self.desk.state().places.get_mut(&self.task)?.gestures);
        Some(gestures).filter(|gestures| !gestures.is_empty())
    }

    pub fn is_picture_due(&self) -> bool {
        self.is_watched() && self.last_picture.elapsed() >= PICTURE_PAUSE_IN_CONTROL
    }

    pub fn update(&self, change: impl FnOnce(&mut Card)) {
        self.desk.change_place(&self.task, |place| change(&mut place.card));
    }

    /// Without a new one, the last one stays.
    pub fn show(&mut self, picture: Option<Picture>) {
        self.last_picture = Instant::now();
        self.desk.change_place(&self.task, |place| {
            let is_new = |picture: &Picture| place.picture.as_deref() != Some(picture);
            place.picture = picture.filter(is_new).map(Arc::new).or(place.picture.take());
        });
    }

    /// Returns its number.
    pub fn begin_line(&mut self, summary: String) -> u64 {
        self.lines += 1;
        self.update(|card| {
            card.actions.push_back(Line { number: self.lines, summary, ..Line::default() });
            card.actions.drain(..card.actions.len().saturating_sub(MAX_LINES));
        });
        self.lines
    }

    pub fn answers(&self) -> Answers {
        let answered = self.desk.state().places.get(&self.task).map(|place| place.answered.clone());
        Answers { desk: self.desk.clone(), task: self.task.clone(), answered: answered.unwrap_or_default() }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        // A later worker of the same task may have sat down already.
        let is_own = |place: &super::Place| Arc::ptr_eq(&place.stirred, &self.stirred);
        self.desk.change(|state| state.places.retain(|_, place| !is_own(place)));
    }
}

/// How a task's session asks for approval, and hears the answers.
#[derive(Clone)]
pub struct Answers {
    desk: Desk,
    task: TaskId,
    answered: Arc<Notify>,
}

impl Answers {
    /// Fills in the id and the cause, and returns the id.
    pub fn ask(&self, mut write: HeldWrite) -> String {
        const ID_CHARACTERS: usize = 8;
        let id = uuid::Uuid::new_v4().simple().to_string()[..ID_CHARACTERS].to_owned();
        write.id.clone_from(&id);
        self.desk.change_place(&self.task, |place| {
            let running = place.card.actions.iter().rfind(|line| line.elapsed_ms.is_none());
            write.cause = match (&place.card.control, running) {
                (Control::Person { .. }, _) => "your own input".into(),
                (_, running) => running.map(|line| line.summary.clone()).unwrap_or_default(),
            };
            place.card.held.push(write);
        });
        id
    }

    pub fn withdraw(&self, id: &str) {
        self.desk.change_place(&self.task, |place| place.card.held.retain(|held| held.id != id));
    }

    pub fn take(&self) -> Vec<(String, bool)> {
        let mut state = self.desk.state();
        state.places.get_mut(&self.task).map(|place| std::mem::take(&mut place.answers)).unwrap_or_default()
    }

    /// Resolves when there may be one to take. Safe to drop.
    pub fn arrival(&self) -> impl Future<Output = ()> + Send + use<> {
        let answered = self.answered.clone();
        async move { answered.notified().await }
    }

    pub fn is_view(&self, url: &str) -> bool {
        self.desk.is_view(url)
    }
}
