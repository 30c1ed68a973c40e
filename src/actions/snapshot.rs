//! `snapshot`: the page, or a part of it, as it stands.

use super::prelude::*;
use crate::session::{Format, View};

pub const KIND: Kind = Kind {
    name: "snapshot",
    description: "Look at the page again. Actions already return it, so this is rarely needed after one.",
    fields: &[
        field("full", Shape::Flag, Plain, "About 16,000 characters of text instead of 4,000"),
        field(
            "format",
            Shape::Choice(&["text", "outline", "controls"]),
            Plain,
            "outline gives the role tree, with refs inline; controls leaves out the text",
        ),
        field(
            "diff",
            Shape::Flag,
            Plain,
            "Only what changed since the last look at the page, or at this element (text format)",
        ),
        WITHIN,
        TARGET,
    ],
    requires: &[],
    effect: Effect::Reads,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| {
        let (full, format) = (fields.or_default("full"), fields.or_default("format"));
        Action::browser(Snapshot { full, format, within: fields.optional_target() })
    },
};

#[derive(Debug, Default, PartialEq)]
pub struct Snapshot {
    pub full: bool,
    pub format: Format,
    pub within: Option<Target>,
}

#[async_trait]
impl Operation for Snapshot {
    fn demands(&self) -> Demands {
        Demands { shows_dialog: true, ..Demands::READS }
    }

    fn view(&self) -> View {
        match (self.format, &self.within) {
            (Format::Text, None) => View::Page,
            (Format::Text, Some(part)) => View::Part(part.clone()),
            (Format::Outline | Format::Controls, _) => View::Other,
        }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        if *self == Self::default() {
            return Ok(Then::Observe);
        }
        driver.snapshot(self.full, self.format, self.within.as_ref()).await?;
        Ok(Then::Done)
    }
}
