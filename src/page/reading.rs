//! The kinds that look through a page: scroll, wait, find, read, get_images.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Aim, DocId, Driver, Flow, Halt, Input, ScanOptions, observe::FULL_CHARACTERS, step::Attachment, target};
use crate::action::{Code, Condition, Direction, Failure, Target};

/// Gormes' limit.
const MAX_IMAGES: usize = 200;
const WHEEL_STEP: f64 = 600.0;

#[derive(Deserialize)]
struct Found {
    count: usize,
    snippets: Vec<String>,
}

impl Driver<'_> {
    pub(super) async fn scroll(&mut self, direction: Direction, within: Option<&Target>) -> Flow<()> {
        let mut docs = self.surface.documents().await?;
        let mut request = json!({"direction": direction, "node": null});
        let mut subject = "the page".to_owned();
        if let Some(target) = within {
            let element = self.resolve(target, false).await?;
            (docs, request["node"], subject) = (vec![element.doc], element.node.into(), element.label);
        }
        let mut has_pane = false;
        for (index, doc) in docs.into_iter().enumerate() {
            if index > 0 && !self.surface.is_shown(doc) {
                continue;
            }
            let outcome: String = self.call(doc, &subject, "scroll", request.clone()).await?;
            if outcome == "moved" {
                self.step.touched.set(true);
                return self.surface.settle(Some(doc)).await;
            }
            has_pane |= outcome == "end";
        }
        self.report.data.insert("scrolled".into(), false.into());
        self.report.message =
            format!("{subject} does not scroll further {}", json!(direction).as_str().unwrap_or_default());
        if !has_pane && within.is_none() { self.wheel(direction).await } else { Ok(()) }
    }

    /// For a page that moves its content by script, such as a map or a slide show.
    async fn wheel(&mut self, direction: Direction) -> Flow<()> {
        let top = self.top().await?;
        let size: HashMap<String, f64> = self.call(top, "the page", "viewport", Value::Null).await?;
        let by = match direction {
            Direction::Up => [0.0, -WHEEL_STEP],
            Direction::Down => [0.0, WHEEL_STEP],
            Direction::Left => [-WHEEL_STEP, 0.0],
            Direction::Right => [WHEEL_STEP, 0.0],
        };
        self.report.message += "; a wheel turn was sent in case it moves by script";
        self.send(&[Input::Wheel {
            at: ["width", "height"].map(|side| size.get(side).map_or(0.0, |side| side / 2.0)),
            by,
        }])
        .await?;
        self.surface.settle(None).await
    }

    pub(super) async fn wait(&mut self, condition: &Condition) -> Flow<()> {
        loop {
            match self.holds(condition).await {
                Ok(true) => return self.surface.settle(None).await,
                Err(halt) if !target::may_pass(&halt) => return Err(halt),
                _ => self.pause().await?,
            }
        }
    }

    async fn holds(&mut self, condition: &Condition) -> Flow<bool> {
        if let Condition::Url(part) = condition {
            self.whereabouts().await?;
            return Ok(self.report.page.url.contains(part));
        }
        // New content may be in a new closed shadow root.
        self.surface.scan(&ScanOptions::SURVEY, None).await?;
        match condition {
            Condition::Text(text) | Condition::Gone(text) => {
                let shown = self
                    .call_everywhere("the page", "shows", json!({"text": text}))
                    .await?
                    .into_iter()
                    .any(|(_, shows)| shows);
                Ok(shown == matches!(condition, Condition::Text(_)))
            }
            Condition::Actionable(target) => {
                let element = self.locate(target, false).await?;
                let mut reveal = false;
                match self.aim_once(&element, Aim::default(), 1, false, &mut reveal).await {
                    Err(Halt::Failed(_)) if reveal => {
                        self.aim_once(&element, Aim::default(), 1, false, &mut reveal).await
                    }
                    aimed => aimed,
                }?;
                self.note_lasting_target(&element).await.map(|()| true)
            }
            Condition::Url(_) => Ok(false),
        }
    }

    pub(super) async fn find(&mut self, text: &str, nth: usize) -> Flow<()> {
        self.surface.scan(&ScanOptions::WIDE_SURVEY, None).await?;
        let found: Vec<(DocId, Found)> =
            self.call_everywhere("the page", "find", json!({"text": text, "reveal": null})).await?;
        let count: usize = found.iter().map(|(_, found)| found.count).sum();
        let mut index = nth.saturating_sub(1);
        for (doc, found) in found {
            if index < found.count {
                let found: Found = self.call(doc, "the page", "find", json!({"text": text, "reveal": index})).await?;
                self.report.data.extend([("count".into(), count.into()), ("matches".into(), found.snippets.into())]);
                return self.surface.settle(Some(doc)).await;
            }
            index -= found.count;
        }
        let message = format!(
            "{text:?} shows {count} times on the page; try other words, or scroll if the page loads as it goes"
        );
        Err(Failure::new(Code::TargetNotFound, message).with("count", count).into())
    }

    pub(super) async fn read(&mut self, within: Option<&Target>) -> Flow<()> {
        self.surface.scan(&ScanOptions::WIDE_SURVEY, None).await?;
        let markdown = match within {
            Some(target) => {
                let element = self.resolve(target, false).await?;
                self.markdown(element.doc, &element.label, Some(element.node)).await?
            }
            None => {
                let top = self.top().await?;
                self.markdown(top, "the page", None).await?
            }
        };
        self.whereabouts().await?;
        self.report.page.text = markdown.chars().take(FULL_CHARACTERS).collect();
        if self.report.page.text.len() < markdown.len() {
            self.report.data.insert("truncated".into(), true.into());
            self.report.attachment = Some(Attachment { extension: "md", bytes: markdown.into_bytes() });
        }
        Ok(())
    }

    async fn markdown(&mut self, doc: DocId, subject: &str, node: Option<u64>) -> Flow<String> {
        let parts: Vec<String> = self.call(doc, subject, "markdown", json!({"node": node})).await?;
        let mut markdown = String::new();
        for (index, part) in parts.into_iter().enumerate() {
            if index % 2 == 0 {
                markdown += &part;
            } else if let Some(inner) = part.parse().ok().and_then(|frame| self.surface.content(doc, frame)) {
                markdown +=
                    &super::unless_gone(Box::pin(self.markdown(inner, subject, None)).await)?.unwrap_or_default();
            }
        }
        Ok(markdown)
    }

    pub(super) async fn images(&mut self) -> Flow<()> {
        let found: Vec<(DocId, Vec<Value>)> =
            self.call_everywhere("the page", "images", json!({"most": MAX_IMAGES})).await?;
        let mut images: Vec<_> = found.into_iter().flat_map(|(_, images)| images).take(MAX_IMAGES).collect();
        for (index, image) in images.iter_mut().enumerate() {
            image["index"] = index.into();
        }
        self.report
            .data
            .insert("result".into(), json!({"result": {"type": "object", "value": images}}).to_string().into());
        self.whereabouts().await
    }
}
