//! Which part of the backend carries out each kind, and what is done around it.

use serde_json::json;

use super::browser::{Browser, ROOT};
use crate::{
    action::{BrowserAction, TabAction},
    backend::console::clip,
    backend::{Demands, Report, Step},
    page::{Flow, Halt, unless_gone},
};

/// Tries at reading a page that keeps replacing itself.
const MAX_TRIES: usize = 10;

impl Browser {
    pub async fn carry_out(&mut self, step: Step<'_>, report: &mut Report) -> Flow<()> {
        self.connect(step.action).await?;
        // A cancelled `load_state` leaves one.
        if let Some(scratch) = self.tabs.open.iter().find(|tab| tab.is_scratch) {
            self.close_tab(&scratch.id.clone());
        }
        let Demands { needs_page, acts } = step.demands();
        if needs_page {
            self.check_tab()?;
        }
        if acts {
            self.route_downloads();
        }
        // Behind a dialog it would run too late, and forget the timers that the answer starts.
        if acts && self.check_tab().is_ok() {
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
            BrowserAction::Logs { clear } => {
                self.catch_up(step, report).await?;
                report.data.extend(self.console.read(*clear));
                return Ok(false);
            }
            BrowserAction::Requests { clear } => {
                self.catch_up(step, report).await?;
                report.data.insert("requests".into(), self.network.list(*clear));
                return Ok(false);
            }
            BrowserAction::Vision { question, full, annotate, max_dim } => {
                report.message.clone_from(question);
                return self.screenshot(step, report, *full, *annotate, *max_dim).await.map(|()| false);
            }
            BrowserAction::Pdf => return self.pdf(step, report).await.map(|()| false),
            BrowserAction::ExportState => {
                report.state = Some(self.export_state().await?);
                return Ok(false);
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
                    let title =
                        self.outcome(ticket, None).await?.unwrap_or_default()["targetInfo"]["title"].as_str().map(clip);
                    self.tabs.get_mut(&id).zip(title).into_iter().for_each(|(tab, title)| tab.title = title);
                }
                report.page = self.last_known_page();
                return Ok(false);
            }
            TabAction::Switch(id) => self.switch_tab(&self.own_tab(Some(id))?).await?,
            TabAction::Close(id) => {
                self.close_tab(&self.own_tab(id.as_ref())?);
                step.touched.set(true);
                self.await_closing().await?;
            }
        }
        Ok(self.tabs.usable().is_ok())
    }

    /// Takes in all that the page has logged and requested so far.
    async fn catch_up(&mut self, step: Step<'_>, report: &mut Report) -> Flow<()> {
        if self.tabs.current().is_none() {
            self.tabs.usable()?;
        } else if self.check_tab().is_ok() && !self.is_leaving() {
            self.driver(step, report).whereabouts().await?;
        }
        Ok(())
    }
}
