//! Turns a session's report into a result: secrets out, files stored, oversized output moved to an artifact.

use std::{io, sync::Arc};

use serde_json::Value;

use super::Parts;
use crate::{
    contract::{
        Merge, Outcome, TaskId,
        data::{Download, Downloads, Preview, TRUNCATED},
    },
    secrets::{Secrets, each_string, redact_logins},
    session::{DownloadedFile, Report},
    storage,
    text::shorten,
};

/// Bytes of `data.result` or `data.value` that a result carries.
const MAX_INLINE_BYTES: usize = 64 * 1024;
const PREVIEW_CHARACTERS: usize = 2_000;
/// A page can make its address and title any length, and they are in every result.
const ADDRESS_CHARACTERS: usize = 2_000;
const TITLE_CHARACTERS: usize = 300;

pub async fn outcome(report: Report, task: &TaskId, parts: &Arc<Parts>) -> io::Result<Outcome> {
    let mut outcome = Outcome { page: report.page, message: report.message, data: report.data, ..Outcome::accepted() };
    let secrets = parts.secrets.of_task(task);
    scrub(&mut outcome, &secrets);
    if let Some(mut attachment) = report.attachment {
        if matches!(attachment.extension, "txt" | "md") {
            let mut text = String::from_utf8_lossy(&attachment.bytes).into_owned();
            secrets.scrub(&mut text);
            redact_logins(&mut text);
            attachment.bytes = text.into_bytes();
        }
        outcome.artifact = store(task, parts, attachment.extension, attachment.bytes).await?;
    }
    spill(&mut outcome, "result", task, parts).await?;
    if !report.downloads.is_empty() {
        let (task, parts) = (task.clone(), parts.clone());
        let keep_all = move || report.downloads.into_iter().map(|download| keep(download, &task, &parts)).collect();
        outcome.data.merge(Downloads { downloads: storage::unblock(keep_all).await });
    }
    Ok(outcome)
}

async fn store(task: &TaskId, parts: &Arc<Parts>, extension: &'static str, content: Vec<u8>) -> io::Result<String> {
    let (task, parts) = (task.clone(), parts.clone());
    storage::unblock(move || parts.artifacts.write(&task, extension, &content)).await
}

fn keep(DownloadedFile { mut name, file, bytes }: DownloadedFile, task: &TaskId, parts: &Parts) -> Download {
    parts.secrets.of_task(task).scrub(&mut name);
    let (path, error) = match file.map(|file| parts.artifacts.adopt(task, &file, &name)) {
        Some(Ok(path)) => (Some(path), None),
        Some(Err(why)) => (None, Some(format!("the file could not be stored: {why}"))),
        None => (None, Some("the file is on the browser's machine, not on this one".into())),
    };
    Download { name, bytes, path, error }
}

/// Replaces an oversized `data[key]` with a preview; the whole of it goes to `artifact`.
pub async fn spill(outcome: &mut Outcome, key: &str, task: &TaskId, parts: &Arc<Parts>) -> io::Result<()> {
    let Some(value) = outcome.data.get(key) else { return Ok(()) };
    let text = if key == "result" { value.as_str().unwrap_or_default().into() } else { value.to_string() };
    if text.len() > MAX_INLINE_BYTES {
        outcome.data.shift_remove(key);
        outcome.data.merge(Preview { preview: text.chars().take(PREVIEW_CHARACTERS).collect() });
        outcome.data.merge(TRUNCATED);
        outcome.artifact = store(task, parts, "json", text.into_bytes()).await?;
    }
    Ok(())
}

/// Takes the secrets out, and only then cuts addresses and titles down to their budgets.
pub fn scrub(outcome: &mut Outcome, secrets: &Secrets) {
    let page = &mut outcome.page;
    let clean = |name: &str, text: &mut String| {
        // A file of the workspace is read in order to be edited and saved again.
        if name != "content" {
            redact_logins(text);
        }
        secrets.scrub_field(name, text);
    };
    let clean_and_cut = |name: &str, text: &mut String| {
        clean(name, text);
        match name {
            "url" | "blocked" => shorten(text, ADDRESS_CHARACTERS),
            "title" => shorten(text, TITLE_CHARACTERS),
            _ => {}
        }
    };
    for element in &mut page.interactive {
        secrets.scrub(&mut element.value);
        let texts = [&mut element.text, &mut element.hint, &mut element.context];
        texts.into_iter().chain(&mut element.options).for_each(|text| clean("text", text));
    }
    if outcome.data.contains_key("truncated") {
        secrets.scrub_excerpt(&mut page.text);
    }
    let texts = [
        ("message", &mut outcome.message),
        ("url", &mut page.url),
        ("title", &mut page.title),
        ("text", &mut page.text),
    ];
    texts.into_iter().for_each(|(name, text)| clean_and_cut(name, text));
    for (name, value) in &mut outcome.data {
        // A string of JSON has to stay one.
        match value.as_str().filter(|_| name == "result").and_then(|reply| reply.parse::<Value>().ok()) {
            Some(mut reply) => {
                each_string(name, &mut reply, &clean);
                *value = reply.to_string().into();
            }
            None if name == "value" => each_string(name, value, &clean),
            None => each_string(name, value, &clean_and_cut),
        }
    }
}
