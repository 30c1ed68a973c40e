//! One task on a cloud browser, with a local sidecar for its private addresses.

use std::sync::Arc;

use async_trait::async_trait;
use serde_json::{Value, json};
use tokio::time::{Duration, Instant, sleep_until, timeout, timeout_at};
use url::Url;

use super::{
    Shared,
    files::SessionFiles,
    lease::{Lease, Rented},
};
use crate::{
    actions::{back::Traverse, cdp::Cdp, handoff::Glance, load_state::ImportState},
    contract::{Code, Data, Failure, TaskId},
    net::endpoint::Endpoint,
    policy::address,
    secrets::{Secrets, may_name_a_credential},
    session::{Closing, History, Operation, Report, Session, Step, idle, remote_files::RemoteFiles},
    source::{Source, devtools::DevToolsSource},
};

/// Stopping the session closes its tabs anyway, so closing them first must not hold the stop up.
const CLOSE_TABS_TIMEOUT: Duration = Duration::from_secs(2);

pub struct CloudSession {
    shared: Arc<Shared>,
    task: TaskId,
    lease: Option<Lease>,
    cloud: Option<Box<dyn Session>>,
    sidecar: Option<Box<dyn Session>>,
    is_on_sidecar: bool,
    /// Why there is no cloud browser. It answers the actions that would rent one only to find no page in it.
    absence: Option<Failure>,
    /// The new session's evidence, until a result has carried it.
    announcement: Option<Value>,
    idle_at: Instant,
    url: String,
    /// The last navigation from one browser to the other: the addresses before and after it.
    crossing: Option<(String, String)>,
}

impl CloudSession {
    pub fn new(shared: Arc<Shared>, task: TaskId) -> Self {
        let (lease, cloud, sidecar, is_on_sidecar, absence, announcement, url, crossing) = Default::default();
        Self {
            shared,
            task,
            lease,
            cloud,
            sidecar,
            is_on_sidecar,
            absence,
            announcement,
            idle_at: Instant::now(),
            url,
            crossing,
        }
    }

    /// Whether the action is the sidecar's. A private address with nowhere to go is refused here, before it leaves.
    fn is_for_sidecar(&self, operation: &dyn Operation) -> Result<bool, Failure> {
        let is_private = |url: &Url| self.shared.config.session.policy.urls.block_private && address::is_private(url);
        if let Some(url) = operation.destination() {
            return if is_private(url) && self.shared.sidecar.is_none() {
                Err(blocked(url))
            } else {
                Ok(is_private(url))
            };
        }
        if let Some(Cdp(command)) = operation.downcast().filter(|_| !self.is_on_sidecar) {
            let url = command.params.get("url").and_then(|url| url.as_str()?.parse().ok());
            return url.filter(is_private).map_or(Ok(false), |url| Err(blocked(&url)));
        }
        match (operation.downcast(), &self.crossing) {
            (Some(Traverse(History::Back)), Some((before, after))) if *after == self.url => Err(Failure::new(
                Code::NoHistory,
                format!("the previous page is in this task's other browser; navigate to {before}"),
            )),
            _ => Ok(self.is_on_sidecar),
        }
    }

    async fn on_sidecar(&mut self, step: Step<'_>, deadline: Instant) -> Result<Report, Failure> {
        let key = format!("{}::local", self.task.0);
        if let (None, Some(source)) = (&self.sidecar, &self.shared.sidecar) {
            let opened = timeout_at(deadline, source.open(&TaskId(key.clone()))).await;
            self.sidecar = Some(opened.map_err(|_| Failure::timeout())??);
        }
        let session = self.sidecar.as_mut().ok_or_else(Failure::no_page)?;
        let mut report = session.perform(until(deadline, step)).await?;
        if step.operation.destination().is_some() {
            report.data.extend([("reason".into(), "private_url_local_sidecar".into()), ("sidecar".into(), key.into())]);
        }
        Ok(report)
    }

    async fn on_cloud(&mut self, step: Step<'_>, deadline: Instant) -> Result<Report, Failure> {
        // To be watched is no reason to keep paying for a browser.
        let idle_at = step.operation.downcast::<Glance>().map(|_| self.idle_at);
        self.idle_at = idle_at.unwrap_or(deadline + self.shared.idle);
        let public = self.without_private_state(step.operation);
        let operation = public.as_ref().map_or(step.operation, |public| public);
        let performed = match self.connect(step.operation, deadline).await {
            Ok(session) => session.perform(until(deadline, Step { operation, ..step })).await,
            Err(failure) => Err(failure),
        };
        self.idle_at = idle_at.unwrap_or(Instant::now() + self.shared.idle);
        match performed {
            Err(failure) if failure.code == Code::BackendUnavailable && self.lease.is_some() => {
                Err(self.give_up(&failure.message).await)
            }
            Err(mut failure) => {
                failure.data.extend(self.announcement.take().map(|announcement| ("cloud".into(), announcement)));
                Err(failure)
            }
            Ok(mut report) => {
                if let (Some(notice), Some(_)) = (&self.shared.outranks_launch, &self.announcement) {
                    report.message += &format!("{}{notice}", if report.message.is_empty() { "" } else { "; " });
                }
                report.data.extend(self.announcement.take().map(|announcement| ("cloud".into(), announcement)));
                Ok(report)
            }
        }
    }

