//! `type`: replaces a field's content, or adds to it.

use super::{prelude::*, press::Press};
use crate::{
    contract::KeyChord,
    policy::denied,
    session::{Located, TypeMode, unless_gone},
    vault::NamedSecret,
};

pub const KIND: Kind = Kind {
    name: "type",
    description: "Replace a field's content. Also sets dates, sliders and native selects. Never submits.",
    fields: &[
        REF,
        TARGET,
        field("text", Shape::Verbatim, Secrecy::Typed, "The new content; empty clears the field"),
        field("secret", Shape::Text, Plain, "Instead of text: the name of a password or one-time code from secrets"),
        field(
            "mode",
            Shape::Choice(&["replace", "append", "insert"]),
            Plain,
            "Default replace. insert types at the caret, over the selection, and needs no ref",
        ),
        field("then_press", Shape::Text, Secrecy::Key, "A key to press once the text is in, such as Enter"),
    ],
    requires: &[],
    effect: Effect::Any,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| {
        let mode = fields.or_default("mode");
        let target = if mode == TypeMode::Insert { fields.optional_target() } else { Some(fields.target()?) };
        let key = fields.get::<String>("then_press").map(|key| KeyChord::parse(&key)).transpose()?;
        let (text, secret): (String, Option<String>) = (fields.or_default("text"), fields.get("secret"));
        if secret.is_some() && (!text.is_empty() || mode != TypeMode::Replace) {
            return Err(Failure::invalid("a secret replaces the field's content by itself; leave text and mode out"));
        }
        Action::browser(Type { target, text, secret, mode, then_press: key.map(|key| Press { key }) })
    },
};

page_calls! {
    /// What has the focus in place of the field that was typed into, if anything has.
    FocusThief = "focusThief" {} -> Option<String>;
}

#[derive(Debug)]
pub struct Type {
    /// Without one, it is whatever has the focus.
    pub target: Option<Target>,
    pub text: String,
    /// The name of one of the host's, in place of `text`.
    pub secret: Option<String>,
    pub mode: TypeMode,
    pub then_press: Option<Press>,
}

#[async_trait]
impl Operation for Type {
    fn demands(&self) -> Demands {
        let demands = match &self.then_press {
            Some(press) => press.demands(),
            None => Demands { draws_only_if_observed: true, ..Demands::ACTS },
        };
        Demands { capability: self.secret.as_ref().map(|_| Capability::NamedSecrets).or(demands.capability), ..demands }
    }

    async fn admit(&self, policy: &Policy) -> Result<(), Failure> {
        match &self.then_press {
            Some(press) => press.admit(policy).await,
            None => Ok(()),
        }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        if self.secret.is_some() && self.then_press.as_ref().is_some_and(|press| press.key.copies()) {
            return Err(denied("a secret is not copied; leave then_press out").into());
        }
        let secret = self.secret.as_deref().map(|name| named(driver, name)).transpose()?;
        let element = match &self.target {
            Some(target) => driver.resolve_field(target).await?,
            None => driver.locate_focus().await?,
        };
        let filled = match &secret {
            Some(secret) => driver.fill_secret(&element, secret).await,
            None => driver.fill(&element, &self.text, self.mode).await,
        };
        let Some(press) = &self.then_press else { return filled.map(|()| Then::Observe) };
        match filled {
            Err(Interrupt::Dialog) if driver.step.touched.get() => {
                return Err(Interrupt::Dialog.during("then_press").into());
            }
            filled => filled?,
        }
        check_focus(driver, &element).await?;
        driver.forget_open_editor();
        // The key must not make a password's text count as plain.
        let was_plain = driver.report.input_is_plain;
        let pressed = press.run(driver).await;
        driver.report.input_is_plain = was_plain;
        pressed
    }
}

fn named(driver: &Driver<'_>, name: &str) -> Result<NamedSecret, Failure> {
    // The name is not repeated, since a careless caller may have put the password itself there.
    let unknown = || Failure::invalid("the host has no secret of that name; list those that fit the page with secrets");
    driver.step.loan.select(|secret| secret.name == name)?.pop().ok_or_else(unknown)
}

/// The key is meant for the field, and not for whatever the text has brought up.
async fn check_focus(driver: &mut Driver<'_>, field: &Located) -> ActionResult<()> {
    let what = match unless_gone(driver.call(field.doc, &field.label, FocusThief {}).await)? {
        Some(None) => return Ok(()),
        Some(Some(thief)) => format!("the focus then moved to {thief}"),
        None => "the page was then replaced".to_owned(),
    };
    let detail =
        format!("took the text, but {what}, so the key was not pressed; look, and use press if it is still meant");
    Err(field.refusal(Code::ValueRejected, &detail))
}
