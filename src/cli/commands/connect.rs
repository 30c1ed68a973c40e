//! `connect`, `status` and `disconnect`: use the browser that a person already runs.

use std::{fs, path::Path, process::ExitCode};

use crate::{
    assemble,
    cli::{
        Exit, print,
        serve::daemon::{self, DaemonFiles},
    },
    config::{Backend, Config},
    contract::Failure,
    net::endpoint::{Endpoint, probe},
    secrets::{Secret, Secrets},
    session::SessionConfig,
    source::{
        choose,
        local::{
            self, Program, chromium,
            everyday::{EverydayBrowser, HOW_TO_ALLOW},
            remembered,
        },
    },
    storage::Home,
};

/// Chrome listens on the second if another program has the first.
const USUAL: [&str; 2] = ["http://127.0.0.1:9222", "http://[::1]:9222"];
const USUAL_PORT: u16 = 9222;

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// Check that a running browser answers, and use it from now on
    Connect {
        /// Its DevTools address [default: http://127.0.0.1:9222, else your everyday Chrome, Edge or Brave]
        url: Option<Secret>,
    },
    /// Say which browser is used, whether it answers, and which daemons run
    Status,
    /// Forget the browser that `connect` remembered, and close our tabs in it
    Disconnect,
}

pub async fn run(command: Command, config: &Config) -> Exit {
    let home = assemble::home(config).map_err(|failure| failure.message)?;
    match command {
        Command::Connect { url } => connect(url, &home, config).await,
        Command::Status => status(&home, config).await,
        Command::Disconnect => disconnect(&home, config).await,
    }
}

async fn connect(url: Option<Secret>, home: &Home, config: &Config) -> Exit {
    let everyday = || EverydayBrowser::found().into_iter().map(Secret::new);
    let candidates =
        url.map_or_else(|| USUAL.map(Secret::new).into_iter().chain(everyday()).collect(), |url| vec![url]);
    let mut first_failure = None;
    for url in &candidates {
        match describe(url).await {
            Ok(browser) => {
                remembered::write(home, url)
                    .map_err(|why| format!("cannot remember the browser in {}: {why}", home.root().display()))?;
                print(&format!("Connected to {browser}. Your own tabs are left alone."))?;
                return note_overriding_setting(config);
            }
            Err(failure) => drop(first_failure.get_or_insert(failure.message)),
        }
    }
    let advice = how_to_start(&candidates[0], home, config).map(|advice| format!("\n{advice}"));
    Err(first_failure.into_iter().chain(advice).collect())
}