    async fn connect(
        &mut self,
        operation: &dyn Operation,
        deadline: Instant,
    ) -> Result<&mut Box<dyn Session>, Failure> {
        if self.cloud.is_none() {
            let needs_no_page = operation.demands().opens_browser || operation.downcast::<Cdp>().is_some();
            if let Some(absence) = self.absence.as_ref().filter(|_| !needs_no_page) {
                return Err(absence.clone());
            }
            self.absence = Some(Failure::no_page());
            // A create that an earlier action gave up waiting for is taken over, not repeated.
            let lease = self.lease.get_or_insert_with(|| self.shared.leases.rent(&self.task));
            let rented = timeout_at(deadline, lease.rented()).await;
            let rented = rented.map_err(|_| Failure::timeout().with("reason", "session_starting"))?;
            let rented = rented.inspect_err(|failure| (self.lease, self.absence) = (None, Some(failure.clone())))?;
            let mut config = self.shared.config.clone();
            let files = SessionFiles { leases: self.shared.leases.clone(), id: rented.id.clone() };
            config.session.remote_files = Some(RemoteFiles::new(files));
            let endpoint = Endpoint::new(rented.cdp_url.expose(), &config.session.secrets)?;
            self.announcement = Some(self.announce(&rented));
            let opened =
                timeout_at(deadline, DevToolsSource::rented(Arc::new(endpoint), config).open(&self.task)).await;
            let opened = opened.unwrap_or_else(|_| Err(Failure::unavailable("it did not answer in time")));
            self.cloud = Some(opened.map_err(|failure| Failure::unavailable(failure.message))?);
        }
        self.cloud.as_mut().ok_or_else(Failure::no_page)
    }

    fn announce(&self, rented: &Rented) -> Value {
        let evidence = self.shared.leases.api().provider.evidence("session_created");
        let mut announcement = json!({"evidence": evidence, "session_id": rented.id});
        match &rented.live_url {
            Some(url) if is_signed(url.expose(), &self.shared.config.session.secrets) => {
                announcement["live_url_withheld"] = "it is signed; `gormes-browser sessions --live` prints it".into();
            }
            Some(url) => announcement["live_url"] = url.expose().into(),
            None => {}
        }
        announcement
    }

    /// Stops a session that cannot be reached.
    async fn give_up(&mut self, why: &str) -> Failure {
        let title = self.shared.leases.api().provider.title();
        let mut failure = if self.cloud.take().is_some() && self.announcement.is_none() {
            self.ended()
        } else {
            let message = format!("cannot connect to the new {title} session: {why}; navigate to start another");
            Failure::new(Code::ProviderFailed, message).with("reason", "connect_failed")
        };
        (self.announcement, self.absence) = (None, Some(failure.clone()));
        if let Some(mut lease) = self.lease.take() {
            failure.data.extend(lease.release().await.map(|cleanup| ("cloud".into(), cleanup)));
        }
        failure
    }

    fn ended(&self) -> Failure {
        let title = self.shared.leases.api().provider.title();
        let message =
            format!("the {title} session expired or was cut off, and its pages are gone; navigate to start another");
        Failure::new(Code::ProviderFailed, message).with("reason", "session_ended")
    }

    /// Lets the cloud browser go without waiting, since `idle` can be dropped at any moment.
    fn retire(&mut self, absence: Failure) {
        (self.announcement, self.absence) = (None, Some(absence));
        let (mut session, lease) = (self.cloud.take(), self.lease.take());
        self.shared.leases.spawn(async move {
            close_tabs(&mut session).await;
            drop(lease);
        });
    }

    /// Saved login state may hold a private host's cookies and storage; those stay here.
    fn without_private_state(&self, operation: &dyn Operation) -> Option<ImportState> {
        let ImportState(state) =
            operation.downcast().filter(|_| self.shared.config.session.policy.urls.block_private)?;
        let mut state = state.clone();
        state
            .cookies
            .retain(|cookie| !cookie.get("domain").and_then(Value::as_str).is_some_and(address::is_private_host));
        state.origins.retain(|stored| !stored.origin.parse().is_ok_and(|url| address::is_private(&url)));
        Some(ImportState(state))
    }
}

