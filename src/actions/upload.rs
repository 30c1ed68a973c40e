//! `upload`: gives files to a file input, a file chooser or a drop zone.

use std::path::PathBuf;

use super::prelude::*;

pub const KIND: Kind = Kind {
    name: "upload",
    description: "Give files to a file input, a drop zone, or a control that opens the file chooser.",
    fields: &[REF, TARGET, field("files", Shape::Texts(1), Plain, "Paths inside the host's upload folders")],
    requires: &[ELEMENT, &["files"]],
    effect: Effect::Any,
    group: Group::Files,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| Action::browser(Upload { target: fields.target()?, files: fields.or_default("files") }),
};

#[derive(Debug)]
struct Upload {
    target: Target,
    /// As the caller wrote them.
    files: Vec<PathBuf>,
}

#[async_trait]
impl Operation for Upload {
    fn demands(&self) -> Demands {
        Demands { capability: Some(Capability::Uploads), ..Demands::ACTS }
    }

    async fn admit(&self, policy: &Policy) -> Result<(), Failure> {
        policy.uploads.resolve_all(&self.files).await.map(drop)
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let paths = driver.config().policy.uploads.resolve_all(&self.files).await?;
        let element = driver.resolve_even_hidden(&self.target).await?;
        driver.upload(&element, &paths).await?;
        Ok(Then::Observe)
    }
}
