//! Login state: the cookies and local storage of the sites that a task has been to.

use serde::Deserialize;
use url::Url;

use super::{ActionResult, Driver, page_calls, unless_gone};
use crate::{
    call::Nothing,
    contract::{LoginState, OriginState},
    secrets::cookies::is_within_site,
};

#[derive(Deserialize)]
pub struct Storage {
    stored: OriginState,
    has_databases: bool,
}

page_calls! {
    ReadStorage = "readStorage" {} -> Storage;
    /// It does nothing in a document of another origin.
    WriteStorage = "writeStorage" { origin: String, items: Vec<(String, String)> } -> Nothing;
}

impl Driver<'_> {
    /// Never the whole cookie jar, which in the operator's browser is the operator's.
    pub async fn export_login_state(&mut self) -> ActionResult<LoginState> {
        let urls = self.own_addresses();
        let (protocol, model) = self.protocol();
        let cookies = protocol.cookies(model, urls).await?;
        let docs: Vec<_> = model.documents.ids().collect();
        let calls: Vec<_> = docs.into_iter().map(|doc| self.start(doc, &ReadStorage {})).collect();
        let mut origins: Vec<Storage> = Vec::new();
        for call in calls {
            let read = unless_gone(self.finish_in_frame(call).await)?;
            origins.extend(read.filter(|read| origins.iter().all(|known| known.stored.origin != read.stored.origin)));
        }
        // A site that signed the task in may have sent it on to another.
        let shown =
            self.model().tabs.shown_origins().filter(|shown| origins.iter().all(|open| open.stored.origin != *shown));
        // A tab also has the address that policy kept it from loading.
        let shown = shown.filter(|shown| !self.model().is_forbidden(shown));
        let left: Vec<_> = shown.map(|origin| (origin.to_owned(), ReadStorage {})).collect();
        origins.extend(self.call_at_origins(left).await?);
        let left_out: Vec<_> =
            origins.iter().filter(|it| it.has_databases).map(|it| it.stored.origin.as_str()).collect();
        if !left_out.is_empty() {
            self.report.message = format!(
                "the IndexedDB of {} is not saved; if the login is kept there, sign in again after load_state",
                left_out.join(", ")
            );
        }
        let origins = origins.into_iter().map(|storage| storage.stored).filter(|it| !it.local_storage.is_empty());
        Ok(LoginState { cookies, origins: origins.collect() })
    }

    fn own_addresses(&self) -> Vec<String> {
        let (model, has_own_jar) = (self.model(), self.config().needs_own_context());
        let mut urls: Vec<_> = model.network.visited.iter().chain(model.tabs.all().map(|tab| &tab.url)).collect();
        let host = |url: &String| Some(Url::parse(url).ok()?.host_str()?.to_owned());
        let sites: Vec<_> = urls.iter().filter_map(|url| host(url)).collect();
        // One request would otherwise be enough for a page to have the operator's cookies of any site saved.
        let is_of_a_site = |host: String| sites.iter().any(|site| is_within_site(&host, site));
        urls.extend(model.network.requested.iter().filter(|url| has_own_jar || host(url).is_some_and(is_of_a_site)));
        urls.into_iter().cloned().collect()
    }

    pub async fn import_login_state(&mut self, state: &LoginState) -> ActionResult<()> {
        let urls = self.config().policy.urls.clone();
        self.step.touched.set(true);
        let (protocol, model) = self.protocol();
        protocol.conceal();
        protocol.set_cookies(model, urls.allowed_cookies(&state.cookies)).await?;
        let is_allowed = |stored: &&OriginState| {
            stored.origin.starts_with("http")
                && stored.origin.parse().is_ok_and(|url| urls.admit_navigation(&url).is_ok())
        };
        let write = |OriginState { origin, local_storage }: &OriginState| {
            (origin.clone(), WriteStorage { origin: origin.clone(), items: local_storage.clone() })
        };
        self.call_at_origins(state.origins.iter().filter(is_allowed).map(write).collect()).await.map(drop)
    }

    /// Storage is reached only through a document of its origin, so a scratch tab is shown an empty one of each.
    async fn call_at_origins<C: super::PageCall>(&mut self, calls: Vec<(String, C)>) -> ActionResult<Vec<C::Reply>> {
        if calls.is_empty() {
            return Ok(Vec::new());
        }
        let was_touched = self.step.touched.get();
        let scratch = self.open_tab().await?;
        self.model_mut().tabs.get_mut(&scratch).into_iter().for_each(|tab| tab.is_scratch = true);
        let visits = async {
            let (protocol, model) = self.protocol();
            protocol.stub_requests(model).await?;
            let mut replies = Vec::new();
            for (origin, call) in calls {
                self.load(&origin).await?;
                self.settle_without_drawing().await?;
                replies.push(self.call_top(call).await?);
            }
            Ok(replies)
        };
        let replies = visits.await;
        self.model_mut().close_tab(&scratch);
        // None of the task's own pages has seen any of this.
        self.step.touched.set(was_touched);
        replies
    }
}
