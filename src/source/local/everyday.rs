//! The user's everyday Chrome, Edge or Brave, through its "allow remote debugging" switch.
//!
//! It serves no `/json/version`, but writes its socket's address into its profile folder. Its user has to allow each
//! connection, so all tasks share one.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use async_trait::async_trait;
use tokio::{sync::Mutex, task::JoinHandle, time::timeout};
use url::Url;

use crate::{
    contract::Failure,
    net::{
        endpoint::{Dial, Endpoint, Socket},
        trunk::Trunk,
    },
    secrets::Secrets,
};

const PORT_FILE: &str = "DevToolsActivePort";
pub const HOW_TO_ALLOW: &str = "open chrome://inspect/#remote-debugging in it and allow remote debugging";
/// One action waits this long for the click. The question stays open for later ones.
const ACTION_PATIENCE: Duration = Duration::from_secs(20);
const USER_PATIENCE: Duration = Duration::from_secs(600);

pub struct EverydayBrowser {
    folder: PathBuf,
    link: Mutex<Link>,
}

#[derive(Default)]
struct Link {
    trunk: Option<Trunk>,
    asking: Option<JoinHandle<Result<Trunk, Failure>>>,
}

impl EverydayBrowser {
    /// For the `file:` address of a user data folder.
    pub fn at(url: &str) -> Option<Self> {
        let url = Url::parse(url).ok().filter(|url| url.scheme() == "file")?;
        Some(Self { folder: url.to_file_path().ok()?, link: Mutex::default() })
    }

    /// The addresses of the usual folders in which a browser has announced a port.
    pub fn found() -> Vec<Url> {
        let (base, folders): (_, &[&str]) = if cfg!(windows) {
            let folders = &[
                r"Google\Chrome\User Data",
                r"Microsoft\Edge\User Data",
                r"BraveSoftware\Brave-Browser\User Data",
                r"Chromium\User Data",
            ];
            (dirs::data_local_dir(), folders)
        } else if cfg!(target_os = "macos") {
            (dirs::config_dir(), &["Google/Chrome", "Microsoft Edge", "BraveSoftware/Brave-Browser", "Chromium"])
        } else {
            (dirs::config_dir(), &["google-chrome", "microsoft-edge", "BraveSoftware/Brave-Browser", "chromium"])
        };
        let folders = folders.iter().filter_map(|folder| Some(base.as_ref()?.join(folder)));
        folders.filter(|folder| folder.join(PORT_FILE).exists()).flat_map(Url::from_file_path).collect()
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }
}

/// The file is read each time, since the address changes when the browser restarts.
async fn connect(folder: PathBuf) -> Result<Trunk, Failure> {
    let off = || {
        let folder = folder.display();
        Failure::unavailable(format!(
            "the browser of {folder} takes no connection; start it, {HOW_TO_ALLOW}, and click Allow"
        ))
    };
    let announced = tokio::fs::read_to_string(folder.join(PORT_FILE)).await.map_err(|_| off())?;
    let mut lines = announced.lines().map(str::trim);
    let (port, path) = lines.next().and_then(|port| port.parse::<u16>().ok()).zip(lines.next()).ok_or_else(off)?;
    let url = format!("ws://127.0.0.1:{port}/{}", path.trim_start_matches('/'));
    let socket = Endpoint::new(&url, &Secrets::default())?.dial_within(USER_PATIENCE).await;
    socket.map(Trunk::new).map_err(|_| off())
}

#[async_trait]
impl Dial for EverydayBrowser {
    async fn dial(&self) -> Result<Socket, Failure> {
        let dial = async {
            let Link { trunk, asking } = &mut *self.link.lock().await;
            if let Some(trunk) = trunk.as_ref().filter(|trunk| !trunk.is_closed()) {
                return trunk.branch().await;
            }
            let answered = asking.get_or_insert_with(|| tokio::spawn(connect(self.folder.clone()))).await;
            *asking = None;
            trunk.insert(answered.map_err(|why| Failure::unavailable(why.to_string()))??).branch().await
        };
        let unanswered =
            "the browser is asking its user whether to allow remote debugging; once they click Allow, try again";
        timeout(ACTION_PATIENCE, dial).await.unwrap_or_else(|_| Err(Failure::unavailable(unanswered)))
    }
}