#[async_trait]
impl Session for CloudSession {
    async fn perform(&mut self, step: Step<'_>) -> Result<Report, Failure> {
        let deadline = Instant::now() + step.timeout;
        let routed = self.is_for_sidecar(step.operation);
        if routed != Ok(false) {
            // The screenshot that follows a failure must not count as the task's first action.
            self.absence.get_or_insert_with(Failure::no_page);
        }
        let is_for_sidecar = routed?;
        let report =
            if is_for_sidecar { self.on_sidecar(step, deadline).await } else { self.on_cloud(step, deadline).await }?;
        // Only now: after a failed navigation the task is still where it was.
        if self.is_on_sidecar != is_for_sidecar && !self.url.is_empty() {
            self.crossing = Some((self.url.clone(), report.page.url.clone()));
        }
        self.is_on_sidecar = is_for_sidecar;
        if !report.page.url.is_empty() {
            self.url.clone_from(&report.page.url);
        }
        Ok(report)
    }

    async fn abort(&mut self) {
        for session in self.cloud.iter_mut().chain(&mut self.sidecar) {
            session.abort().await;
        }
    }

    /// Never returns: either browser can end while the task goes on in the other.
    async fn idle(&mut self) {
        loop {
            tokio::select! {
                () = idle(&mut self.cloud) => self.retire(self.ended()),
                () = sleep_until(self.idle_at), if self.lease.is_some() => {
                    let seconds = self.shared.idle.as_secs();
                    let message = format!("the cloud session was stopped after {seconds} s idle; navigate to start another");
                    self.retire(Failure::new(Code::NoPage, message).with("reason", "session_idle"));
                }
                () = idle(&mut self.sidecar) => {
                    let mut session = self.sidecar.take();
                    self.shared.leases.spawn(async move { close_tabs(&mut session).await });
                }
            }
        }
    }

    async fn close(&mut self, why: Closing) -> Result<Data, Failure> {
        let (sidecar, cloud, lease) = (&mut self.sidecar, &mut self.cloud, &mut self.lease);
        let close_sidecar = async { sidecar.as_mut()?.close(why).await.ok() };
        let stop_cloud = async {
            close_tabs(cloud).await;
            lease.as_mut()?.release().await
        };
        let (data, cleanup) = tokio::join!(close_sidecar, stop_cloud);
        let provider = self.shared.leases.api().provider;
        let cleanup = cleanup.unwrap_or_else(|| json!({"evidence": provider.evidence("cleanup_skipped")}));
        if let Some(error) = cleanup["error"].as_str() {
            let message =
                format!("the cloud session may still be running: {error}. Run `gormes-browser sessions --reap`");
            return Err(Failure::new(Code::ProviderFailed, message)
                .with("reason", "stop_failed")
                .with("cloud", cleanup));
        }
        Ok(data.into_iter().flatten().chain([("cloud".into(), cleanup)]).collect())
    }
}

fn until(deadline: Instant, step: Step<'_>) -> Step<'_> {
    Step { timeout: deadline.saturating_duration_since(Instant::now()), ..step }
}

async fn close_tabs(session: &mut Option<Box<dyn Session>>) {
    if let Some(mut session) = session.take() {
        let _ = timeout(CLOSE_TABS_TIMEOUT, session.close(Closing::Ending)).await;
    }
}

fn blocked(url: &Url) -> Failure {
    let message = "a cloud browser may not open a private address; the host can set --launch or --sidecar-url, \
        and navigate then opens it in a local browser";
    Failure::new(Code::PrivateUrlBlocked, message)
        .with("reason", "private_url_blocked")
        .with("blocked", vec![url.as_str()])
}

/// Whether the URL carries a credential: a known secret, a login, a JSON Web Token, or a parameter named like one.
fn is_signed(url: &str, secrets: &Secrets) -> bool {
    // A viewer's URL holds the browser's own, encoded.
    let plain = percent_encoding::percent_decode_str(url).decode_utf8_lossy().into_owned();
    let mut scrubbed = plain.clone();
    secrets.scrub(&mut scrubbed);
    let mut parameters = plain.split(['?', '&', '#']).skip(1).filter_map(|pair| Some(pair.split_once('=')?.0));
    scrubbed != plain || plain.contains('@') || plain.contains("eyJ") || parameters.any(may_name_a_credential)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_live_url_with_a_credential_counts_as_signed() {
        let secrets = Secrets::default();
        secrets.add("known-one");
        for (url, signed) in [
            ("https://live.test/1234", false),
            ("https://live.test?wss=https%3A%2F%2F1234.cdp.test", false),
            ("https://live.test?wss=wss%3A%2F%2Fcdp.test%3FapiKey%3Dx", true),
            ("https://live.test/1234?X-Amz-Signature=x", true),
            ("https://live.test/1234#token=x", true),
            ("https://live.test/eyJhbGciOiJub25lIn0.e30.", true),
            ("https://ada:x@live.test/", true),
            ("https://live.test/known-one", true),
        ] {
            assert_eq!(is_signed(url, &secrets), signed, "{url}");
        }
    }
}
