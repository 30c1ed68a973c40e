//! `secrets`: the names of the host's secrets that fit the page.

use super::prelude::*;
use crate::contract::data::is_false;

pub const KIND: Kind = Kind {
    name: "secrets",
    description: "List the names of the passwords and one-time codes that type can enter on this page.",
    fields: &[],
    requires: &[],
    effect: Effect::Reads,
    group: Group::Login,
    restricted: Restricted::Allowed,
    data: &[schema_of::<Listed>],
    decode: |_| Action::browser(ListSecrets),
};

#[derive(Serialize, JsonSchema)]
struct Listed {
    /// secrets: those of the page's and its frames' origins, [{name, origin, username, one_time_code}]
    secrets: Vec<Row>,
}

#[derive(Serialize, JsonSchema)]
struct Row {
    name: String,
    origin: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    username: Option<String>,
    #[serde(skip_serializing_if = "is_false")]
    one_time_code: bool,
}

#[derive(Debug)]
struct ListSecrets;

#[async_trait]
impl Operation for ListSecrets {
    fn demands(&self) -> Demands {
        Demands { capability: Some(Capability::NamedSecrets), ..Demands::READS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let origins = driver.shown_origins().await?;
        let fitting = driver.step.loan.select(|secret| origins.contains(&secret.origin))?.into_iter();
        let rows = fitting.map(|secret| Row {
            one_time_code: secret.is_one_time,
            name: secret.name,
            origin: secret.origin,
            username: secret.username,
        });
        driver.report.data.merge(Listed { secrets: rows.collect() });
        Ok(Then::Done)
    }
}
