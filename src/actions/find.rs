//! `find`: searches the whole page for text, and scrolls to it.

mod pdf;

use super::{prelude::*, read::pages};
use crate::session::{DocId, PdfAddress, ScanOptions};

pub const KIND: Kind = Kind {
    name: "find",
    description: "Search the whole page for text and scroll to it, or a PDF for its page.",
    fields: &[
        field("text", Shape::Text, Plain, "What to look for"),
        field("nth", Shape::Whole(1, 100_000), Plain, "Which match to scroll to (default 1)"),
    ],
    requires: &[&["text"]],
    effect: Effect::Reads,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[schema_of::<Matches>],
    decode: |fields| Action::browser(Find { text: fields.or_default("text"), nth: fields.get("nth").unwrap_or(1) }),
};

#[derive(Deserialize)]
pub struct Found {
    count: usize,
    snippets: Vec<String>,
    /// The addresses of what the document is or embeds, and may be PDFs.
    #[serde(default)]
    pdfs: Vec<String>,
}

/// As much of a PDF's page as a snapshot gives of any other.
const PAGE_CHARACTERS: usize = 4000;

page_calls! {
    /// With `reveal`, scrolls to that match, counted from 0.
    FindText = "find" { text: String, reveal: Option<usize> } -> Found;
}

#[derive(Serialize, JsonSchema)]
struct Matches {
    /// find: how many matches there are
    count: usize,
    /// find: the matches, with the text around them
    matches: Vec<String>,
}

#[derive(Debug)]
struct Find {
    text: String,
    /// From 1.
    nth: usize,
}

#[async_trait]
impl Operation for Find {
    fn demands(&self) -> Demands {
        Demands { scrolls: true, ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let search = |reveal| FindText { text: self.text.clone(), reveal };
        driver.scan(&ScanOptions::WIDE_SURVEY, None).await?;
        let found = driver.call_everywhere("the page", search(None)).await?;
        let in_page: usize = found.iter().map(|(_, found)| found.count).sum();
        let pdfs = found.iter().flat_map(|(doc, found)| found.pdfs.iter().map(|url| (*doc, url.as_str())));
        let in_pdfs = self.search_pdfs(driver, pdfs.collect(), in_page).await?;
        let count = in_page + in_pdfs.count;
        driver.report.message = in_pdfs.notes.join("; ");
        let mut index = self.nth - 1;
        for (doc, found) in found {
            if index < found.count {
                let matches = driver.call(doc, "the page", search(Some(index))).await?.snippets;
                driver.report.data.merge(Matches { count, matches });
                return driver.settle(Some(doc)).await.map(|()| Then::Observe);
            }
            index -= found.count;
        }
        if let Some((matches, page)) = in_pdfs.wanted {
            driver.read_page_info().await?;
            driver.report.page.text = page.chars().take(PAGE_CHARACTERS).collect();
            driver.report.data.merge(Matches { count, matches });
            return Ok(Then::Done);
        }
        let advice = match &driver.report.message[..] {
            "" => "try other words, or scroll if the page loads as it goes",
            notes => notes,
        };
        let message = format!("{:?} shows {count} times on the page; {advice}", self.text);
        Err(Failure::new(Code::TargetNotFound, message).with("count", count).into())
    }
}

#[derive(Default)]
struct InPdfs {
    count: usize,
    /// The matches from the wanted one on, and the text of its page.
    wanted: Option<(Vec<String>, String)>,
    /// What could not be searched.
    notes: Vec<String>,
}

impl Find {
    /// Their matches are counted after those `in_page`.
    async fn search_pdfs(
        &self,
        driver: &mut Driver<'_>,
        pdfs: Vec<(DocId, &str)>,
        in_page: usize,
    ) -> ActionResult<InPdfs> {
        let mut all = InPdfs::default();
        for (doc, url) in pdfs {
            let text = match driver.read_pdf(doc, url).await?.map(|pdf| pdf.text) {
                None => continue,
                Some(Ok(text)) => text,
                Some(Err(failure)) if driver.call_top(PdfAddress {}).await?.is_some() => return Err(failure.into()),
                Some(Err(failure)) => {
                    all.notes.push(failure.message);
                    continue;
                }
            };
            let found = pdf::search(&text, &self.text, (self.nth - 1).checked_sub(in_page + all.count));
            all.count += found.count;
            all.notes.extend(pages::shortfall(&text));
            if let Some(page) = found.page {
                all.wanted = Some((found.snippets, pages::markdown(&text, page..=page)));
            }
        }
        Ok(all)
    }
}
