//! Gormes' legacy path: each action is one run of the Python tool `browser-harness`.
//!
//! The code that the tool runs is fixed (`action.py`). The request and the reply pass through files, so no text
//! of a caller or a page ever becomes code.

mod tool;

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use serde_json::{Value, json};

use self::tool::Tool;
use super::{Attachment, Backend, Closing, Config, Report, Session, Step, local::LocalOptions};
use crate::action::{BrowserAction, Button, Code, Data, Failure, Format, Page, Ref, Target, TaskId};

const CLOSING_TIME: Duration = Duration::from_secs(5);

pub fn backend(local: &LocalOptions, config: Config) -> Result<Arc<dyn Backend>, Failure> {
    let limits = [
        (config.restricted, "--profile restricted"),
        (config.fence.is_limiting(), "--allow-origin"),
        (config.isolate, "--isolate"),
    ];
    if let Some((_, limit)) = limits.iter().find(|(is_set, _)| *is_set) {
        let message = format!("the browser-harness backend cannot keep {limit}; use the default backend");
        return Err(Failure::new(Code::PolicyDenied, message));
    }
    if config.recorder.is_some() {
        let message = "the browser-harness backend cannot be recorded; use the default backend";
        return Err(Failure::new(Code::Unsupported, message));
    }
    let program = which::which("browser-harness")
        .map_err(|_| Failure::unavailable("browser-harness is not on PATH; install it, or use the default backend"))?;
    // Checks the address, and registers its tokens as secrets.
    local.endpoint(&config)?;
    let endpoint = local.named(&config.home)?.map(|named| named.url);
    Ok(Arc::new(LegacyBackend { setup: tool::Setup { program, endpoint }, config }))
}

struct LegacyBackend {
    setup: tool::Setup,
    config: Config,
}

#[async_trait]
impl Backend for LegacyBackend {
    async fn open(&self, _task: &TaskId) -> Result<Box<dyn Session>, Failure> {
        Ok(Box::new(LegacySession { tool: Tool::new(self.setup.clone())?, config: self.config.clone() }))
    }
}

struct LegacySession {
    tool: Tool,
    config: Config,
}

/// What `action.py` answers.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Reply {
    failure: Option<Failure>,
    touched: bool,
    /// The text went into a password field.
    is_secret: bool,
    last_ref: u64,
    page: Page,
    data: Data,
    /// Base64.
    png: Option<String>,
}

#[async_trait]
impl Session for LegacySession {
    async fn perform(&mut self, step: Step<'_>) -> Result<Report, Failure> {
        let mut request = request(step.action).ok_or_else(|| {
            let message = "the browser-harness backend takes only Gormes' twelve kinds, with their plain fields and \
                           refs; use the default backend for more";
            Failure::new(Code::Unsupported, message)
        })?;
        request["observe"] = step.observe.into();
        request["seconds"] = step.timeout.as_secs_f64().into();
        request["next"] = (1..).find(|&number| !step.refs.has_issued(Ref(number))).into();
        let reply: Reply = self.tool.run(&request, step.timeout, Some(step.touched)).await?;
        step.touched.set(reply.touched);
        if let (true, BrowserAction::Type { text, .. }) = (reply.is_secret, step.action) {
            self.config.secrets.add(text);
        }
        while reply.last_ref > 0 && !step.refs.has_issued(Ref(reply.last_ref)) {
            step.refs.next();
        }
        if let Some(failure) = reply.failure {
            return Err(failure);
        }
        let png = reply.png.map(|png| BASE64_STANDARD.decode(png)).transpose();
        let png =
            png.map_err(|why| Failure::new(Code::ScreenshotFailed, format!("the screenshot is broken: {why}")))?;
        let message = match step.action {
            BrowserAction::Vision { question, .. } => question.clone(),
            _ => String::new(),
        };
        let attachment = png.map(|bytes| Attachment { extension: "png", bytes });
        Ok(Report { page: reply.page, data: reply.data, message, attachment, ..Report::default() })
    }

    async fn close(&mut self, why: Closing) -> Result<Data, Failure> {
        if !self.tool.has_run() {
            return Ok(Data::new());
        }
        if why == Closing::Asked || !self.config.keep_tabs {
            // A browser that has gone has no tab to close, and the tool's daemon must end either way.
            let _ = self.tool.run::<Reply>(&json!({"kind": "close"}), CLOSING_TIME, None).await;
        }
        self.tool.stop_daemon(CLOSING_TIME).await.map(|()| Data::new())
    }
}

/// `None` for whatever `action.py` could not carry out in full.
fn request(action: &BrowserAction) -> Option<Value> {
    use BrowserAction::*;
    let reference = |target: &Target| match target {
        Target::Ref(known) => Some(known.to_string()),
        Target::UnknownRef(unknown) => Some(unknown.clone()),
        _ => None,
    };
    Some(match action {
        Navigate { url, .. } => json!({"kind": "navigate", "url": url.as_str()}),
        Back => json!({"kind": "back"}),
        Snapshot { full, format: Format::Text, within: None } => json!({"kind": "snapshot", "full": full}),
        Click { target, at: None, button: Button::Left, count: 1, modifiers } if modifiers.0 == 0 => {
            json!({"kind": "click", "ref": reference(target)?})
        }
        Type { target, text } => json!({"kind": "type", "ref": reference(target)?, "text": text}),
        Press { key } => json!({"kind": "press", "key": key.key, "modifiers": key.modifiers.0}),
        Scroll { direction, within: None } => json!({"kind": "scroll", "direction": direction}),
        Evaluate { expression } => json!({"kind": "evaluate", "expression": expression}),
        Logs { clear } => json!({"kind": "logs", "clear": clear}),
        GetImages => json!({"kind": "images"}),
        Vision { full, annotate: false, max_dim: None, .. } => json!({"kind": "vision", "full": full}),
        // The tool sends `Target` commands to the whole browser, where the operator's tabs are.
        Cdp { method, params, target_id: None, frame_id: None } if !method.starts_with("Target.") => {
            json!({"kind": "cdp", "method": method, "params": params})
        }
        Dialog { accept, prompt_text, id } => {
            json!({"kind": "dialog", "accept": accept, "text": prompt_text, "id": id})
        }
        _ => return None,
    })
}
