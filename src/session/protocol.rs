//! What the engine asks of a way to speak to a browser: primitives, and nothing more.
//!
//! An adapter tells the [`Model`] of all that happens as [`Event`](super::model::Event)s, and waits through
//! [`waiting`](super::waiting), so that deadlines, dialogs and closed tabs end its waits as they end the engine's.

use std::{path::PathBuf, time::Duration};

use async_trait::async_trait;
use serde::Serialize;
use serde_json::Value;

use super::{
    ActionResult, DocId, Model, Report, ScanDocument, Step, Touched,
    model::{Effect, FrameId},
    waiting,
};
use crate::contract::{Button, Code, Data, Failure, KeyChord, Modifiers, TabId, emulation::Emulation};

/// How long a frame gets to answer before the page goes on without it.
pub const FRAME_PATIENCE: Duration = Duration::from_secs(2);

#[async_trait]
pub trait Protocol: Send {
    /// Refuses what this browser cannot do, with what to use instead.
    fn require(&self, capability: &Capability) -> Result<(), Failure>;

    // The session

    /// Sets the model's clock, and returns the time that the action has.
    async fn begin(&mut self, model: &mut Model, step: &Step<'_>) -> Result<Duration, Failure>;

    /// Makes the connection ready for the action. A refused set-up command is an error.
    async fn prepare(&mut self, model: &mut Model, step: &Step<'_>) -> ActionResult<()>;

    /// Sees how the action ended. A replay may put the recorded end in its place.
    async fn end(&mut self, _model: &mut Model, _step: &Step<'_>, _result: &mut Result<Report, Failure>) {}

    /// Sends what is queued and takes in one message, unless the time `until` comes first. Safe to drop.
    async fn pump(&mut self, model: &mut Model, until: Option<Duration>);

    /// For a protocol with no events: asks what input has brought about. Returns false if the page is still busy.
    async fn poll_events(&mut self, _model: &mut Model, _until: Duration) -> ActionResult<bool> {
        Ok(true)
    }

    /// For a protocol with no socket, which [`Protocol::idle`] would serve: sends what is still queued.
    async fn flush(&mut self, _model: &mut Model) {}

    /// Queues what the model has decided.
    fn apply(&mut self, model: &mut Model, effect: Effect);

    /// What is sent from here to the end of the action holds a secret.
    fn conceal(&mut self) {}

    /// Serves the browser between actions. It returns when the session is over.
    async fn idle(&mut self, model: &mut Model) {
        while !model.is_disconnected() {
            waiting::pump(self, model, None).await;
        }
    }

    /// Gives back what the session holds in the browser, in bounded time.
    async fn close(&mut self, model: &mut Model, keeps_tabs: bool) -> Result<(), Failure>;

    // Tabs

    /// Opens a blank tab. The engine then adds it to the model.
    async fn open_tab(&mut self, model: &mut Model) -> ActionResult<TabId>;

    /// Resolves once the active tab, just opened, would be watched as it loads a page.
    async fn await_set_up(&mut self, _model: &mut Model) -> ActionResult<()> {
        Ok(())
    }

    /// Whether the active tab answers by `until`. A navigation that it is waiting for is called off.
    async fn is_responsive(&mut self, model: &mut Model, until: Duration) -> ActionResult<bool>;

    /// What a popup shows, where events alone would not tell.
    async fn popup_location(&mut self, model: &mut Model, tab: &TabId, _until: Duration) -> ActionResult<Location> {
        Ok(Location { url: model.tabs().get(tab).map(|tab| tab.url.clone()).unwrap_or_default(), unreachable: None })
    }

    /// Brings the tabs and their titles up to date, since titles change unannounced.
    async fn refresh_tabs(&mut self, model: &mut Model) -> ActionResult<()>;

    /// Holds for all the task's tabs, later ones too.
    async fn set_viewport(&mut self, model: &mut Model, size: (u32, u32)) -> ActionResult<()>;

    /// Returns false if the dialog had closed by then.
    async fn answer_dialog(
        &mut self,
        _model: &mut Model,
        _tab: &TabId,
        _accept: bool,
        _text: Option<&str>,
    ) -> ActionResult<bool> {
        lacks("answer a dialog")
    }

    // Navigation in the active tab. Each resolves once the new document has been committed.

    async fn navigate(&mut self, model: &mut Model, url: &str) -> ActionResult<Navigation>;

    async fn reload(&mut self, model: &mut Model) -> ActionResult<()>;

    /// Returns false if the tab's own history has no such page. The blank page that it began with is none.
    async fn traverse(&mut self, model: &mut Model, way: History, touched: &Touched) -> ActionResult<bool>;

    // Documents and scripts

    /// Sees to it that the model has the active tab's top document, with our scripts in it.
    async fn find_documents(&mut self, model: &mut Model) -> ActionResult<()>;

    /// Tries the same for a frame of `parent` that a scan has come across.
    async fn find_frame(&mut self, _model: &mut Model, _parent: DocId, _frame: &FrameId) -> ActionResult<()> {
        Ok(())
    }

    /// Queues `gormes.call(function, argument)`. Calls to one document start in order.
    fn call(&mut self, model: &Model, doc: DocId, function: &'static str, argument: Value) -> CallId;

    /// What that call resolved to. It need not be collected.
    async fn reply(&mut self, model: &mut Model, call: CallId, patience: Patience) -> ActionResult<Value>;

    /// Scans each document once, and looks up what no script can see (`probe.js`): listeners, closed shadow roots,
    /// and the frame of each iframe. Each has its own outcome.
    async fn scan(
        &mut self,
        model: &mut Model,
        requests: &[(DocId, ScanDocument, Patience)],
    ) -> ActionResult<Vec<ActionResult<Scanned>>>;

    /// False if no script in `doc` can be listening to typing. It is asked after earlier calls have started.
    async fn hears_typing(&mut self, _model: &mut Model, _doc: DocId) -> ActionResult<bool> {
        Ok(true)
    }

    /// The reply as CDP's `Runtime.evaluate` gives it, or why the expression has no value.
    async fn evaluate(&mut self, model: &mut Model, expression: &str) -> ActionResult<Result<Value, String>>;

    // Input

    /// Trusted input, in order. Resolves once the page has handled it.
    async fn input(&mut self, model: &mut Model, events: &[Input], touched: &Touched) -> ActionResult<()>;

    /// Moves the pointer back to where `button` went down, and lets go. It is queued before any wait.
    async fn release(&mut self, model: &mut Model, button: Button, at: Point) -> ActionResult<()> {
        let up = Input::Up { at, button, count: 1, modifiers: Modifiers::default() };
        self.input(model, &[Input::Move { to: at, held: Some(button) }, up], &Touched::default()).await
    }

    // What not every protocol has

    /// A PNG, and how many of its pixels a CSS pixel takes. Scaling it to `capture.zoom` is optional.
    async fn screenshot(&mut self, model: &mut Model, capture: &Capture) -> ActionResult<(Vec<u8>, f64)>;

    async fn print(&mut self, _model: &mut Model) -> ActionResult<Vec<u8>> {
        lacks("print to PDF")
    }

    /// Whether the browser can read these paths, whose files have these sizes.
    async fn sees_files(&mut self, _model: &mut Model, _doc: DocId, _: &[PathBuf], _: &[u64]) -> ActionResult<bool> {
        Ok(false)
    }

    /// The most bytes that can be sent to a browser that cannot.
    fn max_upload_bytes(&self) -> u64 {
        0
    }

    async fn set_files(&mut self, _model: &mut Model, _: DocId, _: &FileInput, _: &Files<'_>) -> ActionResult<()> {
        lacks("upload")
    }

    /// One event of a drag from outside the browser, for files that it sees.
    async fn drag_files(&mut self, _model: &mut Model, _: DragEvent, _at: Point, _: &[PathBuf]) -> ActionResult<()> {
        lacks("drop files")
    }

    /// The cookies that go to these addresses' sites, in CDP's shape.
    async fn cookies(&mut self, _model: &mut Model, _urls: Vec<String>) -> ActionResult<Vec<Data>> {
        lacks("read cookies")
    }

    async fn set_cookies(&mut self, _model: &mut Model, _cookies: Vec<Data>) -> ActionResult<()> {
        lacks("set cookies")
    }

    /// From now on the active tab's requests are answered with an empty page, and never leave the browser.
    async fn stub_requests(&mut self, _model: &mut Model) -> ActionResult<()> {
        lacks("answer requests")
    }

    /// From now on the requests that the model's routes match are held for [`Model::rule_on`], in later tabs too.
    async fn hold_requests(&mut self, _model: &mut Model) -> ActionResult<()> {
        lacks("route requests")
    }

    /// Takes the task's tabs from `before` to the model's emulation, which later ones start with.
    async fn emulate(&mut self, _model: &mut Model, _before: &Emulation, _is_resized: bool) -> ActionResult<()> {
        lacks("emulate")
    }

    async fn send_raw(&mut self, _model: &mut Model, _: &RawCommand, _touched: &Touched) -> ActionResult<Value> {
        lacks("take CDP commands")
    }
}

/// For a primitive that [`Protocol::require`] should have refused.
fn lacks<T>(what: &str) -> ActionResult<T> {
    Err(Failure::new(Code::Unsupported, format!("this backend cannot {what}; see docs/backends.md")).into())
}

/// What an operation may need and a protocol may lack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Capability {
    /// Any click but one of the left button in an element's middle.
    PreciseClicks,
    PointerMoves,
    HtmlDragAndDrop,
    Key(KeyChord),
    Uploads,
    Dialogs,
    /// Console messages and requests.
    Logs,
    Routes,
    Emulation,
    /// Emulation that includes it.
    ColorScheme,
    /// Handing a screenshot to the page's scripts, to scale or mark it.
    Redrawing,
    Printing,
    RawCommands,
    LoginState,
    /// A page script that the page cannot deceive about its origin.
    NamedSecrets,
    /// Addresses other than http(s).
    LocalSchemes,
}

/// Stands for a reply that has been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallId(pub u64);

impl CallId {
    /// No command has it, so its reply is that the document is gone.
    pub const NONE: Self = Self(0);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    Deadline,
    /// A frame that has not answered that long after it was asked counts as gone, so that a frozen advert cannot
    /// hold up the page.
    Frame(Duration),
}

impl Patience {
    pub const FRAME: Self = Self::Frame(FRAME_PATIENCE);
}

pub enum Navigation {
    /// Also to an HTTP error page.
    Committed,
    Download,
    /// With the browser's reason.
    Failed(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum History {
    Back,
    Forward,
}

#[derive(Default)]
pub struct Location {
    pub url: String,
    /// The address that failed, if this is the browser's error page.
    pub unreachable: Option<String>,
}

pub struct Scanned {
    /// What the page function resolved to.
    pub reply: Value,
    /// The lookups showed something that the scan missed.
    pub is_outdated: bool,
}

/// CSS pixels of a viewport.
pub type Point = [f64; 2];

#[derive(Clone, Debug)]
pub enum Input {
    Move {
        to: Point,
        held: Option<Button>,
    },
    /// `count` is 2 for the second press of a double click.
    Down {
        at: Point,
        button: Button,
        count: u8,
        modifiers: Modifiers,
    },
    Up {
        at: Point,
        button: Button,
        count: u8,
        modifiers: Modifiers,
    },
    Wheel {
        at: Point,
        by: Point,
    },
    /// Down and up, inside its modifiers' own, so that no key is ever left held.
    Key(KeyChord),
    /// As from an input method: no key events, and a newline is not Enter.
    Text(String),
}

pub struct Capture {
    /// Left, top, width and height, in CSS pixels of the document.
    pub area: [f64; 4],
    /// False if the area is the viewport.
    pub is_full: bool,
    /// The picture's pixels to a CSS pixel: those wanted, and the screen's.
    pub zoom: f64,
    pub pixel_ratio: f64,
}

pub enum Files<'a> {
    Paths(&'a [PathBuf]),
    Contents(Vec<FileContent>),
}

#[derive(Clone, Serialize)]
pub struct FileContent {
    pub name: String,
    pub base64: String,
}

pub enum FileInput {
    /// The page script's number for it.
    Node(u64),
    /// The protocol's handle, from the event of its chooser.
    Handle(String),
}

#[derive(Clone, Copy)]
pub enum DragEvent {
    Enter,
    Over,
    Drop,
    Cancel,
}

#[derive(Debug)]
pub struct RawCommand {
    pub method: String,
    pub params: Data,
    pub target_id: Option<String>,
    pub frame_id: Option<String>,
}
