//! `get_images`: the page's images, in the shape that Go gives them.

use serde_json::{Value, json};

use super::prelude::*;
use crate::contract::data::RawResult;

pub const KIND: Kind = Kind {
    name: "get_images",
    description: "List the page's images, with src, alt and size.",
    fields: &[],
    requires: &[],
    effect: Effect::Reads,
    group: Group::Files,
    restricted: Restricted::Allowed,
    data: &[schema_of::<RawResult>],
    decode: |_| Action::browser(GetImages),
};

/// Gormes' limit.
const MAX_IMAGES: usize = 200;

page_calls! {
    Images = "images" { most: usize } -> Vec<Value>;
}

#[derive(Debug)]
pub struct GetImages;

#[async_trait]
impl Operation for GetImages {
    fn demands(&self) -> Demands {
        Demands::READS
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let found = driver.call_everywhere("the page", Images { most: MAX_IMAGES }).await?;
        let mut images: Vec<_> = found.into_iter().flat_map(|(_, images)| images).take(MAX_IMAGES).collect();
        for (index, image) in images.iter_mut().enumerate() {
            image["index"] = index.into();
        }
        driver.report.data.merge(RawResult::of(&json!({"result": {"type": "object", "value": images}})));
        driver.read_page_info().await?;
        Ok(Then::Done)
    }
}
