//! Tabs and navigation, of which Camofox tells only when it is asked.

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Camofox,
    server::{Refusal, bad_reply},
    unique,
};
use crate::{
    contract::{Code, TabId},
    session::{
        ActionResult, DocId, GetPageInfo, History, Model, Navigation, PageCall, Touched,
        model::{Event, RequestStart, is_blank},
        unless_gone,
    },
};

const BLIND_SPOTS: &str = "Camofox dismisses dialogs unseen (confirm gets Cancel), and frames are out of reach";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Row {
    tab_id: TabId,
    /// Its group.
    list_item_id: String,
    url: String,
    title: String,
}

impl Camofox {
    pub(super) async fn create_tab(&mut self, model: &mut Model) -> ActionResult<TabId> {
        self.send_queued(model).await;
        self.has_begun = true;
        self.note = model.tabs().active().is_none().then_some(BLIND_SPOTS);
        let group = unique();
        let reply = self.server.json(Method::POST, &["tabs"], json!({"sessionKey": group}), Code::ProviderFailed).await;
        let tab = TabId(reply.map_err(|refusal| refusal.failure)?["tabId"].as_str().ok_or_else(bad_reply)?.into());
        self.groups.insert(tab.clone(), group);
        Ok(tab)
    }

    /// Finds popups, and tabs that are gone. Camofox closes those that go unused for five minutes.
    pub(super) async fn list_tabs(&mut self, model: &mut Model) -> ActionResult<()> {
        self.send_queued(model).await;
        let reply = self.server.json(Method::GET, &["tabs"], json!({}), Code::ProviderFailed).await;
        let rows = reply.map_err(|refusal| refusal.failure)?["tabs"].take();
        let rows: Vec<Row> = serde_json::from_value(rows).map_err(|_| bad_reply())?;
        let gone: Vec<_> =
            self.groups.keys().filter(|tab| rows.iter().all(|row| row.tab_id != **tab)).cloned().collect();
        for Row { tab_id: tab, list_item_id: group, url, title } in rows {
            let is_in_group = |id: &&TabId| self.groups.get(*id) == Some(&group);
            let opener = model.tabs().active_id().into_iter().chain(self.groups.keys()).find(is_in_group).cloned();
            if let Some(opener) = opener.filter(|_| !self.groups.contains_key(&tab)) {
                self.groups.insert(tab.clone(), group);
                model.apply(Event::PopupOpened { tab: tab.clone(), opener });
            }
            model.apply(Event::UrlChanged { tab: tab.clone(), url });
            model.apply(Event::TitleChanged { tab, title });
        }
        gone.iter().for_each(|tab| self.forget_tab(model, tab));
        Ok(())
    }

    pub(super) async fn load(&mut self, model: &mut Model, url: &str) -> ActionResult<Navigation> {
        let status = match self.post(model, "navigate", json!({"url": url}), Code::NavigationFailed).await {
            Ok(reply) => reply["httpStatus"].as_u64().and_then(|status| status.try_into().ok()),
            // The site's 5xx page has loaded. In production Camofox does not say which status it was.
            Err(Refusal { name, failure }) if name == "destination_unavailable" => {
                self.note = Some("the site answered with a server error");
                failure.message.split_once("HTTP ").and_then(|(_, rest)| rest.get(..3)?.parse().ok())
            }
            Err(refusal) => return Err(refusal.failure.into()),
        };
        self.note_arrival(model, url, status)?;
        Ok(Navigation::Committed)
    }

    /// Tells the model of a navigation that is over, as its events would have.
    pub(super) fn note_arrival(&mut self, model: &mut Model, url: &str, status: Option<u16>) -> ActionResult<()> {
        self.doubt_documents();
        let (tab, id) = (model.tabs().usable()?.id.clone(), unique());
        let (frame, loader, r#type) = ((&tab).into(), id.clone(), "document".into());
        let request = RequestStart {
            id: id.clone(),
            tab: tab.clone(),
            frame,
            loader,
            url: url.into(),
            r#type,
            ..RequestStart::default()
        };
        model.apply(Event::RequestStarted(request));
        status.into_iter().for_each(|status| {
            model.apply(Event::ResponseReceived { id: id.clone(), status, headers: Vec::new(), is_event_stream: false })
        });
        model.apply(Event::UrlChanged { tab: tab.clone(), url: url.into() });
        model.apply(Event::NavigationCommitted { frame: (&tab).into(), tab, loader: id, unreachable: None });
        Ok(())
    }

    /// Camofox answers `ok` with or without history, so the page is compared before and after.
    pub(super) async fn go(&mut self, model: &mut Model, way: History, touched: &Touched) -> ActionResult<bool> {
        let [route, opposite] = if way == History::Back { ["back", "forward"] } else { ["forward", "back"] };
        let before = self.place(model).await?;
        touched.set(true);
        self.post(model, route, json!({}), Code::NavigationFailed).await?;
        let after = self.place(model).await?;
        if is_blank(&after.0) && before.0 != after.0 {
            self.post(model, opposite, json!({}), Code::NavigationFailed).await?;
            self.doubt_documents();
            return Ok(false);
        }
        touched.set(after != before);
        if after != before {
            self.note_arrival(model, &after.0, None)?;
        }
        Ok(after != before)
    }

    /// The address, and which document shows it.
    async fn place(&mut self, model: &mut Model) -> ActionResult<(String, DocId)> {
        loop {
            self.doubt_documents();
            let doc = self.identify(model).await?;
            if let Some(page) = unless_gone(self.call_now(model, doc, GetPageInfo::NAME, Value::Null).await)? {
                return Ok((page["value"]["url"].as_str().unwrap_or_default().into(), doc));
            }
        }
    }
}
