//! The command line: parses it, and hands over to a front.

mod commands;
mod flags;
#[cfg(test)]
mod fuzz;
#[cfg(test)]
mod helper_types;
mod inert;
mod log;
mod process;
#[cfg(test)]
mod reference;
mod serve;

use std::{env, ffi::OsString, process::ExitCode};

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use self::{
    flags::{Flags, Parsed, variables},
    log::Log,
    process::{Exit, print, print_async, termination},
};
use crate::{child, config::Config, net, pdf};

/// Drives a browser for AI agents: one JSON action in, the page as it then stands out.
#[derive(Parser)]
#[command(name = "gormes-browser", version, after_help = commands::people::EXAMPLES)]
struct Cli {
    #[command(flatten)]
    options: Options,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
struct Options {
    /// Run one action; tabs, refs, dialogs and logs last from call to call
    #[arg(long, value_name = "JSON", allow_hyphen_values = true)]
    action_json: Option<OsString>,

    /// Check the set-up, and say how to fix it
    #[arg(long, conflicts_with = "action_json")]
    doctor: bool,

    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Answer JSON lines from a file or stdin, one result per line
    Run(serve::lines::Args),
    /// Serve the Model Context Protocol on stdio or HTTP
    Mcp(serve::mcp::Args),
    #[command(flatten)]
    Act(commands::people::Command),
    #[command(flatten)]
    Connect(commands::connect::Command),
    /// Serve the live view, where a person watches tasks, takes over and approves requests
    Watch(commands::watch::Args),
    #[command(flatten)]
    Pending(commands::pending::Command),
    #[command(flatten)]
    Secrets(commands::secrets::Command),
    /// List or remove the profiles that --browser-profile keeps
    Profiles(commands::profiles::Args),
    #[command(flatten)]
    Daemon(serve::daemon::Command),
    #[command(flatten)]
    Install(commands::install::Command),
    #[command(flatten)]
    Hermes(serve::hermes::Command),
    /// List cloud sessions, or stop those that a killed process left
    Sessions(commands::sessions::Args),
    /// Write an evidence log as one HTML timeline
    Report(commands::report::Args),
    /// Set up and fill a workspace of helpers and site skills
    Workspace(commands::workspace::Args),
    /// Print the tool descriptors or the contract's schemas
    Tools(commands::tools::Args),
    /// Run the contract's fixtures against any executor
    Conform(commands::conform::Args),
    #[command(name = pdf::reader::COMMAND, hide = true)]
    PdfReader,
    /// Print shell completions
    Completions { shell: clap_complete::Shell },
}

/// Runs the `gormes-browser` command with this process's arguments and environment.
pub fn main() -> ExitCode {
    let parse = |command| Parsed::by(command, env::args_os());
    // Help and errors speak of every command.
    let exit = parse(with_named_commands())
        .or_else(|_| parse(Cli::command()))
        .and_then(|parsed| Ok(start(Cli::from_arg_matches(&parsed.matches)?, &parsed)))
        .unwrap_or_else(explain);
    exit.unwrap_or_else(|message| {
        eprintln!("gormes-browser: {message}");
        ExitCode::FAILURE
    })
}

/// The parser copies every setting into every command that it knows, which would be most of a one-shot call's time.
fn with_named_commands() -> clap::Command {
    let words: Vec<_> = env::args_os().skip(1).collect();
    let options = Options::augment_args(clap::Command::new("gormes-browser"));
    if !words.iter().filter_map(|word| word.to_str()).any(Command::has_subcommand) {
        return options;
    }
    let all = Command::augment_subcommands(clap::Command::default());
    options.subcommands(all.get_subcommands().filter(|one| words.iter().any(|word| word == one.get_name())).cloned())
}

fn explain(error: clap::Error) -> Exit {
    variables::complaint(&Cli::command(), &error).map_or_else(|| error.exit(), refuse)
}

/// Nothing runs on a bad setting, since it may be a guard's. Callers that read stdout get their answer there.
fn refuse(complaint: String) -> Exit {
    let mut words = env::args_os().skip(1).map(OsString::into_encoded_bytes).take_while(|word| word != b"--");
    while let Some(word) = words.next() {
        match word.strip_prefix(b"--action-json") {
            Some([]) => return serve::daemon::refuse(&words.next().unwrap_or_default(), complaint),
            Some([b'=', json @ ..]) => return serve::daemon::refuse(json, complaint),
            _ if word == b"--doctor" => return commands::doctor::refuse(complaint),
            _ => {}
        }
    }
    eprintln!("gormes-browser: {complaint}");
    Ok(ExitCode::from(2))
}

fn start(cli: Cli, parsed: &Parsed) -> Exit {
    let _log = match cli.options.flags.log.as_deref().map(Log::install).transpose() {
        Ok(log) => log,
        Err(why) => return refuse(format!("bad setting GORMES_BROWSER_LOG (--log): cannot append to it: {why}")),
    };
    child::allow();
    net::install_tls_provider();
    match tokio::runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => {
            let exit = runtime.block_on(dispatch(cli, parsed));
            // A read of stdin cannot be interrupted, so waiting for it would outlast a signal.
            runtime.shutdown_background();
            exit
        }
        Err(why) => Err(why.to_string()),
    }
}

async fn dispatch(cli: Cli, parsed: &Parsed) -> Exit {
    let Options { action_json, doctor, flags } = cli.options;
    let config = &flags.resolve();
    match (cli.command, action_json) {
        (None, Some(json)) => serve::daemon::one_shot(json.as_encoded_bytes(), config, parsed).await,
        // Boxed, so that a one-shot call does not make room for the largest command.
        (None, None) if doctor => Box::pin(commands::doctor::run(config)).await,
        (Some(command), None) if !doctor => Box::pin(run(command, config)).await,
        _ => {
            eprintln!(
                "{}\nGive one of: a command, --action-json, --doctor. See --help.",
                Cli::command().render_usage()
            );
            Ok(ExitCode::from(2))
        }
    }
}

async fn run(command: Command, config: &Config) -> Exit {
    match command {
        Command::Run(args) => serve::lines::run(args, config).await,
        Command::Mcp(args) => serve::mcp::run(args, config).await,
        Command::Act(command) => commands::people::run(command, config).await,
        Command::Connect(command) => commands::connect::run(command, config).await,
        Command::Watch(args) => commands::watch::run(args, config).await,
        Command::Pending(command) => commands::pending::run(command, config).await,
        Command::Secrets(command) => commands::secrets::run(command, config),
        Command::Profiles(args) => commands::profiles::run(args, config),
        Command::Daemon(command) => serve::daemon::run(command, config).await,
        Command::Install(command) => commands::install::run(command, config).await,
        Command::Hermes(command) => serve::hermes::run(command, config).await,
        Command::Sessions(args) => commands::sessions::run(args, config).await,
        Command::Report(args) => commands::report::run(args, config).await,
        Command::Workspace(args) => commands::workspace::run(args, config).await,
        Command::Tools(args) => commands::tools::run(args, config).await,
        Command::Conform(args) => commands::conform::run(args, config).await,
        Command::PdfReader => pdf::reader::serve().map(|()| ExitCode::SUCCESS).map_err(|why| why.to_string()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gormes-browser", &mut script);
            print(&String::from_utf8_lossy(&script)).map(|()| ExitCode::SUCCESS)
        }
    }
}
