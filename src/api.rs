//! The public Rust API: one more front, over the same decoder and executor as the others.

use std::{fmt, path::PathBuf, sync::Arc, time::Duration};

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{runtime::Handle, sync::OnceCell};

use crate::{
    actions::decode,
    assemble,
    config::{Backend, CdpUrl, Config, LaunchedBrowser, MAX_TIMEOUT_MS},
    contract::{
        Outcome, SCHEMA_VERSION,
        data::{Dialog, Download},
    },
    executor, net,
    policy::Profile,
    secrets::Secret,
};

/// The settings of an [`Executor`]. Each constructor names where the browser comes from.
///
/// It reads none of the command's variables, and ignores the browser that `gormes-browser connect` remembered.
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder {
    config: Config,
    /// The first setting that could not be read, which `build` reports.
    fault: Option<String>,
}

impl Builder {
    fn new(backend: Backend) -> Self {
        let mut config = Config::default();
        config.browser.backend = Some(backend);
        Self { config, fault: None }
    }

    fn set(mut self, change: impl FnOnce(&mut Config)) -> Self {
        change(&mut self.config);
        self
    }

    /// Launches a headless Chromium with a throwaway profile, at the first action.
    pub fn chromium() -> Self {
        Self::new(Backend::Cdp).set(|config| config.browser.local.launch = true)
    }

    /// Launches a headless Firefox with a throwaway profile, at the first action.
    pub fn firefox() -> Self {
        Self::chromium().set(|config| config.browser.local.browser = LaunchedBrowser::Firefox)
    }

    /// Uses the running browser at this DevTools address, `http(s)://` or `ws(s)://`. Its own tabs are left alone.
    pub fn cdp(url: &str) -> Self {
        let url = CdpUrl { url: Secret::new(url.trim()), source: "Builder::cdp" };
        Self::new(Backend::Cdp).set(|config| config.browser.local.cdp_url = Some(url))
    }

    /// Asks geckodriver, chromedriver or a Selenium Grid at `url` for browsers. `capabilities` is a JSON object, such
    /// as `{"browserName": "firefox"}`, and may be empty.
    pub fn webdriver(url: &str, capabilities: Value) -> Self {
        Self::new(Backend::Webdriver).set(|config| {
            config.browser.webdriver.url = Some(Secret::new(url.trim()));
            config.browser.webdriver.capabilities = Some(Secret::new(capabilities.to_string()));
        })
    }

    /// Answers from a transcript that [`record`](Self::record) or `--record` wrote, with no browser. The tasks'
    /// ids and actions must be the recorded ones.
    pub fn replay(transcript: impl Into<PathBuf>) -> Self {
        Self::new(Backend::Cdp).set(|config| config.replay = Some(transcript.into()))
    }

    /// The program that [`chromium`](Self::chromium) or [`firefox`](Self::firefox) launches. By default it is looked
    /// for on `PATH` and in the usual places.
    pub fn executable(self, program: impl Into<PathBuf>) -> Self {
        self.set(|config| {
            let local = &mut config.browser.local;
            match local.browser {
                LaunchedBrowser::Chromium => local.chrome_path = Some(program.into()),
                LaunchedBrowser::Firefox => local.firefox_path = Some(program.into()),
            }
        })
    }

    /// Writes a transcript of the traffic, for [`replay`](Self::replay). Only a browser that speaks CDP has one.
    pub fn record(self, transcript: impl Into<PathBuf>) -> Self {
        self.set(|config| config.record = Some(transcript.into()))
    }

    /// The folder for artifacts, login state and runtime files. By default it is the user's data folder.
    pub fn home(self, folder: impl Into<PathBuf>) -> Self {
        self.set(|config| config.home = Some(folder.into()))
    }

    /// The deadline of an action that sets no `timeout_ms`: from 1 ms to 10 minutes, and 30 s by default.
    pub fn timeout(self, timeout: Duration) -> Self {
        self.set(|config| config.limits.timeout = timeout)
    }

