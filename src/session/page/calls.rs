//! Calling the page scripts. Each function takes one JSON argument, so no text is ever spliced into source.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tracing::debug;

use super::{Located, ScanOptions};
use crate::{
    contract::{Code, Failure, Page},
    session::{ActionResult, CallId, DocId, Driver, Engine, Interrupt, Patience, parse, unless_gone, waiting},
};

/// A function of `injected/src/api.js`, with its argument.
pub trait PageCall: Serialize + Send + Sync {
    const NAME: &'static str;
    type Reply: DeserializeOwned + Send;
}

/// Declares each `Type = "function" { fields } -> Reply;` as a [`PageCall`].
macro_rules! page_calls {
    ($($calls:tt)*) => { $crate::call::typed_calls! { $crate::session::PageCall; $($calls)* } };
}
pub(crate) use page_calls;

page_calls! {
    GetPageInfo = "pageInfo" {} -> Page;
    GetViewport = "viewport" {} -> Viewport;
}

/// In CSS pixels.
#[derive(Deserialize)]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
    pub left: f64,
    pub top: f64,
    pub page_width: f64,
    pub page_height: f64,
    pub pixel_ratio: f64,
}

/// What a page function resolves to.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reply<T> {
    Value(T),
    Refusal { code: Code, detail: String, nodes: Vec<u64> },
}

/// A call that has been queued. Its reply need not be collected.
pub struct Pending<C> {
    id: CallId,
    pub doc: DocId,
    call: PhantomData<C>,
}

impl Engine {
    fn queue<C: PageCall>(&mut self, doc: DocId, call: &C) -> CallId {
        waiting::apply_effects(&mut *self.protocol, &mut self.model);
        self.protocol.call(&self.model, doc, C::NAME, json!(call))
    }

    /// Queues a call in every document of the active tab.
    pub(in crate::session) fn tell_all(&mut self, call: &impl PageCall) -> Vec<CallId> {
        self.model.active_documents().into_iter().map(|doc| self.queue(doc, call)).collect()
    }
}

impl Driver<'_> {
    /// Calls that are started before any is finished share a round trip.
    pub fn start<C: PageCall>(&mut self, doc: DocId, call: &C) -> Pending<C> {
        Pending { id: self.engine.queue(doc, call), doc, call: PhantomData }
    }

    /// A refusal becomes a failure whose message starts with `subject`.
    pub async fn finish<C: PageCall>(&mut self, call: Pending<C>, subject: &str) -> ActionResult<C::Reply> {
        self.finish_within(call, subject, Patience::Deadline).await
    }

    /// For a frame that the action is not aimed at: whatever is wrong with it, it is only `Gone`.
    pub async fn finish_in_frame<C: PageCall>(&mut self, call: Pending<C>) -> ActionResult<C::Reply> {
        self.finish_within(call, "the page", Patience::FRAME).await
    }

    pub(in crate::session) async fn finish_within<C: PageCall>(
        &mut self,
        call: Pending<C>,
        subject: &str,
        patience: Patience,
    ) -> ActionResult<C::Reply> {
        let (protocol, model) = self.protocol();
        let reply = protocol.reply(model, call.id, patience).await.map_err(|why| contain(why, patience))?;
        self.unpack::<C>(call.doc, subject, reply)
    }

    pub(super) fn unpack<C: PageCall>(&mut self, doc: DocId, subject: &str, reply: Value) -> ActionResult<C::Reply> {
        match parse(reply)? {
            Reply::Value(value) => Ok(value),
            Reply::Refusal { code, detail, nodes } => {
                debug!(function = C::NAME, ?code, "the page script refused");
                let refs: Vec<_> = nodes.into_iter().map(|node| self.ref_of(doc, node)).collect();
                let refs = if refs.is_empty() { String::new() } else { format!(" ({})", refs.join(", ")) };
                Err(Failure::new(code, format!("{subject} {detail}{refs}")).into())
            }
        }
    }

    pub async fn call<C: PageCall>(&mut self, doc: DocId, subject: &str, call: C) -> ActionResult<C::Reply> {
        let call = self.start(doc, &call);
        self.finish(call, subject).await
    }

    pub async fn call_top<C: PageCall>(&mut self, call: C) -> ActionResult<C::Reply> {
        let top = self.top().await?;
        self.call(top, "the page", call).await
    }

    pub async fn call_in_frame<C: PageCall>(&mut self, doc: DocId, call: C) -> ActionResult<C::Reply> {
        let call = self.start(doc, &call);
        self.finish_in_frame(call).await
    }

    /// For a call about an element. If its document has gone before anything was sent, the element is stale.
    pub async fn call_on<C: PageCall>(&mut self, element: &Located, call: C) -> ActionResult<C::Reply> {
        let call = self.start(element.doc, &call);
        self.finish_on(element, call).await
    }

    pub(super) async fn finish_on<C: PageCall>(
        &mut self,
        element: &Located,
        call: Pending<C>,
    ) -> ActionResult<C::Reply> {
        match self.finish(call, &element.label).await {
            Err(Interrupt::Gone) if !self.step.touched.get() => Err(super::target::stale(&element.label)),
            reply => reply,
        }
    }

    /// Calls a function in every document that a person can see, the top one first. A frame that is gone, frozen
    /// or broken is left out.
    pub async fn call_everywhere<C: PageCall>(
        &mut self,
        subject: &str,
        call: C,
    ) -> ActionResult<Vec<(DocId, C::Reply)>> {
        if self.documents().await?.len() > 1 {
            self.scan(&ScanOptions::SURVEY, None).await?;
        }
        let docs = self.shown_documents().await?;
        let calls: Vec<_> = docs.iter().map(|doc| self.start(*doc, &call)).collect();
        let mut replies = Vec::new();
        for call in calls {
            let doc = call.doc;
            let reply = if doc == docs[0] {
                Some(self.finish(call, subject).await?)
            } else {
                unless_gone(self.finish_within(call, subject, Patience::FRAME).await)?
            };
            replies.extend(reply.map(|reply| (doc, reply)));
        }
        Ok(replies)
    }

    /// Puts the address and title in the report.
    pub async fn read_page_info(&mut self) -> ActionResult<()> {
        self.report.page = match self.early_page_info.take() {
            Some(call) => self.finish(call, "the page").await?,
            None => self.call_top(GetPageInfo {}).await?,
        };
        Ok(())
    }

    /// Where a result has only the address and title, they can share a round trip with an action's last check.
    pub(super) fn ask_page_info_early(&mut self) {
        let top = self.model().top_document().filter(|_| !self.step.observe);
        self.early_page_info = top.map(|top| self.start(top, &GetPageInfo {}));
    }

    pub(super) fn ref_of(&mut self, doc: DocId, node: u64) -> String {
        self.engine.model.documents.refs.name(doc, node, self.step.refs).to_string()
    }
}

/// No frame, in any state, may cost an action the rest of the page.
pub(super) fn contain(why: Interrupt, patience: Patience) -> Interrupt {
    if patience != Patience::Deadline && why.code() == Some(Code::ScriptError) {
        debug!("a frame could not be read");
        return Interrupt::Gone;
    }
    why
}
