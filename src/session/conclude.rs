//! From how an action ended, and the events on the way, to its report or failure.

use std::{fs, time::Duration};

use tokio::time::Instant;

use super::{
    ActionResult, DownloadedFile, Driver, Har, Interrupt, Report,
    model::{BrowserPrompt, Routed, clip, is_blank},
    remote_files,
};
use crate::{
    contract::{
        Code, Data, Failure, Merge,
        data::{Dialog, HeldBack, PageState, StorageErrors},
    },
    storage,
};

/// The lowest HTTP status of an error page.
const ERROR_STATUS: u16 = 400;
/// Past the deadline, and within the executor's allowance for an overrun.
const LAST_LOOK: Duration = Duration::from_millis(600);

impl Driver<'_> {
    /// For an action that ran out of time while waiting for `what`: it says so, and shows the page as it stands.
    pub async fn gave_up_on(&mut self, what: &str) -> Failure {
        let mut failure = Failure::timeout();
        failure.message += &format!(" while waiting for {what}; see what the page shows, or wait longer");
        self.model_mut().allow(LAST_LOOK);
        if self.observe().await.is_ok() {
            failure.page = Some(Box::new(std::mem::take(&mut self.report.page)));
            failure.data.extend(std::mem::take(&mut self.report.data));
        }
        failure
    }

    pub(super) async fn conclude(mut self, ended: ActionResult<()>) -> Result<Report, Failure> {
        self.model_mut().end_action();
        if ended.is_err() && self.demands.needs_page && self.demands.acts {
            self.engine.leave_page_as_found().await;
        }
        let model = &mut self.engine.model;
        // A popup may ask something before it has a page to show.
        if let (Err(Interrupt::Dialog), Some(popup)) = (&ended, model.followed_popups().pop()) {
            model.activate(&popup);
        }
        self.engine.flush().await;
        let side_effects = self.model_mut().take_side_effects();
        let consequences = if self.step.is_internal { Data::new() } else { self.take_consequences() };
        let is_shown_anyway = self.step.touched.get() || self.demands.shows_dialog;
        let failure = match (ended, &side_effects.dialog) {
            (Ok(()), _) => None,
            (Err(Interrupt::Dialog), Some(_)) if is_shown_anyway => {
                self.report.page = self.model().tabs.last_known_page();
                None
            }
            (Err(Interrupt::Failed(failure)), _) if failure.code == Code::ApprovalPending && is_shown_anyway => {
                self.report.page = self.model().tabs.last_known_page();
                None
            }
            (Err(Interrupt::Dialog), Some(dialog)) => Some(blocked_by(dialog)),
            (Err(Interrupt::Failed(failure)), _) => Some(failure),
            (Err(_), _) => Some(Interrupt::Gone.during("the action")),
        };
        if let Some(mut failure) = failure {
            failure.data.merge(side_effects);
            failure.data.extend(consequences);
            return Err(failure);
        }
        self.report.data.merge(side_effects);
        self.report.data.extend(consequences);
        if !self.step.is_internal {
            self.annotate().await;
        }
        Ok(self.report)
    }

    /// What came of the action that its page may not show.
    fn take_consequences(&mut self) -> Data {
        let har_error = self.config().har.as_ref().and_then(Har::take_fault);
        let model = self.model_mut();
        let mut data = Data::of(model.take_writes());
        data.merge(model.take_approvals());
        let invalid = std::mem::take(&mut model.action.invalid).into_iter();
        let still_there = invalid.filter(|(doc, _)| model.documents.get(*doc).is_some());
        data.merge(HeldBack { invalid: still_there.map(|(_, field)| field).collect() });
        data.merge(StorageErrors { har_error, ..StorageErrors::default() });
        data
    }

    async fn annotate(&mut self) {
        let mut notes = self.collect_downloads().await;
        let (model, report) = (&mut self.engine.model, &mut self.report);
        let mut state = PageState { settled: model.action.is_unsettled.then_some(false), status: None };
        notes.extend(model.action.chooser.as_ref().map(|chooser| match chooser.input {
            Some(_) => "it asks for a file; use upload on the same element".into(),
            None => {
                "it opened the system's file picker, which was cancelled; look for a download or a file field".into()
            }
        }));
        notes.extend(model.action.declined.iter().map(|prompt| match prompt {
            BrowserPrompt::App => {
                "it would open another program, which was not done; look for a way in the page".into()
            }
            BrowserPrompt::Passkey => "it asked for a passkey, which was declined; sign in another way".into(),
        }));
        notes.extend(model.action.has_stopped_write.then(|| {
            "the host's limit on writes stopped the requests in blocked, so they were not sent; tell the user".into()
        }));
        notes.extend(model.awaits_approval().then(|| {
            "what is in awaiting_approval is not sent until a person approves it in `gormes-browser watch`; do not \
             repeat the action, but wait with quiet"
                .into()
        }));
        notes.extend(model.action.routed_page.map(|routed| match routed {
            Routed::Answered => "a route gave this page, not its server".into(),
            Routed::Blocked => "a route blocked the page that it led to".into(),
        }));
        for (id, url) in model.take_unfollowed_popups() {
            let url = clip(&url);
            notes.push(format!("the page has opened tab {id} at {url}; switch to it with tabs"));
        }
        if let Some(tab) = model.tabs.active_mut().filter(|_| !report.page.url.is_empty()) {
            let is_held = tab.dialog.as_ref().is_some_and(|dialog| dialog.r#type == "beforeunload");
            if is_held {
                notes.push("the page has not been left: it asks first; accept the dialog to leave it".into());
            }
            let is_load = self.demands.reports_status && report.downloads.is_empty() && !is_held;
            state.status = tab.status.filter(|status| is_load || *status >= ERROR_STATUS);
            if let Some(url) = &tab.unreachable {
                report.page.url.clone_from(url);
                notes.push("this is the browser's own error page".into());
            } else if is_blank(&report.page.url) {
                report.page.url = "about:blank".into();
            } else {
                // Not every protocol tells of a title, and behind a dialog the page cannot.
                tab.title.clone_from(&report.page.title);
            }
        }
        report.data.merge(state);
        self.step.operation.complete(model, &mut report.data);
        notes.extend(Some(std::mem::take(&mut report.message)).filter(|message| !message.is_empty()));
        report.message = notes.join("; ");
    }

    /// Moves the finished downloads into the report, and returns what to say of those that failed.
    async fn collect_downloads(&mut self) -> Vec<String> {
        let limit = self.config().max_download_bytes;
        let mut finished = self.engine.model.downloads.take_finished();
        let unfetched = self.fetch_downloads(&mut finished).await;
        let downloads = &mut self.engine.model.downloads;
        let refused = downloads.take_refused_files();
        if !finished.is_empty() || !refused.is_empty() {
            let (kept, too_large) = storage::unblock(move || {
                let measured = finished.into_iter().map(measure);
                let (kept, too_large): (Vec<_>, Vec<_>) = measured.partition(|download| download.bytes <= limit);
                let unwanted = too_large.iter().filter_map(|download| download.file.as_ref()).chain(&refused);
                unwanted.for_each(|file| drop(fs::remove_file(file)));
                (kept, too_large)
            })
            .await;
            self.report.downloads = kept;
            too_large.iter().for_each(|download| downloads.note_too_large(&download.name));
        }
        [downloads.take_failures(), unfetched].concat()
    }

    /// Brings downloads over from another machine, and returns what to say of those that stay there.
    async fn fetch_downloads(&mut self, downloads: &mut [DownloadedFile]) -> Vec<String> {
        let Some(remote) = self.config().remote_files.clone() else { return Vec::new() };
        let (home, limit) = (self.config().home.clone(), self.config().max_download_bytes);
        let (deadline, mut notes) = (Instant::now() + self.model().remaining(), Vec::new());
        for download in downloads {
            let within = deadline.saturating_duration_since(Instant::now());
            let fetched = async { remote_files::save(&home, remote.fetch(download, limit, within).await?).await };
            match fetched.await {
                Ok(file) => download.file = Some(file),
                Err(why) => notes.push(format!("{:?} was downloaded, but not fetched: {why}", download.name)),
            }
        }
        notes
    }
}

/// Not every protocol tells a download's size, and a path may be another machine's.
fn measure(download: DownloadedFile) -> DownloadedFile {
    let size = download.file.as_ref().and_then(|file| file.metadata().ok()).filter(fs::Metadata::is_file);
    match size {
        Some(size) => DownloadedFile { bytes: size.len(), ..download },
        None => DownloadedFile { file: None, ..download },
    }
}

fn blocked_by(dialog: &Dialog) -> Failure {
    let message = format!(
        "the page is blocked by a dialog ({} {:?}); answer it with dialog first",
        dialog.r#type, dialog.message
    );
    Failure::new(Code::DialogPending, message)
}
