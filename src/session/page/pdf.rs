//! The PDFs that a tab shows or embeds. Their bytes come through the browser, with its cookies and under its policy.

use std::time::Duration;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;

use super::page_calls;
use crate::{
    contract::{Code, Failure},
    pdf,
    session::{ActionResult, DocId, Driver, unless_gone},
};

/// Kept back from the deadline, to report in.
const RESERVE: Duration = Duration::from_millis(500);

page_calls! {
    /// The document's address, if it is the browser's PDF viewer.
    PdfAddress = "pdfAddress" {} -> Option<String>;
    /// The file that the document shows, or embeds from `url`; `None` if that is not known to be a PDF.
    PdfFile = "pdfFile" { url: String, may_fetch: bool, ms: u64 } -> Option<File>;
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum File {
    Base64(String),
    TooLarge,
    NotFetched,
    Unavailable,
}

pub struct Pdf {
    /// Empty if it could not be had.
    pub file: Vec<u8>,
    pub text: Result<pdf::Text, Failure>,
}

impl Driver<'_> {
    /// Reads what `doc` shows or embeds from `url`, if that is a PDF.
    pub async fn read_pdf(&mut self, doc: DocId, url: &str) -> ActionResult<Option<Pdf>> {
        let source = self.viewer_of(url, doc).await?;
        let may_fetch = !self.model().has_answered_form(url);
        let ms = self.model().remaining().saturating_sub(RESERVE).as_millis() as u64;
        let Some(file) = self.call(source, "the PDF", PdfFile { url: url.into(), may_fetch, ms }).await? else {
            return Ok(None);
        };
        let refusal = |code, reason: &str| Err(Failure::new(code, reason));
        let file = match file {
            File::Base64(file) => BASE64_STANDARD.decode(file).or_else(|_| refusal(Code::CdpError, "came garbled")),
            File::TooLarge => refusal(Code::TooLarge, "is larger than 20 MB"),
            File::NotFetched => refusal(Code::Unsupported, "answered a form, and is not asked for again"),
            File::Unavailable => refusal(Code::NavigationFailed, "could not be fetched from its address"),
        };
        let (file, text) = match file {
            Ok(file) => {
                let text = pdf::text_of(&file, self.model().remaining().saturating_sub(RESERVE)).await;
                (file, text)
            }
            Err(failure) => (Vec::new(), Err(failure)),
        };
        let explain = |why: Failure| Failure::new(why.code, format!("the PDF {}; use vision to see it", why.message));
        Ok(Some(Pdf { file, text: text.map_err(explain) }))
    }

    /// A viewer can have its file whatever its origin. The document that embeds it is the second choice.
    async fn viewer_of(&mut self, url: &str, doc: DocId) -> ActionResult<DocId> {
        let others = self.documents().await?.into_iter().filter(|other| *other != doc);
        for candidate in [doc].into_iter().chain(others) {
            if unless_gone(self.call_in_frame(candidate, PdfAddress {}).await)?.flatten().as_deref() == Some(url) {
                return Ok(candidate);
            }
        }
        Ok(doc)
    }
}
