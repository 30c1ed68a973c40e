//! One task: it takes a seat in a browser when it first needs a page, and gives it up when either ends.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use serde_json::json;
use tokio::{
    task::JoinHandle,
    time::{Instant, timeout, timeout_at},
};

use super::{
    browsers::{Browsers, Seat},
    lease::broken,
};
use crate::{
    action::{BrowserAction, Code, Data, Failure, TabAction, TaskId},
    backend::{Closing, Report, Session, Step},
};

/// Deleting the session closes its tabs anyway, so closing them first must not hold that up.
const CLOSE_TABS_TIMEOUT: Duration = Duration::from_secs(3);

pub struct WebDriverSession {
    browsers: Arc<Browsers>,
    task: TaskId,
    /// A browser that is starting. It outlasts the deadline of the action that asked for it.
    coming: Option<JoinHandle<Result<Seat, Failure>>>,
    seat: Option<Seat>,
    /// Why there is no seat. It answers the actions that would start a browser only to find no page in it.
    absence: Failure,
    is_announced: bool,
}

impl WebDriverSession {
    pub fn new(browsers: Arc<Browsers>, task: TaskId) -> Self {
        Self { browsers, task, coming: None, seat: None, absence: Failure::no_page(), is_announced: false }
    }

    async fn sit(&mut self, deadline: Instant) -> Result<(), Failure> {
        self.absence = Failure::no_page();
        let coming = self.coming.get_or_insert_with(|| tokio::spawn(self.browsers.clone().seat(self.task.clone())));
        let seated = timeout_at(deadline, coming).await;
        let seated = seated.map_err(|_| Failure::timeout().with("reason", "session_starting"))?;
        self.coming = None;
        let seat = seated.unwrap_or_else(|_| Err(broken())).inspect_err(|failure| self.absence = failure.clone())?;
        (self.seat, self.is_announced) = (Some(seat), false);
        Ok(())
    }

    fn lose_seat(&mut self) -> Failure {
        let message = "the WebDriver session ended or was cut off, and its pages are gone; navigate to start another";
        (self.seat, self.absence) = (None, Failure::unavailable(message).with("reason", "session_ended"));
        self.absence.clone()
    }
}

#[async_trait]
impl Session for WebDriverSession {
    async fn perform(&mut self, step: Step<'_>) -> Result<Report, Failure> {
        let deadline = Instant::now() + step.timeout;
        match step.action {
            _ if self.seat.is_some() => {}
            BrowserAction::Navigate { .. } | BrowserAction::ImportState(_) => self.sit(deadline).await?,
            BrowserAction::Tabs(TabAction::List) => {
                return Ok(Report { data: Data::from_iter([("tabs".into(), json!([]))]), ..Report::default() });
            }
            _ => {}
        }
        let Seat { pages, browser } = self.seat.as_mut().ok_or_else(|| self.absence.clone())?;
        let step = Step { timeout: deadline.saturating_duration_since(Instant::now()), ..step };
        let Some(performed) = browser.lease.lost.run_until_cancelled(pages.perform(step)).await else {
            return Err(self.lose_seat());
        };
        match performed {
            Ok(mut report) => {
                if !std::mem::replace(&mut self.is_announced, true) {
                    let news = json!({"session_id": browser.id, "protocol": browser.protocol()});
                    report.data.insert("webdriver".into(), news);
                }
                Ok(report)
            }
            Err(failure) if failure.code == Code::BackendUnavailable => {
                let ended = self.lose_seat();
                Err(if self.is_announced { ended } else { failure })
            }
            failed => failed,
        }
    }

    /// Never returns, so that the task's next action hears why its pages are gone.
    async fn idle(&mut self) {
        if let Some(seat) = &mut self.seat {
            seat.browser.lease.lost.run_until_cancelled(seat.pages.idle()).await;
            self.lose_seat();
        }
        std::future::pending().await
    }

    async fn close(&mut self, why: Closing) -> Result<Data, Failure> {
        if let Some(coming) = self.coming.take() {
            coming.abort();
        }
        let Some(Seat { mut pages, browser }) = self.seat.take() else { return Ok(Data::new()) };
        let closed = timeout(CLOSE_TABS_TIMEOUT, pages.close(why)).await;
        if let Some(ended) = Arc::into_inner(browser).map(|browser| browser.lease.ended) {
            ended.await?;
        }
        Ok(closed.ok().and_then(Result::ok).unwrap_or_default())
    }
}
