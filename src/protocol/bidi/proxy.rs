//! The allowlist for Firefox, as a SOCKS proxy on loopback. Firefox's own exceptions to a proxy name only a host, and
//! are matched against a request's first address, so another port or a redirect would get past them.

use std::{
    io,
    net::Ipv4Addr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use fast_socks5::{ReplyError, Socks5Command, server::Socks5ServerProtocol, util::target_addr::TargetAddr};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinSet,
    time::{sleep, timeout},
};
use tracing::debug;

use crate::policy::UrlPolicy;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
/// An `accept` fails at once for as long as the process is out of file descriptors.
const ACCEPT_BACKOFF: Duration = Duration::from_millis(100);

/// Dropping it ends the proxy and every connection through it.
pub struct AllowlistProxy {
    pub port: u16,
    is_used: Arc<AtomicBool>,
    _server: JoinSet<()>,
}

impl AllowlistProxy {
    pub async fn start(urls: UrlPolicy) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let (port, mut server) = (listener.local_addr()?.port(), JoinSet::new());
        let is_used = Arc::<AtomicBool>::default();
        let used = is_used.clone();
        server.spawn(async move {
            let mut relays = JoinSet::new();
            loop {
                let Ok((browser, _)) = listener.accept().await else {
                    sleep(ACCEPT_BACKOFF).await;
                    continue;
                };
                while relays.try_join_next().is_some() {}
                relays.spawn(relay(browser, urls.clone(), used.clone()));
            }
        });
        Ok(Self { port, is_used, _server: server })
    }

    /// Whether the browser has asked it for any connection.
    pub fn is_used(&self) -> bool {
        self.is_used.load(Ordering::Relaxed)
    }
}

async fn relay(browser: TcpStream, urls: UrlPolicy, is_used: Arc<AtomicBool>) -> Option<()> {
    let connect = async {
        browser.set_nodelay(true).ok()?;
        let local = browser.local_addr().ok()?;
        let (request, command, target) =
            Socks5ServerProtocol::accept_no_auth(browser).await.ok()?.read_command().await.ok()?;
        is_used.store(true, Ordering::Relaxed);
        let (host, port) = match target {
            TargetAddr::Ip(address) => (address.ip().to_string(), address.port()),
            TargetAddr::Domain(name, port) => (name, port),
        };
        let is_allowed = command == Socks5Command::TCPConnect && urls.allows_address(&host, port);
        debug!(port, is_allowed, "checked a connection against the allowlist");
        let site = if is_allowed { TcpStream::connect((host, port)).await.ok() } else { None };
        let Some(site) = site else {
            return request.reply_error(&ReplyError::ConnectionRefused).await.ok().and(None);
        };
        site.set_nodelay(true).ok()?;
        Some((request.reply_success(local).await.ok()?, site))
    };
    let (mut browser, mut site) = timeout(CONNECT_TIMEOUT, connect).await.ok()??;
    tokio::io::copy_bidirectional(&mut browser, &mut site).await.ok().map(drop)
}
