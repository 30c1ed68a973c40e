//! Each of Hermes' browser tools as actions, and their results in the fields that Hermes' prompts expect.

use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::{Call, frames};
use crate::{
    actions,
    cli::serve::{compact, offer},
    contract::{Data, Outcome, TaskId, filler},
    executor::Executor,
};

/// Titles of pages that turn robots away.
const CHALLENGES: &[&str] = &[
    "access denied",
    "has been denied",
    "blocked",
    "bot detected",
    "verification required",
    "please verify",
    "are you a robot",
    "captcha",
    "cloudflare",
    "ddos protection",
    "checking your browser",
    "just a moment",
    "attention required",
];

/// What an action brought about, which a model needs whichever tool it called.
const SIDE_EFFECTS: &[&str] =
    &["may_have_acted", "opened_tabs", "downloads", "blocked", "writes", "more_writes", "invalid", "settled", "skills"];

/// `Err` is a reply too.
type Reply = Result<Value, Value>;

pub struct Tools {
    executor: Executor,
    task_id: String,
    /// The dialog that was last reported open.
    dialog: Option<Value>,
    /// Gathered over the actions of one call.
    urls: Vec<String>,
    side_effects: Data,
}

pub fn error(message: &str) -> Value {
    json!({"success": false, "error": message})
}

/// The decoder takes spellings that the plugin's guards do not look for, and a plugin outlives upgrades of the program.
fn evades_guards(key: &str) -> bool {
    match filler::bare_key(key).as_str() {
        "actions" => key != "actions",
        guarded @ ("url" | "expression" | "params") => !key.eq_ignore_ascii_case(guarded),
        _ => key.ends_with(actions::decode::packed::SUFFIX),
    }
}

impl Tools {
    pub fn new(executor: Executor) -> Self {
        Self { executor, task_id: String::new(), dialog: None, urls: Vec::new(), side_effects: Data::new() }
    }

    pub async fn answer(&mut self, call: Call) -> Value {
        self.task_id = call.task_id;
        let name = call.tool.strip_prefix("browser_").unwrap_or_default();
        let mut reply = json!({"success": true});
        let (Ok(fields) | Err(fields)) = self.reply(name, &call.args.into()).await;
        for (name, value) in object(fields).into_iter().chain(std::mem::take(&mut self.side_effects)) {
            reply[name] = value;
        }
        json!({"reply": reply, "urls": std::mem::take(&mut self.urls)})
    }

    async fn reply(&mut self, name: &str, args: &Value) -> Reply {
        let steps = args["actions"].as_array().into_iter().flatten();
        let mut keys = steps.chain([args]).filter_map(Value::as_object).flat_map(Data::keys);
        if let Some(key) = keys.find(|key| evades_guards(key)) {
            return Err(error(&format!("Blocked: Hermes cannot check {key:?}. Spell each field as the tool does.")));
        }
        let text = |name: &str| args[name].as_str().unwrap_or_default();
        let reference = format!("@{}", text("ref").trim().trim_start_matches('@'));
        match name {
            "navigate" => self.navigate(args).await,
            "snapshot" => self.snapshot(args["full"] == true).await,
            "click" => self.act("click", json!({"ref": args["ref"]})).await.map(|_| json!({"clicked": reference})),
            "type" => {
                self.act("type", as_written(args)).await?;
                let typed = if text("text").is_empty() { text("value") } else { text("text") };
                Ok(
                    json!({"typed": self.executor.scrubbed(&TaskId::of(self.task_id.trim()), typed), "element": reference}),
                )
            }
            "press" => self.act("press", json!({"key": args["key"]})).await.map(|_| json!({"pressed": text("key")})),
            "scroll" => match args["direction"].as_str().unwrap_or("down") {
                direction @ ("up" | "down") => {
                    self.act("scroll", json!({"direction": direction})).await.map(|_| json!({"scrolled": direction}))
                }
                other => Err(error(&format!("cannot scroll {other:?}; use up or down"))),
            },
            "back" => self.act("back", json!({})).await.map(|outcome| json!({"url": outcome.page.url})),
            "console" if text("expression").trim().is_empty() => self.logs(args["clear"] == true).await,
            "console" => self.evaluate(text("expression")).await,
            "get_images" => self.images().await,
            "vision" => {
                let outcome = self.act("vision", json!({"full": true, "annotate": args["annotate"]})).await?;
                Ok(json!({"screenshot_path": outcome.artifact}))
            }
            "cdp" => self.cdp(args).await,
            "dialog" => self.answer_dialog(args).await,
            _ => self.extra(name, args).await,
        }
    }

