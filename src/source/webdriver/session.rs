//! One task: it gets a browser when it first needs a page, and gives it up when either ends.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use serde_json::json;
use tokio::{
    task::JoinHandle,
    time::{Instant, timeout, timeout_at},
};

use super::{
    browsers::{BrowserSession, Browsers},
    lease::broken,
};
use crate::{
    actions::tabs::{TabList, Tabs},
    contract::{Code, Data, Failure, Merge, TaskId},
    session::{Closing, Report, Session, Step},
};

/// Deleting the session closes its tabs anyway, so closing them first must not hold that up.
const CLOSE_TABS_TIMEOUT: Duration = Duration::from_secs(3);

pub struct WebDriverSession {
    browsers: Arc<Browsers>,
    task: TaskId,
    /// A browser that is starting. It outlasts the deadline of the action that asked for it.
    starting: Option<JoinHandle<Result<BrowserSession, Failure>>>,
    open: Option<BrowserSession>,
    /// Why there is no session. It answers the actions that would start a browser only to find no page in it.
    absence: Failure,
    is_announced: bool,
}

impl WebDriverSession {
    pub fn new(browsers: Arc<Browsers>, task: TaskId) -> Self {
        Self { browsers, task, starting: None, open: None, absence: Failure::no_page(), is_announced: false }
    }

    async fn start(&mut self, deadline: Instant) -> Result<(), Failure> {
        self.absence = Failure::no_page();
        let starting = self.starting.get_or_insert_with(|| tokio::spawn(self.browsers.clone().open(self.task.clone())));
        let opened = timeout_at(deadline, starting).await;
        let opened = opened.map_err(|_| Failure::timeout().with("reason", "session_starting"))?;
        self.starting = None;
        let open = opened.unwrap_or_else(|_| Err(broken())).inspect_err(|failure| self.absence = failure.clone())?;
        (self.open, self.is_announced) = (Some(open), false);
        Ok(())
    }

    fn lose_session(&mut self) -> Failure {
        let message = "the WebDriver session ended or was cut off, and its pages are gone; navigate to start another";
        (self.open, self.absence) = (None, Failure::unavailable(message).with("reason", "session_ended"));
        self.absence.clone()
    }
}

#[async_trait]
impl Session for WebDriverSession {
    async fn perform(&mut self, step: Step<'_>) -> Result<Report, Failure> {
        let deadline = Instant::now() + step.timeout;
        if self.open.is_none() && step.operation.demands().opens_browser {
            self.start(deadline).await?;
        } else if self.open.is_none() && step.operation.downcast() == Some(&Tabs::List) {
            return Ok(Report { data: Data::of(TabList::default()), ..Report::default() });
        }
        let BrowserSession { engine, browser } = self.open.as_mut().ok_or_else(|| self.absence.clone())?;
        let step = Step { timeout: deadline.saturating_duration_since(Instant::now()), ..step };
        let Some(performed) = browser.lease.lost.run_until_cancelled(engine.perform(step)).await else {
            return Err(self.lose_session());
        };
        match performed {
            Ok(mut report) => {
                if !std::mem::replace(&mut self.is_announced, true) {
                    let announcement = json!({"session_id": browser.id, "protocol": browser.protocol()});
                    report.data.insert("webdriver".into(), announcement);
                }
                Ok(report)
            }
            Err(failure) if failure.code == Code::BackendUnavailable => {
                let ended = self.lose_session();
                Err(if self.is_announced { ended } else { failure })
            }
            failed => failed,
        }
    }

    async fn abort(&mut self) {
        if let Some(open) = &mut self.open {
            open.engine.abort().await;
        }
    }

    /// Never returns, so that the task's next action hears why its pages are gone.
    async fn idle(&mut self) {
        if let Some(open) = &mut self.open {
            open.browser.lease.lost.run_until_cancelled(open.engine.idle()).await;
            self.lose_session();
        }
        std::future::pending().await
    }

    async fn close(&mut self, why: Closing) -> Result<Data, Failure> {
        if let Some(starting) = self.starting.take() {
            starting.abort();
        }
        let Some(BrowserSession { mut engine, browser }) = self.open.take() else { return Ok(Data::new()) };
        let closed = timeout(CLOSE_TABS_TIMEOUT, engine.close(why)).await;
        if let Some(ended) = Arc::into_inner(browser).map(|browser| browser.lease.ended) {
            ended.await?;
        }
        Ok(closed.ok().and_then(Result::ok).unwrap_or_default())
    }
}
