//! How the settings' enums are spelled on the command line.

use clap::{ValueEnum, builder::PossibleValue};

use crate::{
    config::{Access, Backend, LaunchedBrowser},
    policy::{Profile, WriteMode},
};

macro_rules! spellings {
    ($($type:ty { $($variant:ident = $name:literal $(: $help:literal)?),* $(,)? })*) => {$(
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),*]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self { $(Self::$variant => PossibleValue::new($name)$(.help($help))?),* })
            }
        }
    )*};
}

spellings! {
    Profile { Full = "full", Restricted = "restricted" }
    WriteMode { Allow = "allow", Confirm = "confirm", Block = "block" }
    LaunchedBrowser { Chromium = "chromium", Firefox = "firefox" }
    Backend {
        Cdp = "cdp",
        BrowserUse = "browser-use",
        Browserbase = "browserbase",
        Firecrawl = "firecrawl",
        Camofox = "camofox",
        Webdriver = "webdriver",
        BrowserHarness = "browser-harness",
    }
    Access {
        Run = "run": "Run helpers",
        Read = "read": "Also list and read helpers and notes",
        Write = "write": "Also save them",
    }
}
