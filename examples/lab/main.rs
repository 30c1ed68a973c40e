//! The lab: a helper picks a shipping method inside a closed shadow root. `cargo run --example lab`

mod lab;
#[path = "../rig/mod.rs"]
mod rig;

fn main() -> std::process::ExitCode {
    rig::command::main(|setup| lab::run(setup, &rig::path("lab/workspace")))
}
