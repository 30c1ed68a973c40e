//! The edge-case benchmark: an upload, a drag, a signature and a click by coordinates.
//! `cargo run --example edge_cases`

mod benchmark;
#[path = "../rig/mod.rs"]
mod rig;

fn main() -> std::process::ExitCode {
    rig::command::main(benchmark::run)
}
