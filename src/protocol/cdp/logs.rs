//! The browser's remote objects as console text.

use serde_json::Value;

use super::event::{Exception, RemoteObject};
use crate::session::model::clip;

pub fn explain(thrown: &Exception) -> String {
    clip(&thrown.exception.as_ref().map_or_else(|| thrown.text.clone(), spell))
}

pub fn spell(object: &RemoteObject) -> String {
    match (&object.value, &object.preview, object.subtype.as_deref()) {
        (Value::String(text), ..) => text.clone(),
        (_, Some(preview), subtype @ (None | Some("array"))) => {
            let is_array = subtype.is_some();
            let parts = preview
                .properties
                .iter()
                .map(|part| if is_array { part.value.clone() } else { format!("{}: {}", part.name, part.value) });
            let parts = parts.chain(preview.overflow.then(|| "…".into())).collect::<Vec<_>>().join(", ");
            if is_array { format!("[{parts}]") } else { format!("{{{parts}}}") }
        }
        _ if object.r#type == "undefined" => "undefined".into(),
        (value, ..) => object.description.clone().unwrap_or_else(|| value.to_string()),
    }
}
