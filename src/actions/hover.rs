//! `hover`: moves the pointer onto an element.

use super::prelude::*;
use crate::{contract::Fraction, session::Input};

pub const KIND: Kind = Kind {
    name: "hover",
    description: "Move the pointer over an element, to open a menu or a tooltip.",
    fields: &[REF, TARGET, AT],
    requires: &[ELEMENT],
    effect: Effect::Harmless,
    group: Group::Pages,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| Action::browser(Hover { target: fields.target()?, at: fields.at()? }),
};

#[derive(Debug)]
struct Hover {
    target: Target,
    at: Option<Fraction>,
}

#[async_trait]
impl Operation for Hover {
    fn demands(&self) -> Demands {
        Demands { capability: Some(Capability::PointerMoves), ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let element = driver.resolve(&self.target).await?;
        let to = driver.actionable_point(&element, self.at).await?;
        // A hand arrives in several moves, and pages that ignore a pointer at rest wait for the second.
        for to in [[(to[0] - 1.0).max(0.0), to[1]], to] {
            driver.send(&[Input::Move { to, held: None }]).await?;
        }
        driver.settle(Some(element.doc)).await?;
        Ok(Then::Observe)
    }
}
