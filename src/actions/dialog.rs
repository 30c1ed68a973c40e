//! `dialog`: answers an alert, confirm, prompt or `beforeunload`. Nothing else ever does.

use super::prelude::*;

pub const KIND: Kind = Kind {
    name: "dialog",
    description: "Answer the alert, confirm or prompt that data.dialog reports.",
    fields: &[
        field("dialog_action", Shape::Choice(&["accept", "dismiss"]), Plain, "Default accept"),
        // A prompt may ask for a password.
        field("prompt_text", Shape::Verbatim, Secrecy::Secret, "The answer to a prompt"),
        field("dialog_id", Shape::Text, Plain, "Answer only if this dialog is the open one"),
    ],
    requires: &[],
    effect: Effect::Any,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| {
        let accept = fields.get::<String>("dialog_action").map_or(Some(true), |answer| accepts(&answer));
        Action::browser(AnswerDialog { accept, prompt_text: fields.get("prompt_text"), id: fields.get("dialog_id") })
    },
};

/// Whether the word accepts a dialog or dismisses it; `None` if it means neither.
pub fn accepts(answer: &str) -> Option<bool> {
    match answer.trim().to_lowercase().as_str() {
        "accept" | "ok" | "yes" | "confirm" => Some(true),
        "dismiss" | "cancel" | "reject" | "no" | "decline" | "deny" => Some(false),
        _ => None,
    }
}

pub fn unclear_answer() -> Failure {
    Failure::invalid("dialog_action must be accept or dismiss; the dialog was not answered")
}

#[derive(Debug)]
pub struct AnswerDialog {
    /// `None` for an answer that means neither.
    pub accept: Option<bool>,
    pub prompt_text: Option<String>,
    pub id: Option<String>,
}

#[async_trait]
impl Operation for AnswerDialog {
    fn demands(&self) -> Demands {
        Demands { needs_page: false, capability: Some(Capability::Dialogs), ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let none = || Failure::new(Code::NoDialog, "no dialog is open; take a snapshot to see the page");
        let (tab, dialog) = driver.model().tabs().dialog().ok_or_else(none)?;
        let (tab, dialog, touched) = (tab.id.clone(), dialog.clone(), driver.step.touched);
        if self.id.as_ref().is_some_and(|id| *id != dialog.id) {
            let message = format!("that dialog is closed, and {} is open; read data.dialog and answer that", dialog.id);
            return Err(Failure::new(Code::NoDialog, message).into());
        }
        let accept = self.accept.ok_or_else(unclear_answer)?;
        // Accepting a prompt without typing gives its default, as it does for a person.
        let text = self.prompt_text.as_ref().unwrap_or(&dialog.default_prompt);
        let text = Some(text.as_str()).filter(|_| accept && dialog.r#type == "prompt");
        touched.set(true);
        let (protocol, model) = driver.protocol();
        if !protocol.answer_dialog(model, &tab, accept, text).await? {
            model.forget_dialog(&tab, &dialog);
            touched.set(false);
            return Err(none().into());
        }
        model.note_answer(&tab, &dialog, accept);
        driver.release_pointer().await;
        driver.settle(None).await?;
        Ok(Then::Observe)
    }
}
