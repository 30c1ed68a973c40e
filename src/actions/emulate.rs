//! `emulate`: the device, place and network that the task's pages find themselves in.

use super::prelude::*;
use crate::contract::{
    Data,
    emulation::{DEVICE_NAMES, DEVICES, Emulation, Position},
};

const MAX_AGENT_BYTES: usize = 1000;

pub const KIND: Kind = Kind {
    name: "emulate",
    description: "Emulate a device, place or lost network in the task's tabs. Settings add up until cleared.",
    fields: &[
        field("device", Shape::Choice(DEVICE_NAMES), Plain, "Sets the screen, touch and user agent"),
        field("user_agent", Shape::Text, Plain, "The User-Agent"),
        field("locale", Shape::Text, Plain, "Such as de-DE"),
        field("timezone", Shape::Text, Plain, "Such as Asia/Tokyo"),
        field("geolocation", Shape::Object, Plain, "{latitude, longitude}"),
        field("color_scheme", Shape::Choice(&["light", "dark"]), Plain, "The preferred scheme"),
        field("offline", Shape::Flag, Plain, "Requests fail"),
        field("clear", Shape::Flag, Plain, "Undo all earlier settings"),
    ],
    requires: &[],
    effect: Effect::Harmless,
    group: Group::Debug,
    restricted: Restricted::Allowed,
    data: &[schema_of::<Emulated>],
    decode: |fields| Action::browser(Emulate { changes: changes(fields)?, clear: fields.or_default("clear") }),
};

#[derive(Serialize, JsonSchema)]
struct Emulated {
    /// emulate: all the settings that now hold
    emulation: Emulation,
}

#[derive(Debug)]
struct Emulate {
    changes: Emulation,
    clear: bool,
}

fn changes(fields: &Fields) -> Result<Emulation, Failure> {
    let user_agent = fields.get::<String>("user_agent");
    let is_one_line =
        |agent: &String| agent.len() <= MAX_AGENT_BYTES && agent.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if !user_agent.iter().all(is_one_line) {
        return Err(Failure::invalid(format!(
            "user_agent must be one line of at most {MAX_AGENT_BYTES} ASCII characters"
        )));
    }
    let has_position = fields.or_default::<Data>("geolocation").values().any(|part| !part.is_null());
    let geolocation = fields.get::<Position>("geolocation").filter(|at| {
        at.latitude.abs() <= 90.0 && at.longitude.abs() <= 180.0 && at.accuracy.is_none_or(|metres| metres >= 0.0)
    });
    if has_position && geolocation.is_none() {
        return Err(Failure::invalid("geolocation must be {latitude, longitude}, from -90 to 90 and from -180 to 180"));
    }
    Ok(Emulation {
        device: fields.get::<String>("device").and_then(|name| DEVICES.iter().find(|device| device.name == name)),
        user_agent,
        locale: fields.get("locale"),
        timezone: fields.get("timezone"),
        geolocation,
        color_scheme: fields.get("color_scheme"),
        offline: fields.get("offline"),
    })
}

#[async_trait]
impl Operation for Emulate {
    fn demands(&self) -> Demands {
        let capability =
            if self.changes.color_scheme.is_some() { Capability::ColorScheme } else { Capability::Emulation };
        Demands { capability: Some(capability), needs_page: false, opens_browser: true, ..Demands::ACTS }
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        let earlier = if self.clear { Emulation::default() } else { driver.model().emulation().clone() };
        driver.emulate(self.changes.clone().over(earlier), self.changes.device.is_some()).await?;
        driver.report.data.merge(Emulated { emulation: driver.model().emulation().clone() });
        if driver.model().tabs().active().is_none() {
            return Ok(Then::Done);
        }
        driver.settle(None).await?;
        Ok(Then::Observe)
    }
}
