//! Boolean settings.

/// A boolean setting as Gormes spells it. Anything else is an error, so a guard fails closed.
pub fn parse(text: &str) -> Result<bool, String> {
    match text.trim().trim_matches(['"', '\'']).trim().to_ascii_lowercase().as_str() {
        "1" | "true" | "yes" | "on" => Ok(true),
        "" | "0" | "false" | "no" | "off" => Ok(false),
        _ => Err("use 1, true, yes or on; or 0, false, no or off".into()),
    }
}
