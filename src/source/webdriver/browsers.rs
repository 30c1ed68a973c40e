//! Gives each task a browser: a session of its own, or a share in the only one that geckodriver allows.

use std::{
    sync::{Arc, Mutex, PoisonError, Weak},
    time::Duration,
};

use futures_util::{FutureExt, future::join_all};

use super::{
    files::GridFiles,
    lease::{Ended, Lease},
    server::{NewSession, Server},
};
use crate::{
    contract::{Failure, TaskId},
    net::endpoint::{Dial, Endpoint},
    protocol::bidi::{Bidi, BidiBrowser, Vendor, unsupported},
    session::{Engine, Session, SessionConfig, remote_files::RemoteFiles},
    source::{Source, SourceConfig, devtools::DevToolsSource},
};

/// How long an exit waits for sessions that are still starting or being deleted.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Browsers {
    server: Arc<Server>,
    config: SourceConfig,
    capacity: tokio::sync::Mutex<Capacity>,
    leases: Mutex<Vec<Ended>>,
}

/// How many sessions the server takes. Its first one tells.
enum Capacity {
    Unknown,
    Many,
    One(Weak<Browser>, Ended),
}

/// A session on the server. It is deleted when its last task lets go.
pub struct Browser {
    pub id: String,
    pub lease: Lease,
    connection: Connection,
}

enum Connection {
    Cdp(Box<DevToolsSource>),
    Bidi(Arc<BidiBrowser>, Box<SessionConfig>),
}

/// A task's session, and the browser that it keeps alive.
pub struct BrowserSession {
    pub engine: Box<dyn Session>,
    pub browser: Arc<Browser>,
}

impl Browser {
    pub fn protocol(&self) -> &'static str {
        if matches!(self.connection, Connection::Cdp(_)) { "cdp" } else { "bidi" }
    }

    fn is_reachable(&self) -> bool {
        !self.lease.lost.is_cancelled() && !matches!(&self.connection, Connection::Bidi(bidi, _) if bidi.is_lost())
    }
}

impl Browsers {
    pub fn new(server: Server, config: SourceConfig) -> Self {
        Self { server: Arc::new(server), config, capacity: Capacity::Unknown.into(), leases: Mutex::default() }
    }

    pub async fn open(self: Arc<Self>, task: TaskId) -> Result<BrowserSession, Failure> {
        let browser = self.browser().await?;
        let engine = match &browser.connection {
            Connection::Cdp(source) => source.open(&task).await?,
            Connection::Bidi(bidi, config) => {
                let config = config.as_ref();
                Box::new(Engine::new(Bidi::new(bidi.clone(), config.clone()), config.clone()))
            }
        };
        Ok(BrowserSession { engine, browser })
    }

    async fn browser(&self) -> Result<Arc<Browser>, Failure> {
        let capacity = self.capacity.lock().await;
        if let Capacity::One(browser, ended) = &*capacity {
            match browser.upgrade().filter(|browser| browser.is_reachable()) {
                Some(browser) => return Ok(browser),
                // If this fails, so does the create, with the server's reason.
                None => drop(tokio::time::timeout(SHUTDOWN_TIMEOUT, ended.clone()).await),
            }
        }
        let mut capacity = (!matches!(*capacity, Capacity::Many)).then_some(capacity);
        let mut lease = self.lease();
        let created = lease.created().await?;
        if !created.is_the_servers_only()
            && let Some(mut capacity) = capacity.take()
        {
            *capacity = Capacity::Many;
        }
        let browser = Arc::new(Browser { connection: self.connect(&created).await?, id: created.id, lease });
        if let Some(mut capacity) = capacity {
            *capacity = Capacity::One(Arc::downgrade(&browser), browser.lease.ended.clone());
        }
        Ok(browser)
    }

    fn lease(&self) -> Lease {
        let lease = Lease::start(self.server.clone());
        let mut leases = self.leases.lock().unwrap_or_else(PoisonError::into_inner);
        leases.retain(|ended| ended.clone().now_or_never().is_none());
        leases.push(lease.ended.clone());
        lease
    }

    async fn connect(&self, created: &NewSession) -> Result<Connection, Failure> {
        let mut config = self.config.clone();
        let files = || RemoteFiles::new(GridFiles { server: self.server.clone(), session: created.id.clone() });
        config.session.remote_files = created.has_managed_downloads().then(files);
        // Older Grids offer it for Firefox too, which has only a sliver of the protocol.
        if let Some(url) = self.server.socket(created, "se:cdp").filter(|_| !created.is_firefox()) {
            let endpoint = Endpoint::new(url.as_str(), &config.session.secrets)?;
            return Ok(Connection::Cdp(Box::new(DevToolsSource::rented(Arc::new(endpoint), config))));
        }
        admit_bidi(&config)?;
        let url = self.server.socket(created, "webSocketUrl").ok_or_else(|| {
            unsupported("drive this session, which offers neither webSocketUrl (BiDi) nor se:cdp; update the driver")
        })?;
        let is_local = self.server.is_local && !created.is_on_grid();
        let socket = Endpoint::new(url.as_str(), &config.session.secrets)?.dial().await.map_err(|failure| {
            let why = failure.message.split(';').next().unwrap_or_default();
            Failure::unavailable(format!("{why}; check that the session's BiDi socket can be reached from here"))
        })?;
        let vendor = if created.is_firefox() { Vendor::Firefox } else { Vendor::Chromium };
        let browser = BidiBrowser::join(socket, vendor, is_local, &config.session.home).await?;
        Ok(Connection::Bidi(Arc::new(browser), Box::new(config.session)))
    }

    pub async fn shutdown(&self) {
        let leases = std::mem::take(&mut *self.leases.lock().unwrap_or_else(PoisonError::into_inner));
        match tokio::time::timeout(SHUTDOWN_TIMEOUT, join_all(leases)).await {
            Ok(ends) => ends.into_iter().filter_map(Result::err).for_each(|failure| eprintln!("{}", failure.message)),
            Err(_) => eprintln!("a session may still be starting on {}; check the server", self.server.shown),
        }
    }
}

/// Refuses the host's settings that only CDP can keep.
pub fn admit_bidi(config: &SourceConfig) -> Result<(), Failure> {
    if config.recorder.is_some() {
        return Err(unsupported(
            "be recorded, since --record writes CDP traffic; use a CDP browser, or Chrome on a Grid",
        ));
    }
    Ok(())
}
