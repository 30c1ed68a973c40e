//! Reaching a server: a browser's WebSocket or pipe, or a keyed JSON service.

pub mod endpoint;
#[cfg(unix)]
pub mod pipe;
pub mod rest;
pub mod trunk;

/// Must run before the first `https://` or `wss://` connection.
pub fn install_tls_provider() {
    // Fails only if the embedding program has already chosen a provider, which serves as well.
    #[allow(deprecated, reason = "ring builds with a C compiler alone, on every target")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}
