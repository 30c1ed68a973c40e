//! Opening, switching and closing tabs; loading pages; and history across a task's tabs.

use std::time::Duration;

use tracing::debug;

use super::{
    ActionResult, Driver, History, Interrupt, Navigation,
    model::{Event, is_blank},
    waiting,
};
use crate::contract::{Code, Failure, TabId};

/// A page that takes longer to answer at all is frozen, and would hold up the next one in its process.
const FROZEN: Duration = Duration::from_secs(3);
/// The browser gives a frozen page about a second to unload.
pub const CLOSE_PATIENCE: Duration = Duration::from_secs(2);

/// The next step that fits a failed load, by the error names of Chromium and Firefox.
fn advice(why: &str) -> &'static str {
    let names = |parts: &[&str]| parts.iter().any(|part| why.contains(part));
    if names(&["CERT", "SEC_ERROR", "PKIX", "certificate"]) {
        "the browser does not trust the site's certificate, which only the host can mend, as with --accept-certificate"
    } else if names(&["AUTH"]) {
        "the server wants HTTP authentication; the host can store a user and password for it with `secrets set`, or give them in the address"
    } else if names(&["NAME_NOT_RESOLVED", "UNKNOWN_HOST"]) {
        "no such host is known; check its spelling"
    } else if names(&["DISCONNECTED", "OFFLINE"]) {
        "the browser is offline; if emulate made it so, set offline to false"
    } else if names(&["UNSAFE_PORT", "PORT_ACCESS"]) {
        "browsers do not use that port; serve it on another"
    } else {
        "check the address, or try again later"
    }
}

