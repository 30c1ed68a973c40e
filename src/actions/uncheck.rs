//! `uncheck`: the opposite of `check`.

use super::{check::SetChecked, prelude::*};

pub const KIND: Kind = Kind {
    name: "uncheck",
    description: "Turn a checkbox or switch off, unless it is.",
    fields: &[REF, TARGET],
    requires: &[ELEMENT],
    effect: Effect::Any,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| Action::browser(SetChecked { target: fields.target()?, checked: false }),
};
