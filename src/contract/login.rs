//! What `save_state` keeps. Playwright's `storageState` files read as the same.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use super::Data;

pub type Items = Vec<(String, String)>;

/// Cookies in CDP's shape, and each origin's storage.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LoginState {
    #[serde(deserialize_with = "cookies")]
    pub cookies: Vec<Data>,
    #[serde(default)]
    pub origins: Vec<OriginState>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OriginState {
    pub origin: String,
    #[serde(default, alias = "localStorage", deserialize_with = "items")]
    pub local_storage: Items,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub session_storage: Items,
    /// As a text of JSON that only the page script reads, or empty.
    #[serde(default, alias = "indexedDB", deserialize_with = "json_text", skip_serializing_if = "String::is_empty")]
    pub indexed_db: String,
}

impl OriginState {
    /// Whether it has anything that the tabs of its origin share.
    pub fn has_shared_storage(&self) -> bool {
        !self.local_storage.is_empty() || !self.indexed_db.is_empty()
    }
}

fn cookies<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Data>, D::Error> {
    let mut cookies = Vec::<Data>::deserialize(json)?;
    for cookie in &mut cookies {
        if let Some(site) = cookie.get("partitionKey").filter(|key| key.is_string()).cloned() {
            let is_cross_site = cookie.get("_crHasCrossSiteAncestor").is_none_or(|is_so| is_so == true);
            cookie.insert("partitionKey".into(), json!({"topLevelSite": site, "hasCrossSiteAncestor": is_cross_site}));
        }
        // That is how Playwright writes a cookie of Firefox's that names no rule, and browsers refuse it.
        let is_secure = cookie.get("secure").is_some_and(|secure| secure == true);
        cookie.retain(|name, value| is_secure || name != "sameSite" || value != "None");
    }
    Ok(cookies)
}

fn items<'de, D: Deserializer<'de>>(json: D) -> Result<Items, D::Error> {
    /// Serde reads it from a pair as well.
    #[derive(Deserialize)]
    struct Item {
        name: String,
        value: String,
    }
    Ok(Vec::<Item>::deserialize(json)?.into_iter().map(|item| (item.name, item.value)).collect())
}

fn json_text<'de, D: Deserializer<'de>>(json: D) -> Result<String, D::Error> {
    Ok(match Value::deserialize(json)? {
        Value::String(text) => text,
        other => other.to_string(),
    })
}

impl fmt::Debug for LoginState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("LoginState")
    }
}
