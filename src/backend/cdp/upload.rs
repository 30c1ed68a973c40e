//! `upload`: to a file input, through a file chooser, or onto a drop zone.

use std::{path::PathBuf, time::Duration};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use serde_json::{Value, json};

use super::browser::Browser;
use crate::{
    action::{Code, Failure, Target},
    backend::{Report, Step},
    page::{Aim, DocId, Flow, Halt, Located, unfinished, unless_gone},
};

/// For a browser on another machine, which gets the files' bytes in a command.
const MAX_SENT_BYTES: u64 = 50 << 20;
const CHOOSER_GRACE: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
struct Way {
    input: Option<u64>,
    button: bool,
}

enum Files<'a> {
    Paths(&'a [PathBuf]),
    Bytes(Value),
}

impl Browser {
    pub async fn upload(
        &mut self,
        step: Step<'_>,
        report: &mut Report,
        target: &Target,
        paths: &[PathBuf],
    ) -> Flow<()> {
        let mut driver = self.driver(step, report);
        let element = driver.resolve(target, true).await?;
        let way: Way = driver.call_on(&element, "uploadWay", json!({"count": paths.len()})).await?;
        let files = self.readable_files(element.doc, paths).await?;
        let (doc, input) = match way.input {
            Some(node) => {
                let handle =
                    self.invoke(element.doc, "node => gormes.elementOf(node)", json!({"arguments": [{"value": node}]}));
                (element.doc, self.returned(handle, None).await?["objectId"].take())
            }
            None if !way.button && self.drop_files(step, report, &element, &files).await? => {
                return self.come_to_rest(Some(element.doc), true).await;
            }
            None => self
                .open_chooser(step, report, &element, paths.len())
                .await
                .map_err(|halt| if step.touched.get() { unfinished("the upload", halt) } else { halt })?,
        };
        step.touched.set(true);
        match self.give_files(doc, input, &files).await {
            // A page that leaves as soon as it has the files may not answer.
            Err(Halt::Gone) if self.documents.get(doc).is_none() || self.is_leaving() => {}
            given => given?,
        }
        self.come_to_rest(Some(doc), true).await
    }

