//! `reload`: loads the page again.

use super::prelude::*;

pub const KIND: Kind = Kind {
    name: "reload",
    description: "Load the page again. Its refs go stale.",
    fields: &[],
    requires: &[],
    read_only: false,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |_| Action::browser(Reload),
};

#[derive(Debug)]
struct Reload;

#[async_trait]
impl Operation for Reload {
    fn demands(&self) -> Demands {
        Demands { reports_status: true, ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.reload().await?;
        Ok(Then::Observe)
    }
}
