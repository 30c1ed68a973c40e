//! The model's emulation and viewport, as each target's overrides. They end with our connection.

use serde_json::{Value, json};

use super::{
    Cdp,
    commands::*,
    connection::{FollowUp, Untyped},
};
use crate::{
    contract::emulation::Emulation,
    protocol::script,
    session::{ActionResult, Model},
};

impl Cdp {
    pub(super) async fn follow_emulation(
        &mut self,
        model: &mut Model,
        before: &Emulation,
        is_resized: bool,
    ) -> ActionResult<()> {
        if before.geolocation != model.emulation().geolocation {
            let framed = self.connection.targets.iter().filter(|(_, attached)| attached.kind != "worker");
            for session in framed.map(|(session, _)| session.clone()).collect::<Vec<_>>() {
                self.locate_later_documents(model, &session);
            }
            for place in self.worlds.of_pages().to_vec() {
                self.post(
                    &place.session,
                    EvaluateInPage { expression: locator(model), unique_context_id: place.unique_id },
                );
            }
        }
        self.tell_targets(model, |_, model, kind| {
            let is_resized = kind == "page" && (is_resized || before.device != model.emulation().device);
            overrides(before, model.emulation(), kind).into_iter().chain(is_resized.then(|| metrics(model))).collect()
        })
        .await
    }

    pub(super) fn emulate_in_new_target(&mut self, model: &Model, session: &str, kind: &str) {
        for command in overrides(&Emulation::default(), model.emulation(), kind) {
            self.post_untyped(session, command);
        }
        if kind != "worker" {
            self.locate_later_documents(model, session);
        }
    }

    fn locate_later_documents(&mut self, model: &Model, session: &str) {
        if let Some(identifier) = self.connection.targets.get_mut(session).and_then(|attached| attached.locator.take())
        {
            self.post(session, RemoveScript { identifier });
        }
        if model.emulation().geolocation.is_some() {
            let id = self.post(session, AddPageScript { source: locator(model) });
            self.connection.follow_ups.insert(id, (session.into(), FollowUp::Locator));
        }
    }
}

pub fn locator(model: &Model) -> String {
    format!("({})()", script::locator(model.emulation().geolocation))
}

/// A phone is not emulated as `mobile`, whose zoom would part the page's coordinates from the pointer's.
pub fn metrics(model: &Model) -> Untyped {
    let device = model.emulation().device;
    let Some((width, height)) = model.viewport() else { return Untyped::of(ClearMetrics {}) };
    Untyped::of(SetMetrics {
        width,
        height,
        device_scale_factor: device.map_or(0.into(), |device| device.pixel_ratio.into()),
        mobile: false,
        screen_width: device.map(|_| width),
        screen_height: device.map(|_| height),
        scrollbar_type: model.emulation().touch_points().map(|_| "overlay"),
    })
}

/// What takes a target of this kind from `before` to `after`.
fn overrides(before: &Emulation, after: &Emulation, kind: &str) -> Vec<Untyped> {
    let (before, after) = (settings(before, kind), settings(after, kind));
    after.into_iter().filter(|command| !before.contains(command)).collect()
}

/// Each command has a value that ends its override.
fn settings(emulation: &Emulation, kind: &str) -> Vec<Untyped> {
    let Emulation { locale, timezone, color_scheme, offline, .. } = emulation.clone();
    let agent = emulation.agent().unwrap_or_default();
    let mut commands = vec![
        Untyped::of(SetConditions {
            offline: offline.is_some(),
            latency: 0,
            download_throughput: -1,
            upload_throughput: -1,
        }),
        Untyped::of(SetUserAgent {
            user_agent: agent.into(),
            accept_language: locale.clone(),
            user_agent_metadata: hints(agent),
        }),
    ];
    if kind != "worker" {
        let scheme = json!([{"name": "prefers-color-scheme", "value": color_scheme.unwrap_or_default()}]);
        let max_touch_points = emulation.touch_points();
        commands.extend([
            Untyped::of(SetLocale { locale }),
            Untyped::of(SetTimezone { timezone_id: timezone.unwrap_or_default() }),
            Untyped::of(SetMedia { features: scheme }),
            Untyped::of(SetTouch { enabled: max_touch_points.is_some(), max_touch_points }),
        ]);
    }
    commands
}

/// Of the devices' browsers, only Android's sends client hints.
fn hints(agent: &str) -> Option<Value> {
    let mobile = agent.contains("Mobile");
    let hints =
        json!({"platform": "Android", "platformVersion": "", "architecture": "", "model": "", "mobile": mobile});
    agent.contains("Android").then_some(hints)
}
