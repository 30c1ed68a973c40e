//! Scrolling until a text shows.

use std::time::Duration;

use super::{
    super::prelude::*,
    Direction, Scope,
    wheel::{self, Turn},
};
use crate::session::{DocId, Progress};

/// Kept back from the deadline, to read the page in.
const RESERVE: Duration = Duration::from_millis(500);

page_calls! {
    /// Brings the text into view, if it is drawn.
    RevealText = "revealText" { text: String, node: Option<u64> } -> bool;
    /// Whether anything in the document scrolls that way.
    StartSeeking = "startSeeking" { text: String, direction: Direction, node: Option<u64> } -> bool;
}

#[derive(Debug)]
pub struct ScrollUntil {
    pub text: String,
    pub direction: Direction,
    pub within: Option<Target>,
}

#[async_trait]
impl Operation for ScrollUntil {
    fn demands(&self) -> Demands {
        Demands { scrolls: true, ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let scope = Scope::of(driver, self.within.as_ref()).await?;
        match self.seek(driver, &scope).await {
            Ok(Some(doc)) => driver.settle(Some(doc)).await.map(|()| Then::Observe),
            Ok(None) => {
                let Self { text, direction, .. } = self;
                let message = format!(
                    "{text:?} did not show, and {} does not scroll further {}; try other words, direction {}, or \
                     another pane's ref",
                    scope.subject,
                    direction.name(),
                    direction.opposite().name(),
                );
                Err(Failure::new(Code::TargetNotFound, message).into())
            }
            Err(interrupt) if interrupt.code() == Some(Code::Timeout) => {
                let what = format!("{:?} to show; the same request scrolls on from here", self.text);
                Err(driver.gave_up_on(&what).await.into())
            }
            Err(interrupt) => Err(interrupt),
        }
    }
}

impl ScrollUntil {
    /// The document in which the text now shows.
    async fn seek(&self, driver: &mut Driver<'_>, scope: &Scope) -> ActionResult<Option<DocId>> {
        let (node, subject) = (scope.node(), &scope.subject);
        let reveal = || RevealText { text: self.text.clone(), node };
        for &doc in &scope.docs {
            if driver.call(doc, subject, reveal()).await? {
                return Ok(Some(doc));
            }
        }
        let mut has_pane = false;
        for &doc in &scope.docs {
            let start = StartSeeking { text: self.text.clone(), direction: self.direction, node };
            if driver.call(doc, subject, start).await? {
                has_pane = true;
                driver.step.touched.set(true);
                match driver.travel(doc, RESERVE).await? {
                    Progress::Found => return Ok(Some(doc)),
                    Progress::Ended => {}
                    Progress::Moving | Progress::Waiting => return Err(Failure::timeout().into()),
                }
            }
        }
        let Some(element) = scope.element.as_ref().filter(|_| !has_pane) else { return Ok(None) };
        while wheel::turn_over(driver, element, self.direction, None).await? == Turn::Moved {
            if driver.call_on(element, reveal()).await? {
                return Ok(Some(element.doc));
            }
        }
        Ok(None)
    }
}
