//! Requests as models write them. What was plainly meant one way is respelled that way, what may have been meant
//! another way is refused, and the remaining keys are listed as ignored.

use serde_json::{Value, value::RawValue};

use crate::{
    actions::{self, Kind, dialog, uncheck},
    contract::{
        Failure, Ref, Target,
        filler::{self, bare_key},
        go::{Member, Object, quote},
        spec::COMMON,
    },
};

/// Go knows these by one spelling only, or not at all.
const ENVELOPE: [&str; 3] = ["schema_version", "kind", "id"];

/// Each word, and the fields that it stands for on a kind that has no field of that name.
const ALIASES: [(&str, &[&str]); 4] = [
    ("value", &["text", "values"]),
    ("action", &["dialog_action", "tab_action", "workspace_action"]),
    ("file", &["files"]),
    ("clickcount", &["count"]),
];

/// A longer key is neither compared with the fields nor repeated whole.
const MAX_KEY_CHARACTERS: usize = 60;
const MAX_IGNORED: usize = 20;
/// A name may be one slip of the hand off, and one more for each this many letters.
const LETTERS_PER_SLIP: usize = 10;

/// A request in the contract's own spelling.
pub struct Reading<'a> {
    /// The kind that does what was meant: `check` with `checked: false` is `uncheck`.
    pub kind: &'static Kind,
    pub object: Object<'a>,
    /// Why it must not be carried out.
    pub doubt: Option<Failure>,
    /// The members that the kind does not take.
    strays: Vec<Member<'a>>,
}

impl<'a> Reading<'a> {
    pub fn of(kind: &'static Kind, written: &Object<'a>) -> Self {
        let mut reading = Self { kind, object: written.clone(), doubt: None, strays: Vec::new() };
        let is_known = |key: &str| ENVELOPE.contains(&key) || names(kind).any(|name| name == key);
        reading.strays = reading.object.0.extract_if(.., |member| !is_known(&member.key)).collect();
        for member in std::mem::take(&mut reading.strays) {
            reading.respell(member);
        }
        match kind.name {
            "dialog" => reading.read_answer(),
            "check" | "uncheck" => reading.read_state(),
            _ => {}
        }
        reading.read_element();
        reading.strays.retain(|member| !is_filler(member));
        reading.doubt = reading.doubt.take().or_else(|| reading.misspelling()).or_else(|| reading.harmful_default());
        reading
    }

    pub fn ignored(&self) -> Vec<String> {
        let mut keys = indexmap::IndexSet::new();
        keys.extend(
            self.strays.iter().take(MAX_IGNORED).map(|stray| stray.written.chars().take(MAX_KEY_CHARACTERS).collect()),
        );
        keys.into_iter().collect()
    }

    fn value(&self, name: &str) -> Value {
        self.object.get(name).map(parsed).unwrap_or_default()
    }

    fn respell(&mut self, member: Member<'a>) {
        let key = bare_key(&member.key);
        let aliased = ALIASES.iter().find(|(alias, _)| *alias == key).map_or(&[][..], |(_, names)| names);
        let by_spelling = names(self.kind).find(|name| bare_key(name) == key);
        match by_spelling.or_else(|| names(self.kind).find(|name| aliased.contains(name))) {
            Some(name) => self.give(name, member),
            None => self.strays.push(member),
        }
    }

    /// Takes the member as the field `name`, unless the request says something else there.
    fn give(&mut self, name: &str, member: Member<'a>) {
        let (known, new) = (self.value(name), parsed(member.value));
        if name == "task_id" && !new.is_string() {
            self.refuse(format!("{} must be a string", quote(&member.written)));
        } else if known.is_null() || (filler::is_empty(&known) && !filler::is_empty(&new)) {
            self.object.0.push(Member { key: name.to_owned(), ..member });
        } else if known != new && !filler::is_empty(&new) {
            self.refuse(format!("give {name} or {}, not both", quote(&member.written)));
        }
    }

    fn refuse(&mut self, why: String) {
        self.doubt.get_or_insert(Failure::invalid(why));
    }

    /// Takes out the strays with one of these keys that say yes or no.
    fn take_switches(&mut self, keys: &[&str]) -> Vec<(Member<'a>, bool)> {
        let switch = |member: &Member| member.value.get().trim_matches('"').to_lowercase().parse::<bool>().ok();
        let taken =
            self.strays.extract_if(.., |member| keys.contains(&member.key.as_str()) && switch(member).is_some());
        taken.map(|member| (member.clone(), switch(&member) == Some(true))).collect()
    }

