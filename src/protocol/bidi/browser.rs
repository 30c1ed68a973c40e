//! A browser's BiDi connection, set up once for every task that uses it.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    commands::{AddPreloadScript, CloseBrowser, GetStatus, NewSession, SetDownloadBehavior, Subscribe},
    socket::SharedSocket,
    unsupported,
};
use crate::{
    contract::Failure,
    net::endpoint::Socket,
    policy::UrlPolicy,
    protocol::script,
    storage::{self, Home},
};

const SETUP_TIMEOUT: Duration = Duration::from_secs(30);
const FROZEN: Duration = Duration::from_secs(10);

/// The isolated world that our scripts run in.
pub const SANDBOX: &str = "gormes";

/// Without this preference, Firefox reaches loopback addresses directly, whatever a user context's proxy is.
pub(super) const PROXIES_LOOPBACK: &str = "network.proxy.allow_hijacking_localhost";

/// What a Firefox that we start is given.
pub fn firefox_preferences(urls: &UrlPolicy) -> Vec<(&'static str, bool)> {
    // The viewer would show its own controls in place of a JSON file's text.
    let mut preferences = vec![("devtools.jsonview.enabled", false)];
    // The page that it keeps ready for a new tab is announced as a tab, and would pass for a popup.
    preferences.push(("browser.newtab.preload", false));
    if !urls.origins.is_empty() {
        // Without the second, the first would cost `localhost` its secure context.
        preferences
            .extend([(PROXIES_LOOPBACK, true), ("network.proxy.testing_localhost_is_secure_when_hijacked", true)]);
        // These two send past the proxy.
        preferences.extend([("media.peerconnection.enabled", false), ("network.webtransport.enabled", false)]);
    }
    preferences
}

/// A function that installs our scripts in the sandbox, unless they are there.
pub fn installer() -> String {
    format!("() => {{{}\n{}\nadapter.install();}}", script::PAGE, script::BIDI_SANDBOX)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Vendor {
    Firefox,
    Chromium,
}

pub struct BidiBrowser {
    pub(super) socket: SharedSocket,
    pub(super) vendor: Vendor,
    /// Where the browser saves downloads, if it is on this machine.
    downloads: Option<TempDir>,
    /// We started it, and start another if it freezes.
    is_ours: bool,
}

impl BidiBrowser {
    /// Only the agent answers a dialog. A file chooser is reported, and never shown.
    pub fn prompt_behavior() -> Value {
        json!({"default": "ignore", "beforeUnload": "ignore", "file": "dismiss"})
    }

    /// On the socket of a session that a WebDriver server has made.
    pub async fn join(socket: Socket, vendor: Vendor, is_local: bool, home: &Home) -> Result<Self, Failure> {
        Self::new(socket, vendor, is_local, home).await?.set_up().await
    }

    /// On the socket of a Firefox on this machine that has no session yet.
    pub async fn start_session(socket: Socket, home: &Home) -> Result<Self, Failure> {
        let browser = Self { is_ours: true, ..Self::new(socket, Vendor::Firefox, true, home).await? };
        let capabilities = json!({"alwaysMatch": {"unhandledPromptBehavior": Self::prompt_behavior()}});
        browser.require(|socket| vec![socket.send(&NewSession { capabilities })]).await?;
        browser.set_up().await
    }

    async fn new(socket: Socket, vendor: Vendor, is_local: bool, home: &Home) -> Result<Self, Failure> {
        let runtime = home.runtime();
        let folder = move || {
            storage::create_private_folder(&runtime)?;
            TempDir::with_prefix_in("downloads-", &runtime)
        };
        let downloads = if is_local { Some(storage::unblock(folder).await).transpose() } else { Ok(None) };
        let downloads =
            downloads.map_err(|why| Failure::unavailable(format!("cannot make a download folder: {why}")))?;
        Ok(Self { socket: SharedSocket::new(socket), vendor, downloads, is_ours: false })
    }

    async fn set_up(self) -> Result<Self, Failure> {
        let in_page = format!("() => {{{}\n{}}}", script::TIMERS, script::BIDI_PAGE);
        self.require(|socket| {
            vec![
                socket.send(&Subscribe { events: ["browsingContext", "input", "log", "network", "script"] }),
                socket.send(&AddPreloadScript { function_declaration: installer(), sandbox: Some(SANDBOX) }),
                socket.send(&AddPreloadScript { function_declaration: in_page, sandbox: None }),
            ]
        })
        .await?;
        self.route_downloads(None);
        Ok(self)
    }

    /// Fails unless the browser takes each command that `send` sends.
    async fn require(&self, send: impl FnOnce(&SharedSocket) -> Vec<u64>) -> Result<(), Failure> {
        let mut messages = self.socket.subscribe();
        let mut awaited = send(&self.socket);
        let replies = async {
            while !awaited.is_empty() {
                let reply = messages.recv().await.ok_or_else(lost)?;
                if reply["type"] == "error" && awaited.iter().any(|id| reply["id"] == *id) {
                    return Err(unsupported(&format!(
                        "drive this browser, which said {}; update it",
                        reply["message"]
                    )));
                }
                awaited.retain(|id| reply["id"] != *id);
            }
            Ok(())
        };
        let silence = |_| Failure::unavailable("the browser's BiDi socket does not answer; check its log");
        tokio::time::timeout(SETUP_TIMEOUT, replies).await.map_err(silence)?
    }

    pub(super) fn is_local(&self) -> bool {
        self.downloads.is_some()
    }

    /// A browser too old for this saves in its own folder, and its downloads are reported without a path.
    pub(super) fn route_downloads(&self, user_context: Option<&str>) {
        let Some(folder) = &self.downloads else { return };
        let download_behavior = json!({"type": "allowed", "destinationFolder": folder.path().to_string_lossy()});
        self.socket.send(&SetDownloadBehavior { download_behavior, user_contexts: user_context.map(|id| [id.into()]) });
    }

    /// The file that the browser says it saved. Only one in our own folder is believed.
    pub(super) fn downloaded(&self, path: &str) -> Option<PathBuf> {
        Some(self.downloads.as_ref()?.path().join(Path::new(path).file_name()?))
    }

    /// After a timeout. A browser of ours that then says nothing at all is given up as lost.
    pub(super) fn ping(&self) {
        if self.is_ours {
            self.socket.close_unless_heard_in(FROZEN);
            self.socket.send(&GetStatus {});
        }
    }

    pub fn quit(&self) {
        self.socket.send(&CloseBrowser {});
    }

    pub fn is_lost(&self) -> bool {
        self.socket.is_closed()
    }
}

pub fn lost() -> Failure {
    Failure::unavailable("the browser closed its BiDi socket; navigate to start another session")
}
