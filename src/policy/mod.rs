//! What the host allows. Neither a request nor a page can change it.

pub mod address;
pub mod glob;
mod origin;
mod upload;
mod writes;

pub use origin::{DEAD_PROXY, OriginPattern, UrlPolicy, exact_origin};
pub use upload::UploadFolders;
pub use writes::{WriteMode, WritePolicy, is_write};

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
    pub writes: WritePolicy,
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