    async fn navigate(&mut self, args: &Value) -> Reply {
        let Outcome { page, data, .. } = self.act("navigate", json!({"url": args["url"]})).await?;
        let mut reply = json!({"url": page.url, "title": page.title});
        if CHALLENGES.iter().any(|words| page.title.to_lowercase().contains(words)) {
            reply["bot_detection_warning"] = "The title suggests that the site is turning robots away.".into();
        }
        self.side_effects
            .extend(data.into_iter().filter(|(name, status)| name == "status" && status.as_u64() >= Some(400)));
        // The navigation stands even if the page cannot be read yet.
        if let Ok(outline) = self.outline(false).await {
            self.side_effects.extend(object(outline));
        }
        Ok(reply)
    }

    async fn snapshot(&mut self, full: bool) -> Reply {
        let mut reply = self.outline(full).await?;
        reply["pending_dialogs"] = json!([]);
        if self.dialog.is_none()
            && let Some(tree) = self.frame_tree().await
        {
            reply["frame_tree"] = tree;
        }
        Ok(reply)
    }

    async fn outline(&mut self, full: bool) -> Reply {
        let outcome = self.attempt("snapshot", json!({"format": "outline", "full": full})).await;
        if outcome.data.contains_key("dialog") {
            let snapshot = "A dialog blocks the page; answer it with browser_dialog.";
            return Ok(json!({"snapshot": snapshot, "element_count": 0}));
        }
        let outcome = accepted(outcome)?;
        let mut snapshot = outcome.page.text;
        if outcome.data.contains_key("truncated") {
            // Hermes cuts a long snapshot itself, and keeps a redacted copy for the model to page through.
            match tokio::fs::read_to_string(&outcome.artifact).await {
                Ok(whole) => snapshot = whole,
                Err(_) => snapshot += "\n[... the page goes on: scroll, or call browser_snapshot with full=true]",
            }
        }
        Ok(json!({"element_count": snapshot.lines().filter(|line| line.contains("@e")).count(), "snapshot": snapshot}))
    }

    async fn frame_tree(&mut self) -> Option<Value> {
        if !actions::cdp::KIND.is_offered(self.executor.policy()) {
            return None;
        }
        let local = self.cdp(&json!({"method": "Page.getFrameTree"})).await.ok()?;
        let remote = json!({"method": "Target.getTargets", "params": {"filter": [{"type": "iframe"}]}});
        let targets = self.cdp(&remote).await.unwrap_or_default();
        Some(frames::tree(&local["result"]["frameTree"], &targets["result"]["targetInfos"]))
    }

    async fn logs(&mut self, clear: bool) -> Reply {
        let data = Value::from(self.act("console", json!({"clear": clear})).await?.data);
        let message = |entry: &Value| json!({"type": entry["level"], "text": entry["text"], "source": "console"});
        let messages: Vec<_> = items(&data["messages"]).map(message).collect();
        let errors: Vec<_> =
            items(&data["errors"]).map(|entry| json!({"message": entry["text"], "source": "exception"})).collect();
        Ok(json!({
            "console_messages": messages, "js_errors": errors,
            "total_messages": messages.len(), "total_errors": errors.len(),
        }))
    }

    async fn evaluate(&mut self, expression: &str) -> Reply {
        let value = self.payload("console", json!({"expression": expression})).await?;
        // Hermes' skills return `JSON.stringify(...)` and expect the structure back.
        let value = value.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or(value);
        let python_type = match &value {
            Value::Null => "NoneType",
            Value::Bool(_) => "bool",
            Value::Number(number) if number.is_f64() => "float",
            Value::Number(_) => "int",
            Value::String(_) => "str",
            Value::Array(_) => "list",
            Value::Object(_) => "dict",
        };
        Ok(json!({"result": value, "result_type": python_type}))
    }

    async fn images(&mut self) -> Reply {
        let all = self.payload("get_images", json!({})).await?;
        let all = all.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or(all);
        let images: Vec<_> = items(&all)
            .filter(|image| image["src"].as_str().is_some_and(|src| !src.is_empty() && !src.starts_with("data:")))
            .map(|it| json!({"src": it["src"], "alt": it["alt"], "width": it["width"], "height": it["height"]}))
            .collect();
        Ok(json!({"images": images, "count": images.len()}))
    }

    async fn cdp(&mut self, args: &Value) -> Reply {
        let given = |names: &[&str]| -> Data {
            names.iter().filter(|name| !args[name].is_null()).map(|&name| (name.into(), args[name].clone())).collect()
        };
        let mut fields = given(&["method", "params", "target_id", "frame_id"]);
        if let Some(seconds) = args["timeout"].as_f64().filter(|seconds| *seconds > 0.0) {
            fields.insert("timeout_ms".into(), ((seconds.clamp(1.0, 300.0) * 1000.0) as u32).into());
        }
        let with_echo = |mut reply: Data| {
            reply.extend(given(&["method", "target_id", "frame_id"]));
            Value::from(reply)
        };
        match self.payload("cdp", fields.into()).await {
            Ok(result) => Ok(with_echo(object(json!({"result": result})))),
            Err(failure) => Err(with_echo(object(failure))),
        }
    }

