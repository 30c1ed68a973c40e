//! `vision`: a screenshot.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::prelude::*;
use crate::{
    contract::data::TRUNCATED,
    session::{Attachment, Capture, GetViewport, View, Viewport},
};

pub const KIND: Kind = Kind {
    name: "vision",
    description: "Take a PNG screenshot. Divide CSS pixels by data.scale to get image pixels.",
    fields: &[
        field("question", Shape::Text, Plain, "What you want to learn from it; echoed in message"),
        field("full", Shape::Flag, Plain, "The whole page instead of the viewport"),
        field("annotate", Shape::Flag, Plain, "Mark the interactive elements with their refs"),
        field("max_dim", Shape::Whole(16, 16_384), Plain, "Shrink the longer side to this many pixels"),
    ],
    requires: &[],
    effect: Effect::Reads,
    group: Group::Files,
    restricted: Restricted::Allowed,
    data: &[schema_of::<Picture>],
    decode: |fields| {
        Action::browser(Vision {
            question: fields.or_default("question"),
            full: fields.or_default("full"),
            annotate: fields.or_default("annotate"),
            max_dim: fields.get("max_dim"),
        })
    },
};

/// The longest side of a picture, and the most CSS pixels that it covers each way: a GPU texture's limit.
const MAX_SIDE: f64 = 16_384.0;
const MAX_PIXELS: f64 = 40e6;

#[derive(Serialize)]
pub struct Mark {
    label: String,
    #[serde(rename = "box")]
    bounds: [f64; 4],
}

page_calls! {
    /// Scales a PNG in base64, and draws the marks on it.
    Redraw = "redraw" { png: String, zoom: f64, marks: Vec<Mark> } -> String;
}

#[derive(Serialize, JsonSchema)]
struct Picture {
    /// vision: the image's width
    width: u32,
    /// vision: the image's height
    height: u32,
    /// vision: CSS pixels per image pixel
    scale: f64,
    /// vision: why the image is larger than max_dim
    #[serde(skip_serializing_if = "Option::is_none")]
    max_dim_ignored: Option<String>,
}

#[derive(Debug, Default)]
pub struct Vision {
    pub question: String,
    pub full: bool,
    pub annotate: bool,
    pub max_dim: Option<u32>,
}

#[async_trait]
impl Operation for Vision {
    fn demands(&self) -> Demands {
        Demands { capability: self.annotate.then_some(Capability::Redrawing), ..Demands::READS }
    }

    fn view(&self) -> View {
        View::Other
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.report.message.clone_from(&self.question);
        let boxes = if self.annotate {
            driver.boxes(self.full).await?
        } else {
            driver.read_page_info().await.map(|()| vec![])?
        };
        let view = driver.call_top(GetViewport {}).await?;
        let capture = self.capture(&view);
        let (protocol, model) = driver.protocol();
        let (mut png, mut zoom) = protocol.screenshot(model, &capture).await?;
        let mut max_dim_ignored = None;
        if capture.zoom < zoom || !boxes.is_empty() {
            match protocol.require(&Capability::Redrawing) {
                Ok(()) => {
                    let marks = boxes.into_iter().map(|one| self.mark(one, &view, capture.zoom)).collect();
                    let redraw = Redraw { png: BASE64_STANDARD.encode(png), zoom: capture.zoom / zoom, marks };
                    png = BASE64_STANDARD.decode(driver.call_top(redraw).await?).unwrap_or_default();
                    zoom = capture.zoom;
                }
                Err(lack) => max_dim_ignored = self.max_dim.and(Some(lack.message)),
            }
        }
        let no_png = || Failure::new(Code::ScreenshotFailed, "the browser sent no PNG; try again, or use snapshot");
        let (width, height) = png_size(&png).ok_or_else(no_png)?;
        driver.report.data.merge(Picture { width, height, scale: zoom.recip(), max_dim_ignored });
        if self.full && view.page_width.max(view.page_height) > MAX_SIDE {
            driver.report.data.merge(TRUNCATED);
        }
        driver.report.attachment = Some(Attachment { extension: "png", bytes: png });
        Ok(Then::Done)
    }
}

impl Vision {
    fn capture(&self, view: &Viewport) -> Capture {
        let area @ [_, _, width, height] = if self.full {
            [0.0, 0.0, view.page_width.min(MAX_SIDE), view.page_height.min(MAX_SIDE)]
        } else {
            [view.left, view.top, view.width, view.height]
        };
        let longest = self.max_dim.map_or(MAX_SIDE, f64::from);
        let zoom = view.pixel_ratio.min(longest / width.max(height)).min((MAX_PIXELS / (width * height)).sqrt());
        Capture { area, is_full: self.full, zoom, pixel_ratio: view.pixel_ratio }
    }

    /// From a box in the viewport to one in the picture.
    fn mark(&self, (label, [x, y, width, height]): (String, [f64; 4]), view: &Viewport, zoom: f64) -> Mark {
        let (left, top) = if self.full { (view.left, view.top) } else { (0.0, 0.0) };
        Mark { label, bounds: [x + left, y + top, width, height].map(|length| length * zoom) }
    }
}

/// A PNG's header holds its width and height at these offsets.
fn png_size(png: &[u8]) -> Option<(u32, u32)> {
    let side = |offset: usize| Some(u32::from_be_bytes(*png.get(offset..)?.first_chunk()?));
    side(16).zip(side(20)).filter(|_| png.starts_with(b"\x89PNG"))
}
