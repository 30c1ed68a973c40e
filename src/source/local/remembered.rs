//! The endpoint that `connect` remembered. Its URL may hold a token, so the file is private.

use std::{fs, io, path::PathBuf};

use serde_json::{Value, json};

use crate::{
    contract::Failure,
    secrets::Secret,
    storage::{self, Home},
};

const VERSION: u64 = 1;

fn file(home: &Home) -> PathBuf {
    home.root().join("endpoint.json")
}

pub fn read(home: &Home) -> Result<Option<Secret>, Failure> {
    let file = file(home);
    let unusable = |why: &str| {
        Failure::unavailable(format!("{} {why}; run `gormes-browser connect` or `disconnect`", file.display()))
    };
    let text = match fs::read_to_string(&file) {
        Ok(text) => text,
        Err(why) if matches!(why.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => return Ok(None),
        Err(why) => return Err(unusable(&format!("cannot be read: {why}"))),
    };
    let stored: Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default();
    match (stored["version"].as_u64(), stored["url"].as_str()) {
        (Some(VERSION), Some(url)) => Ok(Some(Secret::new(url))),
        (Some(version), _) if version > VERSION => Err(unusable("was written by a newer gormes-browser")),
        _ => Err(unusable("is damaged")),
    }
}

pub fn write(home: &Home, url: &Secret) -> io::Result<()> {
    storage::write_atomically(&file(home), json!({"version": VERSION, "url": url.expose()}).to_string().as_bytes())
}

/// Whether there was one.
pub fn forget(home: &Home) -> io::Result<bool> {
    match fs::remove_file(file(home)) {
        Err(why) if why.kind() == io::ErrorKind::NotFound => Ok(false),
        removed => removed.map(|()| true),
    }
}
