//! `select`: picks options of a native select.

use super::prelude::*;

pub const KIND: Kind = Kind {
    name: "select",
    description: "Choose one or several options of a select.",
    fields: &[REF, TARGET, field("values", Shape::Texts(1), Plain, "Each option's label or value")],
    requires: &[ELEMENT, &["values"]],
    read_only: false,
    restricted: Restricted::Allowed,
    data: &[],
    decode: |fields| Action::browser(Select { target: fields.target()?, values: fields.or_default("values") }),
};

#[derive(Debug)]
struct Select {
    target: Target,
    values: Vec<String>,
}

#[async_trait]
impl Operation for Select {
    fn demands(&self) -> Demands {
        Demands::ACTS
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let element = driver.resolve(&self.target).await?;
        let control = driver.inspect(&element).await?;
        let Some(list) = control.native_select() else {
            let detail = format!("is {}, not a native select; click it, then click the option", control.about);
            return Err(element.refusal(Code::NotEditable, &detail));
        };
        driver.select_options(&element.inner(list), &self.values, None).await?;
        Ok(Then::Observe)
    }
}
