//! The commands that do one thing and exit.

pub mod conform;
pub mod connect;
pub mod doctor;
pub mod install;
pub mod people;
pub mod report;
pub mod sessions;
pub mod tools;
pub mod workspace;
