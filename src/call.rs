//! Requests whose type names their reply: CDP's and BiDi's commands, and calls into the page.

/// The reply of a request that is sent only for its effect.
pub type Nothing = serde::de::IgnoredAny;

/// Declares each `Type = "name" { fields } -> Reply;` as a struct that implements the trait `$family`.
macro_rules! typed_calls {
    ($family:path; $(
        $(#[$about:meta])*
        $call:ident = $name:literal { $($(#[$note:meta])* $field:ident: $type:ty),* $(,)? } -> $reply:ty;
    )*) => {$(
        $(#[$about])*
        #[derive(serde::Serialize)]
        #[serde(rename_all = "camelCase")]
        pub struct $call { $($(#[$note])* pub $field: $type),* }

        impl $family for $call {
            const NAME: &'static str = $name;
            type Reply = $reply;
        }
    )*};
}
pub(crate) use typed_calls;

/// A command's parameters. Both protocols want an absent one left out, and refuse a null.
pub fn params(command: &impl serde::Serialize) -> serde_json::Value {
    let mut params = serde_json::json!(command);
    params.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    params
}
