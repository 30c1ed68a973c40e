//! A task's requests as they leave the process: one in detail, or all of them in a HAR file.

mod asking;
mod details;
mod har;
mod redact;

pub use asking::asker;
pub use details::RequestDetails;
pub use har::Har;
