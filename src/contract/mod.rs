//! The contract as types: a request's fields, targets, results and failures. No I/O.

pub mod data;
pub mod emulation;
mod failure;
mod fields;
pub mod filler;
pub mod go;
mod ids;
mod key;
mod login;
mod mouse;
mod outcome;
pub mod spec;
mod target;
pub mod url;

pub use data::{Data, Merge};
pub use failure::{Code, Failure};
pub use fields::{Fault, Fields};
pub use ids::{Ref, TabId, TaskId};
pub use key::{Button, KeyChord, Modifiers};
pub use login::{Items, LoginState, OriginState};
pub use mouse::MouseStep;
pub use outcome::{Element, Outcome, Page};
pub use target::{Fraction, Target};

/// The contract's name, which every request and result carries as `schema_version`.
pub const SCHEMA_VERSION: &str = "gormes.browser.action.v1";
