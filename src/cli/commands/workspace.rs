//! `workspace`: the owner's commands, which `--workspace-access` does not limit.

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
    process::ExitCode,
};

use serde_json::Value;

use crate::{
    actions::workspace::WorkspaceAction,
    cli::{Exit, print},
    config::{Access, Config},
    evidence::Timeline,
    workspace::{Workspace, WorkspacePath, engine, learn::HelperDraft},
};

#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand, Debug)]
enum Command {
    /// Create a workspace, or bring its type declarations up to date
    Init {
        /// [default: --workspace, or else the current folder]
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
    /// List helpers and notes; exits 1 if a helper does not load
    List,
    /// Turn a successful stretch of an evidence log into a helper
    Learn(Learn),
    /// The process in which a helper runs
    #[command(hide = true)]
    Engine,
}

#[derive(clap::Args, Debug)]
struct Learn {
    /// NAME, or HOST/NAME for a site's helper
    #[arg(value_name = "NAME")]
    helper: String,

    /// The folder that was given to --evidence
    #[arg(long, value_name = "DIR")]
    from: PathBuf,

    /// Steps as the report numbers them: 3-7, 3- or 3
    #[arg(long, value_name = "RANGE", default_value = "1-", value_parser = range)]
    steps: RangeInclusive<usize>,

    /// Only this task's steps
    #[arg(long, value_name = "ID")]
    task: Option<String>,

    /// What the helper does, for the agents that list it
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,

    /// Replace a helper of this name
    #[arg(long)]
    force: bool,
}

pub async fn run(args: Args, config: &Config) -> Exit {
    let root = config.workspace.folder.as_deref();
    let open = || {
        let root = root.ok_or("name the workspace with --workspace DIR")?;
        Workspace::at(root, Access::Write).map_err(|failure| failure.message)
    };
    match args.command {
        Command::Init { folder } => init(folder.as_deref().or(root).unwrap_or(Path::new("."))),
        Command::List => list(&open()?).await,
        Command::Learn(args) => learn(&open()?, args).await,
        Command::Engine => engine::serve().map(|()| ExitCode::SUCCESS).map_err(|why| why.to_string()),
    }
}

fn init(root: &Path) -> Exit {
    let shown = root.display();
    Workspace::init(root).map_err(|why| format!("cannot set up {shown}: {why}"))?;
    print(&format!("The workspace is ready. Use it with --workspace {shown}")).map(|()| ExitCode::SUCCESS)
}

async fn list(workspace: &Workspace) -> Exit {
    let listing = workspace.serve(&WorkspaceAction::List).await.map_err(|failure| failure.message)?;
    let rows = |key: &str| listing[key].as_array().into_iter().flatten();
    // A helper's own words must not steer the terminal.
    let text = |value: &Value| value.as_str().unwrap_or_default().replace(char::is_control, " ");
    for helper in rows("helpers") {
        let names = helper["parameters"]["properties"].as_object().into_iter().flat_map(|fields| fields.keys());
        let names = text(&names.map(String::as_str).collect::<Vec<_>>().join(", ").into());
        print(&match helper.get("error") {
            Some(error) => format!("{}  BROKEN: {}", text(&helper["name"]), text(error)),
            None => format!("{}({names})  {}", text(&helper["name"]), text(&helper["description"])),
        })?;
    }
    rows("notes").try_for_each(|note| print(&text(note)))?;
    Ok(ExitCode::from(u8::from(rows("helpers").any(|helper| helper.get("error").is_some()))))
}

async fn learn(workspace: &Workspace, args: Learn) -> Exit {
    let place = WorkspacePath::of_helper(&args.helper).map_err(|failure| failure.message)?;
    if workspace.has(&place) && !args.force {
        return Err(format!("{place} exists; choose another name, or replace it with --force"));
    }
    let timeline = Timeline::read(&args.from)?;
    let draft = HelperDraft::from(&timeline, &args.steps, args.task.as_deref())?;
    for note in &draft.notes {
        eprintln!("{note}");
    }
    for line in &timeline.unreadable {
        eprintln!("line {line} of the log is unreadable; check that the helper misses no step");
    }
    let description = args.description.unwrap_or_else(|| format!("Repeats the recorded steps of {}.", args.helper));
    workspace.save(&place, &draft.source(&description)).await.map_err(|failure| failure.message)?;
    print(&place.to_string()).map(|()| ExitCode::SUCCESS)
}

fn range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let last = if last.trim().is_empty() { Ok(usize::MAX) } else { last.trim().parse() };
    match (first.trim().parse(), last) {
        (Ok(first), Ok(last)) if (1..=last).contains(&first) => Ok(first..=last),
        _ => Err("give the first and last step, such as 3-7".into()),
    }
}
