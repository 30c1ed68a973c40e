//! Changing what a task emulates, whole or not at all.

use serde::Deserialize;

use super::{ActionResult, Driver, Interrupt, page_calls};
use crate::contract::emulation::Emulation;

#[derive(Deserialize)]
pub struct Region {
    locale: Option<String>,
    timezone: Option<String>,
}

page_calls! {
    /// Their canonical spellings. It refuses one that this browser does not know.
    SpellRegion = "spellRegion" { locale: Option<String>, timezone: Option<String> } -> Region;
}

impl Driver<'_> {
    /// Only a tab can show that the browser takes the settings, so a task that has none gets one meanwhile.
    pub async fn emulate(&mut self, wanted: Emulation, sets_size: bool) -> ActionResult<()> {
        if self.model().tabs.active().is_some() {
            return self.emulate_in_tabs(wanted, sets_size).await;
        }
        let scratch = self.open_tab().await?;
        self.model_mut().tabs.get_mut(&scratch).into_iter().for_each(|tab| tab.is_scratch = true);
        let emulated = self.emulate_in_tabs(wanted, sets_size).await;
        self.model_mut().close_tab(&scratch);
        emulated
    }

    async fn emulate_in_tabs(&mut self, mut wanted: Emulation, sets_size: bool) -> ActionResult<()> {
        self.model().check_tab()?;
        if wanted.locale.is_some() || wanted.timezone.is_some() {
            let top = self.top().await?;
            let region = self
                .call(top, "this browser", SpellRegion { locale: wanted.locale, timezone: wanted.timezone })
                .await?;
            (wanted.locale, wanted.timezone) = (region.locale, region.timezone);
        }
        let touched = self.step.touched;
        let (protocol, model) = self.protocol();
        touched.set(true);
        let (before, size) = (std::mem::replace(&mut model.emulation, wanted), model.viewport);
        model.viewport.take_if(|_| sets_size);
        let emulated = protocol.emulate(model, &before, size != model.viewport).await;
        if let Err(Interrupt::Failed(_)) = emulated {
            let refused = std::mem::replace(&mut model.emulation, before);
            let was_resized = std::mem::replace(&mut model.viewport, size) != size;
            touched.set(protocol.emulate(model, &refused, was_resized).await.is_err());
        }
        emulated
    }
}