    async fn answer_dialog(&mut self, args: &Value) -> Reply {
        // The contract accepts by default; Hermes does not guess.
        let Some(action @ ("accept" | "dismiss")) = args["action"].as_str() else {
            return Err(error("action must be accept or dismiss"));
        };
        let dialog = self.dialog.clone().unwrap_or(json!({}));
        let fields =
            json!({"dialog_action": action, "prompt_text": args["prompt_text"], "dialog_id": args["dialog_id"]});
        self.act("dialog", fields).await.map(|_| json!({"action": action, "dialog": dialog}))
    }

    /// A kind that Hermes lacks. Only its declared fields pass: those are what the plugin's guards have seen.
    async fn extra(&mut self, name: &str, args: &Value) -> Reply {
        let kind = actions::kind(name).ok_or_else(|| error(&format!("there is no tool browser_{name}")))?;
        let fields = kind.fields.iter().filter_map(|field| Some((field.name.into(), args.get(field.name)?.clone())));
        // These take no address and no script, and a key that was dropped could leave them a harmful default.
        let is_unguarded = matches!(name, "tabs" | "check" | "uncheck" | "select" | "close");
        let fields = if is_unguarded { as_written(args) } else { Value::Object(fields.collect()) };
        let mut outcome = self.attempt(name, fields).await;
        if let Some(results) = outcome.data.shift_remove("results") {
            self.urls.extend(items(&results).filter_map(|step| step["url"].as_str().map(str::to_owned)));
            self.side_effects.insert("results".into(), compact::steps(&results));
        }
        let Outcome { page, artifact, mut data, .. } = accepted(outcome)?;
        data.shift_remove("dialog");
        let content = if name == "read" { ("text", page.text.clone()) } else { ("snapshot", compact::page(&page)) };
        let strings = [("url", page.url), ("title", page.title), content, ("path", artifact)].into_iter();
        let strings = strings.filter(|(_, text)| !text.is_empty()).map(|(name, text)| (name.into(), text.into()));
        Ok(Value::Object(strings.chain(data).collect()))
    }

    async fn payload(&mut self, kind: &str, fields: Value) -> Reply {
        let outcome = self.act(kind, fields).await?;
        if let Some(result) = outcome.data.get("result") {
            return Ok(compact::payload(kind, result));
        }
        // A dialog stopped the script before it had a value.
        if outcome.artifact.is_empty() {
            return Ok(Value::Null);
        }
        // A large one went to a file, where Hermes' redaction would not reach it.
        let stored = tokio::fs::read_to_string(&outcome.artifact).await;
        let stored = stored.map_err(|why| error(&format!("cannot read the result back: {why}")))?;
        Ok(compact::payload(kind, &stored.into()))
    }

    /// Hermes' replies to these carry no page, so none is read.
    async fn act(&mut self, kind: &str, mut fields: Value) -> Result<Outcome, Value> {
        fields["observe"] = "none".into();
        accepted(self.attempt(kind, fields).await)
    }

    async fn attempt(&mut self, kind: &str, mut fields: Value) -> Outcome {
        fields["task_id"] = self.task_id.as_str().into();
        let outcome = offer::call(&self.executor, kind, object(fields), CancellationToken::new()).await;
        let tabs = items(outcome.data.get("tabs").unwrap_or(&Value::Null)).filter(|tab| tab["active"] == true);
        for url in tabs.filter_map(|tab| tab["url"].as_str()).chain([outcome.page.url.as_str()]) {
            if !url.is_empty() && !self.urls.iter().any(|known| known == url) {
                self.urls.push(url.into());
            }
        }
        self.side_effects
            .extend(SIDE_EFFECTS.iter().filter_map(|&name| Some((name.into(), outcome.data.get(name)?.clone()))));
        // That of `vision` would only echo the question.
        if outcome.is_accepted() && !outcome.message.is_empty() && kind != "vision" {
            self.side_effects.insert("note".into(), outcome.message.as_str().into());
        }
        if let Some(dialog) = outcome.data.get("dialog") {
            self.side_effects.insert("pending_dialogs".into(), json!([dialog]));
            self.dialog = Some(dialog.clone());
        } else if outcome.is_accepted() && kind != "tabs" {
            self.dialog = None;
        }
        outcome
    }
}

/// A call's arguments for the decoder to judge. Hermes alone names the task.
fn as_written(args: &Value) -> Value {
    object(args.clone()).into_iter().filter(|(key, _)| filler::bare_key(key) != "taskid").collect()
}

fn accepted(outcome: Outcome) -> Result<Outcome, Value> {
    match outcome.code {
        None => Ok(outcome),
        Some(code) => Err(json!({"success": false, "error": outcome.message, "code": code})),
    }
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn object(value: Value) -> Data {
    if let Value::Object(fields) = value { fields } else { Data::new() }
}
