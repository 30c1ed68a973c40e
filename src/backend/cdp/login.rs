//! Login state: the cookies and local storage of the sites that a task has been to.

use serde_json::{Value, json};

use super::{
    browser::{Browser, ROOT},
    surface::FRAME_PATIENCE,
};
use crate::{
    action::{Data, LoginState, OriginState},
    backend::Touched,
    cookies::is_within_site,
    page::{self, Flow, Surface, unless_gone},
    policy::Fence,
};

impl Browser {
    /// Never the whole cookie jar, which in the operator's browser is the operator's.
    pub async fn export_state(&mut self) -> Flow<LoginState> {
        let mut urls: Vec<_> = self.network.visited.iter().chain(self.tabs.open.iter().map(|tab| &tab.url)).collect();
        let host = |url: &String| Some(url::Url::parse(url).ok()?.host_str()?.to_owned());
        let sites: Vec<_> = urls.iter().filter_map(|url| host(url)).collect();
        // One request would otherwise be enough for a page to have the operator's cookies of any site saved.
        let is_of_a_site = |host: String| sites.iter().any(|site| is_within_site(&host, site));
        urls.extend(
            self.network
                .requested
                .iter()
                .filter(|url| self.link.context.is_some() || host(url).is_some_and(is_of_a_site)),
        );
        let urls = json!(urls);
        let mut jar = self.command(&self.session()?, "Network.getCookies", json!({"urls": urls})).await?;
        let docs: Vec<_> = self.documents.all().map(|(doc, _)| doc).collect();
        let read = "() => gormes.call('readStorage').catch(() => ({}))";
        let tickets: Vec<_> = docs
            .into_iter()
            .map(|doc| self.invoke(doc, read, json!({"awaitPromise": true, "returnByValue": true})))
            .collect();
        let mut origins: Vec<OriginState> = Vec::new();
        for ticket in tickets {
            let mut reply = unless_gone(self.returned(ticket, Some(FRAME_PATIENCE)).await)?.unwrap_or_default();
            let stored = serde_json::from_value::<OriginState>(reply["value"]["value"].take()).ok();
            origins.extend(stored.filter(|stored| {
                !stored.local_storage.is_empty() && origins.iter().all(|known| known.origin != stored.origin)
            }));
        }
        Ok(LoginState { cookies: page::parse(jar["cookies"].take())?, origins })
    }

    pub async fn import_state(&mut self, state: &LoginState, touched: &Touched) -> Flow<()> {
        let fence = self.config.fence.clone();
        self.wire.conceal();
        touched.set(true);
        let cookies = settable(&state.cookies, &fence);
        self.command(ROOT, "Storage.setCookies", self.in_context(json!({"cookies": cookies}))).await?;
        let is_allowed = |stored: &&OriginState| {
            stored.origin.starts_with("http")
                && stored.origin.parse().is_ok_and(|url| fence.admit_navigation(&url).is_ok())
        };
        let origins: Vec<_> = state.origins.iter().filter(is_allowed).collect();
        if origins.is_empty() {
            return Ok(());
        }
        let scratch = self.open_tab().await?;
        let stored = self.fill_storage(&scratch, &origins, touched).await;
        self.close_tab(&scratch);
        stored
    }

    /// Storage is reached only through a document of its origin, so the tab is shown an empty one of each.
    async fn fill_storage(&mut self, scratch: &str, origins: &[&OriginState], touched: &Touched) -> Flow<()> {
        self.tabs.get_mut(scratch).into_iter().for_each(|tab| tab.is_scratch = true);
        let session = self.session()?;
        self.post(&session, "Network.setBypassServiceWorker", json!({"bypass": true}));
        self.command(&session, "Fetch.enable", json!({})).await?;
        for stored in origins {
            self.load(&stored.origin, touched).await?;
            self.come_to_rest(None, false).await?;
            let top = self.documents().await?[0];
            let fill =
                "(origin, items) => origin === location.origin && items.forEach(item => localStorage.setItem(...item))";
            let filled = self.invoke(
                top,
                fill,
                json!({"arguments": [{"value": stored.origin}, {"value": stored.local_storage}]}),
            );
            self.returned(filled, None).await?;
        }
        Ok(())
    }
}

/// The cookies that allowed origins would receive, as `Storage.setCookies` takes them.
pub fn settable<'a>(cookies: impl IntoIterator<Item = &'a Data>, fence: &Fence) -> Vec<Data> {
    let is_allowed = |cookie: &&Data| {
        cookie.get("domain").and_then(Value::as_str).is_some_and(|domain| fence.receives_cookie(domain))
    };
    let mut cookies: Vec<_> = cookies.into_iter().filter(is_allowed).cloned().collect();
    for cookie in &mut cookies {
        // A session cookie is listed as having expired before 1970.
        cookie.retain(|name, value| name != "expires" || value.as_f64().is_some_and(|time| time > 0.0));
    }
    cookies
}
