//! What a person is shown. Secrets have been taken out of every text here.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::contract::data::Dialog;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Board {
    pub tasks: Vec<Card>,
}

/// One task.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Card {
    pub task: String,
    pub url: String,
    pub title: String,
    pub control: Control,
    /// The latest last.
    pub actions: VecDeque<Line>,
    pub held: Vec<HeldWrite>,
    pub dialog: Option<Dialog>,
    /// Code of the agent's may be listening in its page.
    pub is_scripted: bool,
    /// Why its picture is missing or old.
    pub no_picture: String,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "by", rename_all = "snake_case")]
pub enum Control {
    #[default]
    Agent,
    /// The agent waits in `handoff`.
    Nobody {
        reason: String,
    },
    Person {
        reason: String,
    },
}

impl Control {
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person { .. })
    }

    /// What the agent asked for, if it did.
    pub fn reason(&self) -> &str {
        match self {
            Self::Agent => "",
            Self::Nobody { reason } | Self::Person { reason } => reason,
        }
    }
}

/// One action.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Line {
    pub number: u64,
    /// Such as `click button "Order"`.
    pub summary: String,
    /// Once it has ended.
    pub elapsed_ms: Option<u64>,
    /// Empty if it was accepted.
    pub code: String,
    pub message: String,
}

/// A request that waits for a person's answer.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HeldWrite {
    pub id: String,
    pub method: String,
    pub url: String,
    /// The address of the page that sends it.
    pub page: String,
    /// The action that was running, or empty if the page sent it on its own.
    pub cause: String,
    pub fields: Vec<(String, String)>,
    /// The body holds more than `fields` shows.
    pub is_partial: bool,
}

#[derive(PartialEq, Serialize)]
pub struct Picture {
    pub task: String,
    /// In Base64.
    pub png: String,
    /// Its pixels to a CSS pixel.
    pub zoom: f64,
}
