//! `load_state`: puts saved login state into the browser. The executor reads the file.

use super::{
    prelude::*,
    save_state::{NAME, StateSummary, state_name},
};
use crate::contract::LoginState;

pub const KIND: Kind = Kind {
    name: "load_state",
    description: "Restore the cookies and storage that save_state saved.",
    fields: &[NAME],
    requires: &[],
    effect: Effect::Any,
    group: Group::Login,
    restricted: Restricted::Denied,
    data: &[schema_of::<StateSummary>],
    decode: |fields| Ok(Action::LoadState { name: state_name(fields)? }),
};

#[derive(Debug)]
pub struct ImportState(pub LoginState);

#[async_trait]
impl Operation for ImportState {
    fn demands(&self) -> Demands {
        Demands { opens_browser: true, capability: Some(Capability::LoginState), ..Demands::NO_PAGE }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.import_login_state(&self.0).await?;
        Ok(Then::Done)
    }
}
