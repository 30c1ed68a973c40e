//! `close`: ends the task's session.

use super::prelude::*;

pub const KIND: Kind = Kind {
    name: "close",
    description: "Close this task's tabs and stop its cloud browser.",
    fields: &[],
    requires: &[],
    effect: Effect::Any,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |_| Ok(Action::Close),
};
