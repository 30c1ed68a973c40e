//! Screenshots and PDFs.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use super::BidiSession;
use crate::{
    action::{Code, Failure},
    backend::{Attachment, Report, Step},
    page::{self, Flow, Viewport},
};

/// Device pixels. Browsers fail, or return a blank, past the size of a texture.
const LONGEST_SIDE: f64 = 16_384.0;

impl BidiSession {
    pub(super) async fn screenshot(
        &mut self,
        full: bool,
        annotate: bool,
        max_dim: Option<u32>,
        step: Step<'_>,
        report: &mut Report,
    ) -> Flow<()> {
        let mut driver = self.driver(step, report);
        let marks =
            if annotate { driver.marks(full).await? } else { driver.whereabouts().await.map(|()| Vec::new())? };
        let top = driver.top().await?;
        let view: Viewport = page::parse(self.client.value(top, "viewport", Value::Null).await?)?;
        let mut params = json!({"context": self.client.tab});
        let mut size = [view.width, view.height];
        if full {
            let whole = [view.page_width, view.page_height];
            size = whole.map(|side| side.min((LONGEST_SIDE / view.pixel_ratio).floor()));
            params["origin"] = "document".into();
            params["clip"] = json!({"type": "box", "x": 0, "y": 0, "width": size[0], "height": size[1]});
            report.data.extend((size != whole).then(|| ("truncated".into(), true.into())));
        }
        let mut png =
            self.client.command("browsingContext.captureScreenshot", params, Code::ScreenshotFailed).await?["data"]
                .take();
        let zoom = max_dim.map_or(1.0, |most| (f64::from(most) / (size[0].max(size[1]) * view.pixel_ratio)).min(1.0));
        let pixels = view.pixel_ratio * zoom;
        if zoom < 1.0 || !marks.is_empty() {
            let marks = view.place(marks, full, pixels);
            png = self.client.value(top, "redraw", json!({"png": png, "zoom": zoom, "marks": marks})).await?;
        }
        report.attach_png(decode(&png, b"\x89PNG")?, pixels);
        Ok(())
    }

    pub(super) async fn print(&mut self, step: Step<'_>, report: &mut Report) -> Flow<()> {
        let params = json!({"context": self.client.tab, "background": true});
        let printed = self.client.command("browsingContext.print", params, Code::ScreenshotFailed).await?;
        report.attachment = Some(Attachment { extension: "pdf", bytes: decode(&printed["data"], b"%PDF")? });
        self.driver(step, report).whereabouts().await
    }
}

fn decode(data: &Value, signature: &[u8]) -> Result<Vec<u8>, Failure> {
    let bytes = data.as_str().and_then(|data| BASE64_STANDARD.decode(data).ok());
    let damaged = || Failure::new(Code::ScreenshotFailed, "the browser sent a damaged file; try again");
    bytes.filter(|bytes| bytes.starts_with(signature)).ok_or_else(damaged)
}
