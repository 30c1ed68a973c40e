//! Scripts and input in the active tab, for the page driver.

use std::{collections::HashMap, time::Duration};

use async_trait::async_trait;
use serde_json::{Value, json};

use super::{browser::Browser, documents::WORLD, input, logs};
use crate::{
    action::{Code, Failure},
    backend::{Report, Step},
    json::without_lone_surrogates,
    page::{self, DocId, Driver, Flow, Halt, Input, Patience, Refs, Scan, ScanOptions, Surface, Ticket, script},
};

pub const FRAME_PATIENCE: Duration = Duration::from_secs(2);
/// A new document is announced a moment before our world in it.
const WORLD_GRACE: Duration = Duration::from_millis(30);
/// A string crosses the protocol several times faster than the object that it spells.
const CALL: &str = "(name, argument) => gormes.call(name, argument).then(JSON.stringify)";
/// No command has it, so its answer is that the document is gone.
const NO_TICKET: Ticket = Ticket(0);

impl Browser {
    pub fn driver<'a>(&'a mut self, step: Step<'a>, report: &'a mut Report) -> Driver<'a> {
        Driver { surface: self, step, report }
    }

    /// Calls a function in our world of a document. `params` are further ones of `Runtime.callFunctionOn`.
    pub fn invoke(&mut self, doc: DocId, function: &str, mut params: Value) -> Ticket {
        let Some(place) = self.documents.get(doc).map(|document| document.place.clone()) else { return NO_TICKET };
        (params["functionDeclaration"], params["uniqueContextId"]) = (function.into(), place.world.into());
        self.request_about(Some(doc), &place.session, "Runtime.callFunctionOn", params)
    }

    /// The `RemoteObject` that such a call returned.
    pub async fn returned(&mut self, ticket: Ticket, patience: Option<Duration>) -> Flow<Value> {
        // Each refusal of a well-formed call means that its world is no more.
        let mut reply = self.outcome(ticket, patience).await?.map_err(|_| Halt::Gone)?;
        if let Some(thrown) = reply.get_mut("exceptionDetails") {
            let thrown = logs::explain(&page::parse(thrown.take())?);
            return Err(Failure::new(
                Code::ScriptError,
                format!("the page could not be read: {thrown}; try again, or use vision"),
            )
            .into());
        }
        Ok(reply["result"].take())
    }

    pub fn ask_page(&mut self, doc: DocId, function: &str, argument: Value) -> Ticket {
        self.invoke(doc, CALL, json!({"arguments": [{"value": function}, {"value": argument}], "awaitPromise": true}))
    }

    pub async fn page_answer(&mut self, ticket: Ticket, patience: Option<Duration>) -> Flow<Value> {
        let returned = self.returned(ticket, patience).await?;
        Ok(without_lone_surrogates(returned["value"].as_str().unwrap_or_default()).parse().unwrap_or_default())
    }

    pub fn active_documents(&self) -> Vec<DocId> {
        self.tabs.active.iter().flat_map(|tab| self.documents.of_tab(tab)).collect()
    }

    /// Calls a page function in every document of the active tab, and waits for none.
    pub fn tell_all(&mut self, function: &str, argument: &Value) {
        for doc in self.active_documents() {
            self.ask_page(doc, function, argument.clone());
        }
    }

    /// Gives our world to a document that never got it: one that runs no scripts, or a popup's that loaded first.
    pub async fn install(&mut self, session: &str, frame: &str) -> Flow<()> {
        let created = self.request(session, "Page.createIsolatedWorld", json!({"frameId": frame, "worldName": WORLD}));
        self.outcome(created, Some(FRAME_PATIENCE)).await?.map_err(|_| Halt::Gone)?;
        let doc = self.documents.in_frame(frame).ok_or(Halt::Gone)?;
        let has_script = self.invoke(doc, "() => Object.hasOwn(globalThis, 'gormes')", json!({}));
        if self.returned(has_script, Some(FRAME_PATIENCE)).await?["value"] != true {
            let world = &self.documents.get(doc).ok_or(Halt::Gone)?.place.world;
            let params = json!({"expression": *script::PAGE, "uniqueContextId": world});
            self.post(session, "Runtime.evaluate", params);
            if let Some(own) = self.documents.page_world(frame) {
                self.post(
                    session,
                    "Runtime.evaluate",
                    json!({"expression": *script::TIMERS, "uniqueContextId": own.world}),
                );
            }
        }
        Ok(())
    }
}

#[async_trait]
impl Surface for Browser {
    fn elapsed(&self) -> Duration {
        self.now().saturating_sub(self.action.began)
    }

    fn remaining(&self) -> Duration {
        self.action.deadline.saturating_sub(self.now())
    }

    async fn documents(&mut self) -> Flow<Vec<DocId>> {
        loop {
            self.check_tab()?;
            let tab = self.tabs.usable()?;
            let (id, session) = (tab.id.clone(), tab.session.clone());
            if self.wait_for(self.now() + WORLD_GRACE, |browser| browser.documents.in_frame(&id).is_some()).await? {
                return Ok(self.documents.of_tab(&id));
            }
            page::unless_gone(self.install(&session, &id).await)?;
        }
    }

    fn owner(&self, doc: DocId) -> Option<(DocId, u64)> {
        self.documents.owner(doc)
    }

    fn content(&self, doc: DocId, frame: u64) -> Option<DocId> {
        self.documents.content(doc, frame)
    }

    fn is_shown(&self, doc: DocId) -> bool {
        self.documents.get(doc).is_some_and(|document| document.is_shown)
    }

    fn refs(&mut self) -> &mut Refs {
        &mut self.documents.refs
    }

    async fn ask(&mut self, doc: DocId, function: &str, argument: Value) -> Ticket {
        self.ask_page(doc, function, argument)
    }

    async fn answer(&mut self, ticket: Ticket, patience: Patience) -> Flow<Value> {
        self.page_answer(ticket, (patience == Patience::Frame).then_some(FRAME_PATIENCE)).await
    }

    async fn input(&mut self, events: &[Input]) -> Flow<()> {
        let (session, docs) = (self.session()?, self.active_documents());
        let tickets: Vec<_> = events
            .iter()
            .flat_map(input::commands)
            .map(|(method, params)| self.request(&session, method, params))
            .collect();
        for ticket in tickets {
            if let Err(why) = self.outcome(ticket, None).await? {
                let has_gone = self.is_leaving() || self.active_documents() != docs || why.contains("closed");
                let refused =
                    Failure::new(Code::CdpError, format!("the browser refused the input: {why}; take a snapshot"));
                return Err(if has_gone { Halt::Gone } else { refused.into() });
            }
        }
        Ok(())
    }

    async fn hears_typing(&mut self, doc: DocId) -> Flow<bool> {
        self.find_typing_listener(doc).await
    }

    async fn settle(&mut self, acted: Option<DocId>) -> Flow<()> {
        self.come_to_rest(acted, !self.action.skips_frame).await
    }

    async fn scan(&mut self, options: &ScanOptions, within: Option<(DocId, u64)>) -> Flow<HashMap<DocId, Scan>> {
        self.scan_tab(options, within).await
    }

    fn conceal(&mut self, secret: &str) {
        self.config.secrets.add(secret);
        self.wire.conceal();
    }
}
