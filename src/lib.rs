//! An executor for the browser action contract `gormes.browser.action.v1`.
//!
//! The product's interface is the command line and the JSON contract in `contract/`; the library exports
//! only the program's entry point. `ARCHITECTURE.md` maps the modules.

mod actions;
mod assemble;
mod call;
mod cli;
mod config;
mod contract;
mod evidence;
mod executor;
mod json;
mod net;
mod policy;
mod protocol;
mod secrets;
mod session;
mod source;
mod storage;
mod workspace;

pub use cli::main;
