//! Which tabs of the operator's browser are ours, kept on disk so that a lost connection or a `kill -9` leaves
//! none behind. A session locks its own file; whoever connects next closes the tabs of the unlocked ones.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use async_trait::async_trait;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};

use super::event::TargetInfo;
use crate::{
    contract::{Failure, TabId},
    json::without_lone_surrogates,
    net::endpoint::{Dial, Socket},
    session::model::BLANK,
    storage::{self, Home},
};

const SWEEP_TIMEOUT: Duration = Duration::from_secs(3);
const SWEEP_PAUSE: Duration = Duration::from_millis(100);
/// A file none of whose tabs is in this browser may be another browser's, so it is kept this long.
const KEEP_UNMATCHED: Duration = Duration::from_secs(24 * 3600);
/// Far above a session's own, so that a late reply is not taken for one of those.
const COMMAND_ID: u64 = 2_000_000_000;

/// One target id per line. The folder's name carries the format's version.
pub struct Ledger {
    file: Arc<File>,
    path: PathBuf,
}

fn folder(home: &Home) -> PathBuf {
    home.runtime().join("tabs-v1")
}

impl Ledger {
    /// Without a writable home there is no ledger, and all else works.
    pub async fn create(home: &Home) -> Option<Self> {
        let folder = folder(home);
        let create = move || {
            storage::create_private_folder(&folder).ok()?;
            // Locked before it gets its name, or a sweep could take it for abandoned.
            let draft = tempfile::NamedTempFile::new_in(&folder).ok()?;
            draft.as_file().try_lock().ok()?;
            let path = folder.join(uuid::Uuid::new_v4().simple().to_string());
            Some(Self { file: draft.persist(&path).ok()?.into(), path })
        };
        storage::in_order(create).await
    }

    pub fn name(&self) -> &str {
        self.path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
    }

    pub fn add(&self, tab: &TabId) {
        let (file, line) = (self.file.clone(), format!("{tab}\n"));
        storage::enqueue(move || drop((&*file).write_all(line.as_bytes())));
    }

    /// For when its tabs are closed.
    pub fn discard(self) {
        storage::enqueue(move || drop(fs::remove_file(&self.path)));
    }
}

/// A ledger that no session holds.
struct Abandoned {
    ledger: Ledger,
    tabs: String,
    is_old: bool,
}

impl Abandoned {
    fn open(path: &Path) -> Option<Self> {
        let ledger = Ledger { file: File::open(path).ok()?.into(), path: path.to_owned() };
        (!ledger.name().starts_with('.') && ledger.file.try_lock().is_ok()).then_some(())?;
        let mut tabs = String::new();
        (&*ledger.file).read_to_string(&mut tabs).ok()?;
        let changed = ledger.file.metadata().and_then(|file| file.modified());
        let is_old = changed.is_ok_and(|at| at.elapsed().is_ok_and(|age| age > KEEP_UNMATCHED));
        Some(Self { ledger, tabs, is_old })
    }
}

/// Dials, and first closes what earlier sessions left.
pub struct ClosingOrphans {
    browser: Arc<dyn Dial>,
    folder: PathBuf,
}

impl ClosingOrphans {
    pub fn new(browser: Arc<dyn Dial>, home: &Home) -> Self {
        Self { browser, folder: folder(home) }
    }

    async fn sweep(&self, socket: &mut Socket) -> Option<()> {
        let folder = self.folder.clone();
        let list =
            || Some(fs::read_dir(folder).ok()?.flatten().filter_map(|file| Abandoned::open(&file.path())).collect());
        let abandoned: Vec<_> = storage::in_order(list).await?;
        for Abandoned { ledger, tabs, is_old } in abandoned {
            let is_ours = |target: &TargetInfo| {
                target.url.strip_prefix(BLANK) == Some(ledger.name())
                    || tabs.lines().any(|tab| !tab.is_empty() && (tab == target.target_id || tab == target.opener_id))
            };
            // A tab whose navigation commits just then forgets that it was closed, so it is looked for again.
            let mut had_tabs = false;
            loop {
                let mut listed = call(socket, "Target.getTargets", json!({})).await?;
                let mut left: Vec<TargetInfo> = serde_json::from_value(listed["targetInfos"].take()).ok()?;
                left.retain(is_ours);
                if left.is_empty() {
                    break;
                }
                if std::mem::replace(&mut had_tabs, true) {
                    tokio::time::sleep(SWEEP_PAUSE).await;
                }
                for target in left {
                    call(socket, "Target.closeTarget", json!({"targetId": target.target_id})).await?;
                }
            }
            if had_tabs || is_old {
                ledger.discard();
            }
        }
        Some(())
    }
}

#[async_trait]
impl Dial for ClosingOrphans {
    async fn dial(&self) -> Result<Socket, Failure> {
        let mut socket = self.browser.dial().await?;
        let _ = tokio::time::timeout(SWEEP_TIMEOUT, self.sweep(&mut socket)).await;
        Ok(socket)
    }

    async fn shutdown(&self) {
        self.browser.shutdown().await;
    }
}

async fn call(socket: &mut Socket, method: &str, params: Value) -> Option<Value> {
    socket.send(json!({"id": COMMAND_ID, "method": method, "params": params}).to_string().into()).await.ok()?;
    loop {
        let message = socket.next().await?.ok()?;
        let mut reply: Value = without_lone_surrogates(message.to_text().ok()?).parse().unwrap_or_default();
        if reply["id"] == COMMAND_ID {
            return Some(reply["result"].take());
        }
    }
}
