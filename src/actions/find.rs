//! `find`: searches the whole page for text, and scrolls to it.

use super::prelude::*;
use crate::session::ScanOptions;

pub const KIND: Kind = Kind {
    name: "find",
    description: "Search the whole page for text and scroll to it.",
    fields: &[
        field("text", Shape::Text, Plain, "What to look for"),
        field("nth", Shape::Whole(1, 100_000), Plain, "Which match to scroll to (default 1)"),
    ],
    requires: &[&["text"]],
    read_only: true,
    restricted: Restricted::Allowed,
    data: &[schema_of::<Matches>],
    decode: |fields| Action::browser(Find { text: fields.or_default("text"), nth: fields.get("nth").unwrap_or(1) }),
};

#[derive(Deserialize)]
pub struct Found {
    count: usize,
    snippets: Vec<String>,
}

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
        let count: usize = found.iter().map(|(_, found)| found.count).sum();
        let mut index = self.nth - 1;
        for (doc, found) in found {
            if index < found.count {
                let matches = driver.call(doc, "the page", search(Some(index))).await?.snippets;
                driver.report.data.merge(Matches { count, matches });
                return driver.settle(Some(doc)).await.map(|()| Then::Observe);
            }
            index -= found.count;
        }
        let message = format!(
            "{:?} shows {count} times on the page; try other words, or scroll if the page loads as it goes",
            self.text
        );
        Err(Failure::new(Code::TargetNotFound, message).with("count", count).into())
    }
}
