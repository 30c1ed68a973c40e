//! Drives a browser for AI agents: one action in, the page as it then stands out.
//!
//! This is the library behind the `gormes-browser` command, an executor for the contract `gormes.browser.action.v1`.
//! A [`Builder`] says where the browser comes from and what is allowed, and builds an [`Executor`]. Each [`Task`] has
//! its own tabs, and answers every [`Action`] with an [`Outcome`]. Actions meet the same policy and evidence log as
//! those from the command line.
//!
//! ```no_run
//! use gormes_browser::{Action, Builder};
//!
//! # async fn example() -> Result<(), gormes_browser::BuildError> {
//! let executor = Builder::chromium().allow_origin("https://example.com").build()?;
//! let task = executor.task("reader");
//! let opened = task.run(Action::navigate("https://example.com")).await;
//! if let Some(link) = opened.page.interactive.iter().find(|element| element.role == "link") {
//!     let clicked = task.run(Action::click(&link.reference)).await;
//!     match clicked.code {
//!         None => println!("now at {}", clicked.page.url),
//!         Some(code) => println!("{code:?}: {}", clicked.message),
//!     }
//! }
//! executor.shutdown().await;
//! # Ok(())
//! # }
//! ```
//!
//! Actions run on the caller's Tokio runtime, which may have one thread or many and needs its I/O and time drivers.
//! `docs/actions.md` lists every kind of action and its fields.

#![warn(missing_docs)]

mod actions;
mod api;
mod assemble;
mod call;
mod child;
mod cli;
mod config;
mod contract;
mod desk;
mod evidence;
mod executor;
mod json;
mod net;
mod pdf;
mod policy;
mod protocol;
mod secrets;
mod session;
mod source;
mod storage;
mod text;
mod vault;
mod workspace;

pub use api::{Action, BuildError, Builder, Executor, Task};
pub use cli::main;
pub use contract::{
    Code, Element, Outcome, Page,
    data::{Dialog, Download},
};
