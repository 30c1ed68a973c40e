//! How a kind is declared. The decoder, policy, the schemas, the tools and the reference all read the declaration.

use serde_json::{Value, json};

use super::Action;
use crate::{
    contract::{
        Failure, Fields,
        spec::{Field, properties},
    },
    policy::{Policy, Profile},
};

/// It has no default and no constructor, so a new kind must answer every question.
#[derive(Debug)]
pub struct Kind {
    pub name: &'static str,
    /// Models read it on every turn, so it is short.
    pub description: &'static str,
    pub fields: &'static [Field],
    /// Of each group, a request must give one field.
    pub requires: &'static [&'static [&'static str]],
    pub effect: Effect,
    pub group: Group,
    pub restricted: Restricted,
    /// The schemas of what it adds to a result's `data`.
    pub data: &'static [fn() -> Value],
    pub decode: fn(&Fields) -> Result<Action, Failure>,
}

/// The most that a kind can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Neither the page nor anything stored.
    Reads,
    /// Only what is shown, so nothing is lost by it.
    Harmless,
    Any,
}

/// What `mcp --tools` picks a kind by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Core,
    Pages,
    Files,
    Debug,
    Login,
    Scripts,
}

impl Group {
    pub const ALL: [Self; 6] = [Self::Core, Self::Pages, Self::Files, Self::Debug, Self::Login, Self::Scripts];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// What `--profile restricted` makes of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restricted {
    Allowed,
    Denied,
    /// Allowed but for this field, whose use is named in the refusal.
    Without {
        field: &'static str,
        usage: &'static str,
    },
}

impl Kind {
    /// Whether a front should offer it at all.
    pub fn is_offered(&self, policy: &Policy) -> bool {
        policy.profile == Profile::Full || self.restricted != Restricted::Denied
    }

    /// Refuses what the host's profile does not allow.
    pub fn admit(&self, policy: &Policy, fields: &Fields) -> Result<(), Failure> {
        match self.restricted {
            Restricted::Denied => policy.admit_unrestricted(self.name),
            Restricted::Without { field, usage } if fields.values.contains_key(field) => {
                policy.admit_unrestricted(usage)
            }
            Restricted::Allowed | Restricted::Without { .. } => Ok(()),
        }
    }

    /// A self-contained JSON Schema object of the fields that `profile` allows. Model APIs
    /// refuse `anyOf` at the top, so where one of several fields will do, only the descriptions say so.
    pub fn parameters(&self, profile: Profile) -> Value {
        let is_allowed = |field: &&Field| match self.restricted {
            Restricted::Without { field: name, .. } => profile == Profile::Full || field.name != name,
            Restricted::Allowed | Restricted::Denied => true,
        };
        let mut schema = json!({"type": "object", "properties": properties(self.fields.iter().filter(is_allowed))});
        let required: Vec<_> = self.requires.iter().filter(|group| group.len() == 1).map(|group| group[0]).collect();
        if !required.is_empty() {
            schema["required"] = required.into();
        }
        schema
    }

    /// Whether `batch` takes it as a step.
    pub fn is_step(&self) -> bool {
        !matches!(self.name, "batch" | "finish_test")
    }
}
