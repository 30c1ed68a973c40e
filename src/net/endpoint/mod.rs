//! From an operator's or provider's URL to an open DevTools socket.

mod address;
pub mod probe;

use std::{error::Error, time::Duration};

use async_trait::async_trait;
use futures_util::{Sink, Stream};
use http::{HeaderMap, HeaderValue, StatusCode, header};
use tokio_tungstenite::tungstenite::{self, Message, client::IntoClientRequest, protocol::WebSocketConfig};
use url::Url;

use self::address::Address;
use crate::{contract::Failure, secrets::Secrets};

/// Messages to and from a browser, whatever carries them.
pub type Socket = Box<dyn Messages>;

pub trait Messages:
    Stream<Item = tungstenite::Result<Message>> + Sink<Message, Error = tungstenite::Error> + Send + Unpin
{
}

impl<T> Messages for T where
    T: Stream<Item = tungstenite::Result<Message>> + Sink<Message, Error = tungstenite::Error> + Send + Unpin
{
}

const DIAL_TIMEOUT: Duration = Duration::from_secs(20);
/// A full-page screenshot or a PDF comes as one message.
pub(super) const LARGEST_MESSAGE: usize = 256 << 20;
const SOCKET_BUFFER: usize = 16 << 10;
const LARGEST_VERSION_REPLY: usize = 64 << 10;

/// A way to reach one browser. Each task dials its own connection, and dials again after losing it.
#[async_trait]
pub trait Dial: Send + Sync {
    /// Bounded in time; the error names no token.
    async fn dial(&self) -> Result<Socket, Failure>;

    /// Whether the browser ends when this process does, so that nothing in it has to be put back.
    fn ends_with_us(&self) -> bool {
        false
    }

    async fn shutdown(&self) {}
}

/// An `http(s)://` or `ws(s)://` DevTools address. It is reached directly, never through an HTTP proxy.
pub struct Endpoint {
    address: Address,
    secrets: Secrets,
}

/// Why one request to the endpoint came to nothing.
enum Refusal {
    Status(StatusCode),
    Other(String),
}

impl Endpoint {
    /// Registers the URL's tokens with `secrets`.
    pub fn new(url: &str, secrets: &Secrets) -> Result<Self, Failure> {
        let address = Address::parse(url).map_err(|why| {
            Failure::unavailable(format!("the CDP endpoint is not usable: {why}; give one like http://127.0.0.1:9222"))
        })?;
        address.credentials().iter().for_each(|credential| secrets.add(credential));
        Ok(Self { address, secrets: secrets.clone() })
    }

    /// Scheme, host and port: safe to print.
    pub fn shown(&self) -> String {
        self.address.shown()
    }

    /// The port, if the browser is on this machine.
    pub fn loopback_port(&self) -> Option<u16> {
        let (url, _) = self.address.request();
        url.port_or_known_default().filter(|_| address::is_loopback(&url))
    }

    pub async fn dial_within(&self, patience: Duration) -> Result<Socket, Failure> {
        let silence = |_| Err(Refusal::Other(format!("no answer in {} s", patience.as_secs())));
        let socket = tokio::time::timeout(patience, self.connect()).await.unwrap_or_else(silence);
        socket.map_err(|refusal| self.explain(refusal))
    }

    async fn connect(&self) -> Result<Socket, Refusal> {
        if self.address.is_socket() {
            match with_accepted_host(&self.address, open_socket).await {
                // `ws://host:9222`, which Chrome itself does not serve.
                Err(Refusal::Status(StatusCode::NOT_FOUND)) if self.address.has_no_path() => {}
                direct => return direct,
            }
        }
        let advertised = with_accepted_host(&self.address.version_page(), advertised_socket).await?;
        let socket = self.address.reaching(&advertised);
        socket.credentials().iter().for_each(|credential| self.secrets.add(credential));
        with_accepted_host(&socket, open_socket).await
    }

