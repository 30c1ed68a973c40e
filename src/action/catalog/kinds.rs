//! Every kind and its fields. Models read these descriptions on every turn, so they are short.

use super::{Field, Kind, Shape, Shape::*};

const fn field(name: &'static str, shape: Shape, description: &'static str) -> Field {
    Field { name, shape, description }
}

const fn acts(name: &'static str, description: &'static str, fields: &'static [Field]) -> Kind {
    Kind { name, description, read_only: false, fields, requires: &[] }
}

const fn looks(name: &'static str, description: &'static str, fields: &'static [Field]) -> Kind {
    Kind { read_only: true, ..acts(name, description, fields) }
}

impl Kind {
    const fn requiring(self, requires: &'static [&'static [&'static str]]) -> Self {
        Self { requires, ..self }
    }
}

const ELEMENT: &[&str] = &["ref", "target"];
const REF: Field = field("ref", Text, "The element's ref from a result, such as @e5");
const TARGET: Field = field("target", Target, "Instead of ref: {role, name}, {label}, {text}, {css} or {x, y}");
const WITHIN: Field = field("ref", Text, "Only this element and what it holds");
const AT: Field = field("at", Fraction, "A point in the element, as fractions [x, y] of its size");
const CLEAR: Field = field("clear", Flag, "Empty the log after reading it");
const STATE_NAME: Field = field("name", Text, "Letters, digits, - and _ (default \"default\")");
const TIMEOUT: Field = field("timeout_ms", Whole(0, 600_000), "Deadline in milliseconds; 0 is the host's default");

/// What every kind takes, beside `schema_version`, `kind`, `task_id` and `id`.
#[rustfmt::skip]
pub const COMMON: &[Field] = &[
    TIMEOUT,
    field("observe", Choice(&["page", "diff", "none"]),
        "How much of the page the result carries: all (default), what changed, or the address and title"),
    field("evidence_screenshot", Flag, "Keep a screenshot in the evidence log even on success"),
];

#[rustfmt::skip]
pub const KINDS: &[Kind] = &[
    acts("navigate", "Open a URL. Returns the page's text and its interactive elements, each with a ref.", &[
        field("url", Text, "Without a scheme, https:// is assumed (http:// for localhost and IP addresses)"),
        field("new_tab", Flag, "Open it in a new tab"),
    ]).requiring(&[&["url"]]),
    looks("snapshot", "Look at the page again. Actions already return it, so this is rarely needed after one.", &[
        field("full", Flag, "About 16,000 characters of text instead of 4,000"),
        field("format", Choice(&["text", "outline", "controls"]), "outline gives the role tree, with refs inline; controls leaves out the text"),
        field("diff", Flag, "Only what changed since the last look at the page, or at this element (text format)"),
        WITHIN, TARGET,
    ]),
    acts("click", "Click an element. Returns the page once the click's effects have landed.", &[
        REF, TARGET, AT,
        field("button", Choice(&["left", "middle", "right"]), "Default left"),
        field("count", Whole(1, 3), "2 is a double click"),
        field("modifiers", Texts(0), "Keys to hold: Alt, Control, Meta, Shift"),
    ]).requiring(&[ELEMENT]),
    acts("type", "Replace a field's content. Also sets dates, sliders and native selects. Never submits.", &[
        REF, TARGET,
        field("text", Verbatim, "The new content; empty clears the field"),
    ]).requiring(&[ELEMENT]),
    acts("press", "Press a key in the focused element.", &[
        field("key", Verbatim, "Such as Enter, Tab, Escape, ArrowDown, a or Control+a"),
    ]).requiring(&[&["key"]]),
    acts("scroll", "Scroll the page or a pane, to see more of a result that was truncated.", &[
        field("direction", Choice(&["up", "down", "left", "right"]), "Default down"),
        field("ref", Text, "The pane to scroll, or an element in it"), TARGET,
    ]),
    acts("back", "Go to the previous page that this task saw.", &[]),
    acts("console", "Read the page's console messages and uncaught errors.", &[
        field("expression", Text, "Instead, evaluate this JavaScript in the page; a promise is awaited"),
        CLEAR,
    ]),
    looks("get_images", "List the page's images, with src, alt and size.", &[]),
    looks("vision", "Take a PNG screenshot. Divide CSS pixels by data.scale to get image pixels.", &[
        field("question", Text, "What you want to learn from it; echoed in message"),
        field("full", Flag, "The whole page instead of the viewport"),
        field("annotate", Flag, "Mark the interactive elements with their refs"),
        field("max_dim", Whole(16, 16_384), "Shrink the longer side to this many pixels"),
    ]),
    acts("cdp", "Send a raw Chrome DevTools Protocol command, when no other action will do.", &[
        field("method", Text, "Such as Page.getLayoutMetrics"),
        field("params", Object, "The command's parameters"),
        field("target_id", Text, "One of the task's tabs (default: the active one)"),
        field("frame_id", Text, "A frame of the tab"),
    ]).requiring(&[&["method"]]),
    acts("dialog", "Answer the alert, confirm or prompt that data.dialog reports.", &[
        field("dialog_action", Choice(&["accept", "dismiss"]), "Anything but dismiss accepts"),
        field("prompt_text", Verbatim, "The answer to a prompt"),
        field("dialog_id", Text, "Answer only if this dialog is the open one"),
    ]),
    acts("forward", "Undo a back.", &[]),
    acts("reload", "Load the page again. Its refs go stale.", &[]),
    acts("hover", "Move the pointer over an element, to open a menu or a tooltip.", &[REF, TARGET, AT])
        .requiring(&[ELEMENT]),
    acts("check", "Turn a checkbox, radio button or switch on, unless it is.", &[REF, TARGET]).requiring(&[ELEMENT]),
    acts("uncheck", "Turn a checkbox or switch off, unless it is.", &[REF, TARGET]).requiring(&[ELEMENT]),
    acts("select", "Choose one or several options of a select.", &[
        REF, TARGET,
        field("values", Texts(1), "Each option's label or value"),
    ]).requiring(&[ELEMENT, &["values"]]),
    acts("drag", "Drag an element onto another, or draw a path inside it.", &[
        REF, TARGET, AT,
        field("to", Destination, "Where to drop: {ref}, or a target"),
        field("path", Path, "Instead of to: points [x, y], as fractions of the element's size"),
    ]).requiring(&[ELEMENT, &["to", "path"]]),
    acts("upload", "Give files to a file input, a drop zone, or a control that opens the file chooser.", &[
        REF, TARGET,
        field("files", Texts(1), "Paths inside the host's upload folders"),
    ]).requiring(&[ELEMENT, &["files"]]),
    looks("wait", "Wait for one condition. Actions already wait for their own quick effects.", &[
        field("text", Text, "Until this text shows"),
        field("gone", Text, "Until this text is gone"),
        field("url", Text, "Until the URL holds this string"),
        field("ref", Text, "Until this element can be acted on"), TARGET,
        TIMEOUT,
    ]).requiring(&[&["text", "gone", "url", "ref", "target"]]),
    looks("find", "Search the whole page for text and scroll to it.", &[
        field("text", Text, "What to look for"),
        field("nth", Whole(1, 100_000), "Which match to scroll to (default 1)"),
    ]).requiring(&[&["text"]]),
    looks("read", "Read the page as Markdown, with its links and tables.", &[WITHIN, TARGET]),
    looks("requests", "List the page's network requests, with their status.", &[CLEAR]),
    looks("pdf", "Print the page to a PDF file; artifact is its path.", &[]),
    acts("viewport", "Set the size of the viewport.", &[
        field("width", Whole(100, 8192), "CSS pixels"),
        field("height", Whole(100, 8192), "CSS pixels"),
    ]).requiring(&[&["width"], &["height"]]),
    acts("tabs", "List, switch or close this task's tabs.", &[
        field("tab_action", Choice(&["list", "switch", "close"]), "Default list"),
        field("tab_id", Text, "From data.tabs; close defaults to the active tab"),
    ]),
    acts("batch", "Run actions in order, stopping at the first failure. Returns the page once, at the end.", &[
        field("actions", Steps,
            "Each has a kind and that kind's fields, such as {\"kind\": \"click\", \"ref\": \"@e5\"}"),
    ]).requiring(&[&["actions"]]),
    acts("save_state", "Save the cookies and local storage under a name, to stay signed in later.", &[STATE_NAME]),
    acts("load_state", "Restore the cookies and local storage that save_state saved.", &[STATE_NAME]),
    acts("helper", "Run a workspace helper; data.value is what it returns.", &[
        field("name", Text, "As the workspace lists it"),
        field("args", Object, "The arguments that it declares"),
    ]).requiring(&[&["name"]]),
    acts("workspace", "List, read or save the workspace's helpers and site notes.", &[
        field("workspace_action", Choice(&["list", "read", "save"]), "Default list"),
        field("path", Text, "For read and save, such as helpers/login.js"),
        field("content", Verbatim, "For save: the whole file"),
    ]),
    acts("finish_test", "Record the verdict of a test in the evidence log.", &[
        field("status", Choice(&["passed", "partial", "failed"]), "The verdict"),
        field("reason", Text, "What was seen that supports it"),
    ]).requiring(&[&["status"]]),
    acts("close", "Close this task's tabs and stop its cloud browser.", &[]),
];
