//! Builds the executor that a [`Config`] describes.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    config::Config,
    contract::{Code, Failure},
    evidence::Log,
    executor::{Artifacts, Executor, Parts, RefCounts},
    policy::{Policy, UploadFolders, UrlPolicy, WriteMode},
    protocol::cdp::transcript::{Recorder, Transcript},
    secrets::Secrets,
    session::{Har, SessionConfig},
    source::{self, SourceConfig, devtools::DevToolsSource},
    storage::Home,
    vault::Vault,
    workspace::Workspace,
};

/// Never fails: if the settings cannot be used, every action is answered with the reason.
pub fn executor(config: &Config) -> Executor {
    Executor::new(policy(config), parts(config))
}

/// The same for a daemon, which goes on counting refs from the file. A replay counts as its transcript does.
pub fn lasting_executor(config: &Config, ref_counts: PathBuf) -> Executor {
    let ref_counts = config.replay.is_none().then(|| RefCounts::open(ref_counts));
    Executor::new(policy(config), parts(config).map(|parts| Parts { ref_counts, ..parts }))
}

fn parts(config: &Config) -> Result<Parts, Failure> {
    if config.limits.writes.mode == WriteMode::Confirm && (config.record.is_some() || config.replay.is_some()) {
        let message =
            "a transcript cannot hold a person's answers; use --writes block, or leave --record and --replay out";
        return Err(Failure::new(Code::Unsupported, message));
    }
    let mut shared = source_config(config)?;
    shared.recorder = config.record.as_deref().map(|path| Recorder::new(path, shared.session.secrets.clone()));
    shared.session.har = config.har.as_deref().map(Har::new);
    let open_log = |folder: &Path| {
        Log::open(folder)
            .map_err(|why| Failure::unavailable(format!("cannot keep evidence in {}: {why}", folder.display())))
    };
    Ok(Parts {
        home: shared.session.home.clone(),
        artifacts: Artifacts::new(shared.session.home.artifacts(), shared.session.max_download_bytes),
        evidence: config.evidence.as_deref().map(open_log).transpose()?,
        workspace: Workspace::open(&config.workspace)?,
        secrets: shared.session.secrets.clone(),
        keys: config.keys.clone(),
        vault: config.replay.is_none().then(|| Vault::new(&shared.session.home, config.keys.clone())),
        has_transcript: config.record.is_some() || config.replay.is_some(),
        ref_counts: None,
        default_timeout: config.limits.timeout,
        source: match &config.replay {
            Some(path) => Transcript::read(path, shared.session.secrets.clone())
                .map(|transcript| Arc::new(DevToolsSource::replaying(transcript, shared)) as _),
            None => source::choose::source(&config.browser, shared),
        },
    })
}

pub fn home(config: &Config) -> Result<Home, Failure> {
    Home::new(config.home.as_deref()).map_err(|why| Failure::unavailable(why.to_string()))
}

pub fn policy(config: &Config) -> Policy {
    let limits = &config.limits;
    Policy {
        profile: limits.profile,
        urls: UrlPolicy { origins: limits.origins.clone(), schemes: limits.schemes.clone(), block_private: false },
        uploads: UploadFolders::new(limits.upload_folders.clone()),
        writes: limits.writes.clone(),
    }
}

/// What sources are built from. It records nothing, so commands that only probe can use it too.
pub fn source_config(config: &Config) -> Result<SourceConfig, Failure> {
    let limits = &config.limits;
    let session = SessionConfig {
        home: home(config)?,
        policy: policy(config),
        isolate: limits.isolate,
        keep_tabs: limits.keep_tabs,
        max_tabs: limits.max_tabs.into(),
        max_download_bytes: u64::from(limits.max_artifact_mb) << 20,
        secrets: Secrets::default(),
        har: None,
        remote_files: None,
        launch: config.browser.local.options.clone(),
    };
    let proxy_login = session.launch.proxy.iter().flat_map(|proxy| &proxy.login);
    proxy_login.for_each(|(_, password)| session.secrets.add(password.expose()));
    Ok(SourceConfig { session, recorder: None })
}
