//! A rented browser, from its creation to its stop.
//!
//! Each lease has a keeper: a task that no deadline or cancelled action can cut off. It stops the session when the
//! lease is released or merely dropped, and shutdown waits for it.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use futures_util::future::join_all;
use jiff::Timestamp;
use serde_json::{Value, json};
use tokio::{
    sync::{OnceCell, watch},
    task::JoinSet,
};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{
    Provider,
    api::{Accounts, Api, CREATE_TIMEOUT, Fault},
    ledger::{self, Claim, Entry, Ledger, Record},
    provider::{self, SessionOptions},
};
use crate::{
    config::CloudConfig,
    contract::{Failure, TaskId},
    secrets::Secret,
    source::SourceConfig,
};

/// How long after an unanswered create its session may yet appear.
const LATE_ARRIVAL: Duration = Duration::from_secs(120);

/// The pause before another try at a session that could not be stopped or found.
const RETRY_PAUSE: Duration = Duration::from_secs(30);

pub struct Leases {
    provider: Provider,
    accounts: Accounts,
    session: SessionOptions,
    ledger: Ledger,
    reaped: OnceCell<()>,
    keepers: Mutex<JoinSet<()>>,
    ending: CancellationToken,
}

#[derive(Clone)]
pub struct Rented {
    pub id: String,
    pub cdp_url: Secret,
    /// It may be signed.
    pub live_url: Option<Secret>,
}

pub struct Lease {
    progress: watch::Receiver<Progress>,
    release: CancellationToken,
    _on_drop: DropGuard,
}

#[derive(Default)]
struct Progress {
    created: Option<Result<Rented, Failure>>,
    /// The cleanup's evidence.
    stopped: Option<Value>,
}

impl Lease {
    pub async fn rented(&mut self) -> Result<Rented, Failure> {
        let progress = self.progress.wait_for(|progress| progress.created.is_some()).await;
        let created = progress.ok().and_then(|progress| progress.created.clone());
        created.unwrap_or_else(|| Err(Failure::unavailable("the cloud session was called off; navigate again")))
    }

    /// Stops the session, and tells how that went: nothing, if none was created.
    pub async fn release(&mut self) -> Option<Value> {
        self.release.cancel();
        self.progress.wait_for(|progress| progress.stopped.is_some()).await.ok()?.stopped.clone()
    }
}

impl Leases {
    pub fn new(provider: Provider, cloud: &CloudConfig, config: &SourceConfig) -> Result<Self, Failure> {
        let accounts = Accounts::new(cloud, &config.session.secrets);
        accounts.get(provider)?;
        let (session, ledger) = (provider.session_options(cloud)?, Ledger::new(&config.session.home));
        let (reaped, keepers, ending) = Default::default();
        Ok(Self { provider, accounts, session, ledger, reaped, keepers, ending })
    }

    pub fn api(&self) -> &Api {
        self.accounts.get(self.provider).expect("`new` has checked it")
    }

    pub fn rent(self: &Arc<Self>, task: &TaskId) -> Lease {
        let (sender, progress) = watch::channel(Progress::default());
        let release = self.ending.child_token();
        self.spawn(self.clone().keep(task.clone(), sender, release.clone()));
        Lease { progress, _on_drop: release.clone().drop_guard(), release }
    }

