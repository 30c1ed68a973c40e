//! Replays a recorded checkout through the Rust API, with no browser: `cargo run --example replay`.

use std::{error::Error, fs, path::Path};

use gormes_browser::{Action, Builder};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let transcripts = Path::new(env!("CARGO_MANIFEST_DIR")).join("transcripts");
    let executor = Builder::replay(transcripts.join("checkout.transcript.jsonl")).build()?;
    let task = executor.task("default");
    let mut refused = 0;
    for request in fs::read_to_string(transcripts.join("checkout.requests.jsonl"))?.lines() {
        let outcome = task.run(Action::from_json(request.parse()?)).await;
        let said = if outcome.is_accepted() { &outcome.page.text } else { &outcome.message };
        println!("{:<12} {}", outcome.kind, said.replace('\n', " / "));
        refused += usize::from(!outcome.is_accepted());
    }
    executor.shutdown().await;
    if refused == 0 { Ok(()) } else { Err(format!("{refused} actions were refused").into()) }
}
