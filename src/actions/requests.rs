//! `requests`: the network log, or one request of it in detail.

use super::prelude::*;
use crate::session::{RequestDetails, model::RequestLog};

pub const KIND: Kind = Kind {
    name: "requests",
    description: "List the page's network requests, with their status.",
    fields: &[field("request_id", Shape::Text, Plain, "Instead, this one's headers and bodies, such as r12"), CLEAR],
    requires: &[],
    effect: Effect::Reads,
    group: Group::Debug,
    restricted: Restricted::Without { field: "request_id", usage: "a request's headers and bodies" },
    data: &[schema_of::<RequestLog>, schema_of::<RequestDetails>],
    decode: |fields| {
        let number = fields.get::<String>("request_id").map(|id| id.trim_start_matches('r').parse()).transpose();
        let number =
            number.map_err(|_| Failure::invalid("request_id must be that of a listed request, such as r12"))?;
        Action::browser(ReadRequests { number, clear: fields.or_default("clear") })
    },
};

#[derive(Debug)]
struct ReadRequests {
    number: Option<u64>,
    clear: bool,
}

#[async_trait]
impl Operation for ReadRequests {
    fn demands(&self) -> Demands {
        Demands { capability: Some(Capability::Logs), ..Demands::NO_PAGE }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.catch_up().await?;
        match self.number {
            Some(number) => driver.describe_request(number).await?,
            None => driver.report.data.merge(driver.model().list_requests()),
        }
        if self.clear {
            driver.model_mut().clear_requests();
        }
        Ok(Then::Done)
    }
}
