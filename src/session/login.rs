//! Login state: the cookies and storage of the sites that a task has been to.

use serde::Deserialize;
use url::Url;

use super::{
    ActionResult, Driver, Interrupt,
    model::{Route, StandIn},
    page_calls, unless_gone,
};
use crate::{
    contract::{Code, Data, Items, LoginState, OriginState},
    secrets::cookies::is_within_site,
};

/// How many of the parts that were left out a message names.
const MAX_NAMED: usize = 5;

#[derive(Deserialize)]
pub struct Storage {
    stored: OriginState,
    /// The databases that are too large, or hold what cannot be written down.
    incomplete: Vec<String>,
}

page_calls! {
    ReadStorage = "readStorage" {} -> Storage;
    /// It does nothing in a document of another origin. Returns the databases that could not be restored.
    #[derive(Default)]
    WriteStorage = "writeStorage" { origin: String, items: Items, session_items: Items, databases: String } -> Vec<String>;
}

/// Session storage belongs to a tab, so what `load_state` brought waits for the tab that next opens its origin.
#[derive(Default)]
pub struct SessionStorage {
    waiting: Vec<(String, Items)>,
    /// The pattern of the route that stands in for that page meanwhile.
    stub: Option<String>,
}

impl Driver<'_> {
    /// Never the whole cookie jar, which in the operator's browser is the operator's.
    pub async fn export_login_state(&mut self) -> ActionResult<LoginState> {
        let urls = self.own_addresses();
        let (protocol, model) = self.protocol();
        let cookies = protocol.cookies(model, urls).await?;
        // The active tab comes first, since each tab has a session storage of its own.
        let docs: indexmap::IndexSet<_> = model.active_documents().into_iter().chain(model.documents.ids()).collect();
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
        let incomplete =
            origins.iter().flat_map(|it| it.incomplete.iter().map(|name| format!("{name:?} of {}", it.stored.origin)));
        let incomplete = incomplete.take(MAX_NAMED).collect::<Vec<_>>().join(", ");
        if !incomplete.is_empty() {
            self.report.message = format!(
                "the IndexedDB {incomplete} is not saved whole, since it is too large or holds files or keys; if the \
                 login is kept there, sign in again after load_state"
            );
        }
        let origins = origins.into_iter().map(|storage| storage.stored);
        let origins = origins.filter(|it| it.has_shared_storage() || !it.session_storage.is_empty());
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
        self.protocol().0.conceal();
        let refused = self.set_cookies(urls.allowed_cookies(&state.cookies)).await?;
        let is_allowed = |stored: &&OriginState| {
            stored.origin.starts_with("http")
                && stored.origin.parse().is_ok_and(|url| urls.admit_navigation(&url).is_ok())
        };
        let origins: Vec<_> = state.origins.iter().filter(is_allowed).collect();
        let write = |OriginState { origin, local_storage, indexed_db, .. }: &OriginState| {
            let (items, databases) = (local_storage.clone(), indexed_db.clone());
            (origin.clone(), WriteStorage { origin: origin.clone(), items, databases, ..WriteStorage::default() })
        };
        let shared = origins.iter().copied().filter(|stored| stored.has_shared_storage());
        let failed = self.call_at_origins(shared.map(write).collect()).await?.concat();
        let for_tabs = origins.iter().filter(|stored| !stored.session_storage.is_empty());
        self.engine.session_storage.waiting =
            for_tabs.map(|it| (it.origin.clone(), it.session_storage.clone())).collect();
        let mut notes = Vec::new();
        for (what, names) in [("the browser refused the cookies", refused), ("could not restore the IndexedDB", failed)]
        {
            let named = &names[..names.len().min(MAX_NAMED)];
            notes.extend(
                (!names.is_empty()).then(|| format!("{what} {named:?} ({} in all); the rest is loaded", names.len())),
            );
        }
        if !self.engine.session_storage.waiting.is_empty() {
            notes.push("session storage is restored when you next navigate to its site".into());
        }
        self.report.message = notes.join("; ");
        Ok(())
    }

    /// Returns the names of those that the browser refused. One is enough for it to refuse a whole list.
    async fn set_cookies(&mut self, cookies: Vec<Data>) -> ActionResult<Vec<String>> {
        let (mut lists, mut refused) = (vec![cookies], Vec::new());
        while let Some(mut list) = lists.pop() {
            let (protocol, model) = self.protocol();
            match protocol.set_cookies(model, list.clone()).await {
                Err(Interrupt::Failed(why)) if matches!(why.code, Code::CdpError | Code::InvalidRequest) => {
                    match &list[..] {
                        [] => return Err(why.into()),
                        [cookie] => {
                            refused.push(cookie.get("name").and_then(|name| name.as_str()).unwrap_or_default().into())
                        }
                        _ => lists.extend([list.split_off(list.len() / 2), list]),
                    }
                }
                set => set?,
            }
        }
        Ok(refused)
    }

    /// As [`Driver::load`]. If session storage waits for this origin, an empty page at the same address takes it first.
    pub(super) async fn load_with_session_storage(&mut self, url: &str) -> ActionResult<bool> {
        let origin = Url::parse(url).map(|url| url.origin().ascii_serialization()).unwrap_or_default();
        let waiting = &mut self.engine.session_storage.waiting;
        let Some((origin, session_items)) = waiting.extract_if(.., |(of, _)| *of == origin).next() else {
            return self.load(url).await;
        };
        let pattern = format!("{origin}/*");
        let headers = vec![("content-type".into(), "text/html".into()), ("cache-control".into(), "no-store".into())];
        let response = Some(StandIn { status: 200, headers, body: "<link rel=icon href=data:,>".into() });
        self.engine.session_storage.stub = Some(pattern.clone());
        let (protocol, model) = self.protocol();
        model.routes_mut().add(Route { pattern, response })?;
        protocol.hold_requests(model).await?;
        protocol.conceal();
        self.load(url).await?;
        self.settle_without_drawing().await?;
        self.call_top(WriteStorage { origin, session_items, ..WriteStorage::default() }).await?;
        self.lift_stub().await?;
        let (protocol, model) = self.protocol();
        model.action.routed_page = None;
        // With a fragment, the same address would load nothing.
        if url.contains('#') { protocol.reload(model).await.map(|()| true) } else { self.load(url).await }
    }

    /// Also for the action after one that was cut off.
    pub(super) async fn lift_stub(&mut self) -> ActionResult<()> {
        let Some(pattern) = self.engine.session_storage.stub.take() else { return Ok(()) };
        let (protocol, model) = self.protocol();
        model.routes_mut().remove(&pattern);
        protocol.hold_requests(model).await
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
