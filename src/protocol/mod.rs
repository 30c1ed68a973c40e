//! How a browser is spoken to: each module is a thin adapter to [`crate::session::Protocol`].

pub mod bidi;
pub mod camofox;
pub mod cdp;
mod script;

use base64::{Engine, prelude::BASE64_STANDARD};

use crate::contract::{Code, Failure};

/// A screenshot or PDF, from the base64 in which a browser sends it or its reason for sending none.
fn rendered(reply: Result<String, String>, code: Code) -> Result<Vec<u8>, Failure> {
    let decode = |file| BASE64_STANDARD.decode(file).ok().filter(|bytes| !bytes.is_empty());
    reply.and_then(|file| decode(file).ok_or_else(|| "it sent no file".into())).map_err(|why| {
        Failure::new(code, format!("the browser could not render the page: {why}; try again, or use snapshot"))
    })
}

/// A fault of our own script, which a hostile or unusual page can bring about.
fn script_error(thrown: &str) -> Failure {
    Failure::new(Code::ScriptError, format!("the page could not be read: {thrown}; try again, or use vision"))
}
