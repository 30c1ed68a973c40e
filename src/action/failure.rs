//! Why an action was not carried out. `evidence` is a function of the code.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Data;

macro_rules! codes {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Code { $($name),* }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$name),*];
        }
    };
}

codes! {
    InvalidRequest Unsupported NoPage RefUnknown RefStale TargetNotFound TargetAmbiguous TargetHidden
    TargetDisabled TargetInert TargetOccluded NotEditable OptionNotFound ValueRejected DialogPending NoDialog
    NoHistory NavigationFailed ScriptError CdpError PolicyDenied PrivateUrlBlocked HelperFailed TooLarge
    BackendUnavailable TabClosed TabCrashed ProviderFailed Timeout ScreenshotFailed
}

impl Code {
    pub fn evidence(self) -> &'static str {
        match self {
            Code::BackendUnavailable | Code::TabClosed | Code::TabCrashed | Code::ProviderFailed => {
                "go_browser_harness_backend_unavailable"
            }
            Code::Timeout => "go_browser_harness_action_timeout",
            Code::ScreenshotFailed => "go_browser_harness_screenshot_failed",
            _ => "go_browser_harness_action_invalid",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub code: Code,
    /// What happened, and what to do next.
    pub message: String,
    #[serde(default, skip_serializing_if = "Data::is_empty")]
    pub data: Box<Data>,
}

impl Failure {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), data: Box::default() }
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(Code::InvalidRequest, message)
    }

    pub fn unavailable(message: impl Into<String>) -> Self {
        Self::new(Code::BackendUnavailable, message)
    }

    /// Go's wording, which callers match on.
    pub fn timeout() -> Self {
        Self::new(Code::Timeout, "action timed out")
    }

    pub fn no_page() -> Self {
        Self::new(Code::NoPage, "this task has no page yet; navigate first")
    }

    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.data.insert(key.to_owned(), value.into());
        self
    }

    /// Marks that input may have reached the page in spite of the failure.
    pub fn may_have_acted(self) -> Self {
        self.with("may_have_acted", true)
    }
}
