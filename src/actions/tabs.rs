//! `tabs`: lists, switches and closes the task's own tabs.

use super::prelude::*;
use crate::{
    contract::{Data, TabId},
    policy::denied,
    session::model::{Model, Tab},
};

pub const KIND: Kind = Kind {
    name: "tabs",
    description: "List, switch or close this task's tabs.",
    fields: &[
        field("tab_action", Shape::Choice(&["list", "switch", "close"]), Plain, "Default list"),
        field("tab_id", Shape::Text, Plain, "From data.tabs; close defaults to the active tab"),
    ],
    requires: &[],
    effect: Effect::Any,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[schema_of::<TabList>],
    decode: |fields| {
        Action::browser(match fields.or_default::<String>("tab_action").as_str() {
            "switch" => Tabs::Switch(fields.required("tab_id", "switching")?),
            "close" => Tabs::Close { id: fields.get("tab_id"), request_id: TabId(fields.id.clone()) },
            _ => Tabs::List,
        })
    },
};

#[derive(Default, Serialize, JsonSchema)]
pub struct TabList {
    /// tabs: [{id, url, title, active}]
    tabs: Vec<TabRow>,
}

#[derive(Serialize, JsonSchema)]
struct TabRow {
    id: TabId,
    url: String,
    title: String,
    active: bool,
}

#[derive(Debug, PartialEq)]
pub enum Tabs {
    List,
    Switch(TabId),
    /// Without an id: the active tab.
    Close {
        id: Option<TabId>,
        request_id: TabId,
    },
}

#[async_trait]
impl Operation for Tabs {
    fn demands(&self) -> Demands {
        Demands { shows_dialog: true, ..Demands::NO_PAGE }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        match self {
            Self::List => {
                let (protocol, model) = driver.protocol();
                protocol.refresh_tabs(model).await?;
                driver.report.page = driver.model().tabs().last_known_page();
                return Ok(Then::Done);
            }
            Self::Switch(id) => driver.switch_tab(&own_tab(driver, Some(id))?).await?,
            Self::Close { id, request_id } => {
                let tab = own_tab(driver, id.as_ref())?;
                // The list calls it `id`, so callers send it back under that name.
                if id.is_none() && *request_id != tab && driver.model().tabs().get(request_id).is_some() {
                    return Err(Failure::invalid("id only labels the request; give the tab to close as tab_id").into());
                }
                driver.step.touched.set(true);
                driver.close_tab(&tab).await?;
            }
        }
        Ok(if driver.model().tabs().usable().is_ok() { Then::Observe } else { Then::Done })
    }

    /// Last, so that the list is given behind a dialog too.
    fn complete(&self, model: &Model, data: &mut Data) {
        let tabs = model.tabs();
        let row = |tab: &Tab| TabRow {
            id: tab.id.clone(),
            url: tab.shown_url().into(),
            title: tab.title.clone(),
            active: tabs.active_id() == Some(&tab.id),
        };
        data.merge(TabList { tabs: tabs.all().map(row).collect() });
    }
}

/// The id, if it names one of the task's tabs. Without one: the active tab.
fn own_tab(driver: &Driver<'_>, id: Option<&TabId>) -> Result<TabId, Failure> {
    let tabs = driver.model().tabs();
    let Some(id) = id.or(tabs.active_id()) else { return tabs.usable().map(|tab| tab.id.clone()) };
    let foreign = || denied(format!("{:?} is not one of this task's tabs; list them with tabs", id.0));
    tabs.get(id).map(|tab| tab.id.clone()).ok_or_else(foreign)
}
