//! MCP's streamable HTTP transport, and who may use it.

use std::{convert::Infallible, env, net::SocketAddr, sync::Arc, time::Duration};

use http::{Method, Request, Response, StatusCode, header};
use http_body_util::{BodyExt, Full, Limited, combinators::BoxBody};
use hyper::body::{Bytes, Incoming};
use rmcp::transport::streamable_http_server::{
    StreamableHttpServerConfig, StreamableHttpService, session::local::LocalSessionManager,
};
use tokio::net::TcpListener;

use super::{
    Server,
    mend::{Envelope, MAX_MESSAGE_BYTES, mended},
};
use crate::cli::{print, serve::loopback};

const TOKEN_VARIABLE: &str = "GORMES_BROWSER_MCP_TOKEN";
const PATH: &str = "/mcp";
/// A session holds no task, so this only bounds what a client that never ends its sessions can leave behind.
const SESSION_IDLE: Duration = Duration::from_secs(24 * 3600);

/// The token would cross any other network unencrypted.
pub fn address(text: &str) -> Result<SocketAddr, String> {
    let address = text.replacen("localhost:", "127.0.0.1:", 1).parse::<SocketAddr>().ok();
    let advice = "give a loopback address and a port, such as 127.0.0.1:8931; reach it from elsewhere by an SSH tunnel";
    address.filter(|address| address.ip().is_loopback()).ok_or_else(|| advice.into())
}

struct Gate {
    token: String,
    service: StreamableHttpService<Server, LocalSessionManager>,
}

pub async fn serve(address: SocketAddr, server: Server) -> Result<(), String> {
    let given = env::var_os(TOKEN_VARIABLE).map(|token| token.to_string_lossy().trim().to_owned());
    let given = given.filter(|token| !token.is_empty());
    if given.as_ref().is_some_and(|token| !token.bytes().all(|byte| byte.is_ascii_graphic())) {
        return Err(format!("{TOKEN_VARIABLE} must be one word of ASCII characters"));
    }
    let listener = TcpListener::bind(address).await;
    let listener = listener.map_err(|why| format!("cannot listen on {address}: {why}; give --http another port"))?;
    let address = listener.local_addr().map_err(|why| why.to_string())?;
    print(&format!("http://{address}{PATH}"))?;
    let token = match given {
        Some(token) => token,
        None => {
            let token = uuid::Uuid::new_v4().simple().to_string();
            print(&format!("Authorization: Bearer {token}"))?;
            token
        }
    };

    // Any page can send a request here, also under a host name that was made to lead here.
    let hosts = ["localhost".to_owned(), address.ip().to_string()];
    let config = StreamableHttpServerConfig::default()
        .with_allowed_hosts(hosts)
        .with_allowed_origins([format!("http://{address}"), format!("http://localhost:{}", address.port())])
        .with_max_request_body_bytes(MAX_MESSAGE_BYTES)
        .with_sse_retry(None);
    let mut sessions = LocalSessionManager::default();
    (sessions.session_config.keep_alive, sessions.session_config.sse_retry) = (Some(SESSION_IDLE), None);
    let service = StreamableHttpService::new(move || Ok(server.clone()), sessions.into(), config);
    let gate = Arc::new(Gate { token, service });
    match loopback::serve(listener, move |request| gate.clone().answer(request)).await {}
}

impl Gate {
    async fn answer(self: Arc<Self>, request: Request<Incoming>) -> http::Result<Response<BoxBody<Bytes, Infallible>>> {
        let reply = |status| Response::builder().status(status).header(header::CONTENT_TYPE, "text/plain");
        let whole = |text: String| Full::from(text).boxed();
        if request.uri().path().trim_end_matches('/') != PATH {
            return reply(StatusCode::NOT_FOUND).body(whole(format!("MCP is served at {PATH}.")));
        }
        if !loopback::has_token(request.headers(), &self.token) {
            let advice = format!("Send the token that the server printed, or {TOKEN_VARIABLE}, as a bearer token.");
            return reply(StatusCode::UNAUTHORIZED).header(header::WWW_AUTHENTICATE, "Bearer").body(whole(advice));
        }
        if request.method() != Method::POST {
            let mut response = self.service.handle(request).await;
            // The official Python client takes the library's 202 to a DELETE for a failure.
            if response.status() == StatusCode::ACCEPTED {
                *response.status_mut() = StatusCode::NO_CONTENT;
            }
            return Ok(response);
        }
        let (head, body) = request.into_parts();
        let Ok(body) = Limited::new(body, MAX_MESSAGE_BYTES).collect().await.map(|body| body.to_bytes()) else {
            return reply(StatusCode::PAYLOAD_TOO_LARGE).body(whole("The message is too long; send less.".into()));
        };
        let why = match mended(&body) {
            Ok(message) => return Ok(self.service.handle(Request::from_parts(head, whole(message))).await),
            Err(why) => why,
        };
        let mut envelope = Envelope::default();
        envelope.take_in(&body);
        match envelope.refusal(why) {
            Some(answer) => {
                Response::builder().header(header::CONTENT_TYPE, "application/json").body(whole(answer.to_string()))
            }
            None => reply(StatusCode::BAD_REQUEST).body(whole("The message is not valid JSON.".into())),
        }
    }
}
