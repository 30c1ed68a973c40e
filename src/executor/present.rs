//! Turns a backend's report into a result: secrets out, files stored, oversized output moved to an artifact.

use std::io;

use serde_json::{Value, json};

use super::Parts;
use crate::{
    action::{Outcome, TaskId},
    backend::{Download, Report},
    secret::Secrets,
};

/// Bytes of `data.result` or `data.value` that a result carries.
const MAX_INLINE_BYTES: usize = 64 * 1024;
const PREVIEW_CHARACTERS: usize = 2_000;

pub fn outcome(report: Report, task: &TaskId, parts: &Parts) -> io::Result<Outcome> {
    let mut outcome = Outcome { page: report.page, message: report.message, data: report.data, ..Outcome::accepted() };
    scrub(&mut outcome, &parts.secrets);
    if let Some(mut attachment) = report.attachment {
        if matches!(attachment.extension, "txt" | "md") {
            let mut text = String::from_utf8_lossy(&attachment.bytes).into_owned();
            parts.secrets.scrub(&mut text);
            attachment.bytes = text.into_bytes();
        }
        outcome.artifact = parts.artifacts.write(task, attachment.extension, &attachment.bytes)?;
    }
    spill(&mut outcome, "result", task, parts)?;
    if !report.downloads.is_empty() {
        let downloads = report.downloads.into_iter().map(|download| keep(download, task, parts));
        outcome.data.insert("downloads".into(), downloads.collect());
    }
    Ok(outcome)
}

fn keep(mut download: Download, task: &TaskId, parts: &Parts) -> Value {
    parts.secrets.scrub(&mut download.name);
    let mut row = json!({"name": download.name, "bytes": download.bytes});
    match download.file.map(|file| parts.artifacts.adopt(task, &file, &download.name)) {
        Some(Ok(path)) => row["path"] = path.into(),
        Some(Err(why)) => row["error"] = format!("the file could not be stored: {why}").into(),
        None => row["error"] = "the file is on the browser's machine, not on this one".into(),
    }
    row
}

/// Replaces an oversized `data[key]` with a preview; the whole of it goes to `artifact`.
pub fn spill(outcome: &mut Outcome, key: &str, task: &TaskId, parts: &Parts) -> io::Result<()> {
    let Some(value) = outcome.data.get(key) else { return Ok(()) };
    let text = if key == "result" { value.as_str().unwrap_or_default().into() } else { value.to_string() };
    if text.len() > MAX_INLINE_BYTES {
        outcome.data.shift_remove(key);
        outcome.data.insert("preview".into(), text.chars().take(PREVIEW_CHARACTERS).collect::<String>().into());
        outcome.data.insert("truncated".into(), true.into());
        outcome.artifact = parts.artifacts.write(task, "json", text.as_bytes())?;
    }
    Ok(())
}

pub fn scrub(outcome: &mut Outcome, secrets: &Secrets) {
    let page = &mut outcome.page;
    let elements = page.interactive.iter_mut().flat_map(|element| {
        [&mut element.text, &mut element.value, &mut element.context].into_iter().chain(&mut element.options)
    });
    for text in [&mut outcome.message, &mut page.url, &mut page.title, &mut page.text].into_iter().chain(elements) {
        secrets.scrub(text);
    }
    for (name, value) in &mut outcome.data {
        // A string of JSON has to stay one.
        match value.as_str().filter(|_| name == "result").and_then(|reply| reply.parse::<Value>().ok()) {
            Some(mut reply) => {
                secrets.scrub_json(&mut reply);
                *value = reply.to_string().into();
            }
            None => secrets.scrub_json(value),
        }
    }
}
