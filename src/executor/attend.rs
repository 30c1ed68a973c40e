//! A task and the person who watches it: its actions as they happen, its picture, take-overs and `handoff`.

use std::{sync::Arc, time::Duration};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

use super::{
    present,
    task::{Purpose, Task},
};
use crate::{
    actions::{
        Observe, Request,
        dialog::AnswerDialog,
        handoff::{Glance, Relay},
    },
    contract::{Code, Failure, Fields, Outcome},
    desk::{Control, Cue, Gesture, Picture},
    policy::WriteMode,
    secrets::{REDACTED, redact_url},
    session::{Draft, Operation, Report, idle, model::clip},
};

/// The agent's next action waits behind a picture, so a slow page goes without one.
const PICTURE_TIMEOUT: Duration = Duration::from_secs(2);
const INPUT_TIMEOUT: Duration = Duration::from_secs(10);
/// For the page that a handoff returns, even if the person took until the deadline.
const LAST_LOOK: Duration = Duration::from_secs(3);
/// The fields that tell a person what an action is about.
const TELLING: [&str; 13] = [
    "name",
    "url",
    "ref",
    "target",
    "text",
    "secret",
    "values",
    "key",
    "then_press",
    "direction",
    "dialog_action",
    "expression",
    "method",
];
const IN_A_TRANSCRIPT: &str = "a transcript cannot hold a person's part, so there is none under --record or --replay";

/// What a person has done since the agent last had the page.
#[derive(Default)]
pub struct Visit {
    /// Set by their first input, until the page has been made ready for the agent.
    draft: Option<Arc<Draft>>,
    /// No result has shown the page since.
    is_unseen: bool,
}

impl Task {
    /// Lists the action at the desk, if anybody may look.
    pub fn announce(&mut self, request: &Request) -> Option<u64> {
        let is_attended = self.seat.is_watched() || self.policy.writes.mode == WriteMode::Confirm;
        is_attended.then(|| self.summary(request, false)).map(|summary| self.seat.begin_line(summary))
    }

    pub fn announce_end(&self, line: u64, request: &Request, outcome: &Outcome, input_is_plain: bool, elapsed_ms: u64) {
        let (summary, mut url, mut message) =
            (self.summary(request, input_is_plain), self.here.url.clone(), clip(&outcome.message));
        [&mut url, &mut message].into_iter().for_each(redact_url);
        self.seat.update(|card| {
            (card.url, card.title) = (url, self.here.title.clone());
            if let Some(line) = card.actions.iter_mut().find(|other| other.number == line) {
                line.code = json!(outcome.code).as_str().unwrap_or_default().into();
                (line.summary, line.message, line.elapsed_ms) = (summary, message, Some(elapsed_ms));
            }
        });
    }

    /// For an action whose future was dropped.
    pub fn announce_cancel(&self) {
        self.seat.update(|card| {
            for line in card.actions.iter_mut().filter(|line| line.elapsed_ms.is_none()) {
                (line.code, line.elapsed_ms) = ("cancelled".into(), Some(0));
            }
        });
        self.stop_asking();
    }

    fn summary(&self, request: &Request, input_is_plain: bool) -> String {
        let fields = self.secrets.redact_request(&request.fields, input_is_plain);
        let words = TELLING.iter().filter_map(|name| {
            Some(match (*name, fields.get(*name).filter(|value| *value != REDACTED)?) {
                ("ref", Value::String(reference)) => match self.shown.element(reference) {
                    Some(element) => format!("{} “{}”", element.role, element.text),
                    None => reference.clone(),
                },
                ("target", Value::Object(target)) => {
                    let parts: Vec<_> =
                        target.values().map(|part| part.as_str().map_or(part.to_string(), str::to_owned)).collect();
                    format!("“{}”", parts.join(" "))
                }
                ("secret", Value::String(name)) => format!("the secret {name}"),
                ("text", Value::String(text)) => format!("“{text}”"),
                (_, Value::String(text)) => text.clone(),
                (_, value) => value.to_string(),
            })
        });
        clip(&[request.kind.name.to_owned()].into_iter().chain(words).collect::<Vec<_>>().join(" "))
    }

    /// Refuses the agent while a person has control, and once after they have changed the page unseen.
    pub async fn claim_page(&mut self, request: &Request) -> Result<(), Failure> {
        if self.seat.control().is_person() {
            let message = "a person has taken over this task's page; use handoff to wait until they hand it back";
            return Err(Failure::new(Code::TakenOver, message));
        }
        self.end_visit().await;
        let rests_on_page = request.kind.effect != crate::actions::Effect::Reads
            && !matches!(request.kind.name, "navigate" | "close" | "batch");
        if request.kind.name != "batch" && std::mem::take(&mut self.visit.is_unseen) && rests_on_page {
            let message = "a person has used this page since your last result; take a snapshot, and choose again";
            return Err(Failure::new(Code::TakenOver, message));
        }
        Ok(())
    }

    pub async fn attend(&mut self, cue: Cue) {
        match cue {
            Cue::Picture => self.take_picture().await,
            Cue::Gestures(gestures) => {
                self.relay(gestures).await;
                if self.seat.is_picture_due() {
                    self.take_picture().await;
                }
            }
            Cue::Control if self.seat.control() == Control::Agent => self.end_visit().await,
            Cue::Control => {}
        }
    }

