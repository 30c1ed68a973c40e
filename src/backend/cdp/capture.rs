//! Screenshots and PDFs.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use super::browser::Browser;
use crate::{
    action::{Code, Failure},
    backend::{Attachment, Report, Step},
    page::{Flow, Halt, Viewport},
};

/// The longest side of a picture, and the most CSS pixels that it covers each way: a GPU texture's limit.
const MAX_SIDE: f64 = 16_384.0;
const MAX_PIXELS: f64 = 40e6;

impl Browser {
    pub async fn screenshot(
        &mut self,
        step: Step<'_>,
        report: &mut Report,
        full: bool,
        annotate: bool,
        max_dim: Option<u32>,
    ) -> Flow<()> {
        let mut driver = self.driver(step, report);
        let marks =
            if annotate { driver.marks(full).await? } else { driver.whereabouts().await.map(|()| Vec::new())? };
        let top = driver.top().await?;
        let view: Viewport = driver.call(top, "the page", "viewport", Value::Null).await?;
        let (left, above) = if full { (0.0, 0.0) } else { (view.left, view.top) };
        let (width, height) = if full {
            (view.page_width.min(MAX_SIDE), view.page_height.min(MAX_SIDE))
        } else {
            (view.width, view.height)
        };
        let longest = max_dim.map_or(MAX_SIDE, f64::from).min(MAX_SIDE);
        let zoom = view.pixel_ratio.min(longest / width.max(height)).min((MAX_PIXELS / (width * height)).sqrt());

        let mut params = json!({"format": "png", "optimizeForSpeed": true, "captureBeyondViewport": full});
        if full || zoom < view.pixel_ratio {
            params["clip"] =
                json!({"x": left, "y": above, "width": width, "height": height, "scale": zoom / view.pixel_ratio});
        }
        let mut png = self.render("Page.captureScreenshot", params, Code::ScreenshotFailed).await?;
        if annotate {
            let marks = view.place(marks, full, zoom);
            png = self
                .driver(step, report)
                .call(top, "the page", "redraw", json!({"png": png, "zoom": 1, "marks": marks}))
                .await?;
        }
        report.attach_png(decode(&png, Code::ScreenshotFailed)?, zoom);
        if full && view.page_width.max(view.page_height) > MAX_SIDE {
            report.data.insert("truncated".into(), true.into());
        }
        Ok(())
    }

    pub async fn pdf(&mut self, step: Step<'_>, report: &mut Report) -> Flow<()> {
        self.driver(step, report).whereabouts().await?;
        let pdf = self
            .render("Page.printToPDF", json!({"printBackground": true, "preferCSSPageSize": true}), Code::Unsupported)
            .await?;
        report.attachment = Some(Attachment { extension: "pdf", bytes: decode(&pdf, Code::Unsupported)? });
        Ok(())
    }

    /// Returns the file in base64.
    async fn render(&mut self, method: &str, params: Value, code: Code) -> Flow<String> {
        let ticket = self.request(&self.session()?, method, params);
        let reply = self.outcome(ticket, None).await?.map_err(|why| unrendered(code, &why))?;
        Ok(reply["data"].as_str().unwrap_or_default().to_owned())
    }
}

fn decode(file: &str, code: Code) -> Flow<Vec<u8>> {
    BASE64_STANDARD
        .decode(file)
        .ok()
        .filter(|bytes| !bytes.is_empty())
        .ok_or_else(|| unrendered(code, "it sent no file"))
}

fn unrendered(code: Code, why: &str) -> Halt {
    Failure::new(code, format!("the browser could not render the page: {why}; try again, or use snapshot")).into()
}
