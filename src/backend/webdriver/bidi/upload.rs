//! Uploads. BiDi's own command takes paths on the browser's machine, so the content is sent instead.

use std::{path::PathBuf, time::Duration};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use serde_json::{Value, json};

use super::BidiSession;
use crate::{
    action::{Code, Failure, Target},
    backend::{Report, Step, webdriver::unsupported},
    page::{Aim, Flow, Halt, Located, Surface},
};

const MAX_BYTES: u64 = 32 << 20;
const CHOOSER_PATIENCE: Duration = Duration::from_millis(1500);

#[derive(Deserialize)]
struct Way {
    input: Option<u64>,
    button: bool,
}

impl BidiSession {
    pub(super) async fn upload(
        &mut self,
        target: &Target,
        paths: &[PathBuf],
        step: Step<'_>,
        report: &mut Report,
    ) -> Flow<()> {
        let files = read(paths).await?;
        let mut driver = self.driver(step, report);
        let element = driver.resolve(target, true).await?;
        let way: Way = driver.call_on(&element, "uploadWay", json!({"count": paths.len()})).await?;
        if let Some(node) = way.input {
            step.touched.set(true);
            driver.call_on::<Value>(&Located { node, ..element.clone() }, "giveFiles", json!({"files": files})).await?;
            return self.client.settle(Some(element.doc)).await;
        }
        if !way.button {
            driver.reach(&element, Aim::default()).await?;
            step.touched.set(true);
            if driver.call_on(&element, "dropFiles", json!({"files": files})).await? {
                return self.client.settle(Some(element.doc)).await;
            }
        }
        driver.click_once(&element).await?;
        self.answer_chooser(&element.label, files).await
    }

    async fn answer_chooser(&mut self, label: &str, files: Value) -> Flow<()> {
        self.client.within(CHOOSER_PATIENCE, |client| client.journal.chooser.is_some()).await?;
        let none = || Failure::new(Code::NotEditable, format!("{label} opened no file chooser; choose the file input"));
        let chooser = self.client.journal.chooser.take().ok_or_else(none)?;
        let frame = chooser["context"].as_str().and_then(|context| self.client.tabs.frames.get(context));
        let doc = frame.and_then(|frame| frame.doc()).ok_or_else(none)?;
        let input = chooser["element"]["sharedId"].as_str();
        let input = input.ok_or_else(|| unsupported("answer a file chooser that no input stands behind"))?;
        let id = self.client.start(doc, "giveFiles", &json!({"files": files}), &[json!({"sharedId": input})]);
        let refusal = |detail: &str| Failure::new(Code::ValueRejected, format!("{label} {detail}")).into();
        match self.client.finish(id, self.client.deadline).await {
            Ok((reply, _)) => match reply["refusal"]["detail"].as_str() {
                Some(detail) => Err(refusal(detail)),
                None => self.client.settle(Some(doc)).await,
            },
            Err(Halt::Gone) => Err(refusal("lost its file input before it had the files; take a snapshot")),
            Err(halt) => Err(halt),
        }
    }
}

async fn read(paths: &[PathBuf]) -> Result<Value, Failure> {
    let (mut files, mut total) = (Vec::new(), 0);
    for path in paths {
        let unreadable = |why| Failure::invalid(format!("cannot read {}: {why}", path.display()));
        total += tokio::fs::metadata(path).await.map_err(unreadable)?.len();
        if total > MAX_BYTES {
            let message = format!("WebDriver uploads at most {} MB at once; send less, or use CDP", MAX_BYTES >> 20);
            return Err(Failure::new(Code::TooLarge, message));
        }
        let content = BASE64_STANDARD.encode(tokio::fs::read(path).await.map_err(unreadable)?);
        files.push(json!({"name": path.file_name().unwrap_or_default().to_string_lossy(), "base64": content}));
    }
    Ok(files.into())
}
