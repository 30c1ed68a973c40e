//! What every backend's screenshot needs: the page's geometry, the marks on it, and its size in the result.

use serde::Deserialize;
use serde_json::{Value, json};

use super::step::{Attachment, Report};

/// What `viewport` in `picture.js` returns, in CSS pixels.
#[derive(Deserialize)]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
    pub left: f64,
    pub top: f64,
    pub page_width: f64,
    pub page_height: f64,
    pub pixel_ratio: f64,
}

impl Viewport {
    /// Marks as `redraw` takes them, on a picture of the page (`full`) or viewport with `zoom` pixels to a CSS pixel.
    pub fn place(&self, marks: Vec<(String, [f64; 4])>, full: bool, zoom: f64) -> Value {
        let (left, top) = if full { (self.left, self.top) } else { (0.0, 0.0) };
        let place = |[x, y, width, height]: [f64; 4]| [x + left, y + top, width, height].map(|length| length * zoom);
        marks.into_iter().map(|(label, bounds)| json!({"label": label, "box": place(bounds)})).collect()
    }
}

impl Report {
    pub fn attach_png(&mut self, bytes: Vec<u8>, zoom: f64) {
        // A PNG's header holds its width and height at these offsets.
        let side = |offset: usize| {
            bytes.get(offset..).and_then(<[u8]>::first_chunk).map_or(0, |side| u32::from_be_bytes(*side))
        };
        self.data.extend([
            ("width".into(), side(16).into()),
            ("height".into(), side(20).into()),
            ("scale".into(), zoom.recip().into()),
        ]);
        self.attachment = Some(Attachment { extension: "png", bytes });
    }
}
