//! Why an action was not carried out. `evidence` is a function of the code.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Data, Merge, Page, data::MayHaveActed};

macro_rules! codes {
    ($(#[$advice:meta] $name:ident,)*) => {
        /// Why an action failed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Code { $(#[$advice] $name),* }

        impl Code {
            pub(crate) const ALL: &[Code] = &[$(Code::$name),*];
        }
    };
}

codes! {
    /// The request is malformed. Fix the field that the message names
    InvalidRequest,
    /// This backend cannot do it. Use another kind or backend
    Unsupported,
    /// The task has no page. Navigate first
    NoPage,
    /// This task was never given that ref. Take a snapshot
    RefUnknown,
    /// The element is gone, or now holds other content. Take a snapshot
    RefStale,
    /// Nothing matches the target. Check its name, or wait for it
    TargetNotFound,
    /// Several visible elements match. Use one's ref
    TargetAmbiguous,
    /// The element is not visible. Open what holds it
    TargetHidden,
    /// The element is disabled. Do what the page needs first
    TargetDisabled,
    /// The element is inert, as behind a modal dialog. Answer that first
    TargetInert,
    /// Something covers the element. Dismiss what the message names
    TargetOccluded,
    /// The element takes no such input. Choose the field itself
    NotEditable,
    /// The select has no such option. Choose from its options
    OptionNotFound,
    /// The field dropped or cut the value. Look at what it holds now
    ValueRejected,
    /// A dialog blocks the page. Answer it with dialog
    DialogPending,
    /// No dialog, or not that one, is open
    NoDialog,
    /// There is no page to go back or forward to
    NoHistory,
    /// The browser could not load the URL. Check the address
    NavigationFailed,
    /// The expression threw. The message has the error
    ScriptError,
    /// The browser refused the raw command. The message has its reason
    CdpError,
    /// The host does not allow it. Repeating it will not help
    PolicyDenied,
    /// A private address may not go to a cloud browser. Use a local one
    PrivateUrlBlocked,
    /// A person has the page, or has just used it. Wait with handoff, or take a snapshot
    TakenOver,
    /// The page's form waits for a person's approval. Wait with quiet
    ApprovalPending,
    /// The helper threw or passed a limit. The message has the file and line
    HelperFailed,
    /// The request or its output is past a limit. Ask for less
    TooLarge,
    /// No browser is configured, or it does not answer. Run --doctor
    BackendUnavailable,
    /// The task's tab was closed. Navigate again
    TabClosed,
    /// The task's tab crashed. Navigate again
    TabCrashed,
    /// The cloud provider refused or failed. The message has its reason
    ProviderFailed,
    /// The deadline passed. Look at the page before repeating the action
    Timeout,
    /// The screenshot could not be taken or saved
    ScreenshotFailed,
}

impl Code {
    pub(crate) fn evidence(self) -> &'static str {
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
    /// Where the page as it stands helps with the next step.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub page: Option<Box<Page>>,
}

impl Failure {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), data: Box::default(), page: None }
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
    pub fn may_have_acted(mut self) -> Self {
        self.data.merge(MayHaveActed { may_have_acted: true });
        self
    }
}