impl Driver<'_> {
    pub async fn navigate(&mut self, url: &str, new_tab: bool) -> ActionResult<()> {
        // A tab that a page opens as it loads is not what was asked for.
        self.model_mut().action.follows_popups = false;
        if !new_tab {
            self.model_mut().withdraw_navigation();
        }
        let tabs = &self.model().tabs;
        let (earlier, absence) = (tabs.active_id().cloned(), tabs.usable().err());
        let is_reused = !new_tab && absence.is_none() && self.is_responsive().await?;
        let opened = if is_reused { None } else { Some(self.open_tab().await?) };
        let loaded = self.load_with_session_storage(url).await;
        let model = self.model_mut();
        match (&opened, &earlier, &loaded) {
            // A navigation that fails, or is only a download, leaves the task where it was.
            (Some(tab), _, Err(Interrupt::Failed(_))) | (Some(tab), Some(_), Ok(false)) => model.close_tab(tab),
            (Some(_), Some(broken), _) if !new_tab => model.close_tab(broken),
            _ => {}
        }
        if earlier.is_none() && matches!(loaded, Err(Interrupt::Failed(_))) && !model.is_disconnected() {
            model.tabs.leave_none_active(absence);
        }
        model.keep_tab_limit();
        loaded?;
        self.settle(None).await
    }

    async fn is_responsive(&mut self) -> ActionResult<bool> {
        let (protocol, model) = self.protocol();
        model.check_tab()?;
        let until = model.now() + FROZEN.min((model.deadline() - model.action.began) / 2);
        let is_responsive = protocol.is_responsive(model, until).await?;
        debug!(is_responsive, "checked whether the tab can be reused");
        Ok(is_responsive)
    }

    /// Returns false if the address was a download, and so no page.
    pub(super) async fn load(&mut self, url: &str) -> ActionResult<bool> {
        let touched = self.step.touched;
        let rules_on_certificates = url.starts_with("https:") && !self.config().launch.certificates.is_empty();
        let (protocol, model) = self.protocol();
        model.tabs.usable()?;
        touched.set(true);
        match protocol.navigate(model, url).await? {
            Navigation::Committed => Ok(true),
            Navigation::Download => {
                model.apply(Event::DownloadRequested);
                self.await_downloads().await.map(|()| false)
            }
            Navigation::Failed(mut why) => {
                // One that we turn down ourselves leaves the browser no other word for it.
                if rules_on_certificates && why.contains("ABORTED") {
                    why += ", most likely for its certificate";
                }
                let refusal = model.action.refusal.take().inspect(|_| touched.set(false));
                let message = format!("the page did not load: {why}; {}", advice(&why));
                Err(refusal.unwrap_or_else(|| Failure::new(Code::NavigationFailed, message)).into())
            }
        }
    }

    pub async fn reload(&mut self) -> ActionResult<()> {
        self.step.touched.set(true);
        let (protocol, model) = self.protocol();
        model.action.follows_popups = false;
        protocol.reload(model).await?;
        self.settle(None).await
    }

    pub async fn traverse_history(&mut self, way: History) -> ActionResult<()> {
        let touched = self.step.touched;
        self.engine.passwords.is_traversing = true;
        let (protocol, model) = self.protocol();
        model.action.follows_popups = false;
        let tab = model.tabs.usable()?;
        let (here, neighbour) = (tab.id.clone(), if way == History::Back { &tab.previous } else { &tab.next }.clone());
        // `next` is set only while the task stands where `back` left it.
        if (way == History::Back || neighbour.is_none()) && protocol.traverse(model, way, touched).await? {
            return self.settle(None).await;
        }
        self.cross_to(neighbour, way).await?;
        if let Some(tab) = self.model_mut().tabs.active_mut().filter(|_| way == History::Back) {
            tab.next = Some(here);
        }
        Ok(())
    }

    /// Moves to another tab of the task, or opens its last address again if it has been closed.
    async fn cross_to(&mut self, mut neighbour: Option<TabId>, way: History) -> ActionResult<()> {
        while let Some(id) = neighbour {
            if self.model().tabs.get(&id).is_some() {
                self.step.touched.set(true);
                return self.switch_tab(&id).await;
            }
            let Some(closed) = self.model().tabs.closed(&id) else { break };
            let (url, previous) = (closed.url.clone(), closed.previous.clone());
            if !is_blank(&url) {
                self.navigate(&url, true).await?;
                self.model_mut().tabs.active_mut().into_iter().for_each(|tab| tab.previous.clone_from(&previous));
                return Ok(());
            }
            neighbour = previous.filter(|_| way == History::Back);
        }
        let which = if way == History::Back { "earlier" } else { "later" };
        Err(Failure::new(Code::NoHistory, format!("this task has no {which} page; use navigate")).into())
    }

    /// Opens a blank tab and makes it the active one.
    pub(super) async fn open_tab(&mut self) -> ActionResult<TabId> {
        match self.open_tab_once().await {
            // It was given a process that was dying, as when memory ran out.
            Err(interrupt) if interrupt.code() == Some(Code::TabCrashed) => self.open_tab_once().await,
            opened => opened,
        }
    }

    async fn open_tab_once(&mut self) -> ActionResult<TabId> {
        let (protocol, model) = self.protocol();
        let id = protocol.open_tab(model).await?;
        model.add_tab(&id);
        let entered = async {
            self.switch_tab(&id).await?;
            let (protocol, model) = self.protocol();
            protocol.await_set_up(model).await
        };
        entered.await.inspect_err(|_| self.model_mut().close_tab(&id))?;
        Ok(id)
    }

    pub(super) async fn await_attachment(&mut self, id: &TabId) -> ActionResult<()> {
        let (protocol, model) = self.protocol();
        let is_attached = |_: &_, model: &super::Model| model.tabs.get(id).is_none_or(|tab| tab.is_attached);
        waiting::until_in_browser(protocol, model, model.deadline(), is_attached).await.map(drop)
    }

    pub async fn switch_tab(&mut self, id: &TabId) -> ActionResult<()> {
        self.await_attachment(id).await?;
        self.model_mut().activate(id);
        Ok(())
    }

    /// Closes the tab, and gives it a moment to go.
    pub async fn close_tab(&mut self, id: &TabId) -> ActionResult<()> {
        self.model_mut().close_tab(id);
        let (protocol, model) = self.protocol();
        let until = model.now() + CLOSE_PATIENCE;
        waiting::until_in_browser(protocol, model, until, |_, model| !model.tabs.are_closing()).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::advice;

    #[test]
    fn the_advice_fits_the_cause() {
        for (why, word) in [
            ("net::ERR_CERT_AUTHORITY_INVALID", "certificate"),
            ("MOZILLA_PKIX_ERROR_SELF_SIGNED_CERT", "certificate"),
            ("net::ERR_INVALID_AUTH_CREDENTIALS", "password"),
            ("NS_ERROR_UNKNOWN_HOST", "spelling"),
            ("net::ERR_UNSAFE_PORT", "port"),
            ("net::ERR_CONNECTION_REFUSED", "try again"),
        ] {
            assert!(advice(why).contains(word), "{why}");
        }
    }
}
