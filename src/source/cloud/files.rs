//! Where each provider keeps what a session has downloaded.
//!
//! Sources: `sessions/downloads.ts` of `@browserbasehq/sdk` 2.24.0 and Browserbase's page "Downloads"; `browsers.downloads`
//! of `browser-use-sdk` 3.11.3.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use url::Url;

use super::{Provider, lease::Leases, provider::Call};
use crate::{
    net::endpoint::{http_client_for, root_cause},
    session::remote_files::{self, FileStore, StoredFile},
};

/// The fetch as a whole has a shorter limit.
const CALL_TIMEOUT: Duration = Duration::from_secs(60);

pub struct SessionFiles {
    pub leases: Arc<Leases>,
    pub id: String,
}

impl SessionFiles {
    fn listing(&self, query: Vec<(&'static str, String)>) -> Call {
        Call { path: vec![self.id.clone(), "downloads".into()], query, ..Call::default() }
    }

    /// Each file's handle is a signed address.
    async fn list_pages(&self) -> Result<Vec<StoredFile>, String> {
        let (mut files, mut cursor) = (Vec::new(), None);
        loop {
            let query = [("includeUrls", "true".into())].into_iter().chain(cursor.map(|cursor| ("cursor", cursor)));
            let page = self.leases.api().call(self.listing(query.collect()), CALL_TIMEOUT).await;
            let page = page.map_err(|fault| fault.message)?;
            files.extend(page["files"].as_array().into_iter().flatten().filter_map(|file| {
                let (name, handle) = (file["path"].as_str()?.into(), file["url"].as_str()?.as_bytes().into());
                Some(StoredFile { name, bytes: file["size"].as_u64(), handle })
            }));
            cursor = page["nextCursor"].as_str().filter(|_| page["hasMore"] == true).map(str::to_owned);
            if cursor.is_none() {
                return Ok(files);
            }
        }
    }
}

#[async_trait]
impl FileStore for SessionFiles {
    fn folder(&self) -> Option<&'static str> {
        (self.leases.api().provider != Provider::BrowserUse).then_some("downloads")
    }

    async fn list(&self) -> Result<Vec<StoredFile>, String> {
        match self.leases.api().provider {
            Provider::BrowserUse => self.list_pages().await,
            Provider::Browserbase => {
                let archive = self.leases.api().send(self.listing(Vec::new()), "application/zip", CALL_TIMEOUT).await;
                Ok(remote_files::list_archive(archive.map_err(|fault| fault.message)?.body.into()))
            }
            Provider::Firecrawl => Err("Firecrawl has no way to hand a file over".into()),
        }
    }

    async fn read(&self, file: StoredFile, max_bytes: u64) -> Result<Vec<u8>, String> {
        if self.leases.api().provider == Provider::Browserbase {
            return remote_files::read_archived(file, max_bytes).await;
        }
        let url = Url::parse(&String::from_utf8_lossy(&file.handle)).map_err(|_| "its address is no URL")?;
        // The address is signed, so it stays out of a message, and the account's key stays away from it.
        let fetching = async {
            let mut response = http_client_for(&url).build()?.get(url.clone()).send().await?.error_for_status()?;
            let mut content = Vec::new();
            while content.len() as u64 <= max_bytes
                && let Some(chunk) = response.chunk().await?
            {
                content.extend(chunk);
            }
            Ok(content)
        };
        fetching.await.map_err(|why: reqwest::Error| root_cause(&why.without_url()))
    }
}
