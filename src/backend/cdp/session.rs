//! An action from its start to its report, and a session between actions and at its end.

use std::time::Duration;

use async_trait::async_trait;
use futures_util::FutureExt;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until, timeout};

use super::{
    Tenure,
    browser::{Browser, Link, ROOT, Underway, lost},
    tabs::{Tabs, is_blank},
};
use crate::{
    action::{BrowserAction, Code, Data, Failure, Page, TabAction},
    backend::{Closing, Report, Session, Step},
    page::{Flow, Halt, unless_gone},
};

/// How long a connection that let an action time out gets to show that it is alive.
const PING_PATIENCE: Duration = Duration::from_secs(3);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);
/// How long after an action a download still comes to us, before the operator's go to their own folder again.
const LATE_DOWNLOADS: Duration = Duration::from_secs(5);
/// Tries at reading a page that keeps replacing itself.
const MAX_TRIES: usize = 10;

/// What a kind needs from the page, and does to it.
#[derive(PartialEq)]
enum Needs {
    /// It works with no page, or one that a dialog blocks.
    Nothing,
    /// It sets nothing off.
    ToRead,
    ToAct,
}

fn needs(action: &BrowserAction) -> Needs {
    use BrowserAction::*;
    match action {
        Navigate { .. } | Dialog { .. } | Tabs(_) | Cdp { .. } | ImportState(_) | Logs { .. } | Requests { .. } => {
            Needs::Nothing
        }
        Snapshot { .. } | Read { .. } | GetImages | Vision { .. } | Pdf | ExportState => Needs::ToRead,
        _ => Needs::ToAct,
    }
}

#[async_trait]
impl Session for Browser {
    async fn perform(&mut self, step: Step<'_>) -> Result<Report, Failure> {
        while !self.link.is_lost && self.listen(None).now_or_never().is_some() {}
        let mut result = match self.wire.begin(&step) {
            Ok(timeout) => {
                self.action = Underway::new(self.now(), timeout);
                self.network.begin_action(self.wire.now());
                let mut report = Report::default();
                let flow = self.carry_out(step, &mut report).await;
                self.conclude(step, flow, report)
            }
            Err(failure) => Err(failure),
        };
        self.wire.end(&step, &mut result);
        result
    }

    async fn idle(&mut self) {
        let release_at = Instant::now() + LATE_DOWNLOADS;
        while !self.link.is_lost {
            let diverts = self.diverts_downloads();
            tokio::select! {
                () = self.listen(None) => {}
                () = sleep_until(release_at), if diverts => self.release_downloads(),
            }
        }
        if self.tenure != Tenure::Rented {
            std::future::pending().await
        }
    }

    async fn close(&mut self, why: Closing) -> Result<Data, Failure> {
        self.wire.leave();
        if why == Closing::Asked || !self.config.keep_tabs {
            let is_closed = timeout(CLOSE_TIMEOUT, self.close_tabs()).await.is_ok_and(|closed| closed.is_ok())
                && !self.link.has_stray_tab;
            match self.link.ledger.take() {
                Some(ledger) if is_closed => ledger.discard(),
                // A new connection closes what the ledger lists. If there is none, a later session's will.
                abandoned if self.tenure == Tenure::Borrowed && !is_closed => {
                    drop(abandoned);
                    let _ = timeout(CLOSE_TIMEOUT, self.wire.dial()).await;
                }
                _ => {}
            }
        }
        self.downloads
            .finished
            .drain(..)
            .filter_map(|unreported| unreported.file)
            .for_each(|file| drop(std::fs::remove_file(file)));
        Ok(Data::new())
    }
}

impl Browser {
    async fn carry_out(&mut self, step: Step<'_>, report: &mut Report) -> Flow<()> {
        self.connect(step.action).await?;
        let needs = needs(step.action);
        if needs != Needs::Nothing {
            self.check_tab()?;
        }
        let is_acting = needs == Needs::ToAct
            || matches!(
                step.action,
                BrowserAction::Navigate { .. } | BrowserAction::Cdp { .. } | BrowserAction::Dialog { .. }
            );
        if is_acting {
            self.route_downloads();
        }
        // Behind a dialog it would run too late, and forget the timers that the answer starts.
        if is_acting && self.check_tab().is_ok() {
            self.tell_all(
                "begin",
                &json!({"scrolls": matches!(step.action, BrowserAction::Scroll { .. } | BrowserAction::Find { .. })}),
            );
        }
        let mut has_acted = false;
        for _ in 0..MAX_TRIES {
            if !has_acted {
                match self.act(step, report).await {
                    Ok(false) => return Ok(()),
                    Ok(true) => has_acted = true,
                    Err(Halt::Gone) if step.touched.get() => break,
                    Err(Halt::Gone) => {}
                    Err(halt) => return Err(halt),
                }
            }
            if has_acted && unless_gone(self.driver(step, report).observe().await)?.is_some() {
                return Ok(());
            }
            self.come_to_rest(None, true).await?;
        }
        Err(Halt::Gone)
    }

