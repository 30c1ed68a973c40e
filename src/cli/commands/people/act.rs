//! The commands. Each serializes as its request; the decoder checks the values, as for any other caller.

use std::{
    io,
    path::{self, Path, PathBuf},
};

use clap::{ArgAction, ArgGroup, Args, Subcommand};
use serde::Serialize;
use serde_json::Value;

use super::target::{self, Element};
use crate::contract::emulation::{DEVICE_NAMES, Position};

#[derive(Args, Debug, Serialize)]
#[group(skip)]
pub struct On {
    #[arg(help = target::HELP)]
    #[serde(flatten)]
    element: Element,
}

#[derive(Args, Debug, Serialize)]
#[group(skip)]
pub struct Within {
    #[arg(help = format!("Only this part: {}", target::HELP))]
    #[serde(flatten)]
    element: Option<Element>,
}

#[derive(Subcommand, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Act {
    /// Open a page
    #[command(alias = "open")]
    Navigate {
        url: String,
        /// In a new tab
        #[arg(long)]
        new_tab: bool,
    },
    /// Print the page's text and elements
    Snapshot {
        #[command(flatten)]
        #[serde(flatten)]
        within: Within,
        /// More text, and the whole of a large page as a file
        #[arg(long)]
        full: bool,
        /// The role tree in place of the text, or the controls alone
        #[arg(long, value_parser = ["outline", "controls"])]
        format: Option<String>,
    },
    /// Print the page as Markdown
    Read {
        #[command(flatten)]
        #[serde(flatten)]
        within: Within,
        /// Leave out the addresses of links and images
        #[arg(long = "no-links", action = ArgAction::SetFalse)]
        links: bool,
        /// The page of a PDF to start at
        #[arg(long, value_name = "N")]
        page: Option<u32>,
    },
    /// Print a table, a grid or a list of cards as rows
    Table {
        #[command(flatten)]
        #[serde(flatten)]
        within: Within,
        /// Scroll from the top to gather up to this many rows
        #[arg(long, value_name = "N")]
        max_rows: Option<u32>,
        /// Also write the rows to a file among the artifacts
        #[arg(long, value_parser = ["json", "csv"])]
        format: Option<String>,
    },
    /// Click an element
    Click {
        #[command(flatten)]
        #[serde(flatten)]
        on: On,
        /// The mouse button
        #[arg(long, value_parser = ["left", "middle", "right"])]
        button: Option<String>,
        /// 2 for a double click
        #[arg(long, value_name = "N")]
        count: Option<u8>,
        /// Keys to hold, such as Control,Shift
        #[arg(long, value_name = "KEYS", value_delimiter = ',')]
        modifiers: Vec<String>,
    },
    /// Replace a field's content
    Type {
        #[command(flatten)]
        #[serde(flatten)]
        on: On,
        #[arg(allow_hyphen_values = true, required_unless_present = "secret")]
        text: Option<String>,
        /// In place of a text, one that `secrets set` has stored
        #[arg(long, value_name = "NAME", conflicts_with = "text")]
        secret: Option<String>,
        /// Add to the content, at its end or at the caret
        #[arg(long, value_parser = ["replace", "append", "insert"])]
        mode: Option<String>,
        /// A key to press once the text is in
        #[arg(long, value_name = "KEY")]
        then_press: Option<String>,
    },
    /// Type at the caret, over the selection
    #[serde(rename = "type")]
    Insert {
        #[arg(allow_hyphen_values = true)]
        text: String,
        #[arg(skip = "insert")]
        mode: &'static str,
        /// A key to press once the text is in
        #[arg(long, value_name = "KEY")]
        then_press: Option<String>,
    },
    /// Select a text in a field, an editor or the page
    SelectText {
        #[arg(allow_hyphen_values = true)]
        text: String,
        #[command(flatten)]
        #[serde(flatten)]
        within: Within,
        /// Which occurrence, from 1
        #[arg(long, value_name = "N")]
        nth: Option<u32>,
    },
    /// Press a key, such as Enter or Control+a
    Press { key: String },
    /// Move the pointer onto an element
    Hover(On),
    /// Tick a checkbox, radio button or switch
    Check(On),
    /// Clear a checkbox or switch
    Uncheck(On),
    /// Pick options by label or value
    Select {
        #[command(flatten)]
        #[serde(flatten)]
        on: On,
        #[arg(required = true, allow_negative_numbers = true)]
        values: Vec<String>,
    },
    /// Drag one element onto another
    Drag {
        #[command(flatten)]
        #[serde(flatten)]
        on: On,
        #[serde(serialize_with = "target::as_destination")]
        to: Element,
    },
    /// Move, press and turn the mouse at points
    Mouse {
        /// Each is move=X,Y, down[=BUTTON], up[=BUTTON] or wheel=DX,DY
        #[arg(required = true, value_parser = mouse_step)]
        steps: Vec<Value>,
    },
    /// Attach files from --upload-dir
    Upload {
        #[command(flatten)]
        #[serde(flatten)]
        on: On,
        #[arg(required = true, value_parser = from_here)]
        files: Vec<PathBuf>,
    },
    /// Scroll the page or a pane
    Scroll {
        #[arg(value_parser = ["up", "down", "left", "right"])]
        direction: Option<String>,
        #[command(flatten)]
        #[serde(flatten)]
        within: Within,
        /// CSS pixels, start or end
        #[arg(long)]
        amount: Option<String>,
        /// Go on until this text shows
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        until: Option<String>,
    },
    /// Scroll to a text
    Find {
        #[arg(allow_hyphen_values = true)]
        text: String,
        /// Which occurrence, from 1
        #[arg(long, value_name = "N")]
        nth: Option<u32>,
    },
    /// Wait for a text, an element or an address
    #[command(group = ArgGroup::new("condition").args(["text", "gone", "url", "element", "quiet"]).required(true))]
    Wait {
        /// Until this text shows
        text: Option<String>,
        /// Until this text is gone
        #[arg(long, value_name = "TEXT")]
        gone: Option<String>,
        /// Until the address holds this
        #[arg(long, value_name = "PART")]
        url: Option<String>,
        /// Until this element can be acted on
        #[arg(long)]
        #[serde(flatten)]
        element: Option<Element>,
        /// Until the page stops changing
        #[arg(long)]
        quiet: bool,
    },
    /// Go to the previous page
    Back,
    /// Go to the next page
    Forward,
    /// Load the page again
    Reload,
    /// Answer the open dialog
    Dialog {
        #[arg(value_name = "ANSWER", value_parser = ["accept", "dismiss"])]
        dialog_action: String,
        /// For a prompt
        #[arg(value_name = "TEXT", allow_hyphen_values = true)]
        prompt_text: Option<String>,
    },
    /// List, switch or close the task's tabs
    Tabs {
        #[arg(value_name = "ACTION", value_parser = ["list", "switch", "close"])]
        tab_action: Option<String>,
        tab_id: Option<String>,
    },
    /// Evaluate JavaScript, or print the page's log
    Console {
        #[arg(allow_hyphen_values = true)]
        expression: Option<String>,
        /// Empty the log afterwards
        #[arg(long)]
        clear: bool,
    },
    /// List the page's network requests
    Requests {
        /// Print this one's headers and bodies, such as r12
        request_id: Option<String>,
        /// Empty the list afterwards
        #[arg(long)]
        clear: bool,
    },
    /// Answer or block requests in the server's place, or list the routes
    Route {
        /// The whole URL, with * for any text
        pattern: Option<String>,
        /// Answer with this JSON object of status, body and headers
        #[arg(long, value_name = "JSON", value_parser = json)]
        respond: Option<Value>,
        /// Fail the requests
        #[arg(long)]
        block: bool,
        /// Remove the pattern's route, or all routes
        #[arg(long)]
        clear: bool,
    },
    /// List the page's images
    #[command(name = "images", alias = "get-images")]
    GetImages,
    /// Take a PNG screenshot
    #[command(name = "screenshot", alias = "vision")]
    Vision {
        /// [default: a file among the artifacts]
        #[serde(skip)]
        file: Option<PathBuf>,
        /// The whole page
        #[arg(long)]
        full: bool,
        /// Draw the refs on it
        #[arg(long)]
        annotate: bool,
    },
    /// Print the page to a PDF
    Pdf {
        /// [default: a file among the artifacts]
        #[serde(skip)]
        file: Option<PathBuf>,
    },
    /// Set the page's size in CSS pixels
    Viewport { width: u32, height: u32 },
    /// Emulate a device, a place or a lost network
    Emulate {
        #[arg(ignore_case = true, value_parser = DEVICE_NAMES.to_vec())]
        device: Option<String>,
        /// The User-Agent
        #[arg(long, value_name = "TEXT")]
        user_agent: Option<String>,
        /// Such as de-DE
        #[arg(long)]
        locale: Option<String>,
        /// Such as Asia/Tokyo
        #[arg(long)]
        timezone: Option<String>,
        /// In degrees, such as 56.4,-5.5
        #[arg(long, value_name = "LATITUDE,LONGITUDE", allow_hyphen_values = true, value_parser = position)]
        geolocation: Option<Position>,
        /// The preferred scheme
        #[arg(long, value_name = "SCHEME", value_parser = ["light", "dark"])]
        color_scheme: Option<String>,
        /// Fail every request; --offline=false ends that
        #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
        offline: Option<bool>,
        /// Undo all earlier settings
        #[arg(long)]
        clear: bool,
    },
    /// Save cookies and storage under a name
    SaveState { name: Option<String> },
    /// Restore what save-state saved
    LoadState { name: Option<String> },
    /// List the stored secrets that fit the page
    #[command(name = "page-secrets")]
    Secrets,
    /// Ask a person to take over in the live view, and wait until they hand back
    Handoff { reason: String },
    /// Run a workspace helper
    Helper {
        name: String,
        /// A JSON object
        #[arg(value_parser = json)]
        args: Option<Value>,
    },
    /// Send a raw DevTools command
    Cdp {
        method: String,
        /// A JSON object
        #[arg(value_parser = json)]
        params: Option<Value>,
    },
    /// Close the task's tabs
    Close,
}

