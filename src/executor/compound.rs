//! Actions made of other actions: `batch` and `helper`.

use async_trait::async_trait;
use serde_json::Value;
use tokio::time::Instant;

use super::{
    present,
    task::{Purpose, Task},
};
use crate::{
    actions::{Observe, Request, batch::Results, snapshot::Snapshot},
    contract::{
        Code, Failure, Fields, Merge, Outcome,
        data::{MayHaveActed, PageState},
    },
    workspace::{Host, Workspace},
};

/// How deep batches and helpers may call each other.
const MAX_DEPTH: usize = 6;

impl Task {
    pub async fn batch(&mut self, steps: &[Request], observe: Observe, deadline: Instant) -> Outcome {
        let acts = self.acts;
        let (mut outcome, mut results) = (Outcome::accepted(), Vec::new());
        self.within.push("batch");
        for (index, step) in steps.iter().enumerate() {
            let result = Box::pin(self.run(&Request { observe: Observe::None, ..step.clone() }, deadline)).await;
            results.push(result.clone());
            if !result.is_accepted() {
                let message = format!(
                    "step {} ({}) failed, and the later ones were not run: {}",
                    index + 1,
                    result.kind,
                    result.message
                );
                outcome =
                    Outcome { evidence: result.evidence, code: result.code, message, data: result.data, ..outcome };
                break;
            }
        }
        self.within.pop();
        if !outcome.is_accepted() && self.acts > acts {
            outcome.data.merge(MayHaveActed { may_have_acted: true });
        }
        outcome.data.merge(Results { results });
        self.end_with_page(outcome, observe, deadline).await
    }

    pub async fn helper(
        &mut self,
        name: &str,
        args: &Value,
        observe: Observe,
        deadline: Instant,
    ) -> Result<Outcome, Failure> {
        if self.within.len() >= MAX_DEPTH {
            return Err(Failure::new(
                Code::HelperFailed,
                format!("helpers call each other more than {MAX_DEPTH} deep; end the recursion"),
            ));
        }
        let (parts, acts, depth, url) = (self.parts.clone(), self.acts, self.within.len(), self.here.url.clone());
        let workspace = parts.workspace.as_ref().ok_or_else(no_workspace)?;
        self.within.push("helper");
        let timeout = deadline.saturating_duration_since(Instant::now());
        let mut host = HelperHost { task: self, deadline, is_acting: false };
        let ran = workspace.run(name, args, &url, timeout, &mut host).await;
        let was_cut_off = host.is_acting;
        self.within.truncate(depth);
        if was_cut_off {
            self.abort().await;
        }
        let data =
            ran.map_err(|failure| if was_cut_off || self.acts > acts { failure.may_have_acted() } else { failure })?;
        let mut outcome = Outcome { data, ..Outcome::accepted() };
        present::scrub(&mut outcome, &self.secrets);
        if let Err(why) = present::spill(&mut outcome, "value", &self.id, &parts).await {
            outcome.message = format!("the helper's value is too large to return, and could not be stored: {why}");
        }
        Ok(self.end_with_page(outcome, observe, deadline).await)
    }

    pub fn workspace(&self) -> Result<&Workspace, Failure> {
        self.parts.workspace.as_ref().ok_or_else(no_workspace)
    }

    /// Adds the one snapshot at the end. The steps stand whether or not the page can still be read.
    pub async fn end_with_page(&mut self, mut outcome: Outcome, observe: Observe, deadline: Instant) -> Outcome {
        outcome.page = self.here.clone();
        if observe == Observe::None || !self.has_session() {
            return outcome;
        }
        let snapshot = Snapshot::default();
        let seen = async {
            let report = self.perform(&snapshot, &Fields::default(), Purpose::Page, deadline).await?;
            self.has_read_page = report.has_read_page;
            self.present(&snapshot, report).await
        };
        match seen.await {
            Ok(seen) => {
                outcome.page = seen.page;
                outcome.data.extend(seen.data);
                if outcome.message.is_empty() {
                    outcome.message = seen.message;
                }
            }
            Err(failure) if failure.code == Code::Timeout => {
                outcome.data.merge(PageState { settled: Some(false), status: None })
            }
            Err(_) => {}
        }
        outcome
    }
}

fn no_workspace() -> Failure {
    Failure::new(Code::Unsupported, "there is no workspace; the host must set --workspace DIR")
}

struct HelperHost<'a> {
    task: &'a mut Task,
    deadline: Instant,
    /// Stays set if the helper's time ran out in the middle of an action.
    is_acting: bool,
}

#[async_trait]
impl Host for HelperHost<'_> {
    async fn act(&mut self, request: Request) -> Outcome {
        self.is_acting = true;
        let outcome = self.task.run(&request, self.deadline).await;
        self.is_acting = false;
        outcome
    }
}
