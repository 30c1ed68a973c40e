//! The downloads that a Selenium Grid manages for a session.

use std::sync::Arc;

use async_trait::async_trait;
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;

use super::server::Server;
use crate::session::remote_files::{self, FileStore, StoredFile};

pub struct GridFiles {
    pub server: Arc<Server>,
    pub session: String,
}

#[async_trait]
impl FileStore for GridFiles {
    fn folder(&self) -> Option<&'static str> {
        None
    }

    async fn list(&self) -> Result<Vec<StoredFile>, String> {
        let reply = self.server.files(&self.session, None).await?;
        let names = reply["names"].as_array().into_iter().flatten().filter_map(|name| name.as_str());
        Ok(names.map(|name| StoredFile { name: name.into(), bytes: None, handle: Arc::default() }).collect())
    }

    async fn read(&self, file: StoredFile, max_bytes: u64) -> Result<Vec<u8>, String> {
        let reply = self.server.files(&self.session, Some(json!({"name": file.name}))).await?;
        let archive = reply["contents"].as_str().and_then(|text| BASE64_STANDARD.decode(text).ok());
        let file = archive.and_then(|archive| remote_files::list_archive(archive.into()).pop());
        remote_files::read_archived(file.ok_or("the Grid sent no file")?, max_bytes).await
    }
}
