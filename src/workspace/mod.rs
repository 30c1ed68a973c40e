//! Helpers and site skills, which agents write around the core.

pub mod engine;
mod files;
pub mod learn;
mod supervise;

use std::{path::Path, time::Duration};

use async_trait::async_trait;
pub use files::WorkspacePath;
use files::{Folder, TYPES_FILE};
use serde_json::{Value, json};

use crate::{
    actions::{Request, workspace::WorkspaceAction},
    config::{Access, WorkspaceConfig},
    contract::{Code, Data, Failure, Outcome},
    storage,
};

const TYPES: &str = include_str!("template/gormes-browser.d.ts");

/// What a new workspace starts with.
const STARTERS: [(&str, &str); 3] = [
    ("README.md", include_str!("template/README.md")),
    ("jsconfig.json", include_str!("template/jsconfig.json")),
    ("helpers/fill_form.js", include_str!("template/fill_form.js")),
];

/// A helper's only way to the page: the executor, with its policy and evidence.
#[async_trait]
pub trait Host: Send {
    /// Runs in the calling task, whatever `task_id` the request names, and within the helper's deadline.
    async fn act(&mut self, request: Request) -> Outcome;
}

/// Nothing is cached, so an edit takes effect on the next call.
#[derive(Clone)]
pub struct Workspace {
    folder: Folder,
    access: Access,
}

impl Workspace {
    /// `None` without `--workspace`.
    pub fn open(config: &WorkspaceConfig) -> Result<Option<Self>, Failure> {
        config.folder.as_deref().map(|root| Self::at(root, config.access)).transpose()
    }

    pub fn at(root: &Path, access: Access) -> Result<Self, Failure> {
        Ok(Self { folder: Folder::open(root)?, access })
    }

    /// Creates a workspace, or brings one's type declarations up to date. No other file is ever replaced.
    pub fn init(root: &Path) -> std::io::Result<()> {
        files::init(root, &STARTERS, TYPES)
    }

    /// Returns the result's `data`: `value`, and `helper: {name, sha256}`, which a failure carries too.
    /// `url` is the task's page, for site helpers. The executor adds `may_have_acted`.
    pub async fn run(
        &self,
        name: &str,
        args: &Value,
        url: &str,
        timeout: Duration,
        host: &mut dyn Host,
    ) -> Result<Data, Failure> {
        let (name, url) = (name.to_owned(), url.to_owned());
        let place = self.on_disk(move |folder| folder.find_helper(&name, &url)).await?;
        // Read once: the hash is of the very bytes that run.
        let source = self.read(&place).await?;
        let helper = json!({"name": place.helper_name(), "sha256": storage::sha256(source.as_bytes())});
        match supervise::run(&place, &source, args, timeout, host).await {
            Ok(data) => Ok(Data::from_iter([("helper".to_owned(), helper)].into_iter().chain(data))),
            Err(failure) => Err(failure.with("helper", helper)),
        }
    }

    /// The `workspace` kind. Returns the result's `data`.
    pub async fn serve(&self, action: &WorkspaceAction) -> Result<Data, Failure> {
        let (needed, level) = match action {
            WorkspaceAction::Save { .. } => (Access::Write, "write"),
            _ => (Access::Read, "read"),
        };
        if self.access < needed {
            let message = format!("the host has not allowed this; it needs --workspace-access {level}");
            return Err(Failure::new(Code::PolicyDenied, message));
        }
        let data = match action {
            WorkspaceAction::List => self.list().await,
            WorkspaceAction::Read { path } if path == TYPES_FILE => json!({"path": path, "content": TYPES}),
            WorkspaceAction::Read { path } => {
                let content = self.read(&WorkspacePath::parse(path)?).await?;
                json!({"path": path, "sha256": storage::sha256(content.as_bytes()), "content": content})
            }
            WorkspaceAction::Save { path, content } => {
                self.save(&WorkspacePath::parse(path)?, content).await?;
                json!({"path": path, "sha256": storage::sha256(content.as_bytes())})
            }
        };
        Ok(data.as_object().cloned().unwrap_or_default())
    }

    /// A helper that does not load is refused, so that it cannot replace one that works.
    pub async fn save(&self, place: &WorkspacePath, content: &str) -> Result<(), Failure> {
        files::check_size(place, content.len())?;
        if place.is_helper() {
            let unsaved = |why: Failure| Failure { message: format!("not saved: {}", why.message), ..why };
            supervise::load(place, content).await.map_err(unsaved)?;
        }
        let (folder, place, content) = (self.folder.clone(), place.clone(), content.to_owned());
        // In order, so that two saves cannot both take the last free slot.
        storage::in_order(move || folder.write(&place, &content)).await
    }

    pub fn has(&self, place: &WorkspacePath) -> bool {
        self.folder.has(place)
    }

    /// `data.skills` of a `navigate` result. It only names files: opening a page runs no helper's code.
    /// It blocks on the disk.
    pub fn skills_for(&self, url: &str) -> Option<Value> {
        let places = files::sites_of(url).into_iter().flat_map(|site| self.folder.places_in(Some(&site)));
        let (helpers, notes): (Vec<_>, Vec<_>) = places.partition(WorkspacePath::is_helper);
        (!helpers.is_empty() || !notes.is_empty()).then(|| {
            json!({
                "helpers": helpers.iter().map(WorkspacePath::helper_name).collect::<Vec<_>>(),
                "notes": notes.iter().map(WorkspacePath::to_string).collect::<Vec<_>>(),
            })
        })
    }

    async fn on_disk<T: Send + 'static>(&self, work: impl FnOnce(&Folder) -> T + Send + 'static) -> T {
        let folder = self.folder.clone();
        storage::unblock(move || work(&folder)).await
    }

    async fn read(&self, place: &WorkspacePath) -> Result<String, Failure> {
        let place = place.clone();
        self.on_disk(move |folder| folder.read(&place)).await
    }

    async fn list(&self) -> Value {
        let (places, notes): (Vec<_>, Vec<_>) =
            self.on_disk(Folder::places).await.into_iter().partition(WorkspacePath::is_helper);
        let mut helpers = Vec::new();
        for place in places {
            let mut row = json!({"name": place.helper_name(), "path": place.to_string()});
            if let Err(failure) = self.describe(&place, &mut row).await {
                row["error"] = failure.message.into();
            }
            helpers.push(row);
        }
        json!({"helpers": helpers, "notes": notes.iter().map(WorkspacePath::to_string).collect::<Vec<_>>(), "types": TYPES_FILE})
    }

    async fn describe(&self, place: &WorkspacePath, row: &mut Value) -> Result<(), Failure> {
        let source = self.read(place).await?;
        row["sha256"] = storage::sha256(source.as_bytes()).into();
        let declaration = supervise::load(place, &source).await?;
        row["description"] = declaration.description.into();
        row["parameters"] = declaration.parameters;
        Ok(())
    }
}
