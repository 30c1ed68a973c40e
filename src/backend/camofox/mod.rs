//! Camofox.
