//! `click`: trusted pointer input on one element.

use super::prelude::*;
use crate::{contract::Modifiers, session::ClickOptions};

pub const KIND: Kind = Kind {
    name: "click",
    description: "Click an element. Returns the page once the click's effects have landed.",
    fields: &[
        REF,
        TARGET,
        AT,
        field("button", Shape::Choice(&["left", "middle", "right"]), Plain, "Default left"),
        field("count", Shape::Whole(1, 3), Plain, "2 is a double click"),
        field("modifiers", Shape::Texts(0), Plain, "Keys to hold: Alt, Control, Meta, Shift"),
    ],
    requires: &[ELEMENT],
    effect: Effect::Any,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| {
        let options = ClickOptions {
            at: fields.at()?,
            button: fields.or_default("button"),
            count: fields.get("count").unwrap_or(1),
            modifiers: Modifiers::parse(fields.or_default::<Vec<String>>("modifiers").iter().map(String::as_str))?,
        };
        Action::browser(Click { target: fields.target()?, options })
    },
};

#[derive(Debug)]
pub struct Click {
    pub target: Target,
    pub options: ClickOptions,
}

#[async_trait]
impl Operation for Click {
    fn demands(&self) -> Demands {
        let is_plain = self.options == ClickOptions::PLAIN && !matches!(self.target, Target::Point { .. });
        Demands { capability: (!is_plain).then_some(Capability::PreciseClicks), ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let element = driver.resolve(&self.target).await?;
        driver.click(&element, self.options).await?;
        Ok(Then::Observe)
    }
}
