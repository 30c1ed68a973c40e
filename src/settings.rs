//! The host's settings, parsed once. Every option has an environment variable, because Gormes controls argv.

use std::path::PathBuf;

use clap::Args;

use crate::{
    policy::{OriginPattern, Profile},
    source, switch, workspace,
};

#[derive(Args, Clone, Debug)]
pub struct Settings {
    /// Folder for runtime files and artifacts [default: the platform's per-user data folder]
    #[arg(long, env = "GORMES_BROWSER_HOME", global = true, value_name = "DIR")]
    pub home: Option<PathBuf>,

    /// Deadline of an action that sets no timeout_ms
    #[arg(long, env = "GORMES_BROWSER_TIMEOUT_MS", global = true, default_value_t = 30_000, value_name = "MS",
        value_parser = clap::value_parser!(u64).range(1..=600_000))]
    pub timeout_ms: u64,

    /// Append a log of every action to this folder
    #[arg(long, env = "GORMES_BROWSER_EVIDENCE", global = true, value_name = "DIR")]
    pub evidence: Option<PathBuf>,

    /// Write a transcript of the browser traffic
    #[arg(long, env = "GORMES_BROWSER_RECORD", global = true, value_name = "FILE", conflicts_with = "replay")]
    pub record: Option<PathBuf>,

    /// Answer from a transcript, with no browser
    #[arg(long, env = "GORMES_BROWSER_REPLAY", global = true, value_name = "FILE")]
    pub replay: Option<PathBuf>,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,

    #[command(flatten, next_help_heading = "Your own browser")]
    pub local: source::local::LocalOptions,

    #[command(flatten, next_help_heading = "Other browsers")]
    pub backend: source::choose::BackendOptions,

    #[command(flatten, next_help_heading = "Helpers")]
    pub workspace: workspace::WorkspaceOptions,

    #[command(flatten, next_help_heading = "Daemon")]
    pub daemon: DaemonOptions,
}

#[derive(Args, Clone, Debug)]
pub struct Limits {
    /// Reach only these origins, such as https://example.com or https://*.example.com (repeat, or use commas)
    #[arg(long, env = "GORMES_BROWSER_ALLOW_ORIGIN", global = true, value_name = "ORIGIN", value_delimiter = ',')]
    pub allow_origin: Vec<OriginPattern>,

    /// Also let navigate open these schemes, such as file, data or chrome
    #[arg(long, env = "GORMES_BROWSER_ALLOW_SCHEME", global = true, value_name = "SCHEME", value_delimiter = ',')]
    pub allow_scheme: Vec<String>,

    /// restricted: no script evaluation, raw CDP, helpers or login state
    #[arg(long, env = "GORMES_BROWSER_PROFILE", global = true, value_enum, default_value_t, ignore_case = true)]
    pub profile: Profile,

    /// Folders that upload may read, separated as in PATH [default: none]
    #[arg(long, env = "GORMES_BROWSER_UPLOAD_DIR", global = true, value_name = "DIRS")]
    pub upload_dir: Option<std::ffi::OsString>,

    /// Give each task its own cookies and storage
    #[arg(long, env = "GORMES_BROWSER_ISOLATE", global = true, value_parser = switch::parse)]
    pub isolate: bool,

    /// Leave the tasks' tabs open on exit
    #[arg(long, env = "GORMES_BROWSER_KEEP_TABS", global = true, value_parser = switch::parse)]
    pub keep_tabs: bool,

    /// Open tabs per task; past it, the least recently used is closed
    #[arg(long, env = "GORMES_BROWSER_MAX_TABS", global = true, default_value_t = 8, value_name = "N",
        value_parser = clap::value_parser!(u16).range(2..))]
    pub max_tabs: u16,

    /// Disk that artifacts may use; past it, the oldest are deleted
    #[arg(long, env = "GORMES_BROWSER_MAX_ARTIFACT_MB", global = true, default_value_t = 512, value_name = "MB",
        value_parser = clap::value_parser!(u32).range(1..))]
    pub max_artifact_mb: u32,
}

#[derive(Args, Clone, Debug)]
pub struct DaemonOptions {
    /// Which daemon keeps the tabs between calls [default: default]
    #[arg(long, env = "BU_NAME", global = true, value_name = "NAME")]
    pub bu_name: Option<String>,

    /// The daemon closes its tabs and exits after this long without a call
    #[arg(long, env = "GORMES_BROWSER_DAEMON_IDLE_MS", global = true, default_value_t = 900_000, value_name = "MS",
        value_parser = clap::value_parser!(u32).range(100..))]
    pub daemon_idle_ms: u32,
}

impl DaemonOptions {
    pub fn given_name(&self) -> Option<&str> {
        self.bu_name.as_deref().map(str::trim).filter(|name| !name.is_empty())
    }

    pub fn name(&self) -> &str {
        self.given_name().unwrap_or("default")
    }
}
