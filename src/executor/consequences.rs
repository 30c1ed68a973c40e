//! What came of the steps of a batch or helper, for its own result.

use serde::de::DeserializeOwned;

use crate::contract::{
    Data, Merge, Outcome,
    data::{HeldBack, InvalidField, MAX_WRITES, Write, Writes},
};

#[derive(Default)]
pub struct Consequences {
    writes: Writes,
    invalid: Vec<InvalidField>,
    /// Where the form was held back.
    url: String,
}

impl Consequences {
    pub fn add(&mut self, step: &Outcome) {
        let (writes, invalid): (Vec<Write>, Vec<_>) = (read(&step.data, "writes"), read(&step.data, "invalid"));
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
        outcome.data.merge(self.writes);
        outcome.data.merge(HeldBack { invalid: self.invalid });
    }
}

fn read<T: DeserializeOwned + Default>(data: &Data, name: &str) -> T {
    data.get(name).and_then(|value| T::deserialize(value).ok()).unwrap_or_default()
}