    fn explain(&self, refusal: Refusal) -> Failure {
        let why = match refusal {
            Refusal::Status(status @ (StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN)) => {
                format!("it answered {status}; check the token or password in its URL")
            }
            Refusal::Status(status @ StatusCode::NOT_FOUND) if self.address.is_socket() => {
                format!(
                    "it answered {status}; a ws:// address changes when the browser restarts, so give the http:// one"
                )
            }
            Refusal::Status(status) => {
                format!("it answered {status}; check that this is the browser's DevTools address")
            }
            Refusal::Other(why) => format!("{why}; check that the browser runs with --remote-debugging-port"),
        };
        let mut message = format!("cannot reach the browser at {}: {why}", self.shown());
        self.secrets.scrub(&mut message);
        Failure::unavailable(message)
    }
}

#[async_trait]
impl Dial for Endpoint {
    async fn dial(&self) -> Result<Socket, Failure> {
        self.dial_within(DIAL_TIMEOUT).await
    }
}

/// Chrome answers 500 to a `Host` that is neither an IP address nor `localhost`, such as a compose service's name.
/// A proxy may route by that name, so it is tried first.
async fn with_accepted_host<T, F>(address: &Address, request: impl Fn(Url, HeaderMap) -> F) -> Result<T, Refusal>
where
    F: Future<Output = Result<T, Refusal>>,
{
    let (url, mut headers) = address.request();
    match request(url.clone(), headers.clone()).await {
        Err(Refusal::Status(StatusCode::INTERNAL_SERVER_ERROR)) if url.domain().is_some() => {
            headers.insert(header::HOST, HeaderValue::from_static("localhost"));
            request(url, headers).await
        }
        answer => answer,
    }
}

async fn advertised_socket(version_page: Url, headers: HeaderMap) -> Result<Url, Refusal> {
    let failed = |why: reqwest::Error| Refusal::Other(root_cause(&why.without_url()));
    let client = http_client_for(&version_page).no_proxy().build().map_err(failed)?;
    let mut response = client.get(version_page).headers(headers).send().await.map_err(failed)?;
    if !response.status().is_success() {
        return Err(Refusal::Status(response.status()));
    }
    let mut body = Vec::new();
    while body.len() <= LARGEST_VERSION_REPLY
        && let Some(chunk) = response.chunk().await.map_err(failed)?
    {
        body.extend_from_slice(&chunk);
    }
    let version: serde_json::Value = serde_json::from_slice(&body).unwrap_or_default();
    let socket = version["webSocketDebuggerUrl"].as_str().and_then(|url| url.parse().ok());
    socket.ok_or_else(|| Refusal::Other("its /json/version names no webSocketDebuggerUrl".into()))
}

async fn open_socket(url: Url, headers: HeaderMap) -> Result<Socket, Refusal> {
    let failed = |why| match why {
        tungstenite::Error::Http(response) => Refusal::Status(response.status()),
        why => Refusal::Other(root_cause(&why)),
    };
    let mut request = url.as_str().into_client_request().map_err(failed)?;
    request.headers_mut().extend(headers);
    let config = WebSocketConfig::default()
        .read_buffer_size(SOCKET_BUFFER)
        .write_buffer_size(SOCKET_BUFFER)
        .max_message_size(Some(LARGEST_MESSAGE))
        .max_frame_size(Some(LARGEST_MESSAGE));
    let disable_nagle = true;
    let (socket, _) =
        tokio_tungstenite::connect_async_with_config(request, Some(config), disable_nagle).await.map_err(failed)?;
    Ok(Box::new(socket))
}

/// The outer errors of an HTTP stack say only that a request failed.
pub fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

/// The HTTP client for discovery and providers' APIs.
pub fn http_client() -> reqwest::ClientBuilder {
    reqwest::Client::builder().user_agent(concat!("gormes-browser/", env!("CARGO_PKG_VERSION")))
}

/// The same for one server: loopback skips any proxy, and plain HTTP skips loading the system's certificates.
pub fn http_client_for(server: &Url) -> reqwest::ClientBuilder {
    let client = if address::is_loopback(server) { http_client().no_proxy() } else { http_client() };
    if server.scheme() == "http" { client.tls_certs_only([]) } else { client }
}
