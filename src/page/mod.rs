//! Page scripts.
