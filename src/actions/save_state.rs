//! `save_state`: reads the login state out of the browser. The executor writes the file.

use super::prelude::*;
use crate::{contract::LoginState, storage};

pub const KIND: Kind = Kind {
    name: "save_state",
    description: "Save the cookies and storage under a name, to stay signed in later.",
    fields: &[NAME],
    requires: &[],
    effect: Effect::Any,
    group: Group::Login,
    restricted: Restricted::Denied,
    data: &[schema_of::<StateSummary>],
    decode: |fields| Ok(Action::SaveState { name: state_name(fields)? }),
};

pub const NAME: Field = field("name", Shape::Text, Plain, "Letters, digits, - and _ (default \"default\")");

pub fn state_name(fields: &Fields) -> Result<String, Failure> {
    let name = fields.get("name").unwrap_or_else(|| "default".to_owned());
    storage::plain_name(&name).map_err(|advice| Failure::invalid(format!("name is not a path; {advice}")))
}

#[derive(Serialize, JsonSchema)]
pub struct StateSummary {
    /// save_state, load_state: the state's name
    name: String,
    /// save_state, load_state: how many cookies it holds
    cookies: usize,
    /// save_state, load_state: how many origins' storage it holds
    origins: usize,
    /// save_state: its file
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
}

impl StateSummary {
    pub fn new(name: &str, state: &LoginState, path: Option<String>) -> Self {
        Self { name: name.into(), cookies: state.cookies.len(), origins: state.origins.len(), path }
    }
}

#[derive(Debug)]
pub struct ExportState;

#[async_trait]
impl Operation for ExportState {
    fn demands(&self) -> Demands {
        Demands { capability: Some(Capability::LoginState), ..Demands::READS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.report.state = Some(driver.export_login_state().await?);
        Ok(Then::Done)
    }
}
