//! The live view's three routes, and who may use them.
//!
//! The token is in the address's fragment, which no request carries, and the page sends it as a header. A cookie would
//! be shared with the tasks' tabs in the same browser.

use std::{
    convert::Infallible,
    sync::{Arc, LazyLock},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use futures_util::StreamExt;
use http::{HeaderMap, Method, Request, Response, StatusCode, header};
use http_body_util::{BodyExt, Full, Limited, StreamBody, combinators::BoxBody};
use hyper::body::{Bytes, Frame, Incoming};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::news;
use crate::{
    cli::serve::{desk::DeskAddress, loopback},
    desk::Order,
    storage::{self, Home},
};

const MAX_ORDER_BYTES: usize = 1 << 20;
const STYLE: &str = include_str!("view.css");
const SCRIPT: &str = include_str!("../../../../injected/dist/view.js");

static PAGE: LazyLock<String> =
    LazyLock::new(|| include_str!("view.html").replacen("/* style */", STYLE, 1).replacen("/* script */", SCRIPT, 1));

/// Nothing runs or loads but the page's own two parts, and no page may frame it.
static CONTENT_POLICY: LazyLock<String> = LazyLock::new(|| {
    let [script, style] = [SCRIPT, STYLE].map(|part| BASE64_STANDARD.encode(Sha256::digest(part)));
    format!(
        "default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; img-src data:; \
         connect-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    )
});

type Body = BoxBody<Bytes, Infallible>;
type Refusal = (StatusCode, String);

pub struct View {
    home: Home,
    port: u16,
    token: String,
}

#[derive(Deserialize)]
struct Addressed {
    desk: String,
    #[serde(flatten)]
    order: Order,
}

impl View {
    pub fn new(home: Home, port: u16) -> Self {
        Self { home, port, token: uuid::Uuid::new_v4().simple().to_string() }
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/#{}", self.port, self.token)
    }

    pub async fn answer(self: Arc<Self>, request: Request<Incoming>) -> http::Result<Response<Body>> {
        let (status, content_type, body) = match self.route(request).await {
            Ok((content_type, body)) => (StatusCode::OK, content_type, body),
            Err((status, why)) => (status, "text/plain; charset=utf-8", whole(why)),
        };
        Response::builder()
            .status(status)
            .header(header::CONTENT_TYPE, content_type)
            .header(header::CONTENT_SECURITY_POLICY, &*CONTENT_POLICY)
            .header(header::CACHE_CONTROL, "no-store")
            .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
            .header("cross-origin-opener-policy", "same-origin")
            .body(body)
    }

    async fn route(&self, request: Request<Incoming>) -> Result<(&'static str, Body), Refusal> {
        self.check_source(request.headers())?;
        if (request.method(), request.uri().path()) == (&Method::GET, "/") {
            return Ok(("text/html; charset=utf-8", whole(PAGE.clone())));
        }
        if !loopback::has_token(request.headers(), &self.token) {
            return Err((StatusCode::UNAUTHORIZED, "Open the address that `gormes-browser watch` printed.".into()));
        }
        match (request.method(), request.uri().path()) {
            (&Method::GET, "/news") => {
                let frames = news::stream(self.home.clone()).map(|line| Ok(Frame::data(line.into())));
                Ok(("application/jsonl", BodyExt::boxed(StreamBody::new(frames))))
            }
            (&Method::POST, "/orders") => {
                self.pass_on(request.into_body()).await.map(|()| ("text/plain", whole(String::new())))
            }
            _ => Err((StatusCode::NOT_FOUND, "Nothing is here.".into())),
        }
    }

    /// Another host's name may have been made to lead here, and any page can send a request.
    fn check_source(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        let is_ours = ["127.0.0.1", "localhost"].iter().any(|name| host == format!("{name}:{}", self.port))
            && headers.get_all(header::ORIGIN).iter().all(|origin| *origin == format!("http://{host}"));
        if is_ours { Ok(()) } else { Err((StatusCode::FORBIDDEN, "The live view answers only its own page.".into())) }
    }

    async fn pass_on(&self, body: Incoming) -> Result<(), Refusal> {
        let json = Limited::new(body, MAX_ORDER_BYTES).collect().await;
        let json = json.map_err(|_| (StatusCode::PAYLOAD_TOO_LARGE, "That is too much at once.".into()))?.to_bytes();
        let Addressed { desk, order } =
            serde_json::from_slice(&json).map_err(|_| (StatusCode::BAD_REQUEST, "That is no order.".into()))?;
        let home = self.home.clone();
        let desk = storage::unblock(move || DeskAddress::all(&home).into_iter().find(|other| other.id == desk)).await;
        let desk = desk.ok_or((StatusCode::CONFLICT, "That agent has ended.".into()))?;
        desk.order(order).await.map_err(|why| (StatusCode::CONFLICT, why))
    }
}

fn whole(text: String) -> Body {
    Full::from(text).boxed()
}
