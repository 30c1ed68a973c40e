//! The server's HTTP side: a few commands, their errors, and where a session's sockets are.

use std::time::Duration;

use fantoccini::{
    Client,
    error::{CmdError, ErrorStatus},
    wd::WebDriverCompatibleCommand,
};
use http::Method;
use hyper_rustls::HttpsConnectorBuilder;
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use url::Url;

use crate::{
    contract::{Data, Failure},
    net::endpoint::{Endpoint, root_cause},
    policy::address,
    secrets::Secrets,
};

/// Past a Grid's own 300 s in the queue, so that it is the Grid that gives up, and no session comes unawaited.
const CREATE_TIMEOUT: Duration = Duration::from_secs(330);
const COMMAND_TIMEOUT: Duration = Duration::from_secs(15);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_QUOTED_CHARACTERS: usize = 300;

pub struct Server {
    url: Url,
    /// Safe to print.
    pub shown: String,
    pub is_local: bool,
    capabilities: Data,
    secrets: Secrets,
}

/// A new session.
#[derive(Clone)]
pub struct NewSession {
    pub id: String,
    capabilities: Value,
}

impl NewSession {
    pub fn is_firefox(&self) -> bool {
        self.capabilities["browserName"] == "firefox"
    }

    /// Whether a Selenium server stands between us and the driver.
    pub fn is_on_grid(&self) -> bool {
        ["se:cdp", "webSocketUrl"].iter().filter_map(|name| self.socket(name)).any(|url| grid_route(&url).is_some())
    }

    /// A Grid that is asked for this takes only a node that manages downloads, so the host has to ask.
    pub fn has_managed_downloads(&self) -> bool {
        self.capabilities["se:downloadsEnabled"] == true
    }

    /// geckodriver serves one session at a time.
    pub fn is_the_servers_only(&self) -> bool {
        self.capabilities["moz:geckodriverVersion"].is_string() && !self.is_on_grid()
    }

    fn socket(&self, capability: &str) -> Option<Url> {
        self.capabilities[capability].as_str()?.parse().ok()
    }
}

/// fantoccini's own commands would drop the URL's query, copy its password into the new session's body, and
/// ignore the reply to a delete.
#[derive(Debug)]
struct Command {
    method: Method,
    url: Url,
    body: Option<Value>,
}

impl WebDriverCompatibleCommand for Command {
    fn endpoint(&self, _base: &Url, _session: Option<&str>) -> Result<Url, url::ParseError> {
        Ok(self.url.clone())
    }

    fn method_and_body(&self, _url: &Url) -> (Method, Option<String>) {
        (self.method.clone(), self.body.as_ref().map(Value::to_string))
    }
}

impl Server {
    pub fn new(text: &str, capabilities: Data, secrets: &Secrets) -> Result<Self, Failure> {
        let refuse = |why: &str| Failure::unavailable(format!("--webdriver-url {why}"));
        let text = text.trim_matches(['"', '\'']);
        let url = Url::parse(&if text.contains("://") { text.to_owned() } else { format!("http://{text}") }).ok();
        let url = url.filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or_else(|| refuse("is not an http(s) address; give one like http://127.0.0.1:4444"))?;
        let login = [url.username(), url.password().unwrap_or_default()].concat();
        if !login.is_empty() && url.scheme() == "http" && !address::is_private(&url) {
            return Err(refuse("has a login, which would travel unencrypted; use an https URL"));
        }
        // fantoccini would send it still encoded.
        if login.contains('%') {
            return Err(refuse("has a login that needs percent-encoding; use one of letters, digits and -._~"));
        }
        let endpoint = Endpoint::new(url.as_str(), secrets)?;
        let (shown, is_local) = (endpoint.shown(), endpoint.loopback_port().is_some());
        Ok(Self { url, shown, is_local, capabilities, secrets: secrets.clone() })
    }

    pub async fn create(&self) -> Result<NewSession, Failure> {
        let body = json!({"capabilities": {"alwaysMatch": self.capabilities}});
        let mut reply = self.send(Method::POST, &["session"], Some(body), CREATE_TIMEOUT).await.map_err(|why| {
            Failure::unavailable(format!(
                "no session from the WebDriver server at {}: {}",
                self.shown,
                self.explain(why)
            ))
        })?;
        let id = reply["sessionId"].as_str().filter(|id| !id.is_empty()).map(str::to_owned).ok_or_else(|| {
            Failure::unavailable(format!("{} named no session; check that it is a W3C WebDriver server", self.shown))
        })?;
        Ok(NewSession { id, capabilities: reply["capabilities"].take() })
    }

    /// Sends the cheapest command that counts as use and leaves dialogs alone. A slow answer is no refusal.
    pub async fn refuses(&self, session: &str) -> bool {
        let reply = self.send(Method::GET, &["session", session, "timeouts"], None, COMMAND_TIMEOUT).await;
        !matches!(reply, Ok(_) | Err(CmdError::WaitTimeout))
    }

    /// Lists a Grid session's downloads, or with `wanted` gives one.
    pub async fn files(&self, session: &str, wanted: Option<Value>) -> Result<Value, String> {
        let method = if wanted.is_some() { Method::POST } else { Method::GET };
        let reply = self.send(method, &["session", session, "se", "files"], wanted, COMMAND_TIMEOUT).await;
        reply.map_err(|why| self.explain(why))
    }

    pub async fn delete(&self, session: &str) -> Result<(), Failure> {
        match self.send(Method::DELETE, &["session", session], None, COMMAND_TIMEOUT).await {
            Err(why) if !why.is_invalid_session_id() => Err(Failure::unavailable(format!(
                "session {session} may still be running on {}: {}",
                self.shown,
                self.explain(why)
            ))),
            _ => Ok(()),
        }
    }

