//! Whether a browser answers, for the commands that check.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;

use super::Dial;
use crate::contract::Failure;

const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);

/// The browser's name and version. No tab is touched.
pub async fn product(browser: &dyn Dial) -> Result<String, Failure> {
    let mut socket = browser.dial().await?;
    let answer = async {
        socket.send(r#"{"id":1,"method":"Browser.getVersion"}"#.into()).await.ok()?;
        loop {
            let reply: Value = serde_json::from_slice(&socket.next().await?.ok()?.into_data()).unwrap_or_default();
            if reply["id"] == 1 {
                let _ = socket.close().await;
                return Some(reply["result"]["product"].as_str()?.escape_debug().to_string());
            }
        }
    };
    let product = tokio::time::timeout(ANSWER_TIMEOUT, answer).await.ok().flatten();
    product.ok_or_else(|| {
        Failure::unavailable("the socket opened, but no browser answered on it; check that it is a DevTools address")
    })
}
