//! Giving files to a file input.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Cdp, commands::*};
use crate::session::{ActionResult, DocId, FileInput, Files, Interrupt, Model, Patience, unless_gone};

/// For a browser on another machine, which gets the files' bytes in a command.
pub const MAX_SENT_BYTES: u64 = 50 << 20;

const SPARE_INPUT: &str = "() => Object.assign(document.createElementNS('http://www.w3.org/1999/xhtml', 'input'), {type: 'file', multiple: true})";

impl Cdp {
    /// The sizes that the browser finds at these paths, tried on an input that no page sees.
    pub(super) async fn sizes_seen(&mut self, model: &mut Model, doc: DocId, paths: &[PathBuf]) -> ActionResult<Value> {
        let spare = self.invoke_with(doc, SPARE_INPUT, Vec::new());
        let spare = self.returned(model, spare, Patience::Deadline).await?.object_id.ok_or(Interrupt::Gone)?;
        unless_gone(self.give_files(model, doc, spare.clone(), &Files::Paths(paths)).await)?;
        let call = CallFunction {
            arguments: vec![Argument::ObjectId(spare)],
            return_by_value: Some(true),
            ..CallFunction::default()
        };
        let sizes = self.invoke(doc, "input => [...input.files].map(file => file.size)", call);
        Ok(self.returned(model, sizes, Patience::Deadline).await?.value)
    }

    pub(super) async fn handle_of(&mut self, model: &mut Model, doc: DocId, input: &FileInput) -> ActionResult<String> {
        let object = match input {
            FileInput::Node(node) => {
                let found = self.invoke_with(doc, "node => gormes.elementOf(node)", vec![Argument::Value(json!(node))]);
                self.returned(model, found, Patience::Deadline).await?
            }
            FileInput::Handle(node) => {
                let place = self.worlds.get(doc).ok_or(Interrupt::Gone)?.place.clone();
                let backend_node_id = node.parse().unwrap_or_default();
                let resolve = ResolveNode { backend_node_id, execution_context_id: place.number, object_group: None };
                self.run(model, &place.session, resolve).await?.object
            }
        };
        object.object_id.ok_or(Interrupt::Gone)
    }

    pub(super) async fn give_files(
        &mut self,
        model: &mut Model,
        doc: DocId,
        input: String,
        files: &Files<'_>,
    ) -> ActionResult<()> {
        match files {
            Files::Paths(paths) => {
                let session = self.worlds.get(doc).ok_or(Interrupt::Gone)?.place.session.clone();
                let given =
                    self.send_about(Some(doc), &session, SetInputFiles { object_id: input, files: spell(paths) });
                self.answer(model, given, Patience::Deadline).await?.map(drop).map_err(|_| Interrupt::Gone)
            }
            Files::Contents(files) => {
                let arguments = vec![Argument::ObjectId(input), Argument::Value(json!(files))];
                let given = self.invoke_with(doc, "(input, files) => gormes.giveFiles(input, files)", arguments);
                self.returned(model, given, Patience::Deadline).await.map(drop)
            }
        }
    }
}
