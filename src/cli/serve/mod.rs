//! The fronts that serve a program. Each turns its own input into requests for the executor.

pub mod compact;
pub mod daemon;
pub mod desk;
pub mod hermes;
pub mod lines;
pub mod loopback;
pub mod mcp;
mod offer;
