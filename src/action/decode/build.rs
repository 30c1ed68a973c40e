//! Checked fields to an [`Action`].

use serde::de::DeserializeOwned;

use super::{fields::Fields, target, url};
use crate::action::{
    Action, BrowserAction, Condition, Data, Failure, KeyChord, Modifiers, Route, TabAction, Target, WorkspaceAction,
};

const MAX_STATE_NAME: usize = 64;

pub fn action(kind: &str, fields: &Fields) -> Result<Action, Failure> {
    Ok(match kind {
        "helper" => Action::Helper { name: fields.or_default("name"), args: fields.or_default::<Data>("args").into() },
        "workspace" => Action::Workspace(match fields.or_default::<String>("workspace_action").as_str() {
            "read" => WorkspaceAction::Read { path: needed(fields, "path", "reading")? },
            "save" => WorkspaceAction::Save {
                path: needed(fields, "path", "saving")?,
                content: needed(fields, "content", "saving")?,
            },
            _ => WorkspaceAction::List,
        }),
        "save_state" => Action::SaveState { name: state_name(fields)? },
        "load_state" => Action::LoadState { name: state_name(fields)? },
        "finish_test" => {
            Action::FinishTest { status: needed(fields, "status", kind)?, reason: fields.or_default("reason") }
        }
        "close" => Action::Close,
        _ => Action::Browser(browser_action(kind, fields)?),
    })
}

fn browser_action(kind: &str, fields: &Fields) -> Result<BrowserAction, Failure> {
    let string = |name| fields.or_default::<String>(name);
    let within = fields.get::<String>("ref").map(|text| target::reference(&text));
    let within = within.or_else(|| target::parse(fields.0.get("target")?));
    let target = || within.clone().ok_or_else(|| Failure::invalid(format!("{kind} requires ref")));
    let (at, full, clear) = (fields.get("at"), fields.or_default("full"), fields.or_default("clear"));
    if at.is_some() && matches!(within, Some(Target::Point { .. })) {
        return Err(Failure::invalid("at picks a point inside an element; leave it out with {x, y}"));
    }
    Ok(match kind {
        "navigate" => {
            BrowserAction::Navigate { url: url::parse(&string("url"))?, new_tab: fields.or_default("new_tab") }
        }
        "back" => BrowserAction::Back,
        "forward" => BrowserAction::Forward,
        "reload" => BrowserAction::Reload,
        "snapshot" => BrowserAction::Snapshot { full, format: fields.or_default("format"), within },
        "click" => BrowserAction::Click {
            target: target()?,
            at,
            button: fields.or_default("button"),
            count: fields.get("count").unwrap_or(1),
            modifiers: Modifiers::parse(fields.or_default::<Vec<String>>("modifiers").iter().map(String::as_str))?,
        },
        "hover" => BrowserAction::Hover { target: target()?, at },
        "type" => BrowserAction::Type { target: target()?, text: string("text") },
        "press" => BrowserAction::Press { key: KeyChord::parse(&string("key"))? },
        "check" | "uncheck" => BrowserAction::SetChecked { target: target()?, checked: kind == "check" },
        "select" => BrowserAction::Select { target: target()?, values: fields.or_default("values") },
        "scroll" => BrowserAction::Scroll { direction: fields.or_default("direction"), within },
        "drag" => {
            let to = fields.0.get("to").and_then(target::parse);
            let route = to.map_or_else(|| Route::Path(fields.or_default("path")), Route::To);
            BrowserAction::Drag { target: target()?, at, route }
        }
        "upload" => BrowserAction::Upload { target: target()?, files: fields.or_default("files") },
        "wait" => BrowserAction::Wait(match (fields.get("text"), fields.get("gone"), fields.get("url")) {
            (Some(text), ..) => Condition::Text(text),
            (_, Some(text), _) => Condition::Gone(text),
            (.., Some(part)) => Condition::Url(part),
            _ => Condition::Actionable(target()?),
        }),
        "find" => BrowserAction::Find { text: string("text"), nth: fields.get("nth").unwrap_or(1) },
        "read" => BrowserAction::Read { within },
        "console" => match fields.get("expression") {
            Some(expression) => BrowserAction::Evaluate { expression },
            None => BrowserAction::Logs { clear },
        },
        "requests" => BrowserAction::Requests { clear },
        "get_images" => BrowserAction::GetImages,
        "vision" => BrowserAction::Vision {
            question: string("question"),
            full,
            annotate: fields.or_default("annotate"),
            max_dim: fields.get("max_dim"),
        },
        "pdf" => BrowserAction::Pdf,
        "viewport" => {
            BrowserAction::Viewport { width: fields.or_default("width"), height: fields.or_default("height") }
        }
        "cdp" => BrowserAction::Cdp {
            method: string("method"),
            params: fields.or_default("params"),
            target_id: fields.get("target_id"),
            frame_id: fields.get("frame_id"),
        },
        "dialog" => BrowserAction::Dialog {
            accept: string("dialog_action") != "dismiss",
            prompt_text: fields.get("prompt_text"),
            id: fields.get("dialog_id"),
        },
        "tabs" => BrowserAction::Tabs(match string("tab_action").as_str() {
            "switch" => TabAction::Switch(needed(fields, "tab_id", "switching")?),
            "close" => TabAction::Close(fields.get("tab_id")),
            _ => TabAction::List,
        }),
        _ => return Err(Failure::invalid(format!("unsupported action kind {kind:?}"))),
    })
}

fn needed<T: DeserializeOwned>(fields: &Fields, name: &str, purpose: &str) -> Result<T, Failure> {
    fields.get(name).ok_or_else(|| Failure::invalid(format!("{purpose} requires {name}")))
}

fn state_name(fields: &Fields) -> Result<String, Failure> {
    let name = fields.get("name").unwrap_or_else(|| "default".to_owned());
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
    if !is_plain || name.starts_with('.') || name.len() > MAX_STATE_NAME {
        return Err(Failure::invalid(format!(
            "name is not a path; use up to {MAX_STATE_NAME} letters, digits, - and _"
        )));
    }
    Ok(name)
}
