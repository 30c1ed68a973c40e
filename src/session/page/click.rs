//! A click: aim, send, settle, and ask the guard what landed.

use super::{GuardedInput, Located, actionability::AimOptions};
use crate::{
    contract::{Button, Fraction, Modifiers},
    session::{ActionResult, Driver, Input, Interrupt},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClickOptions {
    pub at: Option<Fraction>,
    pub button: Button,
    pub count: u8,
    pub modifiers: Modifiers,
}

impl ClickOptions {
    pub const PLAIN: Self = Self { at: None, button: Button::Left, count: 1, modifiers: Modifiers(0) };
}

impl Driver<'_> {
    /// A click that the guard stopped whole is aimed again; one that may have acted never is.
    pub async fn click(&mut self, element: &Located, options: ClickOptions) -> ActionResult<()> {
        let ClickOptions { at, button, count, modifiers } = options;
        let (since, was_touched) = (self.now(), self.step.touched.get());
        for attempt in 0.. {
            let others = self.guard_others(element.doc, GuardedInput::Pointer).await?;
            let aimed =
                self.aim(element, AimOptions { at, clicks: Some(count), picks: true, whole: false }, attempt).await?;
            if let Some(list) = aimed.list {
                return self.select_options(&Located { node: list, ..element.clone() }, &[], Some(element.node)).await;
            }
            if let Some(stir) = aimed.stir
                && let Ok(&[to]) = self.lift(element, vec![stir], 0, true).await.as_deref()
            {
                // On its own, since the browser merges moves that arrive together.
                self.send(&[Input::Move { to, held: None }]).await?;
            }
            let at = aimed.point();
            let presses = (1..=count).flat_map(|count| {
                [Input::Down { at, button, count, modifiers }, Input::Up { at, button, count, modifiers }]
            });
            self.send(&[Input::Move { to: at, held: None }].into_iter().chain(presses).collect::<Vec<_>>()).await?;
            let verdicts = self.ask_verdicts(element.doc, &others);
            let settled = match self.settle(Some(element.doc)).await {
                Err(failed @ Interrupt::Failed(_)) => return Err(failed),
                settled => settled,
            };
            let Some(missed) = self.judge(element, verdicts).await? else { return settled };
            self.step.touched.set(was_touched);
            settled?;
            if !self.has_patience(since) {
                return Err(missed);
            }
        }
        Ok(())
    }
}
