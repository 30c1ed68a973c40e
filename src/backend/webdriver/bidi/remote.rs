//! A browser's BiDi connection, set up once for every task that uses it.

use std::{sync::LazyLock, time::Duration};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::link::Link;
use crate::{
    action::Failure,
    backend::{
        endpoint::{Dial, Endpoint},
        webdriver::unsupported,
    },
    page::script,
    storage::{self, Home},
};

const SETUP_TIMEOUT: Duration = Duration::from_secs(30);

/// The isolated world that our scripts run in.
pub const SANDBOX: &str = "gormes";

/// A function that installs the page scripts and `bridge.js`, unless they are there.
pub static INSTALL: LazyLock<String> = LazyLock::new(|| {
    let bridge = include_str!("bridge.js").replacen("\nexport ", "\n", 1);
    format!("() => {{{}\n{bridge}\nglobalThis.gormesBridge ??= makeBridge(globalThis.gormes);}}", *script::PAGE)
});

pub struct Remote {
    pub link: Link,
    pub is_firefox: bool,
    /// Where the browser saves downloads, if it is on this machine.
    downloads: Option<TempDir>,
}

impl Remote {
    pub async fn connect(endpoint: &Endpoint, is_firefox: bool, is_local: bool, home: &Home) -> Result<Self, Failure> {
        let socket = endpoint.dial().await.map_err(|failure| {
            let why = failure.message.split(';').next().unwrap_or_default();
            Failure::unavailable(format!("{why}; check that the session's BiDi socket can be reached from here"))
        })?;
        let folder = || {
            storage::create_private_folder(&home.runtime())?;
            TempDir::with_prefix_in("downloads-", std::path::absolute(home.runtime())?)
        };
        let downloads = is_local.then(folder).transpose();
        let downloads =
            downloads.map_err(|why| Failure::unavailable(format!("cannot make a download folder: {why}")))?;
        let remote = Self { link: Link::new(socket), is_firefox, downloads };
        let silence = |_| Failure::unavailable("the session's BiDi socket does not answer; check the server's log");
        tokio::time::timeout(SETUP_TIMEOUT, remote.set_up()).await.map_err(silence)??;
        Ok(remote)
    }

    async fn set_up(&self) -> Result<(), Failure> {
        let mut port = self.link.port();
        let events = ["browsingContext", "input", "log", "network", "script"];
        let watches = [&script::TIMERS, include_str!("listeners.js"), include_str!("requests.js")];
        let own_world = format!("() => {{{}}}", watches.join("\n"));
        let mut awaited = vec![
            self.link.send("session.subscribe", json!({"events": events})),
            self.link.send("script.addPreloadScript", json!({"functionDeclaration": *INSTALL, "sandbox": SANDBOX})),
            self.link.send("script.addPreloadScript", json!({"functionDeclaration": own_world})),
        ];
        self.direct_downloads(None);
        while !awaited.is_empty() {
            let reply = port.recv().await.ok_or_else(lost)?;
            if reply["type"] == "error" && awaited.iter().any(|id| reply["id"] == *id) {
                return Err(unsupported(&format!("drive this browser, which said {}; update it", reply["message"])));
            }
            awaited.retain(|id| reply["id"] != *id);
        }
        Ok(())
    }

    /// A browser too old for this saves in its own folder, and its downloads are reported without a path.
    pub fn direct_downloads(&self, user_context: Option<&str>) {
        let Some(folder) = &self.downloads else { return };
        let behavior = json!({"type": "allowed", "destinationFolder": folder.path().to_string_lossy()});
        let mut params = json!({"downloadBehavior": behavior});
        if let Some(user_context) = user_context {
            params["userContexts"] = json!([user_context]);
        }
        self.link.send("browser.setDownloadBehavior", params);
    }

    /// The file that the browser says it saved. Only one in our own folder is believed.
    pub fn downloaded(&self, filepath: &Value) -> Option<std::path::PathBuf> {
        let file = self.downloads.as_ref()?.path().join(std::path::Path::new(filepath.as_str()?).file_name()?);
        file.is_file().then_some(file)
    }

    pub fn is_lost(&self) -> bool {
        self.link.is_closed()
    }
}

pub fn lost() -> Failure {
    Failure::unavailable("the browser closed its BiDi socket; navigate to start another session")
}
