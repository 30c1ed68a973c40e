//! Builds the executor that the settings describe.

use crate::{
    action::Failure,
    backend::{self, Config},
    executor::Executor,
    policy::{Fence, Policy, UploadFolders},
    secret::Secrets,
    settings::Settings,
    storage::Home,
};

/// Never fails: if the settings cannot be used, every action is answered with the reason.
pub fn executor(settings: &Settings) -> Executor {
    let backend =
        config(settings).and_then(|config| backend::choose::backend(&settings.backend, &settings.local, config));
    Executor(policy(settings), backend.err())
}

pub fn home(settings: &Settings) -> Result<Home, Failure> {
    Home::new(settings.home.as_deref()).map_err(|why| Failure::unavailable(why.to_string()))
}

pub fn policy(settings: &Settings) -> Policy {
    let limits = &settings.limits;
    Policy {
        profile: limits.profile,
        fence: Fence {
            origins: limits.allow_origin.clone(),
            schemes: limits.allow_scheme.clone(),
            block_private: false,
        },
        uploads: UploadFolders::new(limits.upload_dir.as_deref()),
    }
}

/// What backends are built from. It records nothing, so commands that only probe can use it too.
pub fn config(settings: &Settings) -> Result<Config, Failure> {
    let limits = &settings.limits;
    Ok(Config {
        home: home(settings)?,
        fence: policy(settings).fence,
        isolate: limits.isolate,
        keep_tabs: limits.keep_tabs,
        max_tabs: limits.max_tabs.into(),
        max_download_bytes: u64::from(limits.max_artifact_mb) << 20,
        secrets: Secrets::default(),
        recorder: None,
    })
}
