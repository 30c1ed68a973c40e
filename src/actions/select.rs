//! `select`: picks options of a native select, or of a drawn combobox, listbox or tag picker.

use super::prelude::*;

pub const KIND: Kind = Kind {
    name: "select",
    description: "Choose one or several options of a select, combobox, listbox or tag picker.",
    fields: &[REF, TARGET, field("values", Shape::Texts(1), Plain, "Each option's label or value")],
    requires: &[ELEMENT, &["values"]],
    effect: Effect::Any,
    group: Group::Core,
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
        match control.native_select() {
            Some(list) => driver.select_options(&element.inner(list), &self.values, None).await?,
            None => driver.choose(&element, &control.about, &self.values).await?,
        }
        Ok(Then::Observe)
    }
}
