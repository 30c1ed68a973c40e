//! `drag`: carries an element to another, or draws a path inside it.

use super::prelude::*;
use crate::{contract::Fraction, session::DragRoute};

pub const KIND: Kind = Kind {
    name: "drag",
    description: "Drag an element onto another, or draw a path inside it.",
    fields: &[
        REF,
        TARGET,
        AT,
        field("to", Shape::Destination, Plain, "Where to drop: {ref}, or a target"),
        field("path", Shape::Path, Plain, "Instead of to: points [x, y], as fractions of the element's size"),
    ],
    requires: &[ELEMENT, &["to", "path"]],
    effect: Effect::Any,
    group: Group::Pages,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| {
        let (to, path) = (fields.values.get("to").and_then(Target::parse), fields.or_default("path"));
        Action::browser(Drag { target: fields.target()?, at: fields.at()?, to, path })
    },
};

#[derive(Debug)]
struct Drag {
    target: Target,
    at: Option<Fraction>,
    to: Option<Target>,
    /// At least two points, where there is no `to`.
    path: Vec<Fraction>,
}

#[async_trait]
impl Operation for Drag {
    fn demands(&self) -> Demands {
        Demands { capability: Some(Capability::PointerMoves), ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let source = driver.resolve(&self.target).await?;
        let route = match &self.to {
            Some(to) => DragRoute::To { from: self.at, destination: driver.resolve(to).await? },
            None => DragRoute::Path(&self.path),
        };
        driver.drag(&source, &route).await?;
        Ok(Then::Observe)
    }
}
