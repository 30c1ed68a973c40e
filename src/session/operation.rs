//! What the engine asks of a kind of action.

use std::{any::Any, fmt::Debug};

use async_trait::async_trait;
use url::Url;

use super::{ActionResult, Capability, Driver, Model};
use crate::{
    contract::{Data, Failure, Target},
    policy::Policy,
};

/// A decoded action that is carried out in the browser.
#[async_trait]
pub trait Operation: Any + Debug + Send + Sync {
    fn demands(&self) -> Demands;

    /// The address that it opens, if it names one.
    fn destination(&self) -> Option<&Url> {
        None
    }

    /// What its result shows, for the next diff.
    fn view(&self) -> View {
        View::Page
    }

    /// Refuses what the host has not allowed, before this or any step of its batch runs.
    async fn admit(&self, _policy: &Policy) -> Result<(), Failure> {
        Ok(())
    }

    /// Acts, up to the point where the page has settled. If it stops with [`Gone`](super::Interrupt::Gone) before it
    /// has touched the page, it is run again on the page that has come instead.
    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then>;

    /// Adds to an accepted result, also to one that a dialog cut short.
    fn complete(&self, _model: &Model, _data: &mut Data) {}
}

impl dyn Operation {
    pub fn downcast<T: Operation>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

/// What the engine does once an operation has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    /// It reads the page into the result.
    Observe,
    /// The operation has filled in its own result.
    Done,
}

/// What an operation needs, and how the engine treats it. Start from one of the constants.
#[derive(Clone, Debug)]
pub struct Demands {
    /// A tab that no dialog blocks.
    pub needs_page: bool,
    /// It may start timers, requests, popups and downloads.
    pub acts: bool,
    /// What not every protocol can do.
    pub capability: Option<Capability>,
    /// It is worth starting a browser for.
    pub opens_browser: bool,
    /// Behind a dialog it is accepted, and gives the dialog in place of the page.
    pub shows_dialog: bool,
    /// After it, a ref whose name has changed is a recycled row's and not the last click's doing.
    pub scrolls: bool,
    /// It goes on waiting for the timers and the code that the last action left under way.
    pub resumes: bool,
    /// Its result has the HTTP status, whatever that is.
    pub reports_status: bool,
    /// Unless its page is wanted, no drawn frame is awaited, which would take most of a long form's time.
    pub draws_only_if_observed: bool,
}

impl Demands {
    pub const NO_PAGE: Self = Self {
        needs_page: false,
        acts: false,
        capability: None,
        opens_browser: false,
        shows_dialog: false,
        scrolls: false,
        resumes: false,
        reports_status: false,
        draws_only_if_observed: false,
    };
    pub const READS: Self = Self { needs_page: true, ..Self::NO_PAGE };
    pub const ACTS: Self = Self { acts: true, ..Self::READS };
}

#[derive(Clone, Debug, PartialEq)]
pub enum View {
    Page,
    Part(Target),
    /// Nothing that a diff could be against.
    Other,
}
