//! `--doctor`: what is wrong with the set-up, and how to fix it. It opens no tab and no cloud session.

use std::{fs, path::Path, process::ExitCode};

use super::{connect, install};
use crate::{
    assemble,
    cli::{Exit, print, serve::daemon::DaemonFiles},
    config::Config,
    source::local::{self, chromium},
    storage::{self, Home},
    workspace::Workspace,
};

enum Finding {
    Fine(String),
    Wrong(String),
    /// Nothing to check.
    Unused(String),
}

impl From<Result<String, String>> for Finding {
    fn from(checked: Result<String, String>) -> Self {
        checked.map_or_else(Self::Wrong, Self::Fine)
    }
}

pub async fn run(config: &Config) -> Exit {
    let home = assemble::home(config).map_err(|failure| failure.message);
    let mut findings = vec![
        ("version", Finding::Fine(format!("gormes-browser {}", env!("CARGO_PKG_VERSION")))),
        ("browser", connect::browser(config, true).await.into()),
        ("chromium", installed_chromium(config)),
        ("home", home.clone().and_then(|home| writable(home.root(), "GORMES_BROWSER_HOME")).into()),
    ];
    findings.extend(upload_folders(config).into_iter().map(|finding| ("uploads", finding)));
    findings.extend(config.evidence.as_deref().map(|folder| ("evidence", writable(folder, "--evidence").into())));
    findings.extend(Workspace::open(&config.workspace).err().map(|why| ("workspace", Finding::Wrong(why.message))));
    findings.extend(install::hermes::examine().await.map(|loads| ("hermes", loads.into())));
    findings.extend(home.ok().map(|home| ("daemons", daemons(&home))));
    report(&findings)
}

/// With a setting that cannot be read, nothing else can be checked.
pub fn refuse(complaint: String) -> Exit {
    report(&[("settings", Finding::Wrong(complaint))])
}

fn report(findings: &[(&str, Finding)]) -> Exit {
    for (subject, finding) in findings {
        let (mark, text) = match finding {
            Finding::Fine(text) => ("ok  ", text),
            Finding::Wrong(text) => ("FAIL", text),
            Finding::Unused(text) => ("--  ", text),
        };
        print(&format!("[{mark}] {subject:<9} {}", text.replace('\n', &format!("\n{:17}", ""))))?;
    }
    let is_wrong = findings.iter().any(|(_, finding)| matches!(finding, Finding::Wrong(_)));
    Ok(if is_wrong { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn installed_chromium(config: &Config) -> Finding {
    let own = &config.browser.local;
    let chosen = assemble::home(config).map_or(own.chrome_path.clone(), |home| local::chosen_chromium(own, &home));
    match chromium::find(chosen.as_deref()) {
        Ok(program) => Finding::Fine(program.display().to_string()),
        Err(failure) if own.launch && local::firefox(own).is_none() => Finding::Wrong(failure.message),
        Err(_) => Finding::Unused("none found; only --launch needs one".into()),
    }
}

fn writable(folder: &Path, setting: &str) -> Result<String, String> {
    let trial = storage::create_private_folder(folder).and_then(|()| tempfile::tempfile_in(folder));
    trial
        .and_then(|mut file| std::io::Write::write_all(&mut file, b"trial"))
        .map(|()| folder.display().to_string())
        .map_err(|why| format!("cannot write in {}: {why}; point {setting} at a folder of yours", folder.display()))
}

fn upload_folders(config: &Config) -> Vec<Finding> {
    let check = |folder: &Path| match fs::read_dir(folder) {
        Ok(_) => Finding::Fine(folder.display().to_string()),
        Err(why) => Finding::Wrong(format!(
            "cannot read {}: {why}; create it, or correct GORMES_BROWSER_UPLOAD_DIR",
            folder.display()
        )),
    };
    let findings: Vec<_> = config.limits.upload_folders.iter().map(|folder| check(folder)).collect();
    if findings.is_empty() {
        return vec![Finding::Unused("off; GORMES_BROWSER_UPLOAD_DIR turns them on".into())];
    }
    findings
}

fn daemons(home: &Home) -> Finding {
    let running = |files: &DaemonFiles| Some(format!("{} (process {})", files.name(), files.pid()?));
    let running: Vec<_> = DaemonFiles::all(home).iter().filter_map(running).collect();
    if running.is_empty() {
        return Finding::Unused("none running; a call starts one when it needs it".into());
    }
    Finding::Fine(running.join(", "))
}
