//! `forward`: undoes a `back`.

use super::{back::Traverse, prelude::*};
use crate::session::History;

pub const KIND: Kind = Kind {
    name: "forward",
    description: "Undo a back.",
    fields: &[],
    requires: &[],
    effect: Effect::Any,
    group: Group::Pages,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |_| Action::browser(Traverse(History::Forward)),
};
