//! The browser's remote objects as console text.

use serde_json::Value;

use crate::backend::{
    console::clip,
    wire::event::{Exception, RemoteObject},
};

pub fn explain(thrown: &Exception) -> String {
    clip(&thrown.exception.as_ref().map_or_else(|| thrown.text.clone(), spell))
}

/// Fills in `%s` and its kin, as the console does.
pub fn format_line(arguments: &[RemoteObject]) -> String {
    let mut words = arguments.iter().map(spell);
    let first = words.next().unwrap_or_default();
    let mut pieces = first.split('%');
    let mut line = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.starts_with(['s', 'd', 'i', 'f', 'o', 'O', 'c']).then(|| words.next()).flatten() {
            Some(_) if piece.starts_with('c') => line += &piece[1..],
            Some(word) => line.extend([&word, &piece[1..]]),
            None => line.extend(["%", piece]),
        }
    }
    words.fold(line, |line, word| line + " " + &word)
}

fn spell(object: &RemoteObject) -> String {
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
