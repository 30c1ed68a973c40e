//! What the servers on a loopback port share.

use std::{convert::Infallible, time::Duration};

use http::{HeaderMap, Request, Response, header};
use http_body_util::combinators::BoxBody;
use hyper::{
    body::{Bytes, Incoming},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use subtle::ConstantTimeEq;
use tokio::{net::TcpListener, task::JoinSet, time::sleep};

const AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(50);

/// Its connections end when it is dropped.
pub async fn serve<Answering>(
    listener: TcpListener,
    answer: impl Fn(Request<Incoming>) -> Answering + Clone + Send + 'static,
) -> Infallible
where
    Answering: Future<Output = http::Result<Response<BoxBody<Bytes, Infallible>>>> + Send + 'static,
{
    let mut connections = JoinSet::new();
    loop {
        let accepted = listener.accept().await;
        while connections.try_join_next().is_some() {}
        let Ok((stream, _)) = accepted else {
            sleep(AFTER_FAILED_ACCEPT).await;
            continue;
        };
        let (service, _) = (service_fn(answer.clone()), stream.set_nodelay(true));
        connections
            .spawn(http1::Builder::new().timer(TokioTimer::new()).serve_connection(TokioIo::new(stream), service));
    }
}

pub fn has_token(headers: &HeaderMap, token: &str) -> bool {
    let given = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    given.is_some_and(|(scheme, given)| {
        scheme.eq_ignore_ascii_case("bearer") && given.trim().as_bytes().ct_eq(token.as_bytes()).into()
    })
}
