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
fn serve(stream: TcpStream, refused: &str, words: &str, methods: &Mutex<Vec<String>>) -> Option<()> {
    let mut socket = tungstenite::accept(stream).ok()?;
    loop {
        let command: Value = serde_json::from_slice(&socket.read().ok()?.into_data()).ok()?;
        let method = command["method"].as_str()?;
        methods.lock().unwrap().push(method.into());
        let mut messages = vec![json!({"id": command["id"], "result": {"targetId": "T", "browserContextId": "C"}})];
        if method == refused {
            messages[0] = json!({"id": command["id"], "error": {"message": words}});
        } else if method == "Target.attachToTarget" {
            let params = json!({"sessionId": "S", "targetInfo": {"targetId": "T", "type": "page"}});
            messages.push(json!({"method": "Target.attachedToTarget", "params": params}));
        }
        messages.into_iter().try_for_each(|message| socket.send(message.to_string().into())).ok()?;
    }
}

fn refusing(refused: &'static str, words: &'static str) -> (Run, Arc<Mutex<Vec<String>>>) {
    let (listener, methods) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Mutex::default()));
    let (url, noted) = (format!("ws://{}/devtools", listener.local_addr().unwrap()), methods.clone());
    thread::spawn(move || listener.incoming().flatten().for_each(|stream| _ = serve(stream, refused, words, &noted)));
    (Run::start(&["--cdp-url", &url, "--allow-origin", "https://shop.test"]), methods)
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
        let (mut run, methods) = refusing(refused, "Not allowed");
        let result = run.attempt(json!({"kind": "navigate", "url": "https://shop.test/"}));
        assert!(!result.is_ok() && result.message().contains(refused), "{refused}: {result}");
        assert!(!methods.lock().unwrap().contains(&"Page.navigate".to_owned()), "{refused}");
    }
}

#[test]
fn a_refused_discovery_is_asked_for_again_and_leaves_no_tab() {
    let (mut run, methods) = refusing("Target.setDiscoverTargets", "upstream connection closed");
    let navigate = json!({"kind": "navigate", "url": "https://shop.test/"});
    for request in [navigate.clone(), navigate, json!({"kind": "snapshot"})] {
        run.refused(request, "cdp_error");
    }
    let count = |wanted: &str| methods.lock().unwrap().iter().filter(|method| *method == wanted).count();
    let counts = ["setDiscoverTargets", "createTarget", "closeTarget", "attachToTarget"];
    assert_eq!(counts.map(|method| count(&format!("Target.{method}"))), [3, 2, 2, 0]);
}
