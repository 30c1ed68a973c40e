//! Page scripts.
pub mod step;
