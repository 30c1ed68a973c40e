//! Running our scripts in a document, and the caller's in the page.

use std::time::Duration;

use serde_json::Value;

use super::{
    Cdp,
    commands::*,
    connection::Sent,
    emulation::locator,
    logs,
    worlds::{Place, WORLD},
};
use crate::{
    contract::Failure,
    json::without_lone_surrogates,
    protocol::{script, script_error},
    session::{ActionResult, CallId, DocId, Interrupt, Model, Patience, model::FrameId, parse, waiting},
};

/// A new document is announced a moment before our world in it.
const WORLD_GRACE: Duration = Duration::from_millis(30);
/// A string crosses the protocol several times faster than the object that it spells. A world can lack our scripts,
/// as in a frame that has not begun to load.
const CALL: &str =
    "(name, argument) => Object.hasOwn(globalThis, 'gormes') && gormes.call(name, argument).then(JSON.stringify)";

impl Cdp {
    /// Calls a function in our world of a document.
    pub(super) fn invoke(&mut self, doc: DocId, function: &'static str, call: CallFunction) -> Sent<CallFunction> {
        let Some(place) = self.worlds.get(doc).map(|world| world.place.clone()) else { return CallId::NONE.into() };
        let call = CallFunction { function_declaration: function, unique_context_id: place.unique_id, ..call };
        self.send_about(Some(doc), &place.session, call)
    }

    pub(super) fn invoke_with(
        &mut self,
        doc: DocId,
        function: &'static str,
        arguments: Vec<Argument>,
    ) -> Sent<CallFunction> {
        self.invoke(doc, function, CallFunction { arguments, ..CallFunction::default() })
    }

    /// What such a call returned.
    pub(super) async fn returned<C: Command<Reply = Returned>>(
        &mut self,
        model: &mut Model,
        sent: Sent<C>,
        patience: Patience,
    ) -> ActionResult<Object> {
        // Each refusal of a well-formed call means that its world is no more.
        let reply = self.answer(model, sent, patience).await?.map_err(|_| Interrupt::Gone)?;
        match reply.exception_details {
            Some(thrown) => Err(script_error(&logs::explain(&thrown)).into()),
            None => Ok(reply.result),
        }
    }

    pub(super) fn call_page(&mut self, doc: DocId, function: &str, argument: Value) -> CallId {
        let arguments = vec![Argument::Value(function.into()), Argument::Value(argument)];
        self.invoke(doc, CALL, CallFunction { arguments, await_promise: Some(true), ..CallFunction::default() }).0
    }

    pub(super) async fn page_reply(
        &mut self,
        model: &mut Model,
        call: CallId,
        patience: Patience,
    ) -> ActionResult<Value> {
        let doc = self.document_of(call);
        let reply = self.returned::<CallFunction>(model, call.into(), patience).await?.value;
        self.parse_page_reply(model, doc, &reply)
    }

    /// Anything but a string comes from a world that lacks our scripts.
    pub(super) fn parse_page_reply(&mut self, model: &Model, doc: Option<DocId>, reply: &Value) -> ActionResult<Value> {
        match reply {
            Value::String(json) => Ok(without_lone_surrogates(json).parse().unwrap_or_default()),
            _ => {
                doc.into_iter().for_each(|doc| self.install(model, doc));
                Err(Interrupt::Gone)
            }
        }
    }

    pub(super) async fn find_top_document(&mut self, model: &mut Model) -> ActionResult<()> {
        let until = model.now() + WORLD_GRACE;
        if waiting::until(self, model, until, |_, model| model.top_document().is_some()).await? {
            return Ok(());
        }
        let (session, frame) = (self.session(model)?, FrameId::from(&model.tabs().usable()?.id));
        self.create_world(model, &session, &frame).await
    }

    /// Gives our world to a document that never got it: one that runs no scripts, or a popup's that loaded first.
    pub(super) async fn create_world(&mut self, model: &mut Model, session: &str, frame: &FrameId) -> ActionResult<()> {
        let created = self.send(session, CreateWorld { frame_id: frame.clone(), world_name: WORLD });
        self.answer(model, created, Patience::FRAME).await?.map_err(|_| Interrupt::Gone)?;
        let doc = model.documents().in_frame(frame).ok_or(Interrupt::Gone)?;
        let has_script = self.invoke_with(doc, "() => Object.hasOwn(globalThis, 'gormes')", Vec::new());
        if self.returned(model, has_script, Patience::FRAME).await?.value != true {
            self.install(model, doc);
        }
        Ok(())
    }

    fn install(&mut self, model: &Model, doc: DocId) {
        let Some(world) = self.worlds.get_mut(doc).filter(|world| !world.was_installed) else { return };
        (world.was_installed, world.is_in_step) = (true, false);
        let ours = world.place.clone();
        let pages = self.worlds.of_page(&ours.frame).cloned();
        if let Some(Place { session, unique_id, .. }) =
            pages.clone().filter(|_| model.emulation().geolocation.is_some())
        {
            self.post(&session, EvaluateInPage { expression: locator(model), unique_context_id: unique_id });
        }
        let in_page = script::guards(&self.config.policy).chain([script::TIMERS]);
        let in_page = in_page.filter_map(|expression| Some((pages.clone()?, expression)));
        for (place, expression) in [(ours, script::PAGE)].into_iter().chain(in_page) {
            self.post(&place.session, EvaluateInWorld { expression, unique_context_id: place.unique_id });
        }
    }

    pub(super) async fn evaluate_in_page(
        &mut self,
        model: &mut Model,
        expression: &str,
    ) -> ActionResult<Result<Value, String>> {
        let timeout = model.remaining().as_millis() as u64;
        let evaluate = Evaluate { expression: expression.into(), return_by_value: true, await_promise: true, timeout };
        let sent = self.send(&self.session(model)?, evaluate);
        Ok(match self.answer(model, sent, Patience::Deadline).await? {
            Err(why) if why == "Execution was terminated" => return Err(Failure::timeout().into()),
            Err(why) => Err(format!("{why}; return a plain value, before any navigation")),
            Ok(mut reply) => match reply.get_mut("exceptionDetails") {
                Some(thrown) => Err(logs::explain(&parse(thrown.take())?)),
                None => Ok(reply),
            },
        })
    }
}
