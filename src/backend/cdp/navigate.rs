//! `navigate`, `reload`, and `back` and `forward` across a task's tabs.

use std::time::Duration;

use serde_json::{Value, json};

use super::{browser::Browser, tabs::is_blank};
use crate::{
    action::{Code, Failure},
    backend::{Touched, wire::BLANK},
    page::{Flow, Halt},
};

/// A page that takes longer to answer at all is frozen, and would hold up the next one in its process.
const FROZEN: Duration = Duration::from_secs(3);

impl Browser {
    pub async fn navigate(&mut self, url: &str, new_tab: bool, touched: &Touched) -> Flow<()> {
        self.action.follows_tabs = false;
        let (earlier, absence) = (self.tabs.active.clone(), self.tabs.usable().err());
        let is_reused = !new_tab && self.tabs.usable().is_ok() && self.responds().await?;
        if !is_reused {
            self.open_tab().await?;
        }
        let opened = self.tabs.active.clone().filter(|_| !is_reused);
        let loaded = self.load(url, touched).await;
        match (&opened, &earlier, &loaded) {
            // A navigation that fails, or is only a download, leaves the task where it was.
            (Some(tab), _, Err(Halt::Failed(_))) | (Some(tab), Some(_), Ok(false)) => self.close_tab(tab),
            (Some(_), Some(broken), _) if !new_tab => self.close_tab(broken),
            _ => {}
        }
        if earlier.is_none() && matches!(loaded, Err(Halt::Failed(_))) && !self.link.is_lost {
            (self.tabs.active, self.tabs.absence) = (None, absence);
        }
        self.keep_tab_limit();
        loaded?;
        self.come_to_rest(None, true).await
    }

    async fn responds(&mut self) -> Flow<bool> {
        self.check_tab()?;
        let session = self.session()?;
        if self.is_leaving() {
            self.post(&session, "Page.stopLoading", json!({}));
        }
        let asked = self.request(&session, "Runtime.getIsolateId", json!({}));
        let until = self.now() + FROZEN.min((self.action.deadline - self.action.began) / 2);
        self.wait_for(until, |browser| browser.has_reply(asked) || browser.tabs.usable().is_err()).await?;
        Ok(self.has_reply(asked))
    }

    /// Returns false if the address was a download, and so no page.
    pub async fn load(&mut self, url: &str, touched: &Touched) -> Flow<bool> {
        let session = self.session()?;
        touched.set(true);
        let started = self.request(&session, "Page.navigate", json!({"url": url}));
        let reply = self.outcome(started, None).await.inspect_err(|halt| {
            if matches!(halt, Halt::Failed(failure) if failure.code == Code::Timeout) {
                self.post(&session, "Page.stopLoading", json!({}));
            }
        })?;
        let error = match &reply {
            Ok(reply) if reply["isDownload"] == true => {
                self.downloads.expect(self.wire.now());
                return self.await_downloads().await.map(|()| false);
            }
            Ok(reply) => reply["errorText"].as_str().unwrap_or_default(),
            Err(why) => why,
        };
        // An HTTP error without a body is still the server's answer.
        if matches!(error, "" | "net::ERR_HTTP_RESPONSE_CODE_FAILURE") {
            return Ok(true);
        }
        if let Some(refusal) = self.action.refusal.take().filter(|_| error == "net::ERR_ABORTED") {
            touched.set(false);
            return Err(refusal.into());
        }
        Err(Failure::new(
            Code::NavigationFailed,
            format!("the page did not load: {error}; check the address, or try again later"),
        )
        .into())
    }

    pub async fn reload(&mut self, touched: &Touched) -> Flow<()> {
        self.travel("Page.reload", json!({}), touched).await
    }

    /// `step` is -1 for back and 1 for forward.
    pub async fn go(&mut self, step: isize, touched: &Touched) -> Flow<()> {
        let tab = self.tabs.usable()?;
        let (here, session) = (tab.id.clone(), tab.session.clone());
        let neighbour = if step < 0 { tab.previous.clone() } else { tab.next.clone() };
        let history = self.command(&session, "Page.getNavigationHistory", json!({})).await?;
        let index = history["currentIndex"].as_u64().and_then(|index| (index as usize).checked_add_signed(step));
        let entry = index.and_then(|index| history["entries"].get(index));
        let is_a_page =
            |entry: &&Value| entry["url"].as_str().is_some_and(|url| !url.is_empty() && !url.starts_with(BLANK));
        // `next` is set only while the task stands where `back` left it.
        if let Some(entry) = entry.filter(is_a_page).filter(|_| step < 0 || neighbour.is_none()) {
            return self.travel("Page.navigateToHistoryEntry", json!({"entryId": entry["id"]}), touched).await;
        }
        self.cross_to(neighbour, step, touched).await?;
        if let Some(tab) = self.tabs.active.clone().and_then(|tab| self.tabs.get_mut(&tab)).filter(|_| step < 0) {
            tab.next = Some(here);
        }
        Ok(())
    }

    /// Moves to another tab of the task, or opens its last address again if it has been closed.
    async fn cross_to(&mut self, mut neighbour: Option<String>, step: isize, touched: &Touched) -> Flow<()> {
        while let Some(id) = neighbour {
            if self.tabs.get(&id).is_some() {
                touched.set(true);
                return self.switch_tab(&id).await;
            }
            let Some(closed) = self.tabs.departed(&id) else { break };
            let (url, previous) = (closed.url.clone(), closed.previous.clone());
            if !is_blank(&url) {
                self.navigate(&url, true, touched).await?;
                self.tabs
                    .active
                    .clone()
                    .and_then(|tab| self.tabs.get_mut(&tab))
                    .into_iter()
                    .for_each(|tab| tab.previous.clone_from(&previous));
                return Ok(());
            }
            neighbour = previous.filter(|_| step < 0);
        }
        let way = if step < 0 { "earlier" } else { "later" };
        Err(Failure::new(Code::NoHistory, format!("this task has no {way} page; use navigate")).into())
    }

    /// For the commands that answer before their navigation has begun.
    async fn travel(&mut self, method: &str, params: Value, touched: &Touched) -> Flow<()> {
        self.action.follows_tabs = false;
        let tab = self.tabs.usable()?;
        let (id, session, arrivals) = (tab.id.clone(), tab.session.clone(), tab.arrivals);
        touched.set(true);
        self.command(&session, method, params).await?;
        self.wait_for(self.action.deadline, |browser| browser.tabs.get(&id).is_some_and(|tab| tab.arrivals > arrivals))
            .await?;
        self.come_to_rest(None, true).await
    }
}
