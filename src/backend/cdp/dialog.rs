//! Alerts, confirms, prompts and `beforeunload`. Only the agent answers them.

use serde::Serialize;
use serde_json::json;

use super::browser::Browser;
use crate::{
    action::{Code, Failure},
    backend::Touched,
    page::Flow,
};

#[derive(Clone, Serialize)]
pub struct Dialog {
    pub id: String,
    pub r#type: String,
    pub message: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub default_prompt: String,
}

impl Dialog {
    pub fn refusal(&self) -> Failure {
        let message = format!(
            "the page is blocked by a dialog ({} {:?}); answer it with dialog first",
            self.r#type, self.message
        );
        Failure::new(Code::DialogPending, message)
    }
}

impl Browser {
    pub async fn answer_dialog(
        &mut self,
        accept: bool,
        prompt_text: Option<&String>,
        id: Option<&String>,
        touched: &Touched,
    ) -> Flow<()> {
        let none = || Failure::new(Code::NoDialog, "no dialog is open; take a snapshot to see the page");
        let (tab, dialog) = self.tabs.dialog().ok_or_else(none)?;
        if id.is_some_and(|id| *id != dialog.id) {
            return Err(Failure::new(
                Code::NoDialog,
                format!("that dialog is closed, and {} is open; read data.dialog and answer that", dialog.id),
            )
            .into());
        }
        let (tab, session, dialog) = (tab.id.clone(), tab.session.clone(), dialog.clone());
        // Accepting a prompt without typing gives its default, as it does for a person.
        let params = json!({"accept": accept, "promptText": prompt_text.unwrap_or(&dialog.default_prompt)});
        touched.set(true);
        let answered = self.request(&session, "Page.handleJavaScriptDialog", params);
        // The usual wait would stop at the very dialog that is being answered.
        while !self.has_reply(answered) && self.link.targets.contains_key(&session) {
            self.hear(self.action.deadline).await?;
        }
        let was_open = !self.has_reply(answered) || self.outcome(answered, None).await?.is_ok();
        self.tabs.get_mut(&tab).and_then(|tab| tab.dialog.take_if(|open| open.id == dialog.id));
        if !was_open {
            touched.set(false);
            return Err(none().into());
        }
        if dialog.r#type == "beforeunload" && accept {
            self.network.expect_navigation(&tab, &tab, self.wire.now());
        } else if dialog.r#type == "beforeunload" {
            self.network.arrive(&tab, None);
        }
        Ok(())
    }
}
