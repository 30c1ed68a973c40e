//! A session's life on the server. A task of its own sees it through to the delete, whatever is dropped meanwhile.

use std::{sync::Arc, time::Duration};

use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use tokio::sync::oneshot;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::server::{NewSession, Server};
use crate::contract::Failure;

/// A Grid ends a session that sends no command for its `--session-timeout`, which may be as short as 10 s.
const KEEP_ALIVE: Duration = Duration::from_secs(5);
/// This many in a row, this far apart, mean that the session is gone and not that a proxy stumbled.
const REFUSALS: u8 = 4;
const RECHECK: Duration = Duration::from_secs(1);

/// Resolves once the server holds nothing more for a lease, or has failed to let go.
pub type Ended = Shared<BoxFuture<'static, Result<(), Failure>>>;

/// Dropping it deletes the session, even one that is still being created.
pub struct Lease {
    created: oneshot::Receiver<Result<NewSession, Failure>>,
    pub ended: Ended,
    /// Cancelled if the server loses the session. A Grid keeps the socket of a dead node open.
    pub lost: CancellationToken,
    _release: DropGuard,
}

impl Lease {
    pub fn start(server: Arc<Server>) -> Self {
        let (report, created) = oneshot::channel();
        let (release, lost) = (CancellationToken::new(), CancellationToken::new());
        let (released, loss) = (release.clone(), lost.clone());
        let life = tokio::spawn(async move {
            let created = server.create().await;
            let _ = report.send(created.clone());
            let Ok(session) = created else { return Ok(()) };
            if released.run_until_cancelled(keep_alive(&server, &session.id)).await.is_none() {
                return server.delete(&session.id).await;
            }
            loss.cancel();
            // Its task has been told, and a server that has lost it may well refuse this too.
            let _ = server.delete(&session.id).await;
            Ok(())
        });
        let ended = life.map(|ended| ended.unwrap_or_else(|_| Err(broken()))).boxed().shared();
        Self { created, ended, lost, _release: release.drop_guard() }
    }

    pub async fn created(&mut self) -> Result<NewSession, Failure> {
        (&mut self.created).await.unwrap_or_else(|_| Err(broken()))
    }
}

/// Returns once the server no longer has the session.
async fn keep_alive(server: &Server, session: &str) {
    let mut refusals = 0;
    while refusals < REFUSALS {
        tokio::time::sleep(if refusals == 0 { KEEP_ALIVE } else { RECHECK }).await;
        refusals = if server.refuses(session).await { refusals + 1 } else { 0 };
    }
}

pub fn broken() -> Failure {
    Failure::unavailable("the WebDriver client failed; navigate to start another session")
}
