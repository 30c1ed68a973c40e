//! Selecting a part of the text of a field, an editor or the page.

use std::iter::repeat_n;

use serde::Deserialize;

use super::{
    GuardedInput, Located,
    fields::{Focus, InspectAndAim, keys},
    page_calls,
};
use crate::{
    call::Nothing,
    contract::{Code, Failure, KeyChord},
    session::{ActionResult, Driver, Input},
};

/// The share of the time left in which an editor may be steered; the rest is for saying how it went.
const STEERING_SHARE: f64 = 0.8;

/// What holds a text, and which occurrence it is there.
#[derive(Deserialize)]
pub struct Holder {
    node: u64,
    nth: Option<usize>,
}

/// For a field that only keys can select in: the characters before the text, and those of it.
#[derive(Deserialize)]
pub struct Arrows {
    skip: usize,
    take: usize,
}

page_calls! {
    CountText = "countText" { text: String } -> usize;
    /// In the whole document, if there is no `node`.
    LocateText = "locateText" { node: Option<u64>, text: String, nth: Option<usize> } -> Holder;
    SelectText = "selectText" { node: u64, text: String, nth: Option<usize>, ms: u64 } -> Option<Arrows>;
    /// Refuses if something else is selected by now.
    CheckSelected = "checkSelected" {} -> Nothing;
}

impl Driver<'_> {
    /// `nth` counts from 1. Without it, the text has to occur once.
    pub async fn select_text(&mut self, scope: Option<Located>, text: &str, nth: Option<usize>) -> ActionResult<()> {
        let (holder, nth) = match scope {
            Some(scope) => self.holder_in(scope, text, nth).await?,
            None => self.holder_in_page(text, nth).await?,
        };
        let control = self.call_on(&holder, InspectAndAim { node: holder.node, point: None }).await?;
        self.check_reach(&holder, &control).await?;
        let holder = control.text_field().map_or(holder.clone(), |field| holder.inner(field.node));
        self.report.input_is_plain = control.text_field().is_none_or(|field| !field.secret);
        let ms = (self.guard_ms() as f64 * STEERING_SHARE) as u64;
        if let Some(arrows) =
            self.call_on(&holder, SelectText { node: holder.node, text: text.into(), nth, ms }).await?
        {
            self.select_by_arrows(&holder, arrows).await?;
        }
        self.step.touched.set(true);
        self.settle(Some(holder.doc)).await?;
        self.call_on(&holder, CheckSelected {}).await.map(drop)
    }

    async fn holder_in(
        &mut self,
        scope: Located,
        text: &str,
        nth: Option<usize>,
    ) -> ActionResult<(Located, Option<usize>)> {
        let control = self.call_on(&scope, InspectAndAim { node: scope.node, point: scope.point }).await?;
        if control.text_field().is_some() && !control.is_part {
            return Ok((scope, nth));
        }
        let holder = self.call_on(&scope, LocateText { node: Some(scope.node), text: text.into(), nth }).await?;
        Ok((scope.inner(holder.node), holder.nth))
    }

    /// Occurrences are counted through the top document, and then through each frame.
    async fn holder_in_page(&mut self, text: &str, mut nth: Option<usize>) -> ActionResult<(Located, Option<usize>)> {
        let label = "the page";
        let mut counts = self.call_everywhere(label, CountText { text: text.into() }).await?;
        counts.retain(|(_, count)| *count > 0);
        if nth.is_none() && counts.len() > 1 {
            let message = "the page holds the text in several of its frames; give a ref, nth, or more of the text";
            return Err(Failure::new(Code::TargetAmbiguous, message).into());
        }
        for (doc, count) in counts {
            if let Some(later) = nth.filter(|nth| *nth > count) {
                nth = Some(later - count);
                continue;
            }
            let holder = self.call(doc, label, LocateText { node: None, text: text.into(), nth }).await?;
            let label = "what holds the text".into();
            return Ok((Located { doc, node: holder.node, label, point: None }, holder.nth));
        }
        let often = if nth.is_some() { " that often" } else { "" };
        let message = format!("the page does not show the text{often}; for an editor's undrawn lines, give its ref");
        Err(Failure::new(Code::TargetNotFound, message).into())
    }

    /// The field's whole text is selected, so the first key goes to its start.
    async fn select_by_arrows(&mut self, field: &Located, Arrows { skip, take }: Arrows) -> ActionResult<()> {
        let mut guarded = self.guard_others(field.doc, GuardedInput::Keys).await?;
        self.call_on(field, Focus { node: field.node, ms: self.guard_ms() }).await?;
        guarded.push(field.doc);
        let mut events = keys(["ArrowLeft"].into_iter().chain(repeat_n("ArrowRight", skip)));
        events.extend(repeat_n(Input::Key(KeyChord::parse("Shift+ArrowRight")?), take));
        self.send(&events).await?;
        self.disarm(&guarded);
        Ok(())
    }
}
