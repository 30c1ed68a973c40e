//! The steps of the `mouse` kind.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Button;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum MouseStep {
    /// To a point of the top viewport, in CSS pixels.
    Move([f64; 2]),
    Down(Button),
    Up(Button),
    Wheel([f64; 2]),
}

impl MouseStep {
    pub fn schema() -> Value {
        let pair = json!({"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2});
        let button = json!({"type": "string", "enum": ["left", "middle", "right"]});
        json!({"type": "object", "properties": {"move": pair, "down": button, "up": button, "wheel": pair}})
    }
}
