//! Builds the executor that the settings describe.

use std::{path::Path, sync::Arc, time::Duration};

use crate::{
    contract::Failure,
    evidence::Log,
    executor::{Artifacts, Executor, Parts},
    policy::{Policy, UploadFolders, UrlPolicy},
    protocol::cdp::transcript::{Recorder, Transcript},
    secrets::Secrets,
    session::SessionConfig,
    settings::Settings,
    source::{self, SourceConfig, devtools::DevToolsSource},
    storage::Home,
    workspace::Workspace,
};

/// Never fails: if the settings cannot be used, every action is answered with the reason.
pub fn executor(settings: &Settings) -> Executor {
    Executor::new(policy(settings), parts(settings))
}

fn parts(settings: &Settings) -> Result<Parts, Failure> {
    let mut config = config(settings)?;
    config.recorder = settings.record.as_deref().map(|path| Recorder::new(path, config.session.secrets.clone()));
    let open_log = |folder: &Path| {
        Log::open(folder)
            .map_err(|why| Failure::unavailable(format!("cannot keep evidence in {}: {why}", folder.display())))
    };
    Ok(Parts {
        home: config.session.home.clone(),
        artifacts: Artifacts::new(config.session.home.artifacts(), config.session.max_download_bytes),
        evidence: settings.evidence.as_deref().map(open_log).transpose()?,
        workspace: Workspace::open(&settings.workspace)?,
        secrets: config.session.secrets.clone(),
        default_timeout: Duration::from_millis(settings.timeout_ms),
        source: match &settings.replay {
            Some(path) => Transcript::read(path, config.session.secrets.clone())
                .map(|transcript| Arc::new(DevToolsSource::replaying(transcript, config)) as _),
            None => source::choose::source(&settings.backend, &settings.local, config),
        },
    })
}

pub fn home(settings: &Settings) -> Result<Home, Failure> {
    Home::new(settings.home.as_deref()).map_err(|why| Failure::unavailable(why.to_string()))
}

pub fn policy(settings: &Settings) -> Policy {
    let limits = &settings.limits;
    Policy {
        profile: limits.profile,
        urls: UrlPolicy {
            origins: limits.allow_origin.clone(),
            schemes: limits.allow_scheme.clone(),
            block_private: false,
        },
        uploads: UploadFolders::new(limits.upload_dir.as_deref()),
    }
}

/// What backends are built from. It records nothing, so commands that only probe can use it too.
pub fn config(settings: &Settings) -> Result<SourceConfig, Failure> {
    let limits = &settings.limits;
    let session = SessionConfig {
        home: home(settings)?,
        policy: policy(settings),
        isolate: limits.isolate,
        keep_tabs: limits.keep_tabs,
        max_tabs: limits.max_tabs.into(),
        max_download_bytes: u64::from(limits.max_artifact_mb) << 20,
        secrets: Secrets::default(),
    };
    Ok(SourceConfig { session, recorder: None })
}
