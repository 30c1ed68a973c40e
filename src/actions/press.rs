//! `press`: one key, in whatever has the focus.

use super::prelude::*;
use crate::{
    contract::KeyChord,
    policy::{Profile, denied},
    session::Input,
};

pub const KIND: Kind = Kind {
    name: "press",
    description: "Press a key in the focused element.",
    fields: &[field("key", Shape::Verbatim, Secrecy::Key, "Such as Enter, Tab, Escape, ArrowDown, a or Control+a")],
    requires: &[&["key"]],
    effect: Effect::Any,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| Action::browser(Press { key: KeyChord::parse(&fields.or_default::<String>("key"))? }),
};

page_calls! {
    /// Whether the focus is known not to be in a password field.
    FocusIsPlain = "focusIsPlain" {} -> bool;
}

#[derive(Debug)]
pub struct Press {
    pub key: KeyChord,
}

#[async_trait]
impl Operation for Press {
    fn demands(&self) -> Demands {
        Demands { capability: Some(Capability::Key(self.key.clone())), ..Demands::ACTS }
    }

    async fn admit(&self, policy: &Policy) -> Result<(), Failure> {
        if self.key.pastes() && policy.profile == Profile::Restricted {
            return Err(denied(
                "the host's restricted profile does not allow pasting, since the clipboard is the operator's; use type",
            ));
        }
        Ok(())
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        if self.key.copies() {
            driver.admit_beside_secret("copying")?;
        }
        let is_plain = driver.call_top(FocusIsPlain {}).await?;
        if !is_plain && self.key.text().is_some_and(|text| text != "\r") {
            driver.conceal(&self.key.key);
        }
        driver.report.input_is_plain = is_plain;
        driver.send(&[Input::Key(self.key.clone())]).await?;
        driver.settle(None).await?;
        Ok(Then::Observe)
    }
}
