//! An executor for the browser action contract `gormes.browser.action.v1`.
//!
//! The product's interface is the command line and the JSON contract in `contract/`; the library exports
//! only the program's entry point. `ARCHITECTURE.md` maps the modules.

mod action;
mod assemble;
mod backend;
mod cli;
mod cookies;
mod evidence;
mod executor;
mod front;
mod json;
mod page;
mod policy;
mod secret;
mod settings;
mod storage;
mod switch;
mod variables;
mod workspace;

pub use cli::main;