    fn read_answer(&mut self) {
        for (member, accepts) in self.take_switches(&["accept"]) {
            if self.value("dialog_action").as_str().and_then(dialog::accepts) != Some(accepts) {
                let answer = if accepts { r#""accept""# } else { r#""dismiss""# };
                let value = serde_json::from_str(answer).expect("a string is JSON");
                self.give("dialog_action", Member { value, ..member });
            }
        }
        // Without an answer beside it, a text may itself be the answer.
        if !filler::is_empty(&self.value("dialog_action")) {
            let is_text = |member: &mut Member| matches!(member.key.as_str(), "text" | "value") && !is_filler(member);
            for member in self.strays.extract_if(.., is_text).collect::<Vec<_>>() {
                self.give("prompt_text", member);
            }
        }
    }

    fn read_state(&mut self) {
        let states = self.take_switches(&["checked", "value"]);
        if states.iter().any(|(_, is_on)| !is_on) {
            self.kind = &uncheck::KIND;
        }
        if self.kind.name == "uncheck" && states.iter().any(|(_, is_on)| *is_on) {
            self.refuse("the request asks both to check and to uncheck; send check or uncheck alone".into());
        }
    }

    /// A ref may stand as the target. A model that fills in the unused one of the two fills in points as well.
    fn read_element(&mut self) {
        let (reference, target) = (self.value("ref"), self.value("target"));
        let is_ref = target.as_str().is_some_and(|text| matches!(Target::reference(text), Target::Ref(Ref(_))));
        let is_padded = [&reference, &target].iter().all(|given| !given.is_null());
        let is_unused = |name: &str| filler::is_empty(&self.value(name));
        let unused = [
            ("target", is_ref || (!is_unused("ref") && is_unused("target"))),
            ("at", is_padded && is_unused("at")),
            ("path", !is_unused("to") && is_unused("path")),
            ("to", !is_unused("path") && is_unused("to")),
        ];
        let as_ref = self.object.0.iter().rfind(|member| is_ref && member.key == "target").cloned();
        self.object.0.retain(|member| !unused.contains(&(member.key.as_str(), true)));
        as_ref.into_iter().for_each(|member| self.give("ref", member));
    }

    /// A key that is nearly a field's name was meant as that field, and to go on without it would be another action.
    fn misspelling(&self) -> Option<Failure> {
        let kind = self.kind;
        let switches: &[&str] = if matches!(kind.name, "check" | "uncheck") { &["checked"] } else { &[] };
        let lacking: Vec<_> =
            names(kind).chain(switches.iter().copied()).filter(|name| filler::is_empty(&self.value(name))).collect();
        self.strays.iter().filter(|stray| stray.key.len() <= MAX_KEY_CHARACTERS).find_map(|stray| {
            let is_near = |name: &&&str| {
                let name = bare_key(name);
                strsim::osa_distance(&bare_key(&stray.key), &name) <= 1 + name.len() / LETTERS_PER_SLIP
            };
            let (meant, written) = (lacking.iter().find(is_near)?, quote(&stray.written));
            Some(Failure::invalid(format!("{} cannot use {written}; did you mean {meant}?", kind.name)))
        })
    }

    /// Where leaving a field out does what cannot be undone, a stray key may have been meant as that field.
    fn harmful_default(&self) -> Option<Failure> {
        let lacks = |name| filler::is_empty(&self.value(name));
        let closes =
            self.value("tab_action").as_str().is_some_and(|action| action.trim().eq_ignore_ascii_case("close"));
        self.strays.iter().find_map(|stray| {
            let harm = match self.kind.name {
                "type" if self.object.get("text").is_none() && lacks("secret") => "empty the field; give text",
                "dialog" if lacks("dialog_action") => "accept the dialog; give dialog_action, accept or dismiss",
                "tabs" if closes && lacks("tab_id") => "close the active tab; give tab_id",
                "close" if stray.key.starts_with("tab") || stray.key == "index" => {
                    "close every tab; for one, use tabs with tab_action close and its tab_id"
                }
                "type"
                    if matches!((stray.key.as_str(), stray.value.get()), ("append", "true") | ("clear", "false")) =>
                {
                    "replace what the field holds; give mode"
                }
                _ if matches!(stray.key.as_str(), "nth" | "within") && !lacks("target") => {
                    "look in the whole page; put it inside target"
                }
                "check" if stray.value.get() == "false" => "turn it on; to turn it off, use uncheck",
                _ => return None,
            };
            let (kind, written) = (self.kind.name, quote(&stray.written));
            Some(Failure::invalid(format!("{kind} has no field {written}, and without it would {harm}")))
        })
    }
}

fn names(kind: &'static Kind) -> impl Iterator<Item = &'static str> {
    kind.fields.iter().chain(COMMON).map(|field| field.name).chain(["task_id"])
}

fn parsed(json: &RawValue) -> Value {
    serde_json::from_str(json.get()).unwrap_or_default()
}

/// An empty field of another kind, from a caller that has one shape for every request.
fn is_filler(member: &Member) -> bool {
    let is_a_field = actions::kinds().iter().flat_map(|kind| kind.fields).any(|field| field.name == member.key);
    is_a_field && filler::is_empty(&parsed(member.value))
}