    /// Each command has its own client, or a delete would queue behind one that hangs.
    async fn send(
        &self,
        method: Method,
        path: &[&str],
        body: Option<Value>,
        limit: Duration,
    ) -> Result<Value, CmdError> {
        let mut connector = HttpConnector::new();
        connector.set_connect_timeout(Some(CONNECT_TIMEOUT));
        connector.enforce_http(false);
        let client = if self.url.scheme() == "https" {
            let provider = rustls::crypto::CryptoProvider::get_default().cloned();
            let provider = provider.ok_or_else(|| std::io::Error::other("TLS is not set up"))?;
            let secure =
                HttpsConnectorBuilder::new().with_provider_and_native_roots(provider)?.https_only().enable_http1();
            Client::with_existing_session(self.url.as_str(), "", secure.wrap_connector(connector)).await
        } else {
            Client::with_existing_session(self.url.as_str(), "", connector).await
        };
        let client = client.map_err(std::io::Error::other)?;
        client.persist().await?;
        let reply = client.issue_cmd(Command { method, url: self.at(path), body });
        tokio::time::timeout(limit, reply).await.unwrap_or(Err(CmdError::WaitTimeout))
    }

    fn at(&self, path: &[&str]) -> Url {
        let mut url = self.url.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().extend(path);
        }
        url
    }

    fn explain(&self, error: CmdError) -> String {
        match error {
            CmdError::Standard(refusal) => {
                let mut words = refusal.message.into_owned();
                // Before it is cut, or half a key would get through.
                self.secrets.scrub(&mut words);
                let words = words.split("Host info:").next().unwrap_or_default().split_whitespace();
                let words: Vec<_> = words.map(|word| if word.contains("://") { "[url]" } else { word }).collect();
                let words: String = words.join(" ").chars().take(MAX_QUOTED_CHARACTERS).collect();
                let advice = match refusal.error {
                    _ if words.contains("already started") => {
                        "geckodriver serves one process at a time, so stop the other"
                    }
                    ErrorStatus::UnknownCommand | ErrorStatus::UnknownMethod => "check the path of --webdriver-url",
                    _ => "check the server's log, --webdriver-browser and --webdriver-capabilities",
                };
                format!("it said {words:?}; {advice}")
            }
            CmdError::WaitTimeout => "it did not answer in time; check its log".into(),
            CmdError::FailedC(why) => format!("{}; check that it is running", root_cause(&why)),
            CmdError::Failed(why) => format!("{}; check its log", root_cause(&why)),
            CmdError::Lost(why) => format!("{why}; check that it is a WebDriver server"),
            _ => "its reply is not WebDriver's; check the address, and the login in it if it needs one".into(),
        }
    }

    /// Where to reach the socket that `capability` advertises. The advertised host may be one that only the
    /// server's own network knows, so the server's is used.
    pub fn socket(&self, session: &NewSession, capability: &str) -> Option<Url> {
        let advertised = session.socket(capability)?;
        let mut url = match grid_route(&advertised) {
            Some(route) => self.at(&["session", &session.id, "se", route]),
            // A hosted service that hands over to another of its hosts. Our login is not for that one.
            None if advertised.scheme() == "wss" && !address::is_private(&advertised) => return Some(advertised),
            // Firefox listens on a port of its own.
            None if session.is_the_servers_only() => {
                let mut url = advertised;
                return url.set_host(self.url.host_str()).ok().map(|()| url);
            }
            None => self.at(&["session", &session.id]),
        };
        url.set_scheme(if url.scheme() == "https" { "wss" } else { "ws" }).ok().map(|()| url)
    }
}

fn grid_route(socket: &Url) -> Option<&str> {
    socket.path().rsplit_once("/se/").map(|(_, route)| route)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn server(url: &str) -> Result<Server, Failure> {
        Server::new(url, Data::new(), &Secrets::default())
    }

    #[test]
    fn a_socket_is_reached_the_way_its_server_was() {
        for (given, is_gecko, advertised, reached) in [
            ("grid:4444", false, "ws://172.17.0.3:5555/session/s/se/cdp", "ws://grid:4444/session/s/se/cdp"),
            ("https://u:p@a.test/x/?t=1", true, "ws://n/session/s/se/bidi", "wss://u:p@a.test/x/session/s/se/bidi?t=1"),
            ("http://localhost:1234", false, "ws://127.0.0.1:9515/session/s", "ws://localhost:1234/session/s"),
            ("http://u:p@10.0.0.2:4444", true, "ws://127.0.0.1:9222/session/s", "ws://10.0.0.2:9222/session/s"),
            ("https://u:p@a.test", false, "wss://b.test/s?sig=2", "wss://b.test/s?sig=2"),
        ] {
            let capabilities = json!({"webSocketUrl": advertised, "moz:geckodriverVersion": is_gecko.then_some("1")});
            let socket = server(given).unwrap().socket(&NewSession { id: "s".into(), capabilities }, "webSocketUrl");
            assert_eq!(socket.unwrap().as_str(), reached);
        }
    }

    #[test]
    fn a_login_is_never_set_up_to_travel_unencrypted_or_garbled() {
        for (url, is_usable) in [
            ("https://ada:pw@grid.test", true),
            ("http://ada:pw@10.0.0.2", true),
            ("http://ada:pw@grid.test", false),
            ("https://ada:p%40w@grid.test", false),
            ("ws://grid.test", false),
        ] {
            assert_eq!(server(url).is_ok(), is_usable, "{url}");
        }
    }
}