impl Act {
    /// Where the person wants the artifact.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Vision { file, .. } | Self::Pdf { file } => file.as_deref(),
            _ => None,
        }
    }
}

/// A file that is not in the working directory is left for the executor to find in the upload folders.
fn from_here(file: &str) -> io::Result<PathBuf> {
    if Path::new(file).exists() { path::absolute(file) } else { Ok(file.into()) }
}

fn mouse_step(word: &str) -> Result<Value, &'static str> {
    let (step, argument) = word.split_once('=').unwrap_or((word, "left"));
    if matches!(step, "down" | "up") {
        return Ok(serde_json::json!({step: argument}));
    }
    let pair = argument.split_once(',').and_then(|(x, y)| Some([x.parse::<f64>().ok()?, y.parse().ok()?]));
    pair.map(|pair| serde_json::json!({step: pair})).ok_or("write move=X,Y, down, up or wheel=DX,DY")
}

fn position(text: &str) -> Result<Position, &'static str> {
    let degrees = |text: &str| text.trim().parse().ok().filter(|degrees: &f64| degrees.is_finite());
    match text.split_once(',').map(|(latitude, longitude)| (degrees(latitude), degrees(longitude))) {
        Some((Some(latitude), Some(longitude))) => Ok(Position { latitude, longitude, accuracy: None }),
        _ => Err("give two numbers with a comma between them"),
    }
}

fn json(text: &str) -> serde_json::Result<Value> {
    serde_json::from_str(text)
}
