//! `check`: turns a checkbox, radio button or switch on, and reads its state back.

use super::prelude::*;
use crate::session::{ClickOptions, Located, unless_gone};

pub const KIND: Kind = Kind {
    name: "check",
    description: "Turn a checkbox, radio button or switch on, unless it is.",
    fields: &[REF, TARGET],
    requires: &[ELEMENT],
    effect: Effect::Any,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| Action::browser(SetChecked { target: fields.target()?, checked: true }),
};

page_calls! {
    /// The one toggle that now looks as the last inspected one did.
    RedrawnToggle = "redrawnToggle" {} -> Option<u64>;
}

#[derive(Debug)]
pub struct SetChecked {
    pub target: Target,
    pub checked: bool,
}

#[async_trait]
impl Operation for SetChecked {
    fn demands(&self) -> Demands {
        Demands::ACTS
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let element = driver.resolve(&self.target).await?;
        let control = driver.inspect(&element).await?;
        match control.checked {
            None => {
                let detail = format!("is {}, which cannot be checked; use click", control.about);
                Err(element.refusal(Code::NotEditable, &detail))
            }
            Some(state) if state == self.checked && !control.mixed => Ok(Then::Observe),
            Some(_) if !self.checked && control.role.ends_with("radio") => {
                Err(element.refusal(Code::NotEditable, "is a radio button; check another of its group"))
            }
            Some(_) => self.toggle(driver, &element, control.mixed).await.map(|()| Then::Observe),
        }
    }
}

impl SetChecked {
    async fn toggle(&self, driver: &mut Driver<'_>, element: &Located, was_mixed: bool) -> ActionResult<()> {
        driver.click(element, ClickOptions::PLAIN).await?;
        let mut now = driver.inspect(element).await;
        // From partly checked, the page chooses which end the first click goes to.
        let mut is_uncertain = was_mixed;
        if is_uncertain && now.as_ref().is_ok_and(|now| !now.mixed && now.checked == Some(!self.checked)) {
            driver.click(element, ClickOptions::PLAIN).await?;
            (now, is_uncertain) = (driver.inspect(element).await, false);
        }
        let is_redrawn = matches!(&now, Err(Interrupt::Failed(failure)) if failure.code == Code::RefStale);
        let now = match now {
            _ if is_redrawn => match unless_gone(driver.call_on(element, RedrawnToggle {}).await)?.flatten() {
                Some(twin) => unless_gone(driver.inspect(&element.inner(twin)).await)?,
                None => None,
            },
            now => unless_gone(now)?,
        };
        let why = match now {
            Some(now) if is_redrawn && now.checked == Some(!self.checked) => {
                "was clicked, but the page then drew it anew in its old state, as a list may when its search field \
                 loses the focus; take a snapshot and try the new one"
            }
            Some(now) if now.mixed || now.checked == Some(!self.checked) => {
                "was clicked, but the page kept its state or put it back; take a snapshot to see why"
            }
            None if is_uncertain => {
                "was partly checked, and was redrawn by the click; take a snapshot to see its state"
            }
            // A ticked task may well leave its list.
            None => {
                driver.remark(element, Some("was clicked and then left the page, so its state could not be read back"));
                return Ok(());
            }
            Some(_) => return Ok(()),
        };
        Err(element.refusal(Code::ValueRejected, why))
    }
}
