//! Our scripts in a tab's top document, through the `evaluate` route.

use serde_json::{Value, json};

use super::{
    Camofox,
    server::{Refusal, bad_reply},
    unique,
};
use crate::{
    contract::{Code, TabId},
    protocol::script,
    session::{ActionResult, DocId, Interrupt, Model, model::Event, unless_gone},
};

pub struct Document {
    /// The name that it answers to.
    name: String,
    doc: DocId,
    /// False if it may have been replaced since it was last asked.
    pub is_current: bool,
}

impl Camofox {
    /// Runs `prelude`, then the bridge. The request goes in as one JSON string, so it stays data.
    async fn bridge(&mut self, model: &mut Model, tab: &TabId, prelude: &str, request: Value) -> ActionResult<Value> {
        let request = Value::from(request.to_string());
        let expression =
            format!("(() => {{{prelude}\n{}\nreturn adapter.bridge(JSON.parse({request}));}})()", script::CAMOFOX);
        let answer =
            match self.post_to(model, tab, "evaluate", json!({"expression": expression}), Code::ScriptError).await {
                Err(Refusal { name, .. }) if name == "navigation_race" => json!({"gone": true}),
                Err(refusal) => return Err(refusal.failure.into()),
                Ok(reply) => {
                    reply["result"].as_str().and_then(|text| serde_json::from_str(text).ok()).ok_or_else(bad_reply)?
                }
            };
        if answer["gone"] == true {
            self.doubt_documents();
            return Err(Interrupt::Gone);
        }
        Ok(answer)
    }

    pub(super) async fn call_now(
        &mut self,
        model: &mut Model,
        doc: DocId,
        name: &str,
        argument: Value,
    ) -> ActionResult<Value> {
        let (tab, document) = self.documents.iter().find(|(_, document)| document.doc == doc).ok_or(Interrupt::Gone)?;
        let (tab, request) = (tab.clone(), json!({"document": document.name, "name": name, "argument": argument}));
        self.bridge(model, &tab, "", request).await
    }

    pub(super) fn doubt_documents(&mut self) {
        self.documents.values_mut().for_each(|document| document.is_current = false);
    }

    /// Names the active tab's top document, and gives it the page scripts if it is new.
    pub(super) async fn identify(&mut self, model: &mut Model) -> ActionResult<DocId> {
        self.send_queued(model).await;
        let (tab, mut prelude) = (model.tabs().usable()?.id.clone(), "");
        loop {
            if let Some(document) = self.documents.get(&tab).filter(|document| document.is_current) {
                return Ok(document.doc);
            }
            let request = json!({"document": unique(), "name": "identify", "argument": null});
            let Some(Value::String(name)) = unless_gone(self.bridge(model, &tab, prelude, request).await)? else {
                prelude = script::PAGE;
                continue;
            };
            match self.documents.get_mut(&tab) {
                Some(known) if known.name == name => known.is_current = true,
                _ => self.replace_document(model, &tab, name),
            }
        }
    }

    fn replace_document(&mut self, model: &mut Model, tab: &TabId, name: String) {
        self.last_doc += 1;
        let doc = DocId(self.last_doc);
        if let Some(replaced) = self.documents.insert(tab.clone(), Document { name, doc, is_current: true }) {
            model.apply(Event::DocumentGone(replaced.doc));
        }
        model.apply(Event::DocumentCreated { doc, tab: tab.clone(), frame: tab.into(), is_outermost: true });
    }
}
