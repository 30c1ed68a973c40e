//! `read`: the page, or a part of it, as Markdown.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::prelude::*;
use crate::{
    contract::data::TRUNCATED,
    session::{Attachment, DocId, FULL_CHARACTERS, ScanOptions, View, unless_gone},
};

pub const KIND: Kind = Kind {
    name: "read",
    description: "Read the page as Markdown, with its links and tables.",
    fields: &[WITHIN, TARGET, field("links", Shape::Flag, Plain, "false leaves addresses out")],
    requires: &[],
    read_only: true,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| {
        Action::browser(Read { within: fields.optional_target(), links: fields.get("links").unwrap_or(true) })
    },
};

page_calls! {
    /// Markdown, alternating with the numbers of the iframes that stand between its parts.
    Markdown = "markdown" { node: Option<u64>, links: bool } -> Vec<String>;
    /// `None` unless the document is the browser's PDF viewer.
    PdfFile = "pdfFile" {} -> Option<Pdf>;
}

#[derive(Deserialize)]
pub struct Pdf {
    /// In Base64; empty if it could not be had.
    file: String,
}

#[derive(Debug)]
struct Read {
    within: Option<Target>,
    links: bool,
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
        let links = self.links;
        let (doc, parts) = match &self.within {
            Some(target) => {
                let element = driver.resolve(target).await?;
                (
                    element.doc,
                    driver.call(element.doc, &element.label, Markdown { node: Some(element.node), links }).await?,
                )
            }
            None => {
                let top = driver.top().await?;
                (top, driver.call(top, "the page", Markdown { node: None, links }).await?)
            }
        };
        // The viewer's own document has no text.
        if parts.iter().step_by(2).all(|text| text.trim().is_empty())
            && let Some(pdf) = driver.call(doc, "the page", PdfFile {}).await?
        {
            return hand_over(driver, pdf).await;
        }
        let markdown = with_frames(driver, doc, parts, links).await?;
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

async fn hand_over(driver: &mut Driver<'_>, pdf: Pdf) -> ActionResult<Then> {
    driver.read_page_info().await?;
    let bytes = BASE64_STANDARD.decode(pdf.file).ok().filter(|bytes| !bytes.is_empty());
    let way = if bytes.is_some() { "the file is in artifact" } else { "use vision to see its pages" };
    driver.report.message = format!("this is a PDF, whose text is not in the result; {way}");
    driver.report.attachment = bytes.map(|bytes| Attachment { extension: "pdf", bytes });
    Ok(Then::Done)
}

async fn with_frames(driver: &mut Driver<'_>, doc: DocId, parts: Vec<String>, links: bool) -> ActionResult<String> {
    let mut markdown = String::new();
    for (index, part) in parts.into_iter().enumerate() {
        if index % 2 == 0 {
            markdown += &part;
        } else if let Some(inner) = part.parse().ok().and_then(|frame| driver.model().documents().content(doc, frame))
            && let Some(parts) = unless_gone(driver.call_in_frame(inner, Markdown { node: None, links }).await)?
        {
            markdown += &Box::pin(with_frames(driver, inner, parts, links)).await?;
        }
    }
    Ok(markdown)
}
