//! The model's emulation and viewport, as each tab's overrides.

use serde_json::{Value, json};

use super::{
    Bidi,
    commands::{AddTabScript, CallFunction, RemovePreloadScript},
    connection::{FollowUp, Scope, Sent},
};
use crate::{
    contract::{Code, TabId, emulation::Emulation},
    protocol::script,
    session::{ActionResult, Model, Patience},
};

/// A command for one tab. Its parameters keep their nulls, each of which ends an override.
#[derive(PartialEq)]
struct Override {
    method: &'static str,
    params: Value,
    /// A browser that lacks it still emulates the rest of a device.
    is_optional: bool,
}

impl Bidi {
    pub(super) async fn follow_emulation(
        &mut self,
        model: &mut Model,
        before: &Emulation,
        is_resized: bool,
    ) -> ActionResult<()> {
        let (active, mut awaited) = (model.tabs().usable()?.id.clone(), Vec::new());
        let has_moved = before.geolocation != model.emulation().geolocation;
        for tab in model.tabs().all().map(|tab| &tab.id) {
            for Override { method, params, is_optional } in overrides(model, tab, before, is_resized) {
                let id = self.browser.socket.send_untyped(method, params);
                awaited.extend((*tab == active).then(|| (self.expect_reply(Scope::Tab, id), method, is_optional)));
            }
            if has_moved {
                self.locate(model, tab);
            }
        }
        for (call, method, is_optional) in awaited {
            let reply = self.answer(model, Sent::<RemovePreloadScript>::from(call), Patience::Deadline).await?;
            if let Some(refusal) = reply.err().filter(|_| !is_optional) {
                return Err(refusal.of(method, Code::InvalidRequest));
            }
        }
        self.await_tab_set_up(model).await
    }

    pub(super) fn emulate_in_new_tab(&mut self, model: &Model, tab: &TabId) {
        for Override { method, params, is_optional } in
            overrides(model, tab, &Emulation::default(), model.viewport().is_some())
        {
            let id = self.browser.socket.send_untyped(method, params);
            self.follow_ups.extend((!is_optional).then(|| (id, FollowUp::SetUp(method, tab.clone()))));
        }
        if model.emulation().geolocation.is_some() {
            self.locate(model, tab);
        }
    }

    /// Gives the position to the tab's documents, and to its later ones.
    fn locate(&mut self, model: &Model, tab: &TabId) {
        let position = model.emulation().geolocation;
        self.context.locators.remove(tab).into_iter().for_each(|script| self.post(RemovePreloadScript { script }));
        if position.is_some() {
            let add = AddTabScript { function_declaration: script::locator(position), contexts: [tab.clone()] };
            self.set_up_with(tab, add);
        }
        for (frame, _) in self.frames.iter().filter(|(_, frame)| frame.tab == *tab) {
            let (function_declaration, target) = (script::locator(position), json!({"context": frame}));
            self.post(CallFunction { function_declaration, arguments: Vec::new(), await_promise: false, target });
        }
    }
}

/// What takes a tab from `before` to the model's emulation.
fn overrides(model: &Model, tab: &TabId, before: &Emulation, is_resized: bool) -> Vec<Override> {
    let (device, earlier) = (model.emulation().device, settings(before, tab));
    let mut commands: Vec<_> =
        settings(model.emulation(), tab).into_iter().filter(|one| !earlier.contains(one)).collect();
    if is_resized || device != before.device {
        let mut params = json!({"context": tab, "viewport": model.viewport().map(area)});
        if device != before.device {
            params["devicePixelRatio"] = device.map(|device| device.pixel_ratio).into();
        }
        commands.push(Override { method: "browsingContext.setViewport", params, is_optional: false });
    }
    commands
}

fn settings(emulation: &Emulation, tab: &TabId) -> [Override; 8] {
    let (touch, scheme) = (emulation.touch_points(), emulation.color_scheme.as_ref());
    [
        ("emulation.setUserAgentOverride", "userAgent", json!(emulation.agent()), false),
        ("emulation.setLocaleOverride", "locale", json!(emulation.locale), false),
        ("emulation.setTimezoneOverride", "timezone", json!(emulation.timezone), false),
        (
            "emulation.setMediaFeaturesOverride",
            "features",
            scheme.map(|it| json!({"prefers-color-scheme": it})).into(),
            false,
        ),
        (
            "emulation.setNetworkConditions",
            "networkConditions",
            emulation.offline.map(|_| json!({"type": "offline"})).into(),
            false,
        ),
        ("emulation.setTouchOverride", "maxTouchPoints", json!(touch), true),
        ("emulation.setScrollbarTypeOverride", "scrollbarType", json!(touch.map(|_| "overlay")), true),
        (
            "emulation.setScreenSettingsOverride",
            "screenArea",
            emulation.device.map(|device| area(device.size)).into(),
            true,
        ),
    ]
    .map(|(method, name, value, is_optional)| Override {
        method,
        params: json!({"contexts": [tab], name: value}),
        is_optional,
    })
}

fn area((width, height): (u32, u32)) -> Value {
    json!({"width": width, "height": height})
}
