//! The engine as one action sees it. Its methods are in the files around this one, by subject.

use std::time::Duration;

use super::{
    ActionResult, Demands, DocId, Engine, Input, Model, Point, Protocol, Report, SessionConfig, Step,
    model::HeldButton,
    page::{GetPageInfo, Pending},
    unless_gone, waiting,
};

pub struct Driver<'a> {
    pub(super) engine: &'a mut Engine,
    pub(super) demands: Demands,
    pub step: Step<'a>,
    pub report: Report,
    /// Any further wait for the page outdates it.
    pub(super) early_page_info: Option<Pending<GetPageInfo>>,
}

impl<'a> Driver<'a> {
    pub(super) fn new(engine: &'a mut Engine, step: Step<'a>, demands: Demands) -> Self {
        Self { engine, demands, step, report: Report::default(), early_page_info: None }
    }

    pub fn config(&self) -> &SessionConfig {
        &self.engine.config
    }

    pub fn model(&self) -> &Model {
        &self.engine.model
    }

    pub fn model_mut(&mut self) -> &mut Model {
        &mut self.engine.model
    }

    /// For a primitive. What the model has decided so far is queued ahead of it.
    pub fn protocol(&mut self) -> (&mut dyn Protocol, &mut Model) {
        let Engine { protocol, model, passwords, .. } = &mut *self.engine;
        passwords.note_view(model, self.step.secrets);
        waiting::apply_effects(&mut **protocol, model);
        (&mut **protocol, model)
    }

    pub(super) fn now(&self) -> Duration {
        self.model().now()
    }

    /// See [`waiting::until`].
    pub(super) async fn wait_until(&mut self, until: Duration, holds: impl Fn(&Model) -> bool) -> ActionResult<bool> {
        let (protocol, model) = self.protocol();
        waiting::until(protocol, model, until, move |_, model| holds(model)).await
    }

    /// The active tab's live documents, the top one first; never none.
    pub async fn documents(&mut self) -> ActionResult<Vec<DocId>> {
        let (protocol, model) = self.protocol();
        loop {
            model.check_tab()?;
            unless_gone(protocol.find_documents(model).await)?;
            if model.top_document().is_some() {
                return Ok(model.active_documents());
            }
            model.check_deadline()?;
        }
    }

    /// The top document, and those of the frames that the last scan came across.
    pub async fn shown_documents(&mut self) -> ActionResult<Vec<DocId>> {
        let mut docs = self.documents().await?;
        let top = docs[0];
        docs.retain(|doc| *doc == top || self.model().documents.get(*doc).is_some_and(|document| document.is_shown));
        Ok(docs)
    }

    pub async fn top(&mut self) -> ActionResult<DocId> {
        Ok(self.documents().await?[0])
    }

    /// Where the pointer is in the active tab, if it has been there.
    pub fn pointer(&self) -> Option<Point> {
        let (tab, at) = self.model().pointer.as_ref()?;
        (Some(tab) == self.model().tabs.active_id()).then_some(*at)
    }

    /// Sends input that may act on the page.
    pub async fn send(&mut self, events: &[Input]) -> ActionResult<()> {
        // Input that replaces or closes its document is never acknowledged.
        unless_gone(self.send_to_same_document(events).await).map(drop)
    }

    /// The same, where more is to follow: it is `Gone` if the document goes meanwhile.
    pub(super) async fn send_to_same_document(&mut self, events: &[Input]) -> ActionResult<()> {
        let touched = self.step.touched;
        let (protocol, model) = self.protocol();
        touched.set(true);
        if let Some(&Input::Down { at, button, .. }) = events.last() {
            model.held = Some(HeldButton { tab: model.tabs.usable()?.id.clone(), button, at, was_stopped: false });
        }
        if let Some(&Input::Move { to, .. }) = events.iter().rfind(|event| matches!(event, Input::Move { .. })) {
            model.pointer = model.tabs.active_id().map(|tab| (tab.clone(), to));
        }
        let sent = protocol.input(model, events, touched).await;
        let has_left = sent.as_ref().err().is_none_or(|interrupt| interrupt.code().is_none());
        if has_left && matches!(events.last(), Some(Input::Up { .. })) {
            model.held = None;
        }
        sent
    }

    /// `secret` is about to be typed; nothing that is sent from here on in this action may be recorded.
    pub fn conceal(&mut self, secret: &str) {
        self.engine.passwords.add(secret, &self.engine.model, self.step.secrets);
        self.engine.protocol.conceal();
    }

    /// Takes in all that the page has logged and requested so far.
    pub async fn catch_up(&mut self) -> ActionResult<()> {
        let model = self.model();
        if model.tabs.active().is_none() {
            model.tabs.usable()?;
        } else if model.check_tab().is_ok() && !model.is_leaving() {
            self.read_page_info().await?;
        }
        Ok(())
    }
}
