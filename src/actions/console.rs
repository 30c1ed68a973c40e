//! `console`: the page's messages and errors, or the value of an expression.

use super::prelude::*;
use crate::{
    contract::data::RawResult,
    session::{model::ConsoleLog, unless_gone},
};

pub const KIND: Kind = Kind {
    name: "console",
    description: "Read the page's console messages and uncaught errors.",
    fields: &[
        field("expression", Shape::Text, Plain, "Instead, evaluate this JavaScript in the page; a promise is awaited"),
        CLEAR,
    ],
    requires: &[],
    effect: Effect::Any,
    group: Group::Debug,
    restricted: Restricted::Without { field: "expression", usage: "script evaluation" },
    data: &[schema_of::<RawResult>, schema_of::<ConsoleLog>],
    decode: |fields| match fields.get("expression") {
        Some(expression) => Action::browser(Evaluate { expression }),
        None => Action::browser(ReadConsole { clear: fields.or_default("clear") }),
    },
};

#[derive(Debug)]
pub struct Evaluate {
    pub expression: String,
}

#[async_trait]
impl Operation for Evaluate {
    fn demands(&self) -> Demands {
        Demands::ACTS
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.admit_beside_secret("a script")?;
        driver.note_script();
        driver.step.touched.set(true);
        let (protocol, model) = driver.protocol();
        let reply = protocol.evaluate(model, &self.expression).await?;
        let reply = reply.map_err(|why| Failure::new(Code::ScriptError, format!("the expression failed: {why}")))?;
        driver.report.data.merge(RawResult::of(&reply));
        driver.settle_without_drawing().await?;
        driver.note_scripted_popups();
        unless_gone(driver.read_page_info().await)?;
        Ok(Then::Done)
    }
}

#[derive(Debug)]
pub struct ReadConsole {
    pub clear: bool,
}

#[async_trait]
impl Operation for ReadConsole {
    fn demands(&self) -> Demands {
        Demands { capability: Some(Capability::Logs), ..Demands::NO_PAGE }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.catch_up().await?;
        let log = driver.model_mut().read_console(self.clear);
        driver.report.data.merge(log);
        Ok(Then::Done)
    }
}
