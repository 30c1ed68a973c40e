//! `select_text`: selects a part of a text, to type over it or to format it.

use super::prelude::*;

/// The page finds the text by a pattern, whose size the browser bounds.
const MAX_CHARACTERS: usize = 10_000;

pub const KIND: Kind = Kind {
    name: "select_text",
    description: "Select text in a field, an editor or the page, to format it or type over it with mode insert.",
    fields: &[
        REF,
        TARGET,
        field("text", Shape::Verbatim, Secrecy::Typed, "The text to select"),
        field("nth", Shape::Whole(0, 1_000_000), Plain, "Which occurrence, from 1"),
    ],
    requires: &[&["text"]],
    effect: Effect::Harmless,
    group: Group::Pages,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| {
        let text: String = fields.or_default("text");
        if text.is_empty() {
            return Err(Failure::invalid("select_text requires text"));
        }
        if text.chars().count() > MAX_CHARACTERS {
            let message = format!("select_text takes at most {MAX_CHARACTERS} characters; change less at a time");
            return Err(Failure::new(Code::TooLarge, message));
        }
        Action::browser(SelectText {
            target: fields.optional_target(),
            text,
            nth: fields.get("nth").filter(|nth| *nth > 0),
        })
    },
};

#[derive(Debug)]
struct SelectText {
    target: Option<Target>,
    text: String,
    nth: Option<usize>,
}

#[async_trait]
impl Operation for SelectText {
    fn demands(&self) -> Demands {
        Demands::ACTS
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let scope = match &self.target {
            Some(target) => Some(driver.resolve_field(target).await?),
            None => None,
        };
        driver.select_text(scope, &self.text, self.nth).await?;
        Ok(Then::Observe)
    }
}
