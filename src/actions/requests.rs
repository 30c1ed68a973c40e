//! `requests`: the network log.

use super::prelude::*;
use crate::session::model::RequestLog;

pub const KIND: Kind = Kind {
    name: "requests",
    description: "List the page's network requests, with their status.",
    fields: &[CLEAR],
    requires: &[],
    read_only: true,
    restricted: Restricted::Allowed,
    data: &[schema_of::<RequestLog>],
    decode: |fields| Action::browser(ListRequests { clear: fields.or_default("clear") }),
};

#[derive(Debug)]
struct ListRequests {
    clear: bool,
}

#[async_trait]
impl Operation for ListRequests {
    fn demands(&self) -> Demands {
        Demands { capability: Some(Capability::Logs), ..Demands::NO_PAGE }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.catch_up().await?;
        let log = driver.model_mut().read_requests(self.clear);
        driver.report.data.merge(log);
        Ok(Then::Done)
    }
}
