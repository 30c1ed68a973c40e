//! `navigate`: opens an address.

use url::Url;

use super::prelude::*;
use crate::contract;

pub const KIND: Kind = Kind {
    name: "navigate",
    description: "Open a URL. Returns the page's text and its interactive elements, each with a ref.",
    fields: &[
        field(
            "url",
            Shape::Text,
            Plain,
            "Without a scheme, https:// is assumed (http:// for localhost and IP addresses)",
        ),
        field("new_tab", Shape::Flag, Plain, "Open it in a new tab"),
    ],
    requires: &[&["url"]],
    effect: Effect::Any,
    group: Group::Core,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| {
        let url = contract::url::parse(&fields.or_default::<String>("url"))?;
        Action::browser(Navigate { url, new_tab: fields.or_default("new_tab") })
    },
};

#[derive(Debug)]
pub struct Navigate {
    url: Url,
    new_tab: bool,
}

#[async_trait]
impl Operation for Navigate {
    fn demands(&self) -> Demands {
        let capability = (!matches!(self.url.scheme(), "http" | "https")).then_some(Capability::LocalSchemes);
        Demands { needs_page: false, opens_browser: true, reports_status: true, capability, ..Demands::ACTS }
    }

    fn destination(&self) -> Option<&Url> {
        Some(&self.url)
    }

    async fn admit(&self, policy: &Policy) -> Result<(), Failure> {
        if self.url.scheme() == "javascript" {
            policy.admit_unrestricted("script evaluation")?;
        }
        policy.urls.admit_navigation(&self.url)
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        if self.url.scheme() == "javascript" {
            driver.admit_beside_secret("a script")?;
            driver.note_script();
        }
        if let Some(password) = self.url.password() {
            driver.step.secrets.add_untyped(&percent_encoding::percent_decode_str(password).decode_utf8_lossy());
        }
        driver.navigate(self.url.as_str(), self.new_tab).await?;
        Ok(Then::Observe)
    }
}
