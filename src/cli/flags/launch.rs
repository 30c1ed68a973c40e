//! The flags that say how `--launch` starts its browser.

use std::ffi::OsString;

use super::folders;
use crate::{
    policy::OriginPattern,
    session::{LaunchOptions, Permission, Proxy},
    storage,
};

#[derive(clap::Args)]
pub struct LaunchFlags {
    /// Keep the launched browser's profile under this name, from run to run
    #[arg(long, env = "GORMES_BROWSER_BROWSER_PROFILE", global = true, value_name = "NAME",
        value_parser = storage::plain_name)]
    browser_profile: Option<String>,

    /// The launched browser's proxy, such as http://user:password@host:3128
    #[arg(long, env = "GORMES_BROWSER_PROXY", global = true, value_name = "URL", hide_env_values = true)]
    proxy: Option<Proxy>,

    /// Have the launched browser accept any certificate from these origins (repeat, or use commas)
    #[arg(
        long,
        env = "GORMES_BROWSER_ACCEPT_CERTIFICATE",
        global = true,
        value_name = "ORIGIN",
        value_delimiter = ','
    )]
    accept_certificate: Vec<OriginPattern>,

    /// Folders of unpacked extensions for the launched browser, separated as in PATH
    #[arg(long, env = "GORMES_BROWSER_EXTENSION", global = true, value_name = "DIRS")]
    extension: Option<OsString>,

    /// Permissions in the launched browser, such as notifications or camera=https://example.com (repeat, or use commas)
    #[arg(long, env = "GORMES_BROWSER_GRANT", global = true, value_name = "NAME[=ORIGIN]", value_delimiter = ',')]
    grant: Vec<Permission>,

    /// One more argument for the launched browser (repeat; in the variable, one a line)
    #[arg(
        long,
        env = "GORMES_BROWSER_BROWSER_ARG",
        global = true,
        value_name = "ARG",
        value_delimiter = '\n',
        allow_hyphen_values = true,
        hide_env_values = true
    )]
    browser_arg: Vec<String>,
}

impl LaunchFlags {
    pub fn resolve(self) -> LaunchOptions {
        LaunchOptions {
            profile: self.browser_profile,
            proxy: self.proxy,
            certificates: self.accept_certificate,
            extensions: folders(self.extension),
            permissions: self.grant,
            arguments: self.browser_arg.into_iter().filter_map(|word| super::non_blank(Some(word))).collect(),
        }
    }
}
