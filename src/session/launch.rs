//! How the host wants a launched browser started. Sessions have a part in some of it.

use std::{path::PathBuf, str::FromStr};

use url::Url;

use crate::{policy::OriginPattern, secrets::Secret};

#[derive(Clone, Debug, Default)]
pub struct LaunchOptions {
    /// The name of a profile that is kept.
    pub profile: Option<String>,
    pub proxy: Option<Proxy>,
    /// The origins whose certificates are accepted, whatever is wrong with them.
    pub certificates: Vec<OriginPattern>,
    pub extensions: Vec<PathBuf>,
    pub permissions: Vec<Permission>,
    pub arguments: Vec<String>,
}

impl LaunchOptions {
    /// A task's own context would lack these, so an allowlist then holds for the whole browser instead.
    pub fn needs_default_context(&self) -> bool {
        self.profile.is_some() || !self.extensions.is_empty()
    }
}

#[derive(Clone, Debug)]
pub struct Proxy {
    /// Scheme, host and port.
    pub server: String,
    pub login: Option<(String, Secret)>,
}

impl FromStr for Proxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str =
            "write http://HOST:PORT, with USER:PASSWORD@ before the host if need be, or socks5://HOST:PORT";
        let text = text.trim().trim_matches(['"', '\'']);
        let url =
            Url::parse(&if text.contains("://") { text.into() } else { format!("http://{text}") }).or(Err(ADVICE))?;
        let decoded = |part: &str| percent_encoding::percent_decode_str(part).decode_utf8_lossy().into_owned();
        let login = (!url.username().is_empty())
            .then(|| (decoded(url.username()), Secret::new(decoded(url.password().unwrap_or_default()))));
        match (url.scheme(), url.host_str(), url.port_or_known_default()) {
            ("socks4" | "socks5", ..) if login.is_some() => Err("Chromium gives no login to a SOCKS proxy"),
            (scheme @ ("http" | "https" | "socks4" | "socks5"), Some(host), Some(port)) => {
                Ok(Self { server: format!("{scheme}://{host}:{port}"), login })
            }
            _ => Err(ADVICE),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Permission {
    /// As `navigator.permissions` spells it.
    pub name: String,
    /// `None` is every origin.
    pub origin: Option<String>,
}

impl FromStr for Permission {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, origin) = text.split_once('=').map_or((text, None), |(name, origin)| (name, Some(origin)));
        Ok(Self { name: name.trim().into(), origin: origin.map(crate::policy::exact_origin).transpose()? })
    }
}