async fn status(home: &Home, config: &Config) -> Exit {
    let browser = browser(config, false).await;
    print(browser.as_ref().unwrap_or_else(|problem| problem))?;
    for files in DaemonFiles::all(home) {
        if let Some(pid) = files.pid() {
            print(&format!("daemon {}: running as process {pid}", files.name()))?;
        }
    }
    Ok(if browser.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

async fn disconnect(home: &Home, config: &Config) -> Exit {
    let url = remembered::read(home).ok().flatten();
    let was_remembered = remembered::forget(home).map_err(|why| format!("cannot forget the browser: {why}"))?;
    let mut daemons = DaemonFiles::all(home);
    daemons.retain(|files| url.as_ref().is_some_and(|url| files.uses_remembered(url)));
    daemon::stop(&daemons).await?;
    print(if was_remembered { "Disconnected. The browser keeps running." } else { "No browser was remembered." })?;
    note_overriding_setting(config)
}

fn note_overriding_setting(config: &Config) -> Exit {
    if let Some(named) = &config.browser.local.cdp_url {
        print(&format!("{} is set, and names the browser until you unset it.", named.source))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The browser that the settings lead to, or why there is none and what to do.
pub async fn browser(config: &Config, may_launch: bool) -> Result<String, String> {
    let message = |failure: Failure| failure.message;
    if let Some(file) = &config.replay {
        let unreadable = |why| format!("cannot read the transcript {}: {why}; correct --replay", file.display());
        return fs::File::open(file).map(|_| format!("replaying {}", file.display())).map_err(unreadable);
    }
    let shared = assemble::source_config(config).map_err(message)?;
    match choose::backend(&config.browser, &shared) {
        Ok(Backend::Cdp) => own_browser(config, &shared.session, may_launch).await,
        _ => Ok(format!("{} (configured, not contacted)", choose::describe(&config.browser, shared).map_err(message)?)),
    }
}

async fn own_browser(config: &Config, session: &SessionConfig, may_launch: bool) -> Result<String, String> {
    let (own, home) = (&config.browser.local, &session.home);
    local::check_options(own, session, own.launch && own.cdp_url.is_none()).map_err(|failure| failure.message)?;
    if let Some(named) = local::cdp_url(own, home).map_err(|failure| failure.message)? {
        let described = describe(&named.url).await;
        return described.map(|browser| format!("{browser}, from {}", named.source)).map_err(|failure| {
            let advice = how_to_start(&named.url, home, config).map(|advice| format!("\n{advice}"));
            format!("{}\nThe address is from {}.{}", failure.message, named.source, advice.unwrap_or_default())
        });
    }
    if let Some(firefox) = local::firefox(own) {
        let file = firefox.find().map_err(|failure| failure.message)?;
        return Ok(format!("a Firefox that --launch starts, from {}", file.display()));
    }
    match local::launcher(own, session) {
        Some(launcher) if may_launch => {
            let product = probe::product(&*launcher).await;
            launcher.shutdown().await;
            product.map(|product| format!("{product}, started by --launch")).map_err(|failure| failure.message)
        }
        Some(_) => Ok("a Chromium that --launch starts".into()),
        None => Err(format!(
            "no browser is configured; add --launch, set CHROME_REMOTE_DEBUGGING_URL, or run `gormes-browser connect`\n{}",
            start_on(USUAL_PORT, home, config)
        )),
    }
}

/// `Chrome/140.0 at http://127.0.0.1:9222`.
async fn describe(url: &Secret) -> Result<String, Failure> {
    if let Some(browser) = EverydayBrowser::at(url.expose()) {
        let folder = browser.folder().display();
        eprintln!("If the browser of {folder} asks whether to allow remote debugging, click Allow.");
        return Ok(format!("{} with the profile in {folder}", probe::product(&browser).await?));
    }
    let endpoint = Endpoint::new(url.expose(), &Secrets::default())?;
    Ok(format!("{} at {}", probe::product(&endpoint).await?, endpoint.shown()))
}

/// This system's command for a browser that answers at `url`, unless that is another machine.
fn how_to_start(url: &Secret, home: &Home, config: &Config) -> Option<String> {
    let port = Endpoint::new(url.expose(), &Secrets::default()).ok()?.loopback_port()?;
    Some(start_on(port, home, config))
}

fn start_on(port: u16, home: &Home, config: &Config) -> String {
    match chromium::find(crate::source::local::chosen_chromium(&config.browser.local, home).as_deref()) {
        Ok(program) => format!(
            "To use your everyday browser, {HOW_TO_ALLOW}.\nOr start a browser with:\n  {}",
            start_command(&program, port, home)
        ),
        Err(failure) => failure.message,
    }
}

/// Chrome ignores the port with the user's everyday profile, so it is given another.
fn start_command(program: &Path, port: u16, home: &Home) -> String {
    let words = [
        program.display().to_string(),
        format!("--remote-debugging-port={port}"),
        format!("--user-data-dir={}", home.root().join("chrome-profile").display()),
        "--no-first-run".into(),
    ];
    let words = words.iter().map(String::as_str).chain(chromium::sandbox_flag()).map(quote);
    // PowerShell needs `&` to run a quoted name.
    cfg!(windows).then(|| "&".into()).into_iter().chain(words).collect::<Vec<_>>().join(" ")
}

/// For a POSIX shell, or PowerShell.
fn quote(word: &str) -> String {
    if word.chars().all(|c| c.is_ascii_alphanumeric() || "-_=/.".contains(c)) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}
