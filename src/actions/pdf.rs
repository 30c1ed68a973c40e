//! `pdf`: prints the page.

use super::prelude::*;
use crate::session::Attachment;

pub const KIND: Kind = Kind {
    name: "pdf",
    description: "Print the page to a PDF file; artifact is its path.",
    fields: &[],
    requires: &[],
    effect: Effect::Reads,
    group: Group::Files,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |_| Action::browser(Pdf),
};

#[derive(Debug)]
struct Pdf;

#[async_trait]
impl Operation for Pdf {
    fn demands(&self) -> Demands {
        Demands { capability: Some(Capability::Printing), ..Demands::READS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.read_page_info().await?;
        let (protocol, model) = driver.protocol();
        let bytes = protocol.print(model).await?;
        driver.report.attachment = Some(Attachment { extension: "pdf", bytes });
        Ok(Then::Done)
    }
}
