//! The commands that do one thing and exit.

pub mod conform;
pub mod connect;
pub mod doctor;
pub mod install;
pub mod pending;
pub mod people;
pub mod profiles;
pub mod report;
pub mod secrets;
pub mod sessions;
pub mod tools;
pub mod watch;
pub mod workspace;
