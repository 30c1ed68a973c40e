//! Giving files to a page: to a file input, through a file chooser, or onto a drop zone.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;

use super::{ClickOptions, Located, drag::AcceptsDrop, page_calls};
use crate::{
    call::Nothing,
    contract::{Code, Failure},
    session::{ActionResult, DocId, DragEvent, Driver, FileContent, FileInput, Files, Interrupt, unless_gone},
    storage,
};

/// How long after a click has settled its chooser may still be reported.
const CHOOSER_GRACE: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
pub struct Route {
    /// The file input that the element is, labels or alone holds.
    input: Option<u64>,
    button: bool,
    /// A warning about the files' types.
    note: Option<String>,
}

page_calls! {
    UploadRoute = "uploadRoute" { node: u64, names: Vec<String> } -> Route;
    /// The same checks and warning, for the input whose chooser has opened.
    CheckChooser = "checkChooser" { names: Vec<String> } -> Option<String>;
    /// Until it is asked whether the page took the drop, the browser does not open a file that nothing takes.
    WatchFileDrop = "watchFileDrop" {} -> Nothing;
    TookFileDrop = "tookFileDrop" {} -> bool;
    /// A drop by script. Returns whether the element took it.
    DropFiles = "dropFiles" { node: u64, files: Vec<FileContent> } -> bool;
}

impl Driver<'_> {
    pub async fn upload(&mut self, element: &Located, paths: &[PathBuf]) -> ActionResult<()> {
        let names: Vec<_> = paths.iter().map(|path| name_of(path)).collect();
        let route = self.call_on(element, UploadRoute { node: element.node, names: names.clone() }).await?;
        self.remark(element, route.note);
        let files = self.reachable_files(element.doc, paths).await?;
        let (doc, input) = match route.input {
            Some(node) => (element.doc, FileInput::Node(node)),
            None if !route.button && self.drop_files(element, &files).await? => {
                return self.settle(Some(element.doc)).await;
            }
            None => match self.open_chooser(element, paths.len()).await {
                Err(interrupt) if self.step.touched.get() => return Err(interrupt.during("the upload").into()),
                chooser => {
                    let chooser = chooser?;
                    let note = unless_gone(self.call_on(element, CheckChooser { names }).await)?;
                    self.remark(element, note.flatten());
                    chooser
                }
            },
        };
        self.step.touched.set(true);
        let (protocol, model) = self.protocol();
        match protocol.set_files(model, doc, &input, &files).await {
            // A page that leaves as soon as it has the files may not answer.
            Err(Interrupt::Gone) if model.documents.get(doc).is_none() || model.is_leaving() => {}
            given => given?,
        }
        self.settle(Some(doc)).await
    }

    /// A browser in a container or a cloud takes any path, and then reads nothing. Such a one is sent the bytes.
    async fn reachable_files<'a>(&mut self, doc: DocId, paths: &'a [PathBuf]) -> ActionResult<Files<'a>> {
        let sizes = read_each(paths, |path| Ok(path.metadata()?.len())).await?;
        let (protocol, model) = self.protocol();
        // An empty file looks the same as one that is not there.
        if protocol.sees_files(model, doc, paths, &sizes).await? && sizes.iter().any(|size| *size > 0) {
            return Ok(Files::Paths(paths));
        }
        if sizes.iter().sum::<u64>() > protocol.max_upload_bytes() {
            let message = format!(
                "the browser cannot see these files, and at most {} MB can be sent to it; upload less at once",
                protocol.max_upload_bytes() >> 20
            );
            return Err(Failure::new(Code::TooLarge, message).into());
        }
        protocol.conceal();
        let content = |path: &PathBuf| {
            Ok(FileContent { name: name_of(path), base64: BASE64_STANDARD.encode(std::fs::read(path)?) })
        };
        Ok(Files::Contents(read_each(paths, content).await?))
    }

    /// Clicks the element, and returns the input whose chooser that opened.
    async fn open_chooser(&mut self, element: &Located, count: usize) -> ActionResult<(DocId, FileInput)> {
        self.click(element, ClickOptions::PLAIN).await?;
        self.wait_until(self.now() + CHOOSER_GRACE, |model| model.action.chooser.is_some()).await?;
        let refusal = |code, detail: &str| element.refusal(code, &format!("was clicked, but {detail}"));
        let chooser = self.model_mut().action.chooser.take().ok_or_else(|| {
            refusal(Code::NotEditable, "it opened no file chooser; give the file input or the button that does")
        })?;
        if count > 1 && !chooser.takes_several {
            return Err(refusal(Code::ValueRejected, "its chooser takes one file at a time; upload them one by one"));
        }
        let input = chooser.input.ok_or_else(|| {
            refusal(Code::Unsupported, "its picker has no file input behind it; look for another way to upload")
        })?;
        Ok((self.model().documents.in_frame(&chooser.frame).ok_or(Interrupt::Gone)?, FileInput::Handle(input)))
    }

    /// Returns whether the element took the drop. If not, the drag is called off.
    async fn drop_files(&mut self, element: &Located, files: &Files<'_>) -> ActionResult<bool> {
        let at = self.actionable_point(element, None).await?;
        self.step.touched.set(true);
        let paths = match files {
            Files::Paths(paths) => paths,
            Files::Contents(files) => {
                return self.call_on(element, DropFiles { node: element.node, files: files.clone() }).await;
            }
        };
        self.call_on(element, WatchFileDrop {}).await?;
        // The zone may raise a veil, which then has to hear of the files itself: it is entered by one move, and asked
        // by the next.
        for events in [[DragEvent::Enter, DragEvent::Over], [DragEvent::Over, DragEvent::Over]] {
            for event in events {
                let (protocol, model) = self.protocol();
                protocol.drag_files(model, event, at, paths).await?;
            }
            self.settle(Some(element.doc)).await?;
        }
        // A drop that no page takes makes the browser open the file.
        let accepts = self.call_on(element, AcceptsDrop {}).await? == Some(true);
        let (protocol, model) = self.protocol();
        protocol.drag_files(model, if accepts { DragEvent::Drop } else { DragEvent::Cancel }, at, paths).await?;
        if unless_gone(self.call_on(element, TookFileDrop {}).await)? == Some(false) && accepts {
            let detail = "let the files be dropped, but nothing took them; give the file input or its button";
            return Err(element.refusal(Code::ValueRejected, detail));
        }
        Ok(accepts)
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

async fn read_each<T: Send + 'static>(
    paths: &[PathBuf],
    read: fn(&PathBuf) -> io::Result<T>,
) -> Result<Vec<T>, Failure> {
    let paths = paths.to_vec();
    let read: io::Result<_> = storage::unblock(move || paths.iter().map(read).collect()).await;
    read.map_err(|why| Failure::invalid(format!("a file cannot be read: {why}; check it and try again")))
}
