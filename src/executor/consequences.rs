//! What came of the steps of a batch or helper, for its own result.

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::contract::{
    Data, Merge, Outcome,
    data::{HeldBack, InvalidField, MAX_WRITES, Write, Writes},
};

const MAX_JOINED: usize = 20;

#[derive(Default)]
pub struct Consequences {
    writes: Writes,
    invalid: Vec<InvalidField>,
    /// Where the form was held back.
    url: String,
    /// The lists that are only joined, by name.
    joined: IndexMap<&'static str, Vec<Value>>,
}

impl Consequences {
    pub fn add(&mut self, step: &Outcome) {
        let (writes, invalid): (Vec<Write>, Vec<_>) = (read(&step.data, "writes"), read(&step.data, "invalid"));
        for name in ["blocked", "answered"] {
            let list = self.joined.entry(name).or_default();
            list.extend(read::<Vec<Value>>(&step.data, name));
            list.truncate(MAX_JOINED);
        }
        let has_gone_through = !writes.is_empty() || !["", &self.url].contains(&step.page.url.as_str());
        if !invalid.is_empty() || has_gone_through {
            (self.invalid, self.url) = (invalid, step.page.url.clone());
        }
        let Writes { writes: kept, more_writes } = &mut self.writes;
        for write in writes {
            let is_same =
                |other: &Write| other.status.is_none() && (&other.method, &other.url) == (&write.method, &write.url);
            match kept.iter_mut().find(|other| write.earlier && is_same(other)) {
                Some(unanswered) => *unanswered = Write { earlier: false, ..write },
                None => kept.push(write),
            }
        }
        kept.sort_by_key(|write| !write.has_failed());
        *more_writes += read::<usize>(&step.data, "more_writes") + kept.len().saturating_sub(MAX_WRITES);
        kept.truncate(MAX_WRITES);
    }

    /// `outcome` may have some of its own, from its last snapshot. A failed step's are here already.
    pub fn tell(mut self, outcome: &mut Outcome) {
        if outcome.is_accepted() {
            self.add(outcome);
        }
        let lists = self.joined.into_iter().filter(|(_, list)| !list.is_empty());
        outcome.data.extend(lists.map(|(name, list)| (name.into(), list.into())));
        outcome.data.merge(self.writes);
        outcome.data.merge(HeldBack { invalid: self.invalid });
    }
}

fn read<T: DeserializeOwned + Default>(data: &Data, name: &str) -> T {
    data.get(name).and_then(|value| T::deserialize(value).ok()).unwrap_or_default()
}
