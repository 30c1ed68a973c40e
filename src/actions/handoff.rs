//! `handoff`: asks a person to take over. The executor waits, and serves the person with the operations here.

use std::{fmt, sync::Arc};

use super::prelude::*;
use crate::{
    contract::spec::TIMEOUT,
    desk::Gesture,
    session::{Attachment, Capture, Draft, GetViewport},
};

pub const KIND: Kind = Kind {
    name: "handoff",
    description: "Ask a person to take over, as for a CAPTCHA. Returns the page when they hand it back.",
    fields: &[field("reason", Shape::Text, Plain, "What they should do"), TIMEOUT],
    requires: &[&["reason"]],
    effect: Effect::Harmless,
    group: Group::Login,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| Ok(Action::Handoff { reason: fields.or_default("reason") }),
};

/// A person takes longer than the host's deadline for a page.
pub const DEFAULT_TIMEOUT_MS: u64 = 300_000;

/// A picture of the active tab, with its pixels to a CSS pixel in `data.zoom`, and `data.is_scripted`.
#[derive(Debug)]
pub struct Glance {
    pub follows_popups: bool,
}

#[async_trait]
impl Operation for Glance {
    fn demands(&self) -> Demands {
        Demands::NO_PAGE
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        if self.follows_popups {
            driver.follow_persons_popup();
        }
        driver.read_page_info().await?;
        let view = driver.call_top(GetViewport {}).await?;
        // To scale it, the browser would resize the page for a moment.
        let (zoom, pixel_ratio) = (view.pixel_ratio, view.pixel_ratio);
        let capture =
            Capture { area: [view.left, view.top, view.width, view.height], is_full: false, zoom, pixel_ratio };
        let (protocol, model) = driver.protocol();
        let (bytes, zoom) = protocol.screenshot(model, &capture).await?;
        driver.report.data.insert("zoom".into(), zoom.into());
        let is_scripted = driver.is_scripted();
        driver.report.data.insert("is_scripted".into(), is_scripted.into());
        driver.report.attachment = Some(Attachment { extension: "png", bytes });
        Ok(Then::Done)
    }
}

pub struct Relay {
    pub gestures: Vec<Gesture>,
    pub draft: Arc<Draft>,
    /// The person has handed back, so the page is left ready for the agent.
    pub is_last: bool,
}

impl fmt::Debug for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Relay")
    }
}

#[async_trait]
impl Operation for Relay {
    fn demands(&self) -> Demands {
        Demands { capability: Some(Capability::PointerMoves), ..Demands::READS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        for gesture in &self.gestures {
            driver.relay(gesture, &self.draft).await?;
        }
        if self.is_last {
            driver.note_password(&self.draft, None).await?;
            driver.release_pointer().await;
            driver.follow_persons_popup();
            driver.settle(None).await?;
        }
        Ok(Then::Done)
    }
}