    pub async fn handoff(&mut self, reason: &str, observe: Observe, deadline: Instant) -> Result<Outcome, Failure> {
        if self.parts.has_transcript {
            return Err(Failure::new(Code::Unsupported, IN_A_TRANSCRIPT));
        } else if !self.has_session() {
            return Err(Failure::no_page());
        }
        let nothing = Relay { gestures: Vec::new(), draft: Arc::default(), is_last: false };
        if let Err(failure) = self.for_person(&nothing, INPUT_TIMEOUT).await
            && !matches!(failure.code, Code::DialogPending | Code::ApprovalPending)
        {
            return Err(failure);
        }
        let mut reason = clip(reason);
        self.secrets.scrub(&mut reason);
        self.seat.update(|card| {
            card.control =
                if card.control.is_person() { Control::Person { reason } } else { Control::Nobody { reason } };
        });
        while self.seat.control() != Control::Agent {
            let cue = tokio::select! {
                biased;
                () = sleep_until(deadline) => return Err(self.unanswered()),
                cue = self.seat.next_cue() => cue,
                () = idle(&mut self.session) => {
                    self.stop_asking();
                    return Err(Failure::unavailable("the browser went away during the handoff; navigate to start again"));
                }
            };
            self.attend(cue).await;
        }
        self.end_visit().await;
        self.visit.is_unseen = false;
        let outcome = Outcome { message: "a person has handed the page back".into(), ..Outcome::accepted() };
        Ok(self.end_with_page(outcome, observe, deadline.max(Instant::now() + LAST_LOOK)).await)
    }

    fn unanswered(&self) -> Failure {
        self.stop_asking();
        let mut failure = Failure::timeout();
        failure.message += match (self.seat.control().is_person(), self.seat.is_watched()) {
            (true, _) => " while a person had the page; they still have it, so send handoff again",
            (false, true) => " before anybody took over; ask the user to, and send handoff again",
            (false, false) => {
                " with nobody watching; ask the user to run `gormes-browser watch`, and send handoff again"
            }
        };
        failure
    }

    fn stop_asking(&self) {
        self.seat.update(|card| {
            if !card.control.is_person() {
                card.control = Control::Agent;
            }
        });
    }

    async fn for_person(&mut self, operation: &dyn Operation, timeout: Duration) -> Result<Report, Failure> {
        if self.parts.has_transcript {
            return Err(Failure::new(Code::Unsupported, IN_A_TRANSCRIPT));
        }
        self.perform(operation, &Fields::default(), Purpose::Internal, Instant::now() + timeout).await
    }

    /// What fails is not tried again. The person sees that it did not land.
    async fn relay(&mut self, gestures: Vec<Gesture>) {
        let draft = self.visit.draft.get_or_insert_default().clone();
        self.visit.is_unseen = true;
        for run in gestures.split_inclusive(|gesture| matches!(gesture, Gesture::Dialog { .. })) {
            let relay = Relay { gestures: run.to_vec(), draft: draft.clone(), is_last: false };
            let _ = self.for_person(&relay, INPUT_TIMEOUT).await;
            if let Some(Gesture::Dialog { accept, text }) = run.last() {
                let answer = AnswerDialog { accept: Some(*accept), prompt_text: text.clone(), id: None };
                let _ = self.for_person(&answer, INPUT_TIMEOUT).await;
            }
        }
    }

    async fn end_visit(&mut self) {
        if let Some(gestures) = self.seat.take_gestures() {
            self.relay(gestures).await;
        }
        if let Some(draft) = self.visit.draft.take() {
            let _ = self.for_person(&Relay { gestures: Vec::new(), draft, is_last: true }, INPUT_TIMEOUT).await;
        }
    }

    async fn take_picture(&mut self) {
        let glance = Glance { follows_popups: self.seat.control().is_person() };
        let (mut outcome, png) = match self.for_person(&glance, PICTURE_TIMEOUT).await {
            Ok(Report { page, data, attachment, .. }) => (Outcome { page, data, ..Outcome::accepted() }, attachment),
            Err(failure) => (Outcome::from(failure), None),
        };
        present::scrub(&mut outcome, &self.secrets);
        redact_url(&mut outcome.page.url);
        let Outcome { page, data, code, message, .. } = outcome;
        let zoom = data.get("zoom").and_then(Value::as_f64).unwrap_or(1.0);
        self.seat.show(png.map(|png| Picture {
            task: self.id.0.clone(),
            png: BASE64_STANDARD.encode(png.bytes),
            zoom,
        }));
        self.seat.update(|card| {
            card.dialog = data.get("dialog").and_then(|dialog| serde_json::from_value(dialog.clone()).ok());
            card.no_picture = match code {
                None | Some(Code::DialogPending | Code::RefStale) => String::new(),
                Some(Code::ApprovalPending) => "The page stands still until its request is answered.".into(),
                Some(Code::Timeout) => "The page is busy.".into(),
                Some(Code::NoPage | Code::TabClosed) => "This task has no page open.".into(),
                Some(_) => format!("There is no picture: {message}."),
            };
            if code.is_none() {
                (card.url, card.title) = (page.url, page.title);
                card.is_scripted = data.get("is_scripted").is_some_and(|is_so| is_so == true);
            }
        });
    }
}
