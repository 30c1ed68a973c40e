//! Tests that hold on every browser and protocol, and the failures that each is known for.
//!
//! `on_every_browser!(a_test)` turns `fn a_test(browser: &Browser)` into `cdp::a_test`, `bidi::a_test` (Chromium
//! through chromedriver) and `firefox::a_test` (a Firefox that `--launch` starts).
#![allow(dead_code, unused_macros, unused_imports, reason = "each test binary uses its own part")]

mod server;

use std::{
    cell::RefCell,
    fs,
    panic::{AssertUnwindSafe, catch_unwind},
};

pub use server::{Server, spare_port};

use crate::support::{Chromium, Run, repository, wait_until};

pub struct Browser {
    pub name: &'static str,
    /// Over CDP: the browser itself, where a test can play the operator.
    pub chromium: Option<Chromium>,
    settings: Vec<(&'static str, String)>,
    _driver: Option<Server>,
    /// The cases that did not go as `expected-failures.txt` says.
    surprises: RefCell<Vec<String>>,
}

impl Browser {
    pub fn cdp() -> Self {
        let chromium = Chromium::start();
        Self::new("cdp", vec![("CHROME_REMOTE_DEBUGGING_URL", chromium.url.clone())], Some(chromium), None)
    }

    pub fn bidi() -> Self {
        let driver = Server::chromedriver();
        let settings = driver.settings("chrome").into_iter().filter(|(name, _)| !name.ends_with("TIMEOUT_MS"));
        Self::new("bidi", settings.collect(), None, Some(driver))
    }

    pub fn firefox() -> Self {
        let settings = [("GORMES_BROWSER_LAUNCH", "1"), ("GORMES_BROWSER_BROWSER", "firefox")];
        Self::new("firefox", settings.map(|(name, value)| (name, value.to_owned())).into(), None, None)
    }

    fn new(
        name: &'static str,
        settings: Vec<(&'static str, String)>,
        chromium: Option<Chromium>,
        driver: Option<Server>,
    ) -> Self {
        Self { name, chromium, settings, _driver: driver, surprises: RefCell::default() }
    }

    pub fn settings(&self) -> Vec<(&str, &str)> {
        self.settings.iter().map(|(name, value)| (*name, value.as_str())).collect()
    }

    pub fn run(&self, flags: &[&str]) -> Run {
        Run::with_env(flags, &self.settings())
    }

    /// Only over CDP can a test count them. The operator's is one.
    pub fn wait_for_tabs(&self, count: usize) {
        if let Some(chromium) = &self.chromium {
            wait_until(&format!("the browser to have {count} tabs"), || chromium.tabs().len() == count);
        }
    }

    /// Runs one case, so that its failure does not hide the next. It must fail if, and only if, it is listed.
    pub fn case(&self, name: &str, check: impl FnOnce()) {
        let list = fs::read_to_string(repository("tests/browsers/expected-failures.txt")).unwrap();
        let lists = |entry: String| list.lines().any(|line| line == entry);
        if lists(format!("skip {}: {name}", self.name)) {
            return;
        }
        let is_listed = lists(format!("{}: {name}", self.name));
        let has_failed = catch_unwind(AssertUnwindSafe(check)).is_err();
        if has_failed != is_listed {
            let surprise =
                format!("{} on {}: {name}", if has_failed { "failed" } else { "is listed but passed" }, self.name);
            eprintln!("^ {surprise}");
            self.surprises.borrow_mut().push(surprise);
        }
    }

    pub fn test(self, name: &str, test: fn(&Self)) {
        self.case(name, || test(&self));
        assert!(self.surprises.borrow().is_empty(), "{:#?}", self.surprises.borrow());
    }
}

macro_rules! on_every_browser {
    ($($test:ident),* $(,)?) => {
        on_every_browser!(@cdp $($test)*);
        on_every_browser!(@bidi $($test)*);
        on_every_browser!(@firefox $($test)*);
    };
    (@$browser:ident $($test:ident)*) => {
        mod $browser {$(
            #[test]
            #[ignore = "live"]
            fn $test() {
                crate::browsers::Browser::$browser().test(stringify!($test), super::$test);
            }
        )*}
    };
}
pub(crate) use on_every_browser;
