//! From how an action ended, and the events on the way, to its report or failure.

use serde_json::{Value, json};

use super::{browser::Browser, tabs::is_blank};
use crate::{
    action::{BrowserAction, Code, Data, Failure, Page},
    backend::{Demands, Report, Step, unfollowed_tab},
    page::{self, Flow, Halt},
};

impl Browser {
    pub fn last_known_page(&self) -> Page {
        self.tabs
            .current()
            .map(|tab| Page { url: tab.shown_url().into(), title: tab.title.clone(), ..Page::default() })
            .unwrap_or_default()
    }

    /// Adds what the events told: dialogs, tabs, downloads, blocked requests.
    pub fn conclude(&mut self, step: Step<'_>, flow: Flow<()>, mut report: Report) -> Result<Report, Failure> {
        self.network.end_action();
        if flow.is_err() && matches!(step.demands(), Demands { needs_page: true, acts: true }) {
            self.tell_all("disarm", &Value::Null);
        }
        self.action.openerless = None;
        let mut opened = std::mem::take(&mut self.action.opened);
        opened.retain(|tab| self.action.follows_tabs && self.tabs.get(tab).is_some_and(|tab| !tab.session.is_empty()));
        if let (Err(Halt::Dialog), Some(popup)) = (&flow, opened.last()) {
            self.activate(popup);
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
            (Err(_), _) => Some(page::replaced_before("the action")),
        };
        let mut news = Data::new();
        news.extend(dialog.map(|dialog| ("dialog".into(), json!(dialog))));
        if !self.action.blocked.is_empty() {
            news.insert("blocked".into(), self.action.blocked.drain(..).collect());
        }
        let followed: Vec<_> = opened
            .iter()
            .filter_map(|id| self.tabs.get(id))
            .map(|tab| json!({"id": tab.id, "url": tab.shown_url()}))
            .collect();
        if !followed.is_empty() {
            news.insert("opened_tabs".into(), followed.into());
        }
        if let Some(mut failure) = failure {
            if failure.code == Code::Timeout {
                self.ping();
            }
            failure.data.extend(news);
            return Err(failure);
        }
        report.data.extend(news);
        if !step.is_internal() {
            self.annotate(step.action, &opened, &mut report);
        }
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
                notes.push(unfollowed_tab(&tab.id, tab.shown_url()));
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
}
