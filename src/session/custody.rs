//! Keeps the agent's own code and a secret that the agent may not know out of the same page.

use super::{ActionResult, Driver, Located, Model, TypeMode, model::Tab, page_calls};
use crate::{
    call::Nothing,
    contract::{Code, Failure, TabId},
    policy::denied,
    vault::NamedSecret,
};

/// More than a browser keeps to go back to.
const MAX_MARKS: usize = 64;

#[derive(Default)]
pub struct Custody {
    holding: Marks,
    scripted: Marks,
    /// A raw command can leave a script in every later page.
    has_sent_raw: bool,
}

/// Pages, each by its tab and the navigation that brought it. One that Chromium restores has the same again.
#[derive(Default)]
struct Marks(Vec<(TabId, String)>);

impl Marks {
    fn add<'a>(&mut self, tabs: impl IntoIterator<Item = &'a Tab>) {
        for mark in tabs.into_iter().map(|tab| (tab.id.clone(), tab.loader.clone())) {
            self.0.retain(|other| *other != mark);
            self.0.push(mark);
        }
        self.0.drain(..self.0.len().saturating_sub(MAX_MARKS));
    }

    /// Tabs of one origin can reach into each other, so any tab counts.
    fn open_in<'a>(&self, model: &'a Model) -> Option<&'a Tab> {
        // Firefox restores a page under a new navigation, which no server has answered. It may be any of the tab's.
        let is_restored = |tab: &Tab| tab.status.is_none() && tab.unreachable.is_none() && tab.url.starts_with("http");
        let is_marked =
            |tab: &&Tab| self.0.iter().any(|(id, loader)| *id == tab.id && (*loader == tab.loader || is_restored(tab)));
        model.tabs.all().find(is_marked)
    }
}

impl Custody {
    /// A route's answer may be a page or a script of the agent's own.
    pub(super) fn note_routes(&mut self, model: &Model) {
        if model.routes().iter().any(|route| route.response.is_some()) {
            self.scripted.add(model.tabs.all());
        }
    }
}

page_calls! {
    /// `"null"` for a sandboxed document.
    GetOrigin = "origin" {} -> String;
    IsPasswordField = "isPasswordField" { node: u64 } -> bool;
    /// From now on the field is read as a password field is, since a part of its text would not be recognised.
    HoldSecret = "holdSecret" { node: u64 } -> Nothing;
}

impl Driver<'_> {
    /// For a route, a script, a raw command or copying, which `what` names.
    pub fn admit_beside_secret(&self, what: &str) -> Result<(), Failure> {
        let Some(tab) = self.engine.custody.holding.open_in(self.model()) else { return Ok(()) };
        Err(denied(format!(
            "the page in tab {} was given a secret, so {what} is refused until that page is left or reloaded; \
             use its controls",
            tab.id
        )))
    }

    /// A form that has been sent can be sent again, and such an answer would take it, with its secret, to any address.
    pub fn admit_redirect(&self, status: u16) -> Result<(), Failure> {
        if matches!(status, 307 | 308) && !self.engine.custody.holding.0.is_empty() {
            return Err(denied(format!("this task has entered a secret, so a route may not answer {status}; use 302")));
        }
        Ok(())
    }

    /// Whether code of the agent's may be listening in the task's pages.
    pub fn is_scripted(&self) -> bool {
        self.engine.custody.has_sent_raw || self.engine.custody.scripted.open_in(self.model()).is_some()
    }

    /// Call it before the script runs.
    pub fn note_script(&mut self) {
        let Self { engine, .. } = self;
        engine.custody.scripted.add(engine.model.tabs.active());
    }

    /// Call it afterwards: the script can have reached into the tabs that it opened.
    pub fn note_scripted_popups(&mut self) {
        let Self { engine, .. } = self;
        let model = &engine.model;
        engine.custody.scripted.add(model.action.opened.iter().filter_map(|tab| model.tabs.get(tab)));
    }

    pub fn note_raw_command(&mut self, method: &str) {
        let verb = method.split_once('.').map_or("", |(_, verb)| verb);
        self.engine.custody.has_sent_raw |= !["get", "describe", "capture"].iter().any(|reads| verb.starts_with(reads));
    }

    /// `text` is about to be typed, and the agent does not know it.
    pub(super) fn entrust(&mut self, text: &str) {
        self.conceal(text);
        let Self { engine, .. } = self;
        engine.custody.holding.add(engine.model.tabs.active());
    }

    pub async fn shown_origins(&mut self) -> ActionResult<Vec<String>> {
        Ok(self.call_everywhere("the page", GetOrigin {}).await?.into_iter().map(|(_, origin)| origin).collect())
    }

    pub async fn fill_secret(&mut self, element: &Located, secret: &NamedSecret) -> ActionResult<()> {
        let NamedSecret { name, origin, any_field, .. } = secret;
        let (own, control) = (self.call_on(element, GetOrigin {}).await?, self.inspect(element).await?);
        if own != *origin {
            let detail = format!("is in a page of {own}, and the secret {name:?} is only for {origin}");
            return Err(element.refusal(Code::PolicyDenied, &detail));
        }
        let unfit = || element.refusal(Code::NotEditable, "is no plain text field; choose the field itself");
        let node = control.native_text_field().ok_or_else(unfit)?;
        if !any_field && !self.call_on(element, IsPasswordField { node }).await? {
            let detail = format!("would show the secret {name:?}; choose the password field");
            return Err(element.refusal(Code::PolicyDenied, &detail));
        }
        let custody = &self.engine.custody;
        let way_out = match custody.scripted.open_in(self.model()) {
            _ if custody.has_sent_raw => Some("raw CDP; send close, and open the page again".into()),
            Some(tab) => Some(format!("a script or a route in tab {}; clear any route, and reload that tab", tab.id)),
            None => None,
        };
        if let Some(way_out) = way_out {
            return Err(denied(format!("a secret is not typed where this task has used {way_out}")).into());
        }
        let text = secret.expose(std::time::SystemTime::now());
        self.entrust(&text);
        self.start(element.doc, &HoldSecret { node });
        self.fill_control(element, control.into_secret(), &text, TypeMode::Replace).await
    }
}
