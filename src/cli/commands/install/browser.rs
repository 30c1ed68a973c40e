//! Fetching Chrome for Testing.
//!
//! Source: the README of GoogleChromeLabs/chrome-for-testing, for the index and its fields.

use std::{
    fs::{self, File},
    io::{Seek, Write},
    path::Path,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use reqwest::{Client, Response};
use serde_json::Value;
use tokio::process::Command;
use url::Url;

use super::{cannot, output};
use crate::{
    net::endpoint::{http_client_for, root_cause},
    policy::address,
    source::local::fetched,
    storage::{self, Home},
};

const INDEX: &str =
    "https://googlechromelabs.github.io/chrome-for-testing/last-known-good-versions-with-downloads.json";
const SILENCE: Duration = Duration::from_secs(60);
/// Several times the size of any so far.
const MAX_ARCHIVE_BYTES: u64 = 1 << 30;

#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct Args {
    /// The index of versions, for a mirror
    #[arg(long, value_name = "URL", default_value = INDEX, hide_default_value = true)]
    index: Url,
}

pub async fn install(args: &Args, home: &Home) -> Result<String, String> {
    let index: Value = get(&args.index).await?.json().await.map_err(|_| "the index is not JSON; check --index")?;
    let stable = &index["channels"]["Stable"];
    let version = stable["version"].as_str().filter(|text| fetched::version(text).is_some());
    let version = version.ok_or("the index names no stable version; check --index")?;
    let (folder, platform) = (fetched::folder(home), fetched::platform());
    let destination = folder.join(version);
    let program = fetched::program(&destination);
    if program.exists() {
        return Ok(format!("Chrome for Testing {version} is already in {}.", destination.display()));
    }
    let mut downloads = stable["downloads"]["chrome"].as_array().into_iter().flatten();
    let url = downloads.find(|one| one["platform"] == platform).and_then(|one| one["url"].as_str()?.parse().ok());
    let url =
        url.ok_or_else(|| format!("there is no Chrome for Testing for {platform}; install your system's Chromium"))?;

    storage::create_private_folder(&folder).map_err(cannot("create", &folder))?;
    let archive = download(&url, &folder, version).await?;
    // Only a whole browser that starts gets the version's name.
    let draft = tempfile::tempdir_in(&folder).map_err(cannot("write in", &folder))?;
    let unpacked = zip::ZipArchive::new(archive).and_then(|mut archive| archive.extract(draft.path()));
    unpacked.map_err(|why| format!("cannot unpack the download: {why}; nothing was installed"))?;
    check(&fetched::program(draft.path())).await?;
    fs::rename(draft.path(), &destination).map_err(cannot("create", &destination))?;
    Ok(format!("Installed Chrome for Testing {version} as {}.\n--launch now starts it.", program.display()))
}

pub fn uninstall(home: &Home) -> Result<String, String> {
    let folder = fetched::folder(home);
    if !folder.exists() {
        return Ok("No browser was fetched; nothing changed.".into());
    }
    fs::remove_dir_all(&folder).map_err(cannot("remove", &folder))?;
    Ok(format!("Removed {}.", folder.display()))
}

/// What comes is run as a program, so it never crosses the internet unencrypted.
fn is_trusted(url: &Url) -> bool {
    url.scheme() == "https" || (url.scheme() == "http" && address::is_private(url))
}

async fn get(url: &Url) -> Result<Response, String> {
    let host = url.host_str().unwrap_or_default();
    if !is_trusted(url) {
        return Err(format!("a browser is fetched only over https, which the address on {host} is not"));
    }
    let client = http_client_for(url).https_only(url.scheme() == "https").connect_timeout(SILENCE);
    let client: Client = client.read_timeout(SILENCE).build().map_err(|why| root_cause(&why))?;
    let response = client.get(url.clone()).send().await.and_then(Response::error_for_status);
    response.map_err(|why| format!("cannot fetch from {host}: {}; try again later", root_cause(&why.without_url())))
}

async fn download(url: &Url, folder: &Path, version: &str) -> Result<File, String> {
    let mut response = get(url).await?;
    let mut archive = tempfile::tempfile_in(folder).map_err(cannot("write in", folder))?;
    let style = ProgressStyle::with_template("{wide_bar} {bytes} of {total_bytes}, {eta} left").expect("it is valid");
    let bar = response.content_length().map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(style);
    eprintln!("Fetching Chrome for Testing {version}.");
    let broke_off = |why: reqwest::Error| format!("the download broke off: {}; try again", root_cause(&why));
    while let Some(chunk) = response.chunk().await.map_err(broke_off)? {
        archive.write_all(&chunk).map_err(cannot("write in", folder))?;
        bar.inc(chunk.len() as u64);
        if bar.position().max(bar.length().unwrap_or(0)) > MAX_ARCHIVE_BYTES {
            return Err(format!("the download is over {} MB; check --index", MAX_ARCHIVE_BYTES >> 20));
        }
    }
    bar.finish();
    archive.rewind().map_err(cannot("read in", folder))?;
    Ok(archive)
}

async fn check(program: &Path) -> Result<(), String> {
    if !program.exists() {
        return Err("the download holds no browser; nothing was installed".into());
    }
    // There it would open a window.
    if cfg!(windows) {
        return Ok(());
    }
    output(Command::new(program).arg("--version")).await.map(drop).map_err(|why| {
        format!("the browser does not start here: {why}\nInstall the library that it lacks, or your system's Chromium.")
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_browser_never_crosses_the_internet_unencrypted() {
        for (url, is_trusted) in [("https://a.test/", true), ("http://127.0.0.1/", true), ("http://a.test/", false)] {
            assert_eq!(super::is_trusted(&url.parse().unwrap()), is_trusted, "{url}");
        }
    }
}
