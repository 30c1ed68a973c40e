//! What `save_state` keeps.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Data;

/// Cookies in CDP's shape, and each origin's local storage.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LoginState {
    pub cookies: Vec<Data>,
    pub origins: Vec<OriginState>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OriginState {
    pub origin: String,
    pub local_storage: Vec<(String, String)>,
}

impl fmt::Debug for LoginState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("LoginState")
    }
}
