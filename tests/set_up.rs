//! A browser that refuses to be set up is not driven all the same.

mod support;

use std::{
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

use support::*;
use tokio_tungstenite::tungstenite;

/// Answers every command but `refused` with an empty reply, and notes the methods.
fn serve(stream: TcpStream, refused: &str, methods: &Mutex<Vec<String>>) -> Option<()> {
    let mut socket = tungstenite::accept(stream).ok()?;
    loop {
        let command: Value = serde_json::from_slice(&socket.read().ok()?.into_data()).ok()?;
        let method = command["method"].as_str()?;
        methods.lock().unwrap().push(method.into());
        let mut messages = vec![json!({"id": command["id"], "result": {"targetId": "T", "browserContextId": "C"}})];
        if method == refused {
            messages[0] = json!({"id": command["id"], "error": {"message": "Not allowed"}});
        } else if method == "Target.attachToTarget" {
            let params = json!({"sessionId": "S", "targetInfo": {"targetId": "T", "type": "page"}});
            messages.push(json!({"method": "Target.attachedToTarget", "params": params}));
        }
        messages.into_iter().try_for_each(|message| socket.send(message.to_string().into())).ok()?;
    }
}

#[test]
fn a_refused_set_up_command_fails_the_action_before_any_page_loads() {
    for refused in [
        "Target.setDiscoverTargets",
        "Target.attachToTarget",
        "Page.addScriptToEvaluateOnNewDocument",
        "Fetch.enable",
        "Network.enable",
        "Target.setAutoAttach",
    ] {
        let (listener, methods) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Mutex::default()));
        let (url, noted) = (format!("ws://{}/devtools", listener.local_addr().unwrap()), methods.clone());
        thread::spawn(move || listener.incoming().flatten().for_each(|stream| _ = serve(stream, refused, &noted)));
        let mut run = Run::start(&["--cdp-url", &url, "--allow-origin", "https://shop.test"]);
        let result = run.attempt(json!({"kind": "navigate", "url": "https://shop.test/"}));
        assert!(!result.is_ok() && result.message().contains(refused), "{refused}: {result}");
        assert!(!methods.lock().unwrap().contains(&"Page.navigate".to_owned()), "{refused}");
    }
}