    /// Only `navigate` dials again, and only once.
    async fn connect(&mut self, action: &BrowserAction) -> Flow<()> {
        let until = self.now() + PING_PATIENCE;
        while self.link.ping.is_some() {
            if self.now() >= until { self.lose() } else { self.hear(until).await? }
        }
        if self.link.is_lost {
            if self.tenure == Tenure::Rented || !matches!(action, BrowserAction::Navigate { .. }) {
                return Err(lost().into());
            }
            timeout(self.action.deadline.saturating_sub(self.now()), self.wire.dial())
                .await
                .map_err(|_| Failure::timeout())??;
            (self.link, self.tabs) = (Link::default(), Tabs::default());
        }
        self.set_up().await?;
        self.keep_ledger();
        Ok(())
    }

    /// Returns whether the page is still to be observed.
    async fn act(&mut self, step: Step<'_>, report: &mut Report) -> Flow<bool> {
        let touched = step.touched;
        match step.action {
            BrowserAction::Navigate { url, new_tab } => self.navigate(url.as_str(), *new_tab, touched).await?,
            BrowserAction::Back => self.go(-1, touched).await?,
            BrowserAction::Forward => self.go(1, touched).await?,
            BrowserAction::Reload => self.reload(touched).await?,
            BrowserAction::Upload { target, files } => self.upload(step, report, target, files).await?,
            BrowserAction::Dialog { accept, prompt_text, id } => {
                self.answer_dialog(*accept, prompt_text.as_ref(), id.as_ref(), touched).await?;
                self.come_to_rest(None, true).await?;
            }
            BrowserAction::Viewport { width, height } => {
                touched.set(true);
                self.set_viewport((*width, *height)).await?;
                self.come_to_rest(None, true).await?;
            }
            BrowserAction::Tabs(action) => return self.manage_tabs(action, step, report).await,
            BrowserAction::Evaluate { expression } => {
                let reply = self.evaluate(expression, touched).await?;
                report.data.insert("result".into(), reply.to_string().into());
                self.come_to_rest(None, false).await?;
                return unless_gone(self.driver(step, report).whereabouts().await).map(|_| false);
            }
            BrowserAction::Cdp { method, params, target_id, frame_id } => {
                let reply = self.raw_command(method, params, target_id.as_ref(), frame_id.as_ref(), touched).await?;
                report.data.insert("result".into(), reply.to_string().into());
                return Ok(false);
            }
            BrowserAction::Logs { .. } | BrowserAction::Requests { .. } => {
                return self.read_log(step, report).await.map(|()| false);
            }
            BrowserAction::Vision { question, full, annotate, max_dim } => {
                report.message.clone_from(question);
                return self.screenshot(step, report, *full, *annotate, *max_dim).await.map(|()| false);
            }
            BrowserAction::Pdf => return self.pdf(step, report).await.map(|()| false),
            BrowserAction::ExportState => {
                return self.export_state().await.map(|state| report.state.replace(state).is_some());
            }
            BrowserAction::ImportState(state) => return self.import_state(state, touched).await.map(|()| false),
            _ => return self.driver(step, report).act().await,
        }
        Ok(true)
    }

    async fn manage_tabs(&mut self, action: &TabAction, step: Step<'_>, report: &mut Report) -> Flow<bool> {
        match action {
            TabAction::List => {
                // Titles change unannounced.
                let asked: Vec<_> = self.tabs.open.iter().map(|tab| tab.id.clone()).collect();
                let asked: Vec<_> = asked
                    .into_iter()
                    .map(|id| (self.request(ROOT, "Target.getTargetInfo", json!({"targetId": id})), id))
                    .collect();
                for (ticket, id) in asked {
                    let title = self.outcome(ticket, None).await?.unwrap_or_default()["targetInfo"]["title"]
                        .as_str()
                        .map(super::logs::clip);
                    self.tabs.get_mut(&id).zip(title).into_iter().for_each(|(tab, title)| tab.title = title);
                }
                report.page = self.last_known_page();
                return Ok(false);
            }
            TabAction::Switch(id) => self.switch_tab(&self.own_tab(Some(id))?).await?,
            TabAction::Close(id) => {
                self.close_tab(&self.own_tab(id.as_ref())?);
                step.touched.set(true);
                // It has left the browser's own list by the time that this is answered.
                self.command(ROOT, "Browser.getVersion", json!({})).await?;
            }
        }
        Ok(self.tabs.usable().is_ok())
    }

    async fn read_log(&mut self, step: Step<'_>, report: &mut Report) -> Flow<()> {
        if self.tabs.current().is_none() {
            self.tabs.usable()?;
        } else if self.check_tab().is_ok() && !self.is_leaving() {
            // Its answer comes after all that the page has logged so far.
            self.driver(step, report).whereabouts().await?;
        }
        match step.action {
            BrowserAction::Requests { clear } => drop(report.data.insert("requests".into(), self.network.list(*clear))),
            BrowserAction::Logs { clear } => report.data.extend(self.logs.read(*clear)),
            _ => {}
        }
        Ok(())
    }

