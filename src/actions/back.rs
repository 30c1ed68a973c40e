//! `back`: returns to the task's previous page, in whichever of its tabs that was.

use super::prelude::*;
use crate::session::History;

pub const KIND: Kind = Kind {
    name: "back",
    description: "Go to the previous page that this task saw.",
    fields: &[],
    requires: &[],
    effect: Effect::Any,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |_| Action::browser(Traverse(History::Back)),
};

#[derive(Debug)]
pub struct Traverse(pub History);

#[async_trait]
impl Operation for Traverse {
    fn demands(&self) -> Demands {
        Demands::ACTS
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.traverse_history(self.0).await?;
        Ok(Then::Observe)
    }
}
