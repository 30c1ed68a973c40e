//! Requests about the active tab, in the order that they were made.

use serde_json::Value;

use super::{Camofox, Queued, server::Refusal};
use crate::{
    contract::{Code, TabId},
    session::{Model, model::Event},
};

impl Camofox {
    /// Sends what is queued, and then this. `blame` is the code for an error that is the page's.
    pub(super) async fn post(
        &mut self,
        model: &mut Model,
        route: &str,
        fields: Value,
        blame: Code,
    ) -> Result<Value, Refusal> {
        self.send_queued(model).await;
        let tab = model.tabs().usable()?.id.clone();
        self.post_to(model, &tab, route, fields, blame).await
    }

    pub(super) async fn post_to(
        &mut self,
        model: &mut Model,
        tab: &TabId,
        route: &str,
        fields: Value,
        blame: Code,
    ) -> Result<Value, Refusal> {
        let reply = self.server.post(&tab.0, route, fields, blame).await;
        model.advance_to(self.epoch.elapsed());
        if reply.as_ref().is_err_and(|refusal| matches!(refusal.failure.code, Code::TabClosed | Code::TabCrashed)) {
            self.forget_tab(model, tab);
        }
        reply
    }

    pub(super) async fn send_queued(&mut self, model: &mut Model) {
        while let Some(queued) = self.queue.pop_front() {
            match queued {
                Queued::Call { id, doc, function, argument } => {
                    let reply = self.call_now(model, doc, function, argument).await;
                    self.replies.insert(id, reply);
                }
                Queued::Close(tab) => {
                    // One that stays open goes with the session.
                    let _ = self.server.delete(&["tabs", &tab.0]).await;
                    self.forget_tab(model, &tab);
                }
            }
        }
    }

    pub(super) fn forget_tab(&mut self, model: &mut Model, tab: &TabId) {
        self.groups.remove(tab);
        self.documents.remove(tab);
        model.apply(Event::TabClosed(tab.clone()));
    }
}
