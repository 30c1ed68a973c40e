//! Reaching a server: a browser's WebSocket, or a keyed JSON service.

pub mod endpoint;
pub mod rest;
