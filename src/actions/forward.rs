//! `forward`: undoes a `back`.

use super::{back::Traverse, prelude::*};
use crate::session::History;

pub const KIND: Kind = Kind {
    name: "forward",
    description: "Undo a back.",
    fields: &[],
    requires: &[],
    read_only: false,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |_| Action::browser(Traverse(History::Forward)),
};
