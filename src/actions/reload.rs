//! `reload`: loads the page again.

use super::prelude::*;

pub const KIND: Kind = Kind {
    name: "reload",
    description: "Load the page again. Its refs go stale.",
    fields: &[field("resend", Shape::Flag, Plain, "Send the form again, if the page is the answer to one")],
    requires: &[],
    effect: Effect::Any,
    group: Group::Pages,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| Action::browser(Reload { resend: fields.or_default("resend") }),
};

#[derive(Debug)]
struct Reload {
    resend: bool,
}

#[async_trait]
impl Operation for Reload {
    fn demands(&self) -> Demands {
        Demands { reports_status: true, ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        if !self.resend && driver.model().tabs().usable()?.is_form_answer {
            let message = "this page is the answer to a form, which reload would send a second time; \
                use navigate, or set resend if that is meant";
            return Err(Failure::invalid(message).into());
        }
        driver.reload().await?;
        Ok(Then::Observe)
    }
}
