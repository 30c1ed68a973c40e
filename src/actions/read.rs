//! `read`: the page, or a part of it, as Markdown.

use super::prelude::*;
use crate::{
    contract::data::TRUNCATED,
    session::{Attachment, DocId, FULL_CHARACTERS, ScanOptions, View, unless_gone},
};

pub const KIND: Kind = Kind {
    name: "read",
    description: "Read the page as Markdown, with its links and tables.",
    fields: &[WITHIN, TARGET],
    requires: &[],
    read_only: true,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| Action::browser(Read { within: fields.optional_target() }),
};

page_calls! {
    /// Markdown, alternating with the numbers of the iframes that stand between its parts.
    Markdown = "markdown" { node: Option<u64> } -> Vec<String>;
}

#[derive(Debug)]
struct Read {
    within: Option<Target>,
}

#[async_trait]
impl Operation for Read {
    fn demands(&self) -> Demands {
        Demands::READS
    }

    fn view(&self) -> View {
        View::Other
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.scan(&ScanOptions::WIDE_SURVEY, None).await?;
        let (doc, parts) = match &self.within {
            Some(target) => {
                let element = driver.resolve(target).await?;
                (element.doc, driver.call(element.doc, &element.label, Markdown { node: Some(element.node) }).await?)
            }
            None => {
                let top = driver.top().await?;
                (top, driver.call(top, "the page", Markdown { node: None }).await?)
            }
        };
        let markdown = with_frames(driver, doc, parts).await?;
        driver.read_page_info().await?;
        let report = &mut driver.report;
        report.page.text = markdown.chars().take(FULL_CHARACTERS).collect();
        if report.page.text.len() < markdown.len() {
            report.data.merge(TRUNCATED);
            report.attachment = Some(Attachment { extension: "md", bytes: markdown.into_bytes() });
        }
        Ok(Then::Done)
    }
}

async fn with_frames(driver: &mut Driver<'_>, doc: DocId, parts: Vec<String>) -> ActionResult<String> {
    let mut markdown = String::new();
    for (index, part) in parts.into_iter().enumerate() {
        if index % 2 == 0 {
            markdown += &part;
        } else if let Some(inner) = part.parse().ok().and_then(|frame| driver.model().documents().content(doc, frame))
            && let Some(parts) = unless_gone(driver.call_in_frame(inner, Markdown { node: None }).await)?
        {
            markdown += &Box::pin(with_frames(driver, inner, parts)).await?;
        }
    }
    Ok(markdown)
}
