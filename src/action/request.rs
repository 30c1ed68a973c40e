//! A request, once parsed. Nothing below the edge looks at wire fields again.

use std::{fmt, path::PathBuf, time::Duration};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use url::Url;

use super::{Data, Failure, KeyChord, Modifiers};

#[derive(Clone, Debug)]
pub struct Request {
    pub id: Option<Value>,
    /// Trimmed; empty when the caller gave none.
    pub task_id: String,
    pub kind: &'static str,
    pub timeout: Option<Duration>,
    /// `evidence_screenshot`: keep a screenshot in the evidence log even on success.
    pub evidence_screenshot: bool,
    /// `observe`: how much of the page the result carries.
    pub observe: Observe,
    /// An error here is one that Go finds only once it has a browser, so a missing backend outranks it.
    pub action: Result<Action, Failure>,
    /// The fields that this kind reads, under their canonical names, plus `kind`: what logs record.
    pub wire: Data,
}

impl Request {
    pub fn task(&self) -> TaskId {
        TaskId(if self.task_id.is_empty() { "default" } else { &self.task_id }.to_owned())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TaskId(pub String);

/// How a snapshot is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Text,
    Outline,
    Controls,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Observe {
    #[default]
    Page,
    /// Only what changed since the task's last result (`snapshot` also takes `diff: true`).
    Diff,
    /// The address and title alone.
    None,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Everything that a backend carries out.
    Browser(BrowserAction),
    Batch(Vec<Request>),
    Helper {
        name: String,
        args: Value,
    },
    Workspace(WorkspaceAction),
    /// `save_state` and `load_state`. `name` names a file in the state folder; it is never a path.
    SaveState {
        name: String,
    },
    LoadState {
        name: String,
    },
    FinishTest {
        status: Verdict,
        reason: String,
    },
    Close,
}

#[derive(Clone, Debug)]
pub enum BrowserAction {
    Navigate {
        url: Url,
        new_tab: bool,
    },
    Back,
    Forward,
    Reload,
    Snapshot {
        full: bool,
        format: Format,
        within: Option<Target>,
    },
    Click {
        target: Target,
        at: Option<Fraction>,
        button: Button,
        count: u8,
        modifiers: Modifiers,
    },
    Hover {
        target: Target,
        at: Option<Fraction>,
    },
    Type {
        target: Target,
        text: String,
    },
    Press {
        key: KeyChord,
    },
    /// `check` and `uncheck`.
    SetChecked {
        target: Target,
        checked: bool,
    },
    Select {
        target: Target,
        values: Vec<String>,
    },
    Scroll {
        direction: Direction,
        within: Option<Target>,
    },
    Drag {
        target: Target,
        at: Option<Fraction>,
        route: Route,
    },
    Upload {
        target: Target,
        files: Vec<PathBuf>,
    },
    Wait(Condition),
    /// Scrolls to the `nth` (from 1) occurrence of `text`.
    Find {
        text: String,
        nth: usize,
    },
    /// The page or a subtree as Markdown.
    Read {
        within: Option<Target>,
    },
    /// `console` with an expression.
    Evaluate {
        expression: String,
    },
    /// `console` without one.
    Logs {
        clear: bool,
    },
    Requests {
        clear: bool,
    },
    GetImages,
    Vision {
        question: String,
        full: bool,
        annotate: bool,
        max_dim: Option<u32>,
    },
    Pdf,
    Viewport {
        width: u32,
        height: u32,
    },
    Cdp {
        method: String,
        params: Data,
        target_id: Option<String>,
        frame_id: Option<String>,
    },
    Dialog {
        accept: bool,
        prompt_text: Option<String>,
        id: Option<String>,
    },
    Tabs(TabAction),
    /// The browser's half of `save_state`; never decoded from the wire.
    ExportState,
    /// The browser's half of `load_state`; never decoded from the wire.
    ImportState(LoginState),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Target {
    Ref(Ref),
    /// A `ref` that is not of the form `@e5`. Go reports it as not found.
    UnknownRef(String),
    /// Without a name: the one element with that role.
    Role {
        role: String,
        name: Option<String>,
    },
    Label {
        label: String,
    },
    Text {
        text: String,
    },
    Css {
        css: String,
    },
    Point {
        x: f64,
        y: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Ref(pub u64);

impl fmt::Display for Ref {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "@e{}", self.0)
    }
}

/// A point inside an element; both parts are in `0.0..=1.0`.
pub type Fraction = [f64; 2];

#[derive(Clone, Debug)]
pub enum Route {
    To(Target),
    /// At least two points.
    Path(Vec<Fraction>),
}

#[derive(Clone, Debug)]
pub enum Condition {
    Text(String),
    Gone(String),
    Actionable(Target),
    Url(String),
}

#[derive(Clone, Debug)]
pub enum TabAction {
    List,
    Switch(String),
    /// Without an id: the active tab.
    Close(Option<String>),
}

#[derive(Clone, Debug)]
pub enum WorkspaceAction {
    List,
    Read { path: String },
    Save { path: String, content: String },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    #[default]
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    #[default]
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    Partial,
    Failed,
}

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
