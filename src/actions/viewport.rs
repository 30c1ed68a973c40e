//! `viewport`: sets the size of the task's tabs, later ones too.

use super::prelude::*;

pub const KIND: Kind = Kind {
    name: "viewport",
    description: "Set the size of the viewport.",
    fields: &[
        field("width", Shape::Whole(100, 8192), Plain, "CSS pixels"),
        field("height", Shape::Whole(100, 8192), Plain, "CSS pixels"),
    ],
    requires: &[&["width"], &["height"]],
    effect: Effect::Harmless,
    group: Group::Debug,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| Action::browser(Resize { width: fields.or_default("width"), height: fields.or_default("height") }),
};

#[derive(Debug)]
struct Resize {
    width: u32,
    height: u32,
}

#[async_trait]
impl Operation for Resize {
    fn demands(&self) -> Demands {
        Demands::ACTS
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.step.touched.set(true);
        let (protocol, model) = driver.protocol();
        protocol.set_viewport(model, (self.width, self.height)).await?;
        driver.settle(None).await?;
        Ok(Then::Observe)
    }
}
