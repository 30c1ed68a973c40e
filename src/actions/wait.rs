//! `wait`: until one condition holds.

use std::time::Duration;

use super::prelude::*;
use crate::{
    contract::spec::TIMEOUT,
    session::{DocId, ScanOptions},
};

pub const KIND: Kind = Kind {
    name: "wait",
    description: "Wait for one condition. Actions already wait for their own quick effects.",
    fields: &[
        field("text", Shape::Text, Plain, "Until this text shows"),
        field("gone", Shape::Text, Plain, "Until this text is gone"),
        field("url", Shape::Text, Plain, "Until the URL holds this string"),
        field("ref", Shape::Text, Plain, "Until this element can be acted on"),
        TARGET,
        field("quiet", Shape::Flag, Plain, "Until the page stops changing, as at the end of a streamed answer"),
        TIMEOUT,
    ],
    requires: &[&["text", "gone", "url", "ref", "target", "quiet"]],
    effect: Effect::Reads,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| {
        Action::browser(match (fields.get("text"), fields.get("gone"), fields.get("url")) {
            (Some(text), ..) => Wait::Text(text),
            (_, Some(text), _) => Wait::Gone(text),
            (.., Some(part)) => Wait::Url(part),
            _ if fields.or_default("quiet") => Wait::Quiet,
            _ => Wait::Actionable(fields.target()?),
        })
    },
};

/// A page is quiet once it has not changed for this long, which outlasts the pauses between a stream's words.
const QUIET: Duration = Duration::from_millis(1500);
/// While a request is open, it may be a stream that has stalled. It may also never end.
const QUIET_WHILE_FETCHING: Duration = Duration::from_secs(4);

#[derive(Deserialize, PartialEq)]
pub struct Content {
    digest: u32,
    /// The page itself says so.
    busy: bool,
}

page_calls! {
    ContentDigest = "contentDigest" {} -> Content;
    Shows = "shows" { text: String } -> bool;
}

#[derive(Debug)]
enum Wait {
    Text(String),
    Gone(String),
    Actionable(Target),
    Url(String),
    Quiet,
}

/// What the page last showed, and since when.
#[derive(Default)]
struct Stillness {
    shown: Vec<(DocId, Content)>,
    since: Duration,
}

impl Stillness {
    async fn has_lasted(&mut self, driver: &mut Driver<'_>) -> ActionResult<bool> {
        let asked = driver.model().now();
        let shown = driver.call_everywhere("the page", ContentDigest {}).await?;
        let model = driver.model();
        if shown != self.shown || model.awaits_approval() || shown.iter().any(|(_, content)| content.busy) {
            *self = Self { shown, since: model.now() };
        }
        let needed = if model.is_fetching_since(Duration::ZERO) { QUIET_WHILE_FETCHING } else { QUIET };
        Ok(asked >= self.since + needed)
    }
}

#[async_trait]
impl Operation for Wait {
    fn demands(&self) -> Demands {
        // What the page starts meanwhile, such as a download, is this action's to report.
        Demands { resumes: true, ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        match self.poll(driver).await {
            Ok(()) => driver.settle(None).await.map(|()| Then::Observe),
            Err(interrupt) if interrupt.code() == Some(Code::Timeout) => {
                Err(driver.gave_up_on(&self.condition()).await.into())
            }
            Err(interrupt) => Err(interrupt),
        }
    }
}

impl Wait {
    async fn poll(&self, driver: &mut Driver<'_>) -> ActionResult<()> {
        let mut stillness = Stillness::default();
        loop {
            match self.holds(driver, &mut stillness).await {
                Ok(true) => return Ok(()),
                Err(interrupt) if !interrupt.may_pass() => return Err(interrupt),
                _ => driver.pause().await?,
            }
        }
    }

    fn condition(&self) -> String {
        match self {
            Self::Text(text) => format!("{text:?} to show"),
            Self::Gone(text) => format!("{text:?} to go"),
            Self::Actionable(_) => "the element to be visible, enabled and uncovered".into(),
            Self::Url(part) => format!("the address to hold {part:?}"),
            Self::Quiet => "the page to stop changing".into(),
        }
    }

    async fn holds(&self, driver: &mut Driver<'_>, stillness: &mut Stillness) -> ActionResult<bool> {
        if !matches!(self, Self::Url(_)) {
            // New content may be in a new closed shadow root.
            driver.scan(&ScanOptions::SURVEY, None).await?;
        }
        match self {
            Self::Text(text) => shows(driver, text).await,
            Self::Gone(text) => Ok(!shows(driver, text).await?),
            Self::Actionable(target) => driver.check_actionable(target).await.map(|()| true),
            Self::Url(part) => driver.read_page_info().await.map(|()| driver.report.page.url.contains(part)),
            Self::Quiet => stillness.has_lasted(driver).await,
        }
    }
}

async fn shows(driver: &mut Driver<'_>, text: &str) -> ActionResult<bool> {
    Ok(driver.call_everywhere("the page", Shows { text: text.into() }).await?.into_iter().any(|(_, shows)| shows))
}
