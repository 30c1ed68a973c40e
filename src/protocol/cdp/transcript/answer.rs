//! What an action came to, with the files that went with it.

use std::{fs, io::Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    contract::{Data, Failure, LoginState, Page},
    session::{Attachment, DownloadedFile, Report},
    storage,
};

/// A larger download is recorded by its name and size alone.
const MAX_DOWNLOAD_BYTES: u64 = 8 << 20;
const EXTENSIONS: [&str; 6] = ["png", "pdf", "md", "txt", "json", "csv"];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Answer {
    failure: Option<Failure>,
    touched: bool,
    page: Page,
    has_read_page: bool,
    message: String,
    data: Data,
    attachment: Option<File>,
    downloads: Vec<File>,
    state: Option<LoginState>,
    pub input_is_plain: bool,
    lasting_targets: Vec<Value>,
}

#[derive(Serialize, Deserialize)]
struct File {
    name: String,
    bytes: u64,
    /// Text is kept as text, so that secrets are found in it.
    text: Option<String>,
    base64: Option<String>,
}

impl File {
    fn new(name: &str, bytes: u64, content: Option<&[u8]>) -> Self {
        let text = content.and_then(|content| str::from_utf8(content).ok()).map(str::to_owned);
        let base64 = content.filter(|_| text.is_none()).map(|content| BASE64_STANDARD.encode(content));
        Self { name: name.to_owned(), bytes, text, base64 }
    }

    fn content(&self) -> Option<Vec<u8>> {
        self.text.clone().map(String::into_bytes).or_else(|| BASE64_STANDARD.decode(self.base64.as_ref()?).ok())
    }
}

impl Answer {
    pub async fn of(result: &Result<Report, Failure>, touched: bool) -> Self {
        let report = match result {
            Ok(report) => report,
            Err(failure) => return Self { failure: Some(failure.clone()), touched, ..Self::default() },
        };
        let mut downloads = Vec::new();
        for DownloadedFile { name, file, bytes } in &report.downloads {
            let file = file.clone().filter(|_| *bytes <= MAX_DOWNLOAD_BYTES);
            let content = storage::unblock(|| fs::read(file?).ok()).await;
            downloads.push(File::new(name, *bytes, content.as_deref()));
        }
        let attachment =
            |Attachment { extension, bytes }: &Attachment| File::new(extension, bytes.len() as u64, Some(bytes));
        Self {
            failure: None,
            touched,
            page: report.page.clone(),
            has_read_page: report.has_read_page,
            message: report.message.clone(),
            data: report.data.clone(),
            attachment: report.attachment.as_ref().map(attachment),
            downloads,
            state: report.state.clone(),
            input_is_plain: report.input_is_plain,
            lasting_targets: report.lasting_targets.clone(),
        }
    }

    /// The headers and bodies that `requests` showed, which the recorded traffic lacks.
    pub fn request_details(&self) -> Option<(String, Value)> {
        self.data.get_key_value("request").map(|(name, details)| (name.clone(), details.clone()))
    }

    pub fn attached_base64(&self) -> Option<&str> {
        self.attachment.as_ref()?.base64.as_deref()
    }

    /// The downloads, written to temporary files for the executor to take.
    pub async fn downloads(&self) -> Vec<DownloadedFile> {
        let mut downloads = Vec::new();
        for recorded in &self.downloads {
            let content = recorded.content();
            let restore = || {
                let content = content?;
                let mut file = tempfile::NamedTempFile::new().ok()?;
                file.write_all(&content).ok()?;
                file.into_temp_path().keep().ok()
            };
            let file = storage::unblock(restore).await;
            downloads.push(DownloadedFile { name: recorded.name.clone(), bytes: recorded.bytes, file });
        }
        downloads
    }

    /// The result, and whether the page was touched.
    pub async fn into_result(self) -> (Result<Report, Failure>, bool) {
        let attachment = self.attachment.as_ref().and_then(|file| {
            Some(Attachment {
                extension: EXTENSIONS.into_iter().find(|known| *known == file.name)?,
                bytes: file.content()?,
            })
        });
        let downloads = self.downloads().await;
        let Self {
            failure, touched, page, has_read_page, message, data, state, input_is_plain, lasting_targets, ..
        } = self;
        let report = Report {
            page,
            has_read_page,
            message,
            data,
            attachment,
            downloads,
            state,
            input_is_plain,
            lasting_targets,
        };
        (failure.map_or(Ok(report), Err), touched)
    }
}
