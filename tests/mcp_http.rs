//! The MCP server over raw HTTP.

mod support;

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use support::*;

struct Server {
    address: String,
    /// The header that it printed.
    authorization: String,
    run: Run,
    _home: tempfile::TempDir,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.run.kill();
    }
}

impl Server {
    fn start() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut run = Run::spawn(command(home.path()).args(["mcp", "--http", "localhost:0"]));
        let (url, authorization) = (run.receive_line(), run.receive_line().trim().to_owned());
        let address = url.trim().strip_prefix("http://").unwrap().strip_suffix("/mcp").unwrap().to_owned();
        Self { address, authorization, run, _home: home }
    }

    fn post(&self, headers: &[&str], body: &[u8]) -> String {
        let host = format!("Host: {}", self.address);
        let host = Some(host.as_str()).filter(|_| !headers.iter().any(|header| header.starts_with("Host")));
        let headers: String = headers.iter().copied().chain(host).map(|header| format!("{header}\r\n")).collect();
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let usual =
            "Connection: close\r\nContent-Type: application/json\r\nAccept: application/json, text/event-stream";
        let head = format!("POST /mcp HTTP/1.1\r\n{headers}{usual}\r\nContent-Length: {}\r\n\r\n", body.len());
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    fn initialize(&self, headers: &[&str]) -> String {
        let hello = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}});
        self.post(
            headers,
            json!({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}).to_string().as_bytes(),
        )
    }
}

#[test]
fn only_the_token_opens_it_and_never_from_a_page() {
    let server = Server::start();
    let (token, own) = (server.authorization.as_str(), format!("Origin: http://{}", server.address));
    for (headers, status) in [
        (&[token][..], "200"),
        (&[token, &own], "200"),
        (&[], "401"),
        (&["Authorization: Bearer "], "401"),
        (&[&token[..token.len() - 1]], "401"),
        (&[token, "Origin: https://shop.test"], "403"),
        (&[token, "Origin: http://127.0.0.1:1"], "403"),
        (&[token, "Origin: null"], "403"),
        (&[token, "Host: shop.test"], "403"),
    ] {
        assert_eq!(&server.initialize(headers)[9..12], status, "{headers:?}");
    }
    assert_ne!(Server::start().authorization, token);
}

#[test]
fn a_call_that_cannot_be_parsed_is_answered() {
    let server = Server::start();
    let call = b"{\"jsonrpc\":\"2.0\",\"id\":7,\"method\":\"tools/call\",\"params\":{\"name\":\"\xff\"}}";
    let reply = server.post(&[&server.authorization], call);
    let answer: Value = serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap();
    assert_eq!((&answer["id"], &answer["result"]["isError"]), (&json!(7), &json!(true)));
}

#[test]
fn an_address_that_others_can_reach_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let refused = output(command(home.path()).args(["mcp", "--http", "0.0.0.0:0"]));
    assert!(refused.code() == 2 && refused.stderr.contains("loopback"), "{refused:?}");
}
