//! Wire JSON to [`Request`], as leniently as Go's `encoding/json`.

use super::{Failure, Outcome, Request};

/// An `Err` is the whole answer: Go's exit code 2, with no `kind` or `task_id`.
pub fn request(_json: &[u8]) -> Result<Request, Box<Outcome>> {
    Err(Box::new(Failure::invalid("not built yet").into()))
}

/// The same, for a request that is already JSON.
pub fn value(request: &serde_json::Value) -> Result<Request, Box<Outcome>> {
    self::request(request.to_string().as_bytes())
}
