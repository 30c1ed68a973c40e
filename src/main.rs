//! The `gormes-browser` command.

fn main() -> std::process::ExitCode {
    gormes_browser::main()
}
