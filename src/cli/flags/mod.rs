//! Every setting's flag and variable, and how they resolve into a [`Config`]. Each flag has a variable, because Gormes
//! controls argv.

mod browser;
mod cloud;
mod launch;
mod parsed;
mod switch;
mod values;
pub mod variables;

use std::{env, ffi::OsString, path::PathBuf, time::Duration};

use clap::Args;
pub use parsed::Parsed;

use crate::{
    config::{self, Access, Config, DaemonConfig, Limits, WorkspaceConfig},
    policy::{OriginPattern, Profile, WriteMode, WritePolicy},
    secrets::Secret,
    vault::Keys,
};

#[derive(Args)]
pub struct Flags {
    /// Folder for runtime files and artifacts [default: the platform's per-user data folder]
    #[arg(long, env = "GORMES_BROWSER_HOME", global = true, value_name = "DIR")]
    home: Option<PathBuf>,

    /// Deadline of an action that sets no timeout_ms
    #[arg(long, env = "GORMES_BROWSER_TIMEOUT_MS", global = true, value_name = "MS",
        default_value_t = config::DEFAULT_TIMEOUT_MS,
        value_parser = clap::value_parser!(u64).range(1..=config::MAX_TIMEOUT_MS))]
    timeout_ms: u64,

    /// Append a log of every action to this folder
    #[arg(long, env = "GORMES_BROWSER_EVIDENCE", global = true, value_name = "DIR")]
    evidence: Option<PathBuf>,

    /// Write a transcript of the browser traffic
    #[arg(long, env = "GORMES_BROWSER_RECORD", global = true, value_name = "FILE", conflicts_with = "replay")]
    record: Option<PathBuf>,

    /// Answer from a transcript, with no browser
    #[arg(long, env = "GORMES_BROWSER_REPLAY", global = true, value_name = "FILE")]
    replay: Option<PathBuf>,

    /// Write the pages' requests to a HAR file, without cookies and secrets
    #[arg(long, env = "GORMES_BROWSER_HAR", global = true, value_name = "FILE", conflicts_with = "replay")]
    har: Option<PathBuf>,

    /// Append what each action checked and waited for to this file; - is stderr
    #[arg(long, env = "GORMES_BROWSER_LOG", global = true, value_name = "FILE")]
    pub log: Option<PathBuf>,

    /// The key that encrypts secrets and login state, in place of one in the system keyring
    #[arg(long, env = "GORMES_BROWSER_SECRETS_KEY", global = true, hide = true, hide_env_values = true)]
    secrets_key: Option<Secret>,

    /// Keep no key in the system keyring; secrets are then encrypted only with GORMES_BROWSER_SECRETS_KEY
    #[arg(long, env = "GORMES_BROWSER_NO_KEYRING", global = true, value_parser = switch::parse)]
    no_keyring: bool,

    #[command(flatten, next_help_heading = "Limits")]
    limits: LimitFlags,

    #[command(flatten, next_help_heading = "Your own browser")]
    local: browser::LocalFlags,

    #[command(flatten, next_help_heading = "Other browsers")]
    backend: browser::BackendFlags,

    #[command(flatten, next_help_heading = "Helpers")]
    workspace: WorkspaceFlags,

    #[command(flatten, next_help_heading = "Daemon")]
    daemon: DaemonFlags,
}

#[derive(Args)]
struct LimitFlags {
    /// Reach only these origins, such as https://example.com or https://*.example.com (repeat, or use commas)
    #[arg(long, env = "GORMES_BROWSER_ALLOW_ORIGIN", global = true, value_name = "ORIGIN", value_delimiter = ',')]
    allow_origin: Vec<OriginPattern>,

    /// Also let navigate open these schemes, such as file, data or chrome
    #[arg(long, env = "GORMES_BROWSER_ALLOW_SCHEME", global = true, value_name = "SCHEME", value_delimiter = ',')]
    allow_scheme: Vec<String>,

    /// restricted: no script evaluation, raw CDP, helpers or login state
    #[arg(long, env = "GORMES_BROWSER_PROFILE", global = true, value_enum, default_value_t, ignore_case = true)]
    profile: Profile,

    /// What becomes of requests other than GET, HEAD and OPTIONS; confirm holds each for a person
    #[arg(
        long,
        env = "GORMES_BROWSER_WRITES",
        global = true,
        value_enum,
        default_value_t,
        ignore_case = true,
        value_name = "MODE"
    )]
    writes: WriteMode,

    /// Addresses that --writes leaves alone, with * for any text, such as */search (repeat, or use commas)
    #[arg(long, env = "GORMES_BROWSER_ALLOW_WRITE", global = true, value_name = "GLOB", value_delimiter = ',')]
    allow_write: Vec<String>,

    /// Folders that upload may read, separated as in PATH [default: none]
    #[arg(long, env = "GORMES_BROWSER_UPLOAD_DIR", global = true, value_name = "DIRS")]
    upload_dir: Option<OsString>,

    /// Give each task its own cookies and storage
    #[arg(long, env = "GORMES_BROWSER_ISOLATE", global = true, value_parser = switch::parse)]
    isolate: bool,

    /// Leave the tasks' tabs open on exit
    #[arg(long, env = "GORMES_BROWSER_KEEP_TABS", global = true, value_parser = switch::parse)]
    keep_tabs: bool,

    /// Open tabs per task; past it, the least recently used is closed
    #[arg(long, env = "GORMES_BROWSER_MAX_TABS", global = true, value_name = "N",
        default_value_t = config::DEFAULT_MAX_TABS, value_parser = clap::value_parser!(u16).range(2..))]
    max_tabs: u16,

    /// Disk that artifacts may use; past it, the oldest are deleted
    #[arg(long, env = "GORMES_BROWSER_MAX_ARTIFACT_MB", global = true, value_name = "MB",
        default_value_t = config::DEFAULT_MAX_ARTIFACT_MB, value_parser = clap::value_parser!(u32).range(1..))]
    max_artifact_mb: u32,
}

