//! `type`: replaces a field's content.

use super::prelude::*;

pub const KIND: Kind = Kind {
    name: "type",
    description: "Replace a field's content. Also sets dates, sliders and native selects. Never submits.",
    fields: &[REF, TARGET, field("text", Shape::Verbatim, Secrecy::Typed, "The new content; empty clears the field")],
    requires: &[ELEMENT],
    read_only: false,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| Action::browser(Type { target: fields.target()?, text: fields.or_default("text") }),
};

#[derive(Debug)]
pub struct Type {
    pub target: Target,
    pub text: String,
}

#[async_trait]
impl Operation for Type {
    fn demands(&self) -> Demands {
        Demands { draws_only_if_observed: true, ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let element = match driver.resolve_field(&self.target).await {
            // It may be the unseen field of an editor or a slider. Any other is refused as it is aimed at.
            Err(hidden) if hidden.code() == Some(Code::TargetHidden) => {
                driver.resolve_even_hidden(&self.target).await.map_err(|_| hidden)
            }
            resolved => resolved,
        }?;
        driver.fill(&element, &self.text).await?;
        Ok(Then::Observe)
    }
}