    fn last_known_page(&self) -> Page {
        self.tabs
            .current()
            .map(|tab| Page { url: tab.shown_url().into(), title: tab.title.clone(), ..Page::default() })
            .unwrap_or_default()
    }

    /// Adds what the events told: dialogs, tabs, downloads, blocked requests.
    fn conclude(&mut self, step: Step<'_>, flow: Flow<()>, mut report: Report) -> Result<Report, Failure> {
        self.network.end_action();
        if flow.is_err() && needs(step.action) == Needs::ToAct {
            self.tell_all("disarm", &Value::Null);
        }
        let dialog = self.tabs.dialog().map(|(_, dialog)| dialog.clone());
        let only_looks = matches!(step.action, BrowserAction::Snapshot { .. } | BrowserAction::Tabs(_));
        let failure = match (flow, &dialog) {
            (Ok(()), _) => None,
            (Err(Halt::Dialog), Some(_)) if step.touched.get() || only_looks => {
                report.page = self.last_known_page();
                None
            }
            (Err(Halt::Dialog), Some(dialog)) => Some(dialog.refusal()),
            (Err(Halt::Failed(failure)), _) => Some(failure),
            (Err(_), _) => Some(Failure::new(
                Code::RefStale,
                "the page was replaced in the middle of the action; take a snapshot to see where it stands",
            )),
        };
        let mut news = Data::new();
        news.extend(dialog.map(|dialog| ("dialog".into(), json!(dialog))));
        if !self.blocked.is_empty() {
            news.insert("blocked".into(), self.blocked.drain(..).map(|(url, _)| url).collect());
        }
        let opened = std::mem::take(&mut self.action.opened);
        self.action.announced.0.clear();
        let followed: Vec<_> = opened
            .iter()
            .filter_map(|id| self.tabs.get(id))
            .map(|tab| json!({"id": tab.id, "url": tab.shown_url()}))
            .collect();
        if !followed.is_empty() {
            news.insert("opened_tabs".into(), followed.into());
        }
        if let Some(mut failure) = failure {
            if failure.code == Code::Timeout && self.link.ping.is_none() && !self.link.is_lost {
                self.link.ping = Some(self.post(ROOT, "Browser.getVersion", json!({})));
            }
            failure.data.extend(news);
            return Err(failure);
        }
        report.data.extend(news);
        self.annotate(step.action, &opened, &mut report);
        Ok(report)
    }

    fn annotate(&mut self, action: &BrowserAction, opened: &[String], report: &mut Report) {
        let mut notes = std::mem::take(&mut self.downloads.failures);
        report.downloads = std::mem::take(&mut self.downloads.finished);
        if self.action.is_unsettled {
            report.data.insert("settled".into(), false.into());
        }
        if self.action.chooser.is_some() {
            notes.push("it asks for a file; use upload on the same element".into());
        }
        for tab in &mut self.tabs.open {
            if std::mem::take(&mut tab.is_news) && !opened.contains(&tab.id) {
                notes.push(format!(
                    "the page has opened tab {} at {}; switch to it with tabs",
                    tab.id,
                    tab.shown_url()
                ));
            }
        }
        if let BrowserAction::Tabs(_) = action {
            report.data.insert("tabs".into(), self.tabs.list());
        }
        if let Some(tab) = self.tabs.current().filter(|_| !report.page.url.is_empty()) {
            let is_load =
                matches!(action, BrowserAction::Navigate { .. } | BrowserAction::Reload) && report.downloads.is_empty();
            report.data.extend(
                tab.status.filter(|status| is_load || *status >= 400).map(|status| ("status".into(), status.into())),
            );
            if let Some(url) = &tab.unreachable {
                report.page.url.clone_from(url);
                notes.push("this is the browser's own error page".into());
            } else if is_blank(&report.page.url) {
                report.page.url = "about:blank".into();
            }
        }
        notes.extend(Some(std::mem::take(&mut report.message)).filter(|message| !message.is_empty()));
        report.message = notes.join("; ");
    }

    async fn close_tabs(&mut self) -> Flow<()> {
        self.action = Underway::new(self.now(), Duration::from_secs(u32::MAX.into()));
        match self.link.context.take() {
            Some(context) => {
                self.post(ROOT, "Target.disposeBrowserContext", json!({"browserContextId": context}));
            }
            None => {
                for id in self.tabs.open.iter().map(|tab| tab.id.clone()).collect::<Vec<_>>() {
                    self.post(ROOT, "Target.closeTarget", json!({"targetId": id}));
                }
            }
        }
        self.command(ROOT, "Browser.getVersion", json!({})).await.map(drop)
    }
}
