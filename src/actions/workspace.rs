//! `workspace`: lists, reads and saves helpers and site notes. It needs no browser.

use super::prelude::*;

pub const KIND: Kind = Kind {
    name: "workspace",
    description: "List, read or save the workspace's helpers and site notes.",
    fields: &[
        field("workspace_action", Shape::Choice(&["list", "read", "save"]), Plain, "Default list"),
        field("path", Shape::Text, Plain, "For read and save, such as helpers/login.js"),
        field("content", Shape::Verbatim, Plain, "For save: the whole file"),
    ],
    requires: &[],
    effect: Effect::Any,
    group: Group::Scripts,
    restricted: Restricted::Denied,
    data: &[schema_of::<WorkspaceFile>],
    decode: |fields| {
        Ok(Action::Workspace(match fields.or_default::<String>("workspace_action").as_str() {
            "read" => WorkspaceAction::Read { path: fields.required("path", "reading")? },
            "save" => WorkspaceAction::Save {
                path: fields.required("path", "saving")?,
                content: fields.required("content", "saving")?,
            },
            _ => WorkspaceAction::List,
        }))
    },
};

#[derive(Clone, Debug)]
pub enum WorkspaceAction {
    List,
    Read { path: String },
    Save { path: String, content: String },
}

#[derive(Serialize, JsonSchema)]
pub struct WorkspaceFile {
    /// workspace: the file that was read or saved
    pub path: String,
    /// workspace: its hash
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sha256: Option<String>,
    /// workspace: what was read
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content: Option<String>,
}
