//! The contract as types: request, result, failure. No I/O.

pub mod catalog;
pub mod decode;
mod failure;
mod key;
mod outcome;
mod request;

pub use failure::{Code, Failure};
pub use key::{KeyChord, Modifiers};
pub use outcome::{Data, Element, Outcome, Page};
pub use request::*;

pub const SCHEMA_VERSION: &str = "gormes.browser.action.v1";