#[derive(Args)]
struct DaemonFlags {
    /// Which daemon keeps the tabs between calls [default: default]
    #[arg(long, env = "BU_NAME", global = true, value_name = "NAME")]
    bu_name: Option<String>,

    /// The daemon closes its tabs and exits after this long without a call
    #[arg(long, env = "GORMES_BROWSER_DAEMON_IDLE_MS", global = true, value_name = "MS",
        default_value_t = config::DEFAULT_DAEMON_IDLE_MS, value_parser = clap::value_parser!(u32).range(100..))]
    daemon_idle_ms: u32,
}

#[derive(clap::Args)]
struct WorkspaceFlags {
    /// Folder of helpers and site skills
    #[arg(long, env = "GORMES_BROWSER_WORKSPACE", global = true, value_name = "DIR")]
    workspace: Option<PathBuf>,

    /// What agents may do with the workspace's files
    #[arg(
        long,
        env = "GORMES_BROWSER_WORKSPACE_ACCESS",
        global = true,
        value_enum,
        default_value_t,
        ignore_case = true,
        value_name = "LEVEL"
    )]
    workspace_access: Access,
}

impl Flags {
    pub fn resolve(self) -> Config {
        let Self { limits, workspace, daemon, .. } = self;
        Config {
            home: self.home,
            evidence: self.evidence,
            record: self.record,
            har: self.har,
            replay: self.replay,
            keys: Keys { phrase: non_blank_secret(self.secrets_key), skips_keyring: self.no_keyring },
            limits: Limits {
                timeout: Duration::from_millis(self.timeout_ms),
                upload_folders: folders(limits.upload_dir),
                writes: WritePolicy { mode: limits.writes, allowed: limits.allow_write },
                origins: limits.allow_origin,
                schemes: limits.allow_scheme,
                profile: limits.profile,
                isolate: limits.isolate,
                keep_tabs: limits.keep_tabs,
                max_tabs: limits.max_tabs,
                max_artifact_mb: limits.max_artifact_mb,
            },
            browser: self.backend.resolve(self.local),
            workspace: WorkspaceConfig { folder: workspace.workspace, access: workspace.workspace_access },
            daemon: DaemonConfig {
                name: non_blank(daemon.bu_name),
                idle: Duration::from_millis(daemon.daemon_idle_ms.into()),
            },
        }
    }
}

/// From a list that is separated as `PATH` is.
fn folders(list: Option<OsString>) -> Vec<PathBuf> {
    list.iter().flat_map(env::split_paths).filter(|folder| !folder.as_os_str().is_empty()).collect()
}

fn non_blank(text: Option<String>) -> Option<String> {
    text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
}

/// A secret was trimmed when it was parsed.
fn non_blank_secret(secret: Option<Secret>) -> Option<Secret> {
    secret.filter(|secret| !secret.expose().is_empty())
}

#[cfg(test)]
mod tests {
    use clap::{Command, FromArgMatches};

    use super::*;

    /// Without the developer's own variables.
    fn resolve(words: &[&str]) -> Config {
        let command = Flags::augment_args(Command::new("flags").no_binary_name(true)).mut_args(|flag| flag.env(None));
        Flags::from_arg_matches(&command.get_matches_from(words)).unwrap().resolve()
    }

    #[test]
    fn no_flags_give_the_defaults_that_the_rust_api_starts_from() {
        assert_eq!(format!("{:?}", resolve(&[])), format!("{:?}", Config::default()));
    }

    #[test]
    fn our_name_outranks_an_alias_unless_it_is_blank() {
        for (ours, expected) in [("a", "a"), ("", "b")] {
            let pairs = [
                ("--cdp-url", "--browser-cdp-url"),
                ("--chrome-path", "--usual-chrome-path"),
                ("--camofox-url", "--camofox-base-url"),
                ("--browserbase-url", "--browserbase-base-url"),
                ("--firecrawl-url", "--firecrawl-api-url"),
            ];
            let browser = resolve(&pairs.map(|(flag, alias)| [flag, ours, alias, "b"]).concat()).browser;
            let resolved = [
                browser.local.cdp_url.map(|named| named.url.expose().to_owned()),
                browser.local.chrome_path.map(|path| path.display().to_string()),
                browser.camofox.url,
                browser.cloud.browserbase.base_url,
                browser.cloud.firecrawl.base_url,
            ];
            assert_eq!(resolved.each_ref().map(Option::as_deref), [Some(expected); 5]);
        }
    }
}
