//! A chat-completions endpoint that follows a script.

use std::{sync::Arc, thread};

use tiny_http::{Header, Response, Server};

use crate::support::*;

pub struct Model {
    pub url: String,
    server: Arc<Server>,
}

pub enum Move {
    Call(&'static str, Value),
    Say(String),
}

impl Model {
    /// `script` gets the tool results so far. A request that offers no tools is answered with `aside`.
    pub fn start(aside: &'static str, script: impl Fn(&[String]) -> Move + Send + 'static) -> Self {
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        let model = Self { url: format!("http://{}/v1", server.server_addr()), server: server.clone() };
        thread::spawn(move || {
            for mut request in server.incoming_requests() {
                let body: Value = serde_json::from_reader(request.as_reader()).unwrap_or_default();
                let Some(messages) = body["messages"].as_array() else {
                    let _ = request.respond(Response::empty(404));
                    continue;
                };
                let results = messages.iter().filter(|message| message["role"] == "tool");
                let results: Vec<_> = results.map(|it| it["content"].as_str().unwrap_or_default().to_owned()).collect();
                let next = if body["tools"].is_array() { script(&results) } else { Move::Say(aside.into()) };
                let (media, answer) = completion(next, results.len(), body["stream"] == true);
                let header = Header::from_bytes("Content-Type", media).unwrap();
                let _ = request.respond(Response::from_string(answer).with_header(header));
            }
        });
        model
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

fn completion(next: Move, turn: usize, is_streamed: bool) -> (&'static str, String) {
    let (message, reason) = match next {
        Move::Say(text) => (json!({"role": "assistant", "content": text}), "stop"),
        Move::Call(name, args) => {
            let function = json!({"name": name, "arguments": args.to_string()});
            let call = json!({"index": 0, "id": format!("call_{turn}"), "type": "function", "function": function});
            (json!({"role": "assistant", "tool_calls": [call]}), "tool_calls")
        }
    };
    let choice = json!({"index": 0, if is_streamed { "delta" } else { "message" }: message, "finish_reason": reason});
    let body = json!({"id": "scripted", "model": "scripted", "choices": [choice]});
    if is_streamed {
        ("text/event-stream", format!("data: {body}\n\ndata: [DONE]\n\n"))
    } else {
        ("application/json", body.to_string())
    }
}
