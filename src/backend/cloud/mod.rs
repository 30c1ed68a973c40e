//! Cloud browsers.