    /// A browser in a container or a cloud takes any path, and then reads nothing. So it is tried on a spare input.
    async fn readable_files<'a>(&mut self, doc: DocId, paths: &'a [PathBuf]) -> Flow<Files<'a>> {
        let unreadable =
            |why: std::io::Error| Failure::invalid(format!("a file cannot be read: {why}; check it and try again"));
        let sizes: Vec<u64> =
            paths.iter().map(|path| Ok(path.metadata()?.len())).collect::<Result<_, _>>().map_err(unreadable)?;
        let spare = "() => Object.assign(document.createElementNS('http://www.w3.org/1999/xhtml', 'input'), {type: 'file', multiple: true})";
        let spare = self.invoke(doc, spare, json!({}));
        let spare = self.returned(spare, None).await?["objectId"].take();
        unless_gone(self.give_files(doc, spare.clone(), &Files::Paths(paths)).await)?;
        let seen = self.invoke(
            doc,
            "input => [...input.files].map(file => file.size)",
            json!({"arguments": [{"objectId": spare}], "returnByValue": true}),
        );
        if self.returned(seen, None).await?["value"] == json!(sizes) && sizes.iter().any(|size| *size > 0) {
            return Ok(Files::Paths(paths));
        }
        if sizes.iter().sum::<u64>() > MAX_SENT_BYTES {
            let message = format!(
                "the browser cannot see these files, and at most {} MB can be sent to it; upload less at once",
                MAX_SENT_BYTES >> 20
            );
            return Err(Failure::new(Code::TooLarge, message).into());
        }
        self.wire.conceal();
        let read = |path: &PathBuf| {
            Ok(
                json!({"name": path.file_name().map(|name| name.to_string_lossy()), "base64": BASE64_STANDARD.encode(std::fs::read(path)?)}),
            )
        };
        Ok(Files::Bytes(paths.iter().map(read).collect::<Result<_, _>>().map_err(unreadable)?))
    }

    async fn give_files(&mut self, doc: DocId, input: Value, files: &Files<'_>) -> Flow<()> {
        let given = match files {
            Files::Paths(paths) => {
                let session = self.documents.get(doc).ok_or(Halt::Gone)?.place.session.clone();
                self.request_about(
                    Some(doc),
                    &session,
                    "DOM.setFileInputFiles",
                    json!({"objectId": input, "files": spell(paths)}),
                )
            }
            Files::Bytes(files) => self.invoke(
                doc,
                "(input, files) => gormes.giveFiles(input, files)",
                json!({"arguments": [{"objectId": input}, {"value": files}]}),
            ),
        };
        self.returned(given, None).await.map(drop)
    }

    /// Clicks the element, and returns the input whose chooser that opened.
    async fn open_chooser(
        &mut self,
        step: Step<'_>,
        report: &mut Report,
        element: &Located,
        count: usize,
    ) -> Flow<(DocId, Value)> {
        self.driver(step, report).click_once(element).await?;
        self.wait_for(self.now() + CHOOSER_GRACE, |browser| browser.action.chooser.is_some()).await?;
        let refusal = |code, detail: &str| Failure::new(code, format!("{} was clicked, but {detail}", element.label));
        let chooser = self.action.chooser.take().ok_or_else(|| {
            refusal(Code::NotEditable, "it opened no file chooser; give the file input or the button that does")
        })?;
        if count > 1 && !chooser.takes_several {
            return Err(
                refusal(Code::ValueRejected, "its chooser takes one file at a time; upload them one by one").into()
            );
        }
        let node = chooser.input.ok_or_else(|| {
            refusal(Code::Unsupported, "its picker has no file input behind it; look for another way to upload")
        })?;
        let doc = self.documents.in_frame(&chooser.frame).ok_or(Halt::Gone)?;
        let world = self.documents.get(doc).ok_or(Halt::Gone)?.place.world_number;
        let mut resolved = self
            .command(&chooser.session, "DOM.resolveNode", json!({"backendNodeId": node, "executionContextId": world}))
            .await?;
        Ok((doc, resolved["object"]["objectId"].take()))
    }

    /// Returns whether the element took the drop. If not, the drag is called off.
    async fn drop_files(
        &mut self,
        step: Step<'_>,
        report: &mut Report,
        element: &Located,
        files: &Files<'_>,
    ) -> Flow<bool> {
        let [x, y] = self.driver(step, report).reach(element, Aim::default()).await?.point();
        step.touched.set(true);
        let paths = match files {
            Files::Paths(paths) => spell(paths),
            Files::Bytes(files) => {
                return self.driver(step, report).call_on(element, "dropFiles", json!({"files": files})).await;
            }
        };
        let session = self.session()?;
        let event = |kind: &str| json!({"type": kind, "x": x, "y": y, "data": {"items": [], "files": paths, "dragOperationsMask": 1}});
        self.driver(step, report).call::<Value>(element.doc, &element.label, "watchDrop", Value::Null).await?;
        for kind in ["dragEnter", "dragOver"] {
            self.command(&session, "Input.dispatchDragEvent", event(kind)).await?;
        }
        // A drop that no page takes makes the browser open the file.
        let accepts: Option<bool> =
            self.driver(step, report).call(element.doc, &element.label, "acceptsDrop", Value::Null).await?;
        let accepts = accepts == Some(true);
        self.command(&session, "Input.dispatchDragEvent", event(if accepts { "drop" } else { "dragCancel" })).await?;
        Ok(accepts)
    }
}

fn spell(paths: &[PathBuf]) -> Value {
    paths.iter().map(|path| path.to_string_lossy()).collect()
}
