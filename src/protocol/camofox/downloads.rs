//! Downloads, which Camofox lists for a tab once they have ended.

use base64::{Engine, prelude::BASE64_STANDARD};
use reqwest::Method;
use serde::Deserialize;
use serde_json::json;

use super::Camofox;
use crate::{
    contract::{Code, TabId},
    session::{Model, model::Event, remote_files},
};

/// They come in one JSON reply.
const MAX_BYTES: u64 = 40 << 20;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Row {
    id: String,
    suggested_filename: String,
    bytes: Option<u64>,
    failure: Option<String>,
    data_base64: Option<String>,
}

impl Camofox {
    pub(super) async fn collect_downloads(&mut self, model: &mut Model) -> Option<()> {
        let tab = model.tabs().usable().ok()?.id.clone();
        let mut rows = self.list_downloads(&tab, false).await?;
        if !rows.is_empty() {
            rows = self.list_downloads(&tab, true).await.unwrap_or(rows);
        }
        for Row { id, suggested_filename: name, bytes, failure, data_base64 } in rows {
            let file = match data_base64.and_then(|text| BASE64_STANDARD.decode(text).ok()) {
                Some(content) => remote_files::save(&self.home, content).await.ok(),
                None => None,
            };
            self.reported_downloads.insert(id.clone());
            model.apply(Event::DownloadStarted { id: id.clone(), frame: (&tab).into(), name });
            model.apply(Event::DownloadProgressed { id: id.clone(), bytes: bytes.unwrap_or(0) });
            model.apply(Event::DownloadEnded { id, is_complete: failure.is_none(), file });
        }
        Some(())
    }

    /// Those not reported yet. Taking their content also deletes them there.
    async fn list_downloads(&self, tab: &TabId, takes: bool) -> Option<Vec<Row>> {
        let fields = json!({"includeData": takes, "consume": takes, "maxBytes": MAX_BYTES});
        let reply = self.server.json(Method::GET, &["tabs", &tab.0, "downloads"], fields, Code::ProviderFailed).await;
        let rows: Vec<Row> = serde_json::from_value(reply.ok()?["downloads"].take()).ok()?;
        Some(rows.into_iter().filter(|row| !self.reported_downloads.contains(&row.id)).collect())
    }
}
