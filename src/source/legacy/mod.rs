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
use super::{Source, SourceConfig, local};
use crate::{
    actions::{
        back::Traverse,
        cdp::Cdp,
        click::Click,
        console::{Evaluate, ReadConsole},
        dialog::{self, AnswerDialog},
        get_images::GetImages,
        press::Press,
        scroll::Scroll,
        snapshot::Snapshot,
        r#type::Type,
        vision::Vision,
    },
    config::LocalConfig,
    contract::{Code, Data, Failure, Page, Ref, Target, TaskId},
    policy::Profile,
    session::{
        Attachment, ClickOptions, Closing, Format, History, Operation, RawCommand, Report, Session, Step, TypeMode,
    },
};

const CLOSING_TIME: Duration = Duration::from_secs(5);

pub fn source(own: &LocalConfig, config: SourceConfig) -> Result<Arc<dyn Source>, Failure> {
    let limits = [
        (config.session.policy.profile == Profile::Restricted, "--profile restricted"),
        (config.session.policy.urls.is_limiting(), "--allow-origin"),
        (config.session.isolate, "--isolate"),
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
    local::endpoint(own, &config)?;
    let endpoint = local::cdp_url(own, &config.session.home)?.map(|named| named.url);
    Ok(Arc::new(LegacySource { setup: tool::Setup { program, endpoint }, config }))
}

struct LegacySource {
    setup: tool::Setup,
    config: SourceConfig,
}

#[async_trait]
impl Source for LegacySource {
    async fn open(&self, _task: &TaskId) -> Result<Box<dyn Session>, Failure> {
        Ok(Box::new(LegacySession { tool: Tool::new(self.setup.clone()).await?, config: self.config.clone() }))
    }
}

struct LegacySession {
    tool: Tool,
    config: SourceConfig,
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
        if let Some(AnswerDialog { accept: None, .. }) = step.operation.downcast() {
            return Err(dialog::unclear_answer());
        }
        let mut request = request(step.operation).ok_or_else(|| {
            let message = "the browser-harness backend takes only Gormes' twelve kinds, with their plain fields and \
                           refs; use the default backend for more";
            Failure::new(Code::Unsupported, message)
        })?;
        request["observe"] = step.observe.into();
        request["seconds"] = step.timeout.as_secs_f64().into();
        request["next"] = (1..).find(|&number| !step.refs.has_issued(Ref(number))).into();
        let reply: Reply = self.tool.run(&request, step.timeout, Some(step.touched)).await?;
        step.touched.set(reply.touched);
        if let (true, Some(text)) = (reply.is_secret, step.fields.typed_text()) {
            step.secrets.add_typed(text);
        } else if step.operation.destination().is_some() {
            step.secrets.set_in_view(|_| false);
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
        let message = step.operation.downcast().map(|vision: &Vision| vision.question.clone()).unwrap_or_default();
        let attachment = png.map(|bytes| Attachment { extension: "png", bytes });
        Ok(Report { page: reply.page, data: reply.data, message, attachment, ..Report::default() })
    }

    /// The tool holds no input and arms no guard between its runs.
    async fn abort(&mut self) {}

    async fn close(&mut self, why: Closing) -> Result<Data, Failure> {
        if !self.tool.has_run() {
            return Ok(Data::new());
        }
        if why == Closing::Asked || !self.config.session.keep_tabs {
            // A browser that has gone has no tab to close, and the tool's daemon must end either way.
            let _ = self.tool.run::<Reply>(&json!({"kind": "close"}), CLOSING_TIME, None).await;
        }
        self.tool.stop_daemon(CLOSING_TIME).await.map(|()| Data::new())
    }
}

/// `None` for whatever `action.py` could not carry out in full.
fn request(operation: &dyn Operation) -> Option<Value> {
    let reference = |target: &Target| match target {
        Target::Ref(known) => Some(known.to_string()),
        Target::UnknownRef(unknown) => Some(unknown.clone()),
        _ => None,
    };
    Some(if let Some(url) = operation.destination() {
        json!({"kind": "navigate", "url": url.as_str()})
    } else if let Some(Traverse(History::Back)) = operation.downcast() {
        json!({"kind": "back"})
    } else if let Some(Snapshot { full, format: Format::Text, within: None }) = operation.downcast() {
        json!({"kind": "snapshot", "full": full})
    } else if let Some(Click { target, options: ClickOptions::PLAIN }) = operation.downcast() {
        json!({"kind": "click", "ref": reference(target)?})
    } else if let Some(Type { target: Some(target), text, secret: None, mode: TypeMode::Replace, then_press: None }) =
        operation.downcast()
    {
        json!({"kind": "type", "ref": reference(target)?, "text": text})
    } else if let Some(Press { key }) = operation.downcast() {
        json!({"kind": "press", "key": key.key, "modifiers": key.modifiers.0})
    } else if let Some(Scroll { direction, within: None, amount: None }) = operation.downcast() {
        json!({"kind": "scroll", "direction": direction})
    } else if let Some(Evaluate { expression }) = operation.downcast() {
        json!({"kind": "evaluate", "expression": expression})
    } else if let Some(ReadConsole { clear }) = operation.downcast() {
        json!({"kind": "logs", "clear": clear})
    } else if let Some(GetImages) = operation.downcast() {
        json!({"kind": "images"})
    } else if let Some(Vision { full, annotate: false, max_dim: None, .. }) = operation.downcast() {
        json!({"kind": "vision", "full": full})
    } else if let Some(AnswerDialog { accept, prompt_text, id }) = operation.downcast() {
        json!({"kind": "dialog", "accept": accept, "text": prompt_text, "id": id})
    } else if let Some(Cdp(RawCommand { method, params, target_id: None, frame_id: None })) = operation.downcast() {
        // The tool sends `Target` commands to the whole browser, where the operator's tabs are.
        (!method.starts_with("Target.")).then(|| json!({"kind": "cdp", "method": method, "params": params}))?
    } else {
        return None;
    })
}
