//! Waiting on a protocol's events. The engine and the adapters both wait here, and nowhere else.

use std::time::Duration;

use super::{ActionResult, Model, Protocol};
use crate::contract::Failure;

/// Hands the protocol what the model has decided.
pub fn apply_effects<P: Protocol + ?Sized>(protocol: &mut P, model: &mut Model) {
    while let Some(effect) = model.next_effect() {
        protocol.apply(model, effect);
    }
}

/// Takes in one message, unless the time `until` comes first.
pub async fn pump<P: Protocol + ?Sized>(protocol: &mut P, model: &mut Model, until: Option<Duration>) {
    apply_effects(protocol, model);
    match model.next_answer() {
        None => protocol.pump(model, until).await,
        Some(answer) => tokio::select! {
            biased;
            () = answer => model.take_answers(),
            () = protocol.pump(model, until) => {}
        },
    }
    apply_effects(protocol, model);
}

/// The same within an action: it fails at the deadline, and once the connection is lost.
pub async fn next_message<P: Protocol + ?Sized>(
    protocol: &mut P,
    model: &mut Model,
    until: Duration,
) -> ActionResult<()> {
    model.check_connection()?;
    if model.now() >= model.deadline() {
        return Err(Failure::timeout().into());
    }
    pump(protocol, model, Some(until.min(model.deadline()))).await;
    Ok(())
}

/// Takes in messages until `holds`, or until the time `until`, and returns whether it held. It also stops when the
/// active tab closes, crashes or shows a dialog.
pub async fn until<P: Protocol + ?Sized>(
    protocol: &mut P,
    model: &mut Model,
    until: Duration,
    holds: impl Fn(&P, &Model) -> bool,
) -> ActionResult<bool> {
    while !holds(protocol, model) {
        model.check_tab()?;
        if model.now() >= until && until < model.deadline() {
            return Ok(false);
        }
        let wake = model.next_expiry().map_or(until, |expiry| expiry.min(until));
        next_message(protocol, model, wake).await?;
    }
    Ok(true)
}

/// As [`until`], for what the browser does whatever state the active tab is in.
pub async fn until_in_browser<P: Protocol + ?Sized>(
    protocol: &mut P,
    model: &mut Model,
    until: Duration,
    holds: impl Fn(&P, &Model) -> bool,
) -> ActionResult<bool> {
    while !holds(protocol, model) && (model.now() < until || until >= model.deadline()) {
        next_message(protocol, model, until).await?;
    }
    model.check_connection()?;
    Ok(holds(protocol, model))
}