    /// Appends every action, refused ones too, to the evidence log in this folder.
    pub fn evidence(self, folder: impl Into<PathBuf>) -> Self {
        self.set(|config| config.evidence = Some(folder.into()))
    }

    /// Adds an origin, such as `https://example.com` or `https://*.example.com`, to the only ones that pages may
    /// reach. With none, every origin is allowed.
    pub fn allow_origin(mut self, origin: &str) -> Self {
        match origin.parse() {
            Ok(pattern) => self.config.limits.origins.push(pattern),
            Err(advice) => drop(self.fault.get_or_insert(format!("bad setting allow_origin: {advice}"))),
        }
        self
    }

    /// Also lets `navigate` open this scheme, such as `file` or `data`.
    pub fn allow_scheme(self, scheme: &str) -> Self {
        self.set(|config| config.limits.schemes.push(scheme.to_owned()))
    }

    /// Adds a folder that `upload` may read. With none, uploads are refused.
    pub fn upload_folder(self, folder: impl Into<PathBuf>) -> Self {
        self.set(|config| config.limits.upload_folders.push(folder.into()))
    }

    /// Whether to refuse script evaluation, raw CDP and login state.
    pub fn restricted(self, restricted: bool) -> Self {
        self.set(|config| config.limits.profile = if restricted { Profile::Restricted } else { Profile::Full })
    }

    /// Whether to give each task its own cookies and storage.
    pub fn isolate(self, isolate: bool) -> Self {
        self.set(|config| config.limits.isolate = isolate)
    }

    /// Builds the executor. It blocks while it opens the evidence log and reads a transcript, and installs `ring` as
    /// the process's rustls provider unless there is one.
    ///
    /// # Errors
    ///
    /// If a setting is malformed, or cannot be honoured with the others. No browser is looked for or contacted yet:
    /// a missing one is an action's [`Code::BackendUnavailable`](crate::Code::BackendUnavailable).
    pub fn build(self) -> Result<Executor, BuildError> {
        let Self { config, fault } = self;
        let refuse = |message: &str| Err(BuildError(message.to_owned()));
        if let Some(fault) = fault {
            return refuse(&fault);
        }
        if !(1..=MAX_TIMEOUT_MS.into()).contains(&config.limits.timeout.as_millis()) {
            return refuse("bad setting timeout: give from 1 ms to 10 minutes");
        }
        if config.record.is_some() && config.replay.is_some() {
            return refuse("bad setting record and replay: only one can be given");
        }
        net::install_tls_provider();
        let executor = assemble::executor(&config);
        if let Some(failure) = executor.unavailable() {
            return refuse(&failure.message);
        }
        Ok(Executor(Arc::new(Shared { executor, has_shut_down: OnceCell::new() })))
    }
}

/// Why a [`Builder`]'s settings cannot be used. Its text says what to change.
#[derive(Clone, Debug)]
pub struct BuildError(String);

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BuildError {}

/// Runs tasks on one source of browsers. Clones share the tasks.
///
/// Await [`shutdown`](Self::shutdown) before the runtime ends. If the last clone and the last [`Task`] are dropped
/// without it, the shutdown runs in the background, for as long as the runtime lasts.
#[derive(Clone)]
pub struct Executor(Arc<Shared>);

struct Shared {
    executor: executor::Executor,
    has_shut_down: OnceCell<()>,
}

impl Executor {
    /// The task with this id, which has its own tabs and refs until it is sent `close`. An empty id is `default`.
    pub fn task(&self, id: impl Into<String>) -> Task {
        Task { executor: self.clone(), id: id.into() }
    }

    /// Cancels the running actions, closes every task's tabs, and ends a browser that was launched. Later actions are
    /// refused.
    pub async fn shutdown(&self) {
        self.0.has_shut_down.get_or_init(|| self.0.executor.shutdown()).await;
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        if let (false, Ok(runtime)) = (self.has_shut_down.initialized(), Handle::try_current()) {
            let executor = self.executor.clone();
            runtime.spawn(async move { executor.shutdown().await });
        }
    }
}

