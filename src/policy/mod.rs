//! What the host allows. Neither a request nor a page can change it.

pub mod address;
mod origin;
mod upload;

pub use origin::{OriginPattern, UrlPolicy};
pub use upload::UploadFolders;

use crate::contract::{Code, Failure};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Profile {
    #[default]
    Full,
    Restricted,
}

#[derive(Clone, Debug, Default)]
pub struct Policy {
    pub profile: Profile,
    pub urls: UrlPolicy,
    pub uploads: UploadFolders,
}

impl Policy {
    /// Refuses `what` under the restricted profile.
    pub fn admit_unrestricted(&self, what: &str) -> Result<(), Failure> {
        match self.profile {
            Profile::Full => Ok(()),
            Profile::Restricted => {
                Err(denied(format!("the host's restricted profile does not allow {what}; use the page's controls")))
            }
        }
    }
}

pub fn denied(message: impl Into<String>) -> Failure {
    Failure::new(Code::PolicyDenied, message)
}