    /// Runs `work` in the background; shutdown waits for it.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        let mut keepers = self.keepers.lock().unwrap_or_else(PoisonError::into_inner);
        while keepers.try_join_next().is_some() {}
        keepers.spawn(work);
    }

    pub async fn shutdown(&self) {
        self.ending.cancel();
        let mut keepers = std::mem::take(&mut *self.keepers.lock().unwrap_or_else(PoisonError::into_inner));
        while keepers.join_next().await.is_some() {}
        self.reap().await;
    }

    /// Once in a process. What fails stays in the ledger, where `sessions` shows it.
    async fn reap(&self) {
        let reap = || async {
            let abandoned = self.ledger.entries().await.into_iter().flatten().filter_map(|entry| match entry {
                Entry::Abandoned(claim) => Some(reconcile(&self.accounts, claim)),
                Entry::InUse(_) | Entry::Unreadable(_) => None,
            });
            join_all(abandoned).await;
        };
        self.reaped.get_or_init(reap).await;
    }

    async fn keep(self: Arc<Self>, task: TaskId, progress: watch::Sender<Progress>, release: CancellationToken) {
        // First, because an abandoned session may hold the account's only slot.
        self.reap().await;
        if release.is_cancelled() {
            return;
        }
        let (created, claim) = self.create(task).await;
        let is_running = created.is_ok();
        progress.send_modify(|progress| progress.created = Some(created.map_err(|fault| self.create_failure(fault))));
        let Some(claim) = claim else { return };
        if is_running {
            release.cancelled().await;
        }
        let Record { label, id, .. } = claim.record.clone();
        let mut reconciled = reconcile(&self.accounts, claim).await;
        let event = if reconciled.is_ok() { "cleanup_ok" } else { "cleanup_failed" };
        let mut evidence = json!({"evidence": self.provider.evidence(event), "session_id": id});
        if let Err(failure) = &reconciled {
            evidence["error"] = failure.message.as_str().into();
        }
        progress.send_modify(|progress| progress.stopped = Some(evidence));
        while reconciled.is_err() && tokio::time::timeout(RETRY_PAUSE, self.ending.cancelled()).await.is_err() {
            let Some(claim) = self.ledger.reclaim(&label).await else { return };
            reconciled = reconcile(&self.accounts, claim).await;
        }
    }

    /// Asks once. The claim comes back unless it is certain that nothing was created.
    async fn create(&self, task: TaskId) -> (Result<Rented, Fault>, Option<Claim>) {
        let mut claim = match self.ledger.add(self.record(task)).await {
            Ok(claim) => claim,
            Err(why) => return (Err(self.unrecorded(&why)), None),
        };
        let created = self.api().call(self.provider.create(&self.session, &claim.record.label), CREATE_TIMEOUT).await;
        let reply = match created {
            Ok(reply) => reply,
            Err(fault) if fault.is_uncertain => return (Err(fault), Some(claim)),
            Err(fault) => {
                claim.remove().await;
                return (Err(fault), None);
            }
        };
        claim.record.id = provider::session_id(&reply).map(str::to_owned);
        let rented = match (claim.save().await, claim.record.id.clone(), provider::cdp_url(&reply)) {
            (Err(why), ..) => Err(self.unrecorded(&why)),
            (_, Some(id), Some(url)) => {
                let live_url = self.provider.live_url(&reply, &id).map(Secret::new);
                Ok(Rented { id, cdp_url: Secret::new(url), live_url })
            }
            _ => {
                let title = self.provider.title();
                let message = format!("{title}'s reply lacks a session id or a CDP address; check the base URL");
                Err(Fault::uncertain("bad_reply", message))
            }
        };
        (rented, Some(claim))
    }

    fn record(&self, task: TaskId) -> Record {
        let (label, now) = (uuid::Uuid::new_v4().simple().to_string(), Timestamp::now());
        let minutes = self.session.minutes.unwrap_or(self.provider.spec().max_minutes);
        Record {
            version: ledger::VERSION,
            provider: self.provider,
            base_url: self.api().base_url().into(),
            key_digest: self.api().key_digest(&label),
            label,
            id: None,
            task: task.0,
            pid: std::process::id(),
            created_at: now,
            expires_at: now + Duration::from_secs(u64::from(minutes) * 60) + LATE_ARRIVAL,
        }
    }

    fn unrecorded(&self, why: &std::io::Error) -> Fault {
        let folder = self.ledger.folder().display();
        Fault::new("ledger_unwritable", format!("cannot record a cloud session in {folder}: {why}; make it writable"))
    }

    fn create_failure(&self, mut fault: Fault) -> Failure {
        let mut cloud = json!({"evidence": self.provider.evidence("session_create_failed")});
        if fault.is_uncertain {
            cloud["may_have_created"] = true.into();
            fault.message +=
                ". A session may have started, so the request was not repeated; see `gormes-browser sessions`";
        }
        Failure::from(fault).with("cloud", cloud)
    }
}

/// Makes sure that a recorded session is over, and then forgets it. Says how it ended, or why the record stays.
pub async fn reconcile(accounts: &Accounts, claim: Claim) -> Result<&'static str, Failure> {
    let ending = match stop(accounts, &claim.record).await {
        Err(_) if claim.record.expires_at < Timestamp::now() => "expired",
        stopped => stopped?,
    };
    claim.remove().await;
    Ok(ending)
}

async fn stop(accounts: &Accounts, record: &Record) -> Result<&'static str, Failure> {
    let api = accounts.of(record)?;
    let is_same_key = api.key_digest(&record.label) == record.key_digest;
    let id = match &record.id {
        Some(id) => Some(id.clone()),
        None => api.find(&record.label).await?,
    };
    let why = match id {
        Some(id) => return Ok(api.stop(&id, is_same_key).await.map(|()| "stopped")?),
        None if api.provider.search(&record.label, 1).is_none() => {
            "its id never arrived; look in the provider's dashboard"
        }
        None if !is_same_key => "another key made it; set that key",
        None if Timestamp::now() < record.created_at + LATE_ARRIVAL => "the provider does not list it yet; try later",
        None => return Ok("not running"),
    };
    Err(Failure::unavailable(why))
}
