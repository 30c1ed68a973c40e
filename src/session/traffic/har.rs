//! `--har`: every task's requests as HAR 1.2. Each is written as it ends, and the file is whole JSON after each.

use std::{
    fs::{File, OpenOptions},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use jiff::Timestamp;
use serde_json::{Value, json};
use url::Url;

use super::redact::redact;
use crate::{
    contract::Failure,
    secrets::Secrets,
    session::model::{Archive, Body, Headers, Reading, header, reason_phrase},
    storage,
    text::cut,
};

const MAX_BODY_CHARACTERS: usize = 128 << 10;
const TAIL: &str = "\n]}}\n";

/// Clones share one file.
#[derive(Clone)]
pub struct Har(Arc<Shared>);

struct Shared {
    path: PathBuf,
    /// Opened by the first session, so that a command that drives no browser leaves an old file alone.
    file: Mutex<Option<Entries>>,
    /// Why an entry was lost since this was last asked.
    fault: Mutex<Option<String>>,
}

struct Entries {
    file: File,
    /// Where the tail begins.
    end: u64,
    is_empty: bool,
}

impl Har {
    pub fn new(path: &Path) -> Self {
        Self(Arc::new(Shared { path: path.to_owned(), file: Mutex::default(), fault: Mutex::default() }))
    }

    /// What a session's model hands its exchanges to. `secrets` are its task's.
    pub(in crate::session) async fn open(&self, secrets: Secrets) -> Result<Archive, Failure> {
        let shared = self.0.clone();
        let opened = storage::in_order(move || {
            let mut file = lock(&shared.file);
            if file.is_none() {
                *file = Some(Entries::create(&shared.path)?);
            }
            Ok(())
        });
        opened.await.map_err(|why| Failure::unavailable(self.0.complaint(&why)))?;
        let har = self.clone();
        Ok(Box::new(move |reading, now| har.add(reading, now, &secrets)))
    }

    pub(in crate::session) fn take_fault(&self) -> Option<String> {
        lock(&self.0.fault).take()
    }

    fn add(&self, mut reading: Reading, now: Duration, secrets: &Secrets) {
        redact(&mut reading, secrets);
        let (shared, entry) = (self.0.clone(), entry(reading, now).to_string());
        storage::enqueue(move || {
            if let Some(Err(why)) = lock(&shared.file).as_mut().map(|entries| entries.append(&entry)) {
                *lock(&shared.fault) = Some(shared.complaint(&why));
            }
        });
    }
}

impl Shared {
    fn complaint(&self, why: &io::Error) -> String {
        format!("cannot write the HAR file {}: {why}", self.path.display())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Entries {
    fn create(path: &Path) -> io::Result<Self> {
        let mut start = Vec::new();
        if path.is_file() {
            File::open(path)?.take(32).read_to_end(&mut start)?;
            start.retain(|byte| !byte.is_ascii_whitespace());
        }
        if (path.exists() && !path.is_file()) || !(start.is_empty() || start.starts_with(br#"{"log":"#)) {
            return Err(io::Error::other("it is something else; name a new file"));
        }
        let creator = json!({"name": env!("CARGO_PKG_NAME"), "version": env!("CARGO_PKG_VERSION")});
        let head = format!(r#"{{"log":{{"version":"1.2","creator":{creator},"pages":[],"entries":["#);
        storage::write_atomically(&std::path::absolute(path)?, format!("{head}{TAIL}").as_bytes())?;
        Ok(Self { file: OpenOptions::new().write(true).open(path)?, end: head.len() as u64, is_empty: true })
    }

    fn append(&mut self, entry: &str) -> io::Result<()> {
        let text = format!("{}\n{entry}{TAIL}", if self.is_empty { "" } else { "," });
        let growth = text.len() - TAIL.len();
        // The room is taken with spaces first, so that a full disk leaves the file whole.
        self.file.seek(SeekFrom::Start(self.end + TAIL.len() as u64))?;
        self.file.write_all(&vec![b' '; growth])?;
        self.file.seek(SeekFrom::Start(self.end))?;
        self.file.write_all(text.as_bytes())?;
        (self.end, self.is_empty) = (self.end + growth as u64, false);
        Ok(())
    }
}

fn entry(Reading { exchange, request_body, response_body }: Reading, now: Duration) -> Value {
    let ended = exchange.ended.unwrap_or(now);
    let answered = exchange.answered.unwrap_or(ended);
    let [wait, receive] =
        [answered.saturating_sub(exchange.started), ended.saturating_sub(answered)].map(|time| time.as_millis() as u64);
    let started = Timestamp::now().checked_sub(now.saturating_sub(exchange.started)).unwrap_or_default();
    let query: Headers = Url::parse(&exchange.url).iter().flat_map(|url| url.query_pairs().into_owned()).collect();
    let status = exchange.status().unwrap_or_default();
    let reason = exchange.status().map(reason_phrase);
    let mut entry = json!({
        "startedDateTime": format!("{started:.3}"),
        "time": wait + receive,
        "request": {
            "method": exchange.method, "url": exchange.url, "httpVersion": "", "cookies": [],
            "headers": pairs(&exchange.request_headers), "queryString": pairs(&query), "headersSize": -1, "bodySize": -1,
        },
        "response": {
            "status": status, "statusText": reason.unwrap_or_default(), "httpVersion": "", "cookies": [],
            "headers": pairs(&exchange.response_headers), "content": content(response_body, &exchange.response_headers),
            "redirectURL": header(&exchange.response_headers, "location").unwrap_or_default(),
            "headersSize": -1, "bodySize": -1, "_error": exchange.error(),
        },
        "cache": {},
        "timings": {"send": 0, "wait": wait, "receive": receive},
        "_resourceType": exchange.r#type,
    });
    if let (Body::Text(_), request) = (&request_body, &mut entry["request"]) {
        request["postData"] = content(request_body, &exchange.request_headers);
        request["bodySize"] = request["postData"].as_object_mut().and_then(|sent| sent.shift_remove("size")).into();
    }
    if exchange.routed.is_some() {
        entry["comment"] = "A route stood in for the server.".into();
    }
    entry
}

fn pairs(pairs: &Headers) -> Value {
    pairs.iter().map(|(name, value)| json!({"name": name, "value": value})).collect()
}

fn content(body: Body, headers: &Headers) -> Value {
    let stated = header(headers, "content-length").and_then(|length| length.parse::<u64>().ok());
    let mut content =
        json!({"size": stated.unwrap_or(0), "mimeType": header(headers, "content-type").unwrap_or("x-unknown")});
    match body {
        Body::Text(mut text) => {
            content["size"] = text.len().into();
            if cut(&mut text, MAX_BODY_CHARACTERS) {
                content["comment"] = "Only its start is kept.".into();
            }
            content["text"] = text.into();
        }
        Body::Binary(bytes) => content["size"] = bytes.into(),
        Body::Absent | Body::Awaited | Body::Lost => {}
    }
    content
}
