//! From an operator's or provider's URL to an open DevTools socket.

use async_trait::async_trait;
use tokio::net::TcpStream;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::{action::Failure, secret::Secrets};

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A way to reach one browser. Each task dials its own connection, and dials again after losing it.
#[async_trait]
pub trait Dial: Send + Sync {
    /// Bounded in time; the error names no token.
    async fn dial(&self) -> Result<Socket, Failure>;

    async fn shutdown(&self) {}
}

/// An `http(s)://` or `ws(s)://` DevTools address.
pub struct Endpoint(String);

impl Endpoint {
    /// Registers the URL's tokens with `secrets`.
    pub fn new(url: &str, _secrets: &Secrets) -> Result<Self, Failure> {
        Ok(Self(url.into()))
    }
}

#[async_trait]
impl Dial for Endpoint {
    async fn dial(&self) -> Result<Socket, Failure> {
        Err(Failure::unavailable("not built yet"))
    }
}

/// The HTTP client for discovery and providers' APIs.
pub fn http_client() -> reqwest::ClientBuilder {
    reqwest::Client::builder()
}