impl fmt::Debug for Executor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Executor").finish_non_exhaustive()
    }
}

/// One agent's tabs and refs. A task's actions run one at a time, and different tasks run at the same time.
#[derive(Clone, Debug)]
pub struct Task {
    executor: Executor,
    id: String,
}

impl Task {
    /// Runs the action in this task, whatever `task_id` it names. A failure is an [`Outcome`] with a `code`.
    ///
    /// Dropping the future cancels the action, though input that has reached the page is not undone.
    ///
    /// # Panics
    ///
    /// If it is polled outside a Tokio runtime.
    pub async fn run(&self, action: Action) -> Outcome {
        match decode::value(&action.with("task_id", self.id.as_str()).0) {
            Ok(request) => self.executor.0.executor.submit(request).await,
            Err(refusal) => *refusal,
        }
    }
}

/// A request of the contract: a kind and its fields. It is checked when it runs, so a wrong kind or field is an
/// [`Outcome`] with [`Code::InvalidRequest`](crate::Code::InvalidRequest).
///
/// ```
/// use gormes_browser::Action;
/// use serde_json::json;
///
/// let choose = Action::new("select").with("target", json!({"label": "Tea"})).with("values", ["Sencha"]);
/// let submit = Action::from_json(json!({"kind": "press", "key": "Enter"}));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Action(Value);

impl Action {
    /// An action of any kind, with no fields yet.
    pub fn new(kind: &str) -> Self {
        Self::from_json(json!({"kind": kind}))
    }

    /// A whole request, as a model's tool call or a line for `gormes-browser run` has it. `schema_version` may be
    /// left out.
    pub fn from_json(mut request: Value) -> Self {
        if let Some(fields) = request.as_object_mut().filter(|fields| !fields.contains_key("schema_version")) {
            fields.shift_insert(0, "schema_version".into(), SCHEMA_VERSION.into());
        }
        Self(request)
    }

    /// Sets a field, in place of any earlier value.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        if let Some(fields) = self.0.as_object_mut() {
            // The decoder takes the last of a key's spellings, so this one goes to the end.
            fields.shift_remove(name);
            fields.insert(name.into(), value.into());
        }
        self
    }

    /// Opens a URL.
    pub fn navigate(url: &str) -> Self {
        Self::new("navigate").with("url", url)
    }

    /// Reads the page as it stands.
    pub fn snapshot() -> Self {
        Self::new("snapshot")
    }

    /// Clicks the element with this [`reference`](crate::Element::reference).
    pub fn click(reference: &str) -> Self {
        Self::new("click").with("ref", reference)
    }

    /// The kind `type`: replaces the text of the field with this [`reference`](crate::Element::reference).
    pub fn type_text(reference: &str, text: &str) -> Self {
        Self::new("type").with("ref", reference).with("text", text)
    }
}

/// Shows only the kind, since a field may hold a password.
impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Action").field("kind", &self.0["kind"].as_str().unwrap_or_default()).finish_non_exhaustive()
    }
}

impl Outcome {
    /// Whether input may have reached the page although the action failed. If so, look before repeating it.
    pub fn may_have_acted(&self) -> bool {
        self.part("may_have_acted").unwrap_or_default()
    }

    /// The dialog that blocks the page, until a `dialog` action answers it.
    pub fn dialog(&self) -> Option<Dialog> {
        self.part("dialog")
    }

    /// The files that the action downloaded.
    pub fn downloads(&self) -> Vec<Download> {
        self.part("downloads").unwrap_or_default()
    }

    fn part<'a, T: Deserialize<'a>>(&'a self, name: &str) -> Option<T> {
        T::deserialize(self.data.get(name)?).ok()
    }
}
