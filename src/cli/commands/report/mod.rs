//! `report DIR`: an evidence log as one HTML file.

mod html;
mod render;

use std::{path::PathBuf, process::ExitCode};

use crate::{
    cli::{Exit, print},
    config::Config,
    evidence::Timeline,
    storage,
};

#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct Args {
    /// The folder that was given to --evidence
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// Where to write the report [default: DIR/report.html]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub async fn run(args: Args, _config: &Config) -> Exit {
    let timeline = Timeline::read(&args.folder)?;
    let output = args.output.unwrap_or_else(|| args.folder.join("report.html"));
    std::path::absolute(&output)
        .and_then(|path| storage::write_atomically(&path, render::report(&timeline).as_bytes()))
        .map_err(|why| format!("cannot write {}: {why}", output.display()))?;
    print(&output.display().to_string()).map(|()| ExitCode::SUCCESS)
}
