//! `read`: the page, a part of it, or a PDF, as Markdown.

pub(super) mod pages;

use super::prelude::*;
use crate::{
    contract::data::TRUNCATED,
    session::{Attachment, DocId, FULL_CHARACTERS, Pdf, ScanOptions, View, unless_gone},
};

pub const KIND: Kind = Kind {
    name: "read",
    description: "Read the page as Markdown, with its links and tables, or a PDF's text.",
    fields: &[
        WITHIN,
        TARGET,
        field("links", Shape::Flag, Plain, "Whether links have their addresses"),
        field("page", Shape::Whole(0, 100_000), Plain, "The page of a PDF to start at"),
    ],
    requires: &[],
    effect: Effect::Reads,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| {
        let (links, first_page) = (fields.get("links").unwrap_or(true), fields.or_default::<usize>("page").max(1));
        Action::browser(Read { within: fields.optional_target(), links, first_page })
    },
};

page_calls! {
    /// Markdown, alternating with what stands between its parts: an iframe's number, or what may be a PDF's address.
    Markdown = "markdown" { node: Option<u64>, links: bool } -> Vec<String>;
}

#[derive(Debug)]
struct Read {
    within: Option<Target>,
    links: bool,
    /// From 1.
    first_page: usize,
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
        let (doc, node, subject) = match &self.within {
            Some(target) => driver.resolve(target).await.map(|found| (found.doc, Some(found.node), found.label))?,
            None => (driver.top().await?, None, "the page".to_owned()),
        };
        let parts = driver.call(doc, &subject, Markdown { node, links: self.links }).await?;
        driver.read_page_info().await?;
        let mut pdfs = Vec::new();
        let markdown = self.assemble(driver, doc, parts, &mut pdfs).await?;
        let markdown = markdown.trim();
        let mut notes = Vec::new();
        for pdf in &pdfs {
            match self.note_on(pdf) {
                Ok(note) => notes.extend(note),
                // With nothing else to read, a PDF's failure is the action's.
                Err(failure) if markdown.is_empty() => return Err(failure.into()),
                Err(failure) => notes.push(failure.message),
            }
        }
        let report = &mut driver.report;
        report.message = notes.join("; ");
        report.page.text = markdown.chars().take(FULL_CHARACTERS).collect();
        if report.page.text.len() < markdown.len() {
            report.data.merge(TRUNCATED);
            report.attachment = Some(Attachment { extension: "md", bytes: markdown.into() });
        } else if let Ok([Pdf { file, text: Ok(_) }]) = <[Pdf; 1]>::try_from(pdfs) {
            report.attachment = Some(Attachment { extension: "pdf", bytes: file });
        }
        Ok(Then::Done)
    }
}

impl Read {
    /// Puts frames and PDFs in their places.
    async fn assemble(
        &self,
        driver: &mut Driver<'_>,
        doc: DocId,
        parts: Vec<String>,
        pdfs: &mut Vec<Pdf>,
    ) -> ActionResult<String> {
        let mut markdown = String::new();
        for (index, part) in parts.into_iter().enumerate() {
            if index % 2 == 0 {
                markdown += &part;
            } else if let Ok(frame) = part.parse() {
                let Some(inner) = driver.model().documents().content(doc, frame) else { continue };
                let call = Markdown { node: None, links: self.links };
                if let Some(parts) = unless_gone(driver.call_in_frame(inner, call).await)? {
                    markdown += &Box::pin(self.assemble(driver, inner, parts, pdfs)).await?;
                }
            } else if let Some(pdf) = driver.read_pdf(doc, &part).await? {
                markdown.extend(pdf.text.iter().map(|text| pages::markdown(text, self.first_page..)));
                pdfs.push(pdf);
            }
        }
        Ok(markdown)
    }

    fn note_on(&self, pdf: &Pdf) -> Result<Option<String>, Failure> {
        let text = pdf.text.as_ref().map_err(Failure::clone)?;
        if self.first_page > text.page_count {
            return Err(Failure::invalid(format!("the PDF ends with page {}", text.page_count)));
        }
        Ok(pages::shortfall(text))
    }
}
